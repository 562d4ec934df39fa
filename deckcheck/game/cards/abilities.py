"""Write out the effects of Abilities, keyed by "Card name / Ability name"."""

from deckcheck.game.cards.shorthand import *


def _on_evolving(*steps: Step | Steps, needs: Amount = 1) -> CardText:
    """Build an optional Ability for when the Pokémon is played from the hand to evolve."""
    return does(may(*steps), when=Event.EVOLVED, needs=needs)


def _on_benching(*steps: Step | Steps, once_by_name: bool = False) -> CardText:
    """Build an optional Ability for when the Pokémon is played from the hand to the Bench."""
    return does(may(*steps), when=Event.BENCHED_FROM_HAND, once_by_name=once_by_name)


_SURVIVES_TWO_COUNTERS = Compare(REMAINING_HP, ">", 20)

ABILITIES: dict[str, CardText] = {
    # Drawing.
    "Lunatone / Lunar Cycle": does(
        Draw(3),
        needs=mine(Cards(name="Solrock")),
        price=discard(1, basic_energy("F")),
        once_by_name=True,
    ),
    "Mega Kangaskhan ex / Run Errand": does(Draw(2), needs=Fact.IS_ACTIVE, once_by_name=True),
    # Searching.
    "Cynthia's Gabite / Champion's Call": does(search(pokemon(named="Cynthia's"))),
    "Ethan's Quilava / Bonded by the Journey": does(search(Cards(name="Ethan's Adventure"))),
    "Genesect ex / Metallic Signal": does(search(pokemon("M", evolution=True), 2)),
    # Attaching Energy.
    "Barbaracle / Stone Arms": does(attach(basic_energy("F"), Zone.HAND, mine(pokemon("F")))),
    "Gardevoir ex / Psychic Embrace": does(
        attach(basic_energy("P"), Zone.DISCARD, mine(pokemon("P"), _SURVIVES_TWO_COUNTERS)),
        if_so(PutCounters(2, IT)),
        when=Use.AT_WILL,
    ),
    "Team Rocket's Spidops / Charging Up": does(attach(BASIC_ENERGY, Zone.DISCARD, SELF)),
    # Damage and damage counters.
    "Radiant Alakazam / Painful Spoons": does(move_counters(2, THEIRS, THEIRS), needs=THEIR_BENCH),
    # On evolving.
    "Alakazam / Psychic Draw": _on_evolving(Draw(3)),
    "Hariyama / Heave-Ho Catcher": _on_evolving(GUST),
    "Kadabra / Psychic Draw": _on_evolving(Draw(2)),
    "Marnie's Grimmsnarl ex / Punk Up": _on_evolving(
        attach(basic_energy("D"), Zone.DECK, mine(pokemon(named="Marnie's")), 5)
    ),
    # On being Benched from the hand.
    "Meowth ex / Last-Ditch Catch": _on_benching(search(SUPPORTER), once_by_name=True),
    # Damage and HP.
    "Cynthia's Roserade / Cheer On to Glory": holds(boost(30, mine(pokemon(named="Cynthia's")))),
    # Protection.
    "Crustle / Mysterious Rock Inn": holds(Modifier(Stat.NO_DAMAGE, against=EX)),
    "Shaymin / Flower Curtain": holds(Modifier(Stat.NO_DAMAGE, to=benched(NO_RULE_BOX))),
    "Team Rocket's Articuno / Repelling Veil": holds(
        Modifier(Stat.NO_EFFECTS, to=mine(basic(named="Team Rocket's")))
    ),
    # Attacking.
    "Meganium / Wild Growth": holds(
        Modifier(Stat.PROVIDES, to=MINE, against=basic_energy("G"), provides=("G", "G"))
    ),
    "Team Rocket's Mewtwo ex / Power Saver": holds(
        Modifier(Stat.NO_ATTACK, when=Compare(mine(ROCKETS), "<", 4))
    ),
    # Switching things off.
    "Patrat / Watchful Eye": holds(Modifier(Stat.NO_MOVING_COUNTERS, to=EVERYONE)),
    "Psyduck / Damp": holds(Modifier(Stat.NO_SELF_KNOCK_OUT, to=EVERYONE)),
}
