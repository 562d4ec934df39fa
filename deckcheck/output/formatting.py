"""The report of `fmt`."""

from typing import NamedTuple

from deckcheck.analysis.sources import Failure
from deckcheck.output.json_document import document
from deckcheck.output.terminal import lines
from deckcheck.support.text import counted, printable


class Outcome(NamedTuple):
    check: bool
    changed: list[str]
    unchanged: list[str]
    skipped: list[str]
    errors: list[Failure]


def as_text(outcome: Outcome) -> str:
    verb = "would be rewritten" if outcome.check else "rewritten"
    skipped = "skipped, so that it stays a spreadsheet; `deckcheck fmt - < FILE` converts it"
    return lines(
        [
            *(f"{printable(path)}: {verb}" for path in outcome.changed),
            *(f"{printable(path)}: {skipped}" for path in outcome.skipped),
            f"{counted(len(outcome.changed), 'file')} {verb}, {len(outcome.unchanged):,} unchanged",
        ]
    )


def as_json(outcome: Outcome) -> str:
    return document(outcome._asdict() | {"errors": [each._asdict() for each in outcome.errors]})
