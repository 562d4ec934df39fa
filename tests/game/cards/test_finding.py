"""Which cards each search, look, recovery and attachment takes, how many, and to where."""

from tests.game.cards.kit import (
    ADVENTURE,
    ANCIENT,
    BASIC_ENERGY,
    BASICS,
    CHARM,
    COLORLESS,
    CYNTHIAS,
    DARK,
    DRAGON,
    ENERGY,
    ETHANS,
    EVERYTHING,
    EVOLUTIONS,
    EXES,
    FIGHTER,
    FRIEND,
    FUTURE,
    GADGET,
    GRASS,
    GRUNT,
    HOPS,
    JUNK,
    MARNIES,
    MEDIUM,
    MEGA,
    MIDDLE,
    NO_RULE_BOX,
    NS,
    ODD,
    OTHER,
    PLACE,
    PLAIN,
    POKEMON,
    PSYCHIC,
    ROCKETS,
    SMALL,
    SPARK,
    SUPPORTER_CARDS,
    TERA,
    THIS,
    TOP,
    TRAINERS,
    WATER,
    D,
    F,
    G,
    L,
    M,
    P,
    R,
    Trial,
    W,
    cases,
    covers,
    mon,
    written,
)

EVOLVING, BENCHING = {"by": "evolving"}, {"by": "benching"}
PAYING = {"hand": [JUNK] * 3}
_COPIES = 9


def taken(name, origin, count_arrivals, setup):
    """For each sort of card, how many are taken from a pile that holds nothing else."""
    setup = dict(setup)
    script = {key: setup.pop(key) for key in ("choose", "coins") if key in setup}
    counts = {}
    for each in EVERYTHING:
        table = Trial(name, **setup | {origin: [each] * _COPIES})
        before = count_arrivals(table, each)
        counts[each] = count_arrivals(table.go_if_allowed(**script), each) - before
    return {each: count for each, count in counts.items() if count > 0}


def in_hand(table, each):
    return table.me.hand.count(each)


@cases(
    "cards, most, setup",
    ("Master Ball", POKEMON, 1, {}),
    ("Ultra Ball", POKEMON, 1, PAYING),
    ("Poké Ball", POKEMON, 1, {"coins": "H"}),
    ("Poké Ball", set(), 0, {"coins": "T"}),
    (("Great Ball", "Dusk Ball"), POKEMON, 1, {}),
    ("Quick Ball", BASICS, 1, PAYING),
    ("Level Ball", {GRASS, FIGHTER, PSYCHIC}, 1, {}),
    ("Poké Pad", NO_RULE_BOX, 1, {}),
    ("Evolution Incense", EVOLUTIONS, 1, {}),
    ("Hyper Aroma", {MIDDLE}, 3, {}),
    ("Mega Signal", {MEGA}, 1, {}),
    ("Tera Orb", {TERA}, 1, {}),
    ("Techno Radar", {FUTURE}, 2, PAYING),
    ("Bug Catching Set", {GRASS, G}, 2, {}),
    ("Fighting Gong", {FIGHTER, F}, 1, {}),
    ("Fog Crystal", {PSYCHIC, P}, 1, {}),
    ("Earthen Vessel", BASIC_ENERGY, 2, PAYING),
    (("Energy Search", "Crispin"), BASIC_ENERGY, 1, {}),
    (("Pokégear 3.0", "Tatsugiri / Attract Customers"), SUPPORTER_CARDS, 1, {}),
    ("Roto-Stick", SUPPORTER_CARDS, 4, {}),
    ("Secret Box", TRAINERS, 1, PAYING),
    ("Team Rocket's Transceiver", {GRUNT}, 1, {}),
    ("Arven", {GADGET, CHARM}, 1, {}),
    ("Brock's Scouting", BASICS, 2, {"choose": [0]}),
    ("Brock's Scouting", EVOLUTIONS, 1, {"choose": [1]}),
    ("Clavell", {GRASS, FIGHTER, PSYCHIC, SMALL, MEDIUM, WATER}, 3, {}),
    ("Colress's Tenacity", ENERGY | {PLACE}, 1, {}),
    ("Cyrano", EXES, 3, {}),
    ("Dawn", POKEMON, 1, {}),
    ("Ethan's Adventure", {ETHANS, R}, 3, {}),
    (("Explorer's Guidance", "Rika"), EVERYTHING, 2, {}),
    ("Hassel", EVERYTHING, 3, {"lost": OTHER}),
    ("Hilda", EVOLUTIONS | ENERGY, 1, {}),
    ("Irida", {WATER, GADGET}, 1, {}),
    ("Jacq", EVOLUTIONS, 2, {}),
    ("Lance", {DRAGON}, 3, {}),
    ("Larry's Skill", POKEMON | SUPPORTER_CARDS | BASIC_ENERGY, 1, {}),
    ("Team Rocket's Petrel", TRAINERS, 1, {}),
    ("Team Rocket's Proton", {ROCKETS}, 3, {"turn": 1}),
    ("PokéStop", {GADGET}, 3, {}),
    ("Spikemuth Gym", {MARNIES}, 1, {}),
    ("Town Store", {CHARM}, 1, {}),
    ("Chien-Pao ex / Shivery Chill", {W}, 2, {}),
    ("Cynthia's Gabite / Champion's Call", {CYNTHIAS}, 1, {}),
    (("Drakloak / Recon Directive", "Pidgeot ex / Quick Search"), EVERYTHING, 1, {}),
    ("Eldegoss / Cotton Lift", BASIC_ENERGY, 2, {}),
    ("Ethan's Quilava / Bonded by the Journey", {ADVENTURE}, 1, {}),
    ("Fan Rotom / Fan Call", {SMALL}, 3, {"turn": 2}),
    ("Genesect ex / Metallic Signal", {MIDDLE}, 2, {}),
    ("Mew / Mysterious Tail", {GADGET}, 1, {}),
    (
        "Thwackey / Boom Boom Groove",
        EVERYTHING,
        1,
        {"mine": [written("Dipplin / Festival Lead"), THIS]},
    ),
    ("Drizzile / Shady Dealings", TRAINERS, 1, EVOLVING),
    ("Inteleon / Shady Dealings", TRAINERS, 2, EVOLVING),
    ("Noctowl / Jewel Seeker", TRAINERS, 2, EVOLVING | {"mine": [PLAIN, TERA]}),
    ("Noctowl / Jewel Seeker", set(), 0, EVOLVING),
    (
        ("Lumineon V / Luminous Sign", "Meowth ex / Last-Ditch Catch", "Tapu Lele-GX / Wonder Tag"),
        SUPPORTER_CARDS,
        1,
        BENCHING,
    ),
)
def test_from_the_deck_to_the_hand(name, cards, most, setup):
    assert taken(name, "deck", in_hand, setup) == dict.fromkeys(cards, most)


@cases(
    "cards, most, setup",
    (("Nest Ball", "Lumiose City"), BASICS, 1, {}),
    ("Battle VIP Pass", BASICS, 2, {"turn": 1}),
    ("Buddy-Buddy Poffin", {GRASS}, 2, {}),
    ("Hop's Bag", {HOPS}, 2, {}),
    ("Precious Trolley", BASICS, 5, {}),
    ("Artazon", BASICS & NO_RULE_BOX, 1, {}),
    ("Miraidon ex / Tandem Unit", {SPARK}, 2, {}),
    ("Capture Energy", BASICS, 1, {"by": "attaching"}),
    ("Telepathic Psychic Energy", {PSYCHIC}, 2, {"by": "attaching", "mine": [PSYCHIC]}),
    ("Telepathic Psychic Energy", set(), 0, {"by": "attaching"}),
)
def test_from_the_deck_to_the_bench(name, cards, most, setup):
    def benched(table, each):
        return sum(pokemon.card is each for pokemon in table.me.bench)

    assert taken(name, "deck", benched, setup) == dict.fromkeys(cards, most)


@cases(
    "cards, most, to, setup",
    ("Energy Recycler", BASIC_ENERGY, 5, "deck", {}),
    ("Pal Pad", SUPPORTER_CARDS, 2, "deck", {}),
    ("Sacred Ash", POKEMON, 5, "deck", {}),
    ("Super Rod", POKEMON | BASIC_ENERGY, 3, "deck", {}),
    ("Energy Retrieval", BASIC_ENERGY, 2, "hand", {}),
    ("Superior Energy Retrieval", BASIC_ENERGY, 4, "hand", PAYING),
    ("Max Rod", POKEMON | BASIC_ENERGY, 5, "hand", {}),
    ("Miracle Headset", SUPPORTER_CARDS, 2, "hand", {}),
    ("Night Stretcher", POKEMON | BASIC_ENERGY, 1, "hand", {}),
    ("VS Seeker", SUPPORTER_CARDS, 1, "hand", {}),
    ("Klara", POKEMON | BASIC_ENERGY, 2, "hand", {}),
    ("Lana's Aid", NO_RULE_BOX | BASIC_ENERGY, 3, "hand", {}),
    ("Tarragon", {FIGHTER, F}, 4, "hand", {}),
    (("Roark", "Training Court"), BASIC_ENERGY, 1, "hand", {}),
    ("Levincia", {L}, 2, "hand", {}),
)
def test_from_the_discard_pile(name, cards, most, to, setup):
    found = taken(name, "discard", lambda table, each: getattr(table.me, to).count(each), setup)
    assert found == dict.fromkeys(cards, most)


@cases(
    "origin, cards, most, receivers, setup",
    ("Dark Patch", "discard", {D}, 1, {DARK}, {}),
    ("Wondrous Patch", "discard", {P}, 1, {PSYCHIC}, {}),
    ("N's PP Up", "discard", BASIC_ENERGY, 1, {NS}, {}),
    ("Electric Generator", "deck", {L}, 2, {SPARK}, {}),
    ("Energy Sticker", "discard", BASIC_ENERGY, 1, POKEMON, {"coins": "H"}),
    ("Glass Trumpet", "discard", BASIC_ENERGY, 1, COLORLESS, {}),
    ("Janine's Secret Art", "deck", {D}, 1, {DARK}, {}),
    ("Professor Sada's Vitality", "discard", BASIC_ENERGY, 1, {ANCIENT}, {}),
    ("Rosa's Encouragement", "discard", BASIC_ENERGY, 2, {TOP}, {"their_prizes": 5}),
    ("Barbaracle / Stone Arms", "hand", {F}, 1, {FIGHTER}, {}),
    ("Gardevoir ex / Psychic Embrace", "discard", {P}, 1, {PSYCHIC}, {}),
    ("Archaludon ex / Assemble Alloy", "discard", {M}, 2, {MIDDLE}, EVOLVING),
    ("Marnie's Grimmsnarl ex / Punk Up", "deck", {D}, 5, POKEMON, EVOLVING),  # Onto itself.
    ("Baxcalibur / Super Cold", "hand", {W}, 1, POKEMON, {}),
    ("Blaziken ex / Seething Spirit", "discard", BASIC_ENERGY, 1, POKEMON, {}),
    ("Hydrapple ex / Ripening Charge", "hand", {G}, 1, POKEMON, {}),
    ("Quaquaval / Energy Carnival", "hand", BASIC_ENERGY, 1, POKEMON, {}),
    ("Charizard ex / Infernal Reign", "deck", {R}, 3, POKEMON, EVOLVING),
    ("Vileplume / Fully Blooming Energy", "deck", BASIC_ENERGY, 8, POKEMON, EVOLVING),
)
def test_attaching(name, origin, cards, most, receivers, setup):
    def attached(table, each):
        return sum(pokemon.attached.count(each) for pokemon in table.me.board)

    active = PLAIN if "by" in setup else THIS if " / " in name else TERA
    fitting = min(receivers, key=str)
    assert taken(name, origin, attached, setup | {"mine": [active, fitting]}) == dict.fromkeys(
        cards, most
    )

    energy, setup = min(cards, key=str), dict(setup)
    coins = setup.pop("coins", "")
    tables = {each: Trial(name, [active, each], **setup, **{origin: [energy]}) for each in POKEMON}
    assert {
        each for each, table in tables.items() if attached(table.go_if_allowed(coins=coins), energy)
    } == receivers


@cases(
    "origin, cards, most, setup",
    ("Pawmot / Electrogenesis", "deck", {L}, 1, {}),
    ("Sandy Shocks ex / Magnetic Absorption", "discard", {F}, 1, {"their_prizes": 4}),
    ("Teal Mask Ogerpon ex / Teal Dance", "hand", {G}, 1, {}),
    ("Team Rocket's Spidops / Charging Up", "discard", BASIC_ENERGY, 1, {}),
    ("Bloodmoon Ursaluna / Battle-Hardened", "hand", {F}, 2, BENCHING | {"mine": [PLAIN]}),
)
def test_attaching_to_itself(name, origin, cards, most, setup):
    def on_it(table, each):
        return table.me.board[-1].attached.count(each)

    assert taken(name, origin, on_it, {"mine": [PLAIN, THIS]} | setup) == dict.fromkeys(cards, most)


@cases(
    "cards, price, setup",
    (("Quick Ball", "Earthen Vessel", "Techno Radar", "Morty's Conviction"), EVERYTHING, 1, {}),
    (("Ultra Ball", "Prism Tower"), EVERYTHING, 2, {}),
    ("Superior Energy Retrieval", EVERYTHING, 2, {"discard": ["Fairy Energy"]}),
    ("Secret Box", EVERYTHING, 3, {}),
    ("Gwynn", NO_RULE_BOX, 2, {}),
    (("Kirlia / Refinement", "N's Zoroark ex / Trade", "Zoroark-GX / Trade"), EVERYTHING, 1, {}),
    ("Lunatone / Lunar Cycle", {F}, 1, {"mine": [THIS, mon("Solrock")]}),
    ("Radiant Greninja / Concealed Cards", ENERGY, 1, {}),
    ("Meowscarada ex / Bouquet Magic", {G}, 1, {}),
    ("Rapidash / Heat Boost", {R}, 1, {}),
    (("Larry's Skill", "Carmine", "Professor's Research"), EVERYTHING, _COPIES, {}),
)
def test_what_is_discarded_from_the_hand(name, cards, price, setup):
    paid = taken(name, "hand", lambda table, each: table.me.discard.count(each), setup)
    assert paid == dict.fromkeys(cards, price)


@cases(
    "wanted, depth, rest",
    ("Great Ball", PLAIN, 7, "deck"),
    ("Bug Catching Set", GRASS, 7, "deck"),
    ("Pokégear 3.0", FRIEND, 7, "deck"),
    ("Roto-Stick", FRIEND, 4, "deck"),
    ("Tatsugiri / Attract Customers", FRIEND, 6, "deck"),
    ("Mew / Mysterious Tail", GADGET, 6, "deck"),
    ("PokéStop", GADGET, 3, "discard"),
)
def test_how_deep_a_look_goes(name, wanted, depth, rest):
    within = Trial(name, deck=[ODD] * (depth - 1) + [wanted, ODD]).go()
    assert within.me.hand == [wanted]
    assert within.me.deck.count(ODD) == (depth if rest == "deck" else 1)
    assert Trial(name, deck=[ODD] * depth + [wanted]).go().me.hand == []


@cases("kept, seen", ("Drakloak / Recon Directive", 1, 2), ("Rika", 2, 4))
def test_the_cards_not_kept_go_to_the_bottom(name, kept, seen):
    table = Trial(name, deck=[R] * seen + [JUNK] * 5).go()
    assert table.me.hand == [R] * kept
    assert table.me.deck == [R] * (seen - kept) + [JUNK] * 5


def test_dusk_ball_looks_at_the_bottom_seven():
    assert Trial("Dusk Ball", deck=[ODD] * 9 + [PLAIN] + [ODD] * 6).go().me.hand == [PLAIN]
    assert Trial("Dusk Ball", deck=[PLAIN] + [ODD] * 7).go().me.hand == []


def test_explorers_guidance_discards_the_other_four():
    assert Trial("Explorer's Guidance").go().me.discard.count(JUNK) == 4


def test_superior_energy_retrieval_cannot_take_back_its_price():
    assert Trial("Superior Energy Retrieval", hand=[R, R], discard=[W]).go().me.hand == [W]


def test_crispin_keeps_one_energy_and_attaches_one_of_another_type():
    table = Trial("Crispin", deck=[R, R, W]).go(choose=[R, W, W])
    assert (table.me.hand, table.me.board[0].attached, table.me.deck) == ([W], (R,), [R])


@covers("Ciphermaniac's Codebreaking")
def test_ciphermaniac_stacks_the_deck():
    table = Trial("Ciphermaniac's Codebreaking", deck=[JUNK] * 9 + [R, W]).go(choose=[W, R])
    assert table.game.deck_in_order(0)[-2:] == [R, W]


@covers("Academy at Night")
def test_academy_at_night_puts_a_card_on_top():
    table = Trial("Academy at Night", hand=[R, W]).go(choose=[W])
    assert (table.me.hand, table.me.deck[-1]) == ([R], W)


@covers("Redeemable Ticket")
def test_redeemable_ticket_deals_new_prizes():
    table = Trial("Redeemable Ticket", prizes=3, deck=[R, R, R, W]).go()
    assert (table.me.prizes, table.me.deck) == ([R] * 3, [JUNK] * 3 + [W])
