"""Find the rule, if any, that forbids each kind of action.

`actions.refusal` and the pilot ask these questions. They never change the game.
"""

from deckcheck import effects as fx
from deckcheck.cards.card import Condition, Kind
from deckcheck.effects import Stat
from deckcheck.game import board
from deckcheck.game.board import Context
from deckcheck.game.board_changes import why_not_evolve
from deckcheck.game.library import CardDefinition, PlayableAttack
from deckcheck.game.perform_action import trainer_owner
from deckcheck.game.playability import TrainerPlayedContext, can_do_something, can_pay
from deckcheck.game.refusals import Refusal
from deckcheck.game.state import EffectKind, EffectOwner, Game, Pokemon, TurnFlag

# A Pokémon with one of these can neither attack nor retreat.
IMMOBILIZING_CONDITIONS = frozenset({Condition.ASLEEP, Condition.PARALYZED})

UsableEffect = tuple[fx.Effect, EffectOwner]  # An effect that a player can choose to use.


def effects_in_play(game: Game) -> list[UsableEffect]:
    """Return the effects that the current player might use: Abilities, Tools and the Stadium."""
    found = effects_of(game, game.players[game.current_player].board)
    if game.stadium:
        for name, effect in game.stadium[0].uses.items():
            found.append((effect, EffectOwner(game.current_player, name=name)))
    return found


def effects_of(game: Game, holders: list[Pokemon]) -> list[UsableEffect]:
    """Return the usable Abilities and Tools of these Pokémon, except any that are switched off."""
    found = []
    for pokemon in holders:
        for card in (pokemon.card, *pokemon.attached):
            if card.uses and board.is_enabled(game, pokemon, card):
                for name, effect in card.uses.items():
                    found.append((effect, board.effect_owner(pokemon, card, name)))
    return found


def effect_named(game: Game, name: str, pokemon: int) -> UsableEffect | None:
    """Return the current player's effect with this name on this Pokémon, or None.

    For the Stadium's effect, `pokemon` is 0.
    """
    for effect, owner in effects_in_play(game):
        if owner.name == name and owner.pokemon == pokemon:
            return effect, owner
    return None


def attack_named(game: Game, pokemon: Pokemon, name: str) -> PlayableAttack | None:
    """Return the Pokémon's attack with this name, or None."""
    for attack in board.attacks_of(game, pokemon):
        if attack.name == name:
            return attack
    return None


def usable_attacks(game: Game, pokemon: Pokemon) -> list[PlayableAttack]:
    """Return the attacks that the Pokémon could use if it were Active."""
    attacks = board.attacks_of(game, pokemon)
    return [attack for attack in attacks if not why_not_attack(game, pokemon, attack)]


def why_not_use(game: Game, effect: fx.Effect, owner: EffectOwner) -> Refusal | None:
    """Return the rule that forbids using this Ability, Tool or Stadium now, or None."""
    if (owner.name, owner.pokemon) in game.used and effect.when is fx.Use.ONCE_A_TURN:
        return Refusal.ALREADY_USED
    return _why_not_start(Context.outside_an_effect(game, owner), effect)


def why_not_play(game: Game, card: CardDefinition, onto: int = 0) -> Refusal | None:
    """Return the rule that forbids playing this card from the current player's hand, or None."""
    kind, mover = card.kind, game.current_player
    if board.player_modifiers(game, mover, Stat.NO_PLAYING, card):
        return Refusal.LOCKED
    if card.goes_on_a_pokemon:
        pokemon = game.in_play.get(onto)
        if not pokemon or pokemon.owner != mover:
            return Refusal.NOT_YOURS
        return _why_not_put_on(game, card, pokemon)
    if onto or (card.card.is_pokemon and not card.card.is_starter):
        return Refusal.WRONG_KIND
    if card.is_basic:
        return None if board.bench_room(game, mover) > 0 else Refusal.BENCH_FULL
    if kind is Kind.STADIUM:
        if TurnFlag.STADIUM in game.used:
            return Refusal.ONE_STADIUM
        if card.card.half and not board.other_half_in_hand(game, card):
            return Refusal.BOTH_HALVES
        return Refusal.SAME_STADIUM if game.stadium and game.stadium[0].name == card.name else None
    effect = card.uses.get(card.name)
    if card.is_a_supporter and TurnFlag.SUPPORTER in game.used:
        return Refusal.ONE_SUPPORTER
    if card.is_a_supporter and game.turn == 1 and not (effect and effect.on_first_turn):
        return Refusal.SUPPORTER_FIRST_TURN
    context = TrainerPlayedContext.outside_an_effect(game, trainer_owner(mover, card))
    return _why_not_start(context, effect) if effect else None


def why_not_retreat(game: Game, to: int) -> Refusal | None:
    """Return the rule that forbids retreating to the Pokémon numbered `to`, or None."""
    active, *bench = game.players[game.current_player].board
    if TurnFlag.RETREAT in game.used:
        return Refusal.ONE_RETREAT
    if game.in_play.get(to) not in bench:
        return Refusal.RETREAT_TO_BENCH
    if active.conditions & IMMOBILIZING_CONDITIONS:
        return Refusal.CANNOT_MOVE
    if board.modifiers_in_force(game, active, Stat.NO_RETREAT):
        return Refusal.CANNOT_RETREAT
    if len(board.energy_units_of(game, active)) < board.retreat_cost(game, active):
        return Refusal.RETREAT_COST
    return None


def why_not_attack(game: Game, pokemon: Pokemon, attack: PlayableAttack) -> Refusal | None:
    """Return the rule that forbids this attack, or None. The Pokémon is assumed to be Active."""
    if game.turn == 1 and not (
        attack.effect.on_first_turn
        or board.modifiers_in_force(game, pokemon, Stat.ATTACKS_FIRST_TURN)
    ):
        return Refusal.ATTACK_FIRST_TURN
    if game.attacker not in (0, pokemon.number):
        return Refusal.ATTACK_ENDS_TURN
    if board.energy_lacking(game, pokemon, attack):
        return Refusal.ATTACK_COST
    if pokemon.conditions & IMMOBILIZING_CONDITIONS:
        return Refusal.CANNOT_MOVE
    if board.modifiers_in_force(game, pokemon, Stat.NO_ATTACK, None, attack.name):
        return Refusal.CANNOT_ATTACK
    if attack.once_a_game in game.players[pokemon.owner].used_once:
        return Refusal.ONCE_A_GAME
    owner = EffectOwner(pokemon.owner, pokemon.number, EffectKind.ATTACK, attack.name)
    is_met = Context.outside_an_effect(game, owner).amount(attack.effect.needs)
    return None if is_met else Refusal.CARD_CONDITION


def _why_not_put_on(game: Game, card: CardDefinition, pokemon: Pokemon) -> Refusal | None:
    """Return the rule that forbids playing an evolution, Energy or Tool on a Pokémon, or None."""
    if card.is_an_evolution:
        return why_not_evolve(game, pokemon, card)
    if card.is_energy and TurnFlag.ENERGY in game.used:
        return Refusal.ONE_ENERGY
    if card.is_a_tool and pokemon.tool and "replace-tools" not in game.format.house_rules:
        return Refusal.ONE_TOOL
    return None if pokemon.card.fits(card.attaches_to) else Refusal.CARD_CONDITION


def _why_not_start(context: Context, effect: fx.Effect) -> Refusal | None:
    """Return why an effect cannot start, such as an unmet condition or price, or None."""
    if effect.once_by_name and context.owner.name in context.game.used:
        return Refusal.ALREADY_USED
    if not context.amount(effect.needs):
        return Refusal.CARD_CONDITION
    if not can_pay(context, effect):
        return Refusal.CARD_PRICE
    return None if can_do_something(context, effect.steps, effect.price) else Refusal.NO_EFFECT
