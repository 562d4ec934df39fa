import re

from deckcheck.checks.finding import Finding, Findings, Quote, Severity, error, rule
from deckcheck.decklist.deck import MOST_LINES_LOOKED_UP, Deck
from deckcheck.decklist.lines import Role
from deckcheck.formats.rules import Rules
from deckcheck.support import counted


@rule("unreadable-line", "warning, or error when the deck's size is wrong too")
def check(deck: Deck, rules: Rules) -> Findings:
    """The line is not a card, a header, a total, a title or a comment, so it was not counted. If it
    may hold a card, the verdict is `unverified` at best.

    Example: 4 Rare Candy; four Ultra Ball
    To mend it: Start a card's line with its count in digits, and a note with `#`.
    """
    if skipped := deck.entries[MOST_LINES_LOOKED_UP:]:
        summary = f"{counted(len(skipped), 'line')} from here on could not be looked up"
        help = f"a deck may have {MOST_LINES_LOOKED_UP:,} card lines; give each deck a file"
        yield error(summary, help, skipped[:1])
    severity = Severity.WARNING if deck.size == rules.format.size else Severity.ERROR
    for line in deck.unread:
        quote, is_a_doubt = Quote(line), line.parsed.role is Role.DOUBTFUL
        help = "start a card's line with its count, as in `4 Ultra Ball`, and a note with `#`"
        if re.match(r"0+x?\b(?!:)", quote.text):
            help = "a count of 0 adds no card; delete the line or start it with `#`"
        reason = "may hold a card" if is_a_doubt else "is not a card line"
        summary = f"'{quote.text}' {reason}, {'but' if is_a_doubt else 'and'} was not counted"
        yield Finding(severity, summary, help, [quote], "not counted", reason, is_a_doubt)
