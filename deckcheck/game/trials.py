"""Playing games with the pilot: first turns against a bystander, and whole games."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from deckcheck.cards.card import Card, Kind
from deckcheck.formats.format import Format
from deckcheck.game import actions
from deckcheck.game.chance import Chance
from deckcheck.game.engine import apply
from deckcheck.game.pieces import Effect, Piece
from deckcheck.game.pilot.plan import Plan
from deckcheck.game.pilot.turn import Pilot
from deckcheck.game.setup import Seat, new_game
from deckcheck.game.state import Ending, Game, Player, Pokemon, Purpose

_SANDBAG = Piece(Card("Sandbag", Kind.BASIC, hp=99_990), "Sandbag")
BYSTANDER = "The opponent"


class Side(NamedTuple):
    name: str
    deck: Sequence[Piece]
    plan: Plan

    @property
    def seat(self) -> Seat:
        return Seat(self.name, self.deck, partial(Pilot, self.plan))


class Snapshot(NamedTuple):
    """A player's position at the moment of attacking."""

    in_play: Sequence[str]  # The Active Pokémon first.
    evolutions: set[str]  # Every evolution card in play, covered or not.
    can_attack: bool
    stuck: bool


class Result(NamedTuple):
    won: bool
    went_first: bool
    ending: Ending
    turns: int  # Of both players.


class Bystander:
    """An opponent who starts one Pokémon and then only draws."""

    def goes_first(self) -> bool:
        return True

    def extra_draws(self, most: int) -> int:
        return 0

    def accepts(self, effect: Effect, source: Pokemon) -> bool:
        return False

    def card(self, purpose: Purpose, options: Sequence[Piece], optional: bool) -> Piece | None:
        return None if optional else options[0]

    def pokemon(self, purpose: Purpose, options: Sequence[Pokemon], card: Piece | None) -> Pokemon:
        return options[0]


def first_turns(
    side: Side,
    format: Format,
    chance: Chance,
    turns: int,
    *,
    first: bool,
    log: list[str] | None = None,
) -> tuple[int, list[Snapshot]]:
    """The mulligans taken, and a snapshot of each turn."""
    bystander = Seat(BYSTANDER, [_SANDBAG] * (format.size + turns), lambda _: Bystander())
    game, (me, _) = new_game((side.seat, bystander), format, chance, first=int(not first), log=log)
    snapshots: list[Snapshot] = []
    while len(snapshots) < turns and not game.outcome:
        if game.player is me:
            snapshots.append(_play_turn(game, me))
        else:
            apply(game, actions.EndTurn())
    return me.mulligans, snapshots + [_snapshot(me, False, False)] * (turns - len(snapshots))


def whole_game(
    sides: tuple[Side, Side], format: Format, chance: Chance, log: list[str] | None = None
) -> Result:
    """From the first side's point of view."""
    game, (me, _) = new_game((sides[0].seat, sides[1].seat), format, chance, log=log)
    went_first = game.player is me
    while not game.outcome:
        _play_turn(game, game.player)
    return Result(game.outcome.winner is me, went_first, game.outcome.reason, game.turn.number)


def _play_turn(game: Game, player: Player) -> Snapshot:
    pilot, turn = player.chooser, game.turn
    assert isinstance(pilot, Pilot)
    acted = False
    for action in pilot.prepare():
        apply(game, action)
        acted = True
        if game.outcome or game.turn is not turn:
            return _snapshot(player, can_attack=False, acted=True)
    finish = pilot.finish()
    snapshot = _snapshot(player, isinstance(finish, actions.Attack), acted)
    apply(game, finish)
    return snapshot


def _snapshot(player: Player, can_attack: bool, acted: bool) -> Snapshot:
    evolved = (each for each in player.board if each.beneath)
    evolutions = {piece.name for each in evolved for piece in (each.piece, *each.beneath[1:])}
    in_play = [each.piece.name for each in player.board]
    return Snapshot(in_play, evolutions, can_attack, stuck=not (acted or can_attack))
