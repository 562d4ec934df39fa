"""Facts that a print's record lacks or has wrong, taken from other prints as it is read."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from deckcheck.cards.card import UNKNOWN_EFFECT, Card, Tag
from deckcheck.cards.names import fold, species_names
from deckcheck.cards.sets import CLASSIC_COLLECTION

_FIRST_RECENT_MARK = "D"  # Sword & Shield gave many species the Weakness that they have now.
_DRAGON = "N"
_FORMS = ("{}", "{} ex", "{} V", "{} VMAX", "{} VSTAR", "Mega {} ex")


def as_its_original(card: Card, namesakes: Sequence[Card]) -> Card:
    """A Classic Collection print with its original's facts, since its own record is unreliable."""
    if not (card.is_pokemon and card.number.startswith(CLASSIC_COLLECTION)):
        return card
    originals = [each for each in namesakes if not each.number.startswith(CLASSIC_COLLECTION)]
    if twin := next(filter(card.looks_like, originals), None):
        return with_the_facts_of(twin, card)
    attacks = {fold(attack.name) for attack in card.attacks}

    def likeness(other: Card) -> tuple[int, bool]:
        shared = sum(fold(attack.name) in attacks for attack in other.attacks)
        return shared, other.types == card.types

    alike = [
        each for each in originals if card.hp in (0, each.hp) and (likeness(each)[0] or not attacks)
    ]
    if not alike or (not attacks and not all(map(alike[0].looks_like, alike))):
        return card
    return with_the_facts_of(max(alike, key=likeness), card)


def with_the_facts_of(model: Card, card: Card) -> Card:
    """Return a print with all the facts of another print of the same card."""
    tags = model.tags | card.tags
    return replace(model, set=card.set, number=card.number, mark=card.mark, tags=tags)


def with_a_weakness(
    card: Card, namesakes: Sequence[Card], named: Callable[[str], Sequence[Card]]
) -> Card:
    """A recent print with the Weakness and Resistance that its record lacks.

    They come from another print of the card, or else from recent cards of its species and type.
    """
    if not (card.is_pokemon and card.hp) or (card.weakness and card.resistance):
        return card
    models = [each for each in namesakes if each.weakness and each.looks_like(card)]
    if not (models or card.weakness or _DRAGON in card.types):
        models = _recent_relatives(card, named)
        if not models:
            return replace(card, weakness_is_unknown=True)
    weakness = card.weakness or _commonest([each.weakness for each in models])
    resistances = [each.resistance for each in models if each.weakness == weakness]
    resistance = card.resistance or (
        max(resistances, default="") if card.weakness else _commonest(resistances)
    )
    changes = {"Weakness": weakness != card.weakness, "Resistance": resistance != card.resistance}
    assumed = tuple(fact for fact, is_new in changes.items() if is_new)
    return (
        replace(card, weakness=weakness, resistance=resistance, assumed=assumed)
        if assumed
        else card
    )


def with_the_newest_effects(card: Card, namesakes: Sequence[Card], *, is_reworded: bool) -> Card:
    """Return a print with the effects that it plays with. `namesakes` come newest first.

    A Trainer or an Energy plays as its newest wording does, unless both wordings are compiled and
    differ. Then it is another card, except that errata make every print of a name `is_reworded`.
    """
    models = [model for model in namesakes if model.effects and model.category is card.category]
    if card.is_pokemon:
        own = card.effects or ("",) * len(card.abilities)
        pairs = zip(card.abilities, own, strict=False)
        effects = tuple(_effect_of_an_ability(card, name, effect, models) for name, effect in pairs)
    elif Tag.NOT_A_REPRINT in card.tags:
        effects = card.effects
    else:
        is_judged_by_name = is_reworded or Tag.DOUBTFUL_REPRINT in card.tags
        is_its_card = card.looks_like if is_judged_by_name else card.same_card
        effects = next((model.effects for model in models if is_its_card(model)), card.effects)
    return card if effects == card.effects or not any(effects) else replace(card, effects=effects)


def _effect_of_an_ability(card: Card, name: str, own: str, models: Sequence[Card]) -> str:
    """Return the effect on most prints of the card, or on its first, as sources mistype reprints.

    Prints with another mark may really differ, so they only fill a gap. An Ability with no text on
    any print plays as on a namesake.
    """
    prints = [model for model in models if model.looks_like(card)]
    if own not in ("", UNKNOWN_EFFECT):
        prints = [model for model in prints if model.mark == card.mark]
    lent = [
        effect
        for model in prints or (() if own else models)
        for ability, effect in zip(model.abilities, model.effects, strict=False)
        if ability == name and effect not in ("", UNKNOWN_EFFECT)
    ]
    return _commonest(lent[::-1]) or own


def _recent_relatives(card: Card, named: Callable[[str], Sequence[Card]]) -> list[Card]:
    """The newest first, so that they win a tie."""
    for species in species_names(card.name):
        relatives = [
            each
            for form in _FORMS
            for each in named(form.format(species))
            if each.weakness and each.types == card.types and each.mark >= _FIRST_RECENT_MARK
        ]
        if relatives:
            return sorted(relatives, key=lambda each: each.mark, reverse=True)
    return []


def _commonest(values: Sequence[str]) -> str:
    return Counter(values).most_common(1)[0][0] if values else ""
