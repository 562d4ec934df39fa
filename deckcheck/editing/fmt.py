"""Rewriting a file of lists, with proof that its decks and its words stay the same."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckcheck.checks.referee import verdict_in
from deckcheck.decklist.deck import Deck
from deckcheck.decklist.lines import Role
from deckcheck.decklist.writer import Style, Writer
from deckcheck.sources.submission import Submission, plain_file
from deckcheck.support import DeckcheckError
from deckcheck.text.markup import tidy
from deckcheck.validation.pipeline import Pipeline
from deckcheck.validation.reading import LoadedDeck

_WORD = re.compile(r"\w+")
_REWRITTEN = (Role.CARD, Role.HEADER, Role.TOTAL, Role.BLANK)


class Rewrite(NamedTuple):
    text: str
    encoding: str
    changed: bool
    import_problems: list[str]


def is_editable(submission: Submission) -> bool:
    """Return whether a file is a typed list. A spreadsheet or a document must stay one."""
    return submission.is_plain_file and not submission.path.lower().endswith(".csv")


def reformat(pipeline: Pipeline, original: Submission, style: Style | None = None) -> Rewrite:
    """Return a file's text in an importer's form: the given one, or else the settings'."""
    before = pipeline.decks_in(original)
    if not all(each.as_written.entries for each in before):
        return Rewrite(original.text, original.encoding, changed=False, import_problems=[])
    resolver = before[0].choice.reader.resolver
    style = style or Style(before[0].settings.style or Style.LIVE)

    def written(writer: Writer) -> str:
        text = "\n\n".join(writer.write(each.as_written) for each in before) + "\n"
        return text.replace("\n", "\r\n") if "\r\n" in original.text else text

    # A file that is laid out tidily is not rewritten merely because more of it is understood.
    is_tidy = written(Writer(resolver, style, layout_only=True)) == original.text
    writer = Writer(resolver, style)
    text = original.text if is_tidy else written(writer)
    after = before if text == original.text else _read_back(pipeline, original, text, before)
    importer = "TCG Live" if style is Style.LIVE else "Limitless"
    problems = [
        f"{importer} will not import line {line}: {problem}"
        for each in after
        for line, problem in writer.import_problems(each.as_written)
    ]
    return Rewrite(text, original.encoding, text != original.text, problems)


def _read_back(
    pipeline: Pipeline, original: Submission, text: str, before: Sequence[LoadedDeck]
) -> list[LoadedDeck]:
    try:
        after = pipeline.decks_in(plain_file(original.path, text, original.encoding))
    except DeckcheckError:
        after = []
    kept = set(_WORD.findall(tidy(text)))
    notes = (note for each in before for note in _notes(each.as_written))
    if lost := [word for note in notes for word in _WORD.findall(tidy(note)) if word not in kept]:
        raise DeckcheckError(f"left as it is, since the tidy form would lose the word '{lost[0]}'")
    if _essence(after) != _essence(before):
        cure = "; try one deck to a file" if len(before) > 1 else ""
        raise DeckcheckError(f"left as it is, since the tidy form would not read the same{cure}")
    return after


def _notes(deck: Deck) -> Iterator[str]:
    """All the text that is no card, header or total."""
    for line in deck.listing.lines:
        is_rewritten = line.parsed.role in _REWRITTEN or line.raw.startswith("sep=")
        yield line.parsed.comment if is_rewritten else line.raw
    yield from (remark for entry in deck.entries for remark in entry.match.remarks)


def _essence(decks: Sequence[LoadedDeck]) -> list[object]:
    return [
        (
            Counter((card.name, card.kind, card.print_code) for card in each.as_written.cards()),
            each.rules,
            verdict_in(each.as_written, each.rules),
        )
        for each in decks
    ]
