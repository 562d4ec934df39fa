"""Finds the columns of a table with a row for each card. The cells outrank the titles."""

from collections.abc import Sequence
from statistics import median

from deckcheck.cards.card import Card
from deckcheck.cards.mentions import Scanner
from deckcheck.cards.sets import Numbering
from deckcheck.support import DeckcheckError
from deckcheck.tables.cells import (
    count_in,
    is_a_card_number,
    is_a_mangled_number,
    tick_in,
    value_of,
)
from deckcheck.tables.rows import Row
from deckcheck.tables.table import Table, split_print, spread, value_at
from deckcheck.tables.titles import Column, Fit, is_unknown, words_of
from deckcheck.text.words import Meaning

_MOST, _MANY = 0.6, 0.4  # Shares of a column's cells.
_USUAL_COPIES, _MOST_COPIES = 4, 99
_ROWS_OF_A_PLAYER = 5  # At least; a card's name is not repeated so often.


def names_a_card(value: str, scanner: Scanner) -> bool:
    """Whether a cell is a card's name, perhaps with its print or its finish after it."""
    if value.isupper() and value in scanner.cards.sets:
        return False
    mentions = scanner.scan(value)
    if mentions and (first := mentions[0]).start == 0 and first.cards and not first.lacks_energy:
        return not first.is_ordinary or first.end == len(value) or len(mentions) > 1
    return not value[:1].isdigit() and bool(scanner.cards.named(value))


class CardColumns:
    def __init__(self, table: Table, scanner: Scanner) -> None:
        self._table, self._scanner, self._cards = table, scanner, scanner.cards
        self._rows = spread([row for row in table.rows if len(row.cells) > 1])
        self._named: list[tuple[Row, Sequence[Card]]] = []  # The rows whose name is a known one.

    def assign(self) -> None:
        """Gives the columns their roles, or none at all if they do not add up to cards."""
        table = self._table
        names = self._name_columns()
        table.give(Column.CARD, names[:1])
        self._named = [(row, cards) for row in self._rows if (cards := self._cards_named_in(row))]
        table.give(Column.SET, self._set_columns())
        table.give(Column.PRINT, self._print_columns())
        table.give(Column.NUMBER, self._number_columns())
        table.give(Column.CARD, names[:1] or self._unknown_names())
        table.give(Column.COUNT, self._count_columns())
        table.give(Column.OWNED, [] if Column.COUNT in table.columns else self._tick_columns())
        if not self._identifies_cards():
            table.columns.clear()
            table.warnings.clear()
        elif any(map(self._has_a_count_of_its_own, names[1:])):
            raise DeckcheckError(
                f"line {table.rows[0].lines.start}: a row seems to hold two cards side by side; "
                "give each card a row of its own"
            )

    def _identifies_cards(self) -> bool:
        found = self._table.columns.keys()
        is_cited = Column.PRINT in found or {Column.SET, Column.NUMBER} <= found
        return is_cited or (Column.CARD in found and len(found) > 1)

    def _name_columns(self) -> list[int]:
        """Those that hold cards' names. A deck's name or a lower stage comes after the card's."""
        table = self._table

        def is_a_name(value: str) -> bool:
            return names_a_card(value, self._scanner)

        def likelihood(place: int) -> tuple[object, ...]:
            distinct = {cell for cell in table.sample(place) if is_a_name(cell.strip())}
            is_exact = table.share(place, self._cards.named)
            return table.fit(place, Column.CARD), len(distinct), is_exact

        places = [place for place in table.titles if table.share(place, is_a_name) >= _MANY]
        return sorted(places, key=likelihood, reverse=True)

    def _unknown_names(self) -> list[int]:
        """The names of new cards, or in another language, go by their title or their company."""
        table = self._table
        texts = [p for p in table.free_places() if table.share(p, self._has_no_letters) < _MANY]

        def is_a_players(place: int) -> bool:
            cells = table.sample(place)
            return 0 < len(set(cells)) * _ROWS_OF_A_PLAYER <= len(cells)

        titled = [p for p in texts if table.fit(p, Column.CARD) and not is_a_players(p)]
        if titled:
            return [max(titled, key=lambda p: words_of(table.titles[p]).has(Meaning.CARD))]
        sets = table.places(Column.SET)
        return [p for p in texts if p + 1 in sets and is_unknown(table.titles[p])][:1]

    def _cards_named_in(self, row: Row) -> Sequence[Card]:
        mentions = self._scanner.scan(self._table.value(row, Column.CARD))
        return mentions[0].cards if mentions else ()

    def _set_columns(self) -> list[int]:
        """The one whose sets hold the most of the named cards comes first."""
        table = self._table

        def agreement(place: int) -> float:
            agreeing = sum(
                any(
                    each.set.code == card.set
                    for each in self._sets_in(row, place)
                    for card in cards
                )
                for row, cards in self._named
            )
            return agreeing / max(len(self._named), 1)

        def holds_sets(place: int) -> bool:
            if table.fit(place, Column.SET):
                return table.share(place, str.isdigit) < _MOST or agreement(place) >= _MANY
            is_open = is_unknown(table.titles[place]) or table.fit(place, Column.PRINT)
            are_sets = table.share(place, self._cards.sets.as_written) >= _MOST
            return are_sets and bool(is_open or agreement(place) >= _MOST)

        places = list(filter(holds_sets, table.free_places()))
        titled = [place for place in places if table.fit(place, Column.SET) and table.sample(place)]
        ranked = sorted(places, key=lambda p: (agreement(p), p in titled), reverse=True)
        # `HP` or `RR` may be a condition or a rarity, so a second column needs its title.
        return [place for place in ranked if place in titled or place == ranked[0]]

    def _print_columns(self) -> list[int]:
        def is_a_print(value: str) -> bool:
            parts = split_print(value)
            return bool(parts and self._cards.sets.as_written(parts[0]))

        return [p for p in self._table.free_places() if self._table.share(p, is_a_print) >= _MANY]

    def _number_columns(self) -> list[int]:
        """The one whose numbers are the named cards', or else the one that is titled so."""
        table = self._table
        numeric = [p for p in table.free_places() if self._holds_numbers(p)]
        sets = table.places(Column.SET)
        has_names = Column.CARD in table.columns

        def likelihood(place: int) -> tuple[bool, ...]:
            title = table.titles[place]
            is_titled = bool(table.fit(place, Column.NUMBER) or table.fit(place, Column.PRINT))
            is_open = is_titled or is_unknown(title)
            is_large = not self._may_be_counts(place, _USUAL_COPIES)
            is_right = self._agreement_of_numbers(place) >= _MOST
            # With no set and no other figure, `Budew, 4` is a count, whatever its title.
            has_company = bool(sets) or len(numeric) > 1
            return (
                (is_open or bool(table.fit(place, Column.COUNT))) and self._looks_printed(place),
                is_right and is_large and (has_company or (is_open and self._is_no_count(place))),
                is_titled
                and has_company
                and (bool(sets) or is_right or not self._is_an_index(place)),
                is_open and bool(sets) and is_right,
                is_open and bool(sets) and is_large and not (has_names and place < sets[0]),
                is_open and place - 1 in sets,
            )

        def rank(place: int) -> tuple[object, ...]:
            return likelihood(place), table.fit(place, Column.NUMBER), place - 1 in sets

        best = max((p for p in numeric if any(likelihood(p))), key=rank, default=None)
        if best is None:
            return []
        if not self._named and not any(likelihood(best)[:3]):
            self._require_one_reading(best, [p for p in numeric if is_unknown(table.titles[p])])
        return [best]

    def _require_one_reading(self, number: int, untitled: Sequence[int]) -> None:
        """With no names and no titles, only their sizes tell the numbers from the counts."""
        for other in untitled:
            alike = [self._may_be_counts(place, _USUAL_COPIES) for place in (number, other)]
            if all(alike) and self._differ(number, other):
                raise self._two_readings(number, other, "the card's number", "Number")

    def _count_columns(self) -> list[int]:
        """Those that add up to the copies: one, or one for each finish."""
        table = self._table
        words = {place: words_of(table.titles[place]) for place in table.free_places()}
        counts = [p for p in words if table.share(p, _is_a_count) >= _MANY or not table.sample(p)]
        titled = [p for p in words if table.fit(p, Column.COUNT) and not self._is_an_index(p)]
        titled = [p for p in titled if p in counts or not table.share(p, self._has_no_letters)]
        titled.sort(
            key=lambda p: (p not in counts, -table.fit(p, Column.COUNT), table.titles[p] == "#")
        )
        titled += [p for p in counts if table.fit(p, Column.OWNED)]
        totals = [p for p in titled if words[p].has(Meaning.TOTAL)]
        plain = [p for p in titled if not words[p].has(Meaning.FINISH)]
        finishes = [p for p in titled if p not in plain]
        bare = [p for p in counts if words[p].says(Meaning.FINISH)]
        # `Reverse` beside `Quantity` may say how many of those are, unless it is ever the larger.
        finishes += [p for p in bare if plain and self._is_ever_larger(p, plain[0])]
        return (
            totals[:1]
            or [*plain[:1], *self._further_counts(plain), *finishes]
            or [p for p in counts if words[p].says(Meaning.TOTAL, Meaning.CARD)][:1]
            or self._counts_by_finish(bare)
            or self._untitled_counts()
        )

    def _further_counts(self, titled: Sequence[int]) -> list[int]:
        """Those that add to the first: `Extra copies`, or `Qty DE` beside `Qty EN`."""
        stems = {p: self._table.titles[p].rpartition(" ")[0] for p in titled}
        return [
            place
            for place in titled[1:]
            if words_of(self._table.titles[place]).has(Meaning.MORE)
            or (stems[place] == stems[titled[0]] and words_of(stems[place]).has(Meaning.COUNT))
            if not words_of(self._table.titles[place]).has(Meaning.OWNED, Meaning.DECK)
        ]

    def _counts_by_finish(self, known: Sequence[int]) -> list[int]:
        """A column of counts beside a finish's, under a title that we do not know, is another's."""
        table = self._table
        beside = [p for p in table.free_places() if p - 1 in known and table.titles[p]]
        others = [
            place
            for place in beside
            if is_unknown(table.titles[place]) and table.share(place, _is_a_count) >= _MOST
            if not self._is_no_count(place)
        ]
        table.warnings += [f"{self._name_of(p)} was taken for a finish's count" for p in others]
        return [*known, *others] if len(known) + len(others) > 1 else []

    def _untitled_counts(self) -> list[int]:
        table = self._table
        places = [
            place
            for place in table.free_places()
            if is_unknown(table.titles[place]) or table.fit(place, Column.NUMBER) is Fit.PLAIN
            if table.share(place, _is_a_count) >= _MOST and not self._is_no_count(place)
            if not self._is_an_index(place)
        ]
        if not (places and table.has_cards):
            return []
        leads_the_row = not table.header and places[0] == min(table.titles)
        for other in () if leads_the_row else places[1:]:
            if self._differ(places[0], other):
                if not table.header and len(self._rows) == 1:
                    return []  # It is one odd line of a typed list.
                raise self._two_readings(places[0], other, "the count", "Quantity")
        if table.header:
            table.warnings.append(f"{self._name_of(places[0])} was taken for the count")
        return places[:1]

    def _tick_columns(self) -> list[int]:
        """A checklist's: one that says if the card is owned, or one for each finish."""
        table = self._table
        free = table.free_places()
        finishes = [p for p in free if words_of(table.titles[p]).says(Meaning.FINISH)]
        ticks = [
            p for p in finishes if table.share(p, lambda value: tick_in(value) is None) < _MANY
        ]
        owned = [place for place in free if table.fit(place, Column.OWNED)]
        return owned[:1] or (ticks if len(ticks) > 1 else self._untitled_ticks())

    def _untitled_ticks(self) -> list[int]:
        table = self._table
        for place in table.free_places() if table.has_cards else ():
            title = table.titles[place]
            is_open = is_unknown(title) or words_of(title).says(Meaning.FOLDER, Meaning.FILLER)
            if is_open and {tick_in(value_of(c)) for c in table.sample(place)} == {True, False}:
                table.warnings.append(f"{self._name_of(place)} was taken to say what is owned")
                return [place]
        return []

    def _has_a_count_of_its_own(self, place: int) -> bool:
        table = self._table
        if not (is_unknown(table.titles[place]) or table.fit(place, Column.CARD)):
            return False
        beside = [p for p in table.free_places() if abs(p - place) == 1 and table.sample(p)]
        beside = [p for p in beside if is_unknown(table.titles[p]) or table.fit(p, Column.COUNT)]
        first = table.columns[Column.CARD][0]
        is_another = any(
            value_at(row, place) not in value_at(row, first) and value_at(row, first)
            for row in self._rows
        )
        has_counts = Column.COUNT in table.columns
        return has_counts and is_another and any(self._may_be_counts(p, 60) for p in beside)

    def _agreement_of_numbers(self, place: int) -> float:
        """The share of the named cards that have a print so numbered. New sets are left out."""
        agreeing = []
        for row, cards in self._named:
            number = value_at(row, place).partition("/")[0].strip("# ")
            cited = [each for p in self._table.places(Column.SET) for each in self._sets_in(row, p)]
            sets = cited or {Numbering(self._cards.sets[card.set]) for card in cards}
            wanted = {f"{each.set.code} {each.number(number)}" for each in sets}
            is_new = cited and all(self._cards.may_lack_cards_of(each.set) for each in cited)
            if number and not is_new and (cited or not cards[0].is_basic_energy):
                agreeing.append(any(card.print_code in wanted for card in cards))
        return sum(agreeing) / max(len(agreeing), 1)

    def _holds_numbers(self, place: int) -> bool:
        table = self._table
        if table.fit(place, Column.NUMBER):
            is_a_number = table.share(
                place, lambda v: is_a_card_number(v) or is_a_mangled_number(v)
            )
            return is_a_number >= _MANY or not table.sample(place)
        return table.share(place, is_a_card_number) >= _MOST

    def _looks_printed(self, place: int) -> bool:
        """Whether the cells are as no count is written: 36/198, 036 or TG12."""
        return (
            self._table.share(
                place, lambda value: not _is_a_count(value) or (value[0] == "0" and len(value) == 3)
            )
            >= _MANY
        )

    def _values(self, place: int) -> list[int]:
        counts = (count_in(value_at(row, place)) for row in self._rows)
        return [count for count in counts if count is not None]

    def _may_be_counts(self, place: int, most: int) -> bool:
        return bool(values := self._values(place)) and max(values) <= most

    def _is_no_count(self, place: int) -> bool:
        """Whether the figures are too large for counts, basic Energy aside."""
        energy = {row.number for row, cards in self._named if cards[0].is_basic_energy}
        counts = [count_in(value_at(row, place)) for row in self._rows if row.number not in energy]
        return median([count or 0 for count in counts] or [0]) > _MOST_COPIES // 3

    def _is_an_index(self, place: int) -> bool:
        """Whether the column only numbers the rows."""
        values = [value_at(row, place) for row in self._table.rows[:4]]
        is_titled_so = self._table.fit(place, Column.NUMBER)
        return len(values) > (1 if is_titled_so else 3) and values == list("1234")[: len(values)]

    def _is_ever_larger(self, one: int, other: int) -> bool:
        counts = ([count_in(value_at(row, p)) or 0 for p in (one, other)] for row in self._rows)
        return any(first > max(second, 1) for first, second in counts)

    def _differ(self, one: int, other: int) -> bool:
        return any(value_at(row, one) != value_at(row, other) for row in self._rows)

    def _sets_in(self, row: Row, place: int) -> Sequence[Numbering]:
        return self._cards.sets.as_written(value_at(row, place))

    def _name_of(self, place: int) -> str:
        title = self._table.titles[place]
        return f"the column '{title}'" if title else f"column {place + 1}"

    def _two_readings(self, one: int, other: int, role: str, title: str) -> DeckcheckError:
        return DeckcheckError(
            f"{self._name_of(one)} and {self._name_of(other)} could each be {role}; "
            f"give the right one the title '{title}'"
        )

    @staticmethod
    def _has_no_letters(value: str) -> bool:
        return not any(map(str.isalpha, value))


def _is_a_count(value: str) -> bool:
    return count_in(value) is not None
