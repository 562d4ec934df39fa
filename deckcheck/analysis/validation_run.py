"""A run over many lists.

Each deck is reduced at once to its `Part`, what the output will say of it. That keeps memory low,
and lets a large folder be shared among cores.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from deckcheck.analysis.cores import map_on_cores
from deckcheck.analysis.session import Session
from deckcheck.analysis.sources import STDIN, Failure, Source
from deckcheck.analysis.validation import DeckReport, judge
from deckcheck.cards.database import CardDatabase
from deckcheck.checks.finding import Verdict
from deckcheck.support.errors import DeckcheckError

Part = TypeVar("Part")

_FILES_AT_A_TIME = 100


class Checked(NamedTuple, Generic[Part]):
    verdict: Verdict
    fails: bool
    part: Part


@dataclass(frozen=True)
class Validation(Generic[Part]):
    decks: Sequence[Checked[Part]]
    failures: Sequence[Failure]
    cards: CardDatabase
    sole_report: DeckReport | None  # When the run is one file of one deck.

    @property
    def tally(self) -> Counter[Verdict]:
        return Counter(deck.verdict for deck in self.decks)

    def in_order(self) -> list[Part]:
        return [deck.part for deck in self.decks]

    def worst_first(self) -> list[Part]:
        order = list(Verdict)
        decks = sorted(self.decks, key=lambda deck: (order.index(deck.verdict), not deck.fails))
        return [deck.part for deck in decks]


def validate_all(
    session: Session, sources: Sequence[Source], describe: Callable[[DeckReport], Part]
) -> Validation[Part]:
    sole_report = None

    def check(source: Source) -> list[Checked[Part]] | Failure:
        nonlocal sole_report
        try:
            reports = [judge(submission) for submission in session.read(source)]
        except DeckcheckError as error:
            return Failure(source.name, str(error))
        if len(sources) == len(reports) == 1:
            sole_report = reports[0]
        return [Checked(each.legality, each.fails, describe(each)) for each in reports]

    # A worker has no standard input.
    needs_stdin = any(source.name == STDIN for source in sources)
    results = list(
        map(check, sources) if needs_stdin else map_on_cores(check, sources, _FILES_AT_A_TIME)
    )
    failures = [result for result in results if isinstance(result, Failure)]
    decks = [deck for result in results if isinstance(result, list) for deck in result]
    return Validation(decks, failures, session.resolver.cards, sole_report)
