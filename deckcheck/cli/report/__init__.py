"""deckcheck report"""

import os
from collections.abc import Sequence
from pathlib import Path

import click

from deckcheck.cli.common import console, options
from deckcheck.cli.common.verdicts import NOTHING_CHECKED, skipped_lines
from deckcheck.events.event import check_event
from deckcheck.simulation.entrants import SettingUp, setting_up
from deckcheck.support import DeckcheckError
from deckcheck.support.outputs import Output
from deckcheck.validation.opening import Selection
from deckcheck.validation.reading import LoadedDeck


@click.command("report")
@options.paths_argument
@options.output_file(".html", ".htm")
@options.overwrite
@options.goal("For one deck, the goal of its games, as in `simulate`.")
@click.option(
    "--images", is_flag=True, help="Show one deck as card pictures, which load from TCGdex."
)
@click.option(
    "--anonymous",
    is_flag=True,
    help="Make an event's page to publish, with nothing about any player.",
)
@options.roster_and_deadline
@options.pipeline_options()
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
    """Make a web page of a deck's verdict, list and odds.

    For many decks it is the event's page: who needs chasing, each division's lists, and
    what people play. An event is checked against Standard unless you name a format.

    \b
    Examples:
      deckcheck report my-deck.txt -o my-deck.html --images
      deckcheck report lists/ -o event.html
      deckcheck report form.csv -o public.html --anonymous
    """
    from deckcheck.cli.report import pages

    pipeline = setup.pipeline()
    target = Output(output, "report", overwrite, paths)
    target.check()
    if anonymous:
        pipeline.hold_an_event()
    people, summary, is_one_list = check_event(
        pipeline, Selection(paths, include, leave_out=[output])
    )
    named = paths or pipeline.request.config.targets()
    folders = [Path(path) if os.path.isdir(path) else Path(path).parent for path in named]
    if not summary.decks:
        console.hint(*skipped_lines(summary))
        console.finish(summary.failures, failed=True, last_line=NOTHING_CHECKED)
    if is_one_list and not anonymous and (report := people[0].report):
        page = pages.deck_page(report, _games(report.loaded, goal), folders, images)
    elif goal or images:
        raise click.UsageError(f"{'--goal' if goal else '--images'} is for the page of one deck")
    elif anonymous:
        page = pages.anonymous_page(summary, people)
    else:
        page = pages.event_page(summary, people, folders)
    target.write(f"{page}\n<!-- {target.stamp} -->\n".encode())
    console.hint(f"Wrote {output}")
    console.finish(summary.failures)


def _games(loaded: LoadedDeck, goal: str | None) -> SettingUp | str:
    try:
        return setting_up(loaded, goal)
    except DeckcheckError as error:
        if goal:
            raise
        return str(error).removeprefix(f"{loaded.label}: ")
