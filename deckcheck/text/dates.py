"""Dates and times, in the form that options take and in those that people write."""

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
_WRITTEN = (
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
# In lower case after the time, or in another script on either side.
_MAY_NAME_A_HALF_OF_THE_DAY = r"@\s*[a-zà-ž]{2}|[^\W\d\0-ž]"


def parse_date(text: str) -> datetime.date:
    """Reads YYYY-MM-DD, and nothing else."""
    if not re.fullmatch(r"\d{4}-\d\d-\d\d", text):
        raise ValueError(f"'{text}' is not a date in the form YYYY-MM-DD")
    return _date(text, *map(int, text.split("-")))


def parse_deadline(text: str) -> datetime.datetime:
    """Read `2027-01-15 20:00`. A day with no time means the end of that day."""
    day, _, time = text.strip().replace("T", " ").partition(" ")
    if time and not re.fullmatch(_TIME_OF_DAY, time):
        raise ValueError(f"'{time}' is not a time such as 20:00, in the form's own clock")
    return datetime.datetime.combine(
        parse_date(day), written_time(text).time() if time else datetime.time.max
    )


def written_date(text: str, month_first: bool | None = None) -> datetime.date:
    """The date in `25 Dec 2026`, `25.12.2026` and their like. `1/2/2026` needs `month_first`."""
    return _date_and_rest(text, month_first)[0]


def _date_and_rest(text: str, month_first: bool | None) -> tuple[datetime.date, str]:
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
        return _date(text, int(found["year"]), month, day), text.replace(found[0], " ", 1)
    return parse_date(text), ""


def is_month_first(text: str) -> bool | None:
    """None unless the text starts with a date such as `4/24/2026`, which shows its order."""
    found = re.match(_EITHER_ORDER, text)
    first, second = (int(found["day"]), int(found["month"])) if found else (0, 0)
    return first < second if max(first, second) > _MONTHS_IN_A_YEAR else None


def written_time(text: str, month_first: bool | None = None) -> datetime.datetime:
    """A form's timestamp, in the form's own clock: any time zone in it is passed over.

    The time is read from what the date leaves, and what could change it must be understood.
    """
    day, rest = _date_and_rest(with_its_century(text), month_first)
    rest = re.sub(_TIME_ZONE, " ", re.sub(r"^\W*[T-]", " ", rest))
    if not (found := re.search(_TIME, rest)):
        if re.search(r"\d", rest):
            raise ValueError(f"'{text}' has no time such as 20:00")
        return datetime.datetime.combine(day, datetime.time.min)
    hour, around = int(found["hour"]), rest.replace(found[0], "@", 1)
    if (words := wording(around)).has(Meaning.MORNING, Meaning.AFTERNOON):
        hour = hour % 12 + 12 * words.has(Meaning.AFTERNOON)
    elif hour <= 12 and re.search(_MAY_NAME_A_HALF_OF_THE_DAY, around):
        raise ValueError(f"'{text}' could be before noon or after it")
    try:
        time = datetime.time(hour, int(found["minute"] or 0), int(found["second"] or 0))
    except ValueError as error:
        raise ValueError(f"'{found[0]}' is not a time from 00:00 to 23:59") from error
    return datetime.datetime.combine(day, time)


def with_its_century(timestamp: str) -> str:
    """`1/14/27 10:00` as `1/14/2027 10:00`."""
    return re.sub(r"^(\d\d?[/.]\d\d?[/.])(\d\d)\b", r"\g<1>20\2", timestamp)


def without_dates(text: str) -> str:
    """The text with `…` for each whole date that names its month."""

    def undated(found: re.Match[str]) -> str:
        return "…" if month_named(found["month"]) else found[0]

    for pattern in _WITH_A_NAMED_MONTH if re.search(r"\d{4}", text) else ():
        text = re.sub(rf"(?i)(?<!\w){pattern}", undated, text)
    return text


def _month(written: str) -> int | None:
    return int(written) if written.isdigit() else month_named(written)


def _date(text: str, year: int, month: int, day: int) -> datetime.date:
    try:
        return datetime.date(year, month, day)
    except ValueError as error:
        raise ValueError(f"'{text}' is not a date: {error}") from error
