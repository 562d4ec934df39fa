"""Whether an effect can be paid for, and would do anything."""

from collections.abc import Sequence
from typing import assert_never

from deckcheck import effects as fx
from deckcheck.effects import Zone
from deckcheck.game.board import Context, bench_room
from deckcheck.game.library import CardDefinition
from deckcheck.game.move_step import IN_THE_DECK, candidates
from deckcheck.game.state import shallow_copy


class BeforePlaying(Context):
    """The game as it will be once the effect's Trainer, if it has one, has left the hand."""

    __slots__ = ()

    def pile(self, player: int, zone: Zone) -> Sequence[CardDefinition]:
        cards, trainer = Context.pile(self, player, zone), self.owner.trainer
        if trainer and zone is Zone.HAND and player == self.owner.player:
            place = cards.index(trainer)
            return [*cards[:place], *cards[place + 1 :]]
        return cards


def can_pay(context: Context, effect: fx.Effect) -> bool:
    price = effect.price
    return not price or (
        len(candidates(context, price, context.owner.player)) >= context.amount(price.count)
    )


def can_do_something(context: Context, steps: fx.Steps, price: fx.Move | None = None) -> bool:
    """Judges by what both players can see, so a search is possible whatever the deck holds."""
    discarded = context.amount(price.count) if price and price.from_zone is Zone.HAND else 0
    return _Possibilities(discarded).worth(steps, context) > 0


class _Possibilities(fx.Appraiser[Context]):
    """Counts the steps that would change something."""

    def __init__(self, discarded: int) -> None:
        self._discarded = discarded  # From the hand, as the price.

    def plain(self, step: fx.PlainStep, scope: Context, rest: fx.Steps) -> float:
        match step:
            case fx.Move(to=Zone.ASIDE):
                return _can_move(scope, step) and _has_somewhere_to_go(scope, rest)
            case fx.Move():
                return _can_move(scope, step)
            case fx.Draw(count, side):
                has_cards = any(scope.game.players[each].deck for each in scope.players(side))
                room = self._discarded if fx.fills_the_hand(step) else 0
                return has_cards and scope.amount(count) + room > 0
            case fx.PutCounters(counters, to):
                return scope.amount(counters) > 0 and bool(scope.select(to))
            case fx.Switch(who) | fx.PickUp(who):
                return bool(scope.select(who))
            case fx.Heal():
                return any(each.damage for each in scope.select(step.to))
            case fx.Cure(to, conditions):
                return any(each.conditions.intersection(conditions) for each in scope.select(to))
            case fx.Inflict(condition, to):
                return any(condition not in pokemon.conditions for pokemon in scope.select(to))
            case fx.KnockOut(fx.SELF):
                return False  # It is the price of the other steps.
            case fx.KnockOut() | fx.Damage():
                return bool(scope.select(step.to))
            case fx.RevealHand():
                return bool(scope.pile(1 - scope.owner.player, Zone.HAND))
            case fx.Lasting() | fx.UseAttack():
                return True
            case fx.EndTurn():
                return False
        assert_never(step)

    def amount(self, amount: fx.Amount, scope: Context) -> float:
        return scope.amount(amount)

    def branch(self, scope: Context, heads: int | None = None) -> Context:
        if heads is None:
            return scope
        flipped = shallow_copy(scope.locals)
        flipped.heads = heads
        return type(scope)(scope.game, scope.owner, flipped)

    def choices(self, among: fx.InPlay, scope: Context) -> Sequence[Context]:
        return [scope.about(each.number) for each in scope.select(among)]


def _can_move(context: Context, step: fx.Move) -> bool:
    game, players = context.game, context.players(step.side)
    if step.from_zone in IN_THE_DECK:
        return bool(game.players[players[0]].deck) and _has_somewhere_to_go(context, (step,))
    if context.amount(step.count) <= 0 and step.count is not fx.Fact.MOVED:
        return False
    if step.from_zone is Zone.HAND and players != (context.owner.player,):
        return any(context.pile(player, Zone.HAND) for player in players)
    return any(candidates(context, step, player) for player in players)


def _has_somewhere_to_go(context: Context, steps: fx.Steps) -> bool:
    """Whether there is a place in play for what the first of these steps would put there."""
    match steps[:1]:
        case (fx.Move(to=Zone.BENCH, side=side),):
            return bench_room(context.game, context.players(side)[0]) > 0
        case (fx.Move(to=Zone.ATTACHED | Zone.EVOLVING, onto=onto),):
            return bool(context.select(onto))
    return True


def cards_drawn(context: Context, steps: fx.Steps) -> int:
    """How many cards the steps may take off their owner's deck, less any that they put back."""
    drawn, me = 0, context.owner.player
    for step, path in fx.outline(steps):
        if isinstance(step, fx.Draw) and me in context.players(step.side):
            is_the_other_way = any(branch.way for branch in path)
            drawn += 0 if is_the_other_way else max(context.amount(step.count), 0)
        elif isinstance(step, fx.Move) and me in context.players(step.side):
            count = min(context.amount(step.count), len(context.pile(me, step.from_zone)))
            is_for_good = step.to is not Zone.ASIDE and step.count != fx.ALL
            drawn += count * (step.from_zone in IN_THE_DECK and is_for_good)
            drawn -= count * (step.to in IN_THE_DECK)
    return drawn
