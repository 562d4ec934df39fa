"""The file format of the bundled cards and the card store; docs/cards.md describes it."""

import datetime
import json
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property
from typing import Any, NamedTuple

from deckcheck.cards.card import UNKNOWN_EFFECT, Card
from deckcheck.cards.names import fold_all
from deckcheck.cards.rows import COLUMNS, RowFacts, format_card, parse_card, parse_facts
from deckcheck.support import grouped

VERSION = 3

# By print code: the text of each Ability and then each attack, or a Trainer's or an Energy's.
Texts = Mapping[str, Sequence[str]]


class UnreadableTableError(Exception):
    """The bytes are not a card table that this release can read."""


class Provenance(NamedTuple):
    source: str  # "bundled" or "tcgdex"
    as_of: datetime.date
    downloaded: int = 0  # Prints that came from TCGdex, before the bundled ones filled its gaps.
    new_sets: Sequence[Mapping[str, Any]] = ()  # Sets that sets.yaml did not know.
    incomplete_sets: Sequence[str] = ()  # Some of their cards could not be used.


class CardTable:
    """Rows stay text until a name is asked for, which keeps start-up short."""

    def __init__(self, data: bytes, lender: Callable[[], "CardTable"] | None = None) -> None:
        """An earlier version borrows the effects that it lacks from `lender`."""
        start = data.find(b"\n") + 1
        header = _read_header(data[:start], memoryview(data)[start:])
        self.version: int = header["version"]
        self.provenance = provenance_of(header)
        self.prints_per_set: dict[str, int] = header["prints_per_set"]
        self._lender = lender if self.version < VERSION else None
        self._data = data
        self._effect_at = cache(self._read_effect)  # Reprints share their effects.
        self._spans: dict[str, slice] = {}
        for name, size in (header.get("sections") or _version_1_sections(data, start)).items():
            self._spans[name] = slice(start, start + size)
            start += size + 1
        self._rows = self._lines("prints")[1:]

    def __iter__(self) -> Iterator[Card]:
        return map(self._card, self._rows)

    def __len__(self) -> int:
        return len(self._rows)

    def names(self) -> Iterable[str]:
        return self._rows_by_name

    @cached_property
    def facts(self) -> list[RowFacts]:
        """Return the plain facts of every print."""
        return list(map(parse_facts, self._rows))

    def keys(self) -> list[str]:
        """Return the folded form of every name, English or translated."""
        return [*self._names_by_key, *self._english_by_key]

    def has_name(self, key: str) -> bool:
        return key in self._names_by_key

    def named(self, key: str) -> list[Card]:
        names = self._names_by_key.get(key, ())
        return [self._card(row) for name in names for row in self._rows_by_name[name]]

    def lent(self, key: str) -> list[Card]:
        """Prints of this name whose Ability, Trainer and Energy effects this version lacks."""
        return self._lender().named(key) if self._lender else []

    def effect_lines(self) -> list[str]:
        return self._lines("effects")

    def names_printed_as(self, print_code: str) -> Sequence[str]:
        return self._names_by_print.get(print_code, ())

    def english_names(self, key: str) -> Sequence[str]:
        """The English names of the cards that have this folded name in another language."""
        return self._english_by_key.get(key, ())

    def translations(self) -> dict[str, list[str]]:
        rows = (row.split("\t") for row in self._lines("translations"))
        return {english: others for english, *others in rows}

    @cached_property
    def texts(self) -> Texts:
        distinct = ["", *self._lines("texts")]
        rows = (row.split("\t") for row in self._lines("texts_of_prints"))
        return {code: [distinct[int(number)] for number in numbers] for code, *numbers in rows}

    def _lines(self, section: str) -> list[str]:
        span = self._spans.get(section, slice(0))
        return str(memoryview(self._data)[span], "utf-8").split("\n")[:-1]

    def _card(self, row: str) -> Card:
        card = parse_card(row, self._effect_at, self.version)
        if not (self._lender and self.version == 1 and card.attacks):
            return card
        lent = self._lender()._effects_of(card)
        attacks = (a._replace(effect=lent.get((a.name, a.damage), a.effect)) for a in card.attacks)
        return replace(card, attacks=tuple(attacks))

    def _effects_of(self, card: Card) -> dict[tuple[str, str], str]:
        start = f"{card.name}\t{card.set}\t{card.number}\t"
        rows = (row for row in self._rows_by_name.get(card.name, ()) if row.startswith(start))
        return {(a.name, a.damage): a.effect for row in rows for a in self._card(row).attacks}

    def _read_effect(self, reference: str) -> str:
        if not reference.isdigit():
            return reference if self.version > 1 else UNKNOWN_EFFECT
        start = self._spans["effects"].start + int(reference)
        return self._data[start : self._data.index(b"\n", start)].decode()

    @cached_property
    def _rows_by_name(self) -> dict[str, list[str]]:
        rows: dict[str, list[str]] = defaultdict(list)
        for row in self._rows:
            rows[row.partition("\t")[0]].append(row)
        return rows

    @cached_property
    def _names_by_key(self) -> dict[str, list[str]]:
        return grouped(zip(fold_all(self._rows_by_name), self._rows_by_name, strict=True))

    @cached_property
    def _names_by_print(self) -> dict[str, list[str]]:
        cells = (row.split("\t", 3) for row in self._rows)
        return grouped((f"{code} {number}", name) for name, code, number, _ in cells)

    @cached_property
    def _english_by_key(self) -> dict[str, list[str]]:
        pairs = [(other, name) for name, others in self.translations().items() for other in others]
        keys = fold_all(other for other, _ in pairs)
        return grouped((key, name) for key, (_, name) in zip(keys, pairs, strict=False))


def dump_table(
    cards: Sequence[Card],
    provenance: Provenance,
    translations: Mapping[str, Iterable[str]],
    texts: Texts | None = None,
) -> bytes:
    effects, offsets = bytearray(), {"": "", UNKNOWN_EFFECT: UNKNOWN_EFFECT}

    def refer_to(effect: str) -> str:
        # By its offset, so that one effect can be read without parsing the rest.
        if effect not in offsets:
            offsets[effect] = str(len(effects))
            effects.extend(_section([effect]))
        return offsets[effect]

    names = ["\t".join([english, *sorted(others)]) for english, others in translations.items()]
    sections = {
        "prints": _section([COLUMNS, *(format_card(card, refer_to) for card in cards)]),
        "translations": _section(sorted(names)),
        "effects": bytes(effects),
        **_text_sections(texts or {}),
    }
    body = b"\n".join(sections.values())
    header = {
        "version": VERSION,
        **{
            key: value
            for key, value in provenance._asdict().items()
            if value or key != "incomplete_sets"
        },
        "prints_per_set": Counter(card.set for card in cards),
        "sections": {name: len(section) for name, section in sections.items()},
    }
    header["crc32"] = _checksum(json.loads(json.dumps(header, default=str)), body)
    return json.dumps(header, default=str).encode() + b"\n" + body


def provenance_of(header: Mapping[str, Any]) -> Provenance:
    as_of = datetime.date.fromisoformat(header["as_of"])
    incomplete = header.get("incomplete_sets", ())
    return Provenance(header["source"], as_of, header["downloaded"], header["new_sets"], incomplete)


def _section(lines: Iterable[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()


def _text_sections(texts: Texts) -> dict[str, bytes]:
    numbers, rows = {"": 0}, []
    for code, parts in sorted(texts.items()):
        if any(parts):
            own = (str(numbers.setdefault(text, len(numbers))) for text in parts)
            rows.append("\t".join([code, *own]))
    return (
        {"texts": _section(filter(None, numbers)), "texts_of_prints": _section(rows)}
        if rows
        else {}
    )


def _version_1_sections(data: bytes, start: int) -> dict[str, int]:
    blank_line = data.rindex(b"\n\n") + 1
    return {"prints": blank_line - start, "translations": len(data) - blank_line - 1}


def _checksum(header: Mapping[str, Any], body: bytes | memoryview) -> int:
    return zlib.crc32(body, zlib.crc32(json.dumps(header).encode()))


def _read_header(line: bytes, body: memoryview) -> dict[str, Any]:
    try:
        header: dict[str, Any] = json.loads(line)
        if header["version"] > VERSION:
            raise UnreadableTableError("was written by a newer deckcheck")
        intact = header.pop("crc32") == _checksum(header, body)
    except (ValueError, TypeError, KeyError):
        intact = False
    if not intact:
        raise UnreadableTableError("is damaged")
    return header
