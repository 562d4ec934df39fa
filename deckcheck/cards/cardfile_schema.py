"""Define what a card file may hold, for `load_card_file`. docs/cards.md describes it for users."""

from typing import Annotated, Self

from pydantic import AfterValidator, Field, StringConstraints, model_validator

from deckcheck.cards.card import Condition, Kind, Tag
from deckcheck.cards.energy import TYPE_SYMBOLS
from deckcheck.cards.facts import basic_energy_type
from deckcheck.cards.names import fold
from deckcheck.text.schema import Date, Document, Section, Text


def _validate_type(name: str) -> str:
    """Return the name of an Energy type in title case. Raise `ValueError` if it is not one."""
    if name.title() not in TYPE_SYMBOLS:
        raise ValueError(f"'{name}' is not a type; the types are {', '.join(TYPE_SYMBOLS)}")
    return name.title()


def _validate_energy_unit(unit: str) -> str:
    """Return a unit of Energy (`Fire`, `Fire/Water`, `Any`) in title case, or raise ValueError."""
    return "Any" if unit.title() == "Any" else "/".join(map(_validate_type, unit.split("/")))


def _validate_name(name: str) -> str:
    """Return the name unchanged. Raise `ValueError` if it has no letter or digit."""
    if not fold(name):
        raise ValueError("a name needs a letter or a digit")
    return name


Type = Annotated[str, AfterValidator(_validate_type)]
RegulationMark = Annotated[str, StringConstraints(pattern=r"^[A-Za-z]$", to_upper=True)]
SetCode = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9.:-]{1,12}$", to_upper=True)]


class AttackSchema(Section):
    name: Text
    cost: list[Type] = Field([], max_length=10)
    damage: str = Field("", pattern=r"^([0-9]{1,4}[+×x-]?)?$")
    inflicts: list[Condition] = []
    inflicts_on_heads: list[Condition] = []


class CardSchema(Section):
    name: Annotated[Text, AfterValidator(_validate_name)]
    kind: Kind
    set: SetCode | None = None
    number: Annotated[str, Field(pattern=r"^[A-Za-z0-9]{1,8}$")] | None = None
    mark: RegulationMark | None = None
    tags: list[Tag] = []
    hp: int = Field(0, ge=0, le=9990)
    types: list[Type] = []
    evolves_from: Text | None = None
    retreat: int = Field(0, ge=0, le=9)
    weakness: Type | None = None
    resistance: Type | None = None
    abilities: list[Text] = []
    provides: list[Annotated[str, AfterValidator(_validate_energy_unit)]] = Field([], max_length=4)
    attacks: list[AttackSchema] = []

    @model_validator(mode="after")
    def _check_consistency(self) -> Self:
        """Raise `ValueError` if the kind is vague or wrong for the name, or a print is partial."""
        if self.kind in (Kind.SOME_POKEMON, Kind.SOME_TRAINER):
            raise ValueError(f"kind: give the stage or the subtype, not just '{self.kind}'")
        if self.kind is Kind.BASIC_ENERGY and not basic_energy_type(self.name):
            raise ValueError(f"kind: {self.name} is not a basic Energy")
        if (self.set is None) != (self.number is None):
            raise ValueError("give both set and number, or neither")
        return self


class SetSchema(Section):
    code: SetCode
    name: Text
    released: Date
    legal: Date | None = None


class CardFileSchema(Document):
    sets: list[SetSchema] = []
    cards: list[CardSchema]
