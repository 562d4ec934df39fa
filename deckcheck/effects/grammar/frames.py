"""Define the phrases that frame the clauses of a Trainer, a Special Energy or an Ability.

They say when the card may be used, what it costs, which event sets it off, and under which
condition it holds. `compile_card` starts from the phrase "played" or "rules".
"""

from dataclasses import replace
from typing import NamedTuple

from deckcheck.cards.energy import EVERY_TYPE
from deckcheck.effects import *
from deckcheck.effects.grammar.assembly import assemble_non_attack
from deckcheck.effects.grammar.modifiers import only_if, with_fields
from deckcheck.effects.grammar.nouns import THIS_CARD, having, narrow_to
from deckcheck.effects.grammar.parser import Phrase, Templates

_BY_AN_ATTACK = "(an attack from your opponent's Pokémon|an opponent's attack)"
_OR_NOT_AT_ALL = r"\(If you (can't|have no other cards)[^.]*, you can't use this card.\)"
_STAYS_DISCARDED = "this card can't be put into your hand or deck from the discard pile"
_IN_ITS_TURN = "( during your turn)?"


class Trigger(NamedTuple):
    """An event that sets off a reaction, and the Pokémon that it must happen to."""

    event: Event
    subject: InPlay = SELF


def _add_requirement(test: Amount, effect: Effect) -> Effect:
    """Return the effect with one more test that must hold for it to be used."""
    return replace(effect, needs=both(test, effect.needs))


def _add_price(price: Move, effect: Effect) -> Effect | None:
    """Return the effect with a cost to pay first, or None if it has one already."""
    return None if effect.price else replace(effect, price=price)


def _as_price(clauses: Steps) -> Move | None:
    """Return the clauses' only move if it can serve as a cost, or else None.

    A cost is a move from the player's hand or from this Pokémon that is neither optional nor of all
    the cards.
    """
    match clauses:
        case (Move(Zone.HAND | Zone.ATTACHED, side=Side.MINE, optional=False) as move,):
            return move if move.count != ALL and move.holders == SELF else None
    return None


def _as_reaction(trigger: Trigger, effect: Effect) -> Effect | None:
    """Make the effect a reaction to the trigger. Return None if it has a price or other timing."""
    if effect.price or effect.when is not Use.ONCE_A_TURN:
        return None
    return replace(effect, when=trigger.event, subject=trigger.subject)


def _make_optional(effect: Effect) -> Effect:
    """Return the effect as a "you may": its player can choose to do nothing."""
    return replace(effect, steps=(OneOf((effect.steps, ())),))


def _as_once_a_turn_reaction(trigger: Trigger, effect: Effect) -> Effect | None:
    """Make the effect an optional reaction that each Pokémon can use once a turn."""
    return _as_reaction(trigger, _make_optional(replace(effect, once_a_turn=True)))


def _make_trigger(who: InPlay | None, event: Event) -> Trigger | None:
    """Return a trigger for the event happening to `who`, or None if `who` is None."""
    return Trigger(event, who) if who else None


def _set_subject(who: InPlay, trigger: Trigger) -> Trigger:
    """Return the trigger with `who` as its subject, keeping the test on the old subject."""
    return Trigger(trigger.event, having(who, trigger.subject.having))


def _narrow_subject(test: Amount, trigger: Trigger) -> Trigger:
    """Return the trigger with one more test that its subject must pass."""
    return trigger._replace(subject=having(trigger.subject, test))


def _as_card_text(effect: Effect | None) -> CardText | None:
    """Return a card text with just this effect, or None if the effect is None."""
    return CardText((effect,)) if effect else None


def _add_condition(test: Amount, text: CardText) -> CardText | None:
    """Make all of a text's effects and modifiers depend on a test.

    Return None if the text has a rule that cannot be conditional.
    """
    if text.attaches_to or text.stays_discarded:
        return None
    effects = tuple(_add_requirement(test, effect) for effect in text.effects)
    return CardText(effects, only_if(test, text.modifiers))


def _set_modifier_flags(text: CardText, **fields: bool) -> CardText | None:
    """Set these fields on each of a text's modifiers. Return None if it also has effects."""
    return None if text.effects else replace(text, modifiers=with_fields(text.modifiers, **fields))


def _discard_after_use(text: CardText) -> CardText | None:
    """Mark a Tool as discarded once it has reduced damage. Return None if it does more."""
    stats = {modifier.stat for modifier in text.modifiers}
    is_a_defence = stats <= {Stat.SURVIVES, Stat.DAMAGE_FROM_OPPONENT}
    return _set_modifier_flags(text, is_used_up=True) if is_a_defence else None


def _join_texts(first: CardText, second: CardText) -> CardText:
    """Return one card text that does all that these two do."""
    return CardText(
        first.effects + second.effects,
        first.modifiers + second.modifiers,
        first.attaches_to or second.attaches_to,
        first.stays_discarded or second.stays_discarded,
    )


def _provide_energy(units: tuple[str, ...]) -> CardText:
    """Return the text of an Energy that provides these units, each a string of its types."""
    return CardText(modifiers=(Modifier(Stat.PROVIDES, provides=units),))


_EFFECT: Templates = {
    "<text>": assemble_non_attack,
    '<effect>. you can\'t use more than 1 (Ability that has "[\\w-]+" in its name|[^.]+ Ability)'
    " (each|during your) turn": lambda effect: replace(effect, once_by_name=True),
    "<effect>. you can't use this (card|Ability) during your first turn": lambda effect: (
        _add_requirement(negated(FIRST_TURN), effect)
    ),
}

# An Item or a Supporter.
_PLAY: Templates = {
    "you can use this card only if you <price>. <play>": _add_price,
    f"<price>. {_OR_NOT_AT_ALL} <play>": _add_price,
    "<price>. if you (do|[^.,]+ in this way), <effect>. " + _OR_NOT_AT_ALL: _add_price,
    "you can use this card only if <test>. <play>": _add_requirement,
    "you can use this card only when it is the last card in your hand. <play>": lambda effect: (
        _add_requirement(negated(MY_HAND), effect)
    ),
    "you can use this card only if you go second, and only during your first turn. <play>": (
        lambda effect: _add_requirement(FIRST_TURN_GOING_SECOND, effect)
    ),
    "you can use this card only during your first turn. <play>": lambda effect: _add_requirement(
        FIRST_TURN, effect
    ),
    "if you go first, you may use this card during your first turn. <play>": lambda effect: replace(
        effect, on_first_turn=True
    ),
    "<effect>": lambda effect: effect,
}

# What follows "once during your turn".
_OFFER: Templates = {
    "if <test>, <offer>": _add_requirement,
    "you may use this Ability. <effect>": lambda effect: effect,
    "you may <price> in order to (use this Ability. )?<effect>": _add_price,
    "you may <effect>": lambda effect: effect,
}

# An effect with its timing: when a player may use it, or which event sets it off.
_USE: Templates = {
    "once during your turn, <trigger>, <offer>": _as_once_a_turn_reaction,
    "once during your turn, <offer>": lambda effect: effect,
    "once during your first turn, <offer>": lambda effect: _add_requirement(FIRST_TURN, effect),
    "as often as you like during your turn, <offer>": lambda effect: replace(
        effect, when=Use.AT_WILL
    ),
    "you must <price> in order to use this Ability. <use>": _add_price,
    "<trigger>, <offer>": lambda trigger, effect: _as_reaction(trigger, _make_optional(effect)),
    "<trigger>, if <test>, <effect>": lambda trigger, test, effect: _as_reaction(
        trigger, _add_requirement(test, effect)
    ),
    "<trigger>, <effect>": _as_reaction,
    "if this card is attached to 1 of your Pokémon, discard it at the end of your turn": Effect(
        (Move(Zone.ATTACHED, Zone.DISCARD, THIS_CARD),), when=Event.TURN_ENDS
    ),
}

# What an attack does to a Pokémon to set off a reaction. It follows "if this Pokémon".
_ATTACK_EVENT: Templates = {
    f"is damaged by {_BY_AN_ATTACK}": Trigger(Event.DAMAGED),
    f"is Knocked Out by damage from {_BY_AN_ATTACK}": Trigger(Event.KNOCKED_OUT_BY_DAMAGE),
    "takes <bound> damage from an attack from your opponent's <cards>": lambda bound, cards: (
        Trigger(
            Event.DAMAGED,
            having(
                SELF, both(bound.test(Measure(IT, "last damage")), replace(DEFENDER, cards=cards))
            ),
        )
    ),
    "isn't <state>(,? and|,) <attack_event>": lambda state, trigger: _narrow_subject(
        negated(state), trigger
    ),
    "is <state>(,? and|,) <attack_event>": _narrow_subject,
    "has <holding>(,? and|,) <attack_event>": _narrow_subject,
}

_TRIGGER: Templates = {
    f"when you play this Pokémon from your hand onto your Bench{_IN_ITS_TURN}": Trigger(
        Event.BENCHED_FROM_HAND
    ),
    f"when you play this Pokémon from your hand to evolve 1 of your Pokémon{_IN_ITS_TURN}": Trigger(
        Event.EVOLVED
    ),
    "when <whom> moves from your Bench to the Active Spot": lambda who: Trigger(
        Event.BECAME_ACTIVE, who
    ),
    "when this Pokémon moves from the Active Spot to (the|your) Bench": Trigger(
        Event.WENT_TO_BENCH
    ),
    "whenever 1 of your opponent's Pokémon moves to the Bench during their turn": Trigger(
        Event.WENT_TO_BENCH, THEIRS
    ),
    "when you attach this card from your hand to (an?|1 of your) <group>": lambda group: Trigger(
        Event.ATTACHED, group
    ),
    "whenever you attach an Energy card from your hand to (1 of )?<whom>": lambda who: Trigger(
        Event.GIVEN_ENERGY, who
    ),
    "whenever your opponent attaches an Energy card from their hand to 1 of <owned>": lambda who: (
        Trigger(Event.GIVEN_ENERGY, who)
    ),
    "whenever any player attaches an Energy card from their hand to 1 of <owned>": lambda who: (
        Trigger(Event.GIVEN_ENERGY, replace(who, side=Side.BOTH))
    ),
    "whenever your opponent plays a Pokémon from their hand to evolve 1 of their Pokémon": Trigger(
        Event.EVOLVED, THEIRS
    ),
    "whenever any player puts an? <cards> onto their Bench during their turn": lambda cards: (
        _make_trigger(narrow_to(InPlay(Side.BOTH), cards), Event.BENCHED)
    ),
    "whenever (any|either) player puts an? <cards> from their hand onto their Bench": (
        lambda cards: _make_trigger(narrow_to(InPlay(Side.BOTH), cards), Event.BENCHED_FROM_HAND)
    ),
    "if this card is discarded by an effect of an attack used by this Pokémon": Trigger(
        Event.DISCARDED
    ),
    r"at the end of your turn( \(after your attack\))?": Trigger(Event.TURN_ENDS),
    "(during Pokémon Checkup|(at any time )?between turns)": Trigger(Event.CHECKUP),
    "(if|when) (1 of )?<whom> <attack_event>": _set_subject,
}

# What follows "provides": for each unit of Energy, the types that it can be.
_UNITS: Templates = {
    "<cost> Energy": tuple,
    "every type of Energy,? but provides only <n> Energy at a time": lambda count: (
        (EVERY_TYPE,) * count
    ),
    "<n> in any combination of <cost> Energy and <cost> Energy": lambda n, *types: (
        ("".join(types),) * n
    ),
}

# One thing that a card does while it is in play.
_RULE: Templates = {
    "<modifiers>": lambda modifiers: CardText(modifiers=modifiers),
    "<use>": _as_card_text,
    "(as long as this card is attached to a Pokémon, )?(it|this card) provides <units>"
    "( instead)?": _provide_energy,
    "(if|as long as) <test>, <rule>": _add_condition,
    "<rule>. the effect of [^.]+ doesn't stack": lambda text: _set_modifier_flags(
        text, stacks=False
    ),
    "<rule>. this effect of your [^.]+ can't be applied more than once per game": lambda text: (
        _set_modifier_flags(text, once_a_game=True)
    ),
    "<rule>, and( then)? discard this card": _discard_after_use,
    "this card can only be attached to an? <cards>. if this card is attached to anything other"
    " than [^.]+, discard this card": lambda cards: CardText(attaches_to=cards),
    _STAYS_DISCARDED: CardText(stays_discarded=True),
}

FRAMES: dict[str, Phrase] = {
    "price": {"<clause>": _as_price},
    "effect": _EFFECT,
    "play": _PLAY,
    "offer": _OFFER,
    "use": _USE,
    "attack_event": _ATTACK_EVENT,
    "trigger": _TRIGGER,
    "units": _UNITS,
    "rule": _RULE,
    # All the text of a card that stays in play, and of one that is played and discarded.
    "rules": {"<rule>": lambda text: text, "<rule>. <rules>": _join_texts},
    "played": {
        "<play>": _as_card_text,
        f"<play>. {_STAYS_DISCARDED}": lambda play: CardText((play,), stays_discarded=True),
    },
}
# The phrases that may run past the end of a sentence.
LONG_FRAMES = {"effect", "play", "offer", "use", "rule", "rules", "modifiers", "does"}
