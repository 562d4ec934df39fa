"""Load the glossary of game terms and the summary of the rules, for `explain` and `play`."""

from functools import cache
from typing import NamedTuple

from deckcheck.cards.names import fold
from deckcheck.cards.sets import DATA
from deckcheck.support.data import load_builtin


class Word(NamedTuple):
    """A term of the game, explained in a few sentences."""

    word: str
    meaning: str
    also: tuple[str, ...]  # Its other forms, including the Czech ones.


@cache
def glossary() -> tuple[Word, ...]:
    """Return every entry of the glossary."""
    entries = load_builtin(DATA / "glossary.yaml").items()
    return tuple(
        Word(word, entry["meaning"], (*entry.get("also", ()), *entry.get("czech", ())))
        for word, entry in entries
    )


def the_rules() -> dict[str, list[Word]]:
    """Return the paragraphs of the rules summary in order, by the title of their section.

    Most are glossary entries. Any other paragraph has an empty `word`.
    """
    entries = {entry.word: entry for entry in glossary()}
    return {
        title: [
            entries[item] if isinstance(item, str) else Word("", item["text"], ()) for item in items
        ]
        for title, items in load_builtin(DATA / "rules.yaml").items()
    }


def word_written_as(written: str) -> Word | None:
    """Return the glossary entry for a term in any of its forms, or None if there is none."""
    key = _make_key(written)
    for entry in glossary():
        if key in map(_make_key, (entry.word, *entry.also)):
            return entry
    return None


def _make_key(written: str) -> str:
    """Return a term's look-up key, which ignores case, accents, punctuation and a final "s"."""
    return fold(written).removesuffix("s")
