"""deckcheck search"""

from collections.abc import Callable, Sequence
from typing import Any

import click

from deckcheck.building.collection_file import CollectionFile
from deckcheck.cards.card import Card
from deckcheck.cards.energy import type_names
from deckcheck.cli.card import entry_json
from deckcheck.cli.common import console, options
from deckcheck.cli.common.spreadsheet import csv_document
from deckcheck.cli.common.terminal import notes, table, wrapped
from deckcheck.lookup import conditions
from deckcheck.lookup.card import entry_for
from deckcheck.lookup.search import Query, SearchResult, get_the_cards_for, in_a_few_words, search
from deckcheck.support import as_a_sentence, counted, printable, shortened

_ROWS_BY_DEFAULT = 20
_TABLE_WIDTH = 100
_LEAST_ROOM_FOR_WORDS = 40
_CSV_HEADERS = ("name", "set", "number", "mark", "kind", "types", "hp", "retreat", "does")


def _repeatable(*names: str, metavar: str, help: str) -> Callable[[options.Command], Any]:
    return click.option(*names, metavar=metavar, multiple=True, help=help)


@click.command("search")
@click.argument("words", nargs=-1, metavar="[WORD]...")
@_repeatable(
    "--kind",
    "kinds",
    metavar="KIND",
    help="pokemon, trainer or energy, or a kind such as basic, 'stage 2', item or supporter.",
)
@_repeatable("--type", "types", metavar="TYPE", help="A Pokémon's or an Energy's type: fire.")
@_repeatable("--hp", metavar="RANGE", help="A Pokémon's HP, such as 70, 60-90 or 230+.")
@_repeatable("--retreat", metavar="RANGE", help="A Pokémon's Retreat Cost, such as 0 or 2+.")
@_repeatable("--text", metavar="WORDS", help="Words in the printed text. It needs updated cards.")
@_repeatable(
    "--does",
    metavar="JOB",
    help=f"What a Trainer, an Energy or an Ability does: {', '.join(conditions.JOBS)}.",
)
@_repeatable("--finds", metavar="CARD", help="Cards that can fetch this one from the deck.")
@_repeatable("--like", metavar="CARD", help="Cards that do this one's job, the nearest first.")
@click.option("--collection", metavar="FILE", type=options.LIST, help="Only cards that you own.")
@options.number("--limit", f"The most cards to show.  [default: {_ROWS_BY_DEFAULT} as text]", 1)
@options.pipeline_options()
@options.output_format("csv")
def command(
    setup: options.Setup,
    collection: str | None,
    limit: int | None,
    output_format: str,
    **asked: Sequence[str],
) -> None:
    """Find cards by their name, their facts or what they do.

    Each WORD is part of a card's name, or of an attack's or an Ability's. A card must fit every
    option that you give. Repeat an option to accept any of its values.

    \b
    Examples:
      deckcheck search --like Iono --format standard
      deckcheck search --finds "Dragapult ex" --format standard
      deckcheck search --kind supporter --does draw --collection my-cards.txt
      deckcheck search --kind basic --type psychic --retreat 0
    """
    query = Query(**asked)
    if not (any(query) or collection or setup.request.flags.format):
        raise click.UsageError("say what to find: a word of its name, or an option such as --does")
    pipeline = setup.pipeline()
    get_the_cards_for(query, pipeline)
    owned = None
    if collection:
        contents = CollectionFile(pipeline, collection).read()
        owned = conditions.owned(contents.owned, collection)
        if contents.unread:
            rows = counted(len(contents.unread), "row")
            console.hint(
                f"{rows} of the collection could not be counted; see `deckcheck collection`"
            )
    result = search(query, pipeline, owned)
    if output_format == "text":
        console.show(*_as_text(result, limit or _ROWS_BY_DEFAULT))
        return
    shown, remarks = result.cards[:limit], [*filter(None, [result.why_empty]), *result.notes]
    if output_format == "json":
        entries = [entry_json(entry_for(card, result.rules)) for card in shown]
        console.write({"cards": entries, "total": len(result.cards), "notes": remarks})
    else:
        console.emit(csv_document([_CSV_HEADERS, *(_csv_row(card, result) for card in shown)]))
        console.hint(*map(as_a_sentence, remarks))


def _as_text(result: SearchResult, limit: int) -> list[str]:
    footnotes = notes(f"Note: {printable(note)}." for note in result.notes)
    if not result.cards:
        return [wrapped(f"Nothing was found: {result.why_empty}."), footnotes]
    shown = result.cards[:limit]
    columns = {
        "Card": [printable(str(card)) for card in shown],
        "Kind": [" ".join([*type_names(card.types), card.kind]) for card in shown],
    }
    if any(card.hp for card in shown):
        columns["HP"] = [str(card.hp or "") for card in shown]
    used = sum(max(map(len, cells)) + 2 for cells in columns.values())
    room = max(_TABLE_WIDTH - used, _LEAST_ROOM_FOR_WORDS)
    columns["What it does"] = [
        printable(shortened(in_a_few_words(card, result), room)) for card in shown
    ]
    align = "".join("r" if header == "HP" else "l" for header in columns)
    rows = list(zip(*columns.values(), strict=True))
    return [table(rows, align, list(columns)), _count_line(result, len(shown)), footnotes]


def _count_line(result: SearchResult, shown: int) -> str:
    total = len(result.cards)
    where = f" in {result.rules.description}" if result.rules.limits_cards else ""
    line = f"{counted(total, 'card')}{where}."
    if total > shown:
        line += f" To see the other {total - shown:,}, add `--limit {total}`."
    return f"{wrapped(line)}\n`deckcheck card NAME` shows a card in full."


def _csv_row(card: Card, result: SearchResult) -> list[object]:
    facts = [card.hp, card.retreat] if card.hp else ["", ""]
    types = "/".join(type_names(card.types))
    names = [card.name, card.set, card.number, card.mark, card.kind, types]
    return [*names, *facts, in_a_few_words(card, result)]
