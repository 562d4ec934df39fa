"""deckcheck simulate"""

from collections.abc import Sequence

import click

from deckcheck.cli.common import console, options
from deckcheck.cli.common.console import Json
from deckcheck.cli.simulate import report, swaps
from deckcheck.simulation.entrants import USUAL_TURNS, Entrant, entrant
from deckcheck.simulation.matches import simulate_match
from deckcheck.simulation.runs import first_miss, log_one_game, simulate_set_up
from deckcheck.simulation.tuning import staples
from deckcheck.simulation.versions import changed, names_a_new_card

# As many as two cores play in about 20 seconds. Tuning takes some minutes.
_SET_UP_GAMES, _WHOLE_GAMES, _TUNING_GAMES = 600, 250, 800


@click.command("simulate")
@options.list_argument
@options.pipeline_options()
@options.versus("Play whole games against this list.")
@options.number(
    "--games",
    f"How many to play.  [default: {_SET_UP_GAMES}; {_WHOLE_GAMES} with --vs; "
    f"{options.SWAP_GAMES} with --swap; {_TUNING_GAMES} for each winner of --tune]",
    2,
    10_000_000,
)
@options.number(
    "--turns", f"How many first turns to play, without --vs.  [default: {USUAL_TURNS}]", 1
)
@options.seed
@options.goal('A Pokémon to attack with, or a formula: "in_play(Drakloak) >= 2 by 2".')
@options.hand_and_going
@click.option(
    "--swap",
    "changes",
    metavar="CHANGE",
    multiple=True,
    help='Measure a change: "-1 Switch +1 Budew". Repeatable.',
)
@click.option("--tune", is_flag=True, help="Look for the best swaps of one card.")
@click.option("--lock", "locked", metavar="CARD", multiple=True, help="--tune never cuts it.")
@click.option("--try", "to_try", metavar="CARD", multiple=True, help="--tune also tries adding it.")
@click.option("--log", is_flag=True, help="Print one game, turn by turn.")
@click.option("--missed", is_flag=True, help="With --log, a game that missed the goal.")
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
    hand: str | None,
    going: str | None,
    changes: Sequence[str],
    tune: bool,
    locked: Sequence[str],
    to_try: Sequence[str],
    log: bool,
    missed: bool,
    no_effects: bool,
    output_format: str,
) -> None:
    """Play the first turns, or whole games, with search and draw cards.

    \b
    Examples:
      deckcheck simulate my-deck.txt --goal "attack(Phantom Dive) by 3"
      deckcheck simulate my-deck.txt --swap "-1 Switch +1 Budew"
      deckcheck simulate my-deck.txt --tune --lock Boss --try "Night Stretcher"
      deckcheck simulate my-deck.txt --hand "Dreepy, Rare Candy" --going second
      deckcheck simulate my-deck.txt --log --missed
      deckcheck simulate my-deck.txt --vs their-deck.txt
      deckcheck simulate my-deck.txt --vs their-deck.txt --log
    """
    pipeline = setup.pipeline()
    if vs and turns:
        raise click.UsageError("--vs plays whole games, so it takes no --turns")
    if (changes or tune) and (vs or log or (changes and tune)):
        raise click.UsageError("--swap and --tune go with neither --vs, --log nor each other")
    if (locked or to_try) and not tune:
        raise click.UsageError("--lock and --try go with --tune")
    if missed and not log:
        raise click.UsageError("--missed goes with --log")
    additions = [*changes, *(f"+1 {card}" for card in to_try)]
    pipeline.update_if(lambda: names_a_new_card(additions, pipeline.reader.resolver))
    loaded, *others = pipeline.one_deck_each(source, vs)
    versions = [changed(loaded, change) for change in changes]
    wishes = swaps.wishes_of(loaded, locked, to_try)
    nameable = [*(card for each in versions for card in each.loaded.deck.cards()), *wishes.to_try]
    nameable += staples(loaded.rules_for_offers) if tune else []
    mine = entrant(loaded, goal, turns, nameable, effects=not no_effects)
    mine = mine.starting(loaded, hand, going)
    theirs = [entrant(each, effects=not no_effects) for each in others]
    if (changes or tune or missed) and not mine.deck.goal:
        raise click.UsageError("this deck has no attack to aim for; give a --goal")
    as_json, turns = output_format == "json", turns or mine.turns
    if log:
        console.write(_one_game([mine, *theirs], turns, seed, missed=missed, as_json=as_json))
        return
    with console.progress_bar("Playing") as progress:
        if theirs:
            match = simulate_match(mine.deck, theirs[0].deck, games or _WHOLE_GAMES, seed, progress)
            write_match = report.match_as_json if as_json else report.match_as_text
            result = write_match(match, mine, theirs[0])
        elif changes or tune:
            games = games or (_TUNING_GAMES if tune else options.SWAP_GAMES)
            tried = (
                swaps.tune(pipeline, loaded, mine.deck, games, seed, progress, wishes)
                if tune
                else swaps.try_swaps(mine.deck, versions, games, seed, progress)
            )
            write_trial = swaps.as_json if as_json else swaps.as_text
            result = write_trial(swaps.Trial(mine, tried, games, seed, is_tuned=tune))
        else:
            set_up = simulate_set_up(mine.deck, games or _SET_UP_GAMES, turns, seed, progress)
            result = (report.set_up_as_json if as_json else report.set_up_as_text)(set_up, mine)
    console.write(result)


def _one_game(
    entrants: Sequence[Entrant], turns: int, seed: int, *, missed: bool, as_json: bool
) -> str | Json:
    mine, theirs = entrants[0].deck, entrants[1].deck if entrants[1:] else None
    seed = first_miss(mine, theirs, turns, seed) if missed else seed
    story = log_one_game(mine, theirs, turns, seed)
    return (report.log_as_json if as_json else report.log_as_text)(story, entrants, seed)
