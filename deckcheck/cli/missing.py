"""deckcheck missing"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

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

if TYPE_CHECKING:
    from deckcheck.lookup.prices import Bill


class Tally(NamedTuple):
    """What one deck needs, or several that are to be built at the same time."""

    decks: Sequence[LoadedDeck]
    needs: Sequence[Need]

    @property
    def label(self) -> str:
        return self.decks[0].label if len(self.decks) == 1 else f"{len(self.decks)} decks together"

    @property
    def size(self) -> int:
        return sum(loaded.deck.size for loaded in self.decks)

    @property
    def lacking(self) -> list[Need]:
        return [need for need in self.needs if need.missing]

    @property
    def owned(self) -> int:
        return sum(need.owned for need in self.needs)

    @property
    def distance(self) -> tuple[int, int]:
        """Return a key to rank decks by. Basic Energy is next to free, so it only breaks ties."""
        others = sum(need.missing for need in self.needs if not need.match.card.is_basic_energy)
        return others, self.size - self.owned


@click.command("missing")
@options.lists_argument
@click.option(
    "--collection",
    "collection_path",
    required=True,
    metavar="FILE",
    type=options.LIST,
    help="What you own: a typed list, or a tracker's export.",
)
@click.option(
    "--together", is_flag=True, help="Count what it takes to build all the lists at once."
)
@click.option(
    "--prices",
    "currency",
    type=click.Choice(["eur", "usd"], case_sensitive=False),
    help="Ask TCGdex what the missing cards cost, at Cardmarket (eur) or TCGplayer (usd).",
)
@options.pipeline_options()
@options.include
@options.output_format()
def command(
    setup: options.Setup,
    paths: Sequence[str],
    collection_path: str,
    together: bool,
    currency: str | None,
    include: Sequence[str],
    output_format: str,
) -> None:
    """Show which cards of a list you own, and which you lack.

    A reprint counts as the same card. Several lists are ranked by how near you are, and the
    nearest is shown in full.

    \b
    Examples:
      deckcheck missing my-deck.txt --collection my-cards.csv --prices eur
      deckcheck missing decks/ --collection my-cards.txt
      deckcheck missing mine.txt my-sisters.txt --collection our-cards.txt --together
    """
    pipeline = setup.pipeline()
    # The collection may lie in the folder of lists.
    leave_out = [] if list(paths) == [collection_path] else [collection_path]
    opened = list(pipeline.open(Selection(paths, include, leave_out=leave_out)))
    file, summary = CollectionFile(pipeline, collection_path), Summary()
    read, collection = pipeline.on_the_same_cards(
        lambda: (list(pipeline.read(opened)), file.read())
    )
    index, decks = CollectionIndex(collection.owned), list(summary.decks_among(read))
    tallies = [
        Tally([loaded], index.needs_of(loaded.deck, loaded.rules_for_offers)) for loaded in decks
    ]
    tallies.sort(key=lambda tally: tally.distance)
    shown = tallies[0] if tallies else None
    if together and len(decks) > 1:
        shown = Tally(decks, index.needs_of_all([loaded.deck for loaded in decks]))
    bill = _bill_for(shown, currency.upper()) if shown and currency else None
    if output_format == "json":
        top = _as_json(shown, bill) if shown else {"missing": []}
        all_decks = {"decks": [_as_json(tally) for tally in tallies], **skipped_json(summary)}
        console.write(collection_json(collection) | top | all_decks)
    else:
        ranking = _ranking(tallies) if len(tallies) > 1 else ""
        details = _as_text(shown, bill) if shown else []
        console.show(lines(collection_text(collection)), ranking, *details)
        console.hint(*skipped_lines(summary))
    console.finish(summary.failures)


def _bill_for(tally: Tally, currency: str) -> "Bill":
    from deckcheck.lookup.prices import PriceList

    price_list = PriceList(currency, tally.decks[0].rules_for_offers)
    wanted = [
        (need.match.cards if need.match.is_known else (), need.missing) for need in tally.lacking
    ]
    with console.progress_bar("Asking for prices", wanted=bool(wanted)) as progress:
        bill = price_list.bill_for(wanted, progress)
    if price_list.failure:
        console.complain(f"warning: prices could not be had: {price_list.failure}")
    return bill


def _ranking(tallies: Sequence[Tally]) -> str:
    rows = []
    for tally in tallies:
        cards, in_all = tally.distance
        share = tally.owned / max(tally.size, 1)
        rows.append([tally.label, tally.owned, cards, in_all - cards, bar(share, 12)])
    return table(rows, "lrrrl", ["Nearest first", "Own", "Lack", "+ Energy", ""])


def _as_text(tally: Tally, bill: "Bill | None") -> list[str]:
    rows = [
        [shortened(_label(need), 50), need.wanted, need.owned, _lack(need)] for need in tally.needs
    ]
    stand_ins = (
        wrapped(
            f"For {need.match.card.name}, you own {spare.copies} {spare.card.name}, "
            f"which also {spare.role}.",
            rest="  ",
        )
        for need in tally.lacking
        if (spare := need.stand_in)
    )
    whose = "its" if len(tally.decks) == 1 else "their"
    return [
        bold(f"{tally.label}: you own {tally.owned} of {whose} {counted(tally.size, 'card')}"),
        table(rows, "lrrr", ["Card", "Need", "Own", "Lack"]),
        warnings(_doubts(tally)),
        lines(stand_ins),
        _shopping_list(tally.lacking, bill),
    ]


def _shopping_list(lacking: Sequence[Need], bill: "Bill | None") -> str:
    if not lacking:
        return "There is nothing to buy."
    cards = [f"{need.missing} {_label(need)}" for need in lacking]
    if not bill:
        return lines([bold("Shopping list"), *cards])
    rows = [
        [shortened(card, 50), price.card.print_code, price.amount, price.amount * need.missing]
        if price
        else [shortened(card, 50), "", "", "no price"]
        for card, need, price in zip(cards, lacking, bill.prices, strict=True)
    ]
    headers = ["Shopping list", "Cheapest", "Each", bill.currency]
    return lines([table(rows, "llrr", headers), wrapped(_total(bill))])


def _total(bill: "Bill") -> str:
    if not any(bill.prices):
        return f"No price is known for these {counted(bill.unpriced, 'card')}."
    rest = f", and {counted(bill.unpriced, 'card')} with no price" if bill.unpriced else ""
    day = f" of {bill.as_of}" if bill.as_of else ""
    return f"Total: {bill.total} {bill.currency}{rest}. These are {bill.source}{day}, from TCGdex."


def _lack(need: Need) -> str:
    return coloured("illegal", str(need.missing)) if need.missing else ""


def _label(need: Need) -> str:
    match = need.match
    has_a_print = match.number and not match.card.is_basic_energy
    return f"{match.card.name} {match.set} {match.number}" if has_a_print else match.card.name


def _doubts(tally: Tally) -> list[str]:
    unknown = (need.match for need in tally.needs if not need.match.is_known)
    doubts = [
        f"{match.card.name} is counted as lacking, since "
        + ("no card has that name" if match.matched_by is MatchedBy.NONE else "it is not known")
        for match in unknown
    ]
    for loaded in tally.decks:
        name = "the list" if len(tally.decks) == 1 else loaded.label
        numbers = (unread.line.number for unread in loaded.deck.unread)
        doubts += (f"line {number} of {name} was not read as a card" for number in numbers)
    return doubts


def _as_json(tally: Tally, bill: "Bill | None" = None) -> Json:
    only_deck = tally.decks[0] if len(tally.decks) == 1 else None
    missing = [
        card_json(need.match) | {"count": need.missing, "stand_in": _stand_in_json(need)}
        for need in tally.lacking
    ]
    document = {
        "path": only_deck and only_deck.path,
        "place": (only_deck and only_deck.place) or None,
        "owned": [
            card_json(need.match) | {"count": need.owned} for need in tally.needs if need.owned
        ],
        "missing": missing,
        "warnings": _doubts(tally),
    }
    if not bill:
        return document
    for card, price in zip(missing, bill.prices, strict=True):
        card["price"] = price and float(price.amount)
        card["priced_print"] = price and price.card.print_code
    is_unknown = bill.unpriced and not any(bill.prices)  # A total of 0 would say that it is free.
    cost = {
        "total": None if is_unknown else float(bill.total),
        "currency": bill.currency,
        "source": bill.source,
        "as_of": bill.as_of or None,
        "unpriced": bill.unpriced,
    }
    return document | {"cost": cost}


def _stand_in_json(need: Need) -> Json | None:
    spare = need.stand_in
    return spare and {"name": spare.card.name, "count": spare.copies}
