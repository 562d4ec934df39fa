"""An effect in words of our own, for cards whose printed text is not at hand."""

import re
from dataclasses import replace
from itertools import groupby
from typing import assert_never

from deckcheck import effects as fx
from deckcheck.cards.card import Condition, Kind
from deckcheck.cards.energy import EVERY_TYPE, type_names
from deckcheck.effects import Side, Stat, Until, Zone
from deckcheck.effects.naming import (
    EVENTS,
    WHOSE,
    card_names,
    condition,
    each_of,
    is_negative,
    one_of,
    pokemon_names,
    so_much,
    some_cards,
    zone_name,
)
from deckcheck.support import listed

_UNTIL = {
    Until.THIS_TURN: "in this turn",
    Until.THEIR_NEXT_TURN: "in the opponent's next turn",
    Until.MY_NEXT_TURN: "in your next turn",
}
_FOR_BOTH = "this works for both players"
_IT = pokemon_names(fx.IT)
_IGNORED = {
    fx.Ignores.WEAKNESS: "Weakness",
    fx.Ignores.RESISTANCE: "Resistance",
    fx.Ignores.EFFECTS: "any effects on the Pokémon that is hit",
}
_WAYS = dict.fromkeys([Zone.BENCH, Zone.TOP, Zone.BOTTOM], "on") | {Zone.DECK: "back into"}
# `who` has the modifier, `foe` is what it is against, and <a thing> is its amount of that thing.
_STATS = {
    Stat.HP: "{who} has <HP>",
    Stat.RETREAT_COST: "{who} retreats for <Energy>",
    Stat.ATTACK_COST: "{who} needs <Colorless Energy> for {attacks}",
    Stat.ANY_ENERGY_LESS: "{who} can lack {amount} Energy of any type for {attacks}",
    Stat.DAMAGE_DEALT: "with {attacks}, {who} does <damage> to the opponent's Active {foe}",
    Stat.DAMAGE_DEALT_ANYWHERE: "with {attacks}, {who} does <damage>",
    Stat.DAMAGE_TAKEN: "{who} takes <damage> from attacks{of_a_foe}",
    Stat.DAMAGE_FROM_OPPONENT: "{who} takes <damage> from attacks of opposing {foe}",
    Stat.POISON: "{who} gets <damage counters> from Poison",
    Stat.BURN: "{who} gets <damage counters> from a Burn",
    Stat.PRIZES_GIVEN: "{who} gives <Prizes> when an attack{of_a_foe} Knocks it Out",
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
    Stat.NO_CURE_BY_EVOLVING: "{who} stays {conditions} when it evolves",
    Stat.EVOLVES_AT_ONCE: "after your first turn, {who} can evolve into {foe} with no wait",
    Stat.EVOLVES_FIRST_TURN: "{who} can evolve with no wait, even on your first turn",
    Stat.ATTACKS_FIRST_TURN: "{who} can attack on the game's first turn",
    Stat.ATTACKS_TWICE: "{who} can attack twice in a turn",
    Stat.EARLIER_ATTACKS: "{who} can use the attacks of the cards beneath",
    Stat.IGNORES_EFFECTS: "the damage of {who} ignores effects on the opponent's Active Pokémon",
    Stat.NO_PLAYING: "no {foe} can be played from {whose} hand",
    Stat.BENCH_SIZE: "{whose} Bench has <places>",
}


def attack_in_words(effect: fx.Effect) -> str:
    return _sentences([*_terms(effect), *_clauses(list(fx.outline(effect.steps)), 0)])


def card_in_words(text: fx.CardText, kind: Kind) -> str:
    """What a Trainer or an Energy does, or an Ability if `kind` is a Pokémon's."""
    parts = [f"only for {card_names(text.attaches_to)}"] if text.attaches_to else []
    for effect in text.effects:
        price = [f"{_move(effect.price)}, or you cannot use this"] if effect.price else []
        first, *rest = price + _clauses(list(fx.outline(effect.steps)), 0) or ["do nothing"]
        occasion = _occasion(effect, kind)
        if isinstance(effect.when, fx.Event) and effect.needs != 1:  # Nobody chooses to use it.
            occasion += f"if {condition(effect.needs)}, "
            effect = replace(effect, needs=1)
        parts += [occasion + first, *rest, *_terms(effect)]
    parts += map(modifier_in_words, text.modifiers)
    parts += ["it cannot be taken back from the discard pile"] * text.stays_discarded
    return _sentences(parts + [_FOR_BOTH] * (kind is Kind.STADIUM))


def steps_in_words(steps: fx.Steps) -> str:
    return ", and ".join(_clauses(list(fx.outline(steps)), 0)) or "do nothing"


def _sentences(parts: list[str]) -> str:
    return " ".join(f"{part[0].upper()}{part[1:]}." for part in parts)


def _terms(effect: fx.Effect) -> list[str]:
    terms = [f"use this only if {condition(effect.needs)}"] if effect.needs != 1 else []
    terms += ["use only one of this name in a turn"] * effect.once_by_name
    return terms + ["this is allowed on the game's first turn"] * effect.on_first_turn


def _occasion(effect: fx.Effect, kind: Kind) -> str:
    if isinstance(effect.when, fx.Event):
        if effect.when in (fx.Event.TURN_ENDS, fx.Event.CHECKUP):
            return f"when {EVENTS[effect.when]}, "
        return f"when {one_of(effect.subject)} {EVENTS[effect.when]}, "
    if kind in (Kind.ITEM, Kind.SUPPORTER):
        return ""
    return "once in your turn, " if effect.when is fx.Use.ONCE_A_TURN else "at will in your turn, "


def _clauses(placed: list[fx.Placed], depth: int) -> list[str]:
    """The steps of an outline, each branch once with all that lies in it."""
    clauses = []
    for branch, members in groupby(placed, lambda each: each.path[depth : depth + 1]):
        inside = list(members)
        if branch and (choice := _short_choice(branch[0].step)):
            clauses += [] if branch[0].way else [choice]
        elif branch:
            clauses.append(
                _moving_counters(inside) or _branch(branch[0], _clauses(inside, depth + 1))
            )
        else:
            clauses += [step_in_words(each.step) for each in inside]
    return clauses


def _short_choice(step: fx.Step) -> str:
    """Sum up a choice whose options would repeat themselves. Return "" for any other step."""
    match step:
        case fx.OneOf(((one, other), (first,), (second,))) if (one, other) == (first, second):
            return f"do one or both: {steps_in_words((one,))}; {steps_in_words((other,))}"
        case fx.OneOf(((fx.Cure(to),), *_) as options) if options == tuple(
            (fx.Cure(to, (kind,)),) for kind in Condition
        ):
            return f"cure {pokemon_names(to)} of one Special Condition"
    return ""


def _moving_counters(placed: list[fx.Placed]) -> str:
    """Sums up a move of counters, which has an option for each number. Empty for other steps."""
    taken = [each for each in placed if isinstance(each.step, fx.Heal) and each.step.to_move]
    put = [each for each in placed if isinstance(each.step, fx.PutCounters)]
    if len(taken) < 2 or len(taken) + len(put) < len(placed) or not put:
        return ""

    def chosen(each: fx.Placed) -> str:
        choices = [branch.step for branch in each.path if isinstance(branch.step, fx.Choose)]
        return one_of(choices[-1].among) if choices else pokemon_names(fx.SELF)

    return f"move up to {len(taken)} damage counters from {chosen(taken[0])} to {chosen(put[0])}"


def _branch(branch: fx.Branch, clauses: list[str]) -> str:
    inside = "; ".join(clauses) if len(clauses) > 2 else ", and ".join(clauses)
    match step := branch.step:
        case fx.If(test, then):
            if branch.way and then:
                return f"otherwise {inside}"
            return f"if {condition(test, holds=not branch.way)}, {inside}"
        case fx.OneOf(options):
            opening = "you may" if () in options else "either"
            return f"{'or' if branch.way else opening} {inside}"
        case fx.Repeat(times):
            return f"{inside}, {so_much(times, 'time')}".replace(", 1 time for", " for")
        case fx.Choose(among, _, count, optional):
            number = "one" if count == 1 else f"{'up to ' * optional}{count}"
            chosen = one_of(among, "each" if count >= fx.FULLEST_BOARD else number)
            if _IT not in inside:
                return f"for {chosen}, {inside}"
            return inside.replace(_IT, chosen, 1)
    assert_never(step)


def step_in_words(step: fx.PlainStep | fx.Flip) -> str:
    match step:
        case fx.Flip(coins):
            return (
                "flip until you get tails" if coins == fx.ALL else f"flip {so_much(coins, 'coin')}"
            )
        case fx.Damage(amount, to, ignores):
            unaffected = f", ignoring {listed(_IGNORED[i] for i in ignores)}" if ignores else ""
            target = "" if to == fx.DEFENDER else f" to {each_of(to)}"
            return f"do {so_much(amount, 'damage', 'damage', target)}{unaffected}"
        case fx.PutCounters(fx.Fact.MOVED, to):
            return f"put as many damage counters on {each_of(to)}"
        case fx.PutCounters(counters, to):
            return f"put {so_much(counters, 'damage counter', after=f' on {each_of(to)}')}"
        case fx.Heal(amount, to, to_move):
            how_much = so_much(amount, "damage", "damage", f" from {each_of(to)}")
            return f"take up to {how_much}" if to_move else f"heal {how_much}"
        case fx.Inflict(inflicted, to):
            return f"make {pokemon_names(to)} {inflicted}"
        case fx.Cure(to, conditions):
            what = "Special Conditions" if len(conditions) == len(Condition) else listed(conditions)
            return f"cure {pokemon_names(to)} of {what}"
        case fx.KnockOut(to):
            return f"Knock Out {each_of(to)}"
        case fx.Draw(count, side):
            who = "have the opponent draw" if side is Side.THEIRS else "draw"
            if fx.fills_the_hand(step) and isinstance(count, fx.Sum):
                return f"{who} up to a hand of {so_much(count.terms[0], 'card')}"
            return f"{who} {so_much(count, 'card')}"
        case fx.Move():
            return _move(step)
        case fx.Switch(among, they_choose):
            return f"make {one_of(among)} Active{', as the opponent chooses' * they_choose}"
        case fx.PickUp(pokemon, to, attachments_to):
            rest = "with" if to is attachments_to else "and discard"
            place = zone_name(to, Side.MINE).replace("your", "its owner's")
            return f"put {each_of(pokemon)} into {place}, {rest} all that it holds"
        case fx.Lasting(modifier, until, on_a_chosen_attack):
            chosen = replace(modifier, attack="the attack that you name")
            return (
                f"{_UNTIL[until]}, {modifier_in_words(chosen if on_a_chosen_attack else modifier)}"
            )
        case fx.UseAttack(of):
            return f"use an attack of {one_of(of)}"
        case fx.RevealHand():
            return "see the opponent's hand"
        case fx.EndTurn():
            return "end your turn"
    assert_never(step)


def _move(move: fx.Move) -> str:
    is_held = move.from_zone is Zone.ATTACHED
    source = one_of(move.holders, "any") if is_held else zone_name(move.from_zone, move.side)
    destination = zone_name(move.to, move.holders.side if is_held else move.side)
    way = f"{_WAYS.get(move.to, 'into')} {destination}"
    cards = _cards_moved(move)
    match move.from_zone, move.to:
        case Zone.STADIUM, Zone.DISCARD:
            return "discard the Stadium"
        case Zone.HAND, _ if _is_all(move):
            verb = {Zone.DISCARD: "discard {}"}.get(move.to, "shuffle {} and put it {}")
            return ("shuffle {} {}" if move.to is Zone.DECK else verb).format(source, way)
        case Zone.ASIDE, _ if _is_all(move):
            return "discard the rest" if move.to is Zone.DISCARD else f"put the rest {way}"
        case _, Zone.ATTACHED:
            onto = one_of(move.onto) if move.count == 1 else one_of(move.onto, "any")
            return f"{'move' if is_held else 'attach'} {cards} from {source} to {onto}"
        case _, Zone.EVOLVING:
            how = ", skipping a stage" * move.skips_a_stage
            if move.at_once:
                how += ", even if it is new in play"
            else:
                how += " (not in your first turn, nor one that is new in play)"
            return f"evolve {one_of(move.onto)} with {cards} from {source}{how}"
        case _, Zone.DISCARD:
            return f"discard {cards} from {source}"
        case Zone.DECK, Zone.ASIDE:
            return f"find {cards} in {source}"
        case _, Zone.ASIDE:
            return f"look at {cards} from {source}"
        case Zone.DECK, _:
            return f"find {cards} in {source}, and put {'it' if move.count == 1 else 'them'} {way}"
    return f"{'shuffle' if move.to is Zone.DECK else 'put'} {cards} from {source} {way}"


def _is_all(move: fx.Move) -> bool:
    return move.count == fx.ALL and move.cards == fx.ANY_CARD and not move.optional


def _cards_moved(move: fx.Move) -> str:
    one, several = card_names(move.cards), card_names(move.cards, several=True)
    if move.count == fx.ALL:
        return f"{'any number of' if move.optional else 'all'} {several}"
    if isinstance(move.count, fx.Sum) and is_negative(move.count):  # So many, less those to keep.
        cards = f"all but {so_much(fx.times(-1, move.count.terms[-1]), one, several)}"
    elif move.count is fx.Fact.MOVED:
        cards = f"{'up to ' * move.optional}as many {several}"
    elif move.optional or not isinstance(move.count, int):
        cards = "up to " * move.optional + so_much(move.count, one, several)
    else:
        cards = some_cards(move.count, move.cards)
    cards += " of different types" * move.different_types + " at random" * move.at_random
    return cards + ", as the opponent chooses," * move.they_choose


def modifier_in_words(modifier: fx.Modifier) -> str:
    amount, who = modifier.amount, each_of(modifier.to)
    if modifier.cost is not None:
        cost = " + ".join(type_names(modifier.cost)) or "no Energy"
        words = f"{who} needs just {cost} for {modifier.attack or 'its attacks'}"
    else:
        words = _STATS[modifier.stat].format(
            who=who,
            whose=WHOSE[modifier.to.side],
            foe=card_names(modifier.against or fx.POKEMON),
            of_a_foe=f" of any {card_names(modifier.against)}" if modifier.against else "",
            attacks=modifier.attack or "its attacks",
            amount=amount,
            least=f", when they would do {amount} or more" if amount else "",
            weakness="".join(type_names(modifier.weakness)) or "gone",
            energy=card_names(modifier.against) if modifier.against else "this card",
            units=" + ".join(f"{_unit(unit)} Energy" for unit in modifier.provides),
            conditions=listed(modifier.conditions, "or"),
        )
        words = re.sub("<(.+)>", lambda thing: _more_or_less(amount, thing[1]), words)
    words += f", if {condition(modifier.when)}" if modifier.when != 1 else ""
    words += ", once in a game" * modifier.once_a_game
    words += ", and a second one adds nothing" * (not modifier.stacks)
    return words + ", and then this card is discarded" * modifier.is_used_up


def _more_or_less(amount: fx.Amount, things: str) -> str:
    if amount == -fx.ALL:
        return f"no {things}"
    way, size = ("less", fx.times(-1, amount)) if is_negative(amount) else ("more", amount)
    return so_much(size, f"{way} {things.removesuffix('s')}", f"{way} {things}")


def _unit(types: str) -> str:
    return "any" if types == EVERY_TYPE else listed(type_names(types), "or")
