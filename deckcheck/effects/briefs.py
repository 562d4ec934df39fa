"""Says in a few words what an effect does, for a row of a table. `words.py` says all of it."""

import re

from deckcheck import effects as fx
from deckcheck.effects import Side, Zone
from deckcheck.effects.naming import card_names, some_cards
from deckcheck.effects.words import modifier_in_words, step_in_words

_DESTINATIONS = {
    Zone.BENCH: " for the Bench",
    Zone.ATTACHED: " to attach",
    Zone.EVOLVING: " to evolve",
    Zone.TOP: " for the top of the deck",
    Zone.DISCARD: " to discard",
}
_WHOSE_HAND = {Side.MINE: "your hand", Side.THEIRS: "their hand", Side.BOTH: "both hands"}


def text_in_brief(text: fx.CardText) -> str:
    """Return the main steps of a Trainer, an Energy or an Ability, with a hint of its terms."""
    phrases = [
        *map(_effect_in_brief, text.effects),
        *(
            modifier_in_words(modifier).removeprefix("with its attacks, ")
            for modifier in text.modifiers
        ),
    ]
    if text.attaches_to:
        phrases.append(f"only for {card_names(text.attaches_to)}")
    brief = re.sub(
        r"this Pokémon \(if it is (an? [^)]*)\)", r"\1", "; ".join(filter(None, phrases))
    )
    return brief.replace("on this Pokémon, this card ", "").replace("this Pokémon", "it")


def move_in_brief(move: fx.Move) -> str:
    """Return what a move of cards does, or "" if it only tidies up after another step."""
    if move.count == fx.ALL and move.cards == fx.ANY_CARD and not move.optional:
        if move.from_zone is Zone.ASIDE:
            return ""
        if move.from_zone is Zone.HAND:
            verb = "discard" if move.to is Zone.DISCARD else "shuffle away"
            return f"{verb} {_WHOSE_HAND[move.side]}"
    if move.side is not Side.MINE:
        return step_in_words(move)
    is_counted = isinstance(move.count, int) and move.count != fx.ALL
    cards = card_names(move.cards, several=True)
    if isinstance(move.count, int) and is_counted:
        cards = some_cards(move.count, move.cards)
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
    return step_in_words(move)


def _effect_in_brief(effect: fx.Effect) -> str:
    outline = list(fx.outline(effect.steps))
    phrases = dict.fromkeys(_step_in_brief(placed) for placed in outline)
    terms = []
    if any(isinstance(placed.step, fx.Flip) for placed in outline):
        terms.append("by a coin")
    if effect.price:
        terms.append(move_in_brief(effect.price))
    if effect.needs != 1 or isinstance(effect.when, fx.Event):
        terms.append("not always")
    steps = ", ".join(filter(None, phrases)).replace(", or ", " or ")
    steps = steps.replace("your hand, shuffle away their hand", _WHOSE_HAND[Side.BOTH])
    return f"{steps} ({', '.join(terms)})" if terms else steps


def _step_in_brief(placed: fx.Placed) -> str:
    match step := placed.step:
        case fx.Flip():
            return ""
        case fx.Move():
            phrase = move_in_brief(step)
        case fx.Draw(count, side):
            size = count.terms[0] if fx.fills_the_hand(step) and isinstance(count, fx.Sum) else None
            amount = f"to {size}" if isinstance(size, int) else "cards"
            amount = str(count) if isinstance(count, int) else amount
            phrase = f"they draw {amount}" if side is Side.THEIRS else f"draw {amount}"
        case fx.Switch(among, they_choose):
            theirs = (
                "push out their Active Pokémon"
                if they_choose
                else "pull in a Benched Pokémon of theirs"
            )
            phrase = theirs if among.side is Side.THEIRS else "switch your Active Pokémon"
        case fx.Heal(int(amount), _, False):
            phrase = "heal all damage" if amount == fx.ALL else f"heal {amount}"
        case fx.Heal(to_move=True):
            return "move damage counters"
        case _:
            phrase = step_in_words(step).replace("that Pokémon", "a Pokémon")
    is_an_alternative = placed.path and placed.path[-1].way > 0
    return f"or {phrase}" if phrase and is_an_alternative else phrase
