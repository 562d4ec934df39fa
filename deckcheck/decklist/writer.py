"""A deck as the text that TCG Live or Limitless imports, with the owner's notes kept."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from deckcheck.cards.card import Category
from deckcheck.decklist.citations import remarks
from deckcheck.decklist.deck import Basis, Deck, Entry, Match
from deckcheck.decklist.lines import Line, Role
from deckcheck.decklist.resolver import Resolver
from deckcheck.decklist.styles import Style, written_name, written_print

_RULE = re.compile(r"[^\w`,;\"]+|_+")


@dataclass
class _Row:
    copies: int = 0
    above: list[str] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)


def write_deck(deck: Deck, resolver: Resolver, style: Style) -> str:
    lines = deck.listing.lines
    roles = [line.meaning.role for line in lines]
    first = next(i for i, role in enumerate(roles) if role in (Role.CARD, Role.HEADER))
    end = len(roles) - roles[::-1].index(Role.CARD)
    total = roles.index(Role.TOTAL, end) if Role.TOTAL in roles[end:] else end
    blocks = [
        *_notes(lines[:first]),
        *_sections(deck, lines[first:end], resolver, style),
        *_notes(lines[end:total]),
        *([f"Total Cards: {deck.size}"] if style is Style.LIVE else []),
        *_notes(lines[total:]),
    ]
    return "\n\n".join(blocks)


def _sections(deck: Deck, lines: Sequence[Line], resolver: Resolver, style: Style) -> Iterator[str]:
    """A note moves with the card below it."""
    sections: dict[Category, dict[str, _Row]] = {category: {} for category in Category}
    entries = iter(deck.entries)
    above: list[str] = []
    for line in lines:
        if line.meaning.role is not Role.CARD:
            above += filter(None, [_note(line)])
            continue
        entry = next(entries)
        text = _card_text(entry, resolver, style)
        row = sections[entry.card.category].setdefault(text, _Row())
        row.copies += entry.copies
        row.above += above
        lost = [r for r in remarks(line.meaning.card, resolver.cards.sets) if r not in text]
        row.comments += filter(None, [line.meaning.comment, *(f"# {each}" for each in lost)])
        above = []
    for category, rows in sections.items():
        if rows:
            written = [f"{category}: {deck.make_up[category]}"]
            for text, row in rows.items():
                written += [*row.above, " ".join([str(row.copies), text, *row.comments])]
            yield "\n".join(written)


def _card_text(entry: Entry, resolver: Resolver, style: Style) -> str:
    """The tidy form, unless it would mean anything else, or settle a doubt by a guess."""
    match, sets = entry.match, resolver.cards.sets
    where = f"{match.set} {match.number}".strip()
    if match.set and match.set in sets:
        where = written_print(sets[match.set], match.number, style)
    tidy = f"{written_name(match.card, style)} {where}".rstrip()
    same = _meaning(resolver.match(tidy, match.card.category)) == _meaning(match)
    return tidy if same and match.basis is not Basis.NONE else entry.line.meaning.card


def _meaning(match: Match) -> object:
    cards = [(card.name, card.kind, card.print_code) for card in match.cards]
    return match.basis, cards, match.set, match.number, match.doubt


def _notes(lines: Iterable[Line]) -> list[str]:
    """Paragraphs of what is worth keeping from lines that hold no card."""
    kept = (note for line in lines if (note := _note(line)) or line.meaning.role is Role.BLANK)
    return list(filter(None, re.split(r"\n{2,}", "\n".join(kept).strip("\n"))))


def _note(line: Line) -> str:
    role, text = line.meaning.role, line.raw.strip()
    if role in (Role.COMMENT, Role.TITLE, Role.UNREADABLE):
        return text
    return text if role is Role.DECORATION and _RULE.fullmatch(text) else line.meaning.comment
