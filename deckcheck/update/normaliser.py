"""Convert TCGdex's records into cards, for `download.py`.

Faults in the records are corrected by general rules, so that future sets are corrected too.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from urllib.parse import unquote

from deckcheck.cards import facts
from deckcheck.cards.card import TRAINER_KINDS, UNKNOWN_EFFECT, Attack, Card, Kind, Tag
from deckcheck.cards.cardfile import load_staples
from deckcheck.cards.corrections import Corrections
from deckcheck.cards.database import CardDatabase
from deckcheck.cards.names import fold, lookup_key, standard_spelling
from deckcheck.cards.sets import SetTable
from deckcheck.cards.species import ORDINARY_STAGES, guess_pokemon
from deckcheck.cards.table import CardTable
from deckcheck.support import grouped
from deckcheck.update.compiling import compile_attack_effect, compiled_attack, with_effects
from deckcheck.update.replies import AbilityRecord, AttackRecord, CardRecord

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
# An earlier record of a print fills in these fields if TCGdex leaves them empty.
_FILLABLE_FIELDS = (
    "mark",
    "hp",
    "types",
    "evolves_from",
    "weakness",
    "resistance",
    "abilities",
    "attacks",
    "provides",
)
_TOO_MANY_FOR_CHANCE = 20  # If this many Pokémon of a set all lack a fact, the upload left it out.
_NOT_STAGED_BY_SPECIES = ("-EX", "-GX", " V")  # Their stage need not be that of their species.


class CardNormaliser:
    """A converter for the records of one download."""

    def __init__(
        self, sets: SetTable, earlier_tables: Sequence[CardTable], records: Sequence[CardRecord]
    ) -> None:
        """Prepare for these records. `earlier_tables` are the bundled table, then any old store."""
        self._sets = sets
        self._bundled = CardDatabase(earlier_tables[0])
        self._corrections = Corrections(sets)
        self._earlier_prints = {card.print_code: card for card in load_staples().cards(sets)}
        for table in reversed(earlier_tables):
            self._earlier_prints |= {card.print_code: card for card in table}
        self._sets_with_evolutions = {record.set.id for record in records if record.evolve_from}
        pokemon = grouped(
            (record.set.id, record) for record in records if record.category == "Pokemon"
        )
        self._sets_without_retreat = _find_sets_lacking(pokemon, lambda record: record.retreat)
        self._sets_without_texts = _find_sets_lacking(pokemon, _has_attack_text)

    def build_card(self, record: CardRecord) -> Card:
        """Convert a record into a corrected card with compiled effects."""
        card = self._read_facts(record)
        return with_effects(card, list_printed_texts(card, record))

    def _read_facts(self, record: CardRecord) -> Card:
        """Build a card from the record and from what was known of the print before.

        The texts of its Abilities, or of a Trainer or an Energy, are not compiled yet.
        """
        numbering = self._sets.by_id(record.set.id)
        assert numbering, "every listed set is in the table"
        number = self._corrections.correct_number(record.set.id, unquote(record.local_id))
        kind = self._determine_kind(record)
        is_pokemon = record.category == "Pokemon"
        is_ace_spec = "ACE SPEC" in (record.rarity or "")
        card = Card(
            name=facts.card_name(record.name, kind, pokemon=is_pokemon),
            kind=kind,
            set=numbering.set.code,
            number=numbering.number(facts.clean_text(number)),
            mark=read_regulation_mark(record),
            tags=frozenset({Tag.ACE_SPEC}) if is_ace_spec else frozenset(),
        )
        if is_pokemon:
            card = self._mark_omitted_facts_unknown(_add_pokemon_facts(card, record), record)
        elif record.effect or card.kind is not Kind.SPECIAL_ENERGY:
            card = facts.with_energy_provided(card, record.effect)
        earlier = self._find_earlier_print(card, record)
        is_trusted = numbering.set.released <= self._corrections.bundled_is_trusted_until
        if earlier and is_trusted and self._bundled.table.names_printed_as(card.print_code):
            return replace(
                earlier,
                mark=earlier.mark or card.mark,
                tags=earlier.tags | card.tags,
                attacks=_fill_attack_effects(earlier, record),
            )
        if is_pokemon:
            card = self._correct_stage_by_species(card, record)
        return _fill_gaps(card, earlier, record) if earlier else card

    def _mark_omitted_facts_unknown(self, card: Card, record: CardRecord) -> Card:
        """Mark the attack effects or the numbers as unknown if the whole set lacks them.

        A set with no attack text, or with no Retreat Cost, was uploaded without them.
        """
        if record.set.id in self._sets_without_texts:
            attacks = (attack._replace(effect=UNKNOWN_EFFECT) for attack in card.attacks)
            card = replace(card, attacks=tuple(attacks))
        if record.set.id in self._sets_without_retreat:
            # An HP of 0 marks a Pokémon whose numbers are not known, which a game refuses.
            card = replace(card, hp=0)
        return card

    def _find_earlier_print(self, card: Card, record: CardRecord) -> Card | None:
        """Return the print as it was known before, or None if it is new or has another name."""
        earlier = self._earlier_prints.get(card.print_code)
        key = lookup_key(standard_spelling(record.name, pokemon=False))
        if earlier and fold(earlier.name) == self._corrections.aliases.get(key, key):
            return earlier
        return None

    def _determine_kind(self, record: CardRecord) -> Kind:
        """Return a record's stage or subtype, inferring it where the record is silent or wrong."""
        if record.category == "Energy":
            # `energyType` says Normal for most new Special Energy, so the name must agree.
            is_basic = facts.basic_energy_type(record.name) and record.energy_type != "Special"
            return Kind.BASIC_ENERGY if is_basic else Kind.SPECIAL_ENERGY
        if record.category != "Pokemon":
            if record.trainer_type:
                return _TRAINER_KINDS.get(record.trainer_type, Kind.ITEM)
            kinds = (card.kind for card in self._bundled.named(record.name))
            return next((kind for kind in kinds if kind in TRAINER_KINDS), Kind.SOME_TRAINER)
        for kind in _STAGES_IN_A_NAME:
            if record.name.endswith(f" {kind}"):
                return kind
        is_evolution = record.evolve_from and record.evolve_from not in _BABIES
        if record.stage and not (record.stage == "Basic" and is_evolution):
            return _STAGES.get(record.stage, Kind.SOME_POKEMON)
        if not is_evolution:
            return Kind.BASIC
        previous = guess_pokemon(record.evolve_from or "", self._bundled)
        return Kind.STAGE_2 if previous and previous.kind is Kind.STAGE_1 else Kind.STAGE_1

    def _correct_stage_by_species(self, card: Card, record: CardRecord) -> Card:
        """Check a Pokémon with no `evolves_from` against older cards, and correct it by them.

        A set's first upload lacks what evolves from what, and has evolutions stored as Basic. A
        stage that cannot be believed becomes unknown.
        """
        if card.evolves_from or card.kind not in ORDINARY_STAGES:
            return card
        if card.name.endswith(_NOT_STAGED_BY_SPECIES):
            kinds = [old.kind for old in self._bundled.named(card.name) if old.name == card.name]
            if card.name.startswith("M ") or (kinds and kinds[0] != card.kind):
                return replace(card, kind=Kind.SOME_POKEMON)
            return card
        usual = guess_pokemon(card.name, self._bundled, any_word=True)
        if card.kind is not Kind.BASIC:
            same_stage = guess_pokemon(card.name, self._bundled, any_word=True, stage=card.kind)
            if usual and usual.kind is Kind.BASIC and not same_stage:
                return replace(card, kind=Kind.SOME_POKEMON)
            return replace(card, evolves_from=self._borrow_evolves_from(same_stage))
        if card.print_code in self._corrections.stored_as_basic and usual and usual.evolves_from:
            return replace(card, kind=usual.kind, evolves_from=self._borrow_evolves_from(usual))
        if usual:
            is_really_basic = usual.kind is Kind.BASIC
        else:
            is_really_basic = record.set.id in self._sets_with_evolutions
        return card if is_really_basic else replace(card, kind=Kind.SOME_POKEMON)

    def _borrow_evolves_from(self, guess: Card | None) -> str:
        """Return the name that the guessed card evolves from if that is a Pokémon, or else "".

        Each generation of cards has fossils of its own, so a fossil does not carry over.
        """
        name = guess.evolves_from if guess else ""
        return name if guess_pokemon(name, self._bundled) else ""


def _find_sets_lacking(
    pokemon_by_set: Mapping[str, Sequence[CardRecord]], has_fact: Callable[[CardRecord], object]
) -> set[str]:
    """Return the ids of the sets where no Pokémon has a fact, and that cannot be by chance."""
    return {
        set_id
        for set_id, records in pokemon_by_set.items()
        if len(records) >= _TOO_MANY_FOR_CHANCE and not any(map(has_fact, records))
    }


def _has_attack_text(record: CardRecord) -> bool:
    """Return whether any of the record's attacks has a text."""
    return any(attack.effect for attack in _list_attacks(record))


def read_regulation_mark(record: CardRecord) -> str:
    """Return the record's regulation mark as one capital letter, or "" if it has no valid one."""
    mark = (record.regulation_mark or "").upper()
    return mark if re.fullmatch("[A-Z]", mark) else ""


def list_printed_texts(card: Card, record: CardRecord) -> list[str]:
    """Return the record's text for each Ability and attack, or a Trainer's or an Energy's text.

    They are in the order of the card's own Abilities and attacks, which may be the bundled print's.
    """
    if not card.is_pokemon:
        return [facts.clean_text(record.effect)]
    ability_texts = _match_texts(card.abilities, _list_abilities(record))
    return [*ability_texts, *_list_attack_texts(card, record)]


def _list_attack_texts(card: Card, record: CardRecord) -> list[str]:
    """Return the record's text for each of the card's attacks, or "" where it has none."""
    return _match_texts([attack.name for attack in card.attacks], _list_attacks(record))


def _match_texts(names: Sequence[str], parts: Sequence[AbilityRecord | AttackRecord]) -> list[str]:
    """Return the text of the Ability or attack for each name, or "" where there is none.

    The sources spell some names differently, and reorder or omit some parts. So parts are matched
    by position if their number agrees and no name has moved, and otherwise by name.
    """
    keys = [fold(name) for name in names]
    part_keys = [fold(part.name or "") for part in parts]
    texts = [facts.clean_text(part.effect) for part in parts]
    if len(keys) == len(part_keys) and all(
        key == part_key or key not in part_keys
        for key, part_key in zip(keys, part_keys, strict=True)
    ):
        return texts
    return [texts[part_keys.index(key)] if key in part_keys else "" for key in keys]


def _fill_attack_effects(card: Card, record: CardRecord) -> tuple[Attack, ...]:
    """Return the card's attacks, compiling any missing effect from the record's text.

    TCGdex may have a text that the bundled print lost, or a wording that compiles.
    """
    attacks = []
    for attack, text in zip(card.attacks, _list_attack_texts(card, record), strict=True):
        if text and attack.effect in ("", UNKNOWN_EFFECT):
            attack = attack._replace(effect=compile_attack_effect(attack.name, attack.damage, text))
        attacks.append(attack)
    return tuple(attacks)


def _list_attacks(record: CardRecord) -> list[AttackRecord]:
    """Return the record's attacks, leaving out those that are null."""
    return [attack for attack in record.attacks or () if attack]


def _list_abilities(record: CardRecord) -> list[AbilityRecord]:
    """Return the record's named Abilities, leaving out Ancient Traits."""
    return [
        ability
        for ability in record.abilities or ()
        if ability and ability.name and ability.type != "Ancient Trait"
    ]


def _add_pokemon_facts(card: Card, record: CardRecord) -> Card:
    """Return the card with the record's HP, types, attacks and the other facts of a Pokémon."""
    evolves_from = "" if card.kind is Kind.BASIC else facts.clean_text(record.evolve_from)
    weaknesses = [(entry.type, entry.value) for entry in record.weaknesses or () if entry]
    resistances = [(entry.type, entry.value) for entry in record.resistances or () if entry]
    attacks = [
        compiled_attack(attack.name, filter(None, attack.cost or ()), attack.damage, attack.effect)
        for attack in _list_attacks(record)
    ]
    return replace(
        card,
        hp=record.hp or 0,
        types=facts.symbols(record.types),
        evolves_from=standard_spelling(evolves_from, pokemon=True),
        retreat=record.retreat or 0,
        weakness=facts.format_weakness_or_resistance(weaknesses, "×2"),
        resistance=facts.format_weakness_or_resistance(resistances, "-30"),
        abilities=tuple(facts.clean_text(ability.name) for ability in _list_abilities(record)),
        attacks=tuple(attacks),
    )


def _fill_gaps(card: Card, earlier: Card, record: CardRecord) -> Card:
    """Return the card with its missing facts taken from the same print as it was known before."""
    has_texts = record.effect or any(ability.effect for ability in _list_abilities(record))
    filled = {field: getattr(card, field) or getattr(earlier, field) for field in _FILLABLE_FIELDS}
    kind = earlier.kind if card.kind in (Kind.SOME_POKEMON, Kind.SOME_TRAINER) else card.kind
    # Where TCGdex has a text, it outranks what an earlier download made of it.
    if not has_texts and filled["abilities"] == earlier.abilities:
        filled["effects"] = earlier.effects
    return replace(card, kind=kind, tags=card.tags | earlier.tags, **filled)
