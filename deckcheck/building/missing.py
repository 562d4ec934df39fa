"""A list held against a collection, with reprints counted as one card."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from deckcheck.building.ratings import trainer_worth
from deckcheck.cards.card import Card, Category
from deckcheck.checks.referee import has_room_for
from deckcheck.decklist.changes import CardChange, card_changes
from deckcheck.decklist.deck import Deck, Match, deck_of
from deckcheck.formats.rules import FormatOnDay
from deckcheck.game.roles import CardRole, live_uses, role_of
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
        trainers = (card for card in owned if card.category is Category.TRAINER)
        self._by_role = grouped((role_of(card), card) for card in trainers)

    def needs_of(self, deck: Deck, rules: FormatOnDay) -> list[Need]:
        """One for each card of the deck, Pokémon first."""
        used: Counter[Card] = Counter()
        cards = card_changes(deck_of({}), deck)
        # A bare name can take any of several cards, so the cited ones choose first.
        owned = {
            id(c): self._take(c, used) for c in sorted(cards, key=lambda c: len(c.match.cards))
        }
        needs = [Need(each.match, each.new, owned[id(each)]) for each in cards]
        played = Counter(deck.cards())
        return [each._replace(stand_in=self._stand_in(each, played, used, rules)) for each in needs]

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
        """It takes the missing card's place in `played`, and is added to `used`."""
        lacked = need.match.card
        if not (need.missing and lacked.category is Category.TRAINER and (role := role_of(lacked))):
            return None
        for prints in self._spare(role, lacked, played, used, rules):
            card, copies = prints[0], 0
            for each in prints:
                while copies < need.missing and used[each] < self._owned[each]:
                    without = played - Counter({lacked: need.missing - copies})
                    if not has_room_for(deck_of(without), rules, each):
                        break
                    played.update({each: 1, lacked: -1})
                    used[each] += 1
                    copies += 1
            if copies:
                return StandIn(card, copies, role)
        return None

    def _spare(
        self,
        role: CardRole,
        lacked: Card,
        played: Counter[Card],
        used: Counter[Card],
        rules: FormatOnDay,
    ) -> list[Sequence[Card]]:
        """The prints of each name that could do the job here, the likeliest first."""
        spare = grouped(
            (card.name, card)
            for card in self._by_role.get(role, ())
            if used[card] < self._owned[card] and card.name != lacked.name and rules.allows(card)
        )
        rest = [card for card in played if card is not lacked]
        # Its job here must be one that it can do with the rest of this list.
        useful = (
            prints
            for prints in spare.values()
            if any(use.role is role for use in live_uses(prints[0], rest))
        )
        return sorted(
            useful,
            key=lambda prints: (
                prints[0].kind is not lacked.kind,
                -trainer_worth(prints[0], played),
                prints[0].name,
            ),
        )
