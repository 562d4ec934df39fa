import pytest

from deckcheck.game.engine import apply
from deckcheck.game.pilot.plan import Plan
from deckcheck.game.pilot.turn import Pilot
from deckcheck.game.view import View
from tests.game.table import cards_of, names


def play_the_turn(table):
    """Up to the attack."""
    plan = Plan(list(cards_of(table.game, table.me)))
    pilot = table.me.chooser = Pilot(plan, View(table.game, table.me, table.them))
    for action in pilot.prepare():
        apply(table.game, action)


def test_it_searches_for_a_second_pokemon_before_an_evolution(table):
    del table.me.board[1:]
    table.stock("Drakloak TWM 129", "Budew PRE 4")
    table.hold("Poké Pad")
    play_the_turn(table)
    assert names(table.me.board) == ["Budew", "Dreepy"]


def test_it_pays_with_spare_cards_and_keeps_a_supporter(table):
    table.stock("Drakloak TWM 129", *["Potion"] * 20)
    for name in ("Ultra Ball", "Iono", "Arven", "Potion"):
        table.hold(name)
    play_the_turn(table)
    assert str(table.me.board[0]) == "Drakloak"
    assert str(table.game.turn.supporter) == "Iono"


@pytest.mark.parametrize(("deck", "plays"), [(13, True), (12, False)])
def test_it_does_not_draw_itself_out(table, deck, plays):
    table.stock(*["Potion"] * (deck - 10))
    table.hold("Professor's Research")
    play_the_turn(table)
    assert bool(table.game.turn.supporter) == plays


@pytest.mark.parametrize(("supporter", "plays"), [("Boss's Orders", True), ("Guzma", False)])
def test_it_gusts_for_a_knock_out_unless_that_benches_its_attacker(table, supporter, plays):
    table.me.board[0].attach(table.piece("Psychic Energy"))
    table.them.board[1].damage = 50
    table.hold(supporter)
    play_the_turn(table)
    assert bool(table.game.turn.supporter) == plays


@pytest.mark.parametrize(("their_prizes", "blasts"), [(2, True), (1, False)])
def test_it_does_not_give_away_the_last_prize(table, their_prizes, blasts):
    table.put(table.me, "Dusclops SFA 19")
    table.them.board[1].damage = 20
    del table.them.prizes[their_prizes:]
    play_the_turn(table)
    assert names(table.them.discard) == ["Duskull"] * blasts


def test_it_keeps_energy_that_would_be_discarded_unused(table):
    table.put(table.me, "Drakloak TWM 129")
    table.hold("Ignition Energy")
    play_the_turn(table)
    assert "Ignition Energy" in names(table.me.hand)
