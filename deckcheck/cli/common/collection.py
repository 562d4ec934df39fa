"""What was read of a collection, for `missing` and `build`."""

from deckcheck.building.collection import Collection
from deckcheck.cli.common.console import Json
from deckcheck.cli.common.terminal import warnings, wrapped
from deckcheck.support import counted

_MOST_ROWS_SHOWN = 20


def collection_text(collection: Collection) -> list[str]:
    unread = collection.unread
    summary = f"The collection has {counted(collection.owned.total(), 'card')}"
    rest = f", and {counted(len(unread), 'row')} that could not be counted:" if unread else "."
    lines = [*filter(None, [warnings(collection.warnings)]), summary + rest]
    for row in unread[:_MOST_ROWS_SHOWN]:
        lines.append(wrapped(f"line {row.line}: {row.text}: {row.reason}", "  ", "    "))
    if more := unread[_MOST_ROWS_SHOWN:]:
        lines.append(f"  … and {len(more):,} more; `--output-format json` lists them all")
    if any(row.may_be_new for row in unread):
        lines.append(wrapped(f"For cards that are new, {collection.cards.how_to_get_more}."))
    return lines


def collection_json(collection: Collection) -> Json:
    rows = [{"line": row.line, "text": row.text, "reason": row.reason} for row in collection.unread]
    cards, doubts = collection.owned.total(), collection.warnings
    return {"collection": {"cards": cards, "unread": rows, "warnings": doubts}}
