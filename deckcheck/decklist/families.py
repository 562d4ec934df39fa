"""Group a deck's Pokémon into evolution lines, for reports to show."""

from collections import Counter

from deckcheck.cards.card import EVOLUTION_KINDS, Card
from deckcheck.cards.database import CardDatabase
from deckcheck.decklist.deck import Deck

_MAX_STAGES = 4

Stage = dict[str, int]  # The copies of each name; 0 for an earlier stage that the deck lacks.


def evolution_lines(deck: Deck, cards: CardDatabase) -> list[list[Stage]]:
    """Return the deck's evolution lines, the longest first, each as its stages from the Basic."""
    pokemon = [entry for entry in deck.entries if entry.card.is_pokemon]
    copies: Counter[str] = Counter()
    for entry in pokemon:
        copies[entry.card.name] += entry.copies
    in_deck = {entry.card.name: entry.card for entry in pokemon}
    families: dict[str, list[Stage]] = {}
    for card in in_deck.values():
        names = _trace_evolution(card, in_deck, cards)
        stages = families.setdefault(names[0], [])
        stages += [{} for _ in names[len(stages) :]]
        for stage, name in zip(stages, names, strict=False):
            stage[name] = copies[name]
    return sorted(families.values(), key=len, reverse=True)


def _trace_evolution(card: Card, in_deck: dict[str, Card], cards: CardDatabase) -> list[str]:
    """Return the names from the Basic up to this card, as far back as they are known."""
    names = [card.name]
    while card.kind in EVOLUTION_KINDS and card.evolves_from and len(names) < _MAX_STAGES:
        earlier = card.evolves_from
        names.insert(0, earlier)
        known = [printing for printing in cards.named(earlier) if printing.name == earlier]
        if earlier not in in_deck and not known:
            break
        card = in_deck.get(earlier) or known[0]
    return names
