"""Special Energy. The units that one always provides are in the card data."""

from deckcheck.cards.effects.steps import Draw, Effect, Modifier, PutCounters, Stat, Switch, Text
from deckcheck.cards.effects.values import BASIC_POKEMON, SELF, Cards, Event, Fact, Spot, Zone
from deckcheck.cards.energy import EVERY_TYPE
from deckcheck.game.cards.shorthand import (
    EVOLUTION,
    ROCKETS,
    STAGE_2,
    attach,
    basic,
    does,
    holder,
    holds,
    no,
    pokemon,
    search,
    strip,
    when_hit,
)


def _provides(on: Cards, *units: str) -> Modifier:
    return Modifier(Stat.PROVIDES, to=holder(on), value=",".join(units))


def _three_for_a_turn(name: str, attaches_to: Cards | None = None) -> Text:
    leaves = Effect((strip(Cards(name=name), SELF),), when=Event.TURN_ENDS)
    return Text((leaves,), (_provides(EVOLUTION, "C", "C", "C"),), attaches_to)


_FIRE = pokemon("R")
_BURNS_OUT = Effect(
    (strip(Cards(name="Burning Energy"), SELF),), needs=no(holder(_FIRE)), when=Event.EVOLVED
)

SPECIAL_ENERGY: dict[str, Text] = {
    # What it provides.
    "Double Colorless Energy": Text(),
    "Double Turbo Energy": holds(Modifier(Stat.DAMAGE_DEALT, -20, value=Spot.ANY)),
    "Ignition Energy": _three_for_a_turn("Ignition Energy"),
    "Neo Upper Energy": holds(_provides(STAGE_2, EVERY_TYPE, EVERY_TYPE)),
    "Prism Energy": holds(_provides(BASIC_POKEMON, EVERY_TYPE)),
    "Team Rocket's Energy": Text(attaches_to=ROCKETS),
    "Triple Acceleration Energy": _three_for_a_turn("Triple Acceleration Energy", EVOLUTION),
    # When attached from the hand.
    "Capture Energy": does(search(BASIC_POKEMON, to=Zone.BENCH), when=Event.ATTACHED),
    "Enriching Energy": does(Draw(4), when=Event.ATTACHED),
    "Jet Energy": does(Switch(SELF), when=Event.ATTACHED, needs=no(Fact.IS_ACTIVE)),
    "Telepathic Psychic Energy": does(
        search(basic("P"), 2, Zone.BENCH), when=Event.ATTACHED, needs=holder(pokemon("P"))
    ),
    # For its holder.
    "Growing Grass Energy": holds(Modifier(Stat.HP, 20, holder(pokemon("G")))),
    "Legacy Energy": holds(Modifier(Stat.PRIZES_GIVEN, -1, once_a_game=True)),
    "Mist Energy": holds(Modifier(Stat.NO_EFFECTS)),
    "Rocky Fighting Energy": holds(Modifier(Stat.NO_EFFECTS, to=holder(pokemon("F")))),
    "Spiky Energy": when_hit(PutCounters(2)),
    # See WHEN_DISCARDED.
    "Boomerang Energy": Text(),
    "Burning Energy": Text((_BURNS_OUT,), attaches_to=_FIRE),
}

# What a card does after its holder's own attack has discarded it.
WHEN_DISCARDED = {
    name: Effect((attach(Cards(name=name), Zone.DISCARD, SELF),))
    for name in ("Boomerang Energy", "Burning Energy")
}
