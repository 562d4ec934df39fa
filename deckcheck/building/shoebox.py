"""Adding to a typed collection, one entry at a time."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from deckcheck.building.collection import Collection
from deckcheck.cards.card import Card
from deckcheck.decklist.deck import MatchedBy
from deckcheck.decklist.lines import MAX_CARD_TEXT, Line, Role
from deckcheck.sources.files import ZIP, bytes_of
from deckcheck.support import DeckcheckError, printable
from deckcheck.support.files import Decoded, decoded, write_atomically
from deckcheck.tables.rows import sheet_in_text
from deckcheck.validation.pipeline import Pipeline

_MOST_CHOICES = 12


class TypedCard(NamedTuple):
    """What a typed line can mean: one card, a choice of several, or none."""

    copies: int = 0
    cards: Sequence[Card] = ()
    is_cited: bool = True
    problem: str = ""  # Why it is no card, or why the choices may lack the right one.
    may_be_new: bool = False


class UnwritableCardError(DeckcheckError):
    """This card cannot be saved in the file, though others can."""


class Shoebox:
    """A typed list on disk. Each change is saved at once."""

    def __init__(self, pipeline: Pipeline, path: Path) -> None:
        self._pipeline, self._path = pipeline, path
        self._added: list[str] = []
        text, self._encoding, wish_list = self._existing()
        self._line_end = "\r\n" if "\r\n" in text else "\n"
        # What stands below a wish list's heading is not owned, so entries go above it.
        lines = text.splitlines(keepends=True)
        cut = wish_list - 1 if wish_list else len(lines)
        self._above, self._below = "".join(lines[:cut]), "".join(lines[cut:])
        if self._above and not self._above.endswith(("\n", "\r")):
            self._above += self._line_end

    def entries_in(self, typed: str) -> list[TypedCard]:
        """Gets newer cards first, if the pipeline may and the line needs them."""
        self._pipeline.update_if(lambda: any(each.may_be_new for each in self._entries(typed)))
        return self._entries(typed)

    def add(self, copies: int, card: Card, *, is_cited: bool = True) -> str:
        """Saves a line for the card, and returns it."""
        line = f"{copies} {card if is_cited else card.name}"
        self._save([*self._added, line])
        return line

    def undo(self) -> str | None:
        """Takes out the last line that was added, and returns it."""
        if not self._added:
            return None
        *kept, last = self._added
        self._save(kept)
        return last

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

    def _existing(self) -> tuple[str, str, int | None]:
        """The file's text, its encoding, and the line on which its wish list starts."""
        try:
            data = bytes_of(str(self._path)) if self._path.exists() else b""
            is_a_workbook = data.startswith(ZIP) or self._path.suffix.lower() == ".xlsx"
            text, encoding = Decoded("") if is_a_workbook else decoded(data)
            collection = Collection(self._pipeline.reader, [sheet_in_text(text)])
            is_foreign = (
                collection.unread and not collection.owned and "," in text.partition("\n")[0]
            )
            if (
                is_a_workbook
                or is_foreign
                or not collection.is_typed
                or text.startswith("idProduct")
            ):
                raise DeckcheckError(
                    "--add writes only to a typed list, and this is a table or a tracker's export; "
                    "add the cards in the tracker, or to a new .txt file"
                )
        except DeckcheckError as error:
            raise DeckcheckError(f"{printable(str(self._path))}: {error}") from error
        return text, encoding, collection.wish_list_line

    def _save(self, added: list[str]) -> None:
        text = "".join([self._above, *(line + self._line_end for line in added), self._below])
        try:
            write_atomically(self._path, text.encode(self._encoding))
        except UnicodeEncodeError as error:
            symbol = error.object[error.start]
            raise UnwritableCardError(
                f"the file's encoding has no '{symbol}'; save it as UTF-8"
            ) from error
        self._added = added
