"""Clauses that move cards: drawing, searching, attaching, discarding and switching."""

from dataclasses import replace

from deckcheck.cards.card import TRAINER_KINDS, Category
from deckcheck.effects import *
from deckcheck.effects.grammar.nouns import THIS_CARD, Target, either, out_of_play
from deckcheck.effects.grammar.parser import Phrase, Templates

_DECK = InZone(Zone.DECK)
_TAKE_THE_REST = Move(Zone.ASIDE, Zone.HAND, count=ALL)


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


def _at_an_end(move: Move, end: Zone) -> Steps | None:
    return (replace(move, to=end),) if move.side is move.holders.side is Side.MINE else None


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
    if target.count_chosen == ALL:  # The player says who comes first, as there may be too few.
        target = target._replace(count_chosen=FULLEST_BOARD)
    return target.gets(_spread(move, target.each))


def _each_to_the_hand(moves: tuple[Move, ...], place: InZone) -> Steps | None:
    is_mine = place.side is Side.MINE
    return tuple(replace(_out_of(move, place), to=Zone.HAND) for move in moves) if is_mine else None


def _each_spread(moves: tuple[Move, ...], place: InZone, group: InPlay) -> Steps:
    return tuple(step for move in moves for step in _spread(_out_of(move, place), group))


def _discard_off(moves: tuple[Move, ...], target: Target) -> Steps:
    return target.gets(tuple(_off(move, target.each) for move in moves))


def _keep_one_attach_the_other(move: Move, group: InPlay) -> Steps | None:
    kept = Move(Zone.ASIDE, Zone.HAND)
    attached = Move(Zone.ASIDE, Zone.ATTACHED, move.cards, onto=group)
    return (replace(move, to=Zone.ASIDE), kept, attached) if move.count == 2 else None


def _switch(active: InPlay, bench: InPlay) -> Steps | None:
    if bench.side is not active.side or (bench.spot is not Spot.BENCH and bench != SELF):
        return None
    if active in (SELF, MY_ACTIVE, DEFENDER):
        return (Switch(bench),)
    return (If(active, (Switch(bench),)),) if active.spot is Spot.ACTIVE else None


def _bench(move: Move, side: Side = Side.MINE) -> Steps | None:
    """Put the cards on the Bench. Unless the text says "Basic", they may be of any stage."""
    cards = move.cards
    is_a_trainer = cards.kind in TRAINER_KINDS or cards.category is Category.TRAINER
    is_possible = move.side is side and not is_a_trainer
    return (replace(move, to=Zone.BENCH),) if is_possible else None


def _bench_from_their_deck(count: int, move: Move) -> Steps | None:
    look = Move(Zone.TOP, Zone.ASIDE, count=count, side=Side.THEIRS)
    benched = _bench(replace(move, from_zone=Zone.ASIDE, side=Side.THEIRS), Side.THEIRS)
    return benched and (look, *benched, Move(Zone.ASIDE, Zone.DECK, count=ALL, side=Side.THEIRS))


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
    "up to that many <cards>": lambda cards: _some(cards, Fact.MOVED, True),
    "all <cards>": lambda cards: _some(cards, ALL),
    "(a number|an amount) of <cards> up to the number of <count>": lambda cards, count: _some(
        cards, count, True
    ),
    "<n> (in any combination of )?<cards>": lambda count, cards: _some(cards, count),
    "an? <cards> or an? <cards>": lambda one, other: (
        (cards := either(out_of_play(one), out_of_play(other))) and _some(cards, 1)
    ),
}

_SEVERAL: Templates = {
    "<some>": lambda move: (move,),
    "<some>, <some>, or 1 of each": lambda *moves: tuple(
        replace(move, optional=True) for move in moves
    ),
    "<some>(,? and|,) <several>": lambda first, rest: (first, *rest),
}

_TAKEN: Templates = {
    "your hand": Move(Zone.HAND, Zone.DISCARD, count=ALL),
    "the top card of each player's deck": Move(Zone.TOP, Zone.DISCARD, side=Side.BOTH),
    "the top card (of|from) <place>": lambda place: _top(1, place),
    "the top <n> cards (of|from) <place>": _top,
    "the bottom card of your deck": Move(Zone.BOTTOM, Zone.DISCARD),
    "this card": _off(_some(THIS_CARD, 1), SELF),
    "this card from your discard pile": _out_of(_some(THIS_CARD, 1), InZone(Zone.DISCARD)),
    "<n> of (them|those cards)": lambda count: Move(Zone.ASIDE, Zone.DISCARD, count=count),
    "up to <n> of them": lambda count: Move(Zone.ASIDE, Zone.DISCARD, count=count, optional=True),
    "<some> (from|in) <place>": _out_of,
    "<some> (from|attached to) 1 of <owned>": lambda move, group: (
        _off(move, group) if move.count == 1 else None
    ),
    "<some> (from|attached to) <pokemon>": _off,
    "<some> from (among )?<owned>": _off,
}

_SOUGHT: Templates = {"<some>": lambda move: _out_of(move, _DECK)}
_SEARCH = "search your deck for <sought>,? and "
_WITH_ALL = " and all (attached cards|cards attached to it)"

MOVES: Templates = {
    "draw <n> (more )?cards?": lambda count: (Draw(count),),
    "draw a card for each <count>": lambda count: (Draw(count),),
    "draw cards until you have <n> cards in your hand": lambda size: (Draw(minus(size, MY_HAND)),),
    "draw cards until you have the same number of cards in your hand as your opponent": (
        Draw(minus(THEIR_HAND, MY_HAND)),
    ),
    "draw cards until you have as many cards in your hand as you have <in_play>": lambda size: (
        draw_until(size),
    ),
    "(you )?draw <n> cards for each <count>": lambda each, count: (Draw(times(each, count)),),
    "draw <n> cards from the bottom of your deck": lambda count: (
        Move(Zone.BOTTOM, Zone.HAND, count=count),
    ),
    "search your deck for <several>,? and put (it|them) into your hand": lambda moves: (
        _each_to_the_hand(moves, _DECK)
    ),
    "search your deck for <sought> or <sought>,? and put them into your hand": lambda *moves: (
        OneOf(tuple((replace(move, to=Zone.HAND),) for move in moves)),
    ),
    _SEARCH + "put 1 of them into your hand. attach the other to 1 of <owned>": (
        _keep_one_attach_the_other
    ),
    _SEARCH + "discard (it|them)": lambda move: (move,),
    _SEARCH + "put (it|them) onto your Bench": _bench,
    _SEARCH + "attach (it|them) to <target>": _attach,
    "search your deck for <several> and attach (it|them) to <owned> in any way you like": (
        lambda moves, group: _each_spread(moves, _DECK, group)
    ),
    "search your deck for a card(.|,) shuffle your deck, then put that card on top of it": (
        Move(Zone.DECK, Zone.TOP),
    ),
    "search your deck for <n> cards, shuffle your deck, then put those cards on top of it in any"
    " order": lambda count: (Move(Zone.DECK, Zone.TOP, ANY_CARD, count),),
    "search your deck for a card that evolves from <target> and put it onto (this|that) Pokémon"
    " to evolve it": _evolve,
    "(attach|move) <taken> to <target>": lambda move, target: (
        None if move.holders == target.pokemon != SELF else _attach(move, target)
    ),
    "(attach|move) <taken> to <owned> in any way you like": _share_out,
    "move <taken> to another of <owned>": _spread,
    "attach <several> from <place> to <owned> in any way you like": _each_spread,
    "(you )?discard <taken>": lambda move: (move,),
    "discard <several> (from|attached to) <target>": _discard_off,
    "choose <some> attached to <owned> and discard them": lambda move, group: (_off(move, group),),
    "put <taken> on (top|the top) of your deck": lambda move: _at_an_end(move, Zone.TOP),
    "put <taken> on the bottom of your deck( in any order)?": lambda move: _at_an_end(
        move, Zone.BOTTOM
    ),
    "switch a card from your hand with the top card of your deck": (
        If(MY_HAND, (Move(Zone.TOP, Zone.ASIDE), Move(Zone.HAND, Zone.TOP), _TAKE_THE_REST)),
    ),
    "discard (a|any|that) Stadium( card)?( in play)?": (Move(Zone.STADIUM, Zone.DISCARD),),
    "(put|shuffle|return) <taken> (into|to) <place>": _into,
    "reveal <several> (from|in) <place>,? and put (it|them) into your hand": _each_to_the_hand,
    "put <taken> onto your Bench": _bench,
    "you put <taken> onto (their|your opponent's) Bench": lambda move: _bench(move, Side.THEIRS),
    "reveal the top <n> cards of your opponent's deck. you may choose <some> you find there and put"
    " those Pokémon onto their Bench. your opponent shuffles the other cards back into their"
    " deck": _bench_from_their_deck,
    "reveal <some> in your hand and put (it|them) into your deck": lambda move: (
        replace(move, from_zone=Zone.HAND, to=Zone.DECK),
    ),
    "you (choose|put) <taken>( and put it)? on the bottom of their deck": lambda move: (
        replace(move, to=Zone.BOTTOM),
    ),
    f"(put|shuffle|return) <target>{_WITH_ALL} (into|to) <place>": _pick_up,
    f"discard <target>{_WITH_ALL}": lambda target: _pick_up(target, InZone(Zone.DISCARD)),
    r"put <target> into your hand. \(Discard all cards attached to th(is|at) Pokémon.\)": (
        lambda target: target.gets((PickUp(target.each, Zone.HAND, Zone.DISCARD),))
    ),
    "(your opponent reveals|have your opponent reveal) their hand": (RevealHand(),),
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
    "switch <pokemon> with 1 of <owned>": _switch,
    "switch 1 of <owned> with <pokemon>": lambda bench, active: _switch(active, bench),
    "switch this Pokémon with your Active Pokémon": (Switch(SELF),),
    "switch that Pokémon with your Active Pokémon": (Switch(IT),),
    "switch in 1 of <owned> to the Active Spot": lambda bench: _switch(DEFENDER, bench),
    "your turn ends": (EndTurn(),),
    "(switch out your opponent's Active Pokémon to the Bench|your opponent switches (their|your"
    " opponent's) Active Pokémon with 1 of their Benched Pokémon)": (
        Switch(THEIR_BENCH, they_choose=True),
    ),
}

MOVED_CARDS: dict[str, Phrase] = {
    "some": _SOME,
    "several": _SEVERAL,
    "taken": _TAKEN,
    "sought": _SOUGHT,
}
