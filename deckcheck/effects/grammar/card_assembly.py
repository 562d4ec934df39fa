"""Check and finish the parsed text of a Trainer, an Energy or an Ability.

This is the last stage of compiling such a text, after `parser`.
"""

from dataclasses import replace

from deckcheck.cards.card import Kind
from deckcheck.effects import *
from deckcheck.effects.grammar.assembly import references_resolve
from deckcheck.effects.grammar.nouns import THIS_CARD

_ATTACHABLE_KINDS = (Kind.TOOL, Kind.SPECIAL_ENERGY)
_KINDS_WITH_NO_POKEMON = (Kind.ITEM, Kind.SUPPORTER, Kind.STADIUM)
_EVENTS_WITH_NO_SUBJECT = (Event.TURN_ENDS, Event.CHECKUP)
_FACTS_SET_BY_STEPS = (Fact.HEADS, Fact.MOVED)
# A modifier that depends on the number that it changes could never be worked out.
_MEASURE_OF_STAT = {Stat.HP: "remaining HP", Stat.RETREAT_COST: "retreat cost"}


def assemble_card(name: str, kind: Kind, text: CardText) -> CardText | None:
    """Return the finished card text, or None if it makes no sense on this kind of card."""
    found = nested_parts(
        (text.modifiers, *map(_parts_naming_pokemon, text.effects)), within_filters=True
    )
    uses = [effect for effect in text.effects if isinstance(effect.when, Use)]
    if (
        len(uses) > 1
        or (kind in _KINDS_WITH_NO_POKEMON and any(map(_is_about_self, found)))
        or (kind not in _ATTACHABLE_KINDS and THIS_CARD in found)
        or not all(map(_can_be_evaluated, text.modifiers))
        or not all(map(_effect_references_resolve, text.effects))
    ):
        return None
    effects = tuple(map(_require_at_least_one, text.effects))
    # What an Energy always provides is among its card's facts.
    modifiers = tuple(modifier for modifier in text.modifiers if not _is_plain_energy(modifier))
    text = substituted(
        replace(text, effects=effects, modifiers=modifiers), THIS_CARD, Cards(name=name)
    )
    return _as_one_players_stadium(text) if kind is Kind.STADIUM else text


def _parts_naming_pokemon(effect: Effect) -> tuple[object, ...]:
    """Return an effect's steps, price and test, without the fields that are `SELF` by default."""
    steps = rewritten((effect.steps, effect.price), _clear_unused_holders)
    return steps, effect.needs


def _clear_unused_holders(part: object) -> object:
    """Replace the default `SELF` in `holders`, if the part is a move that does not use it."""
    if isinstance(part, Move) and part.from_zone is not Zone.ATTACHED:
        return replace(part, holders=MINE)
    return part


def _is_about_self(part: object) -> bool:
    """Return whether the part refers to "this Pokémon"."""
    return part is Fact.IS_ACTIVE or (isinstance(part, InPlay) and part.spot is Spot.SELF)


def _is_plain_energy(modifier: Modifier) -> bool:
    """Return whether the modifier only says what an Energy always provides."""
    return modifier == Modifier(Stat.PROVIDES, provides=modifier.provides)


def _can_be_evaluated(modifier: Modifier) -> bool:
    """Return whether a modifier depends neither on itself nor on what only a step can set."""
    inputs = nested_parts((modifier.amount, modifier.to, modifier.when), within_filters=True)
    if modifier.stat is Stat.PROVIDES and any(isinstance(part, Attached) for part in inputs):
        return False
    if modifier.stat is Stat.NO_ABILITIES and Cards(ability=True) in inputs:
        return False
    is_circular = modifier.stat in _MEASURE_OF_STAT and _MEASURE_OF_STAT[modifier.stat] in inputs
    is_dangling = mentions_it((modifier.to, modifier.when)) or any(
        part is fact for part in inputs for fact in _FACTS_SET_BY_STEPS
    )
    return not (is_circular or is_dangling)


def _effect_references_resolve(effect: Effect) -> bool:
    """Return whether each "heads", "in this way" and "that Pokémon" has something to refer to."""
    has_a_subject = isinstance(effect.when, Event) and effect.when not in _EVENTS_WITH_NO_SUBJECT
    steps = (If(effect.needs, effect.steps),)
    return references_resolve(steps, {IT} if has_a_subject else set())


def _require_at_least_one(effect: Effect) -> Effect:
    """Make an effect's only "up to" move take at least one card, if its player can see them.

    Such a card cannot be used to take nothing.
    """
    moves = [step for step, _ in outline(effect.steps) if isinstance(step, Move) and step.optional]
    match moves:
        case [Move(from_zone=Zone.DISCARD | Zone.ATTACHED | Zone.HAND) as move] if (
            move.count != ALL
        ):
            return substituted(effect, move, replace(move, at_least=1))
    return effect


def _as_one_players_stadium(text: CardText) -> CardText | None:
    """Rewrite a Stadium's modifiers as one player's, since the game applies them for each.

    Return None unless its modifiers and reactions all concern both players.
    """
    subjects = [modifier.to for modifier in text.modifiers]
    subjects += [effect.subject for effect in text.effects if isinstance(effect.when, Event)]
    if any(who.side is not Side.BOTH for who in subjects):
        return None
    modifiers = tuple(
        replace(modifier, to=replace(modifier.to, side=Side.MINE)) for modifier in text.modifiers
    )
    return replace(text, modifiers=modifiers)
