from deckcheck.checks.finding import Findings, error, rule
from deckcheck.decklist.deck import Deck
from deckcheck.formats.rules import Rules
from deckcheck.support import counted


@rule("deck-size", "error")
def check(deck: Deck, rules: Rules) -> Findings:
    """A deck has exactly 60 cards: 40 in Limited and 30 in a half deck. The counts in headers and
    totals are never trusted, and a card that is not recognised still counts.

    Example: 4 Dreepy TWM 128; 55 Psychic Energy
    To mend it: Add or cut cards. At an event, a list of the wrong size costs a game.
    """
    wanted = rules.format.size
    if deck.size != wanted:
        verb = "add" if deck.size < wanted else "cut"
        change = f"{verb} {counted(abs(wanted - deck.size), 'card')}"
        yield error(
            f"the deck has {counted(deck.size, 'card')}; it must have exactly {wanted}",
            f"if this is a collection, `deckcheck build` makes a deck from it; else {change}"
            if 2 * deck.size > 3 * wanted
            else change,
        )
