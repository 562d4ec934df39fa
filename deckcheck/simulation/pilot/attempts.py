"""The ways in which the Pokémon of a board could meet a term of the goal, or attack at all."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from deckcheck import effects as fx
from deckcheck.game.costs import lacking
from deckcheck.game.library import CardDefinition, PlayableAttack
from deckcheck.simulation.goals import Term, TermKind
from deckcheck.simulation.pilot import weights
from deckcheck.simulation.pilot.plan import Plan
from deckcheck.simulation.pilot.position import NO_ONE, Hand, Member, Position, units_on
from deckcheck.simulation.pilot.routes import FIRST_EVOLVING_TURN, Lack, Router, Start

# One Pokémon's way to meet a term: it must get all of these.
Attempt: TypeAlias = tuple[Lack, ...]

FARTHEST = 4  # Turns. A later deadline is planned for as if it were this near.
_MOST_REMEMBERED = 1000
_OUT_OF_REACH: Attempt = (Lack(()),)


class Board(NamedTuple):
    """The part of a position that says what is lacking."""

    team: tuple[Member, ...]
    active: int
    turns_to_wait: int  # Before anything can evolve.
    has_room: bool
    can_attach: bool
    can_retreat: bool
    can_attack: bool
    can_play: bool
    has_haste: bool

    @classmethod
    def of(cls, position: Position) -> "Board":
        return cls(
            position.team,
            position.active,
            max(FIRST_EVOLVING_TURN - position.turn, not position.can_play),
            position.room > 0,
            position.can_attach,
            position.can_retreat,
            position.can_attack,
            position.can_play,
            position.has_haste,
        )

    def start(self, index: int) -> Start:
        """Of that Pokémon's line. NO_ONE stands for a new one."""
        wait = self.turns_to_wait
        if index == NO_ONE:
            return Start(None, max(wait, 1 + (not self.can_play)), wait, self.has_haste)
        member = self.team[index]
        return Start(member.card, max(wait, member.is_new), wait, self.has_haste)


class Runner(NamedTuple):
    """A Pokémon, with all about the board that bears on its attacking."""

    start: Start
    energy: Hand
    to_retreat: int  # The Energy that the Active Pokémon lacks to make way for it.
    is_shut_out: bool  # It cannot retreat in this turn, whatever it holds.
    can_attach: bool
    can_attack: bool
    comes_later: bool = False  # Than this turn, into play.


class Race(NamedTuple):
    """A Pokémon's attempts to attack in the first turn in which it might, and in the next."""

    card: CardDefinition
    worth: float
    nearness: int
    wait: int
    soonest: Attempt
    later: Attempt


class Attempts:
    def __init__(self, plan: Plan) -> None:
        self._plan, self._router = plan, Router(plan)
        remembered = lru_cache(_MOST_REMEMBERED)
        self.at, self.best_race = remembered(self._at), remembered(self._best_race)
        self._by, self._race = remembered(self._attempt_by), remembered(self._race_of)

    def _at(self, board: Board, term: Term, due: int, gone: int) -> Sequence[Attempt]:
        """`gone` are the copies that the term counts as drawn, and that have left the hand."""
        plan, cards = self._plan, self._plan.named(term.names)
        if term.asked is TermKind.DRAWN:
            return [(self._router.copies(plan.mask_of(cards), max(term.least - gone, 0), due),)]
        cards = [card for card in cards if card.card.is_pokemon]
        if term.asked is TermKind.IN_PLAY:
            return [each for card in cards for each in self._to_have(board, card, term, due)]
        attempts = (
            attempt + self._company(board, card, attack, due)
            for card in cards
            for attack in card.attacks
            if term.attack in ("", attack.name)
            for attempt in self._to_attack(board, card, attack, due)
        )
        return list(dict.fromkeys(each for each in attempts if _is_possible(each)))

    def _best_race(self, board: Board) -> tuple[float, Race | None]:
        """The rank of an attacker that is Active and ready, and the best that could outdo it."""
        plan, lines = self._plan, self._plan.lines
        aims = [(index, lines.aim.get(member.card)) for index, member in enumerate(board.team)]
        aims += [(NO_ONE, lines.aim[lines.attacker])] * board.has_room
        ready, races = 0.0, []
        for index, aim in aims:
            if not (aim and aim.attack and aim.rank >= weights.LEAST_ATTACKER):
                continue
            member = board.team[index] if index == board.active != NO_ONE else None
            if (
                member
                and member.card is aim.card
                and not lacking(aim.attack.cost, units_on(plan, member))
            ):
                ready = aim.rank
            elif race := self._race(self._runner(board, index), aim.card, aim.attack):
                races.append(race)
        best = min(races, key=lambda race: (-race.worth, race.nearness), default=None)
        return ready, best if best and best.worth > ready else None

    def _race_of(self, runner: Runner, card: CardDefinition, attack: PlayableAttack) -> Race | None:
        for wait in range(not runner.can_attack, FARTHEST):
            if _is_possible(soonest := self._by(runner, card, attack, wait)):
                waited = wait - (not runner.can_attack)
                worth = self._plan.lines.rank[card] * weights.A_TURN_LATER**waited
                needs = sum(min(map(len, lack.routes)) for lack in soonest)
                return Race(
                    card, worth, needs, wait, soonest, self._by(runner, card, attack, wait + 1)
                )
        return None

    def _lines_toward(self, board: Board, card: CardDefinition) -> list[int]:
        """The Pokémon that are this card or can become it. NO_ONE stands for a new one."""
        later, team = self._plan.lines.later, enumerate(board.team)
        found = [i for i, each in team if each.card is card or card in later.get(each.card, ())]
        return found + [NO_ONE] * board.has_room

    def _to_have(self, board: Board, card: CardDefinition, term: Term, due: int) -> list[Attempt]:
        later = self._plan.lines.later
        counted = {each for c in self._plan.named(term.names) for each in (c, *later.get(c, ()))}
        short = term.least - sum(member.card in counted for member in board.team)
        if short <= 0:
            return [()]
        lines = self._lines_toward(board, card)
        starts = [board.start(i) for i in lines if i == NO_ONE or board.team[i].card not in counted]
        if short == 1:
            return [(self._router.stages((start,), card, due),) for start in dict.fromkeys(starts)]
        if short > fx.FULLEST_BOARD:
            return []
        starts.sort(key=lambda s: (not s.card, bool(s.card and s.card.is_basic), s.first_turn))
        starts += starts[-1:] * short * board.has_room
        return [(self._router.stages(tuple(starts[:short]), card, due),)] * (len(starts) >= short)

    def _to_attack(
        self, board: Board, card: CardDefinition, attack: PlayableAttack, due: int
    ) -> Iterator[Attempt]:
        if attack.effect.on_first_turn and board.can_play:
            board = board._replace(can_attack=True)
        for index in self._lines_toward(board, card):
            for runner in _now_or_later(self._runner(board, index), due):
                yield self._by(runner, card, attack, due)

    def _company(
        self, board: Board, card: CardDefinition, attack: PlayableAttack, due: int
    ) -> Attempt:
        plan, lacks = self._plan, []
        for cards, count in plan.company(card, attack):
            short = count - sum(bool(plan.bit.get(each.card, 0) & cards) for each in board.team)
            if short > 0:
                lacks.append(self._router.copies(cards & plan.mask(fx.BASIC_POKEMON), short, due))
        return tuple(lacks)

    def _runner(self, board: Board, index: int) -> Runner:
        to_retreat, is_behind = 0, board.active not in (index, NO_ONE)
        if is_behind:
            active = board.team[board.active]
            to_retreat = max(active.retreat_cost - len(units_on(self._plan, active)), 0)
        return Runner(
            board.start(index),
            () if index == NO_ONE else board.team[index].energy,
            to_retreat,
            is_behind and not board.can_retreat,
            board.can_attach,
            board.can_attack,
        )

    def _attempt_by(
        self, runner: Runner, card: CardDefinition, attack: PlayableAttack, due: int
    ) -> Attempt:
        if not (due or runner.can_attack):
            return _OUT_OF_REACH
        to_retreat = None if runner.is_shut_out and not due else runner.to_retreat
        units, router = self._units(runner, card, due), self._router
        return (
            router.stages((runner.start,), card, due),
            router.energy(
                card,
                attack.cost,
                units,
                to_retreat,
                runner.can_attach,
                runner.comes_later,
                due,
            ),
        )

    def _units(self, runner: Runner, card: CardDefinition, due: int) -> tuple[str, ...]:
        """Its Energy as this card, and any that its evolving finds in the deck."""
        plan = self._plan
        energy = [each for each in runner.energy if not (due and each in plan.fleeting)]
        if card.is_an_evolution and runner.start.card is not card:
            for gift in (each for each in plan.on_playing[card].gifts if each.zone is fx.Zone.DECK):
                energy += [e for e in plan.energy if gift.is_attached and plan.bit[e] & gift.cards][
                    :1
                ]
        return tuple(sorted(u for each in energy for u in plan.units(each, card)))


def _now_or_later(runner: Runner, due: int) -> list[Runner]:
    """A Pokémon that is not yet in play must come at once, or do without this turn's Energy."""
    if runner.start.card or not (due and runner.can_attach):
        return [runner]
    at_once = runner.start._replace(begins_now=True)
    return [runner._replace(start=at_once), runner._replace(comes_later=True)]


def _is_possible(attempt: Attempt) -> bool:
    return all(lack.routes for lack in attempt)
