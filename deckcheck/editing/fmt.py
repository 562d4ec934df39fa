"""Rewriting a file of lists, with proof that its decks and its words stay the same."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckcheck.checks.referee import verdict_in
from deckcheck.decklist.deck import Deck
from deckcheck.decklist.lines import Role
from deckcheck.decklist.writer import Style, Writer
from deckcheck.sources.files import Input
from deckcheck.support import DeckcheckError
from deckcheck.support.files import Decoded
from deckcheck.text.markup import tidy
from deckcheck.validation.reading import LoadedDeck, Workspace

_WORD = re.compile(r"\w+")
_REWRITTEN = (Role.CARD, Role.HEADER, Role.TOTAL, Role.BLANK)


class Rewrite(NamedTuple):
    text: str
    encoding: str
    changed: bool
    import_problems: list[str]


def reformat(workspace: Workspace, source: Input, style: Style) -> Rewrite:
    (source,) = workspace.opened(source)
    before, original = (
        workspace.load(source, verbatim=True),
        Decoded(source.text or "", source.encoding),
    )
    if not all(each.unnarrowed_deck.entries for each in before):
        return Rewrite(original.text, original.encoding, changed=False, import_problems=[])
    resolver = workspace.reader_for(before[0].settings.cards).resolver

    def written(writer: Writer) -> str:
        text = "\n\n".join(writer.write(each.unnarrowed_deck) for each in before) + "\n"
        return text.replace("\n", "\r\n") if "\r\n" in original.text else text

    # A file that is laid out tidily is not rewritten merely because more of it is understood.
    is_tidy = written(Writer(resolver, style, layout_only=True)) == original.text
    writer = Writer(resolver, style)
    text = original.text if is_tidy else written(writer)
    after = before if text == original.text else _read_back(workspace, source, text, before)
    problems = [
        f"line {line}: {problem}"
        for each in after
        for line, problem in writer.import_problems(each.unnarrowed_deck)
    ]
    return Rewrite(text, original.encoding, text != original.text, problems)


def _read_back(
    workspace: Workspace, source: Input, text: str, before: Sequence[LoadedDeck]
) -> list[LoadedDeck]:
    try:
        after = workspace.load(Input(source.name, text, source.encoding), verbatim=True)
    except DeckcheckError:
        after = []
    kept = set(_WORD.findall(tidy(text)))
    notes = (note for each in before for note in _notes(each.unnarrowed_deck))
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
            Counter(
                (card.name, card.kind, card.print_code) for card in each.unnarrowed_deck.cards()
            ),
            each.rules,
            verdict_in(each.unnarrowed_deck, each.rules),
        )
        for each in decks
    ]
