"""deckcheck explain"""

import click

from deckcheck.checks.explanations import explain, explanations
from deckcheck.cli import console, options
from deckcheck.output import explanation


@click.command("explain")
@click.argument("code", required=False)
@options.output_format()
def command(code: str | None, output_format: str) -> None:
    """Give the rule behind a finding, or list the codes.

    \b
    Examples:
      deckcheck explain too-many-copies
      deckcheck explain
    """
    chosen = [explain(code)] if code else list(explanations().values())
    if output_format == "json":
        console.emit(explanation.as_json(chosen))
    else:
        console.show(explanation.as_text(chosen[0]) if code else explanation.index_as_text(chosen))
