"""Report the lines of a list that were not counted, so that nothing is dropped silently."""

from deckcheck.checks.finding import Finding, Findings, Quote, Severity, rule
from deckcheck.decklist.deck import Deck, Unread
from deckcheck.decklist.lines import Role
from deckcheck.formats.rules import FormatOnDay
from deckcheck.support import counted, listed, printable, shortened
from deckcheck.text.personal import HIDDEN

_MENTIONS_WIDTH = 60


@rule("unreadable-line", "warning, or error when the deck's size is wrong too")
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """Report each line that was not counted, or not counted in full.

    deckcheck could not read this line as a card, a heading, a total, a title or a comment, so it
    did not count it. You also get this finding when a line or a cell mentions a card, a set and
    number, or a count beyond what was counted. In that case the list may be missing a card, so it
    cannot be called `legal` and is `unverified` at best.

    Example: 4 Rare Candy; also playing 1 Ultra Ball
    To mend it: Put each card on its own line, with its count first, as in `1 Ultra Ball`. Start a
    note with `#`.
    """
    size = rules.format.size
    may_be_whole = not deck.unread or deck.size == size or deck.may_have_size(size)
    severity = Severity.WARNING if may_be_whole else Severity.ERROR
    for unread in deck.unread:
        summary, reason, help = _describe_unread(unread)
        quotes = [Quote(unread.line)] if unread.line.number else []
        heading = "not counted" if quotes else ""
        is_a_doubt = bool(unread.mentions)
        yield Finding(severity, summary, help, quotes, heading, reason, is_a_doubt)


def _describe_unread(unread: Unread) -> tuple[str, str, str]:
    """Return an unread line's summary, its short form for a block of such lines, and the help."""
    line, text = unread.line, Quote(unread.line).text
    subject = "a line" if text.startswith(HIDDEN) else f"'{text}'"
    help = "give each card a line that starts with its count, and start a note with `#`"
    if copies := line.parsed.set_aside:
        reason = f"may be {counted(copies, 'more card')} of the deck, or a note"
        help = "if it is a note, start it with `#`; if it is in the deck, cut as many other cards"
        return f"{subject} {reason}, and was not counted", reason, help
    if unread.mentions:
        mentions = printable(shortened(listed(dict.fromkeys(unread.mentions)), _MENTIONS_WIDTH))
        reason = f"also mentions {mentions}" if line.parsed.copies else f"mentions {mentions}"
        if not line.number:
            summary = f"'{text}', beside the list, {reason}, which was not counted"
            return summary, reason, "if it is in the deck, put it in the list"
        return f"{subject} {reason}, which was not counted", reason, help
    if line.parsed.role is Role.CARD:
        help = "a count of 0 adds no card; delete the line or start it with `#`"
    return f"{subject} is not a card line, and was not counted", "is not a card line", help
