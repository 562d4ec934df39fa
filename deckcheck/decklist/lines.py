"""What one line of a list is: a card, a header, a total, a comment or something else."""

import re
import unicodedata
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from deckcheck.cards.card import Category
from deckcheck.cards.names import fold

MAX_CARD_TEXT = 200


class Role(Enum):
    CARD = auto()
    HEADER = auto()
    TOTAL = auto()
    COMMENT = auto()
    BLANK = auto()
    DECORATION = auto()  # A rule of dashes, an exporter's banner, a spreadsheet's column names.
    TITLE = auto()
    UNREADABLE = auto()


class Meaning(NamedTuple):
    role: Role
    copies: int = 0
    card: str = ""  # What follows the count: the name, and perhaps a set and number.
    section: Category | None = None  # Set on a header, and on "20 Pokémon", which may be one.
    comment: str = ""


class Line(NamedTuple):
    number: int
    raw: str
    meaning: Meaning


# Folded words of TCG Live's languages, and Czech. "treneøi" is "Trenéři" read as Windows-1252.
_HEADER_WORDS = {
    Category.POKEMON: "pokemon pokemons pokmon pokemoni pokemony 宝可梦 寶可夢 ポケモン",
    Category.TRAINER: (
        "trainer trainers dresseur dresseurs entrenador entrenadores allenatore allenatori "
        "treinador treinadores trener treneri treneru treneøi trenerske 训练家 訓練家 トレーナーズ "
        "supporter supporters item items tool tools pokemontool pokemontools stadium stadiums"
    ),
    Category.ENERGY: (
        "energy energies energie energien energia energias 能量 エネルギー "
        "energii zakladnienergie basicenergy specialenergy"
    ),
}
_SECTIONS = {fold(word): kind for kind, words in _HEADER_WORDS.items() for word in words.split()}
_FILLER = re.compile(r"\d|cards?|karten|karty|karet|cart[ae]s?|ks$")
_TOTAL = re.compile(r"(?:grand|deck)?(?:total(?:de|es?|i)?|insgesamt|gesamt|celkem|总计|總計|)")

_JOINERS = dict.fromkeys(map(ord, "\u200c\u200d"))  # A comment keeps these, for its emoji.
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff\x1a"))
_COMMENT = re.compile(r"(?:^[#＃]|^//| [#＃](?![\d#])| //).*")
_SUBHEADING = re.compile(r"# \D+ \D+")
_DECORATION = re.compile(r"[\W_]+|\*{4,} .*Deck List.* \*{4,}|```\w*|sep=.?")
_BULLET = re.compile(r"^(?:[-–—+>] |[*•·◦▪‣] ?|\d{1,2}[.)] (?=\d|.* x ?\d+$))(?:\[[ x]\] )?")
_COUNT_FIRST = re.compile(
    r"(\d+)(?:[.,]0+)?(?: ?(?i:[x×]|ks\.?|kus[yůu]?):? | ?×|x| )(.*[^\W\d].*)"
)
_X_COUNT_FIRST = re.compile(r"[x×](\d+) (.*[^\W\d].*)")
_COUNT_LATER = re.compile(
    r"(.+?) \(?(?:[x×] ?(\d+)|X(\d+)|(\d+) ?(?:[x×X]|(?i:ks|kus[yůu]?)))\)?( .*)?"
)


def tidy(raw: str) -> str:
    """The line with plain spaces, letters and digits, whatever keyboard or editor made it."""
    return _visible(unicodedata.normalize("NFKC", raw).translate(_JOINERS))


def _visible(text: str) -> str:
    return " ".join((text if text.isprintable() else text.translate(_INVISIBLE)).split())


@lru_cache(maxsize=1 << 15)
def meaning_of(raw: str) -> Meaning:
    typed = _visible(raw)
    found = _COMMENT.search(typed)
    comment = found[0].strip() if found else ""
    content = tidy(typed.removesuffix(comment))
    if not (content or comment):
        return Meaning(Role.BLANK)
    if len(content) > MAX_CARD_TEXT:
        return Meaning(Role.UNREADABLE)
    word = _FILLER.sub("", fold(content or comment))
    if not content:
        # TCG Online and Markdown write headers with a hash; "#pokemon" is a hashtag.
        if word not in _SECTIONS or re.match(r"#\w|# \d|//", comment):
            return Meaning(Role.COMMENT, comment=comment)
        kept = comment if _SUBHEADING.fullmatch(comment) else ""  # `# Pokémon Tools`
        return Meaning(Role.HEADER, section=_SECTIONS[word], comment=kept)
    return _meaning_of_content(content, word)._replace(comment=comment)


def _meaning_of_content(content: str, word: str) -> Meaning:
    if _DECORATION.fullmatch(content):
        return Meaning(Role.DECORATION)
    if _TOTAL.fullmatch(word) and any(map(str.isalpha, content)):
        return Meaning(Role.TOTAL)
    section = _SECTIONS.get(word)
    copies, card = _split_count(_BULLET.sub("", content))
    if copies and (not section or content[0].isdigit()):
        return Meaning(Role.CARD, copies, card, section)
    return Meaning(Role.HEADER, section=section) if section else Meaning(Role.UNREADABLE)


def _split_count(text: str) -> tuple[int, str]:
    if found := _COUNT_FIRST.fullmatch(text) or _X_COUNT_FIRST.fullmatch(text):
        return int(found[1]), found[2].strip(" -–:")
    if found := _COUNT_LATER.fullmatch(text):
        return int(found[2] or found[3] or found[4]), found[1].strip(" -–:") + (found[5] or "")
    return 0, ""
