"""Every line is a card, a header, a total, a title, a player's detail or a comment."""

import re

from deckcheck.checks.finding import Finding, Findings, Quote, Severity
from deckcheck.decklist.deck import Deck
from deckcheck.decklist.lines import Role
from deckcheck.formats.rules import Rules

_UNREAD = (Role.PROSE, Role.DOUBTFUL)


def check(deck: Deck, rules: Rules) -> Findings:
    severity = Severity.WARNING if deck.size == rules.format.size else Severity.ERROR
    for line in deck.listing.lines:
        if line.parsed.copies or line.parsed.role not in _UNREAD:
            continue
        quote, is_a_doubt = Quote(line), line.parsed.role is Role.DOUBTFUL
        help = "start a card's line with its count, as in `4 Ultra Ball`, and a note with `#`"
        if re.match(r"0+x?\b(?!:)", quote.text):
            help = "a count of 0 adds no card; delete the line or start it with `#`"
        reason = "may hold a card" if is_a_doubt else "is not a card line"
        summary = f"'{quote.text}' {reason}, {'but' if is_a_doubt else 'and'} was not counted"
        yield Finding(
            "unreadable-line", severity, summary, help, [quote], "not counted", reason, is_a_doubt
        )
