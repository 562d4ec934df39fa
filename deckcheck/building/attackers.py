"""Choose a built deck's main attacker: a strong one that trial games show to attack in time.

`builder` calls this on its finalists, and the `build` command names the attackers in its report.
"""

from collections import Counter
from math import prod, sqrt
from typing import NamedTuple

from deckcheck.building.finals import measure_attack_rate
from deckcheck.building.ratings import Rating, chance_of_seeing, rate_pokemon
from deckcheck.building.wishes import Start, main_line
from deckcheck.cards.card import Card
from deckcheck.decklist.deck import Deck
from deckcheck.formats.rules import FormatOnDay
from deckcheck.simulation.estimates import Estimate, proportion
from deckcheck.support import grouped

_MAX_ATTACKERS_SHOWN = 3
_MAX_CANDIDATES_TRIED = 4
# A rate is the share of games in which a Pokémon attacks in time.
_GOOD_RATE = 0.5  # No further candidate is tried once one reaches this.
_MIN_RELIABLE_RATE = 0.4


class Attackers(NamedTuple):
    """A deck's best attackers, and how well its main one does in trial games."""

    best: dict[Card, Rating]  # The main attacker comes first.
    rate: Estimate  # How often the main attacker attacks in time.
    is_reliable: bool  # The main attacker attacks often enough, or the user asked for it.


def choose_attackers(
    copies: Counter[Card], start: Start, kept: Deck | None, rules: FormatOnDay
) -> Attackers:
    """Return a deck's best few attackers, led by the strongest that often attacks in time.

    A Pokémon that the user asked for, or the main attacker of a whole kept deck, comes first.
    """
    asked_for = list(start.favourites)
    if kept and kept.size >= rules.format.size:
        asked_for += main_line(kept, rules)[:1]
    types = frozenset(start.types)
    ratings = {card: rate_pokemon(card, types) for card in copies if card.is_pokemon}
    lower_stages = {card.evolves_from for card in copies}
    ranked = sorted(
        (card for card in ratings if ratings[card].attack or card in asked_for),
        key=lambda card: (
            card not in asked_for,
            start.lead_type not in card.types,
            card.name in lower_stages,
            -ratings[card].worth * sqrt(_chance_of_drawing_line(card, copies, rules)),
        ),
    )
    best = [prints[0] for prints in grouped((card.name, card) for card in ranked).values()]
    candidates = [card for card in best if start.lead_type in card.types or card in asked_for]
    rates: dict[Card, Estimate] = {}
    for card in (candidates or best)[:_MAX_CANDIDATES_TRIED]:
        rates[card] = measure_attack_rate(copies, card, rules)
        if card in asked_for or rates[card].estimate >= _GOOD_RATE:
            break
    if not rates:
        return Attackers({}, proportion(0, 0), is_reliable=False)
    main = max(rates, key=lambda card: rates[card])
    shown = list(dict.fromkeys([main, *best]))[:_MAX_ATTACKERS_SHOWN]
    is_reliable = main in asked_for or rates[main].estimate >= _MIN_RELIABLE_RATE
    return Attackers({card: ratings[card] for card in shown}, rates[main], is_reliable)


def _chance_of_drawing_line(card: Card, copies: Counter[Card], rules: FormatOnDay) -> float:
    """Estimate the chance that a Pokémon and each of its lower stages are all drawn in time."""
    stages = [card.name, card.evolves_from, *rules.cards.basics_beneath(card)[:1]]
    chances = []
    for name in filter(None, stages):
        count = sum(copies[other] for other in copies if other.name == name)
        chances.append(chance_of_seeing(max(count, 1), copies.total()))
    return prod(chances)
