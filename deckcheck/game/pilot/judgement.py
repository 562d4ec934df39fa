"""The pilot's opinions: how much it wants a card, and which Pokémon deserves what."""

from collections.abc import Callable
from functools import lru_cache

from deckcheck.game.card_steps import BENCH, DECK, Fetch
from deckcheck.game.numbers import shortfall
from deckcheck.game.pieces import Piece
from deckcheck.game.pilot.plan import MAIN_ATTACKER, Job, Plan
from deckcheck.game.state import BENCH_SIZE, Pokemon
from deckcheck.game.view import View

# How much a card is wanted.
URGENT, NEEDED, USEFUL, SPARE = 100, 60, 35, 10


class Judgement:
    def __init__(self, plan: Plan, view: View) -> None:
        self.plan = plan
        self.view = view

    def want(self, piece: Piece, held: int = 0) -> float:
        """For one more of the card; `held` copies in the hand are left out of account."""
        copies = self.view.hand.count(piece) - held
        return _WANTS[self.plan.job[piece]](self, piece, copies)

    def want_benched(self, piece: Piece, in_hand: int = 0) -> float:
        plan, board = self.plan, self.view.board
        free = BENCH_SIZE + 1 - len(board) - in_hand
        if free <= 0:
            return SPARE
        rank = plan.rank[piece]
        if free >= BENCH_SIZE:
            return URGENT + 10 * rank
        line, have = plan.line[piece], in_hand
        for each in board:
            if each.piece.name in line:
                have += 1
        if have >= plan.wanted[piece]:
            return SPARE
        if rank > MAIN_ATTACKER:
            return NEEDED + 30 * rank - 15 * have
        # The last place is kept for an attacker.
        return USEFUL + 10 * rank + 5 * bool(piece.abilities) - 5 * have if free > 1 else SPARE

    def best_find(self, fetch: Fetch, enough: float) -> float:
        """The want of the best card that the step could find, or of the first that is enough."""
        view, targets = self.view, self.plan.targets[fetch]
        is_hidden = fetch.origin is DECK
        want = self.want_benched if fetch.to is BENCH else self.want
        best = 0.0
        for piece in targets if is_hidden else filter(view.discard.__contains__, targets):
            wanted = want(piece)
            if wanted > best and wanted >= USEFUL and (not is_hidden or self._is_unseen(piece)):
                best = wanted
                if best >= enough:
                    break
        return best

    def energy_use(self, pokemon: Pokemon, energy: Piece) -> float:
        """Above 0 if the Energy brings the Pokémon closer to an attack."""
        plan, units = self.plan, pokemon.units
        more = units + energy.units_on(pokemon.piece)
        use = 0.0
        if (aim := plan.aim[pokemon.piece]) and not energy.lasts_one_turn:
            lacking = shortfall(aim.attack.cost, more)
            if lacking < shortfall(aim.attack.cost, units):
                use = 5 + 30 * plan.rank[pokemon.piece] + 3 * len(pokemon.beneath) + 4 * len(units)
        if pokemon is self.view.board[0]:
            gain = _power(pokemon.piece, more) - _power(pokemon.piece, units)
            use += 1 * (use > 0) + (8 + gain / 10 if gain > 0 else 0)
            if energy.lasts_one_turn and self.view.turn.number == 1:
                return 0
        elif energy.effect and plan.effect_job[energy.effect] is Job.SWITCH:
            use *= _power(pokemon.piece, more) >= self.readiness(self.view.board[0])
        return use

    def readiness(self, pokemon: Pokemon) -> float:
        """How good an Active Pokémon it would be now."""
        power = _power(pokemon.piece, pokemon.units)
        goal = 1000 * (power > 0 and pokemon.piece.name == self.plan.goal)
        return power + goal

    def prizes_for(self, attacker: Pokemon, defender: Pokemon) -> int:
        """What an attack could take now."""
        view = self.view
        paid = [m for m in attacker.piece.moves if not shortfall(m.attack.cost, attacker.units)]
        falls = any(view.damage(attacker, m, defender) >= view.remaining_hp(defender) for m in paid)
        return defender.piece.card.prize_value if falls else 0

    def _want_trainer(self, piece: Piece, copies: int) -> float:
        plan = self.plan
        job = plan.job[piece]
        if copies or job is Job.NONE:
            return SPARE * (job is not Job.NONE)
        if job is Job.CANDY:
            return NEEDED + 25 if self._has_a_use_for_candy() else SPARE + 10
        if piece in plan.card_flow:
            # Of several in the hand, only the best is a keeper.
            kept = next(filter(self.view.hand.__contains__, plan.card_flow), piece)
            return NEEDED + 5 * (job is Job.NEW_HAND) if kept is piece else SPARE + 10
        return USEFUL + 5 if job is Job.FETCH else SPARE + 5

    def _want_evolution(self, piece: Piece, copies: int) -> float:
        view, rank = self.view, self.plan.rank[piece]
        earlier = [piece.card.evolves_from]
        if piece.candy_basics and not self.plan.candy.isdisjoint(view.hand):
            earlier += piece.candy_basics
        bases = settled = 0
        for each in view.board:
            if each.piece.name in earlier:
                bases += 1
                settled += each.arrived < view.turn.number
        if bases <= copies:
            return SPARE + 12 * rank * (not copies)
        at_once = settled > copies and not view.turn.is_players_first
        return (NEEDED + 5 if at_once else USEFUL) + 25 * rank + bool(piece.candy_basics)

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
            if each.piece is piece or piece in each.beneath or piece in each.energy:
                seen += each.cards.count(piece)
        return seen < self.plan.copies[piece]


_WANTS: dict[Job, Callable[[Judgement, Piece, int], float]] = {
    **dict.fromkeys(Job, Judgement._want_trainer),
    Job.BASIC: Judgement.want_benched,
    Job.EVOLUTION: Judgement._want_evolution,
    Job.ENERGY: Judgement._want_energy,
}


@lru_cache(maxsize=1 << 14)
def _power(piece: Piece, units: tuple[str, ...]) -> int:
    """0 if no attack is paid for, else one more than the best one's damage."""
    paid = (move for move in piece.moves if not shortfall(move.attack.cost, units))
    return max((move.damage + 1 for move in paid), default=0)
