"""Check that a deck has the number of cards that its format requires."""

from deckcheck.cards.card import Category
from deckcheck.checks.finding import Doubt, Findings, error, rule
from deckcheck.checks.rules.unverified_card import cites_a_pocket_set
from deckcheck.decklist.deck import Deck
from deckcheck.formats.rules import FormatOnDay
from deckcheck.support import counted


@rule("deck-size", "error")
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """Report a deck of the wrong size, or a doubt if lines in doubt could make it right.

    A deck must have exactly 60 cards, or 40 in Limited and 30 in a half deck. deckcheck adds up the
    card lines itself, and ignores any totals that the list gives. A card whose name is not
    recognised still counts.

    Example: 4 Dreepy TWM 128; 55 Psychic Energy
    To mend it: Add or take out cards. At a tournament, a list of the wrong size costs you a game.
    """
    wanted = rules.format.size
    if deck.size == wanted:
        return
    if deck.may_have_size(wanted):
        reason = f"{deck.size} cards were counted, and the lines in doubt could make it {wanted}"
        yield Doubt(reason, "correct those lines, and check the list again")
        return
    verb = "add" if deck.size < wanted else "cut"
    change = f"{verb} {counted(abs(wanted - deck.size), 'card')}"
    summary = f"the deck has {counted(deck.size, 'card')}; it must have exactly {wanted}"
    if _looks_like_pocket(deck):
        summary += ". It looks like a list for Pokémon TCG Pocket"
        change = "Pocket is another game, and its cards are not those of the paper game"
    finding = error(summary, change)
    if 2 * deck.size > 3 * wanted:
        aside = "if this is a collection, `deckcheck build` makes a deck from it"
        finding = finding._replace(aside=aside)
    yield finding


def _looks_like_pocket(deck: Deck) -> bool:
    """Return whether a list looks like one for Pokémon TCG Pocket.

    Such a list cites a Pocket set, or has 20 cards, at most two of a name, and no Energy cards.
    """
    has_pocket_size = deck.size == 20 and not deck.make_up[Category.ENERGY]
    is_in_pairs = all(entry.copies <= 2 for entry in deck.entries)
    return (has_pocket_size and is_in_pairs) or any(map(cites_a_pocket_set, deck.entries))
