"""Work out the odds of mulligans.

They have closed forms, since each try is a fresh hand with the same chance.
"""

from fractions import Fraction
from math import comb

from deckcheck.formats.format import HAND_SIZE


def mulligan_chance(size: int, starters: int, hand: int = HAND_SIZE) -> Fraction:
    """Return the chance that a hand from a deck of `size` cards has none of its starters."""
    return Fraction(comb(size - starters, hand), comb(size, hand))


def expected_mulligans(chance: Fraction) -> Fraction:
    """Return the average number of mulligans in a game, given the chance of one."""
    return chance / (1 - chance)


def expected_extra_cards(mine: Fraction, theirs: Fraction) -> Fraction:
    """Return the average number of extra cards that I draw, given both mulligan chances.

    A player draws one card for each mulligan that the opponent took beyond their own.
    """
    chance_they_take_more = theirs * (1 - mine) / (1 - mine * theirs)
    return chance_they_take_more / (1 - theirs)
