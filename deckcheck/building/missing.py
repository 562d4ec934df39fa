"""A list held against a collection, with reprints counted as one card."""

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
    match: Match
    wanted: int
    owned: int  # At most as many as are wanted.
    stand_in: StandIn | None = None

    @property
    def missing(self) -> int:
        return self.wanted - self.owned


class CollectionIndex:
    """A collection sorted by name, to be held against many lists."""

    def __init__(self, owned: Mapping[Card, int]) -> None:
        self._owned = owned
        self._by_name = grouped((card.limit_key, card) for card in owned)
        self._trainers = grouped(
            (card.name, card) for card in owned if card.category is Category.TRAINER
        )

    def needs_of(self, deck: Deck, rules: FormatOnDay) -> list[Need]:
        """Return a need for each card of the deck, Pokémon first, with any stand-ins."""
        used: Counter[Card] = Counter()
        needs = self._needs(deck, used)
        played = Counter(deck.cards())
        return [need._replace(stand_in=self._stand_in(need, played, used, rules)) for need in needs]

    def needs_of_all(self, decks: Sequence[Deck]) -> list[Need]:
        """Return what it takes to have all these decks built at the same time."""
        entries = [entry for deck in decks for entry in deck.entries]
        return self._needs(Deck(deck_of({}).listing, entries), Counter())

    def _needs(self, deck: Deck, used: Counter[Card]) -> list[Need]:
        cards = card_changes(deck_of({}), deck)
        # A bare name can take any of several cards, so the cited ones choose first.
        in_order = sorted(cards, key=lambda wanted: len(wanted.match.cards))
        owned = {id(wanted): self._take(wanted, used) for wanted in in_order}
        return [Need(wanted.match, wanted.new, owned[id(wanted)]) for wanted in cards]

    def _take(self, wanted: CardChange, used: Counter[Card]) -> int:
        match, taken = wanted.match, 0
        keys = dict.fromkeys(card.limit_key for card in match.cards) if match.is_known else ()
        for card in (card for key in keys for card in self._by_name.get(key, ())):
            if match.possibly(card.same_card):
                copies = min(wanted.new - taken, self._owned[card] - used[card])
                used[card] += copies
                taken += copies
        return taken

    def _stand_in(
        self, need: Need, played: Counter[Card], used: Counter[Card], rules: FormatOnDay
    ) -> StandIn | None:
        """Return the spare Trainer most like a missing one, and move it to `played` and `used`."""
        lacked = need.match.card
        if not (need.missing and lacked.category is Category.TRAINER):
            return None
        spare = {
            prints[0]: prints
            for name, prints in self._trainers.items()
            if name != lacked.name
            and may_be_like(lacked, prints[0])
            and any(used[card] < self._owned[card] for card in prints)
        }
        rest = played - Counter({lacked: need.missing})
        for card in Likeness(lacked, rest, rules.cards).nearest(spare):
            roles = [use.role for use in live_uses(card, rest) if use.role in roles_of(lacked)]
            prints = [
                other for other in spare[card] if card.same_card(other) and rules.allows(other)
            ]
            unused = [
                other
                for other in prints
                for _ in range(min(self._owned[other] - used[other], need.missing))
            ]
            taken = unused[: room_for(card, need.missing, rest, rules)]
            if roles and taken:
                used.update(taken)
                played.update(taken)
                played.subtract({lacked: len(taken)})
                return StandIn(card, len(taken), roles[0])
        return None
