"""Give each line its role, by its shape and by the card data. `reader.py` calls this.

The roles are guesses. `claims.py` later reports any card that a wrong one would have lost.
"""

import re
from collections.abc import Sequence

from deckcheck.decklist.deck import MatchedBy
from deckcheck.decklist.details import parse_details
from deckcheck.decklist.lines import (
    MAX_CARD_TEXT,
    ParsedLine,
    Role,
    join_comments,
    parse_as_prose,
    parse_exported_line,
    parse_line,
    section_of,
    split_comment,
)
from deckcheck.decklist.resolver import Resolver
from deckcheck.tables.cells import parse_count
from deckcheck.text.dates import without_dates
from deckcheck.text.markup import strip_markup, without_emphasis
from deckcheck.text.words import Meaning, number_named, wording

Piece = tuple[str, ParsedLine]  # A line or a part of one, as it was typed and as it is read.

_USUAL_DECK_SIZE = 60
_SMALLEST_DECK_SIZE = 30
# One line needs this many cards, or this many entries, to pass for a whole list.
_MIN_CARDS_OF_A_LIST = 20
_MIN_ENTRIES_OF_A_LIST = 8
_CARD_AFTER_A_LABEL = r"(\D+:) (\d+ ?[x×]? \D.*)"  # As in `Tech: 1 Budew`.
_CARD_AFTER_ANY_WORDS = r"(\D+:?) (\d+ ?[x×]? \D.*)"  # As in `My deck is 4 Dreepy`.
_NOT_COUNTS = {151, *range(1996, 2100)}  # `151 Charizard deck` and `2026 Regionals` are prose.
_SECTION_ON_A_LINE = r"(\D{3,24}(?:\d\d?\)?:?|:)) (?:[-–—] )?(\d\d?[x×]? \D.*)"
_BETWEEN_CARDS = r"(,? (?:and|\+) (?=\d)|[,;] ?(?![^(]*\))| ?[|•·\t] ?| / (?=\d))"
# A form's one-line answer has spaces where a pasted export had line breaks.
_LOST_LINE_BREAK = (
    r"((?<=[\w):]) (?=\d\d?x? (?!Total|Trainer:|Energy:|PH\b|[A-Z][A-Z\d]{1,2} \d)[A-Z]"
    r"|(?:Trainers?(?: Cards)?|Energy|Total Cards)(?: ?[:(]| - \d\d? \d)))"
)


class LineClassifier:
    """The step of reading a list that decides whether a line is a card, a detail or prose."""

    def __init__(self, resolver: Resolver) -> None:
        self._resolver = resolver

    def classify_line(self, raw: str) -> list[Piece]:
        """Parse a typed line into pieces, split at line breaks in its markup and between cards."""
        if exported := parse_exported_line(raw, self._resolver.cards.sets):
            return [(raw, exported)]
        sender, visible_lines = strip_markup(raw)
        pieces = [piece for text in visible_lines for piece in self._split_into_cards(text)]
        if sender:
            return [(sender, ParsedLine(Role.DETAIL, text=sender)), *pieces]
        return [(raw, pieces[0][1])] if len(pieces) == 1 else pieces

    def classify_row(self, count: str, card: str, others: tuple[str, ...]) -> ParsedLine:
        """Read a table's row or a JSON card as the line that a person would type."""
        copies = parse_count(count)
        if copies is None:
            others = tuple(filter(None, (count, *others)))
            return self._classify_prose(parse_as_prose(card)._replace(other_cells=others))
        line = parse_line(f"{copies} {card}" if card else f"Total {copies}")
        if line.role is Role.PROSE:  # A count stands beside something, so that is a card.
            line = ParsedLine(Role.CARD, copies, card[:MAX_CARD_TEXT])
        notes = f"# {', '.join(others)}" if others else ""
        return line._replace(comment=join_comments(line.comment, notes), other_cells=others)

    def is_a_sentence(self, line: ParsedLine) -> bool:
        """Return whether a counted line goes on in lower case, with words that are no card's."""
        return bool(re.match(r"[a-z]+\b[^<]", line.text)) and self._fits_no_card(line.text)

    def _fits_no_card(self, text: str) -> bool:
        """Return whether a text is no card's name or print, and is not close to a name."""
        match = self._resolver.match(text)
        if match.matched_by is MatchedBy.NONE:
            return not self._resolver.is_nearly_a_name(match.card.name)
        return match.matched_by is MatchedBy.ASSUMED and not self._is_surely_a_card(text)

    def _split_into_cards(self, text: str) -> list[Piece]:
        """Return a piece for each card if the text holds several, or else the text as one piece.

        A header, a label or a comment that stands with the cards is a piece too.
        """
        content, comment = split_comment(text)
        if section := self._split_header_from_cards(without_emphasis(content), comment):
            return section
        if len(re.findall(r"\d+", content)) > 1 or ", " in content:
            for separator in (_BETWEEN_CARDS, _LOST_LINE_BREAK):
                pieces = self._split_at(content, separator)
                if self._are_cards(pieces):
                    if comment:
                        pieces.append((comment, parse_line(comment)))
                    return pieces
        return [(text, self._classify_piece(text))]

    def _split_header_from_cards(self, content: str, comment: str) -> list[Piece]:
        """Split a line such as `Energy - 8 8 Fire Energy` into header and cards, or return []."""
        found = re.fullmatch(_SECTION_ON_A_LINE, content)
        if not (found and section_of(found[1])):
            return []
        cards = self._split_into_cards(f"{found[2]} {comment}".strip())
        if len(cards) == 1 and not self._is_surely_a_card(cards[0][1].text):
            return []
        return [(found[1], parse_line(found[1])), *cards]

    def _split_at(self, text: str, separator: str) -> list[Piece]:
        """Split a text at a pattern, and parse the parts. Return [] if it does not split.

        A part with no count that is not a heading stays with the part before it.
        """
        first, *others = re.split(separator, text)
        entries = [first]
        for gap, part in zip(others[::2], others[1::2], strict=True):
            starts_with_a_header = section_of(part.split(":")[0])
            line = parse_line(part.partition(": ")[2] if starts_with_a_header else part)
            has_a_count = not line.needs_evidence or number_named(part.partition(" ")[0])
            if part and (line.role is not Role.PROSE or section_of(part)) and has_a_count:
                entries.append(part)
            else:
                entries[-1] += gap + part
        if len(entries) == 1:
            return []
        # A label ends in a colon, but the words before a whole list need not.
        has_a_lead_in = (
            len(entries) >= _MIN_ENTRIES_OF_A_LIST and parse_line(entries[0]).role is Role.PROSE
        )
        parts: list[str] = []
        for index, entry in enumerate(entries):
            pattern = _CARD_AFTER_ANY_WORDS if has_a_lead_in and index == 0 else _CARD_AFTER_A_LABEL
            labelled = re.fullmatch(pattern, entry)
            parts += labelled.groups() if labelled else [entry]
        return [(part, self._classify_piece(part)) for part in parts]

    def _are_cards(self, pieces: Sequence[Piece]) -> bool:
        """Return whether the pieces of a line are several cards, so that the split is right.

        In a whole list most must be sure cards. With fewer cards all must be, with no prose.
        """
        cards = [line for _, line in pieces if line.copies]
        is_a_list = sum(line.copies for line in cards) >= _MIN_CARDS_OF_A_LIST
        has_prose = any(line.role is Role.PROSE for _, line in pieces)
        if len(cards) < 2 or (has_prose and not is_a_list):
            return False
        sure = sum(self._is_surely_a_card(line.text) for line in cards)
        return sure > len(cards) / 2 if is_a_list else sure == len(cards)

    def _classify_piece(self, text: str) -> ParsedLine:
        """Parse a text that holds one card at most, and check its count against the card data."""
        if "\t" in text and parse_details(text):  # A label and its value, each in a cell.
            return parse_as_prose(text.replace("\t", ": "))._replace(role=Role.DETAIL)
        line = parse_line(text)
        if line.role is Role.CARD and not self._has_a_count(line, text):
            line = parse_as_prose(text)
        return self._classify_prose(line)

    def _classify_prose(self, line: ParsedLine) -> ParsedLine:
        """Mark prose as a player's detail or a possible title, if it is one. Leave other lines."""
        if line.role is not Role.PROSE:
            return line
        if parse_details(line.text[:MAX_CARD_TEXT]):
            return line._replace(role=Role.DETAIL)
        cards_lost_as_a_title = self._resolver.uncounted_mentions(line._replace(role=Role.TITLE))
        return line._replace(may_be_title=not cards_lost_as_a_title)

    def _has_a_count(self, line: ParsedLine, typed: str) -> bool:
        """Return whether the line's number counts a card, even a card that the data lacks."""
        is_just_a_date = not without_dates(f"{line.copies} {line.text}").strip("… ")
        if line.copies in _NOT_COUNTS or is_just_a_date:
            return False
        if line.needs_evidence:
            return self._counts_a_known_card(line, split_comment(typed)[0])
        words = line.text.split()
        if line.copies >= _SMALLEST_DECK_SIZE and wording(words[0]).is_only(Meaning.CARD):
            return False  # As in `60 card Dragapult`.
        return (
            line.copies <= _USUAL_DECK_SIZE
            or self._resolver.match(line.text).matched_by is not MatchedBy.NONE
        )

    def _counts_a_known_card(self, line: ParsedLine, whole: str) -> bool:
        """Return whether a number in an unusual place is a count. `whole` is the text with it.

        The 4 of `Riolu (4)` is a count, and that of `Riolu SVI 4` is not.
        """
        if parse_details(whole) or line.copies > _USUAL_DECK_SIZE:
            return False
        if whole.endswith(f"({line.copies})"):
            return not self._fits_no_card(line.text)
        mentions = self._resolver.scanner.scan(line.text)
        if not mentions and not self._resolver.cards.named(f"{line.text} Energy"):
            return False
        match = self._resolver.match(line.text)
        may_be_its_number = match.remarks or (match.set and not match.number)
        is_last = f"{line.text} {line.copies}" in whole
        return self._is_surely_a_card(line.text) and not (is_last and may_be_its_number)

    def _is_surely_a_card(self, text: str) -> bool:
        """Return whether a text has a known name, names a new Pokémon, or cites a known print."""
        match = self._resolver.match(text)
        if match.is_known and not match.is_a_guess:
            return True
        is_a_new_form = match.card.is_pokemon and not match.unseen_set and not match.is_known
        is_cited = any(mention.prints for mention in self._resolver.scanner.scan(text))
        return match.matched_by is not MatchedBy.NONE and (is_a_new_form or is_cited)
