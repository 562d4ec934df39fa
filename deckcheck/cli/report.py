"""deckcheck report"""

from pathlib import Path

import click

from deckcheck.analysis.profile import profile
from deckcheck.analysis.session import Session
from deckcheck.analysis.sources import find_sources
from deckcheck.analysis.validation import validate_all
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

    validation = validate_all(session, find_sources([source], session.config))
    if reports := validation.reports:
        if Path(source).is_dir():
            page = html.overview_page(validation, Path(source))
        elif len(reports) > 1:
            page = html.overview_page(validation, Path(source).parent)
        else:
            page = html.deck_page(profile(reports[0]))
        write_atomically(output, page.encode())
        console.hint(f"Wrote {output}")
    console.finish(validation.failures)
