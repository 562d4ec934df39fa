"""Check a deck against its format's ban list."""

from deckcheck.checks.finding import Findings, error, rule
from deckcheck.decklist.deck import Deck
from deckcheck.formats.rules import FormatOnDay


@rule("banned-card", "error", format="expanded")
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """Report each banned card.

    The card is on the format's list of banned cards on the date that was checked. A ban covers
    every printing of the card, but not different Pokémon that have the same name.

    Example: 1 Lysandre's Trump Card PHF 99
    To mend it: Replace the card. `deckcheck fix LIST` suggests replacements.
    """
    if not rules.has_bans:
        return
    for entry in deck.entries:
        if not entry.match.is_known:
            continue
        exclusion = rules.exclusion(entry.match.card)
        if exclusion and exclusion.banned:
            finding = error(f"{entry.match.shown} is {exclusion.reason}", "replace it", [entry])
            yield finding.with_heading(f"banned in {rules.format.title}", exclusion.reason)
