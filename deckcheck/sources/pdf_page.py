"""Read one page for `pdf.py`: its text, what is typed into its fields, and where each piece is."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

_POINTS_OF_A_ROW = 5  # Pieces whose heights differ by no more than this are on one row.
_ABOVE_THE_BASELINE = 3  # The middle of a line of text is this many points above its baseline.
_SMALLEST_LEGIBLE_POINTS = 2
_INVISIBLE_TEXT_MODE = 3
_HIDDEN_FIELD_FLAGS = 2 | 32
_WHITES = {b"g": [1], b"rg": [1, 1, 1], b"k": [0, 0, 0, 0]}  # White, for each colour command.


class Piece(NamedTuple):
    """A run of text, or what was typed into one field."""

    x: float
    y: float
    text: str
    is_typed: bool = False  # It was typed into a field or a note, and is not printed on the page.
    is_hidden: bool = False
    field_name: str = ""


class Page(NamedTuple):
    """What one page of a PDF holds."""

    text: str  # What is printed on it, in pypdf's order.
    pieces: Sequence[Piece]
    largest_picture: float  # Its area, as a share of the page.

    @property
    def typed_pieces(self) -> list[Piece]:
        """Return the pieces that were typed into fields or added as notes."""
        return [piece for piece in self.pieces if piece.is_typed]


def read_page(page: Any) -> Page:
    """Return the contents of one of pypdf's pages."""
    visitor = _Visitor(page)
    text = page.extract_text(
        visitor_text=visitor.on_text, visitor_operand_before=visitor.on_command
    )
    return Page(text, [*visitor.pieces, *_read_typed_pieces(page)], visitor.largest_picture)


def group_into_rows(pieces: Iterable[Piece]) -> list[list[Piece]]:
    """Return the pieces as rows, from the top of the page down and from left to right."""
    rows: list[list[Piece]] = []
    for piece in sorted(pieces, key=lambda piece: -piece.y):
        if not rows or rows[-1][0].y - piece.y > _POINTS_OF_A_ROW:
            rows.append([])
        rows[-1].append(piece)
    return [sorted(row) for row in rows]


def join_text(pieces: Iterable[Piece]) -> str:
    """Return the texts of the pieces, joined with spaces."""
    return " ".join(piece.text for piece in pieces)


def get_resolved(dictionary: Any, key: str) -> Any:
    """Return a PDF dictionary's value with any reference followed, or None if there is none.

    pypdf follows a reference in `[]`, but not in `get`.
    """
    return dictionary[key] if dictionary and key in dictionary else None


class _Visitor:
    """A listener to a page's drawing commands, which learns where text is and if it can be seen."""

    def __init__(self, page: Any) -> None:
        self.pieces: list[Piece] = []
        self.largest_picture = 0.0
        self._box = page.mediabox
        self._parts = get_resolved(get_resolved(page, "/Resources"), "/XObject")
        # Each graphics state on the stack says whether text is white, and whether it is invisible.
        self._states = [(False, False)]
        self._drew_unseen_text = False

    def on_command(self, command: bytes, operands: Sequence[Any], matrix: Any, _: Any) -> None:
        """Track the text's colour and visibility, and the largest picture, through one command."""
        is_white, is_invisible = self._states[-1]
        if command == b"q":
            self._states.append(self._states[-1])
        elif command == b"Q" and len(self._states) > 1:
            self._states.pop()
        elif command in _WHITES:
            self._states[-1] = (list(operands) == _WHITES[command], is_invisible)
        elif command in (b"sc", b"scn"):
            self._states[-1] = (list(operands) == _WHITES[b"rg"], is_invisible)
        elif command == b"Tr":
            self._states[-1] = (is_white, list(operands) == [_INVISIBLE_TEXT_MODE])
        elif command in (b"Tj", b"TJ", b"'", b'"'):
            self._drew_unseen_text = self._drew_unseen_text or is_white or is_invisible
        elif command == b"INLINE IMAGE" or (command == b"Do" and self._is_a_picture(operands[0])):
            area = abs(matrix[0] * matrix[3] - matrix[1] * matrix[2])
            share = area / max(float(self._box.width * self._box.height), 1)
            self.largest_picture = max(self.largest_picture, share)

    def on_text(self, text: str, page_matrix: Any, matrix: Any, _: Any, font_size: float) -> None:
        """Record a run of text as a piece, with its position and whether it is hidden or tiny."""
        if not text.strip():
            return
        x = matrix[4] * page_matrix[0] + matrix[5] * page_matrix[2] + page_matrix[4]
        y = matrix[4] * page_matrix[1] + matrix[5] * page_matrix[3] + page_matrix[5]
        scale = max(map(abs, matrix[:4])) * max(map(abs, page_matrix[:4]))
        is_hidden = self._drew_unseen_text or 0 < font_size * scale < _SMALLEST_LEGIBLE_POINTS
        self.pieces.append(Piece(x, y + _ABOVE_THE_BASELINE, text.strip(), is_hidden=is_hidden))
        self._drew_unseen_text = False

    def _is_a_picture(self, name: str) -> bool:
        """Return whether the page's resource with this name is an image."""
        return bool(get_resolved(get_resolved(self._parts, name), "/Subtype") == "/Image")


def _read_typed_pieces(page: Any) -> Iterator[Piece]:
    """Yield what was typed into a form's fields, or added as a note."""
    for reference in page.annotations or ():
        note = reference.get_object()
        field = note if get_resolved(note, "/V") else get_resolved(note, "/Parent")
        value = get_resolved(field, "/V") or get_resolved(note, "/Contents")
        # A value that starts with a slash is the state of a tick box.
        if not isinstance(value, str) or not value.strip() or value.startswith("/"):
            continue
        left, bottom, right, top = map(float, get_resolved(note, "/Rect") or [0, 0, 0, 0])
        yield Piece(
            x=min(left, right),
            y=(bottom + top) / 2,
            text=re.sub(r"\r\n?", "\n", value.strip()),
            is_typed=True,
            is_hidden=bool(int(get_resolved(note, "/F") or 0) & _HIDDEN_FIELD_FLAGS),
            field_name=str(get_resolved(field, "/TU") or get_resolved(field, "/T") or ""),
        )
