"""Age divisions, and what a typed date of birth can be trusted for."""

import datetime
import re
from typing import NamedTuple

from deckcheck.decklist.details import Player
from deckcheck.text.dates import written_date

DIVISIONS = ("Junior", "Senior", "Masters")
_SEASON_STARTS_IN = 9
_OLDEST_JUNIOR, _OLDEST_SENIOR = 12, 16  # The season's year less the year of birth.
_YOUNGEST, _OLDEST = 3, 110  # A form's date starts as today's, and some leave it so.
_YEAR = r"(?<!\d)(\d{4})(?!\d)|^((?:19|20)\d\d)[01]\d[0-3]\d$|^[0-3]\d[0-3]\d((?:19|20)\d\d)$"
_AS_TYPED = {"Junior": r"(?i)j[urn]", "Senior": r"(?i)s[er]", "Masters": r"(?i)m[as]"}


class Age(NamedTuple):
    division: str = ""
    born: str = ""  # For the sheet. Empty if it is impossible.
    is_sure: bool = True  # Else no box is ticked.
    warnings: tuple[str, ...] = ()


def division_in(year: int, day: datetime.date) -> str:
    """The division, on that day, of someone who was born in that year."""
    age = day.year + (day.month >= _SEASON_STARTS_IN) - year
    return DIVISIONS[(age > _OLDEST_JUNIOR) + (age > _OLDEST_SENIOR)]


def year_of_birth(born: str, day: datetime.date) -> int | None:
    """The year, if the text has one and is a date on which a player can have been born."""
    found = re.search(_YEAR, born)
    year = int("".join(found.groups(""))) if found else 0
    if not _YOUNGEST <= day.year - year <= _OLDEST:
        return None
    try:
        written_date(born, month_first=False)
    except ValueError as error:
        return None if error.__cause__ else year  # It has a cause if there is no such day.
    return year


def age_of(registered: Player, sent: Player, day: datetime.date) -> Age:
    """A player's division by the roster and the form. The roster's word outranks the form's."""
    warnings = []
    years = [year_of_birth(each.born, day) for each in (registered, sent)]
    for each, year, where in zip((registered, sent), years, ("roster", "form"), strict=True):
        if each.born and not year:
            warnings.append(f"the date of birth on the {where} is impossible, or has no clear year")
    if all(years) and years[0] != years[1]:
        warnings.append("the roster and the form give different years of birth")
    claims = [_division_named(each.division) for each in (registered, sent)]
    year = years[0] or years[1]
    division = division_in(year, day) if year else "" if warnings else claims[0] or claims[1]
    others = {claim for claim in claims if division and claim not in ("", division)}
    warnings += [f"the division is given as {each}, but works out as {division}" for each in others]
    born = sent.born if years[1] and years[0] in (None, years[1]) else ""
    born = born or (registered.born if years[0] else "")
    return Age(division, born, bool(years[0]) or not others, tuple(warnings))


def _division_named(text: str) -> str:
    return next((name for name, start in _AS_TYPED.items() if re.match(start, text)), "")
