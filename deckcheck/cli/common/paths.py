"""Expand `~`, variables and wildcards in path arguments on Windows, whose shells do not."""

import os
import sys
from collections.abc import Sequence
from typing import Any

import click


class UserPath(click.Path):
    """A path in which `~`, variables and a pattern that fits one file work on Windows too."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        """Expand a single path, and then check it. `options.many_paths` expands lists of paths."""
        if param is not None and param.nargs == 1 and isinstance(value, str):
            matches = expand_paths([value])
            if len(matches) == 1:
                value = matches[0]
        return super().convert(value, param, ctx)


def expand_paths(paths: Sequence[str]) -> list[str]:
    """Return the paths as a Unix shell would pass them. A pattern that fits nothing is kept."""
    if not shell_expands_nothing():
        return list(paths)
    import glob

    expanded = []
    for path in paths:
        if not os.path.exists(path):
            path = os.path.expandvars(os.path.expanduser(path))  # noqa: PTH111
        matches = [] if os.path.exists(path) else sorted(glob.glob(path, recursive=True))  # noqa: PTH207
        expanded += matches or [path]
    return expanded


def shell_expands_nothing() -> bool:
    """Return whether this is Windows, where the shell passes patterns on as they were typed."""
    return sys.platform == "win32"
