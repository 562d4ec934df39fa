"""Rewriting a file of lists, with proof that its decks and its words stay the same."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckcheck.checks.referee import verdict_in
from deckcheck.decklist.deck import Deck
from deckcheck.decklist.lines import Line, Role
from deckcheck.decklist.writer import Style, Writer, end_of_the_deck
from deckcheck.sources.submission import Submission, plain_file
from deckcheck.support import DeckcheckError, counted
from deckcheck.text.markup import tidy
from deckcheck.validation.pipeline import Pipeline
from deckcheck.validation.reading import LoadedDeck

_WORD = re.compile(r"\w+")
_REWRITTEN = (Role.CARD, Role.SET_ASIDE, Role.HEADER, Role.TOTAL, Role.BLANK)


class Rewrite(NamedTuple):
    text: str
    encoding: str
    changed: bool
    import_problems: list[str]


def reformat(pipeline: Pipeline, original: Submission, style: Style | None = None) -> Rewrite:
    """Return a file's text in an importer's form: the given one, or else the settings'."""
    before = pipeline.decks_in(original)
    if not all(each.as_written.entries for each in before):
        return Rewrite(original.text, original.encoding, changed=False, import_problems=[])
    resolver = before[0].choice.reader.resolver
    style = style or Style(before[0].settings.style or Style.LIVE)

    def written(writer: Writer) -> str:
        text = (
            "\n\n".join(writer.write(each.as_written, each.rules.format.size) for each in before)
            + "\n"
        )
        return text.replace("\n", "\r\n") if "\r\n" in original.text else text

    # A file that is laid out tidily is not rewritten merely because more of it is understood.
    is_tidy = written(Writer(resolver, style, layout_only=True)) == original.text
    writer = Writer(resolver, style)
    text = original.text if is_tidy else written(writer)
    if text != original.text:
        for loaded in before:
            _require_true_counts(loaded)
    after = before if text == original.text else _read_back(pipeline, original, text, before)
    importer = "TCG Live" if style is Style.LIVE else "Limitless"
    problems = [
        f"{importer} will not import line {line}: {problem}"
        for each in after
        for line, problem in writer.import_problems(each.as_written)
    ]
    return Rewrite(text, original.encoding, text != original.text, problems)


def _require_true_counts(loaded: LoadedDeck) -> None:
    """Refuse to correct a total or a header that is the only sign that the list is not whole."""
    size, lines = loaded.rules.format.size, loaded.as_written.listing.lines
    lines = lines[: end_of_the_deck(lines, size)]
    cards = sum(line.parsed.copies for line in lines)
    total = max(_numbers_on(lines, Role.TOTAL), default=0)
    headers = sum(_numbers_on(lines, Role.HEADER))
    if total > cards or total == size != cards:
        stated = f"its total says {total}"
    elif cards < min(size, headers):
        stated = f"its headers add up to {headers}"
    else:
        return
    raise DeckcheckError(
        f"left as it is, since {stated} but it lists {counted(cards, 'card')}; "
        "correct the cards or those counts first"
    )


def _numbers_on(lines: Sequence[Line], role: Role) -> list[int]:
    """Return the count on each such line. Of the two in `Trainer: 12 (31)`, it is the larger."""
    texts = (line.parsed.text or line.raw for line in lines if line.parsed.role is role)
    return [max(map(int, re.findall(r"\b\d{1,3}\b", text)), default=0) for text in texts]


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
