"""The Trainers that a box of booster cards holds, old and new."""

from deckcheck.cards.card import Condition, Kind
from deckcheck.game import actions
from deckcheck.game.refusals import Refusal
from tests.game.cards.kit import (
    ANCIENT,
    BASIC_ENERGY,
    BASICS,
    CHARM,
    DARK,
    DRAGON,
    EVERYTHING,
    EVOLUTIONS,
    EX,
    FIGHTER,
    FIRE,
    FOE,
    FRIEND,
    FUTURE,
    GADGET,
    GRASS,
    JUNK,
    MEGA,
    MIDDLE,
    NO_RULE_BOX,
    ODD,
    OTHER,
    PLACE,
    PLAIN,
    POKEMON,
    PSYCHIC,
    ROCKETS,
    SPARE,
    SPARK,
    SUPPORTER_CARDS,
    THIS,
    TOP,
    TRAINERS,
    WATER,
    G,
    M,
    P,
    R,
    Trial,
    W,
    board_of,
    cases,
    covers,
    mon,
    on,
    written,
)
from tests.game.cards.test_finding import PAYING, in_hand, taken
from tests.game.cards.test_hands import dealt
from tests.game.cards.test_numbers import changes, hit, hp_of, retreat_cost, with_it

HEADS, TAILS, LOST = {"coins": "H"}, {"coins": "T"}, {"lost": OTHER}
POISONED_FOE = on(FOE, conditions=[Condition.POISONED])
ARVENS, STEVENS, PIKACHU = map(mon, ("Arven's Pal", "Steven's Pal", "Pikachu ex"))
ROCKETS_MIDDLE = mon("Team Rocket's Middle", kind=Kind.STAGE_1, evolves_from=ROCKETS.name)


@cases(
    "drawn, kept, setup",
    (("Barry", "Friends in Galar", "Friends in Hisui", "Friends in Sinnoh", "Urbain"), 3, 2, {}),
    (("Bill", "Billy & O'Nare", "Emcee's Hype", "Norman", "Professor Kukui"), 2, 2, {}),
    ("Billy & O'Nare", 2, 2, {"hand": [G] * 5}),
    ("Billy & O'Nare", 4, 2, {"hand": [G] * 6}),
    ("Emcee's Hype", 2, 2, {"their_prizes": 4}),
    ("Emcee's Hype", 4, 2, {"their_prizes": 3}),
    ("Norman", 2, 2, {"theirs": [FOE, EX]}),
    ("Norman", 4, 2, {"theirs": [EX]}),
    ("Picnicker", 4, 2, HEADS),
    ("Picnicker", 2, 2, TAILS),
    ("Awakening Drum", 2, 2, {"mine": [ANCIENT, PLAIN, ANCIENT]}),
    ("Jett", 2, 2, {"mine": [MEGA], "theirs": [MEGA, EX, MEGA]}),
    (("Bianca", "Lillie"), 4, 2, {}),
    ("Lillie", 6, 2, {"turn": 2}),
    ("Grusha", 5, 2, {}),
    ("Grusha", 3, 2, {"mine": [PLAIN, on(OTHER, G)]}),
    ("Miriam", 3, 2, {"discard": [PLAIN], "deck": [JUNK] * 200}),
    ("Professor Oak", 7, 0, {}),
    ("Cycling Road", 1, 1, {}),
    ("Iris's Fighting Spirit", 5, 1, {}),
    ("Mystery Garden", 2, 1, {"mine": [PSYCHIC, PLAIN, PSYCHIC, PSYCHIC]}),
)
def test_drawing(name, drawn, kept, setup):
    table = dealt(name, **setup)
    assert (table.me.hand.count(JUNK), table.me.hand.count(R)) == (drawn, kept)
    assert table.me.discard.count(R) == 2 - kept


@cases(
    "size, setup",
    ("Atticus", 7, {"theirs": [POISONED_FOE]}),
    ("Brassius", 3, {}),
    ("Copycat", 7, {}),
    ("Drasna", 8, HEADS),
    ("Drasna", 3, TAILS),
    ("Katy", 8, {}),
    ("Parasol Lady", 4, {}),
    ("Parasol Lady", 8, {"turn": 2}),
    ("Professor Birch's Observations", 7, HEADS),
    ("Professor Birch's Observations", 4, TAILS),
    ("Professor Oak's New Theory", 6, {}),
)
def test_a_new_hand_from_the_deck(name, size, setup):
    table = dealt(name, deck=[JUNK] * 2000, **setup)  # So many that no old card is drawn again.
    assert (table.me.hand, table.me.deck.count(R)) == ([JUNK] * size, 2)


@cases("buried, drawn", ("Dendra", 1, 4), ("Kofu", 2, 4))
def test_cards_go_to_the_bottom_before_drawing(name, buried, drawn):
    table = dealt(name)
    assert table.me.hand == [R] * (2 - buried) + [JUNK] * drawn
    assert table.me.deck[:buried] == [R] * buried


@cases(
    "held, choices, drawn",
    ("Iris's Fighting Spirit", 6, [], 1),
    ("Naveen", 2, [None], 3),
    ("Naveen", 2, [R, R], 5),
    ("Naveen", 7, [None], 1),
)
def test_discarding_makes_room_to_draw(name, held, choices, drawn):
    assert Trial(name, hand=[R] * held).go(choose=choices).me.hand.count(JUNK) == drawn


@cases(
    "cards, most, setup",
    ("Acro Bike", EVERYTHING, 1, {}),
    ("Bill's Transfer", POKEMON, 8, {}),
    ("Boxed Order", {GADGET}, 2, {}),
    ("Call Bell", SUPPORTER_CARDS, 1, {"turn": 2}),
    ("Canari", {SPARK}, 4, PAYING),
    ("Cassiopeia", EVERYTHING, 2, {}),
    ("Drayton", POKEMON | TRAINERS, 1, {}),
    ("Energy Search Pro", BASIC_ENERGY, 1, {}),
    ("Firebreather", {R}, 7, {}),
    ("Larry", POKEMON, 2, HEADS),
    ("Larry", BASICS, 1, TAILS),
    ("Mesagoza", POKEMON, 1, HEADS),
    (("Mesagoza", "Timer Ball"), set(), 0, TAILS),
    ("Paldean Student", NO_RULE_BOX, 1, {}),
    ("Paldean Student", NO_RULE_BOX, 3, {"discard": [written("Paldean Student")] * 2}),
    ("Pokémon Collector", BASICS, 3, {}),
    ("Professor Elm's Training Method", EVOLUTIONS, 1, {}),
    ("Professor's Letter", BASIC_ENERGY, 2, {}),
    (("Skyla", "Trainers' Mail"), TRAINERS, 1, {}),
    ("Timer Ball", EVOLUTIONS, 1, {"coins": "TH"}),
    ("Timer Ball", EVOLUTIONS, 2, {"coins": "HH"}),
    ("Treasure Tracker", {CHARM}, 5, {}),
)
def test_from_the_deck_to_the_hand(name, cards, most, setup):
    assert taken(name, "deck", in_hand, setup) == dict.fromkeys(cards, most)


@cases(
    "deck, coins, hand",
    ("Drayton", [R] * 5 + [TOP, FRIEND], "", {TOP, FRIEND}),
    ("Drayton", [R] * 6 + [TOP, FRIEND], "", {TOP}),
    ("Energy Search Pro", [R, R, G, W, ODD], "", {R, G, W}),
    ("Team Rocket's Great Ball", [MIDDLE, ROCKETS, ROCKETS_MIDDLE], "H", {ROCKETS_MIDDLE}),
    ("Team Rocket's Great Ball", [PLAIN, ROCKETS, ROCKETS_MIDDLE], "T", {ROCKETS}),
    ("Trainers' Mail", [written("Trainers' Mail"), R, R, R, FRIEND], "", set()),
)
def test_from_a_mixed_deck(name, deck, coins, hand):
    assert set(Trial(name, deck=deck).go(coins=coins).me.hand) == hand


@covers("Acro Bike")
def test_acro_bike_discards_the_other_card():
    table = Trial("Acro Bike", deck=[R, G, W]).go(choose=[G])
    assert (table.me.hand, table.me.discard[0], table.me.deck) == ([G], R, [W])


@covers("Letter of Encouragement")
def test_letter_of_encouragement_finds_three_basic_energy():
    assert Trial("Letter of Encouragement", deck=[R, ODD] * 9, **LOST).go().me.hand == [R] * 3


@cases(
    "choices, traded",
    ("Perrin", [PLAIN, PLAIN, TOP, TOP], 2),
    ("Perrin", [PLAIN, None, TOP], 1),
    ("Pokémon Communication", [TOP], 1),
)
def test_trading_pokemon_with_the_deck(name, choices, traded):
    table = Trial(name, hand=[PLAIN] * 3, deck=[TOP] * 3).go(choose=choices)
    assert table.me.hand == [PLAIN] * (3 - traded) + [TOP] * traded
    assert table.me.deck.count(PLAIN) == traded


@cases(
    "cards, most, to",
    ("Great Haul Net", {WATER, W}, 3, ["deck"]),
    ("Miriam", POKEMON, 5, ["deck", "hand"]),
    ("Tulip", {PSYCHIC, P}, 4, ["hand"]),
)
def test_from_the_discard_pile(name, cards, most, to):
    def arrived(table, each):
        return sum(getattr(table.me, pile).count(each) for pile in to)

    assert taken(name, "discard", arrived, {}) == dict.fromkeys(cards, most)


@covers("Nemona's Backpack")
def test_nemonas_backpack_takes_two_of_her():
    nemona = written("Nemona")
    table = Trial("Nemona's Backpack", discard=[written("Nemona's Backpack"), *[nemona] * 3])
    assert table.go().me.hand == [nemona] * 2


@cases(
    "origin, cards, most, setup",
    ("Geeta", "deck", BASIC_ENERGY, 2, {}),
    ("Misty's Vitality", "deck", {W}, 4, {}),
    ("Philippe", "discard", {M}, 2, {"mine": [MIDDLE, MIDDLE]}),
    ("Philippe", "discard", set(), 0, {}),
    ("Waitress", "deck", BASIC_ENERGY, 1, {}),
)
def test_attaching(name, origin, cards, most, setup):
    found = taken(name, origin, lambda table, each: table.me.active.attached.count(each), setup)
    assert found == dict.fromkeys(cards, most)


@covers("Mela")
def test_mela_attaches_a_fire_energy_and_then_draws():
    table = Trial("Mela", **LOST)
    table.me.discard.append(G)
    assert table.refusal(table.action()) is Refusal.NO_EFFECT
    table.me.discard += [R, R]
    assert (table.go().me.active.attached, table.me.hand) == ((R,), [JUNK] * 6)


@cases("energy, attached", ("Reboot Pod", 3, [(R,), (), (R,)]), ("Reboot Pod", 1, [(), (), (R,)]))
def test_reboot_pod_serves_the_chosen_pokemon_first(name, energy, attached):
    table = Trial(name, [FUTURE, PLAIN, FUTURE], discard=[R] * energy)
    table.go(choose=[table.me.board[2]])
    assert [each.attached for each in table.me.board] == attached


@covers("Geeta")
def test_geeta_bars_attacks_for_the_turn():
    table = Trial("Geeta").go()
    assert table.refusal(actions.AttackWith("Hit")) is Refusal.CANNOT_ATTACK
    table.end_turn()
    table.end_turn()
    assert hit(table) == 50


@cases("mover", (("Boxed Order", "Katy", "Misty's Vitality"), 1), ("Geeta", 0))
def test_whose_turn_it_is_afterwards(name, mover):
    assert Trial(name).go().game.current_player == mover


@cases(
    "setup",
    (("Atticus", "Awakening Drum", "Call Bell", "Jett", "Letter of Encouragement"), {}),
    (("Canari", "Dendra", "Iris's Fighting Spirit"), {}),
    (("Cassiopeia", "Kofu", "Miriam", "Perrin", "Pokémon Communication"), {"hand": [R]}),
    ("Call Bell", {"turn": 1}),
    ("Iris's Fighting Spirit", {"hand": [R] * 7}),
    (("Iris's Fighting Spirit", "Naveen"), {"hand": [R], "deck": []}),
    ("Mela", {"discard": [R]}),
    ("Cycling Road", {"hand": [ODD]}),
    ("Mystery Garden", {"mine": [PSYCHIC] * 3, "hand": [JUNK]}),
    ("Mystery Garden", {"mine": [PSYCHIC], "hand": [R, R]}),
    ("Moonlit Hill", {"mine": [on(PLAIN, damage=10)], "hand": [R]}),
    ("Blowtorch", {"theirs": [on(FOE, CHARM)], "hand": [G]}),
    ("Blowtorch", {"theirs": [on(FOE, G)], "hand": [R]}),
    ("Surfing Beach", {"mine": [PLAIN, WATER]}),
    ("Surfing Beach", {"mine": [WATER, PLAIN]}),
    ("Dragon Elixir", {"mine": [on(PLAIN, damage=10), on(DRAGON, damage=10)]}),
)
def test_refused(name, setup):
    table = Trial(name, **setup)
    assert table.refusal(table.action()) in (
        Refusal.CARD_CONDITION,
        Refusal.CARD_PRICE,
        Refusal.NO_EFFECT,
    )


@cases(
    "choices, attached, has_a_stadium",
    ("Blowtorch", [0, CHARM], (ODD,), True),
    ("Blowtorch", [0, ODD], (CHARM,), True),
    ("Blowtorch", [1], (CHARM, ODD), False),
)
def test_blowtorch_discards_one_card(name, choices, attached, has_a_stadium):
    table = Trial(name, theirs=[on(FOE, CHARM, ODD)], hand=[R])
    table.set_stadium(PLACE, owner=1)
    table.go(choose=choices)
    assert (table.them.active.attached, bool(table.game.stadium)) == (attached, has_a_stadium)
    assert not table.me.hand


@covers("Repel")
def test_repel_lets_the_opponent_choose():
    table = Trial("Repel", theirs=[FOE, SPARE, OTHER])
    actions.apply(table.game, table.action())
    assert table.game.decision.player == 1
    assert Trial("Repel").go().them.active.card is SPARE


@covers("Surfing Beach")
def test_surfing_beach_switches_water_pokemon():
    table = Trial("Surfing Beach", [WATER, PLAIN, on(WATER, W)]).go()
    assert board_of(table.me)[0] == on(WATER, W)


@cases(
    "mine, healed",
    ("Arven's Sandwich", [PLAIN, ARVENS], [30, 0, 0]),
    ("Arven's Sandwich", [ARVENS, PLAIN], [100, 0, 0]),
    ("Clemont's Quick Wit", [mon("Bolt", "L"), PLAIN, mon("Bolt", "L")], [60, 0, 60, 0]),
    ("Dragon Elixir", [DRAGON, DRAGON], [60, 0, 0]),
    ("Jacinthe", [PLAIN, *[mon("Seer", "P")] * 2], [0, 150, 0, 0]),
    ("Moonlit Hill", [PLAIN, OTHER], [30, 30, 0]),
    ("Picnic Basket", [PLAIN, OTHER], [30, 30, 30]),
)
def test_healing_mine_and_then_theirs(name, mine, healed):
    mine = [on(each, damage=200) for each in mine]
    table = Trial(name, mine, [on(FOE, damage=200)], hand=[P]).go()
    assert [200 - each.damage for each in table.me.board + table.them.board] == healed


@covers("Leftovers")
def test_leftovers_heals_an_active_holder_at_the_end_of_its_own_turn():
    table = Trial("Leftovers", [on(PLAIN, THIS, damage=50)] * 2)
    for _ in range(2):
        table.end_turn()
        assert [each.damage for each in table.me.board] == [30, 50]


@cases(
    "more, setup",
    ("Defiance Band", 30, {"mine": [on(PLAIN, THIS)], "their_prizes": 5}),
    ("Defiance Band", 0, {"mine": [on(PLAIN, THIS)]}),
    ("Light Ball", 50, {"mine": [on(PIKACHU, THIS)], "theirs": [EX]}),
    ("Light Ball", 0, {"mine": [on(PIKACHU, THIS)]}),
    ("Light Ball", 0, {"mine": [on(EX, THIS)], "theirs": [EX]}),
    ("Practice Studio", 10, {"mine": [MIDDLE]}),
    ("Practice Studio", 0, {"mine": [TOP]}),
    ("Professor Kukui", 20, {}),
)
def test_more_damage(name, more, setup):
    table = Trial(name, **setup)
    assert hit(table.go() if table.is_played else table) == 50 + more


@cases(
    "defender, less, attackers",
    ("Full Metal Lab", MIDDLE, 30, POKEMON),
    ("Granite Cave", STEVENS, 30, POKEMON),
    (("Full Metal Lab", "Granite Cave"), FOE, 0, set()),
    ("Rigid Band", on(MIDDLE, THIS), 30, POKEMON),
    ("Rock Chestplate", on(FIGHTER, THIS), 30, POKEMON),
    ("Thick Scale", on(DRAGON, THIS), 50, {GRASS, FIRE, TOP, WATER, SPARK}),
    (("Rigid Band", "Rock Chestplate", "Thick Scale"), on(TOP, THIS), 0, set()),
)
def test_less_damage(name, defender, less, attackers):
    saved = changes(lambda each: 50 - hit(Trial(name, [each], [defender])))
    assert saved == dict.fromkeys(attackers, less)


@cases(
    "defender, damages", ("Iron Defender", MIDDLE, [20, 70]), ("Iron Defender", PLAIN, [50, 100])
)
def test_iron_defender_lasts_for_their_next_turn(name, defender, damages):
    table = Trial(name, [defender]).go()
    for damage in damages:
        table.end_turn()
        table.attack("Hit")
        assert table.me.active.damage == damage


@covers("Lively Stadium")
def test_lively_stadium_gives_basics_more_hp():
    more = changes(lambda each: hp_of(with_it("Lively Stadium", each)) - each.card.hp)
    assert more == dict.fromkeys(BASICS, 30)


@cases(
    "holder, cost",
    ("Big Air Balloon", on(TOP, THIS), 0),
    ("Big Air Balloon", on(MIDDLE, THIS), 3),
    ("Rescue Board", on(PLAIN, THIS, damage=260), 2),
    ("Rescue Board", on(PLAIN, THIS, damage=270), 0),
)
def test_a_retreat_cost_of_3(name, holder, cost):
    assert retreat_cost(Trial(name, [holder])) == cost


@cases(
    "defender, attacker",
    ("Rocky Helmet", on(FOE, THIS), on(PLAIN, damage=20)),
    ("Rocky Helmet", on(FOE, THIS, damage=290), on(PLAIN, damage=20)),
    ("Punk Helmet", on(DARK, THIS), on(PLAIN, damage=40)),
    ("Team Rocket's Hypnotizer", on(ROCKETS, THIS), on(PLAIN, conditions=[Condition.ASLEEP])),
    (("Punk Helmet", "Team Rocket's Hypnotizer"), on(FOE, THIS), on(PLAIN)),
)
def test_what_becomes_of_the_attacker(name, defender, attacker):
    table = Trial(name, theirs=[defender, SPARE])
    table.attack("Hit")
    assert board_of(table.me) == [attacker]


@cases(
    "damage, choices, saved",
    ("Exp. Share", 290, [0], (R,)),
    ("Exp. Share", 290, [1], ()),
    ("Exp. Share", 0, [], ()),
)
def test_exp_share_saves_a_basic_energy(name, damage, choices, saved):
    table = Trial(name, theirs=[on(FOE, ODD, R, R, damage=damage), on(SPARE, THIS)])
    table.attack("Hit", choose=choices)
    assert table.them.board[-1].attached == (table.card, *saved)
