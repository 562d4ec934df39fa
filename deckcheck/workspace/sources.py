"""Where lists come from: files, folders and standard input."""

import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from deckcheck.decklist.reader import MAX_LIST_BYTES
from deckcheck.support import DeckcheckError
from deckcheck.support.files import KIB, Decoded, decoded, read_bytes, read_stream, relative_path
from deckcheck.workspace.config import FILE_NAMES, Config

STDIN = "-"
_LIST_SUFFIXES = (".txt", ".csv")


class Source(NamedTuple):
    name: str  # As the user gave it.
    text: str | None = None  # For a list that is in no file.
    problem: str = ""  # Known before reading.
    data: bytes | None = None

    @property
    def path(self) -> Path | None:
        return None if self.name == STDIN or self.text is not None else Path(self.name)

    def opened(self) -> "Source":
        """With its bytes in hand, since a pipe can be read only once."""
        if self.problem or self.text is not None or self.data is not None:
            return self
        try:
            if self.name != STDIN:
                return Source(self.name, data=read_bytes(self.name, MAX_LIST_BYTES))
            if sys.stdin is None:
                raise DeckcheckError("standard input is closed")
            return self._replace(data=read_stream(sys.stdin.buffer, MAX_LIST_BYTES))
        except DeckcheckError as error:
            return self._replace(problem=str(error))

    def read(self) -> Decoded:
        source = self.opened()
        if source.problem:
            raise DeckcheckError(source.problem)
        if self.text is None:
            return decoded(source.data or b"")
        if len(self.text) > MAX_LIST_BYTES:
            raise DeckcheckError(f"larger than the limit of {MAX_LIST_BYTES // KIB} KiB")
        return Decoded(self.text)


class Failure(NamedTuple):
    """A source that could not be used. It does not stop the others."""

    path: str
    message: str


def find_sources(
    paths: Sequence[str], config: Config, *, force_exclude: bool = False
) -> list[Source]:
    """With no paths, those of the config. A hook that names the config gets them too."""
    if force_exclude and paths:
        lists = [path for path in paths if Path(path).name not in FILE_NAMES]
        kept = [path for path in lists if not config.excludes(Path(path))]
        configured = config.targets() if len(lists) < len(paths) else []
        if not (paths := [*kept, *map(relative_path, configured)]):
            return []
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
            name = source.name if paths else relative_path(source.name)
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
