"""Finds the cards that can take the place of one that a format does not allow."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice

from deckcheck.cards.card import CATEGORIES, Card, Category
from deckcheck.cards.rows import RowFacts
from deckcheck.checks.cures.room import room_for
from deckcheck.formats.rules import FormatOnDay
from deckcheck.game.roles import is_dead
from deckcheck.game.roles.likeness import Likeness, may_be_like

MOST_REPLACEMENTS = 3


def replacements_for(
    card: Card, copies: int, rest: Counter[Card], rules: FormatOnDay
) -> list[Counter[Card]]:
    """Return a few ways to replace a Trainer or an Energy, the nearest first.

    Each is of use with the rest of the deck, and keeps within every limit. Where a limit allows
    too few copies of the first card, the next nearest make up the number if they can.
    """
    likeness = Likeness(card, rest, rules.cards)
    useful = [
        other for other in likeness.nearest(_candidates(card, rules)) if not is_dead(other, rest)
    ]
    ways = (_filled(useful[start:], copies, rest, rules) for start in range(len(useful)))
    return list(islice(filter(None, ways), MOST_REPLACEMENTS))


def _filled(
    cards: Sequence[Card], copies: int, rest: Counter[Card], rules: FormatOnDay
) -> Counter[Card]:
    """Take as many copies of each card in turn as fit. Take none if the first has no room."""
    taken: Counter[Card] = Counter()
    for card in cards:
        if room := room_for(card, copies - taken.total(), rest + taken, rules):
            taken[card] = room
        if taken.total() in (0, copies):
            break
    return taken


@lru_cache(maxsize=1 << 10)
def _candidates(card: Card, rules: FormatOnDay) -> list[Card]:
    """Return the legal cards that could do this card's job in some deck."""
    return [other for other in _legal_cards(rules) if may_be_like(card, other)]


@lru_cache(maxsize=4)
def _legal_cards(rules: FormatOnDay) -> list[Card]:
    """Return the newest print of each legal Trainer and Special Energy."""
    cards = rules.cards.distinct_cards([_is_no_pokemon, rules.may_admit_row])
    return [
        card
        for card in cards
        if not (card.is_pokemon or card.is_basic_energy or card.half) and rules.allows(card)
    ]


def _is_no_pokemon(row: RowFacts) -> bool:
    return CATEGORIES[row.kind] is not Category.POKEMON
