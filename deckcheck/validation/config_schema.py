"""Define what deckcheck.yaml may hold, for `config.py`. docs/ci.md describes it for users."""

import datetime
import re
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from deckcheck.checks.rules import check_ignorable
from deckcheck.decklist.writer import Style
from deckcheck.formats.format import BUILT_IN
from deckcheck.odds.opening import GROUPS
from deckcheck.support import DeckcheckError
from deckcheck.text.dates import parse_deadline
from deckcheck.text.schema import Date, Document, Section, Text


def _parse_percentage(value: Any) -> str:
    """Return the number in a percentage such as "25%", as text.

    The percent sign is required, since a bare 1 could mean 1% or 100%.
    """
    found = re.fullmatch(r"([0-9]{1,3}(?:\.[0-9]{1,9})?)\s?%", str(value).replace(",", "."))
    if not found or float(found[1]) > 100:
        raise ValueError(f"'{value}' is not a percentage from 0% to 100%, such as 25%")
    return found[1]


def _check_ignorable_code(code: str) -> str:
    """Return a code in its usual spelling. Raise `ValueError` unless it may be ignored."""
    try:
        return check_ignorable(code)
    except DeckcheckError as error:
        raise ValueError(str(error)) from error


def _check_format_name(name: str) -> str:
    if name.lower() not in BUILT_IN and not name.lower().endswith((".yaml", ".yml")):
        raise ValueError(f"unknown format '{name}'; use {', '.join(BUILT_IN)} or a .yaml file")
    return name


def _check_path_pattern(pattern: str) -> str:
    if re.search(r"[^/]\*\*|\*\*[^/]", pattern):
        raise ValueError(f"in '{pattern}', `**` must stand alone between slashes")
    return pattern


def _parse_group_name(name: str) -> str:
    """Return a group's name as queries write it: `@draw`. Refuse a name that is built in."""
    group = f"@{name.lower().removeprefix('@')}"
    if not re.fullmatch(r"@\w+", group):
        raise ValueError(f"'{name}' is not one word, as a group's name must be")
    if group in GROUPS or group[:-1] in GROUPS:
        raise ValueError(f"{group} is built in; give this group another name")
    return group


def _as_list(value: Any) -> Any:
    """Wrap a single value in a list, so that `key: a` means the same as `key: [a]`."""
    return [value] if isinstance(value, str | int) else value


Deadline = Annotated[datetime.datetime, BeforeValidator(lambda value: parse_deadline(str(value)))]
Percentage = Annotated[Any, AfterValidator(_parse_percentage)]
Patterns = Annotated[
    list[Annotated[Text, AfterValidator(_check_path_pattern)]], BeforeValidator(_as_list)
]
Names = Annotated[list[Text], BeforeValidator(_as_list), Field(min_length=1)]


class RequirementSchema(Section):
    """One item of `require`: an odds query, with the bounds that it must meet."""

    odds: str = Field(min_length=1)
    at_least: Percentage = None
    at_most: Percentage = None

    @model_validator(mode="after")
    def _require_a_bound(self) -> Self:
        if self.at_least is None and self.at_most is None:
            raise ValueError("give at_least or at_most")
        return self


class SettingsSchema(Section):
    """The settings that both the whole config and an override may have."""

    format: Annotated[Text, AfterValidator(_check_format_name)] = "unlimited"
    date: Date | None = None
    cards: Annotated[list[Text], BeforeValidator(_as_list)] = []
    ignore: Annotated[
        list[Annotated[str, AfterValidator(_check_ignorable_code)]], BeforeValidator(_as_list)
    ] = []
    strict: bool = False
    require_verified: bool = True
    style: Style | None = None
    require: list[RequirementSchema] = []


class OverrideSchema(SettingsSchema):
    """The settings for the lists that match some paths."""

    paths: Patterns = Field(min_length=1)


class ConfigSchema(SettingsSchema, Document):
    """The whole of deckcheck.yaml."""

    paths: Patterns = Field(["."], min_length=1)
    exclude: Patterns = []
    update: bool | None = None
    rules_known_until: Date | None = None
    roster: Text | None = None
    deadline: Deadline | None = None
    accepted: Annotated[list[Text], BeforeValidator(_as_list)] = []
    groups: dict[Annotated[str, AfterValidator(_parse_group_name)], Names] = {}
    overrides: list[OverrideSchema] = []
