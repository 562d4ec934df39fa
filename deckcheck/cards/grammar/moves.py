"""Clauses that move cards: drawing, searching, attaching, discarding and switching."""

from dataclasses import replace

from deckcheck.cards.effects import *
from deckcheck.cards.grammar.nouns import Target, out_of_play
from deckcheck.cards.grammar.parser import Phrase, Templates


def _some(cards: Cards, count: Amount, optional: bool = False) -> Move:
    """Phrases fill a Move in: which cards, then from where, and last to where."""
    return Move(Zone.DECK, Zone.DISCARD, cards, count, optional)


def _out_of(move: Move, place: InZone) -> Move:
    return replace(move, from_zone=place.zone, side=place.side, cards=out_of_play(move.cards))


def _off(move: Move, holders: InPlay) -> Move:
    return replace(move, from_zone=Zone.ATTACHED, holders=holders)


def _top(count: int, place: InZone) -> Move | None:
    top = Move(Zone.TOP, Zone.DISCARD, count=count, side=place.side)
    return top if place.zone is Zone.DECK else None


def _into(move: Move, place: InZone) -> Steps | None:
    owner = move.holders.side if move.from_zone is Zone.ATTACHED else move.side
    return (replace(move, to=place.zone),) if owner is place.side else None


def _spread(move: Move, group: InPlay) -> Steps:
    return (replace(move, to=Zone.ATTACHED, onto=group),)


def _share_out(move: Move, group: InPlay) -> Steps:
    if move.holders != MINE or group != InPlay(spot=Spot.OTHER):
        return _spread(move, group)
    # "Other" is then any but the card's holder, and no card needs to move twice.
    count = Attached(MINE, move.cards) if move.count == ALL else move.count
    return _spread(replace(move, count=count), MINE)


def _attach(move: Move, target: Target) -> Steps:
    if move.count == 1 and target.count_chosen == 1:
        return _spread(move, target.pokemon)
    target = target.one_by_one()
    return target.gets(_spread(move, target.each))


def _bench(move: Move) -> Steps | None:
    return (replace(move, to=Zone.BENCH),) if move.side is Side.MINE else None


def _evolve(target: Target) -> Steps | None:
    if target.count_chosen != 1 and target.pokemon not in (SELF, IT):
        return None
    return (Move(Zone.DECK, Zone.EVOLVING, POKEMON, onto=target.pokemon, at_once=True),)


def _pick_up(target: Target, place: InZone) -> Steps:
    return target.gets((PickUp(target.each, place.zone, place.zone),))


def _at_random(count: Amount, to: Zone) -> Steps:
    return (Move(Zone.HAND, to, count=count, side=Side.THEIRS, at_random=True),)


def _given_up(count: int, to: Zone) -> Steps:
    return (Move(Zone.HAND, to, count=count, side=Side.THEIRS, they_choose=True),)


_SOME: Templates = {
    "<some> of different types": lambda move: replace(move, different_types=True),
    "up to <n> (in any combination of )?<cards>": lambda count, cards: _some(cards, count, True),
    "any (number|amount) of <cards>": lambda cards: _some(cards, ALL, True),
    "all <cards>": lambda cards: _some(cards, ALL),
    "(a number|an amount) of <cards> up to the number of <count>": lambda cards, count: _some(
        cards, count, True
    ),
    "<n> <cards>": lambda count, cards: _some(cards, count),
}

_TAKEN: Templates = {
    "your hand": Move(Zone.HAND, Zone.DISCARD, count=ALL),
    "the top card of each player's deck": Move(Zone.TOP, Zone.DISCARD, side=Side.BOTH),
    "the top card (of|from) <place>": lambda place: _top(1, place),
    "the top <n> cards (of|from) <place>": _top,
    "<some> (from|in) <place>": _out_of,
    "<some> (from|attached to) <pokemon>": _off,
    "<some> from (among )?<owned>": _off,
}

_SOUGHT: Templates = {"<some>": lambda move: _out_of(move, InZone(Zone.DECK))}
_SEARCH = "search your deck for <sought>,? and "
_WITH_ALL = " and all (attached cards|cards attached to it)"

MOVES: Templates = {
    "draw <n> cards?": lambda count: (Draw(count),),
    "draw a card for each <count>": lambda count: (Draw(count),),
    "draw cards until you have <n> cards in your hand": lambda size: (Draw(minus(size, MY_HAND)),),
    "draw cards until you have the same number of cards in your hand as your opponent": (
        Draw(minus(THEIR_HAND, MY_HAND)),
    ),
    "draw <n> cards from the bottom of your deck": lambda count: (
        Move(Zone.BOTTOM, Zone.HAND, count=count),
    ),
    "each player draws <n> cards?": lambda count: (Draw(count), Draw(count, Side.THEIRS)),
    _SEARCH + "put (it|them) into your hand": lambda move: _into(move, MY_HAND),
    _SEARCH + "put (it|them) onto your Bench": _bench,
    _SEARCH + "attach (it|them) to <target>": _attach,
    _SEARCH + "attach (it|them) to <owned> in any way you like": _spread,
    "search your deck for <n> cards, shuffle your deck, then put those cards on top of it in any"
    " order": lambda count: (Move(Zone.DECK, Zone.TOP, ANY_CARD, count),),
    "search your deck for a card that evolves from <target> and put it onto (this|that) Pokémon"
    " to evolve it": _evolve,
    "(attach|move) <taken> to <target>": lambda move, target: (
        None if move.holders == target.pokemon != SELF else _attach(move, target)
    ),
    "(attach|move) <taken> to <owned> in any way you like": _share_out,
    "(you )?discard <taken>": lambda move: (move,),
    "discard (a|any|that) Stadium( card)?( in play)?": (Move(Zone.STADIUM, Zone.DISCARD),),
    "(put|shuffle|return) <taken> (into|to) <place>": _into,
    "reveal <taken> and put them into your hand": lambda move: _into(move, MY_HAND),
    "put <taken> onto your Bench": _bench,
    "you choose <taken> and put it on the bottom of their deck": lambda move: (
        replace(move, to=Zone.BOTTOM),
    ),
    f"(put|shuffle|return) <target>{_WITH_ALL} (into|to) <place>": _pick_up,
    f"discard <target>{_WITH_ALL}": lambda target: _pick_up(target, InZone(Zone.DISCARD)),
    r"put this Pokémon into your hand. \(Discard all cards attached to this Pokémon.\)": (
        PickUp(SELF, Zone.HAND, Zone.DISCARD),
    ),
    "your opponent reveals their hand": (RevealHand(),),
    "discard <n> random cards? from your opponent's hand": lambda n: _at_random(n, Zone.DISCARD),
    "discard random cards from your opponent's hand until they have <n> cards in their hand": (
        lambda size: _at_random(minus(THEIR_HAND, size), Zone.DISCARD)
    ),
    "choose <n> random cards? from your opponent's hand(.|, and) your opponent reveals (that card"
    "|those cards) and shuffles (it|them) into their deck": lambda n: _at_random(n, Zone.DECK),
    "your opponent discards <n> cards? from their hand": lambda n: _given_up(n, Zone.DISCARD),
    "your opponent chooses <n> cards from their hand and shuffles those cards into their deck": (
        lambda count: _given_up(count, Zone.DECK)
    ),
    "switch this Pokémon with 1 of your <group>": lambda group: (
        (Switch(group),) if group.spot is Spot.BENCH else None
    ),
    "switch (in 1 of your opponent's Benched Pokémon to the Active Spot|1 of your opponent's"
    " Benched Pokémon with (their|your opponent's) Active Pokémon)": (Switch(THEIR_BENCH),),
    "(switch out your opponent's Active Pokémon to the Bench|your opponent switches (their|your"
    " opponent's) Active Pokémon with 1 of their Benched Pokémon)": (
        Switch(THEIR_BENCH, they_choose=True),
    ),
}

MOVED_CARDS: dict[str, Phrase] = {"some": _SOME, "taken": _TAKEN, "sought": _SOUGHT}
