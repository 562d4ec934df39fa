"""Special Energy that weakens an attack, or outlasts it."""

import pytest

from deckcheck.cards.card import Kind
from deckcheck.effects import ALL, DEFENDER, ENERGY, MY_BENCH, SELF, THEIRS, Damage, Effect
from deckcheck.game import board
from deckcheck.game.cards.shorthand import discard_attached
from deckcheck.game.refusals import Refusal
from tests.game.cards.kit import (
    FIRE,
    OTHER,
    PLAIN,
    SPARE,
    THIS,
    R,
    Trial,
    cases,
    covers,
    mon,
    on,
)

RETURNING = ("Boomerang Energy", "Burning Energy")


@covers("Double Turbo Energy")
def test_double_turbo_energy_takes_20_from_the_damage_to_each_opponent_before_weakness():
    weak = mon("Weak", weakness="C×2")
    table = Trial("Double Turbo Energy", [on(PLAIN, THIS), OTHER], [weak, SPARE])
    assert board.energy_units_of(table.game, table.me.active) == ("C", "C")
    table.run(Effect((Damage(50, THEIRS), Damage(10, THEIRS), Damage(50, MY_BENCH))))
    assert [each.damage for each in (*table.them.board, *table.me.bench)] == [60, 30, 50]


@cases("copies", (RETURNING, 1), (RETURNING, 2))
def test_energy_comes_back_after_its_holders_attack_discards_it(name, copies):
    table = Trial(name, [on(FIRE, R, *[THIS] * copies)])
    table.run(Effect((discard_attached(ENERGY, SELF, ALL),)))
    assert (table.me.active.attached, table.me.discard) == ((table.card,) * copies, [R])


@pytest.mark.parametrize("name", RETURNING)
def test_it_stays_discarded_after_a_retreat_or_an_opponents_attack(name):
    light = mon("Light", "R", retreat=1)
    table = Trial(name, [on(light, THIS), OTHER], [on(FIRE, THIS)])
    table.retreat(table.me.board[1])
    table.run(Effect((discard_attached(ENERGY, DEFENDER),)))
    assert table.me.discard == table.them.discard == [table.card]


def test_burning_energy_is_only_for_a_fire_pokemon():
    steam = mon("Steam", "W", kind=Kind.STAGE_1, evolves_from="Fire")
    table = Trial("Burning Energy", [FIRE, PLAIN], by="attaching", hand=[steam])
    assert table.refusal(table.action(table.me.board[1])) is Refusal.CARD_CONDITION
    table.go().play(steam)
    assert (table.me.active.attached, table.me.discard) == ((), [table.card])
