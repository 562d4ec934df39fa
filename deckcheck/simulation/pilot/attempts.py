"""List for `goal_estimator` how a board's Pokémon could meet a term of the goal, or attack."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from deckcheck import effects as fx
from deckcheck.game.costs import count_missing_energy
from deckcheck.game.library import CardDefinition, PlayableAttack
from deckcheck.simulation.goals import Term, TermKind
from deckcheck.simulation.pilot import weights
from deckcheck.simulation.pilot.plan import Plan
from deckcheck.simulation.pilot.position import NO_POKEMON, Cards, Member, Position, energy_units
from deckcheck.simulation.pilot.routes import FIRST_EVOLVING_TURN, LineState, Requirement, Router

Attempt: TypeAlias = tuple[Requirement, ...]  # One way to meet a term. It needs all of these.

HORIZON = 4  # A deadline that is more turns away is planned for as if it were this near.
_CACHE_SIZE = 1000
_IMPOSSIBLE: Attempt = (Requirement(()),)


class Board(NamedTuple):
    """The part of a position that decides which cards are still needed. It is a cache key."""

    team: tuple[Member, ...]
    active: int
    turns_until_evolving: int
    has_bench_room: bool
    can_attach: bool
    can_retreat: bool
    can_attack: bool
    can_play: bool
    evolves_at_once: bool

    @classmethod
    def from_position(cls, position: Position) -> "Board":
        return cls(
            position.team,
            position.active,
            max(FIRST_EVOLVING_TURN - position.turn, 0 if position.can_play else 1),
            position.bench_room > 0,
            position.can_attach,
            position.can_retreat,
            position.can_attack,
            position.can_play,
            position.evolves_at_once,
        )

    def line_state(self, index: int) -> LineState:
        """Return how far this Pokémon has evolved. `NO_POKEMON` stands for one not yet in play."""
        if index == NO_POKEMON:
            card, own_wait = None, 1 if self.can_play else 2
        else:
            card, own_wait = self.team[index].card, 1 if self.team[index].is_new else 0
        wait = self.turns_until_evolving
        return LineState(card, max(wait, own_wait), wait, self.evolves_at_once)


class Candidate(NamedTuple):
    """A Pokémon that might attack, with everything about the board that affects whether it can."""

    line: LineState
    energy: Cards
    retreat_shortfall: int  # The Energy that the Active Pokémon lacks to retreat for this one.
    is_blocked: bool  # The Active Pokémon cannot retreat in this turn, whatever Energy it has.
    can_attach: bool
    can_attack: bool
    enters_play_later: bool = False  # It enters play in a later turn than this one.


class NextAttack(NamedTuple):
    """A Pokémon's attempts to attack in the first turn in which it might, and in the next."""

    attacker: CardDefinition
    value: float  # The attacker's rank, reduced for each turn of waiting.
    cards_needed: int
    turns_away: int
    soonest: Attempt
    a_turn_later: Attempt


class AttemptFinder:
    """A finder of attempts for one deck. `due` is always a number of turns from now."""

    def __init__(self, plan: Plan) -> None:
        self._plan, self._router = plan, Router(plan)
        self.attempts_for_term = lru_cache(_CACHE_SIZE)(self._find_attempts_for_term)
        self.best_next_attack = lru_cache(_CACHE_SIZE)(self._find_best_next_attack)
        self._next_attack = lru_cache(_CACHE_SIZE)(self._find_next_attack)
        self._attack_attempt = lru_cache(_CACHE_SIZE)(self._make_attack_attempt)

    def _find_attempts_for_term(
        self, board: Board, term: Term, due: int, copies_played: int
    ) -> Sequence[Attempt]:
        """Return the ways to meet a term. `copies_played` are drawn copies no longer in hand."""
        cards = self._plan.cards_named(term.names)
        if term.kind is TermKind.DRAWN:
            missing = max(term.least - copies_played, 0)
            return [(self._router.require_copies(self._plan.mask_of(cards), missing, due),)]
        pokemon = [card for card in cards if card.card.is_pokemon]
        if term.kind is TermKind.IN_PLAY:
            return [way for card in pokemon for way in self._ways_into_play(board, card, term, due)]
        attempts = (
            attempt + self._require_companions(board, card, attack, due)
            for card in pokemon
            for attack in card.attacks
            if term.attack in ("", attack.name)
            for attempt in self._ways_to_attack(board, card, attack, due)
        )
        return list(dict.fromkeys(filter(_is_possible, attempts)))

    def _find_best_next_attack(self, board: Board) -> tuple[float, NextAttack | None]:
        """Return the Active Pokémon's rank if it is ready, or 0, and any attack that beats it."""
        plan, lines = self._plan, self._plan.lines
        targets = {index: lines.target.get(member.card) for index, member in enumerate(board.team)}
        if board.has_bench_room:
            targets[NO_POKEMON] = lines.target[lines.attacker]
        ready_rank, attacks = 0.0, []
        for index, target in targets.items():
            if not (target and target.attack and target.rank >= weights.MIN_ATTACKER_RANK):
                continue
            if index == board.active != NO_POKEMON and board.team[index].card is target.card:
                units = energy_units(plan, board.team[index])
                if not count_missing_energy(target.attack.cost, units):
                    ready_rank = target.rank
                    continue
            candidate = self._make_candidate(board, index)
            if attack := self._next_attack(candidate, target.card, target.attack):
                attacks.append(attack)
        best = min(attacks, key=lambda attack: (-attack.value, attack.cards_needed), default=None)
        return ready_rank, best if best and best.value > ready_rank else None

    def _find_next_attack(
        self, candidate: Candidate, card: CardDefinition, attack: PlayableAttack
    ) -> NextAttack | None:
        """Find the first turn in which the candidate could use this attack as `card`, if any."""
        earliest = 0 if candidate.can_attack else 1
        for due in range(earliest, HORIZON):
            soonest = self._attack_attempt(candidate, card, attack, due)
            if _is_possible(soonest):
                value = self._plan.lines.rank[card] * weights.DELAY_FACTOR ** (due - earliest)
                cards_needed = sum(min(map(len, requirement.routes)) for requirement in soonest)
                a_turn_later = self._attack_attempt(candidate, card, attack, due + 1)
                return NextAttack(card, value, cards_needed, due, soonest, a_turn_later)
        return None

    def _indexes_leading_to(self, board: Board, card: CardDefinition) -> list[int]:
        """Return the Pokémon that are or can become this card, with `NO_POKEMON` for a new one."""
        line = (card, *self._plan.lines.earlier_stages[card])
        indexes = [index for index, member in enumerate(board.team) if member.card in line]
        return [*indexes, NO_POKEMON] if board.has_bench_room else indexes

    def _ways_into_play(
        self, board: Board, card: CardDefinition, term: Term, due: int
    ) -> list[Attempt]:
        """Return the attempts to meet an `in_play` term with more copies of this card."""
        counted = set()
        for named in self._plan.cards_named(term.names):
            counted |= {named, *self._plan.lines.later_stages.get(named, ())}
        missing = term.least - sum(member.card in counted for member in board.team)
        if missing <= 0:
            return [()]
        states = map(board.line_state, self._indexes_leading_to(board, card))
        lines = [line for line in states if line.card not in counted]
        require_stages = self._router.require_stages
        if missing == 1:
            return [(require_stages((line,), card, due),) for line in dict.fromkeys(lines)]
        if missing > fx.FULLEST_BOARD:
            return []
        lines.sort(key=_most_evolved_first)
        if board.has_bench_room:
            lines += lines[-1:] * missing
        if len(lines) < missing:
            return []
        return [(require_stages(tuple(lines[:missing]), card, due),)]

    def _ways_to_attack(
        self, board: Board, card: CardDefinition, attack: PlayableAttack, due: int
    ) -> Iterator[Attempt]:
        """Yield an attempt for each Pokémon that could become `card` and use this attack."""
        if attack.effect.on_first_turn and board.can_play:
            board = board._replace(can_attack=True)
        for index in self._indexes_leading_to(board, card):
            for candidate in _bench_now_or_later(self._make_candidate(board, index), due):
                yield self._attack_attempt(candidate, card, attack, due)

    def _require_companions(
        self, board: Board, card: CardDefinition, attack: PlayableAttack, due: int
    ) -> Attempt:
        """Return requirements for the other Pokémon that this attack still needs in play."""
        plan, requirements = self._plan, []
        for cards, count in plan.required_companions(card, attack):
            present = [member for member in board.team if plan.bit.get(member.card, 0) & cards]
            if len(present) < count:
                basics = cards & plan.mask_matching(fx.BASIC_POKEMON)
                requirements.append(self._router.require_copies(basics, count - len(present), due))
        return tuple(requirements)

    def _make_candidate(self, board: Board, index: int) -> Candidate:
        """Describe the Pokémon at `index`, or one not yet in play, as a possible attacker."""
        shortfall, is_blocked = 0, False
        if board.active not in (index, NO_POKEMON):
            active = board.team[board.active]
            shortfall = max(active.retreat_cost - len(energy_units(self._plan, active)), 0)
            is_blocked = not board.can_retreat
        energy = () if index == NO_POKEMON else board.team[index].energy
        line = board.line_state(index)
        return Candidate(line, energy, shortfall, is_blocked, board.can_attach, board.can_attack)

    def _make_attack_attempt(
        self, candidate: Candidate, card: CardDefinition, attack: PlayableAttack, due: int
    ) -> Attempt:
        """Return what the candidate needs to become `card` and use the attack by turn `due`."""
        if not (due or candidate.can_attack):
            return _IMPOSSIBLE
        shortfall = None if candidate.is_blocked and not due else candidate.retreat_shortfall
        units = self._expected_units(candidate, card, due)
        can_attach, is_late = candidate.can_attach, candidate.enters_play_later
        return (
            self._router.require_stages((candidate.line,), card, due),
            self._router.require_energy(
                card, attack.cost, units, shortfall, can_attach, is_late, due
            ),
        )

    def _expected_units(
        self, candidate: Candidate, card: CardDefinition, due: int
    ) -> tuple[str, ...]:
        """Return the candidate's Energy as `card`, with any that evolving finds in the deck."""
        plan = self._plan
        expired = plan.one_turn_energy if due else ()
        attached = [energy for energy in candidate.energy if energy not in expired]
        if card.is_an_evolution and candidate.line.card is not card:
            for benefit in plan.offer_on_play[card].benefits:
                if benefit.zone is fx.Zone.DECK and benefit.is_attached:
                    found = [kind for kind in plan.energy_cards if plan.bit[kind] & benefit.cards]
                    attached += found[:1]
        return tuple(sorted(unit for energy in attached for unit in plan.units(energy, card)))


def _bench_now_or_later(candidate: Candidate, due: int) -> list[Candidate]:
    """Split one that is not in play in two: Benched now, or later without this turn's Energy."""
    if candidate.line.card or not (due and candidate.can_attach):
        return [candidate]
    benched_now = candidate.line._replace(must_bench_now=True)
    return [candidate._replace(line=benched_now), candidate._replace(enters_play_later=True)]


def _most_evolved_first(line: LineState) -> tuple[bool, bool, int]:
    """Return a sort key that puts evolutions first, then Basics, and last one not yet in play."""
    return not line.card, bool(line.card and line.card.is_basic), line.evolving_turn


def _is_possible(attempt: Attempt) -> bool:
    """Return whether each requirement of the attempt has a route."""
    return all(requirement.routes for requirement in attempt)
