"""Clauses made of other clauses: coins, "if", "you may", "if you do" and "for each"."""

from dataclasses import replace

from deckcheck.cards.effects import *
from deckcheck.cards.grammar.actions import inflict
from deckcheck.cards.grammar.assembly import Base, Clauses, DamageWaits, More, Nothing
from deckcheck.cards.grammar.nouns import Target, out_of_play
from deckcheck.cards.grammar.parser import Templates


def _if(test: Amount, then: Clauses, otherwise: Clauses = ()) -> Clauses:
    return (If(test, then, otherwise),)


def _may(clauses: Clauses) -> Clauses:
    first = clauses[0]
    if len(clauses) == 1 and isinstance(first, Move) and first.optional:
        return clauses
    return (OneOf((clauses, ())),)


def _enough_for(move: Move) -> Amount:
    stock: Amount = InZone(move.from_zone, move.cards, move.side)
    if move.from_zone is Zone.ATTACHED:
        stock = Attached(move.holders, move.cards)
    return Compare(stock, ">=", 1 if move.count == ALL else move.count)


def _if_done(deed: Clauses, reward: Clauses) -> Clauses | None:
    match deed:
        case (
            Move(optional=False, from_zone=Zone.HAND | Zone.DISCARD | Zone.ATTACHED) as move,
        ) if move.count not in (1, ALL):
            return _if(_enough_for(move), deed + reward, deed)
        case (Move() | Switch(),):
            return deed + _if(Fact.MOVED, reward)
        case (More(),):
            return deed + reward
    return None


def _or_nothing(clauses: Clauses) -> Clauses | None:
    match clauses[0]:
        case Move(from_zone=Zone.STADIUM):
            return clauses[:1] + _if(Fact.MOVED, clauses[1:], (Nothing(),))
        case Move(from_zone=Zone.HAND | Zone.ATTACHED, optional=False) as move:
            return _if(_enough_for(move), clauses, (Nothing(),))
    return None


def _with_chosen(target: Target, clauses: Clauses) -> Clauses | None:
    if not target.count_chosen or IT not in parts(clauses):
        return None
    return target.gets(clauses)


def _for_each(count: Amount, clauses: Clauses) -> Clauses | None:
    if IT not in parts(clauses):
        return (Repeat(count, clauses),)
    return (Choose(count, clauses, ALL),) if isinstance(count, InPlay) else None


def _count_discarded(deed: Clauses, each: Clauses, cards: Cards) -> Clauses | None:
    """Damage for each card of some kind among those that were discarded."""
    match deed, each:
        case (Move(to=Zone.DISCARD) as move,), (Base() | More() as mark,):
            if move.from_zone is Zone.TOP:
                found = InZone(Zone.ASIDE, out_of_play(cards), move.side)
                return (
                    replace(move, to=Zone.ASIDE),
                    replace(mark, amount=times(each[0].amount, found)),
                    Move(Zone.ASIDE, Zone.DISCARD, count=ALL, side=move.side),
                )
            if cards == move.cards:
                return move, replace(mark, amount=times(each[0].amount, Fact.MOVED))
    return None


def _look(count: int, clauses: Clauses) -> Clauses:
    back = Move(Zone.ASIDE, Zone.DECK, count=ALL)
    return (Move(Zone.TOP, Zone.ASIDE, count=count), *clauses, back)


RATE: Templates = {
    "this attack does <n> damage": lambda amount: (Base(amount),),
    "this attack does <n> more damage": lambda amount: (More(amount),),
}

# The order settles how far each reaches: an "if" or a "you may" covers the rest of its sentence.
JOINING: Templates = {
    "flip a coin": (Flip(),),
    "flip <n> coins": lambda coins: (Flip(coins),),
    "flip a coin until you get tails": (Flip(ALL),),
    "flip a coin for each <count>": lambda coins: (Flip(coins),),
    "flip a coin. if heads, <clause>(.|;) if tails, <clause>": lambda heads, tails: (
        Flip(),
        *_if(Fact.HEADS, heads, tails),
    ),
    "flip a coin. if heads, <clause>": lambda heads: (Flip(), *_if(Fact.HEADS, heads)),
    "flip a coin. if tails, <clause>": lambda tails: (Flip(), *_if(negated(Fact.HEADS), tails)),
    "if <test>, <clause>": _if,
    "before doing damage, <clause>": lambda clauses: (*clauses, DamageWaits()),
    "you may <clause> (and|to) have this attack do <n> more damage": lambda deed, more: (
        (done := _if_done(deed, (More(more),))) and _may(done)
    ),
    "you may <clause> and make <pokemon> <conditions>": lambda deed, who, conditions: (
        (done := _if_done(deed, inflict(who, conditions))) and _may(done)
    ),
    "you may <clause>": _may,
    "for each <count>, <clause>": _for_each,
    "choose <target>(.| and) <clause>": _with_chosen,
    "look at the top <n> cards of your deck(.|,? and) <clause>. shuffle the other cards back into"
    " your deck": _look,
    "<clause>(.|, and) <rate> for each <cards> (that )?(you )?discarded in this way": (
        _count_discarded
    ),
    "<clause>. if you do, <clause>": _if_done,
    "<clause>. if you can't( discard (any|[0-9] cards in this way))?, this attack does nothing": (
        _or_nothing
    ),
    "<clause>,? and( then)? <clause>": lambda first, second: first + second,
}

TEXT: Templates = {
    "<clause>": lambda clauses: clauses,
    "<clause>. <text>": lambda first, rest: first + rest,
}
