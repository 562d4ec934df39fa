"""The result of `validate` as CSV: a row for each deck, in the input's order."""

from deckcheck.cli.common.spreadsheet import csv_document
from deckcheck.validation.report import DeckReport, Validation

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


def render(validation: Validation) -> bytes:
    return csv_document([_HEADERS, *map(_row, validation.reports(advise=False))])


def _row(report: DeckReport) -> list[object]:
    loaded = report.loaded
    problems = "; ".join(finding.message for finding in report.remarkable)
    who = [loaded.path, loaded.player.name, loaded.player.id]
    about = [loaded.place, loaded.title or "", loaded.rules.description, loaded.deck.size]
    return [*who, report.verdict, problems, *about]
