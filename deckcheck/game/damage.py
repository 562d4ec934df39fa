"""The one path for all that is done to a Pokémon: damage, counters, healing and conditions."""

from collections.abc import Sequence
from functools import cache

from deckcheck.cards.card import Condition, Tag
from deckcheck.cards.effects.steps import Ignores
from deckcheck.game.board import modifiers_on, remaining_hp, total
from deckcheck.game.enums import Event, Side, Source, Spot, Stat
from deckcheck.game.events import announce
from deckcheck.game.state import Game, Origin, Pokemon

_ONE_AT_A_TIME = frozenset({Condition.ASLEEP, Condition.CONFUSED, Condition.PARALYZED})
_SHIELDS = frozenset({Stat.NO_COUNTERS, Stat.NO_EFFECTS})


def damage_to(
    game: Game, origin: Origin, target: Pokemon, base: int, ignores: Sequence[Ignores] = ()
) -> int:
    """The attacker's effects, Weakness, Resistance, then the target's effects, in that order."""
    attacker = game.in_play.get(origin.pokemon)
    if base <= 0 or attacker is None:
        return max(base, 0)
    damage, is_opposing = base, target.owner != origin.player
    # An attack is weighed from the Bench too, so this asks only where the target stands.
    is_active = target is game.players[target.owner].active
    if is_active and is_opposing:
        damage = max(damage + total(game, attacker, Stat.DAMAGE_DEALT, target.card, origin.name), 0)
        types = attacker.card.card.types
        if damage and Ignores.WEAKNESS not in ignores:
            changed = modifiers_on(game, target, Stat.WEAKNESS)
            weakness = f"{changed[-1].value}×2" if changed else target.card.card.weakness
            damage = _modified(damage, weakness, types)
        if damage and Ignores.RESISTANCE not in ignores:
            damage = _modified(damage, target.card.card.resistance, types)
    elif is_opposing:
        # Only a modifier whose `value` says so reaches the Bench.
        changes = modifiers_on(game, attacker, Stat.DAMAGE_DEALT, target.card, origin.name)
        damage += sum([each.amount for each in changes if each.value == Spot.ANY])
    if not is_active and Tag.TERA in target.card.card.tags:
        return 0
    if Ignores.EFFECTS in ignores:
        return max(damage, 0)
    if is_opposing and modifiers_on(game, target, Stat.NO_DAMAGE, attacker.card):
        return 0
    if damage > 0:
        # One whose `value` says so is only for the opponent's attacks.
        for each in modifiers_on(game, target, Stat.DAMAGE_TAKEN, attacker.card):
            damage += each.amount if is_opposing or each.value != Side.THEIRS else 0
    return max(damage, 0)


def _modified(damage: int, printed: str, types: str) -> int:
    """By a Weakness or a Resistance, such as "D×2" or "F-30"."""
    factor, change = _modification(printed, types)
    return damage * factor + change


@cache
def _modification(printed: str, types: str) -> tuple[int, int]:
    change = printed.lstrip("GRWLPFDMYNC")
    if not change or set(types).isdisjoint(printed.removesuffix(change)):
        return 1, 0
    return (int(change[1:]), 0) if change[0] == "×" else (1, int(change))


def deal_damage(
    game: Game, origin: Origin, target: Pokemon, base: int, ignores: Sequence[Ignores] = ()
) -> None:
    damage = damage_to(game, origin, target, base, ignores)
    target.damage += damage
    if target is game.players[1 - origin.player].active:
        game.memo.dealt += damage
    if game.log is not None and base > 0:
        changed = f" ({base} before Weakness, Resistance and effects)" if damage != base else ""
        _note(game, origin, "damage", f"does {damage} damage{changed} to", target, damage)
    if damage and target.owner != origin.player:
        target.hit_by = origin.pokemon
        announce(game, Event.DAMAGED, target)


def is_shielded(game: Game, origin: Origin, target: Pokemon, *, counters: bool = False) -> bool:
    """Whether something keeps this effect, which is no damage, from the Pokémon."""
    is_hostile = target.owner != origin.player and origin.source is not Source.CARD
    if not is_hostile or _SHIELDS.isdisjoint(game.modifiers):
        return False
    source = game.in_play.get(origin.pokemon)
    card = source.card if source else None
    if counters and modifiers_on(game, target, Stat.NO_COUNTERS, card):
        return True
    return origin.source is Source.ATTACK and bool(
        modifiers_on(game, target, Stat.NO_EFFECTS, card)
    )


def put_counters(game: Game, origin: Origin, target: Pokemon, counters: int) -> None:
    if counters > 0 and not is_shielded(game, origin, target, counters=True):
        target.damage += 10 * counters
        if game.log is not None:
            why = f" ({origin.name})" if origin.source is Source.CARD else ""
            text = f"puts {counters} damage counter{'s' * (counters > 1)}{why} on"
            _note(game, origin, "counters", text, target, 10 * counters)


def heal(game: Game, origin: Origin, target: Pokemon, hp: int, *, to_move: bool) -> int:
    """Returns the counters taken off."""
    is_barred = to_move and modifiers_on(game, target, Stat.NO_MOVING_COUNTERS)
    if is_barred or is_shielded(game, origin, target) or (hp := min(hp, target.damage)) <= 0:
        return 0
    target.damage -= hp
    _note(game, origin, "heal", f"{'takes' if to_move else 'heals'} {hp} damage from", target, -hp)
    if not to_move:
        announce(game, Event.HEALED, target)
    return hp // 10


def inflict(game: Game, origin: Origin, target: Pokemon, condition: Condition | None) -> None:
    if condition is None:
        target.conditions = frozenset()
        return
    is_immune = modifiers_on(game, target, Stat.NO_CONDITIONS) or is_shielded(game, origin, target)
    if target is game.players[target.owner].active and not is_immune:
        kept = (
            target.conditions - _ONE_AT_A_TIME if condition in _ONE_AT_A_TIME else target.conditions
        )
        target.conditions = kept | {condition}
        game.note(
            origin.player, "condition", f"makes {target.name} {condition}", target=target.name
        )


def knock_out(game: Game, origin: Origin, target: Pokemon) -> None:
    if not is_shielded(game, origin, target):
        target.damage += max(remaining_hp(game, target), 0)
        target.hit_by = 0


def _note(game: Game, origin: Origin, kind: str, text: str, target: Pokemon, damage: int) -> None:
    if game.log is not None:
        left = max(remaining_hp(game, target), 0)
        whose = "its own " if target.owner == origin.player else ""
        text = f"{text} {whose}{target.name}, which has {left} HP left"
        game.note(origin.player, kind, text, target=target.name, damage=damage)
