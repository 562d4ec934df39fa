"""Ask git which files have changed since a commit, so that `diff --git` can compare them."""

import os
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from deckcheck.support import DeckcheckError
from deckcheck.support.files import relative_path
from deckcheck.validation.config import Config


class ChangedFile(NamedTuple):
    """A file that differs between a commit and the working tree."""

    path: str
    old: bytes | None  # Its contents in the commit, or None for a new file.
    is_deleted: bool
    is_named: bool  # The user named the file itself, and not a folder that holds it.


def changed_files(ref: str, paths: Sequence[str], config: Config) -> Iterator[ChangedFile]:
    """Yield each file that differs from a commit, including untracked ones, sorted by path.

    The paths that are given and those that are yielded are relative to the working folder.
    """
    root = Path(os.fsdecode(_run_git("rev-parse", "--show-toplevel").strip()))
    commit = _resolve_commit(ref)
    changes = _list_changes(commit, paths or config.targets() or ["."])
    for status, old_name, new_name in sorted(changes, key=lambda change: change[2]):
        path = relative_path(root / new_name)
        is_named = path in paths
        if not is_named and config.excludes(Path(path)):
            continue
        if os.path.isdir(path):  # It is a submodule.
            continue
        old = None if status == "A" else _run_git("cat-file", "blob", f"{commit}:{old_name}")
        yield ChangedFile(path, old, is_deleted=status == "D", is_named=is_named)


def _resolve_commit(ref: str) -> str:
    """Return the hash of the commit that a branch, a tag or another git reference names."""
    unknown = f"git knows no commit '{ref}'; a shallow clone may need `git fetch`"
    output = _run_git(
        "rev-parse", "--verify", "--end-of-options", f"{ref}^{{commit}}", error_message=unknown
    )
    return output.decode().strip()


def _list_changes(commit: str, targets: Sequence[str]) -> list[tuple[str, str, str]]:
    """Return git's status letter, the old name and the new name of each changed file.

    An untracked file counts as added.
    """
    diff = _run_git("diff", "--name-status", "--find-renames", "-z", commit, "--", *targets)
    untracked = _run_git(
        "ls-files", "--others", "--exclude-standard", "--full-name", "-z", "--", *targets
    )
    changes = [("A", name, name) for name in os.fsdecode(untracked).split("\0")[:-1]]
    fields = iter(os.fsdecode(diff).split("\0")[:-1])
    for status in fields:
        old_name = next(fields)
        new_name = next(fields) if status[0] == "R" else old_name
        changes.append((status[0], old_name, new_name))
    return changes


def _run_git(*arguments: str, error_message: str = "") -> bytes:
    """Run git and return its output. If it fails, raise `error_message` or else git's own."""
    try:
        process = subprocess.run(["git", *arguments], capture_output=True, check=False)
    except FileNotFoundError as error:
        raise DeckcheckError("--git needs git, which is not installed") from error
    if process.returncode:
        git_message = process.stderr.decode(errors="replace").strip()
        raise DeckcheckError(error_message or f"git says: {git_message}")
    return process.stdout
