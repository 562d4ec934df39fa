"""Pokémon Tools and Stadiums. A Stadium is written from one player's side, and holds for each."""

from deckcheck.cards.card import Condition
from deckcheck.game.cards.shorthand import *

TOOLS: dict[str, CardText] = {
    # HP.
    "Ancient Booster Energy Capsule": holds(
        Modifier(Stat.HP, 60, holder(ANCIENT)), Modifier(Stat.NO_CONDITIONS, to=holder(ANCIENT))
    ),
    "Bravery Charm": holds(Modifier(Stat.HP, 50, holder(BASIC_POKEMON))),
    "Cynthia's Power Weight": holds(Modifier(Stat.HP, 70, holder(pokemon(named="Cynthia's")))),
    "Hero's Cape": holds(Modifier(Stat.HP, 100)),
    "Leftovers": does(Heal(20), when=Event.TURN_ENDS, needs=Fact.IS_ACTIVE),
    # Damage.
    "Binding Mochi": holds(boost(40, InPlay(spot=Spot.SELF, conditions=(Condition.POISONED,)))),
    "Brave Bangle": holds(boost(30, holder(NO_RULE_BOX), EX)),
    "Choice Belt": holds(boost(30, against=V)),
    "Defiance Band": holds(Modifier(Stat.DAMAGE_DEALT, 30, when=BEHIND)),
    "Future Booster Energy Capsule": holds(boost(20, holder(FUTURE)), free_retreat(holder(FUTURE))),
    "Hop's Choice Band": holds(
        boost(30, holder(HOPS)), Modifier(Stat.ATTACK_COST, -1, holder(HOPS))
    ),
    "Light Ball": holds(boost(50, holder(Cards(name="Pikachu ex")), EX)),
    "Maximum Belt": holds(boost(50, against=EX)),
    "Muscle Band": holds(boost(20)),
    "Vitality Band": holds(boost(10)),
    # Costs.
    "Air Balloon": holds(Modifier(Stat.RETREAT_COST, -2)),
    "Big Air Balloon": holds(free_retreat(holder(STAGE_2))),
    "Counter Gain": holds(Modifier(Stat.ATTACK_COST, -1, when=BEHIND)),
    "Gravity Gemstone": holds(
        Modifier(Stat.RETREAT_COST, 1, InPlay(Side.BOTH, Spot.ACTIVE), when=Fact.IS_ACTIVE)
    ),
    "Float Stone": holds(free_retreat()),
    "Rescue Board": holds(
        Modifier(Stat.RETREAT_COST, -1), free_retreat(when=Compare(REMAINING_HP, "<=", 30))
    ),
    # When attacked.
    "Exp. Share": does(
        may(move_energy(BASIC_ENERGY, IT, SELF)),
        when=Event.KNOCKED_OUT_BY_DAMAGE,
        subject=MY_ACTIVE,
    ),
    "Handheld Fan": when_hit(move_energy(ENERGY, DEFENDER, THEIR_BENCH)),
    "Lillie's Pearl": holds(Modifier(Stat.PRIZES_GIVEN, -1, holder(pokemon(named="Lillie's")))),
    "Punk Helmet": when_hit(PutCounters(4), subject=holder(pokemon("D"))),
    "Rigid Band": holds(armor(30, holder(STAGE_1))),
    "Rock Chestplate": holds(armor(30, holder(pokemon("F")))),
    "Rocky Helmet": when_hit(PutCounters(2)),
    "Sacred Charm": holds(armor(30, against=Cards(ability=True))),
    "Lucky Helmet": when_hit(Draw(2)),
    "Team Rocket's Hypnotizer": when_hit(Inflict(Condition.ASLEEP), subject=holder(ROCKETS)),
    "Thick Scale": holds(armor(50, holder(pokemon("N")), pokemon("GRWL"))),
}

STADIUMS: dict[str, CardText] = {
    # Used once a turn.
    "Academy at Night": does(Move(Zone.HAND, Zone.TOP)),
    "Artazon": does(search(basic(rule_box=False), to=Zone.BENCH)),
    "Community Center": does(Heal(10, MINE), needs=Happened(Event.PLAYED, SUPPORTER)),
    "Cycling Road": does(Draw(1), price=discard(1, BASIC_ENERGY)),
    "Grand Tree": does(
        Move(Zone.DECK, Zone.EVOLVING, STAGE_1, onto=mine(BASIC_POKEMON)),
        if_so(Move(Zone.DECK, Zone.EVOLVING, STAGE_2, onto=IT, at_once=True)),
    ),
    "Jubilife Village": does(shuffle_hand(), Draw(5), EndTurn()),
    "Levincia": does(recover(basic_energy("L"), 2)),
    "Lumiose City": does(search(BASIC_POKEMON, to=Zone.BENCH), EndTurn()),
    "Mesagoza": does(on_heads(search(POKEMON))),
    "Moonlit Hill": does(Heal(30, MINE), price=discard(1, basic_energy("P"))),
    "Mystery Garden": discards_to_draw_until(mine(pokemon("P")), ENERGY),
    "PokéStop": does(look(3, keep(ALL, ITEM), Zone.DISCARD)),
    "Prism Tower": does(Draw(1), price=discard(2)),
    "Spikemuth Gym": does(search(pokemon(named="Marnie's"))),
    "Surfing Beach": does(Switch(benched(pokemon("W"))), needs=active(pokemon("W"))),
    "Team Rocket's Factory": does(Draw(2), needs=Happened(Event.PLAYED, ROCKET_SUPPORTER)),
    "Town Store": does(search(TOOL)),
    "Training Court": does(recover(BASIC_ENERGY)),
    # When a Pokémon is Benched.
    "Gapejaw Bog": does(
        PutCounters(2, IT), when=Event.BENCHED_FROM_HAND, subject=mine(BASIC_POKEMON)
    ),
    "Risky Ruins": does(
        PutCounters(2, IT), when=Event.BENCHED, subject=mine(basic(but_not=pokemon("D")))
    ),
    # Always in force.
    "Area Zero Underdepths": holds(Modifier(Stat.BENCH_SIZE, 3, MINE, when=mine(TERA))),
    "Battle Cage": holds(Modifier(Stat.NO_COUNTERS, to=MY_BENCH)),
    "Beach Court": holds(Modifier(Stat.RETREAT_COST, -1, mine(BASIC_POKEMON))),
    "Festival Grounds": holds(Modifier(Stat.NO_CONDITIONS, to=mine(having=HAS_ENERGY))),
    "Forest of Vitality": holds(
        Modifier(Stat.EVOLVES_AT_ONCE, to=mine(pokemon("G")), against=pokemon("G"))
    ),
    "Full Metal Lab": holds(armor(30, mine(pokemon("M")))),
    "Granite Cave": holds(armor(30, mine(pokemon(named="Steven's")))),
    "Gravity Mountain": holds(Modifier(Stat.HP, -30, mine(STAGE_2))),
    "Jamming Tower": holds(Modifier(Stat.NO_TOOLS, to=MINE)),
    "Lake Acuity": holds(armor(20, mine(having=Attached(IT, energy("WF"))))),
    "Lively Stadium": holds(Modifier(Stat.HP, 30, mine(BASIC_POKEMON))),
    "N's Castle": holds(free_retreat(mine(pokemon(named="N's")))),
    "Postwick": holds(boost(30, mine(HOPS))),
    "Practice Studio": holds(boost(10, mine(STAGE_1))),
    "Team Rocket's Watchtower": holds(Modifier(Stat.NO_ABILITIES, to=mine(pokemon("C")))),
}
