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

    def write(self, deck: Deck, size: int) -> str:
        """Return the deck in sections, with equal lines merged. `size` is that of a whole deck.

        A note among the cards may be a heading, in words that we do not know. So no card is
        merged across a note, or parted from the note above it. Where sections cannot be made
        without that, and below a whole deck, each line is tidied where it stands.
        """
        entries = {id(entry.line): entry for entry in deck.entries if not self._is_a_note(entry)}
        lines = deck.listing.lines
        end = end_of_the_deck(lines, size)
        if not self._can_be_sorted(lines[:end], entries):
            return "\n\n".join(self._paragraphs(lines, entries, keeps_headers=True))
        side_cards = self._paragraphs(lines[end:], entries, keeps_headers=True)
        return "\n\n".join(filter(None, [self._sorted(lines[:end], entries), *side_cards]))

    def _can_be_sorted(self, lines: Sequence[Line], entries: dict[int, Entry]) -> bool:
        """Return whether sorting into sections keeps every card under the note that it is under."""
        first = next((i for i, line in enumerate(lines) if _opens_the_list(line, entries)), 0)
        has_a_title = any(map(self._note_on, lines[:first]))
        seen: set[Category] = set()
        under_the_note: set[Category] | None = None
        has_headers = has_notes = False
        for line in lines[first:]:
            if entry := entries.get(id(line)):
                seen.add(entry.card.category)
                if under_the_note is not None:
                    under_the_note.add(entry.card.category)
                    if len(under_the_note) > 1:
                        return False
            elif line.parsed.role is Role.HEADER:
                # A section that opens again may be that of other cards, such as spare ones.
                if line.parsed.section in seen and (has_notes or (has_a_title and not has_headers)):
                    return False
                has_headers = True
                if under_the_note:
                    under_the_note = None
            elif self._note_on(line):
                has_notes, under_the_note = True, set()
        return True

    def _sorted(self, lines: Sequence[Line], entries: dict[int, Entry]) -> str:
        roles = [line.parsed.role for line in lines]
        places = [i for i, line in enumerate(lines) if id(line) in entries]
        if not places:
            return ""
        first = min(places[0], roles.index(Role.HEADER)) if Role.HEADER in roles else places[0]
        end = places[-1] + 1
        total = roles.index(Role.TOTAL, end) if Role.TOTAL in roles[end:] else end
        size = sum(entries[id(lines[place])].copies for place in places)
        blocks = [
            *self._paragraphs(lines[:first], entries),
            *self._sections(lines[first:end], entries),
            *self._paragraphs(lines[end:total], entries),
            *([f"Total Cards: {size}"] if self.style is Style.LIVE else []),
            *self._paragraphs(lines[total:], entries),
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
        """Yield each section. A note moves with the cards below it, and comes after the others."""
        # The rows of a section are grouped by the number of the note that they are under.
        sections: dict[Category, dict[tuple[int, str], _Row]] = {kind: {} for kind in Category}
        above: list[str] = []
        notes_so_far = heading = 0
        for line in lines:
            if not (entry := entries.get(id(line))):
                if note := self._note_on(line):
                    above.append(note)
                    heading = notes_so_far = notes_so_far + 1
                elif line.parsed.role is Role.HEADER and not above:
                    heading = 0
                continue
            text, comments = self._text_and_comments(entry)
            is_left = self.layout_only and not self._is_spelt_plainly(entry.match)
            category = (is_left and entry.section) or entry.card.category
            row = sections[category].setdefault((heading, text), _Row())
            row.copies += entry.copies
            row.above += above
            row.comments += comments
            above = []
        for category, rows in sections.items():
            if rows:
                written = [f"{category}: {sum(row.copies for row in rows.values())}"]
                for (_, text), row in sorted(rows.items(), key=lambda item: item[0][0]):
                    written += [*row.above, " ".join([str(row.copies), text, *row.comments])]
                yield "\n".join(written)

    def _text_and_comments(self, entry: Entry) -> tuple[str, list[str]]:
        """Return what to write after the count: the card, and the owner's words as comments."""
        parsed = entry.line.parsed
        is_left = self.layout_only and not self._is_spelt_plainly(entry.match)
        text = parsed.text if is_left else self._card_text(entry)
        remarks = [] if text == parsed.text else entry.match.remarks
        return text, list(filter(None, [parsed.comment, *(f"# {remark}" for remark in remarks)]))

    def _card_text(self, entry: Entry) -> str:
        """The tidy form, unless it would mean anything else, or settle a doubt by a guess."""
        match, sets = entry.match, self.resolver.cards.sets
        where = f"{match.set} {match.number}".strip()
        if match.set and match.set in sets:
            where = written_print(sets[match.set], match.number, self.style)
        tidy = f"{written_name(match.card, self.style)} {where}".rstrip()
        same = _meaning(self.resolver.match(tidy, match.card.category)) == _meaning(match)
        return tidy if same and match.matched_by is not MatchedBy.NONE else entry.line.parsed.text

    def _paragraphs(
        self, lines: Iterable[Line], entries: dict[int, Entry], *, keeps_headers: bool = False
    ) -> list[str]:
        """Return the lines in their order, each tidied where it stands."""
        kept = []
        for line in lines:
            if entry := entries.get(id(line)):
                text, comments = self._text_and_comments(entry)
                kept.append(" ".join([str(entry.copies), text, *comments]))
            elif keeps_headers and line.parsed.role in (Role.HEADER, Role.TOTAL):
                kept.append(line.raw.strip())
            elif (note := self._note_on(line)) or line.parsed.role is Role.BLANK:
                kept.append(note)
        return list(filter(None, re.split(r"\n{2,}", "\n".join(kept).strip("\n"))))

    def _note_on(self, line: Line) -> str:
        """What is to be kept of a line that is not written as a card."""
        parsed = line.parsed
        if parsed.role is Role.COLUMNS and not self.layout_only:
            return f"# {' '.join(parsed.other_cells)}"
        if parsed.role in (Role.HEADER, Role.TOTAL) or _TABLE_FURNITURE.fullmatch(line.raw):
            return parsed.comment
        if parsed.set_aside and re.match(r"\W*\d", line.raw):
            side_card = Entry(line, parsed.set_aside, self.resolver.match(parsed.text))
            if not side_card.is_a_guess:
                text, comments = self._text_and_comments(side_card)
                return " ".join([str(side_card.copies), text, *comments])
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


def end_of_the_deck(lines: Sequence[Line], size: int) -> int:
    """Return the index at which further cards start that stand apart from the deck, if any do.

    They stand apart if a note or a total comes between them and a whole deck, or if both do.
    """
    cards, gap_start = 0, 0
    for index, line in enumerate(lines):
        if not line.parsed.copies:
            continue
        roles = [between.parsed.role for between in lines[gap_start:index]]
        has_a_total = Role.TOTAL in roles
        has_a_note = not set(roles) <= {Role.BLANK, Role.HEADER, Role.TOTAL}
        if (cards >= size and (has_a_note or has_a_total)) or (
            cards and has_a_note and has_a_total
        ):
            return gap_start + (roles.index(Role.TOTAL) + 1 if has_a_total else 0)
        cards, gap_start = cards + line.parsed.copies, index + 1
    return len(lines)


def _opens_the_list(line: Line, entries: dict[int, Entry]) -> bool:
    return id(line) in entries or line.parsed.role is Role.HEADER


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
