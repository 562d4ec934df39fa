"""Keep a repository's files from reaching outside it.

In CI a config, a list or a link may come from a stranger's pull request. If it could name any file
on the machine, that file's lines would be printed in the log, or rewritten. `files.py` checks the
links in every path that it opens, and the code that reads a path from a file checks that path.
"""

import os
from pathlib import Path

from deckcheck.support import DeckcheckError


class OutsideError(DeckcheckError):
    """An error for a path that a file or a link may not name. Nothing there has been read."""


def refuse_escaping_links(path: str | Path) -> None:
    """Raise `OutsideError` if the path passes through a link that leaves its own repository."""
    step = os.fspath(path)
    while os.path.basename(step) or os.path.dirname(step) != step:
        if os.path.islink(step):
            repository = _find_repository(Path(step).parent)
            if repository and not _is_within(Path(step), repository):
                raise OutsideError("it is a link that leads out of the repository")
        step = os.path.dirname(step)


def require_inside(
    named: Path, by_a_file_in: Path, *, other_folders: tuple[Path, ...] = ()
) -> None:
    """Raise `OutsideError` unless a file in the folder `by_a_file_in` may name the path `named`.

    A file in a repository may name what is in that repository. Any other file may name what is in
    the working folder, or in one of `other_folders`.
    """
    if repository := _find_repository(by_a_file_in):
        if not _is_within(named, repository):
            raise OutsideError("it lies outside the repository")
    elif not any(_is_within(named, folder) for folder in (Path.cwd(), *other_folders)):
        raise OutsideError("it lies outside the config's folder and the working folder")


def _find_repository(folder: Path) -> Path | None:
    """Return the root of the git repository that holds a folder, or None if there is none."""
    folder = _real_path(folder)
    return next((top for top in (folder, *folder.parents) if os.path.exists(top / ".git")), None)


def _is_within(path: Path, folder: Path) -> bool:
    """Return whether a path, with its links followed, is inside the folder.

    Anything in `.git` counts as outside, since it may hold a token.
    """
    path, folder = _real_path(path), _real_path(folder)
    if not path.is_relative_to(folder):
        return False
    return ".git" not in (part.lower() for part in path.relative_to(folder).parts)


def _real_path(path: Path) -> Path:
    """Return the absolute path with links followed. Unlike `Path.resolve`, accept a link loop."""
    return Path(os.path.realpath(path))
