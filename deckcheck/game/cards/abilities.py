"""Abilities that a player uses, and those that wait for an event."""

from deckcheck.cards.card import Condition
from deckcheck.game.cards.shorthand import *


def _on_evolving(*steps: Step | Steps, needs: Amount = 1) -> CardText:
    return does(may(*steps), when=Event.EVOLVED, needs=needs)


def _on_benching(*steps: Step | Steps, once_by_name: bool = False) -> CardText:
    return does(may(*steps), when=Event.BENCHED_FROM_HAND, once_by_name=once_by_name)


_SURVIVES_TWO_COUNTERS = Compare(REMAINING_HP, ">", 20)

USED_ABILITIES: dict[str, CardText] = {
    # Drawing.
    **dict.fromkeys(
        ("Kirlia / Refinement", "N's Zoroark ex / Trade", "Zoroark-GX / Trade"),
        does(Draw(2), price=discard()),
    ),
    "Bibarel / Industrious Incisors": does(draw_until(5)),
    "Drakloak / Recon Directive": does(look(2, keep(1), Zone.BOTTOM)),
    "Dudunsparce / Run Away Draw": does(Draw(3), if_so(PickUp(SELF, Zone.DECK, Zone.DECK))),
    "Fezandipiti ex / Flip the Script": does(Draw(3), needs=LOST_A_POKEMON, once_by_name=True),
    "Gholdengo ex / Coin Bonus": does(Draw(Sum((1, Fact.IS_ACTIVE)))),
    "Lunatone / Lunar Cycle": does(
        Draw(3),
        needs=mine(Cards(name="Solrock")),
        price=discard(1, basic_energy("F")),
        once_by_name=True,
    ),
    "Mega Kangaskhan ex / Run Errand": does(Draw(2), needs=Fact.IS_ACTIVE, once_by_name=True),
    "Mew ex / Restart": does(draw_until(3)),
    "Radiant Greninja / Concealed Cards": does(Draw(2), price=discard(1, ENERGY)),
    "Revavroom / Rumbling Engine": does(draw_until(6), price=discard(1, ENERGY)),
    "Squawkabilly ex / Squawk and Seize": does(
        DISCARD_HAND, Draw(6), needs=FIRST_TURN, once_by_name=True
    ),
    # Searching.
    "Chien-Pao ex / Shivery Chill": does(search(basic_energy("W"), 2), needs=Fact.IS_ACTIVE),
    "Cynthia's Gabite / Champion's Call": does(search(pokemon(named="Cynthia's"))),
    "Eldegoss / Cotton Lift": does(search(BASIC_ENERGY, 2)),
    "Ethan's Quilava / Bonded by the Journey": does(search(Cards(name="Ethan's Adventure"))),
    "Fan Rotom / Fan Call": does(
        search(pokemon("C", hp_at_most=100), 3), needs=FIRST_TURN, once_by_name=True
    ),
    "Genesect ex / Metallic Signal": does(search(pokemon("M", evolution=True), 2)),
    "Mew / Mysterious Tail": does(look(6, take(ITEM)), needs=Fact.IS_ACTIVE),
    "Miraidon ex / Tandem Unit": does(search(basic("L"), 2, Zone.BENCH)),
    "Pidgeot ex / Quick Search": does(search(ANY_CARD), once_by_name=True),
    "Tatsugiri / Attract Customers": does(look(6, take(SUPPORTER)), needs=Fact.IS_ACTIVE),
    "Thwackey / Boom Boom Groove": does(
        search(ANY_CARD), needs=active(Cards(ability="Festival Lead"))
    ),
    # Attaching Energy.
    "Barbaracle / Stone Arms": does(attach(basic_energy("F"), Zone.HAND, mine(pokemon("F")))),
    "Baxcalibur / Super Cold": does(attach(basic_energy("W"), Zone.HAND), when=Use.AT_WILL),
    "Blaziken ex / Seething Spirit": does(attach(BASIC_ENERGY, Zone.DISCARD)),
    "Gardevoir ex / Psychic Embrace": does(
        attach(basic_energy("P"), Zone.DISCARD, mine(pokemon("P"), _SURVIVES_TWO_COUNTERS)),
        if_so(PutCounters(2, IT)),
        when=Use.AT_WILL,
    ),
    "Hydrapple ex / Ripening Charge": does(
        attach(basic_energy("G"), Zone.HAND), if_so(Heal(30, IT))
    ),
    "Pawmot / Electrogenesis": does(attach(basic_energy("L"), Zone.DECK, SELF)),
    "Quaquaval / Energy Carnival": does(attach(BASIC_ENERGY, Zone.HAND)),
    "Sandy Shocks ex / Magnetic Absorption": does(
        attach(basic_energy("F"), Zone.DISCARD, SELF), needs=Compare(THEIR_PRIZES, "<=", 4)
    ),
    "Teal Mask Ogerpon ex / Teal Dance": does(
        attach(basic_energy("G"), Zone.HAND, SELF), if_so(Draw(1))
    ),
    "Team Rocket's Spidops / Charging Up": does(attach(BASIC_ENERGY, Zone.DISCARD, SELF)),
    # Damage and damage counters.
    "Dusclops / Cursed Blast": does(snipe(5), KnockOut(SELF)),
    "Dusknoir / Cursed Blast": does(snipe(13), KnockOut(SELF)),
    "Meowscarada ex / Bouquet Magic": does(
        snipe(3, THEIR_BENCH), price=discard(1, basic_energy("G"))
    ),
    "Munkidori / Adrena-Brain": does(
        move_counters(3, MINE, THEIRS), needs=Attached(SELF, energy("D"))
    ),
    "Radiant Alakazam / Painful Spoons": does(move_counters(2, THEIRS, THEIRS), needs=THEIR_BENCH),
    "Rapidash / Heat Boost": does(
        this_turn(boost(30, mine(pokemon("R")))), price=discard(1, basic_energy("R"))
    ),
    # Moving Pokémon.
    "Abra / Teleporter": does(PickUp(SELF, Zone.DECK, Zone.DECK), needs=Fact.IS_ACTIVE),
    "Pecharunt ex / Subjugating Chains": does(
        Switch(benched(pokemon("D", but_not=Cards(name="Pecharunt ex")))),
        if_so(Inflict(Condition.POISONED, MY_ACTIVE)),
        once_by_name=True,
    ),
}

REACTING_ABILITIES: dict[str, CardText] = {
    # On evolving.
    "Alakazam / Psychic Draw": _on_evolving(Draw(3)),
    "Arboliva / Enriching Oil": _on_evolving(heal_one(ALL)),
    "Archaludon ex / Assemble Alloy": _on_evolving(
        attach(basic_energy("M"), Zone.DISCARD, mine(pokemon("M")), 2)
    ),
    "Charizard ex / Infernal Reign": _on_evolving(attach(basic_energy("R"), Zone.DECK, MINE, 3)),
    "Drizzile / Shady Dealings": _on_evolving(search(TRAINER)),
    "Hariyama / Heave-Ho Catcher": _on_evolving(GUST),
    "Inteleon / Shady Dealings": _on_evolving(search(TRAINER, 2)),
    "Kadabra / Psychic Draw": _on_evolving(Draw(2)),
    "Marnie's Grimmsnarl ex / Punk Up": _on_evolving(
        attach(basic_energy("D"), Zone.DECK, mine(pokemon(named="Marnie's")), 5)
    ),
    "Noctowl / Jewel Seeker": _on_evolving(search(TRAINER, 2), needs=mine(TERA)),
    "Vileplume / Fully Blooming Energy": _on_evolving(
        look(8, attach(BASIC_ENERGY, Zone.ASIDE, MINE, ALL))
    ),
    # On being Benched from the hand.
    "Bloodmoon Ursaluna / Battle-Hardened": _on_benching(
        attach(basic_energy("F"), Zone.HAND, SELF, 2)
    ),
    "Chien-Pao / Snow Sink": _on_benching(Move(Zone.STADIUM, Zone.DISCARD)),
    "Hawlucha / Flying Entry": _on_benching(snipe(1, THEIR_BENCH, count=2)),
    "Iron Leaves ex / Rapid Vernier": _on_benching(
        Switch(SELF), if_so(move_energy(ENERGY, MY_OTHERS, SELF, ALL))
    ),
    "Lumineon V / Luminous Sign": _on_benching(search(SUPPORTER)),
    "Meowth ex / Last-Ditch Catch": _on_benching(search(SUPPORTER), once_by_name=True),
    "Tapu Lele-GX / Wonder Tag": _on_benching(search(SUPPORTER)),
    # On other events.
    "Froslass / Freezing Shroud": does(
        PutCounters(
            1, InPlay(Side.BOTH, cards=Cards(ability=True, but_not=Cards(name="Froslass")))
        ),
        when=Event.CHECKUP,
    ),
    "Iron Jugulis / Automated Combat": when_hit(PutCounters(3)),
    "Iron Valiant ex / Tachyon Bits": does(
        may(snipe(2)),
        when=Event.BECAME_ACTIVE,
        needs=Compare(Happened(Event.BECAME_ACTIVE, to_self=True), "<=", 1),
    ),
    "Maractus / Exploding Needles": when_hit(PutCounters(6), event=Event.KNOCKED_OUT_BY_DAMAGE),
    "Raichu / Electrical Grounding": does(
        may(move_energy(energy("L"), IT, SELF)), when=Event.KNOCKED_OUT_BY_DAMAGE, subject=MY_OTHERS
    ),
}
