"""Downloading cards with a progress bar, for `db update` and for a list that needs them."""

from collections.abc import Sequence
from contextlib import AbstractContextManager

from deckcheck.cli.common import console
from deckcheck.validation.card_data import update_card_data
from deckcheck.validation.listener import Listener, Progress

_MOST_SKIPS_SHOWN = 10


def download(timeout: float) -> Sequence[str]:
    with console.progress_bar("Downloading cards") as progress:
        skipped = update_card_data(timeout, progress)
    for sentence in skipped[:_MOST_SKIPS_SHOWN]:
        console.complain(f"warning: skipped {sentence}")
    if more := skipped[_MOST_SKIPS_SHOWN:]:
        console.complain(f"warning: skipped {len(more):,} more")
    return skipped


class ConsoleListener(Listener):
    """Prints a run's warnings, and the progress of a download, on standard error."""

    def show(self, warning: str) -> None:
        console.complain(f"warning: {warning}")

    def downloading(self) -> AbstractContextManager[Progress]:
        return console.progress_bar("Downloading cards")
