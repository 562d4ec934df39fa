"""Define what a format file may hold. `loading.py` checks a user's file against this."""

import datetime
import re
import string
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from deckcheck.cards.cardfile_schema import RegulationMark
from deckcheck.formats.format import BUILT_IN, NEXT
from deckcheck.text.schema import Date, Document, Section, Text


def _expand_marks(value: Any) -> Any:
    """Turn a single mark into a list, and `I+` into I and every later mark."""
    if isinstance(value, str) and len(value) == 2 and value[0].isalpha() and value[1] == "+":
        return [mark for mark in string.ascii_uppercase if mark >= value[0].upper()]
    return [value] if isinstance(value, str) else value


def _check_extendable(name: str) -> str:
    """Return the name. Raise `ValueError` unless a file may extend that format."""
    extendable = [built_in for built_in in BUILT_IN if built_in != NEXT]
    if name not in extendable:
        raise ValueError(f"use one of {', '.join(extendable)}")
    return name


class RotationSchema(Section):
    """One item of `rotations`."""

    start: Date = Field(alias="from")
    first_mark: RegulationMark = ""
    first_set: Text = ""
    also: list[Text] = []
    without: list[Text] = []
    drops_energy: list[Text] = []


class BanSchema(Section):
    """One item of `bans`."""

    name: Text
    prints: list[Text] = []
    start: Date | None = Field(None, alias="from")
    until: Date | None = None

    @model_validator(mode="after")
    def _require_end_after_start(self) -> Self:
        if self.start and self.until and self.until <= self.start:
            raise ValueError("until must be after from")
        return self

    @model_validator(mode="before")
    @classmethod
    def _parse_text(cls, data: Any) -> Any:
        """Read a ban that is written as text: `Iono` bans a name, and `Budew PRE 4` one card."""
        if not isinstance(data, str):
            return data
        cited = re.fullmatch(r"(.+) ([A-Z][A-Z0-9-]+ [A-Z]*\d+[ab]?)", data)
        return {"name": cited[1], "prints": [cited[2]]} if cited else {"name": data}


class FormatSchema(Document):
    """A whole format file.

    Only the keys that a file sets are used, so the real defaults are those of `Format`.
    """

    extends: Annotated[str, AfterValidator(_check_extendable)] = ""
    name: Text = ""
    size: int = Field(0, ge=8, le=999, strict=True)
    copies: Annotated[int, Field(ge=1, strict=True)] | None = None
    prizes: int = Field(0, ge=1, le=12, strict=True)
    tournament: bool = False
    early_sets: bool = False
    rotations: list[RotationSchema] = []
    marks: (
        Annotated[list[RegulationMark], BeforeValidator(_expand_marks), Field(min_length=1)] | None
    ) = None
    first_set: Text = ""
    sets: Annotated[list[Text], Field(min_length=1)] | None = None
    bans: list[BanSchema] = []
    unbans: list[Text] = []
    rule_boxes: bool = False
    single_type: bool = False
    advice: list[Text] | bool = False
    known_from: Date = datetime.date.min
    known_until: Date = datetime.date.min
    house_rules: list[Literal["replace-tools"]] = []
