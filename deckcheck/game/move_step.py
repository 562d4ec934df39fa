"""Run a Move step, which takes cards from one zone to another, and draw cards.

`running` calls `start_move`. Where the player has a choice, the cards are chosen one at a time.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from deckcheck import effects as fx
from deckcheck.effects import Event, Side, Zone
from deckcheck.game import board_changes
from deckcheck.game.board import Context, attached_card_value, bench_room, pile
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

_ON_POKEMON_ZONES = (Zone.ATTACHED, Zone.EVOLVING)
_IN_PLAY_ZONES = (Zone.BENCH, *_ON_POKEMON_ZONES)
_FACE_UP_ZONES = (Zone.DISCARD, Zone.STADIUM, *_IN_PLAY_ZONES)
_FACE_DOWN_ZONES = (Zone.TOP, Zone.BOTTOM, Zone.PRIZES)
DECK_ZONES = (Zone.DECK, Zone.TOP, Zone.BOTTOM)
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


class _MoveInProgress(NamedTuple):
    """A Move step that is under way in one player's zones."""

    step: fx.Move
    owner: EffectOwner
    player: int
    left: int  # How many more cards, or units of Energy, it may take.
    taken: tuple[CardDefinition, ...] = ()


def draw(game: Game, index: int, count: int) -> int:
    """Draw up to `count` cards for a player, and return how many were drawn."""
    if count <= 0:
        return 0
    player = game.players[index]
    deck = game.deck_in_order(index)
    drawn = deck[: -count - 1 : -1]  # The top card first.
    del deck[-count:]
    player.hand += drawn
    player.known_top = max(player.known_top - count, 0)
    if drawn and game.log is not None:
        names = [card.name for card in drawn]
        told = f"draws {counted(len(drawn), 'card')}"
        game.log_event(index, "draw", f"draws {describe_cards(drawn)}", told=told, cards=names)
    return len(drawn)


def describe_cards(cards: Sequence[CardDefinition]) -> str:
    """Return the cards' names as text, with copies counted: "2 Dreepy, Ultra Ball"."""
    counts = Counter(card.name for card in cards)
    return ", ".join(f"{count} {name}" if count > 1 else name for name, count in counts.items())


def start_move(context: Context, step: fx.Move) -> None:
    """Begin a Move step. If both players do it, the effect's owner goes first."""
    game = context.game
    count = context.amount(step.count)
    moves = []
    for player in context.players(step.side):
        # The limit is fixed now, so Bench room that one of these Pokémon makes is not used.
        limit = min(count, bench_room(game, player)) if step.to is Zone.BENCH else count
        moves.append(_MoveInProgress(step, context.owner, player, limit))
    for move in moves[1:]:
        game.push(_continue_move, move)
    _continue_move(game, moves[0])


def movable_cards(context: Context, step: fx.Move, player: int) -> list[Candidate]:
    """Return the cards that the step could take next, with one entry for each copy."""
    game = context.game
    if step.to is Zone.BENCH and bench_room(game, player) <= 0:
        return []
    if step.from_zone is Zone.ATTACHED:
        found = [
            (card, holder.number)
            for holder in context.select(step.holders)
            if holder.attached and not is_shielded(context, holder)
            for card in holder.attached
            if attached_card_value(game, holder, card, step.cards)
        ]
    else:
        cards = context.pile(player, step.from_zone)
        if step.from_zone is Zone.DISCARD:
            cards = _recoverable_cards(cards, context.locals.paid)
        matches = step.cards.matches
        found = [(card, 0) for card in cards if matches(card.card)]
    if step.to in _ON_POKEMON_ZONES:
        usable = {
            candidate for candidate in set(found) if _find_receivers(context, step, candidate)
        }
        return [candidate for candidate in found if candidate in usable]
    return found


def _recoverable_cards(
    discard: Sequence[CardDefinition], paid: Sequence[CardDefinition]
) -> list[CardDefinition]:
    """Return the discard pile, less the cards paid for this effect and any that must stay there."""
    cards = [card for card in discard if not card.stays_discarded]
    for card in paid:
        if card in cards:
            cards.remove(card)
    return cards


def _find_receivers(context: Context, step: fx.Move, candidate: Candidate) -> list[Pokemon]:
    """Return the Pokémon that the step could attach this card to, or evolve with it."""
    card, holder = candidate
    targets = context.select(step.onto)
    if step.to is Zone.EVOLVING:
        return [
            pokemon
            for pokemon in targets
            if not board_changes.why_not_evolve(
                context.game, pokemon, card, skips_a_stage=step.skips_a_stage, at_once=step.at_once
            )
        ]
    if card.is_a_tool:
        targets = [pokemon for pokemon in targets if not pokemon.tool]
    if holder:  # An attached card may be moved to where it cannot stay, and is then discarded.
        return [pokemon for pokemon in targets if pokemon.number != holder]
    return [pokemon for pokemon in targets if pokemon.card.fits(card.attaches_to)]


def _continue_move(game: Game, move: _MoveInProgress) -> None:
    """Ask for a Move's next card, or take the rest and finish if there is nothing to choose."""
    step, owner, player, left, taken = move
    from_zone = step.from_zone
    if from_zone is Zone.DECK:
        game.players[player].has_searched = True
    elif from_zone in DECK_ZONES:
        game.deck_in_order(player)  # The order matters now, so do any shuffle that was put off.
    found = movable_cards(Context(game, owner, game.locals), step, player) if left > 0 else []
    if step.different_types:
        types_taken = [card.card.provides for card in taken]
        found = [(card, holder) for card, holder in found if card.card.provides not in types_taken]
    if not found:
        _finish_move(game, move)
        return
    if step.at_random or step.to is Zone.BOTTOM:
        found = sorted(found, key=lambda _: game.next_random_number())

    # A search for a kind of card may always find nothing.
    is_filtered_search = from_zone is Zone.DECK and step.cards != fx.ANY_CARD
    may_stop = (step.optional and len(taken) >= step.at_least) or is_filtered_search
    is_blind = from_zone in _FACE_DOWN_ZONES or step.at_random
    must_take_all = not (may_stop or step.optional) and left >= len(found)
    has_no_choice = is_blind or (must_take_all and from_zone is not Zone.ATTACHED)
    if has_no_choice and step.to not in _IN_PLAY_ZONES:
        found = found[::-1][:left] if from_zone is Zone.TOP else found[:left]
        for candidate in found:
            _transfer_card(game, move, candidate)
        _finish_move(game, move._replace(taken=(*taken, *[card for card, _ in found])))
        return

    candidates = list(dict.fromkeys(found[-1:] if is_blind else found))
    if from_zone is Zone.DECK:  # Offer them in an order that does not reveal the deck's own.
        candidates.sort(key=lambda candidate: candidate[0].place_in_a_shuffle)
    options = (*candidates, None) if may_stop else tuple(candidates)
    if step.side is Side.BOTH:
        chooser = player
    else:
        chooser = 1 - owner.player if step.they_choose else owner.player
    then = Continuation(_on_card_chosen, (move,))
    game.ask(Decision(chooser, Question.CARD, options, then, step, owner, left=left, taken=taken))


def _on_card_chosen(game: Game, move: _MoveInProgress, choice: Candidate | None) -> None:
    """Move the chosen card, or ask which Pokémon gets it, and then go on. None ends the Move."""
    if choice is None:
        _finish_move(game, move)
        return
    step, owner, player, left, taken = move
    card, holder = choice
    value = attached_card_value(game, game.in_play[holder], card, step.cards) if holder else 1
    game.push(_continue_move, _MoveInProgress(step, owner, player, left - value, (*taken, card)))
    if step.to in _ON_POKEMON_ZONES:
        receivers = _find_receivers(Context(game, owner, game.locals), step, choice)
        options = tuple(pokemon.number for pokemon in receivers)
        then = Continuation(_on_receiver_chosen, (move, choice))
        game.ask(Decision(owner.player, Question.RECEIVER, options, then, step, owner, card))
    else:
        _transfer_card(game, move, choice)


def _on_receiver_chosen(game: Game, move: _MoveInProgress, choice: Candidate, number: int) -> None:
    """Attach the chosen card to the Pokémon with this number, or evolve that Pokémon with it."""
    step = move.step
    card, holder = choice
    pokemon = game.in_play[number]
    source = game.in_play[holder].name if holder else ZONE_NAMES[step.from_zone]
    _remove_from_source(game, move, choice)
    game.locals.it = number
    from_hand = step.from_zone is Zone.HAND
    kind = "play" if from_hand else "move"
    if step.to is Zone.ATTACHED:
        text = f"attaches {card} from {source} to {pokemon.name}"
        game.log_event(move.owner.player, kind, text, card=card.name)
        board_changes.attach(game, pokemon, card, from_hand=from_hand)
    else:
        text = f"puts {card} from {source} on {pokemon.name}"
        game.log_event(move.owner.player, kind, text, card=card.name)
        board_changes.evolve(game, pokemon, card, from_hand=from_hand)


def _remove_from_source(game: Game, move: _MoveInProgress, candidate: Candidate) -> None:
    """Remove a card from its zone or its Pokémon, and update what the players know."""
    card, holder = candidate
    from_zone = move.step.from_zone
    player = game.players[move.player]
    if holder:
        board_changes.detach(game, game.in_play[holder], card)
    elif from_zone is Zone.HAND:
        player.take_from_hand(card, unseen=move.step.to in DECK_ZONES)
    elif from_zone is Zone.STADIUM:
        board_changes.set_stadium(game, None)
    elif from_zone is Zone.TOP:
        depth = player.deck[::-1].index(card)  # Of the copy that is nearest to the top.
        del player.deck[-1 - depth]
        player.known_top = max(player.known_top - 1, 0)
    else:
        pile(game, move.player, from_zone).remove(card)
        if from_zone is Zone.BOTTOM:
            player.known_bottom = max(player.known_bottom - 1, 0)
        elif from_zone is Zone.PRIZES:
            player.has_searched = False


def _transfer_card(game: Game, move: _MoveInProgress, candidate: Candidate) -> None:
    """Move one card to the step's destination, which is a pile or the Bench of the card's owner."""
    step = move.step
    card, holder = candidate
    index = game.in_play[holder].owner if holder else move.player
    if step.from_zone is Zone.STADIUM and game.stadium:
        index = game.stadium[1]
    _remove_from_source(game, move, candidate)
    player = game.players[index]
    if step.to is Zone.BENCH:
        game.locals.it = board_changes.put_into_play(game, index, card).number
    elif step.to is Zone.BOTTOM:
        game.deck_in_order(index).insert(0, card)
        is_seen = step.from_zone not in _FACE_DOWN_ZONES
        player.known_bottom = player.known_bottom + 1 if is_seen else 0
    elif step.to is Zone.TOP:
        if step.from_zone is Zone.DECK:
            player.aside.append(card)  # It waits there until the rest of the deck is shuffled.
        else:
            game.deck_in_order(index).append(card)
        player.known_top += 1
    else:
        pile(game, index, step.to).append(card)
        if step.to is Zone.DECK:
            player.shuffle()
        elif step.to is Zone.HAND and _reveals_cards(step):
            player.shown += (card,)
    if holder:
        game.locals.it = holder
        is_holders_attack = move.owner.kind is EffectKind.ATTACK and move.owner.pokemon == holder
        if card.reactions and is_holders_attack and step.to is Zone.DISCARD:
            announce(game, Event.DISCARDED, game.in_play[holder], only=card)


def _reveals_cards(step: fx.Move) -> bool:
    """Return whether both players see the moved cards. A card taken for its kind must be shown."""
    return (
        step.from_zone in _FACE_UP_ZONES or step.to in _FACE_UP_ZONES or step.cards != fx.ANY_CARD
    )


def _finish_move(game: Game, move: _MoveInProgress) -> None:
    """End a Move: record how many cards it took, shuffle the deck if that is due, and log it."""
    step = move.step
    player = game.players[move.player]
    count = len(move.taken)
    game.locals.moved = count
    is_search = step.from_zone is Zone.DECK
    if is_search or (step.to is Zone.DECK and step.from_zone is not Zone.ATTACHED):
        player.shuffle()
    if is_search and step.to is Zone.TOP and count:
        game.deck_in_order(move.player).extend(reversed(player.aside[-count:]))
        del player.aside[-count:]
        player.known_top = count
    if game.log is not None:
        _log_move(game, move)


def _log_move(game: Game, move: _MoveInProgress) -> None:
    """Log a finished Move. Cards that went onto a Pokémon were already logged one by one."""
    step, owner, player, _, taken = move
    from_zone = step.from_zone
    names = [card.name for card in taken]
    how_many = counted(len(taken), "card")
    if not taken and from_zone in (Zone.DECK, Zone.ASIDE) and step.cards != fx.ANY_CARD:
        text = f"finds nothing to take in {ZONE_NAMES[from_zone]}"
        game.log_event(player, "search", text, cards=names)
    elif taken and step.to is Zone.ASIDE:
        told = f"looks at {describe_cards(taken) if _reveals_cards(step) else how_many}"
        game.log_event(
            owner.player, "look", f"looks at {describe_cards(taken)}", told=told, cards=names
        )
    elif taken and step.to not in _ON_POKEMON_ZONES:
        nobody_sees = from_zone in _FACE_DOWN_ZONES and step.to in (*_FACE_DOWN_ZONES, Zone.DECK)
        opponent_sees = _reveals_cards(step) or from_zone is Zone.ATTACHED
        text = _describe_move(game, step, how_many if nobody_sees else describe_cards(taken))
        told = text if opponent_sees else _describe_move(game, step, how_many)
        kind = "search" if from_zone is Zone.DECK else "move"
        game.log_event(player, kind, text, told=told, cards=names)


def _describe_move(game: Game, step: fx.Move, cards: str) -> str:
    """Return the log's words for a Move, as in "puts Dreepy from the deck into the hand"."""
    if step.from_zone in ZONE_NAMES:
        source = ZONE_NAMES[step.from_zone]
    else:
        holder = game.in_play.get(game.locals.it)
        source = holder.name if holder else "a Pokémon"
    if step.to is Zone.DISCARD:
        return f"discards {cards} from {source}"
    preposition = "on" if step.to in (Zone.BENCH, Zone.TOP, Zone.BOTTOM) else "into"
    return f"puts {cards} from {source} {preposition} {ZONE_NAMES[step.to]}"
