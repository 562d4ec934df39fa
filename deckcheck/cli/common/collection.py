"""What was read of a collection, for `collection`, `missing` and `build`."""

from deckcheck.building.collection import Collection
from deckcheck.cli.common.console import Json
from deckcheck.cli.common.terminal import warnings, wrapped
from deckcheck.support import counted

_MOST_ROWS_SHOWN = 20


def collection_text(collection: Collection) -> list[str]:
    """How many cards were counted, and the first of the rows that were not."""
    unread = collection.unread
    summary = f"The collection has {counted(collection.owned.total(), 'card')}"
    rest = f", and {counted(len(unread), 'row')} that could not be counted:" if unread else "."
    left_out = left_out_lines(collection, _MOST_ROWS_SHOWN)
    return [*filter(None, [warnings(collection.warnings)]), summary + rest, *left_out]


def left_out_lines(collection: Collection, most: int | None = None) -> list[str]:
    """The rows that were not counted, each with its reason."""
    shown = collection.unread[:most]
    lines = [wrapped(f"line {row.line}: {row.text}: {row.reason}", "  ", "    ") for row in shown]
    if more := len(collection.unread) - len(shown):
        lines.append(f"  … and {more:,} more; `deckcheck collection` lists them all")
    if any(row.may_be_new for row in collection.unread):
        how = collection.cards.how_to_get_more
        lines.append(wrapped(f"For cards that are new, or in another language, {how}."))
    return lines


def collection_json(collection: Collection) -> Json:
    return {"collection": {"cards": collection.owned.total(), **unread_json(collection)}}


def unread_json(collection: Collection) -> Json:
    rows = [{"line": row.line, "text": row.text, "reason": row.reason} for row in collection.unread]
    return {"unread": rows, "warnings": collection.warnings}
