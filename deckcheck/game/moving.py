"""The Move step: cards from one zone to another, chosen one at a time."""

from collections import Counter
from collections.abc import Sequence
from itertools import repeat
from typing import Any

from deckcheck.cards.effects.steps import Effect, Move
from deckcheck.cards.effects.values import ANY_CARD
from deckcheck.game import placing
from deckcheck.game.board import amount, bench_room, pile, players_on, select, weight
from deckcheck.game.damage import is_shielded
from deckcheck.game.enums import Kind, Question, Side, Source, Zone
from deckcheck.game.library import CardDefinition, sieve
from deckcheck.game.state import Decision, Game, Memo, Origin, Pokemon

Candidate = tuple[CardDefinition, int]  # With the Pokémon that holds it, or 0.
Taken = tuple[CardDefinition, ...]
ONTO_A_POKEMON = (Zone.ATTACHED, Zone.EVOLVING)
INTO_PLAY = (Zone.BENCH, *ONTO_A_POKEMON)
_FACE_DOWN = (Zone.TOP, Zone.BOTTOM, Zone.PRIZES)
_WORDS = {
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


def ask(game: Game, decision: Decision) -> None:
    """A question with one answer is not asked."""
    if len(decision.options) == 1:
        game.push(*decision.then, decision.options[0])
    else:
        game.decision = decision


def draw(game: Game, index: int, count: int) -> int:
    if count <= 0:
        return 0
    deck = game.deck_in_order(index)
    drawn = deck[: -count - 1 : -1]
    del deck[-count:]
    game.players[index].hand += drawn
    if drawn and game.log is not None:
        game.note(index, "draw", f"draws {listing(drawn)}", cards=[card.name for card in drawn])
    return len(drawn)


def listing(cards: Sequence[CardDefinition]) -> str:
    counts = Counter(card.name for card in cards)
    return ", ".join(f"{n} {name}" if n > 1 else name for name, n in counts.items())


def move(game: Game, step: Move, origin: Origin) -> None:
    count = amount(game, step.count, origin, game.memo)
    if step.side is Side.BOTH:
        game.push(_move_more, step, origin, 1 - origin.player, count, ())
    _move_more(game, step, origin, players_on(step.side, origin.player)[0], count, ())


def candidates(game: Game, step: Move, origin: Origin, player: int, memo: Memo) -> list[Candidate]:
    """The cards that the step could take next, each copy apart."""
    if step.to is Zone.BENCH and bench_room(game, player) <= 0:
        return []
    if step.origin is Zone.ATTACHED:
        holders = select(game, step.holders, origin, memo)
        found = [
            (card, holder.number)
            for holder in holders
            if holder.attached and not is_shielded(game, origin, holder)
            for card in holder.attached
            if weight(game, holder, card, step.cards)
        ]
    else:
        found = list(zip(sieve(step.cards).sift(pile(game, player, step.origin)), repeat(0)))
        # The price of a card cannot be what it brings back.
        for paid in memo.paid if step.origin is Zone.DISCARD else ():
            if (paid, 0) in found:
                found.remove((paid, 0))
    if step.to in ONTO_A_POKEMON:
        usable = {each for each in set(found) if receivers(game, step, origin, each, memo)}
        return [each for each in found if each in usable]
    return found


def receivers(
    game: Game, step: Move, origin: Origin, candidate: Candidate, memo: Memo
) -> list[Pokemon]:
    card, holder = candidate
    pokemon = select(game, step.onto, origin, memo)
    if step.to is Zone.EVOLVING:
        how = {"skips_a_stage": step.skips_a_stage, "at_once": step.at_once}
        return [each for each in pokemon if not placing.why_not_evolve(game, each, card, **how)]
    if card.kind is Kind.TOOL:
        pokemon = [each for each in pokemon if not each.tool]
    return [each for each in pokemon if each.number != holder and each.card.fits(card.attaches_to)]


def _move_more(
    game: Game, step: Move, origin: Origin, player: int, left: int, taken: Taken
) -> None:
    if step.origin is Zone.TOP or step.origin is Zone.BOTTOM:
        game.deck_in_order(player)
    found = candidates(game, step, origin, player, game.memo) if left > 0 else []
    if step.different_types:
        types = [card.card.provides for card in taken]
        found = [each for each in found if each[0].card.provides not in types]
    if not found:
        _finish(game, step, origin, player, taken)
        return
    may_stop = step.optional or (step.origin is Zone.DECK and step.cards != ANY_CARD)
    is_blind = step.origin in _FACE_DOWN or step.at_random
    if step.at_random or step.to is Zone.BOTTOM:
        found = _shuffled(game, found)
    needs_no_choice = is_blind or (
        not may_stop and left >= len(found) and step.origin is not Zone.ATTACHED
    )
    if needs_no_choice and step.to not in INTO_PLAY:
        found = found[::-1][:left] if step.origin is Zone.TOP else found[:left]
        for candidate in found:
            _transfer(game, step, origin, player, candidate)
        _finish(game, step, origin, player, (*taken, *[card for card, _ in found]))
        return
    options: list[Any] = list(dict.fromkeys(found[-1:] if is_blind else found))
    if step.origin is Zone.DECK:  # In an order that gives nothing away.
        options.sort(key=lambda each: each[0].place_in_a_shuffle)
    if may_stop:
        options.append(None)
    chooser = 1 - origin.player if step.they_choose else origin.player
    chooser = player if step.side is Side.BOTH else chooser
    then = (_chosen, step, origin, player, left, taken)
    ask(game, Decision(chooser, Question.CARD, tuple(options), then, step, origin))


def _shuffled(game: Game, found: Sequence[Candidate]) -> list[Candidate]:
    return sorted(found, key=lambda _: game.chance())


def _chosen(
    game: Game,
    step: Move,
    origin: Origin,
    player: int,
    left: int,
    taken: Taken,
    choice: Candidate | None,
) -> None:
    if choice is None:
        _finish(game, step, origin, player, taken)
        return
    card, holder = choice
    counts_for = weight(game, game.in_play[holder], card, step.cards) if holder else 1
    game.push(_move_more, step, origin, player, left - counts_for, (*taken, card))
    if step.to in ONTO_A_POKEMON:
        options = tuple(each.number for each in receivers(game, step, origin, choice, game.memo))
        then = (_received, step, origin, player, choice)
        ask(game, Decision(origin.player, Question.RECEIVER, options, then, step, origin, card))
    else:
        _transfer(game, step, origin, player, choice)


def _received(
    game: Game, step: Move, origin: Origin, player: int, choice: Candidate, number: int
) -> None:
    card, pokemon = choice[0], game.in_play[number]
    source = _take(game, step, player, choice)
    game.memo.it, from_hand = number, step.origin is Zone.HAND
    verb = (
        f"attaches {card} from {source} to"
        if step.to is Zone.ATTACHED
        else f"puts {card} from {source} on"
    )
    game.note(
        origin.player, "play" if from_hand else "move", f"{verb} {pokemon.name}", card=card.name
    )
    (placing.attach if step.to is Zone.ATTACHED else placing.evolve)(
        game, pokemon, card, from_hand=from_hand
    )


def _take(game: Game, step: Move, player: int, candidate: Candidate) -> str:
    """Take the card from where it is, and say where that was."""
    card, holder = candidate
    if holder:
        placing.detach(game, game.in_play[holder], card)
        return game.in_play[holder].name
    if step.origin is Zone.STADIUM:
        placing.set_stadium(game, None)
    elif step.origin is Zone.TOP:
        deck = game.players[player].deck
        del deck[len(deck) - 1 - deck[::-1].index(card)]
    else:
        pile(game, player, step.origin).remove(card)
    return _WORDS[step.origin]


def _transfer(game: Game, step: Move, origin: Origin, player: int, candidate: Candidate) -> None:
    card, holder = candidate
    owner = game.in_play[holder].owner if holder else player
    if step.origin is Zone.STADIUM and game.stadium:
        owner = game.stadium[1]
    _take(game, step, player, candidate)
    if step.to is Zone.BENCH:
        game.memo.it = placing.put_into_play(game, owner, card).number
    elif step.to is Zone.BOTTOM:
        game.deck_in_order(owner).insert(0, card)
    elif step.to is Zone.TOP:
        # From a search they wait aside, until the rest of the deck is shuffled.
        searched = step.origin is Zone.DECK
        (game.players[owner].aside if searched else game.deck_in_order(owner)).append(card)
    else:
        pile(game, owner, step.to).append(card)
        game.players[owner].needs_shuffle |= step.to is Zone.DECK
    if holder:
        game.memo.it = holder
        if effect := after_discarding(step, origin, candidate):
            game.reactions += ((effect, Origin(owner, holder, name=card.name), holder),)


def after_discarding(step: Move, origin: Origin, candidate: Candidate) -> Effect | None:
    """What the card does, if this is its holder's own attack discarding it."""
    card, holder = candidate
    is_its_attack = origin.source is Source.ATTACK and origin.pokemon == holder
    return card.when_discarded if is_its_attack and step.to is Zone.DISCARD else None


def _finish(game: Game, step: Move, origin: Origin, player: int, taken: Taken) -> None:
    held = game.players[player]
    game.memo.moved = len(taken)
    if step.origin is Zone.DECK or (step.to is Zone.DECK and step.origin is not Zone.ATTACHED):
        held.needs_shuffle = True
    if step.origin is Zone.DECK and step.to is Zone.TOP and taken:
        game.deck_in_order(player).extend(reversed(held.aside[-len(taken) :]))
        del held.aside[-len(taken) :]
    if game.log is not None:
        _tell(game, step, origin, player, taken)


def _tell(game: Game, step: Move, origin: Origin, player: int, taken: Taken) -> None:
    names = [card.name for card in taken]
    if not taken and step.origin in (Zone.DECK, Zone.ASIDE) and step.cards != ANY_CARD:
        game.note(player, "search", f"finds nothing to take in {_WORDS[step.origin]}", cards=names)
    elif taken and step.to is Zone.ASIDE:
        game.note(origin.player, "look", f"looks at {listing(taken)}", cards=names)
    elif taken and step.to not in ONTO_A_POKEMON:
        holder = game.in_play.get(game.memo.it)
        source = _WORDS.get(step.origin) or (holder.name if holder else "a Pokémon")
        way = "on" if step.to in (Zone.BENCH, Zone.TOP, Zone.BOTTOM) else "into"
        text = f"puts {listing(taken)} from {source} {way} {_WORDS[step.to]}"
        if step.to is Zone.DISCARD:
            text = f"discards {listing(taken)} from {source}"
        game.note(player, "search" if step.origin is Zone.DECK else "move", text, cards=names)
