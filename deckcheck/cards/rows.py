"""Convert between a print and its tab-separated row, for the card table in `table.py`."""

from collections.abc import Callable
from typing import NamedTuple

from deckcheck.cards.card import Attack, Card, Condition, Kind, Tag

COLUMNS = (
    "name\tset\tnumber\tkind\tmark\ttags\thp\ttypes\tevolves_from\tretreat\tweakness\tresistance"
    "\tabilities\tprovides\teffects\tattacks"
)
_EFFECTS_COLUMN = 14
_FIRST_VERSION_WITH_EFFECTS_COLUMN = 3
_KINDS = {kind.value: kind for kind in Kind}


class RowFacts(NamedTuple):
    """The plain facts of a print as its row has them, which are far quicker to read than a card."""

    name: str
    set: str
    number: str
    kind: Kind
    mark: str
    hp: int
    types: str
    retreat: int
    provides: str
    rest: str  # The cells that hold the names of its Abilities and attacks.


def parse_facts(row: str) -> RowFacts:
    """Read the plain facts of a row of the card table, without building a `Card`."""
    name, code, number, kind, mark, _, hp, types, _, retreat, _, _, abilities, provides, rest = (
        _pad(row.split("\t", _EFFECTS_COLUMN), _EFFECTS_COLUMN + 1)
    )
    return RowFacts(
        name, code, number, _KINDS[kind], mark, int(hp or 0), types, int(retreat or 0), provides,
        f"{abilities}\t{rest}",
    )  # fmt: skip


def format_card(card: Card, store_effect: Callable[[str], str]) -> str:
    """Return a print's row. `store_effect` returns the reference that stands for an effect."""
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
        "|".join(map(store_effect, card.effects)),
        *(_format_attack(attack, store_effect(attack.effect)) for attack in card.attacks),
    ]
    return "\t".join(cells).rstrip("\t")


def _format_attack(attack: Attack, effect_reference: str) -> str:
    """Return an attack's cell in the card table, with `|` between its fields."""
    conditions = (",".join(attack.inflicts), ",".join(attack.inflicts_on_heads))
    parts = [attack.name, attack.cost, attack.damage, *conditions, effect_reference]
    return "|".join(parts).rstrip("|") or "|"


def parse_card(row: str, read_effect: Callable[[str], str], version: int) -> Card:
    """Build a print from a row of this table version. `read_effect` resolves effect references."""
    if version >= _FIRST_VERSION_WITH_EFFECTS_COLUMN:
        cells = _pad(row.split("\t"), _EFFECTS_COLUMN + 1)
        effects = cells.pop(_EFFECTS_COLUMN)
    else:
        cells = _pad(row.split("\t"), _EFFECTS_COLUMN)
        effects = ""
    name, code, number, kind, mark, tags, hp, types, evolves_from, retreat = cells[:10]
    weakness, resistance, abilities, provides, *attacks = cells[10:]
    return Card(
        name=name,
        kind=_KINDS[kind],
        set=code,
        number=number,
        mark=mark,
        tags=frozenset(map(Tag, _split_cell(tags))),
        hp=int(hp or 0),
        types=types,
        evolves_from=evolves_from,
        retreat=int(retreat or 0),
        weakness=weakness,
        resistance=resistance,
        abilities=_split_cell(abilities, "|"),
        provides=_split_cell(provides),
        attacks=tuple([_parse_attack(cell, read_effect) for cell in attacks]),
        effects=tuple(map(read_effect, _split_cell(effects, "|"))),
    )


def _parse_attack(cell: str, read_effect: Callable[[str], str]) -> Attack:
    """Build an attack from its cell in the card table."""
    name, cost, damage, always, on_heads, effect = _pad(cell.split("|"), 6)
    if not (always or on_heads):
        return Attack(name, cost, damage, (), (), read_effect(effect))
    inflicts = tuple(map(Condition, _split_cell(always)))
    inflicts_on_heads = tuple(map(Condition, _split_cell(on_heads)))
    return Attack(name, cost, damage, inflicts, inflicts_on_heads, read_effect(effect))


def _split_cell(cell: str, separator: str = ",") -> tuple[str, ...]:
    """Split a cell into its items. An empty cell has none."""
    return tuple(cell.split(separator)) if cell else ()


def _pad(cells: list[str], length: int) -> list[str]:
    """Add empty cells up to this length, since a row leaves out the empty cells at its end."""
    return cells + [""] * (length - len(cells))
