"""Carrying out an action that the rules allow."""

from deckcheck.cards.card import EVOLUTION_KINDS, Condition
from deckcheck.cards.effects.steps import Effect, Move
from deckcheck.cards.effects.values import ENERGY
from deckcheck.cards.energy import type_names
from deckcheck.game import board, effects, placing
from deckcheck.game.damage import put_counters
from deckcheck.game.enums import Event, Kind, Once, Source, Stat, Zone
from deckcheck.game.events import announce
from deckcheck.game.flow import settle
from deckcheck.game.library import CardDefinition, PlayableAttack
from deckcheck.game.moving import move
from deckcheck.game.state import Game, Happening, Memo, Origin, Pokemon

_CONFUSION_COUNTERS = 3


def play(game: Game, card: CardDefinition, pokemon: Pokemon | None) -> None:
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
        if game.stadium:
            replaced, owner = game.stadium
            game.players[owner].discard.append(replaced)
        placing.set_stadium(game, (card, mover))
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


def use(game: Game, effect: Effect, origin: Origin) -> None:
    game.used.add((origin.name, origin.pokemon))
    if game.log is not None:
        whose = f"{game.in_play[origin.pokemon].name}'s " if origin.pokemon else ""
        game.note(game.mover, "use", f"uses {whose}{origin.name}", name=origin.name)
    game.push(settle)
    effects.start(game, effect, origin, Memo())


def retreat(game: Game, to: int) -> None:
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


def attack_with(game: Game, attacker: Pokemon, attack: PlayableAttack) -> None:
    name, mover = attack.name, game.mover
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
