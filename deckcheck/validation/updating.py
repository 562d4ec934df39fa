"""Download newer cards in the middle of a run, when the pipeline finds that a list needs them.

The download gives up quickly, so that it does not hold up the verdict, and runs that share a data
folder take turns.
"""

from deckcheck.cards.store import current_table
from deckcheck.support import DeckcheckError
from deckcheck.validation import environment
from deckcheck.validation.card_data import is_fresh, recent_failure, update_card_data
from deckcheck.validation.listener import Listener

_LONGEST_WAIT_FOR_ANOTHER_RUN = 300  # Seconds.


def download_on_demand(listener: Listener, *, retry_at_once: bool) -> str:
    """Download the newest cards. Return why that failed, or an empty string if it did not.

    Unless `retry_at_once` is true, a failure is not retried for an hour, so that a day without a
    network costs few delays.
    """
    failure = "" if retry_at_once else recent_failure()
    if not failure:
        try:
            failure = _download_under_lock(listener, retry_at_once)
        except DeckcheckError as error:
            failure = str(error)
    if failure:
        listener.warn(
            f"the download of newer cards failed: {failure}. "
            "It is tried again after an hour, or at once with `--update`"
        )
    return failure


def _download_under_lock(listener: Listener, retry_at_once: bool) -> str:
    """Wait for any other run's download, and then download the cards if they are still old.

    Return the other run's failure if it has just had one, and otherwise an empty string.
    """
    import filelock

    home = environment.data_folder()
    try:
        home.mkdir(parents=True, exist_ok=True)
        with filelock.FileLock(home / "update.lock", _LONGEST_WAIT_FOR_ANOTHER_RUN):
            if is_fresh(current_table(home)):
                return ""
            if not retry_at_once and (failure := recent_failure()):
                return failure
            _download(listener)
            return ""
    except filelock.Timeout as error:
        raise DeckcheckError("another run's download has not ended") from error
    except OSError as error:
        raise DeckcheckError(f"cannot write to the data folder {home}: {error.strerror}") from error


def _download(listener: Listener) -> None:
    """Download and store the cards, and warn of any part that was skipped."""
    from deckcheck.update.client import IMPATIENT

    with listener.downloading() as progress:
        skipped = update_card_data(IMPATIENT, progress)
    if skipped:
        more = f", and {len(skipped) - 1:,} more parts" if len(skipped) > 1 else ""
        listener.warn(f"the download skipped {skipped[0]}{more}")
