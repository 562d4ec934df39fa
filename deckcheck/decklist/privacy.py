"""Keeps what players write about themselves out of the reports on their lists.

No pattern knows every way to write a date or an address. So of an event's list only what shows a
card is kept, and of any list, prose with a number in it is quoted only if it mentions a card.
"""

import datetime
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from deckcheck.decklist.deck import Deck, Entry, Match
from deckcheck.decklist.lines import Line, Role
from deckcheck.text.personal import HIDDEN, has_contact_details, masked
from deckcheck.text.words import Meaning, wording

_SAY_NOTHING = frozenset({Role.BLANK, Role.HEADER, Role.TOTAL, Role.COLUMNS})
_YOUNGEST_PLAYER = 3


def discreet(deck: Deck, *, is_of_an_event: bool, today: datetime.date) -> Deck:
    """Return the deck as reports may show it, with `…` in place of personal details."""
    matches = {id(entry.line): entry.match for entry in deck.entries}
    mentions = {id(unread.line): unread.mentions for unread in deck.unread}
    shown: dict[int, Line] = {}
    for line in deck.listing.lines:
        match, cards = matches.get(id(line)), mentions.get(id(line), ())
        if _is_plain(line, match):
            continue
        is_mere_prose = line.parsed.role is Role.PROSE and not cards
        if (
            is_of_an_event
            or _is_personal(line.raw, today)
            or (is_mere_prose and re.search(r"\d", line.raw))
        ):
            shown[id(line)] = line._replace(raw=_what_it_shows(line, match, cards))
    if not shown:
        return deck

    def entry_of(entry: Entry) -> Entry:
        line = shown.get(id(entry.line))
        return replace(entry, line=line, match=_without_remarks(entry.match)) if line else entry

    title = deck.listing.title or ""
    is_a_plain_title = not re.search(r"[\d@]", title) and not wording(title).has(
        Meaning.MONTHS, Meaning.BORN, Meaning.CONTACT
    )
    listing = replace(
        deck.listing,
        lines=[shown.get(id(line), line) for line in deck.listing.lines],
        title=deck.listing.title
        if is_a_plain_title or not (is_of_an_event or _is_personal(title, today))
        else None,
    )
    unread = [left._replace(line=shown.get(id(left.line), left.line)) for left in deck.unread]
    return Deck(listing, list(map(entry_of, deck.entries)), unread)


@lru_cache(maxsize=1 << 14)  # The lists of a folder share most of their lines.
def _is_personal(text: str, today: datetime.date) -> bool:
    """Return whether a text has a contact detail, or a date that is too old to be an event's."""
    if has_contact_details(text):
        return True
    years = map(int, re.findall(r"\b\d{4}\b", text))
    is_recent = any(0 <= today.year + 1 - year <= _YOUNGEST_PLAYER for year in years)
    return not is_recent and masked(text) != text


def _is_plain(line: Line, match: Match | None) -> bool:
    """Whether it has no words of the player's own. A cell beside the list shows only its title."""
    if line.parsed.comment:
        return False
    if match:
        return match.is_known and not (match.remarks or match.is_a_guess)
    return line.parsed.role in _SAY_NOTHING or not line.number


def _what_it_shows(line: Line, match: Match | None, mentions: Sequence[str]) -> str:
    if not match:
        return " ".join([HIDDEN, *(f"{each} {HIDDEN}" for each in mentions)])
    name, code, number, size, *_ = match.citation
    cited = [code, f"{number}/{size}" if size else number] if number else [match.set, match.number]
    more = HIDDEN if match.remarks or line.parsed.comment else ""
    return masked(" ".join(filter(None, [str(line.parsed.copies), name, *cited, more])))


def _without_remarks(match: Match) -> Match:
    return replace(match, remarks=(HIDDEN,)) if match.remarks else match
