"""deckcheck report"""

import os
from functools import partial
from pathlib import Path

import click

from deckcheck.analysis.profile import profile
from deckcheck.analysis.session import Session
from deckcheck.analysis.sources import find_sources
from deckcheck.analysis.validation_run import validate_all
from deckcheck.cli import console, options
from deckcheck.support.files import write_atomically


@click.command("report")
@options.list_argument(metavar="LIST|FOLDER")
@options.output_file(".html", ".htm")
@options.with_session()
def command(session: Session, source: str, output: Path) -> None:
    """Make a web page of a deck's verdict, make-up and odds.

    For a folder, or a file of several decks, it is an overview with the faulty lists first.

    \b
    Examples:
      deckcheck report my-deck.txt -o my-deck.html
      deckcheck report lists/ -o event.html --format standard
    """
    from deckcheck.output import html

    options.refuse_to_overwrite(output, [source])
    is_folder = os.path.isdir(source)
    describe = partial(html.overview_entry, Path(source) if is_folder else Path(source).parent)
    validation = validate_all(
        session, session.open(find_sources([source], session.config)), describe
    )
    if validation.decks:
        if validation.sole_report and not is_folder:
            page = html.deck_page(profile(validation.sole_report))
        else:
            page = html.overview_page(validation)
        write_atomically(output, page.encode())
        console.hint(f"Wrote {output}")
    console.finish(validation.failures)
