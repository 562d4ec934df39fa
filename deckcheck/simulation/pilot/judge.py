"""What an effect would be worth, found by going through its steps on the board as it stands."""

from collections.abc import Callable
from dataclasses import replace
from statistics import fmean
from typing import Any, NamedTuple

from deckcheck.cards import effects as fx
from deckcheck.cards.card import Condition
from deckcheck.cards.effects import ALL, Effect, InZone, Product, Side, Stat, Steps, Sum, Zone
from deckcheck.game import board, board_changes
from deckcheck.game.board import Context
from deckcheck.game.damage import damage_to, is_shielded
from deckcheck.game.legality import usable_attacks
from deckcheck.game.library import CardDefinition, PlayableAttack
from deckcheck.game.running import copyable_attacks
from deckcheck.game.state import EffectKind, EffectLocals, EffectOwner, Game, InForce, Pokemon
from deckcheck.simulation.pilot.moves import UNSEEN, worths_of
from deckcheck.simulation.pilot.plan import Plan
from deckcheck.simulation.pilot.wants import ATTACHED, DRAW, Wants

_GAME = 10_000.0
_PRIZE = 130.0
_GOAL = 1000.0
_LOW_DECK = 6
_MOST_WEIGHED = 8  # Cards of one move, or coins of one flip.
_LESS_THE_HAND = Product((-1, InZone(Zone.HAND)))  # As in "draw until you have 6".
_CONDITIONS = {Condition.PARALYZED: 50, Condition.ASLEEP: 25, Condition.CONFUSED: 25}
_HANDICAPS = (Stat.NO_ATTACK, Stat.NO_RETREAT, Stat.FLIP_TO_ATTACK, Stat.NO_PLAYING)


class Choice(NamedTuple):
    worth: float
    attack: PlayableAttack | None
    dealt: int  # To the Defending Pokémon.


_NO_ATTACK = Choice(0, None, 0)


class Evaluator:
    """Good for one decision, as it remembers what it has worked out."""

    def __init__(self, game: Game, me: int, plan: Plan) -> None:
        self.game, self.me, self.plan = game, me, plan
        self.player, self.wants = game.players[me], Wants(game, me, plan)
        self._attacks: dict[int, Choice] = {}
        self._pulled_in: dict[int, float] = {}
        self._trial: Game | None = None  # A copy in which each is pulled in, one after another.
        self._in_hand: CardDefinition | None = None  # The Trainer that is being weighed.
        self._returned = 0  # Cards that the effect has put into the deck.
        self._shed = 0  # Cards that will have left the hand by the step that is being weighed.

    def best_attack(self, pokemon: Pokemon) -> Choice:
        """Among those that it could use if it were Active."""
        number = pokemon.number
        if best := self._attacks.get(number):
            return best
        best = self._attacks[number] = _NO_ATTACK  # An attack that switches asks about this one.
        for attack in usable_attacks(self.game, pokemon):
            origin = EffectOwner(self.me, number, EffectKind.ATTACK, attack.name)
            memo = EffectLocals(cost=attack.cost)
            worth = self.of_steps(attack.effect.steps, origin, memo)
            worth += _GOAL * (self.plan.goal_attacks.get(pokemon.name) in ("", attack.name))
            if worth > best.worth or not best.attack:
                best = Choice(worth, attack, memo.dealt)
        self._attacks[number] = best
        return best

    def as_active(self, pokemon: Pokemon) -> float:
        """How much better the turn goes with this Pokémon, of either side, in the Active Spot."""
        if pokemon.owner == self.me:
            return max(self.best_attack(pokemon).worth, 0)
        if not (mine := self.player.active) or not self.best_attack(mine).attack:
            return 0
        if pokemon.number not in self._pulled_in:
            game = self._trial = self._trial or self.game.clone()
            board_changes.make_active(game, game.in_play[pokemon.number])
            self._pulled_in[pokemon.number] = self._attack_in(game)
        return self._pulled_in[pokemon.number]

    def _attack_in(self, game: Game) -> float:
        return Evaluator(game, self.me, self.plan).best_attack(game.players[self.me].board[0]).worth

    def of_effect(self, effect: Effect, origin: EffectOwner, card: CardDefinition | None) -> float:
        """`card` is the one in the hand whose effect it is."""
        self._in_hand, self._returned, self._shed = card, 0, int(card is not None)
        steps = (effect.price, *effect.steps) if effect.price else effect.steps
        worth = self.of_steps(steps, origin, EffectLocals())
        self._in_hand, self._returned, self._shed = None, 0, 0
        return worth - self.wants.any_card * bool(card)

    def of_steps(self, steps: Steps, origin: EffectOwner, memo: EffectLocals) -> float:
        worth = 0.0
        for index, step in enumerate(steps, 1):
            if alone := _ALONE.get(type(step)):
                worth += alone(self, step, origin, memo)
            elif with_the_rest := _WITH_THE_REST.get(type(step)):
                return worth + with_the_rest(self, step, steps[index:], origin, memo)
        return worth

    def _of_a_flip(
        self, step: fx.Flip, rest: Steps, origin: EffectOwner, memo: EffectLocals
    ) -> float:
        most = 2 if step.coins == ALL else Context(self.game, origin, memo).amount(step.coins)
        memos = (replace(memo, heads=n) for n in range(min(most, _MOST_WEIGHED) + 1))
        return fmean([self.of_steps(rest, origin, each) for each in memos])

    def _of_options(
        self, step: fx.OneOf, rest: Steps, origin: EffectOwner, memo: EffectLocals
    ) -> float:
        return max([self.of_steps(each + rest, origin, replace(memo)) for each in step.options])

    def _of_an_if(self, step: fx.If, origin: EffectOwner, memo: EffectLocals) -> float:
        holds = Context(self.game, origin, memo).amount(step.test)
        return self.of_steps(step.then if holds else step.otherwise, origin, memo)

    def _of_repeating(self, step: fx.Repeat, origin: EffectOwner, memo: EffectLocals) -> float:
        times = Context(self.game, origin, memo).amount(step.times)
        return times * self.of_steps(step.steps, origin, memo)

    def _of_choosing(self, step: fx.Choose, origin: EffectOwner, memo: EffectLocals) -> float:
        among = Context(self.game, origin, memo).select(step.among)
        worths = [
            self.of_steps(step.steps, origin, replace(memo, it=each.number)) for each in among
        ]
        best = sorted(worths)[-step.count :]
        memo.moved = len(best)
        return sum([each for each in best if each > 0] if step.optional else best)

    def _of_copying(self, step: fx.UseAttack, origin: EffectOwner, memo: EffectLocals) -> float:
        copies = (
            each.effect.steps for each in copyable_attacks(Context(self.game, origin, memo), step)
        )
        return max([self.of_steps(each, origin, memo) for each in copies], default=0)

    def _of_ending_the_turn(
        self, step: fx.EndTurn, origin: EffectOwner, memo: EffectLocals
    ) -> float:
        return -self.as_active(self.player.active) - 4 * DRAW if self.player.active else 0

    def _of_a_draw(self, step: fx.Draw, origin: EffectOwner, memo: EffectLocals) -> float:
        fills_the_hand = isinstance(step.count, Sum) and _LESS_THE_HAND in step.count.terms
        count = Context(self.game, origin, memo).amount(step.count) + self._shed * fills_the_hand
        memo.moved = max(count, 0)
        return self._of_drawing(memo.moved) if step.side is not Side.THEIRS else -memo.moved

    def _of_drawing(self, count: int) -> float:
        left = len(self.player.deck) + self._returned - count
        if count > self._returned and left < _LOW_DECK:
            return -DRAW * count if left else -_GAME
        return count * (DRAW + self.wants.any_card)

    def _of_damage(self, step: fx.Damage, origin: EffectOwner, memo: EffectLocals) -> float:
        game, worth = self.game, 0.0
        for target in Context(game, origin, memo).select(step.to):
            base = Context(game, origin, memo).amount(step.amount)
            damage = damage_to(Context(game, origin, memo), target, base, step.ignores)
            memo.dealt += damage * (target is game.players[1 - self.me].active)
            worth += self._of_hurting(target, damage)
        return worth

    def _of_counters(self, step: fx.PutCounters, origin: EffectOwner, memo: EffectLocals) -> float:
        game, worth = self.game, 0.0
        for target in Context(game, origin, memo).select(step.to):
            if not is_shielded(Context(game, origin, memo), target, counters=True) and (
                origin.kind is EffectKind.ATTACK or not self._is_doomed(target)
            ):
                worth += self._of_hurting(
                    target, 10 * Context(game, origin, memo).amount(step.counters)
                )
        return worth

    def _of_other_effects(
        self,
        step: fx.Heal | fx.Inflict | fx.Cure | fx.KnockOut,
        origin: EffectOwner,
        memo: EffectLocals,
    ) -> float:
        game, worth = self.game, 0.0
        for target in Context(game, origin, memo).select(step.to):
            if is_shielded(Context(game, origin, memo), target):
                continue
            sign = -1 if target.owner == self.me else 1
            if isinstance(step, fx.KnockOut):
                worth += self._of_hurting(target, board.remaining_hp(game, target))
            elif isinstance(step, fx.Heal):
                memo.moved = (
                    min(Context(game, origin, memo).amount(step.amount), target.damage) // 10
                )
                worth -= sign * 4 * memo.moved
            elif isinstance(step, fx.Cure):
                worth -= sign * 20 * len(target.conditions)
            elif step.condition not in target.conditions:
                worth += sign * _CONDITIONS.get(step.condition, 15)
        return worth

    def _is_doomed(self, target: Pokemon) -> bool:
        """Whether the attack that is ready will Knock it Out anyway."""
        mine = self.player.active
        if not mine or target is not self.game.players[1 - self.me].active:
            return False
        _, attack, dealt = self.best_attack(mine)
        return attack is not None and dealt >= board.remaining_hp(self.game, target)

    def _of_hurting(self, target: Pokemon, damage: int) -> float:
        if damage <= 0:
            return 0
        left, prizes = board.remaining_hp(self.game, target), target.card.prizes
        is_mine = target.owner == self.me
        if damage < left:
            return -damage / 3 if is_mine else damage / 2 + 0.7 * _PRIZE * prizes * damage / left
        is_the_last = len(self.game.players[target.owner].board) == 1
        if is_the_last or prizes >= len(self.game.players[1 - target.owner].prizes):
            return -2 * _GAME if is_mine else _GAME
        worth = _PRIZE * (prizes + 0.5) + ATTACHED * len(target.attached)
        return -worth if is_mine else worth + left / 2

    def _of_switching(self, step: fx.Switch, origin: EffectOwner, memo: EffectLocals) -> float:
        bench = Context(self.game, origin, memo).select(step.among)
        memo.moved = int(bool(bench))
        if not bench or origin.kind is EffectKind.ATTACK:
            return memo.moved
        chosen = (min if step.they_choose else max)(bench, key=self.as_active)
        memo.it, active = chosen.number, self.player.active
        gain = self.as_active(chosen) - (self.as_active(active) if active else 0)
        if step.they_choose:
            return gain
        # A card that switches is scarce, so a small gain is no reason to spend it.
        return gain - (DRAW if chosen.owner == self.me else 3 * DRAW)

    def _of_picking_up(self, step: fx.PickUp, origin: EffectOwner, memo: EffectLocals) -> float:
        return sum(map(self._of_removing, Context(self.game, origin, memo).select(step.pokemon)))

    def _of_removing(self, pokemon: Pokemon) -> float:
        if pokemon.owner != self.me:
            return _PRIZE
        if len(self.player.board) == 1:
            return -_GAME
        loss = 8 + 40 * self.plan.aim[pokemon.card].rank + ATTACHED * len(pokemon.attached)
        return pokemon.damage / 3 - loss

    def _of_lasting(self, step: fx.Lasting, origin: EffectOwner, memo: EffectLocals) -> float:
        modifier, active = step.modifier, self.player.active
        if step.until is not fx.Until.THIS_TURN or origin.kind is EffectKind.ATTACK:
            is_a_handicap = modifier.stat in _HANDICAPS and modifier.to.side is Side.MINE
            return -DRAW if is_a_handicap else DRAW * (1 + 2 * (modifier.stat is Stat.NO_PLAYING))
        if not active or not self.best_attack(active).attack:
            return 0
        game = self.game.clone()
        game.lasting += (InForce(modifier, origin, 0, game.turn),)
        board.gather_modifiers(game)
        return self._attack_in(game) - self.best_attack(active).worth - DRAW

    def _of_move(
        self, step: fx.Move, rest: Steps, origin: EffectOwner, memo: EffectLocals
    ) -> float:
        """With the steps after it, since they may pay for each card that is moved."""
        count = Context(self.game, origin, memo).amount(step.count)
        worths = (
            worths_of(self.wants, step, origin, memo, self._in_hand)[:count] if count > 0 else []
        )
        if step.from_zone is Zone.HAND and step.to in UNSEEN and step.side is not Side.THEIRS:
            self._returned += len(worths)
        if (
            worths
            and step.from_zone in UNSEEN
            and step.to is not Zone.DECK
            and self._of_drawing(1) < 0
        ):
            worths = [each - 2 * DRAW for each in worths]
        if not rest:
            return sum([each for each in worths if each > 0] if step.optional else worths)
        if not step.optional:
            return sum(worths) + self.after_moving(step, len(worths), rest, origin, memo)
        counts = range(min(len(worths), _MOST_WEIGHED) + 1)
        return max(
            [sum(worths[:n]) + self.after_moving(step, n, rest, origin, memo) for n in counts]
        )

    def after_moving(
        self,
        step: fx.Move,
        count: int,
        rest: Steps,
        origin: EffectOwner,
        memo: EffectLocals,
        earlier: int = 0,
    ) -> float:
        """The worth of the `rest`, once `count` cards have followed the `earlier` ones."""
        shed = count if step.from_zone is Zone.HAND and step.side is not Side.THEIRS else 0
        self._shed += shed
        worth = self.of_steps(rest, origin, replace(memo, moved=earlier + count))
        self._shed -= shed
        return worth


_ALONE: dict[type, Callable[[Evaluator, Any, EffectOwner, EffectLocals], float]] = {
    fx.If: Evaluator._of_an_if,
    fx.Repeat: Evaluator._of_repeating,
    fx.Choose: Evaluator._of_choosing,
    fx.Damage: Evaluator._of_damage,
    fx.PutCounters: Evaluator._of_counters,
    **dict.fromkeys((fx.Heal, fx.Inflict, fx.Cure, fx.KnockOut), Evaluator._of_other_effects),
    fx.Draw: Evaluator._of_a_draw,
    fx.Switch: Evaluator._of_switching,
    fx.PickUp: Evaluator._of_picking_up,
    fx.Lasting: Evaluator._of_lasting,
    fx.UseAttack: Evaluator._of_copying,
    fx.EndTurn: Evaluator._of_ending_the_turn,
}
# What these are worth depends on the steps after them.
_WITH_THE_REST: dict[type, Callable[[Evaluator, Any, Steps, EffectOwner, EffectLocals], float]] = {
    fx.Move: Evaluator._of_move,
    fx.Flip: Evaluator._of_a_flip,
    fx.OneOf: Evaluator._of_options,
}
