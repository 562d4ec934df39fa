from deckcheck.checks.finding import Finding, Findings, error, rule, warning
from deckcheck.decklist.deck import Deck, Entry, Mismatch
from deckcheck.formats.rules import FormatOnDay


@rule("print-mismatch", "error when a Pokémon's number is another card's, else warning")
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """The set and number are not those of the named card. The line is checked by its name. A judge
    cannot tell which Pokémon is meant, while a Trainer or an Energy needs only its name.

    Example: 1 Dreepy TWM 130
    To mend it: Copy the set and number from the card. `deckcheck card NAME` lists the prints.
    """
    for entry in deck.inexact:
        if mismatch := entry.match.mismatch:
            yield _mismatched(entry, mismatch)


def _mismatched(entry: Entry, mismatch: Mismatch) -> Finding:
    card = entry.card
    in_that_set = [each for each in entry.match.cards if each.set == entry.match.set]
    help = f"correct the name or the print; one print is {(in_that_set or [card])[0]}"
    if mismatch.actual is None:
        summary = f"there is no {card.name} {mismatch.cited}; it was checked by name"
        return warning(summary, help, [entry])
    summary = f"{mismatch.cited} is {mismatch.actual.name}, not {card.name}"
    if card.is_pokemon:
        return error(summary, help, [entry])
    return warning(f"{summary}; it was checked by name", help, [entry])
