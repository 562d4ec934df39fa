"""Read from a card's effects which cards it can fetch from the deck.

`search --finds` and `outs()` in the odds both ask here. The test of what a search can take is
`Move.cards.matches`, the one that the game applies when it plays the card.
"""

from collections.abc import Iterator
from typing import NamedTuple

from deckcheck import effects as fx
from deckcheck.cards.card import EVOLUTION_KINDS, UNKNOWN_EFFECT, Card
from deckcheck.cards.database import CardDatabase
from deckcheck.effects import Side, Spot, Zone
from deckcheck.game.library import effect_of, texts_of

_ENDS_OF_THE_DECK = (Zone.TOP, Zone.BOTTOM)
# A card that is moved to one of these zones is ready for the player to use.
_USABLE_ZONES = (Zone.HAND, Zone.BENCH, Zone.ATTACHED, Zone.EVOLVING)


class Search(NamedTuple):
    """One step of a card's effect that takes chosen cards from its owner's deck."""

    move: fx.Move
    is_of_the_whole_deck: bool  # Otherwise it looks at a few cards, as Great Ball does.
    is_left_to_chance: bool  # A coin or the opponent decides.
    has_a_condition: bool  # It cannot be used on every turn.
    attack: str = ""  # The name of the attack that searches, or "" if it is not an attack.

    @property
    def is_sure(self) -> bool:
        """Return whether it finds any card that it can take, so long as the deck holds one."""
        return self.is_of_the_whole_deck and not self.is_left_to_chance

    @property
    def rank(self) -> tuple[bool, ...]:
        """Return a sort key that puts the searches that a player can count on first."""
        return bool(self.attack), not self.is_sure, self.has_a_condition


def searches_for(target: Card, searcher: Card, cards: CardDatabase) -> list[Search]:
    """Return the ways in which one card can fetch another from the deck, the surest first."""
    found = [
        search
        for search in searches_of(searcher)
        if search.move.cards.matches(target)
        and _has_destination(target, search.move, searcher, cards)
    ]
    return sorted(found, key=lambda search: search.rank)


def searches_of(card: Card) -> Iterator[Search]:
    """Yield every search of the deck in a card's text, its Abilities and its attacks."""
    for text in filter(None, texts_of(card).values()):
        for effect in text.effects:
            yield from _searches_in(effect)
    for attack in card.attacks:
        if _may_search(attack.effect) and (attack_effect := effect_of(card, attack)):
            for search in _searches_in(attack_effect):
                yield search._replace(attack=attack.name)


def _may_search(line: str) -> bool:
    """Return False if an attack's stored line shows that it cannot be a search.

    That rules out most attacks without loading their effects, which would be slow.
    """
    return line == UNKNOWN_EFFECT or fx.Move.__name__ in line


def _searches_in(effect: fx.Effect) -> list[Search]:
    """Return the steps of an effect that take chosen cards from its owner's deck."""
    searches = []
    is_looking_at_the_deck = False
    has_a_condition = effect.needs != 1 or isinstance(effect.when, fx.Event)
    for placed in fx.outline(effect.steps):
        move = placed.step
        if not isinstance(move, fx.Move) or move.side is Side.THEIRS:
            continue
        amounts = (*placed.tests, move.count, *_repeat_counts(placed))
        has_a_coin = fx.Fact.HEADS in fx.nested_parts(amounts)
        is_left_to_chance = has_a_coin or move.they_choose or move.at_random
        if move.to is Zone.ASIDE:
            is_looking_at_the_deck = move.from_zone in _ENDS_OF_THE_DECK
        if move.from_zone is Zone.DECK and move.to is not Zone.DISCARD:
            searches.append(Search(move, True, is_left_to_chance, has_a_condition))
        # Taking any card from the top few counts as drawing, not as searching.
        elif move.to in _USABLE_ZONES and move.cards != fx.ANY_CARD:
            is_looked_at = move.from_zone is Zone.ASIDE and is_looking_at_the_deck
            if is_looked_at or move.from_zone in _ENDS_OF_THE_DECK:
                searches.append(Search(move, False, is_left_to_chance, has_a_condition))
    return searches


def _repeat_counts(placed: fx.OutlinedStep) -> list[fx.Amount]:
    """Return the number of repetitions of each Repeat step that encloses this step."""
    return [branch.step.times for branch in placed.path if isinstance(branch.step, fx.Repeat)]


def _has_destination(target: Card, move: fx.Move, searcher: Card, cards: CardDatabase) -> bool:
    """Return whether the move can put the card somewhere. An evolution needs the right Pokémon."""
    if move.to is not Zone.EVOLVING:
        return True
    if target.kind not in EVOLUTION_KINDS:
        return False
    names = cards.basics_beneath(target) if move.skips_a_stage else [target.evolves_from]
    if move.onto.spot is Spot.SELF and searcher.is_pokemon:
        return searcher.name in names
    earlier_stages = (card for name in names for card in cards.named(name))
    return move.onto.cards is None or any(map(move.onto.cards.matches, earlier_stages))
