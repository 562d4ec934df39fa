"""Adding to a typed collection, one entry at a time."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from deckcheck.building.collection import Collection
from deckcheck.building.ownership import sheet_of_a_collection
from deckcheck.cards.card import Card
from deckcheck.decklist.deck import MatchedBy
from deckcheck.decklist.lines import MAX_CARD_TEXT, Line, Role
from deckcheck.sources.files import ZIP, bytes_of
from deckcheck.support import DeckcheckError, errors_about
from deckcheck.support.files import (
    Decoded,
    FileChangedError,
    append_bytes,
    decoded,
    encoded,
    rewrite_text,
)
from deckcheck.validation.pipeline import Pipeline

_MOST_CHOICES = 12


class TypedCard(NamedTuple):
    """What a typed line can mean: one card, a choice of several, or none."""

    copies: int = 0
    cards: Sequence[Card] = ()
    is_cited: bool = True
    problem: str = ""  # Why it is no card, or why the choices may lack the right one.
    may_be_new: bool = False


class Shoebox:
    """A typed list on disk. Each change is made at once, to the file as it is at that moment."""

    def __init__(self, pipeline: Pipeline, path: Path) -> None:
        self._pipeline, self._path = pipeline, path
        self._added: list[str] = []
        self._read()  # A file that cannot be added to is refused before anything is typed.

    def entries_in(self, typed: str) -> list[TypedCard]:
        """Gets newer cards first, if the pipeline may and the line needs them."""
        self._pipeline.update_if(lambda: any(each.may_be_new for each in self._entries(typed)))
        return self._entries(typed)

    def add(self, copies: int, card: Card, *, is_cited: bool = True) -> str:
        """Saves a line for the card, and returns it."""
        line = f"{copies} {card if is_cited else card.name}"
        self._change(lambda lines, wish_list: _with_line(lines, line, wish_list))
        self._added.append(line)
        return line

    def undo(self) -> str | None:
        """Take out the last line that was added, and return it."""
        if not self._added:
            return None
        line = self._added.pop()
        self._change(lambda lines, wish_list: _without_line(lines, line, wish_list))
        return line

    def _entries(self, typed: str) -> list[TypedCard]:
        parts = re.split(r"[,;] ?(?=\d+ ?/)", re.sub(r"(?<=\d)(?=[x×]\d+\b)", " ", typed))
        lines = [line for part in parts for line in self._pipeline.reader.typed(1, part)]
        return [
            self._entry(line)
            for line in lines
            if line.parsed.role not in (Role.BLANK, Role.COMMENT)
        ]

    def _entry(self, line: Line) -> TypedCard:
        """Reads the line as the collection would, and offers a choice where that has none."""
        box = Collection(self._pipeline.reader)
        box.add_line(line._replace(parsed=line.parsed._replace(may_be_title=False)))
        for card, copies in box.owned.items():
            return TypedCard(copies, [card], card in box.cited)
        if not box.unread:
            return TypedCard(problem="it does not read like `128/167 x3` or `4 Fuecoco SVI 36`")
        row, copies = box.unread[0], line.parsed.copies or 1
        match = self._pipeline.reader.resolver.match(line.parsed.text[:MAX_CARD_TEXT])
        is_by_number = match.matched_by is MatchedBy.PRINT and not match.citation.name
        is_by_name = match.is_known and len(match.cards) > 1 and not (match.doubt or match.mismatch)
        is_none = line.parsed.role is Role.CARD and not line.parsed.copies
        if (
            not is_none
            and (is_by_number or is_by_name)
            and len(match.cards) <= _MOST_CHOICES
            and not match.remarks
        ):
            newer = match.unseen_set
            problem = (
                f"it may also be from {newer.name}, which the card data lacks" if newer else ""
            )
            return TypedCard(copies, match.cards, problem=problem, may_be_new=bool(newer))
        return TypedCard(problem=row.reason, may_be_new=row.may_be_new)

    def _read(self) -> tuple[bytes, Decoded, int | None]:
        """Return the file's bytes, its text, and the line on which its wish list starts."""
        with errors_about(self._path):
            data = bytes_of(str(self._path)) if self._path.exists() else b""
            is_a_workbook = data.startswith(ZIP) or self._path.suffix.lower() == ".xlsx"
            content = Decoded("") if is_a_workbook else decoded(data)
            sheet = sheet_of_a_collection(str(self._path), content.text)
            collection = Collection(self._pipeline.reader, [sheet])
            has_columns = "," in content.text.partition("\n")[0]
            is_foreign = has_columns and collection.unread and not collection.owned
            if is_a_workbook or is_foreign or not collection.is_typed:
                raise DeckcheckError(
                    "--add writes only to a typed list, and this is a table or a tracker's export; "
                    "add the cards in the tracker, or to a new .txt file"
                )
        return data, content, collection.wish_list_line

    def _change(self, edit: Callable[[list[str], int | None], list[str]]) -> None:
        """Edit the file's lines, and start again if another program gets there first."""
        while True:
            data, content, wish_list = self._read()
            text = "".join(edit(content.text.splitlines(keepends=True), wish_list))
            new_data = encoded(text, content.encoding)
            if new_data.startswith(data):
                append_bytes(self._path, new_data[len(data) :])
                return
            with suppress(FileChangedError):
                rewrite_text(self._path, content, text)
                return


def _with_line(lines: list[str], line: str, wish_list: int | None) -> list[str]:
    """Add a line above any wish list, since what stands below that heading is not owned."""
    line_end = "\r\n" if any(old.endswith("\r\n") for old in lines) else "\n"
    cut = wish_list - 1 if wish_list else len(lines)
    is_unended = cut > 0 and not lines[cut - 1].endswith(("\n", "\r"))
    return [*lines[:cut], line_end if is_unended else "", line + line_end, *lines[cut:]]


def _without_line(lines: list[str], line: str, wish_list: int | None) -> list[str]:
    """Take out the last copy of a line that stands above any wish list."""
    for index in reversed(range(wish_list - 1 if wish_list else len(lines))):
        if lines[index].rstrip("\r\n") == line:
            return lines[:index] + lines[index + 1 :]
    return lines
