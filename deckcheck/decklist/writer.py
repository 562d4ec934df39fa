"""Write a deck as the text that TCG Live or Limitless imports, keeping all its owner's words.

`deckcheck fmt` is the main caller. Words that are not part of a card are kept as comments.
"""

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
_TABLE_PUNCTUATION = re.compile(r'sep=.?|[\s:-]*[,;"|][\s,;"|:-]*')
_USUAL_CARD_LINE = re.compile(r"\d+ \S")


class Style(StrEnum):
    """The program that is to import the written list."""

    LIVE = "live"
    LIMITLESS = "limitless"


@dataclass
class _Row:
    """A card line to write, into which all the equal lines of a section are merged."""

    copies: int = 0
    notes_above: list[str] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Writer:
    """A writer of decks in one style.

    With `layout_only`, a line that took some interpreting stays where and as it was typed.
    """

    resolver: Resolver
    style: Style
    layout_only: bool = False

    def write(self, deck: Deck, size: int) -> str:
        """Return the deck in sections, with equal lines merged. `size` is that of a whole deck.

        A note among the cards may be a heading, in words that we do not know. So no card is
        merged across a note, or parted from the note above it. Where sections cannot be made
        without that, and below a whole deck, each line is tidied where it stands.
        """
        entries = {
            id(entry.line): entry for entry in deck.entries if not self._stays_in_place(entry)
        }
        lines = deck.listing.lines
        end = end_of_the_deck(lines, size)
        if not self._can_be_sorted(lines[:end], entries):
            return "\n\n".join(self._write_paragraphs(lines, entries, keeps_headers=True))
        side_cards = self._write_paragraphs(lines[end:], entries, keeps_headers=True)
        return "\n\n".join(filter(None, [self._write_sorted(lines[:end], entries), *side_cards]))

    def _can_be_sorted(self, lines: Sequence[Line], entries: dict[int, Entry]) -> bool:
        """Return whether sorting into sections keeps every card under the note that it is under.

        Here and below, `entries` has the entry of each card line, by the `id` of that line.
        """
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

    def _write_sorted(self, lines: Sequence[Line], entries: dict[int, Entry]) -> str:
        """Write the cards sorted into sections, with the notes above and below them kept there."""
        roles = [line.parsed.role for line in lines]
        card_indexes = [index for index, line in enumerate(lines) if id(line) in entries]
        if not card_indexes:
            return ""
        start, end = card_indexes[0], card_indexes[-1] + 1
        if Role.HEADER in roles:
            start = min(start, roles.index(Role.HEADER))
        total_index = roles.index(Role.TOTAL, end) if Role.TOTAL in roles[end:] else end
        blocks = self._write_paragraphs(lines[:start], entries)
        blocks += self._write_sections(lines[start:end], entries)
        blocks += self._write_paragraphs(lines[end:total_index], entries)
        if self.style is Style.LIVE:
            size = sum(entries[id(lines[index])].copies for index in card_indexes)
            blocks.append(f"Total Cards: {size}")
        blocks += self._write_paragraphs(lines[total_index:], entries)
        return "\n\n".join(blocks)

    def import_problems(self, deck: Deck) -> Iterator[tuple[int, str]]:
        """Yield the number of each line that the importer will refuse, with the reason."""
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
        """Return whether the cited print, or else every print of the card, is too old for Live."""
        cards = self.resolver.cards
        if match.set and match.set in cards.sets:
            codes = [match.set]
        else:
            codes = [card.set for card in cards.named(match.card.name)]
        oldest_in_live = min(cards.sets[code].released for code in _FIRST_SETS_OF_LIVE)
        return bool(codes) and all(cards.sets[code].released < oldest_in_live for code in codes)

    def _write_sections(self, lines: Sequence[Line], entries: dict[int, Entry]) -> Iterator[str]:
        """Yield the text of each section.

        A note moves with the cards below it, and they come after the cards that are under no note.
        """
        # A row's key is the number of the note that it is under, or 0, and the card's text.
        sections: dict[Category, dict[tuple[int, str], _Row]] = {kind: {} for kind in Category}
        pending_notes: list[str] = []
        notes_so_far = note_number = 0
        for line in lines:
            entry = entries.get(id(line))
            if not entry:
                if note := self._note_on(line):
                    pending_notes.append(note)
                    notes_so_far += 1
                    note_number = notes_so_far
                elif line.parsed.role is Role.HEADER and not pending_notes:
                    note_number = 0
                continue
            text, comments = self._text_and_comments(entry)
            category = entry.card.category
            if entry.section and self._stays_as_typed(entry):
                category = entry.section
            row = sections[category].setdefault((note_number, text), _Row())
            row.copies += entry.copies
            row.notes_above += pending_notes
            row.comments += comments
            pending_notes = []
        for category, rows in sections.items():
            if rows:
                written = [f"{category}: {sum(row.copies for row in rows.values())}"]
                for (_, text), row in sorted(rows.items(), key=lambda item: item[0][0]):
                    written += [*row.notes_above, " ".join([str(row.copies), text, *row.comments])]
                yield "\n".join(written)

    def _write_entry(self, entry: Entry) -> str:
        """Write one card line, with its count and its comments."""
        text, comments = self._text_and_comments(entry)
        return " ".join([str(entry.copies), text, *comments])

    def _text_and_comments(self, entry: Entry) -> tuple[str, list[str]]:
        """Return what to write after the count: the card, and the owner's words as comments."""
        parsed = entry.line.parsed
        text = parsed.text if self._stays_as_typed(entry) else self._card_text(entry)
        comments = [parsed.comment] if parsed.comment else []
        if text != parsed.text:
            comments += [f"# {remark}" for remark in entry.match.remarks]
        return text, comments

    def _card_text(self, entry: Entry) -> str:
        """Return the card's name and print in this style.

        If that would change the line's meaning, or settle a doubt by a guess, return it as typed.
        """
        match, sets = entry.match, self.resolver.cards.sets
        if match.set and match.set in sets:
            print_text = format_print(sets[match.set], match.number, self.style)
        else:
            print_text = f"{match.set} {match.number}".strip()
        tidy = f"{_format_name(match.card, self.style)} {print_text}".rstrip()
        reread = self.resolver.match(tidy, match.card.category)
        if match.matched_by is not MatchedBy.NONE and _comparison_key(reread) == _comparison_key(
            match
        ):
            return tidy
        return entry.line.parsed.text

    def _write_paragraphs(
        self, lines: Iterable[Line], entries: dict[int, Entry], *, keeps_headers: bool = False
    ) -> list[str]:
        """Write the lines in order, each tidied where it stands, and return the paragraphs."""
        kept = []
        for line in lines:
            if entry := entries.get(id(line)):
                kept.append(self._write_entry(entry))
            elif keeps_headers and line.parsed.role in (Role.HEADER, Role.TOTAL):
                kept.append(line.raw.strip())
            elif (note := self._note_on(line)) or line.parsed.role is Role.BLANK:
                kept.append(note)
        return list(filter(None, re.split(r"\n{2,}", "\n".join(kept).strip("\n"))))

    def _note_on(self, line: Line) -> str:
        """Return the text to keep of a line that is not a card of the deck, or "" if none."""
        parsed = line.parsed
        if parsed.role is Role.COLUMNS and not self.layout_only:
            return f"# {' '.join(parsed.other_cells)}"
        if parsed.role in (Role.HEADER, Role.TOTAL) or _TABLE_PUNCTUATION.fullmatch(line.raw):
            return parsed.comment
        if parsed.set_aside and re.match(r"\W*\d", line.raw):
            side_card = Entry(line, parsed.set_aside, self.resolver.match(parsed.text))
            if not side_card.is_a_guess:
                return self._write_entry(side_card)
        return "" if parsed.role is Role.BLANK else line.raw.strip()

    def _stays_in_place(self, entry: Entry) -> bool:
        """Return whether `layout_only` leaves a card line in place, for its markup or odd count."""
        line = entry.line
        is_marked_up = line.parsed.needs_evidence or not line.raw[0].isalnum()
        return self.layout_only and is_marked_up and not _USUAL_CARD_LINE.match(line.raw)

    def _stays_as_typed(self, entry: Entry) -> bool:
        """Return whether `layout_only` keeps a card's text, because it took some interpreting."""
        return self.layout_only and not self._is_spelt_plainly(entry.match)

    def _is_spelt_plainly(self, match: Match) -> bool:
        """Return whether a line has the card's own name, with no remark, shop name or set size."""
        citation, card = match.citation, match.card
        typed = limit_key(standard_spelling(citation.name, pokemon=card.is_pokemon))
        is_its_name = typed.removeprefix("basic") == card.limit_key
        is_shop_name = self.resolver.cards.sets.by_other_name(citation.code)
        return is_its_name and not (match.remarks or is_shop_name or citation.set_size)


def end_of_the_deck(lines: Sequence[Line], size: int) -> int:
    """Return the index at which extra cards start below the deck, or else `len(lines)`.

    Cards are extra if a note or a total separates them from a whole deck of `size` cards, or if
    both a note and a total separate them from any cards.
    """
    cards, gap_start = 0, 0
    for index, line in enumerate(lines):
        if not line.parsed.copies:
            continue
        roles = [between.parsed.role for between in lines[gap_start:index]]
        has_a_total = Role.TOTAL in roles
        has_a_note = not set(roles) <= {Role.BLANK, Role.HEADER, Role.TOTAL}
        ends_a_whole_deck = cards >= size and (has_a_note or has_a_total)
        if ends_a_whole_deck or (cards and has_a_note and has_a_total):
            return gap_start + (roles.index(Role.TOTAL) + 1 if has_a_total else 0)
        cards, gap_start = cards + line.parsed.copies, index + 1
    return len(lines)


def _opens_the_list(line: Line, entries: dict[int, Entry]) -> bool:
    """Return whether a line is a card or a header, either of which can start the list proper."""
    return id(line) in entries or line.parsed.role is Role.HEADER


def _format_name(card: Card, style: Style) -> str:
    """Return a card's name as the style's importer spells it."""
    if style is Style.LIMITLESS:
        return card.name.replace("◇", "♢")
    name = f"Basic {card.name}" if card.is_basic_energy else card.name.replace("◇", "{*}")
    # These cards print a type symbol in their name, which Live writes in braces.
    typed_special = card.kind is Kind.SPECIAL_ENERGY and card.mark
    if card.is_basic_energy or typed_special or name.startswith(("Unit Energy", "Blend Energy")):
        return _TYPE_WORD.sub(lambda word: f"{{{TYPE_SYMBOLS[word[0]]}}}", name)
    return name


def format_print(card_set: CardSet, number: str, style: Style) -> str:
    """Return a set's code and a card's number as the style's importer spells them."""
    code = card_set.code
    if style is Style.LIMITLESS:
        if code.startswith("PR-"):
            code = card_set.codes[0]
    elif card_set.subset and number.startswith(card_set.subset):
        digits = number.removeprefix(card_set.subset)
        if card_set.subset_after and digits.isdigit():
            number = str(card_set.subset_after + int(digits))
        else:
            code, number = f"{code}-{card_set.subset}", digits
    return f"{code} {number}".rstrip()


def _comparison_key(match: Match) -> object:
    """Return a value that is equal for two matches if they have the same cards, print and doubt."""
    cards = [(card.name, card.kind, card.print_code) for card in match.cards]
    return match.matched_by, cards, match.set, match.number, match.doubt
