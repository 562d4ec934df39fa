"""Work out the chances that the config's `require` sets bounds on.

The `odds-requirement` check and the `diff` command call this.
"""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from deckcheck.decklist.deck import Deck
from deckcheck.formats.format import MULLIGAN, Groups
from deckcheck.formats.rules import FormatOnDay
from deckcheck.odds.opening import Opening
from deckcheck.odds.query import parse_query


class Measurement(NamedTuple):
    """A chance, and what it is the chance of."""

    chance: Fraction
    reading: str  # The question in plain words.


def measure(deck: Deck, rules: FormatOnDay, odds: str, groups: Groups) -> Measurement:
    """Return the deck's chance of a mulligan if `odds` asks for it, or else answer that query."""
    opening = replace(Opening.of(deck, rules.format.prizes), groups=dict(groups), cards=rules.cards)
    if odds == MULLIGAN:
        return Measurement(opening.mulligan, "a mulligan")
    query = parse_query(odds, opening)
    return Measurement(query.chance(opening), query.words)
