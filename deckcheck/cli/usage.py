"""Run `deckcheck usage`: count the archetypes and cards of an event's lists, and print them."""

from collections import Counter
from collections.abc import Sequence

import click

from deckcheck.cards.card import Category
from deckcheck.cards.names import is_short_for, lookup_key, narrow_by_spelling
from deckcheck.cli.common import console, options
from deckcheck.cli.common.console import Json
from deckcheck.cli.common.spreadsheet import csv_document
from deckcheck.cli.common.terminal import bar, bold, dim, join_paragraphs, percent, table
from deckcheck.cli.common.verdicts import NOTHING_CHECKED, format_skipped, unchecked_json
from deckcheck.events.event import check_event
from deckcheck.events.usage import CardUsage, Difference, PlayedList, Usage, archetypes_of, usage_of
from deckcheck.support import DeckcheckError, counted, did_you_mean, listed, shortened
from deckcheck.validation.opening import Selection

_MIN_SHARE_SHOWN = 0.1  # The text leaves out the cards that a smaller share of the lists play.


@click.command("usage")
@options.paths_argument
@click.option(
    "--with",
    "wanted",
    metavar="NAME",
    multiple=True,
    help="Count only the lists that play this card. Repeat the option to require several cards.",
)
@click.option(
    "--mine",
    metavar="LIST",
    type=options.INPUT_PATH,
    help="Also show where this list differs from the lists that are counted.",
)
@options.roster_and_deadline
@options.pipeline_options(default_in_help="standard, or unlimited for a single list")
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
    """Show which decks and cards are played at an event.

    Decks are grouped by their main Pokémon. For each card you see the share of the lists that play
    it, and its most common count. Each player counts once, with the last list that they sent by the
    deadline, whether it is legal or not.

    A PATH is a form's export, tournament standings in JSON, a zip, a folder or a list. With no
    PATH, the paths in deckcheck.yaml are used.

    \b
    Examples:
      deckcheck usage form.csv
      deckcheck usage lists/ --with "Dragapult ex" --mine my-deck.txt
    """
    pipeline = setup.create_pipeline()
    my_file = pipeline.opener.open(mine) if mine else None
    if my_file:
        # Reading it now downloads any newer cards that it needs before the other lists are read.
        pipeline.read_single_deck(my_file)
    people, summary, _ = check_event(pipeline, Selection(paths, include))
    my_list = PlayedList.of(pipeline.read_single_deck(my_file).deck) if my_file else None
    lists = [PlayedList.of(person.report.loaded.deck) for person in people if person.report]
    names = [_find_played_name(typed, lists) for typed in wanted] if lists else []
    usage = _usage_of_lists_with(names, lists)
    differences = usage.differences(my_list) if my_list else None
    if output_format == "json":
        console.write(_usage_json(usage, differences) | unchecked_json(summary))
    elif output_format == "csv":
        console.emit(_usage_csv(usage, my_list))
    elif lists:
        heading = counted(usage.lists, "list")
        if names:
            heading += f" with {listed(names)}, of {len(lists):,}"
        console.show(_format_usage(usage, heading, differences))
        if my_list and not names:
            archetype = archetypes_of([*lists, my_list])[-1]
            console.show_on_stderr(
                f'`--with "{archetype}"` compares it with lists of its own kind.'
            )
    if output_format != "json":
        console.show_on_stderr(*format_skipped(summary))
    if left_out := summary.decks - len(lists):
        console.show_on_stderr(f"{counted(left_out, 'list')} left out, as replaced or late")
    last_line = NOTHING_CHECKED if not lists and output_format == "text" else ""
    console.finish(summary.failures, last_line=last_line)


def _find_played_name(typed: str, lists: Sequence[PlayedList]) -> str:
    """Return the card name in the lists that was typed, or the most played that it is short for."""
    list_counts = Counter(name for played in lists for name in played.copies)
    names = [name for name, _ in list_counts.most_common()]
    if exact := [name for name in names if lookup_key(name) == lookup_key(typed)]:
        return min(narrow_by_spelling(typed, exact))
    for name in names:
        if is_short_for(typed, name):
            return name
    message = f"no list plays '{typed}'"
    hint = did_you_mean(typed, names)
    raise DeckcheckError(f"{message}; {hint}" if hint else message)


def _usage_of_lists_with(names: Sequence[str], lists: Sequence[PlayedList]) -> Usage:
    """Count the lists that play all of these cards. Their archetypes are named from all lists."""
    kept, archetypes = [], []
    for played, archetype in zip(lists, archetypes_of(lists), strict=True):
        if all(name in played.copies for name in names):
            kept.append(played)
            archetypes.append(archetype)
    if lists and not kept:
        raise DeckcheckError(f"no list plays {listed(names)} together")
    return usage_of(kept, archetypes)


def _format_usage(usage: Usage, heading: str, differences: Sequence[Difference] | None) -> str:
    """Return the tables of archetypes and cards, and of the differences if `--mine` was given."""

    def share_cells(lists: int) -> list[object]:
        """Return the three cells for a number of lists: the number, its share and a bar."""
        return [lists, percent(lists / usage.lists, 0), bar(lists / usage.lists, 20)]

    rows = [[shortened(name, 36), *share_cells(lists)] for name, lists in usage.archetypes.items()]
    blocks = [bold(heading), table(rows, "lrrl", ["Archetype", "Lists", "Share", ""])]
    common = [card for card in usage.cards if card.lists >= _MIN_SHARE_SHOWN * usage.lists]
    for category in Category:
        rows = [
            [shortened(card.name, 36), card.usual_count, *share_cells(card.lists)]
            for card in common
            if card.category is category
        ]
        if rows:
            blocks.append(table(rows, "lrrrl", [category, "Usual", "Lists", "Share", ""]))
    if rare := len(usage.cards) - len(common):
        blocks.append(
            dim(f"{counted(rare, 'card')} in under a tenth of the lists: see the CSV or JSON.")
        )
    if differences:
        rows = [
            [shortened(card.name, 36), card.mine, card.usual_count or "", *share_cells(card.lists)]
            for card in differences
        ]
        headers = ["Where mine differs", "Mine", "Usual", "Lists", "Share", ""]
        blocks.append(table(rows, "lrrrrl", headers))
    elif differences is not None:
        blocks.append("My list plays the usual cards, in the usual numbers.")
    return join_paragraphs(*blocks)


def _usage_json(usage: Usage, differences: Sequence[Difference] | None) -> Json:
    """Return the archetypes, the cards and the differences of `--mine`, for JSON."""
    return {
        "lists": usage.lists,
        "archetypes": [{"name": name, "lists": lists} for name, lists in usage.archetypes.items()],
        "cards": [
            card._asdict() | {"category": card.category.name.lower()} for card in usage.cards
        ],
        "mine": None if differences is None else [card._asdict() for card in differences],
    }


def _usage_csv(usage: Usage, my_list: PlayedList | None) -> bytes:
    """Return a CSV document with a row for each card, and a column for `--mine` if it is given."""
    headers = [*CardUsage._fields, "share"]
    if my_list:
        headers.append("mine")
    rows = []
    for card in usage.cards:
        row = [*card, round(card.lists / usage.lists, 4)]
        if my_list:
            row.append(my_list.copies[card.name])
        rows.append(row)
    return csv_document([headers, *rows])
