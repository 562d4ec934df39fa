"""Positions in which the order of things, or a card's small print, decides."""

import pytest

from deckcheck.cards.card import Condition, Kind
from deckcheck.effects import BASIC_POKEMON, THEIR_BENCH, Damage, Effect, Move, Switch, Zone
from deckcheck.effects.grammar import compile_attack
from deckcheck.game import actions
from deckcheck.game.actions import AttackWith
from deckcheck.game.refusals import Refusal
from deckcheck.game.state import Question
from tests.game.cards.kit import (
    FOE,
    GADGET,
    JUNK,
    MIDDLE,
    OTHER,
    PLAIN,
    ROCKETS,
    SPARE,
    TERA,
    THIS,
    TOP,
    R,
    Trial,
    mon,
    on,
    written,
)
from tests.game.table import Table, names

AREA_ZERO, WATCHTOWER = "Area Zero Underdepths", "Team Rocket's Watchtower"


def questions(table, action):
    """Who is asked what until the action is over, if each takes the first option."""
    asked = []
    actions.apply(table.game, action)
    while (decision := table.game.decision).question is not Question.TURN:
        asked.append((decision.player, decision.question))
        actions.apply(table.game, actions.Answer(0))
    return asked


@pytest.mark.parametrize("name", ["Fezandipiti ex / Flip the Script", "Unfair Stamp"])
def test_a_knock_out_at_the_checkup_is_in_no_ones_turn(name):
    is_an_ability = " / " in name
    table = Trial(name, [on(PLAIN, damage=290), THIS if is_an_ability else OTHER])
    table.end_turn()
    table.me.active.conditions = frozenset({Condition.POISONED})
    table.end_turn()
    assert names(table.me.discard) == ["Plain"]
    assert table.refusal(table.action()) is Refusal.CARD_CONDITION


def test_the_bench_is_cut_before_one_is_promoted():
    table = Trial(AREA_ZERO, [PLAIN], [on(TERA, damage=290), *[SPARE] * 8])
    assert questions(table, AttackWith("Hit")) == [
        *[(1, Question.LEAVE_THE_BENCH)] * 3,
        (1, Question.NEW_ACTIVE),
    ]
    assert len(table.them.board) == 5


def test_the_bench_is_cut_before_knock_outs_are_settled():
    mountain = written("Gravity Mountain")
    table = Trial(AREA_ZERO, [TERA, on(TOP, damage=280), *[PLAIN] * 5], hand=[mountain])
    table.play(mountain, choose=["Top"])
    assert (len(table.me.bench), len(table.them.prizes)) == (5, 6)


@pytest.mark.parametrize("owner", [0, 1])
def test_the_owner_of_area_zero_discards_first(owner):
    full, lively = [TERA, *[PLAIN] * 6], written("Lively Stadium")
    table = Table(full, full, hand=[lively])
    table.set_stadium(written(AREA_ZERO), owner)
    assert [player for player, _ in questions(table, table.playing(lively))] == [owner, 1 - owner]


def test_a_tera_pokemon_makes_no_room_within_the_effect_that_benches_it():
    table = Trial(AREA_ZERO, [PLAIN] * 5, deck=[TERA, OTHER, JUNK])
    table.run(Effect((Move(Zone.DECK, Zone.BENCH, BASIC_POKEMON, 2),)), choose=["Tera ex"])
    assert names(table.me.bench)[-2:] == ["Plain", "Tera ex"]


def test_a_pokemon_whose_ability_is_switched_off_has_none():
    gifted = mon("Gifted", abilities=("Gift",))
    ogerpon = written("Cornerstone Mask Ogerpon ex / Cornerstone Stance", types="F")
    froslass = written("Froslass / Freezing Shroud", types="W")
    table = Trial(WATCHTOWER, [gifted, froslass], [ogerpon])
    table.attack("Hit")
    assert (table.me.active.damage, table.them.active.damage) == (0, 50 + 10)


def test_the_second_attack_is_the_first_attackers_alone():
    dipplin, spiky = written("Dipplin / Festival Lead"), written("Spiky Energy")
    table = Trial("Festival Grounds", [on(dipplin, damage=290), dipplin], [on(FOE, spiky)])
    table.attack("Hit")
    assert table.refusal(AttackWith("Hit")) is Refusal.ATTACK_ENDS_TURN


def test_spiky_energy_works_though_its_holder_is_then_pushed_out():
    table = Trial("Spiky Energy", [PLAIN], [on(FOE, THIS), SPARE])
    table.run(Effect((Damage(10), Switch(THEIR_BENCH, they_choose=True))))
    assert (table.them.active.name, table.me.active.damage) == ("Spare", 20)


def test_growl_lessens_damage_to_the_bench_too():
    text = (
        "During your opponent's next turn, attacks used by the Defending Pokémon do 20 less damage"
        " (before applying Weakness and Resistance)."
    )
    table = Table([PLAIN, OTHER], [FOE])
    table.run(compile_attack("Growl", "", text), ends_turn=True)
    table.run(Effect((Damage(50, THEIR_BENCH),)))
    assert table.me.bench[0].damage == 30


def test_a_pokemon_that_falls_by_evolving_does_not_use_its_ability():
    noctowl = written("Noctowl / Jewel Seeker", kind=Kind.STAGE_1, evolves_from="Plain", hp=310)
    table = Trial("Lively Stadium", [TERA, on(PLAIN, damage=320)], hand=[noctowl])
    table.play(noctowl, table.me.bench[0])
    assert (table.me.hand, names(table.me.discard)) == ([], ["Plain", "Noctowl"])


def test_handheld_fan_may_move_an_energy_to_where_it_is_discarded():
    energy = written("Team Rocket's Energy")
    table = Trial("Handheld Fan", [on(ROCKETS, energy), PLAIN], [on(FOE, THIS)])
    table.attack("Hit")
    assert (table.me.active.attached, table.me.discard) == ((), [energy])


@pytest.mark.parametrize(
    ("name", "piles"),
    [
        ("Sacred Ash", {"discard": [PLAIN, MIDDLE]}),
        ("Eri", {"their_hand": [GADGET, JUNK, R]}),
        ("Energy Retrieval", {"discard": [R, R]}),
    ],
)
def test_up_to_takes_at_least_one_of_the_cards_in_plain_sight(name, piles):
    table = Trial(name, **piles)
    actions.apply(table.game, table.action())
    if not table.game.decision.taken:
        assert None not in table.game.decision.options
        actions.apply(table.game, actions.Answer(0))
    assert None in table.game.decision.options


def test_a_benched_tera_pokemon_takes_no_damage_from_attacks():
    table = Table([PLAIN], [FOE, TERA, SPARE])
    table.run(Effect((Damage(50, THEIR_BENCH),)))
    assert [each.damage for each in table.them.bench] == [0, 50]
