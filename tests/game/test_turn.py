"""What a player may do in a turn, short of attacking."""

from dataclasses import replace

import pytest

from deckcheck.game.actions import IllegalActionError, Retreat
from deckcheck.game.refusals import Refusal
from tests.game.table import Table, card, names

DREEPY, DRAKLOAK, DRAGAPULT = "Dreepy TWM 128", "Drakloak TWM 129", "Dragapult ex TWM 130"
BUDEW, DUSKULL = "Budew PRE 4", "Duskull SFA 18"


def table_with(*hand, **more):
    """My Dreepy faces their Torkoal, and each has a Duskull on the Bench."""
    return Table([DREEPY, DUSKULL], ["Torkoal JTG 25", DUSKULL], hand=hand, **more)


def why_not_play(table, name, onto=None):
    return table.refusal(table.playing(name, onto))


def test_a_turn_starts_with_a_draw():
    table = table_with(their_deck=["Nemona", "Switch"])
    table.end_turn()
    assert table.game.current_player == 1
    assert (names(table.them.hand), names(table.them.deck)) == (["Nemona"], ["Switch"])


def test_a_refused_action_raises_its_rule_and_changes_nothing():
    table = table_with()
    with pytest.raises(IllegalActionError) as refused:
        table.play(BUDEW)
    assert (refused.value.rule, len(table.me.board)) == (Refusal.NOT_IN_HAND, 2)
    table.end_turn()


def test_the_bench_takes_five_basics():
    table = table_with(*[BUDEW] * 5)
    for _ in range(4):
        table.play(BUDEW)
    assert names(table.me.bench) == ["Duskull", *["Budew"] * 4]
    assert why_not_play(table, BUDEW) is Refusal.BENCH_FULL


def test_an_evolution_cannot_be_benched():
    table = table_with(DRAKLOAK)
    assert table.refusal(replace(table.playing(DRAKLOAK), onto=0))


def test_a_basic_that_only_an_effect_puts_into_play_cannot_be_benched():
    assert why_not_play(table_with("Shedinja VIV 66"), "Shedinja") is Refusal.WRONG_KIND


def test_evolving_keeps_damage_and_energy_and_happens_once_a_turn():
    table = table_with(DRAKLOAK, DRAGAPULT)
    dreepy, duskull = table.me.board
    dreepy.damage = 30
    table.attach(dreepy, "Fire Energy")
    assert why_not_play(table, DRAKLOAK, duskull) is Refusal.EVOLVES_FROM
    table.play(DRAKLOAK, dreepy)
    assert (dreepy.name, dreepy.damage, names(dreepy.attached)) == ("Drakloak", 30, ["Fire Energy"])
    assert why_not_play(table, DRAGAPULT, dreepy) is Refusal.EVOLVE_SAME_TURN
    table.end_turn()
    table.end_turn()
    table.play(DRAGAPULT, dreepy)
    assert dreepy.name == "Dragapult ex"


def test_a_pokemon_cannot_evolve_in_the_turn_it_was_played():
    table = table_with(DREEPY, DRAKLOAK)
    table.play(DREEPY)
    assert why_not_play(table, DRAKLOAK, table.me.board[-1]) is Refusal.EVOLVE_SAME_TURN


@pytest.mark.parametrize(
    ("turn", "rule"), [(1, Refusal.EVOLVE_FIRST_TURN), (2, Refusal.EVOLVE_FIRST_TURN), (3, None)]
)
def test_nobody_evolves_on_their_first_turn(turn, rule):
    assert why_not_play(table_with(DRAKLOAK, turn=turn), DRAKLOAK) is rule


def test_an_old_mega_evolution_ends_the_turn():
    table = Table(["Venusaur-EX XY 1"], hand=["M Venusaur-EX XY 2"])
    table.play("M Venusaur-EX")
    assert (table.me.active.name, table.game.current_player) == ("M Venusaur-EX", 1)


def test_one_energy_a_turn_on_any_of_your_pokemon():
    table = table_with("Water Energy", "Water Energy")
    assert why_not_play(table, "Water Energy", table.them.active) is Refusal.NOT_YOURS
    table.play("Water Energy", table.me.board[1])
    assert names(table.me.board[1].attached) == ["Water Energy"]
    assert why_not_play(table, "Water Energy") is Refusal.ONE_ENERGY
    table.end_turn()
    table.end_turn()
    assert why_not_play(table, "Water Energy") is None


def test_one_retreat_a_turn_paying_just_its_cost():
    table = table_with()
    dreepy, duskull = table.me.board
    table.attach(duskull, "Fire Energy")
    assert table.refusal(Retreat(duskull.number)) is Refusal.RETREAT_COST
    table.attach(dreepy, "Fire Energy", "Water Energy")
    for elsewhere in (dreepy, table.them.board[1]):
        assert table.refusal(Retreat(elsewhere.number)) is Refusal.RETREAT_TO_BENCH
    table.retreat(duskull, choose=["Water Energy"])
    assert table.me.board == [duskull, dreepy]
    assert (names(table.me.discard), names(dreepy.attached)) == (["Water Energy"], ["Fire Energy"])
    assert table.refusal(Retreat(dreepy.number)) is Refusal.ONE_RETREAT


@pytest.mark.parametrize(
    ("active", "energy"), [(BUDEW, []), ("Magmar JTG 20", ["Double Colorless Energy"])]
)
def test_a_retreat_can_be_free_and_one_card_can_pay_two(active, energy):
    table = Table([active, DREEPY])
    leaving, coming = table.me.board
    assert leaving.card.card.retreat == 2 * len(energy)
    table.attach(leaving, *energy)
    table.retreat(coming)
    assert (table.me.active, names(table.me.discard)) == (coming, energy)


def test_any_number_of_items_but_one_supporter():
    table = table_with("Switch", "Switch", "Nemona", "Nemona")
    for name in ("Switch", "Switch", "Nemona"):
        table.play(name)
    assert names(table.me.discard) == ["Switch", "Switch", "Nemona"]
    assert why_not_play(table, "Nemona") is Refusal.ONE_SUPPORTER


def test_the_first_player_has_no_supporter_on_turn_one():
    table = table_with("Nemona", "Carmine", their_hand=["Nemona"], turn=1)
    assert why_not_play(table, "Nemona") is Refusal.SUPPORTER_FIRST_TURN
    table.play("Carmine")  # Its text allows it.
    table.end_turn()
    table.play("Nemona")
    assert (len(table.me.hand), len(table.them.hand)) == (5, 4)


def test_one_tool_on_a_pokemon_unless_a_house_rule_replaces_it():
    table = table_with("Air Balloon", "Air Balloon", "Hero's Cape")
    dreepy, duskull = table.me.board
    table.play("Air Balloon", dreepy)
    table.play("Air Balloon", duskull)
    assert why_not_play(table, "Hero's Cape", dreepy) is Refusal.ONE_TOOL
    table.game.format = table.game.format._replace(house_rules=("replace-tools",))
    table.play("Hero's Cape", dreepy)
    assert (names(dreepy.attached), names(table.me.discard)) == (["Hero's Cape"], ["Air Balloon"])


def test_one_stadium_a_turn_which_serves_both_and_discards_the_last():
    table = table_with(
        "Artazon",
        "Beach Court",
        their_hand=["Artazon PAL 171", "Beach Court"],
        their_deck=["Fire Energy", BUDEW, BUDEW],
    )
    assert table.refusal(table.using("Artazon")) is Refusal.NO_SUCH_EFFECT
    table.play("Artazon")
    assert why_not_play(table, "Beach Court") is Refusal.ONE_STADIUM
    table.end_turn()
    table.use("Artazon", choose=["Budew"])
    assert table.them.board[-1].name == "Budew"
    assert table.refusal(table.using("Artazon")) is Refusal.ALREADY_USED
    assert why_not_play(table, "Artazon") is Refusal.SAME_STADIUM
    table.play("Beach Court")
    assert table.game.stadium == (card("Beach Court"), 1)
    assert (names(table.me.discard), table.them.discard) == (["Artazon"], [])


def test_an_ability_works_once_for_each_pokemon():
    table = Table([DREEPY, DRAKLOAK, DRAKLOAK])
    dreepy, one, other = table.me.board
    table.use("Recon Directive", one)
    assert table.refusal(table.using("Recon Directive", one)) is Refusal.ALREADY_USED
    assert table.refusal(table.using("Recon Directive", dreepy)) is Refusal.NO_SUCH_EFFECT
    table.use("Recon Directive", other)
    assert (len(table.me.hand), len(table.me.deck)) == (2, 18)


def test_some_abilities_work_only_when_active():
    table = Table([BUDEW, "Mew CEL 11"], deck=["Switch", "Nemona"])
    mew = table.me.board[1]
    assert table.refusal(table.using("Mysterious Tail", mew)) is Refusal.CARD_CONDITION
    table.retreat(mew)
    table.use("Mysterious Tail", choose=["Switch"])
    assert names(table.me.hand) == ["Switch"]
