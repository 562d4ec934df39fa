"""Run `deckcheck validate`: take lists through the pipeline, and pass each report to a renderer."""

import importlib
from collections.abc import Iterator, Sequence
from itertools import chain

import click

from deckcheck.checks.rules import check_ignorable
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
@options.strictness
@click.option(
    "--ignore",
    metavar="CODE",
    multiple=True,
    callback=lambda context, option, codes: tuple(map(check_ignorable, codes)),
    help="Hide the advice or warning with this code, such as evolution-line. Errors cannot be "
    "hidden. You can repeat this option.",
)
@options.include
@options.force_exclude
@click.option("-v", "--verbose", is_flag=True, help="Show how each line of each list was read.")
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
    """Check whether lists are legal, and say why not.

    A list is legal, illegal or unverified. Unverified means that something could not be checked,
    such as a card that is newer than the card data. The exit code is 1 unless every list is legal.

    By default the verdict covers only the deck-building rules, such as 60 cards and 4 copies. For
    a tournament, add --format and --date. To correct a list, use `deckcheck fix`.

    A PATH is a text file, a .csv, .xlsx, .json, .docx, .pdf or .zip file, a folder, or - for
    standard input. One file may hold the lists of a whole event. In a folder, every .txt and .csv
    file is checked, and any other file that holds at least half a deck. With no PATH, the paths in
    deckcheck.yaml are checked.

    \b
    Examples:
      deckcheck validate my-deck.txt
      deckcheck validate lists/ --format standard --date 2027-01-16
    """
    pipeline = setup.create_pipeline(
        ignore=ignore, strict=strict, require_verified=require_verified
    )
    selection = Selection(paths, include, force_exclude)
    if pipeline.request.config_holds_an_event and not selection.is_one_file:
        pipeline.switch_to_event_rules()
    renderer = _create_renderer(output_format, pipeline)
    decks = pipeline.read(pipeline.open(selection))
    first_decks, deck_count = _read_ahead(decks)
    is_long = deck_count > text.MAX_TABLE_ROWS
    detail = EVERYTHING if deck_count == 1 else renderer.detail_needed(is_long=is_long)
    detail = detail._replace(cures=not is_long, pokemon_cures=output_format == "json")
    summary = Summary()
    for report in summary.add_and_yield_decks(pipeline.check(chain(first_decks, decks), detail)):
        if verbose:
            show = console.show if output_format == "text" else console.show_on_stderr
            show(text.explain_reading(report) + "\n")
        renderer.add(report)
    renderer.write(summary)
    nothing_was_checked = not summary.decks and (summary.skipped or summary.failures)
    last_line = verdicts.NOTHING_CHECKED if nothing_was_checked and output_format == "text" else ""
    console.finish(summary.failures, failed=summary.fails, last_line=last_line)


def _read_ahead(decks: Iterator[LoadedDeck | NoList]) -> tuple[list[LoadedDeck | NoList], int]:
    """Read just enough to tell one deck from a few, and a few from too many for a table.

    Return what was read, and how many decks are among it.
    """
    read, deck_count = [], 0
    for deck in decks:
        read.append(deck)
        if isinstance(deck, LoadedDeck):
            deck_count += 1
        if deck_count > text.MAX_TABLE_ROWS:
            break
    return read, deck_count


def _create_renderer(output_format: str, pipeline: Pipeline) -> Renderer:
    """Import the module that is named after an output format, and create its renderer."""
    renderer: Renderer = importlib.import_module(f"{__name__}.{output_format}").RENDERER(pipeline)
    return renderer
