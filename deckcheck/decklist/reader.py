"""Text to listings: what each line is, and which deck it belongs to."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from deckcheck.cards.card import Category
from deckcheck.decklist.deck import Comments, Listing, Setting
from deckcheck.decklist.guesses import GuessSettler
from deckcheck.decklist.lines import (
    MAX_CARD_TEXT,
    SECTIONS,
    Line,
    ParsedLine,
    Role,
    as_prose,
    split_comment,
)
from deckcheck.decklist.resolver import Resolver
from deckcheck.decklist.roles import Caster
from deckcheck.decklist.rows import RowReader
from deckcheck.decklist.splitting import split_decks
from deckcheck.support import DeckcheckError, grouped, printable, shortened
from deckcheck.support.files import KIB
from deckcheck.tables.cells import count_in
from deckcheck.tables.rows import SEPARATORS, Row, sheet_in_text
from deckcheck.tables.table import CardCells, Table, lines_and_rows
from deckcheck.tables.titles import Column
from deckcheck.text.markup import as_shown, tidy, without_emphasis
from deckcheck.text.words import Meaning, wording

MAX_LIST_BYTES = 256 * KIB
MAX_COUNT = 999
# Text that has not been seen before is slow to read, and prose slowest, so each has its limits.
MAX_LINE_LENGTH = 10_000
MAX_PROSE_LINES, MAX_PROSE_LENGTH = 1000, 40_000
MAX_DIFFERENT_CARD_LINES, MAX_LENGTH_OF_CARD_LINES = 3000, 80_000
_SMALLEST_DECK = 30
_OF_PROSE = frozenset({Role.PROSE, Role.DETAIL, Role.BESIDE})
_MOST_LINES_REMEMBERED = 1 << 16
_SEPARATOR = re.compile(f"[{SEPARATORS}]")
_COUNT, _WORDS = r"[x×]?\d\d?[x×]?", r"(?!x\d)[^\W\d][^\r\n]*"
_LONE_COUNT, _FEWEST_LONE_COUNTS = rf"\n{_COUNT}(?=\r?\n|\Z)", 5
_SETTING = (
    r"(?i)(?:^| )(?:[#＃]+|//) ?[*_]*(format|date)[*_]*"
    r"(?: ?[:=][*_]* ?| [-–—] (?=\d|standard|expanded|g[ly]|unlimited|limited|half))"
    r"(.+?)(?= #| //|$)"
)


class Beside(NamedTuple):
    """A cell or a JSON value that belongs to a player, and is no part of their list."""

    title: str
    text: str
    is_a_detail: bool = False  # Such as their name, which may also be a card's.


class NoListError(DeckcheckError):
    """The text has no card line."""


class Reader:
    """Reads any number of texts against one set of cards."""

    def __init__(self, resolver: Resolver) -> None:
        self.resolver = resolver
        self.rows = RowReader(resolver.cards)
        self._caster = Caster(resolver)
        self._guesses = GuessSettler(resolver)
        # Lists share most of their lines.
        self._pieces_of = lru_cache(_MOST_LINES_REMEMBERED)(self._caster.pieces)

    def lines(self, text: str) -> list[Line]:
        """Every line of a list, which may be typed, or a table, or some of each."""
        return within_limits(self._lines_in(text))

    def _lines_in(self, text: str) -> Iterator[Line]:
        if ids := _card_ids(text):
            yield from (line for raw in ids for line in self.typed(1, raw))
            return
        if len(text) > MAX_LINE_LENGTH:
            _refuse_long_lines(text)
        if _SEPARATOR.search(text):
            from deckcheck.tables.header import tables_on

            sheet = sheet_in_text(text)
            if tables := [t for t in tables_on(sheet, self.resolver.scanner) if t.has_cards]:
                sheet.require_closed_quotes()
                yield from self._with_rows(sheet.text, tables)
                return
        for number, raw in enumerate(_with_counts_beside_names(text).splitlines(), 1):
            for piece, parsed in self._pieces_of(raw):
                yield Line(number, piece, parsed)

    def typed(self, number: int, raw: str) -> list[Line]:
        """A typed line. It may hold several."""
        return [Line(number, *piece) for piece in self._pieces_of(raw)]

    def lines_of_rows(self, rows: Iterable[tuple[int, CardCells | str]]) -> Iterator[Line]:
        """A player's rows of an event's table, or the cards of a list in JSON."""
        for number, row in rows:
            if isinstance(row, str):
                yield from self.typed(number, row)
            else:
                yield Line(number, f"{row.copies} {row.card}".strip(), self._parsed_row(row))

    def is_typed(self, table: Table, row: Row, raw: str) -> bool:
        """Whether a row is a heading, a comment, a detail or a typed line among the table's."""
        cells = table.card_in(row)
        if len(row.cells) < 2:
            return not cells.copies.isdigit()
        if min(row.cells) in table.places(Column.NUMBER) or table.is_its_header(row):
            return raw.startswith("# ")
        line = self._pieces_of(raw)[0][1]
        if line.role is Role.CARD:
            is_a_row = count_in(cells.copies) is not None or self.resolver.cards.named(
                cells.card.name
            )
            return not is_a_row
        return line.role is not Role.PROSE

    def listings(
        self, lines: list[Line], size_of: Callable[[Comments], int], *, is_one_deck: bool = False
    ) -> list[Listing]:
        """`size_of` gives the size of a deck that has these `# format:` and `# date:` comments."""
        lines = self.with_all_counts(lines)
        comments = _settings(lines)
        settings = {key: found[:1] for key, found in comments.items()}
        listings: list[Listing] = []

        def size_after(opening: list[Line]) -> int:
            return size_of(comments and settings | _settings(opening))

        for deck in [lines] if is_one_deck else self._split(lines, size_after):
            settings = (listings[-1].comments if listings else {}) | (comments and _settings(deck))
            settled = self._guesses.settled(deck, size_of(settings))
            listings.append(Listing(settled, self._take_title(settled), settings))
        return listings

    def _split(
        self, lines: list[Line], size_after: Callable[[list[Line]], int]
    ) -> list[list[Line]]:
        """Return the lines of each deck in a text."""
        decks = list(split_decks(lines, size_after))
        if len(decks) == 1:
            return decks
        lengths = map(len, split_decks(self._guesses.for_splitting(lines), size_after))
        remaining = iter(lines)
        return [list(islice(remaining, length)) for length in lengths]

    def _parsed_row(self, cells: CardCells) -> ParsedLine:
        # A set that was found among other words is audited whole, since those may name a card.
        sets = self.resolver.cards.sets
        loose = [name for name in cells.card.sets[:1] if not sets.as_written(name)]
        text = self.rows.as_typed(cells.card)
        others = (*cells.others, *(name for name in loose if name not in text))
        return self._caster.row(cells.copies, text, others)

    def _with_rows(self, text: str, tables: Sequence[Table]) -> Iterator[Line]:
        for number, raw, table, row in lines_and_rows(text, tables):
            if not (table and row) or self.is_typed(table, row, raw):
                yield from self.typed(number, raw)
            elif table.is_its_header(row):
                titles = tuple(filter(None, table.titles.values()))
                yield Line(number, raw, ParsedLine(Role.COLUMNS, other_cells=titles))
            else:
                yield Line(number, raw, self._parsed_row(table.card_in(row)))

    def with_all_counts(self, lines: list[Line]) -> list[Line]:
        """Settles the counts that only the whole list can, and refuses a text with none."""
        counts = [line.parsed.copies for line in lines]
        if max(counts, default=0) > MAX_COUNT:
            large = lines[counts.index(max(counts))]
            raise DeckcheckError(f"line {large.number}: a count may be {MAX_COUNT} at most")
        if all(self._caster.is_a_sentence(line.parsed) for line in lines if line.parsed.copies):
            # A message such as `10 minutes late, sorry` is no list of one unknown card.
            lines = [
                line._replace(parsed=as_prose(line.raw)) if line.parsed.copies else line
                for line in lines
            ]
            return self._one_copy_a_line(lines)
        # "10 Energy" is a header only in a list that also has "20 Pokémon".
        if any(p.section is Category.POKEMON and p.copies for _, _, p in lines if p.section):
            return [
                _as(line, role=Role.HEADER, copies=0) if line.parsed.section else line
                for line in lines
            ]
        return lines

    def _one_copy_a_line(self, lines: list[Line]) -> list[Line]:
        """A list with no counts at all, and with repeated lines, writes out every copy."""

        def is_a_copy(line: Line) -> bool:
            return line.parsed.role is Role.PROSE and len(line.parsed.text) <= MAX_CARD_TEXT

        copies = [line.parsed for line in lines if is_a_copy(line)]
        is_repeated = len({line.text for line in copies}) <= 0.8 * len(copies)
        if (
            len(copies) >= _SMALLEST_DECK
            and is_repeated
            and any(map(self.resolver.unclaimed, copies))
        ):
            return [
                _as(line, role=Role.CARD, copies=1) if is_a_copy(line) else line for line in lines
            ]
        # Headers with nothing under them are a list that was cut short.
        if any(line.parsed.role is Role.HEADER for line in lines):
            return lines
        is_empty = all(line.parsed.role is Role.BLANK for line in lines)
        why = "it is empty" if is_empty else "no line reads like `4 Ultra Ball SVI 196`"
        raise NoListError(f"no decklist: {why}")

    def _take_title(self, lines: list[Line]) -> str | None:
        """Return the first line above the cards that may be a title, and give it that role."""
        titles: list[str] = []
        for index, line in enumerate(lines):
            parsed = line.parsed
            if parsed.role in (Role.CARD, Role.HEADER):
                break
            # Below the player's name, a Pokémon's is still the deck's.
            if parsed.may_be_title and (not titles or self.resolver.unclaimed(parsed)):
                lines[index] = line._replace(parsed=parsed._replace(role=Role.TITLE))
                titles.append(without_emphasis(tidy(" ".join(as_shown(line.raw)[1]))))
        return printable(shortened(titles[0].strip("*=-_: ") or titles[0], 80)) if titles else None


def within_limits(lines: Iterable[Line]) -> list[Line]:
    """Collect lines as they are read, and stop as soon as they are past a limit."""
    collected, cards = [], set()
    prose_lines = prose_length = cards_length = 0
    for line in lines:
        collected.append(line)
        role, text = line.parsed.role, line.parsed.text
        if role is Role.CARD and text not in cards:
            cards.add(text)
            cards_length += len(text)
            if len(cards) > MAX_DIFFERENT_CARD_LINES or cards_length > MAX_LENGTH_OF_CARD_LINES:
                raise DeckcheckError(
                    f"its different card lines are past the limit of {MAX_DIFFERENT_CARD_LINES:,} "
                    f"lines or {MAX_LENGTH_OF_CARD_LINES:,} characters; give each deck a file"
                )
        elif role in _OF_PROSE:
            prose_lines, prose_length = prose_lines + 1, prose_length + len(text)
            if prose_lines > MAX_PROSE_LINES or prose_length > MAX_PROSE_LENGTH:
                raise DeckcheckError(
                    f"its other text is past the limit of {MAX_PROSE_LINES:,} lines or "
                    f"{MAX_PROSE_LENGTH:,} characters; save the list on its own"
                )
    return collected


def _refuse_long_lines(text: str) -> None:
    for number, line in enumerate(text.splitlines(), 1):
        if len(line) > MAX_LINE_LENGTH:
            raise DeckcheckError(
                f"line {number} is longer than the limit of {MAX_LINE_LENGTH:,} characters"
            )


def lines_beside(cells: Iterable[Beside]) -> Iterator[Line]:
    """Lines that are only to be audited. Each has its cell's title for a text, and no number."""
    for title, text, is_a_detail in cells:
        _refuse_long_lines(text)
        for part in (part for raw in text.splitlines() for part in as_shown(raw)[1]):
            role = Role.DETAIL_BESIDE if is_a_detail else Role.BESIDE
            label = "Extra: " if wording(title).says(Meaning.MORE, Meaning.CARD, *SECTIONS) else ""
            yield Line(0, title, ParsedLine(role, text=label + split_comment(part)[0]))


def _with_counts_beside_names(text: str) -> str:
    """A web page may copy with each count on a line of its own, above its card or below it."""
    if len(re.findall(_LONE_COUNT, text)) < _FEWEST_LONE_COUNTS:
        return text
    is_below = re.search(rf"{_LONE_COUNT}\s*\Z", text)
    pair = rf"(?m)^(?P<card>{_WORDS})(?P<gap>\s*\n)(?P<count>{_COUNT})\r?$"
    if not is_below:
        pair = rf"(?m)^(?P<count>{_COUNT})(?P<gap>\s*\n)(?P<card>{_WORDS})"
    return re.sub(pair, r"\g<count> \g<card>\g<gap>", text)


def _as(line: Line, role: Role, copies: int) -> Line:
    return line._replace(parsed=line.parsed._replace(role=role, copies=copies, may_be_title=False))


def is_a_setting(comment: str) -> bool:
    """Return whether a comment is a `# format:` or a `# date:`."""
    return bool(re.match(_SETTING, comment))


def _settings(lines: Sequence[Line]) -> Comments:
    return grouped(
        (key.lower(), Setting(line.number, value))
        for line in lines
        if line.parsed.comment and is_a_setting(line.parsed.comment)
        for key, value in re.findall(_SETTING, line.parsed.comment)
    )


def _card_ids(text: str) -> list[str]:
    """The lines of the Tabletop Simulator export: a JSON array of a caption and an id a copy."""
    if not text.startswith('["Exported from'):
        return []
    try:
        caption, *ids = map(str, json.loads(text))
    except (ValueError, RecursionError):
        return []
    return [caption, *(f"{count} {id}" for id, count in Counter(ids).items())]
