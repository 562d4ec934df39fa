"""Run `deckcheck missing`: compare lists with a collection, and show what is left to buy."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import click

from deckcheck.building.collection_file import CollectionFile
from deckcheck.building.missing import CollectionIndex, Need
from deckcheck.cli.common import console, options
from deckcheck.cli.common.collection import collection_json, summarise_collection
from deckcheck.cli.common.console import Json
from deckcheck.cli.common.terminal import (
    bar,
    bold,
    coloured,
    format_warnings,
    join_lines,
    table,
    wrapped,
)
from deckcheck.cli.common.verdicts import card_json, format_skipped, unchecked_json
from deckcheck.decklist.deck import MatchedBy
from deckcheck.support import counted, shortened
from deckcheck.validation.opening import Selection
from deckcheck.validation.reading import LoadedDeck
from deckcheck.validation.summary import Summary

if TYPE_CHECKING:
    from deckcheck.lookup.prices import Bill


class Tally(NamedTuple):
    """The cards owned and lacking for one deck, or for several that are built at the same time."""

    decks: Sequence[LoadedDeck]
    needs: Sequence[Need]

    @property
    def label(self) -> str:
        """Return the deck's label, or one such as "2 decks together"."""
        return self.decks[0].label if len(self.decks) == 1 else f"{len(self.decks)} decks together"

    @property
    def copies_needed(self) -> int:
        return sum(loaded.deck.size for loaded in self.decks)

    @property
    def copies_owned(self) -> int:
        """Return how many of the needed copies are in the collection."""
        return sum(need.owned for need in self.needs)

    @property
    def lacking(self) -> list[Need]:
        """Return the cards of which at least one copy is missing."""
        return [need for need in self.needs if need.missing]

    @property
    def copies_missing(self) -> tuple[int, int]:
        """Return how many copies are missing, first without basic Energy and then with it.

        Decks are ranked by this pair. Basic Energy is almost free, so it only breaks ties.
        """
        others = sum(need.missing for need in self.needs if not need.match.card.is_basic_energy)
        return others, self.copies_needed - self.copies_owned


@click.command("missing")
@options.many_paths("LIST...", required=True)
@click.option(
    "--collection",
    "collection_path",
    required=True,
    metavar="FILE",
    type=options.INPUT_PATH,
    help='Read the cards that you own from this file: lines such as "4 Ultra Ball", or the export '
    "of a collection app.",
)
@click.option(
    "--together",
    is_flag=True,
    help="Show what you need to have all the decks built at the same time. By default each list "
    "may use the whole collection.",
)
@click.option(
    "--prices",
    "currency",
    type=click.Choice(["eur", "usd"], case_sensitive=False),
    help="Add the price of each missing card, and the total: Cardmarket's in euros, or TCGplayer's "
    "in US dollars. Prices come from TCGdex, so this needs the internet.  [default: no prices]",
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
    """Show which cards of a list you own, which you lack, and what those cost.

    A LIST is a file or a folder of lists. A reprint counts as the same card. Several lists are
    ranked by how few cards you lack, and the first is shown in full, with its shopping list.

    \b
    Examples:
      deckcheck missing my-deck.txt --collection my-cards.txt --prices eur
      deckcheck missing lists/ --collection my-cards.txt --together
    """
    pipeline = setup.create_pipeline()
    # The collection may lie in the folder of lists.
    leave_out = [] if list(paths) == [collection_path] else [collection_path]
    opened = list(pipeline.open(Selection(paths, include, leave_out=leave_out)))
    collection_file = CollectionFile(pipeline, collection_path)
    results, collection = pipeline.load_with_same_cards(
        lambda: (list(pipeline.read(opened)), collection_file.read())
    )
    summary = Summary()
    decks = list(summary.add_and_yield_decks(results))
    index = CollectionIndex(collection.owned)
    tallies = [
        Tally([loaded], index.needs_of(loaded.deck, loaded.rules_for_offers)) for loaded in decks
    ]
    tallies.sort(key=lambda tally: tally.copies_missing)
    shown = tallies[0] if tallies else None
    if together and len(decks) > 1:
        shown = Tally(decks, index.needs_of_all([loaded.deck for loaded in decks]))
    bill = _fetch_prices(shown, currency.upper()) if shown and currency else None
    if output_format == "json":
        top = _tally_json(shown, bill) if shown else {"missing": []}
        all_decks = {"decks": [_tally_json(tally) for tally in tallies], **unchecked_json(summary)}
        console.write(collection_json(collection) | top | all_decks)
    else:
        ranking = _format_ranking(tallies) if len(tallies) > 1 else ""
        details = _format_tally(shown, bill) if shown else []
        console.show(join_lines(summarise_collection(collection)), ranking, *details)
        console.show_on_stderr(*format_skipped(summary))
    console.finish(summary.failures)


def _fetch_prices(tally: Tally, currency: str) -> "Bill":
    """Ask TCGdex what the missing cards cost. A failed request is only a warning."""
    from deckcheck.lookup.prices import PriceList

    price_list = PriceList(currency, tally.decks[0].rules_for_offers)
    wanted = [
        (need.match.cards if need.match.is_known else (), need.missing) for need in tally.lacking
    ]
    with console.progress_bar("Asking for prices", enabled=bool(wanted)) as progress:
        bill = price_list.bill_for(wanted, progress)
    if price_list.failure:
        console.complain(f"warning: the prices could not be downloaded: {price_list.failure}")
    return bill


def _format_ranking(tallies: Sequence[Tally]) -> str:
    """Return a table with a row for each deck: the cards owned, and the cards missing."""
    rows = []
    for tally in tallies:
        without_energy, in_all = tally.copies_missing
        owned_bar = bar(tally.copies_owned / max(tally.copies_needed, 1), 12)
        rows.append(
            [tally.label, tally.copies_owned, without_energy, in_all - without_energy, owned_bar]
        )
    return table(rows, "lrrrl", ["Nearest first", "Own", "Lack", "+ Energy", ""])


def _format_tally(tally: Tally, bill: "Bill | None") -> list[str]:
    """Return the paragraphs on one tally: its cards, any stand-ins, and the shopping list."""
    rows, stand_ins = [], []
    for need in tally.needs:
        missing = coloured("illegal", str(need.missing)) if need.missing else ""
        rows.append([shortened(_card_label(need), 50), need.wanted, need.owned, missing])
        if need.missing and (spare := need.stand_in):
            sentence = (
                f"For {need.match.card.name}, you own {spare.copies} {spare.card.name}, "
                f"which also {spare.role}."
            )
            stand_ins.append(wrapped(sentence, later_prefix="  "))
    whose = "its" if len(tally.decks) == 1 else "their"
    needed = counted(tally.copies_needed, "card")
    return [
        bold(f"{tally.label}: you own {tally.copies_owned} of {whose} {needed}"),
        table(rows, "lrrr", ["Card", "Need", "Own", "Lack"]),
        format_warnings(_reading_warnings(tally)),
        join_lines(stand_ins),
        _format_shopping_list(tally.lacking, bill),
    ]


def _format_shopping_list(lacking: Sequence[Need], bill: "Bill | None") -> str:
    """Return the cards to buy, as a table with prices if there is a bill."""
    if not lacking:
        return "There is nothing to buy."
    items = [f"{need.missing} {_card_label(need)}" for need in lacking]
    if not bill:
        return join_lines([bold("Shopping list"), *items])
    rows: list[list[object]] = []
    for item, need, price in zip(items, lacking, bill.prices, strict=True):
        label = shortened(item, 50)
        if price:
            rows.append([label, price.card.print_code, price.amount, price.amount * need.missing])
        else:
            rows.append([label, "", "", "no price"])
    headers = ["Shopping list", "Cheapest", "Each", bill.currency]
    return join_lines([table(rows, "llrr", headers), wrapped(_describe_total_cost(bill))])


def _describe_total_cost(bill: "Bill") -> str:
    """Say what the shopping list costs, and where the prices come from."""
    if not any(bill.prices):
        return f"No price is known for these {counted(bill.unpriced, 'card')}."
    rest = f", and {counted(bill.unpriced, 'card')} with no price" if bill.unpriced else ""
    day = f" of {bill.as_of}" if bill.as_of else ""
    return f"Total: {bill.total} {bill.currency}{rest}. These are {bill.source}{day}, from TCGdex."


def _card_label(need: Need) -> str:
    """Return a card's name, with its set and number if it has them and is not basic Energy."""
    match = need.match
    if match.number and not match.card.is_basic_energy:
        return f"{match.card.name} {match.set} {match.number}"
    return match.card.name


def _reading_warnings(tally: Tally) -> list[str]:
    """Return a warning for each unknown card, and each line that was not read as a card."""
    warnings = []
    for need in tally.needs:
        if not need.match.is_known:
            has_no_match = need.match.matched_by is MatchedBy.NONE
            reason = "no card has that name" if has_no_match else "it is not known"
            warnings.append(f"{need.match.card.name} is counted as lacking, since {reason}")
    for loaded in tally.decks:
        name = "the list" if len(tally.decks) == 1 else loaded.label
        for unread in loaded.deck.unread:
            warnings.append(f"line {unread.line.number} of {name} was not read as a card")
    return warnings


def _tally_json(tally: Tally, bill: "Bill | None" = None) -> Json:
    """Return the cards owned and missing for JSON, with their prices if there is a bill."""
    path = place = None
    if len(tally.decks) == 1:
        path, place = tally.decks[0].path, tally.decks[0].place or None
    missing = [
        card_json(need.match) | {"count": need.missing, "stand_in": _stand_in_json(need)}
        for need in tally.lacking
    ]
    document = {
        "path": path,
        "place": place,
        "owned": [
            card_json(need.match) | {"count": need.owned} for need in tally.needs if need.owned
        ],
        "missing": missing,
        "warnings": _reading_warnings(tally),
    }
    if not bill:
        return document
    for card, price in zip(missing, bill.prices, strict=True):
        card["price"] = float(price.amount) if price else None
        card["priced_print"] = price.card.print_code if price else None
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
    """Return the owned card that could do a missing card's job, if there is one, for JSON."""
    spare = need.stand_in
    return {"name": spare.card.name, "count": spare.copies} if spare else None
