"""Read a text into listings: work out what each line is, and which deck it belongs to.

This is the first step in reading a list. It uses `roles.py` for each line, `splitting.py` for the
ends of decks, and `guesses.py` for doubtful lines. `resolver.py` then makes each listing a deck.
"""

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
    parse_as_prose,
    split_comment,
)
from deckcheck.decklist.resolver import Resolver
from deckcheck.decklist.roles import LineClassifier
from deckcheck.decklist.rows import RowReader
from deckcheck.decklist.splitting import split_decks
from deckcheck.support import DeckcheckError, grouped, printable, shortened
from deckcheck.support.files import KIB
from deckcheck.tables.cells import parse_count
from deckcheck.tables.rows import SEPARATORS, Row, parse_sheet
from deckcheck.tables.table import CardCells, Table, lines_and_rows
from deckcheck.tables.titles import ColumnRole
from deckcheck.text.markup import strip_markup, tidy, without_emphasis
from deckcheck.text.words import Meaning, wording

MAX_LIST_BYTES = 256 * KIB
MAX_COUNT = 999
# Text that has not been seen before is slow to read, and prose slowest, so each has its limits.
MAX_LINE_LENGTH = 10_000
MAX_PROSE_LINES = 1000
MAX_PROSE_LENGTH = 40_000
MAX_DIFFERENT_CARD_LINES = 3000
MAX_LENGTH_OF_CARD_LINES = 80_000
_MAX_TITLE_LENGTH = 80
_SMALLEST_DECK = 30
_PROSE_ROLES = frozenset({Role.PROSE, Role.DETAIL, Role.BESIDE})
_MAX_CACHED_LINES = 1 << 16
_SEPARATOR = re.compile(f"[{SEPARATORS}]")
_COUNT = r"[x×]?\d\d?[x×]?"
_WORDS = r"(?!x\d)[^\W\d][^\r\n]*"
_LONE_COUNT = rf"\n{_COUNT}(?=\r?\n|\Z)"
_MIN_LONE_COUNTS = 5
_SETTING = (
    r"(?i)(?:^| )(?:[#＃]+|//) ?[*_]*(format|date)[*_]*"
    r"(?: ?[:=][*_]* ?| [-–—] (?=\d|standard|expanded|g[ly]|unlimited|limited|half))"
    r"(.+?)(?= #| //|$)"
)


class ExtraCell(NamedTuple):
    """A cell or a JSON value that belongs to a player, but is not part of their list."""

    title: str
    text: str
    is_a_detail: bool = False  # It is a detail such as their name, which may also be a card's.


class NoListError(DeckcheckError):
    """An error for a text that has no card line."""


class Reader:
    """A reader of decklists, which can read any number of texts against one card database."""

    def __init__(self, resolver: Resolver) -> None:
        self.resolver = resolver
        self.rows = RowReader(resolver.cards)
        self._classifier = LineClassifier(resolver)
        self._guess_settler = GuessSettler(resolver)
        # Lists share most of their lines.
        self._classify_line = lru_cache(_MAX_CACHED_LINES)(self._classifier.classify_line)

    def lines(self, text: str) -> list[Line]:
        """Parse every line of a text, which may be a typed list, a table, or some of each."""
        return collect_within_limits(self._parse_text(text))

    def _parse_text(self, text: str) -> Iterator[Line]:
        """Yield a text's lines one by one, so that the caller can stop at a limit."""
        if exported_lines := _tabletop_simulator_lines(text):
            for raw in exported_lines:
                yield from self.parse_typed_line(1, raw)
            return
        if len(text) > MAX_LINE_LENGTH:
            _refuse_long_lines(text)
        if _SEPARATOR.search(text):
            from deckcheck.tables.header import find_tables

            sheet = parse_sheet(text)
            tables = [
                table for table in find_tables(sheet, self.resolver.scanner) if table.has_cards
            ]
            if tables:
                sheet.require_closed_quotes()
                yield from self._parse_text_with_tables(sheet.text, tables)
                return
        for number, raw in enumerate(_join_lone_counts(text).splitlines(), 1):
            for piece, parsed in self._classify_line(raw):
                yield Line(number, piece, parsed)

    def parse_typed_line(self, number: int, raw: str) -> list[Line]:
        """Parse one typed line. It gives several `Line`s if it holds several cards."""
        return [Line(number, *piece) for piece in self._classify_line(raw)]

    def parse_rows(self, rows: Iterable[tuple[int, CardCells | str]]) -> Iterator[Line]:
        """Parse a player's numbered rows of an event's table, or the cards of a list in JSON."""
        for number, row in rows:
            if isinstance(row, str):
                yield from self.parse_typed_line(number, row)
            else:
                yield Line(number, f"{row.copies} {row.card}".strip(), self._parse_row(row))

    def is_typed_line(self, table: Table, row: Row, raw: str) -> bool:
        """Return whether a table's row is really a heading, comment, detail or typed card line."""
        cells = table.read_card_cells(row)
        if len(row.cells) < 2:
            return not cells.copies.isdigit()
        if min(row.cells) in table.columns_with(ColumnRole.NUMBER) or table.is_header_row(row):
            return raw.startswith("# ")
        line = self._classify_line(raw)[0][1]
        if line.role is Role.CARD:
            has_a_count = parse_count(cells.copies) is not None
            return not (has_a_count or self.resolver.cards.named(cells.card.name))
        return line.role is not Role.PROSE

    def listings(
        self, lines: list[Line], size_of: Callable[[Comments], int], *, is_one_deck: bool = False
    ) -> list[Listing]:
        """Split a text's lines into one listing for each deck, and settle the guesses in each.

        `size_of` gives the size of a deck that has these `# format:` and `# date:` comments. A deck
        keeps the settings of the deck before it, unless it has its own.
        """
        lines = self.settle_counts(lines)
        all_settings = _find_settings(lines)
        first_settings = {key: found[:1] for key, found in all_settings.items()}

        def size_for_opening(opening: list[Line]) -> int:
            return size_of(first_settings | _find_settings(opening) if all_settings else {})

        decks = [lines] if is_one_deck else self._split_into_decks(lines, size_for_opening)
        listings: list[Listing] = []
        settings: Comments = {}
        for deck_lines in decks:
            if all_settings:  # Most texts have none, and need no second search.
                settings = settings | _find_settings(deck_lines)
            settled = self._guess_settler.settle(deck_lines, size_of(settings))
            listings.append(Listing(settled, self._take_title(settled), dict(settings)))
        return listings

    def _split_into_decks(
        self, lines: list[Line], size_for_opening: Callable[[list[Line]], int]
    ) -> list[list[Line]]:
        """Return the lines of each deck in a text."""
        decks = list(split_decks(lines, size_for_opening))
        if len(decks) == 1:
            return decks
        # Split again without the counts of prose, and cut the original lines at the same places.
        lengths = map(len, split_decks(self._guess_settler.uncount_prose(lines), size_for_opening))
        remaining = iter(lines)
        return [list(islice(remaining, length)) for length in lengths]

    def _parse_row(self, cells: CardCells) -> ParsedLine:
        """Parse a row's cells as the line that a person would type for the same card."""
        text = self.rows.format_as_line(cells.card)
        others = tuple(cells.others)
        if cells.card.sets:
            # A set that was found among other words is audited whole, since those may name a card.
            set_name = cells.card.sets[0]
            if not self.resolver.cards.sets.by_code_name_or_id(set_name) and set_name not in text:
                others += (set_name,)
        return self._classifier.classify_row(cells.copies, text, others)

    def _parse_text_with_tables(self, text: str, tables: Sequence[Table]) -> Iterator[Line]:
        """Yield the lines of a text that holds tables, with their rows read by column."""
        for number, raw, table, row in lines_and_rows(text, tables):
            if not (table and row) or self.is_typed_line(table, row, raw):
                yield from self.parse_typed_line(number, raw)
            elif table.is_header_row(row):
                titles = tuple(filter(None, table.titles.values()))
                yield Line(number, raw, ParsedLine(Role.COLUMNS, other_cells=titles))
            else:
                yield Line(number, raw, self._parse_row(table.read_card_cells(row)))

    def settle_counts(self, lines: list[Line]) -> list[Line]:
        """Settle the counts that depend on the whole list, such as whether `10 Energy` is a header.

        Raise `NoListError` if the lines hold no list, and `DeckcheckError` for a huge count.
        """
        counts = [line.parsed.copies for line in lines]
        if max(counts, default=0) > MAX_COUNT:
            largest = lines[counts.index(max(counts))]
            raise DeckcheckError(f"line {largest.number}: a count may be {MAX_COUNT} at most")
        if all(self._classifier.is_a_sentence(line.parsed) for line in lines if line.parsed.copies):
            # A message such as `10 minutes late, sorry` is not a list of one unknown card.
            lines = [
                line._replace(parsed=parse_as_prose(line.raw)) if line.parsed.copies else line
                for line in lines
            ]
            return self._read_countless_list(lines)
        # "10 Energy" is a header only in a list that also has "20 Pokémon".
        headers = [parsed for _, _, parsed in lines if parsed.section]
        if any(header.section is Category.POKEMON and header.copies for header in headers):
            return [
                _with_role(line, Role.HEADER, copies=0) if line.parsed.section else line
                for line in lines
            ]
        return lines

    def _read_countless_list(self, lines: list[Line]) -> list[Line]:
        """Read a list with no counts as one copy on each line, if many of its lines repeat.

        Otherwise raise `NoListError`, unless it has a header.
        """

        def may_be_a_copy(line: Line) -> bool:
            return line.parsed.role is Role.PROSE and len(line.parsed.text) <= MAX_CARD_TEXT

        copies = [line.parsed for line in lines if may_be_a_copy(line)]
        is_repetitive = len({line.text for line in copies}) <= 0.8 * len(copies)
        if (
            len(copies) >= _SMALLEST_DECK
            and is_repetitive
            and any(map(self.resolver.uncounted_mentions, copies))
        ):
            return [
                _with_role(line, Role.CARD, copies=1) if may_be_a_copy(line) else line
                for line in lines
            ]
        # Headers with nothing under them are a list that was cut short.
        if any(line.parsed.role is Role.HEADER for line in lines):
            return lines
        is_empty = all(line.parsed.role is Role.BLANK for line in lines)
        reason = "it is empty" if is_empty else "no line reads like `4 Ultra Ball SVI 196`"
        raise NoListError(f"no decklist: {reason}")

    def _take_title(self, lines: list[Line]) -> str | None:
        """Return the list's title, or None, and change its line in `lines` to the title's role.

        The title is the first line above the cards that may be one.
        """
        titles: list[str] = []
        for index, line in enumerate(lines):
            parsed = line.parsed
            if parsed.role in (Role.CARD, Role.HEADER):
                break
            # A Pokémon's name below the first title, such as the player's name, is a title too.
            if parsed.may_be_title and (not titles or self.resolver.uncounted_mentions(parsed)):
                lines[index] = line._replace(parsed=parsed._replace(role=Role.TITLE))
                _, visible_lines = strip_markup(line.raw)
                titles.append(without_emphasis(tidy(" ".join(visible_lines))))
        if not titles:
            return None
        title = titles[0].strip("*=-_: ") or titles[0]
        return printable(shortened(title, _MAX_TITLE_LENGTH))


def collect_within_limits(lines: Iterable[Line]) -> list[Line]:
    """Collect lines as they are read, and raise `DeckcheckError` as soon as they pass a limit."""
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
        elif role in _PROSE_ROLES:
            prose_lines += 1
            prose_length += len(text)
            if prose_lines > MAX_PROSE_LINES or prose_length > MAX_PROSE_LENGTH:
                raise DeckcheckError(
                    f"its other text is past the limit of {MAX_PROSE_LINES:,} lines or "
                    f"{MAX_PROSE_LENGTH:,} characters; save the list on its own"
                )
    return collected


def _refuse_long_lines(text: str) -> None:
    """Raise `DeckcheckError` if a line is longer than `MAX_LINE_LENGTH`."""
    for number, line in enumerate(text.splitlines(), 1):
        if len(line) > MAX_LINE_LENGTH:
            raise DeckcheckError(
                f"line {number} is longer than the limit of {MAX_LINE_LENGTH:,} characters"
            )


def parse_extra_cells(cells: Iterable[ExtraCell]) -> Iterator[Line]:
    """Turn the cells beside a list into lines, which are audited for cards but never counted.

    Each line has the number 0, and its cell's title as its raw text.
    """
    for title, text, is_a_detail in cells:
        _refuse_long_lines(text)
        role = Role.DETAIL_BESIDE if is_a_detail else Role.BESIDE
        # The label tells the audit that the names under a title such as `Extra cards` are cards.
        label = "Extra: " if wording(title).says(Meaning.MORE, Meaning.CARD, *SECTIONS) else ""
        for raw in text.splitlines():
            _, visible_lines = strip_markup(raw)
            for visible_line in visible_lines:
                content, _ = split_comment(visible_line)
                yield Line(0, title, ParsedLine(role, text=label + content))


def _join_lone_counts(text: str) -> str:
    """Move each count that is on a line of its own onto its card's line, keeping the line breaks.

    A list that is copied from a web page may have every count above its card, or below it.
    """
    if len(re.findall(_LONE_COUNT, text)) < _MIN_LONE_COUNTS:
        return text
    counts_are_below = re.search(rf"{_LONE_COUNT}\s*\Z", text)
    if counts_are_below:
        pair = rf"(?m)^(?P<card>{_WORDS})(?P<gap>\s*\n)(?P<count>{_COUNT})\r?$"
    else:
        pair = rf"(?m)^(?P<count>{_COUNT})(?P<gap>\s*\n)(?P<card>{_WORDS})"
    return re.sub(pair, r"\g<count> \g<card>\g<gap>", text)


def _with_role(line: Line, role: Role, copies: int) -> Line:
    """Return the line with another role and count. It can then no longer be a title."""
    return line._replace(parsed=line.parsed._replace(role=role, copies=copies, may_be_title=False))


def is_a_setting(comment: str) -> bool:
    """Return whether a comment is a `# format:` or a `# date:`."""
    return bool(re.match(_SETTING, comment))


def _find_settings(lines: Sequence[Line]) -> Comments:
    """Return the `# format:` and `# date:` comments among the lines, grouped by their key."""
    return grouped(
        (key.lower(), Setting(line.number, value))
        for line in lines
        if line.parsed.comment and is_a_setting(line.parsed.comment)
        for key, value in re.findall(_SETTING, line.parsed.comment)
    )


def _tabletop_simulator_lines(text: str) -> list[str]:
    """Turn a Tabletop Simulator export into typed lines. Return [] for any other text.

    The export is a JSON array of a caption, and then a card's id for each copy.
    """
    if not text.startswith('["Exported from'):
        return []
    try:
        caption, *ids = map(str, json.loads(text))
    except (ValueError, RecursionError):
        return []
    return [caption, *(f"{count} {id}" for id, count in Counter(ids).items())]
