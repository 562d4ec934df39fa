"""Which card table is in use: the downloaded one if there is one, else the bundled one."""

import json
from functools import cache
from pathlib import Path

from deckcheck.cards.sets import DATA
from deckcheck.cards.table import CardTable, UnreadableTableError, provenance_of
from deckcheck.support import DeckcheckError
from deckcheck.support.files import write_atomically

BUNDLED = DATA / "prints.tsv"


def store_path(home: Path) -> Path:
    return home / "cards.tsv"


@cache
def bundled_table() -> CardTable:
    return CardTable(BUNDLED.read_bytes())


def stored_table(home: Path) -> CardTable | None:
    path = store_path(home)
    try:
        return CardTable(path.read_bytes(), lender=bundled_table)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise DeckcheckError(f"cannot read the card store {path}: {error.strerror}") from error
    except UnreadableTableError as error:
        raise DeckcheckError(
            f"the card store {path} {error}; `deckcheck db update` replaces it, "
            "or delete it to use the bundled cards"
        ) from error


def current_table(home: Path) -> CardTable:
    stored = stored_table(home)
    with BUNDLED.open("rb") as bundled:
        shipped = provenance_of(json.loads(bundled.readline()))
    # A new release can bundle cards that are newer than an old download.
    return (
        stored
        if stored is not None and stored.provenance.as_of >= shipped.as_of
        else bundled_table()
    )


def save_store(home: Path, table: bytes) -> None:
    try:
        home.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise DeckcheckError(f"cannot create the data folder {home}: {error.strerror}") from error
    write_atomically(store_path(home), table)
