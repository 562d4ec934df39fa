"""The course of a game: set-up, turns, Knock Outs, the Checkup and the end."""

from collections.abc import Sequence

from deckcheck.cards.card import Condition
from deckcheck.formats.format import HAND_SIZE, Format
from deckcheck.game import effects, placing, possible
from deckcheck.game.board import (
    amount,
    bench_room,
    gather_modifiers,
    modifiers_on,
    remaining_hp,
    sources_of,
    total,
)
from deckcheck.game.damage import put_counters
from deckcheck.game.enums import Event, Once, Question, Stat
from deckcheck.game.events import announce
from deckcheck.game.library import CardDefinition
from deckcheck.game.moving import ask, draw, listing
from deckcheck.game.state import Decision, Ending, Game, Memo, Origin, Outcome, Player, Pokemon
from deckcheck.support import counted

Deck = Sequence[CardDefinition]
_TURNS = (Decision(0, Question.TURN), Decision(1, Question.TURN))
_MOST_TURNS = 1000  # Cards that go back into the deck can keep a game going for ever.


def new_game(
    decks: tuple[Deck, Deck],
    format: Format,
    seed: int,
    *,
    first: int | None = None,
    log: bool = False,
) -> Game:
    """With no `first`, the winner of a coin flip chooses who that is."""
    players = (Player(list(decks[0])), Player(list(decks[1])))
    game = Game(format, players, seed, log=[] if log else None)
    if first is None:
        winner = int(game.heads())
        game.decision = Decision(winner, Question.GO_FIRST, (True, False), (_set_up, winner))
    else:
        game.push(_set_up, first, True)
    advance(game)
    return game


def advance(game: Game) -> None:
    """On to the next decision, or the end."""
    tasks = game.tasks
    while not (game.decision or game.outcome):
        if tasks:
            task = tasks.pop()
            task[0](game, *task[1:])
        elif Once.TURN_IS_OVER in game.used:
            _end_the_turn(game)
        else:
            game.decision = _TURNS[game.mover]


def _set_up(game: Game, chooser: int, goes_first: bool) -> None:
    game.first = game.mover = chooser if goes_first else 1 - chooser
    game.note(game.first, "first", "goes first")
    game.push(_begin_a_turn, game.first)
    for index in (1, 0):
        _deal_a_hand(game, index)
        game.push(_offer_extra_draws, index)
    for index in (1, 0):
        game.push(_set_prizes_aside, index)
        game.push(_ask_for_a_basic, index)


def _deal_a_hand(game: Game, index: int) -> None:
    player = game.players[index]
    while not any(card.card.is_starter for card in game.deck_in_order(index)[-HAND_SIZE:]):
        if game.log is not None:
            hand = listing(player.deck[-HAND_SIZE:])
            game.note(index, "mulligan", f"has no Basic Pokémon, and takes a mulligan: {hand}")
        player.mulligans += 1
        player.needs_shuffle = True
    draw(game, index, HAND_SIZE)


def _ask_for_a_basic(game: Game, index: int) -> None:
    player = game.players[index]
    basics = tuple(dict.fromkeys(card for card in player.hand if card.card.is_starter))
    if not player.board:
        ask(game, Decision(index, Question.STARTER, basics, (_put_down, index)))
    elif basics and bench_room(game, index) > 0:
        game.decision = Decision(
            index, Question.BENCH_AT_SET_UP, (*basics, None), (_put_down, index)
        )


def _put_down(game: Game, index: int, card: CardDefinition | None) -> None:
    if card:
        player = game.players[index]
        where = "on the Bench" if player.board else "in the Active Spot"
        game.note(index, "set_up", f"starts with {card} {where}", card=card.name)
        player.hand.remove(card)
        placing.put_into_play(game, index, card)
        game.push(_ask_for_a_basic, index)


def _set_prizes_aside(game: Game, index: int) -> None:
    player = game.players[index]
    player.prizes = player.deck[-game.format.prizes :]
    del player.deck[-game.format.prizes :]


def _offer_extra_draws(game: Game, index: int) -> None:
    player = game.players[index]
    if (most := min(game.players[1 - index].mulligans - player.mulligans, len(player.deck))) > 0:
        game.decision = Decision(
            index, Question.EXTRA_DRAWS, tuple(range(most + 1)), (_draw_extra, index)
        )


def _draw_extra(game: Game, index: int, count: int) -> None:
    if draw(game, index, count):
        game.push(_ask_for_a_basic, index)


def _begin_a_turn(game: Game, index: int) -> None:
    game.turn, game.mover, game.flips, game.shuffles = game.turn + 1, index, 0, (0, 0)
    game.used, game.history, game.last_history = set(), (), game.history
    if game.lasting:
        game.lasting = tuple(each for each in game.lasting if each.turns[1] >= game.turn)
        gather_modifiers(game)
    if game.turn > _MOST_TURNS:
        game.outcome = Outcome(None, Ending.TIE)
        game.note(index, "end", f"ties: no one has won in {_MOST_TURNS} turns", reason=Ending.TIE)
    elif not draw(game, index, 1):
        _win(game, 1 - index, Ending.DECK_OUT)
    elif game.log is not None:
        hand = game.players[index].hand
        game.note(index, "hand", f"holds {listing(hand)}", cards=[card.name for card in hand])


def _end_the_turn(game: Game) -> None:
    game.push(_begin_a_turn, 1 - game.mover)
    game.push(settle)
    game.push(_checkup)
    announce(game, Event.TURN_ENDS, None)
    if game.reactions:
        game.push(settle)


def _checkup(game: Game) -> None:
    for index in (game.mover, 1 - game.mover):
        active = game.players[index].active
        if not active or not (conditions := active.conditions):
            continue
        if Condition.POISONED in conditions:
            put_counters(
                game, Origin(index, name="Poison"), active, 1 + total(game, active, Stat.POISON)
            )
        if Condition.BURNED in conditions:
            put_counters(game, Origin(index, name="Burn"), active, 2)
        for condition in (Condition.BURNED, Condition.ASLEEP):
            if condition in conditions and effects.flip(
                game, index, f" for {active.name}, which is {condition}"
            ):
                active.conditions -= {condition}
        if index == game.mover:
            active.conditions -= {Condition.PARALYZED}
    announce(game, Event.CHECKUP, None)


def settle(game: Game) -> None:
    """After an effect: the reactions to it, then Knock Outs, Prizes and new Active Pokémon."""
    if game.reactions:
        game.push(settle)
        _react(game)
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
    (effect, origin, subject), game.reactions = game.reactions[0], game.reactions[1:]
    memo = Memo(subject, attacker=game.in_play[subject].hit_by if subject in game.in_play else 0)
    is_used = effect.once_by_name and origin.name in game.used
    if (
        not is_used
        and amount(game, effect.needs, origin, memo)
        and possible.can_pay(game, effect, origin)
    ):
        if game.log is not None and possible.can_do_something(game, effect.steps, origin, memo):
            game.note(origin.player, "reaction", f"sets off {origin.name}", name=origin.name)
        effects.start(game, effect, origin, memo)


def _give_prizes(game: Game, fallen: Sequence[Pokemon]) -> None:
    owed = [(pokemon, _prizes_for(game, pokemon)) for pokemon in fallen]
    for pokemon, count in owed:
        discard, taker = game.players[pokemon.owner].discard, game.players[1 - pokemon.owner]
        placing.take_out_of_play(game, pokemon, discard, discard)
        taken, taker.prizes = taker.prizes[:count], taker.prizes[count:]
        taker.hand += taken
        text = f"Knocks Out {pokemon.name}, and takes {counted(len(taken), 'Prize')}"
        text += f", with {len(taker.prizes)} to go"
        game.note(1 - pokemon.owner, "knock_out", text, target=pokemon.name, prizes=len(taken))


def _prizes_for(game: Game, pokemon: Pokemon) -> int:
    attacker, count = game.in_play.get(pokemon.hit_by), pokemon.card.prizes
    for modifier, origin, *_ in (
        sources_of(game, pokemon, Stat.PRIZES_GIVEN, attacker.card) if attacker else ()
    ):
        count += modifier.amount
        if modifier.once_a_game:
            game.players[origin.player].used_once |= {origin.name}
    return max(count, 0)


def _has_ended(game: Game) -> bool:
    """When both players win at once, two ways beat one."""
    one, other = game.players
    if one.prizes and other.prizes and one.board and other.board:
        return False
    ways = [[not mine.prizes, not theirs.board] for mine, theirs in ((one, other), (other, one))]
    if sum(ways[0]) == sum(ways[1]):
        game.outcome = Outcome(None, Ending.TIE)
        game.note(game.mover, "end", "ties: both players win at once")
    else:
        winner = int(sum(ways[1]) > sum(ways[0]))
        _win(game, winner, Ending.PRIZES if ways[winner][0] else Ending.NO_POKEMON)
    return True


def _win(game: Game, winner: int, reason: Ending) -> None:
    game.outcome = Outcome(winner, reason)
    how = {
        Ending.PRIZES: "takes the last Prize, and wins",
        Ending.NO_POKEMON: "wins: the opponent has no Pokémon in play",
        Ending.DECK_OUT: "wins: the opponent has no card to draw",
    }
    game.note(winner, "end", how[reason], reason=reason)


def _tidy_the_boards(game: Game) -> None:
    for pokemon in game.in_play.values():
        pokemon.hit_by = 0
    for index in (1 - game.mover, game.mover):
        player = game.players[index]
        if not (active := player.active):
            question, then = Question.NEW_ACTIVE, effects.switch_in
        elif len(player.board) > 4 and bench_room(game, index) < 0:
            question, then = Question.LEAVE_THE_BENCH, _leave_the_bench
        else:
            if active.conditions and modifiers_on(game, active, Stat.NO_CONDITIONS):
                active.conditions = frozenset()
            continue
        game.push(settle)
        ask(game, Decision(index, question, tuple(each.number for each in player.bench), (then,)))
        return


def _leave_the_bench(game: Game, number: int) -> None:
    pokemon = game.in_play[number]
    discard = game.players[pokemon.owner].discard
    game.note(
        pokemon.owner,
        "move",
        f"discards {pokemon.name} from a Bench that is too full",
        cards=[pokemon.name],
    )
    placing.take_out_of_play(game, pokemon, discard, discard)
