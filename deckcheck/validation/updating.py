"""Downloads the cards when a list needs them, politely and without holding up the verdict."""

from deckcheck.cards.store import current_table
from deckcheck.support import DeckcheckError
from deckcheck.validation import environment
from deckcheck.validation.card_data import is_fresh, recent_failure, update_card_data
from deckcheck.validation.listener import Listener

_LONGEST_WAIT_FOR_ANOTHER_RUN = 300  # Seconds.


def download_on_demand(listener: Listener, *, despite_a_failure: bool) -> str:
    """Get the newest cards. Return why that failed, or an empty string if it did not.

    A failure is not retried for an hour, so that a day without a network costs few delays.
    """
    failure = "" if despite_a_failure else recent_failure()
    if not failure:
        try:
            failure = _download_unless_another_run_does(listener, despite_a_failure)
        except DeckcheckError as error:
            failure = str(error)
    if failure:
        listener.warn(
            f"the download of newer cards failed: {failure}. "
            "It is tried again after an hour, or at once with `--update`"
        )
    return failure


def _download_unless_another_run_does(listener: Listener, despite_a_failure: bool) -> str:
    """Take turns with any other run, and return its failure if it has just had one."""
    import filelock

    home = environment.data_folder()
    try:
        home.mkdir(parents=True, exist_ok=True)
        with filelock.FileLock(home / "update.lock", _LONGEST_WAIT_FOR_ANOTHER_RUN):
            if is_fresh(current_table(home)):
                return ""
            if not despite_a_failure and (failure := recent_failure()):
                return failure
            _download(listener)
            return ""
    except filelock.Timeout as error:
        raise DeckcheckError("another run's download has not ended") from error
    except OSError as error:
        raise DeckcheckError(f"cannot write to the data folder {home}: {error.strerror}") from error


def _download(listener: Listener) -> None:
    from deckcheck.update.client import IMPATIENT

    with listener.downloading() as progress:
        skipped = update_card_data(IMPATIENT, progress)
    if skipped:
        more = f", and {len(skipped) - 1:,} more parts" if skipped[1:] else ""
        listener.warn(f"the download skipped {skipped[0]}{more}")
