"""Paths on the command line. Windows's shells expand nothing, so there we do, for paths alone."""

import os
import sys
from collections.abc import Sequence
from typing import Any

import click


class UserPath(click.Path):
    """A path in which `~`, variables and a pattern that fits one file work on Windows too."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        is_single = param is not None and param.nargs == 1 and isinstance(value, str)
        found = expanded([value]) if is_single else [value]
        return super().convert(found[0] if len(found) == 1 else value, param, ctx)


def expanded(paths: Sequence[str]) -> list[str]:
    """The paths as a Unix shell would have passed them. A pattern that fits nothing stays."""
    if not shell_expands_nothing():
        return list(paths)
    import glob

    found = []
    for typed in paths:
        path = typed if os.path.exists(typed) else os.path.expandvars(os.path.expanduser(typed))  # noqa: PTH111
        matches = [] if os.path.exists(path) else sorted(glob.glob(path, recursive=True))  # noqa: PTH207
        found += matches or [path]
    return found


def shell_expands_nothing() -> bool:
    return sys.platform == "win32"
