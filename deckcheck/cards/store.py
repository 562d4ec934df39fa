"""Load and save card tables: the bundled one, and the downloaded "store" in the data folder."""

import json
from functools import cache
from pathlib import Path

from deckcheck.cards.sets import DATA
from deckcheck.cards.table import CardTable, UnreadableTableError, read_provenance
from deckcheck.support import DeckcheckError
from deckcheck.support.files import write_atomically

BUNDLED = DATA / "prints.tsv"


def store_path(home: Path) -> Path:
    """Return the path of the downloaded card table in the data folder `home`."""
    return home / "cards.tsv"


@cache
def bundled_table() -> CardTable:
    """Return the card table that ships with deckcheck."""
    return CardTable(BUNDLED.read_bytes())


def stored_table(home: Path) -> CardTable | None:
    """Load the downloaded card table, or return None if there is none.

    Raise `DeckcheckError` if it is there but cannot be read.
    """
    path = store_path(home)
    try:
        return CardTable(path.read_bytes(), load_fallback=bundled_table)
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
    """Return the downloaded card table, or the bundled one if it is newer or the only one."""
    stored = stored_table(home)
    with BUNDLED.open("rb") as bundled:
        bundled_date = read_provenance(json.loads(bundled.readline())).as_of
    # A new release can bundle cards that are newer than an old download.
    if stored is not None and stored.provenance.as_of >= bundled_date:
        return stored
    return bundled_table()


def save_store(home: Path, table: bytes) -> None:
    """Write a downloaded card table to the data folder `home`, creating the folder if needed."""
    try:
        home.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise DeckcheckError(f"cannot create the data folder {home}: {error.strerror}") from error
    write_atomically(store_path(home), table)
