"""Model the start of a game for the odds: piles of identical cards, a hand, Prizes and draws.

Queries and reports ask an `Opening` for chances, and it hands the work to `counting`.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from deckcheck.cards.card import Card, Category, Kind, Tag
from deckcheck.cards.database import CardDatabase
from deckcheck.decklist.deck import Deck, Entry
from deckcheck.formats.format import HAND_SIZE
from deckcheck.odds.counting import Budget, chance
from deckcheck.odds.formula import Count, Formula, Window, all_of
from deckcheck.odds.mulligan import mulligan_chance
from deckcheck.support import DeckcheckError, counted, grouped

MAX_DECK_SIZE = 999

# The built-in groups that a query can name, each with the test for its cards.
GROUPS: dict[str, Callable[[Card], bool]] = {
    "@basic": lambda card: card.is_starter,
    "@pokemon": lambda card: card.is_pokemon,
    "@trainer": lambda card: card.category is Category.TRAINER,
    "@supporter": lambda card: card.kind is Kind.SUPPORTER,
    "@item": lambda card: card.kind is Kind.ITEM,
    "@tool": lambda card: card.kind is Kind.TOOL,
    "@stadium": lambda card: card.kind is Kind.STADIUM,
    "@energy": lambda card: card.category is Category.ENERGY,
}


class UnknownCardError(DeckcheckError):
    """An error for a line that names no known card.

    The card may be a Basic Pokémon, so every figure would be a guess.
    """

    def __init__(self, entry: Entry) -> None:
        super().__init__(f"no card is named '{entry.card.name}' (line {entry.line.number})")
        self.name = entry.card.name


class Pile(NamedTuple):
    """All the copies of a card that the odds treat as identical."""

    card: Card
    copies: int
    keeps_hand: bool  # A hand with one of these is no mulligan.
    prints: Sequence[Card] = ()  # The card of each line of the list that the pile was made from.


@dataclass(frozen=True)
class Opening:
    """A deck and the way that it is dealt.

    A set of piles is passed around as a bit mask, in which bit `i` stands for `piles[i]`.
    """

    piles: Sequence[Pile]
    prizes: int = 6
    raw: bool = False  # Count every shuffle, even those whose hand would be a mulligan.
    extra_draws: int = 0  # Drawn for the opponent's mulligans. They cannot save a mulligan.
    hand_size: int = HAND_SIZE
    groups: Mapping[str, Sequence[str]] = field(default_factory=dict)  # Groups from the config.
    cards: CardDatabase | None = None  # All the known cards, in this deck or not.

    @classmethod
    def of(cls, deck: Deck, prizes: int, *, keep_optional: bool = False) -> "Opening":
        """Build the opening of a deck. Raise `DeckcheckError` for a bad size or an unknown card.

        With `keep_optional`, a hand whose only starter is an optional one is kept.
        """
        if not HAND_SIZE + prizes <= deck.size <= MAX_DECK_SIZE:
            raise DeckcheckError(
                f"the list has {counted(deck.size, 'card')}; an opening needs from "
                f"{HAND_SIZE + prizes} (a hand and {prizes} Prizes) to {MAX_DECK_SIZE}"
            )

        if deck.unknown:
            raise UnknownCardError(deck.unknown[0])

        def keeps_hand(card: Card) -> bool:
            return card.is_starter or (keep_optional and Tag.OPTIONAL_STARTER in card.tags)

        def pile_key(card: Card) -> object:
            return card.name, card.kind, card.abilities, keeps_hand(card)

        piles = []
        for entries in grouped((pile_key(entry.card), entry) for entry in deck.entries).values():
            card, copies = entries[0].card, sum(entry.copies for entry in entries)
            piles.append(Pile(card, copies, keeps_hand(card), [entry.card for entry in entries]))
        return cls(piles, prizes)

    @property
    def size(self) -> int:
        """Return the number of cards in the deck."""
        return sum(pile.copies for pile in self.piles)

    @property
    def starters(self) -> int:
        """Return the number of cards that save a hand from being a mulligan."""
        return sum(pile.copies for pile in self.piles if pile.keeps_hand)

    @cached_property
    def mulligan(self) -> Fraction:
        """Return the chance that a hand is a mulligan."""
        return mulligan_chance(self.size, self.starters, self.hand_size)

    @property
    def starter_piles(self) -> int:
        """Return the bit mask of the piles that save a hand from being a mulligan."""
        return sum(1 << index for index, pile in enumerate(self.piles) if pile.keeps_hand)

    @property
    def first_hand(self) -> Window:
        """Return the positions in the shuffled deck that make the opening hand."""
        return Window(0, self.hand_size)

    @property
    def prize_cards(self) -> Window:
        """Return the positions in the shuffled deck that make the Prizes."""
        # Every order is as likely as any other, so the Prizes may as well be the bottom cards.
        return Window(self.size - self.prizes, self.size)

    @property
    def last_turn(self) -> int:
        """Return the turn on which the deck's last card is drawn, at one card a turn."""
        return self.size - self.prizes - self.hand_size - self.extra_draws

    def seen_by(self, turn: int) -> Window:
        """Return the positions of all the cards drawn by a turn, where 0 is the opening hand.

        Raise `DeckcheckError` if there is no such turn.
        """
        if self.last_turn < 0:
            raise DeckcheckError(f"the deck is too small for {self.extra_draws} extra draws")
        if turn < 0:
            raise DeckcheckError("a turn cannot be negative; use 0 for the opening hand")
        if turn > self.last_turn:
            raise DeckcheckError(f"turn {turn} is past the deck's end, on turn {self.last_turn}")
        return Window(0, self.hand_size + self.extra_draws + turn)

    def piles_where(self, test: Callable[[Card], bool]) -> int:
        """Return the bit mask of the piles whose card passes the test."""
        return sum(1 << index for index, pile in enumerate(self.piles) if test(pile.card))

    def piles_in(self, piles: int) -> list[Pile]:
        """Return the piles that are in a bit mask."""
        return [pile for index, pile in enumerate(self.piles) if piles >> index & 1]

    def copies_in(self, piles: int) -> int:
        """Return the number of cards in the piles of a bit mask."""
        return sum(pile.copies for pile in self.piles_in(piles))

    def chance(self, formula: Formula, budget: Budget | None = None) -> Fraction:
        """Return the chance that a formula holds, given that the hand is kept unless `raw`."""
        copies = [pile.copies for pile in self.piles]
        if self.raw:
            return chance(formula, copies, budget)
        self.require_a_starter()
        kept = Count(self.starter_piles, self.first_hand)
        return chance(all_of(formula, kept), copies, budget) / (1 - self.mulligan)

    def require_a_starter(self) -> None:
        """Raise `DeckcheckError` if no card of the deck can start a game."""
        if not self.starters:
            raise DeckcheckError("the list has no Basic Pokémon, so no hand can ever be kept")

    def with_copies_changed(self, index: int, change: int, filler: int) -> "Opening":
        """Return the deck with `change` more copies in pile `index`, and fewer in pile `filler`."""
        changes = {index: change, filler: -change}
        piles = [
            pile._replace(copies=pile.copies + changes.get(position, 0))
            for position, pile in enumerate(self.piles)
        ]
        return replace(self, piles=piles)
