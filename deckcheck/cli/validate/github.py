"""The result of `validate` as GitHub workflow commands, which annotate a pull request."""

from collections.abc import Iterator

from deckcheck.checks.finding import Severity
from deckcheck.cli.common import verdicts
from deckcheck.support import printable, shortened
from deckcheck.validation.environment import path_in_repository
from deckcheck.validation.report import DeckReport, Validation

_LEVELS = {Severity.ERROR: "error", Severity.WARNING: "warning", Severity.ADVICE: "notice"}
_MESSAGE_LIMIT = 4000
_IN_A_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_A_PROPERTY = _IN_A_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def render(validation: Validation) -> str:
    decks = [(report.rank, list(_annotations(report))) for report in validation.reports()]
    commands = [
        _command("error", failure.message, failure.path, title="deckcheck could not check this")
        for failure in validation.failures
    ]
    commands += [
        _command(
            "warning", f"{each.label}: {each.reason}", each.path, title="deckcheck skipped this"
        )
        for each in validation.skipped
    ]
    commands += (line for _, lines in sorted(decks, key=lambda deck: deck[0]) for line in lines)
    return "\n".join([*commands, f"deckcheck: {verdicts.total(validation)}"])


def _annotations(report: DeckReport) -> Iterator[str]:
    loaded = report.loaded
    path, entries = loaded.path, loaded.deck.entries
    # A pull request shows only annotations that have a line.
    first_line = entries[0].line.number if entries and not loaded.has_own_lines else 1
    whose = f"{loaded.label}: " if loaded.has_own_lines or loaded.player.name else ""
    for finding in report.findings:
        message = f"{finding.message}\nhelp: {finding.help}" if finding.help else finding.message
        level, line = (
            _LEVELS[finding.severity],
            (not loaded.has_own_lines and finding.line) or first_line,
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
