"""Work out for `attempts` which cards a Pokémon still needs, and by when: stages, Energy, a switch.

Turns are counted from now, so 0 is this one.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

from deckcheck.cards.energy import COLORLESS
from deckcheck.game.costs import count_missing_energy
from deckcheck.game.library import CardDefinition
from deckcheck.simulation.pilot.offers import EVOLVE_AT_ONCE_BIT, SWITCH_BIT
from deckcheck.simulation.pilot.plan import Plan

FIRST_EVOLVING_TURN = 2
_MAX_ENERGY_NEEDED = 6


class Need(NamedTuple):
    """One card that is needed: any of `cards`, to be played in a turn from `first` to `due`."""

    cards: int
    first: int
    due: int


Route: TypeAlias = tuple[Need, ...]  # One way to meet a requirement. It needs all of these.
# One card that can be had: a mask of what it may be, the first and the last turn in which it is at
# hand, and the chance that it is. This is a plain tuple because very many are made.
Supply: TypeAlias = tuple[int, int, int, float]


class Requirement:
    """Something that any one of its routes would achieve. With no route it is out of reach."""

    def __init__(self, routes: tuple[Route, ...]) -> None:
        self.routes, self.needs = routes, {need for route in routes for need in route}
        self.cards, self.due = 0, 0  # Every card that could help, and the latest deadline.
        for need in self.needs:
            self.cards, self.due = self.cards | need.cards, max(self.due, need.due)
        # `goal_estimator` keeps its results here: a chance, and the supplies that it uses.
        self.chance_cache: dict[object, tuple[float, list[Supply]]] = {}


class LineState(NamedTuple):
    """How far one Pokémon has come along its evolution line."""

    card: CardDefinition | None  # None if not even its Basic is in play.
    evolving_turn: int  # The first turn in which it can evolve.
    at_once_turn: int  # The same, if a card lets it evolve with no wait.
    evolves_at_once: bool  # Such a card is already in play.
    must_bench_now: bool = False  # Its Basic must be played in this turn.


class Router:
    """A finder of requirements and their routes. It caches them, since the same few recur."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._requirement = cache(Requirement)  # Equal routes share one, and so its chance cache.
        self.require_stages = cache(self._require_stages)
        self.require_energy = cache(self._require_energy)

    def require_copies(self, cards: int, count: int, due: int) -> Requirement:
        """Return the requirement to have `count` of these cards by turn `due`."""
        return self._requirement(((Need(cards, 0, due),) * count,))

    def _require_stages(
        self, lines: tuple[LineState, ...], card: CardDefinition, due: int
    ) -> Requirement:
        """Return the requirement for every one of these Pokémon to become `card` by turn `due`."""
        routes: list[Route] = [()]
        for line in lines:
            ways = list(self._evolution_routes(line, card, due))
            routes = [route + way for route in routes for way in ways]
        return self._requirement(_sort_routes(routes))

    def _evolution_routes(self, line: LineState, card: CardDefinition, due: int) -> Iterator[Route]:
        """Yield the ways to become `card`: a stage a turn, all stages at once, or by Rare Candy."""
        plan, first = self._plan, line.evolving_turn
        basic_due = 0 if line.must_bench_now else due
        for names in self._evolution_chains(line.card, card):
            stages = [plan.mask_of(plan.cards_named({name})) for name in names]
            basics = [] if line.card else [stages.pop(0)]
            count = len(stages)
            if not count or first + count - 1 <= due:
                needs = [Need(basic, 0, min(due - count, basic_due)) for basic in basics]
                for step, stage in enumerate(stages):
                    needs.append(Need(stage, first + step, due - count + 1 + step))
                yield tuple(needs)
            if count and line.at_once_turn <= due and plan.can_evolve_at_once:
                needs = [Need(basic, 0, basic_due) for basic in basics]
                if not line.evolves_at_once:
                    needs.append(Need(EVOLVE_AT_ONCE_BIT, 0, due))
                yield (*needs, *(Need(stage, line.at_once_turn, due) for stage in stages))
        earlier = plan.lines.earlier_stages[card]
        bases = [stage for stage in earlier if stage.is_basic and stage.name in card.basics]
        if plan.rare_candy and bases and line.card in (None, *bases) and first <= due:
            needs = [] if line.card else [Need(plan.mask_of(bases), 0, min(due - 1, basic_due))]
            last_stage = plan.mask_of(plan.cards_named({card.name}))
            yield (*needs, Need(last_stage, first, due), Need(plan.rare_candy, first, due))

    def _evolution_chains(
        self, start: CardDefinition | None, card: CardDefinition
    ) -> set[tuple[str, ...]]:
        """Return the names of the cards that lead, one stage at a time, from `start` to `card`."""
        if start and start.name == card.name:
            return {()}
        if card.is_basic:
            return set() if start else {(card.name,)}
        chains = set()
        for previous, evolutions in self._plan.lines.next_stages.items():
            if card in evolutions and previous is not card:
                chains |= {(*chain, card.name) for chain in self._evolution_chains(start, previous)}
        return chains

    def _require_energy(
        self,
        card: CardDefinition,
        cost: str,
        units: tuple[str, ...],  # What the attacker has already.
        retreat_shortfall: int | None,  # What the Active Pokémon lacks, or None if it is blocked.
        can_attach: bool,
        enters_play_later: bool,  # If so, the attacker cannot take this turn's Energy.
        due: int,
    ) -> Requirement:
        """Return the requirement for an attacker to have its Energy and be Active by turn `due`."""
        turns = list(range(0 if can_attach else 1, due + 1))
        turns_in_play = [turn for turn in turns if turn or not enters_play_later]
        any_energy = self._plan.mask_of(self._plan.energy_cards)
        routes: list[Route] = []
        for energy in self._ways_to_pay(card, cost, units):
            own_routes = list(self._attachment_routes(energy, turns_in_play, due))
            if retreat_shortfall == 0:
                routes += own_routes
                continue
            routes += [(*route, Need(SWITCH_BIT, 0, due)) for route in own_routes]
            if retreat_shortfall:
                with_retreat = energy + (any_energy,) * retreat_shortfall
                routes += self._attachment_routes(with_retreat, turns, due)
        return self._requirement(_sort_routes(routes))

    def _attachment_routes(
        self, cards: tuple[int, ...], turns: list[int], due: int
    ) -> Iterator[Route]:
        """Yield the ways to attach these cards: one in each of `turns`, and others by effects."""
        surplus = max(len(cards) - len(turns), 0)
        most_by_effect = min(surplus + 1, len(cards)) if self._plan.can_attach_extra else 0
        for by_effect in range(surplus, most_by_effect + 1):
            by_hand = len(cards) - by_effect
            deadlines = turns[len(turns) - by_hand :]
            for shift in range(len(cards) or 1):
                order = cards[shift:] + cards[:shift]
                extras = (*order[by_hand:], *map(self._plan.attachment_mask, order[by_hand:]))
                needs = map(Need, order[:by_hand], turns, deadlines)
                yield (*needs, *(Need(extra, 0, due) for extra in extras))

    def _ways_to_pay(
        self, card: CardDefinition, cost: str, units: tuple[str, ...]
    ) -> Iterator[tuple[int, ...]]:
        """Yield sets of Energy that would complete the cost, with a mask for each card needed."""
        plan, missing = self._plan, count_missing_energy(cost, units)
        if missing > _MAX_ENERGY_NEEDED:
            return
        one_per_symbol, paid = [], units
        for symbol in sorted(cost, key=lambda symbol: symbol == COLORLESS):
            if count_missing_energy(cost, (*paid, symbol)) < count_missing_energy(cost, paid):
                paid += (symbol,)
                fitting = (
                    energy
                    for energy in plan.energy_cards
                    if not count_missing_energy(symbol, plan.units(energy, card))
                )
                one_per_symbol.append(plan.mask_of(fitting))
        if all(one_per_symbol):
            yield tuple(one_per_symbol)
        for energy in plan.energy_cards:
            more_units = units + plan.units(energy, card)
            if (
                count_missing_energy(cost, more_units) < missing - 1
            ):  # This card pays for several symbols.
                for rest in self._ways_to_pay(card, cost, more_units):
                    yield (plan.bit[energy], *rest)


def _sort_routes(routes: Sequence[Route]) -> tuple[Route, ...]:
    """Return each route once, in a fixed order, and with its most urgent need first."""
    by_due = (tuple(sorted(route, key=lambda need: (need.due, need))) for route in routes)
    return tuple(sorted(set(by_due)))
