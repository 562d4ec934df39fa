"""Write out the effects of Special Energy. The units it always provides are in the card data."""

from dataclasses import replace

from deckcheck.game.cards.shorthand import *


def _provides(on: Cards, *units: str) -> Modifier:
    """Build a modifier by which an Energy provides these units on a Pokémon that matches `on`."""
    return Modifier(Stat.PROVIDES, to=holder(on), provides=units)


def _three_colorless_for_a_turn(name: str, attaches_to: Cards | None = None) -> CardText:
    """Build an Energy that provides 3 Colorless on an Evolution, until the turn ends."""
    discard_itself = Effect((discard_attached(Cards(name=name), SELF),), when=Event.TURN_ENDS)
    return CardText((discard_itself,), (_provides(EVOLUTION, "C", "C", "C"),), attaches_to)


def _reattaches_itself(name: str) -> CardText:
    """Build an Energy that is attached again after its holder's own attack discards it."""
    return does(attach(Cards(name=name), Zone.DISCARD, SELF), when=Event.DISCARDED)


SPECIAL_ENERGY: dict[str, CardText] = {
    # What it provides.
    "Double Colorless Energy": CardText(),
    "Double Turbo Energy": holds(Modifier(Stat.DAMAGE_DEALT_ANYWHERE, -20)),
    "Ignition Energy": _three_colorless_for_a_turn("Ignition Energy"),
    "Team Rocket's Energy": CardText(attaches_to=ROCKETS),
    "Triple Acceleration Energy": _three_colorless_for_a_turn(
        "Triple Acceleration Energy", EVOLUTION
    ),
    # When attached from the hand.
    "Telepathic Psychic Energy": does(
        search(basic("P"), 2, Zone.BENCH), when=Event.ATTACHED, needs=holder(pokemon("P"))
    ),
    # For its holder.
    "Growing Grass Energy": holds(Modifier(Stat.HP, 20, holder(pokemon("G")))),
    "Rocky Fighting Energy": holds(Modifier(Stat.NO_EFFECTS, to=holder(pokemon("F")))),
    # When its holder's attack discards it.
    "Burning Energy": replace(_reattaches_itself("Burning Energy"), attaches_to=pokemon("R")),
}
