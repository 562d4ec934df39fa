"""The cards that differ between two versions of a deck, with reprints taken as one."""

from dataclasses import dataclass

from deckcheck.cards.card import Category
from deckcheck.decklist.deck import Deck, Match


@dataclass
class CardChange:
    match: Match
    old: int = 0
    new: int = 0

    @property
    def label(self) -> str:
        """Only a Pokémon needs its print to say which card it is."""
        card, match = self.match.card, self.match
        return f"{card.name} {match.set} {match.number}".strip() if card.is_pokemon else card.name


def card_changes(old: Deck, new: Deck) -> list[CardChange]:
    by_name: dict[str, list[CardChange]] = {}

    def change_for(match: Match) -> CardChange:
        namesakes = by_name.setdefault(match.card.limit_key, [])
        if not (same := [each for each in namesakes if _same_card(each.match, match)]):
            namesakes.append(CardChange(match))
        return same[0] if same else namesakes[-1]

    for entry in old.entries:
        change_for(entry.match).old += entry.copies
    for entry in new.entries:
        change_for(entry.match).new += entry.copies
    changes = [each for group in by_name.values() for each in group if each.old != each.new]
    order = list(Category)
    return sorted(
        changes, key=lambda c: (c.new < c.old, order.index(c.match.card.category), c.label)
    )


def _same_card(one: Match, other: Match) -> bool:
    if one.is_known and other.is_known:
        return any(card.same_card(each) for card in one.cards for each in other.cards)
    # Without the cards' data, two Pokémon prints cannot be shown to be reprints.
    both_cited = one.card.is_pokemon and one.number and other.number
    return not both_cited or (one.set, one.number) == (other.set, other.number)
