"""Work out which types of Energy a deck's attackers need, for the advice and the deck builder."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache

from deckcheck.cards.card import Card, Category, Tag
from deckcheck.cards.energy import COLORLESS, TYPE_NAMES
from deckcheck.cards.filters import Cards
from deckcheck.decklist.deck import Deck, Entry
from deckcheck.support import listed

Costs = dict[Entry, str]  # The cost of each attacker's main attack, less Colorless, as in "RR".


def count_basic_energy(deck: Deck) -> Counter[str]:
    """Count the deck's basic Energy cards by their type's symbol."""
    copies: Counter[str] = Counter()
    for entry in deck.entries:
        if entry.match.card.is_basic_energy:
            copies["".join(entry.card.provides)] += entry.copies
    return copies


def attack_costs(deck: Deck, available: Collection[str]) -> Costs:
    """Return the `main_cost` of each attacker, given the types of Energy that are available.

    A Pokémon that evolves in this deck is left out. So is one that needs no particular type, and a
    bare name whose cards need different types.
    """
    evolving = {entry.match.card.evolves_from for entry in deck.entries}
    types = frozenset(available)
    costs = {}
    for entry in deck.entries:
        if entry.match.card.attacks and entry.match.card.name not in evolving:
            cost, *others = (main_cost(card, types) for card in entry.match.cards)
            if cost and all(set(other) == set(cost) for other in others):
                costs[entry] = cost
    return costs


def main_cost(card: Card, available: frozenset[str]) -> str:
    """Return the cost, less Colorless, of the attack that a Pokémon would rely on.

    That is its strongest attack with a typed cost that the available types can pay, or else its
    strongest of all. In the second case the result is "" if an attack that takes any Energy does
    at least half as much damage.
    """
    attacks = sorted(card.attacks, key=lambda attack: -attack.base_damage)
    costs = [attack.cost.replace(COLORLESS, "") for attack in attacks]
    for cost in costs:
        if cost and available.issuperset(cost):
            return cost
    for attack, cost in zip(attacks, costs, strict=True):
        if not cost and 2 * attack.base_damage >= attacks[0].base_damage:
            return ""
    return costs[0] if costs else ""


def count_cost_symbols(costs: Costs) -> Counter[str]:
    """Count the symbols of each type in these costs, over every copy of each attacker."""
    return Counter("".join(cost * entry.copies for entry, cost in costs.items()))


def main_types(needed: Counter[str], energy: Counter[str]) -> dict[str, int]:
    """Return the one or two types that a deck should keep, each with its count in `needed`.

    Types are ranked by their need plus their Energy cards. The second is kept only if it has at
    least a third of the first one's need, and a third of its total.
    """
    totals = {symbol: needed[symbol] + energy[symbol] for symbol in needed}
    ranked = sorted(totals, key=lambda symbol: (-totals[symbol], symbol))[:2]
    return {
        symbol: needed[symbol]
        for symbol in ranked
        if 3 * needed[symbol] >= needed[ranked[0]] and 3 * totals[symbol] >= totals[ranked[0]]
    }


def divide_by_weight(total: int, weights: Mapping[str, int]) -> dict[str, int]:
    """Divide a number of Energy cards among types by weight, and return the largest share first.

    A small weight gets more than its proportion, since the first few Energy of a type matter more
    than the last few.
    """
    if not weights:
        return {}
    shares = dict.fromkeys(sorted(weights, key=lambda symbol: (-weights[symbol], symbol)), 0)
    for _ in range(total):
        neediest = max(shares, key=lambda symbol: weights[symbol] / (shares[symbol] + 1) ** 1.5)
        shares[neediest] += 1
    return shares


def describe_energy(energy: Mapping[str, int]) -> str:
    """Return counts of Energy as a phrase, such as `10 Fire and 6 Water Energy`."""
    return listed(f"{count} {TYPE_NAMES[symbol]}" for symbol, count in energy.items()) + " Energy"


def describe_types(symbols: Iterable[str]) -> str:
    """Return the names of these types as a phrase, such as `Fire and Water`."""
    return listed(TYPE_NAMES[symbol] for symbol in symbols)


def copied_attackers(deck: Deck) -> set[Entry]:
    """Return the Pokémon whose attacks another of the deck's can copy, at its own cost."""
    copied: set[Entry] = set()
    for copier in deck.entries:
        for cards in _cards_copied_by(copier.match.card):
            copied |= {
                entry
                for entry in deck.entries
                if entry.card.name != copier.card.name and cards.matches(entry.card)
            }
    return copied


@lru_cache(maxsize=1 << 12)
def _cards_copied_by(card: Card) -> tuple[Cards, ...]:
    """Return a filter for each kind of its owner's Pokémon whose attacks a card can copy."""
    if Tag.COPIES_ATTACKS in card.tags:
        return (Cards(Category.POKEMON),)
    # Effects are slow to import and to parse, so the stored line is searched first.
    if not any("UseAttack" in attack.effect for attack in card.attacks):
        return ()
    from deckcheck import effects as fx
    from deckcheck.game.library import effect_of

    effects = filter(None, (effect_of(card, attack) for attack in card.attacks))
    steps = (step for effect in effects for step, _ in fx.outline(effect.steps))
    sources = (step.of for step in steps if isinstance(step, fx.UseAttack))
    return tuple(source.cards or fx.POKEMON for source in sources if source.side is fx.Side.MINE)
