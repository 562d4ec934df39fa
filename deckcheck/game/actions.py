"""What a player can do. An action is a plain value, which serves any copy of its game."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias, assert_never

from deckcheck.game import board, legality, perform_action
from deckcheck.game.flow import advance
from deckcheck.game.library import CardDefinition
from deckcheck.game.refusals import Refusal
from deckcheck.game.state import Game, Once, Question


class IllegalActionError(Exception):
    def __init__(self, rule: Refusal) -> None:
        super().__init__(rule)
        self.rule = rule


@dataclass(frozen=True, slots=True)
class Play:
    """A card from the hand, onto a Pokémon if it is an evolution, an Energy or a Tool."""

    card: str  # Its label.
    onto: int = 0


@dataclass(frozen=True, slots=True)
class UseEffect:
    """A Pokémon's Ability or Tool, or with no Pokémon the Stadium."""

    name: str
    pokemon: int = 0


@dataclass(frozen=True, slots=True)
class Retreat:
    to: int


@dataclass(frozen=True, slots=True)
class AttackWith:
    name: str


@dataclass(frozen=True, slots=True)
class Pass:
    """Ends the turn with no attack."""


@dataclass(frozen=True, slots=True)
class Answer:
    """One of the options of the pending decision, by its place among them."""

    index: int


Action: TypeAlias = Play | UseEffect | Retreat | AttackWith | Pass | Answer


def apply(game: Game, action: Action) -> None:
    """Does the action if it is legal, and plays on to the next decision."""
    if rule := refusal(game, action):
        raise IllegalActionError(rule)
    carry_out(game, action)


def carry_out(game: Game, action: Action) -> None:
    """`apply`, for an action that is known to be legal."""
    decision, game.decision = game.decision, None
    assert decision, "the game is over"
    match action:
        case Answer(index):
            game.answer(decision, decision.options[index])
        case Play(_, onto):
            card = card_of(game, action)
            assert card, "it is in the hand"
            perform_action.play(game, card, game.in_play.get(onto))
        case UseEffect(name, pokemon):
            found = legality.effect_named(game, name, pokemon)
            assert found, "it is in play"
            perform_action.use(game, *found)
        case Retreat(to):
            perform_action.retreat(game, to)
        case AttackWith(name):
            attacker = game.players[game.mover].board[0]
            attack = legality.attack_named(game, attacker, name)
            assert attack, "the Active Pokémon has it"
            perform_action.attack_with(game, attacker, attack)
        case Pass():
            game.note(game.mover, "pass", "ends the turn")
            game.used.add(Once.TURN_IS_OVER)
        case _:
            assert_never(action)
    advance(game)


def card_of(game: Game, play: Play) -> CardDefinition | None:
    for card in game.players[game.mover].hand:
        if card.label == play.card:
            return card
    return None


def legal_actions(game: Game) -> list[Action]:
    return [action for action in conceivable_actions(game) if not refusal(game, action)]


def conceivable_actions(game: Game) -> Iterator[Action]:
    """Those that a player might try, legal or not."""
    if not game.decision or game.decision.question is not Question.TURN:
        yield from map(Answer, range(len(game.decision.options)) if game.decision else ())
        return
    player = game.players[game.mover]
    for card in dict.fromkeys(player.hand):
        numbers = [each.number for each in player.board] if card.goes_on_a_pokemon else [0]
        yield from (Play(card.label, number) for number in numbers)
    yield from (UseEffect(own.name, own.pokemon) for _, own in legality.effects_in_play(game))
    yield from (Retreat(each.number) for each in player.bench)
    yield from (AttackWith(attack.name) for attack in board.attacks_of(game, player.board[0]))
    yield Pass()


def refusal(game: Game, action: Action) -> Refusal | None:
    """The rule that stops the action, if one does."""
    if not (decision := game.decision):
        return Refusal.GAME_OVER
    if isinstance(action, Answer):
        return None if 0 <= action.index < len(decision.options) else Refusal.NOT_ASKED
    if decision.question is not Question.TURN:
        return Refusal.NOT_ASKED
    if Once.ATTACK in game.used and not isinstance(action, AttackWith | Pass):
        return Refusal.ATTACK_ENDS_TURN
    match action:
        case Play(_, onto):
            card = card_of(game, action)
            return legality.why_not_play(game, card, onto) if card else Refusal.NOT_IN_HAND
        case UseEffect(name, pokemon):
            found = legality.effect_named(game, name, pokemon)
            return legality.why_not_use(game, *found) if found else Refusal.NO_SUCH_EFFECT
        case Retreat(to):
            return legality.why_not_retreat(game, to)
        case AttackWith(name):
            active = game.players[game.mover].board[0]
            if attack := legality.attack_named(game, active, name):
                return legality.why_not_attack(game, active, attack)
            return Refusal.NO_SUCH_ATTACK
        case Pass():
            return None
    assert_never(action)
