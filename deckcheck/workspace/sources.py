"""A list's source: a file, standard input, or one player's part of an event's file."""

import re
import sys
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import BinaryIO, NamedTuple

from deckcheck.decklist.details import Player
from deckcheck.decklist.lines import tidy
from deckcheck.events.submission import MAX_EVENT_BYTES, Submission
from deckcheck.support import DeckcheckError, pattern, printable
from deckcheck.support.files import decoded, read_bytes, read_stream

STDIN = "-"
ZIP = b"PK\x03\x04"
_SIGNS_OF_AN_EVENT = pattern(r'["\t;,]')


class Source(NamedTuple):
    """`opened` fills in the text, since a pipe can be read only once."""

    name: str  # As the user gave it.
    text: str | None = None
    encoding: str = "utf_8"
    problem: str = ""  # Why it cannot be checked, which fails the run.
    skipped: str = ""  # Why it is passed over, which does not.
    part: Submission | None = None  # Of an event's file.

    @property
    def path(self) -> Path | None:
        return None if self.name == STDIN else Path(self.name)

    def opened(self) -> list["Source"]:
        """One source for a plain list, and one for each player or file in an event's."""
        if self.problem or self.skipped or self.text is not None:
            return [self]
        try:
            return _unpacked(self.name, bytes_of(self.name))
        except DeckcheckError as error:
            return [Source(self.name, problem=str(error))]


class Failure(NamedTuple):
    """A source that could not be used. It does not stop the others."""

    path: str
    message: str


class Skipped(NamedTuple):
    """A file that was not read, or a player with no list."""

    path: str
    player: Player
    place: str
    reason: str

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
        return read_bytes(name, MAX_EVENT_BYTES)
    if sys.stdin is None:
        raise DeckcheckError("standard input is closed")
    return _all_of(sys.stdin.buffer)


@lru_cache(maxsize=1)
def _all_of(stream: BinaryIO) -> bytes:
    """Kept, so that `-` can be read a second time as a file can."""
    return read_stream(stream, MAX_EVENT_BYTES)


def source_from(name: str, data: bytes) -> list[Source]:
    try:
        return _unpacked(name, data)
    except DeckcheckError as error:
        return [Source(name, problem=str(error))]


def _unpacked(name: str, data: bytes, *, in_a_zip: bool = False) -> list[Source]:
    if data.startswith(ZIP):
        return _in_an_archive(name, data, in_a_zip=in_a_zip)
    text, encoding = decoded(data)
    parts = None
    if _SIGNS_OF_AN_EVENT.search(text):
        from deckcheck.events import standings, tables

        if text.lstrip().startswith(("{", "[")):
            parts = standings.submissions_in_json(text)
        is_json = re.match(r'\s*(?:\[\s*)?\{\s*"', text)
        if is_json and not parts:
            raise DeckcheckError("no decklist: the JSON is damaged, or has no list in a known form")
        parts = parts or tables.submissions_in_table(tables.rows_of(text))
    return _parts(name, parts, encoding) if parts else [Source(name, text, encoding)]


def _parts(name: str, parts: Iterable[Submission], encoding: str = "utf_8") -> list[Source]:
    return [Source(name, part.text, encoding, skipped=part.missing, part=part) for part in parts]


def _in_an_archive(name: str, data: bytes, *, in_a_zip: bool) -> list[Source]:
    from deckcheck.events import archives

    archive = archives.open_archive(data)
    if archives.is_a_workbook(archive) and not in_a_zip:
        return _in_a_workbook(name, archives.worksheets(data))
    if in_a_zip or not {"mimetype", "[Content_Types].xml"}.isdisjoint(archive.namelist()):
        raise DeckcheckError("not a text file; save it as plain text, CSV or .xlsx")
    sources = []
    for member, content in archives.members(archive):
        path = f"{name}/{member}"
        try:
            if content is None:
                raise DeckcheckError("it is damaged, or locked with a password")
            sources += [
                each._replace(part=each.part or Submission(each.text or "", is_one_deck=False))
                for each in _unpacked(path, content, in_a_zip=True)
            ]
        except DeckcheckError as error:
            sources.append(Source(path, skipped=str(error)))
    return sources or [Source(name, problem="no decklist: it is empty")]


def _in_a_workbook(name: str, sheets: dict[str, list[list[str]]]) -> list[Source]:
    from deckcheck.events.tables import submissions_in_table

    sheets = {title: rows for title, rows in sheets.items() if any(map(any, rows))}
    parts = []
    for title, rows in sheets.items():
        text = "\n".join("\t".join(map(tidy, row)) for row in rows)
        for part in submissions_in_table(rows) or [Submission(text, is_one_deck=False)]:
            place = ", ".join(filter(None, [title * (len(sheets) > 1), part.place]))
            parts.append(part._replace(place=place))
    return _parts(name, parts) or [Source(name, problem="no decklist: it is empty")]
