"""What the words of a title, a label or a heading mean, in any language of words.yaml."""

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
_LONGEST_TEXT, _LONGEST_COMPOUND, _MOST_WORDS_IN_A_PHRASE = 200, 30, 3
_SHORTEST_PART = 2


class Meaning(StrEnum):
    """The keys of words.yaml."""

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
    LACKING = auto()  # Missing, sold, or on its way.
    PART = auto()  # Of a card, which may be lacking when the card is not: a corner.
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
    WITHDRAWN = auto()  # From an event, or only waiting for a place in it.
    START = auto()  # The time at which a form was opened, and not sent.
    EDITED = auto()  # The time at which an answer was last changed.
    DIVISION = auto()
    DECK = auto()
    ARCHETYPE = auto()
    CONTACT = auto()  # Labels a telephone number or an address.
    STREET = auto()
    DETAIL = auto()  # Of a player or an event, and of no use to us.
    OTHER = auto()  # Titles a column that is none of the above.
    # The words between.
    FILLER = auto()
    AND = auto()
    UNIT = auto()  # Follows a count: 4 copies of.
    MORE = auto()  # Adds a card, or stands for a count: forgot, another.
    GIVER = auto()  # Comes before a person: from.
    RANK = auto()  # Comes before a number that is no count: top 8.
    MATCH = auto()  # Shows that a Pokémon stands for a deck: against Lugia.
    NUMBERS = auto()
    MONTHS = auto()


class Wording(NamedTuple):
    """A short text as the meanings that each of its words can have. An unknown word has none."""

    senses: tuple[frozenset[Meaning], ...]

    def has(self, *meanings: Meaning) -> bool:
        """Whether some word has one of the meanings."""
        return any(not word.isdisjoint(meanings) for word in self.senses)

    def is_only(self, *meanings: Meaning) -> bool:
        """Whether there are words, and each has one of the meanings."""
        return bool(self.senses) and all(not word.isdisjoint(meanings) for word in self.senses)

    def says(self, meaning: Meaning, *beside: Meaning) -> bool:
        """Whether a word has the meaning, and every other has one of those `beside` it."""
        return self.has(meaning) and self.is_only(meaning, *beside)


class _Dictionary(NamedTuple):
    meanings: dict[str, frozenset[Meaning]]
    values: dict[tuple[Meaning, str], int]  # Of numbers and months.


@lru_cache(maxsize=1 << 12)
def wording(text: str) -> Wording:
    """Looks up the words of a text. Digits and punctuation are passed over."""
    words = [word.casefold() for word in _WORD.findall(_unaccented(text[:_LONGEST_TEXT]))]
    return Wording(tuple(_senses(words)))


def number_named(word: str) -> int | None:
    """The 4 of `four`."""
    return _dictionary().values.get((Meaning.NUMBERS, _unaccented(word).casefold()))


def month_named(word: str) -> int | None:
    """The 4 of `April`."""
    return _dictionary().values.get((Meaning.MONTHS, _unaccented(word).casefold()))


def _senses(words: Sequence[str]) -> Iterator[frozenset[Meaning]]:
    """The meanings of each phrase, the longest first, or of each part of a compound word."""
    known, start = _dictionary().meanings, 0
    while start < len(words):
        ends = range(min(len(words), start + _MOST_WORDS_IN_A_PHRASE), start, -1)
        end = next((end for end in ends if "".join(words[start:end]) in known), start + 1)
        parts = _parts("".join(words[start:end]))
        yield from [known[part] for part in parts] or [frozenset()]
        start = end


def _parts(word: str) -> list[str]:
    """The known words that make up this one, as in `firstname`. None if there are no such."""
    known = _dictionary().meanings
    if word in known:
        return [word]
    cuts = range(len(word) - _SHORTEST_PART, _SHORTEST_PART - 1, -1)
    for cut in cuts if len(word) <= _LONGEST_COMPOUND else ():
        head = word[:cut]
        # Short fillers would make up almost any word.
        if head in known and Meaning.FILLER not in known[head] and (rest := _parts(word[cut:])):
            return [head, *rest]
    return []


def _unaccented(text: str) -> str:
    return text if text.isascii() else unicodedata.normalize("NFKD", text).translate(_ACCENTS)


@cache
def _dictionary() -> _Dictionary:
    meanings: dict[str, frozenset[Meaning]] = {}
    values: dict[tuple[Meaning, str], int] = {}
    for language in load_builtin(Path(__file__).with_name("words.yaml")).values():
        for key, phrases in language.items():
            meaning, alone = Meaning(key), frozenset({Meaning(key)})
            plain = re.sub(r"[^\w,/]|[\d_]", "", _unaccented(phrases).casefold())
            for value, alike in enumerate(plain.split(","), 1):
                for word in alike.split("/"):
                    meanings[word] = meanings[word] | alone if word in meanings else alone
                    values[meaning, word] = value
    return _Dictionary(meanings, values)
