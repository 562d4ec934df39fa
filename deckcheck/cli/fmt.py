"""deckcheck fmt"""

import difflib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import click

from deckcheck.cli.common import console, options
from deckcheck.cli.common.console import Json
from deckcheck.cli.common.terminal import lines
from deckcheck.decklist.writer import Style
from deckcheck.editing.fmt import Rewrite, reformat
from deckcheck.sources.files import STDIN
from deckcheck.sources.submission import NoList, Opened, Submission
from deckcheck.support import DeckcheckError, counted, printable
from deckcheck.support.files import Decoded, rewrite_text
from deckcheck.validation.opening import Selection
from deckcheck.validation.pipeline import Pipeline
from deckcheck.validation.summary import Failure


class Formatted(NamedTuple):
    check: bool
    changed: list[str]
    unchanged: list[str]
    skipped: list[str]
    errors: list[Failure]
    diffs: dict[str, list[str]] | None  # For each changed file, if they were asked for.


@click.command("fmt")
@options.paths_argument
@options.pipeline_options()
@click.option("--check", is_flag=True, help="Write nothing; exit 1 if a file would change.")
@click.option("--diff", "show_diff", is_flag=True, help="Like --check, and show what would change.")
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
    show_diff: bool,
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
      deckcheck fmt decks/ --diff
      deckcheck fmt --style limitless - < my-deck.csv
    """
    pipeline, check = setup.pipeline(style=style), check or show_diff
    selection = Selection(paths, force_exclude=force_exclude, only_named_as_lists=True)
    opened = list(pipeline.open(selection))
    if list(paths) == [STDIN] and not check:
        if output_format == "json":
            raise click.UsageError("a list from standard input is written as text; add --check")
        _print_tidied(pipeline, opened)
        return
    outcome = Formatted(check, [], [], [], [], {} if show_diff else None)
    for submission in opened:
        try:
            _tidy(pipeline, submission, outcome)
        except DeckcheckError as error:
            outcome.errors.append(Failure(submission.path, str(error)))
    console.write((as_json if output_format == "json" else as_text)(outcome))
    console.finish(outcome.errors, failed=check and bool(outcome.changed))


def _print_tidied(pipeline: Pipeline, opened: Sequence[Opened]) -> None:
    submission, *others = opened
    if others:
        raise DeckcheckError("standard input holds an event; `fmt` takes a list")
    if isinstance(submission, NoList):
        raise DeckcheckError(submission.reason)
    rewrite = reformat(pipeline, submission)
    console.emit(rewrite.text.removesuffix("\n"))
    _warn(submission, rewrite)


def _tidy(pipeline: Pipeline, submission: Opened, outcome: Formatted) -> None:
    path = submission.path
    if isinstance(submission, NoList) and submission.is_error:
        raise DeckcheckError(submission.reason)
    if isinstance(submission, NoList) or not submission.is_editable:
        if path not in outcome.skipped[-1:]:
            outcome.skipped.append(path)
        return
    rewrite = reformat(pipeline, submission)
    if rewrite.changed and not outcome.check:
        if path == STDIN:
            raise DeckcheckError("standard input must be the only PATH")
        rewrite_text(Path(path), Decoded(submission.text, submission.encoding), rewrite.text)
    if rewrite.changed and outcome.diffs is not None:
        old, new = submission.text.splitlines(), rewrite.text.splitlines()
        outcome.diffs[path] = list(difflib.unified_diff(old, new, path, path, lineterm=""))
    _warn(submission, rewrite)
    (outcome.changed if rewrite.changed else outcome.unchanged).append(path)


def _warn(submission: Submission, rewrite: Rewrite) -> None:
    for problem in rewrite.import_problems:
        console.hint(f"{printable(submission.path)}: warning: {problem}")


def as_text(outcome: Formatted) -> str:
    verb = "would be rewritten" if outcome.check else "rewritten"
    skipped = "skipped, since it is no plain list; `deckcheck fmt - < FILE` converts one deck"
    return lines(
        [
            *(printable(line) for diff in (outcome.diffs or {}).values() for line in diff),
            *(f"{printable(path)}: {verb}" for path in outcome.changed),
            *(f"{printable(path)}: {skipped}" for path in outcome.skipped),
            f"{counted(len(outcome.changed), 'file')} {verb}, {len(outcome.unchanged):,} unchanged",
        ]
    )


def as_json(outcome: Formatted) -> Json:
    return outcome._asdict() | {"errors": [each._asdict() for each in outcome.errors]}
