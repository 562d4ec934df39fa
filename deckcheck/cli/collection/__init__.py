"""Run `deckcheck collection`: show a collection file, or hand over to `adding` for `--add`."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from deckcheck.building.collection import Collection
from deckcheck.building.collection_file import CollectionFile
from deckcheck.building.inventory import Holding, holdings_in
from deckcheck.building.shoebox import Shoebox
from deckcheck.cli.collection.adding import add_typed_cards
from deckcheck.cli.common import console, options
from deckcheck.cli.common.collection import format_unread_rows, unread_json
from deckcheck.cli.common.console import Json
from deckcheck.cli.common.spreadsheet import csv_document
from deckcheck.cli.common.terminal import bold, dim, format_warnings, join_lines
from deckcheck.formats.rules import FormatOnDay
from deckcheck.sources.files import STDIN
from deckcheck.support import counted, grouped


@click.command("collection")
@click.argument("file", type=options.INPUT_PATH)
@click.option(
    "--add",
    is_flag=True,
    help="Add cards to FILE by typing them, one a line. FILE is created if it does not exist.",
)
@options.pipeline_options()
@options.output_format("csv")
def command(setup: options.Setup, file: str, add: bool, output_format: str) -> None:
    """Show the cards that you own, or type them in.

    FILE is your collection: lines such as "4 Ultra Ball", or the export of a collection app. The
    cards are shown by kind, followed by any row that could not be read. With --format, only the
    cards that the format allows are shown.

    With --add, the number in a card's corner is enough, as in "128/167 x3". Each card is saved at
    once. Type "undo" to take back the last one, and "done" to finish.

    \b
    Examples:
      deckcheck collection my-cards.txt --add
      deckcheck collection my-cards.txt --format standard
    """
    pipeline = setup.create_pipeline()
    if add:
        if file == STDIN or output_format != "text":
            raise click.UsageError("--add needs the name of a file, and takes no --output-format")
        all_added = add_typed_cards(Shoebox(pipeline, Path(file)))
        console.finish([], failed=not all_added)
        return
    collection = CollectionFile(pipeline, file).read(may_be_empty=True)
    holdings = holdings_in(collection, pipeline.rules)
    if output_format == "json":
        console.write(_holdings_json(holdings, collection))
    elif output_format == "csv":
        console.emit(_holdings_csv(holdings))
        console.show_on_stderr(*_format_problems(collection))
    else:
        total = _format_total(holdings, collection, pipeline.rules)
        console.show(*_format_sections(holdings), total, *_format_problems(collection))


def _format_sections(holdings: Sequence[Holding]) -> Iterator[str]:
    """Yield a section each for Pokémon, Trainers and Energy, grouped by type or kind."""
    by_category = grouped((holding.card.category, holding) for holding in holdings)
    for category, in_category in by_category.items():
        rows = [bold(f"{category}: {_count_copies(in_category):,}")]
        by_group = grouped((holding.group, holding) for holding in in_category)
        for group, in_group in by_group.items():
            rows.append(f"  {group}: {_count_copies(in_group):,}")
            rows += map(_format_holding, in_group)
        yield join_lines(rows)


def _format_holding(holding: Holding) -> str:
    """Return the line for one owned card: its count, its name and its print if that is known."""
    print_code = f" {dim(holding.card.print_code)}" if holding.is_cited else ""
    return f"{holding.copies:>6} {holding.card.name}{print_code}"


def _format_total(holdings: Sequence[Holding], collection: Collection, rules: FormatOnDay) -> str:
    """Say how many cards are shown, and how many more the format does not allow."""
    shown = _count_copies(holdings)
    names = counted(len({holding.card.name for holding in holdings}), "name")
    total = bold(f"{counted(shown, 'card')}, with {names}")
    others = collection.owned.total() - shown
    return f"{total}; {others:,} more are not in {rules.description}" if others else total


def _format_problems(collection: Collection) -> list[str]:
    """Return a paragraph for any rows that were left out, and one for any warnings."""
    blocks = []
    if collection.unread:
        heading = f"{counted(len(collection.unread), 'row')} left out:"
        blocks.append(join_lines([heading, *format_unread_rows(collection)]))
    if collection.warnings:
        blocks.append(format_warnings(collection.warnings))
    return blocks


def _count_copies(holdings: Sequence[Holding]) -> int:
    return sum(holding.copies for holding in holdings)


def _holdings_json(holdings: Sequence[Holding], collection: Collection) -> Json:
    """Return the owned cards, and the rows that were left out, for JSON."""
    cards = [
        {
            "name": holding.card.name,
            "set": holding.set or None,
            "number": holding.number or None,
            "count": holding.copies,
        }
        for holding in holdings
    ]
    return {"cards": cards, **unread_json(collection)}


def _holdings_csv(holdings: Sequence[Holding]) -> bytes:
    """Return a CSV document with a row for each owned card."""
    rows: list[list[object]] = [["count", "name", "set", "number", "category", "type"]]
    for holding in holdings:
        card = holding.card
        rows.append(
            [holding.copies, card.name, holding.set, holding.number, card.category, holding.group]
        )
    return csv_document(rows)
