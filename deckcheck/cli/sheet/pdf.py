"""The registration sheet as a page of PDF."""

import io
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

import pymupdf_fonts
from reportlab.lib import pagesizes
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from deckcheck.cards.card import Category
from deckcheck.checks.finding import Verdict
from deckcheck.checks.sheet import DIVISIONS, Registration, SheetRow
from deckcheck.cli.common.verdicts import what_was_checked
from deckcheck.support import DeckcheckError, printable
from deckcheck.workspace.validation import DeckReport

_PAPERS = {"a4": pagesizes.A4, "letter": pagesizes.LETTER}
_REGULAR, _BOLD = "notos", "notosbo"  # Noto Sans
_MARGIN, _GUTTER = 36.0, 18.0
_ROOMY_ROW, _TIGHTEST_ROW = 17.0, 7.5
_HEADING_ROWS = 3  # A section's heading, its column names and the space after it.
_KEY_COLUMNS, _KEY_ROW = 4, 8.5
_SPELT_OUT = str.maketrans({"♀": "(F)", "♂": "(M)", "◇": "Prism Star", "★": "Star"})


class _Column(NamedTuple):
    title: str
    share: float


_POKEMON_COLUMNS = (
    _Column("Qty", 0.1),
    _Column("Name", 0.51),
    _Column("Set", 0.16),
    _Column("No.", 0.13),
    _Column("Mark", 0.1),
)
_OTHER_COLUMNS = (_Column("Qty", 0.1), _Column("Name", 0.9))


def render(report: DeckReport, registration: Registration, paper: str) -> bytes:
    return _Sheet(report, registration, _PAPERS[paper]).draw()


class _Sheet:
    def __init__(
        self, report: DeckReport, registration: Registration, size: tuple[float, float]
    ) -> None:
        fonts = [TTFont(name, io.BytesIO(pymupdf_fonts.myfont(name))) for name in (_REGULAR, _BOLD)]
        for font in fonts:
            pdfmetrics.registerFont(font)
        self._glyphs = fonts[0].face.charToGlyph
        self._report, self._registration = report, registration
        self._buffer = io.BytesIO()
        self._canvas = Canvas(self._buffer, size, invariant=True)
        self._width, self._top = size[0] - 2 * _MARGIN, size[1] - _MARGIN

    def draw(self) -> bytes:
        self._canvas.setTitle("Pokémon TCG deck registration")
        self._canvas.setLineWidth(0.5)
        self._card_lists(top=self._player(), bottom=self._footer())
        self._canvas.save()
        return self._buffer.getvalue()

    def _player(self) -> float:
        registration, width = self._registration, self._width
        player, loaded = registration.player, self._report.loaded
        y = self._top - 16
        self._text(_MARGIN, y, "Pokémon TCG deck registration", 18, font=_BOLD)
        self._text(_MARGIN + 0.62 * width, y, loaded.title or "", 9, 0.38 * width)
        y -= 34
        born = f"{player.born:%m/%d/%Y}" if player.born else ""
        self._field(0, y, 0.5, "Player name", self._typed(player.name, "--name"))
        self._field(0.53, y, 0.2, "Player ID", self._typed(player.player_id, "--player-id"))
        self._field(0.76, y, 0.24, "Date of birth (MM/DD/YYYY)", born)
        y -= 32
        title = loaded.rules.format.title
        self._choice(0, y, "Age division", DIVISIONS, registration.division)
        self._choice(0.47, y, "Format", list(dict.fromkeys(["Standard", "Expanded", title])), title)
        return y - 12

    def _card_lists(self, top: float, bottom: float) -> None:
        sections = self._registration.sections
        columns = ((Category.POKEMON, Category.ENERGY), (Category.TRAINER,))
        needed = [sum(len(sections[each]) + _HEADING_ROWS for each in column) for column in columns]
        height = min(_ROOMY_ROW, (top - bottom) / max(needed))
        if height < _TIGHTEST_ROW:
            raise DeckcheckError("the list has too many lines for one page")
        width = (self._width - _GUTTER) / 2
        for index, (column, rows) in enumerate(zip(columns, needed, strict=True)):
            spare = int((top - bottom) / height) - rows  # Blank lines, for a last change by hand.
            y = top
            for category in column:
                blanks = spare if category is Category.TRAINER else spare // 2
                x = _MARGIN + index * (width + _GUTTER)
                y = self._section(category, x, y, width, height, blanks)

    def _section(
        self, category: Category, x: float, y: float, width: float, height: float, blanks: int
    ) -> float:
        rows: list[SheetRow] = self._registration.sections[category]
        columns = _POKEMON_COLUMNS if category is Category.POKEMON else _OTHER_COLUMNS
        size = min(10, 0.75 * height)
        y -= 1.5 * height
        self._canvas.setFillGray(0.9)
        self._canvas.rect(x, y, width, height, stroke=0, fill=1)
        heading = f"{category} ({sum(row.copies for row in rows)})"
        self._text(x + 3, y + 0.28 * height, heading, size, font=_BOLD)
        titles = [column.title for column in columns]
        for cells in (titles, *rows, *[()] * blanks):
            y -= height
            left = x
            for column, cell in zip(columns, cells, strict=False):
                cell_size = 0.7 * size if cells is titles else size
                self._text(
                    left + 3, y + 0.28 * height, str(cell), cell_size, column.share * width - 5
                )
                left += column.share * width
            self._rule(x, y, width, gray=0.7)
        return y - 0.5 * height

    def _footer(self) -> float:
        registration, report = self._registration, self._report
        rules, y = report.loaded.rules, _MARGIN
        verdict = f"{report.legality} ({what_was_checked(rules)})"
        if report.legality is not Verdict.LEGAL:
            verdict = f"{verdict.upper()}, printed by force"
        credit = f"{report.loaded.deck.size} cards · deckcheck: {verdict} · Not an official form"
        self._text(_MARGIN, y - 10, credit, 7.5, self._width)

        rows = -(-len(registration.set_key) // _KEY_COLUMNS)
        column_width = 0.72 * self._width / _KEY_COLUMNS
        top = y + max(rows * _KEY_ROW + 16, 72)
        marks = ", ".join(registration.standard_marks)
        heading = f"Set codes · Standard marks on {rules.day}: {marks}" if marks else "Set codes"
        self._text(_MARGIN, top - 9, heading, 8, font=_BOLD)
        for index, each in enumerate(registration.set_key):
            x, row_y = _MARGIN + index // rows * column_width, top - 20 - index % rows * _KEY_ROW
            self._text(x, row_y, f"{each.code}  {each.name}", 6.5, column_width - 4)

        left = _MARGIN + 0.74 * self._width
        self._canvas.setStrokeGray(0)
        self._canvas.rect(left, y, 0.26 * self._width, top - y)
        self._text(left + 5, top - 11, "For staff only", 8, font=_BOLD)
        self._field(0.755, top - 34, 0.11, "Checked by", "")
        self._field(0.88, top - 34, 0.105, "Round", "")
        self._field(0.755, top - 59, 0.23, "Notes", "")
        return top + 6

    def _field(self, start: float, y: float, share: float, label: str, value: str) -> None:
        x, width = _MARGIN + start * self._width, share * self._width
        self._text(x, y + 4, value, 12, width)
        self._rule(x, y, width, gray=0)
        self._text(x, y - 9, label, 7)

    def _choice(
        self, start: float, y: float, label: str, names: Sequence[str], chosen: str
    ) -> None:
        x = _MARGIN + start * self._width
        self._text(x, y, label, 9, font=_BOLD)
        x += pdfmetrics.stringWidth(label, _BOLD, 9) + 9
        for name in names:
            self._canvas.rect(x, y - 1, 9, 9)
            self._text(x + 1.6, y + 0.3, "X" if name == chosen else "", 9, font=_BOLD)
            self._text(x + 13, y, name, 9, 90)
            x += pdfmetrics.stringWidth(name, _REGULAR, 9) + 24

    def _rule(self, x: float, y: float, width: float, gray: float) -> None:
        self._canvas.setStrokeGray(gray)
        self._canvas.line(x, y, x + width, y)

    def _text(
        self, x: float, y: float, text: str, size: float, room: float = 1000, font: str = _REGULAR
    ) -> None:
        """Long text shrinks to fit its room."""
        spelt = printable(text).translate(_SPELT_OUT)
        shown = "".join(char if ord(char) in self._glyphs else "?" for char in spelt)
        width = pdfmetrics.stringWidth(shown, font, size)
        self._canvas.setFillGray(0)
        self._canvas.setFont(font, size * room / width if width > room else size)
        self._canvas.drawString(x, y, shown)

    def _typed(self, text: str, option: str) -> str:
        """A player's details must be right or absent."""
        text = printable(unicodedata.normalize("NFC", " ".join(text.split())))
        if missing := [char for char in text if ord(char) not in self._glyphs]:
            raise DeckcheckError(
                f"the sheet's font has no '{missing[0]}'; leave out {option} and write it by hand"
            )
        return text
