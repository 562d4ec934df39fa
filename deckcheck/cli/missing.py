"""deckcheck missing"""

from collections.abc import Sequence
from typing import NamedTuple

import click

from deckcheck.building.collection_file import CollectionFile
from deckcheck.building.missing import CollectionIndex, Need
from deckcheck.cli.common import console, options
from deckcheck.cli.common.collection import collection_json, collection_text
from deckcheck.cli.common.console import Json
from deckcheck.cli.common.terminal import bar, bold, coloured, lines, table, warnings, wrapped
from deckcheck.cli.common.verdicts import card_json, skipped_json, skipped_lines
from deckcheck.decklist.deck import MatchedBy
from deckcheck.support import counted, shortened
from deckcheck.validation.opening import Selection
from deckcheck.validation.reading import LoadedDeck
from deckcheck.validation.summary import Summary


class Tally(NamedTuple):
    loaded: LoadedDeck
    needs: Sequence[Need]

    @property
    def lacking(self) -> list[Need]:
        return [need for need in self.needs if need.missing]

    @property
    def owned(self) -> int:
        return sum(need.owned for need in self.needs)

    @property
    def distance(self) -> tuple[int, int]:
        """Basic Energy is next to free, so it only breaks ties."""
        others = sum(need.missing for need in self.needs if not need.match.card.is_basic_energy)
        return others, self.loaded.deck.size - self.owned


@click.command("missing")
@options.lists_argument
@click.option(
    "--collection",
    "box",
    required=True,
    metavar="FILE",
    type=options.LIST,
    help="What you own: a typed list, or a tracker's export.",
)
@options.pipeline_options()
@options.include
@options.output_format()
def command(
    setup: options.Setup, paths: Sequence[str], box: str, include: Sequence[str], output_format: str
) -> None:
    """Show which cards of a list you own, and which you lack.

    A reprint counts as the same card. Several lists are ranked by how near you are.

    \b
    Examples:
      deckcheck missing my-deck.txt --collection my-cards.csv
      deckcheck missing decks/ --collection my-cards.txt
    """
    pipeline = setup.pipeline()
    # The collection may lie in the folder of lists.
    leave_out = [] if list(paths) == [box] else [box]
    opened = list(pipeline.open(Selection(paths, include, leave_out=leave_out)))
    file, summary = CollectionFile(pipeline, box), Summary()
    decks, collection = pipeline.on_the_same_cards(
        lambda: (list(pipeline.read(opened)), file.read())
    )
    shelves = CollectionIndex(collection.owned)
    tallies = [
        Tally(loaded, shelves.needs_of(loaded.deck, loaded.rules_for_offers))
        for loaded in summary.decks_among(decks)
    ]
    tallies.sort(key=lambda tally: tally.distance)
    if output_format == "json":
        nearest = as_json(tallies[0]) if tallies else {"missing": []}
        all_decks = {"decks": list(map(as_json, tallies)), **skipped_json(summary)}
        console.write(collection_json(collection) | nearest | all_decks)
    else:
        read = lines(collection_text(collection))
        ranking = _ranking(tallies) if len(tallies) > 1 else ""
        console.show(read, ranking, *(as_text(tallies[0]) if tallies else ()))
        console.hint(*skipped_lines(summary))
    console.finish(summary.failures)


def _ranking(tallies: Sequence[Tally]) -> str:
    rows = []
    for tally in tallies:
        (cards, in_all), size = tally.distance, max(tally.loaded.deck.size, 1)
        rows.append(
            [tally.loaded.label, tally.owned, cards, in_all - cards, bar(tally.owned / size, 12)]
        )
    return table(rows, "lrrrl", ["Nearest first", "Own", "Lack", "+ Energy", ""])


def as_text(tally: Tally) -> list[str]:
    size, lacking = tally.loaded.deck.size, tally.lacking
    rows = [
        [shortened(_label(need), 50), need.wanted, need.owned, _lack(need)] for need in tally.needs
    ]
    stand_ins = (
        wrapped(
            f"For {need.match.card.name}, you own {spare.copies} {spare.card.name}, "
            f"which also {spare.role}.",
            rest="  ",
        )
        for need in lacking
        if (spare := need.stand_in)
    )
    shopping = (f"{need.missing} {_label(need)}" for need in lacking)
    return [
        bold(f"{tally.loaded.label}: you own {tally.owned} of its {counted(size, 'card')}"),
        table(rows, "lrrr", ["Card", "Need", "Own", "Lack"]),
        warnings(_doubts(tally)),
        lines(stand_ins),
        lines([bold("Shopping list"), *shopping]) if lacking else "There is nothing to buy.",
    ]


def _lack(need: Need) -> str:
    return coloured("illegal", str(need.missing)) if need.missing else ""


def _label(need: Need) -> str:
    match = need.match
    has_a_print = match.number and not match.card.is_basic_energy
    return f"{match.card.name} {match.set} {match.number}" if has_a_print else match.card.name


def _doubts(tally: Tally) -> list[str]:
    unknown = (need.match for need in tally.needs if not need.match.is_known)
    unread = tally.loaded.deck.unread
    return [
        *(
            f"{match.card.name} is counted as lacking, since "
            + ("no card has that name" if match.matched_by is MatchedBy.NONE else "it is not known")
            for match in unknown
        ),
        *(f"line {each.line.number} of the list was not read as a card" for each in unread),
    ]


def as_json(tally: Tally) -> Json:
    def stand_in(need: Need) -> Json | None:
        spare = need.stand_in
        return spare and {"name": spare.card.name, "count": spare.copies}

    return {
        "path": tally.loaded.path,
        "place": tally.loaded.place or None,
        "owned": [card_json(n.match) | {"count": n.owned} for n in tally.needs if n.owned],
        "missing": [
            card_json(need.match) | {"count": need.missing, "stand_in": stand_in(need)}
            for need in tally.lacking
        ],
        "warnings": _doubts(tally),
    }
