"""An attack's `effect`, from its text. The grammar is slow to import, so this is on demand."""

from functools import cache

from deckcheck.cards.card import UNKNOWN_EFFECT
from deckcheck.cards.effects.storage import dump_effect
from deckcheck.cards.grammar import compile_attack


@cache
def effect_of_text(name: str, damage: str, text: str) -> str:
    if not text:
        # Anything but a plain number needs a text, so the source has lost it.
        return "" if damage.isdigit() else UNKNOWN_EFFECT
    effect = compile_attack(name, damage, text)
    return UNKNOWN_EFFECT if effect is None else dump_effect(effect)
