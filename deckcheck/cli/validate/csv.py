"""Render the result of `validate` as CSV, with a row for each deck in the order of the input."""

from deckcheck.cli.common import console, verdicts
from deckcheck.cli.common.spreadsheet import csv_document
from deckcheck.cli.validate.renderer import Renderer
from deckcheck.validation.pipeline import Pipeline
from deckcheck.validation.report import FAULTS_ONLY, DeckReport, Detail
from deckcheck.validation.summary import Summary

_HEADERS = (
    "path",
    "player",
    "player_id",
    "verdict",
    "problems",
    "place",
    "title",
    "checked_against",
    "cards",
)


class CsvRenderer(Renderer):
    """The renderer for `--output-format csv`."""

    def __init__(self, pipeline: Pipeline) -> None:
        super().__init__(pipeline)
        self._rows: list[list[object]] = []

    def detail_needed(self, *, is_long: bool) -> Detail:
        """Ask only for each deck's faults, since no column shows advice."""
        return FAULTS_ONLY

    def add(self, report: DeckReport) -> None:
        """Keep the deck's row."""
        self._rows.append(_csv_row(report))

    def write(self, summary: Summary) -> None:
        """Print the CSV, and name the skipped lists on standard error."""
        console.emit(csv_document([_HEADERS, *self._rows]))
        console.show_on_stderr(*verdicts.format_skipped(summary))


def _csv_row(report: DeckReport) -> list[object]:
    """Return a deck's cells, in the order of the headers."""
    loaded = report.loaded
    return [
        loaded.path,
        loaded.player.name,
        loaded.player.id,
        report.verdict,
        "; ".join(finding.message for finding in report.faults_and_notices),
        loaded.place,
        loaded.title or "",
        loaded.rules.description,
        loaded.deck.size,
    ]


RENDERER = CsvRenderer
