"""Measures how well one card does another's job, from their effects and their printed facts.

This one likeness serves `search --like`, the replacements that a finding names, `missing`'s
stand-ins and `fix`. It knows no card by name, so a new set works on the day that it is downloaded.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from statistics import fmean

from deckcheck import effects as fx
from deckcheck.cards.card import Card, Category, Kind, Tag
from deckcheck.cards.database import CardDatabase
from deckcheck.cards.energy import COLORLESS
from deckcheck.game.library import texts_of
from deckcheck.game.roles import CardRole, CardUse, uses_of
from deckcheck.game.roles.reading import action_of
from deckcheck.game.roles.uses import Need
from deckcheck.game.roles.worth import use_worth
from deckcheck.support import grouped

LEAST_LIKENESS = 0.12  # Below this, a card does another job.

# Each of these is the share of a likeness that is left after such a difference.
_ANOTHER_ACTION = 0.55
_ANOTHER_DESTINATION = 0.8  # Such as the hand in place of the Bench.
_ANOTHER_KIND = 0.8
_A_SUPPORTER_FOR_ANOTHER_KIND = 0.6  # A turn allows only one.
_ANOTHER_CATEGORY = 0.5
_NO_SHARED_STEP = 0.45
_NO_STRONGER = 0.9
_A_COIN = 0.75
_NOBODY_TO_USE_IT = 0.15
_ANOTHER_STAGE = 0.45
_ANOTHER_TYPE = 0.6
_NEVER_SURE = 0.6
_AN_ACE_SPEC = 0.5
_PRINTED_ONCE = 0.75  # The cards that get reprinted are those that players use.

_OFTEN_PRINTED = 4  # With one regulation mark.
_ENOUGH_TO_USE_IT = 0.4  # The share of a deck's Pokémon, or Energy, that a card must work with.
_WEIGHT_OF_AN_ABILITY = 0.7  # The rest of a Pokémon's likeness is its printed facts.
_WEIGHT_OF_AN_ENERGYS_EFFECT = 0.65  # The rest is what it provides.


class Likeness:
    """Compares cards with one original, for use among some other cards.

    `among` is a deck, or else a sample of all cards. A search is judged by how many of them it can
    take, so that the best stand-in for Nest Ball depends on the Pokémon of the deck.
    """

    def __init__(self, original: Card, among: Mapping[Card, int], cards: CardDatabase) -> None:
        self.original, self._among, self._cards = original, among, cards
        self._uses = _real_uses(original)
        self._by_category = grouped((card.category, card) for card in among)
        self._shares: dict[Need, float] = {}

    def nearest(self, candidates: Iterable[Card]) -> list[Card]:
        """Return the candidates that do the original's job, the nearest first."""
        scores = {card: self.of(card) for card in candidates if not card.same_card(self.original)}
        alike = (card for card, score in scores.items() if score >= LEAST_LIKENESS)
        return sorted(alike, key=lambda card: (-scores[card], card.name))

    def of(self, card: Card) -> float:
        """Return from 0 to 1 how well a card stands in for the original."""
        original = self.original
        likeness = self._by_effects(card)
        if original.is_pokemon:
            weight = _WEIGHT_OF_AN_ABILITY if self._uses else 0
            likeness = weight * likeness + (1 - weight) * _by_printed_facts(original, card)
            return likeness * (1 if card.kind is original.kind else _ANOTHER_STAGE)
        if original.category is Category.ENERGY and card.category is Category.ENERGY:
            weight = _WEIGHT_OF_AN_ENERGYS_EFFECT if self._uses else 0
            likeness = weight * likeness + (1 - weight) * self._by_energy_provided(card)
        return likeness and likeness * _kind_factor(original, card) * self._popularity(card)

    def _by_effects(self, card: Card) -> float:
        """Match each use of the original with the card's best, and weigh them by their worth."""
        others = _real_uses(card)
        if not (self._uses and others):
            return 0
        matches = [max(self._match(use, other) for other in others) for use in self._uses]
        if not any(matches):
            return 0
        steps, other_steps = _steps_of(self.original), _steps_of(card)
        shared = len(steps & other_steps) / len(steps | other_steps)
        if action_of(fx.Flip()) in other_steps - steps:
            matches = [match * _A_COIN for match in matches]
        return fmean(matches, list(map(use_worth, self._uses))) * _scaled(shared, _NO_SHARED_STEP)

    def _match(self, use: CardUse, other: CardUse) -> float:
        if not _is_the_same_job(use, other):
            return 0
        strength = (other.size / other.reliability) / (use.size / use.reliability)
        match = math.sqrt(min(strength, 1)) * _scaled(strength / 2, _NO_STRONGER)
        match *= min(other.reliability / use.reliability, 1)
        match *= _scaled(other.reliability, _NEVER_SURE)
        if use.fetches and other.fetches:
            match *= self._share_fetched(use.fetches, other.fetches, use.role is other.role)
        if other.action != use.action:
            is_a_like_move = use.fetches and other.fetches and use.searches == other.searches
            match *= _ANOTHER_DESTINATION if is_a_like_move else _ANOTHER_ACTION
        for need in other.needs:
            if need != other.fetches and need not in use.needs:
                match *= _scaled(self._share_meeting(need) / _ENOUGH_TO_USE_IT, _NOBODY_TO_USE_IT)
        return match

    def _share_fetched(self, wanted: fx.Cards, offered: fx.Cards, has_one_role: bool) -> float:
        """Return the share of the cards that one search can take which another can take too."""
        if wanted == offered:
            return 1
        targets = grouped((card.category, card) for card in filter(wanted.admit, self._among))
        shares = [self._share_of(cards, offered) for cards in targets.values()]
        if shares:
            return fmean(shares)
        # With none of the wanted cards to go by, the wider search is the likelier to take them.
        return self._share_meeting(offered) * _ANOTHER_ACTION if has_one_role else 0

    def _share_meeting(self, need: Need) -> float:
        if need not in self._shares:
            shares = (self._share_of(cards, need) for cards in self._by_category.values())
            self._shares[need] = max(shares, default=0)
        return self._shares[need]

    def _share_of(self, cards: Sequence[Card], need: Need) -> float:
        copies = self._among
        fitting = sum(copies[card] for card in cards if need.admit(card))
        return fitting / sum(copies[card] for card in cards)

    def _by_energy_provided(self, card: Card) -> float:
        wanted, offered = _types_provided(self.original), _types_provided(card)
        likeness = len(wanted & offered) / len(wanted | offered) if wanted - {COLORLESS} else 1
        likeness *= min(max(len(card.provides), 1) / max(len(self.original.provides), 1), 1)
        restrictions = {need for use in uses_of(card) for need in use.needs if not use.fetches}
        for need in restrictions:
            likeness *= _scaled(self._share_meeting(need) / _ENOUGH_TO_USE_IT, _NOBODY_TO_USE_IT)
        return likeness

    def _popularity(self, card: Card) -> float:
        prints = [other for other in self._cards.named(card.name) if other.mark == card.mark]
        return _scaled(len(prints) / _OFTEN_PRINTED, _PRINTED_ONCE)


def may_be_like(original: Card, card: Card) -> bool:
    """Return False where a quick look shows that two cards have no likeness at all."""
    if original.category is card.category and card.category is not Category.TRAINER:
        return True
    return any(
        _is_the_same_job(use, other) for use in _real_uses(original) for other in _real_uses(card)
    )


def _is_the_same_job(use: CardUse, other: CardUse) -> bool:
    """Return whether two uses compare. A search for several kinds of card has only one role."""
    return use.role is other.role or (use.searches and use.action == other.action)


@lru_cache(maxsize=1 << 12)
def _real_uses(card: Card) -> list[CardUse]:
    """Return a card's uses, with the branches of one step, such as "draw 6 or 8", added up."""
    uses = [use for use in uses_of(card) if use.size]
    # An Energy's harm is the price of what it provides, and a draw card's is one of its steps.
    if card.category is Category.ENERGY or any(use.role is CardRole.DRAW for use in uses):
        uses = [use for use in uses if use.role is not CardRole.HINDER]
    branches = grouped(((use.role, use.action, use.fetches), use) for use in uses)
    return [
        alike[0]._replace(
            size=sum(use.size for use in alike),
            reliability=min(sum(use.reliability for use in alike), 1),
        )
        for alike in branches.values()
    ]


@lru_cache(maxsize=1 << 12)
def _steps_of(card: Card) -> frozenset[str]:
    """Return a label for each kind of step that a card has, its costs and side effects included."""
    labels = {use.action for use in _real_uses(card)}
    for text in filter(None, texts_of(card).values()):
        for effect in text.effects:
            steps = [placed.step for placed in fx.outline(effect.steps)]
            for step in filter(None, [effect.price, *steps]):
                side = getattr(step, "side", fx.Side.MINE)
                if side is not fx.Side.THEIRS:
                    labels.add(action_of(step))
                if side is not fx.Side.MINE:
                    labels.add(f"their {action_of(step)}")
    return frozenset(labels)


def _kind_factor(original: Card, card: Card) -> float:
    factor = _AN_ACE_SPEC if Tag.ACE_SPEC in card.tags - original.tags else 1
    if card.category is not original.category:
        return factor * _ANOTHER_CATEGORY * (_ANOTHER_KIND if card.is_pokemon else 1)
    if card.kind is original.kind:
        return factor
    return factor * (
        _A_SUPPORTER_FOR_ANOTHER_KIND if card.kind is Kind.SUPPORTER else _ANOTHER_KIND
    )


def _types_provided(card: Card) -> set[str]:
    texts = filter(None, texts_of(card).values())
    on_some_pokemon = [
        unit for text in texts for change in text.modifiers for unit in change.provides
    ]
    return set("".join([*card.provides, *on_some_pokemon]))


def _by_printed_facts(original: Card, card: Card) -> float:
    """Compare two Pokémon by type, Prizes, HP and their strongest attack."""
    if not card.is_pokemon:
        return 0
    likeness = _ratio(original.hp, card.hp) * _ratio(original.prize_value, card.prize_value)
    likeness *= math.sqrt(_ratio(_most_damage(original), _most_damage(card)))
    if card.types != original.types:
        likeness *= _ANOTHER_TYPE
    return likeness


def _most_damage(card: Card) -> int:
    return max([10, *(attack.base_damage for attack in card.attacks)])


def _ratio(one: int, other: int) -> float:
    return min(one, other) / max(one, other, 1)


def _scaled(share: float, least: float) -> float:
    """Return `least` for a share of 0, and 1 for a share of 1 or more."""
    return least + (1 - least) * min(share, 1)
