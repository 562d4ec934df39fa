"""The cards that someone owns. A row is matched for certain, or else it is listed."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from deckcheck.building.ownership import ON_A_WISH_LIST, heads_a_wish_list, why_not_owned
from deckcheck.building.records import OwnedRow, Records
from deckcheck.cards.card import Card, Tag
from deckcheck.cards.database import CardDatabase
from deckcheck.decklist.citations import is_a_label
from deckcheck.decklist.deck import Match, MatchedBy
from deckcheck.decklist.lines import MAX_CARD_TEXT, Line, Role
from deckcheck.decklist.reader import Reader
from deckcheck.decklist.rows import is_one_print
from deckcheck.support import listed, printable, shortened, suggested
from deckcheck.tables.header import tables_on
from deckcheck.tables.rows import Sheet
from deckcheck.tables.table import Table, lines_and_rows
from deckcheck.tables.titles import Column
from deckcheck.text.markup import tidy
from deckcheck.text.words import Meaning, wording

_MAY_BE_CARDS = re.compile(r"#?\d")  # As in `20 Energy` or `#036 Fuecoco`.
_UNTICKED = r"[-*\s]*(?:\[ ?\]|☐)"
_NO_CARD_LINE = "it does not read like `4 Fuecoco SVI 36`"
_MOST_COPIES = 99_999
_MOST_SUGGESTIONS = 300  # Each compares a name with every card.
_WIDTH = 60


class LeftOut(NamedTuple):
    line: int
    text: str
    reason: str
    may_be_new: bool = False  # Newer card data may have it.


class Collection:
    def __init__(self, reader: Reader, sheets: Sequence[Sheet] = ()) -> None:
        self.owned: Counter[Card] = Counter()
        self.cited: set[Card] = set()  # The others were given by name, so any print may be owned.
        self.uncited: Counter[Card] = Counter()  # The copies that were given so.
        self.unread: list[LeftOut] = []
        self.warnings: list[str] = []
        self.is_typed = True  # No table was found.
        self.wish_list_line: int | None = None  # All below it on its sheet is not owned.
        self._reader, self._resolver = reader, reader.resolver
        self.cards = reader.resolver.cards
        self._unseen_print = cache(replace)
        self._where = ""  # Said of a row that is left out, if its line's number does not find it.
        for sheet in sheets:
            self._where = f" (sheet '{sheet.title}')" * (len(sheets) > 1)
            self._add_sheet(sheet)

    def add_line(self, line: Line) -> None:
        """Adds a typed line, read as a decklist's is. A card with no count is one copy."""
        parsed, shown = line.parsed, tidy(line.raw)
        is_a_card = parsed.role in (Role.CARD, Role.PROSE)
        if heads_a_wish_list(line.raw) and not (parsed.copies or self._match(line).is_known):
            self.wish_list_line = self.wish_list_line or line.number
        elif is_a_card and self.wish_list_line:
            self._leave(line.number, shown, ON_A_WISH_LIST)
        elif is_a_card and re.match(_UNTICKED, line.raw):
            self._leave(line.number, shown, "it is not ticked")
        elif parsed.role is Role.CARD and not parsed.copies:
            self._leave(line.number, shown, "its count is 0")
        elif parsed.copies:
            self._add_a_counted_line(line)
        elif is_a_card:
            self._add_a_bare_line(line)
        elif self._resolver.unclaimed(parsed) or (
            parsed.role in (Role.HEADER, Role.COMMENT) and _MAY_BE_CARDS.match(line.raw)
        ):
            self._leave(line.number, shown, _NO_CARD_LINE)

    def _add_sheet(self, sheet: Sheet) -> None:
        tables = [table for table in tables_on(sheet, self._resolver.scanner) if table.has_cards]
        records = {id(table): self._records_of(table, sheet) for table in tables}
        self.wish_list_line = 1 if heads_a_wish_list(sheet.title) else None
        # A checklist names its set once, as its sheet's name or on a line above its rows.
        named_set = sheet.title if self.cards.sets.as_written(sheet.title) else ""
        for number, raw, table, row in lines_and_rows(sheet.text, tables):
            heading = raw.strip(' ,;\t"')
            if tables and not heading.isdigit() and self.cards.sets.as_written(heading):
                named_set = heading
            elif not (table and row) or (
                len(row.cells) < 3 and self._reader.is_typed(table, row, raw)
            ):
                for line in self._reader.typed(number, raw):
                    self.add_line(line)
            elif not table.is_its_header(row):
                record = records[id(table)].of(row)
                if named_set and record.card.number and not record.card.sets:
                    record = record._replace(card=record.card._replace(sets=(named_set,)))
                self._add_record(number, record)

    def _records_of(self, table: Table, sheet: Sheet) -> Records:
        sheet.require_closed_quotes()
        self.is_typed = self.is_typed and len(table.rows) < 2 and not table.header
        warnings = list(table.warnings)
        if not table.places(Column.COUNT, Column.OWNED):
            warnings.append("no column is named Quantity or Count, so each row is one copy")
        self.warnings += [printable(each) for each in warnings if each not in self.warnings]
        return Records(table)

    def _add_record(self, line: int, record: OwnedRow) -> None:
        row, rows, shown = record.card, self._reader.rows, str(record.card)
        if not shown or (not row.sets and wording(shown).is_only(Meaning.TOTAL, Meaning.CARD)):
            return  # It is a row of sums.
        if left_out := ON_A_WISH_LIST if self.wish_list_line else record.left_out:
            self._leave(line, shown, left_out)
            return
        match = self._resolver.match(rows.as_typed(row))
        if not row.name and not (prints := rows.prints_at(row)):
            self._leave(line, shown, "no card is known with this set and number", is_new=True)
        elif not row.name and not is_one_print(prints):
            self._leave(line, shown, "its set and number fit different cards; add the name")
        elif row.sets and not (match.is_exact or match.card.is_basic_energy or rows.codes_of(row)):
            reason = f"the set '{row.sets[0]}' is not known; write its code, as the card prints it"
            self._leave(line, shown, reason, is_new=True)
        else:
            self._add(line, shown, record.copies, match)

    def _match(self, line: Line) -> Match:
        return self._resolver.match(line.parsed.text[:MAX_CARD_TEXT] or "?")

    def _add_a_counted_line(self, line: Line) -> None:
        match, text = self._match(line), line.parsed.text
        if self._resolver.unclaimed(line.parsed) and not why_not_owned(match.remarks):
            others = listed(self._resolver.unclaimed(line.parsed))
            self._leave(line.number, text, f"it also mentions {others}; give each card a line")
        else:
            self._add(line.number, text, line.parsed.copies, match)

    def _add_a_bare_line(self, line: Line) -> None:
        text, match = line.parsed.text[:MAX_CARD_TEXT], self._match(line)
        counted = line.parsed._replace(role=Role.CARD, copies=1, text=text or "?")
        is_cited = match.number and ("/" in text or match.set in self.cards.sets)
        is_plain = all(is_a_label(remark.strip("()[]")) for remark in match.remarks)
        is_first = not (self.owned or self.unread)
        if is_cited or (match.is_known and is_plain and not match.number):
            self._add_a_counted_line(line._replace(parsed=counted))
        elif not (is_first and line.parsed.may_be_title) or self._resolver.unclaimed(line.parsed):
            hint = suggested(self._suggestions(match)) if len(text.split()) < 5 else ""
            self._leave(line.number, tidy(line.raw), "; ".join(filter(None, [_NO_CARD_LINE, hint])))

    def _add(self, line: int, shown: str, copies: int, match: Match) -> None:
        card = match.card
        if reason := why_not_owned(match.remarks) or next(self._doubts(match), ""):
            self._leave(line, shown, reason, is_new=_may_be_new(match))
        elif copies > _MOST_COPIES:
            self._leave(line, shown, f"a count may be {_MOST_COPIES:,} at most")
        elif match.unseen_set and match.number and not card.is_basic_energy:
            self._count(self._unseen_print(card, set=match.set, number=match.number), copies)
        elif match.matched_by is MatchedBy.PRINT or card.is_pokemon:
            self._count(card, copies)
        else:
            self.owned[card] += copies
            self.uncited[card] += copies

    def _count(self, card: Card, copies: int) -> None:
        self.owned[card] += copies
        self.cited.add(card)

    def _doubts(self, match: Match) -> Iterator[str]:
        card = match.card
        if match.matched_by is MatchedBy.ASSUMED:
            yield f"it may be a new card; {self.cards.where_data_ends}"
        if not match.is_known:
            yield "; ".join(
                filter(None, ["no card has this name", suggested(self._suggestions(match))])
            )
        if match.is_a_guess and match.matched_by is MatchedBy.PRINT:
            update = "" if self.cards.is_fresh else ", or update the cards for a translated name"
            yield f"{card.print_code} is {card.name}; write that name{update}"
        if match.doubt:
            yield "; ".join(filter(None, [match.doubt, match.cure]))
        # For a Trainer or an Energy the name outranks the number.
        if card.is_pokemon and match.mismatch:
            there = self.cards.printed_as(match.mismatch.cited)[:1]
            but = "".join(f", but {each.name}" for each in there)
            yield f"{match.mismatch.cited} is not {card.name}{but}; copy it again"
        if _has_a_foreign_number(match, self.cards):
            yield f"no English print of {card.name} has the number {match.number}"
        rivals = [each for each in match.cards[1:] if Tag.DOUBTFUL_REPRINT not in each.tags]
        if not (match.unseen_set or all(map(card.same_card, rivals))):
            if match.number and not match.set:
                yield f"different cards have this name and number; add the set, as in `{card}`"
            else:
                yield "different cards have this name; add the number in its corner, such as 25/165"

    def _suggestions(self, match: Match) -> list[str]:
        is_due = match.matched_by is MatchedBy.NONE and len(self.unread) < _MOST_SUGGESTIONS
        return self.cards.suggestions(match.card.name) if is_due else []

    def _leave(self, line: int, text: str, reason: str, *, is_new: bool = False) -> None:
        shown = printable(shortened(text, _WIDTH) + self._where)
        self.unread.append(LeftOut(line, shown, printable(reason), is_new))


def _may_be_new(match: Match) -> bool:
    return not match.is_known or match.is_a_guess or bool(match.doubt and match.unseen_set)


def _has_a_foreign_number(match: Match, cards: CardDatabase) -> bool:
    """Return whether a line has a number, but no set, that fits no English print of its name."""
    is_unplaced = match.matched_by is MatchedBy.NAME and not (
        match.unseen_set or (match.set in cards.sets and match.set)
    )
    if not (is_unplaced and match.number) or match.card.is_basic_energy:
        return False
    numbers = {card.number for card in cards.named(match.card.name)}
    return bool(match.citation.set_size) or match.number.lstrip("0") not in numbers
