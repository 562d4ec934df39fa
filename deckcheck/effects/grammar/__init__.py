"""Compiles printed text into effects, whole or not at all.

`wording` evens out the text, `parser` reads it by the tables of the other modules, and `assembly`
makes an effect of the clauses. A Trainer, an Energy or an Ability has the same clauses within
`frames`, and goes through `card_wording` and `card_assembly`.
"""

import re
from functools import cache, lru_cache

from deckcheck.cards.card import Kind
from deckcheck.effects import CardText, Effect
from deckcheck.effects.grammar.actions import ACTIONS, IGNORED
from deckcheck.effects.grammar.amounts import AMOUNTS
from deckcheck.effects.grammar.assembly import assemble
from deckcheck.effects.grammar.card_assembly import assemble_card
from deckcheck.effects.grammar.card_wording import card_wording
from deckcheck.effects.grammar.frames import FRAMES, LONG_FRAMES
from deckcheck.effects.grammar.hands import HANDS, PLAYERS
from deckcheck.effects.grammar.joining import JOINING, LOOKING, RATE, TEXT
from deckcheck.effects.grammar.lasting import DURATIONS, LASTING
from deckcheck.effects.grammar.modifiers import MODIFIERS
from deckcheck.effects.grammar.moves import MOVED_CARDS, MOVES
from deckcheck.effects.grammar.nouns import NOUNS
from deckcheck.effects.grammar.parser import Grammar, Phrase
from deckcheck.effects.grammar.wording import plain_wording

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
# Beside a printed number, this may be that very damage or more of it.
_MAY_REPEAT_PRINTED = r"attack does \d+ damage to (?![^.]*Benched)"


def compile_attack(name: str, damage: str, text: str) -> Effect | None:
    """What the attack does, or None if any of its text is not understood exactly."""
    if len(text) > _LONGEST_TEXT:
        return None
    return _compile(name if name in text else "", damage, text)


def compile_card(name: str, kind: Kind, text: str) -> CardText | None:
    """What a Trainer or an Energy does, or an Ability if `kind` is a Pokémon's."""
    if len(text) > 2 * _LONGEST_TEXT or len(text := card_wording(text)) > _LONGEST_TEXT:
        return None
    read = _grammar().read("played" if kind in (Kind.ITEM, Kind.SUPPORTER) else "rules", text)
    return assemble_card(name, kind, read) if read else None


@lru_cache(4096)
def _compile(name: str, damage: str, text: str) -> Effect | None:
    text = plain_wording(name, text)
    clauses = _grammar().read("text", text) if text else ()
    if clauses is None:
        return None
    if damage and re.search(_MAY_REPEAT_PRINTED, text) and not re.search(r"Benched.* that P", text):
        return None
    return assemble(damage, clauses)


@cache
def _grammar() -> Grammar:
    return Grammar(PHRASES, long_phrases={"clause", "text", *LONG_FRAMES})
