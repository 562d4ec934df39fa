"""Card lines to cards, with every word of the line used or accounted for as a remark."""

import re
from collections.abc import Iterator
from dataclasses import replace

from deckcheck.cards.card import Card, Category
from deckcheck.cards.database import CardDatabase
from deckcheck.cards.names import fold
from deckcheck.decklist.citations import (
    NAME_ENDINGS,
    SECOND_COUNT,
    cites_a_print,
    is_a_label,
    trailing_marks,
    without_remarks,
)
from deckcheck.decklist.deck import MOST_LINES_LOOKED_UP, Deck, Entry, Listing, Match, MatchedBy
from deckcheck.decklist.lines import Role
from deckcheck.decklist.matching import Matcher, unknown_card
from deckcheck.support import nearest, pattern, printable

_MOST_MATCHES_REMEMBERED = 1 << 16
_COUNT_AND_TEXT = pattern(r"(?<![\w/])\d\d?[x×]? +(?=([^\W\d][^,;+()]*))")
_BARE_COUNT = pattern(r"\d\d?(?: (?:copies|copy|ks|more))?")
_CONJUNCTION = pattern(r"(?i)^(?:and|or|plus|[&+/]) ")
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
                match = self._matches.get((parsed.text, section))
                if match is None:
                    look_up = self.match if len(entries) < MOST_LINES_LOOKED_UP else unknown_card
                    match = look_up(parsed.text, section)
                entries.append(Entry(line, parsed.copies, match, section))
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
        if exported := self._matcher.as_exported(text):
            return exported
        readings = []
        for match in self._readings(text, section):
            readings.append(match)
            if match.is_known and not match.is_a_guess:
                break
        else:
            match = next((m for m in readings if m.matched_by is not MatchedBy.NONE), readings[0])
        for remark in match.remarks:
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
        whole = re.sub(r"(?i)^gold (?=star)| energy$", "", re.sub("(?i)^prism$", "◇", remark))
        if match.matched_by is not MatchedBy.PRINT and (other := self._qualified(match, whole)):
            settled = self._matcher.match(f"{other} {match.set} {match.number}", section)
            return replace(settled, remarks=match.remarks)
        if match.doubt or not match.is_known or not (doubt := self._doubt_from(match, remark)):
            return match
        return replace(match, doubt=f"'{remark}' {doubt}", cure=_MOVE_THE_REMARK)

    def _doubt_from(self, match: Match, remark: str) -> str:
        if SECOND_COUNT.fullmatch(remark) or _BARE_COUNT.fullmatch(remark):
            return "looks like a second count"
        beside = self._plainly_named(_CONJUNCTION.sub("", remark))
        is_alike = beside and beside.category is match.card.category and not is_a_label(remark)
        if is_alike or any(map(self._plainly_named, _COUNT_AND_TEXT.findall(remark))):
            return "looks like a second card"
        changes = self._may_change_the_card(match, remark.split() or [""])
        return f"may mean another card than {match.card.name}" if changes else ""

    def _plainly_named(self, text: str) -> Card | None:
        match = self._matcher.match(text, Category.TRAINER)
        return (
            match.card if match.is_known and match.citation.name and not match.is_a_guess else None
        )

    def _may_change_the_card(self, match: Match, words: list[str]) -> bool:
        if match.matched_by is MatchedBy.PRINT:
            return match.card.is_pokemon and words[0].upper() in NAME_ENDINGS
        if words[0] and not fold(words[0]) and len(words) == 1 and words[0][0] not in "?!":
            return bool(self._qualified(match, "◇"))
        pairs = (" ".join(words[i : i + 2]) for i in range(len(words)))
        spellings = [
            *words,
            *(n for word in words for n in nearest(word, ["Radiant", "Shining"], 80)),
        ]
        return any(self._qualified(match, word) for word in spellings) or any(
            pair[:1].isupper() and pair[-1].isdigit() and cites_a_print(pair, self.cards.sets)
            for pair in pairs
        )

    def _qualified(self, match: Match, words: str) -> str:
        """The name of another card that these words make of this one: Radiant, ex, Prism Star."""
        name = match.card.name
        for qualified in (f"{words} {name}", f"{name} {words}"):
            cards = self._matcher.named(qualified, None)
            if cards and set(cards).isdisjoint(match.cards):
                # A Switch that saves Energy is no Energy Switch.
                is_alike = cards[0].category is match.card.category
                can_differ = match.card.category is not Category.TRAINER or cards[0].tags
                if (is_alike and can_differ) or not match.is_known:
                    return qualified
        return ""
