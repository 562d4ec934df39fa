"""The lists that have changed since a git commit."""

import os
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from deckcheck.support import DeckcheckError
from deckcheck.support.files import relative_path
from deckcheck.validation.config import Config


class ChangedFile(NamedTuple):
    path: str
    old: bytes | None  # None for a new file.
    is_deleted: bool
    is_named: bool  # The user named the file itself, and not a folder that holds it.


def changed_files(ref: str, paths: Sequence[str], config: Config) -> Iterator[ChangedFile]:
    """The working tree against a commit. Paths are from the working folder."""
    top = Path(os.fsdecode(_git("rev-parse", "--show-toplevel").strip()))
    unknown = f"git knows no commit '{ref}'; a shallow clone may need `git fetch`"
    commit = _git(
        "rev-parse", "--verify", "--end-of-options", f"{ref}^{{commit}}", complaint=unknown
    )
    targets = ["--", *(paths or config.targets() or ["."])]
    changes = _git(
        "diff", "--name-status", "--find-renames", "-z", commit.decode().strip(), *targets
    )
    fields = iter(os.fsdecode(changes).split("\0")[:-1])
    untracked = _git("ls-files", "--others", "--exclude-standard", "--full-name", "-z", *targets)
    files = [("A", name, name) for name in os.fsdecode(untracked).split("\0")[:-1]]
    for status in fields:
        old = next(fields)
        files.append((status[0], old, next(fields) if status[0] == "R" else old))
    for status, old, new in sorted(files, key=lambda file: file[2]):
        path = relative_path(top / new)
        if path in paths or not config.excludes(Path(path)):
            if os.path.isdir(path):  # It is a submodule.
                continue
            before = None
            if status != "A":
                before = _git("cat-file", "blob", f"{commit.decode().strip()}:{old}")
            yield ChangedFile(path, before, status == "D", is_named=path in paths)


def _git(*arguments: str, complaint: str = "") -> bytes:
    try:
        done = subprocess.run(["git", *arguments], capture_output=True, check=False)
    except FileNotFoundError as error:
        raise DeckcheckError("--git needs git, which is not installed") from error
    if done.returncode:
        raise DeckcheckError(
            complaint or f"git says: {done.stderr.decode(errors='replace').strip()}"
        )
    return done.stdout
