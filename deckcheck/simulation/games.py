"""One game between agents: first turns against a bystander, or a whole game."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckcheck.cards.card import Card, Kind
from deckcheck.formats.format import Format
from deckcheck.game import actions, legality
from deckcheck.game.flow import new_game
from deckcheck.game.library import CardDefinition
from deckcheck.game.refusals import Refusal
from deckcheck.game.state import Game, PlayerState, Question
from deckcheck.game.view import Agent, View
from deckcheck.simulation.goals import Goal
from deckcheck.simulation.watch import Miss, Watch

_SANDBAG = CardDefinition(Card("Sandbag", Kind.BASIC, hp=99_990))
_MOST_ACTIONS = 300  # In a turn. An Ability that may be used at will can go round in a circle.
_ANY_PLAY = (actions.Play, actions.UseEffect, actions.Retreat)
_LAST_ACTIONS = (actions.AttackWith, actions.Pass)
# A list's own condition, or a card put on the wrong Pokémon, teaches no rule.
_NO_LESSON = (
    Refusal.EVOLVES_FROM,
    Refusal.CARD_CONDITION,
    Refusal.NO_SUCH_EFFECT,
    Refusal.WRONG_KIND,
)


class Seat(NamedTuple):
    deck: Sequence[CardDefinition]
    agent: Agent
    goal: Goal | None = None
    hand: Sequence[CardDefinition] = ()  # Sure to be in the opening hand.
    goes_first: bool | None = None


class Bystander:
    """An opponent who starts one Pokémon, and then only draws."""

    def choose(self, view: View) -> actions.Action:
        question, options = view.decision.question, view.decision.options
        if question is Question.TURN:
            return actions.Pass()
        return actions.Answer(0 if question is Question.EXTRA_DRAWS else len(options) - 1)


class Snapshot(NamedTuple):
    """A player's position at the moment of attacking."""

    in_play: Sequence[str]  # The Active Pokémon first.
    evolutions: set[str]  # Every evolution card in play, covered or not.
    can_attack: bool
    stuck: bool


class FirstTurns(NamedTuple):
    game: Game
    snapshots: list[Snapshot]
    miss: Miss | None  # Why the goal was not met.


def seed_of(run: int, number: int) -> int:
    return run << 32 | number  # No run has that many games.


def bystander(format: Format, turns: int) -> Seat:
    return Seat([_SANDBAG] * (format.size + turns), Bystander())


def goes_first_alone(side: Seat, number: int) -> bool:
    """With no opponent to flip a coin with, games go first and second in turn."""
    return number % 2 == 0 if side.goes_first is None else side.goes_first


def start(
    sides: tuple[Seat, Seat], format: Format, seed: int, first: bool | None, *, log: bool
) -> Game:
    """`first` is whether the first seat goes first. With None a coin settles it."""
    decks, starter = (sides[0].deck, sides[1].deck), None if first is None else int(not first)
    return new_game(decks, format, seed, first=starter, hand=sides[0].hand, log=log)


def first_turns(
    side: Seat, format: Format, seed: int, turns: int, *, first: bool, log: bool = False
) -> FirstTurns:
    """With a snapshot of each of `turns`, and more turns if the goal needs them.

    A game that is not logged is left as soon as all its figures are known.
    """
    last = max(turns, side.goal.last_turn if side.goal else 0)
    sides = (side, bystander(format, last))
    game, watch = start(sides, format, seed, first, log=log), Watch(side.goal)
    player, done = game.players[0], 0
    snapshots: list[Snapshot] = []
    for number, action in _watched(game, sides, watch):
        is_due = len(snapshots) < number <= turns
        if is_due and not isinstance(action, _ANY_PLAY):
            can_attack = bool(action and legality.usable_attacks(game, player.board[0]))
            snapshots.append(_snapshot(player, can_attack=can_attack, acted=done > 0))
        done = done + 1 if action else 0
        is_known = len(snapshots) == turns and watch.is_over and not log
        if is_known or (number == last and not action):
            break
    unplayed = turns - len(snapshots)
    snapshots += [_snapshot(player, can_attack=False, acted=False) for _ in range(unplayed)]
    return FirstTurns(game, snapshots, watch.miss())


def meets_its_goal(side: Seat, format: Format, seed: int, *, first: bool) -> bool:
    """Play a game's first turns, and return whether the seat met its goal."""
    return first_turns(side, format, seed, 0, first=first).miss is None


def whole_game(
    sides: tuple[Seat, Seat],
    format: Format,
    seed: int,
    *,
    log: bool = False,
    watch: Watch | None = None,
) -> Game:
    game = start(sides, format, seed, sides[0].goes_first, log=log)
    for _ in _watched(game, sides, watch or Watch(None)):
        pass
    return game


def play_on(game: Game, agents: Sequence[Agent]) -> None:
    """To the end of the game."""
    while game.decision:
        for _ in _turn(game, agents):
            pass


def _watched(
    game: Game, sides: tuple[Seat, Seat], watch: Watch
) -> Iterator[tuple[int, actions.Action | None]]:
    """Plays the game, with the watch on the first seat.

    Yields the number of that seat's turn with each of its plays, just before it is made, and with
    None once the turn is over.
    """
    agents, number = (sides[0].agent, sides[1].agent), 0
    while game.decision and not game.turn:
        actions.carry_out(game, _decide(game, agents))
    watch.close(_before_the_draw(game), 0)
    yield 0, None
    while game.decision:
        is_watched = game.mover == 0
        number += is_watched
        for action in _turn(game, agents):
            if is_watched:
                watch.look(game, action.name if isinstance(action, actions.AttackWith) else "")
                yield number, action
        if is_watched:
            watch.close(game, number)
            yield number, None


def _before_the_draw(game: Game) -> Game:
    """A turn's first decision comes after its draw."""
    if game.mover == 0:
        game = game.clone()
        player = game.players[0]
        player.deck.append(player.hand.pop())
    return game


def _decide(game: Game, agents: Sequence[Agent]) -> actions.Action:
    view = View(game)
    return agents[view.seat].choose(view)


def _turn(game: Game, agents: Sequence[Agent]) -> Iterator[actions.Action]:
    """Plays the rest of the turn, and yields each action but an answer just before it is taken."""
    number, done, is_taught = game.turn, 0, game.log is None
    while game.decision and game.turn == number:
        if game.decision.question is not Question.TURN:
            actions.carry_out(game, _decide(game, agents))
            continue
        action = actions.Pass() if done > _MOST_ACTIONS else _decide(game, agents)
        if not is_taught and isinstance(action, _LAST_ACTIONS):
            _teach(game, action)
            is_taught = True
        yield action
        done += 1
        actions.carry_out(game, action)


def _snapshot(player: PlayerState, *, can_attack: bool, acted: bool) -> Snapshot:
    evolved = (each for each in player.board if each.beneath)
    evolutions = {card.name for each in evolved for card in (each.card, *each.beneath[1:])}
    in_play = [each.card.name for each in player.board]
    return Snapshot(in_play, evolutions, can_attack, stuck=not (acted or can_attack))


def _teach(game: Game, last: actions.Action) -> None:
    """Before the turn's last action, give each rule that stops a play for the first time."""
    taught = {event.get("rule") for event in game.log or ()}
    passes = isinstance(last, actions.Pass)
    for action in actions.conceivable_actions(game):
        if isinstance(action, actions.Play):
            wish = f"play {actions.card_of(game, action)}"
        elif isinstance(action, actions.UseEffect) or (
            passes and isinstance(action, actions.AttackWith)
        ):
            wish = f"use {action.name}"
        elif passes and isinstance(action, actions.Retreat):
            wish = "retreat"
        else:
            continue
        rule = actions.refusal(game, action)
        if rule and rule not in _NO_LESSON and rule not in taught:
            taught.add(rule)
            game.note(game.mover, "rule", f"cannot {wish}: {rule}", told="", rule=rule)
