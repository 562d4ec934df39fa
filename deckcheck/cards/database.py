"""Look-ups over a card table, the later staples and a user's own cards."""

import datetime
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache

from deckcheck.cards.borrowing import (
    as_its_original,
    with_a_weakness,
    with_the_facts_of,
    with_the_newest_effects,
)
from deckcheck.cards.card import Card, Kind
from deckcheck.cards.cardfile import CardFile, staples
from deckcheck.cards.corrections import Corrections, share_tags, with_halves
from deckcheck.cards.energy import EVERY_TYPE, TYPE_NAMES, type_names
from deckcheck.cards.facts import without_html
from deckcheck.cards.names import fold, fold_all, lookup_key, spaced_words
from deckcheck.cards.rows import RowFacts
from deckcheck.cards.sets import CardSet, SetTable, known_sets
from deckcheck.cards.table import CardTable
from deckcheck.support import grouped, nearest_places

_SHORTEST_NICKNAME = 3
_MOST_NAMES_RANKED = 60
_SMALLEST_MAIN_SET = 60
_NAMES_PER_SAMPLE = 20


class CardDatabase:
    def __init__(
        self,
        table: CardTable,
        card_files: Sequence[CardFile] = (),
        *,
        is_fresh: bool = False,
        update_failure: str = "",
    ) -> None:
        self.table = table
        self.is_fresh = is_fresh  # Downloaded so lately that an update would add nothing.
        self._update_failure = update_failure  # Why newer cards could not be had in this run.
        self.sets = _set_table(table, card_files)
        self.corrections = Corrections(self.sets)
        self._own = [card for file in card_files for card in file.cards(self.sets)]
        self.has_own_cards = bool(self._own)
        self._staples = staples().cards(self.sets)
        self._staples_by_key = grouped((fold(card.name), card) for card in self._staples)
        self._own_by_key = grouped((fold(card.name), card) for card in self._own)
        self.names_like = lru_cache(1 << 12)(self._names_like)
        self._named: dict[str, tuple[Card, ...]] = {}

    def named(self, name: str) -> tuple[Card, ...]:
        """Every print of an English name, however it is spelt, newest first."""
        return self.with_key(lookup_key(name))

    def with_key(self, key: str) -> tuple[Card, ...]:
        """Every print of the name that has this `lookup_key`."""
        key = self.corrections.aliases.get(key, key)
        if key not in self._named:
            if not (
                self.table.has_name(key) or key in self._staples_by_key or key in self._own_by_key
            ):
                return ()
            self._named[key] = self._build(key)
        return self._named[key]

    def translated(self, name: str) -> tuple[Card, ...]:
        """Every print of the cards that have this name in another language."""
        names = self.table.english_names(fold(name))
        prints = (card for each in names for card in self.named(each) if card.name == each)
        return tuple(dict.fromkeys(prints)) if names else ()

    def keys(self) -> list[str]:
        """Return the look-up key of every known name, in any language or spelling."""
        extra = (*self._staples_by_key, *self._own_by_key, *self.corrections.aliases)
        return [*self.table.keys(), *extra]

    def printed_as(self, print_code: str) -> list[Card]:
        names = [*self.table.names_printed_as(print_code), *self._extra_names.get(print_code, ())]
        prints = (card for name in dict.fromkeys(names) for card in self.named(name))
        return [card for card in prints if card.print_code == print_code]

    def distinct_cards(self, quick_looks: Sequence[Callable[[RowFacts], bool]]) -> Iterator[Card]:
        """Yield each card once, as the newest of its prints that may pass all these tests.

        Building all the cards is slow, so a caller rules out what it can by the table's rows.
        """
        rows = self.table.facts
        for may_fit in quick_looks:
            rows = list(filter(may_fit, rows))
        prints = {(row.name, f"{row.set} {row.number}"): None for row in rows}
        # The table has no true row for these, so they are never ruled out.
        for code in self.corrections.prints_with_changed_facts:
            prints |= {(name, code): None for name in self.table.names_printed_as(code)}
        prints |= {(card.name, card.print_code): None for card in (*self._staples, *self._own)}
        for key in dict.fromkeys(fold_all(dict.fromkeys(name for name, _ in prints))):
            distinct: list[Card] = []
            for card in self.with_key(key):
                if (card.name, card.print_code) in prints and not any(
                    map(card.same_card, distinct)
                ):
                    distinct.append(card)
            yield from distinct

    @cached_property
    def sample(self) -> dict[Card, int]:
        """Return a few hundred cards that stand for all of them, and each basic Energy."""
        energy = [f"{name} Energy" for name in type_names(EVERY_TYPE)]
        prints = map(self.named, [*self.names[::_NAMES_PER_SAMPLE], *energy])
        return {cards[0]: 1 for cards in prints if cards}

    def basic_energy(self, symbol: str) -> Card:
        """Return a print of the basic Energy of a type, and one that TCG Live knows if possible."""
        prints = [c for c in self.named(f"{TYPE_NAMES[symbol]} Energy") if c.is_basic_energy]
        return next((card for card in prints if card.set == "SVE"), prints[0])

    def names_containing(self, words: str) -> list[str]:
        """The longer names that have these words, the likeliest to be meant first."""

        def likelihood(name: str) -> tuple[bool, str, int]:
            prints = self.named(name)
            return fold(name) in self._staples_by_key, prints[0].mark, len(prints)

        (short,) = spaced_words([words])
        if len(short.strip("_")) < _SHORTEST_NICKNAME:
            return []
        if short not in self._all_spaced_names:  # One search, where a loop would take far longer.
            return []
        names = [name for name, whole in self._spaced_names if short in whole and short != whole]
        return sorted(names[:_MOST_NAMES_RANKED], key=likelihood, reverse=True)

    def names_abbreviated_as(self, text: str) -> list[str]:
        """Return the names that this shortens word by word, as `Prof Juniper` or `DCE` does."""
        (short,) = spaced_words([text])
        parts = short.strip("_").split("_")
        if len(parts) == 1 and text.isupper() and len(parts[0]) >= _SHORTEST_NICKNAME:
            parts = list(parts[0])
        elif len(parts) < 2 or min(map(len, parts)) < _SHORTEST_NICKNAME:
            return []
        pattern = "_" + "".join(rf"{re.escape(part)}[^\W_]*_" for part in parts)
        found = set(re.findall(rf" ({pattern})(?= )", f" {self._all_spaced_names} "))
        return [name for name, whole in self._spaced_names if whole in found] if found else []

    def names_clipped_to(self, word: str) -> list[str]:
        """Return the names that a clipped word may stand for: `Munki`, `Gholdy` or `Pult`."""
        key = fold(word)
        stem = re.sub("(?<=....)(?:y|ie)$", "", key)
        parts = [f"_{stem}", f"{key}_"] if len(key) > _SHORTEST_NICKNAME else [f"_{key}"]
        for part in parts if len(key) >= _SHORTEST_NICKNAME else ():
            if part in self._all_spaced_names:
                return [name for name, whole in self._spaced_names if part in whole]
        return []

    def suggestions(self, name: str, cutoff: int = 75) -> list[str]:
        """What an unknown name may be short for, or else a misspelling of."""
        longer = self.names_containing(name) or self.names_abbreviated_as(name)
        return longer[:3] or self.names_like(name, cutoff)

    def _names_like(self, name: str, cutoff: int) -> list[str]:
        """Return the names that are spelt most like this one, with a likeness of 0 to 100."""
        places = nearest_places(name.casefold(), self._lower_case_names, cutoff)
        return [self.names[place] for place in places]

    def replaced_by(self, card: Card) -> Card | None:
        """The published card that a user's own card stands in for, if any."""
        if not self.is_own(card):
            return None
        published = self._without_card_files
        known = published.printed_as(card.print_code) if card.set else published.named(card.name)
        return known[0] if known else None

    def is_own(self, card: Card) -> bool:
        """Whether the card comes from a user's card file."""
        namesakes = self._own_by_key.get(fold(card.name), ())
        return any(own.print_code == card.print_code for own in namesakes)

    def reprints(self, card: Card) -> list[Card]:
        """Every print of the same card, itself included, newest first."""
        return [other for other in self.named(card.name) if other.same_card(card)] or [card]

    def printed_text(self, card: Card) -> Sequence[str]:
        """As in `CardTable.texts`, in the newest wording. Empty unless it was downloaded."""
        for each in () if self.is_own(card) else self.reprints(card):
            text = self.table.texts.get(each.print_code)
            is_its_own = text and set(self.table.names_printed_as(each.print_code)) == {each.name}
            if text and is_its_own and not self.is_own(each):
                return list(map(without_html, text))
        return ()

    def basics_beneath(self, card: Card) -> list[str]:
        """The names of the Basic Pokémon that Rare Candy can evolve into this Stage 2."""
        if card.kind is not Kind.STAGE_2:
            return []
        middle = self.named(card.evolves_from)
        return list(dict.fromkeys(each.evolves_from for each in middle if each.evolves_from))

    def legal_from(self, card: Card) -> datetime.date:
        """The first day of a print in tournaments. Promos carry no date, so their mark decides."""
        card_set = self.sets[card.set]
        if not (card_set.promo and card.mark):
            return card_set.legal
        dates = self.sets.mark_dates
        return max(card_set.legal, dates.get(card.mark) or max(dates.values()))

    def has_no_date(self, card: Card) -> bool:
        """Return whether a print is a promo that may have come out long after `legal_from`."""
        return self.sets[card.set].promo and card.print_code not in self.corrections.first_promos

    def oldest_possible_mark(self, card: Card) -> str:
        """Return the oldest mark that a print can have whose mark the data lacks, if that is known.

        A card that is new in a main set has the newest mark of its day, or the one before. That
        holds for every set since marks began. A reprint or a promo may have any mark.
        """
        card_set = self.sets[card.set]
        marks = sorted(mark for mark, day in self.sets.mark_dates.items() if day <= card_set.legal)
        if (
            len(marks) < 2
            or card_set.promo
            or card_set.size < _SMALLEST_MAIN_SET
            or self.is_own(card)
        ):
            return ""
        earlier = (other for other in self.named(card.name) if other.set != card.set)
        is_new = not any(
            other.looks_like(card) or not (card.is_pokemon and card.hp) for other in earlier
        )
        return marks[-2] if is_new else ""

    def may_lack_cards_of(self, card_set: CardSet) -> bool:
        return card_set.code in self.table.provenance.incomplete_sets or not self._has_all_of(
            card_set
        )

    @cached_property
    def names(self) -> list[str]:
        extra = (card.name for card in (*self._staples, *self._own))
        return list(dict.fromkeys([*self.table.names(), *extra]))

    @cached_property
    def newest_set(self) -> CardSet:
        return [each for each in self.sets if self._has_all_of(each)][-1]

    @cached_property
    def later_sets(self) -> list[CardSet]:
        """The known sets that came after the card data ends."""
        return [
            each
            for each in self.sets
            if self.newest_set.released < each.released < datetime.date.max
            and each.code not in self.table.prints_per_set
        ]

    @cached_property
    def where_data_ends(self) -> str:
        newest = self.newest_set
        return f"the card data ends at {newest.name} ({newest.code}, {newest.released})"

    @property
    def how_to_get_more(self) -> str:
        if self.is_fresh:
            return "the cards were updated within a day; describe the cards in a file for `--cards`"
        if self._update_failure:
            return (
                f"the download of newer cards failed ({self._update_failure}); "
                "run this again with `--update`, or describe the cards for `--cards`"
            )
        return "add `--update` or run `deckcheck db update`, or describe the cards for `--cards`"

    def how_to_complete(self, card: Card) -> str:
        return (
            "add the missing fact to your card file" if self.is_own(card) else self.how_to_get_more
        )

    @cached_property
    def _without_card_files(self) -> "CardDatabase":
        return CardDatabase(self.table)

    @cached_property
    def _spaced_names(self) -> list[tuple[str, str]]:
        return list(zip(self.names, spaced_words(self.names), strict=True))

    @cached_property
    def _all_spaced_names(self) -> str:
        return " ".join(whole for _, whole in self._spaced_names)

    @cached_property
    def _lower_case_names(self) -> list[str]:
        return [name.casefold() for name in self.names]

    @cached_property
    def _extra_names(self) -> dict[str, list[str]]:
        return grouped((card.print_code, card.name) for card in (*self._staples, *self._own))

    def _has_all_of(self, card_set: CardSet) -> bool:
        held = self.table.prints_per_set.get(card_set.code, 0)
        return not card_set.promo and held >= max(card_set.size, 1)

    def _mended(self, card: Card, namesakes: Sequence[Card]) -> Card:
        """The older sets were checked against a second source, and the rest may lack facts."""
        if original := self.corrections.originals.get(card.print_code):
            model = next((other for other in namesakes if other.print_code == original), card)
            return with_the_facts_of(model, card)
        card_set = self.sets[card.set]
        is_unchecked = card_set.released > self.corrections.bundled_is_trusted_until
        if not (is_unchecked or (card_set.promo and card.mark and not card.weakness)):
            return card
        card = as_its_original(card, namesakes)
        return with_a_weakness(card, namesakes, lambda name: self.table.named(fold(name)))

    def _build(self, key: str) -> tuple[Card, ...]:
        published = [*self._staples_by_key.get(key, ()), *self.table.named(key)]
        published = with_halves(list(map(self.corrections.apply, published)))
        prints = {card.print_code: self._mended(card, published) for card in published}
        for card in self._own_by_key.get(key, ()):
            prints[card.print_code] = self.corrections.apply(card)
        cards = self._newest_first(share_tags(list(prints.values())))
        if not any(card.abilities or not card.is_pokemon for card in cards):
            return tuple(cards)
        models = [*cards, *self._newest_first(map(self.corrections.apply, self.table.lent(key)))]
        is_reworded = key in self.corrections.reworded
        return tuple(
            with_the_newest_effects(card, models, is_reworded=is_reworded) for card in cards
        )

    def _newest_first(self, prints: Iterable[Card]) -> list[Card]:
        cards = sorted(prints, key=self.sets.shelf_order)
        # A stable sort, so a set's plain print stays ahead of its secret rares.
        cards.sort(key=lambda card: (card.mark, self.sets[card.set].released), reverse=True)
        return cards


def _set_table(table: CardTable, card_files: Sequence[CardFile]) -> SetTable:
    downloaded = map(CardSet.from_record, table.provenance.new_sets)
    own = (each for file in card_files for each in file.sets)
    known = SetTable([*known_sets(), *downloaded, *own])
    cited = {code for file in card_files for code in file.set_codes} | set(table.prints_per_set)
    undated = [CardSet.undated(code) for code in sorted(cited) if not known.by_code(code)]
    return SetTable([*known, *undated]) if undated else known
