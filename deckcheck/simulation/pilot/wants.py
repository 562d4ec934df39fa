"""What each card is worth to a player just now. The unit is about a point of damage."""

from deckcheck.cards.card import EVOLUTION_KINDS, Kind, Tag
from deckcheck.cards.effects import Stat
from deckcheck.game import board
from deckcheck.game.costs import lacking
from deckcheck.game.library import CardDefinition
from deckcheck.game.state import Game, Once, Pokemon
from deckcheck.simulation.pilot.plan import Plan

DRAW = 14.0  # A card not yet seen.
ATTACHED = 14.0  # A card on a Pokémon.
_SPARE = 3.0
_USEFUL = 9.0
_PRECIOUS = 30.0
_SAVED = 10.0  # More for every card, to a deck whose attack counts the hand.
_SAFE_BOARD = 3
_MAY_HAVE_TO_WAIT = frozenset({*EVOLUTION_KINDS, Kind.SUPPORTER})


class Wants:
    def __init__(self, game: Game, me: int, plan: Plan) -> None:
        self.game, self.me, self.plan = game, me, plan
        self.player = game.players[me]
        self.any_card = _SAVED * plan.saves_cards
        self._gains: dict[CardDefinition, float] = {}  # Of each Energy, where it does most.

    def to_get(self, card: CardDefinition) -> float:
        if card.kind in _MAY_HAVE_TO_WAIT and self._would_be_thrown_away(card):
            return 1
        return self.of_copy(card, self.player.hand.count(card))

    def _would_be_thrown_away(self, card: CardDefinition) -> bool:
        """Before it can be played, by the Supporter that this turn is likely to bring."""
        game, hand = self.game, self.player.hand
        if game.turn == 1 or Once.SUPPORTER in game.used or self.plan.renewers.isdisjoint(hand):
            return False
        bases = self._bases(card, skipping=not self.plan.candy.isdisjoint(hand))
        return not self._can_evolve(bases)

    def _can_evolve(self, bases: list[Pokemon]) -> bool:
        turn = self.game.turn
        return turn > 2 and bool([each for each in bases if each.since < turn])

    def to_keep(self, card: CardDefinition) -> float:
        return self.of_copy(card, self.player.hand.count(card) - 1)

    def of_copy(self, card: CardDefinition, held: int) -> float:
        """Of one more copy, to a hand that has `held` of them."""
        plan = self.plan
        if card not in plan.copies:
            worth = _USEFUL
        elif held < plan.goal_cards.get(card.name, 0):
            worth = 3 * _PRECIOUS
        elif card.kind is Kind.BASIC:
            is_awaited = card in plan.lenders and not held and not self._lines_of(card)
            worth = max(self.to_bench(card, held), _PRECIOUS if is_awaited else _SPARE)
        elif card.kind in EVOLUTION_KINDS:
            worth = self._of_an_evolution(card, held)
        elif card in plan.energy:
            worth = self._of_an_energy(card, held)
        elif card in plan.candy:
            worth = self._of_a_candy(held)
        elif card in plan.draw_supporters:
            rivals = held + self._others_in_hand(card, plan.draw_supporters)
            worth = _USEFUL + _USEFUL / (1 + rivals) if rivals else 45
        elif not (card.uses or card.modifiers or card.reactions):
            worth = 0
        elif Tag.ACE_SPEC in card.card.tags:
            worth = _PRECIOUS
        else:
            worth = (_USEFUL + _USEFUL * (card in plan.flow)) / (1 + held)
        return worth + self.any_card

    def _of_an_energy(self, card: CardDefinition, held: int) -> float:
        if (gain := self._gains.get(card)) is None:
            gains = [self.to_attach(card, each) for each in self.player.board]
            gain = self._gains[card] = max(gains) if gains else 0
        others = self._others_in_hand(card, self.plan.energy)
        is_for_later = Once.ENERGY in self.game.used
        return _SPARE + gain / (1 + is_for_later + 2 * held + others / 2)

    def _of_a_candy(self, held: int) -> float:
        pairs = [c for c in self.player.hand if c.basics and self._bases(c, skipping=True)]
        is_awaited = self.plan.is_a_drill and not held
        return 55 if len(pairs) > held else _PRECIOUS if is_awaited else _USEFUL + _SPARE

    def _others_in_hand(self, card: CardDefinition, alike: set[CardDefinition]) -> int:
        return len([each for each in self.player.hand if each in alike and each is not card])

    def to_bench(self, card: CardDefinition, held: int = 0) -> float:
        plan, in_play = self.plan, self.player.board
        room = board.bench_room(self.game, self.me) - held
        if room <= 0 or card not in plan.aim:
            return 0
        aim = plan.aim[card]
        lines = held + self._lines_of(card)
        safety = 60 if len(in_play) + held < 2 else 8 * (len(in_play) + held < _SAFE_BOARD)
        safety = min(safety, 1) if plan.is_a_drill else safety
        if lines >= plan.lines_wanted[card]:
            return safety + _SPARE * (room > 2)
        helps = card in plan.lenders or card in plan.helpers
        worth = (45 * aim.rank + 22 * helps + 25 * (card in plan.lenders)) / (1 + lines / 2)
        # The last places are kept for what matters.
        return safety + max(worth - 22 / room + 4, _SPARE * (room > 2))

    def _lines_of(self, basic: CardDefinition) -> int:
        lines = 0
        for each in self.player.board:
            lines += (each.beneath[0] if each.beneath else each.card).name == basic.name
        return lines

    def _of_an_evolution(self, card: CardDefinition, held: int) -> float:
        worth = 25 + 35 * self.plan.aim[card].rank + 12 * bool(card.uses or card.reactions)
        hand = self.player.hand
        bases = self._bases(card, skipping=not self.plan.candy.isdisjoint(hand))
        if len(bases) > held:
            return worth if self._can_evolve(bases) else worth / 2
        earlier = [each for each in hand if each.name == card.card.evolves_from]
        is_coming = earlier or self._bases(card, skipping=True)
        return (worth / 3 if is_coming else worth / 6) / (1 + held)

    def _bases(self, card: CardDefinition, *, skipping: bool) -> list[Pokemon]:
        names = (card.card.evolves_from, *(card.basics if skipping else ()))
        return [each for each in self.player.board if each.card.name in names]

    def to_attach(self, card: CardDefinition, pokemon: Pokemon) -> float:
        if pokemon is self.player.active or Stat.PROVIDES in self.game.modifiers:
            return self._gain_of(card, pokemon)
        known, cards = (
            self.plan.bench_gains,
            (card, pokemon.card, pokemon.beneath, pokemon.attached),
        )
        if cards not in known:
            known[cards] = self._gain_of(card, pokemon)
        return known[cards]

    def _gain_of(self, card: CardDefinition, pokemon: Pokemon) -> float:
        aim, is_active = self.plan.aim[pokemon.card], pokemon is self.player.active
        if card.attaches_to and not pokemon.card.fits(card.attaches_to):
            return 0
        if card.kind is Kind.TOOL:
            return 5 + 10 * aim.rank + 6 * is_active
        units = board.units_of(self.game, pokemon) if pokemon.attached else ()
        more = units + board.provided(self.game, pokemon, card)
        gain = 0.0
        if aim.attack:
            left = lacking(aim.attack.cost, more)
            if lacking(aim.attack.cost, units) > left:
                is_grown = aim.card is pokemon.card
                gain = aim.rank * (30 + 20 / (1 + left) + 8 * is_grown + 4 * len(pokemon.beneath))
                gain += aim.rank * (3 + 25 * (is_grown and not left)) * is_active
        for fuel in self.plan.fuel[pokemon.card] + self.plan.shared_fuel:
            if board.weight(self.game, pokemon, card, fuel):
                gain += 18 / (1 + len(units) / 2)
        if is_active:
            gain += self._to_get_going(pokemon, units, more)
        return gain or aim.rank

    def _to_get_going(
        self, active: Pokemon, units: tuple[str, ...], more: tuple[str, ...]
    ) -> float:
        """For the Energy that lets the Active Pokémon attack at all, or make way for a better."""
        if self._is_ready(active):
            return 0
        is_awaited = any(map(self._is_ready, self.player.bench))
        if is_awaited and len(units) < board.retreat_cost(self.game, active) <= len(more):
            return 70
        can = False
        for attack in active.card.attacks if self.game.turn > 1 else ():
            if not lacking(attack.cost, units):
                return 0
            can = can or not lacking(attack.cost, more)
        return 14 * can

    def _is_ready(self, pokemon: Pokemon) -> bool:
        card, attack, rank = self.plan.aim[pokemon.card]
        if card is not pokemon.card or not attack or rank < 0.5:
            return False
        return not lacking(attack.cost, board.units_of(self.game, pokemon))
