"""Define what opening a path gives: a `Submission` to read, or a `NoList` that says why not."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from deckcheck.decklist.details import NOBODY, Player
from deckcheck.decklist.reader import ExtraCell
from deckcheck.sources.files import STDIN
from deckcheck.support import printable
from deckcheck.tables.cells import has_link_or_attachment, holds_a_list, is_an_attachment
from deckcheck.tables.table import CardCells

NumberedRow = tuple[int, CardCells | str]  # A card, or a line of text, with its line's number.
SENT_NOTHING = "sent no list"


class Cause(Enum):
    """Why there is no list to check, which decides the exit code."""

    CANNOT_OPEN = auto()  # The file is missing, damaged or too large. This is an error.
    CANNOT_READ = auto()  # It opened, but its text is no usable list. This is an error too.
    SKIPPED = auto()  # It stands for a list that we cannot check, such as a scan or a link.
    PASSED_OVER = auto()  # It lies in a folder of lists but is not one, such as a backup.


class NoList(NamedTuple):
    """A file, or a player's part of one, that gives no deck. It does not stop the others."""

    path: str
    reason: str
    cause: Cause
    player: Player = NOBODY
    place: str = ""  # This and the next two fields are as in `Submission`.
    sent: str = ""
    row: int = 0
    is_allowed: bool = False  # The settings let the run pass though this was skipped.

    @property
    def is_error(self) -> bool:
        """Return whether it could not be opened or read, as opposed to being left out."""
        return self.cause in (Cause.CANNOT_OPEN, Cause.CANNOT_READ)

    @property
    def label(self) -> str:
        """Return the name to show for it, such as `Alex (form.csv, row 5)`."""
        return format_label(self.path, self.player, self.place)


class Submission(NamedTuple):
    """A text file, a document, or one player's part of an event's file.

    The list is in `rows` if it came from a table or from JSON, and otherwise in `text`.
    """

    text: str = ""
    player: Player = NOBODY
    place: str = ""  # Where it is within the file, such as "row 5".
    rows: Sequence[NumberedRow] = ()
    beside: Sequence[ExtraCell] = ()  # Everything else that the player sent.
    sent: str = ""  # When it was sent, as the form wrote it.
    row: int = 0  # Its row in a form. A later row replaces an earlier one.
    is_one_deck: bool = True  # The file's structure says so, so the text is never split.
    has_own_lines: bool = True  # Its lines are numbered within a cell, and not within the file.
    is_plain_file: bool = False  # It is the whole of a text file, which can be written back.
    path: str = ""  # The file's path, as the user gave it.
    encoding: str = "utf_8"
    edited: str = ""  # When it was last changed, if the form says so.
    is_from_an_event: bool = False  # It is one player's part of a form, standings or an archive.
    unread_parts: Sequence[str] = ()  # A clause for each part that is hidden, or cannot be read.

    @property
    def size(self) -> int:
        """Return about how many characters there are to read."""
        size = len(self.text) + sum(len(cell.text) for cell in self.beside)
        for _, row in self.rows:
            parts = [row] if isinstance(row, str) else [row.copies, str(row.card), *row.others]
            size += sum(map(len, parts))
        return size

    @property
    def is_editable(self) -> bool:
        """Return whether it is a file of typed lists. A spreadsheet or a document must stay one."""
        return self.is_plain_file and not self.path.lower().endswith(".csv")

    def without_a_list(self, reason: str, cause: Cause) -> NoList:
        """Return a `NoList` for the same file, place and player."""
        return NoList(self.path, reason, cause, self.player, self.place, self.sent, self.row)


Opened = Submission | NoList


def plain_file(path: str, text: str, encoding: str = "utf_8") -> Submission:
    """Return the submission for a text file, which may hold any number of decks."""
    return make_text_submission(text)._replace(is_plain_file=True, path=path, encoding=encoding)


def make_text_submission(text: str, place: str = "") -> Submission:
    """Return the submission for a document or a sheet, which may hold any number of decks."""
    return Submission(text, place=place, is_one_deck=False, has_own_lines=False)


def skip_if_no_list(answer: Submission) -> Opened:
    """Return a player's answer if it has a list, or else a `NoList` that says what they sent."""
    has_text = answer.text.strip() and not has_link_or_attachment(answer.text)
    if answer.rows or has_text or holds_a_list(answer.text):
        return answer
    texts = (answer.text, *(cell.text for cell in answer.beside))
    link = next(filter(has_link_or_attachment, texts), None)
    if link is None:
        return answer.without_a_list(SENT_NOTHING, Cause.SKIPPED)
    what = "a picture or a file" if is_an_attachment(link) else "a link"
    return answer.without_a_list(f"sent {what} in place of a list", Cause.SKIPPED)


def format_label(path: str, player: Player, place: str) -> str:
    """Return a list's name to show: `Alex (form.csv, row 5)`, `decks.txt (deck 2)`, `deck.txt`."""
    file = "stdin" if path == STDIN else printable(path)
    first, *others = filter(None, [player.name or player.id, file, printable(place)])
    return f"{first} ({', '.join(others)})" if others else first
