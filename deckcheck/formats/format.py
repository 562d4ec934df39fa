"""Define a format and its parts. docs/formats.md lists the keys of its file."""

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
    """A day on which older cards leave a format, and the oldest mark or set that stays."""

    start: datetime.date
    first_mark: str = ""
    first_set: str = ""
    also: Sequence[str] = ()  # Prints that stay although their set has gone.
    without: Sequence[str] = ()  # Prints that go although their set stays.
    drops_energy: Sequence[str] = ()  # The names of basic Energy cards that leave.
    is_expected: bool = False  # It has not been announced, so its date is not known.


class Ban(NamedTuple):
    """A ban on a card, from its `start` to the day before its `until`."""

    name: str
    prints: Sequence[str] = ()  # If this is empty, every card of the name is banned.
    start: datetime.date | None = None
    until: datetime.date | None = None

    def in_force(self, day: datetime.date) -> bool:
        """Return whether the ban applies on a day."""
        return (self.start or day) <= day and (self.until is None or day < self.until)


class Format(NamedTuple):
    """A format's rules for every day, as its file gives them. Most fields are the file's keys."""

    name: str
    title: str
    size: int = 60
    copies: int | None = 4  # The most copies of one name, or None for no limit.
    prizes: int = 6
    tournament: bool = False
    early_sets: bool = False  # An organiser may allow a set from the day of its release.
    rotations: Sequence[Rotation] = ()
    coming_rotation: Rotation | None = None  # The format `next` applies it ahead of its day.
    marks: Sequence[str] | None = None
    first_set: str = ""
    sets: Sequence[str] | None = None
    bans: Sequence[Ban] = ()
    rule_boxes: bool = True  # Cards with a Rule Box, and ACE SPECs, are allowed.
    single_type: bool = False
    advice: Sequence[str] | bool = True  # The codes to give, or True for all and False for none.
    known_from: datetime.date = datetime.date.min
    known_until: datetime.date = datetime.date.max
    house_rules: Sequence[str] = ()
    path: Path | None = None  # The file of a custom format, or None for a built-in one.
    is_blank: bool = False  # Its file sets no rule.

    def gives_advice(self, code: str) -> bool:
        """Return whether the format gives the advice that has this code."""
        return self.advice if isinstance(self.advice, bool) else code in self.advice

    @property
    def is_for_beginners(self) -> bool:
        """Return whether the format gives advice for a first deck, as `balance` is."""
        return self.gives_advice("balance")


Groups = tuple[tuple[str, tuple[str, ...]], ...]  # Pairs of a name like "@draw" and card names.


class Requirement(NamedTuple):
    """Odds that a repository's config requires of a deck."""

    odds: str  # A query, or "mulligan".
    at_least: Fraction | None = None
    at_most: Fraction | None = None
    groups: Groups = ()
    place: str = "the config"  # The file and the line that require it.


def after_the_next_rotation(standard: Format, day: datetime.date) -> Format:
    """Return Standard as it will be after the first rotation that follows a day.

    Until that rotation is announced, the oldest mark is expected to leave, as it has every year.
    """
    for rotation in standard.rotations:
        if rotation.start > day:
            title = f"Standard from {rotation.start}"
            return standard._replace(title=title, coming_rotation=rotation)
    next_mark = chr(ord(standard.rotations[-1].first_mark) + 1)
    expected = Rotation(datetime.date.max, first_mark=next_mark, is_expected=True)
    return standard._replace(title="next season's expected Standard", coming_rotation=expected)
