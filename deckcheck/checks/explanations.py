"""Each finding code with its rule and an example."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from deckcheck.support.data import load_builtin
from deckcheck.support.errors import DeckcheckError
from deckcheck.support.text import did_you_mean


class Explanation(NamedTuple):
    code: str
    severity: str
    rule: str
    example: Sequence[str]
    mend: str
    format: str = ""
    config: str = ""
    files: Mapping[str, str] = {}  # That the example needs.


@cache
def explanations() -> dict[str, Explanation]:
    records = load_builtin(Path(__file__).with_name("explanations.yaml"))
    return {code: Explanation(code, **record) for code, record in records.items()}


def explain(code: str) -> Explanation:
    if code.lower() not in explanations():
        hint = did_you_mean(code, explanations(), cutoff=55) or "`deckcheck explain` lists them"
        raise DeckcheckError(f"no finding has the code '{code}'; {hint}")
    return explanations()[code.lower()]


def ignorable(code: str) -> str:
    explanation = explain(code)
    if explanation.severity == "error":
        raise DeckcheckError(f"{code} is an error; only advice and warnings can be ignored")
    return explanation.code
