"""Decide which lines of a list may not be cards of its deck, and which of those to count.

A line with a count and a known name is sure. Any other counted line is a guess, and so is one that
the list's own structure sets apart: a possible title, or a card under a heading such as "Maybe:".
The guesses that make the deck whole are counted, and the rest become notes. Either way the checks
are told of them, so that no guess can decide a verdict (see `checks/referee.py`).

`reader.py` calls this for each deck, once it has read the lines.
"""

import re
import unicodedata
from collections.abc import Sequence
from enum import IntEnum

from deckcheck.decklist.deck import Match, MatchedBy, possible_sums
from deckcheck.decklist.lines import Line, ParsedLine, Role, parse_as_prose
from deckcheck.decklist.resolver import Resolver

MAY_BE_A_TITLE = "it may be the list's title"

_USUAL_COPIES = 4
_LAYOUT_ROLES = frozenset({Role.BLANK, Role.HEADER, Role.TOTAL})
_MIN_LINES_TO_COMPARE = 5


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
    """The step of reading a list that chooses which of its doubtful lines to count."""

    def __init__(self, resolver: Resolver) -> None:
        self._resolver = resolver

    def settle(self, lines: list[Line], size: int) -> list[Line]:
        """Return one deck's lines, with the guesses that it does not need turned into notes.

        `size` is the number of cards that the deck should have.
        """
        counted = [index for index, line in enumerate(lines) if line.parsed.copies]
        if not counted:
            return lines
        may_be_a_title = self._first_line_may_be_a_title(lines, counted)
        total = sum([lines[index].parsed.copies for index in counted])
        if total <= size and not may_be_a_title:
            return lines
        guesses = self._find_guesses(lines, counted, size)
        if may_be_a_title:
            guesses[counted[0]] = max(guesses.get(counted[0], _Guess.TITLE), _Guess.TITLE)
        likeliest_first = sorted(guesses, key=lambda index: guesses[index])
        copies = {index: lines[index].parsed.copies for index in likeliest_first}
        is_mostly_sure = 2 * (total - sum(copies.values())) >= size
        left_out = _choose_left_out(copies, guesses, total - size) if is_mostly_sure else set()
        settled = list(lines)
        for index, guess in guesses.items():
            line = lines[index]
            if index in left_out:
                settled[index] = line._replace(parsed=_as_a_note(line, guess))
            elif guess is _Guess.TITLE:
                settled[index] = line._replace(parsed=line.parsed._replace(doubt=MAY_BE_A_TITLE))
        return settled

    def uncount_prose(self, lines: list[Line]) -> list[Line]:
        """Return the lines with no count on prose, so that `45 minutes late` starts no new deck."""

        def is_prose(index: int, line: Line) -> bool:
            if line.parsed.copies > _USUAL_COPIES:
                return self._match_line(line).is_only_a_guess and not self._cites_a_print(line)
            follows_a_gap = index == 0 or lines[index - 1].parsed.role is Role.BLANK
            return follows_a_gap and self._resembles_no_card(line)

        uncounted = list(lines)
        for index, line in enumerate(lines):
            if line.parsed.copies and is_prose(index, line):
                uncounted[index] = line._replace(parsed=_as_a_note(line, _Guess.PROSE))
        return uncounted

    def _find_guesses(
        self, lines: Sequence[Line], counted: list[int], size: int
    ) -> dict[int, _Guess]:
        """Return the kind of guess for each index in `counted` whose line is not a sure card."""
        guesses = {}
        odd_counts = sum(lines[index].parsed.needs_evidence for index in counted)
        odd_counts_are_rare = 2 * odd_counts < len(counted)
        for index in counted:
            line, match = lines[index], self._match_line(lines[index])
            if self._resembles_no_card(line):
                guesses[index] = _Guess.UNKNOWN_NAME
            elif match.matched_by is MatchedBy.NONE:
                guesses[index] = _Guess.NEAR_A_NAME
            elif match.is_only_a_guess:
                guesses[index] = _Guess.SHORT_NAME
            elif (
                odd_counts_are_rare and line.parsed.needs_evidence and not self._cites_a_print(line)
            ):
                guesses[index] = _Guess.ODD_COUNT
        sure = [index for index in counted if index not in guesses]
        for index in _find_side_cards(lines, counted, guesses, size):
            guesses.setdefault(index, _Guess.SIDE_CARD)
        for index, guess in guesses.items():
            if guess is _Guess.UNKNOWN_NAME and sure and _stands_apart(lines, index, sure):
                guesses[index] = _Guess.PROSE
        return guesses

    def _first_line_may_be_a_title(self, lines: Sequence[Line], counted: list[int]) -> bool:
        """Return whether the list's structure sets its first counted line apart from the others."""
        first = lines[counted[0]]
        if any(line.parsed.role is Role.HEADER for line in lines[: counted[0]]):
            return False
        if len(counted) < 2 or first.parsed.other_cells or self._cites_a_print(first):
            return False
        gap = [line.parsed.role for line in lines[counted[0] + 1 : counted[1]]]
        if Role.HEADER in gap:
            return True
        others = [lines[index] for index in counted[1:]]
        pokemon = [line for line in others if self._match_line(line).card.is_pokemon]
        only_first_lacks_a_print = (
            self._match_line(first).card.is_pokemon
            and bool(pokemon)
            and all(map(self._cites_a_print, pokemon))
        )
        only_first_ends_in_a_count = (
            len(others) > 1
            and not _starts_with_its_count(first)
            and all(map(_starts_with_its_count, others))
        )
        if Role.BLANK in gap:
            return only_first_lacks_a_print or only_first_ends_in_a_count
        return (
            only_first_ends_in_a_count
            and len(others) >= _MIN_LINES_TO_COMPARE
            and self._match_line(first).card.is_pokemon
        )

    def _match_line(self, line: Line) -> Match:
        """Return the cards that a line can mean, whatever section it is in."""
        return self._resolver.match(line.parsed.text)

    def _cites_a_print(self, line: Line) -> bool:
        """Return whether a line has a number, with either a known set or the set's size."""
        match = self._match_line(line)
        return bool(match.number) and (
            match.set in self._resolver.cards.sets or "/" in match.number
        )

    def _resembles_no_card(self, line: Line) -> bool:
        """Return whether a line has no print, and nothing that could be a card's name."""
        match = self._match_line(line)
        if match.matched_by is not MatchedBy.NONE or self._cites_a_print(line):
            return False
        name = match.card.name
        if is_in_another_script(name) or self._resolver.is_nearly_a_name(name):
            return False
        return not self._resolver.uncounted_mentions(
            parse_as_prose(line.raw)._replace(role=Role.TITLE)
        )


def is_in_another_script(name: str) -> bool:
    """Return whether most of a name's letters are not Latin. Our data has no such names."""
    letters = list(filter(str.isalpha, name))
    latin = [letter for letter in letters if unicodedata.name(letter, "").startswith("LATIN")]
    return 2 * len(latin) < len(letters)


def _choose_left_out(copies: dict[int, int], guesses: dict[int, _Guess], excess: int) -> set[int]:
    """Return the indexes of the guessed lines to leave out of a deck with `excess` extra cards.

    `copies` has each guess's count, with the likeliest cards first, and those stay if they can. If
    no choice gives the right size, leave out the side cards and prose, provided that comes nearer.
    """
    # Item n holds the totals that can be left out of the last n guesses.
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


def _find_side_cards(
    lines: Sequence[Line], counted: list[int], guesses: dict[int, _Guess], size: int
) -> list[int]:
    """Return the indexes of the counted lines that come under a heading, after a whole deck."""
    guessed: list[list[int]] = []
    sure_cards = start_of_gap = 0
    for position, index in enumerate(counted):
        has_a_heading = any(
            line.parsed.role not in _LAYOUT_ROLES for line in lines[start_of_gap:index]
        )
        if has_a_heading and size - sure_cards in possible_sums(guessed, size):
            return counted[position:]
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
    """Return how to read a guessed line that is not counted: as prose, or as a card set aside."""
    if guess is _Guess.PROSE:
        return parse_as_prose(line.raw)._replace(may_be_title=True)
    parsed = line.parsed
    return parsed._replace(role=Role.SET_ASIDE, copies=0, set_aside=parsed.copies, section=None)
