"""Convert an effect to and from one line of JSON, as the card table stores it.

Fields at their defaults are left out. The names of classes, fields and enum members are written as
they are, so they are a stored format. To rename one, handle its old name in `_upgraded`.
"""

import json
from dataclasses import fields, is_dataclass, replace
from enum import Enum
from functools import cache
from typing import Any

from deckcheck import effects as fx
from deckcheck.cards.card import Category, Condition, Kind, Tag

_TYPES: dict[str, Any] = {
    cls.__name__: cls
    for cls in (Category, Condition, Kind, Tag, *vars(fx).values())
    if isinstance(cls, type) and (is_dataclass(cls) or issubclass(cls, Enum))
}


def dump_effect(effect: fx.Effect | fx.CardText) -> str:
    """Return an effect or a card text as one line of JSON."""
    return json.dumps(_to_json(effect), ensure_ascii=False, separators=(",", ":"))


# Both loaders are cached, so that all cards with one effect share its objects and their caches.
@cache
def load_effect(line: str) -> fx.Effect:
    """Return the attack's effect that `dump_effect` wrote as this line."""
    effect: fx.Effect = _from_json(json.loads(line))
    return effect


@cache
def load_text(line: str) -> fx.CardText:
    """Return the `CardText` that `dump_effect` wrote as this line."""
    text: fx.CardText = _from_json(json.loads(line))
    return text


def is_a_card_text(line: str) -> bool:
    """Return whether a stored line holds a `CardText`, and not an attack's `Effect`."""
    return line.startswith('{"CardText"')


def _to_json(value: Any) -> Any:
    """Convert part of an effect to JSON data, with each object under the name of its class."""
    if isinstance(value, Enum):
        return {type(value).__name__: value.value}
    if is_dataclass(value):
        stored = {
            field.name: _to_json(getattr(value, field.name))
            for field in fields(value)
            if getattr(value, field.name) != field.default
        }
        return {type(value).__name__: stored}
    return list(map(_to_json, value)) if isinstance(value, tuple) else value


def _from_json(value: Any) -> Any:
    """Rebuild part of an effect from the JSON data that `_to_json` made."""
    if isinstance(value, dict):
        ((name, inner),) = value.items()
        if isinstance(inner, dict):
            return _upgraded(name, {key: _from_json(item) for key, item in inner.items()})
        return _TYPES[name](inner)
    return tuple(map(_from_json, value)) if isinstance(value, list) else value


def _upgraded(name: str, values: dict[str, Any]) -> Any:
    """Build an object of the named class, upgrading fields that version 2 of the table wrote."""
    if "origin" in values:
        values["from_zone"] = values.pop("origin")
    if name == "Inflict" and values["condition"] is None:
        return fx.Cure(values.get("to", fx.DEFENDER))
    if name == "Lasting" and _is_old_damage_reduction(values["modifier"]):
        values["modifier"] = replace(values["modifier"], stat=fx.Stat.DAMAGE_DEALT_ANYWHERE)
    return _TYPES[name](**values)


def _is_old_damage_reduction(modifier: fx.Modifier) -> bool:
    """Return whether the modifier is version 2's form of "its attacks do less damage".

    Version 2 took that to cover damage to the Active Pokémon only, and not to the Bench.
    """
    return modifier.stat is fx.Stat.DAMAGE_DEALT and modifier.to == fx.DEFENDER
