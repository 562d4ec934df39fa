"""Sets, the codes that lists use for them, and their numberings."""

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
        released = datetime.date.fromisoformat(str(record["released"]))
        legal = datetime.date.fromisoformat(str(record.get("legal") or second_friday(released)))
        return cls(**{**record, "released": released, "legal": legal})

    @classmethod
    def undated(cls, code: str) -> "CardSet":
        """A set known only from a user's card file: newer than any, and legal already."""
        return cls(code, code, released=datetime.date.max, legal=datetime.date.min)


class Numbering(NamedTuple):
    """A set as one code names it: `CRZ-GG 25` and `CRZ GG25` are the same print."""

    set: CardSet
    in_subset: bool = False

    def number(self, written: str) -> str:
        """The number as the card table has it."""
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
    def __init__(self, sets: Iterable[CardSet]) -> None:
        """The first set with a code defines it; a later one only adds its ids."""
        by_code = grouped((each.code, each) for each in sets).values()
        merged = sorted(map(_with_ids_of_all, by_code), key=lambda each: each.released)
        self._sets = {each.code: each for each in merged}
        self._by_code: dict[str, list[Numbering]] = defaultdict(list)
        self._by_id: dict[str, Numbering] = {}
        # Each way to divide a card's line asks whether its last words are a set.
        self.by_code = lru_cache(maxsize=1 << 14)(self._meant_by)
        for each in self:
            whole, subset = Numbering(each), Numbering(each, in_subset=True)
            for code in (each.code, *each.codes, *(("PR", "PROMO") if each.promo else ())):
                self._by_code[code.upper()].append(whole)
            for joiner in "-:" if each.subset else "":
                self._by_code[f"{each.code}{joiner}{each.subset}"].append(subset)
            self._by_id |= {source_id.lower(): whole for source_id in each.ids}
            self._by_id |= {source_id.lower(): subset for source_id in each.subset_ids}

    def __iter__(self) -> Iterator[CardSet]:
        """Oldest first."""
        return iter(self._sets.values())

    def __getitem__(self, code: str) -> CardSet:
        return self._sets[code]

    def __contains__(self, code: str) -> bool:
        return code in self._sets

    def _meant_by(self, code: str) -> Sequence[Numbering]:
        """The sets that a code or a set's name can mean: `PR` is every set of promos."""
        return (
            self._by_code.get(code.upper())
            or self._by_name.get(fold(code))
            or self.by_other_name(code)
        )

    def as_written(self, text: str) -> Sequence[Numbering]:
        """The sets that a table's cell can mean: by a code, a name or an id."""
        if not text:
            return ()
        return self.by_code(self.without_language(text)) or list(filter(None, [self.by_id(text)]))

    def without_language(self, code: str) -> str:
        """The SVI of `SVI EN`, as cards print it."""
        bare = re.sub(_LANGUAGE, "", code)
        return bare if bare != code and not self.by_code(code) and self.by_code(bare) else code

    def by_other_name(self, name: str) -> Sequence[Numbering]:
        """The sets as shops name them, such as `SV01: Scarlet & Violet Base Set` or `SVI/PAF`."""
        codes = name.upper().split("/")
        if len(codes) > 1 and all(code in self._by_code for code in codes):
            return [numbering for code in codes for numbering in self._by_code[code]]
        if not (shortened := re.sub(_SHOP_WORDS, "", name)).strip() or name.isdigit():
            return ()
        return self._by_other_name.get(fold(shortened), ())

    def by_former_code(self, code: str) -> Sequence[Numbering]:
        """The sets that went by this code before another set took it."""
        return [Numbering(each) for each in self if code and each.former_code == code.upper()]

    def by_size(self, size: int) -> Sequence[Numbering]:
        """The sets whose cards end in this number, as in 58/102."""
        return self._by_size.get(size, ())

    def by_id(self, source_id: str) -> Numbering | None:
        """The set with this id at TCGdex or pokemontcg.io."""
        return self._by_id.get(source_id.lower())

    def print_codes(self, written: str) -> list[str]:
        """`SMP SM85` or `N4 106-113` as the card table writes them; none for an unknown set."""
        code, _, number = written.strip().rpartition(" ")
        return [
            f"{numbering.set.code} {numbering.number(each)}"
            for numbering in self.by_code(code)[:1]
            for each in _expand_range(number)
        ]

    def is_special_print(self, card: Card) -> bool:
        """Return whether a print is a promo, a gallery card or a secret rare, which cost more."""
        return not (card.number.isdigit() and int(card.number) <= self[card.set].size)

    def shelf_order(self, card: Card) -> tuple[object, ...]:
        """By set, then as a binder has them: 9, 10, 10a, then the gallery."""
        parts = _NUMBER.fullmatch(card.number.upper())
        place = (parts[1], int(parts[2]), parts[3]) if parts else (card.number, 0, "")
        return (self[card.set].released, card.set, *place)

    @cached_property
    def mark_dates(self) -> dict[str, datetime.date]:
        """The first day on which a card with each regulation mark was legal."""
        return {each.new_mark: each.legal for each in reversed(list(self)) if each.new_mark}

    @cached_property
    def _by_size(self) -> dict[int, list[Numbering]]:
        return grouped((each.size, Numbering(each)) for each in self if each.size)

    @cached_property
    def _by_name(self) -> dict[str, list[Numbering]]:
        return {fold(each.name): [Numbering(each)] for each in self if each.name}

    @cached_property
    def _by_other_name(self) -> dict[str, list[Numbering]]:
        names: dict[str, CardSet] = {}
        series: list[str] = []
        for each in self:
            series = [each.name, each.series] if each.series else series
            own = [each.name, "Base", "Base Set"] if each.series else [each.name, *each.other_names]
            names |= {fold(f"{prefix} {name}"): each for prefix in series for name in own}
            names |= {fold(name): each for name in (each.name, *each.other_names)}
        return {name: [Numbering(each)] for name, each in names.items() if name}


@cache
def known_sets() -> tuple[CardSet, ...]:
    return tuple(map(CardSet.from_record, load_builtin(DATA / "sets.yaml")))


def second_friday(released: datetime.date) -> datetime.date:
    """The handbook's rule for the day on which a set becomes legal."""
    wait = datetime.timedelta(days=14 - (released.weekday() - _FRIDAY) % 7)
    return min(released, datetime.date.max - wait) + wait


def _with_ids_of_all(parts: Sequence[CardSet]) -> CardSet:
    if len(parts) == 1:
        return parts[0]
    return replace(
        parts[0],
        ids=[each for part in parts for each in part.ids],
        subset=next((part.subset for part in parts if part.subset), ""),
        subset_ids=[each for part in parts for each in part.subset_ids],
    )


def _expand_range(number: str) -> list[str]:
    ends = re.fullmatch(_RANGE, number)
    if not ends or len(ends[3]) > 3:
        return [number]
    return [f"{ends[1]}{value}" for value in range(int(ends[2]), int(ends[3]) + 1)]
