"""Turn a listing into a deck, by matching each card line to its cards.

Every word of a card line is either used or kept as a remark. `matching.py` finds the cards, and
`claims.py` reports any that were not counted. The deck then goes to the checks.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from deckcheck.cards.card import Category
from deckcheck.cards.database import CardDatabase
from deckcheck.cards.mentions import Scanner
from deckcheck.cards.names import fold
from deckcheck.decklist.citations import NAME_ENDINGS, split_off_remarks, trailing_marks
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
from deckcheck.text.personal import HIDDEN, has_contact_details, mask_dates_and_emails
from deckcheck.text.words import Meaning, wording

_MAX_CACHED_LINES = 1 << 16
_MIN_SIMILARITY = 85  # Two spellings are alike if they score this much out of 100.
# A line of prose is tried as a card's name only if it is within these limits.
_MAX_NAME_WORDS = 4
_MIN_NAME_LENGTH = 6
_SYMBOLS_OF_NAMES = ("★", "◇", "?", "!", "+", "?]", "!]")
_MOVE_THE_REMARK = "write the card's name in full, and start a note with `#`"

# A line's card, and the mentions that are left unclaimed.
_ResolvedLine = tuple[Match | None, tuple[str, ...]]


class Resolver:
    """The step that makes decks of listings. It caches each line, since lists share most lines."""

    def __init__(self, cards: CardDatabase) -> None:
        self.cards = cards
        self.scanner = Scanner(cards)
        self._matcher, self._auditor = Matcher(cards), Auditor(self.scanner)
        self._matches: dict[tuple[str, Category | None], Match] = {}
        self._lines: dict[tuple[ParsedLine, Category | None], _ResolvedLine] = {}

    def deck(self, listing: Listing) -> Deck:
        """Build a listing's deck: match its card lines, and audit every line for missed cards."""
        if len(self._lines) > _MAX_CACHED_LINES:
            self._matches.clear()
            self._lines.clear()
        entries: list[Entry] = []
        unread: list[Unread] = []
        section = None
        for line in listing.lines:
            parsed = line.parsed
            match, mentions = self._lines.get((parsed, section)) or self._resolve_line(
                parsed, section
            )
            if match and parsed.copies:
                entries.append(Entry(line, parsed.copies, match, section))
            elif parsed.section:
                section = parsed.section
            if mentions or (not parsed.copies and parsed.role in (Role.PROSE, Role.CARD)):
                set_aside = self.match(parsed.text, section) if parsed.set_aside else None
                unread.append(Unread(line, mentions, set_aside))
        return Deck(listing, entries, unread)

    def match(self, text: str, section: Category | None = None) -> Match:
        """Return the cards that a line's text, without its count, can mean in this section."""
        match = self._matches.get((text, section))
        if match is None:
            match = self._matches[text, section] = self._resolve_text(printable(text), section)
        return match

    def uncounted_mentions(self, line: ParsedLine) -> tuple[str, ...]:
        """Return the cards that a line mentions but does not count, as they were typed."""
        _, mentions = self._lines.get((line, None)) or self._resolve_line(line, None)
        return mentions

    def is_nearly_a_name(self, text: str) -> bool:
        """Return whether a text is a short form or a close misspelling of a card's name."""
        return bool(self.cards.suggestions(text, cutoff=_MIN_SIMILARITY))

    def _resolve_line(self, line: ParsedLine, section: Category | None) -> _ResolvedLine:
        """Return a line's card and its unclaimed mentions, and cache them."""
        match = self.match(line.text, section) if line.role is Role.CARD else None
        mentions: tuple[str, ...]
        if line.role is Role.SET_ASIDE:
            mentions = (f"{line.set_aside} {self.match(line.text, section).card.name}",)
        elif match and not line.other_cells and self._is_just_name_and_print(line.text, match):
            mentions = ()  # It is the name and the print, and no more.
        elif match and match.matched_by is MatchedBy.NONE and line.copies:
            mentions = ()  # It is an error or a doubt already.
        else:
            mentions = self._auditor.find_unclaimed(line, match) or self._find_lone_name(line)
        self._lines[line, section] = match, mentions
        return match, mentions

    def _is_just_name_and_print(self, text: str, match: Match) -> bool:
        """Return whether a text is only the card's name, a known set code and a number."""
        name, code, number, *_ = match.citation
        # RK9 writes `- Basic` after the name of a basic Energy.
        is_plain = text.replace(" - Basic ", " ", 1) == f"{name} {code} {number}"
        return is_plain and bool(self.cards.sets.by_code(code))

    def _find_lone_name(self, line: ParsedLine) -> tuple[str, ...]:
        """Return a line of prose as a mention, if all of it is a short, misspelt or new name.

        The scan for known names misses those.
        """
        text = line.text.strip("+-~. ")
        may_be_a_name = len(text.split()) <= _MAX_NAME_WORDS and len(text) >= _MIN_NAME_LENGTH
        if line.role is not Role.PROSE or not may_be_a_name or self.cards.named(f"{text} Energy"):
            return ()
        if wording(text).has(Meaning.DECK):
            return ()
        match = self.match(text)
        if match.matched_by is MatchedBy.NONE:
            is_a_name = bool(self.cards.names_like(text, _MIN_SIMILARITY))
        else:
            is_a_name = not match.remarks and (match.is_known or not match.unseen_set)
        return (text,) if is_a_name else ()

    def _resolve_text(self, text: str, section: Category | None) -> Match:
        """Match a text that is not in the cache, and weigh its remarks.

        An unknown name that may be a personal detail is hidden, since reports would show it.
        """
        if exported := self._matcher.match_exported(text):
            return exported
        match = self._choose_reading(text, section)
        if not match.is_known and mask_dates_and_emails(text) != text:
            return unknown_card(mask_dates_and_emails(text), section)
        # The line's count, which is not in the text, may be the number of a house.
        is_unknown = match.matched_by is MatchedBy.NONE
        if is_unknown and has_contact_details(f"1 {text}") and not self.is_nearly_a_name(text):
            return unknown_card(HIDDEN, section)
        for remark in match.remarks:
            match = self._apply_remark(match, remark.strip("()[]"), section)
        return match

    def _choose_reading(self, text: str, section: Category | None) -> Match:
        """Return the match that takes the least of a text for a remark, and still finds a card.

        A sure card outranks a guessed or assumed one, which outranks an unknown one.
        """
        matches = []
        for match in self._match_each_split(text, section):
            if match.is_known and not match.is_a_guess:
                return match
            matches.append(match)
        identified = (match for match in matches if match.matched_by is not MatchedBy.NONE)
        best = next(identified, matches[0])
        return self._match_name_in_remark(best, section) or best

    def _match_each_split(self, text: str, section: Category | None) -> Iterator[Match]:
        """Yield a match for each way to split a text into a card and remarks."""
        for core, remarks in split_off_remarks(text, self.cards.sets):
            marks = trailing_marks(core)
            match = self._matcher.match(core, section)
            if marks and not (match.is_known and match.card.name.endswith(_SYMBOLS_OF_NAMES)):
                match = self._matcher.match(core.removesuffix(marks), section)
                remarks = [*remarks, marks]
            yield replace(match, remarks=(*match.remarks, *remarks)) if remarks else match

    def _match_name_in_remark(self, match: Match, section: Category | None) -> Match | None:
        """Match the full name that a remark gives for a short one, or return None.

        An example is `DCE (Double Colorless Energy)`.
        """
        typed = match.citation.name
        for remark in match.remarks:
            where = f"{match.citation.code} {match.citation.number}"
            named = self._matcher.match(f"{remark.strip('()[]')} {where}".strip(), section)
            if named.is_known and named.card.name in self.cards.suggestions(typed):
                others = (other for other in match.remarks if other != remark)
                return replace(named, remarks=(typed, *others))
        return None

    def _apply_remark(self, match: Match, remark: str, section: Category | None) -> Match:
        """Change a match to the card that a remark makes of it, or add a doubt if it might."""
        qualifier = re.sub("(?i)^prism$", "◇", remark)
        qualifier = re.sub(r"(?i)^gold (?=star)| energy$", "", qualifier)
        if match.matched_by is not MatchedBy.PRINT and (
            name := self._find_qualified_name(match, qualifier)
        ):
            settled = self._matcher.match(f"{name} {match.set} {match.number}", section)
            return replace(settled, remarks=match.remarks)
        if (
            match.doubt
            or not match.is_known
            or not self._remark_may_change_card(match, remark.split() or [""])
        ):
            return match
        doubt = f"its other words may mean another card than {match.card.name}"
        return replace(match, doubt=doubt, cure=_MOVE_THE_REMARK)

    def _remark_may_change_card(self, match: Match, words: list[str]) -> bool:
        """Return whether the words of a remark could make another card of the matched one."""
        if match.matched_by is MatchedBy.PRINT:
            return match.card.is_pokemon and words[0].upper() in NAME_ENDINGS
        is_a_lone_symbol = len(words) == 1 and words[0] and not fold(words[0])
        if is_a_lone_symbol and words[0][0] not in "?!":
            return bool(self._find_qualified_name(match, "◇"))
        misspelt = (name for word in words for name in nearest(word, ["Radiant", "Shining"], 80))
        return any(self._find_qualified_name(match, word) for word in (*words, *misspelt))

    def _find_qualified_name(self, match: Match, words: str) -> str:
        """Return the name of the other card that words such as `Radiant` or `ex` make, or ""."""
        name = match.card.name
        for qualified in (f"{words} {name}", f"{name} {words}"):
            cards = self._matcher.prints_named(qualified, None)
            if cards and set(cards).isdisjoint(match.cards):
                # A Switch that saves Energy is not an Energy Switch.
                is_alike = cards[0].category is match.card.category
                can_differ = match.card.category is not Category.TRAINER or cards[0].tags
                if (is_alike and can_differ) or not match.is_known:
                    return qualified
        return ""
