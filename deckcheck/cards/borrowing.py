"""Take the facts that a print's record lacks, or has wrong, from other prints.

`CardDatabase` calls these functions when a name is first looked up. A print's "namesakes" are all
the prints that have its name.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from deckcheck.cards.card import UNKNOWN_EFFECT, Card, Tag
from deckcheck.cards.names import fold, species_names
from deckcheck.cards.sets import CLASSIC_COLLECTION

_FIRST_RECENT_MARK = "D"  # Sword & Shield gave many species the Weakness that they have now.
_DRAGON = "N"
_NAME_TEMPLATES = ("{}", "{} ex", "{} V", "{} VMAX", "{} VSTAR", "Mega {} ex")


def borrow_classic_collection_facts(card: Card, namesakes: Sequence[Card]) -> Card:
    """Give a Classic Collection Pokémon the facts of its original, since its record is unreliable.

    Any other card is returned unchanged, as is one whose original cannot be identified.
    """
    if not (card.is_pokemon and card.number.startswith(CLASSIC_COLLECTION)):
        return card
    originals = [other for other in namesakes if not other.number.startswith(CLASSIC_COLLECTION)]
    for original in originals:
        if card.looks_like(original):
            return borrow_all_facts(card, original)
    attack_names = {fold(attack.name) for attack in card.attacks}

    def count_shared_attacks(other: Card) -> int:
        return sum(fold(attack.name) in attack_names for attack in other.attacks)

    candidates = [other for other in originals if card.hp in (0, other.hp)]
    if attack_names:
        candidates = [other for other in candidates if count_shared_attacks(other)]
    elif not all(candidates[0].looks_like(other) for other in candidates):
        return card  # With no attacks to compare, there is no way to choose among different cards.
    if not candidates:
        return card
    best = max(
        candidates, key=lambda other: (count_shared_attacks(other), other.types == card.types)
    )
    return borrow_all_facts(card, best)


def borrow_all_facts(card: Card, donor: Card) -> Card:
    """Return the print with the facts of `donor`, another print of the same card.

    It keeps its own set, number and regulation mark, and has the tags of both.
    """
    tags = donor.tags | card.tags
    return replace(donor, set=card.set, number=card.number, mark=card.mark, tags=tags)


def borrow_weakness_and_resistance(
    card: Card, namesakes: Sequence[Card], find_prints: Callable[[str], Sequence[Card]]
) -> Card:
    """Fill in the Weakness and Resistance that a recent print's record lacks, as assumed facts.

    They come from another print of the card, or else from recent cards of its species and type.
    `find_prints` returns the prints that have a given name.
    """
    if not (card.is_pokemon and card.hp) or (card.weakness and card.resistance):
        return card
    donors = [other for other in namesakes if other.weakness and other.looks_like(card)]
    if not (donors or card.weakness or _DRAGON in card.types):
        donors = _find_recent_relatives(card, find_prints)
        if not donors:
            return replace(card, weakness_is_unknown=True)
    weakness = card.weakness or _most_common([donor.weakness for donor in donors])
    resistances = [donor.resistance for donor in donors if donor.weakness == weakness]
    if card.resistance:
        resistance = card.resistance
    elif card.weakness:
        resistance = max(resistances, default="")
    else:
        resistance = _most_common(resistances)
    assumed = []
    if weakness != card.weakness:
        assumed.append("Weakness")
    if resistance != card.resistance:
        assumed.append("Resistance")
    if not assumed:
        return card
    return replace(card, weakness=weakness, resistance=resistance, assumed=tuple(assumed))


def borrow_newest_effects(card: Card, namesakes: Sequence[Card], *, is_reworded: bool) -> Card:
    """Return the print with the effects that it has in play. `namesakes` must be newest first.

    A Trainer or an Energy plays as its newest wording does, unless both wordings are compiled and
    differ, which makes them different cards. `is_reworded` lifts that exception: it says that
    errata have made every print of the name one card.
    """
    donors = [other for other in namesakes if other.effects and other.category is card.category]
    if card.is_pokemon:
        own_effects = card.effects or ("",) * len(card.abilities)
        effects = tuple(
            _choose_ability_effect(card, ability, effect, donors)
            for ability, effect in zip(card.abilities, own_effects, strict=False)
        )
    elif Tag.NOT_A_REPRINT in card.tags:
        effects = card.effects
    else:
        is_judged_by_name = is_reworded or Tag.DOUBTFUL_REPRINT in card.tags
        is_reprint = card.looks_like if is_judged_by_name else card.same_card
        effects = next((donor.effects for donor in donors if is_reprint(donor)), card.effects)
    if effects == card.effects or not any(effects):
        return card
    return replace(card, effects=effects)


def _choose_ability_effect(
    card: Card, ability_name: str, own_effect: str, donors: Sequence[Card]
) -> str:
    """Return the effect that an Ability has on most prints of the card. The oldest wins a tie.

    The prints vote because the sources mistype reprints. Prints with another regulation mark may
    really differ, so they only fill a gap. An Ability with no text on any print of the card plays
    as it does on a namesake.
    """
    prints: Sequence[Card] = [donor for donor in donors if donor.looks_like(card)]
    if own_effect not in ("", UNKNOWN_EFFECT):
        prints = [donor for donor in prints if donor.mark == card.mark]
    if not prints and not own_effect:
        prints = donors
    effects = [
        effect
        for donor in prints
        for ability, effect in zip(donor.abilities, donor.effects, strict=False)
        if ability == ability_name and effect not in ("", UNKNOWN_EFFECT)
    ]
    return _most_common(effects[::-1]) or own_effect


def _find_recent_relatives(card: Card, find_prints: Callable[[str], Sequence[Card]]) -> list[Card]:
    """Return the recent prints of the card's species and type that have a Weakness.

    The newest come first, so that they win a tie.
    """
    for species in species_names(card.name):
        relatives = [
            other
            for template in _NAME_TEMPLATES
            for other in find_prints(template.format(species))
            if other.weakness and other.types == card.types and other.mark >= _FIRST_RECENT_MARK
        ]
        if relatives:
            return sorted(relatives, key=lambda relative: relative.mark, reverse=True)
    return []


def _most_common(values: Sequence[str]) -> str:
    """Return the most frequent value, the first one in a tie, or "" if there are no values."""
    return Counter(values).most_common(1)[0][0] if values else ""
