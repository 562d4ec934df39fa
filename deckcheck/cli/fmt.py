"""deckcheck fmt"""

from collections.abc import Sequence
from typing import NamedTuple

import click

from deckcheck.cli.common import console, options
from deckcheck.cli.common.console import Json
from deckcheck.cli.common.terminal import lines
from deckcheck.decklist.writer import Style
from deckcheck.editing.fmt import Rewrite, reformat
from deckcheck.sources.files import Failure, Input
from deckcheck.support import DeckcheckError, counted, printable
from deckcheck.support.files import write_atomically
from deckcheck.validation.paths import find_sources
from deckcheck.validation.reading import Workspace


class Formatted(NamedTuple):
    check: bool
    changed: list[str]
    unchanged: list[str]
    skipped: list[str]
    errors: list[Failure]


@click.command("fmt")
@options.paths_argument
@options.workspace_options()
@click.option("--check", is_flag=True, help="Write nothing; exit 1 if a file would change.")
@click.option(
    "--style",
    type=click.Choice([style.value for style in Style]),
    help="The import form to write.  [default: the config's, or live]",
)
@options.force_exclude
@options.output_format()
def command(
    setup: options.Setup,
    paths: Sequence[str],
    check: bool,
    style: str | None,
    force_exclude: bool,
    output_format: str,
) -> None:
    """Rewrite lists in TCG Live's or Limitless's import form.

    The deck never changes, and comments and unknown lines are kept. A list from standard input is
    written to standard output, which is also the way to convert a spreadsheet.

    \b
    Examples:
      deckcheck fmt my-deck.txt
      deckcheck fmt decks/ --check
      deckcheck fmt --style limitless - < my-deck.csv
    """
    workspace = setup.workspace()
    found = find_sources(paths, workspace, force_exclude=force_exclude)
    sources = workspace.open(source for source in found if not source.skipped)

    def style_of(source: Input) -> Style:
        return Style(style or workspace.config.settings_for(source.path).style or Style.LIVE)

    if list(paths) == ["-"] and not check:
        if output_format == "json":
            raise click.UsageError("a list from standard input is written as text; add --check")
        if len(sources) > 1:
            raise DeckcheckError("standard input holds an event; `fmt` takes a list")
        rewrite = reformat(workspace, sources[0], style_of(sources[0]))
        console.emit(rewrite.text.removesuffix("\n"))
        _warn(sources[0], rewrite, style_of(sources[0]))
        return
    outcome = Formatted(check, [], [], [], [])
    for source in sources:
        try:
            _tidy(workspace, source, style_of(source), outcome)
        except DeckcheckError as error:
            outcome.errors.append(Failure(source.name, str(error)))
    console.write((as_json if output_format == "json" else as_text)(outcome))
    console.finish(outcome.errors, failed=check and bool(outcome.changed))


def _tidy(workspace: Workspace, source: Input, style: Style, outcome: Formatted) -> None:
    if source.part or source.skipped or source.name.lower().endswith(".csv"):
        if source.name not in outcome.skipped[-1:]:
            outcome.skipped.append(source.name)
        return
    rewrite = reformat(workspace, source, style)
    if rewrite.changed and not outcome.check:
        if source.path is None:
            raise DeckcheckError("standard input must be the only PATH")
        write_atomically(source.path, _encoded(rewrite))
    _warn(source, rewrite, style)
    (outcome.changed if rewrite.changed else outcome.unchanged).append(source.name)


def _encoded(rewrite: Rewrite) -> bytes:
    try:
        return rewrite.text.encode(rewrite.encoding)
    except UnicodeEncodeError as error:
        symbol = error.object[error.start]
        raise DeckcheckError(f"its encoding has no '{symbol}'; save it as UTF-8") from error


def _warn(source: Input, rewrite: Rewrite, style: Style) -> None:
    importer = "TCG Live" if style is Style.LIVE else "Limitless"
    for problem in rewrite.import_problems:
        console.hint(f"{printable(source.name)}: warning: {importer} will not import {problem}")


def as_text(outcome: Formatted) -> str:
    verb = "would be rewritten" if outcome.check else "rewritten"
    skipped = "skipped, since it is no plain list; `deckcheck fmt - < FILE` converts one deck"
    return lines(
        [
            *(f"{printable(path)}: {verb}" for path in outcome.changed),
            *(f"{printable(path)}: {skipped}" for path in outcome.skipped),
            f"{counted(len(outcome.changed), 'file')} {verb}, {len(outcome.unchanged):,} unchanged",
        ]
    )


def as_json(outcome: Formatted) -> Json:
    return outcome._asdict() | {"errors": [each._asdict() for each in outcome.errors]}
