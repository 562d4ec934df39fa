"""A deck has exactly the format's number of cards."""

from deckcheck.checks.finding import Findings, error
from deckcheck.decklist.deck import Deck
from deckcheck.formats.rules import Rules
from deckcheck.support.text import counted


def check(deck: Deck, rules: Rules) -> Findings:
    wanted = rules.format.size
    if deck.size != wanted:
        verb = "add" if deck.size < wanted else "cut"
        yield error(
            "deck-size",
            f"the deck has {counted(deck.size, 'card')}; it must have exactly {wanted}",
            f"{verb} {counted(abs(wanted - deck.size), 'card')}",
        )
