"""Card lines to cards, with every word of the line used or accounted for as a remark."""

import re
from collections.abc import Iterator
from dataclasses import replace

from deckcheck.cards.card import Category
from deckcheck.cards.database import CardDatabase
from deckcheck.decklist.citations import (
    NAME_ENDINGS,
    SECOND_COUNT,
    cites_a_print,
    trailing_marks,
    without_remarks,
)
from deckcheck.decklist.deck import MOST_LINES_LOOKED_UP, Deck, Entry, Listing, Match, MatchedBy
from deckcheck.decklist.lines import Role
from deckcheck.decklist.matching import Matcher, unknown_card
from deckcheck.support.text import printable

_MOST_MATCHES_REMEMBERED = 1 << 16
_COUNT_AND_TEXT = re.compile(r"(?<![\w/])\d\d?[x×]? +(?=([^\W\d][^,;+()]*))")
_SYMBOLS_OF_NAMES = ("★", "◇", "?", "!", "+", "?]", "!]")
_MOVE_THE_REMARK = "give each card a line with one count, and start a note with `#`"


class Resolver:
    def __init__(self, cards: CardDatabase) -> None:
        self.cards = cards
        self._matcher = Matcher(cards)
        self._matches: dict[tuple[str, Category | None], Match] = {}

    def deck(self, listing: Listing) -> Deck:
        if len(self._matches) > _MOST_MATCHES_REMEMBERED:
            self._matches.clear()
        entries: list[Entry] = []
        section = None
        for line in listing.lines:
            parsed = line.parsed
            if parsed.copies:
                look_up = self.match if len(entries) < MOST_LINES_LOOKED_UP else unknown_card
                entries.append(Entry(line, parsed.copies, look_up(parsed.text, section), section))
            elif parsed.role is Role.HEADER:
                section = parsed.section
        return Deck(listing, entries)

    def match(self, text: str, section: Category | None = None) -> Match:
        match = self._matches.get((text, section))
        if match is None:
            match = self._matches[text, section] = self._resolve(printable(text), section)
        return match

    def _resolve(self, text: str, section: Category | None) -> Match:
        """The reading that takes the least for a remark, unless another one finds the card."""
        readings = []
        for match in self._readings(text, section):
            readings.append(match)
            if match.is_known and not match.is_a_guess:
                break
        else:
            match = next((m for m in readings if m.matched_by is not MatchedBy.NONE), readings[0])
        for remark in match.remarks if match.matched_by is not MatchedBy.NONE else ():
            match = self._with_remark_weighed(match, remark.strip("()[]"), section)
        return match

    def _readings(self, text: str, section: Category | None) -> Iterator[Match]:
        for core, remarks in without_remarks(text, self.cards.sets):
            marks = trailing_marks(core)
            match = self._matcher.match(core, section)
            if marks and not (match.is_known and match.card.name.endswith(_SYMBOLS_OF_NAMES)):
                match = self._matcher.match(core.removesuffix(marks), section)
                remarks = [*remarks, marks]
            yield replace(match, remarks=(*match.remarks, *remarks)) if remarks else match

    def _with_remark_weighed(self, match: Match, remark: str, section: Category | None) -> Match:
        """A remark that could change the card settles it, or is a doubt."""
        whole = re.sub(r"(?i)^gold (?=star)| energy$", "", remark)
        if (other := self._qualified(match, whole)) and match.matched_by is not MatchedBy.PRINT:
            settled = self._matcher.match(f"{other} {match.set} {match.number}", section)
            return replace(settled, remarks=match.remarks)
        if match.doubt or not (doubt := self._doubt_from(match, remark)):
            return match
        return replace(match, doubt=doubt, cure=_MOVE_THE_REMARK)

    def _doubt_from(self, match: Match, remark: str) -> str:
        others = (found.strip() for found in _COUNT_AND_TEXT.findall(remark))
        if SECOND_COUNT.fullmatch(remark) or re.fullmatch(r"\d\d?", remark):
            return f"'{remark}' looks like a second count"
        if any(self._matcher.match(other, Category.TRAINER).is_known for other in others):
            return f"'{remark}' looks like a second card"
        words = remark.split()
        if match.matched_by is MatchedBy.PRINT:
            changes = words and words[0].upper() in NAME_ENDINGS and match.card.is_pokemon
        else:
            pairs = (" ".join(words[i : i + 2]) for i in range(len(words)))
            changes = any(self._qualified(match, word) for word in words) or any(
                pair[0].isupper() and pair[-1].isdigit() and cites_a_print(pair, self.cards.sets)
                for pair in pairs
            )
        return f"'{remark}' may mean another card than {match.card.name}" if changes else ""

    def _qualified(self, match: Match, words: str) -> str:
        """The name of another card that these words make of this one: Radiant, ex, Prism Star."""
        name = match.card.name
        for qualified in (f"{words} {name}", f"{name} {words}"):
            cards = self._matcher.named(qualified, None)
            if cards and set(cards).isdisjoint(match.cards):
                is_alike = cards[0].category is match.card.category
                if is_alike and (match.card.category is not Category.TRAINER or cards[0].tags):
                    return qualified
        return ""
