"""Define the phrases for amounts and tests: what follows "for each" and "if"."""

import re
from dataclasses import replace
from typing import Literal, NamedTuple

from deckcheck.effects import *
from deckcheck.effects.grammar.nouns import as_unattached, having, narrow_to
from deckcheck.effects.grammar.parser import Phrase, Templates

_STADIUM = InZone(Zone.STADIUM, side=Side.BOTH)


class Bound(NamedTuple):
    """A limit on a number, such as "3 or more" or "no"."""

    relation: Literal["<=", "=", ">="]
    number: int

    def test(self, amount: Amount) -> Amount:
        """Return a test that holds when the amount is within this bound."""
        return amount if self == (">=", 1) else Compare(amount, self.relation, self.number)


def _count_in_zone(cards: Cards, place: InZone) -> InZone:
    """Return the amount that counts these cards in a hand, a deck or another zone."""
    return replace(place, cards=None if cards == Cards() else as_unattached(cards))


def _on_bench(group: InPlay) -> InPlay:
    """Narrow a group of Pokémon to those on the Bench."""
    return replace(group, spot=Spot.BENCH)


def _on_their_side(amount: Attached | InPlay) -> Amount:
    """Turn a count of the owner's Pokémon, or of their Energy, into the same for the opponent."""
    if isinstance(amount, Attached):
        return replace(amount, to=THEIRS)
    return replace(amount, side=Side.THEIRS)


def _parse_colorless(text: str) -> int | None:
    """Return the number of symbols in a text such as "{C}{C}", or None for any other text."""
    return text.count("C") if re.fullmatch(r"(?:\{C\})+", text) else None


_PLACE: Templates = {
    "your hand": MY_HAND,
    "your deck": InZone(Zone.DECK),
    "your discard pile": InZone(Zone.DISCARD),
    "(your opponent's|their) hand": THEIR_HAND,
    "(your opponent's|their) deck": InZone(Zone.DECK, side=Side.THEIRS),
    "(your opponent's|their) discard pile": InZone(Zone.DISCARD, side=Side.THEIRS),
    "among them": InZone(Zone.ASIDE),
}

_BOUND: Templates = {
    "(any|an|a)": Bound(">=", 1),
    "no": Bound("=", 0),
    "exactly <n>": lambda number: Bound("=", number),
    "at least <n>": lambda number: Bound(">=", number),
    "<n> or more": lambda number: Bound(">=", number),
    "<n> or (fewer|less)": lambda number: Bound("<=", number),
}

# What follows "for each".
_COUNT: Templates = {
    "heads": Fact.HEADS,
    "card (that )?you discarded( in this way)?": Fact.MOVED,
    "Prize card you have taken": Fact.MY_PRIZES_TAKEN,
    "Prize card your opponent has taken": Fact.THEIR_PRIZES_TAKEN,
    "of your remaining Prize cards": MY_PRIZES,
    "of your opponent's remaining Prize cards": THEIR_PRIZES,
    "damage counters? on <pokemon>": Measure,
    "Special Conditions? affecting <pokemon>": lambda who: Measure(who, "conditions"),
    r"\{C\} in <pokemon>'s Retreat Cost": lambda who: Measure(who, "retreat cost"),
    "<cards> attached to <pokemon>": lambda cards, who: Attached(who, cards),
    "<cards> in <place>": _count_in_zone,
    "<cards> in <place> <trait>": lambda cards, place, trait: (
        _count_in_zone(replace(trait, category=cards.category), place)
        if cards == Cards(cards.category)
        else None
    ),
    "<group> on your Bench": _on_bench,
    "<group> on your opponent's Bench": lambda group: replace(_on_bench(group), side=Side.THEIRS),
    "<group> you have in play": lambda group: group,
    "(of )?<owned>": lambda group: group,
}

# What a Pokémon has, with that Pokémon as IT.
_HOLDING: Templates = {
    "<bound> damage counters? on (it|them)": lambda bound: bound.test(Measure(IT)),
    "<bound> <cards> attached( to (it|them))?": lambda bound, cards: bound.test(
        Attached(IT, cards)
    ),
    "<cards> attached": lambda cards: Attached(IT, cards),
    "Weakness to your opponent's Active Pokémon's type": Measure(IT, "weakness"),
    "full HP": negated(Measure(IT)),
    "a Retreat Cost of <bound>": lambda bound: bound.test(Measure(IT, "retreat cost")),
    "the <title> Ability": lambda name: replace(IT, cards=Cards(ability=name)),
    "no Retreat Cost": negated(Measure(IT, "retreat cost")),
    "<n> HP or less remaining": lambda hp: Compare(Measure(IT, "remaining HP"), "<=", hp),
}

# What follows "this Pokémon is", with that Pokémon as IT.
_STATE: Templates = {
    "affected by a Special Condition": Measure(IT, "conditions"),
    "(in the Active Spot|your Active Pokémon)": Measure(IT, "active"),
    "<any_condition>": lambda conditions: replace(IT, conditions=conditions),
    "an? <condition> Pokémon": lambda condition: replace(IT, conditions=(condition,)),
    "an? <cards> or an? <cards>": lambda *cards: narrow_to(IT, Cards(either=cards)),
    "an? <cards>": lambda cards: narrow_to(IT, cards),
}

_ON_BENCH: Templates = {
    "<name> and <name>": lambda *names: Product(
        tuple(replace(MY_BENCH, cards=Cards(name=name)) for name in names)
    ),
    "<name>": lambda name: replace(MY_BENCH, cards=Cards(name=name)),
    "an? <group>": _on_bench,
}

# What follows "you have".
_YOU_HAVE: Templates = {
    "the same number of cards in your hand as your opponent": Compare(MY_HAND, "=", THEIR_HAND),
    "more cards in your hand than your opponent": Compare(MY_HAND, ">", THEIR_HAND),
    "more Prize cards (remaining|left) than your opponent": Compare(MY_PRIZES, ">", THEIR_PRIZES),
    "<bound> Prize cards? (remaining|left)": lambda bound: bound.test(MY_PRIZES),
    "<on_bench> on your Bench": lambda test: test,
    "<bound> <in_play>": lambda bound, amount: bound.test(amount),
    "<each_named> in play": lambda test: test,
    "<bound> <count>": lambda bound, amount: bound.test(amount),
}

_EACH_NAMED: Templates = {
    "<name>": lambda name: InPlay(cards=Cards(name=name)),
    "<name>(,? and|,) <each_named>": lambda name, rest: both(InPlay(cards=Cards(name=name)), rest),
}

_IN_PLAY: Templates = {
    "<group>": lambda group: group if group.spot is Spot.BENCH else None,
    "<group> in play": lambda group: group,
    "<cards> in play": lambda cards: (
        Attached(MINE, cards) if cards.category is ENERGY.category else None
    ),
}

# What follows "your opponent has".
_OPPONENT_HAS: Templates = {
    "<bound> Prize cards? (remaining|left)": lambda bound: bound.test(THEIR_PRIZES),
    "exactly <n> or <n> Prize cards (remaining|left)": lambda *numbers: Sum(
        tuple(Compare(THEIR_PRIZES, "=", number) for number in numbers)
    ),
    "<bound> <in_play>": lambda bound, amount: bound.test(_on_their_side(amount)),
    "<bound> <count>": lambda bound, count: (
        bound.test(count) if isinstance(count, InZone) else None
    ),
}

# What follows "if".
_TEST: Templates = {
    "(heads|(either|any) of them (is|are) heads)": Fact.HEADS,
    "(tails|both( of them)? are tails)": negated(Fact.HEADS),
    "both( of them)? are heads": Compare(Fact.HEADS, "=", 2),
    "<n> of them (is|are) heads": lambda number: Compare(Fact.HEADS, "=", number),
    "<bound> of them (is|are) heads": lambda bound: bound.test(Fact.HEADS),
    "you discarded any cards in this way": Fact.MOVED,
    "(a Stadium is|there is (a|any) Stadium( card)?) in play": _STADIUM,
    "there is no Stadium( card)? in play": negated(_STADIUM),
    "this Pokémon is (in the Active Spot|your Active Pokémon)": Fact.IS_ACTIVE,
    "this Pokémon is on (the|your) Bench": negated(Fact.IS_ACTIVE),
    "none of <owned> have <holding>": lambda group, test: negated(having(group, test)),
    "it's your first turn": FIRST_TURN,
    "you go second and it's your first turn": FIRST_TURN_GOING_SECOND,
    "<name> is in play": lambda name: Sum(
        (replace(_STADIUM, cards=Cards(name=name)), InPlay(Side.BOTH, cards=Cards(name=name)))
    ),
    "all of your Pokémon in play are <cards>": lambda cards: negated(
        InPlay(cards=Cards(but_not=cards))
    ),
    "<pokemon> doesn't have a Rule Box": lambda who: narrow_to(
        who, replace(POKEMON, rule_box=False)
    ),
    "any of your <cards> were Knocked Out during your opponent's last turn": lambda cards: Happened(
        Event.KNOCKED_OUT, None if cards == POKEMON else cards, last_turn=True
    ),
    "there are <bound> <count>": lambda bound, amount: bound.test(amount),
    "you have <you_have>": lambda test: test,
    "you don't have <you_have>": negated,
    "your opponent has <opponent_has>": lambda test: test,
    "your opponent doesn't have <opponent_has>": negated,
    "<on_bench> (is|are) on your Bench": lambda test: test,
    "<name> is in <place>": lambda name, place: _count_in_zone(Cards(name=name), place),
    "this Pokémon has <bound> extra Energy attached( to it)?": lambda bound: bound.test(
        Fact.SPARE_ENERGY
    ),
    "<pokemon> has more Energy attached than <pokemon>": lambda first, second: Compare(
        Attached(first, ENERGY), ">", Attached(second, ENERGY)
    ),
    "<pokemon> and <pokemon> have the same amount of Energy attached( to them)?": (
        lambda first, second: Compare(Attached(first, ENERGY), "=", Attached(second, ENERGY))
    ),
    "all of <owned> have <holding>": lambda group, test: Product(
        (group, Compare(having(group, test), "=", group))
    ),
    "<pokemon> (already )?has <holding>( before this attack does damage)?": having,
    "(any of )?<owned> (has|have) <holding>": having,
    "<pokemon> is <state>": having,
    "<pokemon> (isn't|is not) <state>": lambda who, state: negated(having(who, state)),
    "<pokemon>'s remaining HP is <bound>": lambda who, bound: bound.test(
        Measure(who, "remaining HP")
    ),
    "the Retreat Cost of your opponent's Active Pokémon is <colorless> or more": lambda cost: (
        Compare(Measure(DEFENDER, "retreat cost"), ">=", cost)
    ),
    "any of your <cards> were Knocked Out by damage from (an attack during your opponent's"
    "|an opponent's attack during their) last turn": lambda cards: Happened(
        Event.KNOCKED_OUT_BY_DAMAGE, cards, last_turn=True
    ),
    "this Pokémon (moved from your Bench to the Active Spot|was on (the|your) Bench and became"
    " your Active Pokémon) this turn": Happened(Event.BECAME_ACTIVE, to_self=True),
    "this Pokémon was healed during this turn": Happened(Event.HEALED, to_self=True),
    "you played (an? |any )?<cards> from your hand (during )?this turn": lambda cards: Happened(
        Event.PLAYED, cards
    ),
    "you didn't play (an? )?<cards> from your hand during this turn": lambda cards: negated(
        Happened(Event.PLAYED, cards)
    ),
    "<test>,? and if <test>": both,
}

AMOUNTS: dict[str, Phrase] = {
    "colorless": _parse_colorless,
    "place": _PLACE,
    "bound": _BOUND,
    "count": _COUNT,
    "holding": _HOLDING,
    "state": _STATE,
    "on_bench": _ON_BENCH,
    "each_named": _EACH_NAMED,
    "in_play": _IN_PLAY,
    "you_have": _YOU_HAVE,
    "opponent_has": _OPPONENT_HAS,
    "test": _TEST,
}
