"""Short ways to write the filters, tests and steps that many cards share."""

from dataclasses import replace
from typing import Any

from deckcheck.cards.card import Category, Kind, Tag
from deckcheck.effects import *

# Which cards.


def pokemon(types: str = "", **fields: Any) -> Cards:
    return replace(POKEMON, types=types, **fields)


def basic(types: str = "", **fields: Any) -> Cards:
    return Cards(kind=Kind.BASIC, types=types, **fields)


def energy(types: str) -> Cards:
    return Cards(Category.ENERGY, types=types)


def basic_energy(types: str) -> Cards:
    return replace(BASIC_ENERGY, types=types)


def either(*cards: Cards) -> Cards:
    return Cards(either=cards)


ITEM, TOOL = Cards(kind=Kind.ITEM), Cards(kind=Kind.TOOL)
SUPPORTER = Cards(kind=Kind.SUPPORTER)
STAGE_1, STAGE_2 = Cards(kind=Kind.STAGE_1), Cards(kind=Kind.STAGE_2)
SPECIAL = Cards(kind=Kind.SPECIAL_ENERGY)
EVOLUTION, NO_RULE_BOX = pokemon(evolution=True), pokemon(rule_box=False)
EX, MEGA_EX = pokemon(ending="ex"), pokemon(named="Mega ", ending="ex")
TERA, ANCIENT = pokemon(tag=Tag.TERA), pokemon(tag=Tag.ANCIENT)
ROCKETS = pokemon(named="Team Rocket's")
ROCKET_SUPPORTER = replace(SUPPORTER, named="Team Rocket")

# Which Pokémon.


def mine(cards: Cards | None = None, having: Amount = 1) -> InPlay:
    return InPlay(cards=cards, having=having)


def benched(cards: Cards) -> InPlay:
    return InPlay(spot=Spot.BENCH, cards=cards)


def active(cards: Cards | None = None, having: Amount = 1) -> InPlay:
    return InPlay(spot=Spot.ACTIVE, cards=cards, having=having)


def holder(cards: Cards) -> InPlay:
    """SELF, if it is such a card."""
    return InPlay(spot=Spot.SELF, cards=cards)


EVERYONE = InPlay(Side.BOTH)

# Amounts and tests.


DECK_SIZE = InZone(Zone.DECK)
BEHIND = Compare(MY_PRIZES, ">", THEIR_PRIZES)
IS_DAMAGED, HAS_ENERGY = Measure(IT), Attached(IT, ENERGY)
REMAINING_HP = Measure(IT, "remaining HP")

# Steps.


def flat(steps: tuple[Step | Steps, ...]) -> Steps:
    return tuple(one for each in steps for one in (each if isinstance(each, tuple) else (each,)))


def may(*steps: Step | Steps) -> Step:
    return OneOf((flat(steps), ()))


def if_so(*steps: Step | Steps) -> Step:
    """Only if the step before did something."""
    return If(Fact.MOVED, flat(steps))


def by_a_coin(heads: Step, tails: Step) -> Steps:
    return Flip(), If(Fact.HEADS, (heads,), (tails,))


def choose(among: InPlay, *steps: Step | Steps, up_to: int = 0) -> Step:
    return Choose(among, flat(steps), up_to or 1, optional=bool(up_to))


def search(cards: Cards, up_to: int = 1, to: Zone = Zone.HAND) -> Step:
    return Move(Zone.DECK, to, cards, up_to, optional=up_to > 1)


def recover(cards: Cards, up_to: int = 1, to: Zone = Zone.HAND) -> Step:
    return Move(Zone.DISCARD, to, cards, up_to, optional=up_to > 1, at_least=int(up_to > 1))


def one_or_both(one: Step, other: Step) -> Step:
    return OneOf(((one, other), (one,), (other,)))


def attach(cards: Cards, origin: Zone, onto: InPlay = MINE, up_to: int = 1) -> Step:
    return Move(origin, Zone.ATTACHED, cards, up_to, optional=up_to > 1, onto=onto)


def move_energy(cards: Cards, holders: InPlay, onto: InPlay, up_to: int = 1) -> Step:
    return Move(Zone.ATTACHED, Zone.ATTACHED, cards, up_to, up_to > 1, holders=holders, onto=onto)


def strip(cards: Cards, holders: InPlay, up_to: int = 1) -> Step:
    """Discards attached cards."""
    return Move(Zone.ATTACHED, Zone.DISCARD, cards, up_to, optional=up_to > 1, holders=holders)


def discard(count: int = 1, cards: Cards = ANY_CARD) -> Move:
    return Move(Zone.HAND, Zone.DISCARD, cards, count)


def discard_down_to(size: int, side: Side = Side.MINE) -> Step:
    excess = minus(InZone(Zone.HAND, side=side), size)
    return Move(Zone.HAND, Zone.DISCARD, count=excess, side=side, they_choose=side is Side.THEIRS)


def take(cards: Cards, up_to: int = 1) -> Step:
    """From the cards being looked at, if the player likes."""
    return Move(Zone.ASIDE, Zone.HAND, cards, up_to, optional=True)


def keep(count: int, cards: Cards = ANY_CARD) -> Step:
    """From the cards being looked at, with no way to decline."""
    return Move(Zone.ASIDE, Zone.HAND, cards, count)


def look(count: int, pick: Step | Steps, rest: Zone = Zone.DECK, at: Zone = Zone.TOP) -> Steps:
    return (
        Move(at, Zone.ASIDE, count=count),
        *flat((pick,)),
        Move(Zone.ASIDE, rest, count=ALL, at_random=rest is Zone.BOTTOM),
    )


def shuffle_hand(side: Side = Side.MINE, to: Zone = Zone.DECK) -> Step:
    return Move(Zone.HAND, to, count=ALL, side=side, at_random=to is Zone.BOTTOM)


def both_draw(my_count: Amount, their_count: Amount) -> Steps:
    return Draw(my_count), Draw(their_count, Side.THEIRS)


def new_hands(my_count: Amount, their_count: Amount) -> Steps:
    return shuffle_hand(Side.BOTH), *both_draw(my_count, their_count)


def heal_one(amount: int, *then: Step, cards: Cards | None = None) -> Step:
    return choose(mine(cards, IS_DAMAGED), Heal(amount, IT), *then)


def snipe(counters: Amount, among: InPlay = THEIRS, count: int = 1) -> Step:
    return Choose(among, (PutCounters(counters, IT),), count)


def move_counters(up_to: int, origin: InPlay, to: InPlay) -> Step:
    def exactly(count: int) -> Steps:
        steps = (Heal(10 * count, IT, to_move=True), if_so(snipe(count, to)))
        return (If(Compare(Measure(IT), ">=", count), steps),)

    amounts = OneOf(tuple(map(exactly, range(up_to, 0, -1))))
    return choose(replace(origin, having=IS_DAMAGED), amounts)


def this_turn(modifier: Modifier) -> Step:
    return Lasting(modifier, Until.THIS_TURN)


SWITCH, GUST = Switch(MY_BENCH), Switch(THEIR_BENCH)
PUSH = Switch(THEIR_BENCH, they_choose=True)
DISCARD_HAND = discard(ALL)

# Modifiers.


def boost(amount: int, to: InPlay = SELF, against: Cards | None = None) -> Modifier:
    return Modifier(Stat.DAMAGE_DEALT, amount, to, against)


def armor(amount: int, to: InPlay = SELF, against: Cards | None = None) -> Modifier:
    """Against the attacks of the opponent's Pokémon alone."""
    return Modifier(Stat.DAMAGE_FROM_OPPONENT, -amount, to, against)


# Whole texts.


def does(*steps: Step | Steps, **terms: Any) -> CardText:
    """One effect. The terms are the other fields of an Effect."""
    return CardText((Effect(flat(steps), **terms),))


def discards_to_draw_until(size: Amount, cards: Cards = ANY_CARD) -> CardText:
    """As a price, the discard would be refused with a hand that it alone brings below the size."""
    would_draw = Product((Compare(MY_HAND, "<=", size), DECK_SIZE))
    return does(discard(1, cards), if_so(draw_until(size)), needs=would_draw)


def holds(*modifiers: Modifier) -> CardText:
    return CardText(modifiers=modifiers)


def when_hit(
    *steps: Step | Steps, event: Event = Event.DAMAGED, subject: InPlay = SELF
) -> CardText:
    """A reaction to an attack on SELF in the Active Spot. The attacker is then the DEFENDER."""
    return does(*steps, when=event, subject=subject, needs=Fact.IS_ACTIVE)
