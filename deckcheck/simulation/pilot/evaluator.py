"""Give a position one score, for the player who must decide. Every choice is made by it."""

from functools import cached_property
from math import sqrt

from deckcheck.effects import Stat
from deckcheck.game import board, legality
from deckcheck.game.costs import count_missing_energy
from deckcheck.game.damage import calculate_damage
from deckcheck.game.library import CardDefinition, PlayableAttack
from deckcheck.game.state import EffectKind, EffectLocals, EffectOwner, Game, Pokemon
from deckcheck.game.view import View
from deckcheck.simulation.goals import Term, TermKind
from deckcheck.simulation.pilot import weights
from deckcheck.simulation.pilot.effect_scores import EffectScorer, Scope, score_damage
from deckcheck.simulation.pilot.goal_estimator import GoalEstimator
from deckcheck.simulation.pilot.material import MaterialScorer
from deckcheck.simulation.pilot.position import (
    BLANK,
    NO_POKEMON,
    Member,
    Position,
    energy_units,
    read_position,
)
from deckcheck.simulation.pilot.usual import usual_damage

_Energy = frozenset[CardDefinition]  # The Energy cards in hand, of which one may still be attached.


class Evaluator:
    """The scorer for one decision. `game` is the view's own, or a copy with something tried."""

    def __init__(
        self, view: View, game: Game, estimator: GoalEstimator, material: MaterialScorer
    ) -> None:
        self.view, self.game, self.plan = view, game, estimator.plan
        self._estimator, self.material = estimator, material
        self.board = game.players[view.seat].board
        self.position = read_position(view, game, self.plan)
        goal, turn = self.plan.goal, self.position.turn
        self.has_open_goal = bool(goal and turn <= goal.last_turn)
        self.only_the_goal_matters = self.has_open_goal and not self.plan.plays_to_win
        self.non_goal_factor = weights.NON_GOAL_FACTOR if self.only_the_goal_matters else 1
        self._is_setting_up = not self.has_open_goal and turn <= weights.LAST_SET_UP_TURN
        self._energy_cards = frozenset(self.plan.energy_cards)
        self._scores: dict[Position, float] = {}
        self._attack_scores: dict[tuple[int, str], float] = {}
        self._best_attack_scores: dict[object, float] = {}
        # The penalty for the opponent's next attack on a Pokémon, and whether it is a Knock Out.
        self._threats: dict[tuple[int, CardDefinition], tuple[float, bool]] = {}

    def for_game(self, game: Game) -> "Evaluator":
        """Return an evaluator for a copy of the game in which something has been tried."""
        return Evaluator(self.view, game, self._estimator, self.material)

    @cached_property
    def min_gain_to_bench(self) -> float:
        """Return what a Basic must gain to be Benched. Room is saved while the goal is in reach."""
        is_in_reach = self.only_the_goal_matters and self.goal_chance(self.position) > 0
        return weights.MIN_GAIN_TO_BENCH if is_in_reach else 0

    def score(self, position: Position) -> float:
        """Return how good the position is for the pilot."""
        if (score := self._scores.get(position)) is None:
            score = self._scores[position] = self._compute_score(position)
        return score

    def _compute_score(self, position: Position) -> float:
        """Add up the material, this turn's attack, and the readiness or the goal's chance."""
        score = self.material.score_team(position.team) + self.material.score_hand(position)
        if not self.only_the_goal_matters:
            score += self.score_combat(position)
        if self._is_setting_up:
            readiness = self._estimator.readiness(position)
            if position.turn and not position.can_play:
                # An attack is not blamed for the readiness that it uses up.
                readiness = max(readiness, self._readiness_without_attacking)
            score += weights.ATTACKER_READY * readiness
        if self.has_open_goal:
            # The square root lets even a small chance of the goal outweigh everything else.
            goal_score = weights.GOAL_MET * sqrt(self.goal_chance(position))
            return goal_score + self.non_goal_factor * score
        return score

    @cached_property
    def _readiness_without_attacking(self) -> float:
        return self._estimator.readiness(self.position.with_turn_ended())

    def goal_chance(self, position: Position) -> float:
        return self._estimator.goal_chance(position, self._copies_played)

    @cached_property
    def _copies_played(self) -> dict[Term, int]:
        """Count, for each term about drawn cards, the copies that are in play or discarded."""
        if not (terms := [term for term in self.plan.wanted_terms if term.kind is TermKind.DRAWN]):
            return {}
        cards = list(self.game.players[self.view.seat].discard)
        for pokemon in self.board:
            cards += [pokemon.card, *pokemon.beneath, *pokemon.attached]
        return {term: sum(card.name in term.names for card in cards) for term in terms}

    def score_combat(self, position: Position) -> float:
        """Score this turn's best attack, perhaps after retreating, less the threat in return."""
        energy = self._energy_cards.intersection(position.hand if position.can_attach else ())
        team = position.team
        if position.active == NO_POKEMON:
            scores = [self._score_as_active(position, index, energy) for index in range(len(team))]
            return max(scores, default=0)
        best = self._score_as_active(position, position.active, energy)
        active = team[position.active]
        if not position.can_retreat or len(energy_units(self.plan, active)) < active.retreat_cost:
            return best
        retreat_loss = weights.ENERGY_TOWARD_COST * active.retreat_cost
        for index, member in enumerate(team[: len(self.board)]):
            if index == position.active or member.card is BLANK or not position.can_attack:
                continue
            attack = self._score_best_attack(index, member, energy)
            # The threat is slow to work out, so it is skipped for an attack that cannot be best.
            if attack > 0 and weights.AFTER_RETREATING_FACTOR * attack - retreat_loss > best:
                score = attack - self._threat_penalty(index, member)
                if score > 0:
                    best = max(best, weights.AFTER_RETREATING_FACTOR * score - retreat_loss)
        return best

    def _score_as_active(self, position: Position, index: int, energy: _Energy) -> float:
        """Score this Pokémon's best attack from the Active Spot, less the threat to it there."""
        member = position.team[index]
        if member.card is BLANK:
            return -weights.WIN
        if index >= len(self.board):
            return 0
        attack = self._score_best_attack(index, member, energy) if position.can_attack else 0
        return attack - self._threat_penalty(index, member)

    def _score_best_attack(self, index: int, member: Member, energy: _Energy) -> float:
        """Score the best attack that the Pokémon can pay for, if one of `energy` may be added."""
        key = (index, member.card, member.energy, energy)
        if key not in self._best_attack_scores:
            units, best = energy_units(self.plan, member), 0.0
            with_one_more = [units + self.plan.units(card, member.card) for card in energy]
            for attack in member.card.attacks:
                cost = board.attack_cost(self.game, self.board[index], attack)
                if not count_missing_energy(cost, units):
                    best = max(best, self._score_attack(index, attack))
                elif any(
                    not count_missing_energy(cost, more_units) for more_units in with_one_more
                ):
                    score = self._score_attack(index, attack)
                    best = max(best, weights.AFTER_ATTACHING_FACTOR * score)
            self._best_attack_scores[key] = best
        return self._best_attack_scores[key]

    def _score_attack(self, index: int, attack: PlayableAttack) -> float:
        """Score what the attack would do on the real board, or 0 if something forbids it."""
        if (index, attack.name) not in self._attack_scores:
            game, pokemon = self.game, self.board[index]
            owner = EffectOwner(pokemon.owner, pokemon.number, EffectKind.ATTACK, attack.name)
            scope = Scope(game, owner, EffectLocals(cost=attack.cost), self.position, {})
            is_barred = attack in pokemon.card.attacks and (
                pokemon.conditions & legality.IMMOBILIZING_CONDITIONS
                or board.modifiers_in_force(game, pokemon, Stat.NO_ATTACK, None, attack.name)
                or not scope.amount(attack.effect.needs)
            )
            repeats = 2 if board.modifiers_in_force(game, pokemon, Stat.ATTACKS_TWICE) else 1
            score = 0 if is_barred else EffectScorer().worth(attack.effect.steps * repeats, scope)
            self._attack_scores[index, attack.name] = score
        return self._attack_scores[index, attack.name]

    def _threat_penalty(self, index: int, member: Member) -> float:
        """Return what the opponent's next attack would cost, if this Pokémon were Active."""
        pokemon, (foe, base_damage) = self.board[index], self._opposing_attack
        if not (foe and base_damage):
            return 0
        key = (index, member.card)
        if key not in self._threats:
            owner = EffectOwner(foe.owner, foe.number, EffectKind.ATTACK)
            context = board.Context.outside_an_effect(self.game, owner)
            damage = calculate_damage(context, pokemon, base_damage, as_active=True)
            hp = max(damage - (member.card.card.hp - pokemon.card.card.hp), 0)  # It may evolve.
            harm = min(score_damage(self.game, pokemon, hp), 6 * weights.PRIZE)
            is_knocked_out = hp >= board.remaining_hp(self.game, pokemon)
            self._threats[key] = weights.THREAT_FACTOR * harm, is_knocked_out
        penalty, is_knocked_out = self._threats[key]
        if is_knocked_out:  # Everything that is put on it will be lost too.
            penalty += weights.DOOMED_FACTOR * self.material.score_member(member)
        return penalty

    @cached_property
    def _opposing_attack(self) -> tuple[Pokemon | None, int]:
        """Return the opponent's Active Pokémon, and its usual damage with one more Energy."""
        foe = self.game.players[1 - self.view.seat].active if self.game.turn else None
        if not foe:
            return None, 0
        attacks = (
            attack
            for attack in foe.card.attacks
            if board.energy_lacking(self.game, foe, attack) <= 1
        )
        return foe, round(max([usual_damage(attack.effect.steps) for attack in attacks], default=0))
