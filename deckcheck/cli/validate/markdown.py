"""Render the result of `validate` as Markdown, for a GitHub step summary or a comment."""

from deckcheck.checks.finding import Verdict, merge_similar_findings
from deckcheck.cli.common import console, verdicts
from deckcheck.cli.common.markdown import escape, format_finding, table
from deckcheck.cli.common.terminal import percent
from deckcheck.cli.validate.renderer import Renderer
from deckcheck.validation.pipeline import Pipeline
from deckcheck.validation.report import DeckReport, Rank
from deckcheck.validation.summary import Summary

_ICONS = {Verdict.LEGAL: "✅", Verdict.UNVERIFIED: "⚠️", Verdict.ILLEGAL: "❌"}
_MAX_BYTES = 900_000  # GitHub limits a step summary to 1 MiB.


class MarkdownRenderer(Renderer):
    """The renderer for `--output-format markdown`."""

    def __init__(self, pipeline: Pipeline) -> None:
        super().__init__(pipeline)
        self._decks: list[tuple[Rank, list[object], str]] = []

    def add(self, report: DeckReport) -> None:
        """Keep the deck's row of the table, and its section of findings."""
        self._decks.append((report.rank, _table_row(report), _format_findings(report)))

    def write(self, summary: Summary) -> None:
        """Print the totals, the tables and the findings, with the worst deck first."""
        decks = sorted(self._decks, key=lambda deck: deck[0])
        blocks = ["## deckcheck", f"**{verdicts.format_totals(summary)}**"]
        if summary.failures:
            blocks.append(table(["File", "Could not be checked"], summary.failures))
        if summary.skipped:
            rows = ((skipped.label, skipped.reason) for skipped in summary.skipped)
            blocks.append(table(["Skipped", "Why"], rows))
        if decks:
            headers = ["List", "Verdict", "Checked against", "Cards", "Mulligan"]
            blocks.append(table(headers, (row for _, row, _ in decks)))
        blocks += [findings for _, _, findings in decks if findings]
        console.emit(_truncate("\n\n".join(blocks)))


def _table_row(report: DeckReport) -> list[object]:
    """Return a deck's cells in the table of verdicts."""
    loaded = report.loaded
    icon = _ICONS[Verdict.ILLEGAL if report.fails else report.verdict]
    verdict = f"{icon} {report.verdict}"
    mulligan = "" if report.mulligan is None else percent(report.mulligan)
    return [loaded.label, verdict, loaded.rules.description, loaded.deck.size, mulligan]


def _format_findings(report: DeckReport) -> str:
    """Return a Markdown section that lists a deck's findings, or "" if it has none."""
    if not report.findings:
        return ""
    items = "\n".join(map(format_finding, merge_similar_findings(report.findings)))
    return f"### {escape(report.loaded.label)}\n\n{items}"


def _truncate(text: str) -> str:
    """Cut text that is too long for a step summary at the end of a line, and add a notice."""
    data = text.encode()
    if len(data) <= _MAX_BYTES:
        return text
    kept = data[: data.rindex(b"\n", 0, _MAX_BYTES)].decode()
    return f"{kept}\n\nCut short to fit a step summary; `--output-format json` has the rest."


RENDERER = MarkdownRenderer
