"""The roles that a column can have, and how well a title, a label or a JSON key fits each."""

import re
from enum import Enum, IntEnum, auto
from functools import lru_cache

from deckcheck.text.words import Meaning as Word
from deckcheck.text.words import Wording, wording


class Column(Enum):
    COUNT = auto()
    OWNED = auto()  # A tick, or a count.
    CARD = auto()
    SET = auto()
    NUMBER = auto()
    PRINT = auto()  # A set and a number in one cell: sv1-36.

    LIST = auto()  # Card lines: a whole list, or a part of one.
    DECK_NAME = auto()
    PLAYER = auto()
    FIRST_NAME = auto()
    LAST_NAME = auto()
    PLAYER_ID = auto()
    BORN = auto()
    EMAIL = auto()
    SENT = auto()
    EDITED = auto()  # When an answer was last changed.
    DIVISION = auto()


class Fit(IntEnum):
    NONE = 0
    LOOSE = 1  # It has the word, among words that we do not know.
    PLAIN = 2  # It says nothing else.


_SECTIONS = (Word.POKEMON, Word.TRAINER, Word.ENERGY)
# For each column: the words of which its title needs one, and the words that may stand beside.
_TITLES: dict[Column, tuple[tuple[Word, ...], tuple[Word, ...]]] = {
    Column.COUNT: (
        (Word.COUNT,),
        (Word.CARD, Word.OWNED, Word.NUMBER, Word.TOTAL, Word.FINISH, Word.DECK),
    ),
    Column.OWNED: ((Word.OWNED,), (Word.CARD, Word.NUMBER, Word.TOTAL, Word.FINISH)),
    Column.CARD: ((Word.CARD, Word.NAME, *_SECTIONS), ()),
    Column.SET: ((Word.SET,), (Word.NAME, Word.ID, Word.CARD)),
    Column.NUMBER: ((Word.NUMBER,), (Word.CARD, Word.SET)),
    Column.PRINT: ((Word.ID,), (Word.CARD,)),
    Column.LIST: ((Word.DECK, *_SECTIONS), (Word.CARD, Word.PLAYER)),
    Column.DECK_NAME: ((Word.DECK, Word.ARCHETYPE), (Word.NAME,)),
    Column.PLAYER: ((Word.NAME, Word.PLAYER), (Word.FIRST, Word.LAST, Word.TRAINER)),
    Column.FIRST_NAME: ((Word.FIRST,), (Word.NAME, Word.PLAYER)),
    Column.LAST_NAME: ((Word.LAST,), (Word.NAME, Word.PLAYER)),
    Column.PLAYER_ID: ((Word.ID, Word.NUMBER), (Word.PLAYER, Word.POKEMON)),
    Column.BORN: ((Word.BORN,), (Word.TIME, Word.PLAYER)),
    Column.EMAIL: ((Word.EMAIL,), (Word.PLAYER, Word.DETAIL)),
    Column.SENT: ((Word.TIME,), ()),
    Column.EDITED: ((Word.EDITED,), (Word.LAST, Word.TIME)),
    Column.DIVISION: ((Word.DIVISION,), (Word.PLAYER,)),
}
# These say nothing of what a column holds.
_OF_PROSE = frozenset(
    {Word.UNIT, Word.MORE, Word.GIVER, Word.RANK, Word.NUMBERS, Word.MONTHS}
    | {Word.TICKED, Word.UNTICKED, Word.MORNING, Word.AFTERNOON, Word.WITHDRAWN, Word.AND}
)
_ASIDE = r"(?<=.)\((?:[^ )]+[ /]){2}[^)]*\)"  # Unlike the short one of `Name (last)`.


def words_of(title: str) -> Wording:
    """The title's words, less any long aside in brackets. `#` is a count or a number."""
    if title == "#":
        return Wording((frozenset({Word.COUNT, Word.NUMBER}),))
    return wording(re.sub(_ASIDE, " ", title[:200]).replace("#", " number "))


@lru_cache(maxsize=1 << 12)
def fit(title: str, column: Column) -> Fit:
    """How well the title fits. A word that belongs to another kind of column rules it out."""
    needed, beside = _TITLES[column]
    words = words_of(title)
    if not words.has(*needed):
        return Fit.NONE
    allowed = {*needed, *beside, Word.FILLER, Word.AND}
    others = [word for word in words.senses if word.isdisjoint(allowed)]
    if column is not Column.BORN and any(word - _OF_PROSE for word in others):
        return Fit.NONE
    return Fit.LOOSE if others else Fit.PLAIN


def is_unknown(title: str) -> bool:
    """Whether the title says nothing that we know of what its column holds."""
    return all(word <= _OF_PROSE or Word.FILLER in word for word in words_of(title).senses)


def detail_labelled(label: str) -> Column | None:
    """What a label such as `Player ID`, in a list or as a JSON key, tells of the player."""
    words = words_of(label)
    parts = [each for each in (Column.FIRST_NAME, Column.LAST_NAME) if fit(label, each)]
    others = (Column.BORN, Column.EMAIL, Column.DIVISION, Column.PLAYER)
    if fit(label, Column.PLAYER_ID) is Fit.PLAIN:
        return None if words.is_only(Word.NUMBER) else Column.PLAYER_ID
    plain = (each for each in (*parts, *others) if fit(label, each) is Fit.PLAIN)
    return next(plain, None)
