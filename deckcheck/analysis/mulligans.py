"""All about a deck's mulligans and its starting Pokémon."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from deckcheck.analysis.caveats import Caveats, caveats_for_odds
from deckcheck.analysis.openings import opening_of
from deckcheck.analysis.session import Submission
from deckcheck.odds.formula import Count, all_of
from deckcheck.odds.mulligan import expected_extra_cards, expected_mulligans, mulligan_chance
from deckcheck.odds.opening import Opening


class Starter(NamedTuple):
    name: str
    copies: int
    can_start: Fraction
    must_start: Fraction


class Matchup(NamedTuple):
    opponent: "MulliganReport"
    my_extra_cards: Fraction
    their_extra_cards: Fraction


@dataclass(frozen=True)
class MulliganReport:
    submission: Submission
    opening: Opening
    caveats: Caveats
    other_choice: Fraction | None  # The chance if optional starters are treated the other way.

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

    def against(self, opponent: "MulliganReport") -> Matchup:
        mine, theirs = self.chance, opponent.chance
        return Matchup(
            opponent, expected_extra_cards(mine, theirs), expected_extra_cards(theirs, mine)
        )

    def _starter(self, name: str) -> Starter:
        opening = self.opening
        piles = opening.piles_where(lambda card: card.name == name) & opening.starter_piles
        drawn = Count(piles, opening.first_hand)
        no_other = Count(opening.starter_piles & ~piles, opening.first_hand, wanted=False)
        can, must = opening.chance(drawn), opening.chance(all_of(drawn, no_other))
        return Starter(name, opening.copies_in(piles), can, must)


def analyse_mulligans(submission: Submission, *, keep_optional: bool = False) -> MulliganReport:
    opening = opening_of(submission, keep_optional=keep_optional)
    other = Opening.of(submission.deck, opening.prizes, keep_optional=not keep_optional)
    other_choice = other.mulligan if other.starters != opening.starters else None
    caveats = caveats_for_odds(submission, keep_optional=keep_optional)
    return MulliganReport(submission, opening, caveats, other_choice)
