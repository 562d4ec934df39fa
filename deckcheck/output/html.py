"""The self-contained pages of `report`: one deck, or an organiser's overview."""

import os
from pathlib import Path

import jinja2

from deckcheck.analysis.profile import Profile
from deckcheck.analysis.session import Submission
from deckcheck.analysis.validation import Validation
from deckcheck.output import verdicts
from deckcheck.output.figures import one_in, percent
from deckcheck.output.odds import assumptions, headline_figures
from deckcheck.support.text import printable


def deck_page(profile: Profile) -> str:
    context = {"assumptions": assumptions, "headline_figures": headline_figures}
    folder = Path(profile.report.submission.path).parent
    return _render("deck.html", folder, profile=profile, report=profile.report, **context)


def overview_page(validation: Validation, folder: Path) -> str:
    return _render("overview.html", folder, validation=validation)


def _render(template: str, folder: Path, **context: object) -> str:
    def name(submission: Submission) -> str:
        """A page is passed around, so it leaves out the folders above the lists."""
        return submission.label.removeprefix(printable(f"{folder}{os.sep}"))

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
        "printable": printable,
        "width": lambda share: f"{float(min(share, 1)):.1%}",
    }
    return environment.get_template(template).render(verdicts=verdicts, name=name, **context)
