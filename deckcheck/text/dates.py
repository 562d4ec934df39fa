"""Parse dates and times, both in the strict form that options take and as people write them.

The strict form is for options and configs. The rest is for forms' timestamps and dates of birth.
"""

import datetime
import re

from deckcheck.text.words import Meaning, month_named, wording

_MONTHS_IN_A_YEAR = 12
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|er|\.)?"
_MONTH = r"(?P<month>[^\W\d_]{3,12})\.?"
_EITHER_ORDER = r"(?P<day>\d\d?)(?P<either_order>[/-])(?P<month>\d\d?)[/-](?P<year>\d{4})"
_WITH_A_NAMED_MONTH = (
    rf"{_DAY}[ /-]?(?:of |de )?{_MONTH},?[ /-]?(?:de )?(?P<year>\d{{4}})",
    rf"{_MONTH}[ /-]{_DAY},?[ /-](?P<year>\d{{4}})",
)
_WRITTEN_DATES = (
    r"(?<!\d[/.-])(?P<year>\d{4})[-/. 年]+(?P<month>\d\d?)[-/. 月]+(?P<day>\d\d?)日?",
    r"(?P<day>\d\d?)\. ?(?P<month>\d\d?)\. ?(?P<year>\d{4})",
    *_WITH_A_NAMED_MONTH,
    _EITHER_ORDER,
)
_TIME = (
    r"(?<![\d:+-])(?P<hour>\d\d?)(?:[:h.](?P<minute>\d\d)(?:[:.](?P<second>\d\d))?|(?= ?[AaPp]))"
)
_TIME_OF_DAY = r"(?i)\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?"
_TIME_ZONE = (
    r"(?<=[\d ])(?:Z|(?!AM|PM)[A-Z]{2,5})? ?[+−-]\d\d?(?::?\d\d)?\b|\b(?!AM|PM)[A-Z]{3,5}\b"
)
# An unknown word for a.m. or p.m.: in lower case after the time, or in another script on either
# side of it. The `@` stands for the time.
_POSSIBLE_AM_OR_PM = r"@\s*[a-zà-ž]{2}|[^\W\d\0-ž]"


def parse_date(text: str) -> datetime.date:
    """Parse a date in the form YYYY-MM-DD. Raise `ValueError` for any other text."""
    if not re.fullmatch(r"\d{4}-\d\d-\d\d", text):
        raise ValueError(f"'{text}' is not a date in the form YYYY-MM-DD")
    return _make_date(text, *map(int, text.split("-")))


def parse_deadline(text: str) -> datetime.datetime:
    """Parse a deadline such as `2027-01-15 20:00`. A day with no time means the end of that day."""
    day, _, time = text.strip().replace("T", " ").partition(" ")
    if time and not re.fullmatch(_TIME_OF_DAY, time):
        raise ValueError(f"'{time}' is not a time such as 20:00, in the form's own clock")
    return datetime.datetime.combine(
        parse_date(day), parse_timestamp(text).time() if time else datetime.time.max
    )


def parse_written_date(text: str, month_first: bool | None = None) -> datetime.date:
    """Parse the date in a text such as `25 Dec 2026` or `25.12.2026`, or raise `ValueError`.

    A date that could be read in either order, such as `1/2/2026`, needs `month_first`.
    """
    return _extract_date(text, month_first)[0]


def _extract_date(text: str, month_first: bool | None) -> tuple[datetime.date, str]:
    """Return the date in a text, and the text without it. Raise `ValueError` if it has none."""
    for pattern in _WRITTEN_DATES:
        found = re.search(rf"(?i)(?<!\d){pattern}(?!\d)", text)
        if not found:
            continue
        day, month = int(found["day"]), _parse_month(found["month"])
        if month is None:
            continue
        if pattern is _EITHER_ORDER:
            starts_with_month = is_month_first(found[0])
            if starts_with_month is None:
                starts_with_month = month_first
            if starts_with_month is None and day != month:
                raise ValueError(f"'{text}' could be day or month first; write YYYY-MM-DD")
            if starts_with_month:
                month, day = day, month
        return _make_date(text, int(found["year"]), month, day), text.replace(found[0], " ", 1)
    return parse_date(text), ""


def is_month_first(text: str) -> bool | None:
    """Return whether the date that starts a text has its month first, as `4/24/2026` has.

    Return None if the text starts with no such date, or if its numbers do not show their order.
    """
    found = re.match(_EITHER_ORDER, text)
    if not found:
        return None
    first, second = int(found["day"]), int(found["month"])
    return first < second if max(first, second) > _MONTHS_IN_A_YEAR else None


def parse_timestamp(text: str, month_first: bool | None = None) -> datetime.datetime:
    """Parse a form's timestamp in the form's own clock, ignoring any time zone in it.

    The time is read from the text that is left once the date is taken out, and is midnight if
    there is none. Raise `ValueError` if an unknown word could mean a.m. or p.m.
    """
    day, rest = _extract_date(expand_two_digit_year(text), month_first)
    rest = re.sub(_TIME_ZONE, " ", re.sub(r"^\W*[T-]", " ", rest))
    found = re.search(_TIME, rest)
    if not found:
        if re.search(r"\d", rest):
            raise ValueError(f"'{text}' has no time such as 20:00")
        return datetime.datetime.combine(day, datetime.time.min)
    hour = int(found["hour"])
    around_the_time = rest.replace(found[0], "@", 1)
    words = wording(around_the_time)
    if words.has(Meaning.AFTERNOON):
        hour = hour % 12 + 12
    elif words.has(Meaning.MORNING):
        hour %= 12
    elif hour <= 12 and re.search(_POSSIBLE_AM_OR_PM, around_the_time):
        raise ValueError(f"'{text}' could be before noon or after it")
    try:
        time = datetime.time(hour, int(found["minute"] or 0), int(found["second"] or 0))
    except ValueError as error:
        raise ValueError(f"'{found[0]}' is not a time from 00:00 to 23:59") from error
    return datetime.datetime.combine(day, time)


def expand_two_digit_year(timestamp: str) -> str:
    """Expand a timestamp's two-digit year, so that `1/14/27 10:00` becomes `1/14/2027 10:00`."""
    return re.sub(r"^(\d\d?[/.]\d\d?[/.])(\d\d)\b", r"\g<1>20\2", timestamp)


def without_dates(text: str) -> str:
    """Replace each full date that names its month, such as `24 March 2013`, with `…`."""

    def hide_date(found: re.Match[str]) -> str:
        return "…" if month_named(found["month"]) else found[0]

    if not re.search(r"\d{4}", text):
        return text
    for pattern in _WITH_A_NAMED_MONTH:
        text = re.sub(rf"(?i)(?<!\w){pattern}", hide_date, text)
    return text


def _parse_month(written: str) -> int | None:
    """Return the number of a month that is written in digits or by name, or None if unknown."""
    return int(written) if written.isdigit() else month_named(written)


def _make_date(text: str, year: int, month: int, day: int) -> datetime.date:
    """Build a date. If there is no such day, raise a `ValueError` that quotes `text`."""
    try:
        return datetime.date(year, month, day)
    except ValueError as error:
        raise ValueError(f"'{text}' is not a date: {error}") from error
