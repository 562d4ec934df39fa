"""The one path for all that is done to a Pokémon: damage, counters, healing and conditions."""

from collections.abc import Sequence
from functools import cache

from deckcheck.cards.card import Condition, Tag
from deckcheck.cards.energy import TYPE_NAMES
from deckcheck.effects import Event, Ignores, Stat
from deckcheck.game.board import Context, in_force, remaining_hp, size_of, total, weakness_of
from deckcheck.game.board_changes import discard_attached
from deckcheck.game.events import announce
from deckcheck.game.state import EffectKind, Game, InForce, Pokemon
from deckcheck.support import listed

_ONE_AT_A_TIME = frozenset({Condition.ASLEEP, Condition.CONFUSED, Condition.PARALYZED})
_SHIELDS = {
    EffectKind.ATTACK: Stat.NO_EFFECTS,
    EffectKind.ABILITY: Stat.NO_ABILITY_EFFECTS,
    EffectKind.CARD: Stat.NO_TRAINER_EFFECTS,
}
_HP_OF_A_SURVIVOR = 10


def flip(game: Game, player: int, what_for: str = "") -> bool:
    heads = game.heads()
    game.note(player, "coin", f"flips {'heads' if heads else 'tails'}{what_for}", heads=heads)
    return heads


def damage_to(
    context: Context,
    target: Pokemon,
    base: int,
    ignores: Sequence[Ignores] = (),
    *,
    as_active: bool = False,
) -> int:
    """What an attack's damage comes to, short of any coin that the target flips.

    The attacker's effects come first, then Weakness, Resistance, and the target's effects.
    """
    game, owner = context.game, context.owner
    attacker = game.in_play.get(owner.pokemon)
    if base <= 0 or attacker is None:
        return max(base, 0)
    damage, is_opposing = base, target.owner != owner.player
    # An attack is weighed from the Bench too, so this asks only where the target stands.
    is_active = as_active or target is game.players[target.owner].active
    for change in in_force(game, attacker, Stat.DAMAGE_DEALT_ANYWHERE, target, owner.name):
        # A player's own cards name the opponent's Pokémon. The opponent's weaken all its damage.
        if is_opposing or change.owner.player != owner.player:
            damage += size_of(game, change, attacker.number)
    if is_active and is_opposing:
        damage = max(damage + total(game, attacker, Stat.DAMAGE_DEALT, target, owner.name), 0)
        types = attacker.card.card.types
        if damage and Ignores.WEAKNESS not in ignores:
            damage = _modified(damage, weakness_of(game, target), types)
        if damage and Ignores.RESISTANCE not in ignores:
            damage = _modified(damage, target.card.card.resistance, types)
    if damage <= 0 or (not is_active and Tag.TERA in target.card.card.tags):
        return 0
    if _ignores_effects(game, attacker, target, ignores):
        return damage
    damage += total(game, target, Stat.DAMAGE_TAKEN, attacker)
    if is_opposing:
        damage += total(game, target, Stat.DAMAGE_FROM_OPPONENT, attacker)
        for each in in_force(game, target, Stat.NO_DAMAGE, attacker):
            if damage >= size_of(game, each):
                return 0
    return max(damage, 0)


def _ignores_effects(
    game: Game, attacker: Pokemon, target: Pokemon, ignores: Sequence[Ignores]
) -> bool:
    if ignores and Ignores.EFFECTS in ignores:
        return True
    is_the_defender = target is game.players[1 - attacker.owner].active
    return is_the_defender and bool(in_force(game, attacker, Stat.IGNORES_EFFECTS))


@cache
def _modified(damage: int, printed: str, types: str) -> int:
    """The damage after a Weakness or a Resistance, such as "D×2" or "F-30"."""
    change = printed.lstrip("".join(TYPE_NAMES))
    if not change or set(types).isdisjoint(printed.removesuffix(change)):
        return damage
    return damage * int(change[1:]) if change[0] == "×" else damage + int(change)


def deal_damage(
    context: Context, target: Pokemon, base: int, ignores: Sequence[Ignores] = ()
) -> None:
    game, owner = context.game, context.owner
    damage, attacker = damage_to(context, target, base, ignores), game.in_play.get(owner.pokemon)
    is_opposing = target.owner != owner.player
    if attacker and base > 0 and not _ignores_effects(game, attacker, target, ignores):
        damage = _after_last_defences(game, attacker, target, damage)
    target.damage += damage
    if target is game.players[1 - owner.player].active:
        context.locals.dealt += damage
    if game.log is not None and base > 0:
        causes = _causes_of_a_change(context, target, base, ignores, damage)
        changed = f" ({base} before {listed(causes)})" if causes else ""
        _note(context, "damage", f"does {damage} damage{changed} to", target, damage)
    if damage and is_opposing:
        target.hit_by, target.last_damage = owner.pokemon, damage
        announce(game, Event.DAMAGED, target)


def _causes_of_a_change(
    context: Context, target: Pokemon, base: int, ignores: Sequence[Ignores], damage: int
) -> list[str]:
    """For the log: which of Weakness, Resistance and effects made `damage` of the base."""
    attacker = context.game.in_play.get(context.owner.pokemon)
    is_the_defender = target is context.game.players[1 - context.owner.player].active
    printed = {
        Ignores.WEAKNESS: weakness_of(context.game, target),
        Ignores.RESISTANCE: target.card.card.resistance,
    }
    causes, so_far = list[str](), base
    types = attacker.card.card.types if attacker and is_the_defender else ""
    for cause, change in printed.items():
        after = _modified(so_far, change, types)
        if cause not in ignores and after != so_far:
            causes, so_far = [*causes, cause.capitalize()], after
    return causes + ["effects"] * (max(so_far, 0) != damage)


def _after_last_defences(game: Game, attacker: Pokemon, target: Pokemon, damage: int) -> int:
    """The damage after the target's coins and its will to survive. Discards Tools that served."""

    def holding(stat: Stat) -> list[InForce]:
        return in_force(game, target, stat, attacker)

    served = holding(Stat.DAMAGE_FROM_OPPONENT) if target.owner != attacker.owner else []
    why = f" for {target.name}"
    if damage and any(flip(game, target.owner, why) for _ in holding(Stat.FLIP_TO_PREVENT)):
        damage = 0
    if (left := remaining_hp(game, target)) <= damage:
        saviours = holding(Stat.SURVIVES)[:1]
        if saviours or any(flip(game, target.owner, why) for _ in holding(Stat.FLIP_TO_SURVIVE)):
            damage, served = left - _HP_OF_A_SURVIVOR, served + saviours
    if any(each.modifier.is_used_up for each in served) and (tool := target.tool):
        discard_attached(game, target, tool)
    return damage


def is_shielded(context: Context, target: Pokemon, *, counters: bool = False) -> bool:
    """Whether something keeps this effect, which is no damage, from the Pokémon."""
    game, owner = context.game, context.owner
    if target.owner == owner.player:
        return False
    is_a_cards = owner.kind is EffectKind.CARD
    source = owner.trainer if is_a_cards else game.in_play.get(owner.pokemon)
    if counters and not is_a_cards and in_force(game, target, Stat.NO_COUNTERS, source):
        return True
    return bool(in_force(game, target, _SHIELDS[owner.kind], source))


def _is_stopped(context: Context, target: Pokemon, *, counters: bool = False) -> bool:
    """Like `is_shielded`, for an effect that is being run: the log says that it failed."""
    if is_stopped := is_shielded(context, target, counters=counters):
        text = f"does nothing to {target.name}, which an effect protects"
        context.game.note(context.owner.player, "protected", text, target=target.name)
    return is_stopped


def put_counters(context: Context, target: Pokemon, counters: int) -> None:
    if counters > 0 and not _is_stopped(context, target, counters=True):
        target.damage += 10 * counters
        if context.game.log is not None:
            why = f" ({context.owner.name})" if context.owner.kind is EffectKind.CARD else ""
            text = f"puts {counters} damage counter{'s' * (counters > 1)}{why} on"
            _note(context, "counters", text, target, 10 * counters)


def heal(context: Context, target: Pokemon, hp: int, *, to_move: bool) -> int:
    """Takes damage off, and returns how many counters that was."""
    game, hp = context.game, min(hp, target.damage)
    is_barred = in_force(game, target, Stat.NO_MOVING_COUNTERS if to_move else Stat.NO_HEALING)
    if hp <= 0 or is_barred or is_shielded(context, target):
        return 0
    target.damage -= hp
    _note(context, "heal", f"{'takes' if to_move else 'heals'} {hp} damage from", target, -hp)
    if not to_move:
        announce(game, Event.HEALED, target)
    return hp // 10


def immunities(game: Game, pokemon: Pokemon) -> set[Condition]:
    """The Special Conditions that the Pokémon cannot have."""
    found = in_force(game, pokemon, Stat.NO_CONDITIONS)
    return {condition for each in found for condition in each.modifier.conditions}


def inflict(context: Context, target: Pokemon, condition: Condition) -> None:
    game = context.game
    is_immune = condition in immunities(game, target) or _is_stopped(context, target)
    if target is game.players[target.owner].active and not is_immune:
        replaced = _ONE_AT_A_TIME if condition in _ONE_AT_A_TIME else frozenset()
        target.conditions = (target.conditions - replaced) | {condition}
        text = f"makes {target.name} {condition}"
        game.note(context.owner.player, "condition", text, target=target.name, condition=condition)


def knock_out(context: Context, target: Pokemon) -> None:
    if not _is_stopped(context, target):
        target.damage += max(remaining_hp(context.game, target), 0)
        target.hit_by = 0


def _note(context: Context, kind: str, text: str, target: Pokemon, damage: int) -> None:
    game, player = context.game, context.owner.player
    if game.log is not None:
        left = max(remaining_hp(game, target), 0)
        whose = "its own " if target.owner == player else ""
        text = f"{text} {whose}{target.name}, which has {left} HP left"
        game.note(player, kind, text, target=target.name, damage=damage)
