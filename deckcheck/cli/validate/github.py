"""The result of `validate` as GitHub workflow commands, which annotate a pull request."""

from collections.abc import Iterator
from itertools import chain, zip_longest

from deckcheck.checks.finding import Severity
from deckcheck.cli.common import console, verdicts
from deckcheck.cli.validate.renderer import Renderer
from deckcheck.support import printable, shortened
from deckcheck.validation.environment import path_in_repository
from deckcheck.validation.pipeline import Pipeline
from deckcheck.validation.report import DeckReport, Rank
from deckcheck.validation.summary import Summary

_LEVELS = {Severity.ERROR: "error", Severity.WARNING: "warning", Severity.ADVICE: "notice"}
_SHOWN_OF_EACH_LEVEL = 10
_MESSAGE_LIMIT = 4000
_IN_A_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_A_PROPERTY = _IN_A_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


class GithubRenderer(Renderer):
    def __init__(self, pipeline: Pipeline) -> None:
        super().__init__(pipeline)
        self._decks: list[tuple[Rank, list[str]]] = []

    def add(self, report: DeckReport) -> None:
        self._decks.append((report.rank, list(_annotations(report))))

    def write(self, summary: Summary) -> None:
        commands = [
            _command("error", message, path, title="deckcheck could not check this")
            for path, message in summary.failures
        ]
        for skipped in summary.skipped:
            message = f"{skipped.label}: {skipped.reason}"
            level = "warning" if skipped.is_allowed else "error"
            commands.append(_command(level, message, skipped.path, title="deckcheck skipped this"))
        decks = [annotations for _, annotations in sorted(self._decks, key=lambda deck: deck[0])]
        # Each deck's first comes before any deck's second, so those shown name many files.
        commands += filter(None, chain.from_iterable(zip_longest(*decks)))
        by_level = [
            [command for command in commands if command.startswith(f"::{level} ")]
            for level in _LEVELS.values()
        ]
        ending = [f"deckcheck: {verdicts.total(summary)}"]
        if max(map(len, by_level)) > _SHOWN_OF_EACH_LEVEL:
            ending.append(
                "A step shows only ten annotations of each level; its summary has them all."
            )
        console.emit("\n".join(chain(*by_level, ending)))


def _annotations(report: DeckReport) -> Iterator[str]:
    loaded = report.loaded
    path, entries = loaded.path, loaded.deck.entries
    # A pull request shows only annotations that have a line.
    first_line = entries[0].line.number if entries and not loaded.submission.has_own_lines else 1
    whose = f"{loaded.label}: " if loaded.submission.has_own_lines or loaded.player.name else ""
    for finding in report.findings:
        message = f"{finding.message}\nhelp: {finding.help}" if finding.help else finding.message
        level, line = (
            _LEVELS[finding.severity],
            (not loaded.submission.has_own_lines and finding.line) or first_line,
        )
        yield _command(level, whose + message, path, line=line, title=finding.code)
    if message := verdicts.strict_failure_text(report):
        yield _command("error", message, path, line=first_line, title="deckcheck")


def _command(level: str, message: str, path: str, **properties: object) -> str:
    written = ",".join(
        f"{key}={printable(str(value).translate(_IN_A_PROPERTY))}"
        for key, value in {"file": path_in_repository(path), **properties}.items()
    )
    text = printable(shortened(message, _MESSAGE_LIMIT).translate(_IN_A_MESSAGE))
    return f"::{level} {written}::{text}".replace("##[", "## [")


RENDERER = GithubRenderer
