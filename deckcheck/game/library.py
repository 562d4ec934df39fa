"""A card as a game plays it: its printed numbers, and its compiled or written effects."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass

from deckcheck import effects as fx
from deckcheck.cards.card import (
    ENERGY_KINDS,
    EVOLUTION_KINDS,
    UNKNOWN_EFFECT,
    Attack,
    Card,
    Kind,
)
from deckcheck.cards.energy import COLORLESS
from deckcheck.effects.storage import load_effect, load_text
from deckcheck.game.cards import WRITTEN
from deckcheck.game.cards.attacks import ATTACKS
from deckcheck.game.text_sources import text_sources

NEVER_ENTER_PLAY = (Kind.V_UNION, Kind.LEGEND, Kind.RESTORED, Kind.LEVEL_UP, Kind.SOME_POKEMON)


@dataclass(frozen=True, slots=True, eq=False)  # To hash its whole effect would be slow.
class PlayableAttack:
    name: str
    cost: str
    effect: fx.Effect
    once_a_game: str = ""  # "GX attack" or "VSTAR Power"
    copies_another: bool = False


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
        self.label, self.prizes = str(card), card.prize_value
        self.is_basic, self.is_an_evolution = card.kind is Kind.BASIC, card.kind in EVOLUTION_KINDS
        self.is_a_tool, self.is_a_supporter = card.kind is Kind.TOOL, card.kind is Kind.SUPPORTER
        self.is_energy = card.kind in ENERGY_KINDS
        self.goes_on_a_pokemon = self.is_an_evolution or self.is_energy or self.is_a_tool
        self.units = () if self.is_a_tool else card.provides or (COLORLESS,)  # If attached.
        self.attacks = tuple(_playable(card, attack, effects) for attack in card.attacks)

        texts = {name: text for name, text in texts_of(card).items() if text and effects}
        named = [(name, effect) for name, text in texts.items() for effect in text.effects]
        self.uses = {name: effect for name, effect in named if isinstance(effect.when, fx.Use)}
        self.reactions = [(name, e) for name, e in named if isinstance(e.when, fx.Event)]
        self.waits_for = {e.when for _, e in named if isinstance(e.when, fx.Event)}
        self.modifiers = tuple(each for text in texts.values() for each in text.modifiers)
        self.attaches_to = next((text.attaches_to for text in texts.values()), None)
        self.stays_discarded = any(text.stays_discarded for text in texts.values())
        steps = [step for effect in self.uses.values() for step, _ in fx.outline(effect.steps)]
        self.skips_a_stage = any(isinstance(s, fx.Move) and s.skips_a_stage for s in steps)
        self.knocks_itself_out = fx.KnockOut(fx.SELF) in steps

        self.place_in_a_shuffle = _place_in_a_shuffle(card)
        self.borrowed_places = tuple(map(_place_in_a_shuffle, replaces))

    def __repr__(self) -> str:
        return self.name

    def fits(self, cards: fx.Cards | None) -> bool:
        return cards is None or cards.admit(self.card)


def gaps(card: Card) -> list[str]:
    """The names of the parts of a card that are not played as printed."""
    return [*unplayed_texts(card), *unplayed_attacks(card)]


def unplayed_texts(card: Card) -> list[str]:
    whole = [card.name] if card.kind in NEVER_ENTER_PLAY else []
    whole += ["Weakness"] if card.weakness_is_unknown else []
    return whole + [name for name, text in texts_of(card).items() if text is None]


def unplayed_attacks(card: Card) -> list[str]:
    uncompiled = (attack for attack in card.attacks if attack.effect == UNKNOWN_EFFECT)
    return [attack.name for attack in uncompiled if effect_of(card, attack) is None]


def _place_in_a_shuffle(card: Card) -> int:
    return zlib.crc32(str(card).encode()) << 10


def texts_of(card: Card) -> dict[str, fx.CardText | None]:
    """What each Ability, or the Trainer or the Energy, does. None if that is not known."""
    sources = text_sources(card, WRITTEN)
    return {name: text_from(source) if source else None for name, source in sources.items()}


def text_from(source: str) -> fx.CardText:
    return WRITTEN.get(source) or load_text(source)


def effect_of(card: Card, attack: Attack) -> fx.Effect | None:
    if attack.effect == UNKNOWN_EFFECT:
        return ATTACKS.get(f"{card.name} / {attack.name}")
    return load_effect(attack.effect) if attack.effect else _as_its_numbers(attack)


def _playable(card: Card, attack: Attack, effects: bool) -> PlayableAttack:
    effect = (effects and effect_of(card, attack)) or _as_its_numbers(attack)
    is_a_power = card.kind is Kind.VSTAR and "Star" in attack.name.split()
    limit = "GX attack" if attack.name.endswith("GX") else "VSTAR Power" if is_a_power else ""
    copies = any(isinstance(step, fx.UseAttack) for step, _ in fx.outline(effect.steps))
    return PlayableAttack(attack.name, attack.cost, effect, limit, copies)


def _as_its_numbers(attack: Attack) -> fx.Effect:
    steps: fx.Steps = (fx.Damage(attack.base_damage),) if attack.base_damage else ()
    steps += tuple(map(fx.Inflict, attack.inflicts))
    if attack.inflicts_on_heads:
        steps += (fx.Flip(), fx.If(fx.Fact.HEADS, tuple(map(fx.Inflict, attack.inflicts_on_heads))))
    return fx.Effect(steps)
