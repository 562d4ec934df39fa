"""Card lines to cards. docs/lists.md has the table of cases that this follows."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from deckcheck.cards.card import Card, Category, Kind, Tag
from deckcheck.cards.database import CardDatabase
from deckcheck.cards.names import fold, spelt_like, standard_spelling
from deckcheck.cards.sets import CLASSIC_COLLECTION, CardSet, Numbering
from deckcheck.cards.species import guess_pokemon
from deckcheck.decklist.citations import Citation, citations
from deckcheck.decklist.deck import MOST_LINES_LOOKED_UP, Basis, Deck, Entry, Match, Mismatch
from deckcheck.decklist.lines import Role
from deckcheck.decklist.reader import Listing
from deckcheck.support.text import printable

_STAND_IN_KINDS = {
    Category.POKEMON: Kind.SOME_POKEMON,
    Category.TRAINER: Kind.SOME_TRAINER,
    Category.ENERGY: Kind.SPECIAL_ENERGY,
}
_LEVEL_X = re.compile(r"(?i) lv\.? ?x$")
_SPECIAL_ENERGY = re.compile(r"(?i)special (.+)")
_ENERGY_NAME = re.compile(r"(?i)\benerg\w+$|^energi[ae]\b")
_MODERN_EX = re.compile(r".*[A-Z].* ex")


class Resolver:
    def __init__(self, cards: CardDatabase) -> None:
        self.cards = cards
        self._matches: dict[tuple[str, Category | None], Match] = {}

    def deck(self, listing: Listing) -> Deck:
        entries: list[Entry] = []
        section = None
        for line in listing.lines:
            meaning = line.meaning
            if meaning.copies:
                look_up = self.match if len(entries) < MOST_LINES_LOOKED_UP else _unknown
                entries.append(Entry(line, meaning.copies, look_up(meaning.card, section), section))
            elif meaning.role is Role.HEADER:
                section = meaning.section
        return Deck(listing, entries)

    def match(self, text: str, section: Category | None = None) -> Match:
        match = self._matches.get((text, section))
        if match is None:
            match = self._matches[text, section] = self._resolve(printable(text), section)
        return match

    def _resolve(self, text: str, section: Category | None) -> Match:
        english = []
        for reading in citations(text, self.cards.sets):
            english.append((reading, self._named(reading.name, section)))
            if english[-1][1] and (match := self._exact_print(english[-1:])):
                return match
        readings = [reading for reading, _ in english]
        named = [(reading, cards) for reading, cards in english if cards]
        if not named or named[0][0].number:
            foreign = [(reading, self.cards.translated(reading.name)) for reading in readings]
            if match := self._exact_print(foreign):
                return match
            named = named or [(reading, cards) for reading, cards in foreign if cards]
        for reading, cards in named:
            if not reading.far_fetched:
                return self._by_name(reading, cards)
        return self._unknown_name([each for each in readings if not each.far_fetched], section)

    def _named(self, name: str, section: Category | None) -> Sequence[Card]:
        named = self.cards.named
        if name.endswith((" *", "⭐", "⭐\ufe0f")) and (
            starred := named(f"{name}★") or named(f"{name}◇")
        ):
            return starred
        cards = named(name)
        if cards and _LEVEL_X.search(name):
            return [card for card in cards if card.kind is Kind.LEVEL_UP]
        if cards or not name or section not in (None, Category.ENERGY):
            return cards
        if special := _SPECIAL_ENERGY.fullmatch(name):
            return [card for card in named(special[1]) if not card.is_basic_energy]
        return named(f"{name} Energy")  # People write `4 Double Colorless`.

    def _exact_print(self, named: Sequence[tuple[Citation, Sequence[Card]]]) -> Match | None:
        for reading, cards in named:
            if cards and reading.number and (prints := self._cited_prints(reading, cards)):
                prints = _spelt_like(reading.name, prints)
                return Match(Basis.PRINT, tuple(prints), prints[0].set, prints[0].number)
        return None

    def _cited_prints(self, reading: Citation, cards: Sequence[Card]) -> list[Card]:
        wanted = {
            each.set.code: each.number(reading.number) for each in self._numberings(reading, cards)
        }
        cited = [card for card in cards if card.set in wanted]
        return (
            [card for card in cited if card.number == wanted[card.set]]
            # The sources disagree on which alternate prints, such as 60a, exist.
            or [card for card in cited if card.number.rstrip("ab") == wanted[card.set].rstrip("ab")]
            # Classic Collection cards are cited by several numberings, so the name decides.
            or [card for card in cited if card.number.startswith(CLASSIC_COLLECTION)]
        )

    def _numberings(self, reading: Citation, cards: Sequence[Card] = ()) -> Sequence[Numbering]:
        """The sets that a reading can mean; none if it cites no set or an unknown one."""
        if not (reading.code or reading.number):
            return ()
        sets = self.cards.sets
        if reading.by_id:
            return [numbering] if (numbering := sets.by_id(reading.code)) else []
        if reading.code:
            return sets.by_code(reading.code)
        if prefix := reading.prefix:
            own_sets = dict.fromkeys(sets[card.set] for card in cards)
            return [Numbering(each) for each in own_sets if prefix in (each.prefix, each.subset)]
        return sets.by_size(reading.set_size)

    def _by_name(self, reading: Citation, cards: Sequence[Card]) -> Match:
        """The name is known, but the line cites no print of it."""
        cards = _spelt_like(reading.name, cards)
        numberings = self._numberings(reading)
        in_cited_set = [card for card in cards if any(card.set == n.set.code for n in numberings)]
        cites_only_a_set = bool(in_cited_set and not reading.number)
        cards = in_cited_set if cites_only_a_set else cards
        cards = [card for card in cards if card.is_basic_energy][:1] or cards
        match = Match(Basis.NAME, _distinct(*cards), *self._citation_as_kept(reading))
        if cites_only_a_set:
            return match
        if own := [card for card in cards if not card.set]:
            return replace(match, cards=tuple(own))  # A user's card with no print fits any.
        unseen = self._unseen_set(reading)
        other = self._printed_there(reading)
        if other and (len(numberings) == 1 or not unseen):
            return replace(match, mismatch=Mismatch(other.print_code, other))
        if match.card.is_pokemon and (unseen or self._is_a_newer_ex(reading, cards)):
            is_older_ex = match.card.name.endswith("-EX") and reading.name.endswith("ex")
            name = reading.name if is_older_ex else match.card.name
            return self._assumed(reading._replace(name=name), Category.POKEMON, unseen)
        if unseen or not numberings or match.card.is_basic_energy:
            return replace(match, unseen_set=unseen)
        return replace(match, mismatch=Mismatch(f"{match.set} {match.number}".strip(), None))

    def _is_a_newer_ex(self, reading: Citation, cards: Sequence[Card]) -> bool:
        """`Kyurem ex` is not Kyurem-EX merely because the data ends before it."""
        only_old = all(card.name.endswith("-EX") for card in cards)
        return only_old and bool(_MODERN_EX.fullmatch(reading.name) and self.cards.later_sets)

    def _unknown_name(self, readings: Sequence[Citation], section: Category | None) -> Match:
        # The reading with a set is likelier than the one that takes it all for a name.
        reading = max(
            filter(_is_plausible_for_an_unknown_name, readings),
            key=lambda each: (bool(self._numberings(each)), bool(each.code), bool(each.number)),
        )
        unseen = self._unseen_set(reading)
        card = self._printed_there(reading)
        if card and (len(self._numberings(reading)) == 1):
            doubt = f"'{reading.name}' was read as {card}" if reading.name else ""
            return Match(Basis.PRINT, (card,), card.set, card.number, doubt=doubt)
        if fold(reading.name) and (unseen or self._may_be_a_new_pokemon(reading)):
            return self._assumed(reading, section, unseen)
        name = reading.name or " ".join(filter(None, (reading.code, reading.number))) or "?"
        return _unknown(name, section, *self._citation_as_kept(reading))

    def _may_be_a_new_pokemon(self, reading: Citation) -> bool:
        if self._numberings(reading) or not self.cards.later_sets or _LEVEL_X.search(reading.name):
            return False
        return guess_pokemon(reading.name, self.cards) is not None

    def _assumed(
        self, reading: Citation, section: Category | None, unseen: CardSet | None
    ) -> Match:
        name = standard_spelling(reading.name, pokemon=False)
        category = section or _category_by_name(name)
        guess = None
        if section in (None, Category.POKEMON):
            guess = guess_pokemon(name, self.cards, any_word=category is Category.POKEMON)
        guess = guess or Card(name, _STAND_IN_KINDS[category])
        code, number = self._citation_as_kept(reading)
        card = self.cards.corrections.apply(replace(guess, set=code, number=number))
        doubt = f"{card.name} is assumed to be {card.describe_kind()}"
        return Match(Basis.ASSUMED, (card,), code, number, unseen, doubt=doubt)

    def _unseen_set(self, reading: Citation) -> CardSet | None:
        """The newest set that the reading can mean and whose cards the data may lack."""
        sets = [each.set for each in self._numberings(reading)]
        if sets and (prefix := reading.prefix):
            sets = [each for each in sets if prefix == each.prefix] or sets
        return next(filter(self.cards.may_lack_cards_of, reversed(sets)), None)

    def _printed_there(self, reading: Citation) -> Card | None:
        numberings = self._numberings(reading)
        codes = (f"{each.set.code} {each.number(reading.number)}" for each in numberings)
        return next((card for code in codes for card in self.cards.printed_as(code)), None)

    def _citation_as_kept(self, reading: Citation) -> tuple[str, str]:
        numberings = self._numberings(reading)
        if len(numberings) == 1:
            return numberings[0].set.code, numberings[0].number(reading.number)
        if unseen := self._unseen_set(reading):
            return unseen.code, Numbering(unseen).number(reading.number)
        size = f"/{reading.set_size}" if reading.set_size else ""
        return reading.code, reading.number + size


def _unknown(name: str, section: Category | None, code: str = "", number: str = "") -> Match:
    stand_in = Card(printable(name), _STAND_IN_KINDS[section or _category_by_name(name)])
    return Match(Basis.NONE, (stand_in,), code, number)


def _is_plausible_for_an_unknown_name(reading: Citation) -> bool:
    """With no number to back it, the Mew of `Ancient Mew` is no set code."""
    return bool(reading.number or not reading.code or (reading.name and reading.code.isupper()))


def _spelt_like(name: str, cards: Sequence[Card]) -> list[Card]:
    names = spelt_like(name, {card.name for card in cards})
    return [card for card in cards if card.name in names]


@lru_cache(maxsize=1 << 12)
def _distinct(*prints: Card) -> tuple[Card, ...]:
    """The newest print of each card. A bare name does not mean a doubtful old wording."""
    cards: list[Card] = []
    for each in sorted(prints, key=lambda card: Tag.DOUBTFUL_REPRINT in card.tags):
        if not any(map(each.same_card, cards)):
            cards.append(each)
    return tuple(cards)


def _category_by_name(name: str) -> Category:
    if _ENERGY_NAME.search(name):
        return Category.ENERGY
    return Category.POKEMON if name.lower().endswith((" ex", "-ex")) else Category.TRAINER
