"""Load a `Format` from its YAML file, built in or a user's, for `rules.py` to apply."""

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
    """Load a built-in format by its name, or a custom one by its path from the folder."""
    if name_or_path.lower() in BUILT_IN:
        return built_in(name_or_path.lower())
    if not name_or_path.lower().endswith((".yaml", ".yml")):
        hint = did_you_mean(name_or_path, BUILT_IN) or f"use {', '.join(BUILT_IN)} or a .yaml file"
        raise DeckcheckError(f"unknown format '{name_or_path}'; {hint}")
    return _load_custom(folder / name_or_path)


def format_named_in(prose: str) -> str:
    """Return the format that words such as `Standard (marks H and later)` name.

    If they do not name exactly one built-in format, they are returned unchanged.
    """
    if prose.lower().endswith((".yaml", ".yml")):
        return prose
    unbracketed = re.sub(r"\(.*", "", prose.lower().replace("gym leader", "glc"))
    # "not" and "non" are kept, so that `not Standard` names no format.
    named = set(re.findall(r"[a-z]+", unbracketed)) & {*BUILT_IN, "not", "non"}
    if NEXT in named:
        named.discard("standard")
    return named.pop() if len(named) == 1 and named <= set(BUILT_IN) else prose


@cache
def built_in(name: str) -> Format:
    """Return the built-in format that has this name."""
    if name == NEXT:
        return built_in("standard")._replace(name=NEXT)
    document = load_builtin(Path(__file__).with_name(f"{name}.yaml"))
    return _extend(Format(name, name), document)


def _load_custom(path: Path) -> Format:
    """Load a user's format file, on top of the built-in format that it extends."""
    from deckcheck.formats.schema import FormatSchema
    from deckcheck.text.schema import load_document

    document = load_document(path, FormatSchema).model_dump(exclude_unset=True, by_alias=True)
    is_blank = not document.keys() - {"version", "name"}
    base = built_in(document.pop("extends", "unlimited"))
    name = document.get("name", path.stem)
    custom = _extend(base._replace(name=name, title=name, path=path, is_blank=is_blank), document)
    if custom.size <= HAND_SIZE + custom.prizes:
        raise DeckcheckError(
            f"{path}: size: {custom.size} cards leave nothing to draw after a hand of "
            f"{HAND_SIZE} and {custom.prizes} Prizes"
        )
    return custom


def _extend(base: Format, document: Mapping[str, Any]) -> Format:
    """Return a format with the keys of a file applied. Rotations and bans add to the base's."""
    changes = {key: value for key, value in document.items() if key not in ("version", "unbans")}
    changes["title"] = changes.pop("name", base.title)
    if "rotations" in document:
        added = [Rotation(**_rename_from_key(record)) for record in document["rotations"]]
        in_order = sorted([*base.rotations, *added], key=lambda rotation: rotation.start)
        changes["rotations"] = list(accumulate(in_order, _inherit_cutoff))
    lifted = {fold(name): name for name in document.get("unbans", ())}
    banned = {fold(ban.name) for ban in base.bans}
    for key, name in lifted.items():
        if key not in banned:
            raise DeckcheckError(f"{base.path}: unbans: '{name}' is not banned")
    kept = [ban for ban in base.bans if fold(ban.name) not in lifted]
    changes["bans"] = [
        *kept,
        *(Ban(**_rename_from_key(record)) for record in document.get("bans", ())),
    ]
    return base._replace(**changes)


def _inherit_cutoff(earlier: Rotation, later: Rotation) -> Rotation:
    """Return the later rotation, with the earlier one's first mark and set if it gives neither."""
    if later.first_mark or later.first_set:
        return later
    return later._replace(
        first_mark=earlier.first_mark,
        first_set=earlier.first_set,
        also=[*earlier.also, *later.also],
        without=[*earlier.without, *later.without],
    )


def _rename_from_key(record: Mapping[str, Any]) -> dict[str, Any]:
    """Rename the key `from`, which is a keyword in Python, to `start`."""
    return {"start" if key == "from" else key: value for key, value in record.items()}
