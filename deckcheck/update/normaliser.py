"""A TCGdex record as a Card. Its faults are mended by rule, so that a new set is mended too."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from urllib.parse import unquote

from deckcheck.cards import facts
from deckcheck.cards.card import TRAINER_KINDS, UNKNOWN_EFFECT, Attack, Card, Kind, Tag
from deckcheck.cards.cardfile import staples
from deckcheck.cards.corrections import Corrections
from deckcheck.cards.database import CardDatabase
from deckcheck.cards.names import fold, lookup_key, standard_spelling
from deckcheck.cards.sets import SetTable
from deckcheck.cards.species import ORDINARY_STAGES, guess_pokemon
from deckcheck.cards.table import CardTable
from deckcheck.support import grouped
from deckcheck.update.compiling import compiled_attack, effect_of_text, with_effects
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
_GAPS = (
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
_TOO_MANY_FOR_CHANCE = 20
_NOT_STAGED_BY_SPECIES = ("-EX", "-GX", " V")


class CardNormaliser:
    def __init__(
        self, sets: SetTable, earlier: Sequence[CardTable], records: Sequence[CardRecord]
    ) -> None:
        """`earlier` is the bundled table, and perhaps the store so far."""
        self._sets = sets
        self._bundled = CardDatabase(earlier[0])
        self._corrections = Corrections(sets)
        known = (*staples().cards(sets), *(card for table in earlier[::-1] for card in table))
        self._earlier_prints = {card.print_code: card for card in known}
        self._sets_with_evolutions = {record.set.id for record in records if record.evolve_from}
        pokemon = grouped((r.set.id, r) for r in records if r.category == "Pokemon")
        self._sets_without_retreat = _sets_where_none(pokemon, lambda record: record.retreat)
        self._sets_without_texts = _sets_where_none(pokemon, _has_an_attack_with_a_text)

    def card(self, record: CardRecord) -> Card:
        card = self._facts(record)
        return with_effects(card, printed_text(card, record))

    def _facts(self, record: CardRecord) -> Card:
        numbering = self._sets.by_id(record.set.id)
        assert numbering, "every listed set is in the table"
        written = self._corrections.number_on_the_card(record.set.id, unquote(record.local_id))
        kind, pokemon = self._kind(record), record.category == "Pokemon"
        card = Card(
            name=facts.card_name(record.name, kind, pokemon=pokemon),
            kind=kind,
            set=numbering.set.code,
            number=numbering.number(facts.cell(written)),
            mark=regulation_mark(record),
            tags=frozenset({Tag.ACE_SPEC} if "ACE SPEC" in (record.rarity or "") else ()),
        )
        if pokemon:
            card = self._without_what_its_set_lacks(_with_numbers(card, record), record)
        elif record.effect or card.kind is not Kind.SPECIAL_ENERGY:
            card = facts.with_energy_provided(card, record.effect)
        earlier = self._earlier_print(card, record)
        is_audited = numbering.set.released <= self._corrections.bundled_is_trusted_until
        if earlier and is_audited and self._bundled.table.names_printed_as(card.print_code):
            mark, tags = earlier.mark or card.mark, earlier.tags | card.tags
            return replace(earlier, mark=mark, tags=tags, attacks=_completed(earlier, record))
        if pokemon:
            card = self._held_against_its_species(card, record)
        return _with_gaps_filled(card, earlier, record) if earlier else card

    def _without_what_its_set_lacks(self, card: Card, record: CardRecord) -> Card:
        """Take a fact that no card of a set has for unknown, and not for nothing."""
        if record.set.id in self._sets_without_texts:
            attacks = (attack._replace(effect=UNKNOWN_EFFECT) for attack in card.attacks)
            card = replace(card, attacks=tuple(attacks))
        # A Pokémon with no HP is one whose numbers are not known, which a game refuses.
        return replace(card, hp=0) if record.set.id in self._sets_without_retreat else card

    def _earlier_print(self, card: Card, record: CardRecord) -> Card | None:
        """The same print as it was known before, unless TCGdex has another card at that number."""
        earlier = self._earlier_prints.get(card.print_code)
        key = lookup_key(standard_spelling(record.name, pokemon=False))
        is_the_same = earlier and fold(earlier.name) == self._corrections.aliases.get(key, key)
        return earlier if is_the_same else None

    def _kind(self, record: CardRecord) -> Kind:
        if record.category == "Energy":
            # `energyType` says Normal for most new Special Energy, so the name must agree.
            basic = facts.basic_energy_type(record.name) and record.energy_type != "Special"
            return Kind.BASIC_ENERGY if basic else Kind.SPECIAL_ENERGY
        if record.category != "Pokemon":
            if record.trainer_type:
                return _TRAINER_KINDS.get(record.trainer_type, Kind.ITEM)
            namesakes = (c for c in self._bundled.named(record.name) if c.kind in TRAINER_KINDS)
            return next((card.kind for card in namesakes), Kind.SOME_TRAINER)
        if in_name := [kind for kind in _STAGES_IN_A_NAME if record.name.endswith(f" {kind}")]:
            return in_name[0]
        evolves = record.evolve_from and record.evolve_from not in _BABIES
        if record.stage and not (record.stage == "Basic" and evolves):
            return _STAGES.get(record.stage, Kind.SOME_POKEMON)
        if not evolves:
            return Kind.BASIC
        beneath = guess_pokemon(record.evolve_from or "", self._bundled)
        return Kind.STAGE_2 if beneath and beneath.kind is Kind.STAGE_1 else Kind.STAGE_1

    def _held_against_its_species(self, card: Card, record: CardRecord) -> Card:
        """A set's first upload lacks what evolves from what, and has evolutions stored as Basic."""
        if card.evolves_from or card.kind not in ORDINARY_STAGES:
            return card
        if card.name.endswith(_NOT_STAGED_BY_SPECIES):
            namesakes = [each for each in self._bundled.named(card.name) if each.name == card.name]
            clashes = card.name.startswith("M ") or (namesakes and namesakes[0].kind != card.kind)
            return replace(card, kind=Kind.SOME_POKEMON) if clashes else card
        usual = guess_pokemon(card.name, self._bundled, any_word=True)
        if card.kind is not Kind.BASIC:
            alike = guess_pokemon(card.name, self._bundled, any_word=True, stage=card.kind)
            if usual and usual.kind is Kind.BASIC and not alike:
                return replace(card, kind=Kind.SOME_POKEMON)
            return replace(card, evolves_from=self._safe_earlier_stage(alike))
        if card.print_code in self._corrections.evolutions and usual and usual.evolves_from:
            return replace(card, kind=usual.kind, evolves_from=self._safe_earlier_stage(usual))
        is_believed = (
            usual.kind is Kind.BASIC if usual else record.set.id in self._sets_with_evolutions
        )
        return card if is_believed else replace(card, kind=Kind.SOME_POKEMON)

    def _safe_earlier_stage(self, guess: Card | None) -> str:
        """Each generation of cards has fossils of its own, so only a Pokémon carries over."""
        earlier = guess.evolves_from if guess else ""
        return earlier if guess_pokemon(earlier, self._bundled) else ""


def _sets_where_none(
    by_set: Mapping[str, Sequence[CardRecord]], has_it: Callable[[CardRecord], object]
) -> set[str]:
    """Return the sets in which no Pokémon has something, though they are too many for chance."""
    return {
        set_id
        for set_id, records in by_set.items()
        if len(records) >= _TOO_MANY_FOR_CHANCE and not any(map(has_it, records))
    }


def _has_an_attack_with_a_text(record: CardRecord) -> bool:
    return any(attack and attack.effect for attack in record.attacks or ())


def regulation_mark(record: CardRecord) -> str:
    mark = (record.regulation_mark or "").upper()
    return mark if re.fullmatch("[A-Z]", mark) else ""


def printed_text(card: Card, record: CardRecord) -> list[str]:
    """In the order of the card's own Abilities and attacks, which may be the bundled print's."""
    if not card.is_pokemon:
        return [facts.cell(record.effect)]
    return [*_texts_of(card.abilities, _abilities(record)), *_attack_texts(card, record)]


def _attack_texts(card: Card, record: CardRecord) -> list[str]:
    names = [attack.name for attack in card.attacks]
    return _texts_of(names, list(filter(None, record.attacks or ())))


def _texts_of(names: Sequence[str], parts: Sequence[AbilityRecord | AttackRecord]) -> list[str]:
    """The sources spell some names differently, and order or omit some parts."""
    keys = [fold(name) for name in names]
    theirs = [fold(part.name or "") for part in parts]
    texts = [facts.cell(part.effect) for part in parts]
    if len(keys) == len(theirs) and all(
        key == other or key not in theirs for key, other in zip(keys, theirs, strict=True)
    ):
        return texts
    return [texts[theirs.index(key)] if key in theirs else "" for key in keys]


def _completed(card: Card, record: CardRecord) -> tuple[Attack, ...]:
    """TCGdex may have a text that the bundled print lost, or a wording that compiles."""
    return tuple(
        attack._replace(effect=effect_of_text(attack.name, attack.damage, text))
        if text and attack.effect in ("", UNKNOWN_EFFECT)
        else attack
        for attack, text in zip(card.attacks, _attack_texts(card, record), strict=True)
    )


def _abilities(record: CardRecord) -> list[AbilityRecord]:
    listed = filter(None, record.abilities or ())
    return [each for each in listed if each.name and each.type != "Ancient Trait"]


def _with_numbers(card: Card, record: CardRecord) -> Card:
    evolves_from = "" if card.kind is Kind.BASIC else facts.cell(record.evolve_from)
    return replace(
        card,
        hp=record.hp or 0,
        types=facts.symbols(record.types),
        evolves_from=standard_spelling(evolves_from, pokemon=True),
        retreat=record.retreat or 0,
        weakness=facts.modifier(((w.type, w.value) for w in record.weaknesses or () if w), "×2"),
        resistance=facts.modifier(
            ((r.type, r.value) for r in record.resistances or () if r), "-30"
        ),
        abilities=tuple(facts.cell(ability.name) for ability in _abilities(record)),
        attacks=tuple(
            compiled_attack(each.name, filter(None, each.cost or ()), each.damage, each.effect)
            for each in record.attacks or ()
            if each
        ),
    )


def _with_gaps_filled(card: Card, earlier: Card, record: CardRecord) -> Card:
    texts_are_known = record.effect or any(each.effect for each in _abilities(record))
    filled = {field: getattr(card, field) or getattr(earlier, field) for field in _GAPS}
    kind = earlier.kind if card.kind in (Kind.SOME_POKEMON, Kind.SOME_TRAINER) else card.kind
    # Where TCGdex has a text, it outranks what an earlier download made of it.
    if not texts_are_known and filled["abilities"] == earlier.abilities:
        filled["effects"] = earlier.effects
    return replace(card, kind=kind, tags=card.tags | earlier.tags, **filled)
