"""Define the base class of the renderers, one for each output format of `validate`."""

from abc import ABC, abstractmethod

from deckcheck.validation.pipeline import Pipeline
from deckcheck.validation.report import DeckReport, Detail
from deckcheck.validation.summary import Summary


class Renderer(ABC):
    """An output format. It receives each report as it is made, and prints at the end."""

    def __init__(self, pipeline: Pipeline) -> None:
        self.pipeline = pipeline

    def detail_needed(self, *, is_long: bool) -> Detail:
        """Return what the report on each of several decks must hold for this format.

        `is_long` says that there are too many decks for a table.
        """
        return Detail(advice=True)

    @abstractmethod
    def add(self, report: DeckReport) -> None:
        """Keep only what will be shown of a deck's report, so that a large run stays small."""

    @abstractmethod
    def write(self, summary: Summary) -> None:
        """Print the result, after the last report has been added."""
