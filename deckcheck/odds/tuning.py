"""Work out how one copy more or fewer of each card changes the answer to a query.

`deckcheck odds --tune` shows the result.
"""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from deckcheck.cards.card import Card, Kind
from deckcheck.odds.counting import MAX_STEPS, Budget
from deckcheck.odds.formula import all_of, counts_in, piles_named_by
from deckcheck.odds.opening import Opening, Pile
from deckcheck.odds.query import Query

_MAX_STEPS_IN_ALL = 8 * MAX_STEPS


class Change(NamedTuple):
    """The result of adding or cutting one copy of a card."""

    name: str
    copies: int  # Before the change.
    change: int  # 1 or -1
    chance: Fraction  # After the change.
    gain: Fraction  # The new chance minus the old one.


def tune(opening: Opening, query: Query, fits_one_more: Callable[[Card], bool]) -> list[Change]:
    """Try one copy more and one fewer of each card that matters, and return the best changes first.

    The deck keeps its size: a card that does not matter makes room, or fills the gap. Basics matter
    to every kept hand, whether or not the query names them. `fits_one_more` says whether the rules
    allow another copy of a card.
    """
    budget = Budget(_MAX_STEPS_IN_ALL)
    base, formula = query.chance(opening, budget), all_of(query.asked, query.given)
    relevant_piles = piles_named_by(formula) | (0 if opening.raw else opening.starter_piles)
    indices = [index for index in range(len(opening.piles)) if relevant_piles >> index & 1]
    spare = [index for index in range(len(opening.piles)) if index not in indices]
    if not spare:
        # There is nothing to take out, but a card that does not matter can still come in.
        opening = replace(opening, piles=[*opening.piles, Pile(Card("", Kind.ITEM), 0, False)])
    filler = spare[0] if spare else len(opening.piles) - 1

    basics = opening.copies_in(opening.piles_where(lambda card: card.is_starter))
    chances: dict[object, Fraction] = {}
    changes = []
    for index in indices:
        pile = opening.piles[index]
        # Piles that play the same role in the formula give the same chance, so it is reused.
        role = (pile.keeps_hand, *(count.piles >> index & 1 for count in counts_in(formula)))
        allowed_changes = []
        if opening.piles[filler].copies and fits_one_more(pile.card):
            allowed_changes.append(1)
        if not (pile.card.is_starter and basics == 1):
            allowed_changes.append(-1)
        for change in allowed_changes:
            if (role, change) not in chances:
                changed = opening.with_copies_changed(index, change, filler)
                is_possible = query.given is True or changed.chance(query.given, budget) > 0
                chances[role, change] = query.chance(changed, budget) if is_possible else Fraction()
            chance = chances[role, change]
            changes.append(Change(pile.card.name, pile.copies, change, chance, chance - base))
    return sorted(changes, key=lambda change: -change.gain)
