"""Seeded shuffles in which two lists that differ by a card come out nearly alike.

That makes a swap's effect clear in far fewer games.
"""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from operator import attrgetter

from deckcheck.game.library import CardDefinition

_PLACE = attrgetter("place_in_a_shuffle")


def in_random_order(cards: Iterable[CardDefinition], salt: tuple[int, ...]) -> list[CardDefinition]:
    """Sorts the cards by random numbers that depend only on the salt and on each card itself.

    Each card has its own chain of numbers, and its copies take the first of them. A card that was
    swapped in takes the next number in the chain of the card that it replaced, and so lies where
    that copy would have.
    """
    counts = Counter(cards)
    if len(counts) == 1:
        return list(counts.elements())
    stand_ins = []
    for card in sorted([each for each in counts if each.borrowed_places], key=_PLACE):
        for place in card.borrowed_places[: counts[card]]:
            stand_ins.append((card, place, 1))
            counts[card] -= 1
    key = random_number(salt)
    places: dict[int, CardDefinition] = {}
    own = zip(counts, map(_PLACE, counts), counts.values(), strict=True)
    for card, place, copies in chain(own, stand_ins):
        while copies:
            if (place := hash((key, place, key))) not in places:
                places[place] = card
                copies -= 1
    return list(map(places.__getitem__, sorted(places)))


def random_number(salt: tuple[int, ...]) -> int:
    # Python's hash of whole numbers is the same in every run, and a second round mixes it well.
    first = hash(salt)
    return hash((first, first >> 29, first >> 43))
