"""Hold the text of a list while `fix` edits it. Unedited lines stay exactly as they were."""

from collections.abc import Sequence
from typing import NamedTuple

from deckcheck.cards.card import Category
from deckcheck.checks.finding import Edit
from deckcheck.decklist.lines import OLD_LINE, Line, Role, split_comment
from deckcheck.decklist.reader import is_a_setting
from deckcheck.support import grouped
from deckcheck.validation.reading import LoadedDeck

_ADDED_COMMENT = "# added"


class Row(NamedTuple):
    """One line of the text. Once it is edited, it is written with a comment that says so."""

    text: str
    ending: str
    key: object  # It identifies the line, and stays the same when the line moves or changes.
    original: str | None = None  # The user's text. It is None if unedited, and "" for a new line.

    def __str__(self) -> str:
        if self.original is None:
            return self.text + self.ending
        if not self.original:
            return f"{self.text}  {_ADDED_COMMENT}{self.ending}"
        # A `# format:` comment only works at the start of the line's comments.
        comment = split_comment(self.original)[1]
        setting = comment if is_a_setting(comment) else ""
        parts = [self.text, setting, OLD_LINE + self.original.strip()]
        return "  ".join(filter(None, parts)) + self.ending


class Draft(NamedTuple):
    """One version of a list's text. An edit gives a new draft, and leaves this one unchanged."""

    rows: tuple[Row, ...]

    @classmethod
    def of(cls, text: str) -> "Draft":
        """Split a text into a draft's rows, keeping each line's ending."""
        lines = zip(text.splitlines(), text.splitlines(keepends=True), strict=True)
        return cls(tuple(Row(line, whole.removeprefix(line), object()) for line, whole in lines))

    def __str__(self) -> str:
        return "".join(map(str, self.rows))

    def key_of(self, line: Line | None) -> object:
        """Return the key that identifies a line across edits, or None if it is not in the text."""
        return self.rows[line.number - 1].key if line and line.number else None

    def edited(self, edits: Sequence[Edit], loaded: LoadedDeck) -> "Draft":
        """Return a new draft with the edits applied. `loaded` is the deck read from this draft."""
        changes = {edit.line: edit.new_lines for edit in edits if edit.line}
        # A report hides personal details, so its lines are matched with the lines as written.
        # One row of the text has several such pieces if it holds several cards.
        pairs = zip(loaded.deck.listing.lines, loaded.as_written.listing.lines, strict=True)
        pieces = grouped((shown.number, (shown, written)) for shown, written in pairs)
        new_texts = [text for edit in edits if not edit.line for text in edit.new_lines]
        added_below = grouped((_find_line_to_add_below(text, loaded), text) for text in new_texts)
        usual_ending = next((row.ending for row in self.rows if row.ending), "\n")
        rows: list[Row] = []
        for number, row in enumerate(self.rows, 1):
            new_rows = [row]
            if any(shown in changes for shown, _ in pieces.get(number, ())):
                replacements = [(changes.get(shown), written) for shown, written in pieces[number]]
                new_rows = _replace_row(row, replacements)
            new_rows += [
                Row(text, row.ending, object(), "") for text in added_below.get(number, ())
            ]
            # The file's last line may have no ending, but it needs one if rows now follow it.
            rows += [new._replace(ending=row.ending or usual_ending) for new in new_rows[:-1]]
            rows += new_rows[-1:]
        return Draft(tuple(rows))


def _replace_row(row: Row, pieces: Sequence[tuple[Sequence[str] | None, Line]]) -> list[Row]:
    """Return the rows that take an edited row's place. If it held several cards, each gets a row.

    Each piece is the new lines for one card, or None if it is unchanged, and the card as written.
    """
    original = row.text if row.original is None else row.original
    indent = row.text.removesuffix(row.text.lstrip(" \t"))
    rows: list[Row] = []
    for new_lines, piece in pieces:
        if new_lines is None:
            rows.append(Row(piece.raw, row.ending, object()))
            continue
        first, *others = [indent + text for text in new_lines] or [""]
        if first or original:
            rows.append(Row(first, row.ending, row.key, original))
        rows += [Row(text, row.ending, object(), "") for text in others]
    return rows


def _find_line_to_add_below(text: str, loaded: LoadedDeck) -> int:
    """Return the number of the line that a new card goes below: the last of its section."""
    reader, order = loaded.choice.reader, list(Category)
    category = reader.resolver.match(reader.parse_typed_line(0, text)[0].parsed.text).card.category
    entries = loaded.deck.entries
    same = [entry for entry in entries if entry.card.category is category]
    earlier = [
        entry for entry in entries if order.index(entry.card.category) < order.index(category)
    ]
    lines = [entry.line for entry in same or earlier or entries]
    lines = lines or [line for line in loaded.deck.listing.lines if line.parsed.role is Role.HEADER]
    return lines[-1].number
