"""deckcheck diff"""

import click

from deckcheck.analysis.comparison import compare
from deckcheck.analysis.session import Session
from deckcheck.cli import console, options
from deckcheck.output import comparison as output


@click.command("diff")
@options.list_argument("old", "OLD")
@options.list_argument("new", "NEW")
@options.with_session()
@options.output_format("markdown")
def command(session: Session, old: str, new: str, output_format: str) -> None:
    """Show the cards in and out, and what the change does.

    Order and reprints are ignored.

    \b
    Examples:
      deckcheck diff last-week.txt my-deck.txt
      git show main:my-deck.txt | deckcheck diff - my-deck.txt
    """
    comparison = compare(*session.read_each(old, new))
    if output_format == "text":
        console.show(output.as_text(comparison))
    else:
        render = output.as_json if output_format == "json" else output.as_markdown
        console.emit(render(comparison))
