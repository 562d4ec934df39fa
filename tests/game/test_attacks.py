"""Attacks, Knock Outs, Special Conditions and the ends of a game."""

import pytest

from deckcheck.cards.card import Condition
from deckcheck.effects import DEFENDER, SELF, Damage, Effect, Inflict
from deckcheck.game.actions import AttackWith, Pass, Retreat
from deckcheck.game.costs import count_missing_energy
from deckcheck.game.refusals import Refusal
from deckcheck.game.state import Ending
from tests.game.table import Table, card, made_up, names

DREEPY, BUDEW, DUSKULL = "Dreepy TWM 128", "Budew PRE 4", "Duskull SFA 18"
MEW, TORKOAL = "Mew CEL 11", "Torkoal JTG 25"
GRUDGE = "Petty Grudge"  # Dreepy's, which does 10 for a Psychic Energy.


def facing(target, attacker=DREEPY, energy=("Psychic",), **more):
    table = Table([attacker, DUSKULL], [target, BUDEW], **more)
    table.attach(table.me.active, *(f"{each} Energy" for each in energy))
    return table


def inflict(table, to, *conditions):
    table.run(Effect(tuple(Inflict(condition, to) for condition in conditions)))


@pytest.mark.parametrize(
    ("cost", "units", "short"),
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
def test_typed_and_colorless_costs(cost, units, short):
    assert count_missing_energy(cost, tuple(units.split())) == short


def test_an_attack_needs_its_energy_keeps_it_and_ends_the_turn():
    table = facing(TORKOAL, energy=[])
    dreepy, torkoal = table.me.active, table.them.active
    assert table.refusal(AttackWith(GRUDGE)) is Refusal.ATTACK_COST
    for other in (torkoal, table.me.board[1]):
        assert table.refusal(AttackWith(other.card.attacks[0].name)) is Refusal.NO_SUCH_ATTACK
    table.attach(dreepy, "Psychic Energy")
    table.attack(GRUDGE)
    assert (torkoal.damage, names(dreepy.attached), table.game.current_player) == (
        10,
        ["Psychic Energy"],
        1,
    )


@pytest.mark.parametrize(("abilities", "recoil"), [((), 50), (("Bouffer",), 30)])
def test_armor_against_the_opponents_attacks_does_not_soften_recoil(abilities, recoil):
    effects = card("Bouffalant OBF 174").card.effects * len(abilities)
    metal = made_up("Bouffalant", types="M", abilities=abilities, effects=effects)
    table = Table([metal], [metal])
    table.set_stadium("Full Metal Lab")
    table.run(Effect((Damage(50), Damage(50, SELF))))
    assert (table.me.active.damage, table.them.active.damage) == (recoil, recoil - 30)


def test_only_the_first_player_cannot_attack_on_their_first_turn():
    table = facing(DREEPY, turn=1)
    table.attach(table.them.active, "Psychic Energy")
    assert table.refusal(AttackWith(GRUDGE)) is Refusal.ATTACK_FIRST_TURN
    table.end_turn()
    table.attack(GRUDGE)
    assert table.me.active.damage == 10


def attack_with(table, index, **script):
    table.attack(table.me.active.card.attacks[index].name, **script)


def test_one_card_can_provide_two_energy():
    table = facing("Dragapult ex TWM 130", "Maschiff PAL 142", ["Double Colorless"])
    attack_with(table, 0)
    assert table.them.active.damage == 20


@pytest.mark.parametrize(
    ("target", "damage"),
    [
        (TORKOAL, 40),
        (MEW, 40 - 30),
        (made_up("Weak", weakness="F×2"), 40 * 2),
        (made_up("Both", weakness="F×2", resistance="F-30"), 40 * 2 - 30),
    ],
)
def test_weakness_and_then_resistance(target, damage):
    table = facing(target, "Hitmonchan BS 7", ["Fighting"] * 3)
    table.attack("Special Punch")
    assert table.them.active.damage == damage


def test_darkness_30_knocks_mew_out():
    table = facing(MEW, "Maschiff SVI 136", ["Darkness"] * 2)
    assert table.me.active.card.card.attacks[0].damage == "30"
    attack_with(table, 0)
    assert (names(table.them.discard), names(table.them.board)) == (["Mew"], ["Budew"])
    assert (len(table.me.prizes), len(table.me.hand)) == (5, 1)


@pytest.mark.parametrize(
    ("target", "prizes"),
    [
        ("Radiant Greninja", 1),
        ("Mew ex MEW 151", 2),
        ("M Venusaur-EX XY 2", 2),
        ("Arceus VSTAR", 2),
        ("Mew VMAX", 3),
        ("Pikachu & Zekrom-GX", 3),
        (made_up("Mega Testmon ex"), 3),
    ],
)
def test_a_knock_out_gives_prizes_and_discards_everything(target, prizes):
    table = facing(target)
    victim, benched = table.them.board
    table.attach(victim, "Water Energy")
    victim.damage = victim.card.card.hp - 10
    table.attack(GRUDGE)
    assert (len(table.me.prizes), len(table.me.hand)) == (6 - prizes, prizes)
    assert names(table.them.discard) == [victim.name, "Water Energy"]
    assert (table.them.board, table.them.active) == ([benched], benched)


def test_one_gx_attack_a_game():
    table = facing(BUDEW, "Tapu Lele-GX GRI 60")
    cure = AttackWith(table.me.active.card.attacks[1].name)
    table.do(cure)
    table.end_turn()
    assert table.refusal(cure) is Refusal.ONCE_A_GAME


def test_poison_and_burn_add_up_at_each_checkup_and_heads_cures_the_burn():
    table = facing(TORKOAL)
    inflict(table, DEFENDER, Condition.POISONED, Condition.BURNED, Condition.CONFUSED)
    inflict(table, DEFENDER, Condition.POISONED)
    damage = []
    for coins in ("T", "H", ""):
        table.end_turn(coins=coins)
        damage.append(table.them.active.damage)
    assert damage == [30, 60, 70]


@pytest.mark.parametrize(("coins", "dealt", "taken"), [("H", 10, 0), ("T", 0, 30)])
def test_confusion(coins, dealt, taken):
    table = facing(TORKOAL)
    inflict(table, SELF, Condition.CONFUSED)
    table.attack(GRUDGE, coins=coins)
    assert (table.them.active.damage, table.me.active.damage) == (dealt, taken)
    assert (table.me.active.conditions, table.game.current_player) == ({Condition.CONFUSED}, 1)


@pytest.mark.parametrize("condition", [Condition.ASLEEP, Condition.PARALYZED])
def test_sleep_and_paralysis_stop_attacks_and_retreats(condition):
    table = facing(TORKOAL)
    dreepy, duskull = table.me.board
    inflict(table, SELF, condition)
    assert table.refusal(AttackWith(GRUDGE)) is Refusal.CANNOT_MOVE
    assert table.refusal(Retreat(duskull.number)) is Refusal.CANNOT_MOVE
    inflict(table, SELF, Condition.CONFUSED)  # The newest of the three replaces the others.
    table.retreat(duskull)
    assert (table.me.active, dreepy.conditions) == (duskull, set())


@pytest.mark.parametrize(
    ("condition", "first", "second"),
    [(Condition.ASLEEP, "T", "H"), (Condition.PARALYZED, "H", "T")],
)
def test_sleep_ends_on_heads_and_paralysis_after_its_owners_turn(condition, first, second):
    table = facing(TORKOAL)
    inflict(table, DEFENDER, condition)
    table.end_turn(coins=first)
    assert table.them.active.conditions == {condition}
    table.end_turn(coins=second)
    assert table.them.active.conditions == set()


@pytest.mark.parametrize("cure", ["Drakloak TWM 129", "Switch", "Full Heal"])
def test_what_cures_conditions_leaves_the_damage(cure):
    table = facing(TORKOAL, hand=[cure])
    dreepy = table.me.active
    dreepy.damage = 20
    inflict(table, SELF, Condition.POISONED, Condition.BURNED, Condition.ASLEEP)
    table.play(cure)
    assert (dreepy.conditions, dreepy.damage) == (set(), 20)


@pytest.mark.parametrize(
    ("attacker", "coins", "conditions"),
    [
        ("Munkidori TWM 95", "", {Condition.CONFUSED}),
        ("Abra BS 43", "H", {Condition.PARALYZED}),
        ("Abra BS 43", "T", set()),
    ],
)
def test_attacks_inflict_conditions_outright_or_on_a_flip(attacker, coins, conditions):
    table = facing(TORKOAL, attacker, ["Psychic"] * 2)
    attack_with(table, 0, coins=coins)
    assert table.them.active.conditions == conditions


def about_to_fall(pokemon):
    pokemon.damage = pokemon.card.card.hp - 10
    pokemon.conditions = frozenset({Condition.POISONED})


def test_winning_by_prizes_ends_the_game():
    table = facing(TORKOAL, prizes=["Fire Energy"])
    about_to_fall(table.them.active)
    table.end_turn()
    assert table.game.outcome == (0, Ending.PRIZES)
    assert table.refusal(Pass()) is Refusal.GAME_OVER


def test_winning_when_the_opponent_has_no_pokemon():
    table = Table([DREEPY], [TORKOAL])
    about_to_fall(table.them.active)
    table.end_turn()
    assert table.game.outcome == (0, Ending.NO_POKEMON)


def test_only_a_failed_turn_draw_loses():
    table = facing(TORKOAL, hand=["Nemona"], deck=["Fire Energy"] * 2)
    table.play("Nemona")
    table.end_turn()
    assert (len(table.me.hand), table.game.outcome) == (2, None)
    table.end_turn()
    assert table.game.outcome == (1, Ending.DECK_OUT)


@pytest.mark.parametrize(
    ("my_prizes", "outcome"), [(1, (0, Ending.PRIZES)), (6, (None, Ending.TIE))]
)
def test_when_both_win_at_once_two_ways_beat_one(my_prizes, outcome):
    table = Table([DREEPY], [TORKOAL], prizes=["Fire Energy"] * my_prizes)
    about_to_fall(table.me.active)
    about_to_fall(table.them.active)
    table.end_turn()
    assert table.game.outcome == outcome
