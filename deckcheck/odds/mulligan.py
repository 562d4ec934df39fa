"""Mulligans have closed forms: each try is a fresh hand with the same chance."""

from fractions import Fraction
from math import comb

from deckcheck.formats.format import HAND_SIZE


def mulligan_chance(size: int, starters: int, hand: int = HAND_SIZE) -> Fraction:
    return Fraction(comb(size - starters, hand), comb(size, hand))


def expected_mulligans(chance: Fraction) -> Fraction:
    return chance / (1 - chance)


def expected_extra_cards(mine: Fraction, theirs: Fraction) -> Fraction:
    """A player draws one card for each mulligan that the opponent took beyond their own."""
    alone_in_mulliganing = theirs * (1 - mine) / (1 - mine * theirs)
    return alone_in_mulliganing / (1 - theirs)
