"""Describe cards, Pokémon in play, amounts and tests in English.

`words.py` and `briefs.py` build their sentences from these phrases. The words are deckcheck's own,
and not the printed ones.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from deckcheck import effects as fx
from deckcheck.cards.card import Category, Kind
from deckcheck.cards.energy import type_names
from deckcheck.effects import Event, Fact, Side, Spot, Zone
from deckcheck.support import listed

# A number, and the amounts that it is multiplied by: "10 for each damage counter".
_Rate = tuple[int, list[fx.Amount]]

WHOSE = {Side.MINE: "your", Side.THEIRS: "the opponent's", Side.BOTH: "each player's"}
_ZONES = {
    Zone.HAND: "{} hand",
    Zone.DECK: "{} deck",
    Zone.TOP: "the top of {} deck",
    Zone.BOTTOM: "the bottom of {} deck",
    Zone.DISCARD: "{} discard pile",
    Zone.PRIZES: "{} Prizes",
    Zone.ASIDE: "among them",
    Zone.BENCH: "{} Bench",
    Zone.ATTACHED: "{} Pokémon",
    Zone.EVOLVING: "{} Pokémon",
    Zone.STADIUM: "play",
}
_ONE_POKEMON = {
    Spot.SELF: "this Pokémon",
    Spot.IT: "that Pokémon",
    Spot.SWITCHED_OUT: "the Pokémon that left the Active Spot",
}
_SPOTS = {Spot.ACTIVE: "Active ", Spot.BENCH: "Benched ", Spot.OTHER: "other "}
_STAGES = (Kind.BASIC, Kind.STAGE_1, Kind.STAGE_2)
# For each fact: the noun that it counts, with {s} for a plural ending, and its clause as a test.
_FACTS = {
    Fact.HEADS: ("heads", "you flipped heads"),
    Fact.MOVED: ("of those", "you did"),
    Fact.DEALT: ("point{s} of damage that this attack did", "this attack did damage"),
    Fact.IS_ACTIVE: ("time{s} that this Pokémon is Active", "this Pokémon is Active"),
    Fact.MY_TURN: ("turn{s} that you have begun", "the game has begun"),
    Fact.GOING_FIRST: ("time{s} that you went first", "you went first"),
    Fact.SPARE_ENERGY: ("Energy on it beyond the cost", "it has Energy beyond the cost"),
    Fact.MY_PRIZES_TAKEN: ("Prize{s} that you have taken", "you have taken a Prize"),
    Fact.THEIR_PRIZES_TAKEN: ("Prize{s} that the opponent has taken", "the opponent took a Prize"),
}
_MEASURES = {
    "counters": "damage counter{s} on",
    "conditions": "Special Condition{s} on",
    "retreat cost": "Energy in the retreat cost of",
    "remaining HP": "HP left on",
    "last damage": "point{s} of damage that the last attack did to",
    "active": "Active Pokémon among",
    "weakness": "Weakness to the attacker on",
}
EVENTS = {
    Event.BENCHED: "is put on the Bench",
    Event.BENCHED_FROM_HAND: "is played from the hand to the Bench",
    Event.EVOLVED: "is played from the hand to evolve a Pokémon",
    Event.ATTACHED: "gets this card from your hand",
    Event.GIVEN_ENERGY: "gets an Energy from the hand",
    Event.DISCARDED: "discards this card by its own attack",
    Event.BECAME_ACTIVE: "moves up to the Active Spot",
    Event.WENT_TO_BENCH: "moves from the Active Spot to the Bench",
    Event.HEALED: "is healed",
    Event.DAMAGED: "is damaged by the opponent's attack",
    Event.KNOCKED_OUT: "is Knocked Out",
    Event.KNOCKED_OUT_BY_DAMAGE: "is Knocked Out by the opponent's attack",
    Event.PLAYED: "is played",
    Event.TURN_ENDS: "your turn ends",
    Event.CHECKUP: "a turn has ended, at the Checkup",
}
# The words for a comparison with a number, and for one between two amounts.
_RELATIONS = {"<": "under", "<=": "at most", "=": "exactly", ">=": "at least", ">": "more than"}
_COMPARISONS = {
    "<": "fewer {} than {}",
    "<=": "no more {} than {}",
    "=": "just as many {} as {}",
    ">=": "at least as many {} as {}",
    ">": "more {} than {}",
}


def zone_name(zone: Zone, side: Side) -> str:
    """Return the name of a player's zone, such as "your discard pile"."""
    return _ZONES[zone].format(WHOSE[side])


def describe_cards(cards: fx.Cards, *, several: bool = False) -> str:
    """Describe the cards that fit a filter, with no article: "Basic Fire Energy".

    `several` asks for the plural.
    """
    if cards.either and cards == fx.Cards(cards.category, either=cards.either):
        return listed([describe_cards(option, several=several) for option in cards.either], "or")
    words: list[str] = []
    if cards.tag:
        words.append(cards.tag)
    if cards.kind is Kind.BASIC_ENERGY:
        words.append("Basic")
    elif cards.kind in _STAGES:
        words.append(str(cards.kind))
    if cards.evolution:
        words.append("Evolution")
    if cards.types:
        words.append(listed(type_names(cards.types), "or"))
    is_a_prefix = cards.named.endswith(" ")  # As in "Team Rocket's ".
    if is_a_prefix:
        words.append(cards.named)
    words.append(cards.name or _card_noun(cards, several))
    if cards.ending:
        words.append(cards.ending)
    if cards.named and not is_a_prefix:
        words.append(f'with "{cards.named}" in the name')
    if cards.hp_at_most:
        words.append(f"with at most {cards.hp_at_most} HP")
    if cards.rule_box is not None:
        words.append("with a Rule Box" if cards.rule_box else "with no Rule Box")
    if cards.ability:
        words.append("with an Ability" if cards.ability is True else f"with {cards.ability}")
    if cards.attack:
        words.append(f"with the attack {cards.attack}")
    if cards.but_not:
        words.append(_describe_exclusion(cards.but_not, several))
    return " ".join(word.strip() for word in words)


def _describe_exclusion(excluded: fx.Cards, several: bool) -> str:
    """Say which cards are left out, as in "with no Ability" or "that is not Darkness"."""
    if excluded == fx.Cards(ability=True):
        return "with no Ability"
    if excluded.types and excluded == fx.Cards(excluded.category, types=excluded.types):
        return f"that {'are' if several else 'is'} not {listed(type_names(excluded.types), 'or')}"
    return f"other than {excluded.name or describe_cards(excluded, several=True)}"


def _card_noun(cards: fx.Cards, several: bool) -> str:
    """Return the noun for a filter's cards, such as "Pokémon", "Energy" or "Items"."""
    if cards.either:
        return describe_cards(fx.Cards(either=cards.either), several=several)
    if cards.kind in _STAGES or cards.category is Category.POKEMON:
        return "Pokémon"
    if cards.kind is Kind.BASIC_ENERGY or cards.category is Category.ENERGY:
        return "Energy"
    noun = str(cards.kind or cards.category or "card")
    return f"{noun}s" if several and cards.kind is not Kind.SPECIAL_ENERGY else noun


def describe_card_count(count: int, cards: fx.Cards) -> str:
    """Describe a number of cards that fit a filter, such as "an Item" or "2 Basic Pokémon"."""
    if count == 1:
        return _with_article(describe_cards(cards))
    return f"{count} {describe_cards(cards, several=True)}"


def describe_pokemon(who: fx.InPlay) -> str:
    """Describe some Pokémon in play, such as "your Benched Fire Pokémon"."""
    kind = describe_cards(who.cards, several=True) if who.cards else "Pokémon"
    if who.conditions:
        kind = f"{listed(who.conditions, 'or')} {kind}"
    if who.spot in _ONE_POKEMON:
        name = _ONE_POKEMON[who.spot]
        if kind != "Pokémon":
            name += f" (if it is {_with_article(kind)})"
    else:
        name = f"{WHOSE[who.side]} {_SPOTS.get(who.spot, '')}{kind}"
    if who.having == 1:
        return name
    test = describe_test(who.having).replace("that Pokémon", "it")
    if _is_a_group(who) and test.startswith("it "):
        return f"{name} that {test.removeprefix('it ')}"
    return f"{name} (if {test})"


def _is_a_group(who: fx.InPlay) -> bool:
    """Return whether `who` can stand for more than one Pokémon."""
    return who.spot not in _ONE_POKEMON and (who.spot is not Spot.ACTIVE or who.side is Side.BOTH)


def describe_one_of(who: fx.InPlay, how_many: str = "one") -> str:
    """Describe some of a group, as in "one of your Benched Pokémon".

    A single Pokémon is simply named, as in "this Pokémon".
    """
    return f"{how_many} of {describe_pokemon(who)}" if _is_a_group(who) else describe_pokemon(who)


def describe_each_of(who: fx.InPlay) -> str:
    """Describe all of a group, as in "each of your Benched Pokémon", or name a single Pokémon."""
    return describe_one_of(who, "each") if who.side is not Side.BOTH else describe_pokemon(who)


def _with_article(noun: str) -> str:
    """Return the noun with "a" or "an" in front."""
    return f"{'an' if noun[0] in 'AEIOU' else 'a'} {noun}"


def describe_amount(
    amount: fx.Amount, noun: str, plural: str | None = None, after: str = ""
) -> str:
    """Describe an amount of a noun: "30 damage, and 10 more for each damage counter on…".

    `after` follows the noun, as in "30 damage to this Pokémon, and 10 more…".
    """
    base, rates = _split_amount(amount)
    if plural is None:
        plural = f"{noun}s"

    def with_noun(number: int) -> str:
        return f"{'all' if number == fx.ALL else number} {noun if number == 1 else plural}{after}"

    if not base and rates and rates[0][0] > 0:
        (rate, multipliers), *rates = rates
        phrases = [f"{with_noun(rate)} {_describe_multipliers(multipliers)}"]
    else:
        phrases = [with_noun(base)]
    for rate, multipliers in rates:
        direction = "more" if rate > 0 else "less"
        phrases.append(f"{abs(rate)} {direction} {_describe_multipliers(multipliers)}")
    return ", and ".join(phrases)


def is_negative(amount: fx.Amount) -> bool:
    """Return whether an amount's fixed part is negative or, if it has none, its first rate."""
    base, rates = _split_amount(amount)
    return (base or next((rate for rate, _ in rates), 0)) < 0


def _split_amount(amount: fx.Amount) -> tuple[int, list[_Rate]]:
    """Split an amount into a fixed number and the rates that are added to it."""
    match amount:
        case int():
            return amount, []
        case fx.Sum(terms):
            parts = [_split_amount(term) for term in terms]
            return sum(base for base, _ in parts), [rate for _, rates in parts for rate in rates]
        case fx.Product(factors):
            # Multiply the factors out. A fixed number is a rate with no multipliers.
            expanded: list[_Rate] = [(1, [])]
            for base, rates in map(_split_amount, factors):
                factor_rates = [(base, []), *rates] if base else rates
                expanded = [
                    (number * other_number, multipliers + other_multipliers)
                    for number, multipliers in expanded
                    for other_number, other_multipliers in factor_rates
                ]
            fixed = sum(number for number, multipliers in expanded if not multipliers)
            return fixed, [(number, multipliers) for number, multipliers in expanded if multipliers]
    return 0, [(1, [amount])]


def _describe_multipliers(multipliers: Sequence[fx.Amount]) -> str:
    """Describe what a number is multiplied by, as "for each…" and "if…" phrases."""
    return " and ".join(
        f"if {describe_test(amount)}"
        if isinstance(amount, fx.Compare)
        else f"for each {_describe_counted(amount)}"
        for amount in multipliers
    )


def _describe_counted(amount: fx.Amount, *, several: bool = False) -> str:
    """Describe what an amount counts, with no article: "damage counter on this Pokémon"."""
    plural_ending = "s" if several else ""
    match amount:
        case Fact():
            return _FACTS[amount][0].format(s=plural_ending)
        case fx.InPlay():
            return f"of {describe_pokemon(amount)}"
        case fx.InZone(zone, cards, side):
            noun = describe_cards(cards or fx.ANY_CARD, several=several)
            return f"{noun} in {zone_name(zone, side)}"
        case fx.Attached(to, cards):
            return f"{describe_cards(cards, several=several)} on {describe_pokemon(to)}"
        case fx.Measure(of, what):
            return f"{_MEASURES[what].format(s=plural_ending)} {describe_pokemon(of)}"
        case fx.Happened():
            return f"time{plural_ending} that {describe_test(amount)}"
        case int() | fx.Sum() | fx.Product() | fx.Compare():
            return f"in all, at {describe_amount(amount, '', '')}".replace("  ", " ")
    assert_never(amount)


def _describe_comparison(left: fx.Amount, relation: str, right: fx.Amount, *, holds: bool) -> str:
    """Describe a comparison as a clause, or its opposite if `holds` is False."""
    things = _describe_counted(left, several=True)
    negation = "" if holds else "not "
    if isinstance(right, int):
        return f"there are {negation}{_RELATIONS[relation]} {right} {things}"
    others = _describe_counted(right, several=True)
    return f"there are {negation}{_COMPARISONS[relation].format(things, others)}"


def describe_test(test: fx.Amount, *, holds: bool = True) -> str:
    """Describe a test as a clause that can follow "if", or its opposite if `holds` is False."""
    negation = "" if holds else "not "
    any_or_no = "any" if holds else "no"
    match test:
        case fx.FIRST_TURN:
            return f"it is {negation}your first turn"
        case fx.Compare(left, "=", 0):
            return describe_test(left, holds=not holds)
        case fx.Compare(left, relation, right):
            return _describe_comparison(left, relation, right, holds=holds)
        case fx.Sum(parts) | fx.Product(parts):
            if isinstance(test, fx.Product):
                conjunction = " and " if holds else " or "
            else:
                conjunction = " or " if holds else " and "
            return conjunction.join(describe_test(part, holds=holds) for part in parts)
        case Fact.GOING_FIRST:
            return f"you went {'first' if holds else 'second'}"
        case Fact.HEADS:
            return f"you flipped {'heads' if holds else 'only tails'}"
        case Fact.IS_ACTIVE:
            return f"this Pokémon is {'Active' if holds else 'on the Bench'}"
        case Fact():
            return _FACTS[test][1] if holds else f"it is not so that {_FACTS[test][1]}"
        case fx.InPlay(spot=spot) if spot in _ONE_POKEMON or spot is Spot.ACTIVE:
            return _describe_state(test, holds=holds)
        case fx.InPlay():
            return f"{'one' if holds else 'none'} of {describe_pokemon(test)} is in play"
        case fx.Measure(of, "active"):
            return f"{describe_pokemon(of)} is {negation}Active"
        case fx.Measure(of, "weakness"):
            return f"{describe_pokemon(of)} is {negation}weak to the attacker"
        case fx.Measure(of, "counters"):
            return f"{describe_pokemon(of)} is {negation}damaged"
        case fx.InZone(zone, cards, side):
            any_card = "Stadium" if zone is Zone.STADIUM else "card"
            noun = describe_cards(cards) if cards else any_card
            return f"there is {any_or_no} {noun} in {zone_name(zone, side)}"
        case fx.Attached(to, cards):
            return f"{describe_pokemon(to)} holds {any_or_no} {describe_cards(cards)}"
        case fx.Happened(event, cards, last_turn, to_self):
            verb = EVENTS[event].replace("is ", "was ").replace("moves", "moved")
            if to_self:
                who = "this Pokémon" if holds else "this Pokémon never"
            else:
                who = f"{any_or_no} {describe_cards(cards or fx.POKEMON)} of yours"
            return f"{who} {verb} {'in the last turn' if last_turn else 'this turn'}"
    return f"there is {any_or_no} {_describe_counted(test)}"


def _describe_state(who: fx.InPlay, *, holds: bool) -> str:
    """Describe a test of one Pokémon as a clause, such as "this Pokémon is Poisoned"."""
    subject = describe_pokemon(fx.InPlay(who.side, who.spot))
    verb = "is" if holds else "is not"
    clauses = []
    if who.cards:
        clauses.append(f"{subject} {verb} {_with_article(describe_cards(who.cards))}")
    if who.conditions:
        clauses.append(f"{subject} {verb} {listed(who.conditions, 'or')}")
    if who.having != 1:
        test = fx.substituted(who.having, fx.IT, replace(who, cards=None, having=1))
        clauses.append(describe_test(test, holds=holds))
    return (" and " if holds else " or ").join(clauses) or f"{subject} {verb} in play"
