from deckcheck.checks.finding import Findings, error, rule
from deckcheck.decklist.deck import Deck
from deckcheck.formats.rules import FormatOnDay


@rule("banned-card", "error", format="expanded")
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """The card is on the format's ban list on the date. A ban covers the card's reprints, but not
    other Pokémon with its name.

    Example: 1 Lysandre's Trump Card PHF 99
    To mend it: Replace the card.
    """
    for entry in deck.entries if rules.has_bans else ():
        exclusion = entry.match.is_known and rules.exclusion(entry.match.card)
        if exclusion and exclusion.banned:
            finding = error(f"{entry.match.shown} is {exclusion.reason}", "replace it", [entry])
            yield finding.under(f"banned in {rules.format.title}", exclusion.reason)
