"""deckcheck simulate"""

import gc

import click

from deckcheck.analysis import simulation
from deckcheck.analysis.lineup import line_up
from deckcheck.analysis.session import Session
from deckcheck.cli import console, options
from deckcheck.output import simulation as output

_SET_UP_GAMES, _WHOLE_GAMES, _TURNS = 10_000, 1_000, 3


@click.command("simulate")
@options.list_argument()
@options.with_session()
@options.versus("Play whole games against this list.")
@click.option(
    "--games",
    type=click.IntRange(2, 10_000_000),
    metavar="N",
    help=f"How many to play.  [default: {_SET_UP_GAMES}, or {_WHOLE_GAMES} with --vs]",
)
@click.option(
    "--turns",
    type=click.IntRange(min=1),
    metavar="N",
    help=f"How many first turns to play, without --vs.  [default: {_TURNS}]",
)
@options.seed
@click.option("--goal", metavar="NAME", help="A Pokémon to get into play and attacking.")
@click.option("--log", is_flag=True, help="Print one game, turn by turn.")
@click.option("--no-effects", is_flag=True, help="Play every card as its printed numbers.")
@options.output_format()
def command(
    session: Session,
    source: str,
    vs: str | None,
    games: int | None,
    turns: int | None,
    seed: int,
    goal: str | None,
    log: bool,
    no_effects: bool,
    output_format: str,
) -> None:
    """Play the first turns, or whole games, with search and draw cards.

    \b
    Examples:
      deckcheck simulate my-deck.txt --goal "Dragapult ex"
      deckcheck simulate my-deck.txt --vs their-deck.txt
      deckcheck simulate my-deck.txt --vs their-deck.txt --log
    """
    if vs and turns:
        raise click.UsageError("--vs plays whole games, so it takes no --turns")
    deck, *others = session.read_each(source, vs)
    lineup = line_up(deck, goal, effects=not no_effects)
    opponent = line_up(others[0], effects=not no_effects) if vs else None
    gc.enable()
    as_json = output_format == "json"
    with console.progress_bar("Playing", wanted=not log) as progress:
        if log:
            story = simulation.log_one_game(lineup, opponent, turns or _TURNS, seed)
            lineups = [lineup, opponent] if opponent else [lineup]
            text = (output.log_as_json if as_json else output.log_as_text)(story, lineups, seed)
        elif opponent:
            match = simulation.simulate_match(
                lineup, opponent, games or _WHOLE_GAMES, seed, progress
            )
            text = (output.match_as_json if as_json else output.match_as_text)(match)
        else:
            games, turns = games or _SET_UP_GAMES, turns or _TURNS
            set_up = simulation.simulate_set_up(lineup, games, turns, seed, progress)
            text = (output.set_up_as_json if as_json else output.set_up_as_text)(set_up)
    (console.emit if as_json else console.show)(text)
