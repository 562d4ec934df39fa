"""Write out attacks that are too unusual for the grammar, keyed by "Card name / Attack name"."""

from dataclasses import replace

from deckcheck.cards.card import Condition
from deckcheck.game.cards.shorthand import *

_MOVE_ONE_OF_THEIR_COUNTERS = Choose(
    replace(THEIRS, having=Measure(IT)),
    (Heal(10, IT, to_move=True), If(Fact.MOVED, (Choose(THEIRS, (PutCounters(1, IT),)),))),
    optional=True,
)

ATTACKS: dict[str, Effect] = {
    "Alakazam / Strange Hacking": Effect(
        (Inflict(Condition.CONFUSED), Repeat(Measure(THEIRS), (_MOVE_ONE_OF_THEIR_COUNTERS,)))
    ),
    "Arboliva ex / Oil Salvo": Effect(
        (Repeat(6, (Choose(THEIRS, (Damage(20, IT, (Ignores.WEAKNESS, Ignores.RESISTANCE)),)),)),)
    ),
}
