"""Checks that the parsed text of a card suits its kind, and gives it its last touches."""

from dataclasses import replace

from deckcheck.cards.card import Kind
from deckcheck.effects import *
from deckcheck.effects.grammar.assembly import references_resolve
from deckcheck.effects.grammar.nouns import THIS_CARD

_ATTACHED = (Kind.TOOL, Kind.SPECIAL_ENERGY)
_HELD_BY_NO_POKEMON = (Kind.ITEM, Kind.SUPPORTER, Kind.STADIUM)
_NO_SUBJECT = (Event.TURN_ENDS, Event.CHECKUP)
_OF_AN_EFFECT = (Fact.HEADS, Fact.MOVED)
# A modifier that asked for the number that it changes would never be worked out.
_ASKED_BY = {Stat.HP: "remaining HP", Stat.RETREAT_COST: "retreat cost"}


def assemble_card(name: str, kind: Kind, text: CardText) -> CardText | None:
    found = parts((text.modifiers, *map(_without_its_subject, text.effects)), within_filters=True)
    uses = [effect for effect in text.effects if isinstance(effect.when, Use)]
    if (
        len(uses) > 1
        or (kind in _HELD_BY_NO_POKEMON and any(map(_is_about_self, found)))
        or (kind not in _ATTACHED and THIS_CARD in found)
        or not all(map(_is_sound, text.modifiers))
        or not all(map(_refers_to_something, text.effects))
    ):
        return None
    effects = tuple(map(_with_at_least_one, text.effects))
    # What an Energy always provides is among its card's facts.
    modifiers = tuple(each for each in text.modifiers if not _is_plain_energy(each))
    text = substituted(
        replace(text, effects=effects, modifiers=modifiers), THIS_CARD, Cards(name=name)
    )
    return _for_each_player(text) if kind is Kind.STADIUM else text


def _without_its_subject(effect: Effect) -> tuple[object, ...]:
    """Every field that names Pokémon, less those that are SELF only by default."""
    steps = rewritten((effect.steps, effect.price), _without_idle_holders)
    return steps, effect.needs


def _without_idle_holders(part: object) -> object:
    is_idle = isinstance(part, Move) and part.from_zone is not Zone.ATTACHED
    return replace(part, holders=MINE) if isinstance(part, Move) and is_idle else part


def _is_about_self(part: object) -> bool:
    return part is Fact.IS_ACTIVE or (isinstance(part, InPlay) and part.spot is Spot.SELF)


def _is_plain_energy(modifier: Modifier) -> bool:
    return modifier == Modifier(Stat.PROVIDES, provides=modifier.provides)


def _is_sound(modifier: Modifier) -> bool:
    asked = parts((modifier.amount, modifier.to, modifier.when), within_filters=True)
    if modifier.stat is Stat.PROVIDES and any(isinstance(part, Attached) for part in asked):
        return False
    if modifier.stat is Stat.NO_ABILITIES and Cards(ability=True) in asked:
        return False
    is_circular = modifier.stat in _ASKED_BY and _ASKED_BY[modifier.stat] in asked
    is_dangling = mentions_it((modifier.to, modifier.when)) or any(
        part is fact for part in asked for fact in _OF_AN_EFFECT
    )
    return not (is_circular or is_dangling)


def _refers_to_something(effect: Effect) -> bool:
    has_a_subject = isinstance(effect.when, Event) and effect.when not in _NO_SUBJECT
    steps = (If(effect.needs, effect.steps),)
    return references_resolve(steps, {IT} if has_a_subject else set())


def _with_at_least_one(effect: Effect) -> Effect:
    """A card that says "up to" of cards in plain sight cannot be used to take none."""
    moves = [step for step, _ in outline(effect.steps) if isinstance(step, Move) and step.optional]
    match moves:
        case [Move(from_zone=Zone.DISCARD | Zone.ATTACHED | Zone.HAND) as move] if (
            move.count != ALL
        ):
            return substituted(effect, move, replace(move, at_least=1))
    return effect


def _for_each_player(text: CardText) -> CardText | None:
    """A Stadium is kept as one player's, since the game gives it to each."""
    subjects = [modifier.to for modifier in text.modifiers]
    subjects += [effect.subject for effect in text.effects if isinstance(effect.when, Event)]
    if any(who.side is not Side.BOTH for who in subjects):
        return None
    modifiers = tuple(replace(m, to=replace(m.to, side=Side.MINE)) for m in text.modifiers)
    return replace(text, modifiers=modifiers)
