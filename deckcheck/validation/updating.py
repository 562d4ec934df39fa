"""Downloads the cards when a list needs them."""

from deckcheck.support import DeckcheckError
from deckcheck.validation.card_data import USUAL_TIMEOUT, has_failed_lately, update_card_data
from deckcheck.validation.listener import Listener


def download_on_demand(listener: Listener) -> None:
    if has_failed_lately():
        return
    try:
        with listener.downloading() as progress:
            skipped = update_card_data(USUAL_TIMEOUT, progress)
    except DeckcheckError as error:
        listener.warn(str(error))
    else:
        for sentence in skipped[:10]:
            listener.warn(f"skipped {sentence}")
