"""Words of our own for which cards, which Pokémon and how many."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from deckcheck import effects as fx
from deckcheck.cards.card import Category, Kind
from deckcheck.cards.energy import type_names
from deckcheck.effects import Event, Fact, Side, Spot, Zone
from deckcheck.support import listed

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
# What each counts, with {s} for a plural, and what it says as a test.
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
_RELATIONS = {"<": "under", "<=": "at most", "=": "exactly", ">=": "at least", ">": "more than"}
_COMPARISONS = {
    "<": "fewer {} than {}",
    "<=": "no more {} than {}",
    "=": "just as many {} as {}",
    ">=": "at least as many {} as {}",
    ">": "more {} than {}",
}


def zone_name(zone: Zone, side: Side) -> str:
    return _ZONES[zone].format(WHOSE[side])


def card_names(cards: fx.Cards, *, several: bool = False) -> str:
    """The cards that fit a filter, with no article: "Basic Fire Energy"."""
    if cards.either and cards == fx.Cards(cards.category, either=cards.either):
        return listed([card_names(each, several=several) for each in cards.either], "or")
    labels = [
        cards.tag or "",
        "Basic" if cards.kind is Kind.BASIC_ENERGY else cards.kind if cards.kind in _STAGES else "",
        "Evolution" * cards.evolution,
        listed(type_names(cards.types), "or") if cards.types else "",
        cards.named if cards.named.endswith(" ") else "",
        cards.name or _noun(cards, several),
        cards.ending,
        f'with "{cards.named}" in the name' if cards.named and cards.named[-1] != " " else "",
        f"with at most {cards.hp_at_most} HP" if cards.hp_at_most else "",
        {None: "", True: "with a Rule Box", False: "with no Rule Box"}[cards.rule_box],
        f"with {'an Ability' if cards.ability is True else cards.ability}" if cards.ability else "",
        f"with the attack {cards.attack}" if cards.attack else "",
        _unlike(cards.but_not, several) if cards.but_not else "",
    ]
    return " ".join(label.strip() for label in labels if label)


def _unlike(excluded: fx.Cards, several: bool) -> str:
    """Say which cards are left out, as in "with no Ability" or "that is not Darkness"."""
    if excluded == fx.Cards(ability=True):
        return "with no Ability"
    if excluded.types and excluded == fx.Cards(excluded.category, types=excluded.types):
        return f"that {'are' if several else 'is'} not {listed(type_names(excluded.types), 'or')}"
    return f"other than {excluded.name or card_names(excluded, several=True)}"


def _noun(cards: fx.Cards, several: bool) -> str:
    if cards.either:
        return card_names(fx.Cards(either=cards.either), several=several)
    if cards.kind in _STAGES or cards.category is Category.POKEMON:
        return "Pokémon"
    if cards.kind is Kind.BASIC_ENERGY or cards.category is Category.ENERGY:
        return "Energy"
    noun = str(cards.kind or cards.category or "card")
    return noun + "s" * (several and cards.kind is not Kind.SPECIAL_ENERGY)


def some_cards(count: int, cards: fx.Cards) -> str:
    if count != 1:
        return f"{count} {card_names(cards, several=True)}"
    names = card_names(cards)
    return f"{'an' if names[0] in 'AEIOU' else 'a'} {names}"


def pokemon_names(who: fx.InPlay) -> str:
    """Some Pokémon in play: "your Benched Fire Pokémon"."""
    kind = card_names(who.cards, several=True) if who.cards else "Pokémon"
    kind = f"{listed(who.conditions, 'or')} {kind}" if who.conditions else kind
    if who.spot in _ONE_POKEMON:
        name = _ONE_POKEMON[who.spot] + (f" (if it is {_a(kind)})" if kind != "Pokémon" else "")
    else:
        name = f"{WHOSE[who.side]} {_SPOTS.get(who.spot, '')}{kind}"
    if who.having == 1:
        return name
    test = condition(who.having).replace("that Pokémon", "it")
    if is_a_group(who) and test.startswith("it "):
        return f"{name} that {test.removeprefix('it ')}"
    return f"{name} (if {test})"


def is_a_group(who: fx.InPlay) -> bool:
    return who.spot not in _ONE_POKEMON and (who.spot is not Spot.ACTIVE or who.side is Side.BOTH)


def one_of(who: fx.InPlay, how_many: str = "one") -> str:
    """So many of a group, as in "one of your Benched Pokémon"; else just "this Pokémon"."""
    return f"{how_many} of {pokemon_names(who)}" if is_a_group(who) else pokemon_names(who)


def each_of(who: fx.InPlay) -> str:
    return one_of(who, "each") if who.side is not Side.BOTH else pokemon_names(who)


def _a(noun: str) -> str:
    return f"{'an' if noun[0] in 'AEIOU' else 'a'} {noun}"


def so_much(amount: fx.Amount, noun: str, plural: str | None = None, after: str = "") -> str:
    """An amount of something: "30 damage, and 10 more for each damage counter on this Pokémon".

    `after` follows the noun, as in "30 damage to this Pokémon, and 10 more…".
    """
    base, rates = _terms_of(amount)
    nouns = f"{noun}s" if plural is None else plural

    def of(number: int) -> str:
        return f"{'all' if number == fx.ALL else number} {noun if number == 1 else nouns}{after}"

    if not base and rates and rates[0][0] > 0:
        first, *rates = rates
        parts = [f"{of(first[0])} {_per(first[1])}"]
    else:
        parts = [of(base)]
    parts += [f"{abs(rate)} {'more' if rate > 0 else 'less'} {_per(each)}" for rate, each in rates]
    return ", and ".join(parts)


def is_negative(amount: fx.Amount) -> bool:
    base, rates = _terms_of(amount)
    return (base or next((rate for rate, _ in rates), 0)) < 0


def _terms_of(amount: fx.Amount) -> tuple[int, list[tuple[int, list[fx.Amount]]]]:
    """A fixed part, and so much for each of some things. Several things are multiplied."""
    match amount:
        case int():
            return amount, []
        case fx.Sum(terms):
            parts = [_terms_of(term) for term in terms]
            return sum(base for base, _ in parts), [rate for _, rates in parts for rate in rates]
        case fx.Product(factors):
            terms_so_far: list[tuple[int, list[fx.Amount]]] = [(1, [])]
            for base, rates in map(_terms_of, factors):
                own = [*[(base, [])] * bool(base), *rates]
                terms_so_far = [(a * b, x + y) for a, x in terms_so_far for b, y in own]
            fixed = sum(rate for rate, things in terms_so_far if not things)
            return fixed, [(rate, things) for rate, things in terms_so_far if things]
    return 0, [(1, [amount])]


def _per(things: Sequence[fx.Amount]) -> str:
    return " and ".join(
        f"if {condition(each)}" if isinstance(each, fx.Compare) else f"for each {_counted(each)}"
        for each in things
    )


def _counted(amount: fx.Amount, *, several: bool = False) -> str:
    """What an amount counts, with no article: "damage counter on this Pokémon"."""
    match amount:
        case Fact():
            return _FACTS[amount][0].format(s="s" * several)
        case fx.InPlay():
            return f"of {pokemon_names(amount)}"
        case fx.InZone(zone, cards, side):
            return f"{card_names(cards or fx.ANY_CARD, several=several)} in {zone_name(zone, side)}"
        case fx.Attached(to, cards):
            return f"{card_names(cards, several=several)} on {pokemon_names(to)}"
        case fx.Measure(of, what):
            return f"{_MEASURES[what].format(s='s' * several)} {pokemon_names(of)}"
        case fx.Happened():
            return f"time{'s' * several} that {condition(amount)}"
        case int() | fx.Sum() | fx.Product() | fx.Compare():
            return f"in all, at {so_much(amount, '', '')}".replace("  ", " ")
    assert_never(amount)


def _compared(left: fx.Amount, relation: str, right: fx.Amount, *, holds: bool) -> str:
    things, no = _counted(left, several=True), "" if holds else "not "
    if isinstance(right, int):
        return f"there are {no}{_RELATIONS[relation]} {right} {things}"
    others = _counted(right, several=True)
    return f"there are {no}{_COMPARISONS[relation].format(things, others)}"


def condition(test: fx.Amount, *, holds: bool = True) -> str:
    """An amount as a clause that follows "if"."""
    no, any_or_no = "" if holds else "not ", "any" if holds else "no"
    match test:
        case fx.FIRST_TURN:
            return f"it is {no}your first turn"
        case fx.Compare(left, "=", 0):
            return condition(left, holds=not holds)
        case fx.Compare(left, relation, right):
            return _compared(left, relation, right, holds=holds)
        case fx.Sum(parts) | fx.Product(parts):
            joint = " and " if isinstance(test, fx.Product) is holds else " or "
            return joint.join(condition(part, holds=holds) for part in parts)
        case Fact.GOING_FIRST:
            return f"you went {'first' if holds else 'second'}"
        case Fact.HEADS:
            return f"you flipped {'heads' if holds else 'only tails'}"
        case Fact.IS_ACTIVE:
            return f"this Pokémon is {'Active' if holds else 'on the Bench'}"
        case Fact():
            return _FACTS[test][1] if holds else f"it is not so that {_FACTS[test][1]}"
        case fx.InPlay(spot=spot) if spot in _ONE_POKEMON or spot is Spot.ACTIVE:
            return _state_of(test, no)
        case fx.InPlay():
            return f"{'one' if holds else 'none'} of {pokemon_names(test)} is in play"
        case fx.Measure(of, "active"):
            return f"{pokemon_names(of)} is {no}Active"
        case fx.Measure(of, "weakness"):
            return f"{pokemon_names(of)} is {no}weak to the attacker"
        case fx.Measure(of, "counters"):
            return f"{pokemon_names(of)} is {no}damaged"
        case fx.InZone(zone, cards, side):
            place = "play" if zone is Zone.STADIUM else zone_name(zone, side)
            noun = card_names(cards) if cards else "Stadium" if zone is Zone.STADIUM else "card"
            return f"there is {any_or_no} {noun} in {place}"
        case fx.Attached(to, cards):
            return f"{pokemon_names(to)} holds {any_or_no} {card_names(cards)}"
        case fx.Happened(event, cards, last_turn, to_self):
            who = (
                "this Pokémon"
                if to_self
                else f"{any_or_no} {card_names(cards or fx.POKEMON)} of yours"
            )
            verb = EVENTS[event].replace("is ", "was ").replace("moves", "moved")
            verb = verb if holds or not to_self else f"never {verb}"
            return f"{who} {verb} {'in the last turn' if last_turn else 'this turn'}"
    return f"there is {any_or_no} {_counted(test)}"


def _state_of(who: fx.InPlay, no: str) -> str:
    subject = pokemon_names(fx.InPlay(who.side, who.spot))
    states = [f"is {no}{_a(card_names(who.cards))}"] if who.cards else []
    states += [f"is {no}{listed(who.conditions, 'or')}"] if who.conditions else []
    clauses = [f"{subject} {state}" for state in states]
    if who.having != 1:
        about_it = fx.substituted(who.having, fx.IT, replace(who, cards=None, having=1))
        clauses.append(condition(about_it, holds=not no))
    return (" or " if no else " and ").join(clauses) or f"{subject} is {no}in play"
