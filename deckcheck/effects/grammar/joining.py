"""Define the clauses that are made of others: coins, "if", "you may" and "for each".

`TEXT` then joins clauses into a whole text, which is where the parsing of an attack starts.
"""

from dataclasses import replace

from deckcheck.effects import *
from deckcheck.effects.grammar.actions import inflict
from deckcheck.effects.grammar.assembly import (
    BaseDamage,
    Clauses,
    DamageWaits,
    DoesNothing,
    ExtraDamage,
)
from deckcheck.effects.grammar.nouns import Target, as_unattached
from deckcheck.effects.grammar.parser import Phrase, Templates


def _if(test: Amount, then: Clauses, otherwise: Clauses = ()) -> Clauses:
    """Return the clauses that do `then` if the test holds, and `otherwise` if it does not."""
    return (If(test, then, otherwise),)


def _make_optional(clauses: Clauses) -> Clauses:
    """Return the clauses as a "you may", by optional moves if possible, or else by a choice."""
    first = clauses[0]
    if len(clauses) == 1 and isinstance(first, Move) and first.optional:
        return clauses
    if all(_takes_from_looked_at(clause) for clause in clauses):
        return tuple(replace(clause, optional=True) for clause in clauses)
    return (OneOf((clauses, ())),)


def _takes_from_looked_at(clause: object) -> bool:
    """Return whether the clause takes a certain kind of card from those being looked at.

    It must put them into the hand. Only their player sees those cards.
    """
    return (
        isinstance(clause, Move)
        and (clause.from_zone, clause.to) == (Zone.ASIDE, Zone.HAND)
        and clause.cards != ANY_CARD
    )


def _has_enough_cards(move: Move) -> Amount:
    """Return a test that holds when there are enough cards to make the move in full."""
    available: Amount = InZone(move.from_zone, move.cards, move.side)
    if move.from_zone is Zone.ATTACHED:
        available = Attached(move.holders, move.cards)
    return Compare(available, ">=", 1 if move.count == ALL else move.count)


def _if_done(action: Clauses, follow_up: Clauses) -> Clauses | None:
    """Return the clauses for "ACTION. If you do, FOLLOW-UP".

    Return None if there is no way to tell whether such an action was done.
    """
    mentions_healed = IT in nested_parts(follow_up)
    match action:
        case (
            Move(optional=False, from_zone=Zone.HAND | Zone.DISCARD | Zone.ATTACHED) as move,
        ) if move.count not in (1, ALL):
            return _if(_has_enough_cards(move), action + follow_up, action)
        case (Heal(to=InPlay(spot=Spot.ANY | Spot.BENCH) as group) as heal,) if mentions_healed:
            return (Choose(group, (replace(heal, to=IT), *_if(Fact.MOVED, follow_up)), ALL),)
        case (Move() | Switch() | Draw() | Heal(),):
            return action + _if(Fact.MOVED, follow_up)
        case (ExtraDamage() | PutCounters(),):
            return action + follow_up
        case (Choose(count=1) as choice,):
            steps = _if_done(choice.steps, follow_up)
            return (replace(choice, steps=steps),) if steps else None
        case (If(otherwise=()) as check,) if isinstance(check.then[0], Switch):
            steps = _if_done(check.then, follow_up)
            return (replace(check, then=steps),) if steps else None
    return None


def _may_do_for(action: Clauses, follow_up: Clauses) -> Clauses | None:
    """Return the clauses for "You may ACTION. If you do, FOLLOW-UP", or None as `_if_done` does."""
    clauses = _if_done(action, follow_up)
    return _make_optional(clauses) if clauses else None


def _replace_last_if(usual: Clauses, test: Amount, other: Clauses) -> Clauses | None:
    """Return the clauses for "USUAL. If TEST, OTHER instead".

    `other` replaces only the last of the usual clauses. Return None unless both draw or both heal.
    """
    match usual[-1], other:
        case (Draw(), (Draw(),)) | (Heal(), (Heal(),)):
            return usual[:-1] + _if(test, other, usual[-1:])
    return None


def _one_or_both(first: Clauses, second: Clauses) -> Clauses:
    """Return a choice of doing both sets of clauses, or only one of them."""
    return (OneOf((first + second, first, second)),)


def _if_switched_out(action: Clauses, cards: Cards, follow_up: Clauses) -> Clauses:
    """Return a switch, and a follow-up for the Pokémon that it Benched if that fits `cards`."""
    return action + _if(
        replace(SWITCHED_OUT, cards=cards), substituted(follow_up, IT, SWITCHED_OUT)
    )


def _pay_or_do_nothing(clauses: Clauses) -> Clauses | None:
    """Return the clauses for "CLAUSES. If you can't, this attack does nothing".

    Return None unless the first clause must move a Stadium, cards from the hand, or attached cards.
    """
    match clauses[0]:
        case Move(from_zone=Zone.STADIUM):
            return clauses[:1] + _if(Fact.MOVED, clauses[1:], (DoesNothing(),))
        case Move(from_zone=Zone.HAND | Zone.ATTACHED, optional=False) as move:
            return _if(_has_enough_cards(move), clauses, (DoesNothing(),))
    return None


def _apply_to_chosen(target: Target, clauses: Clauses) -> Clauses | None:
    """Return the clauses for "choose TARGET and…", or None unless they act on the chosen."""
    if not target.count_chosen or IT not in nested_parts(clauses):
        return None
    return target.apply(clauses)


def _for_each(count: Amount, clauses: Clauses) -> Clauses | None:
    """Repeat the clauses `count` times or, if they mention `IT`, for each Pokémon of `count`.

    Return None if they mention `IT` and `count` is not a group of Pokémon.
    """
    if IT not in nested_parts(clauses):
        return (Repeat(count, clauses),)
    return (Choose(count, clauses, ALL),) if isinstance(count, InPlay) else None


def _damage_per_discard(action: Clauses, rate: Clauses, cards: Cards) -> Clauses | None:
    """Return a discard, and damage for each discarded card that fits `cards`.

    Return None if those cards cannot be counted.
    """
    match action, rate:
        case (Move(to=Zone.DISCARD) as move,), (BaseDamage() | ExtraDamage() as mark,):
            per_card: int = rate[0].amount
            if move.from_zone is Zone.TOP:
                found = InZone(Zone.ASIDE, as_unattached(cards), move.side)
                return (
                    replace(move, to=Zone.ASIDE),
                    replace(mark, amount=times(per_card, found)),
                    Move(Zone.ASIDE, Zone.DISCARD, count=ALL, side=move.side),
                )
            if cards == move.cards:
                return move, replace(mark, amount=times(per_card, Fact.MOVED))
    return None


def _look_and_take(look: Move, clauses: Clauses, the_rest: Move) -> Clauses:
    """Return the clauses that look at some cards, act on them, and put the rest away."""
    # Taking a card is optional, since nobody else can tell that a player has passed one over.
    taken = (
        replace(clause, optional=True) if _takes_from_looked_at(clause) else clause
        for clause in clauses
    )
    return (look, *taken, the_rest)


def _put_back(look: Move) -> Clauses:
    """Return the clauses that put the cards looked at back, in an order that the player picks."""
    return (Repeat(look.count, (Move(Zone.ASIDE, look.from_zone),)),)


def _move_the_rest(to: Zone) -> Move:
    """Return the move that sends all the cards still being looked at to a zone."""
    return Move(Zone.ASIDE, to, count=ALL, at_random=to is Zone.BOTTOM)


LOOKING: dict[str, Phrase] = {
    "look": {
        "look at the top <n> cards of your deck": lambda count: Move(
            Zone.TOP, Zone.ASIDE, count=count
        ),
        "look at the bottom <n> cards of your deck": lambda count: Move(
            Zone.BOTTOM, Zone.ASIDE, count=count
        ),
    },
    "the_rest": {
        "shuffle the other cards back into your deck": _move_the_rest(Zone.DECK),
        "discard the other cards?": _move_the_rest(Zone.DISCARD),
        "(put the other card|shuffle the other cards and put them) on the bottom of your deck": (
            _move_the_rest(Zone.BOTTOM)
        ),
    },
}

# The damage for each discarded card.
RATE: Templates = {
    "this attack does <n> damage": lambda amount: (BaseDamage(amount),),
    "this attack does <n> more damage": lambda amount: (ExtraDamage(amount),),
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
    "you may <clause> (and|to) have this attack do <n> more damage": lambda action, more: (
        _may_do_for(action, (ExtraDamage(more),))
    ),
    "you may <clause> and make <pokemon> <conditions>": lambda action, who, conditions: _may_do_for(
        action, inflict(who, conditions)
    ),
    "you may <clause>": _make_optional,
    "for each <count>, <clause>": _for_each,
    "choose <target>(.| and) <clause>": _apply_to_chosen,
    "choose 1: • <clause>. • <clause>": lambda *options: (OneOf(options),),
    "choose 1 or both: • <clause>. • <clause>": _one_or_both,
    "<look>(.|,? and|,) <clause>. <the_rest>": _look_and_take,
    "<look> and put them back (on top of your deck )?in any order": lambda look: (
        look,
        *_put_back(look),
    ),
    "<look> and put them back in any order, or shuffle them and put them on the bottom of your"
    " deck": lambda look: (look, OneOf((_put_back(look), (_move_the_rest(Zone.BOTTOM),)))),
    "look at the top card of your deck. you may discard that card": (
        Move(Zone.TOP, Zone.ASIDE),
        Move(Zone.ASIDE, Zone.DISCARD, optional=True),
        Move(Zone.ASIDE, Zone.TOP),
    ),
    "<clause>. if <test>, <clause> instead": _replace_last_if,
    "<clause>. if you moved an? <cards> to your Bench in this way, <clause>": _if_switched_out,
    "<clause>(.|, and) <rate> for each <cards> (that )?(you )?discarded in this way": (
        _damage_per_discard
    ),
    "<clause>. if you do, <clause>": _if_done,
    "<clause>. if you can't( discard (any|[0-9] cards in this way))?, this attack does nothing": (
        _pay_or_do_nothing
    ),
    "<clause>, or <clause>": lambda *options: (OneOf(options),),
    "<clause>,? and( then)? <clause>": lambda first, second: first + second,
}

TEXT: Templates = {
    "<clause>": lambda clauses: clauses,
    "<clause>. <text>": lambda first, rest: first + rest,
}
