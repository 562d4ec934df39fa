"""Recognise what a single cell holds by its shape: a count, a date, an ID, a link or a list."""

import re
from functools import lru_cache

from deckcheck.text.markup import tidy, without_emphasis
from deckcheck.text.words import Meaning, number_named, wording

LONGEST_VALUE = 200
_AS_A_FORMULA = r"""^="(.*)"$|^'"""  # How a spreadsheet is made to keep a leading 0.
_DECIMAL = r"\d{1,12}(?:[.,]\d{1,12})?(?:[Ee]\+?\d\d?)?"
_THOUSANDS = r"[1-9]\d?[.,]\d{3}"  # `1,000` may be a thousand or a decimal, so it is left alone.
_COUNT = r"(?i)[x×]?(\d{1,9}) ?(×|[^\W\d]+\.?)?"
_CARD_NUMBER = r"#? ?(?![x×])[A-Za-z]{0,4}\d{1,3}[a-z]?(?: ?/ ?[A-Za-z]{0,4}\d{1,3})?"
_TURNED_INTO_A_DATE = (
    r"(?i)[^\W\d]{3,4}[-. ] ?\d\d|\d\d?[-. ] ?[^\W\d]{3,4}\.?|[IVX]+\.\d\d"
    r"|\d+[-./] ?\d+[-./] ?\d+.*|0[.,]\d{3,}"
)
_DATE = r"\d{1,4}[-./] ?\d\d?[-./] ?\d{2,4}\b"
# Shorter numbers are years, or dates as a spreadsheet stores them.
_PLAYER_ID = r"#?(?:\d{6,7}|(?!19|20)\d{4}(?!19|20)\d{4})"
_EMAIL = r"[^\s@<>,;]+@[\w-]+(?:\.[\w-]+)+"
_LINK = r"(?i)https?://|www\."
_ATTACHMENT = r"(?i)\.(?:png|jpe?g|heic|gif|webp|pdf|docx?)\b|^=?image\b"
_COUNT_OF_A_LINE = r"(?m)^\W*x?(\d\d?) ?[x×]?[ ,;]+[^\W\d]|[ x×(](\d\d?)[x)]? *\r?$"
_COUNT_WITHIN_A_LINE = r"(?<![\w.:/-])(\d\d?)x? [A-Z]|, (\d\d?)x? [^\W\d]"
_FEWEST_CARDS_IN_LINES = 20
_FEWEST_CARDS_ON_A_LINE = 30
_LONGEST_LIST = 20_000
_ASIAN_LANGUAGE = r"(?i)(?:ja|jpn?|ko|kr|zh|cn)\b.*|.*\b(?:jap[ao]n|[ck]or[eé]|chin[ae]).*"


@lru_cache(maxsize=1 << 10)  # Most columns repeat a few values. It saves a tenth on a collection.
def clean_cell(cell: str) -> str:
    """Return the cell as a person reads it, undoing what a spreadsheet or Markdown did to it."""
    if cell.isascii() and cell.isalnum():
        return cell
    text = without_emphasis(re.sub(_AS_A_FORMULA, r"\1", tidy(cell)))
    if re.fullmatch(_DECIMAL, text) and not (text.isdigit() or re.fullmatch(_THOUSANDS, text)):
        value = float(text.replace(",", "."))  # A spreadsheet may write 4 as 4.0 or 4.0E+00.
        return str(int(value)) if value.is_integer() else text
    return text


def parse_count(value: str) -> int | None:
    """Parse a count such as `4`, `x4`, `4 pcs` or `four`. Return None for any other text."""
    match = re.fullmatch(_COUNT, value)
    if match and (match[2] in (None, "×") or wording(match[2]).is_only(Meaning.UNIT)):
        return int(match[1])
    return number_named(value) if value.isalpha() else None


def parse_tick(value: str) -> bool | None:
    """Return True if a checklist's cell says yes, False if it says no, and otherwise None."""
    if value in ("1", "✓", "✔", "✅", "☑") or wording(value).is_only(Meaning.TICKED):
        return True
    if value in ("0", "-", "☐", "✗", "❌") or is_a_no(value):
        return False
    return None


def is_a_no(value: str) -> bool:
    """Return whether the text is a word for "no", in any language that we know."""
    return wording(value).is_only(Meaning.UNTICKED)


def is_left_empty(cell: str) -> bool:
    """Return whether an answer is blank, or only says that there is nothing, as `-` or `no` do."""
    return len(cell) < 10 and (cell.strip() in ("", "-", "–", "0") or is_a_no(cell))


def is_a_card_number(value: str) -> bool:
    """Return whether the text has the shape of a card's number, such as `36/198` or `TG12`."""
    return bool(re.fullmatch(_CARD_NUMBER, value))


def is_a_mangled_number(value: str) -> bool:
    """Return whether this may be a number like 1/64 that a spreadsheet made a date or a decimal."""
    return bool(re.fullmatch(_TURNED_INTO_A_DATE, value))


def is_a_date(value: str) -> bool:
    """Return whether the text starts with a date in figures."""
    return bool(re.match(_DATE, value))


def is_a_player_id(value: str) -> bool:
    """Return whether the text has the shape of a Player ID: six to eight digits, and no date."""
    return bool(re.fullmatch(_PLAYER_ID, value))


def find_email(value: str) -> str:
    """Return the first e-mail address in the text, or "" if there is none."""
    if "@" not in value:
        return ""
    match = re.search(_EMAIL, value[:LONGEST_VALUE])
    return match[0] if match else ""


def is_an_attachment(value: str) -> bool:
    """Return whether the text refers to a picture or a document, such as `deck.png`."""
    return bool(re.search(_ATTACHMENT, value))


def has_link_or_attachment(value: str) -> bool:
    """Return whether the text holds a web link, or refers to a picture or a document."""
    return bool(re.search(_LINK, value)) or is_an_attachment(value)


def holds_a_list(text: str) -> bool:
    """Return whether the text looks like a decklist, going by its counts alone.

    That is enough to find where the lists are, but not to read one.
    """
    is_one_line = "\n" not in text.strip()
    pattern = _COUNT_WITHIN_A_LINE if is_one_line else _COUNT_OF_A_LINE
    counts = [int(before or after) for before, after in re.findall(pattern, text[:_LONGEST_LIST])]
    if len(counts) < 2:
        return False
    if is_one_line:
        return sum(counts) >= _FEWEST_CARDS_ON_A_LINE and min(counts) <= 4
    return sum(counts) >= _FEWEST_CARDS_IN_LINES


def is_an_asian_language(cell: str) -> bool:
    """Return whether a cell names a language whose cards have their own sets and numbers."""
    return bool(re.fullmatch(_ASIAN_LANGUAGE, cell))
