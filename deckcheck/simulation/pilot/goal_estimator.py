"""Estimate for `evaluator` the chance of the goal, by matching `attempts` with `prospects`."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import prod

from deckcheck.odds.formula import Count, Formula, Junction
from deckcheck.simulation.goals import Term, TermKind
from deckcheck.simulation.pilot import weights
from deckcheck.simulation.pilot.attempts import HORIZON, Attempt, AttemptFinder, Board, NextAttack
from deckcheck.simulation.pilot.plan import Plan
from deckcheck.simulation.pilot.position import NO_POKEMON, Position
from deckcheck.simulation.pilot.prospects import Prospect, find_prospects
from deckcheck.simulation.pilot.routes import Need, Requirement, Supply

_CHANCES_PER_REQUIREMENT = 100  # More would triple the memory, to save a twentieth of the time.
_CACHED_POSITIONS = 1000
_HIGHEST_PRICE = 3  # In cards.


class GoalEstimator:
    """An estimator of how likely a position is to meet the goal, or to attack soon."""

    def __init__(self, plan: Plan) -> None:
        self.plan, self._finder = plan, AttemptFinder(plan)
        self._goal_chance = lru_cache(_CACHED_POSITIONS)(self._compute_goal_chance)
        self._attack_readiness = lru_cache(_CACHED_POSITIONS)(self._compute_attack_readiness)
        self._ignored_cards = {card for card in plan.idle_cards if not card.is_energy}
        # One of these stands in for all in a hand, where they can only pay a price.
        by_order = sorted(self._ignored_cards, key=lambda card: (card.is_basic, plan.order[card]))
        self._stand_in = by_order[:1]
        self._deck_mask = plan.mask_of(plan.copies.keys() - self._ignored_cards)
        self._discard_mask = self._deck_mask if plan.can_use_discard_pile else 0
        self._non_card_bits = ~plan.mask_of(plan.copies)

    def goal_chance(self, position: Position, copies_played: Mapping[Term, int]) -> float:
        """Return the goal's chance. `copies_played` count as drawn, but have left the hand."""
        return self._goal_chance(self._simplify(position), *copies_played.items())

    def readiness(self, position: Position) -> float:
        """Return how soon a strong attack will come, where 1 is the main attack in this turn."""
        ready_rank, attack = self._finder.best_next_attack(Board.from_position(position))
        if not attack:
            return ready_rank
        if attack.attacker is self.plan.lines.attacker:
            position = self._simplify(position)
        return max(ready_rank, self._attack_readiness(attack, position))

    def _simplify(self, position: Position) -> Position:
        """Remove all that cannot affect the goal, so that many positions share a cache entry."""
        plan, idle, active = self.plan, self.plan.idle_cards, position.active
        hand = [card for card in position.hand if card not in self._ignored_cards]
        hand += self._stand_in * min(len(position.hand) - len(hand), _HIGHEST_PRICE)
        hand.sort(key=plan.order.__getitem__)
        team = [] if active == NO_POKEMON else [position.team[active]]
        for index, member in enumerate(position.team):
            if index != active and (member.energy or member.card not in idle):
                team.append(member)
        discarded_energy = position.discarded_energy if plan.recoverable_energy else 0
        return position._replace(
            team=tuple(team),
            active=min(active, 0),
            hand=tuple(hand),
            deck=position.deck & self._deck_mask,
            discard=position.discard & self._discard_mask,
            discarded_energy=min(discarded_energy, _HIGHEST_PRICE),
            kept_back=None if position.kept_back in idle else position.kept_back,
        )

    def _compute_goal_chance(self, position: Position, *played: tuple[Term, int]) -> float:
        """Return the goal's chance with the best prospect, and the best attempt for each term."""
        goal, copies_played = self.plan.goal, dict(played)
        assert goal, "the pilot has one"
        board, now = Board.from_position(position), position.turn
        attempts_by_count = {}
        for count, term in goal.terms.items():
            if count.wanted and term.turn >= now and term.kind is not TermKind.PRIZED:
                due, copies = min(term.turn - now, HORIZON), copies_played.get(term, 0)
                attempts_by_count[count] = self._finder.attempts_for_term(board, term, due, copies)
        best, deck = 0.0, position.deck
        for prospect in find_prospects(self.plan, position, min(goal.last_turn - now, HORIZON)):
            chances = {}
            for count, attempts in attempts_by_count.items():
                chance = best if count is goal.formula else 0
                for attempt in attempts:
                    chance = max(chance, self._attempt_chance(attempt, prospect, deck, chance))
                chances[count] = chance
            best = max(best, _formula_chance(goal.formula, chances) or 0)
        return best

    def _compute_attack_readiness(self, attack: NextAttack, position: Position) -> float:
        """Return an attack's value, less for the chance that its cards come a turn or two late."""
        best, delay, deck = 0.0, weights.DELAY_FACTOR, position.deck
        for prospect in find_prospects(self.plan, position, attack.turns_away + 1):
            on_time = self._attempt_chance(attack.soonest, prospect, deck, 0)
            late = self._attempt_chance(attack.a_turn_later, prospect, deck, on_time)
            by_next = max(late, on_time)
            share = on_time + delay * (by_next - on_time + delay * (1 - by_next))
            best = max(best, attack.value * share)
        return best

    def _attempt_chance(
        self, attempt: Attempt, prospect: Prospect, deck: int, to_beat: float
    ) -> float:
        """Return the chance of meeting all its requirements, or 0 if it cannot exceed `to_beat`."""
        chance, unused = 1.0, prospect.supplies
        for requirement in attempt:
            wanted, cache = requirement.cards, requirement.chance_cache
            supplies = tuple([supply for supply in unused if supply[0] & wanted])
            cards_seen = prospect.cards_seen[: requirement.due + 1]
            key = (supplies, cards_seen, prospect.can_play_supporter, deck & wanted)
            if (result := cache.get(key)) is None:
                if len(cache) > _CHANCES_PER_REQUIREMENT:
                    cache.clear()
                result = cache[key] = self._find_best_route(requirement, supplies, prospect, deck)
            route_chance, used = result
            chance *= route_chance
            if chance <= to_beat:
                return 0
            if used:  # A card that one requirement uses is not there for the next.
                unused = unused.copy()
                for supply in used:
                    unused.remove(supply)
        return chance

    def _find_best_route(
        self, requirement: Requirement, supplies: Sequence[Supply], prospect: Prospect, deck: int
    ) -> tuple[float, list[Supply]]:
        """Return the chance of the requirement's best route, and the supplies that it uses."""
        draw_chances = {need: self._draw_chance(need, prospect, deck) for need in requirement.needs}
        best_chance, best_used = 0.0, []
        for route in requirement.routes:
            chance, unused, used = 1.0, list(supplies), []
            for need in route:  # Each need takes one supply, or else must be drawn.
                wanted, first, due = need
                need_chance = draw_chances[need]
                for supply in unused:
                    cards, from_turn, until_turn, supply_chance = supply
                    if cards & wanted and from_turn <= due and until_turn >= first:
                        unused.remove(supply)
                        used.append(supply)
                        need_chance += supply_chance * (1 - need_chance)
                        break
                chance *= need_chance
                if chance <= best_chance:
                    break
            if chance > best_chance:
                best_chance, best_used = chance, used
        return best_chance, best_used

    def _draw_chance(self, need: Need, prospect: Prospect, deck: int) -> float:
        """Return the chance of drawing a needed card, or one that finds it, by the turn due."""
        cards, _, due = need
        if due < 0:
            return 0
        if not cards & (deck | self._non_card_bits):
            return weights.CHANCE_FROM_DISCARD if due else 0
        per_card = self.plan.chance_per_draw(cards, due > 0 or prospect.can_play_supporter)
        miss_chance: float = (1 - per_card) ** prospect.cards_seen[due]
        return 1 - miss_chance


def _formula_chance(formula: Formula, chances: Mapping[Count, float]) -> float | None:
    """Combine the terms' chances. Return None if play can no longer change any of the terms."""
    if not isinstance(formula, Junction):
        return chances.get(formula) if isinstance(formula, Count) else None
    part_chances = [_formula_chance(part, chances) for part in formula.parts]
    known = [chance for chance in part_chances if chance is not None]
    if not known:
        return None
    return prod(known) if formula.needs_all else 1 - prod(1 - chance for chance in known)
