"""Clauses made of other clauses: coins, "if", "you may", "if you do" and "for each"."""

from dataclasses import replace

from deckcheck.effects import *
from deckcheck.effects.grammar.actions import inflict
from deckcheck.effects.grammar.assembly import Base, Clauses, DamageWaits, More, Nothing
from deckcheck.effects.grammar.nouns import Target, out_of_play
from deckcheck.effects.grammar.parser import Phrase, Templates


def _if(test: Amount, then: Clauses, otherwise: Clauses = ()) -> Clauses:
    return (If(test, then, otherwise),)


def _may(clauses: Clauses) -> Clauses:
    first = clauses[0]
    if len(clauses) == 1 and isinstance(first, Move) and first.optional:
        return clauses
    if all(_takes_what_is_found(each) for each in clauses):
        return tuple(replace(each, optional=True) for each in clauses)
    return (OneOf((clauses, ())),)


def _takes_what_is_found(clause: object) -> bool:
    """Whether it puts cards of some kind into the hand, from those that only its player sees."""
    return (
        isinstance(clause, Move)
        and (clause.from_zone, clause.to) == (Zone.ASIDE, Zone.HAND)
        and clause.cards != ANY_CARD
    )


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
        case (Heal(to=InPlay(spot=Spot.ANY | Spot.BENCH) as group) as heal,) if IT in parts(reward):
            return (Choose(group, (replace(heal, to=IT), *_if(Fact.MOVED, reward)), ALL),)
        case (Move() | Switch() | Draw() | Heal(),):
            return deed + _if(Fact.MOVED, reward)
        case (More() | PutCounters(),):
            return deed + reward
        case (Choose(count=1) as choice,):
            return (done := _if_done(choice.steps, reward)) and (replace(choice, steps=done),)
        case (If(otherwise=()) as check,) if isinstance(check.then[0], Switch):
            return (done := _if_done(check.then, reward)) and (replace(check, then=done),)
    return None


def _instead(usual: Clauses, test: Amount, other: Clauses) -> Clauses | None:
    """The other clause takes the place of the last of the usual ones, which it resembles."""
    match usual[-1], other:
        case (Draw(), (Draw(),)) | (Heal(), (Heal(),)):
            return usual[:-1] + _if(test, other, usual[-1:])
    return None


def _any_of(first: Clauses, second: Clauses) -> Clauses:
    return (OneOf((first + second, first, second)),)


def _after_a_switch(deed: Clauses, cards: Cards, reward: Clauses) -> Clauses:
    return deed + _if(replace(SWITCHED_OUT, cards=cards), substituted(reward, IT, SWITCHED_OUT))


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


def _look(look: Move, clauses: Clauses, the_rest: Move) -> Clauses:
    # No one can tell that a player has passed over a card of some kind.
    taken = (
        replace(each, optional=True) if _takes_what_is_found(each) else each for each in clauses
    )
    return (look, *taken, the_rest)


def _put_back(look: Move) -> Clauses:
    return (Repeat(look.count, (Move(Zone.ASIDE, look.from_zone),)),)


def _the_rest(to: Zone) -> Move:
    return Move(Zone.ASIDE, to, count=ALL, at_random=to is Zone.BOTTOM)


LOOKING: dict[str, Phrase] = {
    "look": {
        "look at the top <n> cards of your deck": lambda n: Move(Zone.TOP, Zone.ASIDE, count=n),
        "look at the bottom <n> cards of your deck": lambda n: Move(
            Zone.BOTTOM, Zone.ASIDE, count=n
        ),
    },
    "the_rest": {
        "shuffle the other cards back into your deck": _the_rest(Zone.DECK),
        "discard the other cards?": _the_rest(Zone.DISCARD),
        "(put the other card|shuffle the other cards and put them) on the bottom of your deck": (
            _the_rest(Zone.BOTTOM)
        ),
    },
}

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
    "choose 1: • <clause>. • <clause>": lambda *options: (OneOf(options),),
    "choose 1 or both: • <clause>. • <clause>": _any_of,
    "<look>(.|,? and|,) <clause>. <the_rest>": _look,
    "<look> and put them back (on top of your deck )?in any order": lambda look: (
        look,
        *_put_back(look),
    ),
    "<look> and put them back in any order, or shuffle them and put them on the bottom of your"
    " deck": lambda look: (look, OneOf((_put_back(look), (_the_rest(Zone.BOTTOM),)))),
    "look at the top card of your deck. you may discard that card": (
        Move(Zone.TOP, Zone.ASIDE),
        Move(Zone.ASIDE, Zone.DISCARD, optional=True),
        Move(Zone.ASIDE, Zone.TOP),
    ),
    "<clause>. if <test>, <clause> instead": _instead,
    "<clause>. if you moved an? <cards> to your Bench in this way, <clause>": _after_a_switch,
    "<clause>(.|, and) <rate> for each <cards> (that )?(you )?discarded in this way": (
        _count_discarded
    ),
    "<clause>. if you do, <clause>": _if_done,
    "<clause>. if you can't( discard (any|[0-9] cards in this way))?, this attack does nothing": (
        _or_nothing
    ),
    "<clause>, or <clause>": lambda *options: (OneOf(options),),
    "<clause>,? and( then)? <clause>": lambda first, second: first + second,
}

TEXT: Templates = {
    "<clause>": lambda clauses: clauses,
    "<clause>. <text>": lambda first, rest: first + rest,
}
