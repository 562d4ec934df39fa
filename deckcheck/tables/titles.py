"""Define the roles of columns, and rate how well a title, a label or a JSON key fits each."""

import re
from enum import Enum, IntEnum, auto
from functools import lru_cache

from deckcheck.text.words import Meaning as Word
from deckcheck.text.words import Wording, wording


class ColumnRole(Enum):
    """The role of a column: what it says about a card, or about a player."""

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
    """How well a title fits a role."""

    NONE = 0
    LOOSE = 1  # The title has a word for the role, among words that we do not know.
    PLAIN = 2  # The title names the role and says nothing else.


_SECTIONS = (Word.POKEMON, Word.TRAINER, Word.ENERGY)
# Each role has the words of which its title needs one, and the words that may stand beside them.
_TITLES: dict[ColumnRole, tuple[tuple[Word, ...], tuple[Word, ...]]] = {
    ColumnRole.COUNT: (
        (Word.COUNT,),
        (Word.CARD, Word.OWNED, Word.NUMBER, Word.TOTAL, Word.FINISH, Word.DECK),
    ),
    ColumnRole.OWNED: ((Word.OWNED,), (Word.CARD, Word.NUMBER, Word.TOTAL, Word.FINISH)),
    ColumnRole.CARD: ((Word.CARD, Word.NAME, *_SECTIONS), ()),
    ColumnRole.SET: ((Word.SET,), (Word.NAME, Word.ID, Word.CARD)),
    ColumnRole.NUMBER: ((Word.NUMBER,), (Word.CARD, Word.SET)),
    ColumnRole.PRINT: ((Word.ID,), (Word.CARD,)),
    ColumnRole.LIST: ((Word.DECK, *_SECTIONS), (Word.CARD, Word.PLAYER)),
    ColumnRole.DECK_NAME: ((Word.DECK, Word.ARCHETYPE), (Word.NAME,)),
    ColumnRole.PLAYER: ((Word.NAME, Word.PLAYER), (Word.FIRST, Word.LAST, Word.TRAINER)),
    ColumnRole.FIRST_NAME: ((Word.FIRST,), (Word.NAME, Word.PLAYER)),
    ColumnRole.LAST_NAME: ((Word.LAST,), (Word.NAME, Word.PLAYER)),
    ColumnRole.PLAYER_ID: ((Word.ID, Word.NUMBER), (Word.PLAYER, Word.POKEMON)),
    ColumnRole.BORN: ((Word.BORN,), (Word.TIME, Word.PLAYER)),
    ColumnRole.EMAIL: ((Word.EMAIL,), (Word.PLAYER, Word.DETAIL)),
    ColumnRole.SENT: ((Word.TIME,), ()),
    ColumnRole.EDITED: ((Word.EDITED,), (Word.LAST, Word.TIME)),
    ColumnRole.DIVISION: ((Word.DIVISION,), (Word.PLAYER,)),
}
# A label that fits several of these roles gets the first.
_DETAIL_ROLES = (
    ColumnRole.FIRST_NAME,
    ColumnRole.LAST_NAME,
    ColumnRole.BORN,
    ColumnRole.EMAIL,
    ColumnRole.DIVISION,
    ColumnRole.PLAYER,
)
# These words say nothing of what a column holds.
_NEUTRAL_WORDS = frozenset(
    {Word.UNIT, Word.MORE, Word.GIVER, Word.RANK, Word.NUMBERS, Word.MONTHS}
    | {Word.TICKED, Word.UNTICKED, Word.MORNING, Word.AFTERNOON, Word.WITHDRAWN, Word.AND}
)
_LONG_ASIDE = r"(?<=.)\((?:[^ )]+[ /]){2}[^)]*\)"  # A short one, as in `Name (last)`, is kept.


def parse_title(title: str) -> Wording:
    """Return the meanings of a title's words, ignoring any long aside in brackets.

    A lone `#` may mean a count or a number.
    """
    if title == "#":
        return Wording((frozenset({Word.COUNT, Word.NUMBER}),))
    return wording(re.sub(_LONG_ASIDE, " ", title[:200]).replace("#", " number "))


@lru_cache(maxsize=1 << 12)
def rate_title(title: str, role: ColumnRole) -> Fit:
    """Return how well a title fits a role. A word that belongs to another role rules it out."""
    needed, optional = _TITLES[role]
    words = parse_title(title)
    if not words.has(*needed):
        return Fit.NONE
    allowed = {*needed, *optional, Word.FILLER, Word.AND}
    other_words = [meanings for meanings in words.senses if meanings.isdisjoint(allowed)]
    if role is not ColumnRole.BORN and any(meanings - _NEUTRAL_WORDS for meanings in other_words):
        return Fit.NONE
    return Fit.LOOSE if other_words else Fit.PLAIN


def is_unknown_title(title: str) -> bool:
    """Return whether a title has no word that tells us what its column holds."""
    senses = parse_title(title).senses
    return all(meanings <= _NEUTRAL_WORDS or Word.FILLER in meanings for meanings in senses)


def find_detail_role(label: str) -> ColumnRole | None:
    """Return which detail of a player a label or a JSON key such as `Player ID` names, or None."""
    if rate_title(label, ColumnRole.PLAYER_ID) is Fit.PLAIN:
        return None if parse_title(label).is_only(Word.NUMBER) else ColumnRole.PLAYER_ID
    for role in _DETAIL_ROLES:
        if rate_title(label, role) is Fit.PLAIN:
            return role
    return None
