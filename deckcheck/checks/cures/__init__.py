"""Works out the cures for a deck's findings: the edits that would mend each, the best first.

The report shows them as help, JSON carries them as data, and `fix` offers them one by one.
"""

from collections import Counter
from collections.abc import Iterable

from deckcheck.cards.card import Card
from deckcheck.checks.cures.replacements import replacements_for
from deckcheck.checks.finding import Finding
from deckcheck.checks.rules import banned_card, not_in_format, rule_box
from deckcheck.decklist.deck import Deck
from deckcheck.formats.rules import FormatOnDay
from deckcheck.support import listed

_NOT_ALLOWED = (not_in_format.check.code, banned_card.check.code, rule_box.check.code)


def with_cures(findings: Iterable[Finding], deck: Deck, rules: FormatOnDay) -> list[Finding]:
    """Return the findings, each with its cures."""
    return [
        _cured(found, deck, rules) if found.code in _NOT_ALLOWED else found for found in findings
    ]


def _cured(finding: Finding, deck: Deck, rules: FormatOnDay) -> Finding:
    entry = next(entry for entry in deck.entries if entry.line is finding.quotes[0].line)
    if entry.card.is_pokemon:
        return finding
    rest: Counter[Card] = Counter()
    for other in deck.entries:
        if other is not entry:
            rest[other.card] += other.copies
    ways = replacements_for(entry.card, entry.copies, rest, rules)
    if not ways:
        return finding
    names = listed((next(iter(way)).name for way in ways), "or")
    return finding._replace(offers=[f"for {entry.card.name}, try {names}"])
