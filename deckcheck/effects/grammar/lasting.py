"""Define the clauses that put a modifier in force until the end of some turn."""

from deckcheck.effects import *
from deckcheck.effects.grammar.parser import Phrase, Templates


def _make_lasting(until: Until, modifiers: tuple[Modifier, ...]) -> Steps | None:
    """Return a `Lasting` step for each modifier, or None unless all their amounts are fixed."""
    # An amount such as "for each heads" would be worked out in the later turn, which is too late.
    if not all(isinstance(modifier.amount, int) for modifier in modifiers):
        return None
    return tuple(Lasting(modifier, until) for modifier in modifiers)


_UNTIL: Templates = {
    "during (your opponent's|their) next turn": Until.THEIR_NEXT_TURN,
    "during this turn": Until.THIS_TURN,
    "during your next turn": Until.MY_NEXT_TURN,
}

_FLIP_TO_ATTACK = Lasting(Modifier(Stat.FLIP_TO_ATTACK, to=DEFENDER), Until.THEIR_NEXT_TURN)

LASTING: Templates = {
    "<until>, <modifiers>": _make_lasting,
    "<modifiers> <until>": lambda modifiers, until: _make_lasting(until, modifiers),
    "(during your opponent's next turn, if your opponent's Active Pokémon tries to (use an )?attack"
    "|if your opponent's Active Pokémon tries to attack during your opponent's next turn), your"
    " opponent flips a coin. if tails, that attack (doesn't happen|does nothing)": (
        _FLIP_TO_ATTACK,
    ),
    "choose 1 of your opponent's Active Pokémon's attacks. (during your opponent's next turn, that"
    " Pokémon can't use that attack|that Pokémon can't use that attack during your opponent's next"
    " turn)": (Lasting(Modifier(Stat.NO_ATTACK, to=DEFENDER), Until.THEIR_NEXT_TURN, True),),
}

DURATIONS: dict[str, Phrase] = {"until": _UNTIL}
