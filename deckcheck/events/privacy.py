"""Any date that a player writes may be their date of birth, whatever its label."""

import re

from deckcheck.decklist.details import details_in
from deckcheck.text.dates import without_dates

_YEAR = r"(?:19|20)\d\d"
_IN_DIGITS = (
    rf"(?<!\d)(?:\d\d?([./-]) ?\d\d?\1 ?(?:\d\d){{1,2}}|\d\d? \d\d? {_YEAR}"
    rf"|{_YEAR}(?:[-/.年] ?\d\d?[-/.月] ?\d\d?|[01]\d[0-3]\d)|[0-3]\d[0-3]\d{_YEAR})(?!\d)"
)
_A_YEAR = rf"(?<!\d){_YEAR}(?!\d)"
_SIGN_OF_A_DATE = rf"{_YEAR}|[./-] ?\d\d?[./-]"


def without_years(text: str) -> str:
    """With no dates, and no year that stands alone."""
    return re.sub(_A_YEAR, "…", _undated(text))


def without_stray_dates(text: str) -> str:
    """A list with dates left only where they are read: in comments and known details."""
    if not re.search(_SIGN_OF_A_DATE, text):
        return text
    return "".join(
        line
        if line.lstrip().startswith(("#", "//")) or details_in(line.strip())
        else _undated(line)
        for line in text.splitlines(keepends=True)
    )


def _undated(text: str) -> str:
    # Digits go first, or the end of an ID just before a date would be taken for its year.
    return (
        without_dates(re.sub(_IN_DIGITS, "…", text)) if re.search(_SIGN_OF_A_DATE, text) else text
    )
