"""Match a name, a set and a number to cards, by the table of cases in docs/lists.md.

`resolver.py` calls this with a card line's text, once it has taken the remarks off.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from deckcheck.cards.card import Card, Category, Kind, Tag
from deckcheck.cards.database import CardDatabase
from deckcheck.cards.names import (
    fold,
    is_short_for,
    narrow_by_spelling,
    singulars,
    standard_spelling,
)
from deckcheck.cards.sets import CLASSIC_COLLECTION, CardSet, Numbering
from deckcheck.cards.species import guess_pokemon
from deckcheck.decklist.citations import (
    NAME_ENDINGS,
    SUBTITLES,
    Citation,
    citations_with_print,
    drop_each_label,
    possible_citations,
    split_words,
)
from deckcheck.decklist.deck import Match, MatchedBy, Mismatch
from deckcheck.support import listed, printable

_STAND_IN_KINDS = {
    Category.POKEMON: Kind.SOME_POKEMON,
    Category.TRAINER: Kind.SOME_TRAINER,
    Category.ENERGY: Kind.SPECIAL_ENERGY,
}
_LEVEL_X = r"(?i) lv\.? ?x$"
_SPECIAL_ENERGY = r"(?i)special (.+)"
_ENERGY_NAME = r"(?i)\benerg\w+$|^energi[ae]\b"
_MODERN_EX = r".*[A-Z].* ex"
_EXPORTED = re.compile(
    r"(?P<name>.*?[^\W\d])(?: - (?P<label>Basic|Special|ACESPEC))?"
    r" (?P<code>[A-Z-]{2,6}) (?P<number>[A-Z]{0,4}\d+)"
)
_WRITE_IT_OUT = "write the card's name in full"
_MAX_PRINT_WORDS = 8  # This is for a print that stands among other words.

_Candidate = tuple[Citation, Sequence[Card]]  # A reading of a line, and the cards with its name.


class Matcher:
    """A search of the card database for the cards that a line's text can mean."""

    def __init__(self, cards: CardDatabase) -> None:
        self._cards = cards

    def match(self, text: str, section: Category | None) -> Match:
        """Return the best match for a card line's text, which may be an unknown card.

        A name and a print that agree come first, then a known name alone, then a guess.
        """
        english: list[_Candidate] = []
        for reading in possible_citations(text, self._cards.sets):
            cards = self.prints_named(reading.name, section)
            if cards and (match := self._match_first_print([(reading, cards)])):
                return match
            english.append((reading, cards))
        readings = [reading for reading, _ in english]
        known = [(reading, cards) for reading, cards in english if cards]
        if not known or known[0][0].number:
            respelt = self._respell(readings)
            if match := self._match_first_print(respelt):
                return match
            if not known:
                known = [(reading, cards) for reading, cards in respelt if cards]
        for reading, cards in known:
            if not reading.needs_exact_print:
                return self._match_by_name(reading, cards)
        plausible = [reading for reading in readings if not reading.needs_exact_print]
        return self._match_among_other_words(text) or self._match_unknown_name(plausible, section)

    def match_exported(self, text: str) -> Match | None:
        """Match a text in the form `Dreepy TWM 128` to that print, or else return None.

        This is a fast path, since nearly every line of a large folder has that form.
        """
        found = _EXPORTED.fullmatch(text)
        if not (found and self._cards.sets.by_code(found["code"])) or found["code"] in NAME_ENDINGS:
            return None
        labels = (found["label"],) if found["label"] else ()
        return self.match_print(
            Citation(found["name"], found["code"], found["number"], labels=labels)
        )

    def match_print(self, reading: Citation) -> Match | None:
        """Match the print that has this English name, set and number, or return None."""
        return self._match_first_print([(reading, self.prints_named(reading.name, None))])

    def prints_named(self, name: str, section: Category | None) -> Sequence[Card]:
        """Return the prints of an English name, allowing for the ways in which lists write it."""
        named = self._cards.named
        is_starred = name.endswith((" *", "⭐", "⭐\ufe0f"))
        if is_starred and (starred := named(f"{name}★") or named(f"{name}◇")):
            return starred
        cards = named(name)
        if cards and re.search(_LEVEL_X, name):
            return [card for card in cards if card.kind is Kind.LEVEL_UP]
        if cards or not name or section not in (None, Category.ENERGY):
            return cards
        if special := re.fullmatch(_SPECIAL_ENERGY, name):
            namesakes = self.prints_named(special[1], section)
            return [card for card in namesakes if not card.is_basic_energy]
        return named(f"{name} Energy")  # People write `4 Double Colorless`.

    def _respell(self, readings: Sequence[Citation]) -> list[_Candidate]:
        """Look up each reading's name in its other spellings, and then without each label in it."""
        candidates = [
            (reading, self._prints_by_other_spelling(reading.name)) for reading in readings
        ]
        for reading in readings:
            for name, label in drop_each_label(reading.name):
                unlabelled = reading._replace(name=name, labels=(label, *reading.labels))
                candidates.append((unlabelled, self._cards.named(name)))
        return candidates

    def _prints_by_other_spelling(self, name: str) -> Sequence[Card]:
        """Return the prints of a name that is in another language, is plural, or lacks ◇ or ★."""
        if not name or re.search(_LEVEL_X, name):
            return ()
        if translated := self._cards.translated(name):
            return translated
        spellings = [f"{name} ◇", f"{name} ★"]
        if not name.endswith(("'s", "’s")):
            spellings += singulars(name)
        for spelling in spellings:
            if cards := self._cards.named(spelling):
                return cards
        return ()

    def _match_first_print(self, candidates: Sequence[_Candidate]) -> Match | None:
        """Match the first reading that cites a print of the card that it names, or return None."""
        for reading, cards in candidates:
            if cards and reading.number and (prints := self._filter_cited_prints(reading, cards)):
                return _make_print_match(reading, _filter_by_spelling(reading.name, prints))
        return None

    def _filter_cited_prints(self, reading: Citation, cards: Sequence[Card]) -> list[Card]:
        """Return those of `cards` that have the reading's set and number."""
        for numberings in self._possible_sets(reading, cards):
            numbers = {
                numbering.set.code: numbering.number(reading.number) for numbering in numberings
            }
            in_set = [card for card in cards if card.set in numbers]
            prints = [card for card in in_set if card.number == numbers[card.set]]
            if not prints:  # The sources disagree on which alternate prints, such as 60a, exist.
                prints = [
                    card
                    for card in in_set
                    if card.number.rstrip("ab") == numbers[card.set].rstrip("ab")
                ]
            if not prints:  # A Classic Collection has several numberings, so the name decides.
                prints = [card for card in in_set if card.number.startswith(CLASSIC_COLLECTION)]
            if prints:
                return prints
        return []

    def _possible_sets(
        self, reading: Citation, cards: Sequence[Card]
    ) -> Iterator[Sequence[Numbering]]:
        """Yield the groups of sets to search in turn: those cited, by size, and by former code."""
        yield self._cited_sets(reading, cards)
        yield self._cards.sets.by_size(reading.set_size)
        yield self._cards.sets.by_former_code(reading.code)

    def _cited_sets(self, reading: Citation, cards: Sequence[Card] = ()) -> Sequence[Numbering]:
        """Return the sets that a reading can mean, which is none for a missing or unknown set.

        A lone number with a prefix, such as TG05, is sought in the sets of `cards`.
        """
        if not (reading.code or reading.number):
            return ()
        sets = self._cards.sets
        if reading.by_id:
            numbering = sets.by_id(reading.code)
            return [numbering] if numbering else []
        if reading.code:
            return sets.by_code(reading.code)
        if prefix := reading.prefix:
            is_nameless = reading.set_size and not reading.name  # As in `TG05/TG30`.
            searched = sets if is_nameless else dict.fromkeys(sets[card.set] for card in cards)
            return [
                Numbering(card_set)
                for card_set in searched
                if prefix in (card_set.prefix, card_set.subset)
            ]
        return sets.by_size(reading.set_size)

    def _match_by_name(self, reading: Citation, cards: Sequence[Card]) -> Match:
        """Match a line whose name is known, but which cites no print of that name."""
        numberings = self._cited_sets(reading)
        cited_codes = {numbering.set.code for numbering in numberings}
        in_cited_set = [card for card in cards if card.set in cited_codes]
        cites_only_a_set = bool(in_cited_set and not reading.number)
        cards = _filter_by_spelling(reading.name, in_cited_set if cites_only_a_set else cards)
        if basic_energy := [card for card in cards if card.is_basic_energy]:
            cards = basic_energy[:1]
        match = self._make_name_match(reading, cards)
        if cites_only_a_set:
            return match
        if users_cards := [card for card in cards if not card.set]:
            return replace(match, cards=tuple(users_cards))  # A card with no print fits any print.
        if reading.number.isdigit() and not (reading.code or reading.set_size):
            return self._interpret_bare_number(match, cards)
        unseen = self._find_unseen_set(reading)
        printed = self._cards_at_cited_number(reading)
        if fuller := self._match_shortened_name(reading, printed, match.card):
            return fuller
        if reading.number and not printed:
            for name, subtitles in SUBTITLES.items():
                if match.card.name in subtitles:
                    return replace(match, doubt=f"it may be {name}", cure=_WRITE_IT_OUT)
        if printed and (len(numberings) == 1 or not unseen):
            return replace(match, mismatch=Mismatch(printed[0].print_code, printed[0]))
        if match.card.is_pokemon and (unseen or self._is_a_newer_ex(reading, cards)):
            return self._assume_new_card(reading, match.card.name, Category.POKEMON)
        if unseen or not numberings or match.card.is_basic_energy:
            return replace(match, unseen_set=unseen)
        return replace(match, mismatch=Mismatch(f"{match.set} {match.number}".strip(), None))

    def _interpret_bare_number(self, match: Match, cards: Sequence[Card]) -> Match:
        """Refine a match whose number has no set.

        The number is a print's in `Ultra Ball 196`, but part of the name in `Gallade 4`.
        """
        name, number = match.card.name, match.number
        for longer in self._cards.names_containing(name):
            if re.fullmatch(rf"{re.escape(name)} \D?{re.escape(number)}", longer):
                whole = Citation(f"{match.citation.name} {number}")
                return _mark_as_guess(
                    self._make_name_match(whole, self._cards.named(longer)), _WRITE_IT_OUT
                )
        if numbered := [card for card in cards if card.number == number.lstrip("0")]:
            return replace(match, cards=_distinct_cards(numbered))
        if match.card.is_basic_energy:
            return match
        return replace(match, doubt=f"no {name} is known with the number {number}")

    def _match_shortened_name(
        self, reading: Citation, printed: Sequence[Card], namesake: Card | None = None
    ) -> Match | None:
        """Match the cited print if the line has its subtitle or a short form of its name.

        `printed` has the cards with the cited set and number. `namesake` is a card whose whole name
        is that short form. Unless the two names differ only by a star or a number, a namesake makes
        the match a guess, or rules it out if it is a Pokémon.
        """
        name = fold(reading.name)
        subtitled = [card for card in printed if name in map(fold, SUBTITLES.get(card.name, ()))]
        if subtitled:
            return _make_print_match(reading, subtitled)
        fuller = [card for card in printed if is_short_for(reading.name, card.name)]
        if len(fuller) != 1:
            return None
        match = _make_print_match(reading, fuller)
        if not namesake:
            return match
        ending = fold(match.card.name).removeprefix(fold(namesake.name))
        if re.fullmatch(r"(?:prism)?star|\d+", ending):
            return match
        return None if namesake.is_pokemon else _mark_as_guess(match, _WRITE_IT_OUT)

    def _is_a_newer_ex(self, reading: Citation, cards: Sequence[Card]) -> bool:
        """Return whether a name such as `Kyurem ex` is a new card, and not the known Kyurem-EX.

        The data may end before the new card, and that is no reason to read it as the old one.
        """
        only_old = all(card.name.endswith("-EX") for card in cards)
        return only_old and bool(re.fullmatch(_MODERN_EX, reading.name) and self._cards.later_sets)

    def _match_among_other_words(self, text: str) -> Match | None:
        """Match a text that starts with a known name and has a print of it anywhere after that.

        The other words become remarks. Return None if there is no such name or print.
        """
        words = split_words(text)
        for name_length in range(len(words) - 1, 0, -1):
            name = " ".join(words[:name_length])
            if cards := self._cards.named(name):
                break
        else:
            return None
        for start, end in _word_spans(name_length, len(words)):
            readings = citations_with_print(name, words[start:end], self._cards.sets)
            if match := self._match_first_print([(reading, cards) for reading in readings]):
                others = (" ".join(words[name_length:start]), " ".join(words[end:]))
                return replace(match, remarks=(*match.remarks, *filter(None, others)))
        return None

    def _match_unknown_name(self, readings: Sequence[Citation], section: Category | None) -> Match:
        """Match a line with an unknown name: by its print, as a new card, or as a short name.

        If none of those fits, the match is an unknown card.
        """

        def completeness(reading: Citation) -> tuple[int, ...]:
            parts = (self._cited_sets(reading), reading.code, reading.number, reading.name)
            return *map(bool, parts), len(reading.labels)

        reading = max(filter(_is_plausible_for_an_unknown_name, readings), key=completeness)
        printed = self._cards_at_cited_number(reading)
        if fuller := self._match_shortened_name(reading, printed):
            return fuller
        if printed and (not reading.name or _is_untyped_basic_energy(reading.name, printed)):
            return self._match_by_print_alone(reading, printed)
        if (
            len(self._cited_sets(reading)) == 1
            and printed
            and self._print_may_overrule_name(reading)
        ):
            return _mark_as_guess(_make_print_match(reading, printed[:1]))
        is_new = self._find_unseen_set(reading) and (fold(reading.name) or reading.number)
        if is_new or self._may_be_a_new_pokemon(reading):
            return self._assume_new_card(reading, reading.name, section)
        # A label may be part of a shortened name, as the Juniper of `Prof. Juniper` is.
        whole_name = " ".join([reading.name, *filter(_is_a_subtitle, reading.labels)])
        longer_names = self._cards.names_containing(whole_name) or self._expand_abbreviation(
            whole_name
        )
        if whole_name != reading.name:
            labels = tuple(label for label in reading.labels if not _is_a_subtitle(label))
            reading = reading._replace(name=whole_name, labels=labels)
        if len(longer_names) == 1:
            cards = self._cards.named(longer_names[0])
            if not cards[0].is_pokemon:
                return _mark_as_guess(self._make_name_match(reading, cards), _WRITE_IT_OUT)
        name = reading.name or " ".join(filter(None, (reading.code, reading.number))) or "?"
        return unknown_card(name, section, *self._normalise_citation(reading))

    def _expand_abbreviation(self, typed: str) -> list[str]:
        """Return the card names that a text abbreviates.

        In a text of several words, a last word that is cut short counts as a misspelling instead.
        """
        names = self._cards.names_abbreviated_as(typed)
        if " " not in typed:
            return names
        return [name for name in names if fold(name).endswith(fold(typed.split()[-1]))]

    def _match_by_print_alone(self, reading: Citation, printed: Sequence[Card]) -> Match:
        """Match a line by its set and number alone, with a doubt if they fit several cards.

        Several sets may have a size or a code in common, and the data may lack one of them.
        """
        match = _make_print_match(reading, printed[::-1])
        fits = [str(card) for card in match.cards]
        unseen = self._find_unseen_set(reading)
        if unseen and all(card.set != unseen.code for card in printed):
            match = replace(match, unseen_set=unseen)
            fits.append(f"a card of {unseen.name}")
        doubt = f"it fits {listed(fits)}" if len(fits) > 1 else ""
        return replace(match, doubt=doubt, cure="add the card's name")

    def _print_may_overrule_name(self, reading: Citation) -> bool:
        """Return whether the cited print may be believed, although the line has another name.

        A set code or id may. A set's name may be only the end of a longer set name, so it cannot
        overrule a known card name at the start of the line.
        """
        words = reading.name.split()
        starts = (" ".join(words[:length]) for length in range(1, len(words)))
        return reading.code.isupper() or reading.by_id or not any(map(self._cards.named, starts))

    def _may_be_a_new_pokemon(self, reading: Citation) -> bool:
        """Return whether a name that cites no known set may be a Pokémon newer than the data."""
        if (
            self._cited_sets(reading)
            or not self._cards.later_sets
            or re.search(_LEVEL_X, reading.name)
        ):
            return False
        return guess_pokemon(reading.name, self._cards) is not None

    def _assume_new_card(self, reading: Citation, name: str, section: Category | None) -> Match:
        """Match a card that the data lacks to a stand-in, whose kind is guessed from its name."""
        code, number = self._normalise_citation(reading)
        # The data can lack only recent sets, and those all write "ex" in lower case.
        name = re.sub(r"[ -]EX$", " ex", standard_spelling(name, pokemon=False))
        category = section or _guess_category(name)
        guess = None
        if section in (None, Category.POKEMON):
            guess = guess_pokemon(name, self._cards, any_word=category is Category.POKEMON)
        guess = guess or Card(name or f"{code} {number}", _STAND_IN_KINDS[category])
        card = self._cards.corrections.apply(replace(guess, set=code, number=number))
        doubt = f"{card.name} is assumed to be {card.describe_kind()}"
        older = self._cards.named(re.sub("(?i)^mega ", "M ", reading.name))
        if older and name.lower().startswith("mega ") and reading.name.endswith("EX") and not code:
            doubt += f", but it may be {older[0].name}"
        return Match(
            MatchedBy.ASSUMED,
            reading,
            (card,),
            code,
            number,
            self._find_unseen_set(reading),
            doubt=doubt,
            remarks=reading.labels,
        )

    def _make_name_match(self, reading: Citation, cards: Sequence[Card]) -> Match:
        """Build the match for cards that were found by name, with one print of each."""
        code, number = self._normalise_citation(reading)
        return Match(
            MatchedBy.NAME, reading, _distinct_cards(cards), code, number, remarks=reading.labels
        )

    def _find_unseen_set(self, reading: Citation) -> CardSet | None:
        """Return the newest set that the reading can mean and whose cards the data may lack."""
        sets = [numbering.set for numbering in self._cited_sets(reading)]
        if sets and (prefix := reading.prefix):
            sets = [card_set for card_set in sets if card_set.prefix == prefix] or sets
        return next(filter(self._cards.may_lack_cards_of, reversed(sets)), None)

    def _cards_at_cited_number(self, reading: Citation) -> list[Card]:
        """Return the card with the cited number in each possible set, whatever its name."""
        if not reading.number:
            return []
        cards: list[Card] = []
        for numbering in self._cited_sets(reading):
            print_code = f"{numbering.set.code} {numbering.number(reading.number)}"
            cards += self._cards.cards_with_print_code(print_code)[:1]
        return cards

    def _normalise_citation(self, reading: Citation) -> tuple[str, str]:
        """Return the cited set code and number, spelt as in the card table if the set is known."""
        numberings = self._cited_sets(reading)
        if len(numberings) == 1:
            return numberings[0].set.code, numberings[0].number(reading.number)
        if unseen := self._find_unseen_set(reading):
            return unseen.code, Numbering(unseen).number(reading.number)
        size = f"/{reading.set_size}" if reading.set_size else ""
        return reading.code, reading.number + size


def unknown_card(name: str, section: Category | None, code: str = "", number: str = "") -> Match:
    """Build the match for a name that is no known card's, with a stand-in card."""
    stand_in = Card(printable(name), _STAND_IN_KINDS[section or _guess_category(name)])
    return Match(MatchedBy.NONE, Citation(name), (stand_in,), code, number)


def _make_print_match(reading: Citation, prints: Sequence[Card]) -> Match:
    """Build the match for cards that were found by their set and number."""
    code, number = prints[0].set, prints[0].number
    return Match(MatchedBy.PRINT, reading, tuple(prints), code, number, remarks=reading.labels)


def _mark_as_guess(match: Match, cure: str = "") -> Match:
    """Mark a match as a guess, with a doubt that says what the typed name was read as."""
    card = match.card if match.matched_by is MatchedBy.PRINT else match.card.name
    doubt = f"'{match.citation.name}' was read as {card}"
    return replace(match, doubt=doubt, cure=cure, is_a_guess=True)


def _is_a_subtitle(label: str) -> bool:
    """Return whether a label is a card's subtitle, such as `Ghetsis` on Boss's Orders."""
    return any(fold(label) in map(fold, subtitles) for subtitles in SUBTITLES.values())


def _is_untyped_basic_energy(name: str, printed: Sequence[Card]) -> bool:
    """Return whether the name is just `Energy` or `Basic Energy`, and the prints are all basic.

    Some basic Energy cards have no other name printed on them.
    """
    return fold(name) in ("basicenergy", "energy") and all(card.is_basic_energy for card in printed)


def _word_spans(start: int, end: int) -> Iterator[tuple[int, int]]:
    """Yield the start and end of each run of words that could be a print, the longest first."""
    for length in range(min(end - start, _MAX_PRINT_WORDS), 0, -1):
        for first in range(start, end - length + 1):
            yield first, first + length


def _is_plausible_for_an_unknown_name(reading: Citation) -> bool:
    """Return whether a reading is worth trying for a name that the data lacks.

    A set code with no number must be in capitals and follow a name: `Ancient Mew` cites no set.
    """
    return bool(reading.number or not reading.code or (reading.name and reading.code.isupper()))


def _filter_by_spelling(name: str, cards: Sequence[Card]) -> list[Card]:
    """Keep the cards whose name is spelt as typed, such as Mewtwo ex but not Mewtwo-EX."""
    names = {card.name for card in cards}
    # People write `Charizard EX` for Charizard ex as often as for Charizard-EX.
    if len(names) < 2 or name.endswith(" EX"):
        return list(cards)
    meant = narrow_by_spelling(name, names)
    return [card for card in cards if card.name in meant]


def _distinct_cards(prints: Sequence[Card]) -> tuple[Card, ...]:
    """Return one print of each different card: the first, which is the newest.

    Prints with a doubtful old wording come last, since a bare name does not mean one of those.
    """
    cards: list[Card] = []
    for card in sorted(prints, key=lambda card: Tag.DOUBTFUL_REPRINT in card.tags):
        if not any(map(card.same_card, cards)):
            cards.append(card)
    return tuple(cards)


def _guess_category(name: str) -> Category:
    """Guess the category of an unknown card from its name. The default is Trainer."""
    if re.search(_ENERGY_NAME, name):
        return Category.ENERGY
    return Category.POKEMON if name.lower().endswith((" ex", "-ex")) else Category.TRAINER
