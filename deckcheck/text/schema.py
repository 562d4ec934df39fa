"""Load users' YAML files, such as configs and card files, and check them with pydantic.

This module is slow to import, so import it inside the function that uses it.
"""

import datetime
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import yaml
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails

from deckcheck.support import DeckcheckError, did_you_mean, printable
from deckcheck.support.data import safe_yaml_loader
from deckcheck.support.files import KIB, decode_text, read_bytes
from deckcheck.text.dates import parse_date

MAX_YAML_BYTES = 1024 * KIB
MAX_DEPTH = 20
MAX_MISTAKES_SHOWN = 10

Text = Annotated[str, Field(min_length=1, max_length=200), AfterValidator(printable)]
Date = Annotated[datetime.date, BeforeValidator(lambda value: parse_date(str(value)))]


class Section(BaseModel):
    """A mapping in a user's file. A misspelt key is a mistake, never ignored."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        keys = [field.alias or name for name, field in cls.model_fields.items()]
        for key in data:
            if key not in keys:
                hint = did_you_mean(str(key), keys) or f"the keys are {', '.join(keys)}"
                raise ValueError(f"unknown key '{key}'; {hint}")
        return data


class Document(Section):
    """The top-level mapping of a user's file. A file without a version is version 1."""

    version: Literal[1] = 1


Model = TypeVar("Model", bound=Document)


class _Loader(safe_yaml_loader()):  # type: ignore[misc]
    """A safe YAML loader that refuses a key which is set twice."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise DeckcheckError(f"line {key.start_mark.line + 1}: '{key.value}' is set twice")
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


# Dates stay text until the schema reads them, so that a wrong one is reported by its key.
_Loader.add_constructor("tag:yaml.org,2002:timestamp", lambda _, node: node.value)
# A card's number 076 is 76, not the octal that YAML would make of it.
_Loader.add_constructor(
    "tag:yaml.org,2002:int", lambda _, node: int(node.value) if node.value.isdigit() else node.value
)


def load_document(path: Path, model: type[Model]) -> Model:
    """Read a YAML file into a pydantic model, or raise a `DeckcheckError` with its mistakes."""
    try:
        data = _parse_yaml(decode_text(read_bytes(path, MAX_YAML_BYTES)).text)
        return model.model_validate({} if data is None else data)
    except ValidationError as error:
        mistakes = map(describe_mistake, error.errors()[:MAX_MISTAKES_SHOWN])
        raise DeckcheckError("\n".join(f"{path}: {mistake}" for mistake in mistakes)) from error
    except DeckcheckError as error:
        raise DeckcheckError(f"{path}: {error}") from error


def describe_mistake(mistake: ErrorDetails) -> str:
    """Describe a pydantic error in one line, after the keys and indexes that lead to it."""
    steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in mistake["loc"])
    place = "".join(steps).lstrip(".")
    message = mistake["msg"].removeprefix("Value error, ")
    if mistake["type"] == "model_type":
        message = "expected `key: value` pairs"
    return f"{place}: {message}" if place else message


def _parse_yaml(text: str) -> object:
    """Parse YAML, or raise a `DeckcheckError` that says what is wrong with it."""
    try:
        _refuse_yaml_bombs(text)
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        hint = "; put quotes round a value that starts with @" if "any token" in str(error) else ""
        raise DeckcheckError(f"line {line}: not valid YAML: {error.problem}{hint}") from error
    except (yaml.YAMLError, ValueError) as error:
        raise DeckcheckError(f"not valid YAML: {error}") from error


def _refuse_yaml_bombs(text: str) -> None:
    """Raise `DeckcheckError` for aliases and deep nesting, which could exhaust the memory."""
    depth = 0
    for event in yaml.parse(text, safe_yaml_loader()):
        if isinstance(event, yaml.CollectionStartEvent):
            depth += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            depth -= 1
        elif isinstance(event, yaml.AliasEvent):
            raise DeckcheckError(f"YAML aliases such as *{event.anchor} are not allowed")
        if depth > MAX_DEPTH:
            raise DeckcheckError(f"nested more than {MAX_DEPTH} levels deep")


def line_of(path: Path, *keys: str | int) -> int:
    """Return the line number of the value at these keys and indexes, in a valid YAML file."""
    node: Any = yaml.compose(decode_text(read_bytes(path, MAX_YAML_BYTES)).text, safe_yaml_loader())
    for key in keys:
        if isinstance(node, yaml.MappingNode):
            values = {name.value: value for name, value in node.value}
            node = values.get(key, node) if isinstance(key, str) else list(values.values())[key]
        elif isinstance(node, yaml.SequenceNode):  # A lone value may stand for a list of one.
            node = node.value[int(key)]
    return int(node.start_mark.line) + 1
