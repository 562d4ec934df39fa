"""Deal one sample opening, for the `deal` command."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from deckcheck.cards.card import Card
from deckcheck.formats.format import HAND_SIZE
from deckcheck.odds.opening import Opening

_DRAWS_SHOWN = 5


class Deal(NamedTuple):
    """An opening: the hands that were mulliganed, the hand kept, the Prizes and the next draws."""

    mulligans: Sequence[Sequence[Card]]
    hand: Sequence[Card]
    prizes: Sequence[Card]
    draws: Sequence[Card]


def deal(opening: Opening, seed: int) -> Deal:
    """Shuffle and deal until a hand may be kept."""
    deck = [pile for pile in opening.piles for _ in range(pile.copies)]
    random = Random(seed)
    mulligans: list[Sequence[Card]] = []
    while True:
        random.shuffle(deck)
        cards = [pile.card for pile in deck]
        hand, rest = cards[:HAND_SIZE], cards[HAND_SIZE:]
        if any(pile.keeps_hand for pile in deck[:HAND_SIZE]):
            prizes, draws = rest[: opening.prizes], rest[opening.prizes :]
            return Deal(mulligans, hand, prizes, draws[:_DRAWS_SHOWN])
        mulligans.append(hand)
