"""Abilities that are in force for as long as their Pokémon is in play."""

from deckcheck.cards.card import Tag
from deckcheck.game.cards.shorthand import *


def _cheaper_for_each_prize_lost(attack: str) -> CardText:
    lost = (Compare(Fact.THEIR_PRIZES_TAKEN, ">=", count) for count in range(1, 6))
    return holds(*(Modifier(Stat.ATTACK_COST, -1, when=test, attack=attack) for test in lost))


_WITH_DARKNESS = InPlay(spot=Spot.SELF, having=Attached(IT, energy("D")))
_AT_THE_FESTIVAL = InZone(Zone.STADIUM, Cards(name="Festival Grounds"), Side.BOTH)

STANDING_ABILITIES: dict[str, CardText] = {
    # Damage and HP.
    "Cynthia's Roserade / Cheer On to Glory": holds(boost(30, mine(pokemon(named="Cynthia's")))),
    "Iron Crown ex / Cobalt Command": holds(
        boost(20, mine(pokemon(tag=Tag.FUTURE, but_not=Cards(name="Iron Crown ex"))))
    ),
    "Lillie's Clefairy ex / Fairy Zone": holds(
        Modifier(Stat.WEAKNESS, to=InPlay(Side.THEIRS, cards=pokemon("N")), weakness="P")
    ),
    "Lilligant / Sunny Day": holds(boost(20, mine(pokemon("GR")))),
    "Okidogi / Adrena-Power": holds(
        Modifier(Stat.HP, 100, _WITH_DARKNESS), boost(100, _WITH_DARKNESS)
    ),
    "Orthworm / Nutritional Iron": holds(
        Modifier(Stat.HP, 100, when=Compare(Attached(SELF, energy("M")), ">=", 3))
    ),
    "Pecharunt / Toxic Subjugation": holds(Modifier(Stat.POISON, 5, THEIRS, when=Fact.IS_ACTIVE)),
    "Victini / Victory Cheer": holds(boost(10, mine(pokemon("R", evolution=True)))),
    # Protection.
    "Bouffalant / Bouffer": holds(Modifier(Stat.DAMAGE_TAKEN, -20)),
    "Cornerstone Mask Ogerpon ex / Cornerstone Stance": holds(
        Modifier(Stat.NO_DAMAGE, against=Cards(ability=True))
    ),
    "Crustle / Mysterious Rock Inn": holds(Modifier(Stat.NO_DAMAGE, against=EX)),
    "Rabsca / Spherical Shield": holds(
        Modifier(Stat.NO_DAMAGE, to=MY_BENCH), Modifier(Stat.NO_EFFECTS, to=MY_BENCH)
    ),
    "Shaymin / Flower Curtain": holds(Modifier(Stat.NO_DAMAGE, to=benched(NO_RULE_BOX))),
    "Tangrowth / Thicket Body": holds(Modifier(Stat.DAMAGE_TAKEN, -30)),
    "Team Rocket's Articuno / Repelling Veil": holds(
        Modifier(Stat.NO_EFFECTS, to=mine(basic(named="Team Rocket's")))
    ),
    # Attacking.
    **dict.fromkeys(
        (f"{name} / Festival Lead" for name in ("Dipplin", "Goldeen", "Seaking")),
        holds(Modifier(Stat.ATTACKS_TWICE, when=_AT_THE_FESTIVAL)),
    ),
    "Azumarill / Glistening Bubbles": holds(
        Modifier(Stat.ATTACK_COST, when=mine(TERA), attack="Double-Edge", cost="P")
    ),
    "Bloodmoon Ursaluna ex / Seasoned Skill": _cheaper_for_each_prize_lost("Blood Moon"),
    "Kyurem / Plasma Bane": holds(
        Modifier(
            Stat.ATTACK_COST,
            when=InZone(Zone.DISCARD, Cards(named="Colress"), Side.THEIRS),
            attack="Trifrost",
            cost="C",
        )
    ),
    "Meganium / Wild Growth": holds(
        Modifier(Stat.PROVIDES, to=MINE, against=basic_energy("G"), provides=("G", "G"))
    ),
    "Relicanth / Memory Dive": holds(Modifier(Stat.EARLIER_ATTACKS, to=MINE)),
    "Team Rocket's Mewtwo ex / Power Saver": holds(
        Modifier(Stat.NO_ATTACK, when=Compare(mine(ROCKETS), "<", 4))
    ),
    # Retreating.
    "Latias ex / Skyliner": holds(free_retreat(mine(BASIC_POKEMON))),
    "Morpeko / In a Hungry Hurry": holds(free_retreat(when=negated(Attached(SELF, ENERGY)))),
    "Zapdos ex / Voltaic Float": holds(free_retreat(when=Attached(SELF, energy("L")))),
    # Switching things off.
    "Genesect / ACE Nullifier": holds(
        Modifier(
            Stat.NO_PLAYING, to=THEIRS, against=Cards(tag=Tag.ACE_SPEC), when=Attached(SELF, TOOL)
        )
    ),
    "Patrat / Watchful Eye": holds(Modifier(Stat.NO_MOVING_COUNTERS, to=EVERYONE)),
    "Psyduck / Damp": holds(Modifier(Stat.NO_SELF_KNOCK_OUT, to=EVERYONE)),
}
