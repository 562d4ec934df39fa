"""Where one deck ends and the next starts, in plain text that holds several."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from deckcheck.cards.card import Category
from deckcheck.decklist.lines import Line, Role

_ENDS = (Role.HEADER, Role.TOTAL)
_COMMENT_OR_TOTAL, _TITLE = 2, 3


class _Gap(NamedTuple):
    """The lines between two card lines."""

    start: int
    lines: Sequence[Line]
    cards_before: int  # In the deck so far.
    restarts: bool  # With the header that the deck began with.

    def has(self, role: Role) -> bool:
        return any(line.parsed.role is role for line in self.lines)

    @property
    def has_title(self) -> bool:
        dividers = (Role.DIVIDER, Role.DETAIL)
        return any(line.parsed.may_be_title or line.parsed.role in dividers for line in self.lines)


def split_decks(lines: list[Line], size_of: Callable[[list[Line]], int]) -> Iterator[list[Line]]:
    """`size_of` gives the size of the deck that its lines begin with."""
    remaining = sum([line.parsed.copies for line in lines])
    start = 0
    while gap := _boundary(lines, start, remaining, size_of):
        cut = gap.start + _lines_of_the_earlier_deck(gap)
        yield lines[start:cut]
        start, remaining = cut, remaining - gap.cards_before
    yield lines[start:]


def _boundary(
    lines: list[Line], start: int, total: int, size_of: Callable[[list[Line]], int]
) -> _Gap | None:
    """Stray cards must stay with their deck, so both sides have to be able to pass for one."""
    first = next((i for i in range(start, len(lines)) if lines[i].parsed.copies), start)
    opening = _Gap(start, lines[start:first], 0, False)
    size = size_of(lines[start:first])
    marks = [p.section or p.role for _, _, p in lines[start:] if not p.copies and p.role in _ENDS]
    if total < size or (total == size and len(marks) == len(set(marks))):
        return None
    gaps: list[_Gap] = []
    for gap in _gaps(lines, first, _sections(opening.lines)):
        smaller = min(gap.cards_before, total - gap.cards_before)
        is_titled = gap.has(Role.TOTAL) and (gap.has_title or gap.has(Role.COMMENT))
        if is_titled and total == size == 2 * smaller and not opening.has(Role.HEADER):
            return gap
        if gap.restarts and (4 * smaller >= size if total > size else 2 * smaller == size):
            return gap if gap.cards_before < 1.5 * size else _likeliest(gaps, opening, size) or gap
        if 2 * smaller >= size and 3 * total >= 4 * size:
            gaps.append(gap)
        if gap.cards_before > 2 * size and (best := _likeliest(gaps, opening, size)):
            return best
    return _likeliest(gaps, opening, size)


def _gaps(lines: list[Line], first: int, sections: list[Category]) -> Iterator[_Gap]:
    cards, gap_start = 0, first
    for index in range(first, len(lines)):
        if not (copies := lines[index].parsed.copies):
            continue
        if between := lines[gap_start:index]:
            headers = _sections(between)
            restarts = bool(headers and sections) and sections[-1] != headers[0] == sections[0]
            yield _Gap(gap_start, between, cards, restarts)
            sections += headers
        cards, gap_start = cards + copies, index + 1


def _likeliest(gaps: Sequence[_Gap], opening: _Gap, size: int) -> _Gap | None:
    """A title or a comment outranks reaching the format's size."""

    def weight(gap: _Gap) -> int:
        is_heading = gap.has(Role.COMMENT) * (_COMMENT_OR_TOTAL + opening.has(Role.COMMENT))
        mark = max(gap.has_title * _TITLE, is_heading, gap.has(Role.TOTAL) * _COMMENT_OR_TOTAL)
        return mark + gap.has(Role.BLANK)

    def distance(gap: _Gap) -> int:
        return abs(gap.cards_before - size)

    def is_plainly_an_end(gap: _Gap) -> bool:
        return weight(gap) > _TITLE or gap.has_title or gap.has(Role.TOTAL)

    near = [gap for gap in gaps if 10 * distance(gap) <= size and weight(gap) >= _COMMENT_OR_TOTAL]
    if near:
        return min(near, key=lambda gap: (-weight(gap), distance(gap)))
    far = [] if opening.has(Role.HEADER) else list(filter(is_plainly_an_end, gaps))
    exact = [gap for gap in gaps if not distance(gap)]
    return min(far or exact, key=distance, default=None)


def _lines_of_the_earlier_deck(gap: _Gap) -> int:
    """Its total, and any unread card that stands with it."""
    roles = [line.parsed.role for line in gap.lines]
    count = roles.index(Role.TOTAL) + 1 if Role.TOTAL in roles else 0
    if Role.BLANK in roles[count:]:
        attached = range(count, roles.index(Role.BLANK, count))
        parsed = [line.parsed for line in gap.lines]
        stays = (
            i for i in attached if roles[i] is Role.PROSE and (not parsed[i].may_be_title or not i)
        )
        count = max((i + 1 for i in stays), default=count)
    return count


def _sections(lines: Sequence[Line]) -> list[Category]:
    return [line.parsed.section for line in lines if line.parsed.section]
