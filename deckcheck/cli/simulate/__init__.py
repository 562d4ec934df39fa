"""Run `deckcheck simulate`: have `simulation` play the games, and `report` or `swaps` show them."""

from collections.abc import Sequence

import click

from deckcheck.cli.common import console, options
from deckcheck.cli.common.console import Json
from deckcheck.cli.simulate import report, swaps
from deckcheck.simulation.entrants import USUAL_TURNS, PreparedDeck, prepare_deck
from deckcheck.simulation.matches import simulate_match
from deckcheck.simulation.runs import find_seed_that_misses, log_one_game, simulate_set_up
from deckcheck.simulation.tuning import staples
from deckcheck.simulation.versions import make_version, names_a_new_card

# Two cores play the first two numbers of games in about 20 seconds. Tuning takes some minutes.
_DEFAULT_SET_UP_GAMES = 600
_DEFAULT_WHOLE_GAMES = 250
_DEFAULT_TUNING_GAMES = 800


@click.command("simulate")
@options.list_argument
@options.goal(
    "Play for this goal, and count how often it is met.  [default: use the deck's main attack as "
    "early as its stage and Energy allow]"
)
@options.versus(
    "Play whole games against this list.  [default: play the first turns, against an opponent who "
    "does nothing]"
)
@options.integer_option(
    "--games",
    f"Play this many games. More games give a more precise figure.  [default: "
    f"{_DEFAULT_SET_UP_GAMES}; {_DEFAULT_WHOLE_GAMES} with --vs; {options.DEFAULT_SWAP_GAMES} with "
    f"--swap; {_DEFAULT_TUNING_GAMES} for each swap that --tune shows]",
    minimum=2,
    maximum=10_000_000,
)
@options.integer_option(
    "--turns",
    "Play this many of your own turns in each game. You cannot use this with --vs.  "
    f"[default: {USUAL_TURNS}, or the last turn of --goal if that is later]",
    minimum=1,
)
@options.seed
@options.hand_and_going(default_going="both are played")
@click.option(
    "--swap",
    "changes",
    metavar="CHANGE",
    multiple=True,
    help='Measure whether a change to the list, such as "-1 Switch +1 Budew", helps the goal. '
    "Repeat the option to compare several changes with the original.",
)
@click.option(
    "--tune",
    is_flag=True,
    help="Search for the swaps of one card that help the goal most. This takes some minutes.",
)
@click.option(
    "--lock",
    "locked",
    metavar="CARD",
    multiple=True,
    help="With --tune, never cut this card. You can repeat this option.",
)
@click.option(
    "--try",
    "to_try",
    metavar="CARD",
    multiple=True,
    help="With --tune, also measure adding this card. You can repeat this option.",
)
@click.option("--log", is_flag=True, help="Print one game, turn by turn, instead of figures.")
@click.option("--missed", is_flag=True, help="With --log, print a game that missed the goal.")
@click.option(
    "--no-effects",
    is_flag=True,
    help="Ignore the cards' text, and play only with their numbers, such as HP, costs and damage.",
)
@options.pipeline_options()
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
    """Have the computer play a deck many times, and show how it does.

    It plays the first turns of LIST, with its search and draw cards, and shows how often the deck
    meets a goal. The reports call this computer player "the pilot". Each figure is an estimate,
    shown with the range in which the true value probably lies. Games with --vs do not predict who
    would win in real play.

    \b
    Goals:
      Dragapult ex                  This Pokémon attacks.
      attack(Phantom Dive) by 3     This attack is used by your turn 3.
      in_play(Drakloak) >= 2 by 2   Two are in play at once by your turn 2.
      Rare Candy by 2               One is drawn or found by your turn 2.

    Combine goals with "and", "or" and "not", as in the queries of `deckcheck odds`.

    \b
    Examples:
      deckcheck simulate my-deck.txt --goal "attack(Phantom Dive) by 3"
      deckcheck simulate my-deck.txt --vs their-deck.txt --log
    """
    pipeline = setup.create_pipeline()
    if vs and turns:
        raise click.UsageError("--vs plays whole games, so it takes no --turns")
    if (changes or tune) and (vs or log or (changes and tune)):
        raise click.UsageError("--swap and --tune cannot be used together, or with --vs or --log")
    if (locked or to_try) and not tune:
        raise click.UsageError("--lock and --try go with --tune")
    if missed and not log:
        raise click.UsageError("--missed goes with --log")
    additions = [*changes, *(f"+1 {card}" for card in to_try)]
    pipeline.update_if(lambda: names_a_new_card(additions, pipeline.reader.resolver))
    loaded, *their_lists = pipeline.load_one_deck_per_path(source, vs)
    versions = [make_version(loaded, change) for change in changes]
    wishes = swaps.resolve_lock_and_try(loaded, locked, to_try)
    # The goal may also name any card that a swap could add.
    nameable = [card for version in versions for card in version.loaded.deck.cards()]
    nameable += wishes.to_try
    if tune:
        nameable += staples(loaded.rules_for_offers)
    mine = prepare_deck(loaded, goal, turns, nameable, effects=not no_effects)
    mine = mine.with_opening(loaded, hand, going)
    theirs = prepare_deck(their_lists[0], effects=not no_effects) if their_lists else None
    if (changes or tune or missed) and not mine.deck.goal:
        raise click.UsageError("this deck has no attack to aim for; give a --goal")
    as_json, turns = output_format == "json", turns or mine.turns
    if log:
        console.write(_play_logged_game(mine, theirs, turns, seed, missed=missed, as_json=as_json))
        return
    with console.progress_bar("Playing") as progress:
        if theirs:
            games = games or _DEFAULT_WHOLE_GAMES
            match = simulate_match(mine.deck, theirs.deck, games, seed, progress)
            render_match = report.match_json if as_json else report.format_match
            result = render_match(match, mine, theirs)
        elif changes or tune:
            if tune:
                games = games or _DEFAULT_TUNING_GAMES
                measured = swaps.tune(pipeline, loaded, mine.deck, games, seed, progress, wishes)
            else:
                games = games or options.DEFAULT_SWAP_GAMES
                measured = swaps.measure_swaps(mine.deck, versions, games, seed, progress)
            render_swaps = swaps.swaps_json if as_json else swaps.format_swaps
            result = render_swaps(swaps.SwapReport(mine, measured, games, seed, is_tuned=tune))
        else:
            games = games or _DEFAULT_SET_UP_GAMES
            set_up = simulate_set_up(mine.deck, games, turns, seed, progress)
            render_set_up = report.set_up_json if as_json else report.format_set_up
            result = render_set_up(set_up, mine)
    console.write(result)


def _play_logged_game(
    mine: PreparedDeck,
    theirs: PreparedDeck | None,
    turns: int,
    seed: int,
    *,
    missed: bool,
    as_json: bool,
) -> str | Json:
    """Play one game and return its log. With `missed`, first find a seed that misses the goal."""
    their_deck = theirs.deck if theirs else None
    if missed:
        seed = find_seed_that_misses(mine.deck, their_deck, turns, seed)
    events = log_one_game(mine.deck, their_deck, turns, seed)
    render = report.log_json if as_json else report.format_log
    return render(events, [mine, theirs] if theirs else [mine], seed)
