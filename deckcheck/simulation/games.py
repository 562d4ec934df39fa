"""Play one game between agents: a deck's first turns against a bystander, or a whole game.

`runs`, `matches` and `swaps` call this for each of their games.
"""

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
from deckcheck.simulation.goal_tracker import GoalTracker, Miss
from deckcheck.simulation.goals import Goal

_DUMMY_POKEMON = CardDefinition(Card("Sandbag", Kind.BASIC, hp=99_990))
_MAX_ACTIONS_PER_TURN = 300  # An Ability that may be used at will could loop for ever.
_MID_TURN_ACTIONS = (actions.Play, actions.UseEffect, actions.Retreat)
_TURN_ENDING_ACTIONS = (actions.AttackWith, actions.Pass)
# These teach no rule: they are about one card's own condition, or a card on the wrong Pokémon.
_REFUSALS_NOT_LOGGED = (
    Refusal.EVOLVES_FROM,
    Refusal.CARD_CONDITION,
    Refusal.NO_SUCH_EFFECT,
    Refusal.WRONG_KIND,
)


class Seat(NamedTuple):
    """One player of a game: a deck, the agent that plays it, and how it starts."""

    deck: Sequence[CardDefinition]
    agent: Agent
    goal: Goal | None = None
    hand: Sequence[CardDefinition] = ()  # These cards are sure to be in the opening hand.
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

    in_play: Sequence[str]  # The Active Pokémon comes first.
    evolutions: set[str]  # Every evolution card in play, covered or not.
    can_attack: bool
    stuck: bool  # The player could not attack, and played nothing in this turn.


class FirstTurns(NamedTuple):
    """The result of playing a deck's first turns, with a snapshot of each turn."""

    game: Game
    snapshots: list[Snapshot]
    miss: Miss | None  # Why the goal was missed, or None if it was not.


def game_seed_for(run: int, number: int) -> int:
    """Return the seed of one game, from the run's seed and the game's number."""
    return run << 32 | number  # No run has that many games.


def bystander_seat(format: Format, turns: int) -> Seat:
    """Return a seat for an opponent who does nothing, with cards enough for `turns` turns."""
    return Seat([_DUMMY_POKEMON] * (format.size + turns), Bystander())


def goes_first_alone(seat: Seat, number: int) -> bool:
    """Return whether the seat goes first in the game with this number, against a bystander.

    Unless the seat says which, the games go first and second in turn.
    """
    return number % 2 == 0 if seat.goes_first is None else seat.goes_first


def start_game(
    seats: tuple[Seat, Seat], format: Format, seed: int, first: bool | None, *, log: bool
) -> Game:
    """Start a game. `first` is whether the first seat goes first, or None to flip a coin."""
    starter = None
    if first is not None:
        starter = 0 if first else 1
    decks = (seats[0].deck, seats[1].deck)
    return new_game(decks, format, seed, first=starter, hand=seats[0].hand, log=log)


def play_first_turns(
    seat: Seat, format: Format, seed: int, turns: int, *, first: bool, log: bool = False
) -> FirstTurns:
    """Play `turns` turns against a bystander and snapshot each, then any more that the goal needs.

    A game that is not logged is left as soon as all its figures are known.
    """
    last_turn = max(turns, seat.goal.last_turn if seat.goal else 0)
    seats = (seat, bystander_seat(format, last_turn))
    game, tracker = start_game(seats, format, seed, first, log=log), GoalTracker(seat.goal)
    player, has_acted = game.players[0], False
    snapshots: list[Snapshot] = []
    for turn, action in _play_tracked(game, seats, tracker):
        needs_snapshot = len(snapshots) < turn <= turns
        if needs_snapshot and not isinstance(action, _MID_TURN_ACTIONS):
            can_attack = bool(action and legality.usable_attacks(game, player.board[0]))
            snapshots.append(_take_snapshot(player, can_attack=can_attack, acted=has_acted))
        has_acted = bool(action)
        can_stop_early = len(snapshots) == turns and tracker.is_finished and not log
        if can_stop_early or (turn == last_turn and not action):
            break
    while len(snapshots) < turns:  # The game ended before these turns.
        snapshots.append(_take_snapshot(player, can_attack=False, acted=False))
    return FirstTurns(game, snapshots, tracker.miss_reason())


def meets_its_goal(seat: Seat, format: Format, seed: int, *, first: bool) -> bool:
    """Play a game's first turns, and return whether the seat met its goal."""
    return play_first_turns(seat, format, seed, 0, first=first).miss is None


def play_whole_game(
    seats: tuple[Seat, Seat],
    format: Format,
    seed: int,
    *,
    log: bool = False,
    tracker: GoalTracker | None = None,
) -> Game:
    """Play a game to its end and return it. `tracker` follows the first seat's goal."""
    game = start_game(seats, format, seed, seats[0].goes_first, log=log)
    for _ in _play_tracked(game, seats, tracker or GoalTracker(None)):
        pass
    return game


def play_to_the_end(game: Game, agents: Sequence[Agent]) -> None:
    """Play a game that has already started to its end."""
    while game.decision:
        for _ in _play_turn(game, agents):
            pass


def _play_tracked(
    game: Game, seats: tuple[Seat, Seat], tracker: GoalTracker
) -> Iterator[tuple[int, actions.Action | None]]:
    """Play the game while the tracker follows the first seat.

    Yield the number of that seat's turn with each of its plays, just before it is made, and with
    None once the turn is over. The set-up is turn 0.
    """
    agents, turn = (seats[0].agent, seats[1].agent), 0
    while game.decision and not game.turn:
        actions.apply_unchecked(game, _ask_agent(game, agents))
    tracker.end_turn(_undo_first_draw(game), 0)
    yield 0, None
    while game.decision:
        is_tracked = game.current_player == 0
        if is_tracked:
            turn += 1
        for action in _play_turn(game, agents):
            if is_tracked:
                tracker.observe(game, action.name if isinstance(action, actions.AttackWith) else "")
                yield turn, action
        if is_tracked:
            tracker.end_turn(game, turn)
            yield turn, None


def _undo_first_draw(game: Game) -> Game:
    """Return the game as it was after set-up, before the first seat drew for its first turn.

    The game only stops at decisions, and a turn's first decision comes after its draw.
    """
    if game.current_player == 0:
        game = game.clone()
        player = game.players[0]
        player.deck.append(player.hand.pop())
    return game


def _ask_agent(game: Game, agents: Sequence[Agent]) -> actions.Action:
    """Return the choice of the agent whose decision it is."""
    view = View(game)
    return agents[view.seat].choose(view)


def _play_turn(game: Game, agents: Sequence[Agent]) -> Iterator[actions.Action]:
    """Play the rest of the turn, and yield each action except answers just before it is taken."""
    turn, action_count = game.turn, 0
    must_log_rules = game.log is not None
    while game.decision and game.turn == turn:
        if game.decision.question is not Question.TURN:
            actions.apply_unchecked(game, _ask_agent(game, agents))
            continue
        is_looping = action_count > _MAX_ACTIONS_PER_TURN
        action = actions.Pass() if is_looping else _ask_agent(game, agents)
        if must_log_rules and isinstance(action, _TURN_ENDING_ACTIONS):
            _log_blocking_rules(game, action)
            must_log_rules = False
        yield action
        action_count += 1
        actions.apply_unchecked(game, action)


def _take_snapshot(player: PlayerState, *, can_attack: bool, acted: bool) -> Snapshot:
    evolved = (pokemon for pokemon in player.board if pokemon.beneath)
    evolutions = {card.name for pokemon in evolved for card in (pokemon.card, *pokemon.beneath[1:])}
    in_play = [pokemon.card.name for pokemon in player.board]
    return Snapshot(in_play, evolutions, can_attack, stuck=not (acted or can_attack))


def _log_blocking_rules(game: Game, last_action: actions.Action) -> None:
    """Log each rule that stops a play at the end of this turn, once a game, to teach it."""
    logged = {event.get("rule") for event in game.log or ()}
    passes = isinstance(last_action, actions.Pass)
    for action in actions.conceivable_actions(game):
        if isinstance(action, actions.Play):
            attempt = f"play {actions.find_card_in_hand(game, action)}"
        elif isinstance(action, actions.UseEffect) or (
            passes and isinstance(action, actions.AttackWith)
        ):
            attempt = f"use {action.name}"
        elif passes and isinstance(action, actions.Retreat):
            attempt = "retreat"
        else:
            continue
        rule = actions.refusal(game, action)
        if rule and rule not in _REFUSALS_NOT_LOGGED and rule not in logged:
            logged.add(rule)
            game.log_event(
                game.current_player, "rule", f"cannot {attempt}: {rule}", told="", rule=rule
            )
