"""deckcheck report"""

import os
from pathlib import Path

import click

from deckcheck.cli.common import console, options
from deckcheck.support.files import write_atomically
from deckcheck.workspace.sources import find_sources
from deckcheck.workspace.validation import Validation


@click.command("report")
@options.list_argument(metavar="LIST|FOLDER")
@options.output_file(".html", ".htm")
@options.workspace_options()
def command(setup: options.Setup, source: str, output: Path) -> None:
    """Make a web page of a deck's verdict, make-up and odds.

    For a folder, or a file of several decks, it is an overview with the faulty lists first.

    \b
    Examples:
      deckcheck report my-deck.txt -o my-deck.html
      deckcheck report lists/ -o event.html --format standard
    """
    from deckcheck.cli.report import pages

    workspace = setup.workspace()
    options.refuse_to_overwrite(output, [source])
    validation = Validation(workspace, find_sources([source], workspace.config))
    is_folder = os.path.isdir(source)
    if reports := list(validation.reports()):
        folder = Path(source) if is_folder else Path(source).parent
        if validation.is_of_one_deck and not is_folder:
            page = pages.deck_page(reports[0], folder)
        else:
            page = pages.overview_page(validation, reports, folder)
        write_atomically(output, page.encode())
        console.hint(f"Wrote {output}")
    console.finish(validation.failures)
