"""Cards that change damage, HP, costs, Prizes or what an Energy provides."""

from deckcheck.cards.card import Attack, Condition, Kind, Tag
from deckcheck.cards.energy import EVERY_TYPE
from deckcheck.effects import THEIRS, Damage, Effect, PutCounters
from deckcheck.game import actions, board
from tests.game.cards.kit import (
    ANCIENT,
    BASICS,
    CYNTHIAS,
    DRAGON,
    EX,
    EXES,
    FIGHTER,
    FIRE,
    FOE,
    FUSION,
    FUTURE,
    GIFTED,
    GRASS,
    HOPS,
    LILLIES,
    MIDDLE,
    NO_RULE_BOX,
    NS,
    OTHER,
    PLAIN,
    POKEMON,
    PSYCHIC,
    ROCKETS,
    SPARE,
    TERA,
    THIS,
    TOP,
    D,
    F,
    G,
    L,
    M,
    R,
    Trial,
    V,
    W,
    cases,
    covers,
    mon,
    on,
    written,
)


def with_it(name, pokemon, **setup):
    """Return a table with the card in force: on this Active Pokémon, on the Bench, or played."""
    kind = written(name).kind
    is_attached = kind in (Kind.TOOL, Kind.SPECIAL_ENERGY)
    side = [on(pokemon, THIS)] if is_attached else [pokemon, *[THIS] * (" / " in name)]
    table = Trial(name, side, **setup)
    return table.go() if table.is_played or name == "Rapidash / Heat Boost" else table


def changes(measure):
    """Return the measure for each Pokémon for which it is not 0."""
    return {each: change for each in POKEMON if (change := measure(each))}


def hit(table):
    target = table.them.active
    table.attack("Hit")
    return target.damage


@cases(
    "more, attackers, targets",
    ("Vitality Band", 10, POKEMON, POKEMON),
    ("Muscle Band", 20, POKEMON, POKEMON),
    ("Choice Belt", 30, POKEMON, {V}),
    ("Maximum Belt", 50, POKEMON, EXES),
    ("Brave Bangle", 30, NO_RULE_BOX, EXES),
    ("Future Booster Energy Capsule", 20, {FUTURE}, POKEMON),
    (("Hop's Choice Band", "Postwick"), 30, {HOPS}, POKEMON),
    ("Black Belt's Training", 40, POKEMON, EXES),
    ("Kieran", 30, POKEMON, EXES | {V}),
    ("Power Tablet", 30, {FUSION}, POKEMON),
    ("Premium Power Pro", 30, {FIGHTER}, POKEMON),
    ("Cynthia's Roserade / Cheer On to Glory", 30, {CYNTHIAS}, POKEMON),
    ("Iron Crown ex / Cobalt Command", 20, {FUTURE}, POKEMON),
    ("Lilligant / Sunny Day", 20, {GRASS, FIRE, TOP}, POKEMON),
    ("Victini / Victory Cheer", 10, {TOP}, POKEMON),
    ("Rapidash / Heat Boost", 30, {FIRE, TOP}, POKEMON),
)
def test_more_damage(name, more, attackers, targets):
    def extra(attacker, target):
        return hit(with_it(name, attacker, theirs=[target, SPARE], hand=[R])) - 50

    attacker, target = min(attackers, key=str), min(targets, key=str)
    assert changes(lambda each: extra(each, target)) == dict.fromkeys(attackers, more)
    assert changes(lambda each: extra(attacker, each)) == dict.fromkeys(targets, more)


def test_a_boost_from_a_trainer_ends_with_the_turn():
    table = with_it("Premium Power Pro", FIGHTER)
    table.end_turn()
    table.end_turn()
    assert hit(table) == 50


@cases(
    "setup, damage",
    ("Binding Mochi", {"mine": [on(PLAIN, THIS, conditions=[Condition.POISONED])]}, 90),
    ("Binding Mochi", {"mine": [on(PLAIN, THIS)]}, 50),
    ("Okidogi / Adrena-Power", {"mine": [on(THIS, D)]}, 150),
    ("Okidogi / Adrena-Power", {"mine": [on(THIS, F)]}, 50),
    ("Iron Crown ex / Cobalt Command", {"facts": {"tag": Tag.FUTURE}}, 50),
    ("Lillie's Clefairy ex / Fairy Zone", {"mine": [PSYCHIC, THIS], "theirs": [DRAGON]}, 100),
    ("Lillie's Clefairy ex / Fairy Zone", {"mine": [PSYCHIC, THIS]}, 50),
    ("Jamming Tower", {"mine": [on(PLAIN, written("Muscle Band"))]}, 50),
    ("Lake Acuity", {"theirs": [on(FOE, W)]}, 30),
    ("Lake Acuity", {"theirs": [on(FOE, F)]}, 30),
    ("Lake Acuity", {"theirs": [on(FOE, R)]}, 50),
    ("Pecharunt / Toxic Subjugation", {"theirs": [on(FOE, conditions=[Condition.POISONED])]}, 110),
    (
        "Pecharunt / Toxic Subjugation",
        {"mine": [PLAIN, THIS], "theirs": [on(FOE, conditions=[Condition.POISONED])]},
        60,
    ),
)
def test_damage_after_an_attack_of_50(name, setup, damage):
    assert hit(Trial(name, **setup)) == damage


@cases(
    "defender, less, attackers",
    ("Bouffalant / Bouffer", THIS, 20, POKEMON),
    ("Tangrowth / Thicket Body", THIS, 30, POKEMON),
    ("Crustle / Mysterious Rock Inn", THIS, 50, EXES),
    ("Cornerstone Mask Ogerpon ex / Cornerstone Stance", THIS, 50, {GIFTED}),
    ("Sacred Charm", on(FOE, THIS), 30, {GIFTED}),
)
def test_less_damage(name, defender, less, attackers):
    assert changes(lambda each: 50 - hit(Trial(name, [each], [defender]))) == dict.fromkeys(
        attackers, less
    )


DAMAGE_AND_A_COUNTER = Effect((Damage(20, THEIRS), PutCounters(1, THEIRS)))


@cases(
    "theirs, damages",
    ("Rabsca / Spherical Shield", [FOE, THIS, EX], [30, 0, 0]),
    ("Shaymin / Flower Curtain", [FOE, THIS, EX], [30, 10, 30]),
    ("Battle Cage", [FOE, SPARE], [30, 20]),
    ("Team Rocket's Articuno / Repelling Veil", [ROCKETS, THIS, FOE], [20, 20, 30]),
    ("Mist Energy", [on(FOE, THIS), SPARE], [20, 30]),
    ("Rocky Fighting Energy", [on(FIGHTER, THIS), on(SPARE, THIS)], [20, 30]),
)
def test_protection_from_20_damage_and_a_counter(name, theirs, damages):
    table = Trial(name, [PLAIN], theirs)
    table.run(DAMAGE_AND_A_COUNTER)
    assert [each.damage for each in table.them.board] == damages


@cases(
    "attacker, damages", ("Acerola's Mischief", EX, [0, 30]), ("Acerola's Mischief", FOE, [30, 30])
)
def test_acerolas_mischief(name, attacker, damages):
    table = Trial(name, [PLAIN, OTHER], [attacker], their_prizes=2).go(choose=["Plain"])
    table.end_turn()
    table.run(DAMAGE_AND_A_COUNTER)
    assert [each.damage for each in table.me.board] == damages


def hp_of(table):
    return board.remaining_hp(table.game, table.me.active)


@cases(
    "more, holders",
    ("Hero's Cape", 100, POKEMON),
    ("Bravery Charm", 50, BASICS),
    ("Cynthia's Power Weight", 70, {CYNTHIAS}),
    ("Ancient Booster Energy Capsule", 60, {ANCIENT}),
    ("Growing Grass Energy", 20, {GRASS}),
    ("Gravity Mountain", -30, {TOP}),
)
def test_hp(name, more, holders):
    assert changes(lambda each: hp_of(with_it(name, each)) - each.card.hp) == dict.fromkeys(
        holders, more
    )


@cases(
    "enough, too_little",
    ("Okidogi / Adrena-Power", [D], [F]),
    ("Orthworm / Nutritional Iron", [M, M, M], [M, M, R]),
)
def test_100_more_hp_with_energy(name, enough, too_little):
    assert [hp_of(Trial(name, [on(THIS, *each)])) for each in (enough, too_little)] == [400, 300]


def retreat_cost(table):
    return board.retreat_cost(table.game, table.me.active)


@cases(
    "change, holders",
    ("Air Balloon", -2, POKEMON),
    ("Float Stone", -3, POKEMON),
    ("Future Booster Energy Capsule", -3, {FUTURE}),
    ("Gravity Gemstone", 1, POKEMON),
    ("Beach Court", -1, BASICS),
    ("N's Castle", -3, {NS}),
    ("Latias ex / Skyliner", -3, BASICS),
)
def test_a_retreat_cost_of_3(name, change, holders):
    assert changes(lambda each: retreat_cost(with_it(name, each)) - 3) == dict.fromkeys(
        holders, change
    )


@cases(
    "setup, cost",
    ("Morpeko / In a Hungry Hurry", {}, 0),
    ("Morpeko / In a Hungry Hurry", {"mine": [on(THIS, D)]}, 3),
    ("Zapdos ex / Voltaic Float", {"mine": [on(THIS, L)]}, 0),
    ("Zapdos ex / Voltaic Float", {"mine": [on(THIS, D)]}, 3),
    ("Gravity Gemstone", {"theirs": [on(FOE, THIS)]}, 4),
    ("Gravity Gemstone", {"theirs": [FOE, on(SPARE, THIS)]}, 3),
    ("Latias ex / Skyliner", {"mine": [PLAIN], "theirs": [THIS]}, 3),
)
def test_a_retreat_cost_that_depends_on_the_board(name, setup, cost):
    assert retreat_cost(Trial(name, **setup)) == cost


def costing(attack):
    return {"attacks": (Attack(attack, "WCCC"), Attack("Other", "WCCC"))}


@cases(
    "setup, costs",
    (
        "Counter Gain",
        {"mine": [on(mon("Holder", **costing("Hit")), THIS)], "their_prizes": 5},
        ["WCC", "WCC"],
    ),
    ("Counter Gain", {"mine": [on(mon("Holder", **costing("Hit")), THIS)]}, ["WCCC", "WCCC"]),
    ("Hop's Choice Band", {"mine": [on(mon("Hop's Pal", **costing("Hit")), THIS)]}, ["WCC", "WCC"]),
    (
        "Azumarill / Glistening Bubbles",
        {"mine": [THIS, TERA], "facts": costing("Double-Edge")},
        ["P", "WCCC"],
    ),
    ("Azumarill / Glistening Bubbles", {"facts": costing("Double-Edge")}, ["WCCC", "WCCC"]),
    (
        "Kyurem / Plasma Bane",
        {"their_discard": [written("Colress's Tenacity")], "facts": costing("Trifrost")},
        ["C", "WCCC"],
    ),
    ("Kyurem / Plasma Bane", {"facts": costing("Trifrost")}, ["WCCC", "WCCC"]),
    (
        "Bloodmoon Ursaluna ex / Seasoned Skill",
        {"their_prizes": 4, "facts": costing("Blood Moon")},
        ["WC", "WCCC"],
    ),
)
def test_attack_costs(name, setup, costs):
    table = Trial(name, **setup)
    active = table.me.active
    assert [board.attack_cost(table.game, active, each) for each in active.card.attacks] == costs


@cases(
    "mine, units",
    ("Double Colorless Energy", [on(PLAIN, THIS)], ("C", "C")),
    (
        ("Ignition Energy", "Triple Acceleration Energy"),
        [on(MIDDLE, THIS, R)],
        ("C", "C", "C", "R"),
    ),
    (("Ignition Energy", "Neo Upper Energy"), [on(PLAIN, THIS)], ("C",)),
    ("Neo Upper Energy", [on(TOP, THIS)], (EVERY_TYPE, EVERY_TYPE)),
    ("Prism Energy", [on(PLAIN, THIS)], (EVERY_TYPE,)),
    ("Prism Energy", [on(MIDDLE, THIS)], ("C",)),
    ("Team Rocket's Energy", [on(ROCKETS, THIS)], ("PD", "PD")),
    ("Meganium / Wild Growth", [on(PLAIN, G, R), THIS, THIS], ("G", "G", "R")),
)
def test_energy_provided(name, mine, units):
    table = Trial(name, mine)
    assert board.energy_units_of(table.game, table.me.active) == units


@cases(
    "defender, prizes",
    ("Lillie's Pearl", on(LILLIES, THIS, damage=290), 0),
    ("Lillie's Pearl", on(FOE, THIS, damage=290), 1),
    ("Legacy Energy", on(EX, THIS, damage=290), 1),
    ("Luxurious Cape", on(FOE, THIS, damage=390), 2),
    ("Luxurious Cape", on(FOE, THIS, damage=290), 0),
)
def test_other_numbers_of_prizes(name, defender, prizes):
    table = Trial(name, theirs=[defender, SPARE])
    table.attack("Hit")
    assert len(table.me.hand) == prizes


def test_legacy_energy_saves_a_prize_once_a_game():
    table = Trial("Legacy Energy", theirs=[on(FOE, THIS, damage=290)] * 3)
    for _ in range(2):
        table.run(Effect((Damage(10),)))
    assert len(table.me.prizes) == 5


@cases("attacker, prizes", ("Briar", TERA, 3), ("Briar", PLAIN, 2))
def test_briar_adds_a_prize_for_whichever_pokemon_is_active_by_then(name, attacker, prizes):
    theirs = [on(FOE, damage=290), on(SPARE, damage=290), OTHER]
    table = Trial(name, [attacker], theirs, their_prizes=2, hand=[written("Escape Rope")]).go()
    table.play("Escape Rope")
    table.run(Effect((Damage(10, THEIRS),)))
    assert len(table.me.hand) == prizes


@cases(
    "stadium",
    *(
        (f"{each} / Festival Lead", "Festival Grounds")
        for each in ("Dipplin", "Goldeen", "Seaking")
    ),
)
def test_festival_lead_attacks_twice(name, stadium):
    table = Trial(name)
    table.set_stadium(written(stadium), owner=1)
    assert [hit(table), hit(table), table.game.current_player] == [50, 100, 1]
    elsewhere = Trial(name)
    assert [hit(elsewhere), elsewhere.game.current_player] == [50, 1]


@covers("Relicanth / Memory Dive")
def test_memory_dive_lends_the_attacks_of_earlier_stages():
    evolution = mon("Grown", kind=Kind.STAGE_1, evolves_from="Plain", attacks=())
    for bench, is_refused in ((THIS, False), (OTHER, True)):
        table = Trial("Relicanth / Memory Dive", [PLAIN, bench], hand=[evolution])
        table.play(evolution)
        assert bool(table.refusal(actions.AttackWith("Hit"))) is is_refused


@cases(
    "defender, is_immune",
    ("Festival Grounds", on(FOE, R), True),
    ("Festival Grounds", FOE, False),
    ("Ancient Booster Energy Capsule", on(ANCIENT, THIS), True),
    ("Ancient Booster Energy Capsule", on(FOE, THIS), False),
)
def test_no_special_conditions(name, defender, is_immune):
    table = Trial(name, theirs=[defender], hand=[written("Dangerous Laser")])
    table.play("Dangerous Laser")
    assert (not table.them.active.conditions) is is_immune
