"""The one account: what the goal still lacks, and the chance of having it all in time."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import prod

from deckcheck import effects as fx
from deckcheck.odds.formula import Count, Formula, Junction
from deckcheck.simulation.goals import Term, TermKind
from deckcheck.simulation.pilot import weights
from deckcheck.simulation.pilot.attempts import FARTHEST, Attempt, Attempts, Board, Race
from deckcheck.simulation.pilot.plan import Plan
from deckcheck.simulation.pilot.position import NO_ONE, Position
from deckcheck.simulation.pilot.prospects import Prospect, prospects
from deckcheck.simulation.pilot.routes import Lack, Need, Supply

_MOST_NOTES = 100  # For one lack. More would triple the memory, to save a twentieth of the time.
_MOST_POSITIONS = 1000
_HIGHEST_PRICE = 3


class Account:
    def __init__(self, plan: Plan) -> None:
        self.plan, self._attempts = plan, Attempts(plan)
        self._goal_chances = lru_cache(_MOST_POSITIONS)(self._goal_chance)
        self._race_worths = lru_cache(_MOST_POSITIONS)(self._race_worth)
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
        best, deck = 0.0, position.deck
        for prospect in prospects(self.plan, position, min(goal.last_turn - now, FARTHEST)):
            chances = {}
            for count, ways in attempts.items():
                chance = best if count is goal.formula else 0
                for attempt in ways:
                    chance = max(chance, self._chance(attempt, prospect, deck, chance))
                chances[count] = chance
            best = max(best, _chance_of(goal.formula, chances) or 0)
        return best

    def readiness(self, position: Position) -> float:
        """How soon a strong attack will come, as 1 for the main attack in this turn."""
        ready, race = self._attempts.best_race(Board.of(position))
        if not race:
            return ready
        if race.card is self.plan.lines.attacker:
            position = self._essence(position)
        return max(ready, self._race_worths(race, position))

    def _race_worth(self, race: Race, position: Position) -> float:
        """Return a race's worth, less the chance that its cards come a turn or two late."""
        best, later = 0.0, weights.A_TURN_LATER
        for prospect in prospects(self.plan, position, race.wait + 1):
            soon = self._chance(race.soonest, prospect, position.deck, 0)
            then = max(self._chance(race.later, prospect, position.deck, soon), soon)
            share = soon + later * (then - soon + later * (1 - then))
            best = max(best, race.worth * share)
        return best

    def _chance(self, attempt: Attempt, prospect: Prospect, deck: int, to_beat: float) -> float:
        """Return the chance of making up every lack, or 0 once it cannot exceed `to_beat`.

        A card that one lack uses is not there for the next.
        """
        chance, left = 1.0, prospect.supplies
        for lack in attempt:
            wanted = lack.cards
            supplies = tuple([supply for supply in left if supply[0] & wanted])
            key = (supplies, prospect.seen[: lack.due + 1], prospect[2], deck & wanted)
            if (known := lack.chances.get(key)) is None:
                if len(lack.chances) > _MOST_NOTES:
                    lack.chances.clear()
                known = lack.chances[key] = self._lack_chance(lack, supplies, prospect, deck)
            chance *= known[0]
            if chance <= to_beat:
                return 0
            if known[1]:
                left = left.copy()
                for supply in known[1]:
                    left.remove(supply)
        return chance

    def _lack_chance(
        self, lack: Lack, supplies: Sequence[Supply], prospect: Prospect, deck: int
    ) -> tuple[float, list[Supply]]:
        """Return the chance of making up one lack, and the supplies that its best route uses.

        Each need of a route takes one supply, or else must be drawn.
        """
        draw_chances = {need: self._draw_chance(need, prospect, deck) for need in lack.needs}
        best = 0.0
        best_used: list[Supply] = []
        for route in lack.routes:
            chance, left, used = 1.0, list(supplies), []
            for need in route:
                cards, first, due = need
                found = draw_chances[need]
                for supply in left:
                    if supply[0] & cards and supply[1] <= due and supply[2] >= first:
                        left.remove(supply)
                        used.append(supply)
                        found += supply[3] * (1 - found)
                        break
                chance *= found
                if chance <= best:
                    break
            if chance > best:
                best, best_used = chance, used
        return best, best_used

    def _draw_chance(self, need: Need, prospect: Prospect, deck: int) -> float:
        cards, _, due = need
        if due < 0:
            return 0
        if not cards & (deck | self._no_cards):
            return weights.FROM_THE_DISCARD if due else 0
        density = self.plan.density(cards, due > 0 or prospect.can_find_a_supporter)
        missed: float = (1 - density) ** prospect.seen[due]
        return 1 - missed


def _chance_of(formula: Formula, chances: Mapping[Count, float]) -> float | None:
    """None for a part that play can no longer change."""
    if isinstance(formula, Junction):
        parts = [c for part in formula.parts if (c := _chance_of(part, chances)) is not None]
        if not parts:
            return None
        return prod(parts) if formula.needs_all else 1 - prod(1 - each for each in parts)
    return chances.get(formula) if isinstance(formula, Count) else None
