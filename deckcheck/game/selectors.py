"""Which cards an effect means: `Basic Pokémon, HP <= 70`, or `Pokémon or Basic Energy`."""

import re
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from deckcheck.cards.card import EVOLUTION_KINDS, Card, Category, Kind, Tag
from deckcheck.cards.energy import TYPE_SYMBOLS

if TYPE_CHECKING:
    from deckcheck.game.pieces import Piece

Test = Callable[[Card], bool]

_WORDS: dict[str, Test] = {
    "card": lambda card: True,
    "Basic Pokémon": lambda card: card.is_starter,
    "Evolution": lambda card: card.kind in EVOLUTION_KINDS,
    "ex": lambda card: card.name.endswith(" ex"),
    "V": lambda card: card.name.endswith((" V", " VMAX", " VSTAR", " V-UNION")),
    "Mega": lambda card: card.name.startswith("Mega ") and card.name.endswith(" ex"),
    "no Rule Box": lambda card: not card.has_rule_box,
}


class Selector(dict["Piece", bool]):
    """`selector[piece]` says whether it fits. A dict, since games ask millions of times."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._alternatives = [list(map(_test, each.split(", "))) for each in text.split(" or ")]

    def __repr__(self) -> str:
        return f"selector({self._text!r})"

    def __missing__(self, piece: "Piece") -> bool:
        self[piece] = any(all(test(piece.card) for test in tests) for tests in self._alternatives)
        return self[piece]


@cache
def selector(text: str) -> Selector:
    return Selector(text)


def _test(word: str) -> Test:
    if word in _WORDS:
        return _WORDS[word]
    if word in tuple(Category):
        return lambda card: card.category == word
    if word in tuple(Kind):
        return lambda card: card.kind == word
    if word in tuple(Tag):
        return lambda card: word in card.tags
    if symbol := TYPE_SYMBOLS.get(word):
        return lambda card: symbol in card.types or card.provides == (symbol,)
    if limit := re.fullmatch(r"HP <= (\d+)", word):
        return lambda card: 0 < card.hp <= int(limit[1])
    if word.startswith("named "):
        return lambda card: word.removeprefix("named ") in card.name
    raise ValueError(f"no such kind of card: {word}")
