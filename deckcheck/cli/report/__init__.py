"""deckcheck report"""

import os
from collections.abc import Sequence
from pathlib import Path

import click

from deckcheck.cli.common import console, options
from deckcheck.cli.common.verdicts import skipped_lines
from deckcheck.support.files import write_atomically
from deckcheck.workspace.folders import find_sources
from deckcheck.workspace.validation import Validation


@click.command("report")
@options.lists_argument
@options.output_file(".html", ".htm")
@options.workspace_options()
@options.include
def command(
    setup: options.Setup, paths: Sequence[str], output: Path, include: Sequence[str]
) -> None:
    """Make a web page of a deck's verdict, list and odds.

    For many decks it is the event's page: the problems, every list, and what people play.

    \b
    Examples:
      deckcheck report my-deck.txt -o my-deck.html
      deckcheck report lists/ -o event.html --format standard
    """
    from deckcheck.cli.report import pages

    workspace = setup.workspace()
    sources = find_sources(paths, workspace, include)
    options.refuse_to_overwrite(output, (source.name for source in sources if not source.skipped))
    validation = Validation(workspace, sources)
    if reports := list(validation.reports(advise=False)):
        folders = [Path(path) if os.path.isdir(path) else Path(path).parent for path in paths]
        if validation.is_of_one_deck and not os.path.isdir(paths[0]):
            page = pages.deck_page(reports[0], folders)
        else:
            page = pages.event_page(validation, reports, folders)
        write_atomically(output, page.encode())
        console.hint(f"Wrote {output}")
    else:
        console.hint(*skipped_lines(validation))
    console.finish(validation.failures, failed=not reports)
