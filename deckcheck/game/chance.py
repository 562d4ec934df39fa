"""The one source of chance, and the face-down deck that draws on it."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import Generic, TypeVar

Item = TypeVar("Item")


class Chance:
    """Uses only `Random.random`, whose sequence Python keeps the same across versions."""

    def __init__(self, seed: int | str) -> None:
        self.uniform = Random(seed).random

    def heads(self) -> bool:
        return self.uniform() < 0.5


class DrawPile(Generic[Item]):
    """A shuffled deck. Each card is chosen as it is drawn, so there is no order to peek at."""

    __slots__ = ("_bottom", "_shuffled", "_uniform")

    def __init__(self, cards: Iterable[Item], chance: Chance) -> None:
        self._shuffled = list(cards)
        self._bottom: list[Item] = []
        self._uniform = chance.uniform

    def __len__(self) -> int:
        return len(self._shuffled) + len(self._bottom)

    def __iter__(self) -> Iterator[Item]:
        return iter(self._shuffled + self._bottom)

    def draw(self, count: int) -> list[Item]:
        """As many as there are, if fewer."""
        cards, uniform = self._shuffled, self._uniform
        drawn = []
        for _ in range(count):
            if cards:
                drawn.append(cards.pop(int(uniform() * len(cards))))
            elif self._bottom:
                drawn.append(self._bottom.pop(0))
        return drawn

    def search(self) -> list[Item]:
        """The cards, to take from. A search ends with a shuffle."""
        self.shuffle_in(())
        return self._shuffled

    def shuffle_in(self, cards: Iterable[Item]) -> None:
        self._shuffled += [*self._bottom, *cards]
        self._bottom.clear()

    def put_under(self, cards: Iterable[Item]) -> None:
        """In random order."""
        pile = list(cards)
        while pile:
            self._bottom.append(pile.pop(int(self._uniform() * len(pile))))
