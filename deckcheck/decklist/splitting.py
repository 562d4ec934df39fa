"""Find where one deck ends and the next starts, in a text that holds several.

`reader.py` calls this once the lines have their roles. A deck can end only at a gap between cards.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from deckcheck.cards.card import Category
from deckcheck.decklist.lines import Line, Role

_HEADER_OR_TOTAL = (Role.HEADER, Role.TOTAL)
# How strongly each kind of line shows that a deck ends in a gap.
_COMMENT_OR_TOTAL_WEIGHT = 2
_TITLE_WEIGHT = 3


class _Gap(NamedTuple):
    """The lines between two card lines."""

    start: int  # The index of its first line.
    lines: Sequence[Line]
    cards_before: int  # The number of cards in the deck so far.
    restarts: bool  # It repeats the header that the deck began with, after another section.

    def has(self, role: Role) -> bool:
        """Return whether a line of the gap has this role."""
        return any(line.parsed.role is role for line in self.lines)

    @property
    def has_title(self) -> bool:
        """Return whether the gap has a possible title, a divider or a player's detail."""
        dividers = (Role.DIVIDER, Role.DETAIL)
        return any(line.parsed.may_be_title or line.parsed.role in dividers for line in self.lines)


def split_decks(lines: list[Line], size_of: Callable[[list[Line]], int]) -> Iterator[list[Line]]:
    """Yield the lines of each deck in turn.

    `size_of` takes the lines above a deck's first card, and gives the size that the deck should be.
    """
    remaining = sum([line.parsed.copies for line in lines])
    start = 0
    while gap := _find_deck_end(lines, start, remaining, size_of):
        cut = gap.start + _count_lines_of_earlier_deck(gap)
        yield lines[start:cut]
        start, remaining = cut, remaining - gap.cards_before
    yield lines[start:]


def _find_deck_end(
    lines: list[Line], start: int, total: int, size_of: Callable[[list[Line]], int]
) -> _Gap | None:
    """Return the gap that ends the deck which begins at `start`, or None if that deck is the last.

    `total` is the number of cards from `start` on. Stray cards must stay with their deck, so the
    cards on both sides of the gap have to be able to pass for a deck.
    """
    first_card = next((i for i in range(start, len(lines)) if lines[i].parsed.copies), start)
    opening = _Gap(start, lines[start:first_card], 0, False)
    size = size_of(lines[start:first_card])
    headings = [
        parsed.section or parsed.role
        for _, _, parsed in lines[start:]
        if not parsed.copies and parsed.role in _HEADER_OR_TOTAL
    ]
    repeats_a_heading = len(headings) != len(set(headings))
    if total < size or (total == size and not repeats_a_heading):
        return None
    candidates: list[_Gap] = []
    for gap in _find_gaps(lines, first_card, _sections(opening.lines)):
        smaller_side = min(gap.cards_before, total - gap.cards_before)
        makes_two_half_decks = total == size == 2 * smaller_side
        is_titled = gap.has(Role.TOTAL) and (gap.has_title or gap.has(Role.COMMENT))
        if makes_two_half_decks and is_titled and not opening.has(Role.HEADER):
            return gap
        has_cards_for_two = makes_two_half_decks or (total > size and 4 * smaller_side >= size)
        if gap.restarts and has_cards_for_two:
            if gap.cards_before < 1.5 * size:
                return gap
            return _choose_gap(candidates, opening, size) or gap
        if 2 * smaller_side >= size and 3 * total >= 4 * size:
            candidates.append(gap)
        if gap.cards_before > 2 * size and (best := _choose_gap(candidates, opening, size)):
            return best
    return _choose_gap(candidates, opening, size)


def _find_gaps(lines: list[Line], first_card: int, sections: list[Category]) -> Iterator[_Gap]:
    """Yield each gap after the line `first_card`. `sections` has the headers above that line."""
    cards, gap_start = 0, first_card
    for index in range(first_card, len(lines)):
        copies = lines[index].parsed.copies
        if not copies:
            continue
        if between := lines[gap_start:index]:
            headers = _sections(between)
            restarts = bool(
                headers and sections and headers[0] == sections[0] and headers[0] != sections[-1]
            )
            yield _Gap(gap_start, between, cards, restarts)
            sections += headers
        cards += copies
        gap_start = index + 1


def _choose_gap(gaps: Sequence[_Gap], opening: _Gap, size: int) -> _Gap | None:
    """Return the gap that is the likeliest end of a deck, or None if no gap is likely.

    A gap with a title, a comment or a total outranks a blank line that comes after exactly `size`
    cards. `opening` has the lines above the deck's first card.
    """

    def end_strength(gap: _Gap) -> int:
        if gap.has_title or (gap.has(Role.COMMENT) and opening.has(Role.COMMENT)):
            strongest = _TITLE_WEIGHT  # If a comment heads this deck, one may well head the next.
        elif gap.has(Role.COMMENT) or gap.has(Role.TOTAL):
            strongest = _COMMENT_OR_TOTAL_WEIGHT
        else:
            strongest = 0
        return strongest + 1 if gap.has(Role.BLANK) else strongest

    def cards_off_size(gap: _Gap) -> int:
        return abs(gap.cards_before - size)

    def is_plainly_an_end(gap: _Gap) -> bool:
        return end_strength(gap) > _TITLE_WEIGHT or gap.has_title or gap.has(Role.TOTAL)

    near = [
        gap
        for gap in gaps
        if 10 * cards_off_size(gap) <= size and end_strength(gap) >= _COMMENT_OR_TOTAL_WEIGHT
    ]
    if near:
        return min(near, key=lambda gap: (-end_strength(gap), cards_off_size(gap)))
    far = [] if opening.has(Role.HEADER) else list(filter(is_plainly_an_end, gaps))
    exact = [gap for gap in gaps if cards_off_size(gap) == 0]
    return min(far or exact, key=cards_off_size, default=None)


def _count_lines_of_earlier_deck(gap: _Gap) -> int:
    """Return how many of a gap's first lines belong to the deck above it.

    That deck keeps its total, and any prose before the next blank line that may be an unread card.
    """
    roles = [line.parsed.role for line in gap.lines]
    after_total = roles.index(Role.TOTAL) + 1 if Role.TOTAL in roles else 0
    if Role.BLANK not in roles[after_total:]:
        return after_total
    count = after_total
    for index in range(after_total, roles.index(Role.BLANK, after_total)):
        parsed = gap.lines[index].parsed
        if parsed.role is Role.PROSE and (index == 0 or not parsed.may_be_title):
            count = index + 1
    return count


def _sections(lines: Sequence[Line]) -> list[Category]:
    """Return the sections that the headers among the lines open, in order."""
    return [line.parsed.section for line in lines if line.parsed.section]
