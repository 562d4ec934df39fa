"""Cards that change the Pokémon in play. Each case gives the boards before, and after."""

from deckcheck.cards.card import Condition, Kind
from tests.game.cards.kit import (
    ANCIENT,
    CHARM,
    DARK,
    EX,
    FOE,
    FRIEND,
    MEGA,
    MIDDLE,
    ODD,
    OTHER,
    PLACE,
    PLAIN,
    PSYCHIC,
    ROCKETS,
    SMALL,
    SPARE,
    TERA,
    THIS,
    TOP,
    D,
    G,
    P,
    R,
    Trial,
    board_of,
    cases,
    covers,
    mon,
    on,
    written,
)

POISONED, CONFUSED = [Condition.POISONED], [Condition.CONFUSED]
TWO = [PLAIN, OTHER]


def check(name, before, after):
    """Play the card and check the boards. A side that `after` does not name must not change."""
    before = dict(before)
    script = {key: before.pop(key) for key in ("choose", "coins") if key in before}
    table = Trial(name, **before)
    expected = {"mine": board_of(table.me), "theirs": board_of(table.them)}
    expected |= {side: table.placed(after[side]) for side in expected if side in after}
    table.go(**script)
    assert {"mine": board_of(table.me), "theirs": board_of(table.them)} == expected
    if "hand" in after:
        assert table.me.hand == after["hand"]


@cases(
    "before, after",
    (("Switch", "Surfer", "Kieran"), {"mine": TWO}, {"mine": [OTHER, PLAIN]}),
    (("Boss's Orders", "Lysandre", "Ryme"), {}, {"theirs": [SPARE, FOE]}),
    ("Counter Catcher", {"their_prizes": 5}, {"theirs": [SPARE, FOE]}),
    ("Pokémon Catcher", {"coins": "H"}, {"theirs": [SPARE, FOE]}),
    ("Pokémon Catcher", {"coins": "T"}, {}),
    (
        ("Prime Catcher", "Guzma", "Escape Rope"),
        {"mine": TWO},
        {"mine": [OTHER, PLAIN], "theirs": [SPARE, FOE]},
    ),
    ("Escape Rope", {"mine": TWO, "theirs": [FOE]}, {"mine": [OTHER, PLAIN]}),
    (
        "Lisia's Appeal",
        {"theirs": [FOE, MIDDLE, SPARE]},
        {"theirs": [on(SPARE, conditions=CONFUSED), FOE, MIDDLE]},
    ),
    (
        "Team Rocket's Giovanni",
        {"mine": [on(ROCKETS, R), PLAIN, ROCKETS]},
        {"mine": [ROCKETS, on(ROCKETS, R), PLAIN], "theirs": [SPARE, FOE]},
    ),
    ("Hariyama / Heave-Ho Catcher", {"by": "evolving"}, {"mine": [THIS], "theirs": [SPARE, FOE]}),
    ("Hariyama / Heave-Ho Catcher", {"by": "evolving", "choose": [1]}, {"mine": [THIS]}),
    (
        "Pecharunt ex / Subjugating Chains",
        {"mine": [PLAIN, THIS, OTHER, DARK], "facts": {"types": "D"}},
        {"mine": [on(DARK, conditions=POISONED), PLAIN, THIS, OTHER]},
    ),
    (
        "Iron Leaves ex / Rapid Vernier",
        {"by": "benching", "mine": [on(PLAIN, G, CHARM), on(OTHER, ODD)]},
        {"mine": [on(THIS, G, ODD), on(PLAIN, CHARM), OTHER]},
    ),
)
def test_switching(name, before, after):
    check(name, before, after)


@cases(
    "before, after",
    ("Scoop Up Cyclone", {"mine": [on(MIDDLE, R), OTHER]}, {"mine": [OTHER], "hand": [MIDDLE, R]}),
    ("Penny", {"mine": [MIDDLE, on(OTHER, R)]}, {"mine": [MIDDLE], "hand": [OTHER, R]}),
    (
        "Professor Turo's Scenario",
        {"mine": [on(PLAIN, R), OTHER]},
        {"mine": [OTHER], "hand": [PLAIN]},
    ),
    ("Rare Candy", {"hand": [TOP]}, {"mine": [TOP], "hand": []}),
    ("Grand Tree", {"deck": [MIDDLE, TOP]}, {"mine": [TOP]}),
    ("Grand Tree", {"deck": [TOP]}, {}),
    ("Salvatore", {"deck": [MIDDLE, TOP], "turn": 2}, {"mine": [MIDDLE]}),
    (
        "Salvatore",
        {"deck": [mon("Able", kind=Kind.STAGE_1, evolves_from="Plain", abilities=("Gift",))]},
        {},
    ),
)
def test_picking_up_and_evolving(name, before, after):
    check(name, before, after)


@cases("drawn", ("Abra / Teleporter", 0), ("Dudunsparce / Run Away Draw", 3))
def test_shuffling_itself_away(name, drawn):
    table = Trial(name, [on(THIS, R), OTHER]).go()
    assert (board_of(table.me), len(table.me.hand)) == ([on(OTHER)], drawn)
    assert {table.card, R} < set(table.me.deck)


@cases(
    "before, after",
    (
        "Crushing Hammer",
        {"theirs": [FOE, on(SPARE, R, R)], "coins": "H"},
        {"theirs": [FOE, on(SPARE, R)]},
    ),
    ("Crushing Hammer", {"theirs": [on(FOE, R)], "coins": "T"}, {}),
    ("Energy Sticker", {"mine": TWO, "discard": [R], "coins": "T"}, {}),
    ("Enhanced Hammer", {"theirs": [on(FOE, R, ODD, ODD)]}, {"theirs": [on(FOE, R, ODD)]}),
    (
        "Energy Switch",
        {"mine": [on(PLAIN, ODD, R, R), OTHER]},
        {"mine": [on(PLAIN, ODD, R), on(OTHER, R)]},
    ),
    (
        "Tool Scrapper",
        {"mine": [on(PLAIN, R, CHARM)], "theirs": [on(FOE, CHARM), on(SPARE, CHARM)]},
        {"mine": [on(PLAIN, R)], "theirs": [FOE, on(SPARE, CHARM)]},
    ),
    ("N's Plan", {"mine": [PLAIN, on(OTHER, R, R, R)]}, {"mine": [on(PLAIN, R, R), on(OTHER, R)]}),
    (
        "Glass Trumpet",
        {"mine": [TERA, PLAIN, OTHER, SMALL], "discard": [R] * 3},
        {"mine": [TERA, on(PLAIN, R), on(OTHER, R), SMALL]},
    ),
    (
        "Professor Sada's Vitality",
        {"mine": [ANCIENT] * 3, "discard": [R] * 3},
        {"mine": [on(ANCIENT, R), on(ANCIENT, R), ANCIENT]},
    ),
    (
        "Janine's Secret Art",
        {"mine": [DARK] * 3, "deck": [D] * 3, "choose": [0]},
        {"mine": [DARK, on(DARK, D), on(DARK, D)]},
    ),
    (
        "Janine's Secret Art",
        {"mine": [DARK] * 3, "deck": [D] * 3, "choose": [1]},
        {"mine": [on(DARK, D, conditions=POISONED), on(DARK, D), DARK]},
    ),
    (
        "Gardevoir ex / Psychic Embrace",
        {"mine": [THIS, PSYCHIC], "discard": [P]},
        {"mine": [THIS, on(PSYCHIC, P, damage=20)]},
    ),
    (
        "Hydrapple ex / Ripening Charge",
        {"mine": [THIS, on(PLAIN, damage=50)], "hand": [G], "choose": ["Plain"]},
        {"mine": [THIS, on(PLAIN, G, damage=20)]},
    ),
)
def test_attached_cards(name, before, after):
    check(name, before, after)


def hurt(*damages):
    return {"mine": [on(PLAIN, damage=each) for each in damages]}


@cases(
    "before, after",
    ("Potion", hurt(0, 50, 50), hurt(0, 20, 50)),
    ("Cook", hurt(100, 50), hurt(30, 50)),
    ("Fennel", hurt(100, 50), hurt(60, 10)),
    ("Community Center", hurt(100, 50) | {"after": FRIEND}, hurt(90, 40)),
    ("Bianca's Devotion", hurt(260, 270), hurt(260, 0)),
    ("Super Potion", {"mine": [on(PLAIN, R, R, damage=100)]}, {"mine": [on(PLAIN, R, damage=40)]}),
    (
        "Jumbo Ice Cream",
        {"mine": [on(PLAIN, R, R, R, damage=100)]},
        {"mine": [on(PLAIN, R, R, R, damage=20)]},
    ),
    ("Pokémon Center Lady", {"mine": [on(PLAIN, damage=100, conditions=POISONED)]}, hurt(40)),
    (("Pokémon Center Lady", "Full Heal"), {"mine": [on(PLAIN, conditions=POISONED)]}, hurt(0)),
    (
        "Wally's Compassion",
        {"mine": [on(EX, damage=10), on(MEGA, R, CHARM, ODD, damage=290)]},
        {"mine": [on(EX, damage=10), on(MEGA, CHARM)], "hand": [R, ODD]},
    ),
    ("Arboliva / Enriching Oil", hurt(0, 290) | {"by": "evolving"}, {"mine": [THIS, PLAIN]}),
)
def test_healing(name, before, after):
    check(name, before, after)


@cases(
    "before, after",
    ("Dangerous Laser", {}, {"theirs": [on(FOE, conditions=[Condition.BURNED, *CONFUSED]), SPARE]}),
    (
        "Dusclops / Cursed Blast",
        {"mine": [PLAIN, THIS]},
        {"mine": [PLAIN], "theirs": [on(FOE, damage=50), SPARE]},
    ),
    (
        "Dusknoir / Cursed Blast",
        {"mine": [PLAIN, THIS], "choose": ["Spare"]},
        {"mine": [PLAIN], "theirs": [FOE, on(SPARE, damage=130)]},
    ),
    ("Meowscarada ex / Bouquet Magic", {"hand": [G]}, {"theirs": [FOE, on(SPARE, damage=30)]}),
    (
        "Hawlucha / Flying Entry",
        {"by": "benching", "theirs": [FOE] * 4},
        {"mine": [PLAIN, THIS], "theirs": [FOE, on(FOE, damage=10), on(FOE, damage=10), FOE]},
    ),
    (
        "Munkidori / Adrena-Brain",
        {"mine": [on(THIS, D), on(PLAIN, damage=50)]},
        {"mine": [on(THIS, D), on(PLAIN, damage=20)], "theirs": [on(FOE, damage=30), SPARE]},
    ),
    (
        "Munkidori / Adrena-Brain",
        {"mine": [on(THIS, written("Prism Energy"), damage=10)]},
        {"mine": [on(THIS, written("Prism Energy"))], "theirs": [on(FOE, damage=10), SPARE]},
    ),
    (
        "Radiant Alakazam / Painful Spoons",
        {"theirs": [FOE, on(SPARE, damage=50)]},
        {"theirs": [on(FOE, damage=20), on(SPARE, damage=30)]},
    ),
)
def test_counters_and_conditions(name, before, after):
    check(name, before, after)


@covers("Jet Energy")
def test_jet_energy_brings_its_holder_forward():
    table = Trial("Jet Energy", [PLAIN, SMALL, OTHER], by="attaching")
    assert table.go(onto=table.me.board[2]).me.board[0].card is OTHER
    assert Trial("Jet Energy", TWO, by="attaching").go().me.board[0].card is PLAIN


@covers("Chien-Pao / Snow Sink")
def test_snow_sink_discards_the_stadium_to_its_owners_pile():
    table = Trial("Chien-Pao / Snow Sink", by="benching")
    table.set_stadium(PLACE, owner=1)
    assert (table.go().game.stadium, table.them.discard) == (None, [PLACE])
