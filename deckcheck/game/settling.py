"""Resolve what follows an effect: reactions, Knock Outs, Prizes, new Active Pokémon and wins.

`perform_action` schedules `settle` after each action, and `flow` after the end of a turn.
"""

from collections.abc import Callable, Sequence

from deckcheck.effects import Event, Stat
from deckcheck.game import board_changes, running
from deckcheck.game.board import (
    Context,
    bench_room,
    modifier_amount,
    modifiers_in_force,
    remaining_hp,
)
from deckcheck.game.damage import immunities
from deckcheck.game.events import announce
from deckcheck.game.move_step import describe_cards
from deckcheck.game.playability import can_do_something, can_pay
from deckcheck.game.state import (
    Continuation,
    Decision,
    EffectLocals,
    Ending,
    Game,
    Outcome,
    Pokemon,
    Question,
)
from deckcheck.support import counted


def settle(game: Game) -> None:
    """Resolve the next pending consequence of an effect, and reschedule until none is left."""
    if game.reactions:
        game.push(settle)
        _start_next_reaction(game)
        return
    knocked_out = [pokemon for pokemon in game.in_play.values() if pokemon.is_knocked_out]
    if not knocked_out and _trim_overfull_bench(game):
        return
    out_of_hp = [
        pokemon
        for pokemon in game.in_play.values()
        if pokemon.damage and not pokemon.is_knocked_out and remaining_hp(game, pokemon) <= 0
    ]
    if out_of_hp:
        for pokemon in out_of_hp:
            pokemon.is_knocked_out = True
            announce(game, Event.KNOCKED_OUT, pokemon)
            if pokemon.hit_by:
                announce(game, Event.KNOCKED_OUT_BY_DAMAGE, pokemon)
        game.push(settle)
    elif knocked_out:
        game.push(settle)
        _discard_and_take_prizes(game, knocked_out)
    elif not _end_game_if_won(game):
        _finish_settling(game)


def _start_next_reaction(game: Game) -> None:
    """Take the oldest reaction off the queue, and start its effect if it can still be used."""
    effect, owner, subject = game.reactions[0]
    game.reactions = game.reactions[1:]
    if effect.once_by_name and owner.name in game.used:
        return
    if effect.once_a_turn and (owner.name, owner.pokemon) in game.used:
        return
    holder = game.in_play.get(owner.pokemon)
    # Evolving can take away the HP that kept a Pokémon in play, before its Ability can be used.
    if effect.when is Event.EVOLVED and holder and remaining_hp(game, holder) <= 0:
        return
    attacker = game.in_play[subject].hit_by if subject in game.in_play else 0
    context = Context(game, owner, EffectLocals(subject, attacker=attacker))
    if can_pay(context, effect):
        if game.log is not None and can_do_something(context, effect.steps):
            game.log_event(owner.player, "reaction", f"sets off {owner.name}", name=owner.name)
        running.start_effect(game, effect, owner, context.locals)


def _discard_and_take_prizes(game: Game, knocked_out: Sequence[Pokemon]) -> None:
    """Discard the Knocked Out Pokémon, and give their opponents the Prizes for them."""
    # All are counted first, since a Pokémon's modifiers leave play with it.
    owed = [(pokemon, _count_prizes_owed(game, pokemon)) for pokemon in knocked_out]
    for pokemon, count in owed:
        discard = game.players[pokemon.owner].discard
        board_changes.take_out_of_play(game, pokemon, discard, discard)
        taker = game.players[1 - pokemon.owner]
        taken, taker.prizes = taker.prizes[:count], taker.prizes[count:]
        taker.hand += taken
        text = f"Knocks Out {pokemon.name}, and takes {counted(len(taken), 'Prize')}"
        left = f", with {len(taker.prizes)} to go" if taker.prizes else ""
        seen = f" ({describe_cards(taken)})" if taken and game.log is not None else ""
        facts = {"target": pokemon.name, "prizes": len(taken)}
        game.log_event(
            1 - pokemon.owner, "knock_out", text + seen + left, told=text + left, **facts
        )


def _count_prizes_owed(game: Game, pokemon: Pokemon) -> int:
    """Return the Prizes for a Knocked Out Pokémon, using up once-a-game modifiers that apply."""
    count = pokemon.card.prizes
    if attacker := game.in_play.get(pokemon.hit_by):
        for entry in modifiers_in_force(game, pokemon, Stat.PRIZES_GIVEN, attacker):
            count += modifier_amount(game, entry, pokemon.number)
            if entry.modifier.once_a_game:
                game.players[entry.owner.player].used_once |= {entry.owner.name}
    return max(count, 0)


def _end_game_if_won(game: Game) -> bool:
    """End the game if a player has no Prizes or no Pokémon left, and return whether it ended.

    If both players win at once, the one who wins in more ways is the winner. Otherwise they tie.
    """
    first, second = game.players
    if first.prizes and second.prizes and first.board and second.board:
        return False
    first_ways = sum([not first.prizes, not second.board])
    second_ways = sum([not second.prizes, not first.board])
    if first_ways == second_ways:
        game.outcome = Outcome(None, Ending.TIE)
        game.log_event(game.current_player, "end", "ties: both players win at once")
    else:
        winner = 0 if first_ways > second_ways else 1
        reason = Ending.NO_POKEMON if game.players[winner].prizes else Ending.PRIZES
        declare_winner(game, winner, reason)
    return True


def declare_winner(game: Game, winner: int, reason: Ending) -> None:
    """End the game with a win for this player, and log how it was won."""
    game.outcome = Outcome(winner, reason)
    texts = {
        Ending.PRIZES: "takes the last Prize, and wins",
        Ending.NO_POKEMON: "wins: the opponent has no Pokémon in play",
        Ending.DECK_OUT: "wins: the opponent has no card to draw",
    }
    game.log_event(winner, "end", texts[reason], reason=reason)


def _trim_overfull_bench(game: Game) -> bool:
    """Ask a player whose Bench is too full to discard a Pokémon. Return whether one was asked."""
    first = 1 - game.current_player if game.trims_bench_first is None else game.trims_bench_first
    for index in (first, 1 - first):
        player = game.players[index]
        if len(player.board) > 3 and bench_room(game, index) < 0:
            game.push(settle)
            _ask_for_benched_pokemon(game, index, Question.LEAVE_THE_BENCH, _discard_from_bench)
            return True
    game.trims_bench_first = None
    return False


def _finish_settling(game: Game) -> None:
    """Forget who attacked whom, fill empty Active Spots, and cure Pokémon that are now immune."""
    for pokemon in game.in_play.values():
        pokemon.hit_by = 0
    for index in (1 - game.current_player, game.current_player):
        active = game.players[index].active
        if not active:
            game.push(settle)
            _ask_for_benched_pokemon(game, index, Question.NEW_ACTIVE, running.switch_in)
            return
        if active.conditions:
            active.conditions -= immunities(game, active)


def _ask_for_benched_pokemon(
    game: Game, index: int, question: Question, then: Callable[[Game, int], None]
) -> None:
    """Ask a player to choose one of their Benched Pokémon, and pass its number to `then`."""
    numbers = tuple(pokemon.number for pokemon in game.players[index].bench)
    game.ask(Decision(index, question, numbers, Continuation(then)))


def _discard_from_bench(game: Game, number: int) -> None:
    """Discard a Pokémon, with all its cards, from a Bench that is too full."""
    pokemon = game.in_play[number]
    discard = game.players[pokemon.owner].discard
    text = f"discards {pokemon.name} from a Bench that is too full"
    game.log_event(pokemon.owner, "move", text, cards=[pokemon.name])
    board_changes.take_out_of_play(game, pokemon, discard, discard)
