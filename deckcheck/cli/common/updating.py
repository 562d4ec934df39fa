"""Show the download of cards on the console, for `db update` and for a list that needs them."""

import sys
from collections.abc import Sequence
from contextlib import AbstractContextManager

from deckcheck.cli.common import console
from deckcheck.support import DeckcheckError
from deckcheck.validation.card_data import update_card_data
from deckcheck.validation.listener import Listener, Progress

_MAX_SKIPS_SHOWN = 10


def download_cards(timeout: float) -> Sequence[str]:
    """Update the card data with a progress bar. Warn of the parts skipped, and return them."""
    from deckcheck.update.client import RetryPolicy

    try:
        with console.progress_bar("Downloading cards") as progress:
            skipped = update_card_data(RetryPolicy(timeout), progress)
    except DeckcheckError as error:
        raise DeckcheckError(f"the update failed: {error}\nthe cards are unchanged") from error
    for part in skipped[:_MAX_SKIPS_SHOWN]:
        console.complain(f"warning: skipped {part}")
    if len(skipped) > _MAX_SKIPS_SHOWN:
        console.complain(f"warning: skipped {len(skipped) - _MAX_SKIPS_SHOWN:,} more")
    return skipped


class ConsoleListener(Listener):
    """A listener that prints a run's warnings and a download's progress on standard error."""

    def show(self, warning: str) -> None:
        """Print a warning on standard error."""
        console.complain(f"warning: {warning}")

    def downloading(self) -> AbstractContextManager[Progress]:
        """Return the download's progress bar. Where no bar can be shown, print a notice."""
        if not sys.stderr.isatty():
            console.complain("downloading the newest cards (20 MB); `--no-update` stays offline")
        return console.progress_bar("Downloading the newest cards")
