"""What goes on a tournament registration sheet."""

from collections.abc import Sequence
from typing import NamedTuple

from deckcheck.cards.card import Category, Kind
from deckcheck.cards.sets import CardSet
from deckcheck.checks.finding import copies_in
from deckcheck.decklist.deck import Deck, Entry, MatchedBy
from deckcheck.decklist.details import Player
from deckcheck.formats.rules import FormatOnDay
from deckcheck.support import grouped


class SheetRow(NamedTuple):
    copies: int
    name: str
    set: str = ""
    number: str = ""
    mark: str = ""


class Registration(NamedTuple):
    player: Player
    division: str
    sections: dict[Category, list[SheetRow]]
    set_key: Sequence[CardSet]
    standard_marks: Sequence[str]


def register(
    deck: Deck, rules: FormatOnDay, standard: FormatOnDay, player: Player, division: str
) -> Registration:
    sections = {category: _rows(deck, rules, category) for category in Category}
    cited = {row.set for row in sections[Category.POKEMON]}
    sets = rules.cards.sets
    in_standard = [s for s in sets if standard.first_mark and standard.may_admit(s) and s.code]
    key = [each for each in sets if each in in_standard or (each.code and each.code in cited)]
    marks = [mark for mark, since in sorted(sets.mark_dates.items()) if since <= rules.day]
    return Registration(
        player,
        division,
        sections,
        key,
        [mark for mark in marks if mark >= standard.first_mark],
    )


def _rows(deck: Deck, rules: FormatOnDay, category: Category) -> list[SheetRow]:
    entries = (entry for entry in deck.entries if entry.card.category is category)
    alike = grouped((_row(rules, entry), entry.copies) for entry in entries)
    return [row._replace(copies=sum(copies)) for row, copies in alike.items()]


def _row(rules: FormatOnDay, entry: Entry) -> SheetRow:
    card, match = entry.card, entry.match
    if not card.is_pokemon:
        return SheetRow(0, f"Basic {card.name}" if card.is_basic_energy else card.name)
    if match.matched_by is not MatchedBy.PRINT:
        return SheetRow(0, card.name, match.set, match.number)
    if not rules.exclusion(card) and rules.has_left(card):
        # The official sheet asks for NA as the set of an old print that a reprint keeps legal.
        return SheetRow(0, f"{card.name} ({card.print_code})", "NA", "", card.mark)
    return SheetRow(0, card.name, card.set, card.number, card.mark)


def for_a_deck_check(deck: Deck) -> dict[Category, list[SheetRow]]:
    """In the order that a judge lays the cards out: by kind, then by count and name."""
    kinds, sections = list(Kind), dict[Category, list[SheetRow]]()
    for category in Category:
        entries = [entry for entry in deck.entries if entry.card.category is category]
        alike = grouped(
            ((e.card.name, *(_print_of(e) if e.card.is_pokemon else ())), e) for e in entries
        )
        piles = sorted(
            alike.items(), key=lambda p: (kinds.index(p[1][0].card.kind), -copies_in(p[1]), p[0])
        )
        sections[category] = [SheetRow(copies_in(pile), *card) for card, pile in piles]
    return sections


def _print_of(entry: Entry) -> tuple[str, str]:
    return entry.match.set, entry.match.number
