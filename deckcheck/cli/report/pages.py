"""The self-contained pages of `report`: one deck, or an organiser's overview."""

from collections.abc import Sequence
from pathlib import Path

import jinja2

from deckcheck.checks.finding import in_blocks
from deckcheck.cli.common import verdicts
from deckcheck.cli.common.terminal import one_in, percent
from deckcheck.cli.odds import assumptions, headline_figures
from deckcheck.decklist.families import evolution_lines
from deckcheck.odds.overview import Mulligans, overview_of
from deckcheck.support import DeckcheckError, printable
from deckcheck.support.files import relative_path
from deckcheck.workspace.openings import with_caveats
from deckcheck.workspace.validation import DeckReport, Validation


def deck_page(report: DeckReport, folder: Path) -> str:
    loaded = report.loaded
    context: dict[str, object] = {"families": evolution_lines(loaded.deck, loaded.rules.cards)}
    try:
        odds = with_caveats(loaded)
        overview = overview_of(odds.opening)
        context |= {"mulligans": Mulligans(odds.opening), "overview": overview}
        context |= {"assumptions": assumptions(odds), "headlines": headline_figures(overview)}
    except DeckcheckError as error:
        context["why_no_odds"] = str(error).removeprefix(f"{loaded.label}: ")
    return _render("deck.html", folder, report=report, **context)


def overview_page(validation: Validation, reports: Sequence[DeckReport], folder: Path) -> str:
    worst_first = sorted(reports, key=lambda report: report.rank)
    return _render("overview.html", folder, validation=validation, reports=worst_first)


def _render(template: str, folder: Path, **context: object) -> str:
    def within_the_folder(label: str) -> str:
        """A page is passed around, so it leaves out the folders above the lists."""
        return printable(relative_path(label, folder))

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
        "short": within_the_folder,
        "width": lambda share: f"{float(min(share, 1)):.1%}",
    }
    return environment.get_template(template).render(verdicts=verdicts, **context)
