"""The Move step: cards from one zone to another, chosen one at a time."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from deckcheck import effects as fx
from deckcheck.effects import Event, Side, Zone
from deckcheck.game import board_changes
from deckcheck.game.board import Context, bench_room, pile, weight
from deckcheck.game.damage import is_shielded
from deckcheck.game.events import announce
from deckcheck.game.library import CardDefinition
from deckcheck.game.state import (
    Candidate,
    Continuation,
    Decision,
    EffectKind,
    EffectOwner,
    Game,
    Pokemon,
    Question,
)
from deckcheck.support import counted

ONTO_A_POKEMON = (Zone.ATTACHED, Zone.EVOLVING)
INTO_PLAY = (Zone.BENCH, *ONTO_A_POKEMON)
FACE_DOWN = (Zone.TOP, Zone.BOTTOM, Zone.PRIZES)
IN_THE_DECK = (Zone.DECK, Zone.TOP, Zone.BOTTOM)
ZONE_NAMES = {
    Zone.HAND: "the hand",
    Zone.DECK: "the deck",
    Zone.TOP: "the top of the deck",
    Zone.BOTTOM: "the bottom of the deck",
    Zone.DISCARD: "the discard pile",
    Zone.PRIZES: "the Prizes",
    Zone.ASIDE: "the cards looked at",
    Zone.BENCH: "the Bench",
    Zone.STADIUM: "play",
}


class _Moving(NamedTuple):
    """A Move that is under way in one player's zones."""

    step: fx.Move
    owner: EffectOwner
    player: int
    left: int
    taken: tuple[CardDefinition, ...] = ()


def draw(game: Game, index: int, count: int) -> int:
    """Draws cards, and returns how many there were."""
    if count <= 0:
        return 0
    player, deck = game.players[index], game.deck_in_order(index)
    drawn = deck[: -count - 1 : -1]
    del deck[-count:]
    player.hand += drawn
    player.known_top = max(player.known_top - count, 0)
    if drawn and game.log is not None:
        names, told = [card.name for card in drawn], f"draws {counted(len(drawn), 'card')}"
        game.note(index, "draw", f"draws {listing(drawn)}", told=told, cards=names)
    return len(drawn)


def listing(cards: Sequence[CardDefinition]) -> str:
    counts = Counter(card.name for card in cards)
    return ", ".join(f"{n} {name}" if n > 1 else name for name, n in counts.items())


def move(context: Context, step: fx.Move) -> None:
    game, count, to_the_bench = context.game, context.amount(step.count), step.to is Zone.BENCH
    # Room that one of these Pokémon makes on the Bench comes too late for the others.
    first, *others = (
        _Moving(step, context.owner, p, min(count, bench_room(game, p)) if to_the_bench else count)
        for p in context.players(step.side)
    )
    for moving in others:
        game.push(_move_more, moving)
    _move_more(game, first)


def candidates(context: Context, step: fx.Move, player: int) -> list[Candidate]:
    """The cards that the step could take next, each copy apart."""
    game = context.game
    if step.to is Zone.BENCH and bench_room(game, player) <= 0:
        return []
    if step.from_zone is Zone.ATTACHED:
        found = [
            (card, holder.number)
            for holder in context.select(step.holders)
            if holder.attached and not is_shielded(context, holder)
            for card in holder.attached
            if weight(game, holder, card, step.cards)
        ]
    else:
        cards = context.pile(player, step.from_zone)
        if step.from_zone is Zone.DISCARD:
            cards = _recoverable(cards, context.locals.paid)
        admits = step.cards.admit
        found = [(card, 0) for card in cards if admits(card.card)]
    if step.to in ONTO_A_POKEMON:
        usable = {each for each in set(found) if receivers(context, step, each)}
        return [each for each in found if each in usable]
    return found


def _recoverable(
    discard: Sequence[CardDefinition], paid: Sequence[CardDefinition]
) -> list[CardDefinition]:
    """The discard pile, less the price of this very effect and what can never leave."""
    cards = [card for card in discard if not card.stays_discarded]
    for card in paid:
        if card in cards:
            cards.remove(card)
    return cards


def receivers(context: Context, step: fx.Move, candidate: Candidate) -> list[Pokemon]:
    """The Pokémon that the step could put this card on."""
    (card, holder), pokemon = candidate, context.select(step.onto)
    if step.to is Zone.EVOLVING:
        how = {"skips_a_stage": step.skips_a_stage, "at_once": step.at_once}
        return [
            p for p in pokemon if not board_changes.why_not_evolve(context.game, p, card, **how)
        ]
    if card.is_a_tool:
        pokemon = [each for each in pokemon if not each.tool]
    if holder:  # It may be moved to where it cannot stay, and is then discarded.
        return [each for each in pokemon if each.number != holder]
    return [each for each in pokemon if each.card.fits(card.attaches_to)]


def is_discarded_by_its_attack(owner: EffectOwner, step: fx.Move, holder: int) -> bool:
    return owner.kind is EffectKind.ATTACK and owner.pokemon == holder and step.to is Zone.DISCARD


def _move_more(game: Game, moving: _Moving) -> None:
    step, owner, player, left, taken = moving
    from_zone = step.from_zone
    if from_zone is Zone.DECK:
        game.players[player].has_searched = True
    elif from_zone in IN_THE_DECK:
        game.deck_in_order(player)
    found = candidates(Context(game, owner, game.locals), step, player) if left > 0 else []
    if step.different_types:
        types = [card.card.provides for card in taken]
        found = [each for each in found if each[0].card.provides not in types]
    if not found:
        _finish(game, moving)
        return
    is_a_search = from_zone is Zone.DECK and step.cards != fx.ANY_CARD
    may_stop = (step.optional and len(taken) >= step.at_least) or is_a_search
    is_blind = from_zone in FACE_DOWN or step.at_random
    if step.at_random or step.to is Zone.BOTTOM:
        found = sorted(found, key=lambda _: game.chance())
    takes_all = not (may_stop or step.optional) and left >= len(found)
    if (is_blind or (takes_all and from_zone is not Zone.ATTACHED)) and step.to not in INTO_PLAY:
        found = found[::-1][:left] if from_zone is Zone.TOP else found[:left]
        for candidate in found:
            _transfer(game, moving, candidate)
        _finish(game, moving._replace(taken=(*taken, *[card for card, _ in found])))
        return
    options = list(dict.fromkeys(found[-1:] if is_blind else found))
    if from_zone is Zone.DECK:  # In an order that gives nothing away.
        options.sort(key=lambda each: each[0].place_in_a_shuffle)
    chooser = player if step.side is Side.BOTH else owner.player ^ step.they_choose
    answers, then = (*options, *[None] * may_stop), Continuation(_chosen, (moving,))
    game.ask(Decision(chooser, Question.CARD, answers, then, step, owner, left=left, taken=taken))


def _chosen(game: Game, moving: _Moving, choice: Candidate | None) -> None:
    if choice is None:
        _finish(game, moving)
        return
    (step, owner, player, left, taken), (card, holder) = moving, choice
    counts_for = weight(game, game.in_play[holder], card, step.cards) if holder else 1
    game.push(_move_more, _Moving(step, owner, player, left - counts_for, (*taken, card)))
    if step.to in ONTO_A_POKEMON:
        onto = receivers(Context(game, owner, game.locals), step, choice)
        options, then = tuple(p.number for p in onto), Continuation(_received, (moving, choice))
        game.ask(Decision(owner.player, Question.RECEIVER, options, then, step, owner, card))
    else:
        _transfer(game, moving, choice)


def _received(game: Game, moving: _Moving, choice: Candidate, number: int) -> None:
    step, (card, holder), pokemon = moving.step, choice, game.in_play[number]
    source = game.in_play[holder].name if holder else ZONE_NAMES[step.from_zone]
    _take(game, moving, choice)
    game.locals.it, from_hand = number, step.from_zone is Zone.HAND
    kind = "play" if from_hand else "move"
    if step.to is Zone.ATTACHED:
        text = f"attaches {card} from {source} to {pokemon.name}"
        game.note(moving.owner.player, kind, text, card=card.name)
        board_changes.attach(game, pokemon, card, from_hand=from_hand)
    else:
        text = f"puts {card} from {source} on {pokemon.name}"
        game.note(moving.owner.player, kind, text, card=card.name)
        board_changes.evolve(game, pokemon, card, from_hand=from_hand)


def _take(game: Game, moving: _Moving, candidate: Candidate) -> None:
    """Takes the card from where it is."""
    (card, holder), step, held = candidate, moving.step, game.players[moving.player]
    if holder:
        board_changes.detach(game, game.in_play[holder], card)
    elif step.from_zone is Zone.HAND:
        held.take_from_hand(card, unseen=step.to in IN_THE_DECK)
    elif step.from_zone is Zone.STADIUM:
        board_changes.set_stadium(game, None)
    elif step.from_zone is Zone.TOP:
        del held.deck[len(held.deck) - 1 - held.deck[::-1].index(card)]
        held.known_top = max(held.known_top - 1, 0)
    else:
        pile(game, moving.player, step.from_zone).remove(card)
        held.known_bottom = max(held.known_bottom - (step.from_zone is Zone.BOTTOM), 0)
        held.has_searched &= step.from_zone is not Zone.PRIZES


def _transfer(game: Game, moving: _Moving, candidate: Candidate) -> None:
    step, (card, holder) = moving.step, candidate
    index = game.in_play[holder].owner if holder else moving.player
    if step.from_zone is Zone.STADIUM and game.stadium:
        index = game.stadium[1]
    _take(game, moving, candidate)
    player, is_seen = game.players[index], step.from_zone not in FACE_DOWN
    if step.to is Zone.BENCH:
        game.locals.it = board_changes.put_into_play(game, index, card).number
    elif step.to is Zone.BOTTOM:
        game.deck_in_order(index).insert(0, card)
        player.known_bottom = player.known_bottom + 1 if is_seen else 0
    elif step.to is Zone.TOP:
        # From a search they wait aside, until the rest of the deck is shuffled.
        (player.aside if step.from_zone is Zone.DECK else game.deck_in_order(index)).append(card)
        player.known_top += 1
    else:
        pile(game, index, step.to).append(card)
        if step.to is Zone.DECK:
            player.shuffle()
        elif step.to is Zone.HAND and is_in_public(step):
            player.shown += (card,)
    if holder:
        game.locals.it = holder
        if card.reactions and is_discarded_by_its_attack(moving.owner, step, holder):
            announce(game, Event.DISCARDED, game.in_play[holder], only=card)


def is_in_public(step: fx.Move) -> bool:
    """Whether both players see the cards. What is taken for being of some kind must be shown."""
    is_face_up = {step.from_zone, step.to} & {Zone.DISCARD, Zone.STADIUM, *INTO_PLAY}
    return bool(is_face_up) or step.cards != fx.ANY_CARD


def _finish(game: Game, moving: _Moving) -> None:
    step, held, count = moving.step, game.players[moving.player], len(moving.taken)
    game.locals.moved = count
    is_a_search = step.from_zone is Zone.DECK
    if is_a_search or (step.to is Zone.DECK and step.from_zone is not Zone.ATTACHED):
        held.shuffle()
    if is_a_search and step.to is Zone.TOP and count:
        game.deck_in_order(moving.player).extend(reversed(held.aside[-count:]))
        del held.aside[-count:]
        held.known_top = count
    if game.log is not None:
        _tell(game, moving)


def _tell(game: Game, moving: _Moving) -> None:
    step, owner, player, _, taken = moving
    names, from_zone = [card.name for card in taken], step.from_zone
    how_many = counted(len(taken), "card")
    if not taken and from_zone in (Zone.DECK, Zone.ASIDE) and step.cards != fx.ANY_CARD:
        text = f"finds nothing to take in {ZONE_NAMES[from_zone]}"
        game.note(player, "search", text, cards=names)
    elif taken and step.to is Zone.ASIDE:
        told = f"looks at {listing(taken) if is_in_public(step) else how_many}"
        game.note(owner.player, "look", f"looks at {listing(taken)}", told=told, cards=names)
    elif taken and step.to not in ONTO_A_POKEMON:
        is_unseen = from_zone in FACE_DOWN and step.to in (*FACE_DOWN, Zone.DECK)
        is_secret = not is_in_public(step) and from_zone is not Zone.ATTACHED
        text = _in_words(game, step, how_many if is_unseen else listing(taken))
        told = _in_words(game, step, how_many) if is_secret else text
        kind = "search" if from_zone is Zone.DECK else "move"
        game.note(player, kind, text, told=told, cards=names)


def _in_words(game: Game, step: fx.Move, cards: str) -> str:
    holder = game.in_play.get(game.locals.it)
    source = ZONE_NAMES.get(step.from_zone) or (holder.name if holder else "a Pokémon")
    if step.to is Zone.DISCARD:
        return f"discards {cards} from {source}"
    way = "on" if step.to in (Zone.BENCH, Zone.TOP, Zone.BOTTOM) else "into"
    return f"puts {cards} from {source} {way} {ZONE_NAMES[step.to]}"
