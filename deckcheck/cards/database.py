"""Look cards up by name or by print, for the decklist reader, the checks and every feature."""

import datetime
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache

from deckcheck.cards.borrowing import (
    borrow_all_facts,
    borrow_classic_collection_facts,
    borrow_newest_effects,
    borrow_weakness_and_resistance,
)
from deckcheck.cards.card import Card, Kind
from deckcheck.cards.cardfile import CardFile, load_staples
from deckcheck.cards.corrections import Corrections, share_tags, tag_stadium_halves
from deckcheck.cards.energy import EVERY_TYPE, TYPE_NAMES, type_names
from deckcheck.cards.facts import strip_html
from deckcheck.cards.names import fold, fold_all, lookup_key, spaced_words
from deckcheck.cards.rows import RowFacts
from deckcheck.cards.sets import CardSet, SetTable, known_sets
from deckcheck.cards.table import CardTable
from deckcheck.support import grouped, nearest_indexes

_SHORTEST_NICKNAME = 3
_MOST_NAMES_RANKED = 60
_SMALLEST_MAIN_SET = 60
_NAMES_PER_SAMPLE = 20


class CardDatabase:
    """All known cards: those of a card table, the built-in staples and the user's card files.

    The prints of a name are built and corrected when the name is first looked up. They are then
    kept, so a print is always the same `Card` object.
    """

    def __init__(
        self,
        table: CardTable,
        card_files: Sequence[CardFile] = (),
        *,
        is_fresh: bool = False,
        update_failure: str = "",
    ) -> None:
        self.table = table
        self.is_fresh = is_fresh  # The download is so recent that an update would add nothing.
        self.update_failure = update_failure  # Why this run could not download newer cards.
        self.sets = _build_set_table(table, card_files)
        self.corrections = Corrections(self.sets)
        self._own_cards = [card for file in card_files for card in file.cards(self.sets)]
        self.has_own_cards = bool(self._own_cards)
        self._staples = load_staples().cards(self.sets)
        self._staples_by_key = grouped((fold(card.name), card) for card in self._staples)
        self._own_by_key = grouped((fold(card.name), card) for card in self._own_cards)
        self.names_like = lru_cache(1 << 12)(self._find_similar_names)
        self._prints_by_key: dict[str, tuple[Card, ...]] = {}

    def named(self, name: str) -> tuple[Card, ...]:
        """Return every print that has this English name, however it is spelt, newest first."""
        return self.prints_with_key(lookup_key(name))

    def prints_with_key(self, key: str) -> tuple[Card, ...]:
        """Return every print whose name has this `lookup_key`, newest first."""
        key = self.corrections.aliases.get(key, key)
        if key not in self._prints_by_key:
            if not (
                self.table.has_name(key) or key in self._staples_by_key or key in self._own_by_key
            ):
                return ()
            self._prints_by_key[key] = self._build_prints(key)
        return self._prints_by_key[key]

    def translated(self, name: str) -> tuple[Card, ...]:
        """Return every print of the cards that have this name in another language."""
        english_names = self.table.english_names(fold(name))
        if not english_names:
            return ()
        prints = (
            card
            for english_name in english_names
            for card in self.named(english_name)
            if card.name == english_name
        )
        return tuple(dict.fromkeys(prints))

    def keys(self) -> list[str]:
        """Return the look-up key of every known name, in any language or spelling."""
        extra_keys = (*self._staples_by_key, *self._own_by_key, *self.corrections.aliases)
        return [*self.table.keys(), *extra_keys]

    def cards_with_print_code(self, print_code: str) -> list[Card]:
        """Return the cards that have this set and number, such as `TWM 128`."""
        names = [
            *self.table.names_printed_as(print_code),
            *self._card_file_names_by_print.get(print_code, ()),
        ]
        prints = (card for name in dict.fromkeys(names) for card in self.named(name))
        return [card for card in prints if card.print_code == print_code]

    def distinct_cards(self, row_filters: Sequence[Callable[[RowFacts], bool]]) -> Iterator[Card]:
        """Yield each card once, as the newest of its prints that the filters do not rule out.

        Building all the cards is slow, so a caller rules out what it can by the table's rows. It
        must still test the cards that it gets, since some of them have no reliable row to filter.
        """
        rows = self.table.facts
        for row_filter in row_filters:
            rows = list(filter(row_filter, rows))
        # The keys of this dict serve as an ordered set of names with their print codes.
        wanted = {(row.name, f"{row.set} {row.number}"): None for row in rows}
        # The table's row is wrong or missing for these, so they are never ruled out.
        for print_code in self.corrections.prints_with_changed_facts:
            for name in self.table.names_printed_as(print_code):
                wanted[name, print_code] = None
        for card in (*self._staples, *self._own_cards):
            wanted[card.name, card.print_code] = None
        names = dict.fromkeys(name for name, _ in wanted)
        for key in dict.fromkeys(fold_all(names)):
            distinct: list[Card] = []
            for card in self.prints_with_key(key):
                is_wanted = (card.name, card.print_code) in wanted
                if is_wanted and not any(map(card.same_card, distinct)):
                    distinct.append(card)
            yield from distinct

    @cached_property
    def sample(self) -> dict[Card, int]:
        """Return one copy each of a few hundred representative cards, and of each basic Energy."""
        energy_names = [f"{name} Energy" for name in type_names(EVERY_TYPE)]
        names = [*self.names[::_NAMES_PER_SAMPLE], *energy_names]
        return {prints[0]: 1 for prints in map(self.named, names) if prints}

    def basic_energy(self, symbol: str) -> Card:
        """Return a print of the basic Energy of a type, and one that TCG Live knows if possible."""
        name = f"{TYPE_NAMES[symbol]} Energy"
        prints = [card for card in self.named(name) if card.is_basic_energy]
        return next((card for card in prints if card.set == "SVE"), prints[0])

    def names_containing(self, words: str) -> list[str]:
        """Return the longer names that contain these words, the likeliest to be meant first."""

        def rank_name(name: str) -> tuple[bool, str, int]:
            """Return a sort key that favours staples, then newer marks, then more prints."""
            prints = self.named(name)
            return fold(name) in self._staples_by_key, prints[0].mark, len(prints)

        (short,) = spaced_words([words])
        if len(short.strip("_")) < _SHORTEST_NICKNAME:
            return []
        if short not in self._joined_spaced_names:  # One search is far quicker than the loop below.
            return []
        names = [name for name, spaced in self._spaced_names if short in spaced and short != spaced]
        return sorted(names[:_MOST_NAMES_RANKED], key=rank_name, reverse=True)

    def names_abbreviated_as(self, text: str) -> list[str]:
        """Return the names that a text shortens word by word, as `Prof Juniper` or `DCE` does."""
        (short,) = spaced_words([text])
        parts = short.strip("_").split("_")
        if len(parts) == 1 and text.isupper() and len(parts[0]) >= _SHORTEST_NICKNAME:
            parts = list(parts[0])
        elif len(parts) < 2 or min(map(len, parts)) < _SHORTEST_NICKNAME:
            return []
        pattern = "_" + "".join(rf"{re.escape(part)}[^\W_]*_" for part in parts)
        matches = set(re.findall(rf" ({pattern})(?= )", f" {self._joined_spaced_names} "))
        if not matches:
            return []
        return [name for name, spaced in self._spaced_names if spaced in matches]

    def names_clipped_to(self, word: str) -> list[str]:
        """Return the names that a clipped word may stand for: `Munki`, `Gholdy` or `Pult`."""
        key = fold(word)
        if len(key) < _SHORTEST_NICKNAME:
            return []
        if len(key) == _SHORTEST_NICKNAME:
            fragments = [f"_{key}"]
        else:  # It may be the start of a word, perhaps with a pet name's ending, or the end of one.
            stem = re.sub("(?<=....)(?:y|ie)$", "", key)
            fragments = [f"_{stem}", f"{key}_"]
        for fragment in fragments:
            if fragment in self._joined_spaced_names:
                return [name for name, spaced in self._spaced_names if fragment in spaced]
        return []

    def suggestions(self, name: str, cutoff: int = 75) -> list[str]:
        """Return up to three names that an unknown name may be short for, or a misspelling of."""
        longer_names = self.names_containing(name) or self.names_abbreviated_as(name)
        return longer_names[:3] or self.names_like(name, cutoff)

    def _find_similar_names(self, name: str, cutoff: int) -> list[str]:
        """Return the names spelt most like this one. `cutoff` is the least likeness, out of 100."""
        indexes = nearest_indexes(name.casefold(), self._lower_case_names, cutoff)
        return [self.names[index] for index in indexes]

    def find_overridden_card(self, card: Card) -> Card | None:
        """Return the published card that a card from a user's card file overrides, or None."""
        if not self.is_own(card):
            return None
        published = self._without_card_files
        prints = (
            published.cards_with_print_code(card.print_code)
            if card.set
            else published.named(card.name)
        )
        return prints[0] if prints else None

    def is_own(self, card: Card) -> bool:
        """Return whether the card comes from a user's card file."""
        namesakes = self._own_by_key.get(fold(card.name), ())
        return any(own.print_code == card.print_code for own in namesakes)

    def reprints(self, card: Card) -> list[Card]:
        """Return every print of the same card, itself included, newest first."""
        return [other for other in self.named(card.name) if other.same_card(card)] or [card]

    def printed_text(self, card: Card) -> Sequence[str]:
        """Return the card's texts in their newest wording, ordered as in `CardTable.texts`.

        The result is empty unless the texts were downloaded.
        """
        if self.is_own(card):
            return ()
        for reprint in self.reprints(card):
            texts = self.table.texts.get(reprint.print_code)
            if not texts or self.is_own(reprint):
                continue
            # Texts are stored by print code, so those of a shared code may be another card's.
            if set(self.table.names_printed_as(reprint.print_code)) == {reprint.name}:
                return list(map(strip_html, texts))
        return ()

    def basics_beneath(self, card: Card) -> list[str]:
        """Return the names of the Basic Pokémon that Rare Candy can evolve into this Stage 2."""
        if card.kind is not Kind.STAGE_2:
            return []
        names = (stage_1.evolves_from for stage_1 in self.named(card.evolves_from))
        return list(dict.fromkeys(name for name in names if name))

    def legal_from(self, card: Card) -> datetime.date:
        """Return the first day on which a print is legal in tournaments.

        Promos carry no date, so their regulation mark decides.
        """
        card_set = self.sets[card.set]
        if not (card_set.promo and card.mark):
            return card_set.legal
        dates = self.sets.mark_dates
        return max(card_set.legal, dates.get(card.mark) or max(dates.values()))

    def has_no_date(self, card: Card) -> bool:
        """Return whether a print is a promo that may have come out long after `legal_from`."""
        return self.sets[card.set].promo and card.print_code not in self.corrections.first_promos

    def oldest_possible_mark(self, card: Card) -> str:
        """Return the oldest regulation mark that a print with no recorded mark can have, or "".

        A card that is new in a main set has the newest mark of its day, or the one before. That
        holds for every set since marks began. A reprint or a promo may have any mark, so gives "".
        """
        card_set = self.sets[card.set]
        marks = sorted(mark for mark, day in self.sets.mark_dates.items() if day <= card_set.legal)
        is_main_set = not card_set.promo and card_set.size >= _SMALLEST_MAIN_SET
        if len(marks) < 2 or not is_main_set or self.is_own(card):
            return ""
        can_be_compared = card.is_pokemon and card.hp
        may_be_reprint = any(
            other.looks_like(card) or not can_be_compared
            for other in self.named(card.name)
            if other.set != card.set
        )
        return "" if may_be_reprint else marks[-2]

    def may_lack_cards_of(self, card_set: CardSet) -> bool:
        """Return whether the set may have prints that the card data does not have."""
        if card_set.code in self.table.provenance.incomplete_sets:
            return True
        return not self._has_whole_set(card_set)

    @cached_property
    def names(self) -> list[str]:
        """Return the English name of every known card, each once."""
        extra_names = (card.name for card in (*self._staples, *self._own_cards))
        return list(dict.fromkeys([*self.table.names(), *extra_names]))

    @cached_property
    def newest_set(self) -> CardSet:
        """Return the newest set that the card table has in full."""
        return [card_set for card_set in self.sets if self._has_whole_set(card_set)][-1]

    @cached_property
    def later_sets(self) -> list[CardSet]:
        """Return the known sets that came out after the card data ends."""
        return [
            card_set
            for card_set in self.sets
            if self.newest_set.released < card_set.released < datetime.date.max
            and card_set.code not in self.table.prints_per_set
        ]

    @cached_property
    def where_data_ends(self) -> str:
        """Return a clause for messages that names the newest set in the card data."""
        newest = self.newest_set
        return f"the card data ends at {newest.name} ({newest.code}, {newest.released})"

    @property
    def how_to_get_more(self) -> str:
        """Return advice for the user on how to get the cards that the data lacks."""
        if self.is_fresh:
            return "the cards were updated within a day; describe the cards in a file for `--cards`"
        if self.update_failure:
            return (
                f"the download of newer cards failed ({self.update_failure}); "
                "run this again with `--update`, or describe the cards for `--cards`"
            )
        return "add `--update` or run `deckcheck db update`, or describe the cards for `--cards`"

    def how_to_complete(self, card: Card) -> str:
        """Return advice for the user on how to supply a fact that a card's record lacks."""
        if self.is_own(card):
            return "add the missing fact to your card file"
        return self.how_to_get_more

    @cached_property
    def _without_card_files(self) -> "CardDatabase":
        """Return a database of the same table that lacks the user's card files."""
        return CardDatabase(self.table)

    @cached_property
    def _spaced_names(self) -> list[tuple[str, str]]:
        """Return each name with its searchable form: `("Rare Candy", "_rare_candy_")`."""
        return list(zip(self.names, spaced_words(self.names), strict=True))

    @cached_property
    def _joined_spaced_names(self) -> str:
        """Return the searchable forms of all names as one string, so one search covers them all."""
        return " ".join(spaced for _, spaced in self._spaced_names)

    @cached_property
    def _lower_case_names(self) -> list[str]:
        return [name.casefold() for name in self.names]

    @cached_property
    def _card_file_names_by_print(self) -> dict[str, list[str]]:
        """Map each print code among the staples and the user's cards to its cards' names."""
        return grouped((card.print_code, card.name) for card in (*self._staples, *self._own_cards))

    def _has_whole_set(self, card_set: CardSet) -> bool:
        """Return whether the table has a set's full count of prints. A promo set is never whole."""
        print_count = self.table.prints_per_set.get(card_set.code, 0)
        return not card_set.promo and print_count >= max(card_set.size, 1)

    def _borrow_missing_facts(self, card: Card, namesakes: Sequence[Card]) -> Card:
        """Return the print with its missing or unreliable facts taken from other prints.

        The older sets were checked against a second source, so it is mostly newer ones that change.
        """
        if donor_code := self.corrections.same_as.get(card.print_code):
            donor = next((other for other in namesakes if other.print_code == donor_code), card)
            return borrow_all_facts(card, donor)
        card_set = self.sets[card.set]
        is_unchecked = card_set.released > self.corrections.bundled_is_trusted_until
        if not (is_unchecked or (card_set.promo and card.mark and not card.weakness)):
            return card
        card = borrow_classic_collection_facts(card, namesakes)
        return borrow_weakness_and_resistance(
            card, namesakes, lambda name: self.table.named(fold(name))
        )

    def _build_prints(self, key: str) -> tuple[Card, ...]:
        """Build every print of the name with this key, corrected and completed, newest first.

        If a print code comes twice, the table overrides a staple, and a user's card overrides both.
        """
        published = [*self._staples_by_key.get(key, ()), *self.table.named(key)]
        published = tag_stadium_halves(list(map(self.corrections.apply, published)))
        by_code = {
            card.print_code: self._borrow_missing_facts(card, published) for card in published
        }
        for card in self._own_by_key.get(key, ()):
            by_code[card.print_code] = self.corrections.apply(card)
        prints = self._sort_newest_first(share_tags(list(by_code.values())))
        if not any(card.abilities or not card.is_pokemon for card in prints):
            return tuple(prints)
        fallback_prints = map(self.corrections.apply, self.table.fallback_prints(key))
        donors = [*prints, *self._sort_newest_first(fallback_prints)]
        is_reworded = key in self.corrections.reworded
        return tuple(
            borrow_newest_effects(card, donors, is_reworded=is_reworded) for card in prints
        )

    def _sort_newest_first(self, prints: Iterable[Card]) -> list[Card]:
        """Return the prints sorted by regulation mark and then by release date, newest first."""
        cards = sorted(prints, key=self.sets.shelf_order)
        # The sort is stable, so a set's plain print stays ahead of its secret rares.
        cards.sort(key=lambda card: (card.mark, self.sets[card.set].released), reverse=True)
        return cards


def _build_set_table(table: CardTable, card_files: Sequence[CardFile]) -> SetTable:
    """Combine the built-in, downloaded and user's sets, adding any set that only a card cites."""
    downloaded_sets = map(CardSet.from_record, table.provenance.new_sets)
    own_sets = (card_set for file in card_files for card_set in file.sets)
    known = SetTable([*known_sets(), *downloaded_sets, *own_sets])
    cited = {code for file in card_files for code in file.set_codes} | set(table.prints_per_set)
    undated = [CardSet.undated(code) for code in sorted(cited) if not known.by_code(code)]
    return SetTable([*known, *undated]) if undated else known
