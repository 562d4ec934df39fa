"""Compiles an attack's printed text into an effect, whole or not at all."""

from deckcheck.cards.effects.steps import Damage, Effect


def compile_attack(name: str, damage: str, text: str) -> Effect | None:
    """What the attack does, or None if any of its text is not understood exactly."""
    if text or not (damage.isdigit() or not damage):
        return None
    return Effect((Damage(int(damage)),) if damage else ())
