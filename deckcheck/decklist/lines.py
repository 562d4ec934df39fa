"""Parse one line of a list by its shape alone: a count and a card, a header, a comment or prose.

`roles.py` calls this, and then checks the result against the card data.
"""

import re
from enum import StrEnum
from typing import NamedTuple

from deckcheck.cards.card import Category
from deckcheck.cards.sets import SetTable
from deckcheck.text.markup import strip_markdown, tidy, without_invisibles
from deckcheck.text.words import Meaning, number_named, wording

MAX_CARD_TEXT = 200
OLD_LINE = "# was: "  # This starts the comment in which `fix` keeps a line that it has changed.


class Role(StrEnum):
    """The part that a line plays in a list. The values are what `validate --verbose` shows."""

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
    """What a line says, apart from its place in the file."""

    role: Role
    copies: int = 0
    text: str = ""  # The line without its comment, and without its count if it is a card line.
    section: Category | None = None  # Set on a header, and on "20 Pokémon", which may be one.
    comment: str = ""  # This includes the `#`. The owner's ticks, prices and links are added to it.
    other_cells: tuple[str, ...] = ()  # The cells of a table's row that are not about its card.
    needs_evidence: bool = False  # The number is a count only if the text is a card: `Riolu (4)`.
    may_be_title: bool = False
    doubt: str = ""  # Why a line that is counted may not be a card of the deck.
    set_aside: int = 0  # The copies that a line which is not counted may hold.


class Line(NamedTuple):
    """A line of a file, as it was typed and as it is read."""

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
# A spreadsheet's error, such as #N/A or #REF!, is not a comment.
_COMMENT = r"(?:^[#＃](?!N/A|[A-ZÀ-Ž/_0]+[!?]|#+[,;])|^//| [#＃](?![\d#])| //).*"
_SUBHEADING = r"# \D+ \D+"
_DIVIDER = r"[\W_]+|\*{4,} .*Deck List.* \*{4,}|```\w*|sep=.?"

_CARD = r"(?P<card>.*[^\W\d].*|\d{1,3} ?/ ?\d{2,3})"
_TABLE_ROW = r"(?P<count>\d\d?) ?[,;|] ?(?P<card>[^\W\d][^,;|]*(?:[,;|][^,;|]*){2,})"
# The shapes of a line whose number is plainly a count, as in `4 Iono` or `Iono x4`.
_COUNTED = (
    rf"(?P<count>\d{{1,9}})(?:[.,]00?)?(?: ?[xX×]:? | ?×|x| ){_CARD}",
    rf"(?P<count>\d{{1,9}})(?P<unit>[^\W\d]+)\.? {_CARD}",
    _TABLE_ROW,
    rf"[x×](?P<count>\d{{1,9}}) {_CARD}",
    r"(?P<card>.+?) \(?(?:[x×] ?|X)(?P<count>\d{1,9})\)?(?P<rest> .*)?",
    r"(?P<card>.+?) \(?(?P<count>\d{1,9}) ?[xX×]\)?(?P<rest> .*)?",
    r"(?P<card>.+?) \(?(?P<count>\d{1,9}) ?(?P<unit>[^\W\d]+)\.?\)?(?P<rest> [^\d]*| .*\D \d+)?",
)
# The shapes of a line whose number may be something else, as in `Iono (4)` or `four Iono`.
_PERHAPS_COUNTED = (
    rf"[(\[]?(?P<count>\d\d?)[x×]?(?:(?<=[x×])[)\]]|[:*–—-]) ?{_CARD}",
    rf"[(\[](?P<count>\d\d?)[)\]] ?{_CARD}",
    r"(?P<card>.+?) ?[(\[](?P<count>\d\d?)[)\]](?P<rest> .*)?",
    r"(?P<card>.+?)(?: ?[:=*–—]| -|\.{2,})? ?(?<![\w#/.+-])(?P<count>\d\d?)",
    rf"(?P<count>[^\W\d]+) {_CARD}",
)


def parse_exported_line(raw: str, sets: SetTable) -> ParsedLine | None:
    """Parse a line in the form `4 Dreepy TWM 128`, or return None for any other.

    This is a fast path, since nearly every line of a large folder has that form.
    """
    found = _EXPORTED.fullmatch(raw)
    if found and sets.by_code(found[3]):
        return ParsedLine(Role.CARD, int(found[1]), found[2])
    return None


def parse_line(raw: str) -> ParsedLine:
    """Parse a line by its shape alone, without looking at the card data."""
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
    """Return the tidied text before a line's comment, and the comment as it was typed."""
    typed = without_invisibles(raw, keep=_JOINERS)
    found = re.search(_COMMENT, typed)
    comment = found[0].strip() if found else ""
    return tidy(typed.removesuffix(comment)), comment


def parse_as_prose(raw: str) -> ParsedLine:
    """Parse a line as prose, so that no number in it is taken for a count."""
    content, comment = split_comment(raw)
    return ParsedLine(Role.PROSE, text=strip_markdown(content)[0], comment=comment)


def section_of(text: str) -> Category | None:
    """Return the section that a header such as `Trainer: 32` opens, or None for any other text."""
    counted = re.fullmatch(_ONE_COUNT, text)
    if not counted or len(counted[1] or "") > 2:  # `Pokémon 151` is a title.
        return None
    words = wording(text)
    for meaning, category in SECTIONS.items():
        if words.says(meaning, Meaning.CARD, Meaning.UNIT):
            return category
    return None


def join_comments(*comments: str) -> str:
    """Join the comments that are not empty with spaces."""
    return " ".join(filter(None, comments))


def _parse_content(content: str, comment: str) -> ParsedLine:
    """Parse a line that has some text before its comment."""
    if len(content) > MAX_CARD_TEXT:
        return ParsedLine(Role.PROSE, text=content, comment=comment)
    if re.fullmatch(_DIVIDER, content):
        return ParsedLine(Role.DIVIDER, text=content, comment=comment)
    section = section_of(content)
    if section and content[0].isdigit() and (counted := _parse_card_line(content, comment)):
        return counted._replace(section=section)
    if section or _is_a_total(content):
        kept = "" if re.fullmatch(_PLAIN_HEADING, content) else f"# {content}"
        role = Role.HEADER if section else Role.TOTAL
        return ParsedLine(role, text=content, section=section, comment=join_comments(kept, comment))
    prose = ParsedLine(Role.PROSE, text=strip_markdown(content)[0], comment=comment)
    return _parse_card_line(content, comment) or prose


def _is_a_total(content: str) -> bool:
    """Return whether a text states the size of the deck, as `Total Cards: 60` does."""
    counted, words = re.fullmatch(_ONE_COUNT, content), wording(content)
    if not counted:
        return False
    is_a_size = counted[1] in _DECK_SIZES  # `Deck 2` is a title.
    return (
        words.says(Meaning.TOTAL, Meaning.CARD, Meaning.UNIT, Meaning.DECK, Meaning.FILLER)
        or words.says(Meaning.CARD, Meaning.UNIT)
        or (is_a_size and words.is_only(Meaning.DECK, Meaning.CARD, Meaning.UNIT))
    )


def _parse_card_line(content: str, comment: str) -> ParsedLine | None:
    """Split a text into a count and a card, or return None if it has no such shape."""
    if "~~" in content:
        return None  # It is struck out, which its owner may or may not mean as a cut.
    plain, marks = strip_markdown(content)
    marks += re.findall(PRICE, plain)
    plain = re.sub(PRICE, "", plain)
    plain = " ".join(re.sub(r"[(\[] ?[)\]]", "", plain).split())  # A price may leave `()` behind.
    for shape in (*_COUNTED, *_PERHAPS_COUNTED):
        found = re.fullmatch(shape, plain)
        if not found:
            continue
        parts = found.groupdict("")
        if parts.get("unit") and not wording(parts["unit"]).is_only(Meaning.UNIT):
            continue
        count = int(parts["count"]) if parts["count"].isdigit() else number_named(parts["count"])
        is_unsure = shape in _PERHAPS_COUNTED
        if count is None or (count == 0 and is_unsure):
            continue
        card = _without_units(parts["card"].strip(" -–—:")) + parts.get("rest", "")
        if shape is _TABLE_ROW:
            card = card.replace("|", " ")
        comment = join_comments(comment, *(f"# {mark}" for mark in marks))
        return ParsedLine(Role.CARD, count, card, comment=comment, needs_evidence=is_unsure)
    return None


def _without_units(text: str) -> str:
    """Remove the unit words that start a text, so that `copies of Iono` becomes `Iono`."""
    first, _, rest = text.partition(" ")
    is_a_unit = rest and first.rstrip(".:").isalpha() and wording(first).is_only(Meaning.UNIT)
    return _without_units(rest) if is_a_unit else text
