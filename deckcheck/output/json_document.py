"""What every JSON output shares."""

import json
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from deckcheck.analysis.caveats import Caveats

SCHEMA = 1
Json = dict[str, Any]


def document(body: Mapping[str, Any], *, compact: bool = False) -> str:
    """Every Fraction in the body becomes an exact pair."""
    text = json.dumps({"schema": SCHEMA, **body}, indent=None if compact else 2, default=_encoded)
    # GitHub's runner obeys `##[` anywhere in a log.
    return text.replace("##[", "##\\u005b")


def caveats_json(caveats: Caveats) -> Json:
    return {"warnings": caveats.warnings, "assumptions": caveats.assumptions}


def _encoded(value: object) -> object:
    if isinstance(value, Fraction):
        exact = f"{value.numerator}/{value.denominator}"
        return {"fraction": exact, "value": round(float(value), 6)}
    return str(value)
