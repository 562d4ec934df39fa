from deckcheck.checks.energy_needs import (
    attack_costs,
    basic_types,
    demand,
    in_words,
    main_types,
    named,
    shared_out,
)
from deckcheck.checks.finding import Finding, Findings, Quote, Severity, copies_in, rule
from deckcheck.checks.first_decks import energy_to_play, is_built_to_search, is_nearly_whole
from deckcheck.decklist.deck import Deck, Entry
from deckcheck.formats.rules import FormatOnDay

_MOST_TYPES = 2


@rule("many-types", "advice")
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """With three types or more, the Energy that you draw seldom fits the Pokémon that needs it. The
    types are those of the deck's basic Energy and of its attackers' costs. A deck that is mostly
    Trainers, Special Energy and Pokémon with Abilities is taken to fetch what it needs.

    Example: 4 Pikachu BS 58; 4 Lapras FO 10; 4 Magmar BS 36; 16 Lightning; 16 Water; 16 Fire
    To mend it: Choose one type or two, and replace the other Pokémon and their Energy.
    """
    if not is_nearly_whole(deck, rules) or is_built_to_search(deck, rules):
        return
    energy = basic_types(deck)
    # A Pokémon with an Ability may be there for that alone.
    costs = {e: cost for e, cost in attack_costs(deck, energy).items() if not e.card.abilities}
    weights = demand(costs)
    types = sorted({*energy, *weights}, key=lambda each: (-weights[each], -energy[each], each))
    if len(types) <= _MOST_TYPES:
        return
    cure = shared_out(energy_to_play(deck, rules), main_types(weights or energy, energy))
    pokemon = [entry for entry, cost in costs.items() if not set(cost) <= set(cure)]
    cards = [e for e in deck.entries if e.card.is_basic_energy and e.card.provides[0] not in cure]
    fits = sum(energy[each] * weights[each] for each in weights)
    odds = f"{fits / (energy.total() * weights.total()):.0%}" if energy and weights else ""
    yield Finding(
        Severity.ADVICE,
        f"the deck uses {len(types)} types ({named(types)})"
        + (f", so an Energy that you draw fits an attack only {odds} of the time" if odds else ""),
        f"keep {named(cure)}, replace the cards above, and play {in_words(cure)}",
        [Quote(entry.line, _needs(entry, costs[entry])) for entry in pokemon]
        + [Quote(entry.line) for entry in cards],
    ).weighing(copies_in([*pokemon, *cards]))


def _needs(entry: Entry, cost: str) -> str:
    return f"{entry.card.name} needs {named(dict.fromkeys(cost))} Energy"
