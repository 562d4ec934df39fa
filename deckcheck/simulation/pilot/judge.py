"""One number for a position, as the seat that must decide sees it."""

from functools import cached_property
from math import sqrt

from deckcheck.effects import Stat
from deckcheck.game import board, legality
from deckcheck.game.board import Context
from deckcheck.game.costs import lacking
from deckcheck.game.damage import damage_to
from deckcheck.game.library import CardDefinition, PlayableAttack
from deckcheck.game.state import EffectKind, EffectLocals, EffectOwner, Game, Pokemon
from deckcheck.game.view import View
from deckcheck.simulation.goals import Term, TermKind
from deckcheck.simulation.pilot import weights
from deckcheck.simulation.pilot.account import Account
from deckcheck.simulation.pilot.blows import Blows, Scope, harm
from deckcheck.simulation.pilot.position import (
    GONE,
    NO_ONE,
    Member,
    Position,
    position_of,
    units_on,
)
from deckcheck.simulation.pilot.stock import Stock
from deckcheck.simulation.pilot.usual import usual_damage

_BLOWS = Blows()


class Judge:
    def __init__(
        self, view: View, account: Account, stock: Stock, game: Game | None = None
    ) -> None:
        """`game` is a copy in which something has been tried, if it is not the view's own."""
        self.view, self.account, self.stock, self.plan = view, account, stock, account.plan
        self.game = game or view.game
        self.board = self.game.players[view.seat].board
        self.position = position_of(view, self.plan, game)
        goal = self.plan.goal
        self.has_a_goal = bool(goal and self.position.turn <= goal.last_turn)
        self.is_a_drill = self.has_a_goal and not self.plan.to_win
        self.game_share = weights.GAME_IN_A_DRILL if self.is_a_drill else 1
        self._is_setting_up = not self.has_a_goal and self.position.turn <= weights.TURNS_OF_SET_UP
        self._energy = frozenset(self.plan.energy)
        self._worths: dict[Position, float] = {}
        self._attacks: dict[tuple[int, str], float] = {}
        # The cost of their next attack to each Pokémon, and whether it is a Knock Out.
        self._blows: dict[tuple[int, CardDefinition], tuple[float, bool]] = {}
        self._stances: dict[object, float] = {}

    def after(self, game: Game) -> "Judge":
        return Judge(self.view, self.account, self.stock, game)

    @cached_property
    def cost_of_a_place(self) -> float:
        """What a Basic must gain to be Benched. Places are saved while the goal is in reach."""
        is_in_reach = self.is_a_drill and self.goal_chance(self.position) > 0
        return weights.LEAST_FOR_A_PLACE * is_in_reach

    def worth(self, position: Position) -> float:
        if (worth := self._worths.get(position)) is None:
            worth = self._worths[position] = self._worth(position)
        return worth

    def _worth(self, position: Position) -> float:
        stock = self.stock
        worth = stock.of_team(position.team) + stock.of_hand(position)
        if not self.is_a_drill:
            worth += self.stance(position)
        if self._is_setting_up:
            worth += weights.NEXT_ATTACK * self._readiness(position)
        if self.has_a_goal:  # The root keeps even a faint hope above all else.
            return weights.GOAL * sqrt(self.goal_chance(position)) + self.game_share * worth
        return worth

    def _readiness(self, position: Position) -> float:
        """Being ready is for attacking, so an attack is not blamed for the readiness it spends."""
        readiness = self.account.readiness(position)
        is_over = position.turn and not position.can_play
        return max(readiness, self._readiness_at_the_end) if is_over else readiness

    @cached_property
    def _readiness_at_the_end(self) -> float:
        return self.account.readiness(self.position.ended())

    def goal_chance(self, position: Position) -> float:
        return self.account.goal_chance(position, self.gone)

    @cached_property
    def gone(self) -> dict[Term, int]:
        """For each term that counts drawn cards, the copies that have been played or discarded."""
        goal, mine = self.plan.goal, self.game.players[self.view.seat]
        terms = [t for t in (goal.wished_for if goal else ()) if t.asked is TermKind.DRAWN]
        if not terms:
            return {}
        cards = [c for p in mine.board for c in (p.card, *p.beneath, *p.attached)] + mine.discard
        return {term: sum(card.name in term.names for card in cards) for term in terms}

    def stance(self, position: Position) -> float:
        """Return the worth of this turn's best attack, less what the attacker then has to fear."""
        energy = self._energy.intersection(position.hand if position.can_attach else ())
        team = position.team
        if position.active == NO_ONE:
            return max([self._as_active(position, i, energy) for i in range(len(team))], default=0)
        best = self._as_active(position, position.active, energy)
        active = team[position.active]
        if not position.can_retreat or len(units_on(self.plan, active)) < active.retreat_cost:
            return best
        toll = weights.ENERGY_NEEDED * active.retreat_cost
        for index, member in enumerate(team[: len(self.board)]):
            if index == position.active or member.card is GONE:
                continue
            attack = self._best_attack(index, member, energy, position.can_attack)
            # Their answer is slow to work out, so it is asked only of an attack that might win.
            if attack > 0 and weights.BY_RETREATING * attack - toll > best:
                worth = attack - self._exposure(index, member)
                if worth > 0:
                    best = max(best, weights.BY_RETREATING * worth - toll)
        return best

    def scope(self, owner: EffectOwner, position: Position, locals: EffectLocals) -> Scope:
        return Scope(self.game, owner, locals, position, {})

    def _as_active(
        self, position: Position, index: int, energy: frozenset[CardDefinition]
    ) -> float:
        """`energy` are the cards of which one may still be attached."""
        member = position.team[index]
        if index >= len(self.board) or member.card is GONE:
            return 0 if member.card is not GONE else -weights.WIN
        attack = self._best_attack(index, member, energy, position.can_attack)
        return attack - self._exposure(index, member)

    def _best_attack(
        self, index: int, member: Member, energy: frozenset[CardDefinition], can_attack: bool
    ) -> float:
        """Return the worth of this Pokémon's best attack, if one of `energy` may be attached."""
        if not can_attack:
            return 0
        key = (index, member.card, member.energy, energy)
        if key not in self._stances:
            units, best = units_on(self.plan, member), 0.0
            more = [units + self.plan.units(card, member.card) for card in energy]
            for attack in member.card.attacks:
                cost = board.attack_cost(self.game, self.board[index], attack)
                if not lacking(cost, units):
                    best = max(best, self._of_an_attack(index, attack))
                elif any(not lacking(cost, each) for each in more):
                    best = max(best, weights.BY_ATTACHING * self._of_an_attack(index, attack))
            self._stances[key] = best
        return self._stances[key]

    def _of_an_attack(self, index: int, attack: PlayableAttack) -> float:
        if (index, attack.name) not in self._attacks:
            game, pokemon = self.game, self.board[index]
            owner = EffectOwner(pokemon.owner, pokemon.number, EffectKind.ATTACK, attack.name)
            scope = self.scope(owner, self.position, EffectLocals(cost=attack.cost))
            is_barred = attack in pokemon.card.attacks and (
                pokemon.conditions & legality.STUCK
                or board.in_force(game, pokemon, Stat.NO_ATTACK, None, attack.name)
                or not scope.amount(attack.effect.needs)
            )
            repeats = 1 + bool(board.in_force(game, pokemon, Stat.ATTACKS_TWICE))
            worth = 0 if is_barred else _BLOWS.worth(attack.effect.steps * repeats, scope)
            self._attacks[index, attack.name] = worth
        return self._attacks[index, attack.name]

    def _exposure(self, index: int, member: Member) -> float:
        """What their next attack would cost. All that is put on a doomed Pokémon goes with it."""
        pokemon, (foe, base) = self.board[index], self._threat
        if not (foe and base):
            return 0
        key = (index, member.card)
        if key not in self._blows:
            context = Context.outside_an_effect(
                self.game, EffectOwner(foe.owner, foe.number, EffectKind.ATTACK)
            )
            damage = damage_to(context, pokemon, base, as_active=True)
            hp = max(damage - (member.card.card.hp - pokemon.card.card.hp), 0)
            fear = weights.EXPOSURE * min(harm(self.game, pokemon, hp), 6 * weights.PRIZE)
            self._blows[key] = fear, hp >= board.remaining_hp(self.game, pokemon)
        fear, is_doomed = self._blows[key]
        return fear + weights.DOOMED * self.stock.of_member(member) if is_doomed else fear

    @cached_property
    def _threat(self) -> tuple[Pokemon | None, int]:
        """Their Active Pokémon, and the damage that it would do with one more Energy."""
        foe = self.game.players[1 - self.view.seat].active if self.game.turn else None
        if not foe:
            return None, 0
        near = (a for a in foe.card.attacks if board.energy_lacking(self.game, foe, a) <= 1)
        return foe, round(max([usual_damage(each.effect.steps) for each in near], default=0))
