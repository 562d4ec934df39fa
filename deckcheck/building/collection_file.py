"""Open a collection's file for the commands: a typed list, a tracker's CSV or a workbook."""

from collections.abc import Sequence

from deckcheck.building.collection import Collection
from deckcheck.building.ownership import parse_collection_text
from deckcheck.sources.files import ZIP, read_file_or_stdin
from deckcheck.sources.opener import NOT_TEXT, Opener
from deckcheck.support import DeckcheckError, errors_about
from deckcheck.support.files import decode_text
from deckcheck.tables.rows import Sheet
from deckcheck.validation.pipeline import Pipeline


class CollectionFile:
    """A collection's file, held in memory.

    A pipe can be opened only once, but the collection may need reading again with newer cards.
    """

    def __init__(self, pipeline: Pipeline, path: str) -> None:
        self._pipeline, self._path = pipeline, path
        self._warnings: list[str] = []
        opener = Opener(pipeline.reader, self._warnings.append)
        with errors_about(path):
            self._sheets = _read_sheets(path, opener)

    def read(self, *, may_be_empty: bool = False) -> Collection:
        """Return the collection, after downloading newer cards if a row needs them.

        Raise an error if no card is counted, unless `may_be_empty` is set and a row was left out.
        """
        pipeline = self._pipeline
        with errors_about(self._path):
            collection = Collection(pipeline.reader, self._sheets)
            if pipeline.update_if(lambda: any(row.may_be_new for row in collection.unread)):
                collection = Collection(pipeline.reader, self._sheets)
            collection.warnings += self._warnings
            if not (may_be_empty and collection.unread):
                _require_cards(collection)
            return collection


def _read_sheets(path: str, opener: Opener) -> Sequence[Sheet]:
    """Return the one sheet of a text file, or the visible sheets of a workbook."""
    data = read_file_or_stdin(path)
    if not data.startswith(ZIP):
        return [parse_collection_text(path, decode_text(data).text)]
    from deckcheck.sources import archives

    if not archives.is_a_workbook(archives.open_archive(data)):
        raise DeckcheckError(NOT_TEXT)
    return opener.visible_sheets(path, data)


def _require_cards(collection: Collection) -> None:
    """Raise an error that says what to do, if the collection has no cards."""
    if collection.owned:
        return
    cure = "write lines such as `4 Fuecoco SVI 36`, or name the columns: count, name, set, number"
    if not collection.unread:
        raise DeckcheckError(f"it has no cards; {cure}")
    example = next((row for row in collection.unread if row.may_be_new), collection.unread[-1])
    message = f"no card could be counted (line {example.line}: {example.reason}); {cure}"
    if example.may_be_new:
        message += f". For cards that are new, {collection.cards.how_to_get_more}"
    raise DeckcheckError(message)
