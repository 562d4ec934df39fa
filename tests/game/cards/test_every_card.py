"""No card is written without a case."""

import importlib
from pathlib import Path

from deckcheck.game.cards import WRITTEN
from tests.game.cards.kit import COVERED


def test_every_written_card_has_a_case():
    for path in Path(__file__).parent.glob("test_*.py"):
        importlib.import_module(f"{__package__}.{path.stem}")
    assert set(WRITTEN) - COVERED == set()
