"""Run `deckcheck play`: set up a game, and let the user play one side of it at the terminal."""

import click

from deckcheck.cli.common import console, options
from deckcheck.cli.common.terminal import bold, format_notes, format_warnings, join_lines
from deckcheck.cli.play.person import HumanPlayer, Quit, Undo
from deckcheck.cli.simulate.report import describe_coverage
from deckcheck.simulation.decks import Purpose
from deckcheck.simulation.entrants import PreparedDeck, prepare_deck
from deckcheck.simulation.games import (
    Seat,
    bystander_seat,
    goes_first_alone,
    play_to_the_end,
    start_game,
)

_HOW_TO_PLAY = (
    "Type a number, or just Enter for the pilot's suggestion, which has a *. `help` has more."
)
_PLAYING_ALONE = (
    "Your opponent is a Sandbag that only draws, so the game lasts until your deck runs out."
)


@click.command("play")
@options.list_argument
@options.versus(
    "Have the computer play this list against you.  [default: practise alone, against an opponent "
    "who only draws]"
)
@options.seed
@options.hand_and_going(default_going="it is left to chance")
@options.pipeline_options()
def command(
    setup: options.Setup,
    source: str,
    vs: str | None,
    seed: int,
    hand: str | None,
    going: str | None,
) -> None:
    """Play a game with LIST yourself, against the computer or alone.

    At each decision you see the table and your numbered options, and the rules are explained as
    they come up. The computer player, which the game calls "the pilot", also marks the option that
    it would take with a *. Answer in one of these ways:

    \b
      2              Take the option with this number.
      Enter          Take the option that has the *.
      undo           Go back to your last decision.
      card NAME      Show what a card does.
      discard        Show both discard piles.
      explain WORD   Explain a word of the game, such as retreat.
      help           List these answers.
      quit           Leave the game.

    \b
    Examples:
      deckcheck play my-deck.txt --vs their-deck.txt
      deckcheck play my-deck.txt --hand "Dreepy, Rare Candy" --going second
    """
    if "-" in (source, vs):
        raise click.UsageError("your answers come from standard input, so a list must be a file")
    pipeline = setup.create_pipeline()
    loaded, *their_lists = pipeline.load_one_deck_per_path(source, vs)
    pipeline.may_update = False  # A typo in `card` is no reason to change the cards in mid-game.
    mine = prepare_deck(loaded).with_opening(loaded, hand, going)
    theirs = prepare_deck(their_lists[0]) if their_lists else None
    format = mine.deck.format
    their_seat: Seat
    if theirs:
        my_seat = mine.deck.make_seat(Purpose.WHOLE_GAME)
        their_seat = theirs.deck.make_seat()
        goes_first = my_seat.goes_first
    else:
        my_seat = mine.deck.make_seat(Purpose.FIRST_TURNS)
        their_seat = bystander_seat(format, format.size)
        goes_first = goes_first_alone(my_seat, seed)
    _show_introduction(mine, theirs, seed)
    human = HumanPlayer(my_seat.agent, pipeline, my_seat.deck, is_alone=not theirs)
    game = start_game((my_seat, their_seat), format, seed, goes_first, log=True)
    while game.decision:
        try:
            play_to_the_end(game, (human, their_seat.agent))
        except Undo as undo:
            game = undo.game
        except Quit:
            console.show(f"\nYou left the game. `--seed {seed}` deals it again.")
            return
    human.show_ending(game)


def _show_introduction(mine: PreparedDeck, theirs: PreparedDeck | None, seed: int) -> None:
    """Print the decks' warnings, the title, the cards not played as printed, and how to answer."""
    warnings = [format_warnings(mine.warnings)]
    coverage = list(describe_coverage(mine, with_name=True))
    if theirs:
        warnings.append(format_warnings(theirs.warnings, "opponent: "))
        coverage += describe_coverage(theirs, with_name=True)
        title, notes = f"{mine.deck.name} against {theirs.deck.name}", [_HOW_TO_PLAY]
    else:
        title, notes = f"{mine.deck.name}, alone", [_PLAYING_ALONE, _HOW_TO_PLAY]
    heading = bold(f"{title} (--seed {seed})")
    console.show(join_lines(warnings), join_lines([heading, *coverage, format_notes(notes)]))
