"""The frames around the clauses of a Trainer, a Special Energy or an Ability.

They say when it may be used, what it costs, what sets it off, and while what it holds.
"""

from dataclasses import replace
from typing import NamedTuple

from deckcheck.cards.energy import EVERY_TYPE
from deckcheck.effects import *
from deckcheck.effects.grammar.assembly import plain_effect
from deckcheck.effects.grammar.modifiers import changed, only_if
from deckcheck.effects.grammar.nouns import THIS_CARD, having, narrowed
from deckcheck.effects.grammar.parser import Phrase, Templates

_BY_AN_ATTACK = "(an attack from your opponent's Pokémon|an opponent's attack)"
_OR_NOT_AT_ALL = r"\(If you (can't|have no other cards)[^.]*, you can't use this card.\)"
_STAYS_DISCARDED = "this card can't be put into your hand or deck from the discard pile"
_IN_ITS_TURN = "( during your turn)?"


class Trigger(NamedTuple):
    event: Event
    subject: InPlay = SELF


def _needing(test: Amount, effect: Effect) -> Effect:
    return replace(effect, needs=both(test, effect.needs))


def _priced(price: Move, effect: Effect) -> Effect | None:
    return None if effect.price else replace(effect, price=price)


def _price(clauses: Steps) -> Move | None:
    match clauses:
        case (Move(Zone.HAND | Zone.ATTACHED, side=Side.MINE, optional=False) as move,):
            return move if move.count != ALL and move.holders == SELF else None
    return None


def _on(trigger: Trigger, effect: Effect) -> Effect | None:
    if effect.price or effect.when is not Use.ONCE_A_TURN:
        return None
    return replace(effect, when=trigger.event, subject=trigger.subject)


def _optional(effect: Effect) -> Effect:
    return replace(effect, steps=(OneOf((effect.steps, ())),))


def _once_a_turn_on(trigger: Trigger, effect: Effect) -> Effect | None:
    return _on(trigger, _optional(replace(effect, once_a_turn=True)))


def _about(who: InPlay | None, event: Event) -> Trigger | None:
    return Trigger(event, who) if who else None


def _befalls(who: InPlay, trigger: Trigger) -> Trigger:
    return Trigger(trigger.event, having(who, trigger.subject.having))


def _while_it(test: Amount, trigger: Trigger) -> Trigger:
    return trigger._replace(subject=having(trigger.subject, test))


def _text(effect: Effect | None) -> CardText | None:
    return CardText((effect,)) if effect else None


def _provided(test: Amount, text: CardText) -> CardText | None:
    if text.attaches_to or text.stays_discarded:
        return None
    effects = tuple(_needing(test, effect) for effect in text.effects)
    return CardText(effects, only_if(test, text.modifiers))


def _with_modifiers(text: CardText, **fields: bool) -> CardText | None:
    return None if text.effects else replace(text, modifiers=changed(text.modifiers, **fields))


def _used_up(text: CardText) -> CardText | None:
    stats = {modifier.stat for modifier in text.modifiers}
    is_a_defence = stats <= {Stat.SURVIVES, Stat.DAMAGE_FROM_OPPONENT}
    return _with_modifiers(text, is_used_up=True) if is_a_defence else None


def _joined(first: CardText, second: CardText) -> CardText:
    return CardText(
        first.effects + second.effects,
        first.modifiers + second.modifiers,
        first.attaches_to or second.attaches_to,
        first.stays_discarded or second.stays_discarded,
    )


def _provides(units: tuple[str, ...]) -> CardText:
    return CardText(modifiers=(Modifier(Stat.PROVIDES, provides=units),))


_EFFECT: Templates = {
    "<text>": plain_effect,
    '<effect>. you can\'t use more than 1 (Ability that has "[\\w-]+" in its name|[^.]+ Ability)'
    " (each|during your) turn": lambda effect: replace(effect, once_by_name=True),
    "<effect>. you can't use this (card|Ability) during your first turn": lambda effect: _needing(
        negated(FIRST_TURN), effect
    ),
}

# An Item or a Supporter.
_PLAY: Templates = {
    "you can use this card only if you <price>. <play>": _priced,
    f"<price>. {_OR_NOT_AT_ALL} <play>": _priced,
    "<price>. if you (do|[^.,]+ in this way), <effect>. " + _OR_NOT_AT_ALL: _priced,
    "you can use this card only if <test>. <play>": _needing,
    "you can use this card only when it is the last card in your hand. <play>": lambda effect: (
        _needing(negated(MY_HAND), effect)
    ),
    "you can use this card only if you go second, and only during your first turn. <play>": (
        lambda effect: _needing(FIRST_TURN_GOING_SECOND, effect)
    ),
    "you can use this card only during your first turn. <play>": lambda effect: _needing(
        FIRST_TURN, effect
    ),
    "if you go first, you may use this card during your first turn. <play>": lambda effect: replace(
        effect, on_first_turn=True
    ),
    "<effect>": lambda effect: effect,
}

# What follows "once during your turn".
_OFFER: Templates = {
    "if <test>, <offer>": _needing,
    "you may use this Ability. <effect>": lambda effect: effect,
    "you may <price> in order to (use this Ability. )?<effect>": _priced,
    "you may <effect>": lambda effect: effect,
}

_USE: Templates = {
    "once during your turn, <trigger>, <offer>": _once_a_turn_on,
    "once during your turn, <offer>": lambda effect: effect,
    "once during your first turn, <offer>": lambda effect: _needing(FIRST_TURN, effect),
    "as often as you like during your turn, <offer>": lambda effect: replace(
        effect, when=Use.AT_WILL
    ),
    "you must <price> in order to use this Ability. <use>": _priced,
    "<trigger>, <offer>": lambda trigger, effect: _on(trigger, _optional(effect)),
    "<trigger>, if <test>, <effect>": lambda trigger, test, effect: _on(
        trigger, _needing(test, effect)
    ),
    "<trigger>, <effect>": _on,
    "if this card is attached to 1 of your Pokémon, discard it at the end of your turn": Effect(
        (Move(Zone.ATTACHED, Zone.DISCARD, THIS_CARD),), when=Event.TURN_ENDS
    ),
}

_MISHAP: Templates = {
    f"is damaged by {_BY_AN_ATTACK}": Trigger(Event.DAMAGED),
    f"is Knocked Out by damage from {_BY_AN_ATTACK}": Trigger(Event.KNOCKED_OUT_BY_DAMAGE),
    "takes <bound> damage from an attack from your opponent's <cards>": lambda bound, cards: (
        Trigger(
            Event.DAMAGED,
            having(
                SELF, both(bound.on(Measure(IT, "last damage")), replace(DEFENDER, cards=cards))
            ),
        )
    ),
    "isn't <state>(,? and|,) <mishap>": lambda state, trigger: _while_it(negated(state), trigger),
    "is <state>(,? and|,) <mishap>": _while_it,
    "has <holding>(,? and|,) <mishap>": _while_it,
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
    "whenever any player puts an? <cards> onto their Bench during their turn": lambda cards: _about(
        narrowed(InPlay(Side.BOTH), cards), Event.BENCHED
    ),
    "whenever (any|either) player puts an? <cards> from their hand onto their Bench": (
        lambda cards: _about(narrowed(InPlay(Side.BOTH), cards), Event.BENCHED_FROM_HAND)
    ),
    "if this card is discarded by an effect of an attack used by this Pokémon": Trigger(
        Event.DISCARDED
    ),
    r"at the end of your turn( \(after your attack\))?": Trigger(Event.TURN_ENDS),
    "(during Pokémon Checkup|(at any time )?between turns)": Trigger(Event.CHECKUP),
    "(if|when) (1 of )?<whom> <mishap>": _befalls,
}

_UNITS: Templates = {
    "<cost> Energy": tuple,
    "every type of Energy,? but provides only <n> Energy at a time": lambda n: (EVERY_TYPE,) * n,
    "<n> in any combination of <cost> Energy and <cost> Energy": lambda n, *types: (
        ("".join(types),) * n
    ),
}

_RULE: Templates = {
    "<modifiers>": lambda modifiers: CardText(modifiers=modifiers),
    "<use>": _text,
    "(as long as this card is attached to a Pokémon, )?(it|this card) provides <units>"
    "( instead)?": _provides,
    "(if|as long as) <test>, <rule>": _provided,
    "<rule>. the effect of [^.]+ doesn't stack": lambda text: _with_modifiers(text, stacks=False),
    "<rule>. this effect of your [^.]+ can't be applied more than once per game": lambda text: (
        _with_modifiers(text, once_a_game=True)
    ),
    "<rule>, and( then)? discard this card": _used_up,
    "this card can only be attached to an? <cards>. if this card is attached to anything other"
    " than [^.]+, discard this card": lambda cards: CardText(attaches_to=cards),
    _STAYS_DISCARDED: CardText(stays_discarded=True),
}

FRAMES: dict[str, Phrase] = {
    "price": {"<clause>": _price},
    "effect": _EFFECT,
    "play": _PLAY,
    "offer": _OFFER,
    "use": _USE,
    "mishap": _MISHAP,
    "trigger": _TRIGGER,
    "units": _UNITS,
    "rule": _RULE,
    # All the text of a card that stays in play, and of one that is played and discarded.
    "rules": {"<rule>": lambda text: text, "<rule>. <rules>": _joined},
    "played": {
        "<play>": _text,
        f"<play>. {_STAYS_DISCARDED}": lambda play: CardText((play,), stays_discarded=True),
    },
}
LONG_FRAMES = {"effect", "play", "offer", "use", "rule", "rules", "modifiers", "does"}
