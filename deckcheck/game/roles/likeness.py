"""Measure how well one card does another's job, from their effects and their printed facts.

The same measure serves `search --like`, the replacements that a finding names, `missing`'s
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
from deckcheck.game.roles.reading import action_label
from deckcheck.game.roles.uses import Need
from deckcheck.game.roles.worth import use_worth
from deckcheck.support import grouped

MIN_LIKENESS = 0.12  # Below this, a card does another job.

# A likeness is multiplied by each of these factors whose name describes the candidate.
_ANOTHER_ACTION = 0.55
_ANOTHER_DESTINATION = 0.8  # Such as the hand in place of the Bench.
_ANOTHER_KIND = 0.8
_A_SUPPORTER_FOR_ANOTHER_KIND = 0.6  # A turn allows only one Supporter.
_ANOTHER_CATEGORY = 0.5
_NO_SHARED_STEP = 0.45
_NOT_STRONGER = 0.9
_NEEDS_A_COIN = 0.75
_NO_CARD_TO_WORK_WITH = 0.15
_ANOTHER_STAGE = 0.45
_ANOTHER_TYPE = 0.6
_UNRELIABLE = 0.6
_IS_AN_ACE_SPEC = 0.5
_PRINTED_ONCE = 0.75  # The cards that get reprinted are those that players use.

_OFTEN_PRINTED = 4  # This many prints with one regulation mark make a card fully popular.
_ENOUGH_SUPPORT = 0.4  # The share of a deck's Pokémon, or Energy, that a card must work with.
_ABILITY_WEIGHT = 0.7  # The rest of a Pokémon's likeness is its printed facts.
_ENERGY_EFFECT_WEIGHT = 0.65  # The rest of an Energy's likeness is what it provides.


class Likeness:
    """A measure of how well other cards can stand in for one original card.

    `among` is a deck, or else a sample of all cards. A search is judged by how many of them it can
    take, so that the best stand-in for Nest Ball depends on the Pokémon of the deck.
    """

    def __init__(self, original: Card, among: Mapping[Card, int], cards: CardDatabase) -> None:
        self.original = original
        self._among = among
        self._cards = cards
        self._uses = _comparable_uses(original)
        self._by_category = grouped((card.category, card) for card in among)
        self._shares: dict[Need, float] = {}

    def nearest(self, candidates: Iterable[Card]) -> list[Card]:
        """Return the candidates that do the original's job, the nearest first."""
        scores = {
            card: self.score(card) for card in candidates if not card.same_card(self.original)
        }
        alike = (card for card, score in scores.items() if score >= MIN_LIKENESS)
        return sorted(alike, key=lambda card: (-scores[card], card.name))

    def score(self, card: Card) -> float:
        """Return how well a card stands in for the original, from 0 to 1."""
        original = self.original
        likeness = self._compare_effects(card)
        if original.is_pokemon:
            weight = _ABILITY_WEIGHT if self._uses else 0
            likeness = weight * likeness + (1 - weight) * _compare_printed_facts(original, card)
            return likeness if card.kind is original.kind else likeness * _ANOTHER_STAGE
        if original.category is Category.ENERGY and card.category is Category.ENERGY:
            weight = _ENERGY_EFFECT_WEIGHT if self._uses else 0
            likeness = weight * likeness + (1 - weight) * self._compare_energy_provided(card)
        if not likeness:
            return 0
        return likeness * _kind_factor(original, card) * self._popularity_factor(card)

    def _compare_effects(self, card: Card) -> float:
        """Return how alike a card's effects are to the original's, from 0 to 1.

        Each use of the original is matched with the card's closest use, and weighted by its worth.
        """
        others = _comparable_uses(card)
        if not (self._uses and others):
            return 0
        matches = [max(self._compare_uses(use, other) for other in others) for use in self._uses]
        if not any(matches):
            return 0
        steps, other_steps = _step_labels(self.original), _step_labels(card)
        shared = len(steps & other_steps) / len(steps | other_steps)
        if action_label(fx.Flip()) in other_steps - steps:
            matches = [match * _NEEDS_A_COIN for match in matches]
        weights = [use_worth(use) for use in self._uses]
        return fmean(matches, weights) * _interpolate(shared, _NO_SHARED_STEP)

    def _compare_uses(self, use: CardUse, other: CardUse) -> float:
        """Return how well `other` replaces one use of the original, from 0 to 1."""
        if not _is_the_same_job(use, other):
            return 0
        strength = (other.size / other.reliability) / (use.size / use.reliability)
        match = math.sqrt(min(strength, 1)) * _interpolate(strength / 2, _NOT_STRONGER)
        match *= min(other.reliability / use.reliability, 1)
        match *= _interpolate(other.reliability, _UNRELIABLE)
        if use.fetches and other.fetches:
            match *= self._share_fetched(use.fetches, other.fetches, use.role is other.role)
        if other.action != use.action:
            is_similar_move = use.fetches and other.fetches and use.searches == other.searches
            match *= _ANOTHER_DESTINATION if is_similar_move else _ANOTHER_ACTION
        for need in other.needs:
            if need != other.fetches and need not in use.needs:
                match *= self._support_factor(need)
        return match

    def _share_fetched(self, wanted: fx.Cards, offered: fx.Cards, same_role: bool) -> float:
        """Return the share of the `wanted` cards that a search for `offered` can also take."""
        if wanted == offered:
            return 1
        targets = grouped((card.category, card) for card in filter(wanted.matches, self._among))
        shares = [self._matching_share(cards, offered) for cards in targets.values()]
        if shares:
            return fmean(shares)
        # There is no wanted card to judge by, so assume that a wider search is the better one.
        return self._share_meeting_need(offered) * _ANOTHER_ACTION if same_role else 0

    def _support_factor(self, need: Need) -> float:
        """Return a factor, up to 1, that is lower when few cards of `among` meet the need."""
        return _interpolate(self._share_meeting_need(need) / _ENOUGH_SUPPORT, _NO_CARD_TO_WORK_WITH)

    def _share_meeting_need(self, need: Need) -> float:
        """Return the share of `among` that meets a need, in the category where it is highest."""
        if need not in self._shares:
            shares = (self._matching_share(cards, need) for cards in self._by_category.values())
            self._shares[need] = max(shares, default=0)
        return self._shares[need]

    def _matching_share(self, cards: Sequence[Card], need: Need) -> float:
        """Return the share of these cards that meets a need, counting each card's copies."""
        copies = self._among
        fitting = sum(copies[card] for card in cards if need.matches(card))
        return fitting / sum(copies[card] for card in cards)

    def _compare_energy_provided(self, card: Card) -> float:
        """Return how well a card's Energy replaces the original's, in types and in amount."""
        wanted, offered = _types_provided(self.original), _types_provided(card)
        likeness = len(wanted & offered) / len(wanted | offered) if wanted - {COLORLESS} else 1
        offered_units = max(len(card.provides), 1)
        wanted_units = max(len(self.original.provides), 1)
        likeness *= min(offered_units / wanted_units, 1)
        restrictions = {need for use in uses_of(card) for need in use.needs if not use.fetches}
        for need in restrictions:
            likeness *= self._support_factor(need)
        return likeness

    def _popularity_factor(self, card: Card) -> float:
        """Return a factor, up to 1, that is lower for a card with few prints."""
        prints = [other for other in self._cards.named(card.name) if other.mark == card.mark]
        return _interpolate(len(prints) / _OFTEN_PRINTED, _PRINTED_ONCE)


def may_be_like(original: Card, card: Card) -> bool:
    """Return False where a quick look shows that two cards have no likeness at all."""
    if original.category is card.category and card.category is not Category.TRAINER:
        return True
    return any(
        _is_the_same_job(use, other)
        for use in _comparable_uses(original)
        for other in _comparable_uses(card)
    )


def _is_the_same_job(use: CardUse, other: CardUse) -> bool:
    """Return whether two uses do the same job, and so can be compared.

    A search for several kinds of card has only one role, so searches also match by their action.
    """
    return use.role is other.role or (use.searches and use.action == other.action)


@lru_cache(maxsize=1 << 12)
def _comparable_uses(card: Card) -> list[CardUse]:
    """Return the uses by which a card is compared, leaving out those that are side effects.

    The branches of one step, as in "draw 6 or 8", are added up into one use.
    """
    uses = [use for use in uses_of(card) if use.size]
    # Hindering is not the point of these: on an Energy it is a drawback, and on a draw card it is
    # just one of the steps.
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
def _step_labels(card: Card) -> frozenset[str]:
    """Return a label for each kind of step that a card has, its costs and side effects included."""
    labels = {use.action for use in _comparable_uses(card)}
    for text in filter(None, texts_of(card).values()):
        for effect in text.effects:
            steps = [placed.step for placed in fx.outline(effect.steps)]
            for step in filter(None, [effect.price, *steps]):
                side = getattr(step, "side", fx.Side.MINE)
                if side is not fx.Side.THEIRS:
                    labels.add(action_label(step))
                if side is not fx.Side.MINE:
                    labels.add(f"their {action_label(step)}")
    return frozenset(labels)


def _kind_factor(original: Card, card: Card) -> float:
    """Return a factor, up to 1, that is lower for another kind of card or for an ACE SPEC."""
    factor = _IS_AN_ACE_SPEC if Tag.ACE_SPEC in card.tags - original.tags else 1
    if card.category is not original.category:
        factor *= _ANOTHER_CATEGORY
        return factor * _ANOTHER_KIND if card.is_pokemon else factor
    if card.kind is original.kind:
        return factor
    if card.kind is Kind.SUPPORTER:
        return factor * _A_SUPPORTER_FOR_ANOTHER_KIND
    return factor * _ANOTHER_KIND


def _types_provided(card: Card) -> set[str]:
    """Return the type symbols that an Energy can provide, even if only on some Pokémon."""
    units = list(card.provides)
    for text in filter(None, texts_of(card).values()):
        for modifier in text.modifiers:
            units += modifier.provides
    return set("".join(units))


def _compare_printed_facts(original: Card, card: Card) -> float:
    """Return how alike two Pokémon are in type, Prizes, HP and damage, from 0 to 1."""
    if not card.is_pokemon:
        return 0
    likeness = _ratio(original.hp, card.hp) * _ratio(original.prize_value, card.prize_value)
    likeness *= math.sqrt(_ratio(_most_damage(original), _most_damage(card)))
    if card.types != original.types:
        likeness *= _ANOTHER_TYPE
    return likeness


def _most_damage(card: Card) -> int:
    """Return the base damage of the card's strongest attack, and at least 10."""
    return max([10, *(attack.base_damage for attack in card.attacks)])


def _ratio(first: int, second: int) -> float:
    """Return the smaller number divided by the larger, or 0 if both are 0."""
    return min(first, second) / max(first, second, 1)


def _interpolate(share: float, least: float) -> float:
    """Scale a share linearly, from `least` for a share of 0 up to 1 for a share of 1 or more."""
    return least + (1 - least) * min(share, 1)
