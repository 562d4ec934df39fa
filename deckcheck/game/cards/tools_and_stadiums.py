"""Write out the effects of Pokémon Tools and Stadiums, keyed by card name.

A Stadium is written from one player's side, and the game applies it to each player.
"""

from deckcheck.cards.card import Condition
from deckcheck.game.cards.shorthand import *

TOOLS: dict[str, CardText] = {
    # HP.
    "Ancient Booster Energy Capsule": holds(
        Modifier(Stat.HP, 60, holder(ANCIENT)), Modifier(Stat.NO_CONDITIONS, to=holder(ANCIENT))
    ),
    "Cynthia's Power Weight": holds(Modifier(Stat.HP, 70, holder(pokemon(named="Cynthia's")))),
    "Luxurious Cape": holds(
        Modifier(Stat.HP, 100, holder(NO_RULE_BOX)),
        Modifier(Stat.PRIZES_GIVEN, 1, holder(NO_RULE_BOX)),
    ),
    # Damage.
    "Brave Bangle": holds(boost(30, holder(NO_RULE_BOX), EX)),
    "Light Ball": holds(boost(50, holder(Cards(name="Pikachu ex")), EX)),
    # When attacked.
    "Punk Helmet": when_hit(PutCounters(4), subject=holder(pokemon("D"))),
    "Sacred Charm": holds(armor(30, against=Cards(ability=True))),
    "Team Rocket's Hypnotizer": when_hit(Inflict(Condition.ASLEEP), subject=holder(ROCKETS)),
    "Thick Scale": holds(armor(50, holder(pokemon("N")), pokemon("GRWL"))),
}

STADIUMS: dict[str, CardText] = {
    # Used once a turn.
    "Grand Tree": does(
        Move(Zone.DECK, Zone.EVOLVING, STAGE_1, onto=mine(BASIC_POKEMON)),
        if_so(Move(Zone.DECK, Zone.EVOLVING, STAGE_2, onto=IT, at_once=True)),
    ),
    "Lumiose City": does(search(BASIC_POKEMON, to=Zone.BENCH), EndTurn()),
    "Mystery Garden": discards_to_draw_until(mine(pokemon("P")), ENERGY),
    "PokéStop": does(look(3, keep(ALL, ITEM), Zone.DISCARD)),
    "Prism Tower": does(Draw(1), price=discard(2)),
    "Spikemuth Gym": does(search(pokemon(named="Marnie's"))),
    "Surfing Beach": does(Switch(benched(pokemon("W"))), needs=active(pokemon("W"))),
    "Team Rocket's Factory": does(Draw(2), needs=Happened(Event.PLAYED, ROCKET_SUPPORTER)),
    # When a Pokémon is Benched.
    "Risky Ruins": does(
        PutCounters(2, IT), when=Event.BENCHED, subject=mine(basic(but_not=pokemon("D")))
    ),
    # Always in force.
    "Area Zero Underdepths": holds(Modifier(Stat.BENCH_SIZE, 3, MINE, when=mine(TERA))),
    "Battle Cage": holds(Modifier(Stat.NO_COUNTERS, to=MY_BENCH)),
    "Forest of Vitality": holds(
        Modifier(Stat.EVOLVES_AT_ONCE, to=mine(pokemon("G")), against=pokemon("G"))
    ),
    "Granite Cave": holds(armor(30, mine(pokemon(named="Steven's")))),
    "Lake Acuity": holds(armor(20, mine(having=Attached(IT, energy("WF"))))),
    "Team Rocket's Watchtower": holds(Modifier(Stat.NO_ABILITIES, to=mine(pokemon("C")))),
}
