"""Text to listings: what each line is, and which deck it belongs to."""

import json
from collections import Counter
from collections.abc import Callable, Sequence

from deckcheck.cards.card import Category
from deckcheck.decklist.deck import Comments, Listing, Setting
from deckcheck.decklist.details import detail_in
from deckcheck.decklist.evidence import counts_as_a_card, fits_no_card, names_a_card, weighed
from deckcheck.decklist.lines import (
    MAX_CARD_TEXT,
    Line,
    ParsedLine,
    Role,
    parse_content,
    parse_line,
    tidy,
    without_emphasis,
)
from deckcheck.decklist.resolver import Resolver
from deckcheck.decklist.splitting import split_decks
from deckcheck.decklist.tables import Row, has_rows, table_rows
from deckcheck.support import DeckcheckError, grouped, pattern, printable, shortened
from deckcheck.support.files import KIB

MAX_LIST_BYTES = 256 * KIB
MAX_COUNT = 999
_SMALLEST_DECK = 30
_MOST_LINES_WEIGHED = 2000  # Of those that are not plainly cards. Each costs several look-ups.
_MOST_LINES_REMEMBERED = 1 << 16
_SETTING = pattern(
    r"(?i)(?:^| )(?:[#＃]+|//) ?[*_]*(format|date)[*_]*"
    r"(?: ?[:=][*_]* ?| [-–—] (?=\d|standard|expanded|g[ly]|unlimited|limited|half))"
    r"(.+?)(?= #| //|$)"
)


class NoListError(DeckcheckError):
    """The text has no card line."""


class Reader:
    """Reads any number of texts against one set of cards."""

    def __init__(self, resolver: Resolver) -> None:
        self.resolver = resolver
        self._parsed: dict[str, ParsedLine] = {}  # Lists share most of their lines.
        self._weighings_left = 0

    def listings(
        self,
        text: str,
        size_of: Callable[[Comments], int],
        *,
        is_one_deck: bool = False,
        line_numbers: Sequence[int] = (),
    ) -> list[Listing]:
        """`size_of` gives the size of a deck that has these `# format:` and `# date:` comments."""
        lines = self.lines(text)
        large = max(lines, key=lambda line: line.parsed.copies, default=None)
        if large and large.parsed.copies > MAX_COUNT:
            raise DeckcheckError(f"line {large.number}: a count may be {MAX_COUNT} at most")
        if line_numbers:
            lines = [line._replace(number=n) for line, n in zip(lines, line_numbers, strict=False)]
        # Headers with nothing under them are a list that was cut short.
        if not any(line.parsed.role in (Role.CARD, Role.HEADER) for line in lines):
            why = "no line reads like `4 Ultra Ball SVI 196`" if text.strip() else "it is empty"
            raise NoListError(f"no decklist: {why}")
        comments = _settings(lines)
        settings = {key: found[:1] for key, found in comments.items()}
        listings: list[Listing] = []

        def size_after(opening: list[Line]) -> int:
            return size_of(comments and settings | _settings(opening))

        for deck in [lines] if is_one_deck else split_decks(lines, size_after):
            settings = (listings[-1].comments if listings else {}) | (comments and _settings(deck))
            listings.append(Listing(deck, self._take_title(deck, size_of(settings)), settings))
        return listings

    def lines(self, text: str) -> list[Line]:
        if len(self._parsed) > _MOST_LINES_REMEMBERED:
            self._parsed.clear()
        self._weighings_left = _MOST_LINES_WEIGHED
        if ids := _card_ids(text):
            return [Line(1, f"{n} {id}", self._line(f"{n} {id}")) for id, n in ids.items()]
        raws = text.splitlines()
        if has_rows(text):
            rows = table_rows(raws, lambda cell: names_a_card(cell, self.resolver))
            parsed = [self._row(row, raw) for row, raw in zip(rows, raws, strict=True)]
        else:
            parsed = [self._parsed.get(raw) or self._line(raw) for raw in raws]
        if not any(line.copies for line in parsed):
            parsed = _one_copy_a_line(parsed)
        # "10 Energy" is a header only in a list that also has "20 Pokémon".
        if any(line.section is Category.POKEMON and line.copies for line in parsed if line.section):
            parsed = [p._replace(role=Role.HEADER, copies=0) if p.section else p for p in parsed]
        return list(map(Line, range(1, len(raws) + 1), raws, parsed))

    def _line(self, raw: str) -> ParsedLine:
        if raw not in self._parsed:
            line = parse_line(raw)
            line = self._weighed(line, tidy(raw).removesuffix(line.comment).strip())
            if self._weighings_left < 0:
                return line
            self._parsed[raw] = line
        return self._parsed[raw]

    def _row(self, row: Row | None, raw: str) -> ParsedLine:
        if row is None:
            return self._line(raw)
        if row.names_columns:
            return (
                parse_line(raw)
                if raw.startswith("# ")
                else ParsedLine(Role.COLUMNS, 0, row.content)
            )
        if detail_in(raw):
            return ParsedLine(Role.DETAIL, text=tidy(raw))
        if not (row.notes or row.lacks_count or row.by_position or " #" in row.content):
            return self._line(row.content)
        as_typed = self._line(raw)
        line = parse_content(row.content, row.notes and f"# {row.notes}")
        if as_typed.role in (Role.DIVIDER, Role.HEADER, Role.TOTAL):
            return as_typed
        if row.lacks_count and line.role is Role.CARD:
            line = ParsedLine(Role.PROSE, text=row.content, comment=line.comment)
        if (
            row.lacks_count
            and line.role is Role.PROSE
            and not fits_no_card(row.content, self.resolver)
        ):
            return line._replace(role=Role.DOUBTFUL)
        if row.by_position and line.role is Role.CARD and fits_no_card(line.text, self.resolver):
            return as_typed
        return self._weighed(line, row.content)

    def _weighed(self, line: ParsedLine, content: str) -> ParsedLine:
        if line.role is Role.PROSE or line.needs_evidence:
            self._weighings_left -= 1
            if self._weighings_left < 0:
                return ParsedLine(Role.DOUBTFUL, text=content, comment=line.comment)
        if line.needs_evidence and not counts_as_a_card(line, content, self.resolver):
            line = ParsedLine(Role.PROSE, text=content, comment=line.comment)
        return weighed(line, self.resolver)

    def _take_title(self, lines: list[Line], size: int) -> str | None:
        """The first line above the cards that may be one. Its role is changed in `lines`."""
        for index, line in enumerate(lines):
            role = line.parsed.role
            if line.parsed.may_be_title or self._is_a_numbered_title(lines, index, size):
                lines[index] = line._replace(
                    parsed=ParsedLine(Role.TITLE, comment=line.parsed.comment)
                )
                text = without_emphasis(tidy(line.raw).strip(' ",;'))
                return printable(shortened(text.strip("*=-_: ") or text, 80))
            if role in (Role.CARD, Role.HEADER):
                break
        return None

    def _is_a_numbered_title(self, lines: list[Line], index: int, size: int) -> bool:
        """`3 Wise Men` has words of no card's name, above a deck that is whole without it."""
        first = lines[index].parsed
        if not first.copies or " " not in first.text:
            return False
        others = sum([line.parsed.copies for line in lines]) - first.copies
        if others != size or not fits_no_card(first.text, self.resolver):
            return False
        cards = self.resolver.cards
        is_set_apart = not any(line.parsed.copies for line in lines[index + 1 : index + 2])
        return not any(
            cards.named(word) or word == "ex" or (not is_set_apart and cards.names_containing(word))
            for word in first.text.split()
        )


def _settings(lines: Sequence[Line]) -> Comments:
    return grouped(
        (key.lower(), Setting(line.number, value))
        for line in lines
        if line.parsed.comment and _SETTING.match(line.parsed.comment)
        for key, value in _SETTING.findall(line.parsed.comment)
    )


def _card_ids(text: str) -> Counter[str]:
    """The Tabletop Simulator export: a JSON array of a caption and one id for each copy."""
    if not text.startswith('["Exported from'):
        return Counter()
    try:
        return Counter(map(str, json.loads(text)[1:]))
    except (ValueError, RecursionError):
        return Counter()


def _one_copy_a_line(lines: list[ParsedLine]) -> list[ParsedLine]:
    """A list with no counts at all, and with repeated lines, writes out every copy."""

    def is_a_copy(line: ParsedLine) -> bool:
        return line.role in (Role.PROSE, Role.DOUBTFUL) and len(line.text) <= MAX_CARD_TEXT

    copies = list(filter(is_a_copy, lines))
    is_varied = len({line.text for line in copies}) > 0.8 * len(copies)
    known = sum(line.role is Role.DOUBTFUL for line in copies)
    if len(copies) < _SMALLEST_DECK or is_varied or not known:
        return lines
    return [
        ParsedLine(Role.CARD, 1, line.text, comment=line.comment) if is_a_copy(line) else line
        for line in lines
    ]
