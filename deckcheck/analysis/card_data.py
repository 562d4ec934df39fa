"""The card data in use, and updating it."""

import datetime
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from deckcheck.analysis import environment
from deckcheck.cards.database import CardDatabase
from deckcheck.cards.sets import CardSet
from deckcheck.cards.store import bundled_table, current_table, save_store, store_path, stored_table
from deckcheck.support.errors import DeckcheckError


class CardData(NamedTuple):
    source: str
    store: Path
    as_of: datetime.date
    age_in_days: int
    prints: int
    translated_names: int
    newest_set: CardSet
    missing_sets: list[CardSet]


def describe_card_data() -> CardData:
    home = environment.data_folder()
    table = current_table(home)
    cards, as_of = CardDatabase(table), table.provenance.as_of
    return CardData(
        source=table.provenance.source,
        store=store_path(home),
        as_of=as_of,
        age_in_days=(environment.today() - as_of).days,
        prints=len(table),
        translated_names=sum(map(len, table.translations().values())),
        newest_set=cards.newest_set,
        missing_sets=[each for each in cards.sets if each.code not in table.prints_per_set],
    )


def update_card_data(timeout: float, progress: Callable[[int, int], None]) -> CardData:
    from urllib.request import getproxies

    from deckcheck.cards.tcgdex.client import Client
    from deckcheck.cards.tcgdex.download import download_table

    home = environment.data_folder()
    try:
        client = Client(environment.tcgdex_url(), timeout, getproxies())
        today = environment.today()
        table = download_table(client, bundled_table(), _previous_count(home), today, progress)
        save_store(home, table)
    except DeckcheckError as error:
        raise DeckcheckError(f"the update failed: {error}\nthe cards are unchanged") from error
    return describe_card_data()


def _previous_count(home: Path) -> int:
    try:
        stored = stored_table(home)
    except DeckcheckError:
        return 0  # A damaged store is what an update mends.
    return stored.provenance.downloaded if stored else 0
