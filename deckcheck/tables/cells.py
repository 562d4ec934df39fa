"""What a cell holds, going by its shape."""

import re

from deckcheck.text.markup import tidy, without_emphasis
from deckcheck.text.words import Meaning, number_named, wording

LONGEST_VALUE = 200
_AS_A_FORMULA = r"""^="(.*)"$|^'"""  # How a spreadsheet is made to keep a leading 0.
_DECIMAL = r"\d{1,12}(?:[.,]\d{1,12})?(?:[Ee]\+?\d\d?)?"
_THOUSANDS = r"[1-9]\d?[.,]\d{3}"  # Or a decimal fraction.
_COUNT = r"(?i)[x×]?(\d{1,9}) ?(×|[^\W\d]+\.?)?"
_CARD_NUMBER = r"#? ?(?![x×])[A-Za-z]{0,4}\d{1,3}[a-z]?(?: ?/ ?[A-Za-z]{0,4}\d{1,3})?"
_TURNED_INTO_A_DATE = (
    r"(?i)[^\W\d]{3,4}[-. ] ?\d\d|\d\d?[-. ] ?[^\W\d]{3,4}\.?|[IVX]+\.\d\d"
    r"|\d+[-./] ?\d+[-./] ?\d+.*|0[.,]\d{3,}"
)
_DATE = r"\d{1,4}[-./] ?\d\d?[-./] ?\d{2,4}\b"
# Shorter numbers are years, and a spreadsheet's dates.
_PLAYER_ID = r"#?(?:\d{6,7}|(?!19|20)\d{4}(?!19|20)\d{4})"
_EMAIL = r"[^\s@<>,;]+@[\w-]+(?:\.[\w-]+)+"
_LINK = r"(?i)https?://|www\."
_ATTACHMENT = r"(?i)\.(?:png|jpe?g|heic|gif|webp|pdf|docx?)\b|^=?image\b"
_COUNT_OF_A_LINE = r"(?m)^\W*x?(\d\d?) ?[x×]?[ ,;]+[^\W\d]|[ x×(](\d\d?)[x)]? *\r?$"
_COUNT_WITHIN_A_LINE = r"(?<![\w.:/-])(\d\d?)x? [A-Z]|, (\d\d?)x? [^\W\d]"
_FEWEST_CARDS_IN_LINES, _FEWEST_CARDS_ON_A_LINE = 20, 30
_LONGEST_LIST = 20_000
_ASIAN_LANGUAGE = r"(?i)(?:ja|jpn?|ko|kr|zh|cn)\b.*|.*\b(?:jap[ao]n|[ck]or[eé]|chin[ae]).*"


def value_of(cell: str) -> str:
    """The cell as a person reads it, whatever a spreadsheet or Markdown did to it."""
    if cell.isascii() and cell.isalnum():
        return cell
    text = without_emphasis(re.sub(_AS_A_FORMULA, r"\1", tidy(cell)))
    if re.fullmatch(_DECIMAL, text) and not (text.isdigit() or re.fullmatch(_THOUSANDS, text)):
        value = float(text.replace(",", "."))  # A spreadsheet may write 4 as 4.0 or 4.0E+00.
        return str(int(value)) if value.is_integer() else text
    return text


def count_in(value: str) -> int | None:
    """The 4 of `4`, `x4`, `4 pcs` or `four`."""
    found = re.fullmatch(_COUNT, value)
    if found and (found[2] in (None, "×") or wording(found[2]).is_only(Meaning.UNIT)):
        return int(found[1])
    return number_named(value) if value.isalpha() else None


def tick_in(value: str) -> bool | None:
    """Whether a checklist's cell says yes. None if it says neither yes nor no."""
    if value in ("1", "✓", "✔", "✅", "☑") or wording(value).is_only(Meaning.TICKED):
        return True
    return False if value in ("0", "-", "☐", "✗", "❌") or is_a_no(value) else None


def is_a_no(value: str) -> bool:
    return wording(value).is_only(Meaning.UNTICKED)


def is_left_empty(cell: str) -> bool:
    """Whether an answer only says that there is none."""
    return len(cell) < 10 and (cell.strip() in "-–0" or is_a_no(cell))


def is_a_card_number(value: str) -> bool:
    return bool(re.fullmatch(_CARD_NUMBER, value))


def is_a_mangled_number(value: str) -> bool:
    """Whether a spreadsheet took a number such as 1/64 for a date or a fraction."""
    return bool(re.fullmatch(_TURNED_INTO_A_DATE, value))


def is_a_date(value: str) -> bool:
    return bool(re.match(_DATE, value))


def is_a_player_id(value: str) -> bool:
    return bool(re.fullmatch(_PLAYER_ID, value))


def email_in(value: str) -> str:
    return found[0] if "@" in value and (found := re.search(_EMAIL, value[:LONGEST_VALUE])) else ""


def is_an_attachment(value: str) -> bool:
    return bool(re.search(_ATTACHMENT, value))


def points_elsewhere(value: str) -> bool:
    """Whether it holds a link or a file's name."""
    return bool(re.search(_LINK, value)) or is_an_attachment(value)


def holds_a_list(text: str) -> bool:
    """By its counts alone: enough to find where the lists are, but not to read one."""
    is_one_line = "\n" not in text.strip()
    pattern = _COUNT_WITHIN_A_LINE if is_one_line else _COUNT_OF_A_LINE
    counts = [int(before or after) for before, after in re.findall(pattern, text[:_LONGEST_LIST])]
    fewest = _FEWEST_CARDS_ON_A_LINE if is_one_line else _FEWEST_CARDS_IN_LINES
    return len(counts) > 1 and sum(counts) >= fewest and (min(counts) <= 4 or not is_one_line)


def is_an_asian_language(cell: str) -> bool:
    """Return whether a cell names a language whose cards have their own sets and numbers."""
    return bool(re.fullmatch(_ASIAN_LANGUAGE, cell))
