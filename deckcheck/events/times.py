"""When each list was sent, in the form's own clock."""

import datetime
import re
from collections.abc import Sequence

from deckcheck.support import DeckcheckError
from deckcheck.text.dates import is_month_first, with_its_century, written_time

Time = datetime.datetime | None
_DAY_ZERO = datetime.datetime(1899, 12, 30)
_NEAR = datetime.timedelta(days=21)  # Lists come in about this long before a deadline.


def times_of(stamps: Sequence[str], deadline: Time) -> list[Time]:
    """The times of one file's timestamps. None for one that is missing or unreadable.

    `1/2/2027` is read as the file's other timestamps show, or else as is near the deadline.
    """
    shown = {
        order for stamp in stamps if (order := is_month_first(with_its_century(stamp))) is not None
    }
    readings = [[_time(stamp, order) for stamp in stamps] for order in shown or (True, False)]
    if len(readings) == 1 or readings[0] == readings[1]:
        return readings[0]
    if not deadline:
        return min(readings, key=_span)
    if len({tuple(bool(time and time > deadline) for time in each) for each in readings}) == 1:
        return min(readings, key=_span)
    near = [each for each in readings if all(abs(t - deadline) <= _NEAR for t in each if t)]
    if len(near) != 1:
        example = next(stamp for stamp in stamps if _time(stamp, True) != _time(stamp, False))
        raise DeckcheckError(
            f"the time '{example}' could be day or month first, which decides who is late; "
            "format that column as YYYY-MM-DD"
        )
    return near[0]


def is_newest_first(times: Sequence[Time]) -> bool:
    known = [time for time in times if time]
    return len(set(known)) > 1 and known == sorted(known, reverse=True)


def _time(stamp: str, month_first: bool) -> Time:
    if re.fullmatch(r"[4-6]\d{4}[.,]\d+", stamp):  # A spreadsheet's count of days.
        return _DAY_ZERO + datetime.timedelta(days=float(stamp.replace(",", ".")))
    try:
        return written_time(stamp, month_first) if stamp else None
    except ValueError:
        return None


def _span(times: Sequence[Time]) -> datetime.timedelta:
    known = [time for time in times if time]
    return max(known) - min(known) if known else datetime.timedelta()
