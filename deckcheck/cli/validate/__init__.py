"""deckcheck validate"""

from collections.abc import Sequence

import click

from deckcheck.checks.rules import ignorable
from deckcheck.cli.common import console, options, verdicts
from deckcheck.cli.validate import json, text
from deckcheck.validation.paths import find_sources
from deckcheck.validation.report import Validation


@click.command("validate")
@options.paths_argument
@options.workspace_options()
@click.option("--strict", is_flag=True, help="Fail on any warning.")
@click.option("--require-verified", is_flag=True, help="Fail on a deck that is unverified.")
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
    require_verified: bool,
    ignore: Sequence[str],
    include: Sequence[str],
    force_exclude: bool,
    verbose: bool,
    output_format: str,
) -> None:
    """Check lists against the rules.

    A PATH is a list, an event's .csv, .xlsx, .json or .zip, a .docx or a .pdf, a folder (its
    *.txt and *.csv, at any depth) or - for standard input. With none, the paths in
    deckcheck.yaml are checked.

    \b
    Examples:
      deckcheck validate my-deck.txt
      deckcheck validate lists/ --format standard --date 2027-01-16
      deckcheck validate responses.xlsx --format standard --output-format csv
      deckcheck validate --output-format github
    """
    workspace = setup.workspace(ignore=ignore, strict=strict, require_verified=require_verified)
    sources = find_sources(paths, workspace, include, force_exclude=force_exclude)
    validation = Validation(workspace, sources)
    if verbose:
        say = console.show if output_format == "text" else console.hint
        validation.on_report = lambda report: say(text.reading_text(report) + "\n")
    if output_format == "text":
        console.show(*text.render(validation))
    elif output_format == "json":
        # Indenting is slow, and nobody reads many decks' JSON.
        console.write(json.render(validation), indent=2 if validation.tally.total() < 2 else None)
    elif output_format == "csv":
        from deckcheck.cli.validate import csv

        console.emit(csv.render(validation))
        console.hint(*verdicts.skipped_lines(validation))
    else:
        from deckcheck.cli.validate import github, junit, markdown

        renderers = {"github": github.render, "junit": junit.render, "markdown": markdown.render}
        console.emit(renderers[output_format](validation))
    is_empty = not validation.tally and bool(validation.skipped or validation.failures)
    last_line = verdicts.NOTHING_CHECKED if is_empty and output_format == "text" else ""
    console.finish(validation.failures, failed=validation.fails, last_line=last_line)
