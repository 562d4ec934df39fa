"""A collection's file: a typed list, a tracker's CSV, or a workbook."""

from deckcheck.building.collection import Collection
from deckcheck.building.columns import table_in
from deckcheck.decklist.lines import tidy
from deckcheck.events.tables import split_into_rows
from deckcheck.support import DeckcheckError, printable
from deckcheck.support.files import decoded
from deckcheck.workspace.loading import Workspace
from deckcheck.workspace.sources import ZIP, bytes_of


def load_collection(workspace: Workspace, name: str) -> Collection:
    """Gets newer cards first, if the workspace may and a row needs them."""
    try:
        data = bytes_of(name)
        collection, table = _read(workspace, data), workspace.table
        workspace.update_if(lambda: any(row.may_be_new for row in collection.unread))
        return _require_cards(collection if workspace.table is table else _read(workspace, data))
    except DeckcheckError as error:
        raise DeckcheckError(f"{printable(name)}: {error}") from error


def _read(workspace: Workspace, data: bytes) -> Collection:
    collection = Collection(workspace.reader)
    if data.startswith(ZIP):
        from deckcheck.events import archives

        if not archives.is_a_workbook(archives.open_archive(data)):
            raise DeckcheckError("not a text file; save it as plain text, CSV or .xlsx")
        for title, sheet in archives.worksheets(data).items():
            if table := table_in(sheet):
                collection.add_table(table, title)
            else:
                collection.add_text("\n".join("\t".join(map(tidy, row)) for row in sheet), title)
    else:
        text = decoded(data).text
        rows, unclosed_quote = split_into_rows(text)
        if not (table := table_in(rows)):
            collection.add_text(text)
        elif unclosed_quote:
            raise DeckcheckError(
                f'line {unclosed_quote}: a cell opens with a quote (") that is not closed, '
                "so the rows after it cannot be told apart; close it, or export the file again"
            )
        else:
            collection.add_table(table)
    return collection


def _require_cards(collection: Collection) -> Collection:
    if collection.owned:
        return collection
    cure = "write lines such as `4 Fuecoco SVI 36`, or name the columns: count, name, set, number"
    if not collection.unread:
        raise DeckcheckError(f"it has no cards; {cure}")
    row = next((each for each in collection.unread if each.may_be_new), collection.unread[-1])
    more = f". For cards that are new, {collection.cards.how_to_get_more}" * row.may_be_new
    raise DeckcheckError(f"no card could be counted (line {row.line}: {row.reason}); {cure}{more}")
