"""A name, a set and a number to cards. docs/lists.md has the table of cases that this follows."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from deckcheck.cards.card import Card, Category, Kind, Tag
from deckcheck.cards.database import CardDatabase
from deckcheck.cards.names import fold, is_short_for, singulars, spelt_like, standard_spelling
from deckcheck.cards.sets import CLASSIC_COLLECTION, CardSet, Numbering
from deckcheck.cards.species import guess_pokemon
from deckcheck.decklist.citations import (
    NAME_ENDINGS,
    SUBTITLES,
    Citation,
    citations,
    with_print,
    without_a_label,
    words_of,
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

Named = tuple[Citation, Sequence[Card]]


class Matcher:
    def __init__(self, cards: CardDatabase) -> None:
        self._cards = cards

    def match(self, text: str, section: Category | None) -> Match:
        english: list[Named] = []
        for reading in citations(text, self._cards.sets):
            english.append((reading, self.named(reading.name, section)))
            if english[-1][1] and (match := self._exact_print(english[-1:])):
                return match
        readings = [reading for reading, _ in english]
        named = [(reading, cards) for reading, cards in english if cards]
        if not named or named[0][0].number:
            other = [(reading, self._named_otherwise(reading.name)) for reading in readings]
            other += [
                (
                    reading._replace(name=name, labels=(label, *reading.labels)),
                    self._cards.named(name),
                )
                for reading in readings
                for name, label in without_a_label(reading.name)
            ]
            if match := self._exact_print(other):
                return match
            named = named or [(reading, cards) for reading, cards in other if cards]
        for reading, cards in named:
            if not reading.needs_exact_print:
                return self._by_name(reading, cards)
        plausible = [reading for reading in readings if not reading.needs_exact_print]
        return self._among_other_words(text) or self._unknown_name(plausible, section)

    def as_exported(self, text: str) -> Match | None:
        """A short cut for `Dreepy TWM 128`, which is nearly every line of a large folder."""
        found = _EXPORTED.fullmatch(text)
        if not (found and self._cards.sets.by_code(found["code"])) or found["code"] in NAME_ENDINGS:
            return None
        labels = (found["label"],) if found["label"] else ()
        return self.exactly(Citation(found["name"], found["code"], found["number"], labels=labels))

    def exactly(self, reading: Citation) -> Match | None:
        """The print that has this English name, set and number."""
        return self._exact_print([(reading, self.named(reading.name, None))])

    def named(self, name: str, section: Category | None) -> Sequence[Card]:
        """The prints of an English name, as lists write it."""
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
            return [card for card in self.named(special[1], section) if not card.is_basic_energy]
        return named(f"{name} Energy")  # People write `4 Double Colorless`.

    def _named_otherwise(self, name: str) -> Sequence[Card]:
        """In another language, without its ◇ or ★, or in the plural."""
        if not name or re.search(_LEVEL_X, name):
            return ()
        spellings = [
            f"{name} ◇",
            f"{name} ★",
            *([] if name.endswith(("'s", "’s")) else singulars(name)),
        ]
        return self._cards.translated(name) or next(
            filter(None, map(self._cards.named, spellings)), ()
        )

    def _exact_print(self, named: Sequence[Named]) -> Match | None:
        for reading, cards in named:
            if cards and reading.number and (prints := self._cited_prints(reading, cards)):
                return _as_print(reading, _spelt_like(reading.name, prints))
        return None

    def _cited_prints(self, reading: Citation, cards: Sequence[Card]) -> list[Card]:
        for numberings in self._possible_sets(reading, cards):
            wanted = {each.set.code: each.number(reading.number) for each in numberings}
            cited = [card for card in cards if card.set in wanted]
            if prints := (
                [card for card in cited if card.number == wanted[card.set]]
                # The sources disagree on which alternate prints, such as 60a, exist.
                or [c for c in cited if c.number.rstrip("ab") == wanted[c.set].rstrip("ab")]
                # Classic Collection cards are cited by several numberings, so the name decides.
                or [card for card in cited if card.number.startswith(CLASSIC_COLLECTION)]
            ):
                return prints
        return []

    def _possible_sets(
        self, reading: Citation, cards: Sequence[Card]
    ) -> Iterator[Sequence[Numbering]]:
        yield self._numberings(reading, cards)
        yield self._cards.sets.by_size(reading.set_size)
        yield self._cards.sets.by_former_code(reading.code)

    def _numberings(self, reading: Citation, cards: Sequence[Card] = ()) -> Sequence[Numbering]:
        """The sets that a reading can mean; none if it cites no set or an unknown one."""
        if not (reading.code or reading.number):
            return ()
        sets = self._cards.sets
        if reading.by_id:
            return [numbering] if (numbering := sets.by_id(reading.code)) else []
        if reading.code:
            return sets.by_code(reading.code)
        if prefix := reading.prefix:
            is_nameless = reading.set_size and not reading.name  # TG05/TG30
            own_sets = sets if is_nameless else dict.fromkeys(sets[card.set] for card in cards)
            return [Numbering(each) for each in own_sets if prefix in (each.prefix, each.subset)]
        return sets.by_size(reading.set_size)

    def _by_name(self, reading: Citation, cards: Sequence[Card]) -> Match:
        """The name is known, but the line cites no print of it."""
        numberings = self._numberings(reading)
        in_cited_set = [card for card in cards if any(card.set == n.set.code for n in numberings)]
        cites_only_a_set = bool(in_cited_set and not reading.number)
        cards = _spelt_like(reading.name, in_cited_set if cites_only_a_set else cards)
        cards = [card for card in cards if card.is_basic_energy][:1] or cards
        match = self._as_name(reading, cards)
        if cites_only_a_set:
            return match
        if own := [card for card in cards if not card.set]:
            return replace(match, cards=tuple(own))  # A user's card with no print fits any.
        if reading.number.isdigit() and not (reading.code or reading.set_size):
            return self._with_a_bare_number(match, cards)
        unseen = self._unseen_set(reading)
        printed = self._printed_there(reading)
        if fuller := self._fuller_name(reading, printed, match.card):
            return fuller
        owner = next((name for name, each in SUBTITLES.items() if match.card.name in each), None)
        if owner and reading.number and not printed:
            return replace(match, doubt=f"it may be {owner}", cure=_WRITE_IT_OUT)
        if printed and (len(numberings) == 1 or not unseen):
            return replace(match, mismatch=Mismatch(printed[0].print_code, printed[0]))
        if match.card.is_pokemon and (unseen or self._is_a_newer_ex(reading, cards)):
            return self._assumed(reading, match.card.name, Category.POKEMON)
        if unseen or not numberings or match.card.is_basic_energy:
            return replace(match, unseen_set=unseen)
        return replace(match, mismatch=Mismatch(f"{match.set} {match.number}".strip(), None))

    def _with_a_bare_number(self, match: Match, cards: Sequence[Card]) -> Match:
        """Read a number that has no set: a print in `Ultra Ball 196`, but a name in `Gallade 4`."""
        name, number = match.card.name, match.number
        for longer in self._cards.names_containing(name):
            if re.fullmatch(rf"{re.escape(name)} \D?{re.escape(number)}", longer):
                whole = Citation(f"{match.citation.name} {number}")
                return _as_a_guess(self._as_name(whole, self._cards.named(longer)), _WRITE_IT_OUT)
        if numbered := [card for card in cards if card.number == number.lstrip("0")]:
            return replace(match, cards=_distinct(numbered))
        if match.card.is_basic_energy:
            return match
        return replace(match, doubt=f"no {name} is known with the number {number}")

    def _fuller_name(
        self, reading: Citation, printed: Sequence[Card], namesake: Card | None = None
    ) -> Match | None:
        """The cited print, if the line has a short form of its name. A namesake leaves a doubt."""
        if subtitled := [
            c for c in printed if fold(reading.name) in map(fold, SUBTITLES.get(c.name, ()))
        ]:
            return _as_print(reading, subtitled)
        fuller = [card for card in printed if is_short_for(reading.name, card.name)]
        if len(fuller) != 1:
            return None
        match = _as_print(reading, fuller)
        if not namesake or re.fullmatch(
            r"(?:prism)?star|\d+", fold(match.card.name).removeprefix(fold(namesake.name))
        ):
            return match
        return None if namesake.is_pokemon else _as_a_guess(match, _WRITE_IT_OUT)

    def _is_a_newer_ex(self, reading: Citation, cards: Sequence[Card]) -> bool:
        """`Kyurem ex` is not Kyurem-EX merely because the data ends before it."""
        only_old = all(card.name.endswith("-EX") for card in cards)
        return only_old and bool(re.fullmatch(_MODERN_EX, reading.name) and self._cards.later_sets)

    def _among_other_words(self, text: str) -> Match | None:
        """A known name and a print of it settle the card, whatever else is on the line."""
        words = words_of(text)
        names = ((" ".join(words[:length]), length) for length in range(len(words) - 1, 0, -1))
        name, length = next((each for each in names if self._cards.named(each[0])), ("", 0))
        for start, end in _spans(length, len(words)) if name else ():
            readings = with_print(name, words[start:end], self._cards.sets)
            if match := self._exact_print([(each, self._cards.named(name)) for each in readings]):
                others = (" ".join(words[length:start]), " ".join(words[end:]))
                return replace(match, remarks=(*match.remarks, *filter(None, others)))
        return None

    def _unknown_name(self, readings: Sequence[Citation], section: Category | None) -> Match:
        def words_explained(reading: Citation) -> tuple[int, ...]:
            parts = (self._numberings(reading), reading.code, reading.number, reading.name)
            return *map(bool, parts), len(reading.labels)

        reading = max(filter(_is_plausible_for_an_unknown_name, readings), key=words_explained)
        printed = self._printed_there(reading)
        if fuller := self._fuller_name(reading, printed):
            return fuller
        if printed and (not reading.name or _is_basic_energy(reading.name, printed)):
            return self._by_print_alone(reading, printed)
        if len(self._numberings(reading)) == 1 and printed and self._may_rename(reading):
            return _as_a_guess(_as_print(reading, printed[:1]))
        is_new = self._unseen_set(reading) and (fold(reading.name) or reading.number)
        if is_new or self._may_be_a_new_pokemon(reading):
            return self._assumed(reading, reading.name, section)
        # A label may be part of a shortened name, as the Juniper of `Prof. Juniper` is.
        whole_name = " ".join([reading.name, *filter(_is_a_subtitle, reading.labels)])
        longer = self._cards.names_containing(whole_name) or self._abbreviated(whole_name)
        if whole_name != reading.name:
            labels = tuple(label for label in reading.labels if not _is_a_subtitle(label))
            reading = reading._replace(name=whole_name, labels=labels)
        if len(longer) == 1 and not (cards := self._cards.named(longer[0]))[0].is_pokemon:
            return _as_a_guess(self._as_name(reading, cards), _WRITE_IT_OUT)
        name = reading.name or " ".join(filter(None, (reading.code, reading.number))) or "?"
        return unknown_card(name, section, *self._citation_as_kept(reading))

    def _abbreviated(self, typed: str) -> list[str]:
        """Return the names that this shortens. A last word that is cut short is a misspelling."""
        names = self._cards.names_abbreviated_as(typed)
        if " " not in typed:
            return names
        return [name for name in names if fold(name).endswith(fold(typed.split()[-1]))]

    def _by_print_alone(self, reading: Citation, printed: Sequence[Card]) -> Match:
        """Several sets may have a size or a code in common, and the data may lack one of them."""
        match, fits = _as_print(reading, printed[::-1]), [str(card) for card in printed[::-1]]
        unseen = self._unseen_set(reading)
        if unseen and all(card.set != unseen.code for card in printed):
            match, fits = replace(match, unseen_set=unseen), [*fits, f"a card of {unseen.name}"]
        doubt = f"it fits {listed(fits)}" if len(fits) > 1 else ""
        return replace(match, doubt=doubt, cure="add the card's name")

    def _may_rename(self, reading: Citation) -> bool:
        """A set's name may be the end of a longer one, so it cannot overrule a known name."""
        words = reading.name.split()
        starts = (" ".join(words[:length]) for length in range(1, len(words)))
        return reading.code.isupper() or reading.by_id or not any(map(self._cards.named, starts))

    def _may_be_a_new_pokemon(self, reading: Citation) -> bool:
        if (
            self._numberings(reading)
            or not self._cards.later_sets
            or re.search(_LEVEL_X, reading.name)
        ):
            return False
        return guess_pokemon(reading.name, self._cards) is not None

    def _assumed(self, reading: Citation, name: str, section: Category | None) -> Match:
        code, number = self._citation_as_kept(reading)
        # Every set that the data can lack writes "ex".
        name = re.sub(r"[ -]EX$", " ex", standard_spelling(name, pokemon=False))
        category = section or _category_by_name(name)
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
            self._unseen_set(reading),
            doubt=doubt,
            remarks=reading.labels,
        )

    def _as_name(self, reading: Citation, cards: Sequence[Card]) -> Match:
        code, number = self._citation_as_kept(reading)
        return Match(
            MatchedBy.NAME, reading, _distinct(cards), code, number, remarks=reading.labels
        )

    def _unseen_set(self, reading: Citation) -> CardSet | None:
        """The newest set that the reading can mean and whose cards the data may lack."""
        sets = [each.set for each in self._numberings(reading)]
        if sets and (prefix := reading.prefix):
            sets = [each for each in sets if prefix == each.prefix] or sets
        return next(filter(self._cards.may_lack_cards_of, reversed(sets)), None)

    def _printed_there(self, reading: Citation) -> list[Card]:
        numberings = self._numberings(reading) if reading.number else ()
        codes = (f"{each.set.code} {each.number(reading.number)}" for each in numberings)
        return [card for code in codes for card in self._cards.printed_as(code)[:1]]

    def _citation_as_kept(self, reading: Citation) -> tuple[str, str]:
        numberings = self._numberings(reading)
        if len(numberings) == 1:
            return numberings[0].set.code, numberings[0].number(reading.number)
        if unseen := self._unseen_set(reading):
            return unseen.code, Numbering(unseen).number(reading.number)
        size = f"/{reading.set_size}" if reading.set_size else ""
        return reading.code, reading.number + size


def unknown_card(name: str, section: Category | None, code: str = "", number: str = "") -> Match:
    stand_in = Card(printable(name), _STAND_IN_KINDS[section or _category_by_name(name)])
    return Match(MatchedBy.NONE, Citation(name), (stand_in,), code, number)


def _as_print(reading: Citation, prints: Sequence[Card]) -> Match:
    code, number = prints[0].set, prints[0].number
    return Match(MatchedBy.PRINT, reading, tuple(prints), code, number, remarks=reading.labels)


def _as_a_guess(match: Match, cure: str = "") -> Match:
    card = match.card if match.matched_by is MatchedBy.PRINT else match.card.name
    doubt = f"'{match.citation.name}' was read as {card}"
    return replace(match, doubt=doubt, cure=cure, is_a_guess=True)


def _is_a_subtitle(label: str) -> bool:
    return any(fold(label) in map(fold, subtitles) for subtitles in SUBTITLES.values())


def _is_basic_energy(name: str, printed: Sequence[Card]) -> bool:
    """`Basic Energy` is all that some of those cards say."""
    return fold(name) in ("basicenergy", "energy") and all(c.is_basic_energy for c in printed)


def _spans(start: int, end: int) -> Iterator[tuple[int, int]]:
    """The runs of words that could be a print, the longest first."""
    for length in range(min(end - start, 8), 0, -1):
        yield from ((first, first + length) for first in range(start, end - length + 1))


def _is_plausible_for_an_unknown_name(reading: Citation) -> bool:
    """With no number to back it, the Mew of `Ancient Mew` is no set code."""
    return bool(reading.number or not reading.code or (reading.name and reading.code.isupper()))


def _spelt_like(name: str, cards: Sequence[Card]) -> list[Card]:
    names = {card.name for card in cards}
    # People write `Charizard EX` for Charizard ex as often as for Charizard-EX.
    meant = names if name.endswith(" EX") else spelt_like(name, names)
    return [card for card in cards if card.name in meant]


def _distinct(prints: Sequence[Card]) -> tuple[Card, ...]:
    """The newest print of each card. A bare name does not mean a doubtful old wording."""
    cards: list[Card] = []
    for each in sorted(prints, key=lambda card: Tag.DOUBTFUL_REPRINT in card.tags):
        if not any(map(each.same_card, cards)):
            cards.append(each)
    return tuple(cards)


def _category_by_name(name: str) -> Category:
    if re.search(_ENERGY_NAME, name):
        return Category.ENERGY
    return Category.POKEMON if name.lower().endswith((" ex", "-ex")) else Category.TRAINER
