"""Run `deckcheck report`: check a deck or an event, and write the page that `pages` renders."""

import os
from collections.abc import Sequence
from pathlib import Path

import click

from deckcheck.cli.common import console, options
from deckcheck.cli.common.verdicts import NOTHING_CHECKED, format_skipped
from deckcheck.events.event import check_event
from deckcheck.simulation.entrants import SetUpSample, sample_set_up
from deckcheck.support import DeckcheckError
from deckcheck.support.outputs import Output
from deckcheck.validation.opening import Selection
from deckcheck.validation.reading import LoadedDeck


@click.command("report")
@options.paths_argument
@options.output_file(".html", ".htm")
@options.overwrite
@options.goal(
    "On one deck's page, show how often simulated games meet this goal. `deckcheck simulate "
    "--help` explains goals.  [default: use the deck's main attack as early as possible]"
)
@click.option(
    "--images",
    is_flag=True,
    help="On one deck's page, show pictures of the cards. The browser loads them from TCGdex, so "
    "they need the internet.",
)
@click.option(
    "--anonymous",
    is_flag=True,
    help="Make an event's page that is safe to publish: it has the lists, but nothing about any "
    "player.",
)
@options.roster_and_deadline
@options.pipeline_options(default_in_help="standard for an event, unlimited for one deck")
@options.include
def command(
    setup: options.Setup,
    paths: Sequence[str],
    output: Path,
    overwrite: bool,
    goal: str | None,
    images: bool,
    anonymous: bool,
    include: Sequence[str],
) -> None:
    """Make a web page about a deck or an event, as one file to open in a browser.

    For one list, the page shows its verdict, its cards, its odds and how it sets up in simulated
    games.

    For an event (a form's export, a zip or a folder), it shows the players who are not ready, with
    a message to send to each. Then come the lists of each age division, and the most played decks
    and cards. That page has the players' names and IDs, so use --anonymous for one to publish.

    With no PATH, the paths in deckcheck.yaml are used. Illegal lists do not change the exit code.

    \b
    Examples:
      deckcheck report my-deck.txt -o my-deck.html --images
      deckcheck report form.csv --roster roster.csv --date 2027-01-16 -o event.html
    """
    from deckcheck.cli.report import pages

    pipeline = setup.create_pipeline()
    target = Output(output, "report", overwrite, paths)
    target.check()
    if anonymous:
        pipeline.switch_to_event_rules()
    selection = Selection(paths, include, leave_out=[output])
    people, summary, is_one_list = check_event(pipeline, selection)
    inputs = paths or pipeline.request.config.targets()
    folders = [Path(path) if os.path.isdir(path) else Path(path).parent for path in inputs]
    if not summary.decks:
        console.show_on_stderr(*format_skipped(summary))
        console.finish(summary.failures, failed=True, last_line=NOTHING_CHECKED)
    if is_one_list and not anonymous and (report := people[0].report):
        games = _simulate_first_turns(report.loaded, goal)
        page = pages.render_deck_page(report, games, folders, images)
    elif goal or images:
        option = "--goal" if goal else "--images"
        raise click.UsageError(f"{option} is for the page of one deck")
    elif anonymous:
        page = pages.render_anonymous_page(summary, people)
    else:
        page = pages.render_event_page(summary, people, folders)
    target.write(f"{page}\n<!-- {target.stamp} -->\n".encode())
    console.show_on_stderr(f"Wrote {output}")
    console.finish(summary.failures)


def _simulate_first_turns(loaded: LoadedDeck, goal: str | None) -> SetUpSample | str:
    """Play the deck's first turns for its page, or return the reason why it cannot be played.

    If the user gave a goal, that reason is raised as an error instead.
    """
    try:
        return sample_set_up(loaded, goal)
    except DeckcheckError as error:
        if goal:
            raise
        return str(error).removeprefix(f"{loaded.label}: ")
