import pytest

from tests.game.table import Table


@pytest.fixture
def empty_table(bundled):
    return Table(bundled)


@pytest.fixture
def table(empty_table):
    """My Dreepy faces their Torkoal, and each has a Duskull on the Bench."""
    for player, active in (
        (empty_table.me, "Dreepy TWM 128"),
        (empty_table.them, "Torkoal JTG 25"),
    ):
        empty_table.put(player, active)
        empty_table.put(player, "Duskull SFA 18")
    return empty_table
