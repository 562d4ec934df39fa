"""Check for cards that may not share a deck, which limits.yaml lists."""

from deckcheck.checks.finding import Findings, error, rule
from deckcheck.checks.rules.card_limit import EXCLUSIVE_NAMES
from deckcheck.decklist.deck import Deck
from deckcheck.formats.rules import FormatOnDay
from deckcheck.support import listed


@rule("exclusive-cards", "error")
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """Report a deck that has two names from one exclusive group.

    Some Supporters have different names but the same effect, and may not be in the same deck. A
    deck may use only one of Professor Juniper, Professor Sycamore and Professor's Research, and
    only one of Lysandre and Boss's Orders.

    Example: 2 Professor Sycamore BKP 107; 2 Professor's Research SVI 189
    To mend it: Keep one of the names, with up to 4 copies, and replace the others.
    """
    for group in EXCLUSIVE_NAMES:
        if len(group & deck.copies_by_name.keys()) > 1:
            entries = [entry for entry in deck.entries if entry.card.limit_key in group]
            names = listed(dict.fromkeys(entry.card.name for entry in entries))
            yield error(
                f"{names} may not be in the same deck",
                "they have the same effect, so keep only one of the names",
                entries,
            )
