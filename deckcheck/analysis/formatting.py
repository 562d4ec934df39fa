"""Rewriting a file of lists, with proof that its decks stay the same."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from deckcheck.analysis.session import Session, Submission
from deckcheck.analysis.sources import Source
from deckcheck.decklist.styles import Style
from deckcheck.decklist.writer import write_deck
from deckcheck.support.errors import DeckcheckError


class Rewrite(NamedTuple):
    text: str
    changed: bool


def reformat(session: Session, source: Source, style: Style) -> Rewrite:
    original = source.read()
    before = session.read_text(source, original)
    if not all(each.listed.entries for each in before):
        return Rewrite(original, changed=False)
    decks = (write_deck(e.listed, session.resolver_for(e.settings), style) for e in before)
    text = "\n\n".join(decks) + "\n"
    if "\r\n" in original:
        text = text.replace("\n", "\r\n")
    if text != original and not _reads_the_same(session, source, text, before):
        cure = "; try one deck to a file" if len(before) > 1 else ""
        raise DeckcheckError(f"left as it is, since the tidy form would not read the same{cure}")
    return Rewrite(text, changed=text != original)


def _reads_the_same(
    session: Session, source: Source, text: str, before: Sequence[Submission]
) -> bool:
    try:
        return _essence(session.read_text(source, text)) == _essence(before)
    except DeckcheckError:
        return False


def _essence(submissions: Sequence[Submission]) -> list[object]:
    return [
        (
            Counter((card.name, card.kind, card.print_code) for card in each.listed.cards()),
            each.referee,
            each.referee.verdict(each.listed),
        )
        for each in submissions
    ]
