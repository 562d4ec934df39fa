"""Render the result of `validate` as GitHub workflow commands, which annotate a pull request."""

from collections.abc import Iterator
from itertools import chain, zip_longest
from typing import NamedTuple

from deckcheck.checks.finding import Severity
from deckcheck.cli.common import console, verdicts
from deckcheck.cli.validate.renderer import Renderer
from deckcheck.support import printable, shortened
from deckcheck.validation.environment import path_in_repository
from deckcheck.validation.pipeline import Pipeline
from deckcheck.validation.report import DeckReport, Rank
from deckcheck.validation.summary import Summary

_LEVELS = {Severity.ERROR: "error", Severity.WARNING: "warning", Severity.ADVICE: "notice"}
_SHOWN_PER_LEVEL = 10  # GitHub shows no more annotations of one level for a step.
_MAX_MESSAGE_LENGTH = 4000
_MESSAGE_ESCAPES = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_PROPERTY_ESCAPES = _MESSAGE_ESCAPES | str.maketrans({":": "%3A", ",": "%2C"})


class _Annotation(NamedTuple):
    """A workflow command, with the level at which GitHub will show it."""

    level: str
    command: str


class GithubRenderer(Renderer):
    """The renderer for `--output-format github`."""

    def __init__(self, pipeline: Pipeline) -> None:
        super().__init__(pipeline)
        self._decks: list[tuple[Rank, list[_Annotation]]] = []

    def add(self, report: DeckReport) -> None:
        """Keep the deck's annotations."""
        self._decks.append((report.rank, list(_annotate_deck(report))))

    def write(self, summary: Summary) -> None:
        """Print all annotations, errors first, and then the totals."""
        annotations = [
            _make_annotation("error", message, path, title="deckcheck could not check this")
            for path, message in summary.failures
        ]
        for skipped in summary.skipped:
            message = f"{skipped.label}: {skipped.reason}"
            level = "warning" if skipped.is_allowed else "error"
            annotations.append(
                _make_annotation(level, message, skipped.path, title="deckcheck skipped this")
            )
        by_deck = [of_deck for _, of_deck in sorted(self._decks, key=lambda deck: deck[0])]
        # Each deck's first annotation comes before any deck's second, so that the few that GitHub
        # shows name many files.
        annotations += filter(None, chain.from_iterable(zip_longest(*by_deck)))
        by_level: dict[str, list[str]] = {level: [] for level in _LEVELS.values()}
        for level, command in annotations:
            by_level[level].append(command)
        output = [*chain(*by_level.values()), f"deckcheck: {verdicts.format_totals(summary)}"]
        if any(len(commands) > _SHOWN_PER_LEVEL for commands in by_level.values()):
            output.append(
                "A step shows only ten annotations of each level; its summary has them all."
            )
        console.emit("\n".join(output))


def _annotate_deck(report: DeckReport) -> Iterator[_Annotation]:
    """Yield an annotation for each finding, and one if the deck fails without breaking a rule."""
    loaded = report.loaded
    path, entries = loaded.path, loaded.deck.entries
    # The lines of a list in a form's cell are numbered within the cell, not within the file.
    has_file_lines = not loaded.submission.has_own_lines
    # A pull request shows only annotations that have a line.
    default_line = entries[0].line.number if entries and has_file_lines else 1
    prefix = f"{loaded.label}: " if loaded.player.name or not has_file_lines else ""
    for finding in report.findings:
        message = prefix + finding.message
        if finding.help:
            message += f"\nhelp: {finding.help}"
        line = finding.line if has_file_lines and finding.line else default_line
        level = _LEVELS[finding.severity]
        yield _make_annotation(level, message, path, line=line, title=finding.code)
    if rejection := verdicts.explain_rejection(report):
        yield _make_annotation("error", rejection, path, line=default_line, title="deckcheck")


def _make_annotation(level: str, message: str, path: str, **properties: object) -> _Annotation:
    """Build the workflow command that annotates a file, with all of its text escaped."""
    assignments = ",".join(
        f"{key}={printable(str(value).translate(_PROPERTY_ESCAPES))}"
        for key, value in {"file": path_in_repository(path), **properties}.items()
    )
    text = printable(shortened(message, _MAX_MESSAGE_LENGTH).translate(_MESSAGE_ESCAPES))
    return _Annotation(level, f"::{level} {assignments}::{text}".replace("##[", "## ["))


RENDERER = GithubRenderer
