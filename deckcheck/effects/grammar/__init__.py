"""Compile a card's printed text into effects, either whole or not at all.

`update/compiling.py` calls this when a card table is written. For an attack, `wording` normalizes
the text, `parser` reads it with the template tables of the other modules, and `assembly` makes an
effect of the clauses. A Trainer, an Energy or an Ability has the same clauses inside the templates
of `frames`, and also goes through `card_wording` and `card_assembly`.
"""

import re
from functools import cache, lru_cache

from deckcheck.cards.card import Kind
from deckcheck.effects import CardText, Effect
from deckcheck.effects.grammar.actions import ACTIONS, IGNORED
from deckcheck.effects.grammar.amounts import AMOUNTS
from deckcheck.effects.grammar.assembly import assemble_attack
from deckcheck.effects.grammar.card_assembly import assemble_card
from deckcheck.effects.grammar.card_wording import normalize_card_wording
from deckcheck.effects.grammar.frames import FRAMES, LONG_FRAMES
from deckcheck.effects.grammar.hands import HANDS, PLAYERS
from deckcheck.effects.grammar.joining import JOINING, LOOKING, RATE, TEXT
from deckcheck.effects.grammar.lasting import DURATIONS, LASTING
from deckcheck.effects.grammar.modifiers import MODIFIERS
from deckcheck.effects.grammar.moves import MOVED_CARDS, MOVES
from deckcheck.effects.grammar.nouns import NOUNS
from deckcheck.effects.grammar.parser import Grammar, Phrase
from deckcheck.effects.grammar.wording import normalize_wording

# Every phrase that a template can refer to as <name>.
PHRASES: dict[str, Phrase] = {
    **NOUNS,
    **AMOUNTS,
    **MOVED_CARDS,
    **DURATIONS,
    **IGNORED,
    **LOOKING,
    **PLAYERS,
    **MODIFIERS,
    **FRAMES,
    "rate": RATE,
    "clause": {**ACTIONS, **MOVES, **HANDS, **LASTING, **JOINING},
    "text": TEXT,
}
_LONGEST_TEXT = 500
# If the attack also prints a number, these words may restate that damage or add to it.
_MAY_REPEAT_PRINTED = r"attack does \d+ damage to (?![^.]*Benched)"


def compile_attack(name: str, damage: str, text: str) -> Effect | None:
    """Return an attack's effect, or None if any of its text is not understood exactly."""
    if len(text) > _LONGEST_TEXT:
        return None
    # The name matters only if the text has it. Without it, more attacks share a cached result.
    return _compile_attack(name if name in text else "", damage, text)


def compile_card(name: str, kind: Kind, text: str) -> CardText | None:
    """Return what a Trainer or an Energy does, or an Ability if `kind` is a Pokémon's.

    Return None if any of the text is not understood exactly.
    """
    if len(text) > 2 * _LONGEST_TEXT:  # Normalizing removes boilerplate, so allow for that.
        return None
    text = normalize_card_wording(text)
    if len(text) > _LONGEST_TEXT:
        return None
    phrase = "played" if kind in (Kind.ITEM, Kind.SUPPORTER) else "rules"
    parsed = _grammar().read(phrase, text)
    return assemble_card(name, kind, parsed) if parsed else None


@lru_cache(4096)
def _compile_attack(name: str, damage: str, text: str) -> Effect | None:
    """Normalize, parse and assemble an attack's text. Return None if any stage refuses it."""
    text = normalize_wording(name, text)
    clauses = _grammar().read("text", text) if text else ()
    if clauses is None:
        return None
    if damage and re.search(_MAY_REPEAT_PRINTED, text) and not re.search(r"Benched.* that P", text):
        return None
    return assemble_attack(damage, clauses)


@cache
def _grammar() -> Grammar:
    """Build the grammar on first use, since compiling its templates is slow."""
    return Grammar(PHRASES, long_phrases={"clause", "text", *LONG_FRAMES})
