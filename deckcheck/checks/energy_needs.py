"""The Energy that a deck's attackers need, by type."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache

from deckcheck.cards.card import Card, Category, Tag
from deckcheck.cards.energy import COLORLESS, TYPE_NAMES
from deckcheck.cards.filters import Cards
from deckcheck.decklist.deck import Deck, Entry
from deckcheck.support import listed

Costs = dict[Entry, str]  # The typed symbols of each attacker's main attack: "RR".


def basic_types(deck: Deck) -> Counter[str]:
    """The copies of each type of basic Energy."""
    copies: Counter[str] = Counter()
    for entry in deck.entries:
        if entry.match.card.is_basic_energy:
            copies["".join(entry.card.provides)] += entry.copies
    return copies


def attack_costs(deck: Deck, available: Collection[str]) -> Costs:
    """A Pokémon that evolves in this deck is no attacker, nor is a name whose cards differ."""
    evolving = {entry.match.card.evolves_from for entry in deck.entries}
    types, costs = frozenset(available), {}
    for entry in deck.entries:
        if entry.match.card.attacks and entry.match.card.name not in evolving:
            cost, *others = (main_cost(card, types) for card in entry.match.cards)
            if cost and all(set(other) == set(cost) for other in others):
                costs[entry] = cost
    return costs


@lru_cache(maxsize=1 << 12)
def main_cost(card: Card, available: frozenset[str]) -> str:
    """The types that it asks of a deck that has these: none, if a good attack takes any Energy."""
    attacks = sorted(card.attacks, key=lambda attack: -attack.base_damage)
    costs = [attack.cost.replace(COLORLESS, "") for attack in attacks]
    good = (
        c
        for c, a in zip(costs, attacks, strict=True)
        if 2 * a.base_damage >= attacks[0].base_damage
    )
    payable = (cost for cost in costs if cost and available.issuperset(cost))
    return next(payable, None) or (costs[0] if costs and all(good) else "")


def demand(costs: Costs) -> Counter[str]:
    """The symbols of each type, over all the copies."""
    return Counter("".join(cost * entry.copies for entry, cost in costs.items()))


def main_types(needed: Counter[str], energy: Counter[str]) -> dict[str, int]:
    """The type with the most attackers and Energy, and the next if it is not far behind."""
    support = Counter({each: needed[each] + energy[each] for each in needed})
    ranked = sorted(support, key=lambda symbol: (-support[symbol], symbol))[:2]
    return {
        each: needed[each]
        for each in ranked
        if all(3 * measure[each] >= measure[ranked[0]] for measure in (needed, support))
    }


def shared_out(total: int, weights: Mapping[str, int]) -> dict[str, int]:
    """Whole numbers with that total, the largest first. A small share is rounded well up."""
    shares = dict.fromkeys(sorted(weights, key=lambda symbol: (-weights[symbol], symbol)), 0)
    for _ in range(total if shares else 0):
        # The first few Energy of a type matter more than the last few.
        shares[max(shares, key=lambda symbol: weights[symbol] / (shares[symbol] + 1) ** 1.5)] += 1
    return shares


def in_words(energy: Mapping[str, int]) -> str:
    return listed(f"{count} {TYPE_NAMES[symbol]}" for symbol, count in energy.items()) + " Energy"


def named(symbols: Iterable[str]) -> str:
    return listed(TYPE_NAMES[symbol] for symbol in symbols)


def copied_attackers(deck: Deck) -> set[Entry]:
    """Return the Pokémon whose attacks another of the deck's can copy, at its own cost."""
    copied: set[Entry] = set()
    for copier in deck.entries:
        for cards in _cards_copied_by(copier.match.card):
            copied |= {
                e for e in deck.entries if e.card.name != copier.card.name and cards.admit(e.card)
            }
    return copied


@lru_cache(maxsize=1 << 12)
def _cards_copied_by(card: Card) -> tuple[Cards, ...]:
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
    return tuple(among.cards or fx.POKEMON for among in sources if among.side is fx.Side.MINE)
