"""Gives each line its role, by its shape and by the cards.

These are guesses. `claims.py` then reports whatever card a wrong one would have lost.
"""

import re
from collections.abc import Sequence

from deckcheck.decklist.deck import MatchedBy
from deckcheck.decklist.details import details_in
from deckcheck.decklist.lines import (
    MAX_CARD_TEXT,
    ParsedLine,
    Role,
    as_exported,
    as_prose,
    joined,
    parse_line,
    section_of,
    split_comment,
)
from deckcheck.decklist.resolver import Resolver
from deckcheck.tables.cells import count_in
from deckcheck.text.dates import without_dates
from deckcheck.text.markup import as_shown, without_emphasis
from deckcheck.text.words import Meaning, number_named, wording

Piece = tuple[str, ParsedLine]  # A line or a part of one, as it was typed and as it is read.

_USUAL_SIZE, _FEWEST_CARDS_OF_A_LIST = 60, 20
_SMALLEST_SIZE, _FEWEST_ENTRIES = 30, 8
_NOT_COUNTS = {151, *range(1996, 2100)}  # `151 Charizard deck` and `2026 Regionals` are prose.
_SECTION_ON_A_LINE = r"(\D{3,24}(?:\d\d?\)?:?|:)) (?:[-–—] )?(\d\d?[x×]? \D.*)"
_BETWEEN_CARDS = r"(,? (?:and|\+) (?=\d)|[,;] ?(?![^(]*\))| ?[|•·\t] ?| / (?=\d))"
# A form's one-line answer has spaces where a pasted export had line breaks.
_LOST_LINE_BREAK = (
    r"((?<=[\w):]) (?=\d\d?x? (?!Total|Trainer:|Energy:|PH\b|[A-Z][A-Z\d]{1,2} \d)[A-Z]"
    r"|(?:Trainers?(?: Cards)?|Energy|Total Cards)(?: ?[:(]| - \d\d? \d)))"
)


class Caster:
    def __init__(self, resolver: Resolver) -> None:
        self._resolver = resolver

    def pieces(self, raw: str) -> list[Piece]:
        """The line as it is read. It falls apart at its markup, and between cards."""
        if exported := as_exported(raw, self._resolver.cards.sets):
            return [(raw, exported)]
        sender, shown = as_shown(raw)
        pieces = [piece for text in shown for piece in self._cards_in(text)]
        if sender:
            return [(sender, ParsedLine(Role.DETAIL, text=sender)), *pieces]
        return [(raw, pieces[0][1])] if len(pieces) == 1 else pieces

    def row(self, count: str, card: str, others: tuple[str, ...]) -> ParsedLine:
        """Read a table's row or a JSON card as the line that a person would type."""
        copies = count_in(count)
        if copies is None:
            others = tuple(filter(None, (count, *others)))
            return self._weighed(as_prose(card)._replace(other_cells=others))
        line = parse_line(f"{copies} {card}" if card else f"Total {copies}")
        if line.role is Role.PROSE:  # A count stands beside something, so that is a card.
            line = ParsedLine(Role.CARD, copies, card[:MAX_CARD_TEXT])
        notes = f"# {', '.join(others)}" if others else ""
        return line._replace(comment=joined(line.comment, notes), other_cells=others)

    def is_a_sentence(self, line: ParsedLine) -> bool:
        """Return whether a counted line goes on in lower case, with words that are no card's."""
        return bool(re.match(r"[a-z]+\b[^<]", line.text)) and self._fits_no_card(line.text)

    def _fits_no_card(self, text: str) -> bool:
        """Whether the text is no card's name or print, and is not close to a name."""
        match = self._resolver.match(text)
        if match.matched_by is MatchedBy.NONE:
            return not self._resolver.is_nearly_a_name(match.card.name)
        return match.matched_by is MatchedBy.ASSUMED and not self._is_surely_a_card(text)

    def _cards_in(self, text: str) -> list[Piece]:
        """One piece for each card, if the text is nothing but cards under perhaps a label."""
        content, comment = split_comment(text)
        if section := self._section_on_a_line(without_emphasis(content), comment):
            return section
        if len(re.findall(r"\d+", content)) > 1 or ", " in content:
            for cut in (_BETWEEN_CARDS, _LOST_LINE_BREAK):
                pieces = self._cut(content, cut)
                if self._are_cards(pieces):
                    return [*pieces, *([(comment, parse_line(comment))] if comment else [])]
        return [(text, self._line(text))]

    def _section_on_a_line(self, content: str, comment: str) -> list[Piece]:
        """Return a header and the cards that follow it, as in `Energy - 8 8 Fire Energy`."""
        found = re.fullmatch(_SECTION_ON_A_LINE, content)
        if not (found and section_of(found[1])):
            return []
        cards = self._cards_in(f"{found[2]} {comment}".strip())
        if not (cards[1:] or self._is_surely_a_card(cards[0][1].text)):
            return []
        return [(found[1], parse_line(found[1])), *cards]

    def _cut(self, text: str, between: str) -> list[Piece]:
        """The parts that have counts or are headings. Any other stays with the one before it."""
        first, *others = re.split(between, text)
        texts = [first]
        for gap, part in zip(others[::2], others[1::2], strict=True):
            line = parse_line(part.partition(": ")[2] if section_of(part.split(":")[0]) else part)
            has_a_count = not line.needs_evidence or number_named(part.partition(" ")[0])
            if part and (line.role is not Role.PROSE or section_of(part)) and has_a_count:
                texts.append(part)
            else:
                texts[-1] += gap + part
        # A label ends in a colon, but words before a whole list need not: `My deck is 4 Dreepy`.
        is_led_in = len(texts) >= _FEWEST_ENTRIES and parse_line(texts[0]).role is Role.PROSE
        labelled = (
            re.fullmatch(rf"(\D+:{'?' * (is_led_in and not n)}) (\d+ ?[x×]? \D.*)", each)
            for n, each in enumerate(texts)
        )
        parts = [
            found.groups() if found else [each] for each, found in zip(texts, labelled, strict=True)
        ]
        return [(part, self._line(part)) for each in parts for part in each] if texts[1:] else []

    def _are_cards(self, pieces: Sequence[Piece]) -> bool:
        cards = [line for _, line in pieces if line.copies]
        is_a_list = sum(line.copies for line in cards) >= _FEWEST_CARDS_OF_A_LIST
        if len(cards) < 2 or not (
            is_a_list or all(line.role is not Role.PROSE for _, line in pieces)
        ):
            return False
        known = sum(self._is_surely_a_card(line.text) for line in cards)
        return known > len(cards) / 2 if is_a_list else known == len(cards)

    def _line(self, text: str) -> ParsedLine:
        if "\t" in text and details_in(text):  # A label and its value, each in a cell.
            return as_prose(text.replace("\t", ": "))._replace(role=Role.DETAIL)
        line = parse_line(text)
        if line.role is Role.CARD and not self._has_a_count(line, text):
            line = as_prose(text)
        return self._weighed(line)

    def _weighed(self, line: ParsedLine) -> ParsedLine:
        if line.role is not Role.PROSE:
            return line
        if details_in(line.text[:MAX_CARD_TEXT]):
            return line._replace(role=Role.DETAIL)
        return line._replace(
            may_be_title=not self._resolver.unclaimed(line._replace(role=Role.TITLE))
        )

    def _has_a_count(self, line: ParsedLine, typed: str) -> bool:
        """Whether the line's number counts a card. A name that we lack is still a card's."""
        if line.copies in _NOT_COUNTS or not without_dates(f"{line.copies} {line.text}").strip(
            "… "
        ):
            return False
        if line.needs_evidence:
            return self._counts_a_known_card(line, split_comment(typed)[0])
        words = line.text.split()
        if line.copies >= _SMALLEST_SIZE and wording(words[0]).is_only(Meaning.CARD):
            return False  # `60 card Dragapult`
        return (
            line.copies <= _USUAL_SIZE
            or self._resolver.match(line.text).matched_by is not MatchedBy.NONE
        )

    def _counts_a_known_card(self, line: ParsedLine, whole: str) -> bool:
        """The 4 of `Riolu (4)` is a count, and that of `Riolu SVI 4` is not."""
        if details_in(whole) or line.copies > _USUAL_SIZE:
            return False
        if whole.endswith(f"({line.copies})"):
            return not self._fits_no_card(line.text)
        if not self._resolver.scanner.scan(line.text) and not self._resolver.cards.named(
            f"{line.text} Energy"
        ):
            return False
        match = self._resolver.match(line.text)
        may_be_its_number = match.remarks or (match.set and not match.number)
        is_last = f"{line.text} {line.copies}" in whole
        return self._is_surely_a_card(line.text) and not (is_last and may_be_its_number)

    def _is_surely_a_card(self, text: str) -> bool:
        match = self._resolver.match(text)
        if match.is_known and not match.is_a_guess:
            return True
        is_a_new_form = match.card.is_pokemon and not match.unseen_set and not match.is_known
        is_cited = any(mention.prints for mention in self._resolver.scanner.scan(text))
        return match.matched_by is not MatchedBy.NONE and (is_a_new_form or is_cited)
