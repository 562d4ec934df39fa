"""Run `deckcheck search`: have `lookup.search` find cards, and print them."""

from collections.abc import Callable, Sequence
from typing import Any

import click

from deckcheck.building.collection_file import CollectionFile
from deckcheck.cards.card import Card
from deckcheck.cards.energy import type_names
from deckcheck.cli.card import card_entry_json
from deckcheck.cli.common import console, options
from deckcheck.cli.common.spreadsheet import csv_document
from deckcheck.cli.common.terminal import format_notes, table, wrapped
from deckcheck.lookup import conditions
from deckcheck.lookup.card import entry_for
from deckcheck.lookup.search import (
    Query,
    SearchResult,
    describe_briefly,
    search,
    update_cards_for_query,
)
from deckcheck.support import as_a_sentence, counted, printable, shortened

_ROWS_BY_DEFAULT = 20
_TABLE_WIDTH = 100
_MIN_DESCRIPTION_WIDTH = 40
_CSV_HEADERS = ("name", "set", "number", "mark", "kind", "types", "hp", "retreat", "does")


def _repeatable_option(*names: str, metavar: str, help: str) -> Callable[[options.Command], Any]:
    """Add an option that may be given several times."""
    return click.option(*names, metavar=metavar, multiple=True, help=help)


@click.command("search")
@click.argument("words", nargs=-1, metavar="[WORD]...")
@_repeatable_option(
    "--kind",
    "kinds",
    metavar="KIND",
    help="Find cards of this kind: pokemon, trainer or energy, or a narrower one such as basic, "
    '"stage 2", item or supporter.',
)
@_repeatable_option(
    "--type", "types", metavar="TYPE", help="Find Pokémon or Energy of this type, such as fire."
)
@_repeatable_option(
    "--hp", metavar="RANGE", help="Find Pokémon with this HP, such as 70, 60-90 or 230+."
)
@_repeatable_option(
    "--retreat", metavar="RANGE", help="Find Pokémon with this Retreat Cost, such as 0 or 2+."
)
@_repeatable_option(
    "--text",
    metavar="WORDS",
    help="Find cards with these words in their printed text. That text is known only once the "
    "cards have been downloaded.",
)
@_repeatable_option(
    "--does",
    metavar="JOB",
    help=f"Find Trainers, Energy and Abilities that do this job: {', '.join(conditions.JOBS)}.",
)
@_repeatable_option(
    "--finds", metavar="CARD", help="Find cards that can search your deck for this card."
)
@_repeatable_option(
    "--like", metavar="CARD", help="Find cards that do the same job as this one, the closest first."
)
@click.option(
    "--collection",
    metavar="FILE",
    type=options.INPUT_PATH,
    help="Find only cards that are in this file of the cards that you own.",
)
@options.integer_option(
    "--limit",
    f"Show at most this many cards.  [default: {_ROWS_BY_DEFAULT} as text, and all as JSON or CSV]",
    minimum=1,
)
@options.pipeline_options()
@options.output_format("csv")
def command(
    setup: options.Setup,
    collection: str | None,
    limit: int | None,
    output_format: str,
    **criteria: Sequence[str],
) -> None:
    """Find cards by their name, their type or HP, or what they do.

    Each WORD must be part of the name of a card, or of one of its attacks or Abilities. A card must
    match every option that you give. Repeat an option to accept any of its values. Add --format to
    see only the cards that are legal there.

    \b
    Examples:
      deckcheck search --like Iono --format standard
      deckcheck search --kind basic --type psychic --retreat 0
    """
    query = Query(**criteria)
    if not (any(query) or collection or setup.request.flags.format):
        raise click.UsageError("say what to find: a word of its name, or an option such as --does")
    pipeline = setup.create_pipeline()
    update_cards_for_query(query, pipeline)
    owned = None
    if collection:
        contents = CollectionFile(pipeline, collection).read()
        owned = conditions.owned(contents.owned, collection)
        if contents.unread:
            rows = counted(len(contents.unread), "row")
            console.show_on_stderr(
                f"{rows} of the collection could not be counted; see `deckcheck collection`"
            )
    result = search(query, pipeline, owned)
    if output_format == "text":
        console.show(*_format_result(result, limit or _ROWS_BY_DEFAULT))
        return
    shown = result.cards[:limit]
    remarks = [result.why_empty, *result.notes] if result.why_empty else list(result.notes)
    if output_format == "json":
        entries = [card_entry_json(entry_for(card, result.rules)) for card in shown]
        console.write({"cards": entries, "total": len(result.cards), "notes": remarks})
    else:
        console.emit(csv_document([_CSV_HEADERS, *(_csv_row(card, result) for card in shown)]))
        console.show_on_stderr(*map(as_a_sentence, remarks))


def _format_result(result: SearchResult, limit: int) -> list[str]:
    """Return the paragraphs of a search: a table of the first cards, their count, and any notes."""
    footnotes = format_notes(f"Note: {printable(note)}." for note in result.notes)
    if not result.cards:
        return [wrapped(f"Nothing was found: {result.why_empty}."), footnotes]
    shown = result.cards[:limit]
    columns = {
        "Card": [printable(str(card)) for card in shown],
        "Kind": [" ".join([*type_names(card.types), card.kind]) for card in shown],
    }
    if any(card.hp for card in shown):
        columns["HP"] = [str(card.hp or "") for card in shown]
    width_used = sum(max(map(len, cells)) + 2 for cells in columns.values())
    room = max(_TABLE_WIDTH - width_used, _MIN_DESCRIPTION_WIDTH)
    columns["What it does"] = [
        printable(shortened(describe_briefly(card, result), room)) for card in shown
    ]
    align = "".join("r" if header == "HP" else "l" for header in columns)
    rows = list(zip(*columns.values(), strict=True))
    return [table(rows, align, list(columns)), _describe_count(result, len(shown)), footnotes]


def _describe_count(result: SearchResult, shown: int) -> str:
    """Say how many cards were found, and how to see those that are not shown."""
    total = len(result.cards)
    where = f" in {result.rules.description}" if result.rules.limits_cards else ""
    line = f"{counted(total, 'card')}{where}."
    if total > shown:
        line += f" To see the other {total - shown:,}, add `--limit {total}`."
    return f"{wrapped(line)}\n`deckcheck card NAME` shows a card in full."


def _csv_row(card: Card, result: SearchResult) -> list[object]:
    """Return a card's cells, in the order of the CSV's headers."""
    hp, retreat = (card.hp, card.retreat) if card.hp else ("", "")
    types = "/".join(type_names(card.types))
    does = describe_briefly(card, result)
    return [card.name, card.set, card.number, card.mark, card.kind, types, hp, retreat, does]
