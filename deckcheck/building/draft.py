"""Picks one deck from a box. Each pick is the best card, with its earlier stages, that fits."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from deckcheck.building.ratings import chance_of_seeing, pokemon_rating
from deckcheck.cards.card import EVOLUTION_KINDS, Card, Category, Kind
from deckcheck.cards.energy import COLORLESS
from deckcheck.checks.energy_needs import attack_costs, basic_types, demand, main_cost, shared_out
from deckcheck.checks.referee import has_room_for
from deckcheck.decklist.deck import deck_of
from deckcheck.formats.rules import FormatOnDay
from deckcheck.game.roles import uses_of
from deckcheck.game.roles.worth import trainer_worth
from deckcheck.support import grouped

Chain = list[Card]  # A Pokémon, and what must come with it so that it can be played.

# What is left of a rating once the wait for the stages, and their places in the deck, are paid for.
_BY_STAGE = {Kind.BASIC: 1, Kind.STAGE_2: 0.78}
_OTHER_STAGE = 0.85
_SHARE_OF_RELIABILITY = 0.4  # As a power. Search cards find a thin line more often than luck does.
_FOR_EACH_COPY = 0.15  # A deck with fewer names draws the same cards more often.
_SPARE_BASIC = 0.65  # Of the worth of what it evolves into.
_IDLE_STAGE = 0.9  # A lower stage that cannot attack with this Energy.
_OFF_TYPE = 0.5  # Where all must share a type, the first pick settles it.
_DOUBLE, _USERS_OF_A_DOUBLE = COLORLESS * 2, 3
_MOST_EVOLUTIONS = 3  # A BREAK on a Stage 2.
_SHORTLIST = 40
_A_FULL_SET = 4
_EXTRA_POKEMON = 1.4  # Where Trainers are lacking.


class Quotas(NamedTuple):
    basics: int  # At least.
    pokemon: int
    energy: int
    size: int


class Draft:
    """Takes its cards out of `box`, which other drafts may share. `bias` scales a card's worth."""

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
        self.worth = 0.0  # Of its Pokémon.
        self._box, self._rules, self._quotas, self._bias = box, rules, quotas, bias
        pokemon = [card for card in box if card.is_pokemon]
        self._owned = {
            name: sum(box[c] for c in cs)
            for name, cs in grouped((c.name, c) for c in pokemon).items()
        }
        self._candy = [card for card in box if card.name == "Rare Candy"]
        self._worth = {card: self._own_worth(card) for card in pokemon}
        pokemon.sort(key=lambda card: -self._worth[card])
        self._attackers = [card for card in pokemon if self._worth[card]]
        self._by_name = grouped((card.name, card) for card in pokemon)
        self._named: Counter[str] = Counter()
        self._unevolved: Counter[str] = Counter()  # Below 0 where a lower stage is lacking.
        self._grows_into: dict[str, float] = {}
        self._refused: set[Card] = set()

    def lock(self, cards: Iterable[Card]) -> None:
        """These stay, whatever they are worth. Their lower stages come too, if the box has them."""
        cards = sorted(cards, key=lambda card: card.kind is Kind.STAGE_2)
        for card in cards:
            if self._fits([card]):
                self._take([card])
        for card in reversed([each for each in cards if each.is_pokemon]):
            for name in self._rests_on(card):
                if self._unevolved[name] < 0 and (chain := self._chain_of(name)):
                    self._add(chain)

    def favour(self, card: Card) -> None:
        """As many copies as the box can support."""
        while (chain := self.chain_to(card)) and self._add(chain):
            pass

    def pick_pokemon(self, most: int) -> Iterator[None]:
        """Yields after each pick, so that two drafts can take turns."""
        while (room := min(most - self._count(Category.POKEMON), self._room())) > 0:
            evolutions = sum(n for card, n in self.copies.items() if card.kind in EVOLUTION_KINDS)
            spare = most - self._quotas.basics - evolutions
            options = self._chains(room, max(spare, 0))
            if not any(map(self._add, sorted(options, key=self._chain_worth, reverse=True))):
                return
            yield

    def pick_trainers(self, most: int) -> Iterator[None]:
        trainers = [card for card in self._box if card.category is Category.TRAINER]
        while self._count(Category.TRAINER) < most and self._room() > 0:
            prints = grouped((card.name, card) for card in trainers if self._is_on_offer(card))
            cards = (max(each, key=self._preference) for each in prints.values())
            worth = {c: trainer_worth(c, self.copies) * self._bias.get(c, 1) for c in cards}
            best = sorted(filter(worth.get, worth), key=worth.__getitem__, reverse=True)
            if not any(self._add([card]) for card in best):
                return
            yield

    def complete(self) -> Iterator[None]:
        """All that follows the Pokémon. Where the box runs out, Energy fills the deck."""
        quotas = self._quotas
        self._add_double_energy()
        self.add_energy(quotas.energy)  # First, since some Trainers need it.
        yield from self.pick_trainers(quotas.size)
        yield from self.pick_pokemon(round(_EXTRA_POKEMON * quotas.pokemon))
        self.add_energy(quotas.size)

    def add_energy(self, total: int) -> None:
        count = min(total - self._count(Category.ENERGY), self._room())
        deck = deck_of(self.copies)
        have, needed = basic_types(deck), demand(attack_costs(deck, self.types))
        weights = {each: needed[each] for each in self.types if needed[each]}
        wanted = shared_out(have.total() + count, weights or {self.types[0]: 1})
        for _ in range(count):
            symbol = max(wanted, key=lambda each: wanted[each] - have[each])
            have[symbol] += 1
            own = (card for card in self.copies if card.is_basic_energy and symbol in card.provides)
            self.copies[next(own, None) or self._rules.cards.basic_energy(symbol)] += 1

    def _add_double_energy(self) -> None:
        """One for every few Pokémon whose best attack takes two of any type."""
        types = frozenset(self.types)
        costs = (pokemon_rating(card, types).cost for card in self.copies.elements())
        wanted = sum(_DOUBLE in cost for cost in costs) // _USERS_OF_A_DOUBLE
        doubles = (c for c in self._box if "".join(c.provides) == _DOUBLE and uses_of(c))
        for card in list(doubles):
            while (
                self._count(Category.ENERGY) < wanted and self.chain_to(card) and self._add([card])
            ):
                pass

    def chain_to(self, card: Card, stages_above: int = 0) -> Chain | None:
        # A user's cards may evolve from each other in a circle.
        if not self._is_on_offer(card) or stages_above > _MOST_EVOLUTIONS:
            return None
        if card.kind not in EVOLUTION_KINDS:
            return [card]
        if (below := self._spare_or_new(card.evolves_from, stages_above + 1)) is not None:
            return [card, *below]
        candy = next(filter(self._is_on_offer, self._candy), None)
        for name in self._rules.cards.basics_beneath(card) if candy else ():
            if candy and (below := self._spare_or_new(name, stages_above + 1)) is not None:
                return [card, candy, *below]
        return None

    def _spare_or_new(self, name: str, stages_above: int) -> Chain | None:
        return [] if self._unevolved[name] > 0 else self._chain_of(name, stages_above)

    def _chain_of(self, name: str, stages_above: int = 0) -> Chain | None:
        prints = sorted(self._by_name.get(name, ()), key=self._preference, reverse=True)
        return next(filter(None, (self.chain_to(card, stages_above) for card in prints)), None)

    def _chains(self, room: int, evolutions: int) -> list[Chain]:
        def has_room(chain: Chain) -> bool:
            return (
                len(chain) <= room and sum(c.kind in EVOLUTION_KINDS for c in chain) <= evolutions
            )

        spare_basics = filter(None, map(self._chain_of, self._grows_into))
        attackers = filter(has_room, filter(None, map(self.chain_to, self._attackers)))
        return [*spare_basics, *islice(attackers, _SHORTLIST)]

    def _own_worth(self, card: Card) -> float:
        types = frozenset(self.types)
        if not types.issuperset(main_cost(card, types)):
            return 0
        worth = pokemon_rating(card, types).worth * _BY_STAGE.get(card.kind, _OTHER_STAGE)
        worth *= self._reliability(card)
        is_off_type = self._rules.format.single_type and types.isdisjoint(card.types)
        return worth * self._bias.get(card, 1) * (_OFF_TYPE if is_off_type else 1)

    def _reliability(self, card: Card) -> float:
        """How often the box's copies get its line into play, against four of each stage."""
        if card.kind not in EVOLUTION_KINDS:
            return 1
        basics, owned = self._rules.cards.basics_beneath(card), self._owned
        candy = sum(self._box[each] for each in self._candy) if basics else 0
        stages = [self._box[card], owned.get(card.evolves_from, 0) + candy]
        stages += [max(owned.get(name, 0) for name in basics)] if basics else []
        size, most = self._quotas.size, self._rules.format.copies or _A_FULL_SET
        shares = (
            chance_of_seeing(min(n, most), size) / chance_of_seeing(most, size) for n in stages
        )
        # A stage that is drawn without the others still takes only its own place in the deck.
        return math.pow(math.prod(shares), _SHARE_OF_RELIABILITY * (1 - 1 / len(stages)))

    def _chain_worth(self, chain: Chain) -> float:
        """For each place in the deck."""
        top, *below = chain
        worth = self._worth.get(top, 0) * (1 + _FOR_EACH_COPY * self._named[top.name])
        if top.is_starter and not self._unevolved[top.name]:
            grown = self._grows_into.get(top.name, 0) * min(self._bias.get(top, 1), 1)
            worth = max(worth, _SPARE_BASIC * grown)
        idle = sum(card.is_pokemon and not self._worth[card] for card in below)
        return worth * _IDLE_STAGE**idle * min([1, *(self._bias.get(card, 1) for card in below)])

    def _preference(self, card: Card) -> tuple[float, float, bool]:
        """Among the prints of one name."""
        return self._bias.get(card, 1), self._worth.get(card, 0), card in self.copies

    def _is_on_offer(self, card: Card) -> bool:
        return self._box[card] > 0 and card not in self._refused

    def _add(self, chain: Chain) -> bool:
        if fits := self._fits(chain):
            self._take(chain)
        return fits

    def _fits(self, chain: Chain) -> bool:
        deck = deck_of(self.copies)
        if has_room_for(deck, self._rules, *chain):
            return len(chain) <= self._room()
        unwanted = (card for card in chain if not has_room_for(deck, self._rules, card))
        self._refused.add(next(unwanted, chain[0]))
        return False

    def _take(self, chain: Chain) -> None:
        worth = self._chain_worth(chain)
        for card in reversed(chain):
            self._box[card] -= 1
            self.copies[card] += 1
            self._named[card.name] += 1
            if card.is_pokemon:
                self.worth += worth
                self._unevolved[card.name] += 1
                for name in self._rests_on(card)[:1]:
                    self._unevolved[name] -= 1
        if len(chain) > 1 and chain[-1].is_starter:
            self._grows_into.setdefault(chain[-1].name, worth)

    def _rests_on(self, card: Card) -> Sequence[str]:
        """The stage below it; or its Basic, where Rare Candy must stand in for that stage."""
        if card.kind not in EVOLUTION_KINDS:
            return []
        has_candy = any(self.copies[each] for each in self._candy)
        if has_candy and self._unevolved[card.evolves_from] <= 0:
            return [*self._rules.cards.basics_beneath(card)[:1], card.evolves_from]
        return [card.evolves_from]

    def _count(self, category: Category) -> int:
        return sum(copies for card, copies in self.copies.items() if card.category is category)

    def _room(self) -> int:
        return self._quotas.size - self.copies.total()
