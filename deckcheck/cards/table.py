"""The file format of the bundled cards and the card store; docs/cards.md describes it."""

import datetime
import json
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from deckcheck.cards.card import Attack, Card, Condition, Kind, Tag
from deckcheck.cards.names import fold_all
from deckcheck.support import grouped

VERSION = 1
COLUMNS = (
    "name\tset\tnumber\tkind\tmark\ttags\thp\ttypes\tevolves_from\tretreat\tweakness\tresistance"
    "\tabilities\tprovides\tattacks"
)
_KINDS = {kind.value: kind for kind in Kind}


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

    def __init__(self, data: bytes) -> None:
        first_line, _, body = data.partition(b"\n")
        header = _read_header(first_line, body)
        self.provenance = provenance_of(header)
        self.prints_per_set: dict[str, int] = header["prints_per_set"]
        cards, _, self._translations = body.rpartition(b"\n\n")
        self._rows = cards.decode().split("\n")[1:]

    def __iter__(self) -> Iterator[Card]:
        return map(_parse_card, self._rows)

    def __len__(self) -> int:
        return len(self._rows)

    def names(self) -> Iterable[str]:
        return self._rows_by_name

    def has_name(self, key: str) -> bool:
        return key in self._names_by_key

    def named(self, key: str) -> list[Card]:
        names = self._names_by_key.get(key, ())
        return [_parse_card(row) for name in names for row in self._rows_by_name[name]]

    def names_printed_as(self, print_code: str) -> Sequence[str]:
        return self._names_by_print.get(print_code, ())

    def english_names(self, key: str) -> Sequence[str]:
        """The English names of the cards that have this folded name in another language."""
        return self._english_by_key.get(key, ())

    def translations(self) -> dict[str, list[str]]:
        rows = (row.split("\t") for row in self._translations.decode().split("\n") if row)
        return {english: others for english, *others in rows}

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
    cards: Sequence[Card], provenance: Provenance, translations: Mapping[str, Iterable[str]]
) -> bytes:
    names = ["\t".join([english, *sorted(others)]) for english, others in translations.items()]
    body = "\n".join([COLUMNS, *map(_format_card, cards), "", *sorted(names), ""]).encode()
    header = {
        "version": VERSION,
        **{
            key: value
            for key, value in provenance._asdict().items()
            if value or key != "incomplete_sets"
        },
        "prints_per_set": Counter(card.set for card in cards),
    }
    header["crc32"] = _checksum(json.loads(json.dumps(header, default=str)), body)
    return json.dumps(header, default=str).encode() + b"\n" + body


def provenance_of(header: Mapping[str, Any]) -> Provenance:
    as_of = datetime.date.fromisoformat(header["as_of"])
    incomplete = header.get("incomplete_sets", ())
    return Provenance(header["source"], as_of, header["downloaded"], header["new_sets"], incomplete)


def _checksum(header: Mapping[str, Any], body: bytes) -> int:
    return zlib.crc32(body, zlib.crc32(json.dumps(header).encode()))


def _read_header(line: bytes, body: bytes) -> dict[str, Any]:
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


def _format_card(card: Card) -> str:
    cells = [
        card.name,
        card.set,
        card.number,
        card.kind,
        card.mark,
        ",".join(sorted(card.tags)),
        str(card.hp or ""),
        card.types,
        card.evolves_from,
        str(card.retreat or ""),
        card.weakness,
        card.resistance,
        "|".join(card.abilities),
        ",".join(card.provides),
        *map(_format_attack, card.attacks),
    ]
    return "\t".join(cells).rstrip("\t")


def _format_attack(attack: Attack) -> str:
    conditions = (",".join(attack.inflicts), ",".join(attack.inflicts_on_heads))
    return "|".join([attack.name, attack.cost, attack.damage, *conditions]).rstrip("|") or "|"


def _parse_card(row: str) -> Card:
    cells = _padded(row.split("\t"), 14)
    name, code, number, kind, mark, tags, hp, types, evolves_from, retreat = cells[:10]
    weakness, resistance, abilities, provides, *attacks = cells[10:]
    return Card(
        name=name,
        kind=_KINDS[kind],
        set=code,
        number=number,
        mark=mark,
        tags=frozenset(map(Tag, _items(tags))),
        hp=int(hp or 0),
        types=types,
        evolves_from=evolves_from,
        retreat=int(retreat or 0),
        weakness=weakness,
        resistance=resistance,
        abilities=_items(abilities, "|"),
        provides=_items(provides),
        attacks=tuple(map(_parse_attack, attacks)),
    )


def _parse_attack(cell: str) -> Attack:
    name, cost, damage, *conditions = _padded(cell.split("|"), 5)
    if not any(conditions):
        return Attack(name, cost, damage)
    always, on_heads = (tuple(map(Condition, _items(each))) for each in conditions)
    return Attack(name, cost, damage, always, on_heads)


def _items(cell: str, separator: str = ",") -> tuple[str, ...]:
    return tuple(cell.split(separator)) if cell else ()


def _padded(cells: list[str], length: int) -> list[str]:
    return cells + [""] * (length - len(cells))
