"""deckcheck report"""

import datetime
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
from deckcheck.validation.summary import Summary as Summary


@click.command("report")
@options.lists_argument
@options.output_file(".html", ".htm")
@options.overwrite
@options.goal("For one deck, the goal of its games, as in `simulate`.")
@click.option(
    "--images", is_flag=True, help="Show one deck as card pictures, which load from TCGdex."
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
    roster: Path | None,
    deadline: datetime.datetime | None,
    include: Sequence[str],
) -> None:
    """Make a web page of a deck's verdict, list and odds.

    For many decks it is the event's page: who needs chasing, each division's lists, and
    what people play.

    \b
    Examples:
      deckcheck report my-deck.txt -o my-deck.html --images
      deckcheck report lists/ -o event.html --format standard
    """
    from deckcheck.cli.report import pages

    is_an_event = bool(roster or deadline or len(paths) > 1 or os.path.isdir(paths[0]))
    pipeline = setup.pipeline(for_an_event=is_an_event)
    target = Output(output, "report", overwrite, paths)
    target.check()
    selection = Selection(paths, include, leave_out=[output])
    people, summary = check_event(pipeline, selection, roster, deadline)
    folders = [Path(path) if os.path.isdir(path) else Path(path).parent for path in paths]
    is_alone = summary.is_of_one_deck and not (roster or os.path.isdir(paths[0]))
    if not summary.decks:
        console.hint(*skipped_lines(summary))
        console.finish(summary.failures, failed=True, last_line=NOTHING_CHECKED)
    if is_alone and (report := people[0].report):
        page = pages.deck_page(report, _games(report.loaded, goal), folders, images)
    elif goal or images:
        raise click.UsageError(f"{'--goal' if goal else '--images'} is for the page of one deck")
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
