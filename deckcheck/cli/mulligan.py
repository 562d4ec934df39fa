"""deckcheck mulligan"""

import click

from deckcheck.analysis.mulligans import analyse_mulligans
from deckcheck.analysis.session import Session
from deckcheck.cli import console, options
from deckcheck.output import mulligan


@click.command("mulligan")
@options.list_argument()
@options.with_session()
@options.versus("Also show the extra cards that each side can expect against this list.")
@options.keep_optional
@options.output_format()
def command(
    session: Session, source: str, vs: str | None, keep_optional: bool, output_format: str
) -> None:
    """Exact mulligan odds, and which Pokémon you start with.

    \b
    Examples:
      deckcheck mulligan my-deck.txt
      deckcheck mulligan my-deck.txt --vs their-deck.txt
    """
    decks = session.read_each(source, vs)
    report, *others = (analyse_mulligans(deck, keep_optional=keep_optional) for deck in decks)
    matchup = report.against(others[0]) if others else None
    if output_format == "json":
        console.emit(mulligan.as_json(report, matchup))
    else:
        console.show(mulligan.as_text(report, matchup))
