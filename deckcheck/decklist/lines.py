"""What one line of a list looks like. `evidence.py` then holds that against the cards."""

import re
import unicodedata
from enum import StrEnum
from typing import NamedTuple

from deckcheck.cards.card import Category
from deckcheck.cards.names import fold
from deckcheck.support import pattern

MAX_CARD_TEXT = 200


class Role(StrEnum):
    """What a line is, in the words of `validate --verbose`."""

    CARD = "card"
    HEADER = "header"
    TOTAL = "total"
    COMMENT = "comment"
    BLANK = "blank"
    DIVIDER = "divider"  # A rule of dashes, a code fence or an exporter's banner.
    COLUMNS = "column names"
    DETAIL = "player detail"
    TITLE = "title"
    PROSE = "not a card"
    DOUBTFUL = "unread, and may hold a card"


class ParsedLine(NamedTuple):
    role: Role
    copies: int = 0
    text: str = ""  # Of a card line, what is beside the count. Of another, all but its comment.
    section: Category | None = None  # Set on a header, and on "20 Pokémon", which may be one.
    comment: str = ""  # With its `#`. Ticks and other marks of the owner's are added to it.
    needs_evidence: bool = False  # Its count is one only if the text is a card: `Riolu (4)`.
    may_be_title: bool = False


class Line(NamedTuple):
    number: int
    raw: str
    parsed: ParsedLine


# Folded words of TCG Live's languages, and Czech. "treneøi" is "Trenéři" read as Windows-1252.
_HEADER_WORDS = {
    Category.POKEMON: "pokemon pokemons pokmon pokamon pokemoni pokemony 宝可梦 寶可夢 ポケモン",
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
_FILLER = pattern(r"\d|cards?|karten|karty|karet|cart[ae]s?|ks$")
_TOTAL = pattern(
    r"(?:grand|deck|sub)?(?:total(?:de|es?|i)?|sum(?:me|a)?|insgesamt|gesamt|celkem|soucet|总计|總計|)"
)
# A header or a total has one count at most, or two as in `12 (20)`. `Energy: 8 -> 10` is a note.
_ONE_COUNT = pattern(r"(?![+−-]\d)[^\d+]*(?:\d+(?: ?[(/]\d+)?\D*)?")
_PLAIN_HEADING = pattern(r"[\w\s#*=:()\[\]/.,;©–—-]*|Pok\?mon\b.*")

_EXPORTED = pattern(r"([1-9]\d?) ([A-Z](?:[A-Za-zé{}'.:&-]+ )+[A-Z]{2,3} \d+)")
_JOINERS = "\u200c\u200d"  # A comment keeps these, for its emoji.
_COMMENT = pattern(r"(?:^[#＃]|^//| [#＃](?![\d#])| //).*")
_SUBHEADING = pattern(r"# \D+ \D+")
_DIVIDER = pattern(r"[\W_]+|\*{4,} .*Deck List.* \*{4,}|```\w*|sep=.?")
_BULLET = pattern(r"^(?:[-–—+>] |\*(?!\*) ?|[•·◦▪‣] ?|\d{1,2}[.)] (?=[\d*]|.* x ?\d+$))+")
_TICK = pattern(r"^(?:\[[ xX✓]?\]|[^\x00-\x7f\w−–]+) ?")
_EMPHASIS = pattern(r"(?<![\w{])(\*{1,3}|_{1,3}|`)(?=[^\s*])(.+?)(?<=[^\s{])\1(?!\w)")
_LINK = pattern(r"\[([^][]+)\]\((\S+)\)")

_UNIT = r"(?i:[x×]|ks\.?|kus[yůu]?|pcs\.?|copies(?: of)?|copy(?: of)?)"
_CARD = r"(?P<card>.*[^\W\d].*)"
_COUNTED = [
    pattern(rf"(?P<count>\d+)(?:[.,]0+)?(?: ?{_UNIT}:? | ?×|x| ){_CARD}"),
    pattern(rf"[x×](?P<count>\d+) {_CARD}"),
    pattern(r"(?P<card>.+?) \(?(?:[x×] ?|X)(?P<count>\d+)\)?(?P<rest> .*)?"),
    pattern(rf"(?P<card>.+?) \(?(?P<count>\d+) ?{_UNIT}\)?(?P<rest> .*)?"),
]
_PERHAPS_COUNTED = [
    pattern(rf"[(\[]?(?P<count>\d\d?)[x×]?(?:(?<=[x×])[)\]]|[:*–—-]) ?{_CARD}"),
    pattern(rf"[(\[](?P<count>\d\d?)[)\]] ?{_CARD}"),
    pattern(r"(?P<card>.+?) ?[(\[](?P<count>\d\d?)[)\]](?P<rest> .*)?"),
    pattern(r"(?P<card>.+?)(?: ?[:=*–—]| -|\.{2,})? ?(?<![\w#/.+-])(?P<count>\d\d?)"),
]


def tidy(raw: str) -> str:
    """The line with plain spaces, letters and digits, whatever keyboard or editor made it."""
    return _visible(unicodedata.normalize("NFKC", raw), keep="")


def without_emphasis(text: str) -> str:
    """Markdown's bold, italics and code marks taken away."""
    return _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", text))


def parse_line(raw: str) -> ParsedLine:
    if exported := _EXPORTED.fullmatch(raw):  # Most lines are, and need none of the rest.
        return ParsedLine(Role.CARD, int(exported[1]), exported[2])
    typed = _visible(raw, keep=_JOINERS)
    found = _COMMENT.search(typed)
    comment = found[0].strip() if found else ""
    content = tidy(typed.removesuffix(comment))
    if content:
        return parse_content(content, comment)
    if not comment:
        return ParsedLine(Role.BLANK)
    # TCG Online and Markdown write headers with a hash; "#pokemon" is a hashtag.
    section = _SECTIONS.get(_heading_word(comment))
    if not section or re.match(r"#\w|# [+-]?\d|//", comment):
        return ParsedLine(Role.COMMENT, comment=comment)
    is_plain = _PLAIN_HEADING.fullmatch(comment) and not _SUBHEADING.fullmatch(comment)
    return ParsedLine(Role.HEADER, section=section, comment="" if is_plain else comment)


def parse_content(content: str, comment: str = "") -> ParsedLine:
    """A line, or a table's row, whose comment has been set apart."""
    if len(content) > MAX_CARD_TEXT:
        return ParsedLine(Role.PROSE, text=content, comment=comment)
    if _DIVIDER.fullmatch(content):
        return ParsedLine(Role.DIVIDER, text=content, comment=comment)
    word = _heading_word(content)
    section = _SECTIONS.get(word)
    if section and content[0].isdigit() and (counted := _card_line(content, comment)):
        return counted._replace(section=section)
    if section or _is_a_total(content, word):
        kept = "" if _PLAIN_HEADING.fullmatch(content) else f"# {content}"
        role = Role.HEADER if section else Role.TOTAL
        return ParsedLine(role, text=content, section=section, comment=joined(kept, comment))
    return _card_line(content, comment) or ParsedLine(Role.PROSE, text=content, comment=comment)


def joined(*comments: str) -> str:
    return " ".join(filter(None, comments))


def _visible(text: str, keep: str) -> str:
    if not text.isprintable():
        shown = (c for c in text if c in keep or unicodedata.category(c) != "Cf")
        text = "".join(shown).replace("\x1a", "")
    return " ".join(text.split())


def _heading_word(text: str) -> str:
    return _FILLER.sub("", fold(text)) if _ONE_COUNT.fullmatch(text) else "?"


def _is_a_total(content: str, word: str) -> bool:
    if word == "deck":
        return bool(re.search(r"\d\d", content))  # `Deck 2` is a title.
    return bool(_TOTAL.fullmatch(word)) and any(map(str.isalpha, content))


def _card_line(content: str, comment: str) -> ParsedLine | None:
    if "~~" in content:
        return None  # Struck out, which its owner may or may not mean as a cut.
    plain = _BULLET.sub("", without_emphasis(_LINK.sub(r"\1", content)))
    tick = _TICK.match(plain) if not plain.startswith("×") else None
    marks = [tick[0].strip()] if tick else []
    marks += [address for _, address in _LINK.findall(content)]
    plain = plain[tick.end() :] if tick else plain
    for shape in (*_COUNTED, *_PERHAPS_COUNTED):
        if (found := shape.fullmatch(plain)) and int(found["count"]):
            card = found["card"].strip(" -–—:") + (found.groupdict().get("rest") or "")
            comment = joined(comment, *(f"# {mark}" for mark in marks))
            unsure = shape in _PERHAPS_COUNTED
            return ParsedLine(Role.CARD, int(found["count"]), card, None, comment, unsure)
    return None
