"""What a player can do, the rule that stops it, and doing it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TypeAlias

from deckcheck.cards.card import EVOLUTION_KINDS, Category, Condition, Kind
from deckcheck.cards.effects.steps import Effect, Move, Stat, Use
from deckcheck.cards.effects.values import ENERGY, Event, Zone
from deckcheck.cards.energy import type_names
from deckcheck.game import board, effects, placing
from deckcheck.game.damage import put_counters
from deckcheck.game.events import announce
from deckcheck.game.flow import advance, settle
from deckcheck.game.library import CardDefinition, PlayableAttack
from deckcheck.game.moving import move
from deckcheck.game.rules import Rule
from deckcheck.game.state import Game, Happening, Memo, Once, Origin, Pokemon, Question, Source

_STUCK = frozenset({Condition.ASLEEP, Condition.PARALYZED})
_CONFUSION_COUNTERS = 3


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
    decision, game.decision = game.decision, None
    match action:
        case Answer(option) if decision:
            game.push(*decision.then, option)
        case Play(card, onto):
            _play(game, card, game.in_play.get(onto))
        case UseEffect():
            _use(game, action)
        case Retreat(to):
            _retreat(game, to)
        case Attack(name):
            _attack(game, game.players[game.mover].board[0], name)
        case _:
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
    return (
        card.kind in EVOLUTION_KINDS
        or card.kind is Kind.TOOL
        or card.card.category is Category.ENERGY
    )


def usable_effects(game: Game) -> Iterator[UseEffect]:
    for pokemon in game.players[game.mover].board:
        for card in (pokemon.card, *pokemon.attached):
            for name in card.uses:
                yield UseEffect(name, pokemon.number)
    for name in game.stadium[0].uses if game.stadium else ():
        yield UseEffect(name)


def effect_in_play(game: Game, use: UseEffect) -> tuple[Effect, Origin] | None:
    if pokemon := game.in_play.get(use.pokemon):
        for card in (pokemon.card, *pokemon.attached) if pokemon.owner == game.mover else ():
            if use.name in card.uses and board.works(game, pokemon, card):
                return card.uses[use.name], board.origin_of(pokemon, card, use.name)
    elif game.stadium and use.name in game.stadium[0].uses:
        return game.stadium[0].uses[use.name], Origin(game.mover, name=use.name)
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
            return why_not_attack(game, game.players[game.mover].board[0], name)
        case EndTurn():
            return None
        case _ if Once.ATTACK in game.used:
            return Rule.ATTACK_ENDS_TURN
        case Play(card, onto):
            return _why_not_play(game, card, onto)
        case Retreat(to):
            return _why_not_retreat(game, to)
    if not (found := effect_in_play(game, action)):
        return Rule.NO_SUCH_EFFECT
    effect, origin = found
    is_used = effect.when is Use.ONCE_A_TURN and (action.name, action.pokemon) in game.used
    return Rule.ALREADY_USED if is_used else _why_not_use(game, effect, origin)


def _why_not_play(game: Game, card: CardDefinition, onto: int) -> Rule | None:
    hand, kind = game.players[game.mover].hand, card.kind
    if card not in hand:
        return Rule.NOT_IN_HAND
    if board.in_force(game, Stat.NO_PLAYING) and board.modifiers_for(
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
        return _why_not_use(game, effect, Origin(game.mover, name=card.name))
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


def _why_not_use(game: Game, effect: Effect, origin: Origin) -> Rule | None:
    memo = Memo()
    if effect.once_by_name and origin.name in game.used:
        return Rule.ALREADY_USED
    if not board.amount(game, effect.needs, origin, memo):
        return Rule.CARD_CONDITION
    if not effects.can_pay(game, effect, origin):
        return Rule.CARD_PRICE
    return None if effects.can_do_something(game, effect.steps, origin, memo) else Rule.NO_EFFECT


def _why_not_retreat(game: Game, to: int) -> Rule | None:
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


def why_not_attack(game: Game, pokemon: Pokemon, name: str) -> Rule | None:
    """As if the Pokémon were Active."""
    if not (attack := attack_named(game, pokemon, name)):
        return Rule.NO_SUCH_ATTACK
    if game.turn == 1 and not attack.effect.on_first_turn:
        return Rule.ATTACK_FIRST_TURN
    if board.lacking(board.attack_cost(game, pokemon, attack), board.units_of(game, pokemon)):
        return Rule.ATTACK_COST
    if pokemon.conditions & _STUCK:
        return Rule.CANNOT_MOVE
    if board.modifiers_on(game, pokemon, Stat.NO_ATTACK, None, name):
        return Rule.CANNOT_ATTACK
    if attack.once_a_game in game.players[pokemon.owner].used_once:
        return Rule.ONCE_A_GAME
    origin = Origin(pokemon.owner, pokemon.number, Source.ATTACK, name)
    return None if board.amount(game, attack.effect.needs, origin, Memo()) else Rule.CARD_CONDITION


def _play(game: Game, card: CardDefinition, pokemon: Pokemon | None) -> None:
    mover, kind = game.mover, card.kind
    player = game.players[mover]
    player.hand.remove(card)
    game.history += (Happening(Event.PLAYED, mover, card, 0),)
    if game.log is not None:
        _tell_of_playing(game, card, pokemon)
    game.push(settle)
    if kind is Kind.BASIC:
        announce(game, Event.BENCHED_FROM_HAND, placing.put_into_play(game, mover, card))
    elif pokemon and kind in EVOLUTION_KINDS:
        placing.evolve(game, pokemon, card, from_hand=True)
        if kind is Kind.MEGA:
            game.used.add(Once.TURN_IS_OVER)
    elif pokemon:
        if kind is not Kind.TOOL:
            game.used.add(Once.ENERGY)
        elif old := pokemon.tool:
            placing.detach(game, pokemon, old)
            player.discard.append(old)
        placing.attach(game, pokemon, card, from_hand=True)
    elif kind is Kind.STADIUM:
        placing.discard_the_stadium(game)
        game.stadium, game.modifiers = (card, mover), None
        game.used.add(Once.STADIUM)
    else:
        if kind is Kind.SUPPORTER:
            game.used.add(Once.SUPPORTER)
        player.playing.append(card)
        game.push(_discard_the_trainer, mover)
        if effect := card.uses.get(card.name):
            effects.start(game, effect, Origin(mover, name=card.name), Memo())


def _tell_of_playing(game: Game, card: CardDefinition, pokemon: Pokemon | None) -> None:
    text = f"puts {card} on the Bench" if card.kind is Kind.BASIC else f"plays {card}"
    if pokemon:
        evolves = card.kind in EVOLUTION_KINDS
        text = (
            f"evolves {pokemon.name} into {card}"
            if evolves
            else f"attaches {card} to {pokemon.name}"
        )
    game.note(game.mover, "play", text, card=card.name, target=pokemon.name if pokemon else None)


def _discard_the_trainer(game: Game, index: int) -> None:
    player = game.players[index]
    player.discard.append(player.playing.pop())


def _use(game: Game, use: UseEffect) -> None:
    found = effect_in_play(game, use)
    assert found, "it has been checked"
    game.used.add((use.name, use.pokemon))
    if game.log is not None:
        whose = f"{game.in_play[use.pokemon].name}'s " if use.pokemon else ""
        game.note(game.mover, "use", f"uses {whose}{use.name}", name=use.name)
    game.push(settle)
    effects.start(game, *found, Memo())


def _retreat(game: Game, to: int) -> None:
    active = game.players[game.mover].board[0]
    cost = board.retreat_cost(game, active)
    game.used.add(Once.RETREAT)
    game.note(game.mover, "retreat", f"retreats {active.name} for {cost} Energy", card=active.name)
    game.push(settle)
    game.push(effects.switch_in, to)
    if cost:
        game.memo = Memo()
        move(
            game, Move(Zone.ATTACHED, Zone.DISCARD, ENERGY, cost), Origin(game.mover, active.number)
        )


def _attack(game: Game, attacker: Pokemon, name: str) -> None:
    attack, mover = attack_named(game, attacker, name), game.mover
    assert attack, "it has been checked"
    origin, cost = (
        Origin(mover, attacker.number, Source.ATTACK, name),
        board.attack_cost(game, attacker, attack),
    )
    if attack.once_a_game:
        game.players[mover].used_once |= {attack.once_a_game}
    may_repeat = Once.ATTACK not in game.used and board.modifiers_on(
        game, attacker, Stat.ATTACKS_TWICE
    )
    game.used |= {Once.ATTACK} if may_repeat else {Once.ATTACK, Once.TURN_IS_OVER}
    game.push(settle)
    if _fails_on_a_flip(game, attacker):
        game.used.add(Once.TURN_IS_OVER)
        return
    if game.log is not None:
        text = f"attacks with {attacker.name}'s {name}, which costs {_cost_in_words(cost)}"
        target = game.players[1 - mover].board[0].name
        game.note(mover, "attack", text, card=attacker.name, name=name, target=target, damage=0)
        game.push(_note_the_damage, len(game.log) - 1)
    effects.start(game, attack.effect, origin, Memo(cost=cost))


def _fails_on_a_flip(game: Game, attacker: Pokemon) -> bool:
    for _ in board.modifiers_on(game, attacker, Stat.FLIP_TO_ATTACK):
        if not effects.flip(game, attacker.owner, f" for {attacker.name} to attack"):
            return True
    why = f" for {attacker.name}, which is Confused"
    if Condition.CONFUSED in attacker.conditions and not effects.flip(game, attacker.owner, why):
        put_counters(game, Origin(attacker.owner, name="Confusion"), attacker, _CONFUSION_COUNTERS)
        return True
    return False


def _note_the_damage(game: Game, index: int) -> None:
    if game.log is not None:
        game.log[index]["damage"] = game.memo.dealt


def _cost_in_words(cost: str) -> str:
    return f"{', '.join(type_names(cost))} Energy" if cost else "no Energy"
