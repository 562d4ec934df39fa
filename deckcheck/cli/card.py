"""deckcheck card"""

from collections.abc import Sequence

import click

from deckcheck.analysis.card_lookup import look_up
from deckcheck.analysis.session import Session
from deckcheck.cli import console, options
from deckcheck.output import card


@click.command("card")
@click.argument("words", nargs=-1, required=True, metavar="NAME")
@options.with_session()
@options.output_format()
def command(session: Session, words: Sequence[str], output_format: str) -> None:
    """Show a card, its prints and where it is legal.

    \b
    Examples:
      deckcheck card ultra ball
      deckcheck card Dreepy TWM 128 --date 2027-01-16
    """
    lookup = look_up(session, " ".join(words))
    if output_format == "json":
        console.emit(card.as_json(lookup))
    else:
        console.show(card.as_text(lookup))
