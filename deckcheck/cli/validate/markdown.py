"""The result of `validate` as Markdown, for a step summary or a comment."""

from deckcheck.checks.finding import Verdict, in_blocks
from deckcheck.cli.common import verdicts
from deckcheck.cli.common.markdown import escaped, finding_item, table
from deckcheck.cli.common.terminal import percent
from deckcheck.validation.report import DeckReport, Validation

_MARKS = {Verdict.LEGAL: "✅", Verdict.UNVERIFIED: "⚠️", Verdict.ILLEGAL: "❌"}
# A step summary may have 1 MiB.
_MOST_BYTES = 900_000


def render(validation: Validation) -> str:
    decks = [(report.rank, _row(report), _findings(report)) for report in validation.reports()]
    decks.sort(key=lambda deck: deck[0])
    blocks = ["## deckcheck", f"**{verdicts.total(validation)}**"]
    if validation.failures:
        blocks.append(table(["File", "Could not be checked"], validation.failures))
    if validation.skipped:
        blocks.append(table(["Skipped", "Why"], ((s.label, s.reason) for s in validation.skipped)))
    if decks:
        headers = ["List", "Verdict", "Checked against", "Cards", "Mulligan"]
        blocks.append(table(headers, (row for _, row, _ in decks)))
    blocks += [findings for _, _, findings in decks if findings]
    return _within_the_limit("\n\n".join(blocks))


def _row(report: DeckReport) -> list[object]:
    loaded = report.loaded
    verdict = f"{_MARKS[Verdict.ILLEGAL if report.fails else report.verdict]} {report.verdict}"
    mulligan = "" if report.mulligan is None else percent(report.mulligan)
    return [
        loaded.label,
        verdict,
        loaded.rules.description,
        loaded.deck.size,
        mulligan,
    ]


def _findings(report: DeckReport) -> str:
    items = "\n".join(map(finding_item, in_blocks(report.findings)))
    return items and f"### {escaped(report.loaded.label)}\n\n{items}"


def _within_the_limit(text: str) -> str:
    data = text.encode()
    if len(data) <= _MOST_BYTES:
        return text
    kept = data[: data.rindex(b"\n", 0, _MOST_BYTES)].decode()
    return f"{kept}\n\nCut short to fit a step summary; `--output-format json` has the rest."
