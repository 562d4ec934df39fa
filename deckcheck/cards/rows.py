"""One print as a line of the card table."""

from collections.abc import Callable
from typing import NamedTuple

from deckcheck.cards.card import Attack, Card, Condition, Kind, Tag

COLUMNS = (
    "name\tset\tnumber\tkind\tmark\ttags\thp\ttypes\tevolves_from\tretreat\tweakness\tresistance"
    "\tabilities\tprovides\teffects\tattacks"
)
_EFFECTS, _FIRST_WITH_EFFECTS = 14, 3  # A column, and the version of the table that added it.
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
    name, code, number, kind, mark, _, hp, types, _, retreat, _, _, abilities, provides, rest = (
        _padded(row.split("\t", _EFFECTS), _EFFECTS + 1)
    )
    return RowFacts(
        name, code, number, _KINDS[kind], mark, int(hp or 0), types, int(retreat or 0), provides,
        f"{abilities}\t{rest}",
    )  # fmt: skip


def format_card(card: Card, refer_to: Callable[[str], str]) -> str:
    """`refer_to` gives what stands in the row for an effect."""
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
        "|".join(map(refer_to, card.effects)),
        *(_format_attack(attack, refer_to(attack.effect)) for attack in card.attacks),
    ]
    return "\t".join(cells).rstrip("\t")


def _format_attack(attack: Attack, effect: str) -> str:
    conditions = (",".join(attack.inflicts), ",".join(attack.inflicts_on_heads))
    parts = [attack.name, attack.cost, attack.damage, *conditions, effect]
    return "|".join(parts).rstrip("|") or "|"


def parse_card(row: str, effect_at: Callable[[str], str], version: int) -> Card:
    cells = _padded(row.split("\t"), _EFFECTS + (version >= _FIRST_WITH_EFFECTS))
    effects = cells.pop(_EFFECTS) if version >= _FIRST_WITH_EFFECTS else ""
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
        attacks=tuple([_parse_attack(cell, effect_at) for cell in attacks]),
        effects=tuple(map(effect_at, _items(effects, "|"))),
    )


def _parse_attack(cell: str, effect_at: Callable[[str], str]) -> Attack:
    name, cost, damage, *conditions, effect = _padded(cell.split("|"), 6)
    if not any(conditions):
        return Attack(name, cost, damage, (), (), effect_at(effect))
    always, on_heads = (tuple(map(Condition, _items(each))) for each in conditions)
    return Attack(name, cost, damage, always, on_heads, effect_at(effect))


def _items(cell: str, separator: str = ",") -> tuple[str, ...]:
    return tuple(cell.split(separator)) if cell else ()


def _padded(cells: list[str], length: int) -> list[str]:
    return cells + [""] * (length - len(cells))
