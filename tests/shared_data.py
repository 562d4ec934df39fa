"""Other people's lists and recordings, read from ../shared where that folder exists."""

import gzip
import importlib.util
import json
import os
import sys
from functools import cache
from pathlib import Path
from unittest import mock

from deckcheck.update.client import RetryPolicy
from deckcheck.validation.card_data import update_card_data

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"
HEADERS = {"pokemon": "Pokémon", "trainer": "Trainer", "energy": "Energy"}


@cache
def tournament_lists():
    with gzip.open(SHARED / "decklists" / "tournament.jsonl.gz", "rt", encoding="utf-8") as rows:
        return [json.loads(row) for row in rows]


def as_text(record):
    lines = []
    for section, header in HEADERS.items():
        cards = [card for card in record["cards"] if card["section"] == section]
        lines += [f"{header}:", *("{count} {name} {set} {number}".format(**card) for card in cards)]
    return "\n".join(lines) + "\n"


def saved_lists():
    """Each file with the sum of its counts."""
    folder = SHARED / "decklists" / "text"
    rows = map(json.loads, (folder / "index.jsonl").read_text("utf-8").splitlines())
    return {folder / row["file"]: row["total_cards"] for row in rows}


def replay_server(edit=lambda file, response: None):
    """Return a context manager that yields the address of the recorded TCGdex."""
    spec = importlib.util.spec_from_file_location("replay", SHARED / "tcgdex" / "replay.py")
    module = importlib.util.module_from_spec(spec)
    sys.dont_write_bytecode = True
    spec.loader.exec_module(module)
    return module.serving(edit=edit)


def download_cards():
    """Fill the data folder that `DECKCHECK_HOME` names from the recorded TCGdex."""
    with replay_server() as url, mock.patch.dict(os.environ, DECKCHECK_TCGDEX_URL=url):
        update_card_data(RetryPolicy(60), progress=lambda done, total: None)
