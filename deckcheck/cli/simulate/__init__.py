"""deckcheck simulate"""

from collections.abc import Sequence
from dataclasses import replace

import click

from deckcheck.cards.card import Card
from deckcheck.cli.common import console, options
from deckcheck.cli.simulate import report, swaps
from deckcheck.cli.simulate.report import Entrant
from deckcheck.simulation.decks import coverage_of, playable, with_its_usual_goal
from deckcheck.simulation.goals import goal_of
from deckcheck.simulation.runs import log_one_game, simulate_match, simulate_set_up
from deckcheck.simulation.tuning import staples
from deckcheck.workspace.loading import LoadedDeck
from deckcheck.workspace.openings import opening_of, warnings_on
from deckcheck.workspace.versions import changed

_SET_UP_GAMES, _WHOLE_GAMES, _TUNING_GAMES, _TURNS = 10_000, 1_000, 3_000, 3


@click.command("simulate")
@options.list_argument
@options.workspace_options()
@options.versus("Play whole games against this list.")
@options.number(
    "--games",
    f"How many to play.  [default: {_SET_UP_GAMES}; {_WHOLE_GAMES} with --vs; "
    f"{_TUNING_GAMES} for each winner of --tune]",
    2,
    10_000_000,
)
@options.number("--turns", f"How many first turns to play, without --vs.  [default: {_TURNS}]", 1)
@options.seed
@click.option(
    "--goal",
    "goals",
    metavar="GOAL",
    multiple=True,
    help='A Pokémon to attack with, or a formula: "in_play(Drakloak) >= 2 by 2".',
)
@click.option(
    "--swap",
    "changes",
    metavar="CHANGE",
    multiple=True,
    help='Measure a change: "-1 Switch +1 Budew". Repeatable.',
)
@click.option("--tune", is_flag=True, help="Look for the best swaps of one card.")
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
    goals: Sequence[str],
    changes: Sequence[str],
    tune: bool,
    log: bool,
    no_effects: bool,
    output_format: str,
) -> None:
    """Play the first turns, or whole games, with search and draw cards.

    \b
    Examples:
      deckcheck simulate my-deck.txt --goal "attack(Phantom Dive) by 3"
      deckcheck simulate my-deck.txt --swap "-1 Switch +1 Budew"
      deckcheck simulate my-deck.txt --tune
      deckcheck simulate my-deck.txt --vs their-deck.txt
      deckcheck simulate my-deck.txt --vs their-deck.txt --log
    """
    workspace = setup.workspace()
    if vs and turns:
        raise click.UsageError("--vs plays whole games, so it takes no --turns")
    if len(goals) > 1:
        raise click.UsageError("give one --goal; join several with `and`")
    if (changes or tune) and (vs or log or (changes and tune)):
        raise click.UsageError("--swap and --tune go with neither --vs, --log nor each other")
    loaded, *others = workspace.load_each(source, vs)
    versions = [changed(workspace, loaded, change) for change in changes]
    nameable = [card for each in versions for card in each.loaded.deck.cards()]
    nameable += staples(loaded.rules) if tune else []
    mine = entrant(loaded, next(iter(goals), None), turns, nameable, effects=not no_effects)
    theirs = [entrant(each, effects=not no_effects) for each in others]
    if theirs and mine.deck.pursues and mine.deck.goal and not mine.deck.goal.pokemon:
        raise click.UsageError("--vs plays whole games, so its --goal is a Pokémon's name")
    if (changes or tune) and not mine.deck.goal:
        raise click.UsageError("this deck has no attack to aim for; give a --goal")
    as_json = output_format == "json"
    turns = turns or max(
        _TURNS, mine.deck.goal.last_turn if mine.deck.pursues and mine.deck.goal else 0
    )
    games = games or (_WHOLE_GAMES if vs else _TUNING_GAMES if tune else _SET_UP_GAMES)
    with console.progress_bar("Playing", wanted=not log) as progress:
        if log:
            story = log_one_game(mine.deck, theirs[0].deck if theirs else None, turns, seed)
            result = (report.log_as_json if as_json else report.log_as_text)(
                story, [mine, *theirs], seed
            )
        elif theirs:
            match = simulate_match(mine.deck, theirs[0].deck, games, seed, progress)
            result = (report.match_as_json if as_json else report.match_as_text)(
                match, mine, theirs[0]
            )
        elif changes or tune:
            tried = (
                swaps.tune(workspace, loaded, mine.deck, games, seed, progress)
                if tune
                else swaps.try_swaps(mine.deck, versions, games, seed, progress)
            )
            result = (swaps.as_json if as_json else swaps.as_text)(
                swaps.Trial(mine, tried, games, seed, is_tuned=tune)
            )
        else:
            set_up = simulate_set_up(mine.deck, games, turns, seed, progress)
            result = (report.set_up_as_json if as_json else report.set_up_as_text)(set_up, mine)
    console.write(result)


def entrant(
    loaded: LoadedDeck,
    goal: str | None = None,
    turns: int | None = None,
    nameable: Sequence[Card] = (),
    *,
    effects: bool = True,
) -> Entrant:
    """The goal may name the deck's cards, and those that are `nameable`."""
    deck = playable(loaded.label, loaded.deck, loaded.rules, effects=effects)
    opening = opening_of(loaded)  # Refuses a list that cannot start a game.
    if goal is None:
        deck = with_its_usual_goal(deck)
    else:
        aim = goal_of(goal, opening, [*deck.cards, *nameable], turns or _TURNS)
        deck = replace(deck, goal=aim, pursues=True)
    return Entrant(deck, coverage_of(deck, loaded.deck), warnings_on(loaded))
