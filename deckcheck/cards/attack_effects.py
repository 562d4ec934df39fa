"""An attack's `effect`, from its text or a card file. Slow to import, so imported on demand."""

from functools import cache

from deckcheck.cards.card import UNKNOWN_EFFECT, Attack
from deckcheck.cards.effects.steps import Damage, Effect, Flip, If, Inflict, Steps
from deckcheck.cards.effects.storage import dump_effect
from deckcheck.cards.effects.values import Fact
from deckcheck.cards.grammar import compile_attack


@cache
def effect_of_text(name: str, damage: str, text: str) -> str:
    if not text:
        # Anything but a plain number needs a text, so the source has lost it.
        return "" if damage.isdigit() else UNKNOWN_EFFECT
    effect = compile_attack(name, damage, text)
    return UNKNOWN_EFFECT if effect is None else dump_effect(effect)


def effect_as_described(attack: Attack) -> str:
    """Its damage and the conditions that it inflicts, and nothing else."""
    steps: Steps = (Damage(attack.base_damage),) if attack.base_damage else ()
    steps += tuple(map(Inflict, attack.inflicts))
    if attack.inflicts_on_heads:
        steps += (Flip(), If(Fact.HEADS, tuple(map(Inflict, attack.inflicts_on_heads))))
    return dump_effect(Effect(steps))
