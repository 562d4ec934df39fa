"""Pokémon Tools and Stadiums. A Stadium is written from one player's side, and holds for each."""

from deckcheck.cards.card import Condition
from deckcheck.cards.effects.steps import (
    ALL,
    Draw,
    EndTurn,
    Heal,
    Modifier,
    Move,
    PutCounters,
    Stat,
    Text,
)
from deckcheck.cards.effects.values import (
    BASIC_ENERGY,
    BASIC_POKEMON,
    DEFENDER,
    ENERGY,
    IT,
    MINE,
    MY_BENCH,
    THEIR_BENCH,
    Attached,
    Cards,
    Event,
    Fact,
    Happened,
    InPlay,
    Side,
    Spot,
    Zone,
)
from deckcheck.game.cards.shorthand import (
    ANCIENT,
    BEHIND,
    EX,
    FUTURE,
    HAS_ENERGY,
    HOPS,
    ITEM,
    NO_RULE_BOX,
    ROCKET_SUPPORTER,
    STAGE_1,
    STAGE_2,
    SUPPORTER,
    TERA,
    TOOL,
    V,
    basic,
    basic_energy,
    boost,
    discard,
    does,
    energy,
    free_retreat,
    holder,
    holds,
    if_so,
    keep,
    look,
    mine,
    move_energy,
    pokemon,
    recover,
    search,
    shuffle_hand,
    when_hit,
)

TOOLS: dict[str, Text] = {
    # HP.
    "Ancient Booster Energy Capsule": holds(
        Modifier(Stat.HP, 60, holder(ANCIENT)), Modifier(Stat.NO_CONDITIONS, to=holder(ANCIENT))
    ),
    "Bravery Charm": holds(Modifier(Stat.HP, 50, holder(BASIC_POKEMON))),
    "Cynthia's Power Weight": holds(Modifier(Stat.HP, 70, holder(pokemon(named="Cynthia's")))),
    "Hero's Cape": holds(Modifier(Stat.HP, 100)),
    # Damage.
    "Binding Mochi": holds(boost(40, InPlay(spot=Spot.SELF, conditions=(Condition.POISONED,)))),
    "Brave Bangle": holds(boost(30, holder(NO_RULE_BOX), EX)),
    "Choice Belt": holds(boost(30, against=V)),
    "Future Booster Energy Capsule": holds(boost(20, holder(FUTURE)), free_retreat(holder(FUTURE))),
    "Hop's Choice Band": holds(
        boost(30, holder(HOPS)), Modifier(Stat.ATTACK_COST, -1, holder(HOPS))
    ),
    "Maximum Belt": holds(boost(50, against=EX)),
    "Muscle Band": holds(boost(20)),
    "Vitality Band": holds(boost(10)),
    # Costs.
    "Air Balloon": holds(Modifier(Stat.RETREAT_COST, -2)),
    "Counter Gain": holds(Modifier(Stat.ATTACK_COST, -1, when=BEHIND)),
    "Gravity Gemstone": holds(
        Modifier(Stat.RETREAT_COST, 1, InPlay(Side.BOTH, Spot.ACTIVE), when=Fact.IS_ACTIVE)
    ),
    "Float Stone": holds(free_retreat()),
    # When attacked.
    "Handheld Fan": when_hit(move_energy(ENERGY, DEFENDER, THEIR_BENCH)),
    "Lillie's Pearl": holds(Modifier(Stat.PRIZES_GIVEN, -1, holder(pokemon(named="Lillie's")))),
    "Sacred Charm": holds(Modifier(Stat.DAMAGE_TAKEN, -30, against=Cards(ability=True))),
    "Lucky Helmet": when_hit(Draw(2)),
}

STADIUMS: dict[str, Text] = {
    # Used once a turn.
    "Academy at Night": does(Move(Zone.HAND, Zone.TOP)),
    "Artazon": does(search(basic(rule_box=False), to=Zone.BENCH)),
    "Community Center": does(Heal(10, MINE), needs=Happened(Event.PLAYED, SUPPORTER)),
    "Grand Tree": does(
        Move(Zone.DECK, Zone.EVOLVING, STAGE_1, onto=mine(BASIC_POKEMON)),
        if_so(Move(Zone.DECK, Zone.EVOLVING, STAGE_2, onto=IT, at_once=True)),
    ),
    "Jubilife Village": does(shuffle_hand(), Draw(5), EndTurn()),
    "Levincia": does(recover(basic_energy("L"), 2)),
    "Lumiose City": does(search(BASIC_POKEMON, to=Zone.BENCH), EndTurn()),
    "PokéStop": does(look(3, keep(ALL, ITEM), Zone.DISCARD)),
    "Prism Tower": does(Draw(1), price=discard(2)),
    "Spikemuth Gym": does(search(pokemon(named="Marnie's"))),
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
    "Gravity Mountain": holds(Modifier(Stat.HP, -30, mine(STAGE_2))),
    "Jamming Tower": holds(Modifier(Stat.NO_TOOLS, to=MINE)),
    "Lake Acuity": holds(Modifier(Stat.DAMAGE_TAKEN, -20, mine(having=Attached(IT, energy("WF"))))),
    "N's Castle": holds(free_retreat(mine(pokemon(named="N's")))),
    "Postwick": holds(boost(30, mine(HOPS))),
    "Team Rocket's Watchtower": holds(Modifier(Stat.NO_ABILITIES, to=mine(pokemon("C")))),
}
