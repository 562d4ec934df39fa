"""The pilot's answers to the choices that come up inside an action."""

from collections.abc import Sequence

from deckcheck.game.card_steps import DECK, DISCARD, SELF, Fetch, PutHandAway
from deckcheck.game.pieces import Effect, Piece
from deckcheck.game.pilot.judgement import NEEDED, SPARE, USEFUL, Judgement
from deckcheck.game.pilot.plan import Job
from deckcheck.game.state import Pokemon, Purpose

DECK_RESERVE = 6  # The pilot thins its deck no further than this, so as not to draw itself out.
_FULL_HAND = 12


class Choices(Judgement):
    def goes_first(self) -> bool:
        return True

    def extra_draws(self, most: int) -> int:
        return max(0, min(most, self.view.deck_size - 2 * DECK_RESERVE))

    def accepts(self, effect: Effect, source: Pokemon | None) -> bool:
        """Whether an effect that fetches or draws is worth its price now."""
        job, view = self.plan.effect_job[effect], self.view
        if job is Job.FETCH:
            worth = self.worth_of_fetching(effect, source, NEEDED if effect.payment else USEFUL)
            return worth >= USEFUL and self._can_spare(effect, worth)
        if job is Job.DRAW and len(view.hand) >= _FULL_HAND:
            return False
        drawn = self.cards_drawn(
            effect, len(view.hand) - (source is None) if job is Job.DRAW else 0
        )
        returned = len(view.hand) if self._keeps_old_hand(effect) else 0
        if view.deck_size + returned - drawn < DECK_RESERVE:
            return False
        return self._can_spare(effect, NEEDED)

    def cards_drawn(self, effect: Effect, hand: int = 0) -> int:
        prizes = self.view.prizes_left
        drawn = 0
        for step in self.plan.draws[effect]:
            drawn += max(0, step.amount(hand + drawn, prizes))
        return drawn

    def card(self, purpose: Purpose, options: Sequence[Piece], optional: bool) -> Piece | None:
        if purpose is Purpose.BENCH:
            best = max(options, key=self.want_benched)
            return best if self.should_bench(best) else None
        if len(options) == 1:
            return options[0]
        if purpose is Purpose.TAKE:
            return max(options, key=self.want)
        if purpose is Purpose.START:
            return max(options, key=self._as_a_starter)
        if purpose is Purpose.ATTACH:
            board = self.view.board
            return max(options, key=lambda e: max([self.energy_use(each, e) for each in board]))
        hand = self.view.hand
        return min(options, key=lambda piece: self.want(piece, held=1) if piece in hand else 0)

    def pokemon(self, purpose: Purpose, options: Sequence[Pokemon], card: Piece | None) -> Pokemon:
        rank = self.plan.rank
        if purpose is Purpose.ATTACH and card:
            return max(options, key=lambda each: (self.energy_use(each, card), rank[each.piece]))
        if purpose is Purpose.TARGET:
            return max(options, key=self._as_a_target)
        if purpose is Purpose.DAMAGE:
            return min(options, key=self.view.remaining_hp)
        if purpose is Purpose.HEAL:
            return max(options, key=lambda each: each.damage * each.piece.card.prize_value)
        if purpose is Purpose.GIVE_UP:
            return min(options, key=lambda each: (each is self.view.board[0], rank[each.piece]))
        return max(options, key=self._as_the_active)

    def should_bench(self, piece: Piece) -> bool:
        return self.want_benched(piece) > SPARE

    def worth_of_fetching(self, effect: Effect, source: Pokemon | None, enough: float) -> float:
        view, worth = self.view, 0.0
        for step in self.plan.steps[effect]:
            if not isinstance(step, Fetch):
                continue
            if step.origin is DECK and view.deck_size - (step.top or step.copies) < DECK_RESERVE:
                return 0
            if step.attaches:
                holders = step.holders(view.board, source)
                uses = (self.energy_use(p, e) for e in self.plan.targets[step] for p in holders)
                worth = max(worth, NEEDED * (step.to is SELF or any(uses)))
            elif step.top:
                worth = max(worth, USEFUL)  # A look is cheap, and what it finds is chance.
            elif step.to is DECK:
                worth = max(worth, USEFUL * (view.deck_size < 4 * DECK_RESERVE))
            else:
                worth = max(worth, self.best_find(step, enough))
        return worth

    def _can_spare(self, effect: Effect, worth: float) -> bool:
        if effect.payment is None:
            return True
        cards, copies = effect.payment
        hand = self.view.hand
        # The last copy of a card is dearer than the ones before it.
        wants = sorted(
            [self.want(p, hand[:n].count(p) + 1) for n, p in enumerate(hand) if cards[p]]
        )
        return len(wants) >= copies and wants[copies - 1] < worth - SPARE

    def _keeps_old_hand(self, effect: Effect) -> bool:
        first = self.plan.steps[effect][0]
        return isinstance(first, PutHandAway) and first.to is not DISCARD

    def _as_a_starter(self, piece: Piece) -> float:
        return 2 * self.plan.rank[piece] - piece.card.prize_value - piece.card.retreat / 2

    def _as_the_active(self, pokemon: Pokemon) -> tuple[float, ...]:
        card = pokemon.piece.card
        return self.readiness(pokemon), len(pokemon.units), -card.retreat, card.hp

    def _as_a_target(self, pokemon: Pokemon) -> tuple[float, ...]:
        prizes = self.prizes_for(max(self.view.board, key=self.readiness), pokemon)
        return prizes, -self.view.remaining_hp(pokemon), len(pokemon.units)
