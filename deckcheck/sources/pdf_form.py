"""Read a PDF deck list form, such as the official one, that was filled in or drawn on.

The cards are the rows under the form's columns of counts, and a player's details stand to the right
of their labels. The rest is the form's own text, which is only searched for stray cards.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from deckcheck.sources.pdf_page import Page, Piece, group_into_rows, join_text
from deckcheck.support import grouped
from deckcheck.tables.titles import ColumnRole, find_detail_role
from deckcheck.text.words import Meaning, wording

_LABELS = {ColumnRole.PLAYER: "Name", ColumnRole.PLAYER_ID: "Player ID", ColumnRole.BORN: "Born"}
_LEFT_OF_ITS_TITLE = 25  # How many points to the left of its title a count may start.
_COUNT = r"\d\d?[x×]?(?: .*)?"
_PRINT_IN_SET_LEGEND = r"\b[A-Z]{2,4}\d+\b"  # As in `Black Star Promos SWSH001 and up`.
_BLANK = r"[_/.\s-]*"


class FilledForm(NamedTuple):
    """The text of a form, divided into the decklist that was filled in and everything else."""

    lines: Sequence[str]  # The player's details, and then the cards.
    other_text: Sequence[str]


def read_form(page: Page) -> FilledForm | None:
    """Return what was filled in, or None if the page is not a form or has no entries."""
    printed = [piece for piece in page.pieces if not piece.is_typed]
    count_titles = [piece for piece in printed if _is_count_title(piece.text)]
    has_blanks = any(_identify_detail_label(piece.text) for piece in printed)
    if not (page.typed_pieces or (count_titles and has_blanks)):
        return None
    details, used = _read_player_details(page.pieces)
    lines = []
    other_text = []
    columns = grouped(
        (_find_card_column(piece, count_titles), piece)
        for piece in page.pieces
        if piece not in used
    )
    for column, pieces in sorted(columns.items()):
        for row in group_into_rows(pieces):
            filled = [piece for piece in row if not re.fullmatch(_BLANK, piece.text)]
            typed = [piece for piece in filled if piece.is_typed]
            untyped = [piece for piece in filled if not piece.is_typed]
            if typed:
                lines.append(join_text(typed))
            if not column:
                other_text += [re.sub(_PRINT_IN_SET_LEGEND, "", piece.text) for piece in untyped]
            elif untyped and not typed and re.fullmatch(_COUNT, untyped[0].text, re.DOTALL):
                lines.append(join_text(untyped))
            else:
                other_text.append(join_text(untyped))
    return FilledForm([*details, *lines], other_text) if lines else None


def _is_count_title(text: str) -> bool:
    """Return whether the text starts with the title of a column of counts, such as `QTY`."""
    first_word = text.split()[0]
    return len(first_word) > 1 and wording(first_word).is_only(Meaning.COUNT)


def _find_card_column(piece: Piece, count_titles: Sequence[Piece]) -> float:
    """Return a key for the column of cards that a piece is in, or 0 if it is in none.

    The key is a coarse measure of where the column starts, so it grows from left to right.
    """
    titles_above = (title for title in count_titles if title.y > piece.y + 1)
    starts = (max(title.x, 1) for title in titles_above if title.x - _LEFT_OF_ITS_TITLE <= piece.x)
    return max((start // _LEFT_OF_ITS_TITLE + 1 for start in starts), default=0)


def _identify_detail_label(text: str) -> ColumnRole | None:
    """Return which detail of the player a label such as `Player ID: ____` asks for, or None."""
    label = re.sub(r"\(.*\)", "", text).rstrip("_:/ ")
    if not wording(label).has(Meaning.NAME, Meaning.ID, Meaning.BORN) and ":" not in text:
        return None  # `Player A` is an answer.
    is_column_title = label.upper() == "NAME" and (label.isupper() or ":" not in text)
    if is_column_title or ":" in label:
        return None
    detail = find_detail_role(label)
    return detail if detail in _LABELS else None


def _read_player_details(pieces: Sequence[Piece]) -> tuple[list[str], set[Piece]]:
    """Return a line for each of the player's details, and the pieces that they were read from."""
    lines = []
    used: set[Piece] = set()
    for label, values in _pair_labels_with_values(pieces):
        detail = _identify_detail_label(label)
        if detail and values and used.isdisjoint(values):
            used.update(values)
            value = _join_date(values, label) if detail is ColumnRole.BORN else join_text(values)
            lines.append(f"{_LABELS[detail]}: {' '.join(value.split())}")
    return lines, used


def _pair_labels_with_values(pieces: Sequence[Piece]) -> Iterator[tuple[str, list[Piece]]]:
    """Yield each printed label with the pieces that follow it on its row.

    Then yield each field whose own name mentions the player or a birth, as a label and its value.
    """
    for row in group_into_rows(pieces):
        for index, piece in enumerate(row):
            if _is_label(piece):
                following = takewhile(lambda later: not _is_label(later), row[index + 1 :])
                values = [value for value in following if not re.fullmatch(_BLANK, value.text)]
                typed_values = [value for value in values if value.is_typed]
                yield piece.text, typed_values or values
    for piece in pieces:
        if "player" in piece.field_name.lower() or "birth" in piece.field_name.lower():
            yield piece.field_name, [piece]


def _is_label(piece: Piece) -> bool:
    """Return whether a piece is printed text that has a colon or asks for a player's detail."""
    if piece.is_typed:
        return False
    return ":" in piece.text or _identify_detail_label(piece.text) is not None


def _join_date(values: Sequence[Piece], label: str) -> str:
    """Join the parts of a date, in the order that a label such as `(MM/DD/YYYY)` gives."""
    numbers = re.findall(r"\d+", join_text(values))
    if len(numbers) == 3 and "MM/DD" in label:
        month, day, year = numbers
        return f"{year}-{month}-{day}"
    return "/".join(numbers) if len(values) > 1 else join_text(values)
