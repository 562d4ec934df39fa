"""Reads one page of a PDF: its text, what is typed into its fields, and where each piece stands."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

_POINTS_OF_A_ROW = 5  # Pieces whose heights differ by no more than this are on one row.
_ABOVE_THE_BASELINE = 3  # How far the middle of a line of text is.
_SMALLEST_LEGIBLE_POINTS = 2
_INVISIBLE_TEXT, _HIDDEN_FIELD = 3, 2 | 32  # A way to draw text, and a field's flags.
_WHITES = {b"g": [1], b"rg": [1, 1, 1], b"k": [0, 0, 0, 0]}


class Piece(NamedTuple):
    """A run of text, or what was typed into one field."""

    x: float
    y: float
    text: str
    is_typed: bool = False
    is_hidden: bool = False
    label: str = ""  # A field's own name.


class Page(NamedTuple):
    text: str  # What is printed on it, in pypdf's order.
    pieces: Sequence[Piece]
    largest_picture: float  # As a share of the page.

    @property
    def typed(self) -> list[Piece]:
        return [piece for piece in self.pieces if piece.is_typed]


def read_page(page: Any) -> Page:
    """Return the contents of one of pypdf's pages."""
    visitor = _Visitor(page)
    text = page.extract_text(
        visitor_text=visitor.on_text, visitor_operand_before=visitor.on_command
    )
    return Page(text, [*visitor.pieces, *_typed_onto(page)], visitor.largest_picture)


def in_rows(pieces: Iterable[Piece]) -> list[list[Piece]]:
    """Return the pieces as rows, from the top of the page down and from left to right."""
    rows: list[list[Piece]] = []
    for piece in sorted(pieces, key=lambda piece: -piece.y):
        if not rows or rows[-1][0].y - piece.y > _POINTS_OF_A_ROW:
            rows.append([])
        rows[-1].append(piece)
    return [sorted(row) for row in rows]


def text_of(row: Iterable[Piece]) -> str:
    return " ".join(piece.text for piece in row)


def resolved(dictionary: Any, key: str) -> Any:
    """Return a dictionary's value or None. pypdf follows a reference in `[]`, but not in `get`."""
    return dictionary[key] if dictionary and key in dictionary else None


class _Visitor:
    """Follows a page's drawing commands, to learn where its text is and whether it can be seen."""

    def __init__(self, page: Any) -> None:
        self.pieces: list[Piece] = []
        self.largest_picture = 0.0
        self._box = page.mediabox
        self._parts = resolved(resolved(page, "/Resources"), "/XObject")
        self._states = [(False, False)]  # Whether text is white, and whether it is invisible.
        self._drew_unseen_text = False

    def on_command(self, command: bytes, operands: Sequence[Any], matrix: Any, _: Any) -> None:
        is_white, is_invisible = self._states[-1]
        if command == b"q":
            self._states.append(self._states[-1])
        elif command == b"Q" and self._states[1:]:
            self._states.pop()
        elif command in _WHITES:
            self._states[-1] = (list(operands) == _WHITES[command], is_invisible)
        elif command in (b"sc", b"scn"):
            self._states[-1] = (list(operands) == _WHITES[b"rg"], is_invisible)
        elif command == b"Tr":
            self._states[-1] = (is_white, list(operands) == [_INVISIBLE_TEXT])
        elif command in (b"Tj", b"TJ", b"'", b'"'):
            self._drew_unseen_text = self._drew_unseen_text or is_white or is_invisible
        elif command == b"INLINE IMAGE" or (command == b"Do" and self._is_a_picture(operands[0])):
            area = abs(matrix[0] * matrix[3] - matrix[1] * matrix[2])
            share = area / max(float(self._box.width * self._box.height), 1)
            self.largest_picture = max(self.largest_picture, share)

    def on_text(self, text: str, page_matrix: Any, matrix: Any, _: Any, font_size: float) -> None:
        if not text.strip():
            return
        x = matrix[4] * page_matrix[0] + matrix[5] * page_matrix[2] + page_matrix[4]
        y = matrix[4] * page_matrix[1] + matrix[5] * page_matrix[3] + page_matrix[5]
        scale = max(map(abs, matrix[:4])) * max(map(abs, page_matrix[:4]))
        is_hidden = self._drew_unseen_text or 0 < font_size * scale < _SMALLEST_LEGIBLE_POINTS
        self.pieces.append(Piece(x, y + _ABOVE_THE_BASELINE, text.strip(), is_hidden=is_hidden))
        self._drew_unseen_text = False

    def _is_a_picture(self, name: str) -> bool:
        return bool(resolved(resolved(self._parts, name), "/Subtype") == "/Image")


def _typed_onto(page: Any) -> Iterator[Piece]:
    """Yield what was typed into a form's fields, or added as a note."""
    for reference in page.annotations or ():
        note = reference.get_object()
        field = note if resolved(note, "/V") else resolved(note, "/Parent")
        value = resolved(field, "/V") or resolved(note, "/Contents")
        if isinstance(value, str) and value.strip() and not value.startswith("/"):  # Or a tick.
            left, bottom, right, top = map(float, resolved(note, "/Rect") or [0] * 4)
            label = str(resolved(field, "/TU") or resolved(field, "/T") or "")
            is_hidden = bool(int(resolved(note, "/F") or 0) & _HIDDEN_FIELD)
            text = re.sub(r"\r\n?", "\n", value.strip())
            yield Piece(min(left, right), (bottom + top) / 2, text, True, is_hidden, label)
