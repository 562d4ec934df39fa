"""Apply damage, damage counters, healing and Special Conditions to a Pokémon.

Every effect goes through these functions, so that protection is checked in one place. The pilot
also calls `calculate_damage` and `is_shielded`, which change nothing.
"""

from collections.abc import Sequence
from functools import cache

from deckcheck.cards.card import Condition, Tag
from deckcheck.cards.energy import TYPE_NAMES
from deckcheck.effects import Event, Ignores, Stat
from deckcheck.game.board import (
    Context,
    modifier_amount,
    modifiers_in_force,
    remaining_hp,
    sum_modifiers,
    weakness_of,
)
from deckcheck.game.board_changes import discard_attached
from deckcheck.game.events import announce
from deckcheck.game.state import EffectKind, Game, Pokemon
from deckcheck.support import listed

# A Pokémon can have only one of these at a time.
_EXCLUSIVE_CONDITIONS = frozenset({Condition.ASLEEP, Condition.CONFUSED, Condition.PARALYZED})
# The stat that protects a Pokémon from each kind of effect.
_PROTECTING_STATS = {
    EffectKind.ATTACK: Stat.NO_EFFECTS,
    EffectKind.ABILITY: Stat.NO_ABILITY_EFFECTS,
    EffectKind.CARD: Stat.NO_TRAINER_EFFECTS,
}
_SURVIVOR_HP = 10  # The HP left to a Pokémon that an effect saves from a Knock Out.


def flip_coin(game: Game, player: int, purpose: str = "") -> bool:
    """Flip a coin and return whether it is heads. `purpose` is appended to the log's text."""
    heads = game.flip_is_heads()
    game.log_event(player, "coin", f"flips {'heads' if heads else 'tails'}{purpose}", heads=heads)
    return heads


def calculate_damage(
    context: Context,
    target: Pokemon,
    base: int,
    ignores: Sequence[Ignores] = (),
    *,
    as_active: bool = False,
) -> int:
    """Calculate an attack's damage to the target, before any coin that the target flips.

    The attacker's effects apply first, then Weakness, Resistance, and the target's effects.
    `as_active` treats a Benched target as if it were in the Active Spot.
    """
    game, owner = context.game, context.owner
    attacker = game.in_play.get(owner.pokemon)
    if base <= 0 or attacker is None:
        return max(base, 0)
    damage = base
    is_opposing = target.owner != owner.player
    # The pilot also weighs the attacks of Benched Pokémon, so only the target's spot is checked.
    is_active = as_active or target is game.players[target.owner].active
    for entry in modifiers_in_force(game, attacker, Stat.DAMAGE_DEALT_ANYWHERE, target, owner.name):
        # A player's own cards change only the damage to the opponent's Pokémon. The opponent's
        # cards weaken all of the attacker's damage.
        if is_opposing or entry.owner.player != owner.player:
            damage += modifier_amount(game, entry, attacker.number)
    if is_active and is_opposing:
        damage += sum_modifiers(game, attacker, Stat.DAMAGE_DEALT, target, owner.name)
        damage = max(damage, 0)
        types = attacker.card.card.types
        if damage and Ignores.WEAKNESS not in ignores:
            damage = _apply_weakness_or_resistance(damage, weakness_of(game, target), types)
        if damage and Ignores.RESISTANCE not in ignores:
            damage = _apply_weakness_or_resistance(damage, target.card.card.resistance, types)
    if damage <= 0 or (not is_active and Tag.TERA in target.card.card.tags):
        return 0
    if _ignores_effects(game, attacker, target, ignores):
        return damage
    damage += sum_modifiers(game, target, Stat.DAMAGE_TAKEN, attacker)
    if is_opposing:
        damage += sum_modifiers(game, target, Stat.DAMAGE_FROM_OPPONENT, attacker)
        for entry in modifiers_in_force(game, target, Stat.NO_DAMAGE, attacker):
            if damage >= modifier_amount(game, entry):
                return 0
    return max(damage, 0)


def _ignores_effects(
    game: Game, attacker: Pokemon, target: Pokemon, ignores: Sequence[Ignores]
) -> bool:
    """Return whether the attack's damage ignores the effects on the target."""
    if ignores and Ignores.EFFECTS in ignores:
        return True
    is_defender = target is game.players[1 - attacker.owner].active
    return is_defender and bool(modifiers_in_force(game, attacker, Stat.IGNORES_EFFECTS))


@cache
def _apply_weakness_or_resistance(damage: int, printed: str, attacker_types: str) -> int:
    """Return the damage after a printed Weakness or Resistance, such as "D×2" or "F-30"."""
    change = printed.lstrip("".join(TYPE_NAMES))
    printed_types = printed.removesuffix(change)
    if not change or set(attacker_types).isdisjoint(printed_types):
        return damage
    return damage * int(change[1:]) if change[0] == "×" else damage + int(change)


def deal_damage(
    context: Context, target: Pokemon, base: int, ignores: Sequence[Ignores] = ()
) -> None:
    """Put an attack's damage on the target, after all modifiers, and announce the hit."""
    game, owner = context.game, context.owner
    damage = calculate_damage(context, target, base, ignores)
    attacker = game.in_play.get(owner.pokemon)
    if attacker and base > 0 and not _ignores_effects(game, attacker, target, ignores):
        damage = _apply_last_defences(game, attacker, target, damage)
    target.damage += damage
    if target is game.players[1 - owner.player].active:
        context.locals.dealt += damage
    if game.log is not None and base > 0:
        causes = _explain_damage_change(context, target, base, ignores, damage)
        changed = f" ({base} before {listed(causes)})" if causes else ""
        _log_hp_change(context, "damage", f"does {damage} damage{changed} to", target, damage)
    if damage and target.owner != owner.player:
        target.hit_by = owner.pokemon
        target.last_damage = damage
        announce(game, Event.DAMAGED, target)


def _explain_damage_change(
    context: Context, target: Pokemon, base: int, ignores: Sequence[Ignores], damage: int
) -> list[str]:
    """Return which of "Weakness", "Resistance" and "effects" turned `base` into `damage`."""
    attacker = context.game.in_play.get(context.owner.pokemon)
    is_defender = target is context.game.players[1 - context.owner.player].active
    types = attacker.card.card.types if attacker and is_defender else ""
    printed = {
        Ignores.WEAKNESS: weakness_of(context.game, target),
        Ignores.RESISTANCE: target.card.card.resistance,
    }
    causes = []
    so_far = base
    for cause, change in printed.items():
        after = _apply_weakness_or_resistance(so_far, change, types)
        if cause not in ignores and after != so_far:
            causes.append(cause.capitalize())
            so_far = after
    if max(so_far, 0) != damage:
        causes.append("effects")
    return causes


def _apply_last_defences(game: Game, attacker: Pokemon, target: Pokemon, damage: int) -> int:
    """Return the damage after the target's coin flips and any effect that lets it survive.

    A Tool that is used up by protecting the target is discarded.
    """

    def flips_heads(stat: Stat) -> bool:
        """Flip once for each modifier of this stat, and stop with True at the first heads."""
        entries = modifiers_in_force(game, target, stat, attacker)
        return any(flip_coin(game, target.owner, f" for {target.name}") for _ in entries)

    defences_used = []
    if target.owner != attacker.owner:
        defences_used = modifiers_in_force(game, target, Stat.DAMAGE_FROM_OPPONENT, attacker)
    if damage and flips_heads(Stat.FLIP_TO_PREVENT):
        damage = 0
    hp_left = remaining_hp(game, target)
    if hp_left <= damage:
        survival_effects = modifiers_in_force(game, target, Stat.SURVIVES, attacker)
        if survival_effects or flips_heads(Stat.FLIP_TO_SURVIVE):
            damage = hp_left - _SURVIVOR_HP
            defences_used += survival_effects[:1]
    if any(entry.modifier.is_used_up for entry in defences_used) and (tool := target.tool):
        discard_attached(game, target, tool)
    return damage


def is_shielded(context: Context, target: Pokemon, *, counters: bool = False) -> bool:
    """Return whether the target is protected from this effect. Damage is not such an effect.

    Pass `counters` if the effect places damage counters, since some cards protect only from that.
    """
    game, owner = context.game, context.owner
    if target.owner == owner.player:
        return False
    is_trainer_or_energy = owner.kind is EffectKind.CARD
    source = owner.trainer if is_trainer_or_energy else game.in_play.get(owner.pokemon)
    if (
        counters
        and not is_trainer_or_energy
        and modifiers_in_force(game, target, Stat.NO_COUNTERS, source)
    ):
        return True
    return bool(modifiers_in_force(game, target, _PROTECTING_STATS[owner.kind], source))


def _check_and_log_shield(context: Context, target: Pokemon, *, counters: bool = False) -> bool:
    """Return whether the target is protected from this effect, and log the failure if it is."""
    if not is_shielded(context, target, counters=counters):
        return False
    text = f"does nothing to {target.name}, which an effect protects"
    context.game.log_event(context.owner.player, "protected", text, target=target.name)
    return True


def put_counters(context: Context, target: Pokemon, counters: int) -> None:
    """Put damage counters on the target, unless it is protected."""
    if counters <= 0 or _check_and_log_shield(context, target, counters=True):
        return
    target.damage += 10 * counters
    if context.game.log is not None:
        noun = "damage counter" if counters == 1 else "damage counters"
        cause = f" ({context.owner.name})" if context.owner.kind is EffectKind.CARD else ""
        text = f"puts {counters} {noun}{cause} on"
        _log_hp_change(context, "counters", text, target, 10 * counters)


def heal(context: Context, target: Pokemon, hp: int, *, to_move: bool) -> int:
    """Take up to `hp` damage off the target, and return how many counters were removed.

    `to_move` means that the counters are being moved to another Pokémon, which is not healing.
    """
    game = context.game
    hp = min(hp, target.damage)
    is_forbidden = modifiers_in_force(
        game, target, Stat.NO_MOVING_COUNTERS if to_move else Stat.NO_HEALING
    )
    if hp <= 0 or is_forbidden or is_shielded(context, target):
        return 0
    target.damage -= hp
    verb = "takes" if to_move else "heals"
    _log_hp_change(context, "heal", f"{verb} {hp} damage from", target, -hp)
    if not to_move:
        announce(game, Event.HEALED, target)
    return hp // 10


def immunities(game: Game, pokemon: Pokemon) -> set[Condition]:
    """Return the Special Conditions that the Pokémon cannot have."""
    entries = modifiers_in_force(game, pokemon, Stat.NO_CONDITIONS)
    return {condition for entry in entries for condition in entry.modifier.conditions}


def inflict(context: Context, target: Pokemon, condition: Condition) -> None:
    """Give the target a Special Condition, if it is Active and neither immune nor protected."""
    game = context.game
    if condition in immunities(game, target) or _check_and_log_shield(context, target):
        return
    if target is game.players[target.owner].active:
        if condition in _EXCLUSIVE_CONDITIONS:
            target.conditions -= _EXCLUSIVE_CONDITIONS
        target.conditions |= {condition}
        text = f"makes {target.name} {condition}"
        game.log_event(
            context.owner.player, "condition", text, target=target.name, condition=condition
        )


def knock_out(context: Context, target: Pokemon) -> None:
    """Take away all the target's HP, unless it is protected. `settle` then Knocks it Out."""
    if not _check_and_log_shield(context, target):
        target.damage += max(remaining_hp(context.game, target), 0)
        target.hit_by = 0  # This does not count as a Knock Out by an attack's damage.


def _log_hp_change(context: Context, kind: str, text: str, target: Pokemon, damage: int) -> None:
    """Log damage or healing. The target's name and its remaining HP are appended to `text`."""
    game, player = context.game, context.owner.player
    if game.log is not None:
        hp_left = max(remaining_hp(game, target), 0)
        whose = "its own " if target.owner == player else ""
        text = f"{text} {whose}{target.name}, which has {hp_left} HP left"
        game.log_event(player, kind, text, target=target.name, damage=damage)
