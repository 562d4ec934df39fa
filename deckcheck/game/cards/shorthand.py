"""Provide short ways to write the filters, tests and steps that many written cards share.

The other modules of this folder import all of it. Each function only builds a value for the game to
run later, and is named so that a card's entry reads like its printed text.
"""

from dataclasses import replace
from typing import Any

from deckcheck.cards.card import Category, Kind, Tag
from deckcheck.effects import *

# Which cards.


def pokemon(types: str = "", **fields: Any) -> Cards:
    """Build a filter for Pokémon of these types. `fields` are other fields of `Cards`."""
    return replace(POKEMON, types=types, **fields)


def basic(types: str = "", **fields: Any) -> Cards:
    """Build a filter for Basic Pokémon of these types. `fields` are other fields of `Cards`."""
    return Cards(kind=Kind.BASIC, types=types, **fields)


def energy(types: str) -> Cards:
    """Build a filter for any Energy of these types."""
    return Cards(Category.ENERGY, types=types)


def basic_energy(types: str) -> Cards:
    """Build a filter for Basic Energy of these types."""
    return replace(BASIC_ENERGY, types=types)


def either(*cards: Cards) -> Cards:
    """Build a filter for cards that match any one of these filters."""
    return Cards(either=cards)


ITEM, TOOL = Cards(kind=Kind.ITEM), Cards(kind=Kind.TOOL)
SUPPORTER = Cards(kind=Kind.SUPPORTER)
STAGE_1, STAGE_2 = Cards(kind=Kind.STAGE_1), Cards(kind=Kind.STAGE_2)
ANY_SPECIAL_ENERGY = Cards(kind=Kind.SPECIAL_ENERGY)
EVOLUTION, NO_RULE_BOX = pokemon(evolution=True), pokemon(rule_box=False)
EX, MEGA_EX = pokemon(ending="ex"), pokemon(named="Mega ", ending="ex")
TERA, ANCIENT = pokemon(tag=Tag.TERA), pokemon(tag=Tag.ANCIENT)
ROCKETS = pokemon(named="Team Rocket's")
ROCKET_SUPPORTER = replace(SUPPORTER, named="Team Rocket")

# Which Pokémon.


def mine(cards: Cards | None = None, having: Amount = 1) -> InPlay:
    """Select the player's Pokémon in play that match the filter and pass the test `having`."""
    return InPlay(cards=cards, having=having)


def benched(cards: Cards) -> InPlay:
    """Select the player's Benched Pokémon that match the filter."""
    return InPlay(spot=Spot.BENCH, cards=cards)


def active(cards: Cards | None = None, having: Amount = 1) -> InPlay:
    """Select the player's Active Pokémon, if it matches the filter and passes the test `having`."""
    return InPlay(spot=Spot.ACTIVE, cards=cards, having=having)


def holder(cards: Cards) -> InPlay:
    """Select the Pokémon that this card is attached to, if it matches the filter."""
    return InPlay(spot=Spot.SELF, cards=cards)


EVERYONE = InPlay(Side.BOTH)

# Amounts and tests.


DECK_SIZE = InZone(Zone.DECK)
HAS_MORE_PRIZES_LEFT = Compare(MY_PRIZES, ">", THEIR_PRIZES)
IS_DAMAGED, HAS_ENERGY = Measure(IT), Attached(IT, ENERGY)
REMAINING_HP = Measure(IT, "remaining HP")

# Steps.


def flatten(steps: tuple[Step | Steps, ...]) -> Steps:
    """Flatten a mix of steps and tuples of steps into one tuple."""
    flattened: list[Step] = []
    for part in steps:
        if isinstance(part, tuple):
            flattened.extend(part)
        else:
            flattened.append(part)
    return tuple(flattened)


def may(*steps: Step | Steps) -> Step:
    """Build a "you may" step, which the player can decline."""
    return OneOf((flatten(steps), ()))


def if_so(*steps: Step | Steps) -> Step:
    """Build an "if you do" step, which runs only if the step before it did something."""
    return If(Fact.MOVED, flatten(steps))


def by_coin_flip(heads: Step, tails: Step) -> Steps:
    """Build steps that flip a coin, then run one step on heads and the other on tails."""
    return Flip(), If(Fact.HEADS, (heads,), (tails,))


def choose(among: InPlay, *steps: Step | Steps, up_to: int = 0) -> Step:
    """Build a step that runs the steps on one chosen Pokémon, or on each of `up_to` of them."""
    return Choose(among, flatten(steps), up_to or 1, optional=bool(up_to))


def search(cards: Cards, up_to: int = 1, to: Zone = Zone.HAND) -> Step:
    """Build a step that searches the deck for matching cards."""
    return Move(Zone.DECK, to, cards, up_to, optional=up_to > 1)


def recover(cards: Cards, up_to: int = 1, to: Zone = Zone.HAND) -> Step:
    """Build a step that takes at least one matching card out of the discard pile."""
    optional = up_to > 1
    return Move(Zone.DISCARD, to, cards, up_to, optional=optional, at_least=1 if optional else 0)


def one_or_both(first: Step, second: Step) -> Step:
    """Build a step in which the player chooses to do either of two steps, or both."""
    return OneOf(((first, second), (first,), (second,)))


def attach(cards: Cards, origin: Zone, onto: InPlay = MINE, up_to: int = 1) -> Step:
    """Build a step that attaches matching cards from a zone to Pokémon of the player's choice."""
    return Move(origin, Zone.ATTACHED, cards, up_to, optional=up_to > 1, onto=onto)


def move_energy(cards: Cards, holders: InPlay, onto: InPlay, up_to: int = 1) -> Step:
    """Build a step that moves attached Energy from some Pokémon to others."""
    return Move(Zone.ATTACHED, Zone.ATTACHED, cards, up_to, up_to > 1, holders=holders, onto=onto)


def discard_attached(cards: Cards, holders: InPlay, up_to: int = 1) -> Step:
    """Build a step that discards matching cards that are attached to these Pokémon."""
    return Move(Zone.ATTACHED, Zone.DISCARD, cards, up_to, optional=up_to > 1, holders=holders)


def discard(count: int = 1, cards: Cards = ANY_CARD) -> Move:
    """Build a step that discards matching cards from the player's hand."""
    return Move(Zone.HAND, Zone.DISCARD, cards, count)


def discard_down_to(size: int, side: Side = Side.MINE) -> Step:
    """Build a step in which a player discards until their hand has `size` cards."""
    excess = minus(InZone(Zone.HAND, side=side), size)
    return Move(Zone.HAND, Zone.DISCARD, count=excess, side=side, they_choose=side is Side.THEIRS)


def take(cards: Cards, up_to: int = 1) -> Step:
    """Build a step in which the player may put cards being looked at into the hand."""
    return Move(Zone.ASIDE, Zone.HAND, cards, up_to, optional=True)


def keep(count: int, cards: Cards = ANY_CARD) -> Step:
    """Build a step in which the player must put cards being looked at into the hand."""
    return Move(Zone.ASIDE, Zone.HAND, cards, count)


def look(count: int, pick: Step | Steps, rest: Zone = Zone.DECK, at: Zone = Zone.TOP) -> Steps:
    """Build steps that look at one end of the deck, run `pick`, and move the others to `rest`."""
    return (
        Move(at, Zone.ASIDE, count=count),
        *flatten((pick,)),
        Move(Zone.ASIDE, rest, count=ALL, at_random=rest is Zone.BOTTOM),
    )


def shuffle_hand(side: Side = Side.MINE, to: Zone = Zone.DECK) -> Step:
    """Build a step that shuffles a whole hand into the deck, or puts it on the bottom."""
    return Move(Zone.HAND, to, count=ALL, side=side, at_random=to is Zone.BOTTOM)


def both_draw(my_count: Amount, their_count: Amount) -> Steps:
    """Build steps in which the player draws cards, and then the opponent does."""
    return Draw(my_count), Draw(their_count, Side.THEIRS)


def new_hands(my_count: Amount, their_count: Amount) -> Steps:
    """Build steps in which both players shuffle their hands into their decks and draw."""
    return shuffle_hand(Side.BOTH), *both_draw(my_count, their_count)


def heal_one(amount: int, *then: Step, cards: Cards | None = None) -> Step:
    """Build a step that heals one damaged Pokémon of the player's choice, then runs `then`."""
    return choose(mine(cards, IS_DAMAGED), Heal(amount, IT), *then)


def put_counters_on(counters: Amount, among: InPlay = THEIRS, count: int = 1) -> Step:
    """Build a step that puts damage counters on each of `count` chosen Pokémon."""
    return Choose(among, (PutCounters(counters, IT),), count)


def move_counters(up_to: int, origin: InPlay, to: InPlay) -> Step:
    """Build a step that moves damage counters from one chosen Pokémon to another."""

    def move_exactly(count: int) -> Steps:
        """Build steps that move this many counters off the chosen Pokémon, if it has them."""
        steps = (Heal(10 * count, IT, to_move=True), if_so(put_counters_on(count, to)))
        return (If(Compare(Measure(IT), ">=", count), steps),)

    amounts = OneOf(tuple(move_exactly(count) for count in range(up_to, 0, -1)))
    return choose(replace(origin, having=IS_DAMAGED), amounts)


def this_turn(modifier: Modifier) -> Step:
    """Build a step that puts a modifier in force until the end of this turn."""
    return Lasting(modifier, Until.THIS_TURN)


SWITCH = Switch(MY_BENCH)
GUST = Switch(THEIR_BENCH)  # The player chooses the opponent's new Active Pokémon.
PUSH = Switch(THEIR_BENCH, they_choose=True)  # The opponent chooses their new Active Pokémon.
DISCARD_HAND = discard(ALL)

# Modifiers.


def boost(amount: int, to: InPlay = SELF, against: Cards | None = None) -> Modifier:
    """Build a modifier that adds to the damage done to the opponent's Active Pokémon."""
    return Modifier(Stat.DAMAGE_DEALT, amount, to, against)


def armor(amount: int, to: InPlay = SELF, against: Cards | None = None) -> Modifier:
    """Build a modifier that reduces the damage taken, but only from the opponent's attacks."""
    return Modifier(Stat.DAMAGE_FROM_OPPONENT, -amount, to, against)


# Whole texts.


def does(*steps: Step | Steps, **terms: Any) -> CardText:
    """Build a card's text with one effect. `terms` are the other fields of `Effect`."""
    return CardText((Effect(flatten(steps), **terms),))


def discards_to_draw_until(size: Amount, cards: Cards = ANY_CARD) -> CardText:
    """Build a text that discards one card, then draws until the hand has `size` cards.

    The discard is a step and not a price. As a price, it would be refused when only the discard
    itself brings the hand below that size.
    """
    would_draw = Product((Compare(MY_HAND, "<=", size), DECK_SIZE))
    return does(discard(1, cards), if_so(draw_until(size)), needs=would_draw)


def holds(*modifiers: Modifier) -> CardText:
    """Build a card's text from modifiers that apply while the card is in play."""
    return CardText(modifiers=modifiers)


def when_hit(
    *steps: Step | Steps, event: Event = Event.DAMAGED, subject: InPlay = SELF
) -> CardText:
    """Build a text that reacts to an attack on this Pokémon while it is in the Active Spot.

    In the steps, DEFENDER means the Pokémon that attacked.
    """
    return does(*steps, when=event, subject=subject, needs=Fact.IS_ACTIVE)
