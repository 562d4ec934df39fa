"""Turn a table's row into the line that a person would type for the same card.

Lists and collections both come here, so a row means the same card in each.
"""

import re
from collections.abc import Sequence
from functools import cache

from deckcheck.cards.card import Card
from deckcheck.cards.database import CardDatabase
from deckcheck.cards.names import fold
from deckcheck.cards.sets import CLASSIC_COLLECTION
from deckcheck.decklist.citations import NAME_ENDINGS, Citation, split_number_and_size
from deckcheck.decklist.matching import Matcher
from deckcheck.tables.table import RowCard

TAGS = re.compile(r" ?[(\[][^)\]]{2,}[)\]]")  # As in `Fuecoco [Reverse Holo]`.

_MIN_SET_NAME_LENGTH = 5


class RowReader:
    """A reader of the name, set and number cells of tables' rows."""

    def __init__(self, cards: CardDatabase) -> None:
        self._cards, self._matcher = cards, Matcher(cards)
        self._codes_for = cache(self._find_set_codes)  # A table has many rows and few sets.

    def format_as_line(self, row: RowCard) -> str:
        """Return the row's card as a line of text, with its set as a code if the set is known."""
        if not row.name:
            prints = self.prints_at(row)
            return str(prints[0]) if is_one_print(prints) else str(row)
        number, codes = _tidy_number(row.number), self.possible_set_codes(row)
        if card := self._find_exact_print(row.name, codes, number):
            return f"{row.name} {card.print_code}"
        if row.sets and self._is_a_japanese_code(row.sets[0]):
            return str(row)
        if codes or not row.sets:
            code = codes[0] if codes else ""
            if code in NAME_ENDINGS and not number:  # It would be read as part of the name.
                code = ""
            return " ".join(filter(None, [row.name, code, number]))
        if " " in row.sets[0]:  # The words of an unknown set must not run into the card's name.
            return " ".join(filter(None, [row.name, number, f"({row.sets[0]})"]))
        return str(row)

    def possible_set_codes(self, row: RowCard) -> list[str]:
        """Return the codes of the sets that the row may mean."""
        return list(dict.fromkeys(code for name in row.sets for code in self._codes_for(name)))

    def prints_at(self, row: RowCard) -> list[Card]:
        """Return the cards with the row's number, in the set that it names most exactly."""
        readings = filter(None, map(self._codes_for, row.sets))
        codes = min(readings, key=lambda codes: (len(codes), -len(codes[0])), default=[])
        number, _ = split_number_and_size(_tidy_number(row.number))
        cards: list[Card] = []
        for code in codes:
            for numbering in self._cards.sets.by_code(code):
                print_code = f"{numbering.set.code} {numbering.number(number)}"
                cards += self._cards.cards_with_print_code(print_code)[:1]
        return cards

    def _is_a_japanese_code(self, written: str) -> bool:
        """Return whether a set is one such as SV6, which only looks like an English set's id."""
        sets = self._cards.sets
        return written[:1].isupper() and not sets.by_code(written) and bool(sets.by_id(written))

    def _find_exact_print(
        self, name: str, codes: Sequence[str], written_number: str
    ) -> Card | None:
        """Return the print that the name, the number and either the set or its size agree on."""
        number, size = split_number_and_size(written_number)
        if not self._cards.named(name):
            name = TAGS.sub("", name)
        for code in codes or [""]:
            match = self._matcher.match_print(Citation(name, code, number, size))
            if match and match.is_exact:
                return match.card
        return None

    def _find_set_codes(self, written: str) -> list[str]:
        """Return the codes of the sets that a collection tracker may mean by a name.

        This is generous, since the card's name and number must still agree with the set.
        """
        sets = self._cards.sets
        if found := sets.by_code_name_or_id(written):
            return [
                f"{card_set.code}-{card_set.subset}" if in_subset else card_set.code
                for card_set, in_subset in found
            ]
        if found := sets.by_code_name_or_id(re.sub("(?i) black star", "", written)):
            return [numbering.set.code for numbering in found]
        key = fold(written)
        if "promo" in key:
            return ["PROMO"]
        ends = {}  # Where each set's name ends in the key.
        for card_set in sets:
            name = fold(card_set.name)
            if len(name) >= _MIN_SET_NAME_LENGTH and name in key:
                ends[card_set] = key.rindex(name) + len(name)
        # A series' name comes before its sets' names, so the last to end is the likeliest.
        return [
            card_set.code
            for card_set in sorted(ends, key=lambda card_set: -ends[card_set])
            if ends[card_set] == len(key) or not card_set.series
        ]


def is_one_print(prints: Sequence[Card]) -> bool:
    """Return whether a set and a number alone settle the card.

    They never do in a Classic Collection, which each source numbers in its own way.
    """
    return len(prints) == 1 and not prints[0].number.startswith(CLASSIC_COLLECTION)


def _tidy_number(number: str) -> str:
    """Tidy a card's number, so that `#036 / 198` becomes `036/198`. Leave other text as it is."""
    plain = re.sub(r"^#| ", "", number)
    return plain if re.fullmatch(r"[A-Za-z]{0,4}\d+[a-z]?(?:/[A-Za-z]{0,2}\d+)?", plain) else number
