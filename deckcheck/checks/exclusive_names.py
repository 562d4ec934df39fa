"""Some Supporters are one card under several names, and a deck may use only one of the names."""

from deckcheck.checks.finding import Findings, error
from deckcheck.checks.limits import EXCLUSIVE_NAMES
from deckcheck.decklist.deck import Deck
from deckcheck.formats.rules import Rules
from deckcheck.support.text import listed


def check(deck: Deck, rules: Rules) -> Findings:
    present = {entry.match.card.limit_key for entry in deck.entries}
    for group in EXCLUSIVE_NAMES:
        if len(group & present) > 1:
            entries = [entry for entry in deck.entries if entry.card.limit_key in group]
            names = listed(dict.fromkeys(entry.card.name for entry in entries))
            yield error(
                "exclusive-cards",
                f"{names} may not be in the same deck",
                "they have the same effect, so keep only one of the names",
                entries,
            )
