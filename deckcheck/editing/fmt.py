"""Rewrite a file of lists tidily for `fmt`, and verify that its decks and notes stay the same."""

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
_REWRITTEN_ROLES = (Role.CARD, Role.SET_ASIDE, Role.HEADER, Role.TOTAL, Role.BLANK)


class Rewrite(NamedTuple):
    """A file's tidy text, and the reasons why the importer would still refuse any of its lines."""

    text: str
    encoding: str
    changed: bool
    import_problems: list[str]


def reformat(pipeline: Pipeline, original: Submission, style: Style | None = None) -> Rewrite:
    """Rewrite a file's text in an importer's style: the given one, or else that of the settings.

    Raise an error if the rewrite would lose a word, change a deck or hide a wrong count.
    """
    before = pipeline.read_submission(original)
    if not all(loaded.as_written.entries for loaded in before):
        return Rewrite(original.text, original.encoding, changed=False, import_problems=[])
    resolver = before[0].choice.reader.resolver
    style = style or Style(before[0].settings.style or Style.LIVE)

    def write_decks(writer: Writer) -> str:
        texts = [writer.write(loaded.as_written, loaded.rules.format.size) for loaded in before]
        text = "\n\n".join(texts) + "\n"
        return text.replace("\n", "\r\n") if "\r\n" in original.text else text

    # A file that is laid out tidily is not rewritten merely because more of it is understood.
    is_tidy = write_decks(Writer(resolver, style, layout_only=True)) == original.text
    writer = Writer(resolver, style)
    text = original.text if is_tidy else write_decks(writer)
    changed = text != original.text
    after = before
    if changed:
        for loaded in before:
            _require_true_counts(loaded)
        after = _read_back_and_verify(pipeline, original, text, before)
    importer = "TCG Live" if style is Style.LIVE else "Limitless"
    problems = [
        f"{importer} will not import line {line}: {problem}"
        for loaded in after
        for line, problem in writer.import_problems(loaded.as_written)
    ]
    return Rewrite(text, original.encoding, changed, problems)


def _require_true_counts(loaded: LoadedDeck) -> None:
    """Raise an error if the list's total or its headers show that its cards do not add up.

    A rewrite would correct those counts, and so remove the only sign that the list is not whole.
    """
    size, lines = loaded.rules.format.size, loaded.as_written.listing.lines
    lines = lines[: end_of_the_deck(lines, size)]
    cards = sum(line.parsed.copies for line in lines)
    total = max(_stated_counts(lines, Role.TOTAL), default=0)
    headers = sum(_stated_counts(lines, Role.HEADER))
    if total > cards or (total == size and cards != size):
        stated = f"its total says {total}"
    elif cards < min(size, headers):
        stated = f"its headers add up to {headers}"
    else:
        return
    raise DeckcheckError(
        f"left as it is, since {stated} but it lists {counted(cards, 'card')}; "
        "correct the cards or those counts first"
    )


def _stated_counts(lines: Sequence[Line], role: Role) -> list[int]:
    """Return the count on each line with this role. For `Trainer: 12 (31)` it is the larger one."""
    texts = (line.parsed.text or line.raw for line in lines if line.parsed.role is role)
    return [max(map(int, re.findall(r"\b\d{1,3}\b", text)), default=0) for text in texts]


def _read_back_and_verify(
    pipeline: Pipeline, original: Submission, text: str, before: Sequence[LoadedDeck]
) -> list[LoadedDeck]:
    """Return the decks in the rewritten text. Raise an error if a word or a deck has changed."""
    try:
        after = pipeline.read_submission(plain_file(original.path, text, original.encoding))
    except DeckcheckError:
        after = []
    kept_words = set(_WORD.findall(tidy(text)))
    notes = (note for loaded in before for note in _collect_notes(loaded.as_written))
    note_words = (word for note in notes for word in _WORD.findall(tidy(note)))
    lost = [word for word in note_words if word not in kept_words]
    if lost:
        raise DeckcheckError(f"left as it is, since the tidy form would lose the word '{lost[0]}'")
    if _summarise_decks(after) != _summarise_decks(before):
        cure = "; try one deck to a file" if len(before) > 1 else ""
        raise DeckcheckError(f"left as it is, since the tidy form would not read the same{cure}")
    return after


def _collect_notes(deck: Deck) -> Iterator[str]:
    """Yield all of a list's text that is not a card, a header or a total."""
    for line in deck.listing.lines:
        is_rewritten = line.parsed.role in _REWRITTEN_ROLES or line.raw.startswith("sep=")
        yield line.parsed.comment if is_rewritten else line.raw
    for entry in deck.entries:
        yield from entry.match.remarks


def _summarise_decks(decks: Sequence[LoadedDeck]) -> list[object]:
    """Return what a rewrite must not change in each deck: its cards, its rules and its verdict."""
    summaries: list[object] = []
    for loaded in decks:
        deck = loaded.as_written
        cards = Counter((card.name, card.kind, card.print_code) for card in deck.cards())
        summaries.append((cards, loaded.rules, verdict_in(deck, loaded.rules)))
    return summaries
