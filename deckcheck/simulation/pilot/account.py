"""The one account: what the goal still lacks, and the chance of having it all in time."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from math import prod
from typing import NamedTuple, TypeAlias

from deckcheck.cards import effects as fx
from deckcheck.game.costs import lacking
from deckcheck.game.library import CardDefinition, PlayableAttack
from deckcheck.odds.formula import Count, Formula, Junction
from deckcheck.simulation.goals import Term, TermKind
from deckcheck.simulation.pilot import weights
from deckcheck.simulation.pilot.plan import Plan
from deckcheck.simulation.pilot.position import NO_ONE, Member, Position, units_on
from deckcheck.simulation.pilot.prospects import Prospect, Supply, prospects
from deckcheck.simulation.pilot.routes import FIRST_EVOLVING_TURN, Lack, Route, Router, Start

# One Pokémon's way to meet a term: it must get all of these.
Attempt: TypeAlias = tuple[Lack, ...]

_MOST_NOTES = 4000  # For one lack.
_MOST_BOARDS = 20_000
_HIGHEST_PRICE = 3
_FARTHEST = 4  # Turns. A later deadline is planned for as if it were this near.
_ATTACKERS_WEIGHED = 2
_LEAST_RANK = 0.45


class Board(NamedTuple):
    """The part of a position that says what is lacking."""

    turn: int
    team: tuple[Member, ...]
    active: int
    has_room: bool
    can_attach: bool
    can_retreat: bool
    can_attack: bool
    can_play: bool
    has_haste: bool


class Race(NamedTuple):
    """A Pokémon's attempts to attack in the first turn in which it might, and in the next."""

    worth: float
    soonest: Attempt
    later: Attempt
    wait: int


class Account:
    def __init__(self, plan: Plan) -> None:
        self.plan, self._router = plan, Router(plan)
        self._attempts = lru_cache(_MOST_BOARDS)(self._attempts_at)
        self._goal_chances = lru_cache(_MOST_BOARDS)(self._goal_chance)
        self._filler = sorted(
            (c for c in plan.idle if not c.is_energy), key=lambda c: (c.is_basic, plan.place[c])
        )[:1]
        self._useful = plan.mask_of(c for c in plan.copies if c not in plan.idle or c.is_energy)
        offers = (*plan.on_playing.values(), *plan.in_play.values())
        recovers = any(gift.zone is fx.Zone.DISCARD for offer in offers for gift in offer.gifts)
        self._recoverable = self._useful * recovers
        self._no_cards = ~plan.mask_of(plan.copies)
        self._races = lru_cache(_MOST_BOARDS)(self._races_on)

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
            kept_back=None if position.kept_back in idle else position.kept_back,
        )

    def _goal_chance(self, position: Position, *played: tuple[Term, int]) -> float:
        goal, gone = self.plan.goal, dict(played)
        assert goal, "the pilot has one"
        board = _board_of(position)
        attempts = {
            count: self._attempts(board, term, gone.get(term, 0))
            for count, term in goal.terms.items()
            if count.wanted and term.turn >= position.turn and term.asked is not TermKind.PRIZED
        }
        best = 0.0
        for prospect in prospects(
            self.plan, position, min(goal.last_turn - position.turn, _FARTHEST)
        ):
            chances = {
                count: max([self._chance(e, prospect, position.deck) for e in ways], default=0)
                for count, ways in attempts.items()
            }
            best = max(best, _chance_of(goal.formula, chances) or 0)
        return best

    def readiness(self, position: Position) -> float:
        """How soon a strong attack will come, as 1 for the main attack in this turn."""
        in_hand, races = self._races(_board_of(position))
        best, later = 0.0, weights.A_TURN_LATER
        last_turn = max([race.wait for race in races], default=0) + 1
        for prospect in prospects(self.plan, position, last_turn) if races else ():
            for race in races:
                if race.worth > best:
                    soon = self._chance(race.soonest, prospect, position.deck)
                    then = max(self._chance(race.later, prospect, position.deck), soon)
                    best = max(
                        best, race.worth * (soon + later * (then - soon + later * (1 - then)))
                    )
        return in_hand + best * (weights.SECOND_ATTACKER if in_hand else 1)

    def _attempts_at(self, board: Board, term: Term, gone: int) -> Sequence[Attempt]:
        plan, due = self.plan, min(term.turn - board.turn, _FARTHEST)
        cards = plan.named(term.names)
        if term.asked is TermKind.DRAWN:
            return [(self._router.copies(plan.mask_of(cards), max(term.least - gone, 0), due),)]
        cards = [card for card in cards if card.card.is_pokemon]
        if term.asked is TermKind.IN_PLAY:
            return [each for card in cards for each in self._to_have(board, card, term, due)]
        attempts = (
            attempt
            for card in cards
            for attack in card.attacks
            if term.attack in ("", attack.name)
            for index in self._lines_toward(board, card)
            for attempt in self._with_and_without_a_booster(board, index, card, attack, due)
        )
        return list(dict.fromkeys(each for each in attempts if all(lack.routes for lack in each)))

    def _with_and_without_a_booster(
        self, board: Board, index: int, card: CardDefinition, attack: PlayableAttack, due: int
    ) -> Iterator[Attempt]:
        yield self._to_attack(board, index, card, attack, due)
        if self.plan.booster:
            booster = self.plan.booster[0]
            boosted = self._to_attack(board, index, card, attack, due, is_boosted=True)
            for start in {_start(board, each): 0 for each in self._lines_toward(board, booster)}:
                yield (*boosted, self._router.stages((start,), booster, due))

    def _lines_toward(self, board: Board, card: CardDefinition) -> list[int]:
        """The Pokémon that are this card or can become it. NO_ONE stands for a new one."""
        later = self.plan.lines.later
        team = enumerate(board.team)
        found = [i for i, each in team if each.card is card or card in later.get(each.card, ())]
        return found + [NO_ONE] * board.has_room

    def _to_have(self, board: Board, card: CardDefinition, term: Term, due: int) -> list[Attempt]:
        later = self.plan.lines.later
        counted = {each for c in self.plan.named(term.names) for each in (c, *later.get(c, ()))}
        short = term.least - sum(member.card in counted for member in board.team)
        if short <= 0:
            return [()]
        lines = [
            i for i in self._lines_toward(board, card) if i < 0 or board.team[i].card not in counted
        ]
        starts = [_start(board, index) for index in lines]
        if short == 1:
            return [(self._router.stages((start,), card, due),) for start in dict.fromkeys(starts)]
        starts.sort(key=lambda s: (not s.card, bool(s.card and s.card.is_basic), s.first_turn))
        starts += starts[-1:] * short * board.has_room
        enough = len(starts) >= short and short <= fx.FULLEST_BOARD
        return [(self._router.stages(tuple(starts[:short]), card, due),)] if enough else []

    def _to_attack(
        self,
        board: Board,
        index: int,
        card: CardDefinition,
        attack: PlayableAttack,
        due: int,
        *,
        from_anywhere: bool = False,
        is_boosted: bool = False,
    ) -> Attempt:
        plan, router = self.plan, self._router
        if not (due or board.can_attack or (board.can_play and attack.effect.on_first_turn)):
            return (Lack(()),)
        to_retreat: int | None = 0
        if board.active not in (index, NO_ONE) and not from_anywhere:
            active = board.team[board.active]
            to_retreat = max(active.retreat_cost - len(units_on(plan, active)), 0)
            to_retreat = to_retreat if due or board.can_retreat else None
        units = self._units(board, index, card, due, is_boosted)
        company = (
            (cards, count - sum(bool(plan.bit.get(each.card, 0) & cards) for each in board.team))
            for cards, count in plan.company(card, attack)
        )
        return (
            router.stages((_start(board, index),), card, due),
            router.energy(card, attack.cost, units, to_retreat, board.can_attach, is_boosted, due),
            *(
                router.copies(cards & plan.mask(fx.BASIC_POKEMON), short, due)
                for cards, short in company
                if short > 0
            ),
        )

    def _units(
        self, board: Board, index: int, card: CardDefinition, due: int, is_boosted: bool
    ) -> tuple[str, ...]:
        """The Energy that it will have as this card, with any that its evolving brings."""
        plan = self.plan
        units: tuple[str, ...] = ()
        member = board.team[index] if index != NO_ONE else None
        if member:
            kept = tuple([each for each in member.energy if not (due and each in plan.fleeting)])
            units = sum([plan.units(each, card, is_boosted) for each in kept], ())
        if card.is_an_evolution and not (member and member.card is card):
            for gift in plan.on_playing[card].gifts:
                brought = (e for e in plan.energy if gift.is_attached and plan.bit[e] & gift.cards)
                units += next((plan.units(each, card) for each in brought), ())
        return tuple(sorted(units))

    def _races_on(self, board: Board) -> tuple[float, Sequence[Race]]:
        """The rank of an attacker that is Active and ready, and the best of those that are not."""
        plan, lines = self.plan, self.plan.lines
        aims = [(index, lines.aim.get(member.card)) for index, member in enumerate(board.team)]
        aims += [(NO_ONE, lines.aim[lines.attacker])] * board.has_room
        in_hand, races = 0.0, []
        is_boosted = bool(plan.booster and any(each.card is plan.booster[0] for each in board.team))
        for index, aim in aims:
            if aim and aim.attack and index == board.active and board.team[index].card is aim.card:
                is_ready = not lacking(aim.attack.cost, units_on(plan, board.team[index]))
                in_hand = aim.rank * (is_ready and aim.rank >= _LEAST_RANK)
        for index, aim in aims:
            if not (aim and aim.attack and aim.rank >= _LEAST_RANK) or (
                in_hand and index == board.active
            ):
                continue
            for wait in range(_FARTHEST):
                soonest, later = (
                    self._to_attack(
                        board,
                        index,
                        aim.card,
                        aim.attack,
                        due,
                        from_anywhere=bool(in_hand),
                        is_boosted=is_boosted,
                    )
                    for due in (wait, wait + 1)
                )
                if all(lack.routes for lack in soonest):
                    worth = aim.rank * weights.A_TURN_LATER ** max(wait - (not board.can_attack), 0)
                    races.append(Race(worth, soonest, later, wait))
                    break
        races.sort(
            key=lambda race: (-race.worth, sum(min(map(len, e.routes)) for e in race.soonest))
        )
        return in_hand, races[:_ATTACKERS_WEIGHED]

    def _chance(self, attempt: Attempt, prospect: Prospect, deck: int) -> float:
        chance = 1.0
        for lack in attempt:
            wanted = lack.cards
            supplies = tuple([each for each in prospect.supplies if each[0] & wanted])
            key = (supplies, prospect.seen[: lack.due + 1], prospect[2], deck & wanted)
            if (known := lack.chances.get(key)) is None:
                if len(lack.chances) > _MOST_NOTES:
                    lack.chances.clear()
                routes = [
                    self._route_chance(each, supplies, prospect, deck) for each in lack.routes
                ]
                known = lack.chances[key] = _any_of(routes)
            chance *= known
        return chance

    def _route_chance(
        self, route: Route, supplies: Sequence[Supply], prospect: Prospect, deck: int
    ) -> float:
        """Each need takes a card that is within reach, or else must be drawn."""
        chance, left = 1.0, list(supplies)
        for cards, first, due in route:
            if due < 0:
                return 0
            drawn = weights.FROM_THE_DISCARD * bool(due)
            if cards & (deck | self._no_cards):
                density = self.plan.density(cards, bool(due) or prospect.can_find_a_supporter)
                drawn = 1 - (1 - density) ** prospect.seen[due]
            for supply in left:
                if supply[0] & cards and supply[1] <= due and supply[2] >= first:
                    left.remove(supply)
                    drawn += supply[3] * (1 - drawn)
                    break
            chance *= drawn
        return chance


def _board_of(position: Position) -> Board:
    return Board(
        position.turn,
        position.team,
        position.active,
        position.room > 0,
        position.can_attach,
        position.can_retreat,
        position.can_attack,
        position.can_play,
        position.has_haste,
    )


def _start(board: Board, index: int) -> Start:
    hasty = max(FIRST_EVOLVING_TURN - board.turn, not board.can_play)
    if index == NO_ONE:
        is_late = not board.can_play and board.turn > 0
        return Start(None, max(hasty, 1 + is_late), hasty, board.has_haste)
    member = board.team[index]
    return Start(member.card, max(hasty, member.is_new), hasty, board.has_haste)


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
