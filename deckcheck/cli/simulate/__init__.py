"""deckcheck simulate"""

from dataclasses import replace

import click

from deckcheck.cli.common import console, options
from deckcheck.cli.simulate import report
from deckcheck.cli.simulate.report import Entrant
from deckcheck.simulation.decks import coverage_of, playable, pokemon_named
from deckcheck.simulation.runs import log_one_game, simulate_match, simulate_set_up
from deckcheck.workspace.loading import LoadedDeck
from deckcheck.workspace.openings import broken_rules, opening_of

_SET_UP_GAMES, _WHOLE_GAMES, _TURNS = 10_000, 1_000, 3


@click.command("simulate")
@options.list_argument
@options.workspace_options()
@options.versus("Play whole games against this list.")
@options.number(
    "--games",
    f"How many to play.  [default: {_SET_UP_GAMES}, or {_WHOLE_GAMES} with --vs]",
    2,
    10_000_000,
)
@options.number("--turns", f"How many first turns to play, without --vs.  [default: {_TURNS}]", 1)
@options.seed
@click.option("--goal", metavar="NAME", help="A Pokémon to get into play and attacking.")
@click.option("--log", is_flag=True, help="Print one game, turn by turn.")
@click.option("--no-effects", is_flag=True, help="Play every card as its printed numbers.")
@options.output_format()
def command(
    setup: options.Setup,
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
    workspace = setup.workspace()
    if vs and turns:
        raise click.UsageError("--vs plays whole games, so it takes no --turns")
    loaded, *others = workspace.load_each(source, vs)
    mine, *theirs = (
        _entrant(each, goal if each is loaded else None, not no_effects)
        for each in (loaded, *others)
    )
    as_json = output_format == "json"
    with console.progress_bar("Playing", wanted=not log) as progress:
        if log:
            story = log_one_game(
                mine.deck, theirs[0].deck if theirs else None, turns or _TURNS, seed
            )
            result = (report.log_as_json if as_json else report.log_as_text)(
                story, [mine, *theirs], seed
            )
        elif theirs:
            match = simulate_match(mine.deck, theirs[0].deck, games or _WHOLE_GAMES, seed, progress)
            result = (report.match_as_json if as_json else report.match_as_text)(
                match, mine, theirs[0]
            )
        else:
            games, turns = games or _SET_UP_GAMES, turns or _TURNS
            set_up = simulate_set_up(mine.deck, games, turns, seed, progress)
            result = (report.set_up_as_json if as_json else report.set_up_as_text)(set_up, mine)
    console.write(result)


def _entrant(loaded: LoadedDeck, goal: str | None, effects: bool) -> Entrant:
    deck = playable(loaded.label, loaded.deck, loaded.rules, effects=effects)
    opening_of(loaded)  # Refuses a list that cannot start a game.
    deck = replace(deck, goal=goal and pokemon_named(goal, deck.cards))
    return Entrant(deck, coverage_of(deck, loaded.deck), broken_rules(loaded))
