"""Small lists for tests."""

import re

from deckcheck.analysis.sources import Source
from deckcheck.analysis.validation import judge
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


def read(session, text, format=None, date=None):
    settings = "".join(f"\n# {k}: {v}" for k, v in (("format", format), ("date", date)) if v)
    return session.read_one(Source("list.txt", text + settings))


def faults(session, text, format=None, date=None):
    """Every error and warning, as its code and its lines."""
    report = judge(read(session, text, format, date))
    found = [each for each in report.findings if each.severity != "advice"]
    return [(each.code, *(quote.line.number for quote in each.quotes)) for each in found]


def contents(submission):
    return [(entry.copies, str(entry.card)) for entry in submission.deck.entries]
