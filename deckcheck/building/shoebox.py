"""Add cards to a typed collection's file one entry at a time, for `collection --add`."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from deckcheck.building.collection import Collection
from deckcheck.building.ownership import parse_collection_text
from deckcheck.cards.card import Card
from deckcheck.decklist.deck import Match, MatchedBy
from deckcheck.decklist.lines import MAX_CARD_TEXT, Line, Role
from deckcheck.sources.files import ZIP, read_file_or_stdin
from deckcheck.support import DeckcheckError, errors_about
from deckcheck.support.files import (
    Decoded,
    FileChangedError,
    append_bytes,
    decode_text,
    encode_text,
    rewrite_text,
)
from deckcheck.validation.pipeline import Pipeline

_MAX_CHOICES = 12


class TypedCard(NamedTuple):
    """What a typed line can mean: one card, a choice of several, or none."""

    copies: int = 0
    cards: Sequence[Card] = ()
    is_cited: bool = True  # This is false if only the card's name was typed.
    problem: str = ""  # Why it is not a card, or why the choices may lack the right one.
    may_be_new: bool = False  # Newer card data may have it.


class Shoebox:
    """A typed collection on disk, to which cards can be added.

    Each change is saved at once, to the file as it is at that moment.
    """

    def __init__(self, pipeline: Pipeline, path: Path) -> None:
        self._pipeline, self._path = pipeline, path
        self._added: list[str] = []
        self._read_file()  # A file that cannot be added to is refused before anything is typed.

    def entries_in(self, typed: str) -> list[TypedCard]:
        """Return what each entry on a typed line means, downloading newer cards if need be."""
        self._pipeline.update_if(
            lambda: any(entry.may_be_new for entry in self._parse_entries(typed))
        )
        return self._parse_entries(typed)

    def add(self, copies: int, card: Card, *, is_cited: bool = True) -> str:
        """Save a line for the card in the file, and return that line."""
        line = f"{copies} {card if is_cited else card.name}"
        self._edit_file(lambda lines, wish_list_line: _with_line(lines, line, wish_list_line))
        self._added.append(line)
        return line

    def undo(self) -> str | None:
        """Take out the last line that was added and return it, or return None if there is none."""
        if not self._added:
            return None
        line = self._added.pop()
        self._edit_file(lambda lines, wish_list_line: _without_line(lines, line, wish_list_line))
        return line

    def _parse_entries(self, typed: str) -> list[TypedCard]:
        """Split a typed line such as `128/167 x3, 12/167` into its entries, and read each."""
        spaced = re.sub(r"(?<=\d)(?=[x×]\d+\b)", " ", typed)  # `128/167x3` becomes `128/167 x3`.
        parts = re.split(r"[,;] ?(?=\d+ ?/)", spaced)
        lines = [line for part in parts for line in self._pipeline.reader.parse_typed_line(1, part)]
        return [
            self._parse_entry(line)
            for line in lines
            if line.parsed.role not in (Role.BLANK, Role.COMMENT)
        ]

    def _parse_entry(self, line: Line) -> TypedCard:
        """Read one entry as a collection would, but offer a choice if it fits several cards."""
        collection = Collection(self._pipeline.reader)
        collection.add_line(line._replace(parsed=line.parsed._replace(may_be_title=False)))
        if collection.owned:
            card, copies = next(iter(collection.owned.items()))
            return TypedCard(copies, [card], card in collection.cited)
        if not collection.unread:
            return TypedCard(problem="it does not read like `128/167 x3` or `4 Fuecoco SVI 36`")
        match = self._pipeline.reader.resolver.match(line.parsed.text[:MAX_CARD_TEXT])
        has_count_of_zero = line.parsed.role is Role.CARD and not line.parsed.copies
        if has_count_of_zero or not _can_offer_choice(match):
            left_out = collection.unread[0]
            return TypedCard(problem=left_out.reason, may_be_new=left_out.may_be_new)
        newer = match.unseen_set
        problem = f"it may also be from {newer.name}, which the card data lacks" if newer else ""
        return TypedCard(
            line.parsed.copies or 1, match.cards, problem=problem, may_be_new=bool(newer)
        )

    def _read_file(self) -> tuple[bytes, Decoded, int | None]:
        """Return the file's bytes, its text, and the number of the line that starts its wish list.

        Raise an error if the file is not a typed list.
        """
        with errors_about(self._path):
            data = read_file_or_stdin(str(self._path)) if self._path.exists() else b""
            is_a_workbook = data.startswith(ZIP) or self._path.suffix.lower() == ".xlsx"
            content = Decoded("") if is_a_workbook else decode_text(data)
            sheet = parse_collection_text(str(self._path), content.text)
            collection = Collection(self._pipeline.reader, [sheet])
            has_columns = "," in content.text.partition("\n")[0]
            is_unreadable_export = has_columns and collection.unread and not collection.owned
            if is_a_workbook or is_unreadable_export or not collection.is_typed:
                raise DeckcheckError(
                    "--add writes only to a typed list, and this is a table or a tracker's export; "
                    "add the cards in the tracker, or to a new .txt file"
                )
        return data, content, collection.wish_list_line

    def _edit_file(self, edit: Callable[[list[str], int | None], list[str]]) -> None:
        """Edit the file's lines, and start again if another program gets there first."""
        while True:
            data, content, wish_list_line = self._read_file()
            text = "".join(edit(content.text.splitlines(keepends=True), wish_list_line))
            new_data = encode_text(text, content.encoding)
            if new_data.startswith(data):
                append_bytes(self._path, new_data[len(data) :])
                return
            with suppress(FileChangedError):
                rewrite_text(self._path, content, text)
                return


def _can_offer_choice(match: Match) -> bool:
    """Return whether a bare number or a shared name fits few enough cards to ask which it is."""
    if match.remarks or len(match.cards) > _MAX_CHOICES:
        return False
    if match.matched_by is MatchedBy.PRINT and not match.citation.name:
        return True
    return match.is_known and len(match.cards) > 1 and not (match.doubt or match.mismatch)


def _with_line(lines: list[str], line: str, wish_list_line: int | None) -> list[str]:
    """Return the lines with a new one added above any wish list, whose cards are not owned."""
    line_end = "\r\n" if any(old.endswith("\r\n") for old in lines) else "\n"
    cut = wish_list_line - 1 if wish_list_line else len(lines)
    above, below = lines[:cut], lines[cut:]
    if above and not above[-1].endswith(("\n", "\r")):
        above[-1] += line_end
    return [*above, line + line_end, *below]


def _without_line(lines: list[str], line: str, wish_list_line: int | None) -> list[str]:
    """Return the lines without the last copy of a given line that is above any wish list."""
    end = wish_list_line - 1 if wish_list_line else len(lines)
    for index in reversed(range(end)):
        if lines[index].rstrip("\r\n") == line:
            return lines[:index] + lines[index + 1 :]
    return lines
