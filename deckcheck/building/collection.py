"""The cards that someone owns. A row is matched for certain, or else it is listed."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from deckcheck.building.columns import Row
from deckcheck.cards.card import Card
from deckcheck.cards.names import fold
from deckcheck.decklist.citations import Citation, number_and_size
from deckcheck.decklist.deck import Match, MatchedBy
from deckcheck.decklist.lines import MAX_CARD_TEXT, Line, Role, tidy
from deckcheck.decklist.matching import Matcher
from deckcheck.decklist.reader import Reader
from deckcheck.support import pattern, printable, shortened

_TAGS = pattern(r" ?[(\[][^)\]]{2,}[)\]]")  # As in `Fuecoco [Reverse Holo]`.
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
        self.unread: list[Unread] = []
        self._reader = reader
        self.cards = reader.resolver.cards
        self._matcher = Matcher(self.cards)
        self._codes_for = cache(self._set_codes)
        self._unseen_print = cache(replace)

    def add_text(self, text: str) -> None:
        """A typed list, read as a decklist is. A card with no count is one copy."""
        has_begun = False
        for line in self._reader.lines(text):
            parsed = line.parsed
            if parsed.copies:
                match = self._reader.resolver.match(parsed.text)
                self._add(line.number, parsed.text, parsed.copies, match)
            elif parsed.role in (Role.PROSE, Role.DOUBTFUL):
                self._add_a_bare_line(line, may_be_the_title=parsed.may_be_title and not has_begun)
            has_begun |= bool(self.owned or self.unread)

    def add_rows(self, rows: Iterable[Row]) -> None:
        for row in rows:
            shown = " ".join(filter(None, [row.name, *row.sets[:1], row.number]))
            if row.left_out:
                self._leave(row.line, shown, row.left_out)
                continue
            codes = list(dict.fromkeys(code for each in row.sets for code in self._codes_for(each)))
            match = self._cited(row, codes) or self._as_typed(row, codes)
            if row.sets and not (codes or match.is_exact or match.card.is_basic_energy):
                self._leave(row.line, shown, f"the set '{row.sets[0]}' is not known", is_new=True)
            else:
                self._add(row.line, shown, row.copies, match)

    def _add_a_bare_line(self, line: Line, *, may_be_the_title: bool) -> None:
        text = line.parsed.text[:MAX_CARD_TEXT]
        match = self._reader.resolver.match(text)
        if match.is_known and not match.remarks and (match.set or not re.search(r"\d$", text)):
            self._add(line.number, text, 1, match)
        elif not may_be_the_title:
            self._leave(line.number, tidy(line.raw), "it does not read like `4 Fuecoco SVI 36`")

    def _cited(self, row: Row, codes: list[str]) -> Match | None:
        """The print that the name, the number and either the set or its size agree on."""
        number, size = number_and_size(row.number)
        name = row.name if self.cards.named(row.name) else _TAGS.sub("", row.name)
        citations = (Citation(name, code, number, size) for code in codes or [""])
        return next(filter(None, map(self._matcher.exactly, citations)), None) if name else None

    def _as_typed(self, row: Row, codes: list[str]) -> Match:
        code = codes[:1] if row.number else []
        text = " ".join(filter(None, [row.name, *code, row.number]))
        return self._reader.resolver.match(text or "?")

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
        reason = next(self._doubts(match), "")
        if reason or copies > _MOST_COPIES:
            reason = reason or f"a count may be {_MOST_COPIES:,} at most"
            self._leave(line, shown, reason, is_new=bool(reason and not match.is_known))
        elif match.unseen_set and match.number and not card.is_basic_energy:
            self.owned[self._unseen_print(card, set=match.set, number=match.number)] += copies
        else:
            self.owned[card] += copies

    def _doubts(self, match: Match) -> Iterator[str]:
        card = match.card
        if match.matched_by is MatchedBy.ASSUMED:
            yield f"it may be a new card; {self.cards.where_data_ends}"
        if not match.is_known:
            yield "no card has this name"
        if match.doubt:
            yield match.doubt
        # For a Trainer or an Energy the name is enough.
        if card.is_pokemon and match.mismatch:
            yield f"{match.mismatch.cited} is not {card.name}"
        if card.is_pokemon and not match.surely(card.same_card):
            yield "different cards have this name; add the set and number"

    def _leave(self, line: int, text: str, reason: str, *, is_new: bool = False) -> None:
        shown = printable(shortened(text, _WIDTH))
        self.unread.append(Unread(line, shown, printable(reason), is_new))
