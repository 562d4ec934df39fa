"""Turn a choice of cards into a `Cure`, for the other modules of this package."""

from collections import Counter
from collections.abc import Iterable, Mapping

from deckcheck.cards.card import Card, Category
from deckcheck.checks.finding import Cure, Edit
from deckcheck.decklist.deck import Deck, Entry
from deckcheck.decklist.lines import Line
from deckcheck.decklist.writer import Style, format_print
from deckcheck.formats.rules import FormatOnDay
from deckcheck.support import listed


class DeckEditor:
    """A deck and its rules, with methods that write cures in the list's own style.

    It never changes the deck.
    """

    def __init__(self, deck: Deck, rules: FormatOnDay, replaces_pokemon: bool) -> None:
        self.deck = deck
        self.rules = rules
        self.replaces_pokemon = replaces_pokemon
        self._entries = {entry.line: entry for entry in deck.entries}
        trainers = (entry for entry in deck.entries if entry.card.category is Category.TRAINER)
        self._cites_its_trainers = any(entry.match.number for entry in trainers)

    def entry_on(self, line: Line | None) -> Entry | None:
        """Return the card entry on a line, or None if the line has none."""
        return self._entries.get(line) if line else None

    def copies(self, without: Iterable[Entry] = ()) -> Counter[Card]:
        """Return how many of each known card the deck has, less those on some of its lines."""
        left_out = set(without)
        copies: Counter[Card] = Counter()
        for entry in self.deck.entries:
            if entry.match.is_known and entry not in left_out:
                copies[entry.card] += entry.copies
        return copies

    def replacement(self, entry: Entry, cards: Mapping[Card, int]) -> Cure:
        """Return the cure that puts these cards in the place of a line."""
        edit = Edit(entry.line, self.lines_for(cards))
        return Cure(self.describe(cards), [edit], entry.line)

    def addition(self, cards: Mapping[Card, int]) -> Cure:
        """Return the cure that adds these cards to the list."""
        return Cure(f"add {self.describe(cards)}", [Edit(None, self.lines_for(cards))])

    def cut(self, copies: Mapping[Entry, int]) -> Cure:
        """Return the cure that takes the given number of copies off each of these lines."""
        edits = []
        for entry, cut in copies.items():
            left = entry.copies - cut
            edits.append(Edit(entry.line, [f"{left} {_cited_card(entry)}"] if left else []))
        cards = (f"{cut} {_cited_card(entry)}" for entry, cut in copies.items())
        return Cure(f"cut {listed(cards)}", edits)

    def lines_for(self, cards: Mapping[Card, int]) -> list[str]:
        """Return a decklist line for each of these cards and its count."""
        return [f"{copies} {self._write_card(card)}" for card, copies in cards.items()]

    def describe(self, cards: Mapping[Card, int]) -> str:
        """Return cards and their counts as a phrase for a cure's summary."""
        return listed(
            f"{copies} {card if card.is_pokemon else card.name}" for card, copies in cards.items()
        )

    def usual_print(self, card: Card) -> Card:
        """Return the print of a card to offer: the deck's own, or else the newest plain one."""
        rules = self.rules
        for entry in self.deck.entries:
            if entry.match.is_exact and card.same_card(entry.card) and rules.allows(entry.card):
                return entry.card
        prints = [other for other in rules.cards.reprints(card) if rules.admits_print(other)]
        return min(prints, key=rules.cards.sets.is_special_print, default=card)

    def _write_card(self, card: Card) -> str:
        """Return a card as this list would write it. Some lists give a Trainer only its name."""
        cards = self.rules.cards
        is_one_card = all(map(card.same_card, cards.named(card.name))) or card.is_basic_energy
        if not card.set or (is_one_card and not card.is_pokemon and not self._cites_its_trainers):
            return card.name
        return f"{card.name} {format_print(cards.sets[card.set], card.number, Style.LIVE)}"


def _cited_card(entry: Entry) -> str:
    """Return a line's card name, with the set and number that the line gives."""
    return " ".join(filter(None, [entry.card.name, entry.match.set, entry.match.number]))
