"""Running an effect's steps. Each waits on the game's stack, so that it can stop for a decision."""

from dataclasses import replace
from typing import assert_never

from deckcheck import effects as fx
from deckcheck.effects import ALL, Spot, Stat, Until, Zone
from deckcheck.game import board_changes, damage
from deckcheck.game.board import Context, pile
from deckcheck.game.library import PlayableAttack
from deckcheck.game.move_step import draw, listing, move
from deckcheck.game.playability import can_do_something
from deckcheck.game.state import (
    Continuation,
    Decision,
    EffectLocals,
    EffectOwner,
    Game,
    InForce,
    Once,
    PendingStep,
    Pokemon,
    Question,
)

_ONE_POKEMON = (Spot.SELF, Spot.IT, Spot.ACTIVE)
_OF_A_PLAYER = (Stat.NO_PLAYING, Stat.BENCH_SIZE)


def start(game: Game, effect: fx.Effect, owner: EffectOwner, locals: EffectLocals) -> None:
    """Begins an effect, with its price."""
    game.locals = locals
    if effect.once_by_name:
        game.push(_spend, owner.name)
    if effect.once_a_turn:
        game.push(_spend, (owner.name, owner.pokemon))
    _queue(game, owner, effect.steps)
    if effect.price:
        game.push(_note_the_price, owner.player, len(game.players[owner.player].discard))
        move(Context(game, owner, locals), effect.price)


def steps_to_come(game: Game) -> fx.Steps:
    """What is left of the effect that is under way."""
    return tuple(task.step for task in reversed(game.tasks) if isinstance(task, PendingStep))


def run(context: Context, step: fx.Step) -> None:
    """Does one step. It may queue others, or stop for a decision."""
    game, owner, locals = context.game, context.owner, context.locals
    match step:
        case fx.Move():
            move(context, step)
        case fx.Draw():
            count = context.amount(step.count)
            locals.moved = sum([draw(game, each, count) for each in context.players(step.side)])
        case fx.If():
            _queue(game, owner, step.then if context.amount(step.test) else step.otherwise)
        case fx.Damage():
            base = context.amount(step.amount)
            for target in context.select(step.to):
                damage.deal_damage(context, target, base, step.ignores)
        case fx.Choose():
            _choose(game, step, owner)
        case fx.OneOf():
            _offer_options(context, step)
        case fx.Repeat():
            _queue(game, owner, step.steps * context.amount(step.times))
        case fx.Flip():
            locals.heads = _count_heads(context, context.amount(step.coins))
        case fx.PutCounters():
            counters = context.amount(step.counters)
            for target in context.select(step.to):
                damage.put_counters(context, target, counters)
        case fx.Heal(amount, to, to_move):
            hp, targets = context.amount(amount), context.select(to)
            locals.moved = sum([damage.heal(context, p, hp, to_move=to_move) for p in targets])
        case fx.Inflict():
            for target in context.select(step.to):
                damage.inflict(context, target, step.condition)
        case fx.Cure():
            for target in context.select(step.to):
                target.conditions = target.conditions.difference(step.conditions)
        case fx.KnockOut():
            for target in context.select(step.to):
                damage.knock_out(context, target)
        case fx.Switch():
            _switch(context, step)
        case fx.PickUp():
            _pick_up(context, step)
        case fx.Lasting():
            _make_last(game, step, owner)
        case fx.UseAttack():
            if attacks := copyable_attacks(context, step):
                then = Continuation(_copy, (owner,))
                game.ask(Decision(owner.player, Question.ATTACK, attacks, then, step, owner))
        case fx.RevealHand():
            them = game.players[1 - owner.player]
            them.shown, cards = tuple(them.hand), listing(them.hand) or "no cards"
            game.note(1 - owner.player, "reveal", f"shows the hand: {cards}")
        case fx.EndTurn():
            game.used.add(Once.TURN_IS_OVER)
        case _:
            assert_never(step)


def switch_in(game: Game, number: int) -> None:
    pokemon = game.in_play[number]
    text, leaving = f"now has {pokemon.name} in the Active Spot", game.players[pokemon.owner].active
    game.note(pokemon.owner, "switch", text, card=pokemon.name)
    board_changes.make_active(game, pokemon)
    game.locals.it, game.locals.moved = number, 1
    game.locals.switched_out = leaving.number if leaving else 0


def copyable_attacks(context: Context, step: fx.UseAttack) -> tuple[PlayableAttack, ...]:
    """The attacks that the step can use. One that copies in its turn is left out."""
    cards = dict.fromkeys(each.card for each in context.select(step.of))
    return tuple(attack for card in cards for attack in card.attacks if not attack.copies_another)


def _queue(game: Game, owner: EffectOwner, steps: fx.Steps) -> None:
    game.tasks += [PendingStep(step, owner) for step in reversed(steps)]


def _spend(game: Game, use: object) -> None:
    if not game.locals.declined:
        game.used.add(use)


def _note_the_price(game: Game, player: int, discards_before: int) -> None:
    game.locals.paid = tuple(game.players[player].discard[discards_before:])


def _count_heads(context: Context, coins: int) -> int:
    heads = 0
    for _ in range(coins):
        if damage.flip(context.game, context.owner.player):
            heads += 1
        elif coins == ALL:
            break
    return heads


def _offer_options(context: Context, step: fx.OneOf) -> None:
    context.locals.moved, owner = 0, context.owner
    if options := tuple(way for way in step.options if not way or can_do_something(context, way)):
        then = Continuation(_take_option, (owner,))
        context.game.ask(Decision(owner.player, Question.OPTION, options, then, step, owner))


def _take_option(game: Game, owner: EffectOwner, steps: fx.Steps) -> None:
    game.locals.declined = not steps
    _queue(game, owner, steps)


def _choose(game: Game, step: fx.Choose, owner: EffectOwner, chosen: tuple[int, ...] = ()) -> None:
    among = Context(game, owner, game.locals).select(step.among)
    left = tuple(each.number for each in among if each.number not in chosen)
    if not chosen:
        game.locals.moved = 0
    if step.count == ALL and not step.optional:
        for number in reversed(left):
            game.push(_do_to, step.steps, owner, number)
    elif left and len(chosen) < step.count:
        options, then = (
            (*left, *[None] * step.optional),
            Continuation(_chose, (step, owner, chosen)),
        )
        game.ask(Decision(owner.player, Question.TARGET, options, then, step, owner))


def _chose(
    game: Game, step: fx.Choose, owner: EffectOwner, chosen: tuple[int, ...], number: int | None
) -> None:
    if number is not None:
        if len(chosen) + 1 < step.count:
            game.push(_choose, step, owner, (*chosen, number))
        _do_to(game, step.steps, owner, number)


def _do_to(game: Game, steps: fx.Steps, owner: EffectOwner, number: int) -> None:
    game.locals.it = number
    _queue(game, owner, steps)


def _switch(context: Context, step: fx.Switch) -> None:
    game, owner = context.game, context.owner
    context.locals.moved = 0
    bench = [p for p in context.select(step.among) if p is not game.players[p.owner].active]
    # Pushing out is done to the Active Pokémon, and pulling in to the Benched one.
    pushed = game.players[1 - owner.player].active
    if step.they_choose and pushed and damage.is_shielded(context, pushed):
        return
    free = (each for each in bench if step.they_choose or not damage.is_shielded(context, each))
    if options := tuple(each.number for each in free):
        chooser, then = owner.player ^ step.they_choose, Continuation(switch_in)
        game.ask(Decision(chooser, Question.NEW_ACTIVE, options, then, step, owner))


def _pick_up(context: Context, step: fx.PickUp) -> None:
    game, zones = context.game, (step.to, step.attachments_to)
    for pokemon in context.select(step.pokemon):
        if not damage.is_shielded(context, pokemon):
            piles = (pile(game, pokemon.owner, zone) for zone in zones)
            board_changes.take_out_of_play(game, pokemon, *piles)
            if Zone.DECK in zones:
                game.players[pokemon.owner].shuffle()
            text = f"puts {pokemon.name} from play into the {step.to}"
            game.note(pokemon.owner, "move", text, cards=[pokemon.name])


def _make_last(
    game: Game, step: fx.Lasting, owner: EffectOwner, chosen: PlayableAttack | None = None
) -> None:
    modifier, context = step.modifier, Context(game, owner, game.locals)
    holders: list[Pokemon] = []
    if modifier.to.spot in _ONE_POKEMON and modifier.stat not in _OF_A_PLAYER:
        holders = [p for p in context.select(modifier.to) if not damage.is_shielded(context, p)]
        if not holders:
            return
    if step.on_a_chosen_attack and not chosen:
        if attacks := tuple(attack for each in holders for attack in each.card.attacks):
            then = Continuation(_make_last, (step, owner))
            game.ask(Decision(owner.player, Question.ATTACK, attacks, then, step, owner))
        return
    modifier = replace(modifier, attack=chosen.name) if chosen else modifier
    is_my_turn = owner.player == game.mover
    wait = {
        Until.THIS_TURN: 0,
        Until.THEIR_NEXT_TURN: 1 if is_my_turn else 2,
        Until.MY_NEXT_TURN: 2 if is_my_turn else 1,
    }[step.until]
    numbers = [each.number for each in holders] or [0]
    game.lasting += tuple(InForce(modifier, owner, each, game.turn + wait) for each in numbers)
    if not wait:
        board_changes.gather_modifiers(game)


def _copy(game: Game, owner: EffectOwner, attack: PlayableAttack) -> None:
    game.note(owner.player, "copy", f"uses it as {attack.name}", name=attack.name)
    _queue(game, owner, attack.effect.steps)
