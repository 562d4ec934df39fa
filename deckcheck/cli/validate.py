"""deckcheck validate"""

import importlib
from collections.abc import Sequence

import click

from deckcheck.analysis.session import Session
from deckcheck.analysis.sources import find_sources
from deckcheck.analysis.validation import DeckReport
from deckcheck.analysis.validation_run import validate_all
from deckcheck.checks.explanations import ignorable
from deckcheck.cli import console, options
from deckcheck.output import validation_text

# Each module has a `describe` for one deck, and a `render` that joins what it returned.
_RENDERERS = {
    "text": "validation_text",
    "json": "validation_json",
    "github": "github",
    "junit": "junit",
    "markdown": "markdown",
}


@click.command("validate")
@options.paths_argument
@options.with_session()
@click.option("--strict", is_flag=True, help="Fail on any warning.")
@click.option("--require-verified", is_flag=True, help="Fail on a deck that is unverified.")
@click.option(
    "--ignore",
    metavar="CODE",
    multiple=True,
    callback=lambda context, option, codes: tuple(map(ignorable, codes)),
    help="Hide this advice or warning. Repeatable.",
)
@options.force_exclude
@click.option("-v", "--verbose", is_flag=True, help="Show how each line was read.")
@options.output_format("github", "junit", "markdown")
def command(
    session: Session, paths: Sequence[str], force_exclude: bool, verbose: bool, output_format: str
) -> None:
    """Check lists against the rules.

    A PATH is a file, a folder (its *.txt and *.csv, at any depth) or - for standard input. With
    none, the paths in deckcheck.yaml are checked.

    \b
    Examples:
      deckcheck validate my-deck.txt
      deckcheck validate lists/ --format standard --date 2027-01-16
      deckcheck validate --output-format github
    """
    output = importlib.import_module(f"deckcheck.output.{_RENDERERS[output_format]}")

    def describe(report: DeckReport) -> object:
        if verbose:
            reading = validation_text.reading_text(report) + "\n"
            console.show(reading) if output_format == "text" else console.hint(
                click.unstyle(reading)
            )
        return output.describe(report)

    sources = find_sources(paths, session.config, force_exclude=force_exclude)
    validation = validate_all(session, session.open(sources), describe)
    (console.show if output_format == "text" else console.emit)(output.render(validation))
    console.finish(validation.failures, failed=any(deck.fails for deck in validation.decks))
