"""Compare a list with a collection for the `missing` command. Reprints count as one card."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from deckcheck.cards.card import Card, Category
from deckcheck.checks.cures.room import room_for
from deckcheck.decklist.changes import CardChange, card_changes
from deckcheck.decklist.deck import Deck, Match, deck_of
from deckcheck.formats.rules import FormatOnDay
from deckcheck.game.roles import CardRole, live_uses, roles_of
from deckcheck.game.roles.likeness import Likeness, may_be_like
from deckcheck.support import grouped


class StandIn(NamedTuple):
    """An owned Trainer, not needed by the list, that does the job of a missing one."""

    card: Card
    copies: int
    role: CardRole


class Need(NamedTuple):
    """One card of a list, with how many copies the list wants and how many are owned."""

    match: Match
    wanted: int
    owned: int  # This is never more than are wanted.
    stand_in: StandIn | None = None

    @property
    def missing(self) -> int:
        """Return how many copies are wanted but not owned."""
        return self.wanted - self.owned


class CollectionIndex:
    """A collection indexed by name, so that many lists can be compared with it quickly."""

    def __init__(self, owned: Mapping[Card, int]) -> None:
        self._owned = owned
        self._by_name = grouped((card.limit_key, card) for card in owned)
        self._trainers = grouped(
            (card.name, card) for card in owned if card.category is Category.TRAINER
        )

    def needs_of(self, deck: Deck, rules: FormatOnDay) -> list[Need]:
        """Return a need for each card of the deck, Pokémon first, with any stand-ins."""
        used: Counter[Card] = Counter()
        needs = self._allocate_owned_cards(deck, used)
        played = Counter(deck.cards())
        return [
            need._replace(stand_in=self._take_stand_in(need, played, used, rules)) for need in needs
        ]

    def needs_of_all(self, decks: Sequence[Deck]) -> list[Need]:
        """Return a need for each card that it takes to have all these decks built at once."""
        entries = [entry for deck in decks for entry in deck.entries]
        return self._allocate_owned_cards(Deck(deck_of({}).listing, entries), Counter())

    def _allocate_owned_cards(self, deck: Deck, used: Counter[Card]) -> list[Need]:
        """Return a need for each card of a deck, and add the owned copies it takes to `used`."""
        cards = card_changes(deck_of({}), deck)
        # A bare name can take any of several cards, so the cited ones choose first.
        in_order = sorted(cards, key=lambda wanted: len(wanted.match.cards))
        owned = {id(wanted): self._take_copies(wanted, used) for wanted in in_order}
        return [Need(wanted.match, wanted.new, owned[id(wanted)]) for wanted in cards]

    def _take_copies(self, wanted: CardChange, used: Counter[Card]) -> int:
        """Add unused owned copies of a wanted card to `used`, and return how many were found."""
        match = wanted.match
        if not match.is_known:
            return 0
        taken = 0
        for key in dict.fromkeys(card.limit_key for card in match.cards):
            for card in self._by_name.get(key, ()):
                if match.possibly(card.same_card):
                    copies = min(wanted.new - taken, self._owned[card] - used[card])
                    used[card] += copies
                    taken += copies
        return taken

    def _take_stand_in(
        self, need: Need, played: Counter[Card], used: Counter[Card], rules: FormatOnDay
    ) -> StandIn | None:
        """Return the spare Trainer that is most like a missing one, or None if none will do.

        Its copies are added to `used`, and take the missing card's place in `played`.
        """
        missing_card = need.match.card
        if not need.missing or missing_card.category is not Category.TRAINER:
            return None
        spare_prints = {
            prints[0]: prints
            for name, prints in self._trainers.items()
            if name != missing_card.name
            and may_be_like(missing_card, prints[0])
            and any(used[card] < self._owned[card] for card in prints)
        }
        rest_of_deck = played - Counter({missing_card: need.missing})
        wanted_roles = roles_of(missing_card)
        for card in Likeness(missing_card, rest_of_deck, rules.cards).nearest(spare_prints):
            roles = [use.role for use in live_uses(card, rest_of_deck) if use.role in wanted_roles]
            spare_copies: list[Card] = []
            for other in spare_prints[card]:
                if card.same_card(other) and rules.allows(other):
                    spare_copies += [other] * min(self._owned[other] - used[other], need.missing)
            taken = spare_copies[: room_for(card, need.missing, rest_of_deck, rules)]
            if roles and taken:
                used.update(taken)
                played.update(taken)
                played.subtract({missing_card: len(taken)})
                return StandIn(card, len(taken), roles[0])
        return None
