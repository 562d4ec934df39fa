"""Provide the public Python functions, which call `validation/pipeline.py` as the commands do.

They read no deckcheck.yaml, use no network and print nothing.
"""

import datetime
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from os import PathLike, fspath
from pathlib import Path

from deckcheck.formats.format import TOURNAMENT_FORMATS
from deckcheck.odds.query import parse_query
from deckcheck.sources.submission import plain_file
from deckcheck.support import DeckcheckError as DeckcheckError
from deckcheck.validation.choosing import Request
from deckcheck.validation.config import Settings
from deckcheck.validation.for_odds import opening_of
from deckcheck.validation.library import shared_library
from deckcheck.validation.pipeline import Pipeline
from deckcheck.validation.reading import LoadedDeck
from deckcheck.validation.report import Detail, check

_DETAIL = Detail(advice=True, other_formats=TOURNAMENT_FORMATS)

Decklist = str | PathLike[str]
File = str | PathLike[str]


@dataclass(frozen=True, kw_only=True)
class Finding:
    """An error, a warning or a piece of advice about a deck."""

    code: str
    severity: str  # "error", "warning" or "advice"
    line: int | None
    message: str
    help: str


@dataclass(frozen=True, kw_only=True)
class Result:
    """The verdict on a deck, with the findings behind it."""

    verdict: str  # "legal", "unverified" or "illegal"
    findings: tuple[Finding, ...]
    playable_in: Mapping[str, str]  # A verdict for each tournament format.


class Checker:
    """A set of cards and settings for checking many lists. Make a new one after an update.

    A decklist that is a `str` is the text of a list, and a `Path` is a file that holds one.
    """

    def __init__(
        self,
        *,
        format: File | None = None,
        date: datetime.date | None = None,
        cards: Iterable[File] = (),
    ) -> None:
        flags = _flags_from_arguments(format, date, cards)
        self._pipeline = Pipeline(Request(flags), library=shared_library(flags))

    def validate(self, decklist: Decklist) -> Result:
        """Check one deck."""
        report = check(self._load_deck(decklist), _DETAIL)
        findings = tuple(
            Finding(
                code=finding.code,
                severity=str(finding.severity),
                line=finding.line,
                message=finding.message,
                help=finding.help,
            )
            for finding in report.findings
        )
        playable_in = {name: str(standing.verdict) for name, standing in report.playable_in.items()}
        return Result(verdict=str(report.verdict), findings=findings, playable_in=playable_in)

    def mulligan_chance(self, decklist: Decklist) -> Fraction:
        """Return the exact chance that an opening hand has no Basic Pokémon."""
        return opening_of(self._load_deck(decklist), raw=True).mulligan

    def chance(
        self, decklist: Decklist, query: str, *, turn: int = 0, raw: bool = False
    ) -> Fraction:
        """Return the exact answer to an odds query.

        It assumes an opening hand that has a Basic Pokémon, unless `raw` is true.
        """
        _require_type("query", query, str, "a str")
        _require_type("turn", turn, int, "an int")
        opening = opening_of(self._load_deck(decklist), raw=raw)
        return parse_query(query, opening, turn).chance(opening)

    def _load_deck(self, decklist: Decklist) -> LoadedDeck:
        _require_type("decklist", decklist, (str, PathLike), "a str or a Path")
        if isinstance(decklist, str):
            return self._pipeline.read_single_deck([plain_file("decklist", decklist)])
        return self._pipeline.read_single_deck(self._pipeline.opener.open(fspath(decklist)))


def validate(
    decklist: Decklist,
    *,
    format: File | None = None,
    date: datetime.date | None = None,
    cards: Iterable[File] = (),
) -> Result:
    """Check one deck. A `str` is the text of a list, and a `Path` is a file that holds one."""
    return Checker(format=format, date=date, cards=cards).validate(decklist)


def mulligan_chance(
    decklist: Decklist, *, format: File | None = None, cards: Iterable[File] = ()
) -> Fraction:
    """Return the exact chance that an opening hand has no Basic Pokémon."""
    return Checker(format=format, cards=cards).mulligan_chance(decklist)


def chance(
    decklist: Decklist,
    query: str,
    *,
    turn: int = 0,
    raw: bool = False,
    format: File | None = None,
    cards: Iterable[File] = (),
) -> Fraction:
    """Return the exact answer to an odds query.

    It assumes an opening hand that has a Basic Pokémon, unless `raw` is true.
    """
    return Checker(format=format, cards=cards).chance(decklist, query, turn=turn, raw=raw)


def _require_type(name: str, value: object, types: type | tuple[type, ...], wanted: str) -> None:
    """Raise `TypeError` unless an argument has one of these types, which `wanted` describes."""
    if not isinstance(value, types):
        raise TypeError(f"{name} must be {wanted}, not {type(value).__name__}")


def _flags_from_arguments(
    format: File | None, date: datetime.date | None, cards: Iterable[File]
) -> Settings:
    """Check the types of a caller's arguments, and return them as if they were flags."""
    _require_type("format", "" if format is None else format, (str, PathLike), "a name or a path")
    _require_type("date", date or datetime.date.min, datetime.date, "a datetime.date")
    if (isinstance(cards, str | PathLike) and cards) or not isinstance(cards, Iterable | None):
        raise TypeError(f"cards must be a list of paths, not {type(cards).__name__}")
    paths = list(cards or ())
    for path in paths:
        _require_type("each of cards", path, (str, PathLike), "a path")
    day = date.date() if isinstance(date, datetime.datetime) else date
    return Settings(fspath(format) if format else None, day, tuple(map(Path, paths)), update=False)
