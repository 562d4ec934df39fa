"""A list's source: a file, standard input, or one player's part of an event's file."""

import sys
from functools import lru_cache
from pathlib import Path
from typing import BinaryIO, NamedTuple

from deckcheck.decklist.details import NOBODY, Player
from deckcheck.sources.submission import Submission
from deckcheck.support import DeckcheckError, printable
from deckcheck.support.files import MAX_FILE_BYTES, read_bytes, read_stream

STDIN = "-"
ZIP = b"PK\x03\x04"


class Input(NamedTuple):
    """`Unpacker.opened` fills in the text, since a pipe can be read only once."""

    name: str  # As the user gave it.
    text: str | None = None
    encoding: str = "utf_8"
    problem: str = ""  # Why it cannot be checked, which fails the run.
    skipped: str = ""  # Why it is passed over, which does not.
    part: Submission | None = None  # Of an event's file.

    @property
    def path(self) -> Path | None:
        return None if self.name == STDIN else Path(self.name)


class Failure(NamedTuple):
    """A source that could not be used. It does not stop the others."""

    path: str
    message: str


class Skipped(NamedTuple):
    """A file that was not read, or a player with no list."""

    source: Input
    reason: str

    @property
    def path(self) -> str:
        return self.source.name

    @property
    def player(self) -> Player:
        return self.source.part.player if self.source.part else NOBODY

    @property
    def place(self) -> str:
        return self.source.part.place if self.source.part else ""

    @property
    def label(self) -> str:
        return label_of(self.path, self.player, self.place)


def label_of(path: str, player: Player, place: str) -> str:
    """As in `Alex (form.csv, row 5)`, `decks.txt (deck 2)` or `deck.txt`."""
    file = "stdin" if path == STDIN else printable(path)
    first, *others = filter(None, [player.name or player.id, file, printable(place)])
    return f"{first} ({', '.join(others)})" if others else first


def bytes_of(name: str) -> bytes:
    if name != STDIN:
        return read_bytes(name, MAX_FILE_BYTES)
    if sys.stdin is None:
        raise DeckcheckError("standard input is closed")
    return _all_of(sys.stdin.buffer)


@lru_cache(maxsize=1)
def _all_of(stream: BinaryIO) -> bytes:
    """Kept, so that `-` can be read a second time as a file can."""
    return read_stream(stream, MAX_FILE_BYTES)
