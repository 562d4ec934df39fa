"""The opening-hand and Prize odds of every card and group in a deck."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from deckcheck.cards.card import Card, Category
from deckcheck.odds.formula import Count, all_of
from deckcheck.odds.opening import GROUPS, Opening

_USUAL_TURNS = (1, 2, 3)


class Row(NamedTuple):
    name: str
    copies: int
    category: Category | None  # None for a group.
    seen: dict[int, Fraction]  # By turn; 0 is the opening hand.
    any_prized: Fraction
    all_prized: Fraction


class Overview(NamedTuple):
    lone_basic: Fraction
    supporter_by_first_turn: Fraction
    energy_by_first_turn: Fraction
    cards: Sequence[Row]
    groups: Sequence[Row]


def overview_of(opening: Opening, turn: int | None = None) -> Overview:
    usual = [each for each in _USUAL_TURNS if each <= opening.last_turn]
    turns = list(dict.fromkeys([0, *(usual if turn is None else [turn])]))
    groups = {name: opening.piles_where(holds) for name, holds in GROUPS.items()}
    a_basic = Count(opening.starter_piles, opening.first_hand)
    first_turn = opening.seen_by(min(1, opening.last_turn))
    cards = {pile.card.name: pile.card for pile in opening.piles}.values()

    def row(name: str, piles: int, category: Category | None = None) -> Row:
        copies = opening.copies_in(piles)
        seen = {turn: opening.chance(Count(piles, opening.seen_by(turn))) for turn in turns}
        any_prized = opening.chance(Count(piles, opening.prize_cards))
        all_prized = opening.chance(Count(piles, opening.prize_cards, copies))
        return Row(name, copies, category, seen, any_prized, all_prized)

    def card_row(card: Card) -> Row:
        return row(card.name, opening.piles_where(lambda c: c.name == card.name), card.category)

    return Overview(
        opening.chance(all_of(a_basic, a_basic._replace(least=2, wanted=False))),
        opening.chance(Count(groups["@supporter"], first_turn)),
        opening.chance(Count(groups["@energy"], first_turn)),
        [card_row(card) for card in sorted(cards, key=lambda c: list(Category).index(c.category))],
        [row(name, piles) for name, piles in groups.items() if piles],
    )
