"""Look up what the words of a title, a label or a heading mean, in any language of words.yaml.

The readers of lists, tables and forms ask for meanings, so that none of them depends on a language.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from deckcheck.support.data import load_builtin

_WORD = re.compile(r"[A-Z]+(?![a-zß-ɏ])|[A-Z]?[a-zß-ɏ]+|[^\W\d_A-Za-z]+")
_ACCENTS = dict.fromkeys(range(0x300, 0x370)) | str.maketrans("łŁ", "lL")
_MAX_TEXT_LENGTH = 200
_MAX_PHRASE_WORDS = 3
_MAX_COMPOUND_LENGTH = 30
_MIN_PART_LENGTH = 2  # This is for each part of a compound word.


class Meaning(StrEnum):
    """Something that a word can mean. The values are the keys of words.yaml."""

    # The headings of a list.
    POKEMON = auto()
    TRAINER = auto()
    ENERGY = auto()
    TOTAL = auto()
    # What a table says of a card.
    CARD = auto()
    NAME = auto()
    COUNT = auto()
    OWNED = auto()
    SET = auto()
    NUMBER = auto()
    ID = auto()
    FINISH = auto()
    PRICE = auto()
    STATUS = auto()
    LANGUAGE = auto()
    GAME = auto()
    FOLDER = auto()
    WISH = auto()
    LACKING = auto()  # The card is missing, sold, or on its way.
    PART = auto()  # A part of a card, such as a corner, which may be missing from an owned card.
    OVERSIZED = auto()
    TICKED = auto()
    UNTICKED = auto()
    # What a form says of a player.
    PLAYER = auto()
    FIRST = auto()
    LAST = auto()
    BORN = auto()
    EMAIL = auto()
    TIME = auto()
    MORNING = auto()
    AFTERNOON = auto()
    WITHDRAWN = auto()  # The player has left the event, or is only waiting for a place.
    START = auto()  # The time at which a form was opened, as opposed to sent.
    EDITED = auto()  # The time at which an answer was last changed.
    DIVISION = auto()
    DECK = auto()
    ARCHETYPE = auto()
    CONTACT = auto()  # The label of a telephone number or an address.
    STREET = auto()
    DETAIL = auto()  # A detail of a player or an event that we do not use.
    OTHER = auto()  # The title of a column that is none of the above.
    # Words that stand around titles, counts and card names.
    FILLER = auto()
    AND = auto()
    UNIT = auto()  # A word after a count, as in `4 copies of`.
    MORE = auto()  # A word that adds a card or stands for a count, such as `forgot` or `another`.
    GIVER = auto()  # A word before a person's name, such as `from`.
    RANK = auto()  # A word before a number that is not a count, as in `top 8`.
    MATCH = auto()  # A word that makes a Pokémon's name a deck's, as in `against Lugia`.
    NUMBERS = auto()
    MONTHS = auto()


class Wording(NamedTuple):
    """The possible meanings of each word of a short text. An unknown word has an empty set."""

    senses: tuple[frozenset[Meaning], ...]

    def has(self, *meanings: Meaning) -> bool:
        """Return whether any word has one of the meanings."""
        return any(not word.isdisjoint(meanings) for word in self.senses)

    def is_only(self, *meanings: Meaning) -> bool:
        """Return whether the text has words, and every word has one of the meanings."""
        return bool(self.senses) and all(not word.isdisjoint(meanings) for word in self.senses)

    def says(self, meaning: Meaning, *also_allowed: Meaning) -> bool:
        """Return whether a word has `meaning`, and every word has it or one of `also_allowed`."""
        return self.has(meaning) and self.is_only(meaning, *also_allowed)


class _Dictionary(NamedTuple):
    """The phrases of words.yaml, in lower case and without accents or spaces."""

    meanings: dict[str, frozenset[Meaning]]
    values: dict[tuple[Meaning, str], int]  # The number that a number word or a month stands for.


@lru_cache(maxsize=1 << 12)
def wording(text: str) -> Wording:
    """Look up the meanings of a text's words, ignoring digits and punctuation."""
    return Wording(tuple(_look_up_words(_split_into_words(text))))


def has_whole_word(text: str, meaning: Meaning) -> bool:
    """Return whether a word of the text has this meaning as it stands, and not just in a part."""
    known = _load_dictionary().meanings
    return any(meaning in known.get(word, ()) for word in _split_into_words(text))


def number_named(word: str) -> int | None:
    """Return the number that a word names, such as 4 for `four`, or None if it names none."""
    return _load_dictionary().values.get((Meaning.NUMBERS, _remove_accents(word).casefold()))


def month_named(word: str) -> int | None:
    """Return the month that a word names, such as 4 for `April`, or None if it names none."""
    return _load_dictionary().values.get((Meaning.MONTHS, _remove_accents(word).casefold()))


def _split_into_words(text: str) -> list[str]:
    """Return a text's words as the dictionary spells them, without case or accents."""
    return [word.casefold() for word in _WORD.findall(_remove_accents(text[:_MAX_TEXT_LENGTH]))]


def _look_up_words(words: Sequence[str]) -> Iterator[frozenset[Meaning]]:
    """Yield the meanings of each phrase, word, or part of a compound word, in order.

    The longest known phrase is preferred. An unknown word yields an empty set.
    """
    known = _load_dictionary().meanings
    start = 0
    while start < len(words):
        ends = range(min(len(words), start + _MAX_PHRASE_WORDS), start, -1)
        end = next((end for end in ends if "".join(words[start:end]) in known), start + 1)
        parts = _split_compound("".join(words[start:end]))
        if not parts:
            yield frozenset()
        for part in parts:
            yield known[part]
        start = end


def _split_compound(word: str) -> list[str]:
    """Split a word such as `firstname` into known words. Return [] if that cannot be done."""
    known = _load_dictionary().meanings
    if word in known:
        return [word]
    if len(word) > _MAX_COMPOUND_LENGTH:
        return []
    for cut in range(len(word) - _MIN_PART_LENGTH, _MIN_PART_LENGTH - 1, -1):
        head = word[:cut]
        # Short fillers would make up almost any word.
        if (
            head in known
            and Meaning.FILLER not in known[head]
            and (rest := _split_compound(word[cut:]))
        ):
            return [head, *rest]
    return []


def _remove_accents(text: str) -> str:
    return text if text.isascii() else unicodedata.normalize("NFKD", text).translate(_ACCENTS)


@cache
def _load_dictionary() -> _Dictionary:
    """Load words.yaml, with all of its languages merged."""
    meanings: dict[str, frozenset[Meaning]] = {}
    values: dict[tuple[Meaning, str], int] = {}
    for language in load_builtin(Path(__file__).with_name("words.yaml")).values():
        for key, phrases in language.items():
            meaning = Meaning(key)
            own = frozenset({meaning})
            plain = re.sub(r"[^\w,/]|[\d_]", "", _remove_accents(phrases).casefold())
            for position, spellings in enumerate(plain.split(","), 1):
                for word in spellings.split("/"):
                    meanings[word] = meanings[word] | own if word in meanings else own
                    values[meaning, word] = position
    return _Dictionary(meanings, values)
