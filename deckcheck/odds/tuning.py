"""What one copy more or fewer of a card would do to the answer to a query."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from deckcheck.cards.card import Card, Kind
from deckcheck.odds.counting import MAX_STEPS, Budget
from deckcheck.odds.formula import all_of, counts_in, piles_in
from deckcheck.odds.opening import Opening, Pile
from deckcheck.odds.query import Query

_MAX_STEPS_IN_ALL = 8 * MAX_STEPS


class Change(NamedTuple):
    name: str
    copies: int  # Before the change.
    change: int  # 1 or -1
    chance: Fraction
    gain: Fraction


def tune(opening: Opening, query: Query, fits_one_more: Callable[[Card], bool]) -> list[Change]:
    """Best first. Basics matter to every kept hand, whether or not the query names them."""
    budget = Budget(_MAX_STEPS_IN_ALL)
    base, formula = query.chance(opening, budget), all_of(query.asked, query.given)
    mattering = piles_in(formula) | (0 if opening.raw else opening.starter_piles)
    indices = [index for index in range(len(opening.piles)) if mattering >> index & 1]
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
        role = (pile.keeps_hand, *(count.piles >> index & 1 for count in counts_in(formula)))
        can_add = opening.piles[filler].copies and fits_one_more(pile.card)
        can_cut = not (pile.card.is_starter and basics == 1)
        for change in [1] * bool(can_add) + [-1] * can_cut:
            if (role, change) not in chances:
                changed = opening.exchanged(index, change, filler)
                is_possible = (
                    changed.chance(query.given, budget) if query.given is not True else True
                )
                chances[role, change] = query.chance(changed, budget) if is_possible else Fraction()
            chance = chances[role, change]
            changes.append(Change(pile.card.name, pile.copies, change, chance, chance - base))
    return sorted(changes, key=lambda each: -each.gain)
