"""Read and write card tables, the file format of the bundled cards and of the card store.

`CardDatabase` builds on a table. docs/cards.md describes the format, and `rows.py` handles one row.
"""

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

# Maps a print code to the text of each Ability and then each attack, or of a Trainer or an Energy.
Texts = Mapping[str, Sequence[str]]


class UnreadableTableError(Exception):
    """The bytes are not a card table that this release can read."""


class Provenance(NamedTuple):
    """Where and when a table's cards were obtained."""

    source: str  # "bundled" or "tcgdex"
    as_of: datetime.date
    downloaded: int = 0  # Prints that came from TCGdex, before the bundled ones filled its gaps.
    new_sets: Sequence[Mapping[str, Any]] = ()  # Sets that sets.yaml did not know.
    incomplete_sets: Sequence[str] = ()  # The codes of the sets that had unusable cards.


class CardTable:
    """The prints in a card table file, before any corrections.

    A row stays text until its name is asked for, which keeps start-up short.
    """

    def __init__(self, data: bytes, load_fallback: Callable[[], "CardTable"] | None = None) -> None:
        """Open a table's bytes, or raise `UnreadableTableError`.

        A table of an older version takes the effects that it lacks from `load_fallback()`.
        """
        start = data.find(b"\n") + 1
        header = _read_header(data[:start], memoryview(data)[start:])
        self.version: int = header["version"]
        self.provenance = read_provenance(header)
        self.prints_per_set: dict[str, int] = header["prints_per_set"]
        self._load_fallback = load_fallback if self.version < VERSION else None
        self._data = data
        self._cached_read_effect = cache(self._read_effect)  # Reprints share their effects.
        self._spans: dict[str, slice] = {}
        section_sizes = header.get("sections") or _measure_version_1_sections(data, start)
        for name, size in section_sizes.items():
            self._spans[name] = slice(start, start + size)
            start += size + 1
        self._rows = self._read_section("prints")[1:]

    def __iter__(self) -> Iterator[Card]:
        return map(self._build_card, self._rows)

    def __len__(self) -> int:
        return len(self._rows)

    def names(self) -> Iterable[str]:
        """Return the English name of every card, each once."""
        return self._rows_by_name

    @cached_property
    def facts(self) -> list[RowFacts]:
        """Return the plain facts of every print."""
        return list(map(parse_facts, self._rows))

    def keys(self) -> list[str]:
        """Return the folded form of every name, English or translated."""
        return [*self._names_by_key, *self._english_by_key]

    def has_name(self, key: str) -> bool:
        """Return whether some card's English name folds to this key."""
        return key in self._names_by_key

    def named(self, key: str) -> list[Card]:
        """Build every print whose English name folds to this key."""
        names = self._names_by_key.get(key, ())
        return [self._build_card(row) for name in names for row in self._rows_by_name[name]]

    def fallback_prints(self, key: str) -> list[Card]:
        """Return the fallback table's prints of a name, or an empty list if this table is current.

        They have the Ability, Trainer and Energy effects that an older version lacks.
        """
        return self._load_fallback().named(key) if self._load_fallback else []

    def effect_lines(self) -> list[str]:
        """Return every distinct compiled effect in the table, each as a line of JSON."""
        return self._read_section("effects")

    def names_printed_as(self, print_code: str) -> Sequence[str]:
        """Return the names of the cards that have this set and number, such as `TWM 128`."""
        return self._names_by_print.get(print_code, ())

    def english_names(self, key: str) -> Sequence[str]:
        """Return the English names of the cards that have this folded name in another language."""
        return self._english_by_key.get(key, ())

    def translations(self) -> dict[str, list[str]]:
        """Map each English name to the card's names in other languages."""
        rows = (row.split("\t") for row in self._read_section("translations"))
        return {english: others for english, *others in rows}

    @cached_property
    def texts(self) -> Texts:
        """Map each print code to its printed texts. Only a downloaded table has any."""
        distinct = ["", *self._read_section("texts")]
        rows = (row.split("\t") for row in self._read_section("texts_of_prints"))
        return {code: [distinct[int(number)] for number in numbers] for code, *numbers in rows}

    def _read_section(self, section: str) -> list[str]:
        """Return the lines of a section of the file, or an empty list if it has no such section."""
        span = self._spans.get(section, slice(0))
        return str(memoryview(self._data)[span], "utf-8").split("\n")[:-1]

    def _build_card(self, row: str) -> Card:
        """Build a row's print. Version 1 has no attack effects, so the fallback supplies them."""
        card = parse_card(row, self._cached_read_effect, self.version)
        if not (self._load_fallback and self.version == 1 and card.attacks):
            return card
        effects = self._load_fallback()._find_attack_effects(card)
        attacks = (
            attack._replace(effect=effects.get((attack.name, attack.damage), attack.effect))
            for attack in card.attacks
        )
        return replace(card, attacks=tuple(attacks))

    def _find_attack_effects(self, card: Card) -> dict[tuple[str, str], str]:
        """Return the effects that this table has for a print's attacks, by name and damage."""
        row_start = f"{card.name}\t{card.set}\t{card.number}\t"
        return {
            (attack.name, attack.damage): attack.effect
            for row in self._rows_by_name.get(card.name, ())
            if row.startswith(row_start)
            for attack in self._build_card(row).attacks
        }

    def _read_effect(self, reference: str) -> str:
        """Return the effect that a row refers to, usually by its offset in the effects section."""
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
        """Map each look-up key to the English names that fold to it."""
        return grouped(zip(fold_all(self._rows_by_name), self._rows_by_name, strict=True))

    @cached_property
    def _names_by_print(self) -> dict[str, list[str]]:
        """Map each print code to the names of the cards that have it."""
        cells = (row.split("\t", 3) for row in self._rows)
        return grouped((f"{code} {number}", name) for name, code, number, _ in cells)

    @cached_property
    def _english_by_key(self) -> dict[str, list[str]]:
        """Map each folded name in another language to its English names."""
        pairs = [(other, name) for name, others in self.translations().items() for other in others]
        keys = fold_all(other for other, _ in pairs)
        return grouped((key, name) for key, (_, name) in zip(keys, pairs, strict=False))


def dump_table(
    cards: Sequence[Card],
    provenance: Provenance,
    translations: Mapping[str, Iterable[str]],
    texts: Texts | None = None,
) -> bytes:
    """Return the bytes of a card table file in the current version."""
    effects = bytearray()
    references = {"": "", UNKNOWN_EFFECT: UNKNOWN_EFFECT}

    def store_effect(effect: str) -> str:
        """Add an effect to its section if it is new, and return the reference to it.

        The reference is its offset, so that one effect can be read without parsing the rest.
        """
        if effect not in references:
            references[effect] = str(len(effects))
            effects.extend(_encode_lines([effect]))
        return references[effect]

    names = ["\t".join([english, *sorted(others)]) for english, others in translations.items()]
    sections = {
        "prints": _encode_lines([COLUMNS, *(format_card(card, store_effect) for card in cards)]),
        "translations": _encode_lines(sorted(names)),
        "effects": bytes(effects),
        **_encode_text_sections(texts or {}),
    }
    body = b"\n".join(sections.values())
    header = {
        "version": VERSION,
        **provenance._asdict(),
        "prints_per_set": Counter(card.set for card in cards),
        "sections": {name: len(section) for name, section in sections.items()},
    }
    if not provenance.incomplete_sets:
        del header["incomplete_sets"]
    header["crc32"] = _compute_checksum(json.loads(json.dumps(header, default=str)), body)
    return json.dumps(header, default=str).encode() + b"\n" + body


def read_provenance(header: Mapping[str, Any]) -> Provenance:
    """Return the provenance that a table's JSON header records."""
    as_of = datetime.date.fromisoformat(header["as_of"])
    incomplete = header.get("incomplete_sets", ())
    return Provenance(header["source"], as_of, header["downloaded"], header["new_sets"], incomplete)


def _encode_lines(lines: Iterable[str]) -> bytes:
    """Return the lines as UTF-8, with a line break after each."""
    return "".join(f"{line}\n" for line in lines).encode()


def _encode_text_sections(texts: Texts) -> dict[str, bytes]:
    """Return the section of distinct texts, and the one that gives each print's texts by number.

    Both are left out if no print has a text.
    """
    numbers = {"": 0}
    rows = []
    for print_code, print_texts in sorted(texts.items()):
        if any(print_texts):
            cells = [str(numbers.setdefault(text, len(numbers))) for text in print_texts]
            rows.append("\t".join([print_code, *cells]))
    if not rows:
        return {}
    return {"texts": _encode_lines(filter(None, numbers)), "texts_of_prints": _encode_lines(rows)}


def _measure_version_1_sections(data: bytes, start: int) -> dict[str, int]:
    """Return the byte size of each section of a version 1 table, whose header lacks them."""
    blank_line = data.rindex(b"\n\n") + 1
    return {"prints": blank_line - start, "translations": len(data) - blank_line - 1}


def _compute_checksum(header: Mapping[str, Any], body: bytes | memoryview) -> int:
    """Return the CRC-32 of a table's header and body."""
    return zlib.crc32(body, zlib.crc32(json.dumps(header).encode()))


def _read_header(line: bytes, body: memoryview) -> dict[str, Any]:
    """Parse a table's header. Raise `UnreadableTableError` if the table is too new or damaged."""
    try:
        header: dict[str, Any] = json.loads(line)
        if header["version"] > VERSION:
            raise UnreadableTableError("was written by a newer deckcheck")
        is_intact = header.pop("crc32") == _compute_checksum(header, body)
    except (ValueError, TypeError, KeyError):
        is_intact = False
    if not is_intact:
        raise UnreadableTableError("is damaged")
    return header
