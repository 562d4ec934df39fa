"""An effect as one line of JSON, for the card table. Fields at their defaults are left out.

The names of classes and fields are thus a stored format. To rename one, add it to `_upgraded`.
"""

import json
from dataclasses import fields, is_dataclass, replace
from enum import Enum
from functools import cache
from typing import Any

from deckcheck import effects as fx
from deckcheck.cards.card import Category, Condition, Kind, Tag

_TYPES: dict[str, Any] = {
    each.__name__: each
    for each in (Category, Condition, Kind, Tag, *vars(fx).values())
    if isinstance(each, type) and (is_dataclass(each) or issubclass(each, Enum))
}


def dump_effect(effect: fx.Effect | fx.CardText) -> str:
    return json.dumps(_plain(effect), ensure_ascii=False, separators=(",", ":"))


@cache
def load_effect(line: str) -> fx.Effect:
    effect: fx.Effect = _typed(json.loads(line))
    return effect


@cache
def load_text(line: str) -> fx.CardText:
    text: fx.CardText = _typed(json.loads(line))
    return text


def is_a_card_text(line: str) -> bool:
    """Whether the line is one for `load_text`, and no attack's."""
    return line.startswith('{"CardText"')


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
            return _upgraded(name, {key: _typed(each) for key, each in inner.items()})
        return _TYPES[name](inner)
    return tuple(map(_typed, value)) if isinstance(value, list) else value


def _upgraded(name: str, values: dict[str, Any]) -> Any:
    """The value with these fields, which may be as version 2 of the table wrote them."""
    if "origin" in values:
        values["from_zone"] = values.pop("origin")
    if name == "Inflict" and values["condition"] is None:
        return fx.Cure(values.get("to", fx.DEFENDER))
    if name == "Lasting" and _is_a_growl(values["modifier"]):
        values["modifier"] = replace(values["modifier"], stat=fx.Stat.DAMAGE_DEALT_ANYWHERE)
    return _TYPES[name](**values)


def _is_a_growl(modifier: fx.Modifier) -> bool:
    """Version 2 took "its attacks do less damage" to mean to the Active Pokémon alone."""
    return modifier.stat is fx.Stat.DAMAGE_DEALT and modifier.to == fx.DEFENDER
