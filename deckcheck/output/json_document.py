"""What every JSON output shares."""

import json
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from deckcheck.analysis.caveats import Caveats

SCHEMA = 1
Json = dict[str, Any]


def document(body: Mapping[str, Any]) -> str:
    """Every Fraction in the body becomes an exact pair."""
    return _inert(json.dumps({"schema": SCHEMA, **body}, indent=2, default=_encoded))


def document_with_rows(body: Mapping[str, Any], key: str, rows: Sequence[str]) -> str:
    """The rows are JSON already. Only a document of one row is indented, which is slow."""
    if len(rows) <= 1:
        return document({**body, key: list(map(json.loads, rows))})
    return _inert(with_rows(json.dumps({"schema": SCHEMA, **body}), key, rows))


def with_rows(json_object: str, key: str, rows: Sequence[str]) -> str:
    return f'{json_object.removesuffix("}")}, "{key}": [{", ".join(rows)}]}}'


def _inert(text: str) -> str:
    # GitHub's runner obeys `##[` anywhere in a log.
    return text.replace("##[", "##\\u005b")


def caveats_json(caveats: Caveats) -> Json:
    return {"warnings": caveats.warnings, "assumptions": caveats.assumptions}


def _encoded(value: object) -> object:
    if isinstance(value, Fraction):
        exact = f"{value.numerator}/{value.denominator}"
        return {"fraction": exact, "value": round(float(value), 6)}
    return str(value)
