"""Finds the attacker that a built deck leads with: a strong one that it really gets out."""

from collections import Counter
from math import prod, sqrt
from typing import NamedTuple

from deckcheck.building.finals import attack_rate
from deckcheck.building.ratings import Rating, chance_of_seeing, pokemon_rating
from deckcheck.building.wishes import Start, main_line
from deckcheck.cards.card import Card
from deckcheck.decklist.deck import Deck
from deckcheck.formats.rules import FormatOnDay
from deckcheck.simulation.estimates import Estimate, proportion
from deckcheck.support import grouped

_NAMED, _LEADERS_TRIED = 3, 4
_OFTEN, _TOO_SELDOM = 0.5, 0.4  # Shares of games in which the main attacker attacks in time.


class Attackers(NamedTuple):
    best: dict[Card, Rating]  # The main one first.
    rate: Estimate  # How often the main one attacks in time.
    is_reliable: bool  # The main one comes often enough, or is the one that was asked for.


def attackers_of(
    copies: Counter[Card], start: Start, kept: Deck | None, rules: FormatOnDay
) -> Attackers:
    """The deck's best few, led by the strongest that games show to come out often."""
    is_whole = kept and kept.size >= rules.format.size
    asked_for = [*start.favourites, *(main_line(kept, rules)[:1] if kept and is_whole else ())]
    types = frozenset(start.types)
    ratings = {card: pokemon_rating(card, types) for card in copies if card.is_pokemon}
    evolving = {card.evolves_from for card in copies}
    ranked = sorted(
        (card for card in ratings if ratings[card].attack or card in asked_for),
        key=lambda card: (
            card not in asked_for,
            start.lead_type not in card.types,
            card.name in evolving,
            -ratings[card].worth * sqrt(_in_play(card, copies, rules)),
        ),
    )
    best = [card for card, *_ in grouped((card.name, card) for card in ranked).values()]
    leaders = [card for card in best if start.lead_type in card.types or card in asked_for]
    rates: dict[Card, Estimate] = {}
    for card in (leaders or best)[:_LEADERS_TRIED]:
        rates[card] = attack_rate(copies, card, rules)
        if card in asked_for or rates[card].estimate >= _OFTEN:
            break
    if not rates:
        return Attackers({}, proportion(0, 0), is_reliable=False)
    leader = max(rates, key=rates.__getitem__)
    named = list(dict.fromkeys([leader, *best]))[:_NAMED]
    is_reliable = leader in asked_for or rates[leader].estimate >= _TOO_SELDOM
    return Attackers({card: ratings[card] for card in named}, rates[leader], is_reliable)


def _in_play(card: Card, copies: Counter[Card], rules: FormatOnDay) -> float:
    """Roughly how often every stage of its line turns up in time."""
    names = [card.name, card.evolves_from, *rules.cards.basics_beneath(card)[:1]]
    counts = (sum(n for each, n in copies.items() if each.name == name) for name in names if name)
    return prod(chance_of_seeing(max(count, 1), copies.total()) for count in counts)
