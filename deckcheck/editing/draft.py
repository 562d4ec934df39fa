"""The text of a list while `fix` edits it. Lines that are not edited stay exactly as they were."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from deckcheck.cards.card import Category
from deckcheck.checks.finding import Edit
from deckcheck.decklist.lines import OLD_LINE, Line, Role, split_comment
from deckcheck.decklist.reader import is_a_setting
from deckcheck.support import grouped
from deckcheck.validation.reading import LoadedDeck

_ADDED = "# added"


class Row(NamedTuple):
    """One line of the text."""

    text: str
    ending: str
    key: object  # It stays the same when the line moves or changes.
    was: str | None = None  # What the user had written, once it is changed. Empty for a new line.

    def __str__(self) -> str:
        if self.was is None:
            return self.text + self.ending
        if not self.was:
            return f"{self.text}  {_ADDED}{self.ending}"
        # A `# format:` comment only works at the start of the line's comments.
        comment = split_comment(self.was)[1]
        parts = [self.text, comment if is_a_setting(comment) else "", OLD_LINE + self.was.strip()]
        return "  ".join(filter(None, parts)) + self.ending


class Draft(NamedTuple):
    rows: tuple[Row, ...]

    @classmethod
    def of(cls, text: str) -> "Draft":
        lines = zip(text.splitlines(), text.splitlines(keepends=True), strict=True)
        return cls(tuple(Row(line, whole.removeprefix(line), object()) for line, whole in lines))

    def __str__(self) -> str:
        return "".join(map(str, self.rows))

    def key_of(self, line: Line | None) -> object:
        return self.rows[line.number - 1].key if line and line.number else None

    def edited(self, edits: Sequence[Edit], loaded: LoadedDeck) -> "Draft":
        """Return the text after some edits. `loaded` is what this text reads as."""
        changes = {edit.line: edit.new_lines for edit in edits if edit.line}
        # A report hides personal details, so its lines are matched with the lines as written.
        pairs = zip(loaded.deck.listing.lines, loaded.as_written.listing.lines, strict=True)
        pieces = grouped((shown.number, (shown, written)) for shown, written in pairs)
        added = grouped(
            (_place_for(text, loaded), text)
            for edit in edits
            if not edit.line
            for text in edit.new_lines
        )
        ending = next((row.ending for row in self.rows if row.ending), "\n")
        rows: list[Row] = []
        for number, row in enumerate(self.rows, 1):
            new_rows = [row]
            if any(shown in changes for shown, _ in pieces.get(number, ())):
                new_rows = _changed(
                    row, [(changes.get(shown), written) for shown, written in pieces[number]]
                )
            new_rows += [Row(text, row.ending, object(), "") for text in added.get(number, ())]
            rows += [new._replace(ending=row.ending or ending) for new in new_rows[:-1]]
            rows += new_rows[-1:]
        return Draft(tuple(rows))


def _changed(row: Row, pieces: Sequence[tuple[Sequence[str] | None, Line]]) -> list[Row]:
    """Return the rows that take a row's place. If it held several cards, each gets a row."""
    was = row.text if row.was is None else row.was
    indent = re.match(r"[ \t]*", row.text)
    rows: list[Row] = []
    for new_lines, piece in pieces:
        if new_lines is None:
            rows.append(Row(piece.raw, row.ending, object()))
            continue
        first, *others = [f"{indent[0] if indent else ''}{text}" for text in new_lines] or [""]
        if first or was:
            rows.append(Row(first, row.ending, row.key, was))
        rows += [Row(text, row.ending, object(), "") for text in others]
    return rows


def _place_for(text: str, loaded: LoadedDeck) -> int:
    """Return the number of the line that a new card goes below: the last of its section."""
    reader, order = loaded.choice.reader, list(Category)
    category = reader.resolver.match(reader.typed(0, text)[0].parsed.text).card.category
    entries = loaded.deck.entries
    same = [entry for entry in entries if entry.card.category is category]
    earlier = [
        entry for entry in entries if order.index(entry.card.category) < order.index(category)
    ]
    lines = [entry.line for entry in same or earlier or entries]
    lines = lines or [line for line in loaded.deck.listing.lines if line.parsed.role is Role.HEADER]
    return lines[-1].number
