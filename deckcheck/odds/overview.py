"""A deck's mulligans and starters, and the odds of each of its cards and groups."""

from collections.abc import Collection, Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from deckcheck.cards.card import Card, Category
from deckcheck.decklist.families import Stage
from deckcheck.odds.formula import Count, all_of
from deckcheck.odds.mulligan import expected_mulligans, mulligan_chance
from deckcheck.odds.opening import GROUPS, Opening

_USUAL_TURNS = (1, 2, 3)


class Starter(NamedTuple):
    name: str
    copies: int
    can_start: Fraction
    must_start: Fraction


class Mulligans(NamedTuple):
    opening: Opening

    @property
    def chance(self) -> Fraction:
        return self.opening.mulligan

    @property
    def expected(self) -> Fraction:
        return expected_mulligans(self.chance)

    @property
    def in_a_row(self) -> dict[str, Fraction]:
        p = self.chance
        return {"0": 1 - p, "1": p * (1 - p), "2": p**2 * (1 - p), "3 or more": p**3}

    @property
    def basics_in_hand(self) -> dict[int, Fraction]:
        opening = self.opening
        some = Count(opening.starter_piles, opening.first_hand)
        return {
            n: opening.chance(
                all_of(some._replace(least=n), some._replace(least=n + 1, wanted=False))
            )
            for n in range(1, min(opening.starters, opening.hand_size) + 1)
        }

    @property
    def starters(self) -> Sequence[Starter]:
        names = dict.fromkeys(pile.card.name for pile in self.opening.piles if pile.keeps_hand)
        return sorted(map(self._starter, names), key=lambda each: -each.copies)

    @property
    def with_other_counts(self) -> dict[int, Fraction]:
        """The chance with one Basic fewer and one more, in a deck of the same size."""
        size, starters = self.opening.size, self.opening.starters
        counts = (n for n in (starters - 1, starters, starters + 1) if 1 <= n <= size)
        return {n: mulligan_chance(size, n) for n in counts}

    def _starter(self, name: str) -> Starter:
        opening = self.opening
        piles = opening.piles_where(lambda card: card.name == name) & opening.starter_piles
        drawn = Count(piles, opening.first_hand)
        no_other = Count(opening.starter_piles & ~piles, opening.first_hand, wanted=False)
        can, must = opening.chance(drawn), opening.chance(all_of(drawn, no_other))
        return Starter(name, opening.copies_in(piles), can, must)


class CardOdds(NamedTuple):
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
    any_single_prized: Fraction  # A card of which the deck has one copy.
    cards: Sequence[CardOdds]
    groups: Sequence[CardOdds]


def overview_of(opening: Opening, turn: int | None = None) -> Overview:
    usual = [each for each in _USUAL_TURNS if each <= opening.last_turn]
    turns = list(dict.fromkeys([0, *(usual if turn is None else [turn])]))
    groups = {name: opening.piles_where(holds) for name, holds in GROUPS.items()}
    a_basic = Count(opening.starter_piles, opening.first_hand)
    first_turn = opening.seen_by(min(1, opening.last_turn))
    cards = {pile.card.name: pile.card for pile in opening.piles}.values()
    singles = [
        card.name for card in cards if opening.copies_in(_piles_named(opening, [card.name])) == 1
    ]

    def row(name: str, piles: int, category: Category | None = None) -> CardOdds:
        copies = opening.copies_in(piles)
        seen = {turn: opening.chance(Count(piles, opening.seen_by(turn))) for turn in turns}
        any_prized = opening.chance(Count(piles, opening.prize_cards))
        all_prized = opening.chance(Count(piles, opening.prize_cards, copies))
        return CardOdds(name, copies, category, seen, any_prized, all_prized)

    def card_row(card: Card) -> CardOdds:
        return row(card.name, _piles_named(opening, [card.name]), card.category)

    return Overview(
        opening.chance(all_of(a_basic, a_basic._replace(least=2, wanted=False))),
        opening.chance(Count(groups["@supporter"], first_turn)),
        opening.chance(Count(groups["@energy"], first_turn)),
        opening.chance(Count(_piles_named(opening, singles), opening.prize_cards)),
        [card_row(card) for card in sorted(cards, key=lambda c: list(Category).index(c.category))],
        [row(name, piles) for name, piles in groups.items() if piles],
    )


def evolutions_on_time(
    opening: Opening, families: Iterable[Sequence[Stage]]
) -> dict[str, Fraction]:
    """The chance of drawing each stage of a line by the first turn that it can be played."""
    chances = {}
    for stages in families:
        piles = [_piles_named(opening, stage) for stage in stages]
        if 1 < len(stages) <= opening.last_turn and all(piles):
            drawn = (Count(each, opening.seen_by(turn)) for turn, each in enumerate(piles, 1))
            chances[f"{' or '.join(stages[-1])} on turn {len(stages)}"] = opening.chance(
                all_of(*drawn)
            )
    return chances


def _piles_named(opening: Opening, names: Collection[str]) -> int:
    return opening.piles_where(lambda card: card.name in names)
