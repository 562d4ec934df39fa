"""What an effect does to the Pokémon on the real board: damage, Prizes and conditions."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self, assert_never

from deckcheck import effects as fx
from deckcheck.effects import Side, Stat, Until, Zone
from deckcheck.game import board, damage, running
from deckcheck.game.board import Context
from deckcheck.game.library import CardDefinition
from deckcheck.game.state import Game, Pokemon, shallow_copy
from deckcheck.simulation.pilot import weights
from deckcheck.simulation.pilot.position import GONE, Position

_MOST_TAKEN = 3
_HARMFUL = (Stat.NO_ATTACK, Stat.NO_RETREAT, Stat.FLIP_TO_ATTACK, Stat.NO_PLAYING)


@dataclass(slots=True)
class Scope(Context):
    """An effect that is being imagined. Cards that the player cannot see are blank to it."""

    position: Position
    hurt: dict[int, int]  # The damage so far, by Pokémon.
    worth: float = 0  # Of the position.

    def about(self, number: int) -> Self:
        copy = self.copy()
        copy.locals.it = number
        return copy

    def copy(self) -> Self:
        locals = shallow_copy(self.locals)
        return type(self)(self.game, self.owner, locals, self.position, dict(self.hurt), self.worth)

    def pile(self, player: int, zone: Zone) -> Sequence[CardDefinition]:
        if player == self.owner.player and zone in (Zone.HAND, Zone.ASIDE):
            position = self.position
            drawn = (GONE,) * int(position.unseen)
            return position.hand + drawn if zone is Zone.HAND else position.aside
        cards = board.pile(self.game, player, zone)
        return cards if zone in (Zone.DISCARD, Zone.STADIUM) else [GONE] * len(cards)


def harm(game: Game, pokemon: Pokemon, hp: float, earlier: int = 0) -> float:
    """What it is worth to its opponent that a Pokémon loses this much HP, after `earlier`."""
    earlier = max(earlier, -pokemon.damage)  # No healing goes past full HP.
    left = board.remaining_hp(game, pokemon) - earlier
    if left <= 0 or not hp:
        return 0
    full, owner = left + earlier + pokemon.damage, game.players[pokemon.owner]
    worth = (
        weights.PRIZE * pokemon.card.prizes
        + weights.THEIR_ENERGY * len(pokemon.attached)
        + weights.THEIR_STAGE * len(pokemon.beneath)
    )
    before: float = weights.DAMAGE_SHARE * (1 - left / full) ** weights.FOCUS
    if hp >= left:
        prizes_left = len(game.players[1 - pokemon.owner].prizes)
        ends_it = len(owner.board) == 1 or pokemon.card.prizes >= prizes_left
        return weights.WIN if ends_it else worth * (1 - before / 2)
    after: float = weights.DAMAGE_SHARE * max(1 - (left - hp) / full, 0) ** weights.FOCUS
    return worth * (after - before) + weights.ANY_DAMAGE * hp


class Blows(fx.Appraiser[Scope]):
    """Cards that change zones count for a fixed worth each."""

    def plain(self, step: fx.PlainStep, scope: Scope, rest: fx.Steps) -> float:
        game = scope.game
        match step:
            case fx.Damage(amount, to, ignores):
                base = scope.amount(amount)
                hits = [(p, damage.damage_to(scope, p, base, ignores)) for p in scope.select(to)]
                scope.locals.dealt += sum([hp for _, hp in hits])
                return sum([_hurt(scope, pokemon, hp) for pokemon, hp in hits])
            case fx.PutCounters(counters, to):
                hp = 10 * scope.amount(counters)
                return sum([_hurt(scope, p, hp) for p in _unshielded(scope, to, counters=True)])
            case fx.KnockOut(to):
                fallen = _unshielded(scope, to)
                return sum([_hurt(scope, p, board.remaining_hp(game, p)) for p in fallen])
            case fx.Heal(amount, to):
                healed = [(p, min(scope.amount(amount), p.damage)) for p in scope.select(to)]
                scope.locals.moved = sum([hp for _, hp in healed]) // 10
                return sum([_hurt(scope, pokemon, -hp) for pokemon, hp in healed])
            case fx.Inflict(condition, to):
                open_to_it = (p for p in _unshielded(scope, to) if condition not in p.conditions)
                return sum([_sign(scope, p) * weights.CONDITIONS[condition] for p in open_to_it])
            case fx.Cure(to, conditions):
                had = [(p, each) for p in scope.select(to) for each in p.conditions & {*conditions}]
                return -sum([_sign(scope, p) * weights.CONDITIONS[each] for p, each in had])
            case fx.Draw(count, side):
                scope.locals.moved = drawn = max(scope.amount(count), 0)
                return (
                    -weights.THEIR_CARD * drawn if side is Side.THEIRS else of_drawing(scope, drawn)
                )
            case fx.Move():
                return _of_a_move(scope, step)
            case fx.Switch(among):
                scope.locals.moved = int(bool(scope.select(among)))
                return 0
            case fx.PickUp(pokemon):
                return sum([_of_picking_up(scope, each) for each in _unshielded(scope, pokemon)])
            case fx.Lasting(modifier, until):
                return _of_a_lasting_effect(scope, modifier, until)
            case fx.UseAttack():
                attacks = running.copyable_attacks(scope, step)
                return max([self.worth(a.effect.steps, scope.copy()) for a in attacks], default=0)
            case fx.RevealHand() | fx.EndTurn():
                return 0
        assert_never(step)

    def amount(self, amount: fx.Amount, scope: Scope) -> float:
        return scope.amount(amount)

    def branch(self, scope: Scope, heads: int | None = None) -> Scope:
        copy = scope.copy()
        if heads is not None:
            copy.locals.heads = heads
        return copy

    def choices(self, among: fx.InPlay, scope: Scope) -> Sequence[Scope]:
        return [scope.about(each.number) for each in scope.select(among)]


def of_drawing(scope: Scope, count: float) -> float:
    deck = len(scope.game.players[scope.owner.player].deck)
    if count and count >= deck:
        return -weights.WIN / 2
    too_many = min(count, max(weights.THIN_DECK - deck + count, 0))
    return weights.UNSEEN_CARD * count - weights.CARD_OF_A_THIN_DECK * too_many


def _sign(scope: Scope, pokemon: Pokemon) -> float:
    return -weights.OWN_HARM if pokemon.owner == scope.owner.player else 1


def _unshielded(scope: Scope, who: fx.InPlay, *, counters: bool = False) -> list[Pokemon]:
    return [p for p in scope.select(who) if not damage.is_shielded(scope, p, counters=counters)]


def _hurt(scope: Scope, pokemon: Pokemon, hp: int) -> float:
    earlier = scope.hurt.get(pokemon.number, 0)
    scope.hurt[pokemon.number] = earlier + hp
    return _sign(scope, pokemon) * harm(scope.game, pokemon, hp, earlier)


def _of_picking_up(scope: Scope, pokemon: Pokemon) -> float:
    if len(scope.game.players[pokemon.owner].board) == 1:
        return _sign(scope, pokemon) * weights.WIN
    invested = weights.THEIR_ENERGY * len(pokemon.attached) + weights.THEIR_STAGE * len(
        pokemon.beneath
    )
    return _sign(scope, pokemon) * (invested + harm(scope.game, pokemon, -pokemon.damage))


def _of_a_move(scope: Scope, move: fx.Move) -> float:
    game, me, count = scope.game, scope.owner.player, max(scope.amount(move.count), 0)
    if move.from_zone is Zone.STADIUM:
        scope.locals.moved = int(bool(game.stadium))
        return weights.THEIR_STADIUM * (-1 if game.stadium[1] == me else 1) if game.stadium else 0
    if move.from_zone is Zone.ATTACHED:
        count = scope.locals.moved = min(count, scope.amount(fx.Attached(move.holders, move.cards)))
        holders = scope.select(move.holders)
        is_mine = all(each.owner == me for each in holders)
        is_lost = move.to is not Zone.ATTACHED or not is_mine
        return (-weights.OWN_HARM if is_mine else 1) * weights.THEIR_ENERGY * count * is_lost
    player = me if move.side is not Side.THEIRS else 1 - me
    cards = scope.pile(player, move.from_zone)
    fitting = [card for card in cards if card is GONE or card.fits(move.cards)]
    count = scope.locals.moved = min(count, len(fitting))
    if player != me:
        return weights.THEIR_CARD * count * (1 if move.from_zone is Zone.HAND else 0.2)
    if move.to in (Zone.ATTACHED, Zone.EVOLVING):
        return weights.ENERGY_NEEDED * min(count, _MOST_TAKEN) * bool(scope.select(move.onto))
    if move.to in (Zone.HAND, Zone.BENCH):
        return weights.FOUND_CARD * min(count, _MOST_TAKEN)
    if move.from_zone is Zone.DISCARD:
        return weights.USEFUL_CARD * count
    return -weights.USEFUL_CARD * count * (move.from_zone is Zone.HAND)


def _of_a_lasting_effect(scope: Scope, modifier: fx.Modifier, until: Until) -> float:
    is_mine = modifier.to.side is Side.MINE
    if is_mine and modifier.stat in _HARMFUL:
        return -weights.RESTING
    amount = scope.amount(modifier.amount)
    is_frailer = is_mine and modifier.stat is Stat.DAMAGE_TAKEN and amount > 0
    return 0 if until is Until.THIS_TURN else weights.LASTING_EFFECT * (-1 if is_frailer else 1)
