"""A collection's file: a typed list, a tracker's CSV, or a workbook."""

from collections.abc import Sequence

from deckcheck.building.collection import Collection
from deckcheck.building.ownership import sheet_of_a_collection
from deckcheck.sources.files import ZIP, bytes_of
from deckcheck.sources.opener import NOT_TEXT, Opener
from deckcheck.support import DeckcheckError, errors_about
from deckcheck.support.files import decoded
from deckcheck.tables.rows import Sheet
from deckcheck.validation.pipeline import Pipeline


class CollectionFile:
    """An opened collection. It can be read again on newer cards, though a pipe opens only once."""

    def __init__(self, pipeline: Pipeline, path: str) -> None:
        self._pipeline, self._path = pipeline, path
        self._warnings: list[str] = []
        opener = Opener(pipeline.reader, self._warnings.append)
        with errors_about(path):
            self._sheets = _sheets_of(path, opener)

    def read(self, *, may_be_empty: bool = False) -> Collection:
        """Return the cards that it holds. Newer cards are downloaded if a row needs them."""
        pipeline = self._pipeline
        with errors_about(self._path):
            collection = Collection(pipeline.reader, self._sheets)
            if pipeline.update_if(lambda: any(row.may_be_new for row in collection.unread)):
                collection = Collection(pipeline.reader, self._sheets)
            collection.warnings += self._warnings
            return collection if may_be_empty and collection.unread else _require_cards(collection)


def _sheets_of(path: str, opener: Opener) -> Sequence[Sheet]:
    """Return the one sheet of a text file, or the visible sheets of a workbook."""
    data = bytes_of(path)
    if not data.startswith(ZIP):
        return [sheet_of_a_collection(path, decoded(data).text)]
    from deckcheck.sources import archives

    if not archives.is_a_workbook(archives.open_archive(data)):
        raise DeckcheckError(NOT_TEXT)
    return opener.visible_sheets(path, data)


def _require_cards(collection: Collection) -> Collection:
    if collection.owned:
        return collection
    cure = "write lines such as `4 Fuecoco SVI 36`, or name the columns: count, name, set, number"
    if not collection.unread:
        raise DeckcheckError(f"it has no cards; {cure}")
    row = next((each for each in collection.unread if each.may_be_new), collection.unread[-1])
    more = f". For cards that are new, {collection.cards.how_to_get_more}" * row.may_be_new
    raise DeckcheckError(f"no card could be counted (line {row.line}: {row.reason}); {cure}{more}")
