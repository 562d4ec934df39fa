"""The game's words, each explained in a few sentences."""

from functools import cache
from typing import NamedTuple

from deckcheck.cards.names import fold
from deckcheck.cards.sets import DATA
from deckcheck.support.data import load_builtin


class Word(NamedTuple):
    word: str
    meaning: str
    also: tuple[str, ...]  # Its other forms.


@cache
def glossary() -> tuple[Word, ...]:
    entries = load_builtin(DATA / "glossary.yaml").items()
    return tuple(
        Word(word, each["meaning"], (*each.get("also", ()), *each.get("czech", ())))
        for word, each in entries
    )


def the_rules() -> dict[str, list[Word]]:
    """The game in order, by its parts. A paragraph that is no word's meaning has no `word`."""
    words = {each.word: each for each in glossary()}
    return {
        part: [
            words[item] if isinstance(item, str) else Word("", item["text"], ()) for item in items
        ]
        for part, items in load_builtin(DATA / "rules.yaml").items()
    }


def word_written_as(written: str) -> Word | None:
    key = _key(written)
    return next((each for each in glossary() if key in map(_key, (each.word, *each.also))), None)


def _key(written: str) -> str:
    return fold(written).removesuffix("s")
