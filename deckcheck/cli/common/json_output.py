"""What every JSON output shares."""

import json
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from deckcheck.checks.finding import Finding
from deckcheck.decklist.deck import Match

SCHEMA = 1
Json = dict[str, Any]


def document(body: Mapping[str, Any], *, indent: int | None = 2) -> str:
    """Every Fraction in the body becomes an exact pair."""
    text = json.dumps(
        {"schema": SCHEMA, **body}, indent=indent, check_circular=False, default=_encoded
    )
    return text.replace("##[", "##\\u005b")  # GitHub's runner obeys `##[` anywhere in a log.


def _encoded(value: object) -> object:
    if isinstance(value, Fraction):
        exact = f"{value.numerator}/{value.denominator}"
        return {"fraction": exact, "value": round(float(value), 6)}
    return str(value)


def card_json(match: Match) -> Json:
    return {"name": match.card.name, "set": match.set or None, "number": match.number or None}


def finding_json(finding: Finding) -> Json:
    return {
        "code": finding.code,
        "severity": finding.severity,
        "line": finding.line,
        "lines": [quote.line.number for quote in finding.quotes],
        "message": finding.message,
        "help": finding.help,
    }
