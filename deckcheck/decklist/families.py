"""A deck's evolution lines."""

from collections import Counter

from deckcheck.cards.card import EVOLUTION_KINDS, Card
from deckcheck.cards.database import CardDatabase
from deckcheck.decklist.deck import Deck

_LONGEST_LINE = 4

Stage = dict[str, int]  # The copies of each name; 0 for an earlier stage that the deck lacks.


def evolution_lines(deck: Deck, cards: CardDatabase) -> list[list[Stage]]:
    pokemon = [entry for entry in deck.entries if entry.card.is_pokemon]
    copies: Counter[str] = Counter()
    for entry in pokemon:
        copies[entry.card.name] += entry.copies
    in_deck = {entry.card.name: entry.card for entry in pokemon}
    families: dict[str, list[Stage]] = {}
    for card in in_deck.values():
        names = _lineage(card, in_deck, cards)
        stages = families.setdefault(names[0], [])
        stages += [{} for _ in names[len(stages) :]]
        for stage, name in zip(stages, names, strict=False):
            stage[name] = copies[name]
    return sorted(families.values(), key=len, reverse=True)


def _lineage(card: Card, in_deck: dict[str, Card], cards: CardDatabase) -> list[str]:
    """From the Basic up to this card."""
    names = [card.name]
    while card.kind in EVOLUTION_KINDS and card.evolves_from and len(names) < _LONGEST_LINE:
        earlier = card.evolves_from
        names.insert(0, earlier)
        known = [each for each in cards.named(earlier) if each.name == earlier]
        if earlier not in in_deck and not known:
            break
        card = in_deck.get(earlier) or known[0]
    return names
