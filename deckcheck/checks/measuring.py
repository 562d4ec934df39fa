"""A deck's odds, with the groups of cards that a query may name."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from deckcheck.cards.card import Card
from deckcheck.decklist.deck import Deck
from deckcheck.formats.format import MULLIGAN, Groups
from deckcheck.formats.rules import FormatOnDay
from deckcheck.game.roles import CardRole, uses_of
from deckcheck.odds.opening import Opening
from deckcheck.odds.query import parse_query

_ROLES: dict[str, Callable[[Card], bool]] = {
    "@draw": lambda card: any(u.role is CardRole.DRAW and not u.searches for u in uses_of(card)),
    "@search": lambda card: any(use.searches for use in uses_of(card)),
}


def with_names(opening: Opening, rules: FormatOnDay, groups: Groups) -> Opening:
    return replace(opening, groups=dict(groups), roles=_ROLES, is_a_name=rules.cards.named)


def measure(deck: Deck, rules: FormatOnDay, odds: str, groups: Groups) -> Fraction:
    """The chance of a mulligan, or the answer to a query."""
    opening = with_names(Opening.of(deck, rules.format.prizes), rules, groups)
    return opening.mulligan if odds == MULLIGAN else parse_query(odds, opening).chance(opening)
