"""Draw registration sheets with reportlab, one page of PDF for each list that `sheet` accepts.

Lengths are in points, and y grows from the bottom of the page to the top.
"""

import io
import math
import re
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

import pymupdf_fonts
from reportlab.lib import pagesizes
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from deckcheck.cards.card import Category
from deckcheck.checks.finding import Verdict
from deckcheck.events.divisions import DIVISIONS
from deckcheck.events.sheet import Registration, SheetRow
from deckcheck.sources.pdf import SHEET_TITLE, VALUE_ABOVE_LABEL
from deckcheck.support import DeckcheckError, printable
from deckcheck.validation.report import DeckReport

_PAPERS = {"a4": pagesizes.A4, "letter": pagesizes.LETTER}
_REGULAR, _BOLD = "notos", "notosbo"  # Noto Sans
_MARGIN, _GUTTER = 36.0, 18.0
_MAX_ROW_HEIGHT, _MIN_ROW_HEIGHT = 17.0, 7.5
_HEADING_ROWS = 3  # A section's heading, column names and closing space take this many rows.
_KEY_COLUMNS, _KEY_ROW_HEIGHT = 4, 8.5  # These lay out the key to the set codes.
_SPELT_OUT = str.maketrans({"♀": "(F)", "♂": "(M)", "◇": "Prism Star", "★": "Star"})


class _Column(NamedTuple):
    """A column of a section of cards."""

    title: str
    share: float  # The column takes this share of the section's width.


_POKEMON_COLUMNS = (
    _Column("Qty", 0.1),
    _Column("Name", 0.51),
    _Column("Set", 0.16),
    _Column("No.", 0.13),
    _Column("Mark", 0.1),
)
_OTHER_COLUMNS = (_Column("Qty", 0.1), _Column("Name", 0.9))


class SheetsPdf:
    """A PDF that grows by a page for each list."""

    def __init__(self, paper: str, stamp: str) -> None:
        fonts = [TTFont(name, io.BytesIO(pymupdf_fonts.myfont(name))) for name in (_REGULAR, _BOLD)]
        for font in fonts:
            pdfmetrics.registerFont(font)
        self._glyphs = fonts[0].face.charToGlyph
        self._buffer, self._size = io.BytesIO(), _PAPERS[paper]
        self._canvas = Canvas(self._buffer, self._size, invariant=True)
        self._canvas.setTitle(SHEET_TITLE)
        self._canvas.setKeywords(stamp)

    def can_print(self, text: str) -> bool:
        """Return whether the font has every character of the text."""
        return all(ord(char) in self._glyphs for char in text)

    def add_page(self, report: DeckReport, registration: Registration) -> None:
        """Draw one list's sheet. Raise `DeckcheckError` if the list is too long for a page."""
        # A half-drawn page cannot be removed, so each is first tried on a scratch canvas.
        for canvas in (Canvas(io.BytesIO(), self._size), self._canvas):
            _Sheet(canvas, self._size, self._glyphs, report, registration).draw()

    def finish(self) -> bytes:
        """Close the PDF, and return its bytes."""
        self._canvas.save()
        return self._buffer.getvalue()


class _Sheet:
    """One list's page, which draws itself on a canvas."""

    def __init__(
        self,
        canvas: Canvas,
        size: tuple[float, float],
        glyphs: Collection[int],
        report: DeckReport,
        registration: Registration,
    ) -> None:
        self._canvas, self._glyphs = canvas, glyphs
        self._report, self._registration = report, registration
        self._width, self._top = size[0] - 2 * _MARGIN, size[1] - _MARGIN

    def draw(self) -> None:
        """Draw the whole sheet, and end the page."""
        self._canvas.setLineWidth(0.5)
        below_heading = self._draw_heading()
        below_player = self._draw_player(below_heading)
        above_footer = self._draw_footer()
        self._draw_cards(top=below_player, bottom=above_footer)
        self._canvas.showPage()

    def _draw_heading(self) -> float:
        """Draw the title, the total and a banner if the list is not legal. Return the next y."""
        loaded, y = self._report.loaded, self._top - 16
        self._draw_text(_MARGIN, y, SHEET_TITLE, 18, font=_BOLD)
        # A sheet with no player's name shows its file, so that staff can tell whose it is.
        file = Path(loaded.path)
        source = f"{file.name}, {loaded.place}" if loaded.place else file.stem.strip("-")
        captions = [
            loaded.title or "",
            "" if self._registration.player.name else source,
        ]
        left = _MARGIN + 0.76 * self._width
        self._canvas.rect(left, y - 8, 0.24 * self._width, 27)
        self._draw_text(
            left + 8, y, f"Total cards: {loaded.deck.size}", 15, 0.21 * self._width, _BOLD
        )
        self._draw_text(_MARGIN, y - 13, " · ".join(filter(None, captions)), 8, 0.7 * self._width)
        if self._report.verdict is not Verdict.LEGAL:
            y -= 42
            banner = f"{self._report.verdict.upper()} LIST, PRINTED BY FORCE"
            self._draw_text(_MARGIN, y, banner, 26, self._width, _BOLD)
        return y

    def _draw_player(self, y: float) -> float:
        """Draw the player's details, the division and the format below y. Return the next y."""
        registration, loaded = self._registration, self._report.loaded
        player, y = registration.player, y - 40
        self._draw_field(0, y, 0.5, "Player name", player.name)
        self._draw_field(0.53, y, 0.2, "Player ID", player.id)
        self._draw_field(0.76, y, 0.24, *_format_birth_date(player.born))
        y -= 32
        title = loaded.rules.format.title
        self._draw_checkboxes(0, y, "Age division", DIVISIONS, registration.division)
        self._draw_checkboxes(
            0.47, y, "Format", list(dict.fromkeys(["Standard", "Expanded", title])), title
        )
        return y - 12

    def _draw_cards(self, top: float, bottom: float) -> None:
        """Draw the Pokémon and Energy on the left and the Trainers on the right, sized to fit."""
        sections = self._registration.sections
        columns = ((Category.POKEMON, Category.ENERGY), (Category.TRAINER,))
        needed = [
            sum(len(sections[category]) + _HEADING_ROWS for category in column)
            for column in columns
        ]
        height = min(_MAX_ROW_HEIGHT, (top - bottom) / max(needed))
        if height < _MIN_ROW_HEIGHT:
            raise DeckcheckError("the list has too many lines for one page")
        width = (self._width - _GUTTER) / 2
        for index, (column, rows) in enumerate(zip(columns, needed, strict=True)):
            # The spare rows become blank lines, for a last change by hand.
            spare = int((top - bottom) / height) - rows
            y = top
            for category in column:
                blanks = spare if category is Category.TRAINER else spare // 2
                x = _MARGIN + index * (width + _GUTTER)
                y = self._draw_section(category, x, y, width, height, blanks)

    def _draw_section(
        self, category: Category, x: float, y: float, width: float, height: float, blanks: int
    ) -> float:
        """Draw one category's cards in rows of this height, then blank rows. Return the next y."""
        rows: list[SheetRow] = self._registration.sections[category]
        columns = _POKEMON_COLUMNS if category is Category.POKEMON else _OTHER_COLUMNS
        size = min(10, 0.75 * height)
        y -= 1.5 * height
        self._canvas.setFillGray(0.9)
        self._canvas.rect(x, y, width, height, stroke=0, fill=1)
        heading = f"{category} ({sum(row.copies for row in rows)})"
        self._draw_text(x + 3, y + 0.28 * height, heading, size, font=_BOLD)
        titles = [column.title for column in columns]
        blank_rows = [()] * blanks
        for cells in (titles, *rows, *blank_rows):
            y -= height
            left = x
            for column, cell in zip(columns, cells, strict=False):
                cell_size = 0.7 * size if cells is titles else size
                self._draw_text(
                    left + 3, y + 0.28 * height, str(cell), cell_size, column.share * width - 5
                )
                left += column.share * width
            self._draw_line(x, y, width, gray=0.7)
        return y - 0.5 * height

    def _draw_footer(self) -> float:
        """Draw the verdict, the key to the set codes and the box for staff. Return their top y."""
        registration, report = self._registration, self._report
        rules, y = report.loaded.rules, _MARGIN
        verdict = f"{report.verdict} ({rules.description})"
        credit = f"{report.loaded.deck.size} cards · deckcheck: {verdict} · Not an official form"
        self._draw_text(_MARGIN, y - 10, credit, 7.5, self._width)

        rows = math.ceil(len(registration.set_key) / _KEY_COLUMNS)
        column_width = 0.72 * self._width / _KEY_COLUMNS
        top = y + max(rows * _KEY_ROW_HEIGHT + 16, 72)
        marks = ", ".join(registration.standard_marks)
        heading = f"Set codes · Standard marks on {rules.day}: {marks}" if marks else "Set codes"
        self._draw_text(_MARGIN, top - 9, heading, 8, font=_BOLD)
        for index, card_set in enumerate(registration.set_key):
            column, row = divmod(index, rows)
            x, row_y = _MARGIN + column * column_width, top - 20 - row * _KEY_ROW_HEIGHT
            self._draw_text(x, row_y, f"{card_set.code}  {card_set.name}", 6.5, column_width - 4)

        left = _MARGIN + 0.74 * self._width
        self._canvas.setStrokeGray(0)
        self._canvas.rect(left, y, 0.26 * self._width, top - y)
        self._draw_text(left + 5, top - 11, "For staff only", 8, font=_BOLD)
        self._draw_field(0.755, top - 34, 0.11, "Checked by", "")
        self._draw_field(0.88, top - 34, 0.105, "Round", "")
        self._draw_field(0.755, top - 59, 0.23, "Notes", "")
        return top + 6

    def _draw_field(self, start: float, y: float, share: float, label: str, value: str) -> None:
        """Draw a value on a labelled line. `start` and `share` are shares of the page's width."""
        x, width = _MARGIN + start * self._width, share * self._width
        self._draw_text(x, y + 4, value, 12, width)
        self._draw_line(x, y, width, gray=0)
        self._draw_text(x, y + 4 - VALUE_ABOVE_LABEL, label, 7)

    def _draw_checkboxes(
        self, start: float, y: float, label: str, names: Sequence[str], chosen: str
    ) -> None:
        """Draw a label and a box for each name, with the chosen one ticked."""
        x = _MARGIN + start * self._width
        self._draw_text(x, y, label, 9, font=_BOLD)
        x += pdfmetrics.stringWidth(label, _BOLD, 9) + 9
        for name in names:
            self._canvas.rect(x, y - 1, 9, 9)
            self._draw_text(x + 1.6, y + 0.3, "X" if name == chosen else "", 9, font=_BOLD)
            self._draw_text(x + 13, y, name, 9, 90)
            x += pdfmetrics.stringWidth(name, _REGULAR, 9) + 24

    def _draw_line(self, x: float, y: float, width: float, gray: float) -> None:
        """Draw a horizontal line. A `gray` of 0 is black."""
        self._canvas.setStrokeGray(gray)
        self._canvas.line(x, y, x + width, y)

    def _draw_text(
        self, x: float, y: float, text: str, size: float, room: float = 1000, font: str = _REGULAR
    ) -> None:
        """Draw text, shrunk if it is wider than `room`. A character the font lacks becomes "?"."""
        spelt = printable(text).translate(_SPELT_OUT)
        shown = "".join(char if ord(char) in self._glyphs else "?" for char in spelt)
        width = pdfmetrics.stringWidth(shown, font, size)
        self._canvas.setFillGray(0)
        self._canvas.setFont(font, size * room / width if width > room else size)
        self._canvas.drawString(x, y, shown)


def _format_birth_date(born: str) -> tuple[str, str]:
    """Return the label and value for the date of birth. Only a sure date becomes MM/DD/YYYY."""
    official_label = "Date of birth (MM/DD/YYYY)"
    if not born:
        return official_label, ""
    if date := re.fullmatch(r"(\d{4})-(\d\d)-(\d\d)", born):
        year, month, day = date.groups()
        return official_label, f"{month}/{day}/{year}"
    if born.isdigit():
        return "Date of birth (add the day)", born
    return "Date of birth, as it was typed", re.sub(r"\b(\d)(?=[/-])", r"0\1", born)
