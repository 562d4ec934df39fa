from collections import Counter

from deckcheck.cards.energy import TYPE_NAMES, type_names
from deckcheck.checks.finding import Doubt, Finding, Findings, Quote, Severity, ambiguous, rule
from deckcheck.decklist.deck import Deck, Entry
from deckcheck.formats.rules import FormatOnDay


@rule("single-type", "error", format="glc")
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """In Gym Leader Challenge all the Pokémon share one type. A dual-type card needs one match, and
    Colorless is a type like any other.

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
    votes = Counter(symbol for entry in pokemon for symbol in _possible_types(entry))
    symbol = min(votes, key=lambda each: (-votes[each], each))
    others = [entry for entry in pokemon if symbol not in _possible_types(entry)]
    if others:
        yield Finding(
            Severity.ERROR,
            f"all Pokémon must share one type, and most here are {TYPE_NAMES[symbol]}",
            "replace the others; Colorless is a type too, and evolution lines get no exception",
            [Quote(entry.line, _type_of(entry)) for entry in others],
        )
    for entry in pokemon:
        if entry not in others and not entry.match.surely(lambda card: symbol in card.types):
            yield ambiguous(entry, "type")


def _possible_types(entry: Entry) -> set[str]:
    return {symbol for card in entry.match.cards for symbol in card.types}


def _type_of(entry: Entry) -> str:
    return f"{entry.card.name} is {' and '.join(type_names(entry.card.types))}"
