"""Define the clauses that move cards: drawing, searching, attaching, discarding and switching.

The phrases fill in a `Move` in stages: first which cards, then from where, and last to where.
"""

from dataclasses import replace

from deckcheck.cards.card import TRAINER_KINDS, Category
from deckcheck.effects import *
from deckcheck.effects.grammar.nouns import THIS_CARD, Target, as_unattached, either
from deckcheck.effects.grammar.parser import Phrase, Templates

_DECK = InZone(Zone.DECK)
_TAKE_THE_REST = Move(Zone.ASIDE, Zone.HAND, count=ALL)


def _start_move(cards: Cards, count: Amount, optional: bool = False) -> Move:
    """Return a move of so many cards, with placeholder zones for later phrases to replace."""
    return Move(Zone.DECK, Zone.DISCARD, cards, count, optional)


def _start_move_of_either(first: Cards, second: Cards) -> Move | None:
    """Return a move of one card that fits either filter, or None if that is ambiguous."""
    cards = either(as_unattached(first), as_unattached(second))
    return _start_move(cards, 1) if cards else None


def _from_zone(move: Move, place: InZone) -> Move:
    """Return the move with a hand, a deck or another zone as its source."""
    return replace(move, from_zone=place.zone, side=place.side, cards=as_unattached(move.cards))


def _from_pokemon(move: Move, holders: InPlay) -> Move:
    """Return the move with the cards attached to these Pokémon as its source."""
    return replace(move, from_zone=Zone.ATTACHED, holders=holders)


def _from_top(count: int, place: InZone) -> Move | None:
    """Return a move of the top cards of a deck, or None if the place is not a deck."""
    top = Move(Zone.TOP, Zone.DISCARD, count=count, side=place.side)
    return top if place.zone is Zone.DECK else None


def _to_zone(move: Move, place: InZone) -> Steps | None:
    """Finish the move with this destination. Return None if that is the other player's zone."""
    owner = move.holders.side if move.from_zone is Zone.ATTACHED else move.side
    return (replace(move, to=place.zone),) if owner is place.side else None


def _to_end_of_deck(move: Move, end: Zone) -> Steps | None:
    """Finish the move at the top or bottom of the deck. Return None for the opponent's cards."""
    return (replace(move, to=end),) if move.side is move.holders.side is Side.MINE else None


def _attach_freely(move: Move, group: InPlay) -> Steps:
    """Finish the move by attaching each card to any Pokémon of the group."""
    return (replace(move, to=Zone.ATTACHED, onto=group),)


def _distribute(move: Move, group: InPlay) -> Steps:
    """Finish a move that attaches cards to a group "in any way you like"."""
    if move.holders != MINE or group != InPlay(spot=Spot.OTHER):
        return _attach_freely(move, group)
    # The cards move among the player's own Pokémon. "Other" then means any but each card's
    # holder, and no card needs to move twice.
    count = Attached(MINE, move.cards) if move.count == ALL else move.count
    return _attach_freely(replace(move, count=count), MINE)


def _attach(move: Move, target: Target) -> Steps:
    """Finish the move by attaching its cards to each Pokémon of the target."""
    if move.count == 1 and target.count_chosen == 1:
        return _attach_freely(move, target.pokemon)
    target = target.one_by_one()
    if target.count_chosen == ALL:  # The player picks the order, as the cards may run out.
        target = target._replace(count_chosen=FULLEST_BOARD)
    return target.apply(_attach_freely(move, target.recipient))


def _all_to_hand(moves: tuple[Move, ...], place: InZone) -> Steps | None:
    """Finish each move as one from this zone to the hand. Return None for the opponent's zone."""
    if place.side is not Side.MINE:
        return None
    return tuple(replace(_from_zone(move, place), to=Zone.HAND) for move in moves)


def _attach_all_freely(moves: tuple[Move, ...], place: InZone, group: InPlay) -> Steps:
    """Finish each move as one that attaches cards from this zone to any of the group."""
    return tuple(step for move in moves for step in _attach_freely(_from_zone(move, place), group))


def _discard_attached(moves: tuple[Move, ...], target: Target) -> Steps:
    """Finish each move as a discard of cards that are attached to the target."""
    return target.apply(tuple(_from_pokemon(move, target.recipient) for move in moves))


def _keep_one_attach_the_other(move: Move, group: InPlay) -> Steps | None:
    """Finish a search for two cards, of which one goes to the hand and the other is attached.

    Return None if the search is not for two.
    """
    kept = Move(Zone.ASIDE, Zone.HAND)
    attached = Move(Zone.ASIDE, Zone.ATTACHED, move.cards, onto=group)
    return (replace(move, to=Zone.ASIDE), kept, attached) if move.count == 2 else None


def _switch(active: InPlay, bench: InPlay) -> Steps | None:
    """Return the steps that switch an Active Pokémon with one of `bench`.

    Return None unless the two describe an Active and a Benched Pokémon of one player.
    """
    if bench.side is not active.side or (bench.spot is not Spot.BENCH and bench != SELF):
        return None
    if active in (SELF, MY_ACTIVE, DEFENDER):
        return (Switch(bench),)
    return (If(active, (Switch(bench),)),) if active.spot is Spot.ACTIVE else None


def _put_on_bench(move: Move, side: Side = Side.MINE) -> Steps | None:
    """Finish the move on this side's Bench. Unless the text says "Basic", any stage will do.

    Return None if the cards are Trainers or belong to the other player.
    """
    cards = move.cards
    is_a_trainer = cards.kind in TRAINER_KINDS or cards.category is Category.TRAINER
    is_possible = move.side is side and not is_a_trainer
    return (replace(move, to=Zone.BENCH),) if is_possible else None


def _bench_from_their_deck(count: int, move: Move) -> Steps | None:
    """Return the steps that Bench Pokémon from the top `count` cards of the opponent's deck."""
    look = Move(Zone.TOP, Zone.ASIDE, count=count, side=Side.THEIRS)
    benched = _put_on_bench(replace(move, from_zone=Zone.ASIDE, side=Side.THEIRS), Side.THEIRS)
    if benched is None:
        return None
    return (look, *benched, Move(Zone.ASIDE, Zone.DECK, count=ALL, side=Side.THEIRS))


def _evolve_from_deck(target: Target) -> Steps | None:
    """Return a search of the deck that evolves the target, or None unless it is one Pokémon."""
    if target.count_chosen != 1 and target.pokemon not in (SELF, IT):
        return None
    return (Move(Zone.DECK, Zone.EVOLVING, POKEMON, onto=target.pokemon, at_once=True),)


def _pick_up(target: Target, place: InZone) -> Steps:
    """Return the steps that move the target, with all its attached cards, to a zone."""
    return target.apply((PickUp(target.recipient, place.zone, place.zone),))


def _take_random_from_their_hand(count: Amount, to: Zone) -> Steps:
    """Return the steps that move random cards from the opponent's hand to a zone."""
    return (Move(Zone.HAND, to, count=count, side=Side.THEIRS, at_random=True),)


def _opponent_gives_up(count: int, to: Zone) -> Steps:
    """Return the steps in which the opponent picks cards from their hand to go to a zone."""
    return (Move(Zone.HAND, to, count=count, side=Side.THEIRS, they_choose=True),)


# Which cards, and how many.
_SOME: Templates = {
    "<some> of different types": lambda move: replace(move, different_types=True),
    "up to <n> (in any combination of )?<cards>": lambda count, cards: _start_move(
        cards, count, True
    ),
    "any (number|amount) of <cards>": lambda cards: _start_move(cards, ALL, True),
    "up to that many <cards>": lambda cards: _start_move(cards, Fact.MOVED, True),
    "all <cards>": lambda cards: _start_move(cards, ALL),
    "(a number|an amount) of <cards> up to the number of <count>": lambda cards, count: _start_move(
        cards, count, True
    ),
    "<n> (in any combination of )?<cards>": lambda count, cards: _start_move(cards, count),
    "an? <cards> or an? <cards>": _start_move_of_either,
}

_SEVERAL: Templates = {
    "<some>": lambda move: (move,),
    "<some>, <some>, or 1 of each": lambda *moves: tuple(
        replace(move, optional=True) for move in moves
    ),
    "<some>(,? and|,) <several>": lambda first, rest: (first, *rest),
}

# Which cards, and from where.
_TAKEN: Templates = {
    "your hand": Move(Zone.HAND, Zone.DISCARD, count=ALL),
    "the top card of each player's deck": Move(Zone.TOP, Zone.DISCARD, side=Side.BOTH),
    "the top card (of|from) <place>": lambda place: _from_top(1, place),
    "the top <n> cards (of|from) <place>": _from_top,
    "the bottom card of your deck": Move(Zone.BOTTOM, Zone.DISCARD),
    "this card": _from_pokemon(_start_move(THIS_CARD, 1), SELF),
    "this card from your discard pile": _from_zone(_start_move(THIS_CARD, 1), InZone(Zone.DISCARD)),
    "<n> of (them|those cards)": lambda count: Move(Zone.ASIDE, Zone.DISCARD, count=count),
    "up to <n> of them": lambda count: Move(Zone.ASIDE, Zone.DISCARD, count=count, optional=True),
    "<some> (from|in) <place>": _from_zone,
    "<some> (from|attached to) 1 of <owned>": lambda move, group: (
        _from_pokemon(move, group) if move.count == 1 else None
    ),
    "<some> (from|attached to) <pokemon>": _from_pokemon,
    "<some> from (among )?<owned>": _from_pokemon,
}

_SOUGHT: Templates = {"<some>": lambda move: _from_zone(move, _DECK)}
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
    "(you )?draw <n> cards for each <count>": lambda rate, count: (Draw(times(rate, count)),),
    "draw <n> cards from the bottom of your deck": lambda count: (
        Move(Zone.BOTTOM, Zone.HAND, count=count),
    ),
    "search your deck for <several>,? and put (it|them) into your hand": lambda moves: _all_to_hand(
        moves, _DECK
    ),
    "search your deck for <sought> or <sought>,? and put them into your hand": lambda *moves: (
        OneOf(tuple((replace(move, to=Zone.HAND),) for move in moves)),
    ),
    _SEARCH + "put 1 of them into your hand. attach the other to 1 of <owned>": (
        _keep_one_attach_the_other
    ),
    _SEARCH + "discard (it|them)": lambda move: (move,),
    _SEARCH + "put (it|them) onto your Bench": _put_on_bench,
    _SEARCH + "attach (it|them) to <target>": _attach,
    "search your deck for <several> and attach (it|them) to <owned> in any way you like": (
        lambda moves, group: _attach_all_freely(moves, _DECK, group)
    ),
    "search your deck for a card(.|,) shuffle your deck, then put that card on top of it": (
        Move(Zone.DECK, Zone.TOP),
    ),
    "search your deck for <n> cards, shuffle your deck, then put those cards on top of it in any"
    " order": lambda count: (Move(Zone.DECK, Zone.TOP, ANY_CARD, count),),
    "search your deck for a card that evolves from <target> and put it onto (this|that) Pokémon"
    " to evolve it": _evolve_from_deck,
    "(attach|move) <taken> to <target>": lambda move, target: (
        None if move.holders == target.pokemon != SELF else _attach(move, target)
    ),
    "(attach|move) <taken> to <owned> in any way you like": _distribute,
    "move <taken> to another of <owned>": _attach_freely,
    "attach <several> from <place> to <owned> in any way you like": _attach_all_freely,
    "(you )?discard <taken>": lambda move: (move,),
    "discard <several> (from|attached to) <target>": _discard_attached,
    "choose <some> attached to <owned> and discard them": lambda move, group: (
        _from_pokemon(move, group),
    ),
    "put <taken> on (top|the top) of your deck": lambda move: _to_end_of_deck(move, Zone.TOP),
    "put <taken> on the bottom of your deck( in any order)?": lambda move: _to_end_of_deck(
        move, Zone.BOTTOM
    ),
    "switch a card from your hand with the top card of your deck": (
        If(MY_HAND, (Move(Zone.TOP, Zone.ASIDE), Move(Zone.HAND, Zone.TOP), _TAKE_THE_REST)),
    ),
    "discard (a|any|that) Stadium( card)?( in play)?": (Move(Zone.STADIUM, Zone.DISCARD),),
    "(put|shuffle|return) <taken> (into|to) <place>": _to_zone,
    "reveal <several> (from|in) <place>,? and put (it|them) into your hand": _all_to_hand,
    "put <taken> onto your Bench": _put_on_bench,
    "you put <taken> onto (their|your opponent's) Bench": lambda move: _put_on_bench(
        move, Side.THEIRS
    ),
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
        lambda target: target.apply((PickUp(target.recipient, Zone.HAND, Zone.DISCARD),))
    ),
    "(your opponent reveals|have your opponent reveal) their hand": (RevealHand(),),
    "discard <n> random cards? from your opponent's hand": lambda count: (
        _take_random_from_their_hand(count, Zone.DISCARD)
    ),
    "discard random cards from your opponent's hand until they have <n> cards in their hand": (
        lambda size: _take_random_from_their_hand(minus(THEIR_HAND, size), Zone.DISCARD)
    ),
    "choose <n> random cards? from your opponent's hand(.|, and) your opponent reveals (that card"
    "|those cards) and shuffles (it|them) into their deck": lambda count: (
        _take_random_from_their_hand(count, Zone.DECK)
    ),
    "your opponent discards <n> cards? from their hand": lambda count: _opponent_gives_up(
        count, Zone.DISCARD
    ),
    "your opponent chooses <n> cards from their hand and shuffles those cards into their deck": (
        lambda count: _opponent_gives_up(count, Zone.DECK)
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
