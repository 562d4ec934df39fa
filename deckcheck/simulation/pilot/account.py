"""The one account: what the goal still lacks, and the chance of having it all in time."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from math import prod
from operator import itemgetter

from deckcheck import effects as fx
from deckcheck.odds.formula import Count, Formula, Junction
from deckcheck.simulation.goals import Term, TermKind
from deckcheck.simulation.pilot import weights
from deckcheck.simulation.pilot.attempts import FARTHEST, Attempt, Attempts, Board
from deckcheck.simulation.pilot.plan import Plan
from deckcheck.simulation.pilot.position import NO_ONE, Position
from deckcheck.simulation.pilot.prospects import Prospect, prospects
from deckcheck.simulation.pilot.routes import Route, Supply

_MOST_NOTES = 100  # For one lack. More would triple the memory, to save a twentieth of the time.
_MOST_POSITIONS = 1000
_HIGHEST_PRICE = 3


class Account:
    def __init__(self, plan: Plan) -> None:
        self.plan, self._attempts = plan, Attempts(plan)
        self._goal_chances = lru_cache(_MOST_POSITIONS)(self._goal_chance)
        self._filler = sorted(
            (c for c in plan.idle if not c.is_energy), key=lambda c: (c.is_basic, plan.place[c])
        )[:1]
        self._useful = plan.mask_of(c for c in plan.copies if c not in plan.idle or c.is_energy)
        offers = (*plan.on_playing.values(), *plan.in_play.values())
        recovers = any(gift.zone is fx.Zone.DISCARD for offer in offers for gift in offer.gifts)
        self._recoverable = self._useful * recovers
        self._no_cards = ~plan.mask_of(plan.copies)

    def goal_chance(self, position: Position, gone: Mapping[Term, int]) -> float:
        """`gone` are the copies that a term counts as drawn, and that have left the hand."""
        return self._goal_chances(self._essence(position), *gone.items())

    def _essence(self, position: Position) -> Position:
        """The position less all that the goal is blind to, so that many share one reckoning."""
        plan, idle, active = self.plan, self.plan.idle, position.active
        hand = [card for card in position.hand if card not in idle or card.is_energy]
        hand += self._filler * min(len(position.hand) - len(hand), _HIGHEST_PRICE)
        hand.sort(key=plan.place.__getitem__)
        team = [
            m
            for i, m in enumerate(position.team)
            if i != active and (m.energy or m.card not in idle)
        ]
        return position._replace(
            team=(position.team[active], *team) if active != NO_ONE else tuple(team),
            active=min(active, 0),
            hand=tuple(hand),
            deck=position.deck & self._useful,
            discard=position.discard & self._recoverable,
            spent=min(position.spent, _HIGHEST_PRICE) if plan.fuel else 0,
            kept_back=None if position.kept_back in idle else position.kept_back,
        )

    def _goal_chance(self, position: Position, *played: tuple[Term, int]) -> float:
        goal, gone = self.plan.goal, dict(played)
        assert goal, "the pilot has one"
        board, now = Board.of(position), position.turn
        attempts = {
            count: self._attempts.at(board, term, min(term.turn - now, FARTHEST), gone.get(term, 0))
            for count, term in goal.terms.items()
            if count.wanted and term.turn >= now and term.asked is not TermKind.PRIZED
        }
        best = 0.0
        for prospect in prospects(self.plan, position, min(goal.last_turn - now, FARTHEST)):
            chances = {
                count: max([self._chance(e, prospect, position.deck) for e in ways], default=0)
                for count, ways in attempts.items()
            }
            best = max(best, _chance_of(goal.formula, chances) or 0)
        return best

    def readiness(self, position: Position) -> float:
        """How soon a strong attack will come, as 1 for the main attack in this turn."""
        best, races = self._attempts.races(Board.of(position))
        if not races:
            return best
        later = weights.A_TURN_LATER
        for prospect in prospects(self.plan, position, max([race.wait for race in races]) + 1):
            for race in races:
                if race.worth > best:
                    soon = self._chance(race.soonest, prospect, position.deck)
                    then = max(self._chance(race.later, prospect, position.deck), soon)
                    share = soon + later * (then - soon + later * (1 - then))
                    best = max(best, race.worth * share)
        return best

    def _chance(self, attempt: Attempt, prospect: Prospect, deck: int) -> float:
        """Of making up every lack. What one of them uses is not there for the next."""
        chance, left = 1.0, list(prospect.supplies)
        for lack in attempt:
            wanted = lack.cards
            supplies = tuple([each for each in left if each[0] & wanted])
            key = (supplies, prospect.seen[: lack.due + 1], prospect[2], deck & wanted)
            if (known := lack.chances.get(key)) is None:
                if len(lack.chances) > _MOST_NOTES:
                    lack.chances.clear()
                routes = [
                    self._route_chance(each, supplies, prospect, deck) for each in lack.routes
                ]
                best, used = max(routes, key=itemgetter(0), default=(0.0, []))
                any_way = _any_of(each for each, _ in routes) if lack.are_apart else best
                known = lack.chances[key] = any_way, used
            chance *= known[0]
            for supply in known[1]:
                left.remove(supply)
        return chance

    def _route_chance(
        self, route: Route, supplies: Sequence[Supply], prospect: Prospect, deck: int
    ) -> tuple[float, list[Supply]]:
        """The chance, and the supplies used: each need takes one, or else must be drawn."""
        chance, left, used = 1.0, list(supplies), list[Supply]()
        for cards, first, due in route:
            if due < 0:
                return 0, []
            drawn = weights.FROM_THE_DISCARD * bool(due)
            if cards & (deck | self._no_cards):
                density = self.plan.density(cards, bool(due) or prospect.can_find_a_supporter)
                drawn = 1 - (1 - density) ** prospect.seen[due]
            for supply in left:
                if supply[0] & cards and supply[1] <= due and supply[2] >= first:
                    left.remove(supply)
                    used.append(supply)
                    drawn += supply[3] * (1 - drawn)
                    break
            chance *= drawn
        return chance, used


def _any_of(chances: Iterable[float]) -> float:
    best = second = 0.0
    for chance in chances:
        if chance > second:
            best, second = (chance, best) if chance > best else (best, chance)
    return best + weights.SECOND_ROUTE * second * (1 - best)


def _chance_of(formula: Formula, chances: Mapping[Count, float]) -> float | None:
    """None for a part that play can no longer change."""
    if isinstance(formula, Junction):
        parts = [c for part in formula.parts if (c := _chance_of(part, chances)) is not None]
        if not parts:
            return None
        return prod(parts) if formula.needs_all else 1 - prod(1 - each for each in parts)
    return chances.get(formula) if isinstance(formula, Count) else None
