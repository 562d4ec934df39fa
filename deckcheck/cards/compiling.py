"""A text's effect, as the card table keeps it. Import it late, as the grammar is slow to."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from deckcheck.cards.card import UNKNOWN_EFFECT, Card, Kind
from deckcheck.cards.effects.storage import dump_effect
from deckcheck.cards.grammar import compile_attack, compile_card


@cache
def effect_of_text(name: str, damage: str, text: str) -> str:
    if not text:
        # Anything but a plain number needs a text, so the source has lost it.
        return "" if damage.isdigit() else UNKNOWN_EFFECT
    effect = compile_attack(name, damage, text)
    return UNKNOWN_EFFECT if effect is None else dump_effect(effect)


def with_effects(card: Card, texts: Sequence[str]) -> Card:
    """The card with what these texts of its Abilities, or of itself, compile to.

    An effect that it has already is kept: another source may have had a better wording.
    """
    names = card.abilities if card.is_pokemon else () if card.is_basic_energy else (card.name,)
    earlier = card.effects if len(card.effects) == len(names) else ("",) * len(names)
    effects = tuple(
        _effect_of_a_card(name, card.kind, text)
        if text and known in ("", UNKNOWN_EFFECT)
        else known
        for name, text, known in zip(names, texts, earlier, strict=False)
    )
    return replace(card, effects=effects if any(effects) else ())


@cache
def _effect_of_a_card(name: str, kind: Kind, text: str) -> str:
    compiled = compile_card(name, kind, text)
    return UNKNOWN_EFFECT if compiled is None else dump_effect(compiled)
