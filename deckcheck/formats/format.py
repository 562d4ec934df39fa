"""A format; docs/formats.md lists the keys of its file."""

import datetime
from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

NEXT = "next"
TOURNAMENT_FORMATS = ("standard", "expanded", "glc")
BUILT_IN = (*TOURNAMENT_FORMATS, NEXT, "unlimited", "limited", "half")
MULLIGAN = "mulligan"
HAND_SIZE = 7


class Rotation(NamedTuple):
    start: datetime.date
    first_mark: str = ""
    first_set: str = ""
    also: Sequence[str] = ()  # Prints that stay although their set has gone.
    without: Sequence[str] = ()  # Prints that go although their set stays.
    drops_energy: Sequence[str] = ()
    is_expected: bool = False  # Not announced, and so with no date.


class Ban(NamedTuple):
    name: str
    prints: Sequence[str] = ()  # With none, every card of the name.
    start: datetime.date | None = None
    until: datetime.date | None = None

    def in_force(self, day: datetime.date) -> bool:
        return (self.start or day) <= day and (self.until is None or day < self.until)


class Format(NamedTuple):
    name: str
    title: str
    size: int = 60
    copies: int | None = 4
    prizes: int = 6
    tournament: bool = False
    early_sets: bool = False  # An organiser may allow a set from the day of its release.
    rotations: Sequence[Rotation] = ()
    coming: Rotation | None = None  # Applied ahead of its day.
    marks: Sequence[str] | None = None
    first_set: str = ""
    sets: Sequence[str] | None = None
    bans: Sequence[Ban] = ()
    rule_boxes: bool = True
    single_type: bool = False
    advice: Sequence[str] | bool = True  # Codes, or all or none.
    known_from: datetime.date = datetime.date.min
    known_until: datetime.date = datetime.date.max
    house_rules: Sequence[str] = ()
    path: Path | None = None  # Of a custom format.
    is_blank: bool = False  # Its file sets no rule.

    def gives(self, code: str) -> bool:
        return self.advice if isinstance(self.advice, bool) else code in self.advice

    @property
    def is_for_beginners(self) -> bool:
        return self.gives("balance")


Groups = tuple[tuple[str, tuple[str, ...]], ...]  # "@draw", with the names of its cards.


class Requirement(NamedTuple):
    """Odds that a repository's config requires of a deck."""

    odds: str  # A query, or "mulligan".
    at_least: Fraction | None = None
    at_most: Fraction | None = None
    groups: Groups = ()
    place: str = "the config"  # Its file and its line.


def after_the_next_rotation(standard: Format, day: datetime.date) -> Format:
    """Until one is announced, the oldest mark is expected to leave, as it has every year."""
    if announced := next((each for each in standard.rotations if each.start > day), None):
        return standard._replace(title=f"Standard from {announced.start}", coming=announced)
    mark = chr(ord(standard.rotations[-1].first_mark) + 1)
    expected = Rotation(datetime.date.max, first_mark=mark, is_expected=True)
    return standard._replace(title="next season's expected Standard", coming=expected)
