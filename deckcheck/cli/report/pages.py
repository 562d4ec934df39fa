"""Fill in the templates of `report`, which give a self-contained page for a deck or an event."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import jinja2

from deckcheck.cards.addresses import PICTURE_HOST, picture_url
from deckcheck.cards.card import Card, Category
from deckcheck.checks.finding import merge_similar_findings
from deckcheck.cli.common import verdicts
from deckcheck.cli.common.messages import compose_message
from deckcheck.cli.common.people import format_player_totals, why_not_ready
from deckcheck.cli.common.terminal import one_in, percent
from deckcheck.cli.odds import describe_assumptions
from deckcheck.decklist.deck import Deck, MatchedBy, deck_of
from deckcheck.decklist.families import Stage, evolution_lines
from deckcheck.events.people import Person, Status
from deckcheck.events.sheet import deck_check_rows
from deckcheck.events.usage import PlayedList, archetypes_of, usage_of
from deckcheck.odds.overview import Mulligans, evolutions_on_time, overview_of
from deckcheck.simulation.entrants import SetUpSample
from deckcheck.sources.files import STDIN
from deckcheck.sources.submission import NoList, format_label
from deckcheck.support import DeckcheckError, grouped, printable
from deckcheck.support.files import relative_path
from deckcheck.text.personal import mask_dates_and_emails
from deckcheck.validation.for_odds import DeckOpening, opening_with_caveats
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


class _PlayerRow(NamedTuple):
    """A player as an event's page lists them."""

    number: int  # It names the anchor that links to the player's list.
    person: Person
    archetype: str


def render_deck_page(
    report: DeckReport, games: SetUpSample | str, folders: Sequence[Path], with_pictures: bool
) -> str:
    """Return the HTML of one deck. `games` are those that were played, or why there were none."""
    loaded = report.loaded
    pictures = _collect_pictures(loaded) if with_pictures else []
    families = evolution_lines(loaded.deck, loaded.rules.cards)
    context: dict[str, object] = {"report": report, "families": families, "pictures": pictures}
    try:
        odds = opening_with_caveats(loaded)
    except DeckcheckError as error:
        context["why_no_odds"] = str(error).removeprefix(f"{loaded.label}: ")
    else:
        context |= _odds_context(odds, families)
        context["games"] = games
    return _render("deck.html", folders, **context)


def _odds_context(odds: DeckOpening, families: Sequence[Sequence[Stage]]) -> dict[str, object]:
    """Return the template variables for the charts of odds on a deck's page."""
    overview = overview_of(odds.opening)
    starters = {pile.card.name for pile in odds.opening.piles if pile.keeps_hand}
    # Apart from the starters, all cards with the same number of copies have the same odds.
    by_copies = {
        row.copies: row for row in overview.cards if row.name not in starters and row.copies <= 4
    }
    return {
        "mulligans": Mulligans(odds.opening),
        "headlines": {
            "A lone Basic to start with": overview.lone_basic,
            "A Supporter by your first turn": overview.supporter_by_first_turn,
            "An Energy by your first turn": overview.energy_by_first_turn,
        },
        "groups": {
            _GROUPS_SHOWN[row.name]: row for row in overview.groups if row.name in _GROUPS_SHOWN
        },
        "by_copies": sorted(by_copies.items()),
        "on_time": evolutions_on_time(odds.opening, families),
        "assumptions": describe_assumptions(odds),
    }


def _collect_pictures(loaded: LoadedDeck) -> list[Picture]:
    """Return a picture for each print, Pokémon first. A card that is not known has only a name."""
    categories, sets = list(Category), loaded.rules.cards.sets
    entries = sorted(loaded.deck.entries, key=lambda entry: categories.index(entry.card.category))
    copies: Counter[tuple[str, str | None]] = Counter()
    for entry in entries:
        card = entry.card
        if card.is_basic_energy and entry.match.matched_by is not MatchedBy.PRINT:
            card = loaded.rules.cards.basic_energy(card.provides[0])
        url = picture_url(card, sets) if entry.match.is_known else None
        copies[card.name, url] += entry.copies
    return [Picture(count, name, url) for (name, url), count in copies.items()]


def render_event_page(summary: Summary, people: Sequence[Person], folders: Sequence[Path]) -> str:
    """Return the HTML for an organiser: who is not ready, each division's lists, and the usage."""
    reports = {id(person): person.report for person in people if person.report}
    lists = [PlayedList.of(report.loaded.deck) for report in reports.values()]
    archetypes = archetypes_of(lists)
    archetype_of = dict(zip(reports, archetypes, strict=True))
    rows = [
        _PlayerRow(number, person, archetype_of.get(id(person), ""))
        for number, person in enumerate(people)
    ]
    to_chase = [row for row in rows if row.person.needs_chasing]
    return _render(
        "event.html",
        folders,
        summary=summary,
        total=format_player_totals(people),
        to_chase=sorted(to_chase, key=lambda row: list(Status).index(row.person.status)),
        divisions=grouped((row.person.age.division, row) for row in rows),
        usage=usage_of(lists, archetypes),
    )


def render_anonymous_page(summary: Summary, people: Sequence[Person]) -> str:
    """Return the HTML of an event for the public.

    It is built from the card data alone, so no word that a player wrote can reach it. The lists are
    in the order of their cards, since the order of the names would give them away.
    """
    reports = [person.report for person in people if person.report]
    decks = [_keep_known_cards(report.loaded.deck) for report in reports]
    lists = list(map(PlayedList.of, decks))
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


def _keep_known_cards(deck: Deck) -> Deck:
    """Return a new deck of only the known cards, which holds none of the list's own text."""
    copies: Counter[Card] = Counter()
    for entry in deck.entries:
        if entry.match.is_known and entry.copies > 0:
            copies[entry.card] += entry.copies
    return deck_of(copies)


def _render(template: str, folders: Sequence[Path], **context: object) -> str:
    """Fill in a template. Paths on the page are shown relative to the nearest of the folders."""

    def shorten_path(path: str) -> str:
        """Hide the folders above, and any date or address, since a page gets passed around."""
        shortest = min((relative_path(path, folder) for folder in folders), key=len)
        return printable(mask_dates_and_emails(shortest))

    def label_list(sent: LoadedDeck | NoList) -> str:
        """Return a list's label, with its path shortened."""
        path = sent.path if sent.path == STDIN else shorten_path(sent.path)
        return format_label(path, sent.player, sent.place)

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
        "short": shorten_path,
        "label": label_list,
        "message": compose_message,
        "why_not_ready": why_not_ready,
        "in_blocks": merge_similar_findings,
        "for_a_deck_check": deck_check_rows,
    }
    return environment.get_template(template).render(
        verdicts=verdicts, picture_host=PICTURE_HOST, **context
    )
