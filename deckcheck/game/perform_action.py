"""Carrying out an action that the rules allow."""

from deckcheck import effects as fx
from deckcheck.cards.card import Condition, Kind
from deckcheck.cards.energy import type_names
from deckcheck.effects import Event, Stat, Zone
from deckcheck.game import board, board_changes, running
from deckcheck.game.board import Context
from deckcheck.game.damage import flip, put_counters
from deckcheck.game.events import announce
from deckcheck.game.library import CardDefinition, PlayableAttack
from deckcheck.game.move_step import move
from deckcheck.game.settling import settle
from deckcheck.game.state import (
    EffectKind,
    EffectLocals,
    EffectOwner,
    Game,
    Happening,
    Once,
    Pokemon,
)

_CONFUSION_COUNTERS = 3


def play(game: Game, card: CardDefinition, pokemon: Pokemon | None) -> None:
    mover, kind = game.mover, card.kind
    player = game.players[mover]
    player.take_from_hand(card)
    game.history += (Happening(Event.PLAYED, mover, card, 0),)
    if game.log is not None:
        _tell_of_playing(game, card, pokemon)
    game.push(settle)
    if kind is Kind.BASIC:
        announce(game, Event.BENCHED_FROM_HAND, board_changes.put_into_play(game, mover, card))
    elif pokemon and card.is_an_evolution:
        board_changes.evolve(game, pokemon, card, from_hand=True)
        if kind is Kind.MEGA:
            game.used.add(Once.TURN_IS_OVER)
    elif pokemon:
        if kind is not Kind.TOOL:
            game.used.add(Once.ENERGY)
        elif old := pokemon.tool:
            board_changes.detach(game, pokemon, old)
            player.discard.append(old)
        board_changes.attach(game, pokemon, card, from_hand=True)
    elif kind is Kind.STADIUM:
        if game.stadium:
            replaced, owner = game.stadium
            game.players[owner].discard.append(replaced)
        board_changes.set_stadium(game, (card, mover))
        game.used.add(Once.STADIUM)
        if card.card.half and (other_half := board.other_half_in_hand(game, card)):
            player.take_from_hand(other_half)
            game.other_half = other_half
    else:
        if kind is Kind.SUPPORTER:
            game.used.add(Once.SUPPORTER)
        player.playing.append(card)
        game.push(_discard_the_trainer, mover)
        if effect := card.uses.get(card.name):
            running.start(game, effect, trainer_owner(mover, card), EffectLocals())


def trainer_owner(player: int, card: CardDefinition) -> EffectOwner:
    """The owner of an Item's or a Supporter's effect."""
    return EffectOwner(player, name=card.name, trainer=card)


def _tell_of_playing(game: Game, card: CardDefinition, pokemon: Pokemon | None) -> None:
    text = f"puts {card} on the Bench" if card.kind is Kind.BASIC else f"plays {card}"
    if pokemon:
        evolves = card.is_an_evolution
        text = (
            f"evolves {pokemon.name} into {card}"
            if evolves
            else f"attaches {card} to {pokemon.name}"
        )
    game.note(game.mover, "play", text, card=card.name, target=pokemon.name if pokemon else None)


def _discard_the_trainer(game: Game, index: int) -> None:
    player = game.players[index]
    player.discard.append(player.playing.pop())


def use(game: Game, effect: fx.Effect, owner: EffectOwner) -> None:
    game.used.add((owner.name, owner.pokemon))
    if game.log is not None:
        whose = f"{game.in_play[owner.pokemon].name}'s " if owner.pokemon else ""
        game.note(game.mover, "use", f"uses {whose}{owner.name}", name=owner.name)
    game.push(settle)
    running.start(game, effect, owner, EffectLocals())


def retreat(game: Game, to: int) -> None:
    active = game.players[game.mover].board[0]
    cost = board.retreat_cost(game, active)
    game.used.add(Once.RETREAT)
    game.note(game.mover, "retreat", f"retreats {active.name} for {cost} Energy", card=active.name)
    game.push(settle)
    game.push(running.switch_in, to)
    if cost:
        game.locals = EffectLocals()
        context = Context(game, EffectOwner(game.mover, active.number), game.locals)
        move(context, fx.Move(Zone.ATTACHED, Zone.DISCARD, fx.ENERGY, cost))


def attack_with(game: Game, attacker: Pokemon, attack: PlayableAttack) -> None:
    name, mover = attack.name, game.mover
    owner = EffectOwner(mover, attacker.number, EffectKind.ATTACK, name)
    cost, game.attacker = board.attack_cost(game, attacker, attack), attacker.number
    if attack.once_a_game:
        game.players[mover].used_once |= {attack.once_a_game}
    may_repeat = Once.ATTACK not in game.used and board.in_force(game, attacker, Stat.ATTACKS_TWICE)
    game.used |= {Once.ATTACK} if may_repeat else {Once.ATTACK, Once.TURN_IS_OVER}
    game.push(settle)
    if _fails_on_a_flip(game, attacker):
        game.used.add(Once.TURN_IS_OVER)
        return
    if game.log is not None:
        text = f"attacks with {attacker.name}'s {name}, which costs {cost_in_words(cost)}"
        target = game.players[1 - mover].board[0].name
        game.note(mover, "attack", text, card=attacker.name, name=name, target=target, damage=0)
        game.push(_note_the_damage, len(game.log) - 1)
    running.start(game, attack.effect, owner, EffectLocals(cost=cost))


def _fails_on_a_flip(game: Game, attacker: Pokemon) -> bool:
    for _ in board.in_force(game, attacker, Stat.FLIP_TO_ATTACK):
        if not flip(game, attacker.owner, f" for {attacker.name} to attack"):
            return True
    why = f" for the Confused {attacker.name} to attack"
    if Condition.CONFUSED in attacker.conditions and not flip(game, attacker.owner, why):
        owner = EffectOwner(attacker.owner, name="Confusion")
        put_counters(Context.outside_an_effect(game, owner), attacker, _CONFUSION_COUNTERS)
        return True
    return False


def _note_the_damage(game: Game, index: int) -> None:
    if game.log is not None:
        game.log[index]["damage"] = game.locals.dealt


def cost_in_words(cost: str) -> str:
    return f"{', '.join(type_names(cost))} Energy" if cost else "no Energy"
