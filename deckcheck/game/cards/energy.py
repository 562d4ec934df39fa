"""Special Energy. The units that one always provides are in the card data."""

from dataclasses import replace

from deckcheck.cards.energy import EVERY_TYPE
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
    "Neo Upper Energy": holds(_provides(STAGE_2, EVERY_TYPE, EVERY_TYPE)),
    "Prism Energy": holds(_provides(BASIC_POKEMON, EVERY_TYPE)),
    "Team Rocket's Energy": CardText(attaches_to=ROCKETS),
    "Triple Acceleration Energy": _three_for_a_turn("Triple Acceleration Energy", EVOLUTION),
    # When attached from the hand.
    "Capture Energy": does(search(BASIC_POKEMON, to=Zone.BENCH), when=Event.ATTACHED),
    "Enriching Energy": does(Draw(4), when=Event.ATTACHED),
    "Jet Energy": does(Switch(SELF), when=Event.ATTACHED, needs=negated(Fact.IS_ACTIVE)),
    "Telepathic Psychic Energy": does(
        search(basic("P"), 2, Zone.BENCH), when=Event.ATTACHED, needs=holder(pokemon("P"))
    ),
    # For its holder.
    "Growing Grass Energy": holds(Modifier(Stat.HP, 20, holder(pokemon("G")))),
    "Legacy Energy": holds(Modifier(Stat.PRIZES_GIVEN, -1, once_a_game=True)),
    "Mist Energy": holds(Modifier(Stat.NO_EFFECTS)),
    "Rocky Fighting Energy": holds(Modifier(Stat.NO_EFFECTS, to=holder(pokemon("F")))),
    "Spiky Energy": when_hit(PutCounters(2)),
    # When its holder's attack discards it.
    "Boomerang Energy": _comes_back("Boomerang Energy"),
    "Burning Energy": replace(_comes_back("Burning Energy"), attaches_to=pokemon("R")),
}
