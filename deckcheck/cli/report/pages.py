"""The self-contained pages of `report`: one deck, or a whole event."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import jinja2

from deckcheck.cards.addresses import PICTURE_HOST, picture_url
from deckcheck.cards.card import Category
from deckcheck.checks.finding import in_blocks
from deckcheck.cli.common import verdicts
from deckcheck.cli.common.messages import message_for
from deckcheck.cli.common.people import people_total, why_not_ready
from deckcheck.cli.common.terminal import one_in, percent
from deckcheck.cli.odds import assumptions, headline_figures
from deckcheck.decklist.deck import MatchedBy, deck_of
from deckcheck.decklist.families import evolution_lines
from deckcheck.events.people import Person, Status
from deckcheck.events.sheet import for_a_deck_check
from deckcheck.events.usage import Played, archetypes_of, usage_of
from deckcheck.odds.overview import Mulligans, evolutions_on_time, overview_of
from deckcheck.simulation.entrants import SettingUp
from deckcheck.sources.files import STDIN
from deckcheck.sources.submission import NoList, label_of
from deckcheck.support import DeckcheckError, grouped, printable
from deckcheck.support.files import relative_path
from deckcheck.text.personal import masked
from deckcheck.validation.for_odds import with_caveats
from deckcheck.validation.reading import LoadedDeck
from deckcheck.validation.report import DeckReport
from deckcheck.validation.summary import Summary

_GROUPS_SHOWN = {
    "@supporter": "A Supporter",
    "@item": "An Item",
    "@stadium": "A Stadium",
    "@energy": "An Energy",
}


class Picture(NamedTuple):
    """One card of the grid of pictures."""

    copies: int
    name: str
    url: str | None


def deck_page(
    report: DeckReport, games: SettingUp | str, folders: Sequence[Path], with_pictures: bool
) -> str:
    """Return the page of one deck. `games` are those that were played, or why there were none."""
    loaded = report.loaded
    pictures = _pictures(loaded) if with_pictures else []
    families = evolution_lines(loaded.deck, loaded.rules.cards)
    try:
        odds = with_caveats(loaded)
    except DeckcheckError as error:
        why = str(error).removeprefix(f"{loaded.label}: ")
        return _render(
            "deck.html",
            folders,
            report=report,
            families=families,
            pictures=pictures,
            why_no_odds=why,
        )
    overview = overview_of(odds.opening)
    starters = {pile.card.name for pile in odds.opening.piles if pile.keeps_hand}
    return _render(
        "deck.html",
        folders,
        report=report,
        families=families,
        pictures=pictures,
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
        games=games,
    )


def _pictures(loaded: LoadedDeck) -> list[Picture]:
    """Return a picture for each print, Pokémon first. A card that is not known has only a name."""
    categories, sets = list(Category), loaded.rules.cards.sets
    entries = sorted(loaded.deck.entries, key=lambda entry: categories.index(entry.card.category))
    copies: Counter[tuple[str, str | None]] = Counter()
    for entry in entries:
        card = entry.card
        if card.is_basic_energy and entry.match.matched_by is not MatchedBy.PRINT:
            card = loaded.rules.cards.basic_energy(card.provides[0])
        copies[card.name, picture_url(card, sets) if entry.match.is_known else None] += entry.copies
    return [Picture(count, name, url) for (name, url), count in copies.items()]


def event_page(summary: Summary, people: Sequence[Person], folders: Sequence[Path]) -> str:
    reports = {id(person): person.report for person in people if person.report}
    lists = [Played.of(report.loaded.deck) for report in reports.values()]
    archetypes = archetypes_of(lists)
    archetype_of = dict(zip(reports, archetypes, strict=True))
    seats = [
        (number, person, archetype_of.get(id(person), "")) for number, person in enumerate(people)
    ]
    to_chase = [seat for seat in seats if seat[1].needs_chasing]
    return _render(
        "event.html",
        folders,
        summary=summary,
        total=people_total(people),
        to_chase=sorted(to_chase, key=lambda seat: list(Status).index(seat[1].status)),
        divisions=grouped((seat[1].age.division, seat) for seat in seats),
        usage=usage_of(lists, archetypes),
    )


def anonymous_page(summary: Summary, people: Sequence[Person]) -> str:
    """Return an event's page for the public.

    It is built from the card data alone, so no word that a player wrote can reach it. The lists are
    in the order of their cards, since the order of the names would give them away.
    """
    reports = [person.report for person in people if person.report]
    decks = [
        deck_of(
            Counter(
                entry.card
                for entry in report.loaded.deck.entries
                if entry.match.is_known
                for _ in range(entry.copies)
            )
        )
        for report in reports
    ]
    lists = list(map(Played.of, decks))
    archetypes = archetypes_of(lists)
    rows = sorted(
        zip(archetypes, decks, reports, strict=True),
        key=lambda row: (row[0], sorted(map(str, row[1].cards()))),
    )
    return _render(
        "public.html",
        [],
        checked_against=list(summary.checked_against),
        lists=[
            (name, deck, report.verdict, report.loaded.deck.size - deck.size)
            for name, deck, report in rows
        ],
        usage=usage_of(lists, archetypes),
    )


def _render(template: str, folders: Sequence[Path], **context: object) -> str:
    def short(path: str) -> str:
        """A page is passed around, so it leaves out the folders above, and any date or address."""
        return printable(masked(min((relative_path(path, each) for each in folders), key=len)))

    def label(each: LoadedDeck | NoList) -> str:
        return label_of(
            each.path if each.path == STDIN else short(each.path), each.player, each.place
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
        "message": message_for,
        "why_not_ready": why_not_ready,
        "in_blocks": in_blocks,
        "for_a_deck_check": for_a_deck_check,
    }
    return environment.get_template(template).render(
        verdicts=verdicts, picture_host=PICTURE_HOST, **context
    )
