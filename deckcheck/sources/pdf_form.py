"""Reads a deck list form, such as the official one, that was filled in or drawn on.

The cards are the rows under the form's columns of counts, and a player's details stand to the right
of their labels. The rest of the page is the form's own text, which is only audited.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from deckcheck.sources.pdf_page import Page, Piece, in_rows, text_of
from deckcheck.support import grouped
from deckcheck.tables.titles import Column, detail_labelled
from deckcheck.text.words import Meaning, wording

_LABELS = {Column.PLAYER: "Name", Column.PLAYER_ID: "Player ID", Column.BORN: "Born"}
_LEFT_OF_ITS_TITLE = 25  # How many points to the left of its title a count may start.
_COUNT = r"\d\d?[x×]?(?: .*)?"
_IN_A_KEY_TO_THE_SETS = r"\b[A-Z]{2,4}\d+\b"  # As in `Black Star Promos SWSH001 and up`.
_BLANK = r"[_/.\s-]*"


class FilledForm(NamedTuple):
    lines: Sequence[str]  # The player's details, and then the cards.
    other_text: Sequence[str]


def read_form(page: Page) -> FilledForm | None:
    """Return what was filled in, or None if the page is no form."""
    printed = [piece for piece in page.pieces if not piece.is_typed]
    titles = [piece for piece in printed if _is_a_title_of_counts(piece.text)]
    has_blanks = any(_detail_asked_for(piece.text) for piece in printed)
    if not (page.typed or (titles and has_blanks)):
        return None
    details, used = _details(page.pieces)
    lines, other_text = [], []
    columns = grouped(
        (_column_of(piece, titles), piece) for piece in page.pieces if piece not in used
    )
    for column, pieces in sorted(columns.items()):
        for row in in_rows(pieces):
            filled = [piece for piece in row if not re.fullmatch(_BLANK, piece.text)]
            typed = [piece for piece in filled if piece.is_typed]
            if column and not typed and filled and re.fullmatch(_COUNT, filled[0].text, re.DOTALL):
                lines.append(text_of(filled))
                continue
            lines += [text_of(typed)] if typed else []
            untyped = [piece for piece in filled if not piece.is_typed]
            other_text += (
                [text_of(untyped)]
                if column
                else [re.sub(_IN_A_KEY_TO_THE_SETS, "", piece.text) for piece in untyped]
            )
    return FilledForm([*details, *lines], other_text) if lines else None


def _is_a_title_of_counts(text: str) -> bool:
    first_word = text.split()[0]
    return len(first_word) > 1 and wording(first_word).is_only(Meaning.COUNT)


def _column_of(piece: Piece, titles: Sequence[Piece]) -> float:
    """Return where the column of cards starts that a piece is in, or 0 if it is in none."""
    above = (title for title in titles if title.y > piece.y + 1)
    starts = (max(title.x, 1) for title in above if title.x - _LEFT_OF_ITS_TITLE <= piece.x)
    return max((start // _LEFT_OF_ITS_TITLE + 1 for start in starts), default=0)


def _detail_asked_for(text: str) -> Column | None:
    """Return the detail of a label with a blank after it, such as `Player ID: ____`."""
    label = re.sub(r"\(.*\)", "", text).rstrip("_:/ ")
    if not wording(label).has(Meaning.NAME, Meaning.ID, Meaning.BORN) and ":" not in text:
        return None  # `Player A` is an answer.
    is_of_a_column = label.upper() == "NAME" and (label.isupper() or ":" not in text)
    detail = None if is_of_a_column or ":" in label else detail_labelled(label)
    return detail if detail in _LABELS else None


def _details(pieces: Sequence[Piece]) -> tuple[list[str], set[Piece]]:
    """Return a line for each of the player's details, and the pieces that they were read from."""
    lines, used = [], set[Piece]()
    for label, values in _labelled_values(pieces):
        detail = _detail_asked_for(label)
        if detail and values and used.isdisjoint(values):
            used.update(values)
            value = _date_from(values, label) if detail is Column.BORN else text_of(values)
            lines.append(f"{_LABELS[detail]}: {' '.join(value.split())}")
    return lines, used


def _labelled_values(pieces: Sequence[Piece]) -> Iterator[tuple[str, list[Piece]]]:
    """Yield each printed text with what follows it on its row, and each field with its own name."""

    def is_no_label(piece: Piece) -> bool:
        return piece.is_typed or not (":" in piece.text or _detail_asked_for(piece.text))

    for row in in_rows(pieces):
        for place, piece in enumerate(row):
            if not is_no_label(piece):
                following = [
                    after
                    for after in takewhile(is_no_label, row[place + 1 :])
                    if not re.fullmatch(_BLANK, after.text)
                ]
                yield piece.text, [after for after in following if after.is_typed] or following
    for piece in pieces:
        if "player" in piece.label.lower() or "birth" in piece.label.lower():
            yield piece.label, [piece]


def _date_from(values: Sequence[Piece], label: str) -> str:
    """Join the parts of a date, in the order that a label such as `(MM/DD/YYYY)` gives."""
    numbers = re.findall(r"\d+", text_of(values))
    if len(numbers) == 3 and "MM/DD" in label:
        return f"{numbers[2]}-{numbers[0]}-{numbers[1]}"
    return "/".join(numbers) if values[1:] else text_of(values)
