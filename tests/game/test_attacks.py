from dataclasses import replace

import pytest

from deckcheck.cards.card import Condition
from deckcheck.game import actions
from deckcheck.game.numbers import shortfall
from deckcheck.game.rules import Rule
from deckcheck.game.state import Ending

HEADS, TAILS = True, False


@pytest.mark.parametrize(
    ("cost", "units", "lacking"),
    [
        ("PC", "P R", 0),
        ("PC", "P P", 0),
        ("PC", "R R", 1),
        ("PC", "P", 1),
        ("PCC", "C C P", 0),
        ("RP", "RP R", 0),
        ("RP", "RP", 1),
        ("", "", 0),
    ],
)
def test_typed_and_colorless_costs(cost, units, lacking):
    assert shortfall(cost, tuple(units.split())) == lacking


def test_an_attack_needs_its_energy_keeps_it_and_ends_the_turn(table):
    dreepy, torkoal = table.me.board[0], table.them.board[0]
    table.refuses(table.attack(), Rule.ATTACK_COST)
    table.refuses(actions.Attack(torkoal.piece.moves[0]), Rule.NO_SUCH_ATTACK)
    dreepy.attach(table.piece("Psychic Energy"))
    table.allows(table.attack())
    assert (torkoal.damage, dreepy.units, table.game.player) == (10, ("P",), table.them)


def test_one_card_can_provide_two_energy(empty_table):
    table = empty_table
    table.put(table.me, "Maschiff PAL 142", "Double Colorless")
    target = table.put(table.them, "Dragapult ex TWM 130")
    table.allows(table.attack())
    assert target.damage == 20


def facing_mew(table, attacker, *energy):
    table.put(table.me, attacker, *energy)
    table.put(table.them, "Mew CEL 11")
    table.put(table.them, "Budew PRE 4")
    return table.them.board[0]


def test_mew_resists_fighting(empty_table):
    mew = facing_mew(empty_table, "Hitmonchan BS 7", *["Fighting"] * 3)
    assert empty_table.attack(1).move.damage == 40
    empty_table.allows(empty_table.attack(1))
    assert mew.damage == 10


def test_darkness_30_knocks_mew_out(empty_table):
    table = empty_table
    facing_mew(table, "Maschiff SVI 136", "Darkness", "Darkness")
    assert table.attack().move.damage == 30
    table.allows(table.attack())
    assert [str(each) for each in (*table.them.discard, *table.them.board)] == ["Mew", "Budew"]
    assert (len(table.me.prizes), len(table.me.hand)) == (5, 1)


def test_weakness_comes_before_resistance(empty_table):
    mew = facing_mew(empty_table, "Hitmonchan BS 7", *["Fighting"] * 3)
    mew.piece = replace(mew.piece, card=replace(mew.piece.card, weakness="F×2"))
    empty_table.allows(empty_table.attack(1))
    assert mew.damage == 40 * 2 - 30


@pytest.mark.parametrize(
    ("target", "prizes"),
    [
        ("Radiant Greninja", 1),
        ("Mew ex MEW 151", 2),
        ("M Venusaur-EX XY 2", 2),
        ("Arceus VSTAR", 2),
        ("Mew VMAX", 3),
        ("Pikachu & Zekrom-GX", 3),
    ],
)
def test_a_knock_out_gives_prizes_and_discards_everything(empty_table, target, prizes):
    table = empty_table
    table.put(table.me, "Dreepy TWM 128", "Psychic")
    victim = table.put(table.them, target, "Water")
    benched = table.put(table.them, "Budew PRE 4")
    victim.damage = victim.piece.card.hp - 10
    table.allows(table.attack())
    assert (len(table.me.prizes), len(table.them.discard), table.them.board) == (
        6 - prizes,
        2,
        [benched],
    )


def test_one_gx_attack_a_game(empty_table):
    table = empty_table
    table.put(table.me, "Tapu Lele-GX GRI 60", "Psychic")
    table.put(table.them, "Budew PRE 4")
    table.allows(table.attack(1))
    table.end_turn()
    table.refuses(table.attack(1), Rule.ONCE_A_GAME)


def test_poison_and_burn_add_up_at_each_checkup_and_heads_cures_the_burn(table):
    torkoal = table.them.board[0]
    for condition in (Condition.POISONED, Condition.BURNED, Condition.CONFUSED, Condition.POISONED):
        torkoal.inflict(condition)
    table.coins.flips = [TAILS, HEADS]
    damage = []
    for _ in range(3):
        table.end_turn()
        damage.append(torkoal.damage)
    assert damage == [30, 60, 70]


@pytest.mark.parametrize(("flip", "dealt", "taken"), [(HEADS, 10, 0), (TAILS, 0, 30)])
def test_confusion(table, flip, dealt, taken):
    dreepy = table.me.board[0]
    dreepy.attach(table.piece("Psychic Energy"))
    dreepy.inflict(Condition.CONFUSED)
    table.coins.flips = [flip]
    table.allows(table.attack())
    assert (table.them.board[0].damage, dreepy.damage, dreepy.turned) == (dealt, taken, "Confused")


@pytest.mark.parametrize("condition", [Condition.ASLEEP, Condition.PARALYZED])
def test_sleep_and_paralysis_stop_attacks_and_retreats(table, condition):
    dreepy, duskull = table.me.board
    dreepy.attach(table.piece("Psychic Energy"))
    dreepy.inflict(condition)
    table.refuses(table.attack(), Rule.CANNOT_MOVE)
    table.refuses(actions.Retreat(duskull, dreepy.energy), Rule.CANNOT_MOVE)
    dreepy.inflict(Condition.CONFUSED)  # The newest of the three replaces the others.
    table.allows(actions.Retreat(duskull, dreepy.energy))


@pytest.mark.parametrize(
    ("condition", "flips"), [(Condition.ASLEEP, [TAILS, HEADS]), (Condition.PARALYZED, [])]
)
def test_sleep_ends_on_heads_and_paralysis_after_its_owners_turn(table, condition, flips):
    torkoal = table.them.board[0]
    torkoal.inflict(condition)
    table.coins.flips = list(flips)
    table.end_turn()
    assert torkoal.turned is condition
    table.end_turn()
    assert torkoal.turned is None


@pytest.mark.parametrize("cure", ["evolve", "Switch", "Full Heal"])
def test_what_cures_conditions_leaves_the_damage(table, cure):
    dreepy = table.me.board[0]
    dreepy.damage = 20
    for condition in (Condition.POISONED, Condition.BURNED, Condition.ASLEEP):
        dreepy.inflict(condition)
    if cure == "evolve":
        table.allows(actions.Evolve(table.hold("Drakloak TWM 129"), dreepy))
    else:
        table.play(cure)
    assert (dreepy.has_condition, dreepy.damage) == (False, 20)


@pytest.mark.parametrize(
    ("attacker", "flips", "turned"),
    [
        ("Munkidori TWM 95", [], "Confused"),
        ("Abra BS 43", [HEADS], "Paralyzed"),
        ("Abra BS 43", [TAILS], None),
    ],
)
def test_attacks_inflict_conditions_outright_or_on_a_flip(empty_table, attacker, flips, turned):
    table = empty_table
    table.put(table.me, attacker, "Psychic", "Psychic")
    target = table.put(table.them, "Torkoal JTG 25")
    table.coins.flips = list(flips)
    table.allows(table.attack())
    assert target.turned == turned


def about_to_fall(pokemon):
    pokemon.damage = pokemon.piece.card.hp - 10
    pokemon.inflict(Condition.POISONED)


def test_winning_by_prizes_ends_the_game(table):
    del table.me.prizes[1:]
    about_to_fall(table.them.board[0])
    table.end_turn()
    assert table.game.outcome == (table.me, Ending.PRIZES)
    table.refuses(actions.EndTurn(), Rule.GAME_OVER)


def test_winning_when_the_opponent_has_no_pokemon(table):
    del table.them.board[1:]
    about_to_fall(table.them.board[0])
    table.end_turn()
    assert table.game.outcome == (table.me, Ending.NO_POKEMON)


def test_only_a_failed_turn_draw_loses(table):
    table.me.deck.draw(8)
    table.play("Nemona")
    table.end_turn()
    assert (len(table.me.hand), table.game.outcome) == (2, None)
    table.end_turn()
    assert table.game.outcome == (table.them, Ending.DECK_OUT)


@pytest.mark.parametrize("my_prizes", [1, 6])
def test_when_both_win_at_once_two_ways_beat_one(table, my_prizes):
    del table.me.prizes[my_prizes:]
    for player in (table.me, table.them):
        del player.board[1:]
        about_to_fall(player.board[0])
    table.end_turn()
    assert table.game.outcome == (
        (table.me, Ending.PRIZES) if my_prizes == 1 else (None, Ending.TIE)
    )
