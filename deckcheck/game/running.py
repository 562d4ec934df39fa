"""Run an effect's steps.

`start_effect` puts the steps on the game's stack of tasks, and `flow.advance` hands them to
`run_step` one at a time. That lets any step pause the game for a decision.
"""

from dataclasses import replace
from typing import assert_never

from deckcheck import effects as fx
from deckcheck.effects import ALL, Spot, Stat, Until, Zone
from deckcheck.game import board_changes, damage
from deckcheck.game.board import Context, pile
from deckcheck.game.library import PlayableAttack
from deckcheck.game.move_step import describe_cards, draw, start_move
from deckcheck.game.playability import can_do_something
from deckcheck.game.state import (
    Continuation,
    Decision,
    EffectLocals,
    EffectOwner,
    Game,
    ModifierInForce,
    PendingStep,
    Pokemon,
    Question,
    TurnFlag,
)

# A lasting modifier on one of these spots stays with the Pokémon that is there when it starts.
_BINDING_SPOTS = (Spot.SELF, Spot.IT, Spot.ACTIVE)
_PLAYER_STATS = (Stat.NO_PLAYING, Stat.BENCH_SIZE)  # These apply to a player, not to a Pokémon.


def start_effect(game: Game, effect: fx.Effect, owner: EffectOwner, locals: EffectLocals) -> None:
    """Begin paying an effect's price, and schedule its steps to run after that."""
    game.locals = locals
    if effect.once_by_name:
        game.push(_mark_used, owner.name)
    if effect.once_a_turn:
        game.push(_mark_used, (owner.name, owner.pokemon))
    _push_steps(game, owner, effect.steps)
    if effect.price:
        game.push(_record_price_paid, owner.player, len(game.players[owner.player].discard))
        start_move(Context(game, owner, locals), effect.price)


def steps_to_come(game: Game) -> fx.Steps:
    """Return the steps of the current effect that have yet to run, in order."""
    return tuple(task.step for task in reversed(game.tasks) if isinstance(task, PendingStep))


def run_step(context: Context, step: fx.Step) -> None:
    """Run one step of an effect. It may schedule other steps, or pause for a decision."""
    game, owner, locals = context.game, context.owner, context.locals
    match step:
        case fx.Move():
            start_move(context, step)
        case fx.Draw():
            count = context.amount(step.count)
            locals.moved = sum([draw(game, player, count) for player in context.players(step.side)])
        case fx.If():
            _push_steps(game, owner, step.then if context.amount(step.test) else step.otherwise)
        case fx.Damage():
            base = context.amount(step.amount)
            for target in context.select(step.to):
                damage.deal_damage(context, target, base, step.ignores)
        case fx.Choose():
            _ask_for_target(game, step, owner)
        case fx.OneOf():
            _offer_options(context, step)
        case fx.Repeat():
            _push_steps(game, owner, step.steps * context.amount(step.times))
        case fx.Flip():
            locals.heads = _flip_coins(context, context.amount(step.coins))
        case fx.PutCounters():
            counters = context.amount(step.counters)
            for target in context.select(step.to):
                damage.put_counters(context, target, counters)
        case fx.Heal(amount, to, to_move):
            hp = context.amount(amount)
            locals.moved = sum(
                damage.heal(context, target, hp, to_move=to_move) for target in context.select(to)
            )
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
            _ask_for_switch(context, step)
        case fx.PickUp():
            _pick_up_pokemon(context, step)
        case fx.Lasting():
            _add_lasting_modifier(game, step, owner)
        case fx.UseAttack():
            if attacks := copyable_attacks(context, step):
                then = Continuation(_use_copied_attack, (owner,))
                game.ask(Decision(owner.player, Question.ATTACK, attacks, then, step, owner))
        case fx.RevealHand():
            opponent = game.players[1 - owner.player]
            opponent.shown = tuple(opponent.hand)
            cards = describe_cards(opponent.hand) or "no cards"
            game.log_event(1 - owner.player, "reveal", f"shows the hand: {cards}")
        case fx.EndTurn():
            game.used.add(TurnFlag.TURN_IS_OVER)
        case _:
            assert_never(step)


def switch_in(game: Game, number: int) -> None:
    """Make the Pokémon with this number Active, and record the switch for the steps after it."""
    pokemon = game.in_play[number]
    leaving = game.players[pokemon.owner].active
    text = f"now has {pokemon.name} in the Active Spot"
    game.log_event(pokemon.owner, "switch", text, card=pokemon.name)
    board_changes.make_active(game, pokemon)
    game.locals.it = number
    game.locals.moved = 1
    game.locals.switched_out = leaving.number if leaving else 0


def copyable_attacks(context: Context, step: fx.UseAttack) -> tuple[PlayableAttack, ...]:
    """Return the attacks that the step can copy, leaving out those that themselves copy one."""
    cards = dict.fromkeys(pokemon.card for pokemon in context.select(step.of))
    return tuple(attack for card in cards for attack in card.attacks if not attack.copies_another)


def _push_steps(game: Game, owner: EffectOwner, steps: fx.Steps) -> None:
    """Schedule the steps to run next, in their written order."""
    game.tasks += [PendingStep(step, owner) for step in reversed(steps)]


def _mark_used(game: Game, key: object) -> None:
    """Mark a once-a-turn effect as used, unless the player declined it."""
    if not game.locals.declined:
        game.used.add(key)


def _record_price_paid(game: Game, player: int, discards_before: int) -> None:
    """Remember which cards were discarded as the price, so the effect cannot take them back."""
    game.locals.paid = tuple(game.players[player].discard[discards_before:])


def _flip_coins(context: Context, coins: int) -> int:
    """Flip coins, and return the number of heads. A count of `ALL` flips until tails."""
    heads = 0
    for _ in range(coins):
        if damage.flip_coin(context.game, context.owner.player):
            heads += 1
        elif coins == ALL:
            break
    return heads


def _offer_options(context: Context, step: fx.OneOf) -> None:
    """Ask the player to choose among the options that would do something, or to decline."""
    owner = context.owner
    context.locals.moved = 0
    # An empty option stands for declining a "you may", and is always offered.
    options = tuple(
        steps for steps in step.options if not steps or can_do_something(context, steps)
    )
    if options:
        then = Continuation(_run_chosen_option, (owner,))
        context.game.ask(Decision(owner.player, Question.OPTION, options, then, step, owner))


def _run_chosen_option(game: Game, owner: EffectOwner, steps: fx.Steps) -> None:
    """Schedule the steps of the chosen option. No steps means that the player declined."""
    game.locals.declined = not steps
    _push_steps(game, owner, steps)


def _ask_for_target(
    game: Game, step: fx.Choose, owner: EffectOwner, chosen: tuple[int, ...] = ()
) -> None:
    """Ask for the next Pokémon of a Choose step, or run it on all of them if there is no choice."""
    among = Context(game, owner, game.locals).select(step.among)
    remaining = tuple(pokemon.number for pokemon in among if pokemon.number not in chosen)
    if not chosen:
        game.locals.moved = 0
    if step.count == ALL and not step.optional:
        for number in reversed(remaining):
            game.push(_run_steps_on, step.steps, owner, number)
    elif remaining and len(chosen) < step.count:
        options = (*remaining, None) if step.optional else remaining
        then = Continuation(_on_target_chosen, (step, owner, chosen))
        game.ask(Decision(owner.player, Question.TARGET, options, then, step, owner))


def _on_target_chosen(
    game: Game, step: fx.Choose, owner: EffectOwner, chosen: tuple[int, ...], number: int | None
) -> None:
    """Run a Choose step on the chosen Pokémon, then ask for the next one. None ends the step."""
    if number is None:
        return
    if len(chosen) + 1 < step.count:
        game.push(_ask_for_target, step, owner, (*chosen, number))
    _run_steps_on(game, step.steps, owner, number)


def _run_steps_on(game: Game, steps: fx.Steps, owner: EffectOwner, number: int) -> None:
    """Schedule the steps, with the Pokémon of this number as IT."""
    game.locals.it = number
    _push_steps(game, owner, steps)


def _ask_for_switch(context: Context, step: fx.Switch) -> None:
    """Ask which Benched Pokémon a Switch step makes Active, unless protection prevents it."""
    game, owner = context.game, context.owner
    context.locals.moved = 0
    bench = [
        pokemon
        for pokemon in context.select(step.among)
        if pokemon is not game.players[pokemon.owner].active
    ]
    if step.they_choose:
        # Pushing a Pokémon out is an effect on the Active one, so only its protection counts.
        pushed = game.players[1 - owner.player].active
        if pushed and damage.is_shielded(context, pushed):
            return
        chooser = 1 - owner.player
    else:
        # Pulling a Pokémon in is an effect on the Benched one.
        bench = [pokemon for pokemon in bench if not damage.is_shielded(context, pokemon)]
        chooser = owner.player
    if bench:
        options = tuple(pokemon.number for pokemon in bench)
        then = Continuation(switch_in)
        game.ask(Decision(chooser, Question.NEW_ACTIVE, options, then, step, owner))


def _pick_up_pokemon(context: Context, step: fx.PickUp) -> None:
    """Take the step's Pokémon out of play, and put their cards in the zones that it names."""
    game = context.game
    for pokemon in context.select(step.pokemon):
        if damage.is_shielded(context, pokemon):
            continue
        to = pile(game, pokemon.owner, step.to)
        attachments_to = pile(game, pokemon.owner, step.attachments_to)
        board_changes.take_out_of_play(game, pokemon, to, attachments_to)
        if Zone.DECK in (step.to, step.attachments_to):
            game.players[pokemon.owner].shuffle()
        text = f"puts {pokemon.name} from play into the {step.to}"
        game.log_event(pokemon.owner, "move", text, cards=[pokemon.name])


def _add_lasting_modifier(
    game: Game, step: fx.Lasting, owner: EffectOwner, chosen: PlayableAttack | None = None
) -> None:
    """Add a modifier that applies in this turn or in a coming one.

    If it is about one attack, this first asks for the attack, and is called again with `chosen`.
    """
    modifier = step.modifier
    holders: list[Pokemon] = []
    if modifier.to.spot in _BINDING_SPOTS and modifier.stat not in _PLAYER_STATS:
        context = Context(game, owner, game.locals)
        targets = context.select(modifier.to)
        holders = [pokemon for pokemon in targets if not damage.is_shielded(context, pokemon)]
        if not holders:
            return
    if step.on_a_chosen_attack and not chosen:
        if attacks := tuple(attack for holder in holders for attack in holder.card.attacks):
            then = Continuation(_add_lasting_modifier, (step, owner))
            game.ask(Decision(owner.player, Question.ATTACK, attacks, then, step, owner))
        return
    if chosen:
        modifier = replace(modifier, attack=chosen.name)
    is_my_turn = owner.player == game.current_player
    turns_from_now = {
        Until.THIS_TURN: 0,
        Until.THEIR_NEXT_TURN: 1 if is_my_turn else 2,
        Until.MY_NEXT_TURN: 2 if is_my_turn else 1,
    }
    turn = game.turn + turns_from_now[step.until]
    numbers = [holder.number for holder in holders] or [0]
    game.lasting += tuple(ModifierInForce(modifier, owner, number, turn) for number in numbers)
    if turn == game.turn:
        board_changes.gather_modifiers(game)


def _use_copied_attack(game: Game, owner: EffectOwner, attack: PlayableAttack) -> None:
    """Schedule another attack's steps as part of the attack that copies it."""
    game.log_event(owner.player, "copy", f"uses it as {attack.name}", name=attack.name)
    _push_steps(game, owner, attack.effect.steps)
