"""Find the roles of the columns in a table that has a row for each card.

`header.py` calls this once it has found the header. What the cells hold outranks their title.
"""

from collections.abc import Sequence
from statistics import median

from deckcheck.cards.card import Card
from deckcheck.cards.mentions import Scanner
from deckcheck.cards.sets import Numbering
from deckcheck.support import DeckcheckError
from deckcheck.tables.cells import (
    clean_cell,
    is_a_card_number,
    is_a_mangled_number,
    parse_count,
    parse_tick,
)
from deckcheck.tables.rows import Row
from deckcheck.tables.table import Table, sample_evenly, split_print, value_at
from deckcheck.tables.titles import ColumnRole, Fit, parse_title
from deckcheck.text.words import Meaning

# These two are shares of a column's cells.
_MOST = 0.6
_MANY = 0.4
_USUAL_COPIES = 4
_DECK_SIZE = 60
_LARGEST_MEDIAN_COUNT = 33
_FEWEST_ROWS_OF_A_PLAYER = 5  # A player's name fills this many rows, and a card's name does not.


def is_card_name(value: str, scanner: Scanner) -> bool:
    """Return whether a cell is a card's name, perhaps with its print or its finish after it."""
    if value.isupper() and value in scanner.cards.sets:
        return False
    mentions = scanner.scan(value)
    if mentions:
        first = mentions[0]
        if first.start == 0 and first.cards and not first.omits_word_energy:
            return not first.is_ordinary_word or first.end == len(value) or len(mentions) > 1
    return not value[:1].isdigit() and bool(scanner.cards.named(value))


class CardColumnFinder:
    """A finder of the columns that hold each card's name, set, number and count in one table."""

    def __init__(self, table: Table, scanner: Scanner) -> None:
        self._table = table
        self._scanner = scanner
        self._cards = scanner.cards
        self._sample_rows = sample_evenly([row for row in table.rows if len(row.cells) > 1])
        # The sample rows that name a known card, each with the prints of that name.
        self._named_rows: list[tuple[Row, Sequence[Card]]] = []

    def assign_roles(self) -> None:
        """Give the table's columns their roles, or none at all if they do not identify cards.

        Raise `DeckcheckError` if the table can be read in two ways, or has two cards in a row.
        """
        table = self._table
        name_columns = self._find_name_columns()
        table.assign(ColumnRole.CARD, name_columns[:1])
        for row in self._sample_rows:
            if prints := self._find_named_prints(row):
                self._named_rows.append((row, prints))
        table.assign(ColumnRole.SET, self._find_set_columns())
        table.assign(ColumnRole.PRINT, self._find_print_columns())
        table.assign(ColumnRole.NUMBER, self._find_number_column())
        if not name_columns:
            table.assign(ColumnRole.CARD, self._guess_name_column())
        table.assign(ColumnRole.COUNT, self._find_count_columns())
        if ColumnRole.COUNT not in table.columns_by_role:
            table.assign(ColumnRole.OWNED, self._find_tick_columns())
        if not self._roles_identify_cards():
            table.columns_by_role.clear()
            table.warnings.clear()
        elif any(map(self._holds_second_card, name_columns[1:])):
            raise DeckcheckError(
                f"line {table.rows[0].lines.start}: a row seems to hold two cards side by side; "
                "give each card a row of its own"
            )

    def _roles_identify_cards(self) -> bool:
        """Return whether the roles so far give a print, or a name and at least one other fact."""
        roles = self._table.columns_by_role.keys()
        cites_prints = ColumnRole.PRINT in roles or {ColumnRole.SET, ColumnRole.NUMBER} <= roles
        return cites_prints or (ColumnRole.CARD in roles and len(roles) > 1)

    def _find_name_columns(self) -> list[int]:
        """Return the columns that hold known cards' names, the likeliest to be the row's first.

        The others may hold a deck's name, or the stage that the card evolves from.
        """
        table = self._table

        def is_name(value: str) -> bool:
            return is_card_name(value, self._scanner)

        def rank_column(column: int) -> tuple[object, ...]:
            """Return a sort key that favours a fitting title, varied names, then exact names."""
            distinct_names = {cell for cell in table.sample(column) if is_name(cell.strip())}
            exact_share = table.share_passing(column, self._cards.named)
            return table.title_fit(column, ColumnRole.CARD), len(distinct_names), exact_share

        columns = [
            column for column in table.titles if table.share_passing(column, is_name) >= _MANY
        ]
        return sorted(columns, key=rank_column, reverse=True)

    def _guess_name_column(self) -> list[int]:
        """Return at most one column of names that we do not know, such as new or foreign ones.

        It is found by its title, or else by standing just before the set's column.
        """
        table = self._table

        def holds_player_names(column: int) -> bool:
            """Return whether the column's values repeat too often to be cards' names."""
            cells = table.sample(column)
            return 0 < len(set(cells)) * _FEWEST_ROWS_OF_A_PLAYER <= len(cells)

        text_columns = [
            column
            for column in table.unassigned_columns()
            if table.share_passing(column, _has_no_letters) < _MANY
        ]
        titled = [
            column
            for column in text_columns
            if table.title_fit(column, ColumnRole.CARD) and not holds_player_names(column)
        ]
        if titled:
            return [max(titled, key=lambda column: table.title_words(column).has(Meaning.CARD))]
        set_columns = table.columns_with(ColumnRole.SET)
        for column in text_columns:
            if column + 1 in set_columns and table.has_unknown_title(column):
                return [column]
        return []

    def _find_named_prints(self, row: Row) -> Sequence[Card]:
        """Return the prints of the card that a row's name cell mentions first, if it has one."""
        mentions = self._scanner.scan(self._table.value(row, ColumnRole.CARD))
        return mentions[0].cards if mentions else ()

    def _find_set_columns(self) -> list[int]:
        """Return the columns of sets, with the one that agrees best with the cards' names first."""
        table = self._table
        columns = list(filter(self._holds_sets, table.unassigned_columns()))
        titled = [
            column
            for column in columns
            if table.title_fit(column, ColumnRole.SET) and table.sample(column)
        ]
        columns.sort(
            key=lambda column: (self._measure_set_agreement(column), column in titled), reverse=True
        )
        # `HP` or `RR` may be a condition or a rarity, so a second column needs a fitting title.
        return [column for column in columns if column in titled or column == columns[0]]

    def _holds_sets(self, column: int) -> bool:
        """Return whether a column holds sets, going by its title, its cells and the named cards."""
        table = self._table
        if table.title_fit(column, ColumnRole.SET):
            is_numeric = table.share_passing(column, str.isdigit) >= _MOST
            return not is_numeric or self._measure_set_agreement(column) >= _MANY
        if table.share_passing(column, self._cards.sets.by_code_name_or_id) < _MOST:
            return False
        if table.has_unknown_title(column) or table.title_fit(column, ColumnRole.PRINT):
            return True
        return self._measure_set_agreement(column) >= _MOST

    def _measure_set_agreement(self, column: int) -> float:
        """Return the share of the named cards that have a print in the set given in this column."""
        agreeing = 0
        for row, prints in self._named_rows:
            set_codes = {numbering.set.code for numbering in self._read_sets(row, column)}
            if any(card.set in set_codes for card in prints):
                agreeing += 1
        return agreeing / max(len(self._named_rows), 1)

    def _find_print_columns(self) -> list[int]:
        """Return the columns that hold a set and a number in one cell, such as `sv01-036`."""
        table = self._table

        def is_print(value: str) -> bool:
            parts = split_print(value)
            return bool(parts and self._cards.sets.by_code_name_or_id(parts[0]))

        return [
            column
            for column in table.unassigned_columns()
            if table.share_passing(column, is_print) >= _MANY
        ]

    def _find_number_column(self) -> list[int]:
        """Return at most one column of card numbers.

        It is the one whose numbers fit the named cards, or else the one that is titled so.
        """
        table = self._table
        numeric = list(filter(self._holds_card_numbers, table.unassigned_columns()))
        set_columns = table.columns_with(ColumnRole.SET)
        # With no set and no other figure, the 4 of `Budew, 4` is a count, whatever its title.
        has_other_figures = bool(set_columns) or len(numeric) > 1
        clues = {column: self._list_number_clues(column, has_other_figures) for column in numeric}
        candidates = [column for column in numeric if any(clues[column])]
        if not candidates:
            return []
        best = max(
            candidates,
            key=lambda column: (
                clues[column],
                table.title_fit(column, ColumnRole.NUMBER),
                column - 1 in set_columns,
            ),
        )
        has_strong_clue = any(clues[best][:3])
        if not self._named_rows and not has_strong_clue:
            self._refuse_ambiguous_numbers(best, list(filter(table.has_unknown_title, numeric)))
        return [best]

    def _list_number_clues(self, column: int, has_other_figures: bool) -> tuple[bool, ...]:
        """Return whether each clue that a column holds card numbers applies, the strongest first.

        The first three are strong clues. `has_other_figures` says that the table also has a column
        of sets, or another column of numbers.
        """
        table = self._table
        set_columns = table.columns_with(ColumnRole.SET)
        has_sets = bool(set_columns)
        is_titled = any(
            table.title_fit(column, role) for role in (ColumnRole.NUMBER, ColumnRole.PRINT)
        )
        title_allows = is_titled or table.has_unknown_title(column)
        is_titled_as_count = bool(table.title_fit(column, ColumnRole.COUNT))
        is_large = not self._has_only_counts_up_to(column, _USUAL_COPIES)
        fits_cards = self._measure_number_agreement(column) >= _MOST
        is_before_sets = (
            has_sets and ColumnRole.CARD in table.columns_by_role and column < set_columns[0]
        )
        cannot_be_counts = has_other_figures or (
            title_allows and self._is_too_large_for_counts(column)
        )
        is_more_than_an_index = has_sets or fits_cards or not self._is_row_index(column)
        return (
            (title_allows or is_titled_as_count) and self._looks_like_printed_numbers(column),
            fits_cards and is_large and cannot_be_counts,
            is_titled and has_other_figures and is_more_than_an_index,
            title_allows and has_sets and fits_cards,
            title_allows and has_sets and is_large and not is_before_sets,
            title_allows and column - 1 in set_columns,
        )

    def _refuse_ambiguous_numbers(self, number_column: int, untitled: Sequence[int]) -> None:
        """Raise `DeckcheckError` if an untitled column could equally hold the card numbers.

        With no names and no titles, only their sizes tell the numbers from the counts.
        """
        if not self._has_only_counts_up_to(number_column, _USUAL_COPIES):
            return
        for other in untitled:
            is_small = self._has_only_counts_up_to(other, _USUAL_COPIES)
            if is_small and self._columns_differ(number_column, other):
                raise self._make_ambiguity_error(
                    number_column, other, "the card's number", "Number"
                )

    def _find_count_columns(self) -> list[int]:
        """Return the columns that add up to a row's copies: just one, or one for each finish."""
        table = self._table
        words = {column: table.title_words(column) for column in table.unassigned_columns()}
        numeric = [
            column
            for column in words
            if table.share_passing(column, _is_count) >= _MANY or not table.sample(column)
        ]
        titled = self._find_titled_count_columns(numeric)
        if totals := [column for column in titled if words[column].has(Meaning.TOTAL)]:
            return totals[:1]
        plain = [column for column in titled if not words[column].has(Meaning.FINISH)]
        finishes = [column for column in titled if column not in plain]
        bare_finishes = [column for column in numeric if words[column].says(Meaning.FINISH)]
        if plain:
            # `Reverse` beside `Quantity` may count a part of it, unless it is ever the larger.
            finishes += [
                column for column in bare_finishes if self._is_ever_larger(column, plain[0])
            ]
            return [plain[0], *self._find_additional_counts(plain), *finishes]
        if finishes:
            return finishes
        for column in numeric:
            if words[column].says(Meaning.TOTAL, Meaning.CARD):
                return [column]
        return self._find_finish_counts(bare_finishes) or self._guess_count_column()

    def _find_titled_count_columns(self, numeric: Sequence[int]) -> list[int]:
        """Return the columns titled as counts, the likeliest first, then those titled as owned.

        `numeric` are the unassigned columns that hold counts or are empty.
        """
        table = self._table
        titled = [
            column
            for column in table.unassigned_columns()
            if table.title_fit(column, ColumnRole.COUNT)
            and not self._is_row_index(column)
            and (column in numeric or not table.share_passing(column, _has_no_letters))
        ]
        titled.sort(
            key=lambda column: (
                column not in numeric,
                -table.title_fit(column, ColumnRole.COUNT),
                table.titles[column] == "#",
            )
        )
        return titled + [column for column in numeric if table.title_fit(column, ColumnRole.OWNED)]

    def _find_additional_counts(self, count_columns: Sequence[int]) -> list[int]:
        """Return the columns that add to the first: `Extra copies`, or `Qty DE` beside `Qty EN`."""
        table = self._table
        first_stem = table.titles[count_columns[0]].rpartition(" ")[0]
        additional = []
        for column in count_columns[1:]:
            words = table.title_words(column)
            stem = table.titles[column].rpartition(" ")[0]
            shares_stem = stem == first_stem and parse_title(stem).has(Meaning.COUNT)
            adds_copies = words.has(Meaning.MORE) or shares_stem
            if adds_copies and not words.has(Meaning.OWNED, Meaning.DECK):
                additional.append(column)
        return additional

    def _find_finish_counts(self, finish_columns: Sequence[int]) -> list[int]:
        """Return a column of counts for each finish, or an empty list if there are not two.

        Counts under an unknown title, just after a known finish, are taken for another finish,
        with a warning.
        """
        table = self._table
        guessed = [
            column
            for column in table.unassigned_columns()
            if column - 1 in finish_columns
            and table.titles[column]
            and table.has_unknown_title(column)
            and self._holds_plausible_counts(column)
        ]
        for column in guessed:
            name = self._describe_column(column)
            table.warnings.append(f"{name} was taken for the count of a finish, such as holo")
        columns = [*finish_columns, *guessed]
        return columns if len(columns) > 1 else []

    def _guess_count_column(self) -> list[int]:
        """Return at most one column whose cells look like counts, though no title says so.

        Raise `DeckcheckError` if two different columns could be the count.
        """
        table = self._table
        candidates = [
            column
            for column in table.unassigned_columns()
            if table.has_unknown_title(column)
            or table.title_fit(column, ColumnRole.NUMBER) is Fit.PLAIN
        ]
        candidates = [
            column
            for column in candidates
            if self._holds_plausible_counts(column) and not self._is_row_index(column)
        ]
        if not (candidates and table.has_cards):
            return []
        first, *others = candidates
        if not table.header and first == min(table.titles):
            return [first]  # It leads the row, as the count does in a typed list.
        for other in others:
            if self._columns_differ(first, other):
                if not table.header and len(self._sample_rows) == 1:
                    return []  # It is one odd line of a typed list.
                raise self._make_ambiguity_error(first, other, "the count", "Quantity")
        if table.header:
            table.warnings.append(f"{self._describe_column(first)} was taken for the count")
        return [first]

    def _find_tick_columns(self) -> list[int]:
        """Return a checklist's column that says if a card is owned, or one for each finish."""
        table = self._table
        columns = table.unassigned_columns()
        for column in columns:
            if table.title_fit(column, ColumnRole.OWNED):
                return [column]
        finishes = [
            column
            for column in columns
            if table.title_words(column).says(Meaning.FINISH)
            and table.share_passing(column, lambda value: parse_tick(value) is None) < _MANY
        ]
        return finishes if len(finishes) > 1 else self._guess_tick_column()

    def _guess_tick_column(self) -> list[int]:
        """Return at most one column of yes and no under a vague title, and warn of the guess."""
        table = self._table
        if not table.has_cards:
            return []
        for column in table.unassigned_columns():
            names_a_folder = table.title_words(column).says(Meaning.FOLDER, Meaning.FILLER)
            if not (table.has_unknown_title(column) or names_a_folder):
                continue
            if {parse_tick(clean_cell(cell)) for cell in table.sample(column)} == {True, False}:
                name = self._describe_column(column)
                table.warnings.append(f"{name} was taken to say what is owned")
                return [column]
        return []

    def _holds_second_card(self, column: int) -> bool:
        """Return whether another column of names holds other cards, with counts beside them."""
        table = self._table
        if ColumnRole.COUNT not in table.columns_by_role:
            return False
        if not (table.has_unknown_title(column) or table.title_fit(column, ColumnRole.CARD)):
            return False
        name_column = table.columns_by_role[ColumnRole.CARD][0]
        names = ((value_at(row, name_column), value_at(row, column)) for row in self._sample_rows)
        if not any(name and other_name not in name for name, other_name in names):
            return False
        return any(
            self._has_only_counts_up_to(neighbour, _DECK_SIZE)
            for neighbour in table.unassigned_columns()
            if abs(neighbour - column) == 1
            and table.sample(neighbour)
            and (table.has_unknown_title(neighbour) or table.title_fit(neighbour, ColumnRole.COUNT))
        )

    def _measure_number_agreement(self, column: int) -> float:
        """Return the share of the named cards that have a print with the number in this column.

        Rows that cite a set which the data may lack are left out, as is basic Energy with no set.
        """
        set_columns = self._table.columns_with(ColumnRole.SET)
        agreements = []
        for row, prints in self._named_rows:
            number = value_at(row, column).partition("/")[0].strip("# ")
            cited = [
                numbering
                for set_column in set_columns
                for numbering in self._read_sets(row, set_column)
            ]
            if cited:
                is_unknowable = all(
                    self._cards.may_lack_cards_of(numbering.set) for numbering in cited
                )
            else:
                is_unknowable = prints[0].is_basic_energy
            if not number or is_unknowable:
                continue
            numberings = cited or {Numbering(self._cards.sets[card.set]) for card in prints}
            codes = {f"{numbering.set.code} {numbering.number(number)}" for numbering in numberings}
            agreements.append(any(card.print_code in codes for card in prints))
        return sum(agreements) / max(len(agreements), 1)

    def _holds_card_numbers(self, column: int) -> bool:
        """Return whether the cells have the shape of card numbers. A fitting title needs fewer."""
        table = self._table
        if not table.title_fit(column, ColumnRole.NUMBER):
            return table.share_passing(column, is_a_card_number) >= _MOST
        share = table.share_passing(
            column, lambda value: is_a_card_number(value) or is_a_mangled_number(value)
        )
        return share >= _MANY or not table.sample(column)

    def _looks_like_printed_numbers(self, column: int) -> bool:
        """Return whether many cells are written as a count never is: 36/198, 036 or TG12."""

        def is_unlike_a_count(value: str) -> bool:
            return not _is_count(value) or (value[0] == "0" and len(value) == 3)

        return self._table.share_passing(column, is_unlike_a_count) >= _MANY

    def _holds_plausible_counts(self, column: int) -> bool:
        """Return whether most cells are counts, and they are not too large to be copies."""
        is_numeric = self._table.share_passing(column, _is_count) >= _MOST
        return is_numeric and not self._is_too_large_for_counts(column)

    def _read_counts(self, column: int) -> list[int | None]:
        """Return the count that each sample row has in this column, or None where it has none."""
        return [parse_count(value_at(row, column)) for row in self._sample_rows]

    def _has_only_counts_up_to(self, column: int, limit: int) -> bool:
        """Return whether the column has some counts, and none is above the limit."""
        counts = [count for count in self._read_counts(column) if count is not None]
        return bool(counts) and max(counts) <= limit

    def _is_too_large_for_counts(self, column: int) -> bool:
        """Return whether the column's median figure is too large for a count, Energy rows aside."""
        energy_rows = {row.number for row, prints in self._named_rows if prints[0].is_basic_energy}
        counts = [
            parse_count(value_at(row, column)) or 0
            for row in self._sample_rows
            if row.number not in energy_rows
        ]
        return bool(counts) and median(counts) > _LARGEST_MEDIAN_COUNT

    def _is_row_index(self, column: int) -> bool:
        """Return whether the column only numbers the rows: 1, 2, 3, 4."""
        values = [value_at(row, column) for row in self._table.rows[:4]]
        fewest_rows = 2 if self._table.title_fit(column, ColumnRole.NUMBER) else 4
        return len(values) >= fewest_rows and values == ["1", "2", "3", "4"][: len(values)]

    def _is_ever_larger(self, column: int, other: int) -> bool:
        """Return whether some row's count in `column` is above 1 and above its count in `other`."""
        pairs = zip(self._read_counts(column), self._read_counts(other), strict=True)
        return any((count or 0) > max(other_count or 0, 1) for count, other_count in pairs)

    def _columns_differ(self, column: int, other: int) -> bool:
        """Return whether some sample row has different values in the two columns."""
        return any(value_at(row, column) != value_at(row, other) for row in self._sample_rows)

    def _read_sets(self, row: Row, column: int) -> Sequence[Numbering]:
        """Return the sets that one cell can mean."""
        return self._cards.sets.by_code_name_or_id(value_at(row, column))

    def _describe_column(self, column: int) -> str:
        """Name a column for a message, by its title or else by its number."""
        title = self._table.titles[column]
        return f"the column '{title}'" if title else f"column {column + 1}"

    def _make_ambiguity_error(
        self, first: int, second: int, role: str, title: str
    ) -> DeckcheckError:
        """Return the error for two columns that could have one role. It asks for this title."""
        return DeckcheckError(
            f"{self._describe_column(first)} and {self._describe_column(second)} "
            f"could each be {role}; give the right one the title '{title}'"
        )


def _has_no_letters(value: str) -> bool:
    return not any(map(str.isalpha, value))


def _is_count(value: str) -> bool:
    return parse_count(value) is not None
