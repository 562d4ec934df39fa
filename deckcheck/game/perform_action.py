"""Carry out an action that is known to be legal: play a card, use an effect, retreat or attack.

`actions.carry_out` calls these. Each schedules `settle`, to run once the action's effect is over.
"""

from deckcheck import effects as fx
from deckcheck.cards.card import Condition, Kind
from deckcheck.cards.energy import type_names
from deckcheck.effects import Event, Stat, Zone
from deckcheck.game import board, board_changes, running
from deckcheck.game.board import Context
from deckcheck.game.damage import flip_coin, put_counters
from deckcheck.game.events import announce
from deckcheck.game.library import CardDefinition, PlayableAttack
from deckcheck.game.move_step import start_move
from deckcheck.game.settling import settle
from deckcheck.game.state import (
    EffectKind,
    EffectLocals,
    EffectOwner,
    Game,
    PastEvent,
    Pokemon,
    TurnFlag,
)

_CONFUSION_COUNTERS = 3


def play_card(game: Game, card: CardDefinition, pokemon: Pokemon | None) -> None:
    """Play a card from the hand. An evolution, an Energy or a Tool goes on `pokemon`."""
    mover, kind = game.current_player, card.kind
    player = game.players[mover]
    player.take_from_hand(card)
    game.history += (PastEvent(Event.PLAYED, mover, card, 0),)
    if game.log is not None:
        _log_play(game, card, pokemon)
    game.push(settle)
    if kind is Kind.BASIC:
        benched = board_changes.put_into_play(game, mover, card)
        announce(game, Event.BENCHED_FROM_HAND, benched)
    elif pokemon and card.is_an_evolution:
        board_changes.evolve(game, pokemon, card, from_hand=True)
        if kind is Kind.MEGA:
            game.used.add(TurnFlag.TURN_IS_OVER)
    elif pokemon:
        if kind is not Kind.TOOL:
            game.used.add(TurnFlag.ENERGY)
        elif old_tool := pokemon.tool:
            board_changes.detach(game, pokemon, old_tool)
            player.discard.append(old_tool)
        board_changes.attach(game, pokemon, card, from_hand=True)
    elif kind is Kind.STADIUM:
        _play_stadium(game, card)
    else:
        if kind is Kind.SUPPORTER:
            game.used.add(TurnFlag.SUPPORTER)
        player.playing.append(card)
        game.push(_discard_played_trainer, mover)
        if effect := card.uses.get(card.name):
            running.start_effect(game, effect, trainer_owner(mover, card), EffectLocals())


def _play_stadium(game: Game, card: CardDefinition) -> None:
    """Put a Stadium into play, with its other half if it has one, and discard the old Stadium."""
    if game.stadium:
        replaced, owner = game.stadium
        game.players[owner].discard.append(replaced)
    board_changes.set_stadium(game, (card, game.current_player))
    game.used.add(TurnFlag.STADIUM)
    if card.card.half and (other_half := board.other_half_in_hand(game, card)):
        game.players[game.current_player].take_from_hand(other_half)
        game.other_half = other_half


def trainer_owner(player: int, card: CardDefinition) -> EffectOwner:
    """Return the owner for the effect of an Item or a Supporter that this player plays."""
    return EffectOwner(player, name=card.name, trainer=card)


def _log_play(game: Game, card: CardDefinition, pokemon: Pokemon | None) -> None:
    """Log that the current player plays a card from the hand, onto `pokemon` if one is given."""
    if pokemon and card.is_an_evolution:
        text = f"evolves {pokemon.name} into {card}"
    elif pokemon:
        text = f"attaches {card} to {pokemon.name}"
    elif card.kind is Kind.BASIC:
        text = f"puts {card} on the Bench"
    else:
        text = f"plays {card}"
    game.log_event(
        game.current_player, "play", text, card=card.name, target=pokemon.name if pokemon else None
    )


def _discard_played_trainer(game: Game, index: int) -> None:
    """Discard the Item or the Supporter whose effect has just finished."""
    player = game.players[index]
    player.discard.append(player.playing.pop())


def use_effect(game: Game, effect: fx.Effect, owner: EffectOwner) -> None:
    """Start the effect of an Ability, a Tool or the Stadium, and mark it as used in this turn."""
    game.used.add((owner.name, owner.pokemon))
    if game.log is not None:
        whose = f"{game.in_play[owner.pokemon].name}'s " if owner.pokemon else ""
        game.log_event(game.current_player, "use", f"uses {whose}{owner.name}", name=owner.name)
    game.push(settle)
    running.start_effect(game, effect, owner, EffectLocals())


def retreat(game: Game, to: int) -> None:
    """Pay the Active Pokémon's retreat cost, then switch in the Benched Pokémon numbered `to`."""
    active = game.players[game.current_player].board[0]
    cost = board.retreat_cost(game, active)
    game.used.add(TurnFlag.RETREAT)
    game.log_event(
        game.current_player,
        "retreat",
        f"retreats {active.name} for {cost} Energy",
        card=active.name,
    )
    game.push(settle)
    game.push(running.switch_in, to)
    if cost:
        game.locals = EffectLocals()
        context = Context(game, EffectOwner(game.current_player, active.number), game.locals)
        start_move(context, fx.Move(Zone.ATTACHED, Zone.DISCARD, fx.ENERGY, cost))


def attack_with(game: Game, attacker: Pokemon, attack: PlayableAttack) -> None:
    """Start an attack. The turn ends after it, unless the attacker may attack a second time."""
    name, mover = attack.name, game.current_player
    owner = EffectOwner(mover, attacker.number, EffectKind.ATTACK, name)
    cost = board.attack_cost(game, attacker, attack)
    game.attacker = attacker.number
    if attack.once_a_game:
        game.players[mover].used_once |= {attack.once_a_game}
    if TurnFlag.ATTACK in game.used or not board.modifiers_in_force(
        game, attacker, Stat.ATTACKS_TWICE
    ):
        game.used.add(TurnFlag.TURN_IS_OVER)
    game.used.add(TurnFlag.ATTACK)
    game.push(settle)
    if not _flip_to_attack(game, attacker):
        game.used.add(TurnFlag.TURN_IS_OVER)
        return
    if game.log is not None:
        text = f"attacks with {attacker.name}'s {name}, which costs {_describe_cost(cost)}"
        target = game.players[1 - mover].board[0].name
        game.log_event(
            mover, "attack", text, card=attacker.name, name=name, target=target, damage=0
        )
        game.push(_fill_in_logged_damage, len(game.log) - 1)
    running.start_effect(game, attack.effect, owner, EffectLocals(cost=cost))


def _flip_to_attack(game: Game, attacker: Pokemon) -> bool:
    """Flip any coins that the attacker needs, and return whether the attack goes ahead.

    A Confused attacker that flips tails gets damage counters.
    """
    for _ in board.modifiers_in_force(game, attacker, Stat.FLIP_TO_ATTACK):
        if not flip_coin(game, attacker.owner, f" for {attacker.name} to attack"):
            return False
    purpose = f" for the Confused {attacker.name} to attack"
    if Condition.CONFUSED in attacker.conditions and not flip_coin(game, attacker.owner, purpose):
        owner = EffectOwner(attacker.owner, name="Confusion")
        put_counters(Context.outside_an_effect(game, owner), attacker, _CONFUSION_COUNTERS)
        return False
    return True


def _fill_in_logged_damage(game: Game, log_index: int) -> None:
    """Write the damage that an attack did into its log entry, once the attack is over."""
    if game.log is not None:
        game.log[log_index]["damage"] = game.locals.dealt


def _describe_cost(cost: str) -> str:
    """Spell out an attack's cost for the log, as in "Fire, Psychic Energy"."""
    return f"{', '.join(type_names(cost))} Energy" if cost else "no Energy"
