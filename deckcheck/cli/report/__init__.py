"""deckcheck report"""

import datetime
import os
from collections.abc import Sequence
from pathlib import Path

import click

from deckcheck.cli.common import console, options
from deckcheck.cli.common.verdicts import NOTHING_CHECKED, skipped_lines
from deckcheck.events.people import people_of
from deckcheck.simulation.entrants import SettingUp, setting_up
from deckcheck.support import DeckcheckError
from deckcheck.support.files import write_atomically
from deckcheck.validation.paths import find_sources
from deckcheck.validation.reading import LoadedDeck
from deckcheck.validation.report import Validation


@click.command("report")
@options.lists_argument
@options.output_file(".html", ".htm")
@options.goal("For one deck, the goal of its games, as in `simulate`.")
@options.roster_and_deadline
@options.workspace_options()
@options.include
def command(
    setup: options.Setup,
    paths: Sequence[str],
    output: Path,
    goal: str | None,
    roster: Path | None,
    deadline: datetime.datetime | None,
    include: Sequence[str],
) -> None:
    """Make a web page of a deck's verdict, list and odds.

    For many decks it is the event's page: who needs chasing, each division's lists, and
    what people play.

    \b
    Examples:
      deckcheck report my-deck.txt -o my-deck.html
      deckcheck report lists/ -o event.html --format standard
    """
    from deckcheck.cli.report import pages

    workspace = setup.for_an_event() if roster or deadline else setup.workspace()
    workspace.is_of_an_event |= len(paths) > 1 or os.path.isdir(paths[0])
    sources = options.apart_from(roster, find_sources(paths, workspace, include))
    options.refuse_to_overwrite(output, (source.name for source in sources if not source.skipped))
    validation = Validation(workspace, sources)
    people = people_of(workspace, validation, roster, deadline)
    folders = [Path(path) if os.path.isdir(path) else Path(path).parent for path in paths]
    is_alone = validation.is_of_one_deck and not (roster or os.path.isdir(paths[0]))
    if not validation.tally:
        console.hint(*skipped_lines(validation))
        console.finish(validation.failures, failed=True, last_line=NOTHING_CHECKED)
    if is_alone and (report := people[0].report):
        page = pages.deck_page(report, _games(report.loaded, goal), folders)
    elif goal:
        raise click.UsageError("--goal is for the page of one deck")
    else:
        page = pages.event_page(validation, people, folders)
    write_atomically(output, page.encode())
    console.hint(f"Wrote {output}")
    console.finish(validation.failures)


def _games(loaded: LoadedDeck, goal: str | None) -> SettingUp | str:
    try:
        return setting_up(loaded, goal)
    except DeckcheckError as error:
        if goal:
            raise
        return str(error).removeprefix(f"{loaded.label}: ")
