"""A card as a game plays it: its printed numbers, and its compiled or written effects."""

import zlib
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from deckcheck.cards.card import UNKNOWN_EFFECT, Attack, Card, Kind, Tag
from deckcheck.cards.effects.steps import (
    Damage,
    Effect,
    Flip,
    If,
    Inflict,
    KnockOut,
    Move,
    Steps,
    Text,
    Use,
)
from deckcheck.cards.effects.storage import load_effect
from deckcheck.cards.effects.values import ANY_CARD, Cards, Event, Fact, Spot
from deckcheck.cards.energy import COLORLESS
from deckcheck.game.cards import ABILITIES, CARDS
from deckcheck.game.cards.attacks import ATTACKS
from deckcheck.game.cards.energy import WHEN_DISCARDED

NEVER_ENTER_PLAY = (Kind.V_UNION, Kind.LEGEND, Kind.RESTORED, Kind.LEVEL_UP, Kind.SOME_POKEMON)
_MOST_SIFTED = 500  # So that the cards of decks that are done with are let go.


class PlayableAttack(NamedTuple):
    name: str
    cost: str
    effect: Effect
    once_a_game: str = ""  # "GX attack" or "VSTAR Power"


class CardDefinition:
    """The copies of a card share one. `basics` are those that Rare Candy evolves into it.

    `replaces` are cards of another version of the list, whose places in a shuffle its copies take.
    """

    def __init__(
        self,
        card: Card,
        basics: Sequence[str] = (),
        *,
        effects: bool = True,
        replaces: Sequence[Card] = (),
    ) -> None:
        self.card, self.name, self.kind, self.basics = card, card.name, card.kind, basics
        self.prizes = card.prize_value
        self.units = () if card.kind is Kind.TOOL else card.provides or (COLORLESS,)  # If attached.
        self.attacks = tuple(_playable(card, attack, effects) for attack in card.attacks)
        texts = {name: text for name, text in _texts(card).items() if text and effects}
        named = [(name, effect) for name, text in texts.items() for effect in text.effects]
        self.uses = {name: effect for name, effect in named if isinstance(effect.when, Use)}
        self.reactions = [(name, e) for name, e in named if isinstance(e.when, Event)]
        self.waits_for = {e.when for _, e in named if isinstance(e.when, Event)}
        self.modifiers = tuple(each for text in texts.values() for each in text.modifiers)
        steps = [step for effect in self.uses.values() for step in effect.steps]
        self.skips_a_stage = any(isinstance(s, Move) and s.skips_a_stage for s in steps)
        self.knocks_itself_out = any(
            isinstance(s, KnockOut) and s.to.spot is Spot.SELF for s in steps
        )
        self.when_discarded = WHEN_DISCARDED.get(card.name) if texts else None
        self.attaches_to = next((text.attaches_to for text in texts.values()), None)
        self.place_in_a_shuffle = _place_in_a_shuffle(card)
        self.borrowed_places = tuple(map(_place_in_a_shuffle, replaces))

    def __repr__(self) -> str:
        return self.name

    def fits(self, cards: Cards | None) -> bool:
        return cards is None or sieve(cards)[self]


class Sieve(dict[CardDefinition, bool]):
    """Whether each card fits a filter, worked out when it is first asked."""

    def __init__(self, cards: Cards) -> None:
        self._cards = cards

    def __missing__(self, card: CardDefinition) -> bool:
        if len(self) >= _MOST_SIFTED:
            self.clear()
        self[card] = self._cards.admit(card.card)
        return self[card]

    def sift(self, cards: Iterable[CardDefinition]) -> Iterable[CardDefinition]:
        return cards if self._cards is ANY_CARD else filter(self.__getitem__, cards)


_SIEVES: dict[int, Sieve] = {}  # By identity, as a filter is slow to hash.


def sieve(cards: Cards) -> Sieve:
    if (known := _SIEVES.get(id(cards))) is None:
        known = _SIEVES[id(cards)] = Sieve(cards)
    return known


def gaps(card: Card) -> list[str]:
    """The names of the parts of a card that are not played as printed."""
    return [*unplayed_texts(card), *unplayed_attacks(card)]


def unplayed_texts(card: Card) -> list[str]:
    whole = [card.name] if card.kind in NEVER_ENTER_PLAY else []
    whole += ["Weakness"] if card.weakness_is_unknown else []
    return whole + [name for name, text in _texts(card).items() if text is None]


def unplayed_attacks(card: Card) -> list[str]:
    return [attack.name for attack in card.attacks if _effect_of(card, attack) is None]


def _place_in_a_shuffle(card: Card) -> int:
    return zlib.crc32(str(card).encode()) << 10


def _texts(card: Card) -> dict[str, Text | None]:
    if card.is_pokemon:
        return {name: ABILITIES.get(f"{card.name} / {name}") for name in card.abilities}
    if card.is_basic_energy:
        return {}
    return {card.name: None if Tag.NOT_A_REPRINT in card.tags else CARDS.get(card.name)}


def _effect_of(card: Card, attack: Attack) -> Effect | None:
    if attack.effect == UNKNOWN_EFFECT:
        return ATTACKS.get(f"{card.name} / {attack.name}")
    return load_effect(attack.effect) if attack.effect else _as_its_numbers(attack)


def _playable(card: Card, attack: Attack, effects: bool) -> PlayableAttack:
    effect = (effects and _effect_of(card, attack)) or _as_its_numbers(attack)
    is_a_power = card.kind is Kind.VSTAR and "Star" in attack.name.split()
    limit = "GX attack" if attack.name.endswith("GX") else "VSTAR Power" if is_a_power else ""
    return PlayableAttack(attack.name, attack.cost, effect, limit)


def _as_its_numbers(attack: Attack) -> Effect:
    steps: Steps = (Damage(attack.base_damage),) if attack.base_damage else ()
    steps += tuple(map(Inflict, attack.inflicts))
    if attack.inflicts_on_heads:
        steps += (Flip(), If(Fact.HEADS, tuple(map(Inflict, attack.inflicts_on_heads))))
    return Effect(steps)
