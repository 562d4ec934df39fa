"""One sample opening."""

from collections.abc import Sequence
from typing import NamedTuple

from deckcheck.analysis.caveats import Caveats, caveats_for_odds
from deckcheck.analysis.openings import opening_of
from deckcheck.analysis.session import Submission
from deckcheck.cards.card import Card
from deckcheck.game.chance import Chance, DrawPile
from deckcheck.game.setup import opening_hands

_DRAWS_SHOWN = 5


class Deal(NamedTuple):
    submission: Submission
    seed: int
    mulligans: Sequence[Sequence[Card]]
    hand: Sequence[Card]
    prizes: Sequence[Card]
    draws: Sequence[Card]
    caveats: Caveats


def deal(submission: Submission, seed: int, *, keep_optional: bool = False) -> Deal:
    opening = opening_of(submission, keep_optional=keep_optional)
    deck = DrawPile((pile for pile in opening.piles for _ in range(pile.copies)), Chance(seed))
    hands = opening_hands(deck, lambda pile: pile.keeps_hand)
    dealt = [*hands, deck.draw(opening.prizes), deck.draw(_DRAWS_SHOWN)]
    *mulligans, hand, prizes, draws = ([pile.card for pile in each] for each in dealt)
    caveats = caveats_for_odds(submission, keep_optional=keep_optional)
    return Deal(submission, seed, mulligans, hand, prizes, draws, caveats)
