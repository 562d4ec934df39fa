"""deckcheck deal"""

import click

from deckcheck.analysis.dealing import deal
from deckcheck.analysis.session import Session
from deckcheck.cli import console, options
from deckcheck.output import deal as output


@click.command("deal")
@options.list_argument()
@options.with_session()
@options.seed
@options.keep_optional
@options.output_format()
def command(
    session: Session, source: str, seed: int, keep_optional: bool, output_format: str
) -> None:
    """Deal a sample opening: mulligans, hand, Prizes and next draws.

    \b
    Examples:
      deckcheck deal my-deck.txt
      deckcheck deal my-deck.txt --seed 7
    """
    dealt = deal(session.read_each(source)[0], seed, keep_optional=keep_optional)
    if output_format == "json":
        console.emit(output.as_json(dealt))
    else:
        console.show(output.as_text(dealt))
