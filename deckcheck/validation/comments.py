"""The settings that a list gives itself, in `# format:` and `# date:` comments."""

from pathlib import Path
from typing import Any

from deckcheck.decklist.deck import Comments
from deckcheck.formats.loading import format_named_in, load_format
from deckcheck.sources.files import Input
from deckcheck.support import DeckcheckError
from deckcheck.text.dates import written_date
from deckcheck.validation.config import Settings


def set_by_comments(comments: Comments, flags: Settings, source: Input) -> dict[str, Any]:
    """The settings that the comments change. They outrank the config, but not a flag."""
    values: dict[str, Any] = {}
    for key, found in comments.items():
        for line, text in () if getattr(flags, key) else found:
            try:
                value = written_date(text) if key == "date" else _format_from(text, source)
            except (ValueError, DeckcheckError) as error:
                raise DeckcheckError(
                    f"line {line}: `# {key}:` sets how the deck is judged: {error}"
                ) from error
            if values.setdefault(key, value) != value:
                raise DeckcheckError(f"line {line}: this deck has another `# {key}:` already")
    return values


def _format_from(comment: str, source: Input) -> str:
    """A custom format's path is taken from the list's folder."""
    format = load_format(format_named_in(comment), source.path.parent if source.path else Path())
    return str(format.path or format.name)
