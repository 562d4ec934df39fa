"""The self-contained pages of `report`: one deck, or a whole event."""

from collections.abc import Sequence
from pathlib import Path

import jinja2

from deckcheck.cards.names import fold
from deckcheck.checks.finding import Finding, Verdict, in_blocks
from deckcheck.cli.common import verdicts
from deckcheck.cli.common.terminal import one_in, percent
from deckcheck.cli.odds import assumptions, headline_figures
from deckcheck.cli.simulate import entrant
from deckcheck.decklist.families import evolution_lines
from deckcheck.events.privacy import without_years
from deckcheck.events.sheet import for_a_deck_check
from deckcheck.events.usage import Played, archetypes_of, usage_of
from deckcheck.odds.overview import Mulligans, evolutions_on_time, overview_of
from deckcheck.simulation.runs import simulate_set_up
from deckcheck.support import DeckcheckError, printable
from deckcheck.support.files import relative_path
from deckcheck.workspace.loading import LoadedDeck
from deckcheck.workspace.openings import with_caveats
from deckcheck.workspace.sources import STDIN, Skipped, label_of
from deckcheck.workspace.validation import DeckReport, Validation

_GAMES, _TURNS = 400, 3
_STATES = {
    Verdict.ILLEGAL: "is not legal",
    Verdict.UNVERIFIED: "could not be checked in full",
    Verdict.LEGAL: "is legal, but needs a look",
}
_GROUPS_SHOWN = {
    "@supporter": "A Supporter",
    "@item": "An Item",
    "@stadium": "A Stadium",
    "@energy": "An Energy",
}


def deck_page(report: DeckReport, folders: Sequence[Path]) -> str:
    loaded = report.loaded
    families = evolution_lines(loaded.deck, loaded.rules.cards)
    try:
        odds = with_caveats(loaded)
    except DeckcheckError as error:
        why = str(error).removeprefix(f"{loaded.label}: ")
        return _render("deck.html", folders, report=report, families=families, why_no_odds=why)
    overview = overview_of(odds.opening)
    starters = {pile.card.name for pile in odds.opening.piles if pile.keeps_hand}
    return _render(
        "deck.html",
        folders,
        report=report,
        families=families,
        mulligans=Mulligans(odds.opening),
        headlines=headline_figures(overview),
        groups={
            _GROUPS_SHOWN[row.name]: row for row in overview.groups if row.name in _GROUPS_SHOWN
        },
        by_copies=sorted(
            {
                row.copies: row
                for row in overview.cards
                if row.name not in starters and row.copies <= 4
            }.items()
        ),
        on_time=evolutions_on_time(odds.opening, families),
        assumptions=assumptions(odds),
        **_setting_up(loaded),
    )


def _setting_up(loaded: LoadedDeck) -> dict[str, object]:
    try:
        played = entrant(loaded)
        set_up = simulate_set_up(played.deck, _GAMES, _TURNS, seed=1, progress=lambda *_: None)
    except DeckcheckError as error:
        return {"why_no_games": str(error).removeprefix(f"{loaded.label}: ")}
    return {"set_up": set_up, "goal": played.deck.goal, "coverage": played.coverage}


def event_page(
    validation: Validation, reports: Sequence[DeckReport], folders: Sequence[Path]
) -> str:
    lists = [Played.of(report.loaded.deck) for report in reports]
    archetypes = archetypes_of(lists)
    entries = list(enumerate(zip(reports, archetypes, strict=True)))
    return _render(
        "event.html",
        folders,
        validation=validation,
        problems=sorted(((n, r) for n, (r, _) in entries if r.remarkable), key=lambda p: p[1].rank),
        entries=sorted(entries, key=lambda entry: fold(entry[1][0].loaded.label)),
        usage=usage_of(lists, archetypes),
    )


def _message(report: DeckReport) -> str:
    """Ready to send to the player."""
    name, rules = report.loaded.player.name, report.loaded.rules
    state = _STATES[report.legality]
    sentences = [
        f"Hi {name}, your" if name else "Hi, your",
        f" decklist {state} ({rules.description}):",
    ]
    for finding in in_blocks(report.faults):
        # A block's summary has only a total, so the player needs its lines.
        is_a_block = len(finding.quotes) > 1 or finding.code == "unverified-card"
        lines = ", ".join(quote.text for quote in finding.quotes if is_a_block)
        text = f"{finding.summary} ({lines})" if lines else finding.summary
        sentences.append(f"\n- {_without_birth_dates(text, finding)}")
    return "".join([*sentences, "\nPlease check it and send it again."])


def _without_birth_dates(text: str, finding: Finding) -> str:
    """A line that could not be read may be anything, a date of birth too."""
    return without_years(text) if finding.code in ("unreadable-line", "unknown-card") else text


def _render(template: str, folders: Sequence[Path], **context: object) -> str:
    def short(path: str) -> str:
        """A page is passed around, so it leaves out the folders above the lists."""
        return printable(min((relative_path(path, folder) for folder in folders), key=len))

    def label(each: LoadedDeck | Skipped) -> str:
        return label_of(
            each.path if each.path == STDIN else short(each.path),
            each.player,
            without_years(each.place),
        )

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
        "short": short,
        "label": label,
        "message": _message,
        "in_blocks": in_blocks,
        "for_a_deck_check": for_a_deck_check,
        "without_dates": without_years,
        "without_birth_dates": _without_birth_dates,
    }
    return environment.get_template(template).render(verdicts=verdicts, **context)
