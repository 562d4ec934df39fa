"""Shuffle cards from a seed, so that two lists that differ by a card come out nearly alike.

That makes the effect of a swap clear in far fewer games. Every shuffle and coin flip of a game
comes from here, and is the same on every platform and version of Python.
"""

from collections import Counter
from collections.abc import Iterable
from hashlib import blake2b

from deckcheck.game.library import CardDefinition


def in_random_order(cards: Iterable[CardDefinition], salt: tuple[int, ...]) -> list[CardDefinition]:
    """Sort the cards by random keys that depend only on the salt and on each card itself.

    Each card has its own chain of keys, and its copies take the first of them. A card that was
    swapped in takes the next key in the chain of the card that it replaced, and so lies where that
    copy would have.
    """
    counts = Counter(cards)
    if len(counts) == 1:
        return list(counts.elements())
    swapped_in = [card for card in counts if card.borrowed_places]
    borrowed_chains = []
    for card in sorted(swapped_in, key=lambda card: card.place_in_a_shuffle):
        for place in card.borrowed_places[: counts[card]]:
            borrowed_chains.append((card, place, 1))
            counts[card] -= 1
    own_chains = [(card, card.place_in_a_shuffle, copies) for card, copies in counts.items()]

    prefix = repr(salt).encode()
    by_key: dict[bytes, CardDefinition] = {}
    for card, place, copies in own_chains + borrowed_chains:
        key = str(place).encode()
        while copies:
            key = _digest(prefix + key)
            if key not in by_key:
                by_key[key] = card
                copies -= 1
    return [by_key[key] for key in sorted(by_key)]


def random_number(salt: tuple[int, ...]) -> int:
    """Return a random 64-bit number that depends only on the salt."""
    return int.from_bytes(_digest(repr(salt).encode()))


def _digest(data: bytes) -> bytes:
    return blake2b(data, digest_size=8).digest()
