"""deckcheck validate"""

import importlib
from collections.abc import Iterator, Sequence
from itertools import chain

import click

from deckcheck.checks.rules import ignorable
from deckcheck.cli.common import console, options, verdicts
from deckcheck.cli.validate import text
from deckcheck.cli.validate.renderer import Renderer
from deckcheck.sources.submission import NoList
from deckcheck.validation.opening import Selection
from deckcheck.validation.pipeline import Pipeline
from deckcheck.validation.reading import LoadedDeck
from deckcheck.validation.report import EVERYTHING
from deckcheck.validation.summary import Summary


@click.command("validate")
@options.paths_argument
@options.pipeline_options()
@options.what_fails
@click.option(
    "--ignore",
    metavar="CODE",
    multiple=True,
    callback=lambda context, option, codes: tuple(map(ignorable, codes)),
    help="Hide this advice or warning. Repeatable.",
)
@options.include
@options.force_exclude
@click.option("-v", "--verbose", is_flag=True, help="Show how each line was read.")
@options.output_format("csv", "github", "junit", "markdown")
def command(
    setup: options.Setup,
    paths: Sequence[str],
    strict: bool,
    require_verified: bool | None,
    ignore: Sequence[str],
    include: Sequence[str],
    force_exclude: bool,
    verbose: bool,
    output_format: str,
) -> None:
    """Check lists against the rules.

    A PATH is a list, an event's .csv, .xlsx, .json or .zip, a .docx or a .pdf, a folder, or - for
    standard input. In a folder, every .txt and .csv file is checked, and any other file that
    holds at least half a deck. With no PATH, the paths in deckcheck.yaml are checked.

    \b
    Examples:
      deckcheck validate my-deck.txt
      deckcheck validate lists/ --format standard --date 2027-01-16
      deckcheck validate responses.xlsx --format standard --output-format csv
      deckcheck validate --output-format github
    """
    pipeline = setup.pipeline(ignore=ignore, strict=strict, require_verified=require_verified)
    renderer = _renderer_for(output_format, pipeline)
    decks = pipeline.read(pipeline.open(Selection(paths, include, force_exclude)))
    first_few = _first_few(decks)
    count = sum(isinstance(deck, LoadedDeck) for deck in first_few)
    is_long = count > text.MOST_ROWS
    detail = EVERYTHING if count == 1 else renderer.detail(is_long=is_long)
    detail = detail._replace(cures=not is_long, pokemon_cures=output_format == "json")
    summary = Summary()
    for report in summary.decks_among(pipeline.check(chain(first_few, decks), detail)):
        if verbose:
            say = console.show if output_format == "text" else console.hint
            say(text.reading_text(report) + "\n")
        renderer.add(report)
    renderer.write(summary)
    is_empty = not summary.decks and bool(summary.skipped or summary.failures)
    last_line = verdicts.NOTHING_CHECKED if is_empty and output_format == "text" else ""
    console.finish(summary.failures, failed=summary.fails, last_line=last_line)


def _first_few(decks: Iterator[LoadedDeck | NoList]) -> list[LoadedDeck | NoList]:
    """Read enough to tell one deck from a few, and a few from too many for a table."""
    first_few, count = [], 0
    for deck in decks:
        first_few.append(deck)
        if isinstance(deck, LoadedDeck):
            count += 1
        if count > text.MOST_ROWS:
            break
    return first_few


def _renderer_for(output_format: str, pipeline: Pipeline) -> Renderer:
    """Import only the renderer that is needed. Each is in the module of its format's name."""
    renderer: Renderer = importlib.import_module(f"{__name__}.{output_format}").RENDERER(pipeline)
    return renderer
