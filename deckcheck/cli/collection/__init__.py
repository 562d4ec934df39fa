"""deckcheck collection"""

from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from deckcheck.building.collection import Collection
from deckcheck.building.collection_file import CollectionFile
from deckcheck.building.inventory import Holding, holdings_in
from deckcheck.building.shoebox import Shoebox
from deckcheck.cli.collection.adding import add_entries
from deckcheck.cli.common import console, options
from deckcheck.cli.common.collection import left_out_lines, unread_json
from deckcheck.cli.common.console import Json
from deckcheck.cli.common.spreadsheet import csv_document
from deckcheck.cli.common.terminal import bold, dim, lines, warnings
from deckcheck.formats.rules import FormatOnDay
from deckcheck.sources.files import STDIN
from deckcheck.support import counted, grouped


@click.command("collection")
@click.argument("file", type=options.LIST)
@options.pipeline_options()
@click.option("--add", is_flag=True, help="Add the cards that you type, one entry a line.")
@options.output_format("csv")
def command(setup: options.Setup, file: str, add: bool, output_format: str) -> None:
    """Show a collection as it was read, and every row that was left out.

    With --format, only the cards that the format allows are shown. With --add, the number in a
    card's corner is enough for an entry, as in `128/167 x3`, and `undo` takes back the last.

    \b
    Examples:
      deckcheck collection my-cards.csv
      deckcheck collection my-cards.csv --format standard --output-format csv
      deckcheck collection my-cards.txt --add
    """
    pipeline = setup.pipeline()
    if add:
        if file == STDIN or output_format != "text":
            raise click.UsageError("--add takes the name of a file, and answers in text")
        console.finish([], failed=not add_entries(Shoebox(pipeline, Path(file))))
        return
    collection = CollectionFile(pipeline, file).read(may_be_empty=True)
    holdings = holdings_in(collection, pipeline.rules)
    if output_format == "json":
        console.write(as_json(holdings, collection))
    elif output_format == "csv":
        console.emit(as_csv(holdings))
        console.hint(*filter(None, _what_to_check(collection)))
    else:
        total = _total(holdings, collection, pipeline.rules)
        console.show(*_sections(holdings), total, *_what_to_check(collection))


def _sections(holdings: Sequence[Holding]) -> Iterator[str]:
    for category, own in grouped((each.card.category, each) for each in holdings).items():
        rows = [bold(f"{category}: {_copies(own):,}")]
        for group, alike in grouped((each.group, each) for each in own).items():
            rows.append(f"  {group}: {_copies(alike):,}")
            rows += [_row(each) for each in alike]
        yield lines(rows)


def _row(holding: Holding) -> str:
    where = f" {dim(holding.card.print_code)}" if holding.is_cited else ""
    return f"{holding.copies:>6} {holding.card.name}{where}"


def _total(holdings: Sequence[Holding], collection: Collection, rules: FormatOnDay) -> str:
    names = counted(len({each.card.name for each in holdings}), "name")
    total = bold(f"{counted(_copies(holdings), 'card')}, with {names}")
    others = collection.owned.total() - _copies(holdings)
    return f"{total}; {others:,} more are not in {rules.description}" if others else total


def _what_to_check(collection: Collection) -> list[str]:
    heading = f"{counted(len(collection.unread), 'row')} left out:"
    left_out = [heading, *left_out_lines(collection)] if collection.unread else []
    return [lines(left_out), warnings(collection.warnings)]


def _copies(holdings: Sequence[Holding]) -> int:
    return sum(each.copies for each in holdings)


def as_json(holdings: Sequence[Holding], collection: Collection) -> Json:
    cards = [
        {
            "name": each.card.name,
            "set": each.set or None,
            "number": each.number or None,
            "count": each.copies,
        }
        for each in holdings
    ]
    return {"cards": cards, **unread_json(collection)}


def as_csv(holdings: Sequence[Holding]) -> bytes:
    rows = (
        [each.copies, each.card.name, each.set, each.number, each.card.category, each.group]
        for each in holdings
    )
    return csv_document([["count", "name", "set", "number", "category", "type"], *rows])
