"""Downloading cards with a progress bar, for `db update` and for a list that needs them."""

from collections.abc import Callable, Sequence

import click

from deckcheck.cli.common import console
from deckcheck.support import DeckcheckError
from deckcheck.validation.card_data import USUAL_TIMEOUT, update_card_data

_MOST_SKIPS_SHOWN = 10
_QUESTION = "deckcheck does not know all these cards. Download the current ones (20 MB)?"


def download(timeout: float) -> Sequence[str]:
    with console.progress_bar("Downloading cards") as progress:
        skipped = update_card_data(timeout, progress)
    for sentence in skipped[:_MOST_SKIPS_SHOWN]:
        console.complain(f"warning: skipped {sentence}")
    if more := skipped[_MOST_SKIPS_SHOWN:]:
        console.complain(f"warning: skipped {len(more):,} more")
    return skipped


def updater(wanted: bool | None) -> Callable[[], None] | None:
    """What to do when a list names something that the cards lack. None stays offline."""
    if wanted is None and console.is_interactive():
        return _update_if_confirmed
    return _update_or_warn if wanted else None


def _update_if_confirmed() -> None:
    if click.confirm(_QUESTION, default=True, err=True):
        _update_or_warn()


def _update_or_warn() -> None:
    try:
        download(USUAL_TIMEOUT)
    except DeckcheckError as error:
        console.complain(f"warning: {error}")
