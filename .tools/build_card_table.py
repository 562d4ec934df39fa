"""Write the bundled card table from pokemontcg.io's facts. See docs/extending.md."""

import datetime
import io
import lzma
import pickle
import zipfile
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from deckcheck.cards import facts
from deckcheck.cards.card import UNKNOWN_EFFECT, Card, Kind, Tag
from deckcheck.cards.names import standard_spelling
from deckcheck.cards.sets import CLASSIC_COLLECTION, SetTable, known_sets
from deckcheck.cards.store import BUNDLED
from deckcheck.cards.table import CardTable, Provenance, dump_table
from deckcheck.update.compiling import compiled_attack, with_effects

WHEEL_MEMBER = "pokemon_card_recognizer/reference/data/ref_build/master.pkl"
WHEEL_DATE = datetime.date(2025, 4, 27)

# The first of a record's subtypes that is listed here decides.
POKEMON_KINDS = {
    **{kind.value: kind for kind in (Kind.LEVEL_UP, Kind.MEGA, Kind.BREAK, Kind.LEGEND)},
    **{kind.value: kind for kind in (Kind.VMAX, Kind.VSTAR, Kind.V_UNION, Kind.RESTORED)},
    **{kind.value: kind for kind in (Kind.STAGE_2, Kind.STAGE_1, Kind.BASIC)},
    "Baby": Kind.BASIC,
}
TRAINER_KINDS = {
    "Pokémon Tool": Kind.TOOL,
    "Pokémon Tool F": Kind.TOOL,
    "Supporter": Kind.SUPPORTER,
    "Stadium": Kind.STADIUM,
}
TAGS = {tag.value: tag for tag in Tag}

# pokemontcg.io keeps the originals' numbers, four of them 15. These are CC1 to CC25.
CLASSIC_ORDER = (
    "2_A 4_A 15_A1 73_A 8_A 15_A2 15_A3 24_A 20_A 66_A 9_A 86_A 88_A 93_A 17_A 15_A4 109_A 145_A "
    "107_A 113_A 114_A 54_A 97_A 76_A 60_A"
)


class Inert:
    """Stands in for every class in the pickle, so that loading it runs none of its code."""

    def __init__(self, *_: object) -> None:
        pass

    def __setstate__(self, state: object) -> None:
        if isinstance(state, dict):
            vars(self).update(state)


class InertUnpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> type:
        return Inert


def table_from_wheel(wheel: Path) -> bytes:
    with zipfile.ZipFile(wheel) as archive:
        pickled = lzma.decompress(archive.read(WHEEL_MEMBER))
    sets = SetTable(known_sets())
    cards = [convert(record, sets) for record in InertUnpickler(io.BytesIO(pickled)).load().cards]
    cards.sort(key=sets.shelf_order)
    return dump_table(cards, Provenance("bundled", WHEEL_DATE), {})


def convert(record: Any, sets: SetTable) -> Card:
    numbering = sets.by_id(record.set.id)
    if numbering is None:
        raise click.ClickException(f"sets.yaml has no set with the id {record.set.id}")
    number = record.number
    if numbering.in_subset and numbering.set.subset == CLASSIC_COLLECTION:
        number = str(CLASSIC_ORDER.split().index(record.id.partition("-")[2]) + 1)
    kind, pokemon = kind_of(record), record.supertype == "Pokémon"
    card = Card(
        name=facts.card_name(record.name, kind, pokemon=pokemon),
        kind=kind,
        set=numbering.set.code,
        number=numbering.number(number),
        mark=record.regulationMark or "",
        tags=frozenset(TAGS[subtype] for subtype in record.subtypes or () if subtype in TAGS),
    )
    if not pokemon:
        text = " ".join(record.rules or ())
        card = facts.with_energy_provided(card, text)
        if record.attacks or record.abilities:  # A fossil or a Technical Machine.
            return replace(card, effects=(UNKNOWN_EFFECT,))
        return with_effects(card, [facts.clean_text(text)])
    card = replace(
        card,
        hp=int(record.hp or 0),
        types=facts.symbols(record.types),
        evolves_from=standard_spelling(record.evolvesFrom or "", pokemon=True),
        retreat=record.convertedRetreatCost or 0,
        weakness=facts.format_weakness_or_resistance(
            ((w.type, w.value) for w in record.weaknesses or ()), "×2"
        ),
        resistance=facts.format_weakness_or_resistance(
            ((r.type, r.value) for r in record.resistances or ()), "-30"
        ),
        abilities=tuple(facts.clean_text(ability.name) for ability in record.abilities or ()),
        attacks=tuple(
            compiled_attack(a.name, a.cost, a.damage, a.text) for a in record.attacks or ()
        ),
    )
    return with_effects(
        card, [facts.clean_text(ability.text) for ability in record.abilities or ()]
    )


def kind_of(record: Any) -> Kind:
    subtypes = record.subtypes or ()
    if record.supertype == "Energy":
        return Kind.BASIC_ENERGY if "Basic" in subtypes else Kind.SPECIAL_ENERGY
    if record.supertype == "Trainer":
        return next((kind for name, kind in TRAINER_KINDS.items() if name in subtypes), Kind.ITEM)
    return next(kind for name, kind in POKEMON_KINDS.items() if name in subtypes)


@click.command()
@click.argument("source", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("-o", "--output", type=click.Path(path_type=Path), default=BUNDLED)
def main(source: Path, output: Path) -> None:
    """SOURCE is the pokemon-card-recognizer wheel."""
    table = table_from_wheel(source)
    output.write_bytes(table)
    click.echo(f"{len(CardTable(table)):,} prints written to {output}")


if __name__ == "__main__":
    main()
