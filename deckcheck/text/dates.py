"""Dates and times, in the form that options take and in those that people write."""

import datetime
import re

from deckcheck.text.words import month_named

_MONTHS_IN_A_YEAR = 12
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|er|\.)?"
_MONTH = r"(?P<month>[^\W\d_]{3,})\.?"
_EITHER_ORDER = r"(?P<day>\d\d?)(?P<either_order>[/-])(?P<month>\d\d?)[/-](?P<year>\d{4})"
_WRITTEN = (
    r"(?P<year>\d{4})[-/. ]+(?P<month>\d\d?)[-/. ]+(?P<day>\d\d?)",
    r"(?P<day>\d\d?)\. ?(?P<month>\d\d?)\. ?(?P<year>\d{4})",
    rf"{_DAY}[ /-]?(?:of |de )?{_MONTH},?[ /-]?(?:de )?(?P<year>\d{{4}})",
    rf"{_MONTH}[ /-]{_DAY},?[ /-](?P<year>\d{{4}})",
    _EITHER_ORDER,
)


def parse_date(text: str) -> datetime.date:
    """Reads YYYY-MM-DD, and nothing else."""
    if not re.fullmatch(r"\d{4}-\d\d-\d\d", text):
        raise ValueError(f"'{text}' is not a date in the form YYYY-MM-DD")
    return _date(text, *map(int, text.split("-")))


def written_date(text: str, month_first: bool | None = None) -> datetime.date:
    """The date in `25 Dec 2026`, `25.12.2026` and their like. `1/2/2026` needs `month_first`."""
    for pattern in _WRITTEN:
        found = re.search(rf"(?i)(?<!\d){pattern}(?!\d)", text)
        if not found or (month := _month(found["month"])) is None:
            continue
        day = int(found["day"])
        if pattern is _EITHER_ORDER:
            shown = is_month_first(found[0])
            if shown is None and month_first is None and day != month:
                raise ValueError(f"'{text}' could be day or month first; write YYYY-MM-DD")
            if month_first if shown is None else shown:
                month, day = day, month
        return _date(text, int(found["year"]), month, day)
    return parse_date(text)


def is_month_first(text: str) -> bool | None:
    """None unless the text starts with a date such as `4/24/2026`, which shows its order."""
    found = re.match(_EITHER_ORDER, text)
    first, second = (int(found["day"]), int(found["month"])) if found else (0, 0)
    return first < second if max(first, second) > _MONTHS_IN_A_YEAR else None


def without_dates(text: str) -> str:
    def undated(found: re.Match[str]) -> str:
        return found[0] if _month(found["month"]) is None else "…"

    for pattern in _WRITTEN:
        text = re.sub(f"(?i){pattern}", undated, text)
    return text


def _month(written: str) -> int | None:
    return int(written) if written.isdigit() else month_named(written)


def _date(text: str, year: int, month: int, day: int) -> datetime.date:
    try:
        return datetime.date(year, month, day)
    except ValueError as error:
        raise ValueError(f"'{text}' is not a date: {error}") from error
