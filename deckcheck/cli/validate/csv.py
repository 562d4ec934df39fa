"""The result of `validate` as CSV: a row for each deck, in the input's order."""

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
    def __init__(self, pipeline: Pipeline) -> None:
        super().__init__(pipeline)
        self._rows: list[list[object]] = []

    def detail(self, *, is_long: bool) -> Detail:
        return FAULTS_ONLY

    def add(self, report: DeckReport) -> None:
        self._rows.append(_row(report))

    def write(self, summary: Summary) -> None:
        console.emit(csv_document([_HEADERS, *self._rows]))
        console.hint(*verdicts.skipped_lines(summary))


def _row(report: DeckReport) -> list[object]:
    loaded = report.loaded
    problems = "; ".join(finding.message for finding in report.remarkable)
    who = [loaded.path, loaded.player.name, loaded.player.id]
    about = [loaded.place, loaded.title or "", loaded.rules.description, loaded.deck.size]
    return [*who, report.verdict, problems, *about]


RENDERER = CsvRenderer
