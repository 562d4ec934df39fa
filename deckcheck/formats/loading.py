"""Formats from their YAML files, built in or a user's."""

import re
from collections.abc import Mapping
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import Any

from deckcheck.cards.names import fold
from deckcheck.formats.format import BUILT_IN, HAND_SIZE, NEXT, Ban, Format, Rotation
from deckcheck.support import DeckcheckError, did_you_mean
from deckcheck.support.data import load_builtin


def load_format(name_or_path: str, folder: Path = Path()) -> Format:
    """A built-in format by name, or a custom one by its path from the folder."""
    if name_or_path.lower() in BUILT_IN:
        return built_in(name_or_path.lower())
    if not name_or_path.lower().endswith((".yaml", ".yml")):
        hint = did_you_mean(name_or_path, BUILT_IN) or f"use {', '.join(BUILT_IN)} or a .yaml file"
        raise DeckcheckError(f"unknown format '{name_or_path}'; {hint}")
    return _custom(folder / name_or_path)


def format_named_in(prose: str) -> str:
    """The format of `Standard (marks H and later)` or `Gym Leader Challenge`; else the text."""
    if prose.lower().endswith((".yaml", ".yml")):
        return prose
    unbracketed = re.sub(r"\(.*", "", prose.lower().replace("gym leader", "glc"))
    named = set(re.findall(r"[a-z]+", unbracketed)) & {*BUILT_IN, "not", "non"}
    named -= {"standard"} if NEXT in named else set()
    return named.pop() if len(named) == 1 and named <= set(BUILT_IN) else prose


@cache
def built_in(name: str) -> Format:
    if name == NEXT:
        return built_in("standard")._replace(name=NEXT)
    document = load_builtin(Path(__file__).with_name(f"{name}.yaml"))
    return _extended(Format(name, name), document)


def _custom(path: Path) -> Format:
    from deckcheck.formats.schema import FormatSchema
    from deckcheck.text.schema import load_document

    document = load_document(path, FormatSchema).model_dump(exclude_unset=True, by_alias=True)
    is_blank = not document.keys() - {"version", "name"}
    base = built_in(document.pop("extends", "unlimited"))
    name = document.get("name", path.stem)
    custom = _extended(base._replace(name=name, title=name, path=path, is_blank=is_blank), document)
    if custom.size <= HAND_SIZE + custom.prizes:
        raise DeckcheckError(
            f"{path}: size: {custom.size} cards leave nothing to draw after a hand of "
            f"{HAND_SIZE} and {custom.prizes} Prizes"
        )
    return custom


def _extended(base: Format, document: Mapping[str, Any]) -> Format:
    changes = {key: value for key, value in document.items() if key not in ("version", "unbans")}
    changes["title"] = changes.pop("name", base.title)
    if "rotations" in document:
        added = [Rotation(**_dated(each)) for each in document["rotations"]]
        in_order = sorted([*base.rotations, *added], key=lambda each: each.start)
        changes["rotations"] = list(accumulate(in_order, _following))
    lifted = {fold(name): name for name in document.get("unbans", ())}
    for key in lifted.keys() - {fold(ban.name) for ban in base.bans}:
        raise DeckcheckError(f"{base.path}: unbans: '{lifted[key]}' is not banned")
    kept = [ban for ban in base.bans if fold(ban.name) not in lifted]
    changes["bans"] = [*kept, *(Ban(**_dated(each)) for each in document.get("bans", ()))]
    return base._replace(**changes)


def _following(earlier: Rotation, later: Rotation) -> Rotation:
    """A rotation that draws no new line keeps the one before it."""
    if later.first_mark or later.first_set:
        return later
    also, without = [*earlier.also, *later.also], [*earlier.without, *later.without]
    return later._replace(
        first_mark=earlier.first_mark,
        first_set=earlier.first_set,
        also=also,
        without=without,
    )


def _dated(record: Mapping[str, Any]) -> dict[str, Any]:
    """`from` reads well in YAML but is a keyword in Python."""
    return {"start" if key == "from" else key: value for key, value in record.items()}
