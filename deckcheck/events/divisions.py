"""Work out a player's age division from a typed date of birth, which may be wrong.

`people` calls this for each player of an event, and `sheet` for a single list.
"""

import datetime
import re
from typing import NamedTuple

from deckcheck.decklist.details import Player
from deckcheck.text.dates import parse_written_date

DIVISIONS = ("Junior", "Senior", "Masters")
_FIRST_MONTH_OF_SEASON = 9
# For divisions, an age is the year in which the season ends minus the year of birth.
_OLDEST_JUNIOR, _OLDEST_SENIOR = 12, 16
# A form's date field is preset to today, and some people do not change it.
_YOUNGEST_PLAYER, _OLDEST_PLAYER = 3, 110
_YEAR = r"(?<!\d)(\d{4})(?!\d)|^((?:19|20)\d\d)[01]\d[0-3]\d$|^[0-3]\d[0-3]\d((?:19|20)\d\d)$"
_DIVISION_PREFIXES = {"Junior": r"(?i)j[urn]", "Senior": r"(?i)s[er]", "Masters": r"(?i)m[as]"}


class Age(NamedTuple):
    """A player's division and date of birth, with any warnings about them."""

    division: str = ""
    born: str = ""  # The date to print on the sheet. It is empty if the typed date is impossible.
    is_sure: bool = True  # If this is false, no division is ticked on the sheet.
    warnings: tuple[str, ...] = ()


def division_in(year: int, day: datetime.date) -> str:
    """Return the age division, on the given day, of a player who was born in the given year."""
    junior, senior, masters = DIVISIONS
    season = day.year + 1 if day.month >= _FIRST_MONTH_OF_SEASON else day.year
    age = season - year
    if age <= _OLDEST_JUNIOR:
        return junior
    return senior if age <= _OLDEST_SENIOR else masters


def year_of_birth(born: str, day: datetime.date) -> int | None:
    """Return the year in a typed date of birth, or None if it has none or the date is impossible.

    `day` is the day of the event, on which the player must have a plausible age.
    """
    found = re.search(_YEAR, born)
    year = int("".join(found.groups(""))) if found else 0
    if not _YOUNGEST_PLAYER <= day.year - year <= _OLDEST_PLAYER:
        return None
    try:
        parse_written_date(born, month_first=False)
    except ValueError as error:
        # The error has a cause if no such day exists. Otherwise only the date's layout is unknown.
        if error.__cause__:
            return None
    return year


def age_of(registered: Player, sent: Player, day: datetime.date) -> Age:
    """Work out a player's division from their details on the roster and on the form.

    The roster outranks the form, and a year of birth outranks a stated division.
    """
    roster_year = year_of_birth(registered.born, day)
    form_year = year_of_birth(sent.born, day)
    warnings = []
    if registered.born and not roster_year:
        warnings.append("the date of birth on the roster is impossible, or has no clear year")
    if sent.born and not form_year:
        warnings.append("the date of birth on the form is impossible, or has no clear year")
    if roster_year and form_year and roster_year != form_year:
        warnings.append("the roster and the form give different years of birth")

    stated = [_parse_division(registered.division), _parse_division(sent.division)]
    if year := roster_year or form_year:
        division = division_in(year, day)
    elif warnings:
        division = ""
    else:
        division = stated[0] or stated[1]
    conflicting = {name for name in stated if division and name not in ("", division)}
    for name in sorted(conflicting):
        warnings.append(f"the division is given as {name}, but works out as {division}")

    if form_year and roster_year in (None, form_year):
        born = sent.born
    else:
        born = registered.born if roster_year else ""
    is_sure = bool(roster_year) or not conflicting
    return Age(division, born, is_sure, tuple(warnings))


def _parse_division(text: str) -> str:
    """Return the division that a text such as `Jr` or `masters` means, or "" if it means none."""
    for division, prefix in _DIVISION_PREFIXES.items():
        if re.match(prefix, text):
            return division
    return ""
