"""A TCGdex record as a Card. Its faults are mended by rule, so that a new set is mended too."""

import re
from dataclasses import replace
from urllib.parse import unquote

from deckcheck.cards import facts
from deckcheck.cards.card import Card, Kind, Tag
from deckcheck.cards.corrections import Corrections
from deckcheck.cards.names import fold, lookup_key, standard_spelling
from deckcheck.cards.sets import SetTable
from deckcheck.cards.table import CardTable
from deckcheck.cards.tcgdex.replies import CardRecord
from deckcheck.support.errors import DeckcheckError

_STAGES = {
    "Basic": Kind.BASIC,
    "Baby": Kind.BASIC,
    "Stage1": Kind.STAGE_1,
    "Stage2": Kind.STAGE_2,
    "VMAX": Kind.VMAX,
    "VSTAR": Kind.VSTAR,
    "MEGA": Kind.MEGA,
    "BREAK": Kind.BREAK,
    "LEVEL-UP": Kind.LEVEL_UP,
    "V-UNION": Kind.V_UNION,
    "RESTORED": Kind.RESTORED,
}
_STAGES_IN_A_NAME = (Kind.LEGEND, Kind.V_UNION, Kind.VMAX, Kind.VSTAR, Kind.BREAK)
_TRAINER_KINDS = {"Supporter": Kind.SUPPORTER, "Tool": Kind.TOOL, "Stadium": Kind.STADIUM}
_BABIES = frozenset(
    {"Pichu", "Cleffa", "Igglybuff", "Tyrogue", "Smoochum", "Elekid", "Magby", "Azurill"}
    | {"Wynaut", "Budew", "Chingling", "Bonsly", "Mime Jr.", "Happiny", "Munchlax", "Mantyke"}
)
_GAPS = ("mark", "hp", "types", "evolves_from", "retreat", "weakness", "resistance", "provides")


class Mender:
    def __init__(self, sets: SetTable, bundled: CardTable) -> None:
        self._sets = sets
        self._aliases = Corrections(sets).aliases
        self._bundled = {card.print_code: card for card in bundled}
        self._stages = {card.name: card.kind for card in self._bundled.values() if card.is_pokemon}

    def card(self, record: CardRecord) -> Card:
        numbering = self._sets.by_id(record.set.id)
        if numbering is None:
            raise DeckcheckError(f"TCGdex puts {record.id} in a set that it does not list")
        number = numbering.number(facts.cell(unquote(record.local_id)))
        twin = self._twin(f"{numbering.set.code} {number}", record.name)
        kind = self._kind(record, twin)
        pokemon = record.category == "Pokemon"
        card = Card(
            name=facts.card_name(record.name, kind, pokemon=pokemon),
            kind=kind,
            set=numbering.set.code,
            number=number,
            mark=regulation_mark(record),
            tags=frozenset({Tag.ACE_SPEC} if "ACE SPEC" in (record.rarity or "") else ()),
        )
        if pokemon:
            card = _with_numbers(card, record)
        else:
            card = facts.with_energy_provided(card, record.effect)
        return _with_gaps_filled(card, twin) if twin else card

    def _twin(self, print_code: str, name: str) -> Card | None:
        """The same print in the bundled table, unless TCGdex has another card at that number."""
        twin, key = (
            self._bundled.get(print_code),
            lookup_key(standard_spelling(name, pokemon=False)),
        )
        return twin if twin and fold(twin.name) == self._aliases.get(key, key) else None

    def _kind(self, record: CardRecord, twin: Card | None) -> Kind:
        if record.category == "Energy":
            # `energyType` says Normal for most new Special Energy, so the name must agree.
            basic = facts.basic_energy_type(record.name) and record.energy_type != "Special"
            return Kind.BASIC_ENERGY if basic else Kind.SPECIAL_ENERGY
        if record.category != "Pokemon":
            if record.trainer_type is None and twin:
                return twin.kind
            return _TRAINER_KINDS.get(record.trainer_type or "", Kind.ITEM)
        if in_name := [kind for kind in _STAGES_IN_A_NAME if record.name.endswith(f" {kind}")]:
            return in_name[0]
        evolves = record.evolve_from and record.evolve_from not in _BABIES
        if record.stage and not (record.stage == "Basic" and evolves):
            return _STAGES.get(record.stage, Kind.SOME_POKEMON)
        if twin:
            return twin.kind
        if not evolves:
            return Kind.BASIC
        earlier = self._stages.get(record.evolve_from or "")
        return Kind.STAGE_2 if earlier is Kind.STAGE_1 else Kind.STAGE_1


def regulation_mark(record: CardRecord) -> str:
    mark = (record.regulation_mark or "").upper()
    return mark if re.fullmatch("[A-Z]", mark) else ""


def _with_numbers(card: Card, record: CardRecord) -> Card:
    evolves_from = "" if card.kind is Kind.BASIC else facts.cell(record.evolve_from)
    abilities = [each for each in record.abilities or () if each and each.type != "Ancient Trait"]
    return replace(
        card,
        hp=record.hp or 0,
        types=facts.symbols(record.types),
        evolves_from=standard_spelling(evolves_from, pokemon=True),
        retreat=record.retreat or 0,
        weakness=facts.modifier(((w.type, w.value) for w in record.weaknesses or ()), "×2"),
        resistance=facts.modifier(((r.type, r.value) for r in record.resistances or ()), "-30"),
        abilities=tuple(facts.cell(ability.name) for ability in abilities if ability.name),
        attacks=tuple(
            facts.attack(each.name, filter(None, each.cost or ()), each.damage, each.effect)
            for each in record.attacks or ()
            if each
        ),
    )


def _with_gaps_filled(card: Card, twin: Card) -> Card:
    filled = {field: getattr(card, field) or getattr(twin, field) for field in _GAPS}
    return replace(
        card,
        name=twin.name,
        tags=card.tags | twin.tags,
        abilities=max(card.abilities, twin.abilities, key=len),
        attacks=max(card.attacks, twin.attacks, key=len),
        **filled,
    )
