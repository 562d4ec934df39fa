"""The self-contained pages of `report`: one deck, or an organiser's overview."""

import os
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

import jinja2

from deckcheck.analysis.profile import Profile
from deckcheck.analysis.session import Submission
from deckcheck.analysis.validation import DeckReport
from deckcheck.analysis.validation_run import Validation
from deckcheck.checks.finding import Finding, Verdict, in_blocks
from deckcheck.output import verdicts
from deckcheck.output.figures import one_in, percent
from deckcheck.output.odds import assumptions, headline_figures
from deckcheck.support.text import printable


class OverviewEntry(NamedTuple):
    name: str
    title: str | None
    verdict: Verdict
    qualifier: str
    size: int
    mulligan: Fraction | None
    faults: list[Finding]


def deck_page(profile: Profile) -> str:
    report = profile.report
    name = _name(report.submission, Path(report.submission.path).parent)
    context = {"assumptions": assumptions, "headline_figures": headline_figures}
    return _render("deck.html", name=name, profile=profile, report=report, **context)


def overview_page(validation: Validation[OverviewEntry]) -> str:
    return _render("overview.html", validation=validation)


def overview_entry(folder: Path, report: DeckReport) -> OverviewEntry:
    submission = report.submission
    return OverviewEntry(
        _name(submission, folder),
        submission.title,
        report.legality,
        verdicts.qualifier(report),
        submission.deck.size,
        report.mulligan,
        report.remarkable,
    )


def _name(submission: Submission, folder: Path) -> str:
    """A page is passed around, so it leaves out the folders above the lists."""
    return submission.label.removeprefix(printable(f"{folder}{os.sep}"))


def _render(template: str, **context: object) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "percent": percent,
        "one_in": one_in,
        "in_blocks": in_blocks,
        "printable": printable,
        "width": lambda share: f"{float(min(share, 1)):.1%}",
    }
    return environment.get_template(template).render(verdicts=verdicts, **context)
