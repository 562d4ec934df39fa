"""Run `deckcheck fmt`: have `editing.fmt` rewrite each list, and save or report the changes."""

import difflib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import click

from deckcheck.cli.common import console, options
from deckcheck.cli.common.console import Json
from deckcheck.cli.common.terminal import join_lines
from deckcheck.decklist.writer import Style
from deckcheck.editing.fmt import Rewrite, reformat
from deckcheck.sources.files import STDIN
from deckcheck.sources.submission import NoList, Opened, Submission
from deckcheck.support import DeckcheckError, counted, printable
from deckcheck.support.files import Decoded, rewrite_text
from deckcheck.validation.opening import Selection
from deckcheck.validation.pipeline import Pipeline
from deckcheck.validation.summary import Failure


class Outcome(NamedTuple):
    """What a run did with each file. The fields are also the keys of the JSON."""

    check: bool  # Nothing is written, so `changed` names the files that would change.
    changed: list[str]
    unchanged: list[str]
    skipped: list[str]
    errors: list[Failure]
    diffs: dict[str, list[str]] | None  # With `--diff`, each changed file has one.


@click.command("fmt")
@options.paths_argument
@click.option(
    "--check",
    is_flag=True,
    help="Change nothing, but name the files that would change. The exit code is 1 if any would.",
)
@click.option(
    "--diff",
    "show_diff",
    is_flag=True,
    help="Do the same as --check, and also show the lines that would change.",
)
@click.option(
    "--style",
    type=click.Choice([style.value for style in Style]),
    help="Write lists for Pokémon TCG Live or for Limitless.  [default: live]",
)
@options.pipeline_options()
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
    """Tidy lists so that Pokémon TCG Live or Limitless can import them.

    Each text file is rewritten in place. The cards never change, and comments and lines that are
    not understood are kept.

    A PATH is a list or a folder of lists. With no PATH, the paths in deckcheck.yaml are used. With
    - as the PATH, a list is read from standard input and printed, which is also the way to convert
    a spreadsheet to text.

    \b
    Examples:
      deckcheck fmt my-deck.txt
      deckcheck fmt - --style limitless < my-deck.csv
    """
    pipeline = setup.create_pipeline(style=style)
    check = check or show_diff
    selection = Selection(paths, force_exclude=force_exclude, only_named_as_lists=True)
    opened = list(pipeline.open(selection))
    if list(paths) == [STDIN] and not check:
        if output_format == "json":
            raise click.UsageError("a list from standard input is written as text; add --check")
        _print_tidied(pipeline, opened)
        return
    outcome = Outcome(
        check, changed=[], unchanged=[], skipped=[], errors=[], diffs={} if show_diff else None
    )
    for submission in opened:
        try:
            _tidy_file(pipeline, submission, outcome)
        except DeckcheckError as error:
            outcome.errors.append(Failure(submission.path, str(error)))
    console.write(_outcome_json(outcome) if output_format == "json" else _format_outcome(outcome))
    console.finish(outcome.errors, failed=check and bool(outcome.changed))


def _print_tidied(pipeline: Pipeline, opened: Sequence[Opened]) -> None:
    """Print the one list on standard input in its tidy form."""
    submission, *others = opened
    if others:
        raise DeckcheckError("standard input holds an event; `fmt` takes a list")
    if isinstance(submission, NoList):
        raise DeckcheckError(submission.reason)
    rewrite = reformat(pipeline, submission)
    console.emit(rewrite.text.removesuffix("\n"))
    _warn_of_import_problems(submission, rewrite)


def _tidy_file(pipeline: Pipeline, submission: Opened, outcome: Outcome) -> None:
    """Rewrite one file, unless this run only checks, and record what happened in `outcome`."""
    path = submission.path
    if isinstance(submission, NoList) and submission.is_error:
        raise DeckcheckError(submission.reason)
    if isinstance(submission, NoList) or not submission.is_editable:
        if path not in outcome.skipped[-1:]:  # An event's file comes once for each of its lists.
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
    _warn_of_import_problems(submission, rewrite)
    if rewrite.changed:
        outcome.changed.append(path)
    else:
        outcome.unchanged.append(path)


def _warn_of_import_problems(submission: Submission, rewrite: Rewrite) -> None:
    """Print a warning for anything in a rewritten list that may keep it from being imported."""
    for problem in rewrite.import_problems:
        console.show_on_stderr(f"{printable(submission.path)}: warning: {problem}")


def _format_outcome(outcome: Outcome) -> str:
    """Return any diffs, a line for each file that was changed or skipped, and the totals."""
    verb = "would be rewritten" if outcome.check else "rewritten"
    skipped = "skipped, since it is not a text list; `deckcheck fmt - < FILE` converts one deck"
    rows = []
    if outcome.diffs:
        rows += [printable(line) for diff in outcome.diffs.values() for line in diff]
    rows += [f"{printable(path)}: {verb}" for path in outcome.changed]
    rows += [f"{printable(path)}: {skipped}" for path in outcome.skipped]
    totals = f"{counted(len(outcome.changed), 'file')} {verb}, {len(outcome.unchanged):,} unchanged"
    return join_lines([*rows, totals])


def _outcome_json(outcome: Outcome) -> Json:
    return outcome._asdict() | {"errors": [error._asdict() for error in outcome.errors]}
