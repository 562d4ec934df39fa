"""The cards that someone owns. A row is matched for certain, or else it is listed."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from deckcheck.building.columns import TAGS, Row, Table
from deckcheck.building.ownership import ON_A_WISH_LIST, heads_a_wish_list, why_not_owned
from deckcheck.cards.card import Card, Tag
from deckcheck.cards.names import fold
from deckcheck.cards.sets import CLASSIC_COLLECTION
from deckcheck.decklist.citations import NAME_ENDINGS, Citation, is_a_label, number_and_size
from deckcheck.decklist.deck import Match, MatchedBy
from deckcheck.decklist.lines import MAX_CARD_TEXT, Line, Role, tidy
from deckcheck.decklist.matching import Matcher
from deckcheck.decklist.reader import Reader
from deckcheck.support import pattern, printable, shortened

_MAY_BE_CARDS = pattern(r"#?\d")  # As in `20 Energy` or `#036 Fuecoco`.
_NO_CARD_LINE = "it does not read like `4 Fuecoco SVI 36`"
_NEARLY_A_NAME = 85
_SHORTEST_SET_NAME = 5
_MOST_COPIES = 99_999
_WIDTH = 60


class Unread(NamedTuple):
    line: int
    text: str
    reason: str
    may_be_new: bool = False  # Newer card data may have it.


class Collection:
    def __init__(self, reader: Reader) -> None:
        self.owned: Counter[Card] = Counter()
        self.cited: set[Card] = set()  # The others were given by name, so any print may be owned.
        self.unread: list[Unread] = []
        self.warnings: list[str] = []
        self._reader = reader
        self.cards = reader.resolver.cards
        self._matcher = Matcher(self.cards)
        self._codes_for = cache(self._set_codes)
        self._unseen_print = cache(replace)

    def add_text(self, text: str, title: str = "") -> None:
        """A typed list, read as a decklist is. A card with no count is one copy."""
        has_begun, is_a_wish = False, heads_a_wish_list(title)
        for line in self._reader.lines(text):
            parsed, is_bare = line.parsed, line.parsed.role in (Role.PROSE, Role.DOUBTFUL)
            if heads_a_wish_list(line.raw) and not self._match(line).is_known:
                is_a_wish = True
            elif is_a_wish and (parsed.copies or is_bare):
                self._leave(line.number, tidy(line.raw), ON_A_WISH_LIST)
            elif parsed.copies:
                self._add(line.number, parsed.text, parsed.copies, self._match(line))
            elif is_bare:
                self._add_a_bare_line(line, may_be_the_title=parsed.may_be_title and not has_begun)
            elif parsed.role in (Role.HEADER, Role.COMMENT) and _MAY_BE_CARDS.match(line.raw):
                self._leave(line.number, tidy(line.raw), _NO_CARD_LINE)
            has_begun |= bool(self.owned or self.unread)

    def add_table(self, table: Table, title: str = "") -> None:
        if not table.has_counts:
            self.warnings.append("no column is named Quantity or Count, so each row is one copy")
        wish = ON_A_WISH_LIST if heads_a_wish_list(title) else ""
        for row in table.rows:
            shown = " ".join(filter(None, [row.name, *row.sets[:1], row.number]))
            if left_out := wish or row.left_out:
                self._leave(row.line, shown, left_out)
            elif row.name:
                self._add_a_named_row(row, shown)
            else:
                self._add_by_its_print(row, shown)

    def _add_a_named_row(self, row: Row, shown: str) -> None:
        codes = list(dict.fromkeys(code for each in row.sets for code in self._codes_for(each)))
        match = self._cited(row, codes) or self._as_typed(row, codes)
        if row.sets and not (codes or match.is_exact or match.card.is_basic_energy):
            self._leave(row.line, shown, f"the set '{row.sets[0]}' is not known", is_new=True)
        else:
            self._add(row.line, shown, row.copies, match)

    def _add_by_its_print(self, row: Row, shown: str) -> None:
        """With no name to check against, the most exact of the row's names for its set decides."""
        readings = filter(None, map(self._codes_for, row.sets))
        codes = min(readings, key=lambda each: (len(each), -len(each[0])), default=[])
        number, _ = number_and_size(row.number)
        numberings = (each for code in codes for each in self.cards.sets.by_code(code))
        places = (f"{each.set.code} {each.number(number)}" for each in numberings)
        prints = [card for place in places for card in self.cards.printed_as(place)[:1]]
        # The sources number the Classic Collections each in their own way.
        if len(prints) == 1 and not prints[0].number.startswith(CLASSIC_COLLECTION):
            self._add(row.line, shown, row.copies, self._reader.resolver.match(str(prints[0])))
        elif prints:
            self._leave(row.line, shown, "its set and number fit different cards; add the name")
        else:
            self._leave(row.line, shown, "no card is known with this set and number", is_new=True)

    def _match(self, line: Line) -> Match:
        return self._reader.resolver.match(line.parsed.text[:MAX_CARD_TEXT] or "?")

    def _add_a_bare_line(self, line: Line, *, may_be_the_title: bool) -> None:
        text, match = line.parsed.text[:MAX_CARD_TEXT], self._match(line)
        is_plain = all(is_a_label(remark.strip("()[]")) for remark in match.remarks)
        if re.match(r"0+x? ", text):
            self._leave(line.number, text, "its count is 0")
        elif match.is_known and is_plain and (match.set or not re.search(r"\d$", text)):
            self._add(line.number, text, 1, match)
        elif not may_be_the_title or match.is_known or self.cards.suggestions(text, _NEARLY_A_NAME):
            self._leave(line.number, tidy(line.raw), _NO_CARD_LINE)

    def _cited(self, row: Row, codes: list[str]) -> Match | None:
        """The print that the name, the number and either the set or its size agree on."""
        number, size = number_and_size(row.number)
        name = row.name if self.cards.named(row.name) else TAGS.sub("", row.name)
        citations = (Citation(name, code, number, size) for code in codes or [""])
        return next(filter(None, map(self._matcher.exactly, citations)), None) if name else None

    def _as_typed(self, row: Row, codes: list[str]) -> Match:
        code = [each for each in codes[:1] if row.number or each not in NAME_ENDINGS]
        text = " ".join(filter(None, [row.name, *code, row.number]))
        return self._reader.resolver.match(text)

    def _set_codes(self, written: str) -> list[str]:
        """The sets that a tracker may mean. The card's name and number must still agree."""
        sets = self.cards.sets
        found = sets.by_code(written) or list(filter(None, [sets.by_id(written)]))
        if found:
            return [f"{n.set.code}-{n.set.subset}" if n.in_subset else n.set.code for n in found]
        if "promo" in (key := fold(written)):
            return ["PROMO"]
        within = [
            s for s in sets if len(fold(s.name)) >= _SHORTEST_SET_NAME and fold(s.name) in key
        ]
        # A series' name comes before its sets' names, so the last to end is the likeliest.
        within.sort(key=lambda each: -key.rindex(fold(each.name)) - len(fold(each.name)))
        return [each.code for each in within if key.endswith(fold(each.name)) or not each.series]

    def _add(self, line: int, shown: str, copies: int, match: Match) -> None:
        card = match.card
        if reason := why_not_owned(match.remarks) or next(self._doubts(match), ""):
            self._leave(line, shown, reason, is_new=not match.is_known)
        elif copies > _MOST_COPIES:
            self._leave(line, shown, f"a count may be {_MOST_COPIES:,} at most")
        elif match.unseen_set and match.number and not card.is_basic_energy:
            self._count(self._unseen_print(card, set=match.set, number=match.number), copies)
        elif match.matched_by is MatchedBy.PRINT or card.is_pokemon:
            self._count(card, copies)
        else:
            self.owned[card] += copies

    def _count(self, card: Card, copies: int) -> None:
        self.owned[card] += copies
        self.cited.add(card)

    def _doubts(self, match: Match) -> Iterator[str]:
        card = match.card
        if match.matched_by is MatchedBy.ASSUMED:
            yield f"it may be a new card; {self.cards.where_data_ends}"
        if not match.is_known:
            yield "no card has this name"
        if match.doubt:
            yield match.doubt
        # For a Trainer or an Energy the name outranks the number.
        if card.is_pokemon and match.mismatch:
            yield f"{match.mismatch.cited} is not {card.name}"
        rivals = [each for each in match.cards[1:] if Tag.DOUBTFUL_REPRINT not in each.tags]
        if not (match.unseen_set or all(map(card.same_card, rivals))):
            yield "different cards have this name; add the number in its corner, such as 25/165"

    def _leave(self, line: int, text: str, reason: str, *, is_new: bool = False) -> None:
        shown = printable(shortened(text, _WIDTH))
        self.unread.append(Unread(line, shown, printable(reason), is_new))
