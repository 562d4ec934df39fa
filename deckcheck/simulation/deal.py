"""One sample opening."""

from collections.abc import Sequence
from typing import NamedTuple

from deckcheck.cards.card import Card
from deckcheck.game.chance import Chance, DrawPile
from deckcheck.game.setup import opening_hands
from deckcheck.odds.opening import Opening

_DRAWS_SHOWN = 5


class Deal(NamedTuple):
    mulligans: Sequence[Sequence[Card]]
    hand: Sequence[Card]
    prizes: Sequence[Card]
    draws: Sequence[Card]


def deal(opening: Opening, seed: int) -> Deal:
    deck = DrawPile((pile for pile in opening.piles for _ in range(pile.copies)), Chance(seed))
    hands = opening_hands(deck, lambda pile: pile.keeps_hand)
    dealt = [*hands, deck.draw(opening.prizes), deck.draw(_DRAWS_SHOWN)]
    *mulligans, hand, prizes, draws = ([pile.card for pile in each] for each in dealt)
    return Deal(mulligans, hand, prizes, draws)
