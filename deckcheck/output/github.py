"""The result of `validate` as GitHub workflow commands, which annotate a pull request."""

import os
from collections.abc import Iterator

from deckcheck.analysis.validation import DeckReport, Validation
from deckcheck.checks.finding import Severity, Verdict
from deckcheck.output import verdicts
from deckcheck.support.text import printable, shortened

_LEVELS = {Severity.ERROR: "error", Severity.WARNING: "warning", Severity.ADVICE: "notice"}
_MESSAGE_LIMIT = 4000
_IN_A_MESSAGE = {"%": "%25", "\r": "%0D", "\n": "%0A"}
_IN_A_PROPERTY = _IN_A_MESSAGE | {":": "%3A", ",": "%2C"}


def render(validation: Validation) -> str:
    commands = [
        _command(
            "error", failure.message, file=failure.path, title="deckcheck could not check this"
        )
        for failure in validation.failures
    ]
    for report in validation.worst_first():
        commands += _annotations(report, validation)
    return "\n".join([*commands, f"deckcheck: {verdicts.total(validation)}"])


def _annotations(report: DeckReport, validation: Validation) -> Iterator[str]:
    submission = report.submission
    # A pull request shows only annotations that have a line.
    first_line = next((entry.line.number for entry in submission.deck.entries), 1)
    for finding in report.findings:
        message = f"{finding.message}\nhelp: {finding.help}" if finding.help else finding.message
        line = str(finding.line or first_line)
        level = _LEVELS[finding.severity]
        yield _command(level, message, file=submission.path, line=line, title=finding.code)
    if validation.fails(report) and report.verdict is not Verdict.ILLEGAL:
        message = f"{report.verdict} ({verdicts.qualifier(report)}), which this run does not accept"
        yield _command(
            "error", message, file=submission.path, line=str(first_line), title="deckcheck"
        )


def _command(level: str, message: str, *, file: str, **properties: str) -> str:
    in_a_property = str.maketrans(_IN_A_PROPERTY)
    properties = {"file": file.replace(os.sep, "/"), **properties}
    written = ",".join(
        f"{key}={printable(value.translate(in_a_property))}" for key, value in properties.items()
    )
    text = printable(shortened(message, _MESSAGE_LIMIT).translate(str.maketrans(_IN_A_MESSAGE)))
    return f"::{level} {written}::{text}".replace("##[", "## [")
