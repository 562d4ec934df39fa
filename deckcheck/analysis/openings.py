"""The opening-hand report, and answers to queries."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from deckcheck.analysis.caveats import Caveats, caveats_for_odds
from deckcheck.analysis.session import Submission
from deckcheck.analysis.tuning import Change, tune
from deckcheck.cards.card import Card, Category
from deckcheck.odds.formula import Count, all_of
from deckcheck.odds.opening import GROUPS, Opening
from deckcheck.odds.query import parse_query
from deckcheck.support.errors import DeckcheckError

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


class Answer(NamedTuple):
    query: str
    chance: Fraction
    changes: Sequence[Change] | None = None


@dataclass(frozen=True)
class Odds:
    submission: Submission
    opening: Opening
    caveats: Caveats

    def answer(self, query: str, turn: int = 0, *, tuned: bool = False) -> Answer:
        formula = parse_query(query, self.opening, turn)
        chance = self.opening.chance(formula)
        return Answer(
            query, chance, tune(self.submission, self.opening, formula) if tuned else None
        )

    def overview(self, turn: int | None = None) -> Overview:
        opening = self.opening
        usual = [each for each in _USUAL_TURNS if each <= opening.last_turn]
        turns = list(dict.fromkeys([0, *(usual if turn is None else [turn])]))
        groups = {name: opening.piles_where(holds) for name, holds in GROUPS.items()}
        a_basic = Count(opening.starter_piles, opening.first_hand)
        first_turn = opening.seen_by(min(1, opening.last_turn))
        cards = {pile.card.name: pile.card for pile in opening.piles}.values()
        in_order = sorted(cards, key=lambda card: list(Category).index(card.category))
        return Overview(
            opening.chance(all_of(a_basic, a_basic._replace(least=2, wanted=False))),
            opening.chance(Count(groups["@supporter"], first_turn)),
            opening.chance(Count(groups["@energy"], first_turn)),
            [self._card_row(card, turns) for card in in_order],
            [self._row(name, piles, None, turns) for name, piles in groups.items() if piles],
        )

    def _card_row(self, card: Card, turns: Sequence[int]) -> Row:
        piles = self.opening.piles_where(lambda other: other.name == card.name)
        return self._row(card.name, piles, card.category, turns)

    def _row(self, name: str, piles: int, category: Category | None, turns: Sequence[int]) -> Row:
        opening = self.opening
        copies = opening.copies_in(piles)
        seen = {turn: opening.chance(Count(piles, opening.seen_by(turn))) for turn in turns}
        any_prized = opening.chance(Count(piles, opening.prize_cards))
        all_prized = opening.chance(Count(piles, opening.prize_cards, copies))
        return Row(name, copies, category, seen, any_prized, all_prized)


def opening_of(
    submission: Submission, *, raw: bool = False, keep_optional: bool = False
) -> Opening:
    """Refuses a list for which odds would mean nothing."""
    prizes = submission.rules.format.prizes
    try:
        opening = replace(Opening.of(submission.deck, prizes, keep_optional=keep_optional), raw=raw)
        if not raw:
            opening.require_a_starter()
    except DeckcheckError as error:
        raise DeckcheckError(f"{submission.label}: {error}") from error
    return opening


def analyse_odds(
    submission: Submission, *, raw: bool = False, extra_draws: int = 0, keep_optional: bool = False
) -> Odds:
    opening = opening_of(submission, raw=raw, keep_optional=keep_optional)
    caveats = caveats_for_odds(submission, keep_optional=keep_optional)
    return Odds(submission, replace(opening, extra_draws=extra_draws), caveats)
