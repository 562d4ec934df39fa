"""When a card may not be used, and how often it may."""

from deckcheck.cards.card import Kind, Tag
from deckcheck.game.actions import AttackWith
from deckcheck.game.refusals import Refusal
from tests.game.cards.kit import (
    CHARM,
    DARK,
    FOE,
    FRIEND,
    GADGET,
    GRASS,
    NS,
    OTHER,
    PLACE,
    PLAIN,
    PSYCHIC,
    ROCKETS,
    SPARK,
    TERA,
    THIS,
    TOP,
    D,
    F,
    G,
    P,
    R,
    Trial,
    W,
    cases,
    covers,
    mon,
    on,
    written,
)
from tests.game.table import made_up

BENCHED = {"mine": [PLAIN, THIS]}


@cases(
    "setup",
    (("Battle VIP Pass", "Fan Rotom / Fan Call", "Squawkabilly ex / Squawk and Seize"), {}),
    (("Unfair Stamp", "Hassel", "Fezandipiti ex / Flip the Script"), {}),
    ("Team Rocket's Archer", {"lost": OTHER}),
    (("Roxanne", "Special Red Card"), {"their_prizes": 4, "their_hand": [R]}),
    (("Acerola's Mischief", "Briar"), {"their_prizes": 3}),
    ("Briar", {"their_prizes": 1}),
    ("Sandy Shocks ex / Magnetic Absorption", {"their_prizes": 5, "discard": [F]}),
    (("Counter Catcher", "Rosa's Encouragement"), {"mine": [TOP], "discard": [R]}),
    ("Glass Trumpet", {"mine": [PLAIN, OTHER], "discard": [R]}),
    ("Radiant Alakazam / Painful Spoons", {"theirs": [on(FOE, damage=20)]}),
    ("Team Rocket's Giovanni", {"mine": [PLAIN, ROCKETS]}),
    ("Team Rocket's Factory", {"after": FRIEND}),
    ("Community Center", {"mine": [on(PLAIN, damage=10)], "after": GADGET}),
    ("Lunatone / Lunar Cycle", {"hand": [F]}),
    ("Munkidori / Adrena-Brain", {"mine": [on(THIS, P, damage=30)]}),
    ("Thwackey / Boom Boom Groove", {"mine": [THIS, written("Dipplin / Festival Lead")]}),
    (("Abra / Teleporter", "Mega Kangaskhan ex / Run Errand", "Mew / Mysterious Tail"), BENCHED),
    (("Chien-Pao ex / Shivery Chill", "Tatsugiri / Attract Customers"), BENCHED),
    ("Team Rocket's Energy", {"by": "attaching"}),
    ("Triple Acceleration Energy", {"by": "attaching"}),
)
def test_a_condition_that_is_not_met(name, setup):
    table = Trial(name, **setup)
    assert table.refusal(table.action()) is Refusal.CARD_CONDITION


@cases(
    "setup",
    ("Jumbo Ice Cream", {"mine": [on(PLAIN, R, R, damage=100)]}),
    ("Gardevoir ex / Psychic Embrace", {"mine": [THIS, on(PSYCHIC, damage=70)], "discard": [P]}),
    ("Rare Candy", {"hand": [TOP], "turn": 2}),
    (("Prime Catcher", "Guzma"), {"mine": [PLAIN, OTHER], "theirs": [FOE]}),
    ("Surfer", {}),
    ("Energy Switch", {"mine": [on(PLAIN, R)]}),
    (("Dark Patch", "Energy Sticker"), {"mine": [DARK], "discard": [D]}),
    ("Wondrous Patch", {"mine": [PSYCHIC], "discard": [P]}),
    ("N's PP Up", {"mine": [NS], "discard": [P]}),
    (("Xerosic's Machinations", "Hand Trimmer"), {"hand": [R], "their_hand": [R] * 3}),
    ("Electric Generator", {"mine": [SPARK, PLAIN]}),
)
def test_nothing_to_do(name, setup):
    table = Trial(name, **setup)
    assert table.refusal(table.action()) is Refusal.NO_EFFECT


@cases(
    "uses, setup",
    (("Pidgeot ex / Quick Search", "Mega Kangaskhan ex / Run Errand"), 1, {}),
    ("Fezandipiti ex / Flip the Script", 1, {"lost": OTHER}),
    (("Fan Rotom / Fan Call", "Squawkabilly ex / Squawk and Seize"), 1, {"turn": 1}),
    ("Lunatone / Lunar Cycle", 1, {"hand": [F] * 4}),
    ("Pecharunt ex / Subjugating Chains", 1, {}),
    (("Drakloak / Recon Directive", "Teal Mask Ogerpon ex / Teal Dance"), 2, {"hand": [G] * 4}),
    ("Baxcalibur / Super Cold", 4, {"hand": [W] * 4}),
    ("Gardevoir ex / Psychic Embrace", 4, {"discard": [P] * 4}),
)
def test_how_often_two_copies_can_use_an_ability(name, uses, setup):
    table = Trial(name, [THIS, THIS, mon("Solrock", "P"), DARK, DARK], **setup)
    first, second = table.me.board[:2]
    used = 0
    for pokemon in (first, first, second, second):
        if table.me.active is not pokemon:
            table.me.hand.append(written("Switch"))
            table.play("Switch", choose=[pokemon])
        if not table.refusal(action := table.using(table.title, pokemon)):
            table.do(action)
            used += 1
    assert used == uses


def test_last_ditch_catch_works_once_a_turn_in_all():
    table = Trial("Meowth ex / Last-Ditch Catch", by="benching", deck=[FRIEND] * 2).go()
    table.me.hand.append(table.card)
    assert table.go().me.hand == [FRIEND]


@cases("mover", ("Jubilife Village", 1), ("Lumiose City", 1), ("Artazon", 0))
def test_a_stadium_that_ends_the_turn(name, mover):
    assert Trial(name).go().game.current_player == mover


@covers("Team Rocket's Mewtwo ex / Power Saver")
def test_power_saver_needs_four_of_team_rockets_pokemon():
    def refusal(*bench):
        return Trial("Team Rocket's Mewtwo ex / Power Saver", [THIS, *bench]).refusal(
            AttackWith("Hit")
        )

    assert refusal(ROCKETS, ROCKETS, PLAIN) is Refusal.CANNOT_ATTACK
    assert refusal(ROCKETS, ROCKETS, ROCKETS) is None


@covers("Genesect / ACE Nullifier")
def test_ace_nullifier_bars_ace_specs_while_it_holds_a_tool():
    ace = made_up("Ace", Kind.ITEM, tags=frozenset({Tag.ACE_SPEC}))

    def refusals(genesect):
        table = Trial("Genesect / ACE Nullifier", [PLAIN], [genesect], hand=[ace, GADGET])
        return [table.refusal(table.playing(each)) for each in (ace, GADGET)]

    assert refusals(on(THIS, CHARM)) == [Refusal.LOCKED, None]
    assert refusals(THIS) == [None, None]


@cases(
    "ability, is_off",
    ("Psyduck / Damp", "Dusknoir / Cursed Blast", True),
    ("Psyduck / Damp", "Drakloak / Recon Directive", False),
)
def test_damp(name, ability, is_off):
    table = Trial(ability, theirs=[written(name)])
    assert bool(table.refusal(table.action())) is is_off


@cases(
    "types, is_off",
    ("Team Rocket's Watchtower", "C", True),
    ("Team Rocket's Watchtower", "N", False),
)
def test_watchtower(name, types, is_off):
    table = Trial("Drakloak / Recon Directive", facts={"types": types})
    table.set_stadium(written(name), owner=1)
    assert bool(table.refusal(table.action())) is is_off


@covers("Patrat / Watchful Eye")
def test_watchful_eye_keeps_counters_where_they_are():
    patrat = written("Patrat / Watchful Eye")
    table = Trial("Munkidori / Adrena-Brain", [on(THIS, D, damage=30)], [patrat]).go_if_allowed()
    assert (table.me.active.damage, table.them.active.damage) == (30, 0)


@covers("Area Zero Underdepths")
def test_area_zero_gives_a_bench_of_eight_beside_a_tera_pokemon():
    def filled(active):
        table = Trial("Area Zero Underdepths", [active], hand=[OTHER] * 9 + [PLACE])
        while not table.refusal(table.playing(OTHER)):
            table.play(OTHER)
        return table

    assert len(filled(PLAIN).me.bench) == 5
    table = filled(TERA)
    assert len(table.me.bench) == 8
    table.play(PLACE)
    assert len(table.me.bench) == 5


@cases(
    "types, rule",
    ("Forest of Vitality", "G", None),
    ("Forest of Vitality", "R", Refusal.EVOLVE_SAME_TURN),
)
def test_forest_of_vitality(name, types, rule):
    evolution = mon("Tree", types, kind=Kind.STAGE_1, evolves_from="Grass")
    table = Trial(name, hand=[GRASS, evolution])
    table.play(GRASS)
    assert table.refusal(table.playing(evolution, table.me.board[1])) is rule


def test_declining_last_ditch_catch_does_not_use_it_up():
    table = Trial("Meowth ex / Last-Ditch Catch", by="benching", deck=[FRIEND]).go(choose=[1])
    table.me.hand.append(table.card)
    assert table.go().me.hand == [FRIEND]
