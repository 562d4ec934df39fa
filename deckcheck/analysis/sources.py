"""Where lists come from: files, folders and standard input."""

import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from deckcheck.analysis.config import Config
from deckcheck.decklist.reader import MAX_LIST_BYTES
from deckcheck.support.errors import DeckcheckError
from deckcheck.support.files import KIB, Decoded, decoded, read_bytes, read_stream

STDIN = "-"
_LIST_SUFFIXES = (".txt", ".csv")


class Source(NamedTuple):
    name: str  # As the user gave it.
    text: str | None = None  # For a list that is in no file.
    problem: str = ""  # Known before reading.

    @property
    def path(self) -> Path | None:
        return None if self.name == STDIN or self.text is not None else Path(self.name)

    def read(self) -> Decoded:
        if self.problem:
            raise DeckcheckError(self.problem)
        if self.text is None:
            if path := self.path:
                return decoded(read_bytes(path, MAX_LIST_BYTES))
            if sys.stdin is None:
                raise DeckcheckError("standard input is closed")
            return decoded(read_stream(sys.stdin.buffer, MAX_LIST_BYTES))
        if len(self.text) > MAX_LIST_BYTES:
            raise DeckcheckError(f"larger than the limit of {MAX_LIST_BYTES // KIB} KiB")
        return Decoded(self.text)


class Failure(NamedTuple):
    """A source that could not be used. It does not stop the others."""

    path: str
    message: str


def find_sources(paths: Sequence[str], config: Config) -> list[Source]:
    """With no paths, those of the config."""
    targets = paths or config.targets()
    if not targets:
        raise DeckcheckError("no list to check: name a file or a folder, or - for standard input")
    sources: dict[str, Source] = {}
    for target in targets:
        found = [Source(target)]
        if target != STDIN and os.path.isdir(target):
            found = list(_walk(target))
            if config.exclude and not config.excludes(Path(target)):
                found = [each for each in found if not config.excludes(Path(each.name))]
            found = found or [Source(target, problem="no .txt or .csv file in this folder")]
        for source in found:
            name = source.name if paths else os.path.relpath(source.name)
            sources.setdefault(os.path.normpath(name), source._replace(name=name))
    return list(sources.values())


def _walk(folder: str) -> Iterator[Source]:
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError as error:
        yield Source(folder, problem=f"cannot read it: {error.strerror}")
        return
    for entry in entries:
        if entry.name.startswith((".", "~$")):  # Hidden files, and Office's lock files.
            continue
        if entry.is_dir(follow_symlinks=False):
            yield from _walk(entry.path)
        elif entry.name.lower().endswith(_LIST_SUFFIXES):
            problem = "" if os.path.isfile(entry) else "not an ordinary file"
            yield Source(os.path.normpath(entry.path), problem=problem)
