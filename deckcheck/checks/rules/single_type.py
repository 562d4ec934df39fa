"""Check that a deck's Pokémon share one type, in a format that requires it."""

from collections import Counter

from deckcheck.cards.energy import TYPE_NAMES, type_names
from deckcheck.checks.finding import Doubt, Finding, Findings, Quote, Severity, ambiguous, rule
from deckcheck.decklist.deck import Deck, Entry
from deckcheck.formats.rules import FormatOnDay


@rule("single-type", "error", format="glc")
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """Report the Pokémon that do not have the type that most of the lines have.

    In Gym Leader Challenge (GLC), all the Pokémon in a deck must be of one type, which is shown in
    the top right corner of the card. A Pokémon with two types needs only one of them to match.
    Colorless counts as a type like any other.

    Example: 1 Dreepy TWM 128; 1 Drakloak TWM 129; 1 Budew PRE 4
    To mend it: Replace the Pokémon of other types.
    """
    if not rules.format.single_type:
        return
    for entry in deck.entries:
        if entry.card.is_pokemon and entry.match.is_known and not entry.card.types:
            cure = rules.cards.how_to_complete(entry.card)
            yield Doubt(f"the type of {entry.card.name} is not known", cure, entry)
    pokemon = [entry for entry in deck.entries if entry.card.types]
    if not pokemon:
        return
    lines_by_type = Counter(symbol for entry in pokemon for symbol in _possible_types(entry))
    main_type = min(lines_by_type, key=lambda symbol: (-lines_by_type[symbol], symbol))
    others = [entry for entry in pokemon if main_type not in _possible_types(entry)]
    if others:
        yield Finding(
            Severity.ERROR,
            f"all Pokémon must share one type, and most here are {TYPE_NAMES[main_type]}",
            "replace the others, even if they are Colorless or part of an evolution line",
            [Quote(entry.line, _describe_type(entry)) for entry in others],
        )
    for entry in pokemon:
        if entry not in others and not entry.match.surely(lambda card: main_type in card.types):
            yield ambiguous(entry, "type")


def _possible_types(entry: Entry) -> set[str]:
    """Return the type symbols of every card that a line may mean."""
    return {symbol for card in entry.match.cards for symbol in card.types}


def _describe_type(entry: Entry) -> str:
    return f"{entry.card.name} is {' and '.join(type_names(entry.card.types))}"
