"""Compile the texts of cards into the effects that the card table stores.

Import this module only when it is needed, since the grammar is slow to load.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache

from deckcheck.cards.card import UNKNOWN_EFFECT, Attack, Card, Condition, Kind
from deckcheck.cards.facts import clean_text, normalise_signs, split_sentences, symbols
from deckcheck.effects.grammar import compile_attack, compile_card
from deckcheck.effects.storage import dump_effect

_CONDITION = "|".join(Condition)
_INFLICTS = (
    r"(?P<heads>If heads, (?:this attack does \d+ [\w ]*damage,? and )?)?"
    r"(?:[Tt]he Defending|[Yy]our opponent's Active) Pokémon is (?:also )?now "
    rf"(?P<conditions>(?:(?:{_CONDITION})(?:,? and |, )?)+)"
)


def compiled_attack(
    name: str, cost: Iterable[str] | None, damage: str | None, text: str | None
) -> Attack:
    """Build an attack from a source's fields, with its effect and the conditions it inflicts."""
    damage = normalise_signs(damage)
    if not re.fullmatch(r"\d+[+×-]?", damage):
        damage = ""
    always: list[Condition] = []
    on_heads: list[Condition] = []
    sentences = split_sentences(text)
    for sentence in sentences:
        match = re.match(_INFLICTS, sentence)
        if not match:
            continue
        conditions = map(Condition, re.findall(_CONDITION, match["conditions"]))
        if not match["heads"]:
            always.extend(conditions)
        elif "Flip a coin" in sentences:
            on_heads.extend(conditions)
    name = re.sub(r"[ -]?\{GX\}$", "-GX", clean_text(name))
    effect = compile_attack_effect(name, damage, clean_text(text))
    return Attack(name, symbols(cost), damage, tuple(always), tuple(on_heads), effect)


@cache
def compile_attack_effect(name: str, damage: str, text: str) -> str:
    """Return an attack's effect as JSON, or UNKNOWN_EFFECT, or "" if it only does damage."""
    if not text:
        # Anything but a plain number needs a text, so the source has lost it.
        return "" if damage.isdigit() else UNKNOWN_EFFECT
    effect = compile_attack(name, damage, text)
    return UNKNOWN_EFFECT if effect is None else dump_effect(effect)


def with_effects(card: Card, texts: Sequence[str]) -> Card:
    """Return the card with the effects compiled from its Abilities' texts, or from its own text.

    An effect that it already has is kept, since another source may have had a better wording.
    """
    if card.is_pokemon:
        names = card.abilities
    elif card.is_basic_energy:
        names = ()
    else:
        names = (card.name,)
    known_effects = card.effects if len(card.effects) == len(names) else ("",) * len(names)
    effects = []
    for name, text, effect in zip(names, texts, known_effects, strict=False):
        if text and effect in ("", UNKNOWN_EFFECT):
            effect = _compile_card_effect(name, card.kind, text)
        effects.append(effect)
    return replace(card, effects=tuple(effects) if any(effects) else ())


@cache
def _compile_card_effect(name: str, kind: Kind, text: str) -> str:
    """Return the effect of an Ability, a Trainer or an Energy as JSON, or UNKNOWN_EFFECT."""
    compiled = compile_card(name, kind, text)
    return UNKNOWN_EFFECT if compiled is None else dump_effect(compiled)
