"""Join a card's printed facts to its compiled or written effects, so that a game can play it.

A game's decks are lists of `CardDefinition`. `gaps` tells reports what cannot be played as printed.
"""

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

# The kinds of Pokémon that the game has no rules for putting into play.
UNPLAYABLE_KINDS = (Kind.V_UNION, Kind.LEGEND, Kind.RESTORED, Kind.LEVEL_UP, Kind.SOME_POKEMON)


# Attacks are compared by identity, since hashing a whole effect would be slow.
@dataclass(frozen=True, slots=True, eq=False)
class PlayableAttack:
    """An attack, with the effect that the game runs for it."""

    name: str
    cost: str
    effect: fx.Effect
    once_a_game: str = ""  # "GX attack" or "VSTAR Power", if it is one.
    copies_another: bool = False


class CardDefinition:
    """A card with its effects loaded, ready for play. All copies of a card share one definition.

    `basics` names the Basic Pokémon that Rare Candy can evolve into this card. If `effects` is
    False, the card is played as its printed numbers alone. `replaces` holds cards from another
    version of the list, whose places in a shuffle this card's copies take.
    """

    def __init__(
        self,
        card: Card,
        basics: Sequence[str] = (),
        *,
        effects: bool = True,
        replaces: Sequence[Card] = (),
    ) -> None:
        self.card = card
        self.name = card.name
        self.kind = card.kind
        self.basics = basics
        self.label = str(card)
        self.prizes = card.prize_value
        self.is_basic = card.kind is Kind.BASIC
        self.is_an_evolution = card.kind in EVOLUTION_KINDS
        self.is_a_tool = card.kind is Kind.TOOL
        self.is_a_supporter = card.kind is Kind.SUPPORTER
        self.is_energy = card.kind in ENERGY_KINDS
        self.goes_on_a_pokemon = self.is_an_evolution or self.is_energy or self.is_a_tool
        # The units of Energy that the card provides while it is attached.
        self.units = () if self.is_a_tool else card.provides or (COLORLESS,)
        self.attacks = tuple(_load_attack(card, attack, effects) for attack in card.attacks)

        texts = {name: text for name, text in texts_of(card).items() if text and effects}
        # The effects that a player chooses to use, by the name of the Ability or of the card.
        self.uses: dict[str, fx.Effect] = {}
        # The effects that events trigger, with their names, and the events that trigger them.
        self.reactions: list[tuple[str, fx.Effect]] = []
        self.trigger_events: set[fx.Event] = set()
        for name, text in texts.items():
            for effect in text.effects:
                if isinstance(effect.when, fx.Event):
                    self.reactions.append((name, effect))
                    self.trigger_events.add(effect.when)
                else:
                    self.uses[name] = effect
        self.modifiers = tuple(modifier for text in texts.values() for modifier in text.modifiers)
        self.attaches_to = next((text.attaches_to for text in texts.values()), None)
        self.stays_discarded = any(text.stays_discarded for text in texts.values())
        steps = [step for effect in self.uses.values() for step, _ in fx.outline(effect.steps)]
        self.skips_a_stage = any(isinstance(step, fx.Move) and step.skips_a_stage for step in steps)
        self.knocks_itself_out = fx.KnockOut(fx.SELF) in steps

        self.place_in_a_shuffle = _shuffle_key(card)
        self.borrowed_places = tuple(map(_shuffle_key, replaces))

    def __repr__(self) -> str:
        return self.name

    def fits(self, cards: fx.Cards | None) -> bool:
        """Return whether this card matches a filter. Every card matches None."""
        return cards is None or cards.matches(self.card)


def gaps(card: Card) -> list[str]:
    """Return the names of the parts of a card that the game cannot play as printed."""
    return [*unplayed_texts(card), *unplayed_attacks(card)]


def unplayed_texts(card: Card) -> list[str]:
    """Return the names of a card's parts, other than attacks, that the game cannot play."""
    names = []
    if card.kind in UNPLAYABLE_KINDS:
        names.append(card.name)
    if card.weakness_is_unknown:
        names.append("Weakness")
    return names + [name for name, text in texts_of(card).items() if text is None]


def unplayed_attacks(card: Card) -> list[str]:
    """Return the names of a card's attacks whose effects are neither compiled nor written."""
    uncompiled = (attack for attack in card.attacks if attack.effect == UNKNOWN_EFFECT)
    return [attack.name for attack in uncompiled if effect_of(card, attack) is None]


def _shuffle_key(card: Card) -> int:
    """Return a fixed number for the card, from which `shuffling` derives its place in a deck."""
    return zlib.crc32(str(card).encode()) << 10


def texts_of(card: Card) -> dict[str, fx.CardText | None]:
    """Map the name of each Ability, or of the Trainer or the Energy, to what it does.

    The value is None where the effects are not known.
    """
    sources = text_sources(card, WRITTEN)
    return {name: load_card_text(source) if source else None for name, source in sources.items()}


def load_card_text(source: str) -> fx.CardText:
    """Return the effects for a source, which is a key of `WRITTEN` or a compiled line."""
    return WRITTEN.get(source) or load_text(source)


def effect_of(card: Card, attack: Attack) -> fx.Effect | None:
    """Return what one of the card's attacks does, or None if that is not known."""
    if attack.effect == UNKNOWN_EFFECT:
        return ATTACKS.get(f"{card.name} / {attack.name}")
    return load_effect(attack.effect) if attack.effect else _effect_from_printed_numbers(attack)


def _load_attack(card: Card, attack: Attack, effects: bool) -> PlayableAttack:
    """Make an attack playable. If its effect is unknown or `effects` is False, use its numbers."""
    effect = effect_of(card, attack) if effects else None
    if effect is None:
        effect = _effect_from_printed_numbers(attack)
    if attack.name.endswith("GX"):
        once_a_game = "GX attack"
    elif card.kind is Kind.VSTAR and "Star" in attack.name.split():
        once_a_game = "VSTAR Power"
    else:
        once_a_game = ""
    copies_another = any(isinstance(step, fx.UseAttack) for step, _ in fx.outline(effect.steps))
    return PlayableAttack(attack.name, attack.cost, effect, once_a_game, copies_another)


def _effect_from_printed_numbers(attack: Attack) -> fx.Effect:
    """Build an effect that does only an attack's base damage and its Special Conditions."""
    steps: fx.Steps = (fx.Damage(attack.base_damage),) if attack.base_damage else ()
    steps += tuple(map(fx.Inflict, attack.inflicts))
    if attack.inflicts_on_heads:
        on_heads = tuple(map(fx.Inflict, attack.inflicts_on_heads))
        steps += (fx.Flip(), fx.If(fx.Fact.HEADS, on_heads))
    return fx.Effect(steps)
