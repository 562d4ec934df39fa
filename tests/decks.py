"""Small lists for tests."""

import re

from deckcheck.simulation.decks import make_playable
from deckcheck.sources.submission import NoList, plain_file
from deckcheck.support import DeckcheckError
from deckcheck.validation.choosing import Request
from deckcheck.validation.config import Settings
from deckcheck.validation.library import shared_library
from deckcheck.validation.pipeline import Pipeline
from deckcheck.validation.report import check
from tests.shared_data import ROOT

DECKLISTS = ROOT / "decklists"
DRAGAPULT = (DECKLISTS / "dragapult.txt").read_text("utf-8")
ARCHALUDON = (DECKLISTS / "archaludon.txt").read_text("utf-8")
BEGINNER = (DECKLISTS / "beginner-fire.txt").read_text("utf-8")


def padded(*lines, size=60, basic="1 Dreepy TWM 128"):
    """Return a list with these lines first, then a Basic and enough basic Energy."""
    lines = [*lines, basic] if basic else list(lines)
    listed = sum(int(count[0]) for line in lines if (count := re.match(r"\d+", line)))
    return "\n".join([*lines, f"{size - listed} Fire Energy"]) + "\n"


def offline_pipeline():
    """Return a pipeline on the cards that are in the data folder now."""
    flags = Settings(update=False)
    return Pipeline(Request(flags), library=shared_library(flags))


def read(pipeline, text, format=None, date=None):
    settings = "".join(f"\n# {k}: {v}" for k, v in (("format", format), ("date", date)) if v)
    return pipeline.read_single_deck([plain_file("list.txt", text + settings)])


def decks_in_text(pipeline, text):
    return pipeline.read_submission(plain_file("list.txt", text))


def decks_in_file(pipeline, path, data=None):
    """Return a file's decks, less those that are skipped. Any error is raised."""
    results = list(pipeline.read(pipeline.opener.open(str(path), data)))
    for result in results:
        if isinstance(result, NoList) and result.is_error:
            raise DeckcheckError(result.reason)
    return [result for result in results if not isinstance(result, NoList)]


judge = check


def faults(pipeline, text, format=None, date=None):
    """Every error and warning, as its code and its lines."""
    report = judge(read(pipeline, text, format, date))
    found = [each for each in report.findings if each.severity != "advice"]
    return [(each.code, *(quote.line.number for quote in each.quotes)) for each in found]


def contents(loaded):
    return [(entry.copies, str(entry.card)) for entry in loaded.deck.entries]


def side_of(loaded, **options):
    return make_playable(loaded.label, loaded.deck, loaded.rules, **options).make_seat()
