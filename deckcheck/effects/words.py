"""Describe a whole effect in English, for cards whose printed text is not at hand.

The `card` and `play` commands show these descriptions. The words are deckcheck's own.
"""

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
    describe_amount,
    describe_card_count,
    describe_cards,
    describe_each_of,
    describe_one_of,
    describe_pokemon,
    describe_test,
    is_negative,
    zone_name,
)
from deckcheck.support import listed

_UNTIL = {
    Until.THIS_TURN: "in this turn",
    Until.THEIR_NEXT_TURN: "in the opponent's next turn",
    Until.MY_NEXT_TURN: "in your next turn",
}
_THAT_POKEMON = describe_pokemon(fx.IT)
_IGNORED = {
    fx.Ignores.WEAKNESS: "Weakness",
    fx.Ignores.RESISTANCE: "Resistance",
    fx.Ignores.EFFECTS: "any effects on the Pokémon that is hit",
}
_PREPOSITIONS = dict.fromkeys([Zone.BENCH, Zone.TOP, Zone.BOTTOM], "on") | {Zone.DECK: "back into"}
# A sentence for each stat, which `describe_modifier` fills in. {who} has the modifier, {foe} is
# what it is against, and a noun in angle brackets gets the amount: <HP> becomes "20 more HP".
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


def describe_attack(effect: fx.Effect) -> str:
    """Describe an attack's effect in whole sentences."""
    return _join_sentences([*_describe_limits(effect), *_describe_each_step(effect.steps)])


def describe_card_text(text: fx.CardText, kind: Kind) -> str:
    """Describe a Trainer or an Energy in whole sentences, or an Ability if `kind` is a Pokémon."""
    clauses = []
    if text.attaches_to:
        clauses.append(f"only for {describe_cards(text.attaches_to)}")
    for effect in text.effects:
        actions = _describe_each_step(effect.steps)
        if effect.price:
            actions.insert(0, f"{_describe_move(effect.price)}, or you cannot use this")
        first, *rest = actions or ["do nothing"]
        occasion = _describe_occasion(effect, kind)
        # Nobody chooses to use a reaction, so "use this only if" would not suit its test.
        if isinstance(effect.when, fx.Event) and effect.needs != 1:
            occasion += f"if {describe_test(effect.needs)}, "
            effect = replace(effect, needs=1)
        clauses += [occasion + first, *rest, *_describe_limits(effect)]
    clauses += map(describe_modifier, text.modifiers)
    if text.stays_discarded:
        clauses.append("it cannot be taken back from the discard pile")
    if kind is Kind.STADIUM:
        clauses.append("this works for both players")
    return _join_sentences(clauses)


def describe_steps(steps: fx.Steps) -> str:
    """Describe steps as one phrase, with no capital letter or full stop."""
    return ", and ".join(_describe_each_step(steps)) or "do nothing"


def _describe_each_step(steps: fx.Steps) -> list[str]:
    """Return a clause for each step, or for each branch of a control step."""
    return _describe_outline(list(fx.outline(steps)), depth=0)


def _join_sentences(clauses: list[str]) -> str:
    """Join clauses into a text, giving each a capital letter and a full stop."""
    return " ".join(f"{clause[0].upper()}{clause[1:]}." for clause in clauses)


def _describe_limits(effect: fx.Effect) -> list[str]:
    """Return a clause for each rule about when the effect may be used."""
    clauses = []
    if effect.needs != 1:
        clauses.append(f"use this only if {describe_test(effect.needs)}")
    if effect.once_by_name:
        clauses.append("use only one of this name in a turn")
    if effect.on_first_turn:
        clauses.append("this is allowed on the game's first turn")
    return clauses


def _describe_occasion(effect: fx.Effect, kind: Kind) -> str:
    """Return the opening words that say when an effect happens, such as "once in your turn, "."""
    if isinstance(effect.when, fx.Event):
        if effect.when in (fx.Event.TURN_ENDS, fx.Event.CHECKUP):
            return f"when {EVENTS[effect.when]}, "
        return f"when {describe_one_of(effect.subject)} {EVENTS[effect.when]}, "
    if kind in (Kind.ITEM, Kind.SUPPORTER):
        return ""
    return "once in your turn, " if effect.when is fx.Use.ONCE_A_TURN else "at will in your turn, "


def _describe_outline(outline: list[fx.OutlinedStep], depth: int) -> list[str]:
    """Return a clause for each step at this depth, and one for each branch with all its steps."""
    clauses = []
    for branches, group in groupby(outline, lambda placed: placed.path[depth : depth + 1]):
        members = list(group)
        if not branches:
            clauses += [describe_step(placed.step) for placed in members]
            continue
        (branch,) = branches
        if summary := _summarize_choice(branch.step):
            if branch.way == 0:  # The summary covers the other options too.
                clauses.append(summary)
        elif summary := _summarize_counter_move(members):
            clauses.append(summary)
        else:
            clauses.append(_describe_branch(branch, _describe_outline(members, depth + 1)))
    return clauses


def _summarize_choice(step: fx.Step) -> str:
    """Sum up a choice whose options would repeat themselves. Return "" for any other step."""
    match step:
        case fx.OneOf((both, (first,), (second,))) if both == (first, second):
            return f"do one or both: {describe_steps((first,))}; {describe_steps((second,))}"
        case fx.OneOf(((fx.Cure(to),), *_) as options) if options == tuple(
            (fx.Cure(to, (kind,)),) for kind in Condition
        ):
            return f"cure {describe_pokemon(to)} of one Special Condition"
    return ""


def _summarize_counter_move(outline: list[fx.OutlinedStep]) -> str:
    """Sum up a move of damage counters, which has an option for each number of them.

    Return "" for any other steps.
    """
    taken = [
        placed for placed in outline if isinstance(placed.step, fx.Heal) and placed.step.to_move
    ]
    put = [placed for placed in outline if isinstance(placed.step, fx.PutCounters)]
    if len(taken) < 2 or len(taken) + len(put) < len(outline) or not put:
        return ""

    def describe_chosen(placed: fx.OutlinedStep) -> str:
        return (
            describe_one_of(placed.chosen_groups[-1])
            if placed.chosen_groups
            else describe_pokemon(fx.SELF)
        )

    source, target = describe_chosen(taken[0]), describe_chosen(put[0])
    return f"move up to {len(taken)} damage counters from {source} to {target}"


def _describe_branch(branch: fx.Branch, clauses: list[str]) -> str:
    """Describe one branch of a control step, given the clauses for the steps inside it."""
    inside = "; ".join(clauses) if len(clauses) > 2 else ", and ".join(clauses)
    match step := branch.step:
        case fx.If(test, then):
            if branch.way and then:
                return f"otherwise {inside}"
            return f"if {describe_test(test, holds=not branch.way)}, {inside}"
        case fx.OneOf(options):
            opening = "you may" if () in options else "either"
            return f"{'or' if branch.way else opening} {inside}"
        case fx.Repeat(times):
            return f"{inside}, {describe_amount(times, 'time')}".replace(", 1 time for", " for")
        case fx.Choose(among, _, count, optional):
            if count >= fx.FULLEST_BOARD:
                how_many = "each"
            elif count == 1:
                how_many = "one"
            else:
                how_many = f"up to {count}" if optional else str(count)
            chosen = describe_one_of(among, how_many)
            if _THAT_POKEMON not in inside:
                return f"for {chosen}, {inside}"
            return inside.replace(_THAT_POKEMON, chosen, 1)
    assert_never(step)


def describe_step(step: fx.PlainStep | fx.Flip) -> str:
    """Describe a plain step or a Flip as a clause, such as "draw 2 cards"."""
    match step:
        case fx.Flip(coins):
            if coins == fx.ALL:
                return "flip until you get tails"
            return f"flip {describe_amount(coins, 'coin')}"
        case fx.Damage(amount, to, ignores):
            ignored = [_IGNORED[what] for what in ignores]
            unaffected = f", ignoring {listed(ignored)}" if ignored else ""
            target = "" if to == fx.DEFENDER else f" to {describe_each_of(to)}"
            return f"do {describe_amount(amount, 'damage', 'damage', target)}{unaffected}"
        case fx.PutCounters(fx.Fact.MOVED, to):
            return f"put as many damage counters on {describe_each_of(to)}"
        case fx.PutCounters(counters, to):
            target = f" on {describe_each_of(to)}"
            return f"put {describe_amount(counters, 'damage counter', after=target)}"
        case fx.Heal(amount, to, to_move):
            how_much = describe_amount(amount, "damage", "damage", f" from {describe_each_of(to)}")
            return f"take up to {how_much}" if to_move else f"heal {how_much}"
        case fx.Inflict(inflicted, to):
            return f"make {describe_pokemon(to)} {inflicted}"
        case fx.Cure(to, conditions):
            what = "Special Conditions" if len(conditions) == len(Condition) else listed(conditions)
            return f"cure {describe_pokemon(to)} of {what}"
        case fx.KnockOut(to):
            return f"Knock Out {describe_each_of(to)}"
        case fx.Draw(count, side):
            who = "have the opponent draw" if side is Side.THEIRS else "draw"
            if fx.fills_the_hand(step) and isinstance(count, fx.Sum):
                return f"{who} up to a hand of {describe_amount(count.terms[0], 'card')}"
            return f"{who} {describe_amount(count, 'card')}"
        case fx.Move():
            return _describe_move(step)
        case fx.Switch(among, they_choose):
            chooser = ", as the opponent chooses" if they_choose else ""
            return f"make {describe_one_of(among)} Active{chooser}"
        case fx.PickUp(pokemon, to, attachments_to):
            rest = "with" if to is attachments_to else "and discard"
            place = zone_name(to, Side.MINE).replace("your", "its owner's")
            return f"put {describe_each_of(pokemon)} into {place}, {rest} all that it holds"
        case fx.Lasting(modifier, until, on_a_chosen_attack):
            if on_a_chosen_attack:
                modifier = replace(modifier, attack="the attack that you name")
            return f"{_UNTIL[until]}, {describe_modifier(modifier)}"
        case fx.UseAttack(of):
            return f"use an attack of {describe_one_of(of)}"
        case fx.RevealHand():
            return "see the opponent's hand"
        case fx.EndTurn():
            return "end your turn"
    assert_never(step)


def _describe_move(move: fx.Move) -> str:
    """Describe a move of cards as a clause, such as "discard an Energy from this Pokémon"."""
    is_attached = move.from_zone is Zone.ATTACHED
    if is_attached:
        source, owner = describe_one_of(move.holders, "any"), move.holders.side
    else:
        source, owner = zone_name(move.from_zone, move.side), move.side
    destination = f"{_PREPOSITIONS.get(move.to, 'into')} {zone_name(move.to, owner)}"
    cards = _describe_moved_cards(move)
    match move.from_zone, move.to:
        case Zone.STADIUM, Zone.DISCARD:
            return "discard the Stadium"
        case Zone.HAND, _ if _moves_every_card(move):
            if move.to is Zone.DISCARD:
                return f"discard {source}"
            if move.to is Zone.DECK:
                return f"shuffle {source} {destination}"
            return f"shuffle {source} and put it {destination}"
        case Zone.ASIDE, _ if _moves_every_card(move):
            return "discard the rest" if move.to is Zone.DISCARD else f"put the rest {destination}"
        case _, Zone.ATTACHED:
            onto = describe_one_of(move.onto, "one" if move.count == 1 else "any")
            return f"{'move' if is_attached else 'attach'} {cards} from {source} to {onto}"
        case _, Zone.EVOLVING:
            how = ", skipping a stage" if move.skips_a_stage else ""
            if move.at_once:
                how += ", even if it is new in play"
            else:
                how += " (not in your first turn, nor one that is new in play)"
            return f"evolve {describe_one_of(move.onto)} with {cards} from {source}{how}"
        case _, Zone.DISCARD:
            return f"discard {cards} from {source}"
        case Zone.DECK, Zone.ASIDE:
            return f"find {cards} in {source}"
        case _, Zone.ASIDE:
            return f"look at {cards} from {source}"
        case Zone.DECK, _:
            pronoun = "it" if move.count == 1 else "them"
            return f"find {cards} in {source}, and put {pronoun} {destination}"
    return f"{'shuffle' if move.to is Zone.DECK else 'put'} {cards} from {source} {destination}"


def _moves_every_card(move: fx.Move) -> bool:
    """Return whether the move must take every card of its zone."""
    return move.count == fx.ALL and move.cards == fx.ANY_CARD and not move.optional


def _describe_moved_cards(move: fx.Move) -> str:
    """Describe which cards a move takes and how many, such as "up to 2 Basic Pokémon"."""
    singular, plural = describe_cards(move.cards), describe_cards(move.cards, several=True)
    if move.count == fx.ALL:
        return f"{'any number of' if move.optional else 'all'} {plural}"
    up_to = "up to " if move.optional else ""
    if isinstance(move.count, fx.Sum) and is_negative(move.count):
        # The count is all the cards, minus the number to keep.
        kept = fx.times(-1, move.count.terms[-1])
        words = f"all but {describe_amount(kept, singular, plural)}"
    elif move.count is fx.Fact.MOVED:
        words = f"{up_to}as many {plural}"
    elif move.optional or not isinstance(move.count, int):
        words = up_to + describe_amount(move.count, singular, plural)
    else:
        words = describe_card_count(move.count, move.cards)
    if move.different_types:
        words += " of different types"
    if move.at_random:
        words += " at random"
    if move.they_choose:
        words += ", as the opponent chooses,"
    return words


def describe_modifier(modifier: fx.Modifier) -> str:
    """Describe a modifier as a clause, such as "this Pokémon has 50 more HP"."""
    amount, who = modifier.amount, describe_each_of(modifier.to)
    if modifier.cost is not None:
        cost = " + ".join(type_names(modifier.cost)) or "no Energy"
        words = f"{who} needs just {cost} for {modifier.attack or 'its attacks'}"
    else:
        words = _STATS[modifier.stat].format(
            who=who,
            whose=WHOSE[modifier.to.side],
            foe=describe_cards(modifier.against or fx.POKEMON),
            of_a_foe=f" of any {describe_cards(modifier.against)}" if modifier.against else "",
            attacks=modifier.attack or "its attacks",
            amount=amount,
            least=f", when they would do {amount} or more" if amount else "",
            weakness="".join(type_names(modifier.weakness)) or "gone",
            energy=describe_cards(modifier.against) if modifier.against else "this card",
            units=" + ".join(f"{_describe_energy_unit(unit)} Energy" for unit in modifier.provides),
            conditions=listed(modifier.conditions, "or"),
        )
        words = re.sub("<(.+)>", lambda noun: _describe_change(amount, noun[1]), words)
    if modifier.when != 1:
        words += f", if {describe_test(modifier.when)}"
    if modifier.once_a_game:
        words += ", once in a game"
    if not modifier.stacks:
        words += ", and a second one adds nothing"
    if modifier.is_used_up:
        words += ", and then this card is discarded"
    return words


def _describe_change(amount: fx.Amount, plural: str) -> str:
    """Describe a rise or a fall in something, such as "20 more HP" or "1 less Prize"."""
    if amount == -fx.ALL:
        return f"no {plural}"
    direction = "more"
    if is_negative(amount):
        direction, amount = "less", fx.times(-1, amount)
    singular = plural.removesuffix("s")
    return describe_amount(amount, f"{direction} {singular}", f"{direction} {plural}")


def _describe_energy_unit(types: str) -> str:
    """Name the types that one unit of Energy can be, such as "Fire or Water" or "any"."""
    return "any" if types == EVERY_TYPE else listed(type_names(types), "or")
