"""What a Pokémon still lacks: each stage, each Energy and a way up, with the turns for them.

Turns are counted from now, so 0 is this one.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple, TypeAlias

from deckcheck.cards.energy import COLORLESS
from deckcheck.game.costs import lacking
from deckcheck.game.library import CardDefinition
from deckcheck.simulation.pilot.offers import HASTE, WAY_UP
from deckcheck.simulation.pilot.plan import Plan

FIRST_EVOLVING_TURN = 2
_MOST_ENERGY = 6


class Need(NamedTuple):
    """Any one of these cards, to be played in a turn from `first` to `due`."""

    cards: int
    first: int
    due: int


Route: TypeAlias = tuple[Need, ...]
# Any one of these cards; the turns from and until which it is at hand; and how sure it is.
Supply: TypeAlias = tuple[int, int, int, float]


@dataclass(eq=False)
class Lack:
    """Something that any one of its routes would supply. With no route it is out of reach."""

    routes: tuple[Route, ...]
    needs: set[Need] = field(init=False)
    cards: int = field(init=False)
    due: int = field(init=False)
    # The account's notes: the chance, and the supplies that the best route uses.
    chances: dict[object, tuple[float, list[Supply]]] = field(init=False, default_factory=dict)

    def __post_init__(self) -> None:
        self.needs = {need for route in self.routes for need in route}
        self.cards, self.due = 0, 0
        for need in self.needs:
            self.cards, self.due = self.cards | need.cards, max(self.due, need.due)


class Start(NamedTuple):
    """Where a line stands."""

    card: CardDefinition | None  # With none, not even its Basic is in play.
    first_turn: int  # In which it can evolve.
    hasty_turn: int  # Likewise, with no wait between stages.
    has_haste: bool
    begins_now: bool = False  # Its Basic must go down in this turn.


class Router:
    """Finds routes, and keeps them: the same few come up in every game."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        offered = [g for o in (*plan.on_playing.values(), *plan.in_play.values()) for g in o.gifts]
        self.can_add_energy = any(gift.is_attached for gift in offered)
        self._lack = cache(Lack)
        self.stages = cache(self._stages)
        self.energy = cache(self._energy)
        self.copies = cache(self._copies)

    def _stages(self, starts: tuple[Start, ...], card: CardDefinition, due: int) -> Lack:
        """For each of these lines to become this card."""
        routes: list[Route] = [()]
        for start in starts:
            ways = list(self._ways(start, card, due))
            routes = [route + way for route in routes for way in ways]
        return self._lack(_in_order(routes))

    def _copies(self, cards: int, count: int, due: int) -> Lack:
        return self._lack(((Need(cards, 0, due),) * count,))

    def _ways(self, start: Start, card: CardDefinition, due: int) -> Iterator[Route]:
        plan = self._plan
        latest = 0 if start.begins_now else due  # For the Basic.
        for chain in self._chains(start.card, card):
            pieces = [plan.mask_of(plan.named(frozenset([name]))) for name in chain]
            basic = [] if start.card else [pieces.pop(0)]
            waits, first = len(pieces), start.first_turn
            if not waits or first + waits - 1 <= due:
                stages = (Need(p, first + i, due - waits + 1 + i) for i, p in enumerate(pieces))
                yield (*(Need(each, 0, min(due - waits, latest)) for each in basic), *stages)
            if waits and start.hasty_turn <= due and plan.can_hasten:
                yield (
                    *(Need(each, 0, latest) for each in basic),
                    *[Need(HASTE, 0, due)] * (not start.has_haste),
                    *(Need(each, start.hasty_turn, due) for each in pieces),
                )
        basics = [c for c in plan.lines.beneath(card) if c.is_basic and c.name in card.basics]
        if plan.candy and basics and start.card in (None, *basics) and start.first_turn <= due:
            basic_need = (
                () if start.card else (Need(plan.mask_of(basics), 0, min(due - 1, latest)),)
            )
            last = plan.mask_of(plan.named(frozenset([card.name])))
            yield (*basic_need, *(Need(each, start.first_turn, due) for each in (last, plan.candy)))

    def _chains(self, start: CardDefinition | None, card: CardDefinition) -> set[tuple[str, ...]]:
        """The names of the cards that lead, one stage at a time, from `start` to this one."""
        if start and start.name == card.name:
            return {()}
        if card.is_basic:
            return set() if start else {(card.name,)}
        lines = self._plan.lines
        earlier = (each for each in lines.pokemon if card in lines.next[each] and each is not card)
        return {(*chain, card.name) for each in earlier for chain in self._chains(start, each)}

    def _energy(
        self,
        card: CardDefinition,
        cost: str,
        units: tuple[str, ...],
        to_retreat: int | None,
        can_attach: bool,
        comes_later: bool,
        due: int,
    ) -> Lack:
        """For the Energy of an attack, and for the attacker to be Active.

        `to_retreat` is the Energy that the Active Pokémon lacks to make way, and None if it cannot.
        An attacker that `comes_later` is not there to take this turn's Energy.
        """
        turns = list(range(not can_attach, due + 1))
        own_turns = [turn for turn in turns if turn or not comes_later]
        any_energy = self._plan.mask_of(self._plan.energy)
        routes: list[Route] = []
        for fill in self._fills(card, cost, units):
            if to_retreat is not None:
                cards = (*fill, *[any_energy] * to_retreat)
                routes += self._schedules(cards, turns if to_retreat else own_turns, due)
            if to_retreat != 0:
                way_up = Need(WAY_UP, 0, due)
                routes += [(*route, way_up) for route in self._schedules(fill, own_turns, due)]
        return self._lack(_in_order(routes))

    def _schedules(self, cards: tuple[int, ...], turns: list[int], due: int) -> Iterator[Route]:
        """One card is attached in each turn, and any others by effects."""
        surplus = max(len(cards) - len(turns), 0)
        most = min(surplus + 1, len(cards)) if self.can_add_energy else 0
        for extra in range(surplus, most + 1):
            by_hand = len(cards) - extra
            for shift in range(len(cards) or 1):
                order = cards[shift:] + cards[:shift]
                dues = turns[len(turns) - by_hand :]
                yield (
                    *map(Need, order[:by_hand], turns, dues),
                    *(
                        Need(each, 0, due)
                        for each in (*order[by_hand:], *map(self._plan.attaching, order[by_hand:]))
                    ),
                )

    def _fills(
        self, card: CardDefinition, cost: str, units: tuple[str, ...]
    ) -> Iterator[tuple[int, ...]]:
        """Sets of Energy cards that would complete the cost."""
        plan, short = self._plan, lacking(cost, units)
        if short > _MOST_ENERGY:
            return
        singly, held = [], units
        for symbol in sorted(cost, key=lambda each: each == COLORLESS):
            if lacking(cost, (*held, symbol)) < lacking(cost, held):
                held += (symbol,)
                fitting = (e for e in plan.energy if not lacking(symbol, plan.units(e, card)))
                singly.append(plan.mask_of(fitting))
        if all(singly):
            yield tuple(singly)
        for energy in plan.energy:
            more = units + plan.units(energy, card)
            if lacking(cost, more) < short - 1:
                yield from ((plan.bit[energy], *rest) for rest in self._fills(card, cost, more))


def _in_order(routes: Sequence[Route]) -> tuple[Route, ...]:
    """Each route once, with its most urgent need first."""
    by_due = (tuple(sorted(route, key=lambda need: (need.due, need))) for route in routes)
    return tuple(sorted(set(by_due)))
