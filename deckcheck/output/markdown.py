"""The result of `validate` as Markdown, for a step summary or a comment."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from deckcheck.analysis.validation import DeckReport
from deckcheck.analysis.validation_run import Validation
from deckcheck.checks.finding import Finding, Verdict, in_blocks
from deckcheck.output import verdicts
from deckcheck.output.figures import percent
from deckcheck.support.text import printable

_MARKS = {Verdict.LEGAL: "✅", Verdict.UNVERIFIED: "⚠️", Verdict.ILLEGAL: "❌"}
# A step summary may have 1 MiB.
_MOST_BYTES = 900_000
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", "@": "@<!-- -->"}
_ACTIVE = re.compile(r"[\\`*_\[\]|#~$&<>]|(?<=:):|:(?=//)|(?<=www)\.|@(?=\w)")


class DeckMarkdown(NamedTuple):
    row: list[object]
    findings: str


def escaped(text: str) -> str:
    """Text that makes no markup, link, mention or table cell."""
    return _ACTIVE.sub(lambda found: _ENTITIES.get(found[0], f"\\{found[0]}"), printable(text))


def table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    cells = [[escaped(str(cell)) for cell in row] for row in (headers, *rows)]
    cells.insert(1, ["---"] * len(headers))
    return "\n".join(f"| {' | '.join(row)} |" for row in cells)


def render(validation: Validation[DeckMarkdown]) -> str:
    decks = validation.worst_first()
    blocks = ["## deckcheck", f"**{verdicts.total(validation)}**"]
    if validation.failures:
        blocks.append(table(["File", "Could not be checked"], validation.failures))
    if decks:
        headers = ["List", "Verdict", "Checked against", "Cards", "Mulligan"]
        blocks.append(table(headers, (deck.row for deck in decks)))
    blocks += [deck.findings for deck in decks if deck.findings]
    return _within_the_limit("\n\n".join(blocks))


def describe(report: DeckReport) -> DeckMarkdown:
    submission = report.submission
    verdict = f"{_MARKS[Verdict.ILLEGAL if report.fails else report.verdict]} {report.legality}"
    checked = verdicts.what_was_checked(submission.rules)
    mulligan = "" if report.mulligan is None else percent(report.mulligan)
    items = "\n".join(map(finding_item, in_blocks(report.findings)))
    return DeckMarkdown(
        row=[submission.label, verdict, checked, submission.deck.size, mulligan],
        findings=items and f"### {escaped(submission.label)}\n\n{items}",
    )


def finding_item(finding: Finding) -> str:
    place = f" (line {finding.line})" if finding.line else ""
    help = f"\n  - help: {escaped(finding.help)}" if finding.help else ""
    return f"- **{finding.severity}** `{finding.code}`{place}: {escaped(finding.message)}{help}"


def _within_the_limit(text: str) -> str:
    data = text.encode()
    if len(data) <= _MOST_BYTES:
        return text
    kept = data[: data.rindex(b"\n", 0, _MOST_BYTES)].decode()
    return f"{kept}\n\nCut short to fit a step summary; `--output-format json` has the rest."
