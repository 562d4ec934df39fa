"""A deck as the text that TCG Live or Limitless imports, with every word of its owner's kept."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from deckcheck.cards.card import Card, Category, Kind
from deckcheck.cards.energy import TYPE_SYMBOLS
from deckcheck.cards.names import limit_key, standard_spelling
from deckcheck.cards.sets import CardSet
from deckcheck.decklist.deck import Deck, Entry, Match, MatchedBy
from deckcheck.decklist.lines import Line, Role
from deckcheck.decklist.resolver import Resolver

_FIRST_SETS_OF_LIVE = ("BLW", "PR-BLW")
_TYPE_WORD = re.compile("|".join(TYPE_SYMBOLS))
_TABLE_FURNITURE = re.compile(r'sep=.?|[\s:-]*[,;"|][\s,;"|:-]*')
_USUAL_CARD_LINE = re.compile(r"\d+ \S")


class Style(StrEnum):
    LIVE = "live"
    LIMITLESS = "limitless"


@dataclass
class _Row:
    copies: int = 0
    above: list[str] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Writer:
    """With `layout_only`, a line that took some interpreting stays where and as it was typed."""

    resolver: Resolver
    style: Style
    layout_only: bool = False

    def write(self, deck: Deck) -> str:
        entries = {id(entry.line): entry for entry in deck.entries if not self._is_a_note(entry)}
        lines = deck.listing.lines
        roles = [line.parsed.role for line in lines]
        places = [i for i, line in enumerate(lines) if id(line) in entries]
        if not places:
            return ""
        first = min(places[0], roles.index(Role.HEADER)) if Role.HEADER in roles else places[0]
        end = places[-1] + 1
        total = roles.index(Role.TOTAL, end) if Role.TOTAL in roles[end:] else end
        size = sum(entry.copies for entry in entries.values())
        blocks = [
            *self._paragraphs(lines[:first]),
            *self._sections(lines[first:end], entries),
            *self._paragraphs(lines[end:total]),
            *([f"Total Cards: {size}"] if self.style is Style.LIVE else []),
            *self._paragraphs(lines[total:]),
        ]
        return "\n\n".join(blocks)

    def import_problems(self, deck: Deck) -> Iterator[tuple[int, str]]:
        """The lines that the importer will refuse, each with the reason."""
        for entry in deck.entries:
            match = entry.match
            if match.matched_by is MatchedBy.NONE:
                yield entry.line.number, f"no card is named '{match.card.name}'"
            elif match.card.is_pokemon and not (match.set and match.number):
                yield entry.line.number, f"{match.card.name} needs its set and number"
            elif self.style is Style.LIVE and self._is_too_old_for_live(match):
                yield entry.line.number, f"{match.shown} is from before Black & White"
            elif self.style is Style.LIMITLESS and match.set.upper().endswith("ALT"):
                yield entry.line.number, f"only TCG Live knows the set code {match.set}"

    def _is_too_old_for_live(self, match: Match) -> bool:
        """Whether the line cites an old print, or names a card that has no other."""
        cards = self.resolver.cards
        cited = [match.set] if match.set and match.set in cards.sets else []
        codes = cited or [each.set for each in cards.named(match.card.name)]
        first = min(cards.sets[code].released for code in _FIRST_SETS_OF_LIVE)
        return bool(codes) and all(cards.sets[code].released < first for code in codes)

    def _sections(self, lines: Sequence[Line], entries: dict[int, Entry]) -> Iterator[str]:
        """A note moves with the card below it."""
        sections: dict[Category, dict[str, _Row]] = {category: {} for category in Category}
        above: list[str] = []
        for line in lines:
            if not (entry := entries.get(id(line))):
                above += filter(None, [self._note_on(line)])
                continue
            is_left = self.layout_only and not self._is_spelt_plainly(entry.match)
            text = line.parsed.text if is_left else self._card_text(entry)
            category = (is_left and entry.section) or entry.card.category
            row = sections[category].setdefault(text, _Row())
            row.copies += entry.copies
            row.above += above
            lost = [] if text == line.parsed.text else entry.match.remarks
            row.comments += filter(None, [line.parsed.comment, *(f"# {each}" for each in lost)])
            above = []
        for category, rows in sections.items():
            if rows:
                written = [f"{category}: {sum(row.copies for row in rows.values())}"]
                for text, row in rows.items():
                    written += [*row.above, " ".join([str(row.copies), text, *row.comments])]
                yield "\n".join(written)

    def _card_text(self, entry: Entry) -> str:
        """The tidy form, unless it would mean anything else, or settle a doubt by a guess."""
        match, sets = entry.match, self.resolver.cards.sets
        where = f"{match.set} {match.number}".strip()
        if match.set and match.set in sets:
            where = written_print(sets[match.set], match.number, self.style)
        tidy = f"{written_name(match.card, self.style)} {where}".rstrip()
        same = _meaning(self.resolver.match(tidy, match.card.category)) == _meaning(match)
        return tidy if same and match.matched_by is not MatchedBy.NONE else entry.line.parsed.text

    def _paragraphs(self, lines: Iterable[Line]) -> list[str]:
        notes = ((self._note_on(line), line.parsed.role) for line in lines)
        kept = "\n".join(note for note, role in notes if note or role is Role.BLANK)
        return list(filter(None, re.split(r"\n{2,}", kept.strip("\n"))))

    def _note_on(self, line: Line) -> str:
        """What is to be kept of a line that is not written as a card."""
        parsed = line.parsed
        if parsed.role is Role.COLUMNS and not self.layout_only:
            return f"# {' '.join(parsed.other_cells)}"
        if parsed.role in (Role.HEADER, Role.TOTAL) or _TABLE_FURNITURE.fullmatch(line.raw):
            return parsed.comment
        return "" if parsed.role is Role.BLANK else line.raw.strip()

    def _is_a_note(self, entry: Entry) -> bool:
        line = entry.line
        is_marked_up = line.parsed.needs_evidence or not line.raw[0].isalnum()
        return self.layout_only and is_marked_up and not _USUAL_CARD_LINE.match(line.raw)

    def _is_spelt_plainly(self, match: Match) -> bool:
        citation, card = match.citation, match.card
        typed = limit_key(standard_spelling(citation.name, pokemon=card.is_pokemon))
        is_its_name = typed.removeprefix("basic") == card.limit_key
        is_shop_name = self.resolver.cards.sets.by_other_name(citation.code)
        return is_its_name and not (match.remarks or is_shop_name or citation.set_size)


def written_name(card: Card, style: Style) -> str:
    if style is Style.LIMITLESS:
        return card.name.replace("◇", "♢")
    name = f"Basic {card.name}" if card.is_basic_energy else card.name.replace("◇", "{*}")
    # These cards print a type symbol in their name, which Live writes in braces.
    typed_special = card.kind is Kind.SPECIAL_ENERGY and card.mark
    if card.is_basic_energy or typed_special or name.startswith(("Unit Energy", "Blend Energy")):
        return _TYPE_WORD.sub(lambda word: f"{{{TYPE_SYMBOLS[word[0]]}}}", name)
    return name


def written_print(card_set: CardSet, number: str, style: Style) -> str:
    code = card_set.code
    if style is Style.LIMITLESS:
        code = card_set.codes[0] if code.startswith("PR-") else code
    elif card_set.subset and (digits := number.removeprefix(card_set.subset)) != number:
        if card_set.subset_after and digits.isdigit():
            number = str(card_set.subset_after + int(digits))
        else:
            code, number = f"{code}-{card_set.subset}", digits
    return f"{code} {number}".rstrip()


def _meaning(match: Match) -> object:
    cards = [(card.name, card.kind, card.print_code) for card in match.cards]
    return match.matched_by, cards, match.set, match.number, match.doubt
