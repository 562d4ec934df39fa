"""Define the shape of TCGdex's replies, against which `client.py` validates them.

Fields such as `stage` accept any text, since new sets bring new values.
"""

import datetime
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel


class Record(BaseModel):
    """The base of every model here. TCGdex writes the names of the fields in camel case."""

    model_config = ConfigDict(alias_generator=to_camel, coerce_numbers_to_str=True)


class Reference(Record):
    """A series, a set or a card, given by its id alone."""

    id: str


class CardCount(Record):
    official: int | None = None


class SetRecord(Record):
    id: str
    name: str
    release_date: datetime.date | None = None
    serie: Reference
    card_count: CardCount | None = None
    cards: list[Reference]


class Abbreviation(Record):
    official: str | None = None


class SetDetails(Record):
    abbreviation: Abbreviation | None = None


class AttackRecord(Record):
    name: str
    cost: list[str | None] | None = None
    damage: str | None = None
    effect: str | None = None


class AbilityRecord(Record):
    type: str | None = None
    name: str | None = None
    effect: str | None = None


class TypeRecord(Record):
    """A Weakness or a Resistance."""

    type: str | None = None
    value: str | None = None


class CardRecord(Record):
    id: str
    local_id: str = Field(min_length=1)
    name: str = Field(pattern=r"\S")
    category: Literal["Pokemon", "Trainer", "Energy"]
    set: Reference
    rarity: str | None = None
    stage: str | None = None
    trainer_type: str | None = None
    energy_type: str | None = None
    regulation_mark: str | None = None
    hp: int | None = None
    types: list[str] | None = None
    evolve_from: str | None = None
    attacks: list[AttackRecord | None] | None = None
    abilities: list[AbilityRecord | None] | None = None
    effect: str | None = None
    weaknesses: list[TypeRecord | None] | None = None
    resistances: list[TypeRecord | None] | None = None
    retreat: int | None = None


class NameRecord(Record):
    """A card's name in another language."""

    id: str
    name: str


class Cardmarket(Record):
    updated: str | None = None
    trend: float | None = None


class Pricing(Record):
    cardmarket: Cardmarket | None = None
    tcgplayer: dict[str, Any] | None = None  # `updated`, `unit`, and an object for each finish.


class PricedCard(Record):
    pricing: Pricing | None = None


class GraphQLError(Record):
    message: str = ""


class Reply(Record):
    """A reply to a GraphQL query, before its items are validated."""

    data: dict[str, list[Any] | None] | None = None
    errors: list[GraphQLError] = []


class InvalidRecord(NamedTuple):
    """An item of a reply that cannot be used. Its id is empty if the item is null."""

    id: str
    problem: str
