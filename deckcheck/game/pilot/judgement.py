"""The pilot's opinions: how much it wants a card, and which Pokémon deserves what."""

from functools import lru_cache

from deckcheck.cards.card import Kind
from deckcheck.game.card_steps import Fetch
from deckcheck.game.numbers import shortfall
from deckcheck.game.pieces import Piece
from deckcheck.game.pilot.plan import Job, Plan
from deckcheck.game.state import BENCH_SIZE, Pokemon
from deckcheck.game.view import View

# How much a card is wanted.
URGENT, NEEDED, USEFUL, SPARE = 100, 60, 35, 10


class Judgement:
    def __init__(self, plan: Plan, view: View) -> None:
        self.plan = plan
        self.view = view

    def want(self, piece: Piece, held: int = 0) -> float:
        """For one more of the card; `held` is 1 for a copy that is already in the hand."""
        job = self.plan.job[piece]
        copies = self.view.hand.count(piece) - held
        if job is Job.BASIC:
            return self.want_benched(piece, copies)
        if job is Job.EVOLUTION:
            return self._want_evolution(piece, copies)
        if job is Job.ENERGY:
            return self._want_energy(piece, copies)
        if job is Job.NONE or copies:
            return SPARE * (job is not Job.NONE)
        if job is Job.CANDY:
            return NEEDED + 25 if self._has_a_use_for_candy() else SPARE + 10
        if piece.card.kind is Kind.SUPPORTER and job in (Job.NEW_HAND, Job.DRAW, Job.FETCH):
            others = sum(each.card.kind is Kind.SUPPORTER for each in self.view.hand) - held
            return SPARE + 10 if others else NEEDED + 5 * (job is Job.NEW_HAND)
        return USEFUL + 5 if job is Job.FETCH else SPARE + 5

    def want_benched(self, piece: Piece, in_hand: int = 0) -> float:
        plan, board = self.plan, self.view.board
        rank, line = plan.rank[piece], plan.line[piece]
        if len(board) + in_hand < 2:
            return URGENT + 10 * rank
        free = BENCH_SIZE + 1 - len(board) - in_hand
        have = in_hand + sum([each.piece.name in line for each in board])
        if free <= 0 or have >= plan.wanted[piece]:
            return SPARE
        if rank > 0.6:
            return NEEDED + 30 * rank - 15 * have
        # The last place is kept for an attacker.
        return USEFUL + 10 * rank + 5 * bool(piece.abilities) - 5 * have if free > 1 else SPARE

    def best_find(self, fetch: Fetch) -> float:
        """The want of the best card that the step could find, going by what has been seen."""
        plan, view = self.plan, self.view
        best = 0.0
        for piece in plan.targets[fetch]:
            if fetch.origin == "deck" or piece in (
                view.hand if fetch.origin == "hand" else view.discard
            ):
                want = self.want_benched(piece) if fetch.to == "bench" else self.want(piece)
                if want > best and (fetch.origin != "deck" or self._is_unseen(piece)):
                    best = want
        return best

    def energy_use(self, pokemon: Pokemon, energy: Piece) -> float:
        """Above 0 if the Energy brings the Pokémon closer to an attack."""
        plan, units = self.plan, pokemon.units
        more = units + energy.units_on(pokemon.piece)
        use = 0.0
        if aim := plan.aim[pokemon.piece]:
            lacking = shortfall(aim.attack.cost, more)
            if lacking < shortfall(aim.attack.cost, units):
                use = 5 + 30 * plan.rank[pokemon.piece] + 3 * len(pokemon.beneath) + 4 * len(units)
        if pokemon is self.view.board[0]:
            gain = _power(pokemon.piece, more) - _power(pokemon.piece, units)
            use += 1 * (use > 0) + (8 + gain / 10 if gain > 0 else 0)
        return use

    def readiness(self, pokemon: Pokemon) -> float:
        """How good an Active Pokémon it would be now."""
        power = _power(pokemon.piece, pokemon.units)
        goal = 1000 * (power > 0 and pokemon.piece.name == self.plan.goal)
        return power + goal

    def knocks_out(self, defender: Pokemon) -> bool:
        view, attacker = self.view, self.view.board[0]
        paid = [m for m in attacker.piece.moves if not shortfall(m.attack.cost, attacker.units)]
        return any(view.damage(attacker, m, defender) >= view.remaining_hp(defender) for m in paid)

    def _want_evolution(self, piece: Piece, copies: int) -> float:
        view, earlier = self.view, piece.card.evolves_from
        bases = [each for each in view.board if each.piece.name == earlier]
        if piece.candy_basics and any(self.plan.job[each] is Job.CANDY for each in view.hand):
            bases += [each for each in view.board if each.piece.name in piece.candy_basics]
        if len(bases) <= copies:
            return SPARE + 12 * self.plan.rank[piece] * (not copies)
        turn = view.turn
        now = not turn.is_players_first and any(
            each.arrived < turn.number for each in bases[copies:]
        )
        return (NEEDED + 5 if now else USEFUL) + 25 * self.plan.rank[piece] + len(bases[0].beneath)

    def _want_energy(self, piece: Piece, copies: int) -> float:
        view, aims = self.view, self.plan.aim
        if copies:
            return SPARE + 5
        for pokemon in view.board:
            if aim := aims[pokemon.piece]:
                cost, units = aim.attack.cost, pokemon.units
                if shortfall(cost, units + piece.card.provides) < shortfall(cost, units):
                    urgency = USEFUL if view.turn.attached else NEEDED
                    return urgency + 15 * self.plan.rank[pokemon.piece]
        return SPARE + 10

    def _has_a_use_for_candy(self) -> bool:
        names = {each.piece.name for each in self.view.board}
        return any(not names.isdisjoint(each.candy_basics) for each in self.view.hand)

    def _is_unseen(self, piece: Piece) -> bool:
        """A copy is in the deck or the Prizes; the pilot cannot tell which."""
        view = self.view
        seen = view.hand.count(piece) + view.discard.count(piece)
        for each in view.board:
            seen += (each.piece is piece) + each.beneath.count(piece) + each.energy.count(piece)
        return seen < self.plan.copies[piece]


@lru_cache(maxsize=1 << 14)
def _power(piece: Piece, units: tuple[str, ...]) -> int:
    """0 if no attack is paid for, else one more than the best one's damage."""
    paid = (move for move in piece.moves if not shortfall(move.attack.cost, units))
    return max((move.damage + 1 for move in paid), default=0)
