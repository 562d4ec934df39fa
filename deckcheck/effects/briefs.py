"""Summarize an effect in a few words, for a row of the `search` command's table.

`words.py` gives the full description.
"""

import re

from deckcheck import effects as fx
from deckcheck.effects import Side, Zone
from deckcheck.effects.naming import describe_card_count, describe_cards
from deckcheck.effects.words import describe_modifier, describe_step

_DESTINATIONS = {
    Zone.BENCH: " for the Bench",
    Zone.ATTACHED: " to attach",
    Zone.EVOLVING: " to evolve",
    Zone.TOP: " for the top of the deck",
    Zone.DISCARD: " to discard",
}
_WHOSE_HAND = {Side.MINE: "your hand", Side.THEIRS: "their hand", Side.BOTH: "both hands"}


def summarize_card_text(text: fx.CardText) -> str:
    """Summarize a Trainer, an Energy or an Ability: its main steps, and a hint of its limits."""
    phrases = [_summarize_effect(effect) for effect in text.effects]
    for modifier in text.modifiers:
        phrases.append(describe_modifier(modifier).removeprefix("with its attacks, "))
    if text.attaches_to:
        phrases.append(f"only for {describe_cards(text.attaches_to)}")
    brief = "; ".join(filter(None, phrases))
    brief = re.sub(r"this Pokémon \(if it is (an? [^)]*)\)", r"\1", brief)
    return brief.replace("on this Pokémon, this card ", "").replace("this Pokémon", "it")


def summarize_move(move: fx.Move) -> str:
    """Summarize a move of cards. Return "" if it only tidies up after another step."""
    if move.count == fx.ALL and move.cards == fx.ANY_CARD and not move.optional:
        if move.from_zone is Zone.ASIDE:
            return ""
        if move.from_zone is Zone.HAND:
            verb = "discard" if move.to is Zone.DISCARD else "shuffle away"
            return f"{verb} {_WHOSE_HAND[move.side]}"
    if move.side is not Side.MINE:
        return describe_step(move)
    if isinstance(move.count, int) and move.count != fx.ALL:
        cards = describe_card_count(move.count, move.cards)
    else:
        cards = describe_cards(move.cards, several=True)
    match move.from_zone, move.to:
        case Zone.DECK, _:
            return f"find {cards}{_DESTINATIONS.get(move.to, '')}"
        case Zone.TOP | Zone.BOTTOM, Zone.ASIDE:
            return f"look at {cards}"
        case Zone.ASIDE, Zone.HAND | Zone.BENCH | Zone.ATTACHED:
            return f"take {cards}{_DESTINATIONS.get(move.to, '')}"
        case Zone.DISCARD, Zone.HAND:
            return f"get back {cards}"
        case Zone.DISCARD, Zone.DECK:
            return f"shuffle back {cards}"
        case Zone.HAND, Zone.DISCARD:
            return f"discard {cards}"
    return describe_step(move)


def _summarize_effect(effect: fx.Effect) -> str:
    """Summarize an effect's steps, with any coin flip, cost or condition in brackets."""
    outline = list(fx.outline(effect.steps))
    phrases = dict.fromkeys(_summarize_step(placed) for placed in outline)
    limits = []
    if any(isinstance(placed.step, fx.Flip) for placed in outline):
        limits.append("by a coin")
    if effect.price:
        limits.append(summarize_move(effect.price))
    if effect.needs != 1 or isinstance(effect.when, fx.Event):
        limits.append("not always")
    steps = ", ".join(filter(None, phrases)).replace(", or ", " or ")
    steps = steps.replace("your hand, shuffle away their hand", _WHOSE_HAND[Side.BOTH])
    return f"{steps} ({', '.join(limits)})" if limits else steps


def _summarize_step(placed: fx.OutlinedStep) -> str:
    """Summarize one step of an outline. Return "" for a step that is not worth a mention."""
    match step := placed.step:
        case fx.Flip():
            return ""
        case fx.Move():
            phrase = summarize_move(step)
        case fx.Draw(count, side):
            match count:
                case int():
                    amount = str(count)
                case fx.Sum((int(hand_size), *_)) if fx.fills_the_hand(step):
                    amount = f"to {hand_size}"
                case _:
                    amount = "cards"
            phrase = f"they draw {amount}" if side is Side.THEIRS else f"draw {amount}"
        case fx.Switch(among, they_choose):
            if among.side is not Side.THEIRS:
                phrase = "switch your Active Pokémon"
            elif they_choose:
                phrase = "push out their Active Pokémon"
            else:
                phrase = "pull in a Benched Pokémon of theirs"
        case fx.Heal(int(amount), _, False):
            phrase = "heal all damage" if amount == fx.ALL else f"heal {amount}"
        case fx.Heal(to_move=True):
            return "move damage counters"
        case _:
            phrase = describe_step(step).replace("that Pokémon", "a Pokémon")
    is_an_alternative = placed.path and placed.path[-1].way > 0
    return f"or {phrase}" if phrase and is_an_alternative else phrase
