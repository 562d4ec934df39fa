"""Define the actions that a player can take, list the legal ones, and apply one to a game.

An action is a plain value, so it works on any copy of its game. `legality` checks it, and
`perform_action` carries it out.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias, assert_never

from deckcheck.game import board, legality, perform_action
from deckcheck.game.flow import advance
from deckcheck.game.library import CardDefinition
from deckcheck.game.refusals import Refusal
from deckcheck.game.state import Game, Question, TurnFlag


class IllegalActionError(Exception):
    """An action was tried that `rule` forbids."""

    def __init__(self, rule: Refusal) -> None:
        super().__init__(rule)
        self.rule = rule


@dataclass(frozen=True, slots=True)
class Play:
    """The action of playing a card from the hand."""

    card: str  # The card's label.
    onto: int = 0  # The Pokémon that gets an evolution, an Energy or a Tool.


@dataclass(frozen=True, slots=True)
class UseEffect:
    """The action of using a Pokémon's Ability or Tool, or the Stadium if `pokemon` is 0."""

    name: str
    pokemon: int = 0


@dataclass(frozen=True, slots=True)
class Retreat:
    """The action of retreating the Active Pokémon."""

    to: int  # The Benched Pokémon that becomes Active.


@dataclass(frozen=True, slots=True)
class AttackWith:
    """The action of using one of the Active Pokémon's attacks."""

    name: str


@dataclass(frozen=True, slots=True)
class Pass:
    """The action of ending the turn without attacking."""


@dataclass(frozen=True, slots=True)
class Answer:
    """The action of choosing one of the pending decision's options, by its index."""

    index: int


Action: TypeAlias = Play | UseEffect | Retreat | AttackWith | Pass | Answer


def apply(game: Game, action: Action) -> None:
    """Take the action and play on to the next decision, or raise IllegalActionError."""
    if rule := refusal(game, action):
        raise IllegalActionError(rule)
    apply_unchecked(game, action)


def apply_unchecked(game: Game, action: Action) -> None:
    """Take an action without checking that it is legal, and play on to the next decision."""
    decision, game.decision = game.decision, None
    assert decision, "the game is over"
    match action:
        case Answer(index):
            game.answer(decision, decision.options[index])
        case Play(_, onto):
            card = find_card_in_hand(game, action)
            assert card, "the card must be in the hand"
            perform_action.play_card(game, card, game.in_play.get(onto))
        case UseEffect(name, pokemon):
            found = legality.effect_named(game, name, pokemon)
            assert found, "the effect must be in play"
            perform_action.use_effect(game, *found)
        case Retreat(to):
            perform_action.retreat(game, to)
        case AttackWith(name):
            attacker = game.players[game.current_player].board[0]
            attack = legality.attack_named(game, attacker, name)
            assert attack, "the Active Pokémon must have the attack"
            perform_action.attack_with(game, attacker, attack)
        case Pass():
            game.log_event(game.current_player, "pass", "ends the turn")
            game.used.add(TurnFlag.TURN_IS_OVER)
        case _:
            assert_never(action)
    advance(game)


def find_card_in_hand(game: Game, play: Play) -> CardDefinition | None:
    """Return the card in the current player's hand that the action names, or None."""
    for card in game.players[game.current_player].hand:
        if card.label == play.card:
            return card
    return None


def legal_actions(game: Game) -> list[Action]:
    """Return every action that the rules allow at the pending decision."""
    return [action for action in conceivable_actions(game) if not refusal(game, action)]


def conceivable_actions(game: Game) -> Iterator[Action]:
    """Yield every action that a player might try at the pending decision, legal or not."""
    if not game.decision:
        return
    if game.decision.question is not Question.TURN:
        yield from map(Answer, range(len(game.decision.options)))
        return
    player = game.players[game.current_player]
    for card in dict.fromkeys(player.hand):
        if card.goes_on_a_pokemon:
            for pokemon in player.board:
                yield Play(card.label, pokemon.number)
        else:
            yield Play(card.label)
    for _, owner in legality.effects_in_play(game):
        yield UseEffect(owner.name, owner.pokemon)
    for pokemon in player.bench:
        yield Retreat(pokemon.number)
    for attack in board.attacks_of(game, player.board[0]):
        yield AttackWith(attack.name)
    yield Pass()


def refusal(game: Game, action: Action) -> Refusal | None:
    """Return the rule that forbids the action, or None if it is legal."""
    decision = game.decision
    if not decision:
        return Refusal.GAME_OVER
    if isinstance(action, Answer):
        return None if 0 <= action.index < len(decision.options) else Refusal.NOT_ASKED
    if decision.question is not Question.TURN:
        return Refusal.NOT_ASKED
    if TurnFlag.ATTACK in game.used and not isinstance(action, AttackWith | Pass):
        return Refusal.ATTACK_ENDS_TURN
    match action:
        case Play(_, onto):
            card = find_card_in_hand(game, action)
            return legality.why_not_play(game, card, onto) if card else Refusal.NOT_IN_HAND
        case UseEffect(name, pokemon):
            found = legality.effect_named(game, name, pokemon)
            return legality.why_not_use(game, *found) if found else Refusal.NO_SUCH_EFFECT
        case Retreat(to):
            return legality.why_not_retreat(game, to)
        case AttackWith(name):
            active = game.players[game.current_player].board[0]
            if attack := legality.attack_named(game, active, name):
                return legality.why_not_attack(game, active, attack)
            return Refusal.NO_SUCH_ATTACK
        case Pass():
            return None
    assert_never(action)
