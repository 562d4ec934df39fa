"""Find the cards that differ between two versions of a deck. Reprints count as the same card."""

from dataclasses import dataclass

from deckcheck.cards.card import Category
from deckcheck.decklist.deck import Deck, Match


@dataclass
class CardChange:
    """A card, with its number of copies in the old version of a deck and in the new one."""

    match: Match
    old: int = 0
    new: int = 0

    @property
    def label(self) -> str:
        """Return the card's name, with its print for a Pokémon, whose name is not enough."""
        card, match = self.match.card, self.match
        return f"{card.name} {match.set} {match.number}".strip() if card.is_pokemon else card.name


def card_changes(old: Deck, new: Deck) -> list[CardChange]:
    """Return the cards whose counts differ: increases first, then by category and by label."""
    by_name: dict[str, list[CardChange]] = {}

    def find_or_add_change(match: Match) -> CardChange:
        namesakes = by_name.setdefault(match.card.limit_key, [])
        for change in namesakes:
            if _may_be_same_card(change.match, match):
                return change
        namesakes.append(CardChange(match))
        return namesakes[-1]

    def sort_key(change: CardChange) -> tuple[bool, int, str]:
        is_decrease = change.new < change.old
        return is_decrease, list(Category).index(change.match.card.category), change.label

    for entry in old.entries:
        find_or_add_change(entry.match).old += entry.copies
    for entry in new.entries:
        find_or_add_change(entry.match).new += entry.copies
    changes = [change for namesakes in by_name.values() for change in namesakes]
    return sorted((change for change in changes if change.old != change.new), key=sort_key)


def _may_be_same_card(first: Match, second: Match) -> bool:
    """Return whether two lines with the same name can be prints of the same card."""
    if first.is_known and second.is_known:
        return any(card.same_card(other) for card in first.cards for other in second.cards)
    # Without the cards' data, two Pokémon prints cannot be shown to be reprints.
    both_cited = first.card.is_pokemon and first.number and second.number
    return not both_cited or (first.set, first.number) == (second.set, second.number)
