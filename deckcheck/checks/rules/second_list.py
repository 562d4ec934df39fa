from deckcheck.checks.finding import Findings, rule, warning
from deckcheck.decklist.deck import Deck
from deckcheck.formats.rules import FormatOnDay


@rule("second-list", "warning")
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """The same player has sent another list. Both are checked.

    Example: ID: 1234567; 60 Fire Energy; ID: 1234567; 60 Water Energy
    To mend it: Ask the player which list counts.
    """
    if earlier := deck.listing.earlier_list:
        player = deck.listing.player
        summary = (
            f"{player.name or player.id or 'one player'} sent two lists; the other is {earlier}"
        )
        yield warning(summary, "ask which one counts")
