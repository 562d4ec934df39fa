"""An effect in words of our own, for cards whose printed text is not at hand."""

from dataclasses import replace
from itertools import groupby
from typing import assert_never

from deckcheck.cards import effects as fx
from deckcheck.cards.card import Condition, Kind
from deckcheck.cards.effects import Side, Stat, Until, Zone
from deckcheck.cards.effects.naming import (
    EVENTS,
    WHOSE,
    card_names,
    condition,
    pokemon_names,
    quantity,
    some_cards,
    zone_name,
)
from deckcheck.cards.energy import EVERY_TYPE, type_names
from deckcheck.support import counted, listed

_UNTIL = {
    Until.THIS_TURN: "in this turn",
    Until.THEIR_NEXT_TURN: "in their next turn",
    Until.MY_NEXT_TURN: "in your next turn",
}
_WAYS = dict.fromkeys([Zone.BENCH, Zone.TOP, Zone.BOTTOM], "on") | {Zone.DECK: "back into"}
# `who` has the modifier, `foe` is what it is against, and `change` is its amount with a sign.
_STATS = {
    Stat.HP: "{change} HP for {who}",
    Stat.RETREAT_COST: "{change} to the retreat cost of {who}",
    Stat.ATTACK_COST: "{change} Colorless to the cost of {attacks} of {who}",
    Stat.ANY_ENERGY_LESS: "{attacks} of {who} can lack {amount} Energy of any type",
    Stat.DAMAGE_DEALT: "{change} damage from {attacks} of {who} to their Active {foe}",
    Stat.DAMAGE_DEALT_ANYWHERE: "{change} damage from {attacks} of {who}",
    Stat.DAMAGE_TAKEN: "{change} damage to {who} from attacks of any {foe}",
    Stat.DAMAGE_FROM_OPPONENT: "{change} damage to {who} from attacks of opposing {foe}",
    Stat.POISON: "{change} counters from Poison on {who}",
    Stat.BURN: "{change} counters from a Burn on {who}",
    Stat.PRIZES_GIVEN: "{change} Prizes when an attack of any {foe} Knocks Out {who}",
    Stat.WEAKNESS: "the Weakness of {who} is {weakness}",
    Stat.PROVIDES: "on {who}, {energy} counts as {units}",
    Stat.NO_DAMAGE: "attacks of opposing {foe} do no damage to {who}{least}",
    Stat.FLIP_TO_PREVENT: "on a flip of heads, an attack does no damage to {who}",
    Stat.SURVIVES: "an attack that would Knock Out {who} leaves it 10 HP",
    Stat.FLIP_TO_SURVIVE: "on a flip of heads, an attack that would Knock Out {who} leaves 10 HP",
    Stat.NO_EFFECTS: "attacks of opposing {foe} have no effect but damage on {who}",
    Stat.NO_ABILITY_EFFECTS: "Abilities of opposing {foe} have no effect on {who}",
    Stat.NO_TRAINER_EFFECTS: "the opponent's {foe} cards have no effect on {who}",
    Stat.NO_COUNTERS: "opposing attacks and Abilities put no damage counters on {who}",
    Stat.NO_CONDITIONS: "{who} cannot be {conditions}",
    Stat.NO_ATTACK: "{who} cannot use {attacks}",
    Stat.FLIP_TO_ATTACK: "{who} must flip heads to attack",
    Stat.NO_RETREAT: "{who} cannot retreat",
    Stat.NO_ABILITIES: "no Ability works for {who}",
    Stat.NO_SELF_KNOCK_OUT: "no Ability by which it Knocks itself Out works for {who}",
    Stat.NO_TOOLS: "no Tool works on {who}",
    Stat.NO_MOVING_COUNTERS: "damage counters cannot be moved from {who}",
    Stat.NO_HEALING: "{who} cannot be healed",
    Stat.NO_CURE_BY_EVOLVING: "{who} stay {conditions} when they evolve",
    Stat.EVOLVES_AT_ONCE: "after your first turn, {who} can evolve into {foe} with no wait",
    Stat.EVOLVES_FIRST_TURN: "{who} can evolve with no wait, even on your first turn",
    Stat.ATTACKS_FIRST_TURN: "{who} can attack on the game's first turn",
    Stat.ATTACKS_TWICE: "{who} can attack twice in a turn",
    Stat.EARLIER_ATTACKS: "{who} can use the attacks of the cards beneath",
    Stat.IGNORES_EFFECTS: "the damage of {who} ignores effects on their Active Pokémon",
    Stat.NO_PLAYING: "no {foe} can be played from {whose} hand",
    Stat.BENCH_SIZE: "{change} places on {whose} Bench",
}


def attack_in_words(effect: fx.Effect) -> str:
    return _sentences([*_terms(effect), steps_in_words(effect.steps)])


def card_in_words(text: fx.CardText, kind: Kind) -> str:
    """What a Trainer or an Energy does, or an Ability if `kind` is a Pokémon's."""
    parts = [f"only for {card_names(text.attaches_to)}"] if text.attaches_to else []
    for effect in text.effects:
        parts += [*_terms(effect), _occasion(effect, kind) + steps_in_words(effect.steps)]
    parts += map(_modifier, text.modifiers)
    parts += ["it cannot be taken back from the discard pile"] * text.stays_discarded
    return _sentences((["for each player"] if kind is Kind.STADIUM else []) + parts)


def steps_in_words(steps: fx.Steps) -> str:
    return _joined(list(fx.outline(steps)), 0) or "do nothing"


def _sentences(parts: list[str]) -> str:
    return " ".join(f"{part[0].upper()}{part[1:]}." for part in parts)


def _terms(effect: fx.Effect) -> list[str]:
    terms = [f"only if {condition(effect.needs)}"] if effect.needs != 1 else []
    terms += [f"first, {_move(effect.price)}"] if effect.price else []
    terms += ["only one of this name in a turn"] * effect.once_by_name
    return terms + ["allowed on the game's first turn"] * effect.on_first_turn


def _occasion(effect: fx.Effect, kind: Kind) -> str:
    if isinstance(effect.when, fx.Event):
        if effect.when in (fx.Event.TURN_ENDS, fx.Event.CHECKUP):
            return f"when {EVENTS[effect.when]}, "
        one_of = "" if effect.subject.spot in (fx.Spot.SELF, fx.Spot.ACTIVE) else "one of "
        return f"when {one_of}{pokemon_names(effect.subject)} {EVENTS[effect.when]}, "
    if kind in (Kind.ITEM, Kind.SUPPORTER):
        return ""
    return "once in your turn, " if effect.when is fx.Use.ONCE_A_TURN else "at will in your turn, "


def _joined(placed: list[fx.Placed], depth: int) -> str:
    """The steps of an outline, each branch once with all that lies in it."""
    clauses = []
    for branch, members in groupby(placed, lambda each: each.path[depth : depth + 1]):
        inside = list(members)
        if branch:
            clauses.append(_branch(branch[0], _joined(inside, depth + 1)))
        else:
            clauses += [_step(each.step) for each in inside]
    return "; ".join(clauses)


def _branch(branch: fx.Branch, inside: str) -> str:
    inside = f"[{inside}]" if "; " in inside else inside
    match step := branch.step:
        case fx.If(test, then):
            if branch.way and then:
                return f"otherwise {inside}"
            return f"if {condition(test, holds=not branch.way)}, {inside}"
        case fx.OneOf(options):
            opening = "you may" if () in options else "either"
            return f"{'or' if branch.way else opening} {inside}"
        case fx.Repeat(times):
            return f"{quantity(times)} times, {inside}"
        case fx.Choose(among, _, count, optional):
            how_many = "each" if count >= fx.FULLEST_BOARD else f"{'up to ' * optional}{count}"
            return f"for {how_many} of {pokemon_names(among)}, {inside}"
    assert_never(step)


def _step(step: fx.PlainStep | fx.Flip) -> str:
    match step:
        case fx.Flip(coins):
            return "flip until tails" if coins == fx.ALL else f"flip {_of(coins, 'coin')}"
        case fx.Damage(amount, to, ignores):
            unaffected = f", ignoring {listed(ignores)}" if ignores else ""
            target = "" if to == fx.DEFENDER else f" to {pokemon_names(to)}"
            return f"do {_bracketed(amount)} damage{target}{unaffected}"
        case fx.PutCounters(counters, to):
            return f"put {_of(counters, 'damage counter')} on {pokemon_names(to)}"
        case fx.Heal(amount, to, to_move):
            verb = "take" if to_move else "heal"
            return f"{verb} {_bracketed(amount)} damage off {pokemon_names(to)}"
        case fx.Inflict(inflicted, to):
            return f"make {pokemon_names(to)} {inflicted}"
        case fx.Cure(to, conditions):
            what = "Special Conditions" if len(conditions) == len(Condition) else listed(conditions)
            return f"cure {pokemon_names(to)} of {what}"
        case fx.KnockOut(to):
            return f"Knock Out {pokemon_names(to)}"
        case fx.Draw(count, side):
            who = "they draw" if side is Side.THEIRS else "draw"
            if fx.fills_the_hand(step) and isinstance(count, fx.Sum):
                return f"{who} up to a hand of {_of(count.terms[0], 'card')}"
            return f"{who} {_of(count, 'card')}"
        case fx.Move():
            return _move(step)
        case fx.Switch(among, they_choose):
            one_of = "one of " * (among.spot is fx.Spot.BENCH)
            return f"make {one_of}{pokemon_names(among)} Active{', as they choose' * they_choose}"
        case fx.PickUp(pokemon, to, attachments_to):
            rest = "with" if to is attachments_to else "and discard"
            return f"put {pokemon_names(pokemon)} into the {to}, {rest} all that it holds"
        case fx.Lasting(modifier, until, on_a_chosen_attack):
            chosen = replace(modifier, attack="the attack that you name")
            return f"{_UNTIL[until]}, {_modifier(chosen if on_a_chosen_attack else modifier)}"
        case fx.UseAttack(of):
            return f"use an attack of {pokemon_names(of)}"
        case fx.RevealHand():
            return "they show their hand"
        case fx.EndTurn():
            return "end your turn"
    assert_never(step)


def _bracketed(amount: fx.Amount) -> str:
    return quantity(amount) if isinstance(amount, int) else f"({quantity(amount)})"


def _of(amount: fx.Amount, noun: str) -> str:
    return counted(amount, noun) if isinstance(amount, int) else f"{_bracketed(amount)} {noun}s"


def _move(move: fx.Move) -> str:
    several = card_names(move.cards, several=move.count != 1)
    if (move.from_zone, move.to) == (Zone.STADIUM, Zone.DISCARD):
        return "discard the Stadium"
    if (move.from_zone, move.count, move.cards) == (Zone.HAND, fx.ALL, fx.ANY_CARD) and not (
        move.optional or move.to is Zone.BOTTOM
    ):
        hand = zone_name(Zone.HAND, move.side)
        return (
            f"discard {hand}" if move.to is Zone.DISCARD else f"shuffle {hand} into the {move.to}"
        )
    if (move.from_zone, move.count, move.cards) == (Zone.ASIDE, fx.ALL, fx.ANY_CARD):
        return f"put the rest {_WAYS.get(move.to, 'into')} {zone_name(move.to, move.side)}"
    if move.count == fx.ALL:
        cards = f"{'any number of' if move.optional else 'all'} {several}"
    elif move.optional or not isinstance(move.count, int):
        cards = f"{'up to ' * move.optional}{_bracketed(move.count)} {several}"
    else:
        cards = some_cards(move.count, move.cards)
    cards += " of different types" * move.different_types + " at random" * move.at_random
    cards += " that they choose" * (move.they_choose and move.count != fx.ALL)
    is_held = move.from_zone is Zone.ATTACHED
    source = pokemon_names(move.holders) if is_held else zone_name(move.from_zone, move.side)
    if move.to in (Zone.ATTACHED, Zone.EVOLVING):
        how = ", skipping a stage" * move.skips_a_stage
        if move.to is Zone.ATTACHED:
            return f"attach {cards} from {source} to {pokemon_names(move.onto)}"
        return f"evolve one of {pokemon_names(move.onto)} with {cards} from {source}{how}"
    if move.to in (Zone.DISCARD, Zone.ASIDE):
        return f"{'discard' if move.to is Zone.DISCARD else 'look at'} {cards} from {source}"
    way = "into" if move.to is Zone.DECK else _WAYS.get(move.to, "into")
    destination = zone_name(move.to, move.holders.side if is_held else move.side)
    verb = "shuffle" if move.to is Zone.DECK else "put"
    if move.from_zone is Zone.DECK:
        them = "it" if move.count == 1 else "them"
        return f"find {cards} in {source}, and put {them} {way} {destination}"
    return f"{verb} {cards} from {source} {way} {destination}"


def _modifier(modifier: fx.Modifier) -> str:
    amount, who = modifier.amount, pokemon_names(modifier.to)
    attacks = modifier.attack or "the attacks"
    signed = quantity(amount) if quantity(amount).startswith("-") else f"+{quantity(amount)}"
    if modifier.cost is not None:
        words = f"{attacks} of {who} costs {' + '.join(type_names(modifier.cost)) or 'nothing'}"
    elif modifier.stat is Stat.RETREAT_COST and amount == -fx.ALL:
        words = f"retreat is free for {who}"
    else:
        words = _STATS[modifier.stat].format(
            who=who,
            whose=WHOSE[modifier.to.side],
            foe=card_names(modifier.against or fx.POKEMON),
            attacks=attacks,
            amount=amount,
            change="minus all" if amount == -fx.ALL else signed,
            least=f", when they would do {amount} or more" if amount else "",
            weakness="".join(type_names(modifier.weakness)) or "gone",
            energy=card_names(modifier.against) if modifier.against else "this card",
            units=" + ".join(f"{_unit(unit)} Energy" for unit in modifier.provides),
            conditions=listed(modifier.conditions, "or"),
        )
    words += f", if {condition(modifier.when)}" if modifier.when != 1 else ""
    words += ", once in a game" * modifier.once_a_game + ", not added up" * (not modifier.stacks)
    return words + ", and then this card is discarded" * modifier.is_used_up


def _unit(types: str) -> str:
    return "any" if types == EVERY_TYPE else listed(type_names(types), "or")
