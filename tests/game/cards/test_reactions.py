"""Cards that act by themselves when something happens."""

from deckcheck.effects import MY_BENCH, THEIRS, Damage, Effect, Switch
from tests.game.cards.kit import (
    DARK,
    FOE,
    GIFTED,
    MIDDLE,
    OTHER,
    PLAIN,
    SPARE,
    THIS,
    L,
    R,
    Trial,
    board_of,
    cases,
    covers,
    on,
    written,
)

DAMAGE_TO_ALL = Effect((Damage(50, THEIRS),))


@cases(
    "theirs, damage",
    ("Spiky Energy", [on(FOE, THIS)], 20),
    ("Spiky Energy", [on(FOE, THIS, damage=290), SPARE], 20),
    ("Spiky Energy", [FOE, on(SPARE, THIS)], 0),
    ("Iron Jugulis / Automated Combat", [THIS], 30),
    ("Maractus / Exploding Needles", [on(THIS, damage=290), SPARE], 60),
    ("Maractus / Exploding Needles", [THIS], 0),
    ("Maractus / Exploding Needles", [FOE, on(THIS, damage=290)], 0),
)
def test_counters_on_the_attacker(name, theirs, damage):
    table = Trial(name, [PLAIN], theirs)
    table.run(DAMAGE_TO_ALL)
    assert table.me.active.damage == damage


@covers("Lucky Helmet")
def test_lucky_helmet_draws_two():
    table = Trial("Lucky Helmet", theirs=[on(FOE, THIS)])
    table.run(DAMAGE_TO_ALL)
    assert (len(table.me.hand), len(table.them.hand)) == (0, 2)


@covers("Handheld Fan")
def test_handheld_fan_moves_the_attackers_energy_to_its_bench():
    table = Trial("Handheld Fan", [on(PLAIN, R, R), OTHER], [on(FOE, THIS)])
    table.attack("Hit")
    assert board_of(table.me) == [on(PLAIN, R), on(OTHER, R)]


@covers("Raichu / Electrical Grounding")
def test_electrical_grounding_saves_a_lightning_energy():
    table = Trial("Raichu / Electrical Grounding", [PLAIN], [on(FOE, R, L, L, damage=290), THIS])
    table.attack("Hit")
    assert board_of(table.them) == [on(table.card, L)]


@covers("Froslass / Freezing Shroud")
def test_freezing_shroud_hurts_every_other_pokemon_with_an_ability():
    table = Trial("Froslass / Freezing Shroud", [THIS, THIS, GIFTED], [FOE, GIFTED])
    table.end_turn()
    assert [each.damage for each in table.me.board + table.them.board] == [0, 0, 20, 0, 20]


@covers("Iron Valiant ex / Tachyon Bits")
def test_tachyon_bits_works_once_a_turn():
    table = Trial("Iron Valiant ex / Tachyon Bits", [PLAIN, THIS], hand=[written("Switch")] * 3)
    for _ in range(3):
        table.play("Switch")
        assert table.them.active.damage == 20


@cases(
    "from_hand, from_deck",
    ("Gapejaw Bog", {PLAIN: 20, DARK: 20}, 0),
    ("Risky Ruins", {PLAIN: 20, DARK: 0}, 20),
)
def test_counters_for_benching(name, from_hand, from_deck):
    table = Trial(name, hand=[*from_hand, written("Nest Ball")], deck=[OTHER])
    for each in table.me.hand[:]:
        table.play(each)
    assert [each.damage for each in table.me.bench] == [*from_hand.values(), from_deck]


@cases("holder", ("Ignition Energy", PLAIN), ("Triple Acceleration Energy", MIDDLE))
def test_energy_that_leaves_at_the_end_of_the_turn(name, holder):
    table = Trial(name, [on(holder, R)], by="attaching").go()
    assert table.me.active.attached == (R, table.card)
    table.end_turn()
    assert (table.me.active.attached, table.me.discard) == ((R,), [table.card])


def test_counters_follow_an_attacker_that_switches_out():
    table = Trial("Spiky Energy", [PLAIN, OTHER], [on(FOE, THIS)])
    table.run(Effect((Damage(50), Switch(MY_BENCH))))
    assert board_of(table.me) == [on(OTHER), on(PLAIN, damage=20)]


@cases(
    "benched",
    (("Handheld Fan", "Lucky Helmet"), on(SPARE, THIS)),
    ("Iron Jugulis / Automated Combat", THIS),
)
def test_no_reaction_to_damage_on_the_bench(name, benched):
    table = Trial(name, [on(PLAIN, R), OTHER], [FOE, benched])
    table.run(DAMAGE_TO_ALL)
    assert (board_of(table.me), table.them.hand) == ([on(PLAIN, R), on(OTHER)], [])
