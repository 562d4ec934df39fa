"""Predict, without running an effect, whether it can be paid for and would do anything.

`legality` asks before it allows a card, and `running` asks before it offers an option.
"""

from collections.abc import Sequence
from typing import assert_never

from deckcheck import effects as fx
from deckcheck.effects import Zone
from deckcheck.game.board import Context, bench_room
from deckcheck.game.library import CardDefinition
from deckcheck.game.move_step import DECK_ZONES, movable_cards
from deckcheck.game.state import shallow_copy


class TrainerPlayedContext(Context):
    """A context in which the effect's Trainer, if it has one, has already left the hand."""

    __slots__ = ()

    def pile(self, player: int, zone: Zone) -> Sequence[CardDefinition]:
        """Return the cards in a player's zone, without the Trainer that is about to be played."""
        cards = Context.pile(self, player, zone)
        trainer = self.owner.trainer
        if trainer and zone is Zone.HAND and player == self.owner.player:
            place = cards.index(trainer)
            return [*cards[:place], *cards[place + 1 :]]
        return cards


def can_pay(context: Context, effect: fx.Effect) -> bool:
    """Return whether the player has the cards for the effect's price, if it has one."""
    price = effect.price
    if not price:
        return True
    return len(movable_cards(context, price, context.owner.player)) >= context.amount(price.count)


def can_do_something(context: Context, steps: fx.Steps, price: fx.Move | None = None) -> bool:
    """Return whether the steps could change anything, once the price is paid.

    This goes by what both players can see, so a search is possible whatever the deck holds.
    """
    discarded = context.amount(price.count) if price and price.from_zone is Zone.HAND else 0
    return _UsefulStepCounter(discarded).worth(steps, context) > 0


class _UsefulStepCounter(fx.Appraiser[Context]):
    """An appraiser that gives 1 for a step that would change something, and 0 for any other."""

    def __init__(self, discarded: int) -> None:
        self._discarded = discarded  # How many cards the price takes from the hand.

    def worth_of_plain_step(self, step: fx.PlainStep, scope: Context, rest: fx.Steps) -> float:
        """Return whether the step would change something. `rest` holds the steps after it."""
        match step:
            case fx.Move(to=Zone.ASIDE):
                return _can_move(scope, step) and _has_destination(scope, rest)
            case fx.Move():
                return _can_move(scope, step)
            case fx.Draw(count, side):
                has_cards = any(scope.game.players[index].deck for index in scope.players(side))
                room = self._discarded if fx.fills_the_hand(step) else 0
                return has_cards and scope.amount(count) + room > 0
            case fx.PutCounters(counters, to):
                return scope.amount(counters) > 0 and bool(scope.select(to))
            case fx.Switch(who) | fx.PickUp(who):
                return bool(scope.select(who))
            case fx.Heal():
                return any(pokemon.damage for pokemon in scope.select(step.to))
            case fx.Cure(to, conditions):
                targets = scope.select(to)
                return any(pokemon.conditions.intersection(conditions) for pokemon in targets)
            case fx.Inflict(condition, to):
                return any(condition not in pokemon.conditions for pokemon in scope.select(to))
            case fx.KnockOut(fx.SELF):
                return False  # Knocking itself Out is the price of the other steps.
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
        """Evaluate an amount on the current board."""
        return scope.amount(amount)

    def branch(self, scope: Context, heads: int | None = None) -> Context:
        """Return the context for one way that the effect can go, with `heads` set if given."""
        if heads is None:
            return scope
        flipped = shallow_copy(scope.locals)
        flipped.heads = heads
        return type(scope)(scope.game, scope.owner, flipped)

    def choices(self, among: fx.InPlay, scope: Context) -> Sequence[Context]:
        """Return a context for each Pokémon that could be chosen, with that Pokémon as IT."""
        return [scope.with_subject(pokemon.number) for pokemon in scope.select(among)]


def _can_move(context: Context, step: fx.Move) -> bool:
    """Return whether a Move could take a card. Hidden cards are assumed to match its filter."""
    players = context.players(step.side)
    if step.from_zone in DECK_ZONES:
        return bool(context.game.players[players[0]].deck) and _has_destination(context, (step,))
    if context.amount(step.count) <= 0 and step.count is not fx.Fact.MOVED:
        return False
    if step.from_zone is Zone.HAND and players != (context.owner.player,):
        return any(context.pile(player, Zone.HAND) for player in players)
    return any(movable_cards(context, step, player) for player in players)


def _has_destination(context: Context, steps: fx.Steps) -> bool:
    """Return False if the first step puts cards into play and there is no place for them."""
    match steps[:1]:
        case (fx.Move(to=Zone.BENCH, side=side),):
            return bench_room(context.game, context.players(side)[0]) > 0
        case (fx.Move(to=Zone.ATTACHED | Zone.EVOLVING, onto=onto),):
            return bool(context.select(onto))
    return True


def cards_drawn(context: Context, steps: fx.Steps) -> int:
    """Return how many cards the steps may take off their owner's deck, less any they put back."""
    me = context.owner.player
    drawn = 0
    for step, path in fx.outline(steps):
        if isinstance(step, fx.Draw) and me in context.players(step.side):
            # Of draws that are alternatives, only the one in the first branch is counted.
            if not any(branch.way for branch in path):
                drawn += max(context.amount(step.count), 0)
        elif isinstance(step, fx.Move) and me in context.players(step.side):
            count = min(context.amount(step.count), len(context.pile(me, step.from_zone)))
            if step.from_zone in DECK_ZONES and step.to is not Zone.ASIDE and step.count != fx.ALL:
                drawn += count
            if step.to in DECK_ZONES:
                drawn -= count
    return drawn
