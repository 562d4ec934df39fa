"""A text's effect, as the card table keeps it. Import it late, as the grammar is slow to."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache

from deckcheck.cards.card import UNKNOWN_EFFECT, Attack, Card, Condition, Kind
from deckcheck.cards.facts import ascii_signs, cell, sentences_in, symbols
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
    printed = ascii_signs(damage)
    printed = printed if re.fullmatch(r"\d+[+×-]?", printed) else ""
    always: list[Condition] = []
    on_heads: list[Condition] = []
    sentences = sentences_in(text)
    for sentence in sentences:
        found = re.match(_INFLICTS, sentence)
        if found and (not found["heads"] or "Flip a coin" in sentences):
            conditions = map(Condition, re.findall(_CONDITION, found["conditions"]))
            (on_heads if found["heads"] else always).extend(conditions)
    name = re.sub(r"[ -]?\{GX\}$", "-GX", cell(name))
    effect = effect_of_text(name, printed, cell(text))
    return Attack(name, symbols(cost), printed, tuple(always), tuple(on_heads), effect)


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
