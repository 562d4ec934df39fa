"""One player's part of an event's file."""

from collections.abc import Sequence
from typing import NamedTuple

from deckcheck.decklist.details import Player
from deckcheck.decklist.lines import MAX_CARD_TEXT, parse_line
from deckcheck.decklist.reader import MAX_LIST_BYTES
from deckcheck.support import pattern
from deckcheck.support.files import KIB

MAX_EVENT_BYTES = 32 * KIB * KIB
_LEAST_CARDS = 20
_LINK = pattern(r"(?i)https?://|www\.")
_ATTACHMENT = pattern(r"(?i)\.(?:png|jpe?g|heic|gif|webp|pdf|docx?)\b|^=?image\b")
_LOST_LINE_BREAK = pattern(r"(?<=[\w)]) +(?=\d\d? [A-Z]|(?:Trainer|Energy|Total Cards) ?[:(])")


class Submission(NamedTuple):
    text: str
    player: Player = Player()
    place: str = ""  # Within the file: "row 5".
    line_numbers: Sequence[int] = ()  # In the file, if each line of the text is one of its rows.
    is_one_deck: bool = True  # The file's structure says so.
    missing: str = ""  # Why there is no list.


def pasted(text: str, player: Player, place: str) -> Submission:
    """What a player put in the place for a list."""
    text = with_line_breaks(text)
    if not text.strip():
        return Submission("", player, place, missing="sent no list")
    if not holds_a_list(text) and points_elsewhere(text):
        what = "a picture or a file" if _ATTACHMENT.search(text) else "a link"
        return Submission("", player, place, missing=f"sent {what} in place of a list")
    return Submission(text, player, place)


def points_elsewhere(text: str) -> bool:
    return bool(_LINK.search(text) or _ATTACHMENT.search(text))


def with_line_breaks(text: str) -> str:
    """A form's one-line answer turns a pasted export's line breaks into spaces."""
    is_run_together = "\n" not in text and len(text) > MAX_CARD_TEXT
    return _LOST_LINE_BREAK.sub("\n", text) if is_run_together else text


def holds_a_list(text: str) -> bool:
    """By its shape alone: enough to find where the lists are, but not to read one."""
    counts = []
    for line in text[:MAX_LIST_BYTES].splitlines() if "\n" in text or "\r" in text else ():
        if 0 < (copies := parse_line(line).copies) < 100:
            counts.append(copies)
            if len(counts) > 1 and sum(counts) >= _LEAST_CARDS:
                return True
    return False
