"""Work out the standard figures for a deck: mulligans, starters, and each card's odds.

The `odds`, `mulligan` and `report` commands show them.
"""

from collections.abc import Collection, Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from deckcheck.cards.card import Card, Category
from deckcheck.decklist.families import Stage
from deckcheck.odds.formula import Count, all_of
from deckcheck.odds.mulligan import expected_mulligans, mulligan_chance
from deckcheck.odds.opening import GROUPS, Opening

_USUAL_TURNS = (1, 2, 3)


class Starter(NamedTuple):
    """A Pokémon that can start the game, with its chances in a hand that is kept."""

    name: str
    copies: int
    can_start: Fraction  # It is in the hand.
    must_start: Fraction  # It is in the hand, and no other starter is.


class Mulligans(NamedTuple):
    """The figures about a deck's mulligans and starters."""

    opening: Opening

    @property
    def chance(self) -> Fraction:
        """Return the chance that a hand is a mulligan."""
        return self.opening.mulligan

    @property
    def expected(self) -> Fraction:
        """Return the average number of mulligans in a game."""
        return expected_mulligans(self.chance)

    @property
    def in_a_row(self) -> dict[str, Fraction]:
        """Return the chance of each number of mulligans in a game, from "0" to "3 or more"."""
        chance = self.chance
        return {
            "0": 1 - chance,
            "1": chance * (1 - chance),
            "2": chance**2 * (1 - chance),
            "3 or more": chance**3,
        }

    @property
    def basics_in_hand(self) -> dict[int, Fraction]:
        """Return the chance of each number of starters in a hand that is kept."""
        most = min(self.opening.starters, self.opening.hand_size)
        return {count: _chance_of_starters(self.opening, count) for count in range(1, most + 1)}

    @property
    def starters(self) -> Sequence[Starter]:
        """Return the odds of each Pokémon that can start, those with the most copies first."""
        names = dict.fromkeys(pile.card.name for pile in self.opening.piles if pile.keeps_hand)
        return sorted(map(self._starter, names), key=lambda starter: -starter.copies)

    @property
    def with_other_counts(self) -> dict[int, Fraction]:
        """Return the mulligan chance by number of starters: one fewer, as it is, and one more.

        The deck stays the same size.
        """
        size, starters = self.opening.size, self.opening.starters
        counts = (count for count in (starters - 1, starters, starters + 1) if 1 <= count <= size)
        return {count: mulligan_chance(size, count) for count in counts}

    def _starter(self, name: str) -> Starter:
        """Work out the chances that the named Pokémon can start, and that it must."""
        opening = self.opening
        piles = opening.piles_where(lambda card: card.name == name) & opening.starter_piles
        drawn = Count(piles, opening.first_hand)
        no_other = Count(opening.starter_piles & ~piles, opening.first_hand, wanted=False)
        can, must = opening.chance(drawn), opening.chance(all_of(drawn, no_other))
        return Starter(name, opening.copies_in(piles), can, must)


class CardOdds(NamedTuple):
    """The chances of drawing a card or a group, and of finding it among the Prizes."""

    name: str
    copies: int
    category: Category | None  # None for a group.
    seen: dict[int, Fraction]  # The chance of at least one, by turn; 0 is the opening hand.
    any_prized: Fraction
    all_prized: Fraction


class Overview(NamedTuple):
    """The figures that the `odds` command shows when it is given no query."""

    lone_basic: Fraction  # The opening hand has exactly one starter.
    supporter_by_first_turn: Fraction
    energy_by_first_turn: Fraction
    any_single_prized: Fraction  # The Prizes hold some card of which the deck has only one copy.
    cards: Sequence[CardOdds]
    groups: Sequence[CardOdds]


def overview_of(opening: Opening, turn: int | None = None) -> Overview:
    """Work out a deck's overview, for the opening hand and this turn, or else turns 1 to 3."""
    if turn is None:
        turns = [0, *(usual for usual in _USUAL_TURNS if usual <= opening.last_turn)]
    else:
        turns = [0, turn] if turn else [0]
    groups = {name: opening.piles_where(test) for name, test in GROUPS.items()}
    first_turn = opening.seen_by(min(1, opening.last_turn))
    cards = {pile.card.name: pile.card for pile in opening.piles}.values()
    singles = [
        card.name for card in cards if opening.copies_in(_piles_named(opening, [card.name])) == 1
    ]

    def odds_of_piles(name: str, piles: int, category: Category | None = None) -> CardOdds:
        copies = opening.copies_in(piles)
        seen = {turn: opening.chance(Count(piles, opening.seen_by(turn))) for turn in turns}
        any_prized = opening.chance(Count(piles, opening.prize_cards))
        all_prized = opening.chance(Count(piles, opening.prize_cards, copies))
        return CardOdds(name, copies, category, seen, any_prized, all_prized)

    def odds_of_card(card: Card) -> CardOdds:
        return odds_of_piles(card.name, _piles_named(opening, [card.name]), card.category)

    by_category = sorted(cards, key=lambda card: list(Category).index(card.category))
    return Overview(
        lone_basic=_chance_of_starters(opening, 1),
        supporter_by_first_turn=opening.chance(Count(groups["@supporter"], first_turn)),
        energy_by_first_turn=opening.chance(Count(groups["@energy"], first_turn)),
        any_single_prized=opening.chance(
            Count(_piles_named(opening, singles), opening.prize_cards)
        ),
        cards=[odds_of_card(card) for card in by_category],
        groups=[odds_of_piles(name, piles) for name, piles in groups.items() if piles],
    )


def evolutions_on_time(
    opening: Opening, families: Iterable[Sequence[Stage]]
) -> dict[str, Fraction]:
    """Return, for each evolution line, the chance of drawing every stage in time.

    A stage is in time if it is drawn by the first turn on which it can be played. The keys are
    labels such as "Dragapult ex on turn 3".
    """
    chances = {}
    for stages in families:
        piles = [_piles_named(opening, stage) for stage in stages]
        if 1 < len(stages) <= opening.last_turn and all(piles):
            drawn = (Count(mask, opening.seen_by(turn)) for turn, mask in enumerate(piles, 1))
            label = f"{' or '.join(stages[-1])} on turn {len(stages)}"
            chances[label] = opening.chance(all_of(*drawn))
    return chances


def _chance_of_starters(opening: Opening, count: int) -> Fraction:
    """Return the chance that the opening hand has exactly this many starters."""
    at_least = Count(opening.starter_piles, opening.first_hand, count)
    no_more = at_least._replace(least=count + 1, wanted=False)
    return opening.chance(all_of(at_least, no_more))


def _piles_named(opening: Opening, names: Collection[str]) -> int:
    """Return the bit mask of the piles whose card has one of these names."""
    return opening.piles_where(lambda card: card.name in names)
