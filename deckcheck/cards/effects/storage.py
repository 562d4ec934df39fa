"""An effect as one line of JSON, for the card table. Fields at their defaults are left out."""

import json
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from typing import Any

from deckcheck.cards import card
from deckcheck.cards.effects import steps, values
from deckcheck.cards.effects.steps import Effect

_TYPES: dict[str, Any] = {
    name: each
    for module in (card, values, steps)
    for name, each in vars(module).items()
    if isinstance(each, type) and (is_dataclass(each) or issubclass(each, Enum))
}


def dump_effect(effect: Effect) -> str:
    return json.dumps(_plain(effect), ensure_ascii=False, separators=(",", ":"))


@cache
def load_effect(line: str) -> Effect:
    effect: Effect = _typed(json.loads(line))
    return effect


def _plain(value: Any) -> Any:
    if isinstance(value, Enum):
        return {type(value).__name__: value.value}
    if is_dataclass(value):
        own = ((field.name, getattr(value, field.name), field.default) for field in fields(value))
        return {type(value).__name__: {key: _plain(v) for key, v, usual in own if v != usual}}
    return list(map(_plain, value)) if isinstance(value, tuple) else value


def _typed(value: Any) -> Any:
    if isinstance(value, dict):
        ((name, inner),) = value.items()
        if isinstance(inner, dict):
            return _TYPES[name](**{key: _typed(each) for key, each in inner.items()})
        return _TYPES[name](inner)
    return tuple(map(_typed, value)) if isinstance(value, list) else value
