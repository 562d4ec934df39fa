"""Small lists for tests."""

import re

from deckcheck.simulation.decks import playable
from deckcheck.sources.files import Input
from deckcheck.validation.config import Settings
from deckcheck.validation.reading import shared_workspace
from deckcheck.validation.report import report_on
from tests.shared_data import ROOT

DECKLISTS = ROOT / "decklists"
DRAGAPULT = (DECKLISTS / "dragapult.txt").read_text("utf-8")
ARCHALUDON = (DECKLISTS / "archaludon.txt").read_text("utf-8")
BEGINNER = (DECKLISTS / "beginner-fire.txt").read_text("utf-8")


def padded(*lines, size=60, basic="1 Dreepy TWM 128"):
    """The lines first, then a Basic and enough basic Energy."""
    lines = [*lines, basic] if basic else list(lines)
    listed = sum(int(count[0]) for line in lines if (count := re.match(r"\d+", line)))
    return "\n".join([*lines, f"{size - listed} Fire Energy"]) + "\n"


def read(workspace, text, format=None, date=None):
    settings = "".join(f"\n# {k}: {v}" for k, v in (("format", format), ("date", date)) if v)
    return workspace.load_one(Input("list.txt", text + settings))


def judge(loaded):
    """The whole report on a deck. A workspace with any cards can supply the other formats."""
    return report_on(shared_workspace(Settings()), loaded)


def faults(workspace, text, format=None, date=None):
    """Every error and warning, as its code and its lines."""
    report = judge(read(workspace, text, format, date))
    found = [each for each in report.findings if each.severity != "advice"]
    return [(each.code, *(quote.line.number for quote in each.quotes)) for each in found]


def contents(loaded):
    return [(entry.copies, str(entry.card)) for entry in loaded.deck.entries]


def side_of(loaded, **options):
    return playable(loaded.label, loaded.deck, loaded.rules, **options).side()
