"""Warn when one player has sent more than one list."""

from deckcheck.checks.finding import Findings, rule, warning
from deckcheck.decklist.deck import Deck
from deckcheck.formats.rules import FormatOnDay


@rule("second-list", "warning")
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """Warn if the pipeline has seen an earlier list from this deck's player.

    The same player has sent more than one list. Each of them is checked.

    Example: ID: 1234567; 60 Fire Energy; ID: 1234567; 60 Water Energy
    To mend it: Ask the player which list counts.
    """
    if earlier := deck.listing.earlier_list:
        player = deck.listing.player
        sender = player.name or player.id or "one player"
        summary = f"{sender} sent two lists; the other is {earlier}"
        yield warning(summary, "ask which one counts")
