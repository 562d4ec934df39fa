"""Score an effect's damage, Prizes and conditions on the real board. `forecast` builds on this."""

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
from deckcheck.simulation.pilot.position import BLANK, Position

_MAX_CARDS_SCORED = 3
_RESTRICTIONS = (Stat.NO_ATTACK, Stat.NO_RETREAT, Stat.FLIP_TO_ATTACK, Stat.NO_PLAYING)


@dataclass(slots=True)
class Scope(Context):
    """The state of an effect that is being imagined. Cards that cannot be seen are blank."""

    position: Position
    damage_done: dict[int, int]  # By each Pokémon's number.
    position_score: float = 0

    def with_subject(self, number: int) -> Self:
        """Return a copy in which the Pokémon with this number is the chosen one."""
        copy = self.copy()
        copy.locals.it = number
        return copy

    def copy(self) -> Self:
        locals, done = shallow_copy(self.locals), dict(self.damage_done)
        return type(self)(self.game, self.owner, locals, self.position, done, self.position_score)

    def pile(self, player: int, zone: Zone) -> Sequence[CardDefinition]:
        """Return the cards of a zone, with a blank for each that the pilot cannot see."""
        if player == self.owner.player and zone in (Zone.HAND, Zone.ASIDE):
            drawn = (BLANK,) * int(self.position.unknown_draws)
            return self.position.hand + drawn if zone is Zone.HAND else self.position.aside
        cards = board.pile(self.game, player, zone)
        return cards if zone in (Zone.DISCARD, Zone.STADIUM) else [BLANK] * len(cards)


class EffectScorer(fx.Appraiser[Scope]):
    """A scorer of effects for their owner. Each card that changes zones has a fixed score."""

    def worth_of_plain_step(self, step: fx.PlainStep, scope: Scope, rest: fx.Steps) -> float:
        """Score one step, and note its results in the scope. Each `target` is a Pokémon."""
        match step:
            case fx.Damage(amount, to, ignores):
                base = scope.amount(amount)
                hits = [
                    (target, damage.calculate_damage(scope, target, base, ignores))
                    for target in scope.select(to)
                ]
                scope.locals.dealt += sum([hp for _, hp in hits])
                return sum([_score_hit(scope, target, hp) for target, hp in hits])
            case fx.PutCounters(counters, to):
                hp = 10 * scope.amount(counters)
                targets = _unshielded(scope, to, counters=True)
                return sum([_score_hit(scope, pokemon, hp) for pokemon in targets])
            case fx.KnockOut(to):
                hits = [
                    (target, board.remaining_hp(scope.game, target))
                    for target in _unshielded(scope, to)
                ]
                return sum([_score_hit(scope, target, hp) for target, hp in hits])
            case fx.Heal(amount, to):
                healed = [
                    (target, min(scope.amount(amount), target.damage))
                    for target in scope.select(to)
                ]
                scope.locals.moved = sum([hp for _, hp in healed]) // 10
                return sum([_score_hit(scope, pokemon, -hp) for pokemon, hp in healed])
            case fx.Inflict(condition, to):
                targets = [
                    target
                    for target in _unshielded(scope, to)
                    if condition not in target.conditions
                ]
                return sum(
                    [
                        _harm_sign(scope, target) * weights.CONDITIONS[condition]
                        for target in targets
                    ]
                )
            case fx.Cure(to, conditions):
                cured = [
                    (target, name)
                    for target in scope.select(to)
                    for name in target.conditions & {*conditions}
                ]
                return -sum(
                    [_harm_sign(scope, target) * weights.CONDITIONS[name] for target, name in cured]
                )
            case fx.Draw(count, side):
                scope.locals.moved = drawn = max(scope.amount(count), 0)
                is_theirs = side is Side.THEIRS
                return -weights.THEIR_CARD * drawn if is_theirs else score_draw(scope, drawn)
            case fx.Move():
                return score_move(scope, step)
            case fx.Switch(among):
                scope.locals.moved = 1 if scope.select(among) else 0
                return 0
            case fx.PickUp(who):
                return sum([_score_pick_up(scope, pokemon) for pokemon in _unshielded(scope, who)])
            case fx.Lasting(modifier, until):
                return _score_lasting_effect(scope, modifier, until)
            case fx.UseAttack():
                attacks = running.copyable_attacks(scope, step)
                scores = [self.worth(attack.effect.steps, scope.copy()) for attack in attacks]
                return max(scores, default=0)
            case fx.RevealHand() | fx.EndTurn():
                return 0
        assert_never(step)

    def amount(self, amount: fx.Amount, scope: Scope) -> float:
        """Return what an amount comes to on the real board."""
        return scope.amount(amount)

    def branch(self, scope: Scope, heads: int | None = None) -> Scope:
        """Copy the scope for one way that the effect can go, perhaps with this many heads."""
        copy = scope.copy()
        if heads is not None:
            copy.locals.heads = heads
        return copy

    def choices(self, among: fx.InPlay, scope: Scope) -> Sequence[Scope]:
        """Copy the scope once for each Pokémon that could be chosen."""
        return [scope.with_subject(pokemon.number) for pokemon in scope.select(among)]


def score_damage(game: Game, pokemon: Pokemon, hp: float, earlier: int = 0) -> float:
    """Score for its opponent that a Pokémon loses this much HP, after losing `earlier` HP."""
    earlier = max(earlier, -pokemon.damage)  # No healing goes past full HP.
    hp_left = board.remaining_hp(game, pokemon) - earlier
    if hp_left <= 0 or not hp:
        return 0
    full_hp, prizes = hp_left + earlier + pokemon.damage, pokemon.card.prizes
    knock_out = weights.PRIZE * prizes + _score_investment(pokemon)
    before: float = weights.DAMAGE_FACTOR * (1 - hp_left / full_hp) ** weights.DAMAGE_EXPONENT
    if hp >= hp_left:
        owner, opponent = game.players[pokemon.owner], game.players[1 - pokemon.owner]
        ends_the_game = len(owner.board) == 1 or prizes >= len(opponent.prizes)
        return weights.WIN if ends_the_game else knock_out * (1 - before / 2)
    share_lost = max(1 - (hp_left - hp) / full_hp, 0)
    after: float = weights.DAMAGE_FACTOR * share_lost**weights.DAMAGE_EXPONENT
    return knock_out * (after - before) + weights.DAMAGE_PER_HP * hp


def score_draw(scope: Scope, count: float) -> float:
    """Score drawing this many cards, with a penalty for thinning or emptying the deck."""
    deck_size = len(scope.game.players[scope.owner.player].deck)
    if count and count >= deck_size:
        return -weights.WIN / 2
    too_many = min(count, max(weights.THIN_DECK_SIZE - deck_size + count, 0))
    return weights.DRAWN_CARD * count - weights.THIN_DECK_CARD * too_many


def score_move(scope: Scope, move: fx.Move) -> float:
    """Score moving cards between zones by their number alone, and note that number in the scope."""
    game, me, count = scope.game, scope.owner.player, max(scope.amount(move.count), 0)
    if move.from_zone is Zone.STADIUM:
        scope.locals.moved = 1 if game.stadium else 0
        if not game.stadium:
            return 0
        return -weights.THEIR_STADIUM if game.stadium[1] == me else weights.THEIR_STADIUM
    if move.from_zone is Zone.ATTACHED:
        count = scope.locals.moved = min(count, scope.amount(fx.Attached(move.holders, move.cards)))
        if any(pokemon.owner != me for pokemon in scope.select(move.holders)):
            return weights.THEIR_ENERGY * count
        is_kept = move.to is Zone.ATTACHED
        return 0 if is_kept else -weights.OWN_HARM_FACTOR * weights.THEIR_ENERGY * count
    player = 1 - me if move.side is Side.THEIRS else me
    cards = scope.pile(player, move.from_zone)
    fitting = [card for card in cards if card is BLANK or card.fits(move.cards)]
    count = scope.locals.moved = min(count, len(fitting))
    if player != me:
        return weights.THEIR_CARD * count * (1 if move.from_zone is Zone.HAND else 0.2)
    cards_scored = min(count, _MAX_CARDS_SCORED)
    if move.to in (Zone.ATTACHED, Zone.EVOLVING):
        return weights.ENERGY_TOWARD_COST * cards_scored if scope.select(move.onto) else 0
    if move.to in (Zone.HAND, Zone.BENCH):
        return weights.SEARCHED_CARD * cards_scored
    if move.from_zone is Zone.DISCARD:
        return weights.USEFUL_CARD * count
    return -weights.USEFUL_CARD * count if move.from_zone is Zone.HAND else 0


def _harm_sign(scope: Scope, pokemon: Pokemon) -> float:
    """Return the multiplier for harm to this Pokémon: negative if the effect's owner has it."""
    return -weights.OWN_HARM_FACTOR if pokemon.owner == scope.owner.player else 1


def _unshielded(scope: Scope, who: fx.InPlay, *, counters: bool = False) -> list[Pokemon]:
    """Return those of these Pokémon that nothing protects from the effect."""
    return [
        target
        for target in scope.select(who)
        if not damage.is_shielded(scope, target, counters=counters)
    ]


def _score_investment(pokemon: Pokemon) -> int:
    """Score the attached cards and the earlier stages that are lost with a Pokémon."""
    return weights.THEIR_ENERGY * len(pokemon.attached) + weights.THEIR_STAGE * len(pokemon.beneath)


def _score_hit(scope: Scope, pokemon: Pokemon, hp: int) -> float:
    """Score damage on top of what this effect has already done, and add it to the scope."""
    earlier = scope.damage_done.get(pokemon.number, 0)
    scope.damage_done[pokemon.number] = earlier + hp
    return _harm_sign(scope, pokemon) * score_damage(scope.game, pokemon, hp, earlier)


def _score_pick_up(scope: Scope, pokemon: Pokemon) -> float:
    """Score taking a Pokémon out of play, which loses its cards but also removes its damage."""
    if len(scope.game.players[pokemon.owner].board) == 1:
        return _harm_sign(scope, pokemon) * weights.WIN
    healing = score_damage(scope.game, pokemon, -pokemon.damage)
    return _harm_sign(scope, pokemon) * (_score_investment(pokemon) + healing)


def _score_lasting_effect(scope: Scope, modifier: fx.Modifier, until: Until) -> float:
    is_mine = modifier.to.side is Side.MINE
    if is_mine and modifier.stat in _RESTRICTIONS:
        return -weights.OWN_RESTRICTION_PENALTY
    if until is Until.THIS_TURN:
        return 0
    is_frailer = modifier.stat is Stat.DAMAGE_TAKEN and scope.amount(modifier.amount) > 0
    return -weights.LASTING_EFFECT if is_mine and is_frailer else weights.LASTING_EFFECT
