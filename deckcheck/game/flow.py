"""Run the course of a game: the set-up, the turns, and the Checkup between turns.

`new_game` starts a game. After each action, `actions` calls `advance` to reach the next decision.
"""

from collections.abc import Sequence

from deckcheck.cards.card import Condition
from deckcheck.effects import Event, Stat
from deckcheck.formats.format import HAND_SIZE, Format
from deckcheck.game import board_changes, running
from deckcheck.game.board import Context, bench_room, sum_modifiers
from deckcheck.game.damage import flip_coin, put_counters
from deckcheck.game.events import announce
from deckcheck.game.library import CardDefinition
from deckcheck.game.move_step import describe_cards, draw
from deckcheck.game.settling import declare_winner, settle
from deckcheck.game.state import (
    Continuation,
    Decision,
    EffectOwner,
    Ending,
    Game,
    Outcome,
    PlayerState,
    Pokemon,
    Question,
    TurnFlag,
)
from deckcheck.support import counted

DeckCards = Sequence[CardDefinition]
_TURN_DECISIONS = (Decision(0, Question.TURN), Decision(1, Question.TURN))  # By player.
_POISON_COUNTERS = 1
_BURN_COUNTERS = 2
_MAX_TURNS = 1000  # Cards that go back into the deck can keep a game going for ever.


def new_game(
    decks: tuple[DeckCards, DeckCards],
    format: Format,
    seed: int,
    *,
    first: int | None = None,
    hand: DeckCards = (),
    log: bool = False,
) -> Game:
    """Start a game, and return it at its first decision.

    If `first` is None, the winner of a coin flip chooses who goes first. `hand` holds cards of the
    first deck that must be in its opening hand.
    """
    players = (PlayerState(list(decks[0]), list(hand)), PlayerState(list(decks[1])))
    for card in hand:
        players[0].deck.remove(card)
    game = Game(format, players, seed, log=[] if log else None)
    if first is None:
        winner = int(game.flip_is_heads())
        then = Continuation(_set_up, (winner,))
        game.decision = Decision(winner, Question.GO_FIRST, (True, False), then)
    else:
        game.push(_set_up, first, True)
    advance(game)
    return game


def advance(game: Game) -> None:
    """Run the game's tasks until a player must decide something or the game ends."""
    tasks = game.tasks
    while not (game.decision or game.outcome):
        if tasks:
            task = tasks.pop()
            if isinstance(task, Continuation):
                task.function(game, *task.arguments)
            else:
                running.run_step(Context(game, task.owner, game.locals), task.step)
        elif TurnFlag.TURN_IS_OVER in game.used:
            _end_turn(game)
        else:
            game.decision = _TURN_DECISIONS[game.current_player]


def _set_up(game: Game, chooser: int, goes_first: bool) -> None:
    """Fix who goes first, deal both hands, and schedule the rest of the set-up."""
    game.first = game.current_player = chooser if goes_first else 1 - chooser
    game.log_event(game.first, "first", "goes first")
    # Tasks run in reverse order: Basic Pokémon and Prizes, then extra draws, then the first turn.
    game.push(_begin_turn, game.first)
    for index in (1, 0):
        _deal_opening_hand(game, index)
        game.push(_offer_extra_draws, index)
    for index in (1, 0):
        game.push(_set_prizes_aside, index)
        game.push(_ask_for_starting_pokemon, index)


def _deal_opening_hand(game: Game, index: int) -> None:
    """Fill a player's opening hand, taking mulligans until it has a Pokémon to start with."""
    player = game.players[index]
    given = player.hand[:]
    count = HAND_SIZE - len(given)
    while True:
        hand = given + game.deck_in_order(index)[len(player.deck) - count :]
        if any(card.card.is_starter for card in hand):
            break
        player.shuffle()
        if not given:  # A given hand stands for one that was kept, so it counts no mulligans.
            player.mulligans += 1
            text = "has no Basic Pokémon, and takes a mulligan"
            game.log_event(index, "mulligan", f"{text}: {describe_cards(hand)}", told=text)
    if given:
        told = f"draws {counted(len(given), 'card')}"
        names = [card.name for card in given]
        game.log_event(index, "draw", f"is given {describe_cards(given)}", told=told, cards=names)
    draw(game, index, count)


def _ask_for_starting_pokemon(game: Game, index: int) -> None:
    """Ask a player at set-up for an Active Pokémon or, once there is one, for a Benched one."""
    player = game.players[index]
    basics = tuple(dict.fromkeys(card for card in player.hand if card.card.is_starter))
    then = Continuation(_place_starting_pokemon, (index,))
    if not player.board:
        game.ask(Decision(index, Question.STARTER, basics, then))
    elif basics and bench_room(game, index) > 0:
        game.ask(Decision(index, Question.BENCH_AT_SET_UP, (*basics, None), then))


def _place_starting_pokemon(game: Game, index: int, card: CardDefinition | None) -> None:
    """Put the chosen card into play and ask for another. None means that the player is done."""
    if card is None:
        return
    player = game.players[index]
    where = "on the Bench" if player.board else "in the Active Spot"
    game.log_event(
        index,
        "set_up",
        f"starts with {card} {where}",
        told=f"puts a Pokémon face down {where}",
        card=card.name,
    )
    player.take_from_hand(card)
    board_changes.put_into_play(game, index, card)
    game.push(_ask_for_starting_pokemon, index)


def _set_prizes_aside(game: Game, index: int) -> None:
    """Move the top cards of a player's deck to their Prizes."""
    player = game.players[index]
    player.prizes = player.deck[-game.format.prizes :]
    del player.deck[-game.format.prizes :]


def _offer_extra_draws(game: Game, index: int) -> None:
    """Ask a player how many cards to draw for the opponent's extra mulligans, if there were any."""
    player = game.players[index]
    extra_mulligans = game.players[1 - index].mulligans - player.mulligans
    most = min(extra_mulligans, len(player.deck))
    if most > 0:
        then = Continuation(_draw_extra_cards, (index,))
        game.ask(Decision(index, Question.EXTRA_DRAWS, tuple(range(most + 1)), then))


def _draw_extra_cards(game: Game, index: int, count: int) -> None:
    """Draw cards for the opponent's mulligans, then let the player Bench more Pokémon."""
    if draw(game, index, count):
        game.push(_ask_for_starting_pokemon, index)


def _begin_turn(game: Game, index: int) -> None:
    """Start a player's turn and draw a card. End the game at an empty deck or the turn limit."""
    game.turn += 1
    game.current_player = index
    game.flips = 0
    game.shuffles = (0, 0)
    game.used = set()
    game.history = ()
    game.attacker = 0
    if game.lasting:
        game.lasting = tuple(entry for entry in game.lasting if entry.turn >= game.turn)
        board_changes.gather_modifiers(game)
    if game.turn > _MAX_TURNS:
        game.outcome = Outcome(None, Ending.TIE)
        game.log_event(
            index, "end", f"ties: no one has won in {_MAX_TURNS} turns", reason=Ending.TIE
        )
    elif not draw(game, index, 1):
        declare_winner(game, 1 - index, Ending.DECK_OUT)
    elif game.log is not None:
        hand = game.players[index].hand
        names = [card.name for card in hand]
        game.log_event(index, "hand", f"holds {describe_cards(hand)}", told="", cards=names)


def _end_turn(game: Game) -> None:
    """Schedule the end-of-turn reactions, then the Checkup, then the opponent's turn."""
    game.push(_begin_turn, 1 - game.current_player)
    game.push(settle)
    game.push(_run_checkup)
    announce(game, Event.TURN_ENDS, None)
    if game.reactions:
        game.push(settle)


def _run_checkup(game: Game) -> None:
    """Apply both Active Pokémon's Special Conditions between turns, and announce the Checkup."""
    # What happens during the Checkup belongs to neither player's turn.
    game.last_history = game.history
    game.history = ()
    for index in (game.current_player, 1 - game.current_player):
        active = game.players[index].active
        if not active or not active.conditions:
            continue
        conditions = active.conditions
        if Condition.POISONED in conditions:
            counters = _POISON_COUNTERS + sum_modifiers(game, active, Stat.POISON)
            _put_condition_counters(game, active, "Poison", counters)
        if Condition.BURNED in conditions:
            counters = _BURN_COUNTERS + sum_modifiers(game, active, Stat.BURN)
            _put_condition_counters(game, active, "Burn", counters)
        for condition in (Condition.BURNED, Condition.ASLEEP):
            purpose = f" for {active.name}, which is {condition}"
            if condition in conditions and flip_coin(game, index, purpose):
                active.conditions -= {condition}
        if index == game.current_player:
            active.conditions -= {Condition.PARALYZED}
    announce(game, Event.CHECKUP, None)


def _put_condition_counters(game: Game, pokemon: Pokemon, cause: str, counters: int) -> None:
    """Put damage counters on a Pokémon for a Special Condition, which the log calls `cause`."""
    owner = EffectOwner(pokemon.owner, name=cause)
    put_counters(Context.outside_an_effect(game, owner), pokemon, counters)
