"""How one list is to be judged."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

MULLIGAN = "mulligan"


class Requirement(NamedTuple):
    odds: str  # A query, or "mulligan".
    at_least: Fraction | None = None
    at_most: Fraction | None = None


@dataclass(frozen=True)
class Settings:
    """From flags or from the config. What one leaves unset, the next may set."""

    format: str | None = None
    date: datetime.date | None = None
    cards: Sequence[Path] = ()
    ignore: Sequence[str] = ()
    strict: bool = False
    require_verified: bool = False
    style: str | None = None
    require: Sequence[Requirement] = ()
