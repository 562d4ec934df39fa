"""Running an effect's steps. Each is a task, so that the game can stop for a decision."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from deckcheck.cards.effects.steps import (
    ALL,
    Choose,
    Damage,
    Draw,
    Effect,
    EndTurn,
    Flip,
    Heal,
    If,
    Inflict,
    KnockOut,
    Lasting,
    Move,
    OneOf,
    PickUp,
    PutCounters,
    Repeat,
    RevealHand,
    Steps,
    Switch,
    Until,
    UseAttack,
)
from deckcheck.game import damage, placing
from deckcheck.game.board import amount, gather_modifiers, pile, players_on, select
from deckcheck.game.enums import Once, Question, Spot, Stat, Zone
from deckcheck.game.library import PlayableAttack
from deckcheck.game.moving import ask, draw, listing, move
from deckcheck.game.possible import can_do_something
from deckcheck.game.state import Decision, Game, InForce, Memo, Origin, Pokemon

_ONE_POKEMON = (Spot.SELF, Spot.IT, Spot.ACTIVE)
_OF_A_PLAYER = (Stat.NO_PLAYING, Stat.BENCH_SIZE)


def start(game: Game, effect: Effect, origin: Origin, memo: Memo) -> None:
    game.memo = memo
    if effect.once_by_name:
        game.push(_spend, origin.name)
    run(game, origin, effect.steps)
    if effect.price:
        game.push(_note_the_price, origin.player, len(game.players[origin.player].discard))
        move(game, effect.price, origin)


def run(game: Game, origin: Origin, steps: Steps) -> None:
    game.tasks += [(_RUNNERS[type(step)], step, origin) for step in reversed(steps)]


def steps_to_come(game: Game) -> Steps:
    """What is left of the effect that is under way."""
    runners = _RUNNERS.values()
    return tuple(task[1] for task in reversed(game.tasks) if len(task) == 3 and task[0] in runners)


def flip(game: Game, player: int, what_for: str = "") -> bool:
    heads = game.heads()
    game.note(player, "coin", f"flips {'heads' if heads else 'tails'}{what_for}", heads=heads)
    return heads


def _spend(game: Game, name: str) -> None:
    if not game.memo.declined:
        game.used.add(name)


def _note_the_price(game: Game, player: int, discards_before: int) -> None:
    game.memo.paid = tuple(game.players[player].discard[discards_before:])


def _flip(game: Game, step: Flip, origin: Origin) -> None:
    coins, heads = amount(game, step.coins, origin, game.memo), 0
    for _ in range(coins):
        if flip(game, origin.player):
            heads += 1
        elif coins == ALL:
            break
    game.memo.heads = heads


def _if(game: Game, step: If, origin: Origin) -> None:
    run(game, origin, step.then if amount(game, step.test, origin, game.memo) else step.otherwise)


def _repeat(game: Game, step: Repeat, origin: Origin) -> None:
    run(game, origin, step.steps * amount(game, step.times, origin, game.memo))


def _one_of(game: Game, step: OneOf, origin: Origin) -> None:
    game.memo.moved = 0
    options = [
        steps
        for steps in step.options
        if not steps or can_do_something(game, steps, origin, game.memo)
    ]
    if options:
        then = (_take_option, origin)
        ask(game, Decision(origin.player, Question.OPTION, tuple(options), then, step, origin))


def _take_option(game: Game, origin: Origin, steps: Steps) -> None:
    game.memo.declined = not steps
    run(game, origin, steps)


def _choose(game: Game, step: Choose, origin: Origin, chosen: tuple[int, ...] = ()) -> None:
    left = tuple(
        p.number for p in select(game, step.among, origin, game.memo) if p.number not in chosen
    )
    if not chosen:
        game.memo.moved = 0
    if step.count == ALL and not step.optional:
        for number in reversed(left):
            game.push(_with_it, step.steps, origin, number)
    elif left and len(chosen) < step.count:
        options = (*left, None) if step.optional else left
        ask(
            game,
            Decision(
                origin.player,
                Question.TARGET,
                options,
                (_chose, step, origin, chosen),
                step,
                origin,
            ),
        )


def _chose(
    game: Game, step: Choose, origin: Origin, chosen: tuple[int, ...], number: int | None
) -> None:
    if number is not None:
        if len(chosen) + 1 < step.count:
            game.push(_choose, step, origin, (*chosen, number))
        _with_it(game, step.steps, origin, number)


def _with_it(game: Game, steps: Steps, origin: Origin, number: int) -> None:
    game.memo.it = number
    run(game, origin, steps)


def _damage(game: Game, step: Damage, origin: Origin) -> None:
    base = amount(game, step.amount, origin, game.memo)
    for target in select(game, step.to, origin, game.memo):
        damage.deal_damage(game, origin, target, base, step.ignores)


def _put_counters(game: Game, step: PutCounters, origin: Origin) -> None:
    counters = amount(game, step.counters, origin, game.memo)
    for target in select(game, step.to, origin, game.memo):
        damage.put_counters(game, origin, target, counters)


def _heal(game: Game, step: Heal, origin: Origin) -> None:
    hp = amount(game, step.amount, origin, game.memo)
    targets = select(game, step.to, origin, game.memo)
    game.memo.moved = sum(
        [damage.heal(game, origin, each, hp, to_move=step.to_move) for each in targets]
    )


def _inflict(game: Game, step: Inflict, origin: Origin) -> None:
    for target in select(game, step.to, origin, game.memo):
        damage.inflict(game, origin, target, step.condition)


def _knock_out(game: Game, step: KnockOut, origin: Origin) -> None:
    for target in select(game, step.to, origin, game.memo):
        damage.knock_out(game, origin, target)


def _draw(game: Game, step: Draw, origin: Origin) -> None:
    count = amount(game, step.count, origin, game.memo)
    game.memo.moved = sum(
        [draw(game, each, count) for each in players_on(step.side, origin.player)]
    )


def _switch(game: Game, step: Switch, origin: Origin) -> None:
    game.memo.moved = 0
    bench = [
        p
        for p in select(game, step.among, origin, game.memo)
        if p is not game.players[p.owner].active
    ]
    # Pushing out is done to the Active Pokémon, and pulling in to the Benched one.
    active = game.players[1 - origin.player].active
    if step.they_choose and active and damage.is_shielded(game, origin, active):
        return
    if options := tuple(
        p.number for p in bench if step.they_choose or not damage.is_shielded(game, origin, p)
    ):
        chooser = 1 - origin.player if step.they_choose else origin.player
        ask(game, Decision(chooser, Question.NEW_ACTIVE, options, (switch_in,), step, origin))


def switch_in(game: Game, number: int) -> None:
    pokemon = game.in_play[number]
    game.note(
        pokemon.owner, "switch", f"now has {pokemon.name} in the Active Spot", card=pokemon.name
    )
    placing.make_active(game, pokemon)
    game.memo.it, game.memo.moved = number, 1


def _pick_up(game: Game, step: PickUp, origin: Origin) -> None:
    for pokemon in select(game, step.pokemon, origin, game.memo):
        if not damage.is_shielded(game, origin, pokemon):
            piles = (pile(game, pokemon.owner, zone) for zone in (step.to, step.attachments_to))
            placing.take_out_of_play(game, pokemon, *piles)
            game.players[pokemon.owner].needs_shuffle |= Zone.DECK in (step.to, step.attachments_to)
            game.note(
                pokemon.owner,
                "move",
                f"puts {pokemon.name} from play into the {step.to}",
                cards=[pokemon.name],
            )


def _lasting(
    game: Game, step: Lasting, origin: Origin, chosen: PlayableAttack | None = None
) -> None:
    modifier = step.modifier
    holders: list[Pokemon] = []
    if modifier.to.spot in _ONE_POKEMON and modifier.stat not in _OF_A_PLAYER:
        holders = select(game, modifier.to, origin, game.memo)
        if not (
            holders := [each for each in holders if not damage.is_shielded(game, origin, each)]
        ):
            return
    if step.on_a_chosen_attack and not chosen:
        if attacks := tuple(attack for each in holders for attack in each.card.attacks):
            ask(
                game,
                Decision(
                    origin.player, Question.ATTACK, attacks, (_lasting, step, origin), step, origin
                ),
            )
        return
    modifier = replace(modifier, attack=chosen.name) if chosen else modifier
    is_mine = origin.player == game.mover
    wait = {
        Until.THIS_TURN: 0,
        Until.THEIR_NEXT_TURN: 1 if is_mine else 2,
        Until.MY_NEXT_TURN: 2 if is_mine else 1,
    }
    turn = game.turn + wait[step.until]
    game.lasting += tuple(
        InForce(modifier, origin, n, (turn, turn)) for n in [p.number for p in holders] or [0]
    )
    if turn == game.turn:
        gather_modifiers(game)


def copyable_attacks(game: Game, step: UseAttack, origin: Origin) -> tuple[PlayableAttack, ...]:
    attacks = (
        attack for each in select(game, step.of, origin, game.memo) for attack in each.card.attacks
    )
    usable = {
        id(a): a for a in attacks if not any(isinstance(s, UseAttack) for s in a.effect.steps)
    }
    return tuple(usable.values())


def _use_attack(game: Game, step: UseAttack, origin: Origin) -> None:
    if attacks := copyable_attacks(game, step, origin):
        ask(game, Decision(origin.player, Question.ATTACK, attacks, (_copy, origin), step, origin))


def _copy(game: Game, origin: Origin, attack: PlayableAttack) -> None:
    game.note(origin.player, "copy", f"uses it as {attack.name}", name=attack.name)
    run(game, origin, attack.effect.steps)


def _reveal_hand(game: Game, step: RevealHand, origin: Origin) -> None:
    hand = game.players[1 - origin.player].hand
    game.note(1 - origin.player, "reveal", f"shows the hand: {listing(hand) or 'no cards'}")


def _end_turn(game: Game, step: EndTurn, origin: Origin) -> None:
    game.used.add(Once.TURN_IS_OVER)


_RUNNERS: dict[type, Callable[[Game, Any, Origin], None]] = {
    Flip: _flip,
    If: _if,
    Repeat: _repeat,
    OneOf: _one_of,
    Choose: _choose,
    Damage: _damage,
    PutCounters: _put_counters,
    Heal: _heal,
    Inflict: _inflict,
    KnockOut: _knock_out,
    Draw: _draw,
    Move: move,
    Switch: _switch,
    PickUp: _pick_up,
    Lasting: _lasting,
    UseAttack: _use_attack,
    RevealHand: _reveal_hand,
    EndTurn: _end_turn,
}
