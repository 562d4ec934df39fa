"""Clauses that either player, or both, may be told to do with their hand."""

from dataclasses import replace

from deckcheck.effects import *
from deckcheck.effects.grammar.parser import Phrase, Templates

_OWN = "(your|their)"
_TO_THE_BOTTOM = Move(Zone.HAND, Zone.BOTTOM, count=ALL, at_random=True)
_ON_THE_BOTTOM = "put any cards on the bottom of their deck in this way"


def _done_by(side: Side, steps: Steps) -> Steps:
    """Deeds are written as the owner's. Two players take each in turn."""
    if side is Side.BOTH:
        return tuple(each for step in steps for each in (step, *_done_by(Side.THEIRS, (step,))))
    return steps if side is Side.MINE else rewritten(steps, _as_theirs)


def _as_theirs(part: object) -> object:
    if isinstance(part, Move):
        return replace(part, side=Side.THEIRS, they_choose=True)
    return replace(part, side=Side.THEIRS) if isinstance(part, Draw | InZone) else part


def _discard_down_to(size: int) -> Steps:
    return (Move(Zone.HAND, Zone.DISCARD, count=minus(MY_HAND, size)),)


def _if_either_has_a_hand(steps: Steps) -> Steps:
    return (If(Sum((MY_HAND, THEIR_HAND)), (*_done_by(Side.BOTH, (_TO_THE_BOTTOM,)), *steps)),)


def _each_by_a_coin(heads: Steps, tails: Steps) -> Steps:
    steps: Steps = (Flip(), If(Fact.HEADS, heads, tails))
    return steps + _done_by(Side.THEIRS, steps)


_DOER: Templates = {
    "you": Side.MINE,
    "(your opponent|they|have your opponent)": Side.THEIRS,
    "(have )?each player": Side.BOTH,
}

_DEED: Templates = {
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
    "<deed> and <deed>": lambda first, second: first + second,
}

HANDS: Templates = {
    "<doer> <deed>": _done_by,
    "<deed>": lambda steps: steps,
    "you draw a card for each <count>": lambda count: (Draw(count),),
    "each player <deed>. your opponent discards first": lambda steps: (
        _done_by(Side.THEIRS, steps) + steps
    ),
    f"your opponent <deed>. if they (do|{_ON_THE_BOTTOM}), they <deed>": lambda first, then: (
        _done_by(Side.THEIRS, (*first, If(Fact.MOVED, then)))
    ),
    "each player shuffles their hand and puts it on the bottom of their deck."
    f" if either player {_ON_THE_BOTTOM}, <clause>": _if_either_has_a_hand,
    "each player flips a coin. if heads, that player <deed>. if tails, they <deed>": (
        _each_by_a_coin
    ),
}

PLAYERS: dict[str, Phrase] = {"doer": _DOER, "deed": _DEED}
