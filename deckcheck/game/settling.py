"""What follows an effect: reactions, Knock Outs, Prizes, new Active Pokémon and the game's end."""

from collections.abc import Callable, Sequence

from deckcheck.effects import Event, Stat
from deckcheck.game import board_changes, running
from deckcheck.game.board import Context, bench_room, in_force, remaining_hp, size_of
from deckcheck.game.damage import immunities
from deckcheck.game.events import announce
from deckcheck.game.move_step import listing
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
    """Does the next thing that is due, and comes back until nothing is."""
    if game.reactions:
        game.push(settle)
        _react(game)
        return
    has_fallen = any(pokemon.is_knocked_out for pokemon in game.in_play.values())
    if not has_fallen and _cuts_a_bench(game):
        return
    falling, fallen = [], []
    for pokemon in game.in_play.values():
        if pokemon.is_knocked_out:
            fallen.append(pokemon)
        elif pokemon.damage and remaining_hp(game, pokemon) <= 0:
            falling.append(pokemon)
    if falling:
        for pokemon in falling:
            pokemon.is_knocked_out = True
            announce(game, Event.KNOCKED_OUT, pokemon)
            if pokemon.hit_by:
                announce(game, Event.KNOCKED_OUT_BY_DAMAGE, pokemon)
        game.push(settle)
    elif fallen:
        game.push(settle)
        _give_prizes(game, fallen)
    elif not _has_ended(game):
        _tidy_the_boards(game)


def _react(game: Game) -> None:
    (effect, owner, subject), game.reactions = game.reactions[0], game.reactions[1:]
    attacker = game.in_play[subject].hit_by if subject in game.in_play else 0
    context = Context(game, owner, EffectLocals(subject, attacker=attacker))
    is_used = (effect.once_by_name and owner.name in game.used) or (
        effect.once_a_turn and (owner.name, owner.pokemon) in game.used
    )
    holder = game.in_play.get(owner.pokemon)
    # Evolving can take away the HP that kept a Pokémon in play, before its Ability has a chance.
    is_too_late = effect.when is Event.EVOLVED and holder and remaining_hp(game, holder) <= 0
    if not (is_used or is_too_late) and can_pay(context, effect):
        if game.log is not None and can_do_something(context, effect.steps):
            game.note(owner.player, "reaction", f"sets off {owner.name}", name=owner.name)
        running.start(game, effect, owner, context.locals)


def _give_prizes(game: Game, fallen: Sequence[Pokemon]) -> None:
    owed = [(pokemon, _prizes_for(game, pokemon)) for pokemon in fallen]
    for pokemon, count in owed:
        discard, taker = game.players[pokemon.owner].discard, game.players[1 - pokemon.owner]
        board_changes.take_out_of_play(game, pokemon, discard, discard)
        taken, taker.prizes = taker.prizes[:count], taker.prizes[count:]
        taker.hand += taken
        text = f"Knocks Out {pokemon.name}, and takes {counted(len(taken), 'Prize')}"
        left = f", with {len(taker.prizes)} to go" * bool(taker.prizes)
        seen = f" ({listing(taken)})" if taken and game.log is not None else ""
        facts = {"target": pokemon.name, "prizes": len(taken)}
        game.note(1 - pokemon.owner, "knock_out", text + seen + left, told=text + left, **facts)


def _prizes_for(game: Game, pokemon: Pokemon) -> int:
    attacker, count = game.in_play.get(pokemon.hit_by), pokemon.card.prizes
    for each in in_force(game, pokemon, Stat.PRIZES_GIVEN, attacker) if attacker else ():
        count += size_of(game, each, pokemon.number)
        if each.modifier.once_a_game:
            game.players[each.owner.player].used_once |= {each.owner.name}
    return max(count, 0)


def _has_ended(game: Game) -> bool:
    """Ends the game if a player has won. When both do at once, two ways beat one."""
    one, other = game.players
    if one.prizes and other.prizes and one.board and other.board:
        return False
    ways = [[not mine.prizes, not theirs.board] for mine, theirs in ((one, other), (other, one))]
    if sum(ways[0]) == sum(ways[1]):
        game.outcome = Outcome(None, Ending.TIE)
        game.note(game.mover, "end", "ties: both players win at once")
    else:
        winner = int(sum(ways[1]) > sum(ways[0]))
        win(game, winner, Ending.PRIZES if ways[winner][0] else Ending.NO_POKEMON)
    return True


def win(game: Game, winner: int, reason: Ending) -> None:
    game.outcome = Outcome(winner, reason)
    how = {
        Ending.PRIZES: "takes the last Prize, and wins",
        Ending.NO_POKEMON: "wins: the opponent has no Pokémon in play",
        Ending.DECK_OUT: "wins: the opponent has no card to draw",
    }
    game.note(winner, "end", how[reason], reason=reason)


def _cuts_a_bench(game: Game) -> bool:
    """Has a player discard from a Bench that is too full, if there is one."""
    first = 1 - game.mover if game.cuts_bench_first is None else game.cuts_bench_first
    for index in (first, 1 - first):
        player = game.players[index]
        if len(player.board) > 3 and bench_room(game, index) < 0:
            game.push(settle)
            _ask_of_the_bench(game, index, Question.LEAVE_THE_BENCH, _leave_the_bench)
            return True
    game.cuts_bench_first = None
    return False


def _tidy_the_boards(game: Game) -> None:
    for pokemon in game.in_play.values():
        pokemon.hit_by = 0
    for index in (1 - game.mover, game.mover):
        if not (active := game.players[index].active):
            game.push(settle)
            _ask_of_the_bench(game, index, Question.NEW_ACTIVE, running.switch_in)
            return
        if active.conditions:
            active.conditions -= immunities(game, active)


def _ask_of_the_bench(
    game: Game, index: int, question: Question, then: Callable[[Game, int], None]
) -> None:
    numbers = tuple(each.number for each in game.players[index].bench)
    game.ask(Decision(index, question, numbers, Continuation(then)))


def _leave_the_bench(game: Game, number: int) -> None:
    pokemon = game.in_play[number]
    discard = game.players[pokemon.owner].discard
    game.note(
        pokemon.owner,
        "move",
        f"discards {pokemon.name} from a Bench that is too full",
        cards=[pokemon.name],
    )
    board_changes.take_out_of_play(game, pokemon, discard, discard)
