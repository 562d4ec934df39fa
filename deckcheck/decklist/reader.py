"""Text to listings: which lines belong to which deck. Needs no card data."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import NamedTuple

from deckcheck.cards.card import Category
from deckcheck.decklist.lines import MAX_CARD_TEXT, Line, Meaning, Role, meaning_of, tidy
from deckcheck.decklist.spreadsheet import as_typed, may_be_a_spreadsheet
from deckcheck.support.errors import DeckcheckError
from deckcheck.support.files import KIB
from deckcheck.support.grouping import grouped
from deckcheck.support.text import printable, shortened

MAX_LIST_BYTES = 256 * KIB
MAX_COUNT = 999
_FULL_DECK = 60
_NEARLY_A_DECK = 55
_SMALLEST_DECK = 30
_COPIES, _SECTION = attrgetter("copies"), attrgetter("section")
_NOT_COUNTS = {151, *range(1996, 2100)}  # `151 Charizard deck` and `2026 Regionals` are prose.
_SETTING = re.compile(r"(?i)(?:^| )(?:[#＃]|//) ?(format|date) ?: ?(.+?)(?= #| //|$)")
_CARD_WITHOUT_COUNT = re.compile(
    r"(?i:one|two|three|four|0+x?) .*|-\d.*|.* [A-Z]{3}(?:-[A-Z]{2})? [A-Z]{0,2}\d{1,3}"
)


class Setting(NamedTuple):
    line: int
    value: str


@dataclass(frozen=True)
class Listing:
    """The lines of one deck, all of them, in order."""

    lines: Sequence[Line]
    title: str | None = None
    settings: dict[str, list[Setting]] = field(default_factory=dict)  # `# format:` and `# date:`


def read_listings(text: str) -> list[Listing]:
    lines = _lines(text)
    if not any(line.meaning.role in (Role.CARD, Role.HEADER) for line in lines):
        if not text.strip():
            raise DeckcheckError("no decklist: it is empty")
        raise DeckcheckError("no decklist: no line reads like `4 Ultra Ball SVI 196`")
    listings: list[Listing] = []
    for deck_lines in _split_decks(lines):
        inherited = listings[-1].settings if listings else {}
        listings.append(_listing(deck_lines, inherited))
    return listings


def _lines(text: str) -> list[Line]:
    if ids := _card_ids(text):
        return [Line(1, f"{n} {each}", meaning_of(f"{n} {each}")) for each, n in ids.items()]
    rows = text.splitlines()
    meanings = list(map(meaning_of, as_typed(rows) if may_be_a_spreadsheet(text) else rows))
    most = max(map(_COPIES, meanings), default=0)
    if not most:
        meanings = _one_copy_a_line(rows, meanings)
    # "10 Energy" is a header only in a list that also has "20 Pokémon".
    if any(m.copies and m.section is Category.POKEMON for m in filter(_SECTION, meanings)):
        meanings = [m._replace(role=Role.HEADER, copies=0) if m.section else m for m in meanings]
    lines = list(map(Line, range(1, len(rows) + 1), rows, meanings))
    return list(map(_checked_count, lines)) if most > _FULL_DECK else lines


def _card_ids(text: str) -> Counter[str]:
    """The Tabletop Simulator export: a JSON array of a caption and one id for each copy."""
    if not text.startswith('["Exported from'):
        return Counter()
    try:
        return Counter(map(str, json.loads(text)[1:]))
    except (ValueError, RecursionError):
        return Counter()


def _one_copy_a_line(rows: Sequence[str], meanings: list[Meaning]) -> list[Meaning]:
    """A list with no counts at all, and with repeated lines, writes out every copy."""
    texts = {
        index: tidy(row).removesuffix(meaning.comment).strip()
        for index, (row, meaning) in enumerate(zip(rows, meanings, strict=True))
        if meaning.role is Role.UNREADABLE and len(row) <= MAX_CARD_TEXT
    }
    if len(texts) < _SMALLEST_DECK or len(set(texts.values())) > 0.8 * len(texts):
        return meanings
    return [
        meaning._replace(role=Role.CARD, copies=1, card=texts[index]) if index in texts else meaning
        for index, meaning in enumerate(meanings)
    ]


def _checked_count(line: Line) -> Line:
    copies = line.meaning.copies
    if copies in _NOT_COUNTS:
        return line._replace(meaning=Meaning(Role.UNREADABLE))
    if copies > MAX_COUNT:
        raise DeckcheckError(f"line {line.number}: a count may be {MAX_COUNT} at most")
    return line


def _split_decks(lines: list[Line]) -> Iterator[list[Line]]:
    total = remaining = sum([line.meaning.copies for line in lines])
    headers = _sections(lines)
    if total <= _FULL_DECK and len(headers) == len(set(headers)):
        yield lines
        return
    start = gap_start = cards = 0
    sections: list[Category] = []
    for index, line in enumerate(lines):
        if not line.meaning.copies:
            continue
        if gap := lines[gap_start:index]:
            if cards and _ends_a_deck(gap, sections, cards, remaining, total):
                totals = [n for n, each in enumerate(gap, 1) if each.meaning.role is Role.TOTAL]
                cut = gap_start + (totals[0] if totals else 0)
                yield lines[start:cut]
                start, cards, sections = cut, 0, []
            sections += _sections(gap)
        cards += line.meaning.copies
        remaining -= line.meaning.copies
        gap_start = index + 1
    yield lines[start:]


def _ends_a_deck(
    gap: Sequence[Line], sections: Sequence[Category], before: int, after: int, total: int
) -> bool:
    """Stray cards must stay with their deck, so both sides have to be able to pass for one."""
    headers, roles = _sections(gap), {line.meaning.role for line in gap}
    both_are_decks = min(before, after) >= _SMALLEST_DECK and total >= _FULL_DECK + 20
    if both_are_decks and Role.TOTAL in roles and before >= _NEARLY_A_DECK:
        return True
    if headers and sections:
        starts_over = headers[0] is sections[0] and headers[0] is not sections[-1]
        two_decks = total > _FULL_DECK or before == after == _SMALLEST_DECK
        return starts_over and two_decks and min(before, after) >= _SMALLEST_DECK // 2
    if not both_are_decks or before == _FULL_DECK:
        return both_are_decks
    has_a_heading = before >= _NEARLY_A_DECK and roles >= {Role.BLANK, Role.COMMENT}
    has_a_divider = not roles.isdisjoint((Role.TOTAL, Role.UNREADABLE, Role.DECORATION))
    return not sections and (has_a_heading or has_a_divider)


def _sections(lines: Sequence[Line]) -> list[Category]:
    return [line.meaning.section for line in lines if line.meaning.section]


def _listing(lines: list[Line], inherited: dict[str, list[Setting]]) -> Listing:
    settings = grouped(
        (key.lower(), Setting(line.number, value))
        for line in lines
        if line.meaning.comment and _SETTING.match(line.meaning.comment)
        for key, value in _SETTING.findall(line.meaning.comment)
    )
    return Listing(lines, _take_title(lines), inherited | settings)


def _take_title(lines: list[Line]) -> str | None:
    """The first line of prose above the cards, unless it is a card with a faulty count."""
    for index, line in enumerate(lines):
        if line.meaning.role in (Role.CARD, Role.HEADER):
            break
        text = tidy(line.raw).strip(' ",;')
        if line.meaning.role is Role.UNREADABLE and not _CARD_WITHOUT_COUNT.fullmatch(text):
            lines[index] = line._replace(meaning=line.meaning._replace(role=Role.TITLE))
            return printable(shortened(text.strip("*=-_: ") or text, 80))
    return None
