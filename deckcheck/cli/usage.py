"""deckcheck usage"""

from collections import Counter
from collections.abc import Sequence

import click

from deckcheck.cards.card import Category
from deckcheck.cards.names import is_short_for, lookup_key, spelt_like
from deckcheck.cli.common import console, options
from deckcheck.cli.common.console import Json
from deckcheck.cli.common.spreadsheet import csv_document
from deckcheck.cli.common.terminal import bar, bold, dim, paragraphs, percent, table
from deckcheck.cli.common.verdicts import NOTHING_CHECKED, skipped_json, skipped_lines
from deckcheck.events.event import check_event
from deckcheck.events.usage import CardUsage, Difference, Played, Usage, archetypes_of, usage_of
from deckcheck.support import DeckcheckError, counted, did_you_mean, listed, shortened
from deckcheck.validation.opening import Selection

_RARELY = 0.1  # The text leaves out the cards that a smaller share of the lists play.


@click.command("usage")
@options.paths_argument
@options.roster_and_deadline
@options.pipeline_options()
@click.option(
    "--with",
    "wanted",
    metavar="NAME",
    multiple=True,
    help="Count only the lists that play this card. Repeatable.",
)
@click.option(
    "--mine",
    metavar="LIST",
    type=options.LIST,
    help="Show where this list differs from the others.",
)
@options.include
@options.output_format("csv")
def command(
    setup: options.Setup,
    paths: Sequence[str],
    wanted: Sequence[str],
    mine: str | None,
    include: Sequence[str],
    output_format: str,
) -> None:
    """Show what people play: the archetypes, and each card's share and usual count.

    Each player counts once, with the list that stands, legal or not.

    \b
    Examples:
      deckcheck usage responses.csv
      deckcheck usage standings.json --with "Dragapult ex" --mine my-deck.txt
    """
    pipeline = setup.pipeline()
    mine_file = pipeline.opener.open(mine) if mine else None
    if mine_file:
        pipeline.only_deck(mine_file)  # It gets any newer cards that it needs before the others.
    people, summary, _ = check_event(pipeline, Selection(paths, include))
    own = Played.of(pipeline.only_deck(mine_file).deck) if mine_file else None
    lists = [Played.of(person.report.loaded.deck) for person in people if person.report]
    names = [_played_name(typed, lists) for typed in wanted if lists]
    kept = [
        (played, archetype)
        for played, archetype in zip(lists, archetypes_of(lists), strict=True)
        if all(name in played.copies for name in names)
    ]
    if lists and not kept:
        raise DeckcheckError(f"no list plays {listed(names)} together")
    usage = usage_of([played for played, _ in kept], [archetype for _, archetype in kept])
    differences = usage.differences(own) if own else None
    if output_format == "json":
        console.write(as_json(usage, differences) | skipped_json(summary))
    elif output_format == "csv":
        console.emit(as_csv(usage, own))
    elif lists:
        among = f" with {listed(names)}, of {len(lists):,}" if names else ""
        console.show(as_text(usage, counted(usage.lists, "list") + among, differences))
        if own and not names:
            main = archetypes_of([*lists, own])[-1]
            console.hint(f'`--with "{main}"` compares it with lists of its own kind.')
    if output_format != "json":
        console.hint(*skipped_lines(summary))
    if left_out := summary.decks - len(lists):
        console.hint(f"{counted(left_out, 'list')} left out, as replaced or late")
    is_empty = not lists and output_format == "text"
    console.finish(summary.failures, last_line=NOTHING_CHECKED if is_empty else "")


def _played_name(typed: str, lists: Sequence[Played]) -> str:
    """The name in full, or else the most played of those that it is short for."""
    names = [
        name for name, _ in Counter(name for each in lists for name in each.copies).most_common()
    ]
    alike = [name for name in names if lookup_key(name) == lookup_key(typed)]
    longer = [name for name in names if is_short_for(typed, name)]
    if not (alike or longer):
        raise DeckcheckError(f"no list plays '{typed}'; {did_you_mean(typed, names)}".rstrip("; "))
    return min(spelt_like(typed, alike)) if alike else longer[0]


def as_text(usage: Usage, heading: str, differences: Sequence[Difference] | None) -> str:
    def share(lists: int) -> list[object]:
        return [lists, percent(lists / usage.lists, 0), bar(lists / usage.lists, 20)]

    archetypes = [[shortened(name, 36), *share(n)] for name, n in usage.archetypes.items()]
    blocks = [bold(heading), table(archetypes, "lrrl", ["Archetype", "Lists", "Share", ""])]
    common = [card for card in usage.cards if card.lists >= _RARELY * usage.lists]
    for category in Category:
        cards = [card for card in common if card.category is category]
        rows = [[shortened(c.name, 36), c.usual_count, *share(c.lists)] for c in cards]
        blocks.append(
            table(rows, "lrrrl", [category, "Usual", "Lists", "Share", ""]) if rows else ""
        )
    if rare := len(usage.cards) - len(common):
        blocks.append(
            dim(f"{counted(rare, 'card')} in under a tenth of the lists: see the CSV or JSON.")
        )
    if differences:
        rows = [
            [shortened(d.name, 36), d.mine, d.usual_count or "", *share(d.lists)]
            for d in differences
        ]
        blocks.append(
            table(rows, "lrrrrl", ["Where mine differs", "Mine", "Usual", "Lists", "Share", ""])
        )
    elif differences is not None:
        blocks.append("My list plays the usual cards, in the usual numbers.")
    return paragraphs(*blocks)


def as_json(usage: Usage, differences: Sequence[Difference] | None) -> Json:
    return {
        "lists": usage.lists,
        "archetypes": [{"name": name, "lists": n} for name, n in usage.archetypes.items()],
        "cards": [c._asdict() | {"category": c.category.name.lower()} for c in usage.cards],
        "mine": None if differences is None else [each._asdict() for each in differences],
    }


def as_csv(usage: Usage, mine: Played | None) -> bytes:
    rows: list[list[object]] = [[*CardUsage._fields, "share", *["mine"] * bool(mine)]]
    for card in usage.cards:
        rows.append(
            [*card, round(card.lists / usage.lists, 4), *([mine.copies[card.name]] if mine else [])]
        )
    return csv_document(rows)
