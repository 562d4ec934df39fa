"""Define the clauses in which either player, or both, does something with their hand."""

from dataclasses import replace

from deckcheck.effects import *
from deckcheck.effects.grammar.parser import Phrase, Templates

_OWN = "(your|their)"
_TO_THE_BOTTOM = Move(Zone.HAND, Zone.BOTTOM, count=ALL, at_random=True)
_ON_THE_BOTTOM = "put any cards on the bottom of their deck in this way"


def _done_by(side: Side, steps: Steps) -> Steps:
    """Rewrite steps that are written for the effect's owner, so that this side does them.

    With both players, each step is done by the owner and then by the opponent.
    """
    if side is Side.MINE:
        return steps
    if side is Side.THEIRS:
        return rewritten(steps, _for_opponent)
    in_turns: Steps = ()
    for step in steps:
        in_turns += (step, rewritten(step, _for_opponent))
    return in_turns


def _for_opponent(part: object) -> object:
    """Return a move, a draw or a count of cards as the opponent's, and any other part as it is."""
    if isinstance(part, Move):
        return replace(part, side=Side.THEIRS, they_choose=True)
    return replace(part, side=Side.THEIRS) if isinstance(part, Draw | InZone) else part


def _discard_down_to(size: int) -> Steps:
    """Return the steps that discard from the hand until it has `size` cards."""
    return (Move(Zone.HAND, Zone.DISCARD, count=minus(MY_HAND, size)),)


def _bottom_both_hands_then(steps: Steps) -> Steps:
    """Return the steps that put both hands under their decks, and then run `steps`.

    Nothing happens if both hands are empty.
    """
    return (If(Sum((MY_HAND, THEIR_HAND)), (*_done_by(Side.BOTH, (_TO_THE_BOTTOM,)), *steps)),)


def _each_player_flips(heads: Steps, tails: Steps) -> Steps:
    """Return the steps in which each player flips a coin and acts on it, the owner first."""
    steps: Steps = (Flip(), If(Fact.HEADS, heads, tails))
    return steps + _done_by(Side.THEIRS, steps)


_PLAYER: Templates = {
    "you": Side.MINE,
    "(your opponent|they|have your opponent)": Side.THEIRS,
    "(have )?each player": Side.BOTH,
}

_HAND_ACTION: Templates = {
    f"shuffles? {_OWN} hand into {_OWN} deck": (Move(Zone.HAND, Zone.DECK, count=ALL),),
    f"shuffles? {_OWN} hand and puts? it on the bottom of {_OWN} deck": (_TO_THE_BOTTOM,),
    "counts the cards in their hand, shuffles those cards, and puts them on the bottom of their"
    " deck": (_TO_THE_BOTTOM,),
    "draws? <n> cards?": lambda count: (Draw(count),),
    "draws? that many cards": (Draw(Fact.MOVED),),
    f"draws? a card for each of {_OWN} remaining Prize cards": (Draw(MY_PRIZES),),
    f"discards? cards from {_OWN} hand until (you|they) have <n> cards in {_OWN} hand": (
        _discard_down_to
    ),
    "<hand_action> and <hand_action>": lambda first, second: first + second,
}

HANDS: Templates = {
    "<player> <hand_action>": _done_by,
    "<hand_action>": lambda steps: steps,
    "you draw a card for each <count>": lambda count: (Draw(count),),
    "each player <hand_action>. your opponent discards first": lambda steps: (
        _done_by(Side.THEIRS, steps) + steps
    ),
    f"your opponent <hand_action>. if they (do|{_ON_THE_BOTTOM}), they <hand_action>": (
        lambda first, then: _done_by(Side.THEIRS, (*first, If(Fact.MOVED, then)))
    ),
    "each player shuffles their hand and puts it on the bottom of their deck."
    f" if either player {_ON_THE_BOTTOM}, <clause>": _bottom_both_hands_then,
    "each player flips a coin. if heads, that player <hand_action>. if tails, they <hand_action>": (
        _each_player_flips
    ),
}

PLAYERS: dict[str, Phrase] = {"player": _PLAYER, "hand_action": _HAND_ACTION}
