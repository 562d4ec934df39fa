"""Find a card set by the code, name or id that a list gives, and normalise its card numbers."""

import datetime
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from deckcheck.cards.card import Card
from deckcheck.cards.names import fold
from deckcheck.support import grouped
from deckcheck.support.data import load_builtin

DATA = Path(__file__).with_name("data")
CLASSIC_COLLECTION = "CC"
_FRIDAY = 4
_NUMBER = re.compile(r"([A-Z]*)0*(\d{1,9})([A-Z]?)")
_SHOP_WORDS = (
    r"(?i)^(?:pok[eé]mon (?:tcg:? )?|[a-z]{2,4}\d\d(?:\.5)?:? )"
    r"|:? (?:trainer gallery|galarian gallery|shiny vault|classic collection)$"
)
_LANGUAGE = r"(?i)(?<=\w\w) ?(?:en|de|fr|it|es|pt)$"
_RANGE = r"([A-Z]*)(\d{1,9})-\1(\d{1,9})"


@dataclass(eq=False)
class CardSet:
    """A set with its galleries. data/sets.yaml explains the fields."""

    code: str
    name: str
    released: datetime.date
    legal: datetime.date
    size: int = 0
    ids: Sequence[str] = ()
    codes: Sequence[str] = ()
    promo: bool = False
    prefix: str = ""
    subset: str = ""
    subset_ids: Sequence[str] = ()
    subset_after: int = 0
    new_mark: str = ""
    series: str = ""
    other_names: Sequence[str] = ()
    former_code: str = ""
    finishes: Sequence[str] = ()

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> "CardSet":
        """Build a set from its stored fields. Without `legal`, the usual rule gives that date."""
        released = datetime.date.fromisoformat(str(record["released"]))
        legal = datetime.date.fromisoformat(str(record.get("legal") or _usual_legal_date(released)))
        return cls(**{**record, "released": released, "legal": legal})

    @classmethod
    def undated(cls, code: str) -> "CardSet":
        """Build a set known only by a code in a card file. It counts as newest, and as legal."""
        return cls(code, code, released=datetime.date.max, legal=datetime.date.min)


class Numbering(NamedTuple):
    """A set, or its gallery, as a code refers to it.

    The code decides how a number is read: `CRZ-GG 25` and `CRZ GG25` are the same print.
    """

    set: CardSet
    in_subset: bool = False

    def number(self, written: str) -> str:
        """Return a card's number as the card table writes it: `25` for `025`, or `GG25`."""
        parts = _NUMBER.fullmatch(written.upper())
        if not parts:
            return written.upper()
        prefix, value, letter = parts[1], int(parts[2]), parts[3].lower()
        if prefix == self.set.prefix:
            prefix = ""
        if not prefix and self.in_subset:
            prefix = self.set.subset
        elif not prefix and 0 < self.set.subset_after < value:
            prefix, value = self.set.subset, value - self.set.subset_after
        return f"{prefix}{value}{letter}"


class SetTable:
    """The known sets, indexed by every way in which lists, shops and sources refer to them."""

    def __init__(self, sets: Iterable[CardSet]) -> None:
        """Index the sets. The first set with a code defines it, and later ones only add ids."""
        records_by_code = grouped((card_set.code, card_set) for card_set in sets)
        merged = [_merge_set_ids(records) for records in records_by_code.values()]
        merged.sort(key=lambda card_set: card_set.released)
        self._sets = {card_set.code: card_set for card_set in merged}
        self._by_code: dict[str, list[Numbering]] = defaultdict(list)
        self._by_id: dict[str, Numbering] = {}
        # The reader tries many ways to split a card's line, and each time asks about a set.
        self.by_code = lru_cache(maxsize=1 << 14)(self._find_by_code_or_name)
        for card_set in self:
            whole, subset = Numbering(card_set), Numbering(card_set, in_subset=True)
            codes = [card_set.code, *card_set.codes]
            if card_set.promo:
                codes += ["PR", "PROMO"]
            for code in codes:
                self._by_code[code.upper()].append(whole)
            if card_set.subset:
                self._by_code[f"{card_set.code}-{card_set.subset}"].append(subset)
                self._by_code[f"{card_set.code}:{card_set.subset}"].append(subset)
            self._by_id |= {source_id.lower(): whole for source_id in card_set.ids}
            self._by_id |= {source_id.lower(): subset for source_id in card_set.subset_ids}

    def __iter__(self) -> Iterator[CardSet]:
        """Iterate over the sets, oldest first."""
        return iter(self._sets.values())

    def __getitem__(self, code: str) -> CardSet:
        return self._sets[code]

    def __contains__(self, code: str) -> bool:
        return code in self._sets

    def _find_by_code_or_name(self, code: str) -> Sequence[Numbering]:
        """Return the sets that a code or a set's name can mean. `PR` means every set of promos."""
        return (
            self._by_code.get(code.upper())
            or self._by_name.get(fold(code))
            or self.by_other_name(code)
        )

    def by_code_name_or_id(self, text: str) -> Sequence[Numbering]:
        """Return the sets that a text, such as a table's cell, means by code, name or source id."""
        if not text:
            return ()
        if numberings := self.by_code(self.without_language(text)):
            return numberings
        numbering = self.by_id(text)
        return [numbering] if numbering else []

    def without_language(self, code: str) -> str:
        """Remove the language that cards print after a set's code: `SVI EN` becomes `SVI`."""
        bare = re.sub(_LANGUAGE, "", code)
        return bare if bare != code and not self.by_code(code) and self.by_code(bare) else code

    def by_other_name(self, name: str) -> Sequence[Numbering]:
        """Find sets by a shop's name, such as `SV01: Scarlet & Violet Base Set` or `SVI/PAF`."""
        codes = name.upper().split("/")
        if len(codes) > 1 and all(code in self._by_code for code in codes):
            return [numbering for code in codes for numbering in self._by_code[code]]
        shortened = re.sub(_SHOP_WORDS, "", name)
        if not shortened.strip() or name.isdigit():
            return ()
        return self._by_other_name.get(fold(shortened), ())

    def by_former_code(self, code: str) -> Sequence[Numbering]:
        """Return the sets that went by this code before another set took it."""
        if not code:
            return []
        return [Numbering(card_set) for card_set in self if card_set.former_code == code.upper()]

    def by_size(self, size: int) -> Sequence[Numbering]:
        """Return the sets whose cards have this number after the slash, as in 58/102."""
        return self._by_size.get(size, ())

    def by_id(self, source_id: str) -> Numbering | None:
        """Return the set that has this id at TCGdex or pokemontcg.io, or None."""
        return self._by_id.get(source_id.lower())

    def print_codes(self, written: str) -> list[str]:
        """Return the card table's code of each print in a text such as `SMP SM85` or `N4 106-113`.

        The list is empty if the set is unknown.
        """
        code, _, numbers = written.strip().rpartition(" ")
        numberings = self.by_code(code)
        if not numberings:
            return []
        numbering = numberings[0]
        return [
            f"{numbering.set.code} {numbering.number(number)}" for number in _expand_range(numbers)
        ]

    def is_special_print(self, card: Card) -> bool:
        """Return whether a print is a promo, a gallery card or a secret rare, which cost more."""
        return not (card.number.isdigit() and int(card.number) <= self[card.set].size)

    def shelf_order(self, card: Card) -> tuple[object, ...]:
        """Return a key that sorts prints by set, then as in a binder: 9, 10, 10a, the gallery."""
        parts = _NUMBER.fullmatch(card.number.upper())
        position = (parts[1], int(parts[2]), parts[3]) if parts else (card.number, 0, "")
        return (self[card.set].released, card.set, *position)

    @cached_property
    def mark_dates(self) -> dict[str, datetime.date]:
        """Map each regulation mark to the first day on which a card with it was legal."""
        newest_first = reversed(list(self))
        return {card_set.new_mark: card_set.legal for card_set in newest_first if card_set.new_mark}

    @cached_property
    def _by_size(self) -> dict[int, list[Numbering]]:
        """Map each number that cards print after the slash to the sets that have it."""
        return grouped((card_set.size, Numbering(card_set)) for card_set in self if card_set.size)

    @cached_property
    def _by_name(self) -> dict[str, list[Numbering]]:
        """Map each set's folded name to the set."""
        return {fold(card_set.name): [Numbering(card_set)] for card_set in self if card_set.name}

    @cached_property
    def _by_other_name(self) -> dict[str, list[Numbering]]:
        """Map the folded names that shops use, with or without the series in front, to the sets."""
        sets_by_name: dict[str, CardSet] = {}
        series_prefixes: list[str] = []
        for card_set in self:
            if card_set.series:  # This set starts a new series.
                series_prefixes = [card_set.name, card_set.series]
                names = [card_set.name, "Base", "Base Set"]
            else:
                names = [card_set.name, *card_set.other_names]
            for prefix in series_prefixes:
                for name in names:
                    sets_by_name[fold(f"{prefix} {name}")] = card_set
            for name in (card_set.name, *card_set.other_names):
                sets_by_name[fold(name)] = card_set
        return {name: [Numbering(card_set)] for name, card_set in sets_by_name.items() if name}


@cache
def known_sets() -> tuple[CardSet, ...]:
    """Return the built-in sets, which data/sets.yaml lists."""
    return tuple(map(CardSet.from_record, load_builtin(DATA / "sets.yaml")))


def _usual_legal_date(released: datetime.date) -> datetime.date:
    """Return the second Friday after a set's release, when the handbook makes the set legal."""
    wait = datetime.timedelta(days=14 - (released.weekday() - _FRIDAY) % 7)
    return min(released, datetime.date.max - wait) + wait


def _merge_set_ids(records: Sequence[CardSet]) -> CardSet:
    """Return the first of the records that share a code, with the ids and gallery of them all."""
    if len(records) == 1:
        return records[0]
    return replace(
        records[0],
        ids=[source_id for record in records for source_id in record.ids],
        subset=next((record.subset for record in records if record.subset), ""),
        subset_ids=[source_id for record in records for source_id in record.subset_ids],
    )


def _expand_range(numbers: str) -> list[str]:
    """Return each card number in a range such as `106-113`. Any other text is a single number."""
    match = re.fullmatch(_RANGE, numbers)
    if not match or len(match[3]) > 3:
        return [numbers]
    prefix, first, last = match.groups()
    return [f"{prefix}{value}" for value in range(int(first), int(last) + 1)]
