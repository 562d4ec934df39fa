"""What deckcheck reads from its surroundings."""

import datetime
import os
from pathlib import Path

import platformdirs

TCGDEX_URL = "https://api.tcgdex.net"


def data_folder() -> Path:
    chosen = os.environ.get("DECKCHECK_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("deckcheck", appauthor=False)


def tcgdex_url() -> str:
    return os.environ.get("DECKCHECK_TCGDEX_URL") or TCGDEX_URL


def today() -> datetime.date:
    return datetime.date.today()
