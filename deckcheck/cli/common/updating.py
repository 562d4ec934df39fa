"""Downloading cards with a progress bar, for `db update` and for a list that needs them."""

import sys
from collections.abc import Sequence
from contextlib import AbstractContextManager

from deckcheck.cli.common import console
from deckcheck.support import DeckcheckError
from deckcheck.validation.card_data import update_card_data
from deckcheck.validation.listener import Listener, Progress

_MOST_SKIPS_SHOWN = 10


def download(timeout: float) -> Sequence[str]:
    from deckcheck.update.client import Patience

    try:
        with console.progress_bar("Downloading cards") as progress:
            skipped = update_card_data(Patience(timeout), progress)
    except DeckcheckError as error:
        raise DeckcheckError(f"the update failed: {error}\nthe cards are unchanged") from error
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
        if not sys.stderr.isatty():
            console.complain("downloading the newest cards (20 MB); `--no-update` stays offline")
        return console.progress_bar("Downloading the newest cards")
