"""What every output format of `validate` has in common."""

from abc import ABC, abstractmethod

from deckcheck.validation.pipeline import Pipeline
from deckcheck.validation.report import DeckReport, Detail
from deckcheck.validation.summary import Summary


class Renderer(ABC):
    """Receives each report as it is made, keeps only what it will show, and prints at the end."""

    def __init__(self, pipeline: Pipeline) -> None:
        self.pipeline = pipeline

    def detail(self, *, is_long: bool) -> Detail:
        """Return what this format shows of each deck among many."""
        return Detail(advice=True)

    @abstractmethod
    def add(self, report: DeckReport) -> None: ...

    @abstractmethod
    def write(self, summary: Summary) -> None: ...
