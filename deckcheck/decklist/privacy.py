"""Keep what players write about themselves out of the reports on their lists.

No pattern knows every way to write a date or an address. So an event's list keeps only the words
that show a card. In any list, prose with a number in it is quoted only if it mentions a card.
This runs after a deck is read, and before it is checked.
"""

import datetime
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from deckcheck.decklist.deck import Deck, Entry, Match
from deckcheck.decklist.lines import Line, Role
from deckcheck.text.personal import HIDDEN, has_contact_details, mask_dates_and_emails
from deckcheck.text.words import Meaning, wording

_LAYOUT_ROLES = frozenset({Role.BLANK, Role.HEADER, Role.TOTAL, Role.COLUMNS})
_YOUNGEST_PLAYER_AGE = 3


def redact_personal_details(deck: Deck, *, is_of_an_event: bool, today: datetime.date) -> Deck:
    """Return the deck as reports may show it, with `…` in place of personal details."""
    matches = {id(entry.line): entry.match for entry in deck.entries}
    mentions = {id(unread.line): unread.mentions for unread in deck.unread}
    redacted: dict[int, Line] = {}  # The keys are the ids of the original lines.
    for line in deck.listing.lines:
        match = matches.get(id(line))
        if _has_no_own_words(line, match):
            continue
        mentioned = mentions.get(id(line), ())
        is_mere_prose = line.parsed.role is Role.PROSE and not mentioned
        if (
            is_of_an_event
            or _is_personal(line.raw, today)
            or (is_mere_prose and re.search(r"\d", line.raw))
        ):
            redacted[id(line)] = line._replace(raw=_redact_line(line, match, mentioned))
    if not redacted:
        return deck

    def redact_entry(entry: Entry) -> Entry:
        line = redacted.get(id(entry.line))
        return replace(entry, line=line, match=_hide_remarks(entry.match)) if line else entry

    title = deck.listing.title
    if title and _may_hold_details(title) and (is_of_an_event or _is_personal(title, today)):
        title = None
    lines = [redacted.get(id(line), line) for line in deck.listing.lines]
    return Deck(
        replace(deck.listing, lines=lines, title=title),
        [redact_entry(entry) for entry in deck.entries],
        [
            unread._replace(line=redacted.get(id(unread.line), unread.line))
            for unread in deck.unread
        ],
    )


def _may_hold_details(title: str) -> bool:
    """Return whether a title has a digit, an `@`, or a word for a month, a birth or a contact."""
    if re.search(r"[\d@]", title):
        return True
    return wording(title).has(Meaning.MONTHS, Meaning.BORN, Meaning.CONTACT)


@lru_cache(maxsize=1 << 14)  # The lists of a folder share most of their lines.
def _is_personal(text: str, today: datetime.date) -> bool:
    """Return whether a text has a contact detail, or a date that is too old to be an event's."""
    if has_contact_details(text):
        return True
    years = map(int, re.findall(r"\b\d{4}\b", text))
    is_recent = any(0 <= today.year + 1 - year <= _YOUNGEST_PLAYER_AGE for year in years)
    return not is_recent and mask_dates_and_emails(text) != text


def _has_no_own_words(line: Line, match: Match | None) -> bool:
    """Return whether a line has none of the player's own words, and so is safe to quote.

    That includes a cell beside the list, which has no line number and shows only its title.
    """
    if line.parsed.comment:
        return False
    if match:
        return match.is_known and not (match.remarks or match.is_a_guess)
    return line.parsed.role in _LAYOUT_ROLES or not line.number


def _redact_line(line: Line, match: Match | None, mentions: Sequence[str]) -> str:
    """Return a line's text with only its cards left, and `…` in place of everything else."""
    if not match:
        return " ".join([HIDDEN, *(f"{mention} {HIDDEN}" for mention in mentions)])
    citation = match.citation
    words = [str(line.parsed.copies), citation.name]
    if not citation.number:
        words += [match.set, match.number]
    elif citation.set_size:
        words += [citation.code, f"{citation.number}/{citation.set_size}"]
    else:
        words += [citation.code, citation.number]
    if match.remarks or line.parsed.comment:
        words.append(HIDDEN)
    return mask_dates_and_emails(" ".join(filter(None, words)))


def _hide_remarks(match: Match) -> Match:
    """Return the match with `…` in place of its remarks, if it has any."""
    return replace(match, remarks=(HIDDEN,)) if match.remarks else match
