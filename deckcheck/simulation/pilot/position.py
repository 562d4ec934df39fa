"""A player's own side, reduced to what planning needs. Trying a play makes a new one."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from deckcheck.cards.card import Card, Kind
from deckcheck.effects import Stat
from deckcheck.game import board, legality
from deckcheck.game.library import CardDefinition
from deckcheck.game.refusals import Refusal
from deckcheck.game.state import Game, Once, Pokemon
from deckcheck.game.view import View
from deckcheck.simulation.pilot.offers import NOTHING, Offer
from deckcheck.simulation.pilot.plan import Plan

Hand = tuple[CardDefinition, ...]

GONE = CardDefinition(Card("Gone", Kind.BASIC))  # Keeps the place of a Pokémon that has left.
NO_ONE = -1


class Member(NamedTuple):
    """A Pokémon in play."""

    card: CardDefinition
    is_new: bool  # So it cannot evolve in this turn.
    retreat_cost: int
    energy: Hand = ()
    extra_units: tuple[str, ...] = ()  # What other cards make its Energy provide.
    is_spent: bool = False  # It has no Ability that could be used now.


class Position(NamedTuple):
    turn: int  # The player's own, or 0 at set-up.
    team: tuple[Member, ...]  # Those that are really in play come first, in the board's order.
    active: int
    room: int
    hand: Hand
    deck: int  # Masks of the cards that may be there.
    discard: int
    can_attach: bool
    can_support: bool
    can_retreat: bool
    can_attack: bool
    can_play: bool = True
    has_haste: bool = False
    unseen: float = 0  # Cards that have been drawn, as far as planning goes, but are not known.
    aside: Hand = ()
    spent: int = 0  # How many Energy cards the discard pile has.
    kept_back: CardDefinition | None = None  # It is not to be played in this turn.
    under_way: Offer = NOTHING  # What the effect that is running has still to give.

    def with_member(self, index: int, member: Member) -> "Position":
        return self._replace(team=(*self.team[:index], member, *self.team[index + 1 :]))

    def taking(self, card: CardDefinition) -> "Position":
        return self._replace(hand=(*self.hand, card))

    def without(self, card: CardDefinition) -> "Position":
        return self._replace(hand=less(self.hand, card))

    def benching(self, card: CardDefinition) -> "Position":
        team = (*self.team, Member(card, True, card.card.retreat))
        if self.team:
            return self._replace(team=team, room=self.room - 1)
        return self._replace(team=team, active=0)

    def evolving(self, index: int, card: CardDefinition) -> "Position":
        old = self.team[index]
        cost = max(old.retreat_cost - old.card.card.retreat + card.card.retreat, 0)
        return self.with_member(index, Member(card, True, cost, old.energy, old.extra_units))

    def attaching(self, index: int, card: CardDefinition) -> "Position":
        old = self.team[index]
        return self.with_member(index, old._replace(energy=(*old.energy, card)))

    def detaching(self, index: int, card: CardDefinition) -> "Position":
        old = self.team[index]
        is_energy = card in old.energy
        return (
            self.with_member(index, old._replace(energy=less(old.energy, card)))
            if is_energy
            else self
        )

    def discarding(self, cards: Hand, plan: Plan) -> "Position":
        """With these cards, which have left wherever they were, in the discard pile."""
        spent = self.spent + sum([card.is_energy for card in cards])
        return self._replace(discard=self.discard | plan.mask_of(cards), spent=spent)

    def losing(self, index: int) -> "Position":
        return self.with_member(index, Member(GONE, True, 0))._replace(
            room=self.room + 1, active=NO_ONE if index == self.active else self.active
        )

    def ended(self) -> "Position":
        """As it is once nothing more can be done in this turn."""
        return self._replace(
            can_attach=False, can_support=False, can_retreat=False, can_attack=False, can_play=False
        )


def less(cards: Hand, card: CardDefinition) -> Hand:
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]


def units_on(plan: Plan, member: Member, holder: CardDefinition | None = None) -> tuple[str, ...]:
    """The Pokémon's Energy, perhaps as it will be once it has become `holder`."""
    units = member.extra_units
    for card in member.energy:
        units += plan.units(card, holder or member.card)
    return units


def position_of(view: View, plan: Plan, game: Game | None = None) -> Position:
    """In the opponent's turn it is the position at the start of the next.

    `game` is a copy in which a card has been tried, if it is not the view's own.
    """
    game, seat = game or view.game, view.seat
    mine, is_my_turn = game.players[seat], game.mover == seat or not game.turn
    used = game.used if is_my_turn else ()
    turn = board.turns_begun(game, seat) + (not is_my_turn) if game.turn else 0
    active = mine.active
    is_stuck = bool(active and active.conditions and active.conditions & legality.STUCK)
    is_held = bool(active and board.in_force(game, active, Stat.NO_RETREAT))
    position = Position(
        turn,
        tuple([_member(game, plan, each, is_my_turn) for each in mine.board]),
        0 if active else NO_ONE,
        board.bench_room(game, seat),
        _sorted(plan, mine.hand),
        plan.mask_of(view.may_be_in_the_deck()),
        plan.mask_of(mine.discard),
        can_attach=Once.ENERGY not in used,
        can_support=Once.SUPPORTER not in used
        and (game.turn > 1 or not is_my_turn or bool(plan.early_supporters)),
        can_retreat=Once.RETREAT not in used and not (is_stuck or is_held),
        can_attack=game.turn > 1 or not is_my_turn,
        has_haste=Stat.EVOLVES_AT_ONCE in game.modifiers,
        unseen=float(not is_my_turn),
        aside=_sorted(plan, mine.aside),
        spent=sum([card.is_energy for card in mine.discard]),
    )
    return position.ended() if not turn or Once.TURN_IS_OVER in used else position


def _sorted(plan: Plan, cards: Iterable[CardDefinition]) -> Hand:
    return tuple(sorted(cards, key=plan.place.__getitem__))


def _member(game: Game, plan: Plan, pokemon: Pokemon, is_my_turn: bool) -> Member:
    card, is_spent = pokemon.card, True
    if (offer := plan.in_play[card]) is not NOTHING:
        # The account itself asks for a partner, the Active Spot and a price.
        bars = (legality.why_not_use(game, *each) for each in legality.effects_of(game, [pokemon]))
        is_spent = is_my_turn and all(
            bar is Refusal.ALREADY_USED or (bar is Refusal.CARD_CONDITION and not offer.is_sure)
            for bar in bars
        )
    member = Member(
        card,
        is_my_turn and pokemon.since == game.turn,
        board.retreat_cost(game, pokemon),
        tuple([each for each in pokemon.attached if each.is_energy]),
        is_spent=is_spent,
    )
    if member.energy and Stat.PROVIDES in game.modifiers:
        extra = Counter(board.units_of(game, pokemon)) - Counter(units_on(plan, member))
        return member._replace(extra_units=tuple(extra.elements()))
    return member
