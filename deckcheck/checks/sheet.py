"""What goes on a tournament registration sheet."""

import datetime
from collections.abc import Sequence
from typing import NamedTuple

from deckcheck.cards.card import Category
from deckcheck.cards.sets import CardSet
from deckcheck.decklist.deck import Deck, Entry, MatchedBy
from deckcheck.formats.rules import Rules
from deckcheck.support import DeckcheckError, grouped

DIVISIONS = ("Junior", "Senior", "Masters")
_SEASON_STARTS_IN = 9
_OLDEST_JUNIOR, _OLDEST_SENIOR = 12, 16  # The season's year less the year of birth.


class Player(NamedTuple):
    name: str = ""
    player_id: str = ""
    born: datetime.date | None = None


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


def age_division(born: datetime.date, day: datetime.date) -> str:
    if born >= day:
        raise DeckcheckError(f"the date of birth, {born}, is not before the event on {day}")
    season = day.year + (day.month >= _SEASON_STARTS_IN)
    age = season - born.year
    return DIVISIONS[(age > _OLDEST_JUNIOR) + (age > _OLDEST_SENIOR)]


def register(deck: Deck, rules: Rules, standard: Rules, player: Player) -> Registration:
    sections = {category: _rows(deck, rules, category) for category in Category}
    cited = {row.set for row in sections[Category.POKEMON]}
    sets = rules.cards.sets
    in_standard = [s for s in sets if standard.first_mark and standard.may_admit(s) and s.code]
    key = [each for each in sets if each in in_standard or (each.code and each.code in cited)]
    marks = [mark for mark, since in sorted(sets.mark_dates.items()) if since <= rules.day]
    return Registration(
        player,
        age_division(player.born, rules.day) if player.born else "",
        sections,
        key,
        [mark for mark in marks if mark >= standard.first_mark],
    )


def _rows(deck: Deck, rules: Rules, category: Category) -> list[SheetRow]:
    entries = (entry for entry in deck.entries if entry.card.category is category)
    alike = grouped((_row(rules, entry), entry.copies) for entry in entries)
    return [row._replace(copies=sum(copies)) for row, copies in alike.items()]


def _row(rules: Rules, entry: Entry) -> SheetRow:
    card, match = entry.card, entry.match
    if not card.is_pokemon:
        return SheetRow(0, f"Basic {card.name}" if card.is_basic_energy else card.name)
    if match.matched_by is not MatchedBy.PRINT:
        return SheetRow(0, card.name, match.set, match.number)
    if not rules.exclusion(card) and rules.has_left(card):
        # The official sheet asks for NA as the set of an old print that a reprint keeps legal.
        return SheetRow(0, f"{card.name} ({card.print_code})", "NA", "", card.mark)
    return SheetRow(0, card.name, card.set, card.number, card.mark)
