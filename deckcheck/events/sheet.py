"""Work out the rows of a registration sheet or a deck check, for `sheet` and `report` to draw."""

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
    """One line of cards on a sheet."""

    copies: int
    name: str
    set: str = ""
    number: str = ""
    mark: str = ""


class Registration(NamedTuple):
    """Everything that is printed on one player's registration sheet."""

    player: Player
    division: str
    sections: dict[Category, list[SheetRow]]
    set_key: Sequence[CardSet]  # The sets whose codes the sheet explains.
    standard_marks: Sequence[str]  # The regulation marks that are legal in Standard.


def make_registration(
    deck: Deck, rules: FormatOnDay, standard: FormatOnDay, player: Player, division: str
) -> Registration:
    """Return the contents of a player's registration sheet.

    Its key to set codes has the sets that are in Standard, and those of the deck's Pokémon.
    """
    sections = {category: _section_rows(deck, rules, category) for category in Category}
    cited_codes = {row.set for row in sections[Category.POKEMON]}
    sets = rules.cards.sets
    set_key = []
    for card_set in sets:
        is_in_standard = standard.first_mark and standard.may_admit(card_set)
        if card_set.code and (is_in_standard or card_set.code in cited_codes):
            set_key.append(card_set)
    standard_marks = [
        mark
        for mark, first_day in sorted(sets.mark_dates.items())
        if first_day <= rules.day and mark >= standard.first_mark
    ]
    return Registration(player, division, sections, set_key, standard_marks)


def _section_rows(deck: Deck, rules: FormatOnDay, category: Category) -> list[SheetRow]:
    """Return the sheet's rows for one category, with entries that read the same added together."""
    entries = (entry for entry in deck.entries if entry.card.category is category)
    counts_by_row = grouped((_row_without_count(rules, entry), entry.copies) for entry in entries)
    return [row._replace(copies=sum(counts)) for row, counts in counts_by_row.items()]


def _row_without_count(rules: FormatOnDay, entry: Entry) -> SheetRow:
    """Return an entry's row on the sheet, with 0 copies. Only a Pokémon's row names its print."""
    card, match = entry.card, entry.match
    if not card.is_pokemon:
        return SheetRow(0, f"Basic {card.name}" if card.is_basic_energy else card.name)
    if match.matched_by is not MatchedBy.PRINT:
        return SheetRow(0, card.name, match.set, match.number)
    if not rules.exclusion(card) and rules.is_outside_pool(card):
        # The official sheet asks for NA as the set of an old print that a reprint keeps legal.
        return SheetRow(0, f"{card.name} ({card.print_code})", "NA", "", card.mark)
    return SheetRow(0, card.name, card.set, card.number, card.mark)


def deck_check_rows(deck: Deck) -> dict[Category, list[SheetRow]]:
    """Return a deck's rows in the order that a judge lays cards out: by kind, count and name."""
    sections = {}
    for category in Category:
        entries = [entry for entry in deck.entries if entry.card.category is category]
        piles = list(grouped((_pile_label(entry), entry) for entry in entries).values())
        piles.sort(key=_pile_sort_key)
        sections[category] = [SheetRow(copies_in(pile), *_pile_label(pile[0])) for pile in piles]
    return sections


def _pile_label(entry: Entry) -> tuple[str, ...]:
    """Return what tells a card's pile from the others: its name, and a Pokémon's set and number."""
    if entry.card.is_pokemon:
        return entry.card.name, entry.match.set, entry.match.number
    return (entry.card.name,)


def _pile_sort_key(pile: list[Entry]) -> tuple[int, int, tuple[str, ...]]:
    """Return a key that sorts piles by kind, then with the largest first, and then by name."""
    return list(Kind).index(pile[0].card.kind), -copies_in(pile), _pile_label(pile[0])
