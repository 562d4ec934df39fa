"""Check that a line's set and number belong to the card that it names."""

from deckcheck.checks.finding import Finding, Findings, error, rule, warning
from deckcheck.decklist.deck import Deck, Entry, Mismatch
from deckcheck.formats.rules import FormatOnDay


@rule("print-mismatch", "error when a Pokémon's number is another card's, else warning")
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """Report each line whose name and print disagree.

    The set and number on the line do not belong to the card that it names, so the line was checked
    by its name alone. For a Pokémon this can be an error, because a judge cannot tell which card is
    meant. A Trainer or an Energy needs only its name.

    Example: 1 Dreepy TWM 130
    To mend it: Copy the set and number from the bottom of the card. `deckcheck card NAME` lists
    every printing.
    """
    for entry in deck.inexact:
        if mismatch := entry.match.mismatch:
            yield _report_mismatch(entry, mismatch)


def _report_mismatch(entry: Entry, mismatch: Mismatch) -> Finding:
    """Return an error if a Pokémon's print is another card's, and otherwise a warning."""
    card = entry.card
    in_that_set = [other for other in entry.match.cards if other.set == entry.match.set]
    example = in_that_set[0] if in_that_set else card
    help = f"correct the name, or the set and number, as in {example}"
    if mismatch.actual is None:
        summary = f"there is no {card.name} {mismatch.cited}; it was checked by name"
        return warning(summary, help, [entry])
    summary = f"{mismatch.cited} is {mismatch.actual.name}, not {card.name}"
    if card.is_pokemon:
        return error(summary, help, [entry])
    return warning(f"{summary}; it was checked by name", help, [entry])
