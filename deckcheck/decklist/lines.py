"""What one line of a list looks like. `roles.py` then holds that against the cards."""

import re
from enum import StrEnum
from typing import NamedTuple

from deckcheck.cards.card import Category
from deckcheck.cards.sets import SetTable
from deckcheck.text.markup import tidy, unformatted, visible
from deckcheck.text.words import Meaning, number_named, wording

MAX_CARD_TEXT = 200
OLD_LINE = "# was: "  # Starts the comment in which `fix` keeps a line that it has changed.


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
    SET_ASIDE = "perhaps a card, but not counted"  # The deck is whole without it.
    BESIDE = "beside the list"  # Another cell of the player's row, or another JSON value.
    DETAIL_BESIDE = "a detail beside the list"


class ParsedLine(NamedTuple):
    role: Role
    copies: int = 0
    text: str = ""  # Of a card line, what is beside the count. Of another, all but its comment.
    section: Category | None = None  # Set on a header, and on "20 Pokémon", which may be one.
    comment: str = ""  # With its `#`. Ticks, prices and other marks of the owner's are added to it.
    other_cells: tuple[str, ...] = ()  # Of a table's row.
    needs_evidence: bool = False  # Its count is one only if the text is a card: `Riolu (4)`.
    may_be_title: bool = False
    doubt: str = ""  # Why a line that is counted may be no card of the deck.
    set_aside: int = 0  # The copies that a line which is not counted may hold.


class Line(NamedTuple):
    number: int
    raw: str
    parsed: ParsedLine


SECTIONS = {
    Meaning.POKEMON: Category.POKEMON,
    Meaning.TRAINER: Category.TRAINER,
    Meaning.ENERGY: Category.ENERGY,
}
_AMOUNT = r"\d+(?:[.,](?:\d\d?|-))?"
_CURRENCY = r"(?:(?:R|US|CA?|AU?)?\$|[€£¥]|(?i:usd|eur|euros?|gbp|czk|kč|pln|zł|chf|kr|dollars?))"
PRICE = (
    rf"(?<![^\s(\[])(?:{_CURRENCY} ?{_AMOUNT}|{_AMOUNT} ?{_CURRENCY}(?! ?\d)"
    r"|\d+,-|\d+ ?(?:¢|cents))(?![^\s)\],/])"
)
# A header or a total has one count at most, or two as in `12 (20)`. `Energy: 8 -> 10` is a note.
_ONE_COUNT = r"(?![+−-]\d)[^\d+]*(?:(\d+)(?: ?[(/]\d\d?)?\D*)?"
_PLAIN_HEADING = r"[\w\s#*=:()\[\]/.,;©–—-]*|Pok\?mon\b.*"
_DECK_SIZES = ("30", "40", "60")

_EXPORTED = re.compile(r"([1-9]\d?) ([A-Z](?:[A-Za-zé{}'.:&-]+ )+([A-Z-]{2,5}) [A-Z]{0,4}\d+)")
_JOINERS = "\u200c\u200d"  # A comment keeps these, for its emoji.
# A spreadsheet's error, such as #N/A or #REF!, is no comment.
_COMMENT = r"(?:^[#＃](?!N/A|[A-ZÀ-Ž/_0]+[!?]|#+[,;])|^//| [#＃](?![\d#])| //).*"
_SUBHEADING = r"# \D+ \D+"
_DIVIDER = r"[\W_]+|\*{4,} .*Deck List.* \*{4,}|```\w*|sep=.?"

_CARD = r"(?P<card>.*[^\W\d].*|\d{1,3} ?/ ?\d{2,3})"
_TABLE_ROW = r"(?P<count>\d\d?) ?[,;|] ?(?P<card>[^\W\d][^,;|]*(?:[,;|][^,;|]*){2,})"
_COUNTED = (
    rf"(?P<count>\d{{1,9}})(?:[.,]00?)?(?: ?[xX×]:? | ?×|x| ){_CARD}",
    rf"(?P<count>\d{{1,9}})(?P<unit>[^\W\d]+)\.? {_CARD}",
    _TABLE_ROW,
    rf"[x×](?P<count>\d{{1,9}}) {_CARD}",
    r"(?P<card>.+?) \(?(?:[x×] ?|X)(?P<count>\d{1,9})\)?(?P<rest> .*)?",
    r"(?P<card>.+?) \(?(?P<count>\d{1,9}) ?[xX×]\)?(?P<rest> .*)?",
    r"(?P<card>.+?) \(?(?P<count>\d{1,9}) ?(?P<unit>[^\W\d]+)\.?\)?(?P<rest> [^\d]*| .*\D \d+)?",
)
_PERHAPS_COUNTED = (
    rf"[(\[]?(?P<count>\d\d?)[x×]?(?:(?<=[x×])[)\]]|[:*–—-]) ?{_CARD}",
    rf"[(\[](?P<count>\d\d?)[)\]] ?{_CARD}",
    r"(?P<card>.+?) ?[(\[](?P<count>\d\d?)[)\]](?P<rest> .*)?",
    r"(?P<card>.+?)(?: ?[:=*–—]| -|\.{2,})? ?(?<![\w#/.+-])(?P<count>\d\d?)",
    rf"(?P<count>[^\W\d]+) {_CARD}",
)


def as_exported(raw: str, sets: SetTable) -> ParsedLine | None:
    """A short cut for `4 Dreepy TWM 128`, which is nearly every line of a large folder."""
    found = _EXPORTED.fullmatch(raw)
    return (
        ParsedLine(Role.CARD, int(found[1]), found[2]) if found and sets.by_code(found[3]) else None
    )


def parse_line(raw: str) -> ParsedLine:
    content, comment = split_comment(raw)
    if content:
        return _parse_content(content, comment)
    if not comment:
        return ParsedLine(Role.BLANK)
    # TCG Online and Markdown write headers with a hash; "#pokemon" is a hashtag.
    section = section_of(comment)
    if not section or re.match(r"#\w|# [+-]?\d|//", comment):
        return ParsedLine(Role.COMMENT, comment=comment)
    is_plain = re.fullmatch(_PLAIN_HEADING, comment) and not re.fullmatch(_SUBHEADING, comment)
    return ParsedLine(Role.HEADER, section=section, comment="" if is_plain else comment)


def split_comment(raw: str) -> tuple[str, str]:
    """What comes before the line's comment, tidied, and the comment as it was typed."""
    typed = visible(raw, keep=_JOINERS)
    comment = found[0].strip() if (found := re.search(_COMMENT, typed)) else ""
    return tidy(typed.removesuffix(comment)), comment


def as_prose(raw: str) -> ParsedLine:
    """The line with no count taken from it."""
    content, comment = split_comment(raw)
    return ParsedLine(Role.PROSE, text=unformatted(content)[0], comment=comment)


def section_of(text: str) -> Category | None:
    """The part of a list that the text heads, if that is all it does."""
    counted = re.fullmatch(_ONE_COUNT, text)
    if not counted or len(counted[1] or "") > 2:  # `Pokémon 151` is a title.
        return None
    words = wording(text)
    heads = (
        kind for word, kind in SECTIONS.items() if words.says(word, Meaning.CARD, Meaning.UNIT)
    )
    return next(heads, None)


def joined(*comments: str) -> str:
    return " ".join(filter(None, comments))


def _parse_content(content: str, comment: str) -> ParsedLine:
    if len(content) > MAX_CARD_TEXT:
        return ParsedLine(Role.PROSE, text=content, comment=comment)
    if re.fullmatch(_DIVIDER, content):
        return ParsedLine(Role.DIVIDER, text=content, comment=comment)
    section = section_of(content)
    if section and content[0].isdigit() and (counted := _card_line(content, comment)):
        return counted._replace(section=section)
    if section or _is_a_total(content):
        kept = "" if re.fullmatch(_PLAIN_HEADING, content) else f"# {content}"
        role = Role.HEADER if section else Role.TOTAL
        return ParsedLine(role, text=content, section=section, comment=joined(kept, comment))
    prose = ParsedLine(Role.PROSE, text=unformatted(content)[0], comment=comment)
    return _card_line(content, comment) or prose


def _is_a_total(content: str) -> bool:
    counted, words = re.fullmatch(_ONE_COUNT, content), wording(content)
    if not counted:
        return False
    is_a_size = counted[1] in _DECK_SIZES  # `Deck 2` is a title.
    return (
        words.says(Meaning.TOTAL, Meaning.CARD, Meaning.UNIT, Meaning.DECK, Meaning.FILLER)
        or words.says(Meaning.CARD, Meaning.UNIT)
        or (is_a_size and words.is_only(Meaning.DECK, Meaning.CARD, Meaning.UNIT))
    )


def _card_line(content: str, comment: str) -> ParsedLine | None:
    if "~~" in content:
        return None  # Struck out, which its owner may or may not mean as a cut.
    plain, marks = unformatted(content)
    marks += re.findall(PRICE, plain)
    plain = " ".join(re.sub(r"[(\[] ?[)\]]", "", re.sub(PRICE, "", plain)).split())
    for shape in (*_COUNTED, *_PERHAPS_COUNTED):
        parts = found.groupdict("") if (found := re.fullmatch(shape, plain)) else {}
        if not parts or (parts.get("unit") and not wording(parts["unit"]).is_only(Meaning.UNIT)):
            continue
        count = int(parts["count"]) if parts["count"].isdigit() else number_named(parts["count"])
        unsure = shape in _PERHAPS_COUNTED
        if count or (count == 0 and not unsure):
            card = _without_units(parts["card"].strip(" -–—:")) + parts.get("rest", "")
            card = card.replace("|", " ") if shape is _TABLE_ROW else card
            comment = joined(comment, *(f"# {mark}" for mark in marks))
            return ParsedLine(Role.CARD, count, card, comment=comment, needs_evidence=unsure)
    return None


def _without_units(text: str) -> str:
    """The `Iono` of `copies of Iono`."""
    first, _, rest = text.partition(" ")
    is_a_unit = rest and first.rstrip(".:").isalpha() and wording(first).is_only(Meaning.UNIT)
    return _without_units(rest) if is_a_unit else text
