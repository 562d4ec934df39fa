"""What the pilot works out from its own list before any game."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum, auto

from deckcheck.cards.card import EVOLUTION_KINDS, Category, Kind
from deckcheck.game import board_steps, card_steps
from deckcheck.game.effects import Conditional, OnHeads
from deckcheck.game.numbers import shortfall
from deckcheck.game.pieces import Effect, Move, Piece, Step

MAIN_ATTACKER = 0.6  # The rank above which a line is worth building more than once.
_MOST_OF_A_LINE = 3
_ENOUGH_ENERGY = 6


class Job(StrEnum):
    """What a card is for."""

    BASIC = auto()
    EVOLUTION = auto()
    ENERGY = auto()
    TOOL = auto()
    STADIUM = auto()
    FETCH = auto()
    DRAW = auto()
    NEW_HAND = auto()
    CANDY = auto()
    SWITCH = auto()
    GUST = auto()
    BOOST = auto()
    OTHER = auto()
    NONE = auto()


_EARLY_JOBS = (
    *(Job.BASIC, Job.EVOLUTION, Job.CANDY, Job.STADIUM, Job.TOOL),
    *(Job.OTHER, Job.DRAW, Job.FETCH, Job.NEW_HAND),
)
_JOBS_BY_KIND = {Kind.TOOL: Job.TOOL, Kind.STADIUM: Job.STADIUM}
_JOBS_BY_STEP: dict[type, Job] = {
    card_steps.Fetch: Job.FETCH,
    card_steps.Draw: Job.DRAW,
    card_steps.PutHandAway: Job.NEW_HAND,
    board_steps.RareCandy: Job.CANDY,
    board_steps.Switch: Job.SWITCH,
    board_steps.Gust: Job.GUST,
    board_steps.Boost: Job.BOOST,
}


class Plan:
    def __init__(self, deck: Sequence[Piece], goal: str | None = None) -> None:
        self.copies = Counter(deck)
        self.goal = goal
        pokemon = [piece for piece in self.copies if piece.card.is_pokemon]
        self.steps: dict[Effect, list[Step]] = {}
        self.effect_job: dict[Effect, Job] = {}
        self.draws: dict[Effect, list[card_steps.Draw]] = {}
        self.targets: dict[card_steps.Fetch, list[Piece]] = {}
        for piece in self.copies:
            for effect in filter(None, (piece.effect, *piece.abilities)):
                self.learn(effect)
        self.job = {piece: self._job_of(piece) for piece in self.copies}
        self.supporters = {p for p in self.copies if p.effect and p.card.kind is Kind.SUPPORTER}
        # The Supporters that bring cards, the one to keep longest first.
        flow = (Job.NEW_HAND, Job.FETCH, Job.DRAW)
        self.card_flow = [
            p for job in flow for p in self.copies if p in self.supporters and self.job[p] is job
        ]
        self.energy = {p for p in self.copies if self.job[p] is Job.ENERGY}
        self.candy = {p for p in self.copies if self.job[p] is Job.CANDY}
        # The cards to build the board with, in the order of play: what costs nothing comes first.
        early = [p for p in self.copies if self.job[p] in _EARLY_JOBS and p not in self.supporters]
        self.early = sorted(early, key=self._place_in_the_turn)
        self._units = tuple(
            unit for piece in self.copies for unit in piece.card.provides * _ENOUGH_ENERGY
        )
        self._later = {piece: _later_stages(piece, pokemon) for piece in pokemon}
        strength = {piece: self._strength(piece) for piece in pokemon}
        best = max(strength.values(), default=0) or 1
        # The stage that each Pokémon is on its way to, and the attack to build toward.
        self.final = {p: max([p, *self._later[p]], key=strength.__getitem__) for p in pokemon}
        self.aim = {p: self._best_move(self.final[p]) for p in pokemon}
        # From 0 to 1: how much the Pokémon's line matters as an attacker.
        self.rank = {p: strength[self.final[p]] / best for p in pokemon}
        self.attacker = max(pokemon, key=strength.__getitem__)
        self.line = {p: {each.name for each in (p, *self._later[p])} for p in pokemon}
        self.wanted = {p: self._wanted_in_play(p) for p in pokemon}

    def learn(self, effect: Effect) -> None:
        """Effects come from the own list, and from a Stadium that the opponent plays."""
        if effect in self.steps:
            return
        steps = self.steps[effect] = list(map(_bare, effect.steps))
        self.effect_job[effect] = _JOBS_BY_STEP.get(type(steps[0]), Job.OTHER)
        draws = (step for step in steps if isinstance(step, card_steps.Draw))
        self.draws[effect] = [step for step in draws if step.who is not card_steps.Who.OPPONENT]
        for step in steps:
            if isinstance(step, card_steps.Fetch):
                self.targets[step] = [piece for piece in self.copies if step.cards[piece]]

    def _job_of(self, piece: Piece) -> Job:
        card = piece.card
        if card.is_starter:
            return Job.BASIC
        if card.kind in EVOLUTION_KINDS:
            return Job.EVOLUTION
        if card.category is Category.ENERGY:
            return Job.ENERGY
        if piece.unmodelled:
            return Job.NONE
        return _JOBS_BY_KIND.get(card.kind) or (
            self.effect_job[piece.effect] if piece.effect else Job.NONE
        )

    def _place_in_the_turn(self, piece: Piece) -> tuple[int, bool, bool]:
        effect = piece.effect
        step = self.steps[effect][0] if effect else None
        benches = isinstance(step, card_steps.Fetch) and step.to is card_steps.BENCH
        return _EARLY_JOBS.index(self.job[piece]), bool(effect and effect.payment), not benches

    def _best_move(self, piece: Piece) -> Move | None:
        payable = (move for move in piece.moves if not shortfall(move.attack.cost, self._units))
        return max(
            payable, key=lambda move: (_promise(piece, move), -len(move.attack.cost)), default=None
        )

    def _strength(self, piece: Piece) -> float:
        """The deck's builder shows what matters by how many copies they play."""
        if piece.name == self.goal:
            return 10_000
        move = self._best_move(piece)
        copies = sum(count for each, count in self.copies.items() if each.name == piece.name)
        return (
            (_promise(piece, move) + 10) * (1 + copies) / (2 + len(move.attack.cost)) if move else 0
        )

    def _wanted_in_play(self, piece: Piece) -> int:
        if self.rank[piece] > MAIN_ATTACKER:
            return _MOST_OF_A_LINE
        return 2 if self._later[piece] else 1


def _promise(piece: Piece, move: Move) -> int:
    """The damage that the deck's builder probably expects, where the printed number hides it."""
    if move.attack.damage.endswith("×"):
        return 3 * move.damage
    is_investment = piece.card.kind in EVOLUTION_KINDS or piece.card.has_rule_box
    return move.damage or (piece.card.hp // 2 if is_investment else 0)


def _bare(step: Step) -> Step:
    return _bare(step.step) if isinstance(step, Conditional | OnHeads) else step


def _later_stages(piece: Piece, pokemon: Sequence[Piece]) -> list[Piece]:
    following = [each for each in pokemon if each.card.evolves_from == piece.name]
    names = {each.name for each in following}
    return following + [
        each
        for each in pokemon
        if each.card.evolves_from in names or piece.name in each.candy_basics
    ]
