"""A collection's file: a typed list, a tracker's CSV, or a workbook."""

from collections.abc import Sequence

from deckcheck.building.collection import Collection
from deckcheck.building.ownership import refuse_cardmarket
from deckcheck.sources.files import ZIP, bytes_of
from deckcheck.sources.opener import NOT_TEXT, Unpacker
from deckcheck.support import DeckcheckError, printable
from deckcheck.support.files import decoded
from deckcheck.tables.rows import Sheet, sheet_in_text
from deckcheck.validation.reading import Workspace


def load_collection(workspace: Workspace, name: str, *, may_be_empty: bool = False) -> Collection:
    """Reads a collection. Gets newer cards first, if the workspace may and a row needs them."""
    try:
        warnings: list[str] = []
        sheets = sheets_of(name, Unpacker(workspace.resolver.scanner, warnings.append))
        collection, table = Collection(workspace.reader, sheets), workspace.table
        workspace.update_if(lambda: any(row.may_be_new for row in collection.unread))
        if workspace.table is not table:
            collection = Collection(workspace.reader, sheets)
        collection.warnings += warnings
        return collection if may_be_empty and collection.unread else _require_cards(collection)
    except DeckcheckError as error:
        raise DeckcheckError(f"{printable(name)}: {error}") from error


def sheets_of(name: str, unpacker: Unpacker) -> Sequence[Sheet]:
    """The one sheet of a text file, or the visible ones of a workbook."""
    data = bytes_of(name)
    if not data.startswith(ZIP):
        return [refuse_cardmarket(sheet_in_text(decoded(data).text))]
    from deckcheck.sources import archives

    if not archives.is_a_workbook(archives.open_archive(data)):
        raise DeckcheckError(NOT_TEXT)
    return unpacker.visible_sheets(name, data)


def _require_cards(collection: Collection) -> Collection:
    if collection.owned:
        return collection
    cure = "write lines such as `4 Fuecoco SVI 36`, or name the columns: count, name, set, number"
    if not collection.unread:
        raise DeckcheckError(f"it has no cards; {cure}")
    row = next((each for each in collection.unread if each.may_be_new), collection.unread[-1])
    more = f". For cards that are new, {collection.cards.how_to_get_more}" * row.may_be_new
    raise DeckcheckError(f"no card could be counted (line {row.line}: {row.reason}); {cure}{more}")
