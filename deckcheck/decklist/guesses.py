"""Decides which lines of a list may not be cards of its deck, and which of those to count.

A line with a count and a known name is sure. Any other counted line is a guess, and so is one that
the list's own structure sets apart: a possible title, or a card under a heading such as "Maybe:".
The guesses that make the deck whole are counted, and the rest become notes. Either way the checks
are told of them, so that no guess can decide a verdict (see `checks/referee.py`).
"""

import re
import unicodedata
from collections.abc import Sequence
from enum import IntEnum

from deckcheck.decklist.deck import Match, MatchedBy, sums_of
from deckcheck.decklist.lines import Line, ParsedLine, Role, as_prose
from deckcheck.decklist.resolver import Resolver

MAY_BE_A_TITLE = "it may be the list's title"

_USUAL_COPIES = 4
_SAY_NOTHING = frozenset({Role.BLANK, Role.HEADER, Role.TOTAL})
_ENOUGH_LINES_TO_COMPARE = 5


class _Guess(IntEnum):
    """The kinds of guess. The likeliest to be a card of the deck comes first."""

    SHORT_NAME = 1
    ODD_COUNT = 2  # As in `Gardevoir (2)`, where the other lines start with their counts.
    NEAR_A_NAME = 3
    UNKNOWN_NAME = 4
    TITLE = 5
    SIDE_CARD = 6
    PROSE = 7  # It resembles no card, cites no print, and stands apart from the cards.


class GuessSettler:
    def __init__(self, resolver: Resolver) -> None:
        self._resolver = resolver

    def settled(self, lines: list[Line], size: int) -> list[Line]:
        """Return one deck's lines, less the count of each guess that the deck does not need."""
        counted = [index for index, line in enumerate(lines) if line.parsed.copies]
        if not counted:
            return lines
        may_be_a_title = self._may_be_a_title(lines, counted)
        total = sum([lines[index].parsed.copies for index in counted])
        if total <= size and not may_be_a_title:
            return lines
        guesses = self._guesses(lines, counted, size)
        if may_be_a_title:
            guesses[counted[0]] = max(guesses.get(counted[0], _Guess.TITLE), _Guess.TITLE)
        copies = {
            index: lines[index].parsed.copies for index in sorted(guesses, key=guesses.__getitem__)
        }
        is_mostly_sure = 2 * (total - sum(copies.values())) >= size
        left_out = _left_out(copies, guesses, total - size) if is_mostly_sure else set()
        settled = list(lines)
        for index, guess in guesses.items():
            line = lines[index]
            if index in left_out:
                settled[index] = line._replace(parsed=_as_a_note(line, guess))
            elif guess is _Guess.TITLE:
                settled[index] = line._replace(parsed=line.parsed._replace(doubt=MAY_BE_A_TITLE))
        return settled

    def for_splitting(self, lines: list[Line]) -> list[Line]:
        """Return the lines less the counts of prose, so that `45 minutes late` starts no deck."""

        def is_prose(index: int, line: Line) -> bool:
            if line.parsed.copies > _USUAL_COPIES:
                return self._match(line).is_only_a_guess and not self._cites_a_print(line)
            follows_a_gap = not index or lines[index - 1].parsed.role is Role.BLANK
            return follows_a_gap and self._resembles_no_card(line)

        return [
            line._replace(parsed=_as_a_note(line, _Guess.PROSE))
            if line.parsed.copies and is_prose(index, line)
            else line
            for index, line in enumerate(lines)
        ]

    def _guesses(self, lines: Sequence[Line], counted: list[int], size: int) -> dict[int, _Guess]:
        guesses = {}
        has_odd_counts = 2 * sum(lines[index].parsed.needs_evidence for index in counted) < len(
            counted
        )
        for index in counted:
            line, match = lines[index], self._match(lines[index])
            if self._resembles_no_card(line):
                guesses[index] = _Guess.UNKNOWN_NAME
            elif match.matched_by is MatchedBy.NONE:
                guesses[index] = _Guess.NEAR_A_NAME
            elif match.is_only_a_guess:
                guesses[index] = _Guess.SHORT_NAME
            elif has_odd_counts and line.parsed.needs_evidence and not self._cites_a_print(line):
                guesses[index] = _Guess.ODD_COUNT
        sure = [index for index in counted if index not in guesses]
        for index in _side_cards(lines, counted, guesses, size):
            guesses.setdefault(index, _Guess.SIDE_CARD)
        for index, guess in guesses.items():
            if guess is _Guess.UNKNOWN_NAME and sure and _stands_apart(lines, index, sure):
                guesses[index] = _Guess.PROSE
        return guesses

    def _may_be_a_title(self, lines: Sequence[Line], counted: list[int]) -> bool:
        """Return whether the list's structure sets its first counted line apart from the others."""
        first = lines[counted[0]]
        if len(counted) < 2 or first.parsed.other_cells or self._cites_a_print(first):
            return False
        if any(line.parsed.role is Role.HEADER for line in lines[: counted[0]]):
            return False
        gap = [line.parsed.role for line in lines[counted[0] + 1 : counted[1]]]
        if Role.HEADER in gap:
            return True
        others = [lines[index] for index in counted[1:]]
        pokemon = [line for line in others if self._match(line).card.is_pokemon]
        alone_lacks_a_print = (
            self._match(first).card.is_pokemon
            and bool(pokemon)
            and all(map(self._cites_a_print, pokemon))
        )
        alone_ends_in_a_count = (
            len(others) > 1
            and not _starts_with_its_count(first)
            and all(map(_starts_with_its_count, others))
        )
        if Role.BLANK in gap:
            return alone_lacks_a_print or alone_ends_in_a_count
        return (
            alone_ends_in_a_count
            and len(others) >= _ENOUGH_LINES_TO_COMPARE
            and self._match(first).card.is_pokemon
        )

    def _match(self, line: Line) -> Match:
        return self._resolver.match(line.parsed.text)

    def _cites_a_print(self, line: Line) -> bool:
        match = self._match(line)
        return bool(match.number) and (
            match.set in self._resolver.cards.sets or "/" in match.number
        )

    def _resembles_no_card(self, line: Line) -> bool:
        match = self._match(line)
        if match.matched_by is not MatchedBy.NONE or self._cites_a_print(line):
            return False
        if is_in_another_script(match.card.name) or self._resolver.is_nearly_a_name(
            match.card.name
        ):
            return False
        return not self._resolver.unclaimed(as_prose(line.raw)._replace(role=Role.TITLE))


def is_in_another_script(name: str) -> bool:
    """Return whether most of a name's letters are of a script that our data has no names in."""
    letters = list(filter(str.isalpha, name))
    latin = [letter for letter in letters if unicodedata.name(letter, "").startswith("LATIN")]
    return 2 * len(latin) < len(letters)


def _left_out(copies: dict[int, int], guesses: dict[int, _Guess], excess: int) -> set[int]:
    """Choose the guesses to leave out. `copies` has the likeliest cards first, and those stay."""
    # The totals that leaving out some of the lines from each one on can give.
    later_totals = [{0}]
    for count in reversed(copies.values()):
        totals = later_totals[-1]
        later_totals.append(totals | {total + count for total in totals if total + count <= excess})
    if excess not in later_totals.pop():
        apart = {index for index, guess in guesses.items() if guess >= _Guess.SIDE_CARD}
        is_nearer = sum(copies[index] for index in apart) < 2 * excess
        return apart if is_nearer else set()
    left_out = set()
    for index, count in copies.items():
        if excess not in later_totals.pop():
            left_out.add(index)
            excess -= count
    return left_out


def _side_cards(
    lines: Sequence[Line], counted: list[int], guesses: dict[int, _Guess], size: int
) -> list[int]:
    """Return the counted lines that come under a heading, once the deck is whole."""
    guessed: list[list[int]] = []
    sure_cards = start_of_gap = 0
    for place, index in enumerate(counted):
        has_a_heading = any(
            line.parsed.role not in _SAY_NOTHING for line in lines[start_of_gap:index]
        )
        if has_a_heading and size - sure_cards in sums_of(guessed, size):
            return counted[place:]
        if index in guesses:
            guessed.append([lines[index].parsed.copies])
        else:
            sure_cards += lines[index].parsed.copies
        start_of_gap = index + 1
    return []


def _stands_apart(lines: Sequence[Line], index: int, sure: Sequence[int]) -> bool:
    """Return whether a line is above all the cards, or below them after a blank line."""
    if index < sure[0]:
        return not any(line.parsed.role is Role.HEADER for line in lines[:index])
    below_the_cards = lines[sure[-1] : index]
    return any(line.parsed.role in (Role.BLANK, Role.TOTAL) for line in below_the_cards)


def _starts_with_its_count(line: Line) -> bool:
    return bool(re.match(r"\W*[x×]?\W*\d", line.raw))


def _as_a_note(line: Line, guess: _Guess) -> ParsedLine:
    """Return a line as it is read when it is not counted."""
    parsed, whole = line.parsed, as_prose(line.raw)
    if guess is _Guess.PROSE:
        return whole._replace(may_be_title=True)
    return parsed._replace(role=Role.SET_ASIDE, copies=0, set_aside=parsed.copies, section=None)
