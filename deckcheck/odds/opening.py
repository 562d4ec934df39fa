"""A deck as the odds see it: piles of identical cards, a hand, Prizes and draws."""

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
    """A line names no known card. It may be a Basic Pokémon, so every figure would be a guess."""

    def __init__(self, entry: Entry) -> None:
        super().__init__(f"no card is named '{entry.card.name}' (line {entry.line.number})")
        self.name = entry.card.name


class Pile(NamedTuple):
    card: Card
    copies: int
    keeps_hand: bool  # A hand with one of these is no mulligan.
    prints: Sequence[Card] = ()  # Its different cards, where a name has several.


@dataclass(frozen=True)
class Opening:
    piles: Sequence[Pile]
    prizes: int = 6
    raw: bool = False  # One shuffle, with no regard to mulligans.
    extra_draws: int = 0
    hand_size: int = HAND_SIZE
    groups: Mapping[str, Sequence[str]] = field(default_factory=dict)  # The config's own.
    cards: CardDatabase | None = None  # All the known cards, in this deck or not.

    @classmethod
    def of(cls, deck: Deck, prizes: int, *, keep_optional: bool = False) -> "Opening":
        if not HAND_SIZE + prizes <= deck.size <= MAX_DECK_SIZE:
            raise DeckcheckError(
                f"the list has {counted(deck.size, 'card')}; an opening needs from "
                f"{HAND_SIZE + prizes} (a hand and {prizes} Prizes) to {MAX_DECK_SIZE}"
            )

        if deck.unknown:
            raise UnknownCardError(deck.unknown[0])

        def keeps_hand(card: Card) -> bool:
            return card.is_starter or (keep_optional and Tag.OPTIONAL_STARTER in card.tags)

        def key_of(card: Card) -> object:
            return card.name, card.kind, card.abilities, keeps_hand(card)

        piles = []
        for entries in grouped((key_of(entry.card), entry) for entry in deck.entries).values():
            card, copies = entries[0].card, sum(entry.copies for entry in entries)
            piles.append(Pile(card, copies, keeps_hand(card), [entry.card for entry in entries]))
        return cls(piles, prizes)

    @cached_property
    def size(self) -> int:
        return sum(pile.copies for pile in self.piles)

    @cached_property
    def starters(self) -> int:
        return sum(pile.copies for pile in self.piles if pile.keeps_hand)

    @cached_property
    def mulligan(self) -> Fraction:
        return mulligan_chance(self.size, self.starters, self.hand_size)

    @cached_property
    def starter_piles(self) -> int:
        return sum(1 << index for index, pile in enumerate(self.piles) if pile.keeps_hand)

    @property
    def first_hand(self) -> Window:
        return Window(0, self.hand_size)

    @property
    def prize_cards(self) -> Window:
        # Every order is as likely as any other, so the Prizes may as well be the bottom cards.
        return Window(self.size - self.prizes, self.size)

    @property
    def last_turn(self) -> int:
        return self.size - self.prizes - self.hand_size - self.extra_draws

    def seen_by(self, turn: int) -> Window:
        if self.last_turn < 0:
            raise DeckcheckError(f"the deck is too small for {self.extra_draws} extra draws")
        if turn < 0:
            raise DeckcheckError("a turn cannot be negative")
        if turn > self.last_turn:
            raise DeckcheckError(f"turn {turn} is past the deck's end, on turn {self.last_turn}")
        return Window(0, self.hand_size + self.extra_draws + turn)

    def piles_where(self, holds: Callable[[Card], bool]) -> int:
        return sum(1 << index for index, pile in enumerate(self.piles) if holds(pile.card))

    def piles_in(self, piles: int) -> list[Pile]:
        """Return the piles whose bits are set."""
        return [pile for index, pile in enumerate(self.piles) if piles >> index & 1]

    def copies_in(self, piles: int) -> int:
        return sum(pile.copies for pile in self.piles_in(piles))

    def chance(self, formula: Formula, budget: Budget | None = None) -> Fraction:
        copies = [pile.copies for pile in self.piles]
        if self.raw:
            return chance(formula, copies, budget)
        self.require_a_starter()
        kept = Count(self.starter_piles, self.first_hand)
        return chance(all_of(formula, kept), copies, budget) / (1 - self.mulligan)

    def require_a_starter(self) -> None:
        if not self.starters:
            raise DeckcheckError("the list has no Basic Pokémon, so no hand can ever be kept")

    def exchanged(self, index: int, change: int, filler: int) -> "Opening":
        """The deck with `change` more copies in one pile, and as many fewer in the filler's."""
        changes = {index: change, filler: -change}
        piles = [p._replace(copies=p.copies + changes.get(i, 0)) for i, p in enumerate(self.piles)]
        return replace(self, piles=piles)
