"""Pick the cards of one deck from a box, for `builder`.

The Pokémon come first, and then Energy and Trainers. Each pick is the best card that fits,
together with the lower stages that it needs.
"""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from deckcheck.building.ratings import chance_of_seeing, rate_pokemon
from deckcheck.cards.card import EVOLUTION_KINDS, Card, Category, Kind
from deckcheck.cards.energy import COLORLESS
from deckcheck.checks.energy_needs import (
    attack_costs,
    count_basic_energy,
    count_cost_symbols,
    divide_by_weight,
    main_cost,
)
from deckcheck.checks.referee import has_room_for
from deckcheck.decklist.deck import deck_of
from deckcheck.formats.rules import FormatOnDay
from deckcheck.game.roles import uses_of
from deckcheck.game.roles.worth import trainer_worth
from deckcheck.support import grouped

# A card, followed by the lower stages and any Rare Candy that must be added with it.
Chain = list[Card]

# These scale a Pokémon's rating for the turns and the places in the deck that its stages cost.
_STAGE_FACTORS = {Kind.BASIC: 1, Kind.STAGE_2: 0.78}
_OTHER_STAGE_FACTOR = 0.85
_RELIABILITY_EXPONENT = 0.4  # Search cards find a thin line more often than luck alone does.
_BONUS_PER_COPY = 0.15  # A deck with fewer names draws the same cards more often.
_SPARE_BASIC_FACTOR = 0.65  # A spare Basic has this share of the worth of what it evolves into.
_IDLE_STAGE_FACTOR = 0.9  # This applies for each lower stage that cannot attack with this Energy.
_OFF_TYPE_FACTOR = 0.5  # If all Pokémon must share a type, the first pick settles which.
_DOUBLE_COLORLESS = COLORLESS * 2
_POKEMON_PER_DOUBLE_ENERGY = 3
_MAX_EVOLUTIONS = 3  # The longest line ends in a BREAK on a Stage 2.
_SHORTLIST_SIZE = 40
_USUAL_COPY_LIMIT = 4
_EXTRA_POKEMON_FACTOR = 1.4  # The quota of Pokémon grows by this if the box lacks Trainers.


class Quotas(NamedTuple):
    """How many cards of each sort a draft aims for. Trainers fill the rest of the deck."""

    basics: int  # The deck should have at least this many Basic Pokémon.
    pokemon: int
    energy: int
    size: int


class Draft:
    """One deck while its cards are being picked.

    It takes its cards out of `box`, which other drafts may share. `types` holds the symbols of its
    Energy types, and `bias` multiplies the worth of particular cards.
    """

    def __init__(
        self,
        box: Counter[Card],
        rules: FormatOnDay,
        types: str,
        quotas: Quotas,
        bias: Mapping[Card, float],
    ) -> None:
        self.copies: Counter[Card] = Counter()
        self.types = types
        self.worth = 0.0  # The total worth of the Pokémon picked so far.
        self._box, self._rules, self._quotas, self._bias = box, rules, quotas, bias
        pokemon = [card for card in box if card.is_pokemon]
        self._owned_by_name: Counter[str] = Counter()
        for card in pokemon:
            self._owned_by_name[card.name] += box[card]
        self._rare_candies = [card for card in box if card.name == "Rare Candy"]
        self._worth = {card: self._rate_for_this_deck(card) for card in pokemon}
        pokemon.sort(key=lambda card: -self._worth[card])
        self._attackers = [card for card in pokemon if self._worth[card]]
        self._prints_by_name = grouped((card.name, card) for card in pokemon)
        self._picked_by_name: Counter[str] = Counter()
        # The picked copies of each name that nothing evolves from yet. It is negative if the deck
        # has more of the next stage than of this one.
        self._unevolved: Counter[str] = Counter()
        # For each Basic that was picked as a lower stage, the worth of its first chain.
        self._evolved_worth: dict[str, float] = {}
        self._refused: set[Card] = set()  # Adding one of these would break a deck-building rule.

    def lock(self, cards: Iterable[Card]) -> None:
        """Add cards whatever their worth, if they fit, and any lower stages that the box has."""
        cards = sorted(cards, key=lambda card: card.kind is Kind.STAGE_2)
        for card in cards:
            if self._check_fit([card]):
                self._take([card])
        for card in reversed([card for card in cards if card.is_pokemon]):
            for name in self._stages_to_evolve_from(card):
                if self._unevolved[name] < 0 and (chain := self._chain_to_name(name)):
                    self._try_to_add(chain)

    def favour(self, card: Card) -> None:
        """Add as many copies of a card, with its lower stages, as the box and the rules allow."""
        while (chain := self.chain_to(card)) and self._try_to_add(chain):
            pass

    def pick_pokemon(self, limit: int) -> Iterator[None]:
        """Pick the best Pokémon until the deck has `limit` of them, or no more fit.

        It yields after each pick, so that several drafts can take turns.
        """
        while True:
            room = min(limit - self._count_picked(Category.POKEMON), self._free_slots())
            if room <= 0:
                return
            evolutions = sum(
                self.copies[card] for card in self.copies if card.kind in EVOLUTION_KINDS
            )
            room_for_evolutions = max(limit - self._quotas.basics - evolutions, 0)
            chains = self._candidate_chains(room, room_for_evolutions)
            chains.sort(key=self._chain_worth, reverse=True)
            if not self._add_first_that_fits(chains):
                return
            yield

    def pick_trainers(self, limit: int) -> Iterator[None]:
        """Pick the best Trainers until the deck has `limit` of them, or no useful one fits.

        It yields after each pick, so that several drafts can take turns.
        """
        trainers = [card for card in self._box if card.category is Category.TRAINER]
        while self._count_picked(Category.TRAINER) < limit and self._free_slots() > 0:
            by_name = grouped((card.name, card) for card in trainers if self._is_available(card))
            cards = [max(prints, key=self._print_preference) for prints in by_name.values()]
            worth = {
                card: trainer_worth(card, self.copies) * self._bias.get(card, 1) for card in cards
            }
            useful = [card for card in cards if worth[card]]
            useful.sort(key=worth.__getitem__, reverse=True)
            if not self._add_first_that_fits([card] for card in useful):
                return
            yield

    def complete(self) -> Iterator[None]:
        """Fill the deck once its Pokémon are picked, yielding after each Trainer or Pokémon.

        If the box runs out of Trainers, more Pokémon and then more Energy fill the deck.
        """
        quotas = self._quotas
        self._add_double_energy()
        self.add_energy(quotas.energy)  # Energy comes first, since some Trainers need it.
        yield from self.pick_trainers(quotas.size)
        yield from self.pick_pokemon(round(_EXTRA_POKEMON_FACTOR * quotas.pokemon))
        self.add_energy(quotas.size)

    def add_energy(self, total: int) -> None:
        """Add basic Energy until the deck has `total` Energy cards, or is full.

        The types are shared out by what the attacks cost. Basic Energy need not be in the box.
        """
        count = min(total - self._count_picked(Category.ENERGY), self._free_slots())
        deck = deck_of(self.copies)
        held = count_basic_energy(deck)
        needed = count_cost_symbols(attack_costs(deck, self.types))
        weights = {symbol: needed[symbol] for symbol in self.types if needed[symbol]}
        wanted = divide_by_weight(held.total() + count, weights or {self.types[0]: 1})
        for _ in range(count):
            shortest = max(wanted, key=lambda symbol: wanted[symbol] - held[symbol])
            held[shortest] += 1
            self.copies[self._basic_energy_print(shortest)] += 1

    def _basic_energy_print(self, symbol: str) -> Card:
        """Return the deck's own print of a type's basic Energy, or else the usual print."""
        for card in self.copies:
            if card.is_basic_energy and symbol in card.provides:
                return card
        return self._rules.cards.basic_energy(symbol)

    def _add_double_energy(self) -> None:
        """Add a double Energy for every few Pokémon whose best attack needs two Colorless."""
        types = frozenset(self.types)
        costs = (rate_pokemon(card, types).cost for card in self.copies.elements())
        wanted = sum(_DOUBLE_COLORLESS in cost for cost in costs) // _POKEMON_PER_DOUBLE_ENERGY
        for card in self._box:
            if "".join(card.provides) != _DOUBLE_COLORLESS or not uses_of(card):
                continue
            while self._count_picked(Category.ENERGY) < wanted and self._is_available(card):
                if not self._try_to_add([card]):
                    break

    def chain_to(self, card: Card, stages_above: int = 0) -> Chain | None:
        """Return a card with the lower stages that it needs, or None if the box lacks any of them.

        Rare Candy stands in for a missing Stage 1. `stages_above` is the depth of the recursion,
        which is limited because a user's own cards may evolve from each other in a circle.
        """
        if not self._is_available(card) or stages_above > _MAX_EVOLUTIONS:
            return None
        if card.kind not in EVOLUTION_KINDS:
            return [card]
        below = self._chain_to_lower_stage(card.evolves_from, stages_above + 1)
        if below is not None:
            return [card, *below]
        candy = next(filter(self._is_available, self._rare_candies), None)
        if candy:
            for name in self._rules.cards.basics_beneath(card):
                below = self._chain_to_lower_stage(name, stages_above + 1)
                if below is not None:
                    return [card, candy, *below]
        return None

    def _chain_to_lower_stage(self, name: str, stages_above: int) -> Chain | None:
        """Return the chain that supplies a lower stage. It is empty if the deck has a spare one."""
        return [] if self._unevolved[name] > 0 else self._chain_to_name(name, stages_above)

    def _chain_to_name(self, name: str, stages_above: int = 0) -> Chain | None:
        """Return a chain to the most preferred print of a Pokémon that has one, or else None."""
        prints = self._prints_by_name.get(name, ())
        for card in sorted(prints, key=self._print_preference, reverse=True):
            if chain := self.chain_to(card, stages_above):
                return chain
        return None

    def _candidate_chains(self, room: int, room_for_evolutions: int) -> list[Chain]:
        """Return the options for the next pick: spare Basics, and the best attackers that fit."""

        def has_room(chain: Chain) -> bool:
            evolutions = sum(card.kind in EVOLUTION_KINDS for card in chain)
            return len(chain) <= room and evolutions <= room_for_evolutions

        spare_basics = filter(None, map(self._chain_to_name, self._evolved_worth))
        attackers = (
            chain for chain in map(self.chain_to, self._attackers) if chain and has_room(chain)
        )
        return [*spare_basics, *islice(attackers, _SHORTLIST_SIZE)]

    def _rate_for_this_deck(self, card: Card) -> float:
        """Return a Pokémon's worth in this deck, or 0 if its main attack needs other Energy."""
        types = frozenset(self.types)
        if not types.issuperset(main_cost(card, types)):
            return 0
        worth = rate_pokemon(card, types).worth
        worth *= _STAGE_FACTORS.get(card.kind, _OTHER_STAGE_FACTOR)
        worth *= self._line_reliability(card)
        worth *= self._bias.get(card, 1)
        if self._rules.format.single_type and types.isdisjoint(card.types):
            worth *= _OFF_TYPE_FACTOR
        return worth

    def _line_reliability(self, card: Card) -> float:
        """Estimate how often the box's copies get a Pokémon into play, from 0 to 1.

        It is 1 for a Basic, and for a line of which the box has a full set of every stage.
        """
        if card.kind not in EVOLUTION_KINDS:
            return 1
        owned = self._owned_by_name
        basics = self._rules.cards.basics_beneath(card)
        if basics:
            candies = sum(self._box[candy] for candy in self._rare_candies)
            most_basics = max(owned[name] for name in basics)
            stage_counts = [self._box[card], owned[card.evolves_from] + candies, most_basics]
        else:
            stage_counts = [self._box[card], owned[card.evolves_from]]
        size = self._quotas.size
        full_set = self._rules.format.copies or _USUAL_COPY_LIMIT
        shares = (
            chance_of_seeing(min(count, full_set), size) / chance_of_seeing(full_set, size)
            for count in stage_counts
        )
        # A stage that is drawn without the others still takes only its own place in the deck.
        return math.pow(math.prod(shares), _RELIABILITY_EXPONENT * (1 - 1 / len(stage_counts)))

    def _chain_worth(self, chain: Chain) -> float:
        """Return what a chain is worth for each place that it takes in the deck."""
        top, *below = chain
        worth = self._worth.get(top, 0) * (1 + _BONUS_PER_COPY * self._picked_by_name[top.name])
        if top.is_starter and not self._unevolved[top.name]:
            evolved_worth = self._evolved_worth.get(top.name, 0) * min(self._bias.get(top, 1), 1)
            worth = max(worth, _SPARE_BASIC_FACTOR * evolved_worth)
        idle_stages = sum(card.is_pokemon and not self._worth[card] for card in below)
        lowest_bias = min([1, *(self._bias.get(card, 1) for card in below)])
        return worth * _IDLE_STAGE_FACTOR**idle_stages * lowest_bias

    def _print_preference(self, card: Card) -> tuple[float, float, bool]:
        """Return a key for choosing among the prints of one name. The highest is the best."""
        return self._bias.get(card, 1), self._worth.get(card, 0), card in self.copies

    def _is_available(self, card: Card) -> bool:
        """Return whether the box has a copy of a card left, and the rules have not refused it."""
        return self._box[card] > 0 and card not in self._refused

    def _add_first_that_fits(self, chains: Iterable[Chain]) -> bool:
        """Add the first of the chains that fits, and return whether any did."""
        return any(self._try_to_add(chain) for chain in chains)

    def _try_to_add(self, chain: Chain) -> bool:
        """Add a chain to the deck if it fits, and return whether it did."""
        if not self._check_fit(chain):
            return False
        self._take(chain)
        return True

    def _check_fit(self, chain: Chain) -> bool:
        """Return whether the deck has room for a chain and the rules allow it.

        If the rules do not, the card at fault is remembered, so that it is not offered again.
        """
        deck = deck_of(self.copies)
        if has_room_for(deck, self._rules, *chain):
            return len(chain) <= self._free_slots()
        unwanted = (card for card in chain if not has_room_for(deck, self._rules, card))
        self._refused.add(next(unwanted, chain[0]))
        return False

    def _take(self, chain: Chain) -> None:
        """Move a chain's cards from the box to the deck, and update the running counts."""
        worth = self._chain_worth(chain)
        for card in reversed(chain):
            self._box[card] -= 1
            self.copies[card] += 1
            self._picked_by_name[card.name] += 1
            if card.is_pokemon:
                self.worth += worth
                self._unevolved[card.name] += 1
                if lower_stages := self._stages_to_evolve_from(card):
                    self._unevolved[lower_stages[0]] -= 1
        if len(chain) > 1 and chain[-1].is_starter:
            self._evolved_worth.setdefault(chain[-1].name, worth)

    def _stages_to_evolve_from(self, card: Card) -> Sequence[str]:
        """Return the names that a Pokémon can evolve from in this deck, with the one to use first.

        That is the stage below it, or its Basic if Rare Candy must stand in for that stage.
        """
        if card.kind not in EVOLUTION_KINDS:
            return []
        has_candy = any(self.copies[candy] for candy in self._rare_candies)
        if has_candy and self._unevolved[card.evolves_from] <= 0:
            return [*self._rules.cards.basics_beneath(card)[:1], card.evolves_from]
        return [card.evolves_from]

    def _count_picked(self, category: Category) -> int:
        return sum(copies for card, copies in self.copies.items() if card.category is category)

    def _free_slots(self) -> int:
        """Return how many more cards the deck needs to reach its size."""
        return self._quotas.size - self.copies.total()
