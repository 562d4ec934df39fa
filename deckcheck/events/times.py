"""Read a form's timestamps, so that `people` can tell when each list was sent.

Times stay in the form's own time zone.
"""

import datetime
import re
from collections.abc import Sequence

from deckcheck.support import DeckcheckError
from deckcheck.text.dates import expand_two_digit_year, is_month_first, parse_timestamp

Time = datetime.datetime | None
_SPREADSHEET_DAY_ZERO = datetime.datetime(1899, 12, 30)
_NEAR_DEADLINE = datetime.timedelta(days=21)  # Lists come in about this long before a deadline.


def times_of(stamps: Sequence[str], deadline: Time) -> list[Time]:
    """Parse one file's timestamps, giving None for each that is missing or unreadable.

    `1/2/2027` may be month first or day first. It is read in the order that the file's other
    timestamps show. Failing that, the order that puts the times closest together is used, unless
    the order decides who is late: then exactly one order must put them all near the deadline.
    """
    orders = {is_month_first(expand_two_digit_year(stamp)) for stamp in stamps}
    known_orders = {order for order in orders if order is not None}
    readings = [
        [_parse_time(stamp, month_first) for stamp in stamps]
        for month_first in known_orders or (True, False)
    ]
    if len(readings) == 1 or readings[0] == readings[1]:
        return readings[0]
    if not deadline or _flag_late(readings[0], deadline) == _flag_late(readings[1], deadline):
        return min(readings, key=_time_span)
    plausible = [times for times in readings if _are_near(times, deadline)]
    if len(plausible) != 1:
        example = next(
            stamp
            for stamp in stamps
            if _parse_time(stamp, month_first=True) != _parse_time(stamp, month_first=False)
        )
        raise DeckcheckError(
            f"the time '{example}' could be day or month first, which decides who is late; "
            "format that column as YYYY-MM-DD"
        )
    return plausible[0]


def is_newest_first(times: Sequence[Time]) -> bool:
    """Return whether the known times run from newest to oldest, and are not all the same."""
    known = [time for time in times if time]
    return len(set(known)) > 1 and known == sorted(known, reverse=True)


def _parse_time(stamp: str, month_first: bool) -> Time:
    """Return the time in a timestamp, or None if it is empty or unreadable."""
    if re.fullmatch(r"[4-6]\d{4}[.,]\d+", stamp):  # A spreadsheet stores a time as a count of days.
        return _SPREADSHEET_DAY_ZERO + datetime.timedelta(days=float(stamp.replace(",", ".")))
    try:
        return parse_timestamp(stamp, month_first) if stamp else None
    except ValueError:
        return None


def _time_span(times: Sequence[Time]) -> datetime.timedelta:
    """Return how long it is from the earliest known time to the latest."""
    known = [time for time in times if time]
    return max(known) - min(known) if known else datetime.timedelta()


def _flag_late(times: Sequence[Time], deadline: datetime.datetime) -> list[bool]:
    """Return, for each time, whether it is known to be after the deadline."""
    return [time is not None and time > deadline for time in times]


def _are_near(times: Sequence[Time], deadline: datetime.datetime) -> bool:
    """Return whether every known time is within three weeks of the deadline."""
    return all(abs(time - deadline) <= _NEAR_DEADLINE for time in times if time)
