"""Dates, in the form that options take and in those that people write."""

import datetime
import re

_MONTHS = (
    "jan(?:uary|uar)?|ledna",
    "feb(?:ruary|ruar)?|[úu]nora",
    "mar(?:ch)?|märz|b[řr]ezna",
    "apr(?:il)?|dubna",
    "ma[yi]|kv[ěe]tna",
    "jun[ei]?|[čc]ervna",
    "jul[yi]?|[čc]ervence",
    "aug(?:ust)?|srpna",
    "sep(?:t|tember)?|z[áa][řr][íi]",
    "o[ck]t(?:ober)?|[řr][íi]jna",
    "nov(?:ember)?|listopadu",
    "de[cz](?:ember)?|prosince",
)
MONTH = "|".join(_MONTHS)
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?"
_WRITTEN = (
    r"(?P<year>\d{4})[-/. ]+(?P<month>\d\d?)[-/. ]+(?P<day>\d\d?)",
    r"(?P<day>\d\d?)\. ?(?P<month>\d\d?)\. ?(?P<year>\d{4})",
    rf"{_DAY}[ /-](?:of )?(?P<month>{MONTH})\.?,?[ /-](?P<year>\d{{4}})",
    rf"(?P<month>{MONTH})\.?[ /-]{_DAY},?[ /-](?P<year>\d{{4}})",
    r"(?P<day>\d\d?)(?P<either_order>[/-])(?P<month>\d\d?)[/-](?P<year>\d{4})",
)


def parse_date(text: str) -> datetime.date:
    if not re.fullmatch(r"\d{4}-\d\d-\d\d", text):
        raise ValueError(f"'{text}' is not a date in the form YYYY-MM-DD")
    return _date(text, *map(int, text.split("-")))


def written_date(text: str, month_first: bool | None = None) -> datetime.date:
    """The date in `25 Dec 2026`, `25.12.2026` and their like. `1/2/2026` needs `month_first`."""
    for pattern in _WRITTEN:
        if not (found := re.search(rf"(?i)(?<!\d){pattern}(?!\d)", text)):
            continue
        day, month = int(found["day"]), _month(found["month"])
        if "either_order" in found.groupdict():
            shown = is_month_first(found[0])
            if shown is None and month_first is None and day != month:
                raise ValueError(f"'{text}' could be day or month first; write YYYY-MM-DD")
            if month_first if shown is None else shown:
                month, day = day, month
        return _date(text, int(found["year"]), month, day)
    return parse_date(text)


def is_month_first(text: str) -> bool | None:
    """None unless the text starts with a date such as `4/24/2026`, which shows its order."""
    found = re.match(_WRITTEN[-1], text)
    first, second = (int(found["day"]), int(found["month"])) if found else (0, 0)
    return first < second if max(first, second) > len(_MONTHS) else None


def without_dates(text: str) -> str:
    return re.sub(
        "(?i)" + "|".join(re.sub(r"\?P<\w+>", "?:", each) for each in _WRITTEN), "…", text
    )


def _month(written: str) -> int:
    named = (n for n, month in enumerate(_MONTHS, 1) if re.fullmatch(month, written, re.IGNORECASE))
    return int(written) if written.isdigit() else next(named)


def _date(text: str, year: int, month: int, day: int) -> datetime.date:
    try:
        return datetime.date(year, month, day)
    except ValueError as error:
        raise ValueError(f"'{text}' is not a date: {error}") from error
