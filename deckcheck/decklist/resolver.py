"""Card lines to cards, with every word of the line used or accounted for as a remark."""

import re
from collections.abc import Iterator
from dataclasses import replace

from deckcheck.cards.card import Category
from deckcheck.cards.database import CardDatabase
from deckcheck.cards.mentions import Scanner
from deckcheck.cards.names import fold
from deckcheck.decklist.citations import NAME_ENDINGS, trailing_marks, without_remarks
from deckcheck.decklist.claims import Auditor
from deckcheck.decklist.deck import (
    Deck,
    Entry,
    Listing,
    Match,
    MatchedBy,
    Unread,
)
from deckcheck.decklist.lines import ParsedLine, Role
from deckcheck.decklist.matching import Matcher, unknown_card
from deckcheck.support import nearest, printable
from deckcheck.text.personal import HIDDEN, has_contact_details, masked
from deckcheck.text.words import Meaning, wording

_MOST_REMEMBERED = 1 << 16
_NEARLY = 85  # Of 100, for two spellings that are alike.
_LONGEST_NAME, _SHORTEST_NAME = 4, 6  # In words and in letters, of a line that is nearly a name.
_SYMBOLS_OF_NAMES = ("★", "◇", "?", "!", "+", "?]", "!]")
_MOVE_THE_REMARK = "write the card's name in full, and start a note with `#`"

Reading = tuple[Match | None, tuple[str, ...]]  # A line's card, and the mentions left unclaimed.


class Resolver:
    def __init__(self, cards: CardDatabase) -> None:
        self.cards = cards
        self.scanner = Scanner(cards)
        self._matcher, self._auditor = Matcher(cards), Auditor(self.scanner)
        self._matches: dict[tuple[str, Category | None], Match] = {}
        self._lines: dict[tuple[ParsedLine, Category | None], Reading] = {}

    def deck(self, listing: Listing) -> Deck:
        """Matches the card lines, and audits every line for a card that is not counted."""
        if len(self._lines) > _MOST_REMEMBERED:
            self._matches.clear()
            self._lines.clear()
        entries: list[Entry] = []
        unread: list[Unread] = []
        section = None
        for line in listing.lines:
            parsed = line.parsed
            match, mentions = self._lines.get((parsed, section)) or self._read(parsed, section)
            if match and parsed.copies:
                entries.append(Entry(line, parsed.copies, match, section))
            elif parsed.section:
                section = parsed.section
            if mentions or (not parsed.copies and parsed.role in (Role.PROSE, Role.CARD)):
                set_aside = self.match(parsed.text, section) if parsed.set_aside else None
                unread.append(Unread(line, mentions, set_aside))
        return Deck(listing, entries, unread)

    def match(self, text: str, section: Category | None = None) -> Match:
        match = self._matches.get((text, section))
        if match is None:
            match = self._matches[text, section] = self._resolve(printable(text), section)
        return match

    def unclaimed(self, line: ParsedLine) -> tuple[str, ...]:
        """What a line mentions and does not count."""
        return (self._lines.get((line, None)) or self._read(line, None))[1]

    def is_nearly_a_name(self, text: str) -> bool:
        return bool(self.cards.suggestions(text, cutoff=_NEARLY))

    def _read(self, line: ParsedLine, section: Category | None) -> Reading:
        match = self.match(line.text, section) if line.role is Role.CARD else None
        mentions: tuple[str, ...]
        if line.role is Role.SET_ASIDE:
            mentions = (f"{line.set_aside} {self.match(line.text, section).card.name}",)
        elif match and not line.other_cells and self._is_just_cited(line.text, match):
            mentions = ()  # It is the name and the print, and no more.
        elif match and match.matched_by is MatchedBy.NONE and line.copies:
            mentions = ()  # It is an error or a doubt already.
        else:
            mentions = self._auditor.unclaimed(line, match) or self._unknown_to_the_scan(line)
        self._lines[line, section] = match, mentions
        return match, mentions

    def _is_just_cited(self, text: str, match: Match) -> bool:
        name, code, number, *_ = match.citation
        is_plain = text.replace(" - Basic ", " ", 1) == f"{name} {code} {number}"  # As RK9 has it.
        return is_plain and bool(self.cards.sets.by_code(code))

    def _unknown_to_the_scan(self, line: ParsedLine) -> tuple[str, ...]:
        """A line among the cards that is just a short name, a misspelt one or a new one."""
        text = line.text.strip("+-~. ")
        is_short = len(text.split()) <= _LONGEST_NAME and len(text) >= _SHORTEST_NAME
        if line.role is not Role.PROSE or not is_short or self.cards.named(f"{text} Energy"):
            return ()
        if wording(text).has(Meaning.DECK):
            return ()
        match = self.match(text)
        if match.matched_by is MatchedBy.NONE:
            is_a_name = bool(self.cards.names_like(text, _NEARLY))
        else:
            is_a_name = not match.remarks and (match.is_known or not match.unseen_set)
        return (text,) if is_a_name else ()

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
            match = self._spelt_out(match, section) or match
        if not match.is_known and masked(text) != text:  # Its words would be shown as a name.
            return unknown_card(masked(text), section)
        # The line's count, which is not in the text, may be the number of a house.
        is_unknown = match.matched_by is MatchedBy.NONE
        if is_unknown and has_contact_details(f"1 {text}") and not self.is_nearly_a_name(text):
            return unknown_card(HIDDEN, section)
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

    def _spelt_out(self, match: Match, section: Category | None) -> Match | None:
        """Return the card whose whole name follows a short one: `DCE (Double Colorless Energy)`."""
        typed = match.citation.name
        for remark in match.remarks:
            where = f"{match.citation.code} {match.citation.number}"
            named = self._matcher.match(f"{remark.strip('()[]')} {where}".strip(), section)
            if named.is_known and named.card.name in self.cards.suggestions(typed):
                others = (other for other in match.remarks if other != remark)
                return replace(named, remarks=(typed, *others))
        return None

    def _with_remark_weighed(self, match: Match, remark: str, section: Category | None) -> Match:
        """A remark that could change the card settles it, or is a doubt."""
        whole = re.sub(r"(?i)^gold (?=star)| energy$", "", re.sub("(?i)^prism$", "◇", remark))
        if match.matched_by is not MatchedBy.PRINT and (other := self._qualified(match, whole)):
            settled = self._matcher.match(f"{other} {match.set} {match.number}", section)
            return replace(settled, remarks=match.remarks)
        if match.doubt or not match.is_known or not self._may_change(match, remark.split() or [""]):
            return match
        doubt = f"its other words may mean another card than {match.card.name}"
        return replace(match, doubt=doubt, cure=_MOVE_THE_REMARK)

    def _may_change(self, match: Match, words: list[str]) -> bool:
        if match.matched_by is MatchedBy.PRINT:
            return match.card.is_pokemon and words[0].upper() in NAME_ENDINGS
        if words[0] and not fold(words[0]) and len(words) == 1 and words[0][0] not in "?!":
            return bool(self._qualified(match, "◇"))
        misspelt = (name for word in words for name in nearest(word, ["Radiant", "Shining"], 80))
        return any(self._qualified(match, word) for word in (*words, *misspelt))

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
