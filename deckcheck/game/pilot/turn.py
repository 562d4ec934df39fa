"""The order in which the pilot plays a turn."""

from collections.abc import Callable, Iterator

from deckcheck.game import actions
from deckcheck.game.actions import Action
from deckcheck.game.board_steps import Counters, Heal, MoveEnergy, PickUp, Switch
from deckcheck.game.pieces import Effect, Move, Piece
from deckcheck.game.pilot.choices import Choices
from deckcheck.game.pilot.judgement import NEEDED
from deckcheck.game.pilot.plan import Job
from deckcheck.game.state import Pokemon

_DIGGING = (Job.FETCH, Job.DRAW)
_WORTH_A_MOVE = 25  # How much readier a Benched Pokémon must be to take the Active Spot.


class Pilot(Choices):
    """Each action that it yields must be applied before the next is asked for."""

    def prepare(self) -> Iterator[Action]:
        """All of the turn but the attack."""
        view = self.view
        yield from self._develop()
        if supporter := self._supporter():
            if self.plan.job[supporter] is Job.NEW_HAND:
                yield from self._attach_energy()
            if view.allows(play := actions.PlayTrainer(supporter)):
                yield play
                yield from self._develop()
        yield from self._attach_energy()
        yield from self._choose_the_active()
        yield from self._line_up_the_attack()

    def finish(self) -> Action:
        view = self.view
        attacks = [a for a in map(actions.Attack, view.board[0].piece.moves) if view.allows(a)]
        if len(attacks) > 1:
            return max(attacks, key=lambda attack: self._worth_of_attack(attack.move))
        return attacks[0] if attacks else actions.EndTurn()

    def _develop(self) -> Iterator[Action]:
        """Build the board and dig through the deck, until neither gets any further."""
        hand, plan = self.view.hand, self.plan
        found_cards = True
        while found_cards:
            found_cards = False
            for piece in filter(hand.__contains__, plan.early):
                play = _PLAYS.get(plan.job[piece], Pilot._item)
                while piece in hand and (action := play(self, piece)):
                    yield action
                    found_cards |= bool(piece.effect or piece.abilities)
                if found_cards and piece.effect:
                    break  # What it found may be played before the next card is spent.
            else:
                for action in self._abilities():
                    yield action
                    found_cards = True

    def _abilities(self) -> Iterator[Action]:
        """The Stadium's too."""
        view = self.view
        for pokemon in [each for each in view.board if each.piece.abilities]:
            for ability in pokemon.piece.abilities:
                use = actions.UseAbility(pokemon, ability)
                if view.allows(use) and self._is_worth_using(ability, pokemon):
                    yield use
        effect = view.stadium and view.stadium.effect
        if effect and view.allows(actions.UseStadium()):
            self.plan.learn(effect)
            if self._is_worth_using(effect, None):
                yield actions.UseStadium()

    def _basic(self, piece: Piece) -> Action | None:
        return actions.Bench(piece) if self.should_bench(piece) else None

    def _stadium(self, piece: Piece) -> Action | None:
        play = actions.PlayStadium(piece)
        is_mine = self.view.stadium in self.plan.copies
        return play if not is_mine and self.view.allows(play) else None

    def _item(self, piece: Piece) -> Action | None:
        play = actions.PlayTrainer(piece)
        is_good = (
            piece.effect and self.view.allows(play) and self._is_worth_using(piece.effect, None)
        )
        return play if is_good else None

    def _evolution(self, piece: Piece) -> Action | None:
        """Onto the Pokémon with the most Energy."""
        view, earlier = self.view, piece.card.evolves_from
        if earlier == self.plan.goal or view.turn.is_players_first:
            return None
        best: actions.Evolve | None = None
        for each in view.board:
            if each.piece.name != earlier or (best and len(each.units) <= len(best.pokemon.units)):
                continue
            if view.allows(evolve := actions.Evolve(piece, each)):
                best = evolve
        return best

    def _tool(self, piece: Piece) -> Action | None:
        bonus, board = piece.bonus, self.view.board
        free = [each for each in board if not each.tool and bonus and bonus.to[each.piece]]
        if not free or not bonus:
            return None
        holder = free[0] if bonus.retreat else max(free, key=lambda p: self.plan.rank[p.piece])
        return actions.AttachTool(piece, holder)

    def _is_worth_using(self, effect: Effect, source: Pokemon | None) -> bool:
        """Switching, gusting and boosting wait for the end of the turn."""
        plan, view = self.plan, self.view
        job, steps = plan.effect_job[effect], plan.steps[effect]
        if job in _DIGGING:
            leaves_play = source and isinstance(steps[-1], PickUp)
            stays = source and leaves_play and (len(view.board) < 3 or source.energy)
            return not stays and self.accepts(effect, source)
        if job is Job.NEW_HAND:
            return self._wants_a_new_hand(effect, source)
        match steps[0]:
            case Heal(amount) as heal:
                return any(2 * each.damage >= amount for each in heal.patients(view.board))
            case Counters(counters):
                hps = map(view.remaining_hp, view.their_board)
                can_afford = len(view.board) > 2 and view.their_prizes_left > 1
                return can_afford and min(hps) <= 10 * counters
            case PickUp(cards):
                return len(view.board) > 2 and any(
                    cards[each.piece] and each.damage > view.remaining_hp(each) and not each.energy
                    for each in view.board
                )
            case MoveEnergy():
                active = view.board[0]
                spare = {
                    e for each in view.board[1:] for e in each.energy if e.card.is_basic_energy
                }
                return any(self.energy_use(active, energy) > NEEDED / 2 for energy in spare)
        return job in (Job.CANDY, Job.OTHER)

    def _wants_a_new_hand(self, effect: Effect, source: Pokemon | None) -> bool:
        """Not while the hand is about as large as the new one and holds next turn's plays."""
        hand = self.view.hand
        if not self.accepts(effect, source):
            return False
        keepers = sum([self.want(each, held=1) >= NEEDED - 15 for each in hand])
        return 2 * keepers < self.cards_drawn(effect) + 2

    def _supporter(self) -> Piece | None:
        view, plan = self.view, self.plan
        best, best_worth = None, 0.0
        for piece in dict.fromkeys(filter(plan.supporters.__contains__, view.hand)):
            if (effect := piece.effect) and view.allows(actions.PlayTrainer(piece)):
                worth = self._worth_of_supporter(effect, plan.job[piece])
                best, best_worth = (piece, worth) if worth > best_worth else (best, best_worth)
        return best

    def _worth_of_supporter(self, effect: Effect, job: Job) -> float:
        if job is Job.GUST:
            return 2 * NEEDED * self._gust_takes_more_prizes(effect)
        if job is Job.FETCH:
            return self.worth_of_fetching(effect, None, NEEDED)
        if not self._is_worth_using(effect, None):
            return 0
        if job is Job.NEW_HAND:
            return NEEDED + 5 * (self.cards_drawn(effect) - len(self.view.hand))
        return NEEDED if job is Job.DRAW else 1

    def _attach_energy(self) -> Iterator[Action]:
        view = self.view
        energy = dict.fromkeys(filter(self.plan.energy.__contains__, view.hand))
        if view.turn.attached or not energy:
            return
        active = view.board[0]
        pays_retreat = self._better_active() and view.retreat_cost() == len(active.units) + 1
        best, best_use = None, 0.0
        for piece in energy:
            for pokemon in view.board:
                if piece.attaches_to is None or piece.attaches_to[pokemon.piece]:
                    use = (
                        NEEDED
                        if pays_retreat and pokemon is active
                        else self.energy_use(pokemon, piece)
                    )
                    if use > best_use:
                        best, best_use = actions.AttachEnergy(piece, pokemon), use
        if best:
            yield best

    def _better_active(self) -> Pokemon | None:
        active, *bench = self.view.board
        best = max([each for each in bench if each.units], key=self.readiness, default=None)
        is_better = best and self.readiness(best) > self.readiness(active) + _WORTH_A_MOVE
        return best if is_better else None

    def _choose_the_active(self) -> Iterator[Action]:
        view = self.view
        if view.turn.number == 1 or not (better := self._better_active()):
            return
        switch = next(self._playable(Job.SWITCH), None)
        payment = next(view.retreat_payments(), None)
        retreat = actions.Retreat(better, payment or ())
        if view.allows(retreat) and not (payment and switch):
            yield retreat
        elif switch:
            yield switch

    def _line_up_the_attack(self) -> Iterator[Action]:
        view = self.view
        if view.turn.number == 1 or self.readiness(view.board[0]) <= 1:
            return
        for gust in self._playable(Job.GUST):
            if gust.piece.effect and self._gust_takes_more_prizes(gust.piece.effect):
                yield gust
                break
        for boost in self._playable(Job.BOOST):
            if not self.prizes_for(view.board[0], view.their_board[0]):
                yield boost

    def _playable(self, job: Job) -> Iterator[actions.PlayTrainer]:
        view, jobs = self.view, self.plan.job
        plays = [actions.PlayTrainer(piece) for piece in view.hand if jobs[piece] is job]
        return filter(view.allows, plays)

    def _gust_takes_more_prizes(self, effect: Effect) -> bool:
        view = self.view
        if len(view.their_board) < 2 or view.turn.number == 1:
            return False
        attacker = view.board[0]
        at_present = self.prizes_for(attacker, view.their_board[0])
        if len(view.board) > 1 and isinstance(self.plan.steps[effect][-1], Switch):
            attacker = max(view.board[1:], key=self.readiness)
        return any(self.prizes_for(attacker, each) > at_present for each in view.their_board[1:])

    def _worth_of_attack(self, move: Move) -> tuple[float, ...]:
        """Enough damage for a Knock Out is as good as more; then the cheaper attack wins."""
        view, attack = self.view, move.attack
        defender = view.their_board[0]
        dealt = min(view.damage(view.board[0], move, defender), view.remaining_hp(defender))
        extras = len(attack.inflicts) + len(attack.inflicts_on_heads) / 2 + bool(move.effect) / 2
        return dealt + 20 * extras, -len(attack.cost)


_PLAYS: dict[Job, Callable[[Pilot, Piece], Action | None]] = {
    Job.BASIC: Pilot._basic,
    Job.EVOLUTION: Pilot._evolution,
    Job.TOOL: Pilot._tool,
    Job.STADIUM: Pilot._stadium,
}
