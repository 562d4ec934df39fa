"""Advise on a first deck that uses too many types of Energy."""

from deckcheck.checks.energy_needs import (
    attack_costs,
    count_basic_energy,
    count_cost_symbols,
    describe_energy,
    describe_types,
    divide_by_weight,
    main_types,
)
from deckcheck.checks.finding import Finding, Findings, Quote, Severity, copies_in, rule
from deckcheck.checks.first_decks import energy_to_play, is_built_to_search, is_nearly_whole
from deckcheck.decklist.deck import Deck, Entry
from deckcheck.formats.rules import FormatOnDay

_MOST_TYPES = 2


@rule("many-types", "advice")
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """Give advice if a deck uses more than two types, and say which to keep.

    With three or more types, such as Fire, Water and Grass, the Energy that you draw seldom fits
    the Pokémon that needs it. deckcheck counts the types of the deck's basic Energy and the types
    that its attacks cost. A deck that is mostly Trainers, Special Energy and Pokémon with Abilities
    does not get this advice, since it can usually search for what it needs.

    Example: 4 Pikachu BS 58; 4 Lapras FO 10; 4 Magmar BS 36; 16 Lightning; 16 Water; 16 Fire
    To mend it: Choose one or two types, and replace the other Pokémon and their Energy.
    """
    if not is_nearly_whole(deck, rules) or is_built_to_search(deck, rules):
        return
    energy = count_basic_energy(deck)
    # A Pokémon with an Ability may be there for that alone.
    costs = {
        entry: cost
        for entry, cost in attack_costs(deck, energy).items()
        if not entry.card.abilities
    }
    needed = count_cost_symbols(costs)
    types = sorted(
        {*energy, *needed}, key=lambda symbol: (-needed[symbol], -energy[symbol], symbol)
    )
    if len(types) <= _MOST_TYPES:
        return
    summary = f"the deck uses {len(types)} types ({describe_types(types)})"
    if energy and needed:
        fitting_pairs = sum(energy[symbol] * needed[symbol] for symbol in needed)
        odds = fitting_pairs / (energy.total() * needed.total())
        summary += f", so an Energy that you draw fits an attack only {odds:.0%} of the time"
    kept = divide_by_weight(energy_to_play(deck, rules), main_types(needed or energy, energy))
    pokemon_to_cut = [entry for entry, cost in costs.items() if not set(cost) <= set(kept)]
    energy_to_cut = [
        entry
        for entry in deck.entries
        if entry.card.is_basic_energy and entry.card.provides[0] not in kept
    ]
    quotes = [Quote(entry.line, _describe_need(entry, costs[entry])) for entry in pokemon_to_cut]
    quotes += [Quote(entry.line) for entry in energy_to_cut]
    hint = f"keep {describe_types(kept)}, replace the cards above, and play {describe_energy(kept)}"
    weight = copies_in(pokemon_to_cut + energy_to_cut)
    yield Finding(Severity.ADVICE, summary, hint, quotes).with_weight(weight)


def _describe_need(entry: Entry, cost: str) -> str:
    """Say which types of Energy a Pokémon with this cost needs."""
    return f"{entry.card.name} needs {describe_types(dict.fromkeys(cost))} Energy"
