"""A deck's mulligans and its starting Pokémon."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from deckcheck.odds.formula import Count, all_of
from deckcheck.odds.mulligan import expected_mulligans, mulligan_chance
from deckcheck.odds.opening import Opening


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
