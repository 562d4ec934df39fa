"""Describe the card data in use, and replace it with a new download.

`deckcheck db` calls this directly, and `updating.py` calls it when a list needs newer cards.
"""

import datetime
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from deckcheck.cards.database import CardDatabase
from deckcheck.cards.sets import CardSet
from deckcheck.cards.store import current_table, save_store, store_path, stored_table
from deckcheck.cards.table import VERSION, CardTable
from deckcheck.support import DeckcheckError, printable
from deckcheck.validation import environment

if TYPE_CHECKING:
    from deckcheck.update.client import RetryPolicy

USUAL_TIMEOUT = 120  # Seconds.
_FRESH_FOR = datetime.timedelta(days=1)
_WAIT_AFTER_A_FAILURE = datetime.timedelta(hours=1)
_FAILURE_FILE = "update-failed"  # This file in the data folder says why a download failed.


class CardData(NamedTuple):
    """The facts about the card data that `deckcheck db info` shows."""

    source: str
    store: Path
    as_of: datetime.date
    age_in_days: int
    prints: int
    translated_names: int
    newest_set: CardSet
    missing_sets: list[CardSet]
    store_is_outdated: bool  # The store in use dates from before effects and texts were stored.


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
        missing_sets=[
            card_set for card_set in cards.sets if card_set.code not in table.prints_per_set
        ],
        store_is_outdated=table.version < VERSION,
    )


def update_card_data(
    patience: "RetryPolicy", progress: Callable[[int, int], None]
) -> Sequence[str]:
    """Download and store the cards. Return a sentence for each part that had to be skipped."""
    from deckcheck.update.client import Client
    from deckcheck.update.download import download_table

    home = environment.data_folder()
    old_table = None
    with suppress(DeckcheckError):  # If the store is damaged, the update replaces it.
        old_table = stored_table(home)
    try:
        client = Client(environment.tcgdex_url(), patience)
        download = download_table(client, old_table, environment.today(), progress)
        save_store(home, download.table)
    except DeckcheckError as error:
        with suppress(OSError):
            home.mkdir(parents=True, exist_ok=True)
            (home / _FAILURE_FILE).write_text(str(error), "utf-8")
        raise
    (home / _FAILURE_FILE).unlink(missing_ok=True)
    return download.skipped


def is_fresh(table: CardTable) -> bool:
    """Return whether these cards were downloaded within the last day.

    Both the table's date and the file's time must be recent, since a cache may restore an old file
    with a new time.
    """
    provenance, store = table.provenance, store_path(environment.data_folder())
    is_recent = (
        provenance.source == "tcgdex" and environment.today() - provenance.as_of <= _FRESH_FOR
    )
    return is_recent and environment.was_written_within(store, _FRESH_FOR)


def recent_failure() -> str:
    """Return why a download failed within the last hour, or an empty string if none did."""
    file = environment.data_folder() / _FAILURE_FILE
    if not environment.was_written_within(file, _WAIT_AFTER_A_FAILURE):
        return ""
    with suppress(OSError):
        if reason := file.read_text("utf-8", "replace"):
            return printable(reason)
    return "the reason was not recorded"
