"""Keeps a repository's files from reaching outside it.

In CI a config, a list or a link may come from a stranger's pull request. If it could name any file
on the machine, that file's lines would be printed in the log, or rewritten.
"""

import os
from pathlib import Path

from deckcheck.support import DeckcheckError


class OutsideError(DeckcheckError):
    """A file or a link names something that it may not. Nothing of that has been read."""


def refuse_escaping_links(path: str | Path) -> None:
    """Raise `OutsideError` if the path passes through a link that leaves its own repository."""
    step = os.fspath(path)
    while os.path.basename(step) or os.path.dirname(step) != step:
        if os.path.islink(step):
            repository = repository_of(Path(step).parent)
            if repository and not _is_within(Path(step), repository):
                raise OutsideError("it is a link that leads out of the repository")
        step = os.path.dirname(step)


def require_inside(
    named: Path, by_a_file_in: Path, *, other_folders: tuple[Path, ...] = ()
) -> None:
    """Raise `OutsideError` unless a file in that folder may name this path.

    In a repository it may name what is in the repository. Elsewhere it may name what is in the
    working folder, or in one of `other_folders`.
    """
    if repository := repository_of(by_a_file_in):
        if not _is_within(named, repository):
            raise OutsideError("it lies outside the repository")
    elif not any(_is_within(named, folder) for folder in (Path.cwd(), *other_folders)):
        raise OutsideError("it lies outside the config's folder and the working folder")


def repository_of(folder: Path) -> Path | None:
    """Return the top of the git repository that holds a folder, if one does."""
    folder = _resolved(folder)
    return next((top for top in (folder, *folder.parents) if os.path.exists(top / ".git")), None)


def _is_within(path: Path, folder: Path) -> bool:
    """Return whether a path ends in the folder. `.git` is outside, since it may hold a token."""
    path, folder = _resolved(path), _resolved(folder)
    if not path.is_relative_to(folder):
        return False
    return ".git" not in (part.lower() for part in path.relative_to(folder).parts)


def _resolved(path: Path) -> Path:
    return Path(os.path.realpath(path))  # Unlike `Path.resolve`, it does not raise on a loop.
