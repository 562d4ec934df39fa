"""One player's part of an event's file."""

from collections.abc import Sequence
from typing import NamedTuple

from deckcheck.decklist.details import Player
from deckcheck.decklist.reader import Beside
from deckcheck.tables.cells import holds_a_list, is_an_attachment, points_elsewhere
from deckcheck.tables.table import CardCells

NumberedRow = tuple[int, CardCells | str]  # A card, or a line of text, with its line's number.


class Submission(NamedTuple):
    """The list is a `text`, or else `rows`."""

    text: str = ""
    player: Player = Player()
    place: str = ""  # Within the file: "row 5".
    rows: Sequence[NumberedRow] = ()
    beside: Sequence[Beside] = ()  # All else that the player sent.
    sent: str = ""  # When, as the form wrote it.
    row: int = 0  # Of the form. A later one replaces an earlier one.
    is_one_deck: bool = True  # The file's structure says so.
    has_own_lines: bool = True  # They are counted within a cell or a record, and not in the file.
    missing: str = ""  # Why there is no list.


def whole_text(text: str, place: str = "") -> Submission:
    """A file in a zip, or a workbook's sheet, which may hold any number of decks."""
    return Submission(text, place=place, is_one_deck=False, has_own_lines=False)


def checked_for_a_list(sent: Submission) -> Submission:
    """The submission, with the reason if it has no list."""
    if (
        sent.rows
        or (sent.text.strip() and not points_elsewhere(sent.text))
        or holds_a_list(sent.text)
    ):
        return sent
    links = [
        text for text in (sent.text, *(each.text for each in sent.beside)) if points_elsewhere(text)
    ]
    if not links:
        return sent._replace(text="", missing="sent no list")
    what = "a picture or a file" if is_an_attachment(links[0]) else "a link"
    return sent._replace(text="", missing=f"sent {what} in place of a list")
