"""Report how much of a collection file was read, for `collection`, `missing` and `build`."""

from deckcheck.building.collection import Collection
from deckcheck.cli.common.console import Json
from deckcheck.cli.common.terminal import format_warnings, wrapped
from deckcheck.support import counted

_MAX_ROWS_SHOWN = 20


def summarise_collection(collection: Collection) -> list[str]:
    """Return lines that say how many cards were counted, and show the first rows that were not."""
    summary = f"The collection has {counted(collection.owned.total(), 'card')}"
    if collection.unread:
        summary += f", and {counted(len(collection.unread), 'row')} that could not be counted:"
    else:
        summary += "."
    warnings = [format_warnings(collection.warnings)] if collection.warnings else []
    return [*warnings, summary, *format_unread_rows(collection, _MAX_ROWS_SHOWN)]


def format_unread_rows(collection: Collection, limit: int | None = None) -> list[str]:
    """Return a line for each row that was not counted, with the reason."""
    shown = collection.unread[:limit]
    lines = [wrapped(f"line {row.line}: {row.text}: {row.reason}", "  ", "    ") for row in shown]
    if more := len(collection.unread) - len(shown):
        lines.append(f"  … and {more:,} more; `deckcheck collection` lists them all")
    if any(row.may_be_new for row in collection.unread):
        advice = collection.cards.how_to_get_more
        lines.append(wrapped(f"For cards that are new, or in another language, {advice}."))
    return lines


def collection_json(collection: Collection) -> Json:
    """Return the JSON key `collection`, with the number of cards and the rows that were unread."""
    return {"collection": {"cards": collection.owned.total(), **unread_json(collection)}}


def unread_json(collection: Collection) -> Json:
    """Return the rows that were not counted, and the warnings, for JSON."""
    rows = [{"line": row.line, "text": row.text, "reason": row.reason} for row in collection.unread]
    return {"unread": rows, "warnings": collection.warnings}
