"""Count how many more copies of a card a deck may hold, for the cures and for `missing`."""

from collections.abc import Mapping
from itertools import repeat

from deckcheck.cards.card import Card
from deckcheck.checks.referee import has_room_for
from deckcheck.checks.rules.card_limit import EXCLUSIVE_NAMES
from deckcheck.decklist.deck import deck_of
from deckcheck.formats.rules import FormatOnDay


def room_for(card: Card, wanted: int, deck: Mapping[Card, int], rules: FormatOnDay) -> int:
    """Return how many of the wanted copies can join a deck without breaking any limit."""
    if card.is_basic_energy:
        return wanted
    room = wanted
    if rules.format.copies is not None:
        held = sum(copies for other, copies in deck.items() if other.limit_key == card.limit_key)
        room = max(min(wanted, rules.format.copies - held), 0)
    # Running the rules is slow, and only these cards can be under a second limit.
    if card.tags or card.is_pokemon or any(card.limit_key in names for names in EXCLUSIVE_NAMES):
        while room and not has_room_for(deck_of(deck), rules, *repeat(card, room)):
            room -= 1
    return room
