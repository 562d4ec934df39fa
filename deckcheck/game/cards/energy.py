"""Special Energy. The units that one always provides are in the card data."""

from dataclasses import replace

from deckcheck.game.cards.shorthand import *


def _provides(on: Cards, *units: str) -> Modifier:
    return Modifier(Stat.PROVIDES, to=holder(on), provides=units)


def _three_for_a_turn(name: str, attaches_to: Cards | None = None) -> CardText:
    leaves = Effect((strip(Cards(name=name), SELF),), when=Event.TURN_ENDS)
    return CardText((leaves,), (_provides(EVOLUTION, "C", "C", "C"),), attaches_to)


def _comes_back(name: str) -> CardText:
    return does(attach(Cards(name=name), Zone.DISCARD, SELF), when=Event.DISCARDED)


SPECIAL_ENERGY: dict[str, CardText] = {
    # What it provides.
    "Double Colorless Energy": CardText(),
    "Double Turbo Energy": holds(Modifier(Stat.DAMAGE_DEALT_ANYWHERE, -20)),
    "Ignition Energy": _three_for_a_turn("Ignition Energy"),
    "Team Rocket's Energy": CardText(attaches_to=ROCKETS),
    "Triple Acceleration Energy": _three_for_a_turn("Triple Acceleration Energy", EVOLUTION),
    # When attached from the hand.
    "Telepathic Psychic Energy": does(
        search(basic("P"), 2, Zone.BENCH), when=Event.ATTACHED, needs=holder(pokemon("P"))
    ),
    # For its holder.
    "Growing Grass Energy": holds(Modifier(Stat.HP, 20, holder(pokemon("G")))),
    "Rocky Fighting Energy": holds(Modifier(Stat.NO_EFFECTS, to=holder(pokemon("F")))),
    # When its holder's attack discards it.
    "Burning Energy": replace(_comes_back("Burning Energy"), attaches_to=pokemon("R")),
}
