"""Count the cards that someone owns, from typed lines or from a table's rows.

A row is counted only if its card is certain, and is otherwise reported with the reason.
`collection_file` opens the file and passes its sheets here.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from deckcheck.building.ownership import ON_A_WISH_LIST, is_wish_list_heading, why_not_owned
from deckcheck.building.records import OwnedRow, RowReader
from deckcheck.cards.card import Card, Tag
from deckcheck.cards.database import CardDatabase
from deckcheck.decklist.citations import is_a_label
from deckcheck.decklist.deck import Match, MatchedBy
from deckcheck.decklist.lines import MAX_CARD_TEXT, Line, Role
from deckcheck.decklist.reader import Reader
from deckcheck.decklist.rows import is_one_print
from deckcheck.support import format_suggestions, listed, printable, shortened
from deckcheck.tables.header import find_tables
from deckcheck.tables.rows import Sheet
from deckcheck.tables.table import Table, lines_and_rows
from deckcheck.tables.titles import ColumnRole
from deckcheck.text.markup import tidy
from deckcheck.text.words import Meaning, wording

_MAY_BE_CARDS = re.compile(r"#?\d")  # As in `20 Energy` or `#036 Fuecoco`.
_UNTICKED = r"[-*\s]*(?:\[ ?\]|☐)"
_NOT_A_CARD_LINE = "it does not read like `4 Fuecoco SVI 36`"
_MAX_COPIES = 99_999
_MAX_ROWS_WITH_SUGGESTIONS = 300  # A suggestion is slow: it compares a name with every card.
_MAX_TEXT_WIDTH = 60


class LeftOut(NamedTuple):
    """A line or a row that was not counted, and why."""

    line: int
    text: str
    reason: str
    may_be_new: bool = False  # Newer card data may have it.


class Collection:
    """The cards that someone owns, and the rows of their file that could not be counted."""

    def __init__(self, reader: Reader, sheets: Sequence[Sheet] = ()) -> None:
        self.owned: Counter[Card] = Counter()
        self.cited: set[Card] = set()  # The cards whose owned print is known.
        self.uncited: Counter[Card] = Counter()  # Copies given by name, which may be any print.
        self.unread: list[LeftOut] = []
        self.warnings: list[str] = []
        self.is_typed = True  # No table was found.
        self.wish_list_line: int | None = None  # Nothing below it on its sheet is owned.
        self._reader, self._resolver = reader, reader.resolver
        self.cards = reader.resolver.cards
        # Cards compare by identity, so rows that cite the same unknown print must share one copy.
        self._unseen_print = cache(replace)
        self._sheet_note = ""  # It names the sheet of a row that is left out, if there are several.
        for sheet in sheets:
            if len(sheets) > 1:
                self._sheet_note = f" (sheet '{sheet.title}')"
            self._add_sheet(sheet)

    def add_line(self, line: Line) -> None:
        """Add a typed line, read as a decklist's line is. A card with no count is one copy."""
        parsed, shown = line.parsed, tidy(line.raw)
        is_a_card = parsed.role in (Role.CARD, Role.PROSE)
        may_be_heading = not parsed.copies and is_wish_list_heading(line.raw)
        if may_be_heading and not self._match_line(line).is_known:
            self.wish_list_line = self.wish_list_line or line.number
        elif is_a_card and self.wish_list_line:
            self._leave_out(line.number, shown, ON_A_WISH_LIST)
        elif is_a_card and re.match(_UNTICKED, line.raw):
            self._leave_out(line.number, shown, "it is not ticked")
        elif parsed.role is Role.CARD and not parsed.copies:
            self._leave_out(line.number, shown, "its count is 0")
        elif parsed.copies:
            self._add_counted_line(line)
        elif is_a_card:
            self._add_uncounted_line(line)
        elif self._may_hold_cards(line):
            self._leave_out(line.number, shown, _NOT_A_CARD_LINE)

    def _may_hold_cards(self, line: Line) -> bool:
        """Return whether a line that is not a card line may still have been meant to list cards."""
        if self._resolver.uncounted_mentions(line.parsed):
            return True
        is_header_or_comment = line.parsed.role in (Role.HEADER, Role.COMMENT)
        return is_header_or_comment and bool(_MAY_BE_CARDS.match(line.raw))

    def _add_sheet(self, sheet: Sheet) -> None:
        """Add every card on a sheet, whether it is in a table or on a typed line."""
        tables = [table for table in find_tables(sheet, self._resolver.scanner) if table.has_cards]
        row_readers = {id(table): self._start_table(table, sheet) for table in tables}
        self.wish_list_line = 1 if is_wish_list_heading(sheet.title) else None
        # A checklist names its set once, as its sheet's name or on a line above its rows.
        named_set = sheet.title if self.cards.sets.by_code_name_or_id(sheet.title) else ""
        for number, raw, table, row in lines_and_rows(sheet.text, tables):
            heading = raw.strip(' ,;\t"')
            if tables and not heading.isdigit() and self.cards.sets.by_code_name_or_id(heading):
                named_set = heading
            elif (
                not table
                or not row
                or (len(row.cells) < 3 and self._reader.is_typed_line(table, row, raw))
            ):
                for line in self._reader.parse_typed_line(number, raw):
                    self.add_line(line)
            elif not table.is_header_row(row):
                record = row_readers[id(table)].read(row)
                if named_set and record.card.number and not record.card.sets:
                    record = record._replace(card=record.card._replace(sets=(named_set,)))
                self._add_table_row(number, record)

    def _start_table(self, table: Table, sheet: Sheet) -> RowReader:
        """Record a table's warnings, and return a reader for its rows."""
        sheet.require_closed_quotes()
        if table.header or len(table.rows) >= 2:
            self.is_typed = False
        warnings = list(table.warnings)
        if not table.columns_with(ColumnRole.COUNT, ColumnRole.OWNED):
            warnings.append("no column is named Quantity or Count, so each row is one copy")
        self.warnings += [
            printable(warning) for warning in warnings if warning not in self.warnings
        ]
        return RowReader(table)

    def _add_table_row(self, line: int, record: OwnedRow) -> None:
        """Count the card in a table's row, or record why it is left out."""
        row, rows, shown = record.card, self._reader.rows, str(record.card)
        if not shown or (not row.sets and wording(shown).is_only(Meaning.TOTAL, Meaning.CARD)):
            return  # It is a row of sums.
        left_out = ON_A_WISH_LIST if self.wish_list_line else record.left_out
        if left_out:
            self._leave_out(line, shown, left_out)
            return
        match = self._resolver.match(rows.format_as_line(row))
        if not row.name:
            prints = rows.prints_at(row)
            if not prints:
                reason = "no card is known with this set and number"
                self._leave_out(line, shown, reason, may_be_new=True)
                return
            if not is_one_print(prints):
                self._leave_out(line, shown, "its set and number fit different cards; add the name")
                return
        if row.sets and not (
            match.is_exact or match.card.is_basic_energy or rows.possible_set_codes(row)
        ):
            reason = f"the set '{row.sets[0]}' is not known; write its code, as the card prints it"
            self._leave_out(line, shown, reason, may_be_new=True)
        else:
            self._add_match(line, shown, record.copies, match)

    def _match_line(self, line: Line) -> Match:
        """Look up the card that a typed line names."""
        return self._resolver.match(line.parsed.text[:MAX_CARD_TEXT] or "?")

    def _add_counted_line(self, line: Line) -> None:
        """Add a typed line that has a count, unless it mentions other cards too."""
        match, text = self._match_line(line), line.parsed.text
        other_cards = self._resolver.uncounted_mentions(line.parsed)
        if other_cards and not why_not_owned(match.remarks):
            reason = f"it also mentions {listed(other_cards)}; give each card a line"
            self._leave_out(line.number, text, reason)
        else:
            self._add_match(line.number, text, line.parsed.copies, match)

    def _add_uncounted_line(self, line: Line) -> None:
        """Add a line with no count as one copy, if it cites a print or is just a card's name.

        Any other such line is reported, unless it is the list's title.
        """
        text, match = line.parsed.text[:MAX_CARD_TEXT], self._match_line(line)
        cites_print = match.number and ("/" in text or match.set in self.cards.sets)
        has_only_labels = all(is_a_label(remark.strip("()[]")) for remark in match.remarks)
        if cites_print or (match.is_known and has_only_labels and not match.number):
            one_copy = line.parsed._replace(role=Role.CARD, copies=1, text=text or "?")
            self._add_counted_line(line._replace(parsed=one_copy))
            return
        is_first = not (self.owned or self.unread)
        if (
            is_first
            and line.parsed.may_be_title
            and not self._resolver.uncounted_mentions(line.parsed)
        ):
            return
        hint = format_suggestions(self._suggest_names(match)) if len(text.split()) < 5 else ""
        self._leave_out(line.number, tidy(line.raw), _with_hint(_NOT_A_CARD_LINE, hint))

    def _add_match(self, line: int, shown: str, copies: int, match: Match) -> None:
        """Count the copies of a matched card, unless it is not owned or not certain."""
        card = match.card
        reason = why_not_owned(match.remarks) or next(self._find_doubts(match), "")
        if reason:
            self._leave_out(line, shown, reason, may_be_new=_may_be_new(match))
        elif copies > _MAX_COPIES:
            self._leave_out(line, shown, f"a count may be {_MAX_COPIES:,} at most")
        elif match.unseen_set and match.number and not card.is_basic_energy:
            self._add_cited(self._unseen_print(card, set=match.set, number=match.number), copies)
        elif match.matched_by is MatchedBy.PRINT or card.is_pokemon:
            self._add_cited(card, copies)
        else:
            self.owned[card] += copies
            self.uncited[card] += copies

    def _add_cited(self, card: Card, copies: int) -> None:
        """Count the copies of a card whose print is known."""
        self.owned[card] += copies
        self.cited.add(card)

    def _find_doubts(self, match: Match) -> Iterator[str]:
        """Yield each reason why a match may not be the card that is owned."""
        card = match.card
        if match.matched_by is MatchedBy.ASSUMED:
            yield f"it may be a new card; {self.cards.where_data_ends}"
        if not match.is_known:
            yield _with_hint(
                "no card has this name", format_suggestions(self._suggest_names(match))
            )
        if match.is_a_guess and match.matched_by is MatchedBy.PRINT:
            update = "" if self.cards.is_fresh else ", or update the cards for a translated name"
            yield f"{card.print_code} is {card.name}; write that name{update}"
        if match.doubt:
            yield _with_hint(match.doubt, match.cure)
        # For a Trainer or an Energy the name outranks the number.
        if card.is_pokemon and match.mismatch:
            actual = self.cards.cards_with_print_code(match.mismatch.cited)
            correction = f", but {actual[0].name}" if actual else ""
            yield f"{match.mismatch.cited} is not {card.name}{correction}; copy it again"
        if _has_foreign_number(match, self.cards):
            yield f"no English print of {card.name} has the number {match.number}"
        others = [other for other in match.cards[1:] if Tag.DOUBTFUL_REPRINT not in other.tags]
        if not match.unseen_set and not all(map(card.same_card, others)):
            if match.number and not match.set:
                yield f"different cards have this name and number; add the set, as in `{card}`"
            else:
                yield "different cards have this name; add the number in its corner, such as 25/165"

    def _suggest_names(self, match: Match) -> list[str]:
        """Return the card names that resemble an unknown name, unless too many rows have failed."""
        if match.matched_by is MatchedBy.NONE and len(self.unread) < _MAX_ROWS_WITH_SUGGESTIONS:
            return self.cards.suggestions(match.card.name)
        return []

    def _leave_out(self, line: int, text: str, reason: str, *, may_be_new: bool = False) -> None:
        """Record that a line was not counted, and why."""
        shown = printable(shortened(text, _MAX_TEXT_WIDTH) + self._sheet_note)
        self.unread.append(LeftOut(line, shown, printable(reason), may_be_new))


def _with_hint(problem: str, hint: str) -> str:
    return f"{problem}; {hint}" if hint else problem


def _may_be_new(match: Match) -> bool:
    """Return whether newer card data could settle a match that is not certain."""
    return not match.is_known or match.is_a_guess or bool(match.doubt and match.unseen_set)


def _has_foreign_number(match: Match, cards: CardDatabase) -> bool:
    """Return whether a line has no known set, and a number that no English print of it has."""
    if match.matched_by is not MatchedBy.NAME or not match.number or match.card.is_basic_energy:
        return False
    if match.unseen_set or (match.set and match.set in cards.sets):
        return False
    numbers = {card.number for card in cards.named(match.card.name)}
    return bool(match.citation.set_size) or match.number.lstrip("0") not in numbers
