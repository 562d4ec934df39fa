"""The course of a game: set-up, turns and the Checkup."""

from collections.abc import Sequence

from deckcheck.cards.card import Condition
from deckcheck.effects import Event, Stat
from deckcheck.formats.format import HAND_SIZE, Format
from deckcheck.game import board_changes, running
from deckcheck.game.board import Context, bench_room, total
from deckcheck.game.damage import flip, put_counters
from deckcheck.game.events import announce
from deckcheck.game.library import CardDefinition
from deckcheck.game.move_step import draw, listing
from deckcheck.game.settling import settle, win
from deckcheck.game.state import (
    Continuation,
    Decision,
    EffectOwner,
    Ending,
    Game,
    Once,
    Outcome,
    PlayerState,
    Pokemon,
    Question,
)
from deckcheck.support import counted

DeckCards = Sequence[CardDefinition]
_TURNS = (Decision(0, Question.TURN), Decision(1, Question.TURN))
_POISON_COUNTERS, _BURN_COUNTERS = 1, 2
_MOST_TURNS = 1000  # Cards that go back into the deck can keep a game going for ever.


def new_game(
    decks: tuple[DeckCards, DeckCards],
    format: Format,
    seed: int,
    *,
    first: int | None = None,
    hand: DeckCards = (),
    log: bool = False,
) -> Game:
    """A game at its first decision. With no `first`, a coin's winner chooses who goes first.

    `hand` are cards of the first deck that are sure to be in its opening hand.
    """
    players = (PlayerState(list(decks[0]), list(hand)), PlayerState(list(decks[1])))
    for card in hand:
        players[0].deck.remove(card)
    game = Game(format, players, seed, log=[] if log else None)
    if first is None:
        winner = int(game.heads())
        then = Continuation(_set_up, (winner,))
        game.decision = Decision(winner, Question.GO_FIRST, (True, False), then)
    else:
        game.push(_set_up, first, True)
    advance(game)
    return game


def advance(game: Game) -> None:
    """Plays on to the next decision, or the end."""
    tasks = game.tasks
    while not (game.decision or game.outcome):
        if tasks:
            task = tasks.pop()
            if isinstance(task, Continuation):
                task.function(game, *task.arguments)
            else:
                running.run(Context(game, task.owner, game.locals), task.step)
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
    given, count = player.hand[:], HAND_SIZE - len(player.hand)
    while True:
        hand = given + game.deck_in_order(index)[len(player.deck) - count :]
        if any(card.card.is_starter for card in hand):
            break
        player.shuffle()
        if not given:  # A given hand is one that was kept.
            player.mulligans += 1
            text = "has no Basic Pokémon, and takes a mulligan"
            game.note(index, "mulligan", f"{text}: {listing(hand)}", told=text)
    if given:
        text, names = f"is given {listing(given)}", [card.name for card in given]
        game.note(index, "draw", text, told=f"draws {counted(len(given), 'card')}", cards=names)
    draw(game, index, count)


def _ask_for_a_basic(game: Game, index: int) -> None:
    player = game.players[index]
    basics = tuple(dict.fromkeys(card for card in player.hand if card.card.is_starter))
    then = Continuation(_put_down, (index,))
    if not player.board:
        game.ask(Decision(index, Question.STARTER, basics, then))
    elif basics and bench_room(game, index) > 0:
        game.ask(Decision(index, Question.BENCH_AT_SET_UP, (*basics, None), then))


def _put_down(game: Game, index: int, card: CardDefinition | None) -> None:
    if card:
        player = game.players[index]
        where = "on the Bench" if player.board else "in the Active Spot"
        game.note(
            index,
            "set_up",
            f"starts with {card} {where}",
            told=f"puts a Pokémon face down {where}",
            card=card.name,
        )
        player.take_from_hand(card)
        board_changes.put_into_play(game, index, card)
        game.push(_ask_for_a_basic, index)


def _set_prizes_aside(game: Game, index: int) -> None:
    player = game.players[index]
    player.prizes = player.deck[-game.format.prizes :]
    del player.deck[-game.format.prizes :]


def _offer_extra_draws(game: Game, index: int) -> None:
    player = game.players[index]
    if (most := min(game.players[1 - index].mulligans - player.mulligans, len(player.deck))) > 0:
        then = Continuation(_draw_extra, (index,))
        game.ask(Decision(index, Question.EXTRA_DRAWS, tuple(range(most + 1)), then))


def _draw_extra(game: Game, index: int, count: int) -> None:
    if draw(game, index, count):
        game.push(_ask_for_a_basic, index)


def _begin_a_turn(game: Game, index: int) -> None:
    game.turn, game.mover, game.flips, game.shuffles = game.turn + 1, index, 0, (0, 0)
    game.used, game.history, game.attacker = set(), (), 0
    if game.lasting:
        game.lasting = tuple(each for each in game.lasting if each.turn >= game.turn)
        board_changes.gather_modifiers(game)
    if game.turn > _MOST_TURNS:
        game.outcome = Outcome(None, Ending.TIE)
        game.note(index, "end", f"ties: no one has won in {_MOST_TURNS} turns", reason=Ending.TIE)
    elif not draw(game, index, 1):
        win(game, 1 - index, Ending.DECK_OUT)
    elif game.log is not None:
        hand = game.players[index].hand
        game.note(
            index, "hand", f"holds {listing(hand)}", told="", cards=[card.name for card in hand]
        )


def _end_the_turn(game: Game) -> None:
    game.push(_begin_a_turn, 1 - game.mover)
    game.push(settle)
    game.push(_checkup)
    announce(game, Event.TURN_ENDS, None)
    if game.reactions:
        game.push(settle)


def _checkup(game: Game) -> None:
    game.history, game.last_history = (), game.history  # What happens now is in no one's turn.
    for index in (game.mover, 1 - game.mover):
        active = game.players[index].active
        if not active or not (conditions := active.conditions):
            continue
        if Condition.POISONED in conditions:
            _hurt(game, active, "Poison", _POISON_COUNTERS + total(game, active, Stat.POISON))
        if Condition.BURNED in conditions:
            _hurt(game, active, "Burn", _BURN_COUNTERS + total(game, active, Stat.BURN))
        for condition in (Condition.BURNED, Condition.ASLEEP):
            why = f" for {active.name}, which is {condition}"
            if condition in conditions and flip(game, index, why):
                active.conditions -= {condition}
        if index == game.mover:
            active.conditions -= {Condition.PARALYZED}
    announce(game, Event.CHECKUP, None)


def _hurt(game: Game, pokemon: Pokemon, cause: str, counters: int) -> None:
    owner = EffectOwner(pokemon.owner, name=cause)
    put_counters(Context.outside_an_effect(game, owner), pokemon, counters)
