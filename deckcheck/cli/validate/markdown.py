"""The result of `validate` as Markdown, for a step summary or a comment."""

from deckcheck.checks.finding import Verdict, in_blocks
from deckcheck.cli.common import console, verdicts
from deckcheck.cli.common.markdown import escaped, finding_item, table
from deckcheck.cli.common.terminal import percent
from deckcheck.cli.validate.renderer import Renderer
from deckcheck.validation.pipeline import Pipeline
from deckcheck.validation.report import DeckReport, Rank
from deckcheck.validation.summary import Summary

_MARKS = {Verdict.LEGAL: "✅", Verdict.UNVERIFIED: "⚠️", Verdict.ILLEGAL: "❌"}
# A step summary may have 1 MiB.
_MOST_BYTES = 900_000


class MarkdownRenderer(Renderer):
    def __init__(self, pipeline: Pipeline) -> None:
        super().__init__(pipeline)
        self._decks: list[tuple[Rank, list[object], str]] = []

    def add(self, report: DeckReport) -> None:
        self._decks.append((report.rank, _row(report), _findings(report)))

    def write(self, summary: Summary) -> None:
        decks = sorted(self._decks, key=lambda deck: deck[0])
        blocks = ["## deckcheck", f"**{verdicts.total(summary)}**"]
        if summary.failures:
            blocks.append(table(["File", "Could not be checked"], summary.failures))
        if summary.skipped:
            rows = ((skipped.label, skipped.reason) for skipped in summary.skipped)
            blocks.append(table(["Skipped", "Why"], rows))
        if decks:
            headers = ["List", "Verdict", "Checked against", "Cards", "Mulligan"]
            blocks.append(table(headers, (row for _, row, _ in decks)))
        blocks += [findings for _, _, findings in decks if findings]
        console.emit(_within_the_limit("\n\n".join(blocks)))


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


RENDERER = MarkdownRenderer
