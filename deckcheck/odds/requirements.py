"""Works out a figure that the config's `require` sets a bound on."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from deckcheck.decklist.deck import Deck
from deckcheck.formats.format import MULLIGAN, Groups
from deckcheck.formats.rules import FormatOnDay
from deckcheck.odds.opening import Opening
from deckcheck.odds.query import parse_query


class Measurement(NamedTuple):
    chance: Fraction
    reading: str  # What it is the chance of, in words.


def measure(deck: Deck, rules: FormatOnDay, odds: str, groups: Groups) -> Measurement:
    """Return the chance of a mulligan, or the answer to a query."""
    opening = replace(Opening.of(deck, rules.format.prizes), groups=dict(groups), cards=rules.cards)
    if odds == MULLIGAN:
        return Measurement(opening.mulligan, "a mulligan")
    query = parse_query(odds, opening)
    return Measurement(query.chance(opening), query.words)
