"""Words of our own for which cards, which Pokémon and how many."""

from dataclasses import replace
from typing import assert_never

from deckcheck.cards import effects as fx
from deckcheck.cards.card import Category, Kind
from deckcheck.cards.effects import Event, Fact, Side, Spot, Zone
from deckcheck.cards.energy import type_names
from deckcheck.support import listed

WHOSE = {Side.MINE: "your", Side.THEIRS: "their", Side.BOTH: "each player's"}
_ZONES = {
    Zone.HAND: "{} hand",
    Zone.DECK: "{} deck",
    Zone.TOP: "the top of {} deck",
    Zone.BOTTOM: "the bottom of {} deck",
    Zone.DISCARD: "{} discard pile",
    Zone.PRIZES: "{} Prizes",
    Zone.ASIDE: "among them",
    Zone.BENCH: "{} Bench",
    Zone.STADIUM: "play",
}
_ONE_POKEMON = {
    Spot.SELF: "this Pokémon",
    Spot.IT: "that Pokémon",
    Spot.SWITCHED_OUT: "the Pokémon that left the Active Spot",
}
_SPOTS = {Spot.ACTIVE: "Active ", Spot.BENCH: "Benched ", Spot.OTHER: "other "}
_STAGES = (Kind.BASIC, Kind.STAGE_1, Kind.STAGE_2)
# As an amount, and as a test.
_FACTS = {
    Fact.HEADS: ("heads", "you flipped heads"),
    Fact.MOVED: ("how many that was", "you did"),
    Fact.DEALT: ("the damage that this attack did", "this attack did damage"),
    Fact.IS_ACTIVE: ("1 in the Active Spot", "this Pokémon is Active"),
    Fact.MY_TURN: ("the number of your turn", "the game has begun"),
    Fact.GOING_FIRST: ("1 if you went first", "you went first"),
    Fact.SPARE_ENERGY: ("the Energy on it beyond the cost", "it has Energy beyond the cost"),
    Fact.MY_PRIZES_TAKEN: ("the Prizes that you have taken", "you have taken a Prize"),
    Fact.THEIR_PRIZES_TAKEN: ("the Prizes that they have taken", "they have taken a Prize"),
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
        f"(no {card_names(cards.but_not)})" if cards.but_not else "",
    ]
    return " ".join(label.strip() for label in labels if label)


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
    return f"{name} (if {condition(who.having).replace('that Pokémon', 'it')})"


def _a(noun: str) -> str:
    return f"{'an' if noun[0] in 'AEIOU' else 'a'} {noun}"


def quantity(amount: fx.Amount) -> str:
    """An amount as a noun: "30 × the damage counters on this Pokémon"."""
    match amount:
        case int():
            return "all" if amount == fx.ALL else str(amount)
        case Fact():
            return _FACTS[amount][0]
        case fx.Sum(terms):
            return " + ".join(map(quantity, terms)).replace("+ -1 × ", "− ").replace("+ -", "− ")
        case fx.Product(factors):
            return " × ".join(
                f"({quantity(f)})" if isinstance(f, fx.Sum) else quantity(f) for f in factors
            )
        case fx.Compare():
            return f"(1 if {condition(amount)})"
        case fx.InPlay():
            return f"the number of {pokemon_names(amount)}"
        case fx.InZone(zone, cards, side):
            return (
                f"the {card_names(cards or fx.ANY_CARD, several=True)} in {zone_name(zone, side)}"
            )
        case fx.Attached(to, cards):
            return f"the {card_names(cards, several=True)} on {pokemon_names(to)}"
        case fx.Measure(of, what):
            nouns = {"counters": "damage counters on", "conditions": "Special Conditions on"}
            return f"the {nouns.get(what, f'{what} of')} {pokemon_names(of)}"
        case fx.Happened():
            return f"the times that {condition(amount)}"
    assert_never(amount)


def condition(test: fx.Amount, *, holds: bool = True) -> str:
    """An amount as a clause that follows "if"."""
    no, any_or_no = "" if holds else "not ", "any" if holds else "no"
    match test:
        case fx.FIRST_TURN:
            return f"it is {no}your first turn"
        case fx.Compare(left, "=", 0):
            return condition(left, holds=not holds)
        case fx.Compare(left, relation, right):
            counted = quantity(left).removeprefix("the ").removeprefix("number of ")
            return f"the count of {counted} is {no}{_RELATIONS[relation]} {quantity(right)}"
        case fx.Sum(parts) | fx.Product(parts):
            joint = " and " if isinstance(test, fx.Product) is holds else " or "
            return joint.join(condition(part, holds=holds) for part in parts)
        case Fact.GOING_FIRST:
            return f"you went {'first' if holds else 'second'}"
        case Fact.HEADS:
            return f"you flipped {'heads' if holds else 'no heads'}"
        case Fact.IS_ACTIVE:
            return f"this Pokémon is {'Active' if holds else 'on the Bench'}"
        case Fact():
            return _FACTS[test][1] if holds else f"it is not so that {_FACTS[test][1]}"
        case fx.InPlay(spot=spot) if spot in _ONE_POKEMON or spot is Spot.ACTIVE:
            return _state_of(test, no)
        case fx.InPlay():
            return f"there are {any_or_no} of {pokemon_names(test)}".replace("no of", "none of")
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
            return f"{who} {verb} {'in their last turn' if last_turn else 'this turn'}"
    return f"{quantity(test)}: {'at least 1' if holds else 'none'}"


def _state_of(who: fx.InPlay, no: str) -> str:
    subject = pokemon_names(fx.InPlay(who.side, who.spot))
    states = [f"is {no}{_a(card_names(who.cards))}"] if who.cards else []
    states += [f"is {no}{listed(who.conditions, 'or')}"] if who.conditions else []
    clauses = [f"{subject} {state}" for state in states]
    if who.having != 1:
        about_it = fx.substituted(who.having, fx.IT, replace(who, cards=None, having=1))
        clauses.append(condition(about_it, holds=not no))
    return (" or " if no else " and ").join(clauses) or f"{subject} is {no}in play"
