"""What each attack that is written out does on a set board."""

from deckcheck.cards.card import Condition
from deckcheck.game.cards.attacks import ATTACKS
from tests.game.table import Table, made_up


def their_damage(table):
    return [pokemon.damage for pokemon in table.them.board]


def test_strange_hacking_confuses_and_moves_only_the_counters_chosen():
    table = Table(theirs=[made_up("Ox"), made_up("Imp"), made_up("Elk")])
    table.them.board[0].damage, table.them.board[1].damage = 20, 10
    table.run(ATTACKS["Alakazam / Strange Hacking"], choose=["Ox", "Elk", "Imp", "Elk", None])
    assert their_damage(table) == [10, 0, 20]
    assert table.them.board[0].conditions == {Condition.CONFUSED}


def test_oil_salvo_shares_out_six_hits_without_weakness():
    table = Table([made_up("Olive", types="G")], [made_up("Ox", weakness="G×2"), made_up("Imp")])
    table.run(ATTACKS["Arboliva ex / Oil Salvo"], choose=["Ox", "Imp", "Ox", "Ox", "Imp", "Ox"])
    assert their_damage(table) == [80, 40]
