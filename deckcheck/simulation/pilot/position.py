"""Reduce a player's own side to an immutable value, on which the pilot can try plays cheaply."""

from collections import Counter
from typing import NamedTuple

from deckcheck.cards.card import Card, Kind
from deckcheck.effects import Stat
from deckcheck.game import board, legality
from deckcheck.game.library import CardDefinition
from deckcheck.game.refusals import Refusal
from deckcheck.game.state import Game, Pokemon, TurnFlag
from deckcheck.game.view import View
from deckcheck.simulation.pilot.offers import NO_OFFER, Offer
from deckcheck.simulation.pilot.plan import Plan

Cards = tuple[CardDefinition, ...]

BLANK = CardDefinition(Card("Gone", Kind.BASIC))  # An unseen card, or a Pokémon that has left play.
NO_POKEMON = -1  # This is used in place of an index into the team.


class Member(NamedTuple):
    """One of the pilot's Pokémon in play."""

    card: CardDefinition
    is_new: bool  # It came into play or evolved in this turn, so it cannot evolve.
    retreat_cost: int
    energy: Cards = ()
    extra_units: tuple[str, ...] = ()  # What other cards make its Energy provide in addition.
    is_spent: bool = False  # It has no Ability that could be used now.


class Position(NamedTuple):
    """The pilot's side of a game. The methods return changed copies."""

    turn: int  # The number of the player's own turn, or 0 at set-up.
    team: tuple[Member, ...]  # Those that are really in play come first, in the board's order.
    active: int  # An index into the team.
    bench_room: int
    hand: Cards
    deck: int  # This and `discard` are masks of the cards that may be there.
    discard: int
    can_attach: bool
    can_play_supporter: bool
    can_retreat: bool
    can_attack: bool
    can_play: bool = True  # This is false once the turn is over.
    evolves_at_once: bool = False  # Some card in play lets Pokémon evolve with no wait.
    unknown_draws: float = 0  # How many cards the imagined plays have drawn.
    aside: Cards = ()
    discarded_energy: int = 0  # How many Energy cards the discard pile has.
    kept_back: CardDefinition | None = None  # This card is not to be played in this turn.
    pending: Offer = NO_OFFER  # What the effect that is running has still to give.

    def with_member(self, index: int, member: Member) -> "Position":
        return self._replace(team=(*self.team[:index], member, *self.team[index + 1 :]))

    def without_member(self, index: int) -> "Position":
        """Take a Pokémon out of play. A blank keeps its place, so that the indexes still hold."""
        active = NO_POKEMON if index == self.active else self.active
        position = self.with_member(index, Member(BLANK, True, 0))
        return position._replace(bench_room=self.bench_room + 1, active=active)

    def with_in_hand(self, card: CardDefinition) -> "Position":
        return self._replace(hand=(*self.hand, card))

    def without_in_hand(self, card: CardDefinition) -> "Position":
        return self._replace(hand=without_one(self.hand, card))

    def with_benched(self, card: CardDefinition) -> "Position":
        """Add a Basic to the Bench, or to the Active Spot if it is the first Pokémon."""
        team = (*self.team, Member(card, True, card.card.retreat))
        if self.team:
            return self._replace(team=team, bench_room=self.bench_room - 1)
        return self._replace(team=team, active=0)

    def with_evolved(self, index: int, card: CardDefinition) -> "Position":
        old = self.team[index]
        cost = max(old.retreat_cost - old.card.card.retreat + card.card.retreat, 0)
        return self.with_member(index, Member(card, True, cost, old.energy, old.extra_units))

    def with_attached(self, index: int, card: CardDefinition) -> "Position":
        old = self.team[index]
        return self.with_member(index, old._replace(energy=(*old.energy, card)))

    def with_detached(self, index: int, card: CardDefinition) -> "Position":
        old = self.team[index]
        if card not in old.energy:  # A position does not track Tools.
            return self
        return self.with_member(index, old._replace(energy=without_one(old.energy, card)))

    def with_discarded(self, cards: Cards, plan: Plan) -> "Position":
        """Add cards to the discard pile. The caller removes them from where they were."""
        energy = self.discarded_energy + sum([card.is_energy for card in cards])
        return self._replace(discard=self.discard | plan.mask_of(cards), discarded_energy=energy)

    def with_turn_ended(self) -> "Position":
        return self._replace(
            can_attach=False,
            can_play_supporter=False,
            can_retreat=False,
            can_attack=False,
            can_play=False,
        )


def without_one(cards: Cards, card: CardDefinition) -> Cards:
    """Return the cards with the first copy of this one removed."""
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]


def energy_units(
    plan: Plan, member: Member, evolved: CardDefinition | None = None
) -> tuple[str, ...]:
    """Return what the Pokémon's Energy provides, now or once it has become `evolved`."""
    units = member.extra_units
    for card in member.energy:
        units += plan.units(card, evolved or member.card)
    return units


def read_position(view: View, game: Game, plan: Plan) -> Position:
    """Return the viewer's position in `game`. In the opponent's turn, it is that of the next."""
    seat, mine = view.seat, game.players[view.seat]
    is_my_turn = game.current_player == seat or not game.turn
    used = game.used if is_my_turn else ()
    turn = board.turns_begun(game, seat) if game.turn else 0
    is_past_first_turn = game.turn > 1 or not is_my_turn
    may_play_supporter = is_past_first_turn or bool(plan.turn_one_supporters)
    active = mine.active
    is_stuck = bool(
        active and active.conditions and active.conditions & legality.IMMOBILIZING_CONDITIONS
    )
    is_trapped = bool(active and board.modifiers_in_force(game, active, Stat.NO_RETREAT))
    position = Position(
        turn=turn if is_my_turn else turn + 1,
        team=tuple([_read_member(game, plan, pokemon, is_my_turn) for pokemon in mine.board]),
        active=0 if active else NO_POKEMON,
        bench_room=board.bench_room(game, seat),
        hand=tuple(sorted(mine.hand, key=plan.order.__getitem__)),
        deck=plan.mask_of(view.may_be_in_the_deck()),
        discard=plan.mask_of(mine.discard),
        can_attach=TurnFlag.ENERGY not in used,
        can_play_supporter=TurnFlag.SUPPORTER not in used and may_play_supporter,
        can_retreat=TurnFlag.RETREAT not in used and not (is_stuck or is_trapped),
        can_attack=is_past_first_turn,
        evolves_at_once=Stat.EVOLVES_AT_ONCE in game.modifiers,
        unknown_draws=0.0 if is_my_turn else 1.0,
        aside=tuple(sorted(mine.aside, key=plan.order.__getitem__)),
        discarded_energy=sum([card.is_energy for card in mine.discard]),
    )
    is_over = not position.turn or TurnFlag.TURN_IS_OVER in used
    return position.with_turn_ended() if is_over else position


def _read_member(game: Game, plan: Plan, pokemon: Pokemon, is_my_turn: bool) -> Member:
    """Reduce a Pokémon of the real game to a member of a position's team."""
    offer, is_spent = plan.offer_each_turn[pokemon.card], True
    if offer is not NO_OFFER:
        # `prospects` checks for a partner, the Active Spot and a price, so those do not count here.
        bars = (legality.why_not_use(game, *use) for use in legality.effects_of(game, [pokemon]))
        is_spent = is_my_turn and all(
            bar is Refusal.ALREADY_USED or (bar is Refusal.CARD_CONDITION and not offer.is_certain)
            for bar in bars
        )
    is_new = is_my_turn and pokemon.turn_played == game.turn
    energy = tuple([card for card in pokemon.attached if card.is_energy])
    member = Member(pokemon.card, is_new, board.retreat_cost(game, pokemon), energy, (), is_spent)
    if energy and Stat.PROVIDES in game.modifiers:
        extra = Counter(board.energy_units_of(game, pokemon)) - Counter(energy_units(plan, member))
        return member._replace(extra_units=tuple(extra.elements()))
    return member
