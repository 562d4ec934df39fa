"""Clauses that last into a later turn."""

from deckcheck.cards.effects import *
from deckcheck.cards.grammar.parser import Phrase, Templates

_BEFORE = r" \(before applying Weakness and Resistance\)"
_AFTER = r" \(after applying Weakness and Resistance\)"


def _last(until: Until, modifiers: tuple[Modifier, ...]) -> Steps:
    return tuple(Lasting(modifier, until) for modifier in modifiers)


def _one(
    stat: Stat, to: InPlay, amount: int = 0, against: Cards | None = None, attack: str = ""
) -> tuple[Modifier, ...]:
    return (Modifier(stat, amount, to, against, attack=attack),)


_CHANGE: Templates = {"<n> more": lambda amount: amount, "<n> less": lambda amount: -amount}

_MODIFIERS: Templates = {
    "<pokemon> can't (attack|use attacks)": lambda who: _one(Stat.NO_ATTACK, who),
    "your Pokémon can't attack": _one(Stat.NO_ATTACK, MINE),
    '<pokemon> can\'t use "<title>"': lambda who, name: _one(Stat.NO_ATTACK, who, attack=name),
    "<pokemon> can't retreat": lambda who: _one(Stat.NO_RETREAT, who),
    "<pokemon> has no Weakness": lambda who: _one(Stat.WEAKNESS, who),
    "<pokemon> takes <change> damage from attacks" + _AFTER: lambda who, change: _one(
        Stat.DAMAGE_TAKEN, who, change
    ),
    "<pokemon> takes <change> damage from attacks from <cards>" + _AFTER: (
        lambda who, change, attackers: _one(Stat.DAMAGE_TAKEN, who, change, attackers)
    ),
    "any damage done to <pokemon> by attacks is reduced by <n>" + _AFTER: lambda who, less: _one(
        Stat.DAMAGE_TAKEN, who, -less
    ),
    "attacks used by <pokemon> do <change> damage( to your opponent's Active Pokémon)?"
    + _BEFORE: lambda who, change: _one(Stat.DAMAGE_DEALT, who, change),
    "<pokemon>'s attacks do <change> damage( to your opponent's Active Pokémon)?"
    + _BEFORE: lambda who, change: _one(Stat.DAMAGE_DEALT, who, change),
    "<pokemon>'s <title> attack does <change> damage" + _BEFORE: lambda who, name, change: _one(
        Stat.DAMAGE_DEALT, who, change, attack=name
    ),
    "attacks used by <pokemon> cost <colorless> more": lambda who, more: _one(
        Stat.ATTACK_COST, who, more
    ),
    "<modifiers>, and its Retreat Cost is <colorless> more": lambda others, more: (
        others + _one(Stat.RETREAT_COST, others[-1].to, more)
    ),
    "prevent all damage done to <pokemon> by attacks": lambda who: _one(Stat.NO_DAMAGE, who),
    "prevent all damage done to this Pokémon by attacks from <cards>": lambda attackers: (
        Modifier(Stat.NO_DAMAGE, against=attackers),
    ),
    "prevent all effects of attacks used by your opponent's Pokémon done to <pokemon>": (
        lambda who: _one(Stat.NO_EFFECTS, who)
    ),
    "prevent all (damage from and effects of attacks|effects of attacks, including damage,)"
    " done to <pokemon>": lambda who: _one(Stat.NO_DAMAGE, who) + _one(Stat.NO_EFFECTS, who),
    "(they|your opponent) can't play any <cards> from their hand": lambda cards: _one(
        Stat.NO_PLAYING, THEIRS, against=cards
    ),
}

_UNTIL: Templates = {
    "during (your opponent's|their) next turn": Until.THEIR_NEXT_TURN,
    "during your next turn": Until.MY_NEXT_TURN,
}

_FLIP_TO_ATTACK = Lasting(Modifier(Stat.FLIP_TO_ATTACK, to=DEFENDER), Until.THEIR_NEXT_TURN)

LASTING: Templates = {
    "<until>, <modifiers>": _last,
    "<modifiers> <until>": lambda modifiers, until: _last(until, modifiers),
    "(during your opponent's next turn, if your opponent's Active Pokémon tries to (use an )?attack"
    "|if your opponent's Active Pokémon tries to attack during your opponent's next turn), your"
    " opponent flips a coin. if tails, that attack (doesn't happen|does nothing)": (
        _FLIP_TO_ATTACK,
    ),
    "choose 1 of your opponent's Active Pokémon's attacks. (during your opponent's next turn, that"
    " Pokémon can't use that attack|that Pokémon can't use that attack during your opponent's next"
    " turn)": (Lasting(Modifier(Stat.NO_ATTACK, to=DEFENDER), Until.THEIR_NEXT_TURN, True),),
}

DURATIONS: dict[str, Phrase] = {"change": _CHANGE, "modifiers": _MODIFIERS, "until": _UNTIL}
