"""What a player can do, and the rule that stops it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TypeAlias

from deckcheck.cards.card import ENERGY_KINDS, EVOLUTION_KINDS, Condition
from deckcheck.cards.effects.steps import Effect, Use
from deckcheck.game import board, placing, playing, possible
from deckcheck.game.costs import lacking
from deckcheck.game.enums import Kind, Once, Question, Source, Stat
from deckcheck.game.flow import advance
from deckcheck.game.library import CardDefinition, PlayableAttack
from deckcheck.game.rules import Rule
from deckcheck.game.state import NO_MEMO, Game, Origin, Pokemon

_PUT_ON_A_POKEMON = frozenset({*EVOLUTION_KINDS, *ENERGY_KINDS, Kind.TOOL})
_STUCK = frozenset({Condition.ASLEEP, Condition.PARALYZED})


class IllegalActionError(Exception):
    def __init__(self, rule: Rule) -> None:
        super().__init__(rule)
        self.rule = rule


@dataclass(slots=True)
class Play:
    """A card from the hand, onto a Pokémon if it is an evolution, an Energy or a Tool."""

    card: CardDefinition
    onto: int = 0


@dataclass(slots=True)
class UseEffect:
    """A Pokémon's Ability or Tool, or with no Pokémon the Stadium."""

    name: str
    pokemon: int = 0


@dataclass(slots=True)
class Retreat:
    to: int


@dataclass(slots=True)
class Attack:
    name: str


@dataclass(slots=True)
class EndTurn:
    pass


@dataclass(slots=True)
class Answer:
    """One of the options of the pending decision."""

    option: Any


Action: TypeAlias = Play | UseEffect | Retreat | Attack | EndTurn | Answer


def apply(game: Game, action: Action) -> None:
    """Do it, and go on to the next decision."""
    if rule := refusal(game, action):
        raise IllegalActionError(rule)
    carry_out(game, action)


def carry_out(game: Game, action: Action) -> None:
    """`apply`, for an action that has been checked."""
    decision, game.decision = game.decision, None
    if isinstance(action, Answer) and decision:
        game.tasks.append((*decision.then, action.option))
    elif isinstance(action, Play):
        playing.play(game, action.card, game.in_play.get(action.onto))
    elif isinstance(action, UseEffect) and (found := _effect_named(game, action)):
        playing.use(game, *found)
    elif isinstance(action, Retreat):
        playing.retreat(game, action.to)
    elif isinstance(action, Attack):
        attacker = game.players[game.mover].board[0]
        attack = attack_named(game, attacker, action.name)
        assert attack, "it has been checked"
        playing.attack_with(game, attacker, attack)
    else:
        game.note(game.mover, "pass", "ends the turn")
        game.used.add(Once.TURN_IS_OVER)
    advance(game)


def legal_actions(game: Game) -> list[Action]:
    return [action for action in conceivable_actions(game) if not refusal(game, action)]


def conceivable_actions(game: Game) -> Iterator[Action]:
    """Those that a player might try, legal or not."""
    if not game.decision or game.decision.question is not Question.TURN:
        yield from map(Answer, game.decision.options if game.decision else ())
        return
    player = game.players[game.mover]
    for card in dict.fromkeys(player.hand):
        yield from (
            (Play(card, p.number) for p in player.board) if needs_a_pokemon(card) else [Play(card)]
        )
    yield from usable_effects(game)
    yield from (Retreat(each.number) for each in player.bench)
    yield from (Attack(attack.name) for attack in board.attacks_of(game, player.board[0]))
    yield EndTurn()


def needs_a_pokemon(card: CardDefinition) -> bool:
    return card.kind in _PUT_ON_A_POKEMON


def effects_in_play(game: Game) -> list[tuple[Effect, Origin]]:
    """Those that the mover might use."""
    found = effects_of(game, game.players[game.mover].board)
    if game.stadium:
        for name, effect in game.stadium[0].uses.items():
            found.append((effect, Origin(game.mover, name=name)))
    return found


def effects_of(game: Game, holders: list[Pokemon]) -> list[tuple[Effect, Origin]]:
    """Their Abilities and Tools, but for any that are switched off."""
    found = []
    for pokemon in holders:
        for card in (pokemon.card, *pokemon.attached):
            if card.uses and board.works(game, pokemon, card):
                for name, effect in card.uses.items():
                    found.append((effect, board.origin_of(pokemon, card, name)))
    return found


def usable_effects(game: Game) -> list[UseEffect]:
    return [UseEffect(origin.name, origin.pokemon) for _, origin in effects_in_play(game)]


def _effect_named(game: Game, use: UseEffect) -> tuple[Effect, Origin] | None:
    for effect, origin in effects_in_play(game):
        if origin.name == use.name and origin.pokemon == use.pokemon:
            return effect, origin
    return None


def refusal(game: Game, action: Action) -> Rule | None:
    """The rule that stops the action, if one does."""
    if not (decision := game.decision):
        return Rule.GAME_OVER
    if isinstance(action, Answer) or decision.question is not Question.TURN:
        return (
            None
            if isinstance(action, Answer) and action.option in decision.options
            else Rule.NOT_ASKED
        )
    match action:
        case Attack(name):
            active = game.players[game.mover].board[0]
            attack = attack_named(game, active, name)
            return _why_not_attack(game, active, attack) if attack else Rule.NO_SUCH_ATTACK
        case EndTurn():
            return None
        case _ if Once.ATTACK in game.used:
            return Rule.ATTACK_ENDS_TURN
        case Play(card, onto):
            return why_not_play(game, card, onto)
        case Retreat(to):
            return why_not_retreat(game, to)
    found = _effect_named(game, action)
    return why_not_use(game, *found) if found else Rule.NO_SUCH_EFFECT


def why_not_use(game: Game, effect: Effect, origin: Origin) -> Rule | None:
    """An effect that is in play."""
    is_used = (origin.name, origin.pokemon) in game.used and effect.when is Use.ONCE_A_TURN
    return Rule.ALREADY_USED if is_used else _why_not_start(game, effect, origin)


def why_not_play(game: Game, card: CardDefinition, onto: int = 0) -> Rule | None:
    hand, kind = game.players[game.mover].hand, card.kind
    if card not in hand:
        return Rule.NOT_IN_HAND
    if Stat.NO_PLAYING in game.modifiers and board.modifiers_for(
        game, game.mover, Stat.NO_PLAYING, card
    ):
        return Rule.LOCKED
    if needs_a_pokemon(card):
        pokemon = game.in_play.get(onto)
        return (
            _why_not_put_on(game, card, pokemon)
            if pokemon and pokemon.owner == game.mover
            else Rule.NOT_YOURS
        )
    if onto or (card.card.is_pokemon and not (kind is Kind.BASIC and card.card.is_starter)):
        return Rule.WRONG_KIND
    if kind is Kind.BASIC:
        return None if board.bench_room(game, game.mover) > 0 else Rule.BENCH_FULL
    if kind is Kind.STADIUM:
        is_the_same = game.stadium and game.stadium[0].name == card.name
        return (
            Rule.ONE_STADIUM
            if Once.STADIUM in game.used
            else Rule.SAME_STADIUM
            if is_the_same
            else None
        )
    effect = card.uses.get(card.name)
    if kind is Kind.SUPPORTER and Once.SUPPORTER in game.used:
        return Rule.ONE_SUPPORTER
    if kind is Kind.SUPPORTER and game.turn == 1 and not (effect and effect.on_first_turn):
        return Rule.SUPPORTER_FIRST_TURN
    if not effect:
        return None
    place = hand.index(card)
    del hand[place]  # It cannot pay for itself, or count itself.
    try:
        return _why_not_start(game, effect, Origin(game.mover, name=card.name))
    finally:
        hand.insert(place, card)


def _why_not_put_on(game: Game, card: CardDefinition, pokemon: Pokemon) -> Rule | None:
    if card.kind in EVOLUTION_KINDS:
        return placing.why_not_evolve(game, pokemon, card)
    if card.kind is not Kind.TOOL and Once.ENERGY in game.used:
        return Rule.ONE_ENERGY
    if card.kind is Kind.TOOL and pokemon.tool and "replace-tools" not in game.format.house_rules:
        return Rule.ONE_TOOL
    return None if pokemon.card.fits(card.attaches_to) else Rule.CARD_CONDITION


def _why_not_start(game: Game, effect: Effect, origin: Origin) -> Rule | None:
    if effect.once_by_name and origin.name in game.used:
        return Rule.ALREADY_USED
    if not board.amount(game, effect.needs, origin, NO_MEMO):
        return Rule.CARD_CONDITION
    if not possible.can_pay(game, effect, origin):
        return Rule.CARD_PRICE
    is_of_use = possible.can_do_something(game, effect.steps, origin, NO_MEMO)
    return None if is_of_use else Rule.NO_EFFECT


def why_not_retreat(game: Game, to: int) -> Rule | None:
    active, *bench = game.players[game.mover].board
    if Once.RETREAT in game.used:
        return Rule.ONE_RETREAT
    if game.in_play.get(to) not in bench:
        return Rule.RETREAT_TO_BENCH
    if active.conditions & _STUCK:
        return Rule.CANNOT_MOVE
    if board.modifiers_on(game, active, Stat.NO_RETREAT):
        return Rule.CANNOT_RETREAT
    return (
        Rule.RETREAT_COST
        if len(board.units_of(game, active)) < board.retreat_cost(game, active)
        else None
    )


def attack_named(game: Game, pokemon: Pokemon, name: str) -> PlayableAttack | None:
    return next((each for each in board.attacks_of(game, pokemon) if each.name == name), None)


def usable_attacks(game: Game, pokemon: Pokemon) -> list[PlayableAttack]:
    """As if the Pokémon were Active."""
    can_pay = pokemon.attached or Stat.ATTACK_COST in game.modifiers
    usable = []
    for attack in board.attacks_of(game, pokemon):
        if (can_pay or not attack.cost) and not _why_not_attack(game, pokemon, attack):
            usable.append(attack)
    return usable


def _why_not_attack(game: Game, pokemon: Pokemon, attack: PlayableAttack) -> Rule | None:
    if game.turn == 1 and not attack.effect.on_first_turn:
        return Rule.ATTACK_FIRST_TURN
    if lacking(board.attack_cost(game, pokemon, attack), board.units_of(game, pokemon)):
        return Rule.ATTACK_COST
    if pokemon.conditions & _STUCK:
        return Rule.CANNOT_MOVE
    if board.modifiers_on(game, pokemon, Stat.NO_ATTACK, None, attack.name):
        return Rule.CANNOT_ATTACK
    if attack.once_a_game in game.players[pokemon.owner].used_once:
        return Rule.ONCE_A_GAME
    origin = Origin(pokemon.owner, pokemon.number, Source.ATTACK, attack.name)
    return None if board.amount(game, attack.effect.needs, origin, NO_MEMO) else Rule.CARD_CONDITION
