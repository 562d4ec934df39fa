"""The public functions. They read no deckcheck.yaml and print nothing."""

import datetime
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from os import PathLike, fspath
from pathlib import Path

from deckcheck.analysis.openings import opening_of
from deckcheck.analysis.session import Session, Submission
from deckcheck.analysis.settings import Settings
from deckcheck.analysis.sources import Source
from deckcheck.analysis.validation import judge
from deckcheck.odds.query import parse_query
from deckcheck.support.errors import DeckcheckError as DeckcheckError

Decklist = str | PathLike[str]
File = str | PathLike[str]


@dataclass(frozen=True, kw_only=True)
class Finding:
    code: str
    severity: str  # "error", "warning" or "advice"
    line: int | None
    message: str
    help: str


@dataclass(frozen=True, kw_only=True)
class Result:
    verdict: str  # "legal", "unverified" or "illegal"
    findings: tuple[Finding, ...]
    playable_in: Mapping[str, str]  # A verdict for each tournament format.


def validate(
    decklist: Decklist,
    *,
    format: File | None = None,
    date: datetime.date | None = None,
    cards: Iterable[File] = (),
) -> Result:
    """Check one deck. A `str` is the text of a list, and a `Path` is a file that holds one."""
    report = judge(_read(decklist, format, cards, date))
    findings = tuple(
        Finding(code=f.code, severity=str(f.severity), line=f.line, message=f.message, help=f.help)
        for f in report.findings
    )
    playable_in = {name: str(verdict) for name, verdict in report.playable_in.items()}
    return Result(verdict=str(report.verdict), findings=findings, playable_in=playable_in)


def mulligan_chance(
    decklist: Decklist, *, format: File | None = None, cards: Iterable[File] = ()
) -> Fraction:
    """The exact chance that an opening hand has no Basic Pokémon."""
    return opening_of(_read(decklist, format, cards), raw=True).mulligan


def chance(
    decklist: Decklist,
    query: str,
    *,
    turn: int = 0,
    raw: bool = False,
    format: File | None = None,
    cards: Iterable[File] = (),
) -> Fraction:
    """The exact answer to a query, for a kept hand unless `raw`."""
    opening = opening_of(_read(decklist, format, cards), raw=raw)
    return opening.chance(parse_query(query, opening, turn))


def _read(
    decklist: Decklist,
    format: File | None,
    cards: Iterable[File],
    date: datetime.date | None = None,
) -> Submission:
    if isinstance(date, datetime.datetime):
        date = date.date()
    settings = Settings(fspath(format) if format else None, date, [Path(each) for each in cards])
    source = Source("decklist", decklist) if isinstance(decklist, str) else Source(fspath(decklist))
    return Session(settings).read_one(source)
