"""What each clause of the grammar does on a set board.

An outcome lists all that changed: "Drake +30" is damage, "Drake -Psychic" a card that it lost,
"hand +Fire" a card that a zone gained, and "active Bud" a switch.
"""

from collections import Counter

import pytest

from deckcheck.cards.card import Attack, Condition, Kind, Tag
from deckcheck.effects.grammar import compile_attack
from deckcheck.effects.storage import dump_effect
from deckcheck.game import actions, board
from tests.game.table import Table, made_up

DEFENDER = "your opponent's Active Pokémon"
BEFORE = "(before applying Weakness and Resistance)"
AFTER = "(after applying Weakness and Resistance)"

FIRE, WATER, PSYCHIC = "Fire Energy", "Water Energy", "Psychic Energy"
TWIN = made_up("Twin", Kind.SPECIAL_ENERGY, provides=("C", "C"))
BELT, ROPE = made_up("Belt", Kind.TOOL), made_up("Rope", Kind.ITEM)
GRUNT, FIELD = made_up("Team Rocket's Grunt", Kind.SUPPORTER), made_up("Field", Kind.STADIUM)
SEED = made_up("Seed", hp=60, types="G")
TITAN = made_up("Titan", Kind.STAGE_1, hp=300, evolves_from="Hero")
JAB, KICK = Attack("Jab", "", "40"), Attack("Kick", "CCC", "50")


def new_table(*, weakness="", resistance="", my_weakness="", **settings):
    hero = made_up("Hero", hp=200, types="W", weakness=my_weakness, attacks=(JAB, KICK))
    bud = made_up("Bud", Kind.STAGE_1, types="G", abilities=("Bloom",), attacks=(KICK,))
    pal = made_up("N's Pal", tags=frozenset({Tag.ANCIENT}), attacks=(JAB,))
    drake = made_up(
        "Drake ex", hp=900, types="N", retreat=2, weakness=weakness, resistance=resistance,
        attacks=(JAB, KICK),
    )  # fmt: skip
    piles = {
        "hand": [FIRE, FIRE, ROPE],
        "deck": [WATER, SEED, FIRE, FIRE, TITAN, GRUNT, ROPE],
        "discard": [FIRE, FIRE, TWIN, GRUNT, SEED],
        "prizes": [FIRE] * 5,
        "their_hand": [ROPE] * 4,
        "their_deck": [PSYCHIC] * 5,
        "their_discard": [PSYCHIC],
        "their_prizes": [FIRE] * 4,
    }
    theirs = [drake, made_up("Imp", Kind.STAGE_2), made_up("Ox V", hp=200)]
    table = Table([hero, bud, pal], theirs, **piles | settings)
    table.attach(table.me.board[0], WATER, WATER, FIRE)
    table.attach(table.me.board[1], FIRE)
    table.attach(table.them.board[0], PSYCHIC, TWIN, BELT)
    for pokemon, damage in zip(
        table.me.board + table.them.board, (20, 30, 0, 40, 10, 0), strict=True
    ):
        pokemon.damage = damage
    return table


def label(card):
    return card.name.removesuffix(" Energy").removesuffix(" ex").split()[-1].replace("V", "Ox")


def facts(table):
    found = Counter()
    for whose, player in (("", table.me), ("their ", table.them)):
        for zone in ("hand", "deck", "discard", "aside"):
            found.update((whose + zone, label(card)) for card in getattr(player, zone))
        found[f"{whose}active {label(player.board[0])}", None] = 1
        for pokemon in player.board:
            found[f"{whose}board", label(pokemon)] += 1
            found[label(pokemon), ""] += pokemon.damage
            found.update((label(pokemon), label(card)) for card in pokemon.attached)
            found.update((label(pokemon), str(each)) for each in pokemon.conditions)
    return found


def run(table, text, damage="", **script):
    effect = compile_attack("Jab", damage, text.replace("DEFENDER", DEFENDER))
    assert effect, f"not compiled: {text}"
    table.run(effect, **script)


def outcome(table, text, damage="", **script):
    before = facts(table)
    run(table, text, damage, **script)
    change = facts(table)
    change.subtract(before)
    return {
        where if what is None else f"{where} {n:+}{what}".replace(f"1{what}", what, bool(what))
        for (where, what), n in change.items()
        if n > 0 or (n and what is not None)
    }


def case(text, expected, damage="", coins="", choose=()):
    return pytest.param(text, damage, coins, choose, expected, id=f"{text[:70]}{coins}{choose}")


def declined(text, expected, damage=""):
    return case(text, expected, damage, choose=[1])


ONE_OF_THEIRS, THEIR_BENCHED = "1 of your opponent's Pokémon", "your opponent's Benched Pokémon"
SEARCH, SHUFFLE = "Search your deck for", "Then, shuffle your deck."
MORE = "this attack does 20 more damage"

CASES = [
    # Damage
    case("", "Drake +70", "70"),
    case("", ""),
    case("This attack does 10 more damage for each card in your hand.", "Drake +80", "50+"),
    case("This attack does 10 less damage for each card in your hand.", "Drake +20", "50-"),
    case("This attack does 30 less damage for each card in your hand.", "", "50-"),
    case("Does 10 damage plus 20 more damage for each card in your hand.", "Drake +70", "10+"),
    case("If you have any cards in your hand, this attack's base damage is 30.", "Drake +30", "90"),
    case(f"This attack does 30 damage to {ONE_OF_THEIRS}.", "Imp +30", choose=["Imp"]),
    case("This attack does 30 damage to 2 of your opponent's Pokémon.", "Ox +30, Drake +30",
         choose=["Ox V", "Drake ex"]),
    case(f"This attack also does 10 damage to each of {THEIR_BENCHED}. (Don't apply Weakness and"
         " Resistance for Benched Pokémon.)", "Drake +50, Imp +10, Ox +10", "50"),
    case("This attack does 10 damage to each Benched Pokémon (both yours and your opponent's).",
         "Bud +10, Pal +10, Imp +10, Ox +10"),
    case(f"This attack does 20 damage to 1 of {THEIR_BENCHED} for each damage counter on that"
         " Pokémon.", "Imp +20", choose=["Imp"]),
    case(f"Choose 1 of {THEIR_BENCHED}. This attack does 20 damage to that Pokémon.",
         "Drake +10, Ox +20", "10", choose=["Ox V"]),
    case("This Pokémon also does 30 damage to itself.", "Drake +90, Hero +30", "90"),
    case("This Pokémon also does 10 damage to itself for each damage counter on it.", "Hero +20"),
    case(f"This attack does 90 damage to {ONE_OF_THEIRS}. If you have no cards in your deck, this"
         " attack does nothing.", "Drake +90"),
    case(f"This attack does 90 damage to {ONE_OF_THEIRS}. If you have any cards in your deck, this"
         " attack does nothing.", ""),
    # Coins
    case(f"Flip a coin. If heads, {MORE}.", "Drake +30", "10+", "H"),
    case(f"Flip a coin. If heads, {MORE}.", "Drake +10", "10+", "T"),
    case("Flip a coin. If heads, this attack does 10 damage plus 30 more damage.", "Drake +40",
         "10+", "H"),
    case("Flip a coin. If tails, this attack does nothing. Draw a card.", "", "30", "T"),
    case("Flip a coin. If tails, this attack does nothing. If heads, heal 10 damage from this"
         " Pokémon.", "Drake +30, Hero -10", "30", "H"),
    case("Flip a coin. If heads, DEFENDER is now Asleep. If tails, DEFENDER is now Confused.",
         "Drake +Confused", coins="T"),
    case("Flip 3 coins. This attack does 20 damage for each heads.", "Drake +40", "20×", "HTH"),
    case("Flip 2 coins. This attack does 20 damage times the number of heads.", "Drake +20",
         "20x", "TH"),
    case("Flip a coin until you get tails. This attack does 20 damage for each heads.",
         "Drake +60", "20×", "HHHTH"),
    case("Flip a coin for each {W} Energy attached to this Pokémon. This attack does 20 damage for"
         " each heads.", "Drake +40", "20×", "HHH"),
    case(f"Flip 2 coins. If both of them are heads, {MORE}.", "Drake +30", "10+", "HH"),
    case(f"Flip 2 coins. If both of them are heads, {MORE}.", "Drake +10", "10+", "HT"),
    case(f"Flip 2 coins. If both of them are tails, {MORE}.", "Drake +10", "10+", "HT"),
    case(f"Flip 2 coins. If either of them is heads, {MORE}.", "Drake +30", "10+", "TH"),
    case(f"Flip 2 coins. If 1 of them is heads, {MORE}.", "Drake +10", "10+", "HH"),
    case(f"Flip 3 coins. If all of them are heads, {MORE}.", "Drake +30", "10+", "HHH"),
    case(f"Flip 3 coins. If all of them are heads, {MORE}.", "Drake +10", "10+", "HHT"),
    case(f"Flip 3 coins. If at least 2 of them are heads, {MORE}.", "Drake +30", "10+", "HHH"),
    case("Flip 3 coins. For each heads, discard the top card of your opponent's deck.",
         "their deck -2Psychic, their discard +2Psychic", coins="HTH"),
    # Counters, healing and conditions
    case("Place 2 damage counters on DEFENDER for each card in your hand.", "Drake +60"),
    case("Put 1 damage counter on each of your opponent's Pokémon that has any damage counters on"
         " it.", "Drake +10, Imp +10"),
    case(f"Put 3 damage counters on {THEIR_BENCHED} in any way you like.", "Imp +10, Ox +20",
         choose=["Ox V", "Imp", "Ox V"]),
    case("Choose up to 2 of your opponent's Pokémon and put 3 damage counters on each of them.",
         "Imp +30", choose=["Imp", None]),
    case("Move all damage counters from 1 of your Benched Pokémon to DEFENDER.",
         "Bud -30, Drake +30", choose=["Bud"]),
    case("Double the number of damage counters on each of your opponent's Pokémon.",
         "Drake +40, Imp +10"),
    case("Heal 10 damage from each of your Pokémon.", "Hero -10, Bud -10"),
    case("Heal all damage from 1 of your Pokémon.", "Bud -30", choose=["Bud"]),
    case("Remove 1 damage counter from this Pokémon.", "Hero -10"),
    case("Heal from this Pokémon the same amount of damage you did to DEFENDER.",
         "Drake +10, Hero -10", "10"),
    case("The Defending Pokémon is now Burned, Confused, and Poisoned.",
         "Drake +Burned, Drake +Confused, Drake +Poisoned"),
    case("Both Active Pokémon are now Asleep.", "Hero +Asleep, Drake +Asleep"),
    case("This Pokémon is now Poisoned. This Pokémon recovers from all Special Conditions.", ""),
    case("Choose a Special Condition. DEFENDER is now affected by that Special Condition.",
         "Drake +Paralyzed", choose=[3]),
    case("If DEFENDER is a Basic Pokémon, it is now Asleep.", "Drake +Asleep"),
    case("Choose 1 of your Benched N's Pokémon's attacks and use it as this attack.", "Drake +40"),
    case("Choose 1 of DEFENDER's attacks and use it as this attack.", "Drake +50", choose=["Kick"]),
    case(f"Choose an attack from {ONE_OF_THEIRS} in play and use it as this attack.", "Drake +40",
         choose=["Jab"]),
    # Drawing and searching
    case("Draw 2 cards.", "deck -Water, deck -Seed, hand +Water, hand +Seed"),
    case("Draw a card for each of your Benched Stage 1 Pokémon.", "deck -Water, hand +Water"),
    case("Draw cards until you have 4 cards in your hand.", "deck -Water, hand +Water"),
    case("Draw cards until you have 2 cards in your hand.", ""),
    case("Draw cards until you have the same number of cards in your hand as your opponent.",
         "deck -Water, hand +Water"),
    case("Draw 2 cards from the bottom of your deck.",
         "deck -Rope, deck -Grunt, hand +Rope, hand +Grunt"),
    case("Each player draws a card.",
         "deck -Water, hand +Water, their deck -Psychic, their hand +Psychic"),
    case("Discard your hand and draw a card.",
         "hand -2Fire, hand -Rope, discard +2Fire, discard +Rope, deck -Water, hand +Water"),
    case("Shuffle your hand into your deck.", "hand -2Fire, hand -Rope, deck +2Fire, deck +Rope"),
    case(f"{SEARCH} a Supporter card, reveal it, and put it into your hand. {SHUFFLE}",
         "deck -Grunt, hand +Grunt"),
    case(f"{SEARCH} up to 2 Basic Pokémon and put them onto your Bench. {SHUFFLE}",
         "deck -Seed, board +Seed"),
    case(f"{SEARCH} up to 3 Basic Energy cards of different types, reveal them, and put them into"
         f" your hand. {SHUFFLE}", "deck -Fire, deck -Water, hand +Fire, hand +Water"),
    case(f"{SEARCH} up to 3 in any combination of Grass Pokémon and Item cards, reveal them, and"
         f" put them into your hand. {SHUFFLE}", "deck -Seed, deck -Rope, hand +Seed, hand +Rope"),
    case(f"Flip 2 coins. {SEARCH} an amount of Basic Fire Energy up to the number of heads and"
         f" attach it to this Pokémon. {SHUFFLE}", "deck -Fire, Hero +Fire", coins="HT"),
    case(f"{SEARCH} up to 2 Fire Energy cards and attach them to 1 of your Benched Pokémon."
         " Shuffle your deck afterward.", "deck -2Fire, Pal +2Fire", choose=["N's Pal"]),
    case(f"{SEARCH} up to 2 Basic {{R}} Energy cards and attach them to your Pokémon in any way you"
         f" like. {SHUFFLE}", "deck -2Fire, Pal +Fire, Bud +Fire",
         choose=[FIRE, "N's Pal", FIRE, "Bud"]),
    case(f"For each of your Benched Bud, search your deck for a Basic {{W}} Energy card and attach"
         f" it to that Bud. {SHUFFLE}", "deck -Water, Bud +Water"),
    case(f"{SEARCH} a card that evolves from this Pokémon and put it onto this Pokémon to evolve"
         f" it. {SHUFFLE}", "deck -Titan, active Titan, board +Titan, Titan +20, Titan +2Water,"
         " Titan +Fire, board -Hero, Hero -20, Hero -2Water, Hero -Fire"),
    case(f"{SEARCH} 2 cards, shuffle your deck, then put those cards on top of it in any order."
         " Draw 2 cards.", "deck -Rope, deck -Grunt, hand +Rope, hand +Grunt",
         choose=["Rope", "Team Rocket's Grunt"]),
    case("Look at the top 3 cards of your deck and attach any number of Energy cards you find there"
         " to your Benched Ancient Pokémon in any way you like. Shuffle the other cards back into"
         " your deck.", "deck -Water, deck -Fire, Pal +Water, Pal +Fire"),
    case("Look at the top 5 cards of your deck, and you may reveal any number of Pokémon you find"
         " there and put them into your hand. Shuffle the other cards back into your deck.",
         "deck -Seed, hand +Seed", choose=["Seed", None]),
    # Other moves of cards
    case("Attach a {R} Energy card from your hand to 1 of your Pokémon.", "hand -Fire, Bud +Fire",
         choose=["Bud"]),
    case("Attach a Basic Energy card from your discard pile to each of your Benched Pokémon.",
         "discard -2Fire, Bud +Fire, Pal +Fire"),
    case("Put a Trainer card from your discard pile into your hand.",
         "discard -Grunt, hand +Grunt"),
    case("Put up to 3 Seed from your discard pile onto your Bench.", "discard -Seed, board +Seed"),
    case("Discard all {W} Energy from this Pokémon.", "Hero -2Water, discard +2Water"),
    case("Discard 2 Energy from DEFENDER.", "Drake -Twin, their discard +Twin", choose=["Twin"]),
    case("Put a Fire Energy attached to this Pokémon into your hand.", "Hero -Fire, hand +Fire"),
    case("Put a Special Energy attached to DEFENDER into their hand.",
         "Drake -Twin, their hand +Twin"),
    case("Move all Energy from this Pokémon to 1 of your Benched Pokémon.",
         "Hero -2Water, Hero -Fire, Pal +2Water, Pal +Fire", choose=["N's Pal"]),
    case("You may move any amount of {W} Energy from your Pokémon to your other Pokémon in any way"
         " you like.", "Hero -Water, Bud +Water", choose=[WATER, "Bud", None]),
    case("Discard the top 2 cards of your deck.",
         "deck -Water, deck -Seed, discard +Water, discard +Seed"),
    case("Discard the top card of each player's deck.",
         "deck -Water, discard +Water, their deck -Psychic, their discard +Psychic"),
    case("Put 1 of your Benched Pokémon and all attached cards into your hand.",
         "board -Bud, Bud -30, Bud -Fire, hand +Bud, hand +Fire", choose=["Bud"]),
    case(f"Discard 1 of {THEIR_BENCHED} and all attached cards.",
         "their board -Ox, their discard +Ox", choose=["Ox V"]),
    case("Put this Pokémon into your hand. (Discard all cards attached to this Pokémon.)",
         "board -Hero, Hero -20, Hero -2Water, Hero -Fire, hand +Hero, discard +2Water,"
         " discard +Fire, active Bud"),
    # The opponent's hand
    case("Your opponent reveals their hand, and you discard a card you find there.",
         "their hand -Rope, their discard +Rope"),
    case("Your opponent reveals their hand. This attack does 10 damage for each Trainer card you"
         " find there.", "Drake +40", "10×"),
    case("Your opponent reveals their hand, and you choose a card you find there and put it on the"
         " bottom of their deck.", "their hand -Rope, their deck +Rope"),
    case("Discard a random card from your opponent's hand.",
         "their hand -Rope, their discard +Rope"),
    case("Discard random cards from your opponent's hand until they have 1 cards in their hand.",
         "their hand -3Rope, their discard +3Rope"),
    case("Choose a random card from your opponent's hand. Your opponent reveals that card and"
         " shuffles it into his or her deck.", "their hand -Rope, their deck +Rope"),
    case("Your opponent discards 2 cards from their hand.",
         "their hand -2Rope, their discard +2Rope"),
    case("Your opponent chooses 3 cards from their hand and shuffles those cards into their deck.",
         "their hand -3Rope, their deck +3Rope"),
    # Switching
    case("Switch this Pokémon with 1 of your Benched {G} Pokémon.", "Drake +10, active Bud", "10"),
    case("Switch out DEFENDER to the Bench. (Your opponent chooses the new Active Pokémon.)",
         "Drake +10, their active Ox", "10", choose=["Ox V"]),
    case(f"Switch in 1 of {THEIR_BENCHED} to the Active Spot. If you do, this attack does 60 damage"
         " to the new Active Pokémon, and then flip a coin. If heads, that Pokémon is now"
         " Paralyzed.", "their active Ox, Ox +60, Ox +Paralyzed", coins="H", choose=["Ox V"]),
    # Prices
    case("You may do 20 more damage. If you do, this Pokémon is now Asleep.",
         "Drake +30, Hero +Asleep", "10+"),
    declined("You may do 20 more damage. If you do, this Pokémon is now Asleep.", "Drake +10",
         "10+"),
    case("You may discard 2 {W} Energy from this Pokémon to have this attack do 20 more damage.",
         "Drake +30, Hero -2Water, discard +2Water", "10+"),
    case("You may discard 2 {R} Energy from this Pokémon to have this attack do 20 more damage.",
         "Drake +10, Hero -Fire, discard +Fire", "10+"),
    case("You may discard a {R} Energy from this Pokémon and make DEFENDER Paralyzed.",
         "Drake +Paralyzed, Hero -Fire, discard +Fire"),
    case("You may have this Pokémon also do 60 damage to itself and make DEFENDER Paralyzed.",
         "Hero +60, Drake +Paralyzed"),
    case("Discard a Supporter card from your hand. If you do, draw 2 cards.", ""),
    case(f"You may discard an Item card from your hand. If you discarded any cards in this way,"
         f" {MORE}.", "hand -Rope, discard +Rope, Drake +30", "10+"),
    case("Discard 2 Basic {R} Energy cards from your hand. If you can't discard 2 cards"
         " in this way,"
         " this attack does nothing.", "Drake +90, hand -2Fire, discard +2Fire", "90"),
    case("Discard 3 Basic {R} Energy cards from your hand. If you can't, this attack does nothing.",
         "", "90"),
    case("Discard a Stadium in play. If you can't, this attack does nothing.", "", "90"),
    case("You may discard any amount of {R} Energy from your Pokémon. This attack does 60"
         " damage for"
         " each card you discarded in this way.",
         "Drake +120, Hero -Fire, Bud -Fire, discard +2Fire", "60×"),
    case("Discard up to 2 Energy cards from your hand. This attack does 60 damage for each Energy"
         " card you discarded in this way.", "Drake +60, hand -Fire, discard +Fire", "60×",
         choose=[FIRE, None]),
    case("Discard the top 2 cards of your deck, and this attack does 50 more damage for each Energy"
         " card you discarded in this way.",
         "Drake +60, deck -Water, deck -Seed, discard +Water, discard +Seed", "10+"),
    case("Before doing damage, discard all Pokémon Tools from DEFENDER.",
         "Drake +10, Drake -Belt, their discard +Belt", "10"),
]  # fmt: skip


@pytest.mark.parametrize(("text", "damage", "coins", "choose", "expected"), CASES)
def test_a_clause_changes_the_board(text, damage, coins, choose, expected):
    changes = outcome(new_table(), text, damage, coins=coins, choose=choose)
    assert changes == set(filter(None, expected.split(", ")))


def damage_done(table, text, damage, **script):
    defender = table.them.board[0]
    before = defender.damage
    run(table, text, damage, **script)
    return defender.damage - before


COUNTS = {
    "Prize card you have taken": 1,
    "Prize card your opponent has taken": 2,
    "of your remaining Prize cards": 5,
    "of your opponent's remaining Prize cards": 4,
    "damage counter on this Pokémon": 2,
    "damage counter on all of your opponent's Pokémon": 5,
    "Special Condition affecting DEFENDER": 1,
    "{C} in DEFENDER's Retreat Cost": 2,
    "Colorless in the Defending Pokémon's Retreat Cost": 2,
    "Energy attached to DEFENDER": 3,
    "Energy card attached to DEFENDER": 2,
    "Energy attached to both Active Pokémon": 6,
    "Basic Energy attached to all Pokémon": 5,
    "Fire Energy attached to all of your Pokémon": 2,
    "[W] Energy attached to this Pokémon": 2,
    "Special Energy attached to your opponent's Active Pokémon ex": 1,
    "Team Rocket's Energy attached to this Pokémon": 0,
    "card in your opponent's hand": 4,
    "card in your deck": 7,
    "Energy card in your discard pile": 3,
    "Basic Energy card in your opponent's discard pile": 1,
    "Stadium card in your discard pile": 0,
    'Supporter card that has "Team Rocket" in its name in your discard pile': 1,
    "Pokémon in your discard pile with 60 HP or less": 1,
    "Pokémon in your discard pile with 50 HP or less": 0,
    "Stage 1 Pokémon on your Bench": 1,
    "Stage 2 Pokémon on your opponent's Bench": 1,
    "{W} or {G} Pokémon you have in play": 2,
    "Benched Pokémon (both yours and your opponent's)": 4,
    "of your other Pokémon": 2,
    "of your Active Pokémon": 1,
    "of your Basic non-{C} Pokémon in play": 1,
    "of your Evolution Pokémon in play": 1,
    "of your Team Rocket's Pokémon in play": 0,
    "of your Hero and Bud in play": 2,
    "of your Pokémon that has an Ability": 1,
    "of your Pokémon that has the Bloom Ability": 1,
    "of your Pokémon in play that has the Kick attack": 2,
    'of your Pokémon that has "Bud" or "Pal" in its name': 2,
    "of your Pokémon that has any {R} Energy attached": 2,
    "of your opponent's Pokémon ex and Pokémon V in play": 2,
    "of your opponent's Pokémon-EX, Pokémon-GX, and Pokémon VMAX in play": 0,
    "of your opponent's Pokémon that doesn't have a Rule Box": 1,
    "of your opponent's Pokémon that has 90 HP or less remaining": 1,
}


@pytest.mark.parametrize(("counted", "expected"), COUNTS.items())
def test_damage_for_each(counted, expected):
    table = new_table()
    table.them.board[0].conditions = frozenset({Condition.POISONED})
    text = f"This attack does 10 damage for each {counted}."
    assert damage_done(table, text, "10×") == 10 * expected


# Each pair is a test that holds on the board, and its nearest neighbour that does not.
TESTS = [
    ("there is no Stadium in play", "a Stadium is in play"),
    ("there are 7 or fewer cards in your deck", "there are 6 or fewer cards in your deck"),
    ("you have exactly 3 cards in your hand", "you don't have exactly 3 cards in your hand"),
    ("you don't have the same number of cards in your hand as your opponent",
     "you have more cards in your hand than your opponent"),
    ("you have more Prize cards remaining than your opponent",
     "you have exactly 4 Prize cards left"),
    ("you have 2 or more Benched Pokémon", "you have 3 or more Benched Pokémon"),
    ("you have at least 4 Energy in play", "you have at least 3 {R} Energy in play"),
    ("you have any {G} Pokémon on your Bench", "you have any {W} Pokémon on your Bench"),
    ("you have Bud on your Bench", "you have Bud and Hero on your Bench"),
    ("an Ancient Pokémon is on your Bench", "Hero is on your Bench"),
    ("Seed is in your discard pile", "Rope is in your discard pile"),
    ("your opponent has exactly 3 or 4 Prize cards remaining",
     "your opponent has 3 or fewer Prize cards remaining"),
    ("your opponent has any {N} Pokémon in play", "your opponent has any {W} Pokémon in play"),
    ("your opponent has exactly 3 Energy in play", "your opponent has exactly 4 Energy in play"),
    ("your opponent has 4 or more cards in their hand",
     "your opponent doesn't have 4 or more cards in their hand"),
    ("this Pokémon has at least 2 extra Energy attached (in addition to this attack's cost)",
     "this Pokémon has at least 3 extra Energy attached (in addition to this attack's cost)"),
    ("this Pokémon and DEFENDER have the same amount of Energy attached",
     "this Pokémon has more Energy attached than DEFENDER"),
    ("all of your Benched Pokémon have no Pokémon Tool attached",
     "all of your Benched Pokémon have at least 1 damage counter on them"),
    ("your Benched Pokémon have any damage counters on them",
     "any of your Benched N's Pokémon have any damage counters on them"),
    ("DEFENDER already has any damage counters on it", "DEFENDER has no damage counters on it"),
    ("this Pokémon has no Retreat Cost", "DEFENDER has no Retreat Cost"),
    ("DEFENDER is affected by a Special Condition",
     "this Pokémon is affected by a Special Condition"),
    ("DEFENDER is Burned or Poisoned", "DEFENDER is Burned"),
    ("DEFENDER isn't Asleep", "DEFENDER is Confused or Paralyzed"),
    ("you have any Ancient Pokémon in play", "you have any Future Pokémon in play"),
    ("DEFENDER isn't Burned", "DEFENDER isn't Poisoned"),
    ("DEFENDER is a Pokémon V or a Pokémon ex", "DEFENDER is a Tera Pokémon"),
    ("this Pokémon's remaining HP is 180 or less", "this Pokémon's remaining HP is 170 or less"),
    ("the Retreat Cost of DEFENDER is {C}{C} or more",
     "the Retreat Cost of DEFENDER is ColorlessColorlessColorless or more"),
]  # fmt: skip


def holds(table, test):
    return damage_done(table, f"If {test}, {MORE}.", "10+", cost="C") == 30


@pytest.mark.parametrize(("true", "false"), TESTS)
def test_more_damage_if(true, false):
    for test, expected in ((true, True), (false, False)):
        table = new_table()
        table.them.board[0].conditions = frozenset({Condition.POISONED})
        assert holds(table, test) is expected


def lose_a_pokemon(table):
    table.end_turn()
    run(table, "", "200", ends_turn=True)


@pytest.mark.parametrize(
    ("test", "event"),
    [
        (
            "any of your Pokémon were Knocked Out by damage from an attack during your opponent's"
            " last turn",
            lose_a_pokemon,
        ),
        (
            "this Pokémon moved from your Bench to the Active Spot this turn",
            lambda table: table.retreat(table.me.board[1]),
        ),
        (
            "this Pokémon was healed during this turn",
            lambda table: run(table, "Heal 10 damage from this Pokémon."),
        ),
        (
            "you played a Basic Pokémon from your hand during this turn",
            lambda table: table.play("Seed"),
        ),
    ],
)
def test_more_damage_after_an_event(test, event):
    table = new_table(hand=[SEED])
    assert not holds(table, test)
    event(table)
    assert holds(table, test)


def test_more_damage_unless_a_card_was_played():
    table, test = new_table(hand=["Judge"]), "you didn't play Judge from your hand during this turn"
    assert holds(table, test)
    table.play("Judge")
    assert not holds(table, test)


def test_a_stadium_adds_damage_and_then_goes():
    table = new_table()
    table.set_stadium(FIELD, owner=1)
    text = f"If a Stadium is in play, {MORE}. Then, discard that Stadium."
    assert outcome(table, text, "10+") == {"Drake +30", "their discard +Field"}


@pytest.mark.parametrize(
    ("text", "lost", "prizes"),
    [
        (
            "If DEFENDER has exactly 4 damage counters on it, that Pokémon is Knocked Out.",
            "Drake",
            2,
        ),
        (
            "Knock Out 1 of your opponent's Pokémon that has exactly 1 damage counter on it.",
            "Imp",
            1,
        ),
    ],
)
def test_a_knock_out_without_damage(text, lost, prizes):
    table = new_table()
    assert f"their board -{lost}" in outcome(table, text)
    assert len(table.me.prizes) == 5 - prizes


@pytest.mark.parametrize(
    ("ignored", "expected"),
    [
        ("Weakness", 100 - 30 - 10),
        ("Resistance", 200 - 10),
        ("any effects on DEFENDER", 200 - 30),
        ("Weakness or Resistance, or by any effects on DEFENDER", 100),
    ],
)
def test_damage_that_is_not_affected(ignored, expected):
    table = new_table(weakness="W×2", resistance="W-30")
    text = f"During your next turn, DEFENDER takes 10 less damage from attacks {AFTER}."
    run(table, text, ends_turn=True)
    table.end_turn()
    assert (
        damage_done(table, f"This attack's damage isn't affected by {ignored}.", "100") == expected
    )


def can(action):
    return lambda table: table.refusal(action(table)) is None


def jab(table, coins=""):
    target = table.game.players[1 - table.game.current_player].board[0]
    before = target.damage
    table.attack("Jab", coins=coins)
    return target.damage - before


def hit_and_poison(table):
    return outcome(table, "DEFENDER is now Poisoned.", "10")


def costs(table):
    drake = table.them.board[0]
    cost = board.attack_cost(table.game, drake, drake.card.attacks[0])
    return cost, board.retreat_cost(table.game, drake)


def usable_attacks(table):
    return [name for name in ("Jab", "Kick") if table.refusal(actions.AttackWith(name)) is None]


can_retreat = can(lambda table: actions.Retreat(table.them.board[1].number))
can_play_an_item = can(lambda table: table.playing("Ultra Ball"))
THEIR_TURN, MY_TURN = "During your opponent's next turn,", "During your next turn,"

# The Jab of either side does 40, and twice that to my Pokémon, which is weak to theirs.
LASTING = [
    (f"{THEIR_TURN} the Defending Pokémon can't retreat.", can_retreat, False),
    ("The Defending Pokémon can't attack during your opponent's next turn.", usable_attacks, []),
    (f"Choose 1 of DEFENDER's attacks. {THEIR_TURN} that Pokémon can't use that attack.",
     usable_attacks, ["Kick"]),
    (f"{THEIR_TURN} they can't play any Item cards from their hand.", can_play_an_item, False),
    (f"{THEIR_TURN} they can't play any Supporter cards from their hand.", can_play_an_item, True),
    (f"{THEIR_TURN} this Pokémon has no Weakness.", jab, 40),
    (f"{THEIR_TURN} this Pokémon takes 30 less damage from attacks {AFTER}.", jab, 50),
    (f"{THEIR_TURN} any damage done to this Pokémon by attacks is reduced by 30 {AFTER}.", jab, 50),
    (f"{THEIR_TURN} this Pokémon takes 30 less damage from attacks from Evolution Pokémon {AFTER}.",
     jab, 80),
    (f"{THEIR_TURN} attacks used by the Defending Pokémon do 30 less damage {BEFORE}.", jab, 20),
    (f"{THEIR_TURN} the Defending Pokémon's attacks do 30 less damage {BEFORE}.", jab, 20),
    (f"{THEIR_TURN} attacks used by the Defending Pokémon cost {{C}} more, and its Retreat Cost is"
     " {C} more.", costs, ("C", 3)),
    (f"{THEIR_TURN} prevent all damage done to this Pokémon by attacks.", hit_and_poison,
     {"Hero +Poisoned"}),
    (f"{THEIR_TURN} prevent all damage done to this Pokémon by attacks from Basic Pokémon.",
     jab, 0),
    (f"{THEIR_TURN} prevent all damage done to this Pokémon by attacks from Pokémon V.", jab, 80),
    (f"{THEIR_TURN} prevent all effects of attacks used by your opponent's Pokémon done to this"
     " Pokémon. (Damage is not an effect.)", hit_and_poison, {"Hero +20"}),
    (f"{THEIR_TURN} prevent all damage from and effects of attacks done to this Pokémon.",
     hit_and_poison, set()),
    (f"{THEIR_TURN} if the Defending Pokémon tries to attack, your opponent flips a coin. If tails,"
     " that attack doesn't happen.", jab, 0),
    (f"{MY_TURN} this Pokémon can't use attacks.", usable_attacks, []),
    (f"{MY_TURN} your Pokémon can't attack.", usable_attacks, []),
    (f"{MY_TURN} this Pokémon can't use Jab.", usable_attacks, ["Kick"]),
    (f"{MY_TURN} this Pokémon's Jab attack does 60 more damage {BEFORE}.", jab, 100),
    (f"{MY_TURN} this Pokémon's Kick attack does 60 more damage {BEFORE}.", jab, 40),
]  # fmt: skip


@pytest.mark.parametrize(("text", "look", "expected"), LASTING)
def test_a_clause_lasts_into_a_later_turn(text, look, expected):
    table = new_table(my_weakness="N×2", their_hand=["Ultra Ball", FIRE, FIRE])
    run(table, text, ends_turn=True)
    if text.startswith(MY_TURN):
        table.end_turn()
    assert look(table) == expected


@pytest.mark.parametrize(
    ("text", "turns"),
    [
        ("Draw a card.", [2, 3, 4]),
        ("If you go first, you can use this attack during your first turn. Draw a card.",
         [1, 2, 3, 4]),
        ("If you go second, you can't use this attack during your first turn. Draw a card.",
         [3, 4]),
        ("You can use this attack only if you go second, and only during your first turn."
         " Draw a card.", [2]),
        ("You can use this attack only if you have any cards in your hand. Draw a card.", []),
    ],
)  # fmt: skip
def test_the_turns_in_which_an_attack_is_allowed(text, turns):
    attack = Attack("Jab", effect=dump_effect(compile_attack("Jab", "", text)))
    tables = {turn: Table([made_up("Hero", attacks=(attack,))], turn=turn) for turn in (1, 2, 3, 4)}
    assert [turn for turn, table in tables.items() if usable_attacks(table)] == turns


@pytest.mark.parametrize(
    ("damage", "text"),
    [
        ("30", "Sing a song."),
        ("30", "Draw a card. Sing a song."),
        ("30", "Draw a card and sing a song."),
        ("30", "Draw a card. (Your opponent draws one too.)"),
        ("30", "If it is raining, draw a card."),
        ("30", "If heads, draw a card."),
        ("30", "If you do, draw a card."),
        ("30", "Heal 30 damage from that Pokémon."),
        ("30", "During your next turn, this Pokémon can't use Some Other Attack."),
        ("30", f"{THEIR_TURN} this Pokémon takes 30 less damage from attacks {BEFORE}."),
        ("30", f"This attack does 30 damage to {ONE_OF_THEIRS}."),
        ("30", f"{SEARCH} an Ultra Beast card and put it into your hand. {SHUFFLE}"),
        ("30", "Put an Energy attached to this Pokémon into your opponent's hand."),
        ("30", "Draw a card. " * 100),
        ("30", "Draw 99999 cards."),
        ("30+", ""),
        ("30×", "Draw a card."),
        ("30×", "This attack does 30 damage for each card you discarded in this way."),
        ("?", ""),
        ("", "Flip a coin. If tails, this attack does nothing."),
        ("", f"Move all damage counters from 1 of your Benched Pokémon to {ONE_OF_THEIRS}."),
    ],
)
def test_text_that_is_not_wholly_understood_is_not_compiled(damage, text):
    assert compile_attack("Jab", damage, text) is None
