"""Predict for `turn` and `answers` how an effect changes the position, if it is played well."""

from collections.abc import Iterable, Iterator
from math import inf, sqrt

from deckcheck import effects as fx
from deckcheck.effects import Side, Until, Zone
from deckcheck.game import board, board_changes, damage
from deckcheck.game.library import CardDefinition
from deckcheck.game.perform_action import trainer_owner
from deckcheck.game.state import EffectLocals, EffectOwner, ModifierInForce, Pokemon
from deckcheck.simulation.pilot import weights
from deckcheck.simulation.pilot.effect_scores import EffectScorer, Scope, score_draw, score_move
from deckcheck.simulation.pilot.evaluator import Evaluator
from deckcheck.simulation.pilot.offers import NO_OFFER, count_cards_seen, gives_up_the_hand
from deckcheck.simulation.pilot.plan import ON_PLAY_EVENTS
from deckcheck.simulation.pilot.position import BLANK, NO_POKEMON, Position, without_one
from deckcheck.simulation.pilot.routes import FIRST_EVOLVING_TURN

_MAX_PICKS, _SHORTLIST_SIZE = 4, 3
_GAINING_ZONES = (Zone.HAND, Zone.ASIDE, Zone.BENCH, Zone.TOP, Zone.ATTACHED, Zone.EVOLVING)

Pick = tuple[CardDefinition, int]  # A card, and the team index of its holder or `NO_POKEMON`.
Outcome = tuple[Position, int]  # A position, and likewise the Pokémon that received the card.


class Forecast(EffectScorer):
    """An effect scorer that also applies steps to the position, and has the evaluator score it."""

    def __init__(self, evaluator: Evaluator) -> None:
        self._evaluator, self._plan, self._view = evaluator, evaluator.plan, evaluator.view
        self.team_index = {pokemon.number: index for index, pokemon in enumerate(evaluator.board)}

    def score_effect(self, effect: fx.Effect, owner: EffectOwner, position: Position) -> float:
        """Score the position once the effect has been paid for and has run."""
        scope = Scope(self._evaluator.game, owner, EffectLocals(), position, {})
        if effect.price:
            self._give_up_cards(scope, effect.price, effect.steps)
        return self.score_steps(effect.steps, scope)

    def score_trainer(self, card: CardDefinition, position: Position) -> float:
        """Score the position once this Item or Supporter has been played."""
        owner = trainer_owner(self._view.seat, card)
        return self.score_effect(card.uses[card.name], owner, position.without_in_hand(card))

    def score_steps(self, steps: fx.Steps, scope: Scope) -> float:
        """Score the scope's position once the steps have run, plus their damage and the like."""
        start = scope.position_score = self._evaluator.score(scope.position)
        return start + self.worth(steps, scope)

    def score_played_card(self, card: CardDefinition, position: Position, index: int) -> float:
        """Score a position in which the card was just played at `index`, with what it triggers."""
        game, in_play = self._evaluator.game, self._evaluator.board
        number = in_play[index].number if index < len(in_play) else 0
        for name, effect in card.reactions:
            if effect.when in ON_PLAY_EVENTS:
                owner = EffectOwner(self._view.seat, number, name=name)
                scope = Scope(game, owner, EffectLocals(number), position, {})
                is_used = effect.once_by_name and name in game.used
                fits = position.team[index].card.fits(effect.subject.cards)
                if fits and not is_used and scope.amount(effect.needs):
                    return self.score_steps(effect.steps, scope)
        return self._evaluator.score(position)

    def score_against(self, defender: Pokemon, position: Position) -> float:
        """Score this turn's attack as if the opponent had this Pokémon in the Active Spot."""
        game = self._evaluator.game.clone()
        board_changes.make_active(game, game.in_play[defender.number])
        shortfall = board.retreat_cost(game, defender) - len(board.energy_units_of(game, defender))
        stranded = weights.STRANDED_PER_ENERGY * max(shortfall, 0)
        return self._evaluator.for_game(game).score_combat(position) + stranded

    def worth_of_plain_step(self, step: fx.PlainStep, scope: Scope, rest: fx.Steps) -> float:
        """Apply one step to the scope's position, and return how much score it gains."""
        evaluator, before, factor = self._evaluator, scope.position, self._evaluator.non_goal_factor
        extra = 0.0  # Any score that the position does not show.
        match step:
            case fx.Move() if self._moves_own_cards(step, scope):
                extra = self._apply_move(step, scope, rest)
            case fx.Draw(count, side) if side is not Side.THEIRS:
                scope.locals.moved = drawn = max(scope.amount(count), 0)
                scope.position = before._replace(unknown_draws=before.unknown_draws + drawn)
                extra = score_draw(scope, drawn)
            case fx.Switch(among) if among.side is Side.MINE:
                benched = [i for i in self._select_indexes(scope, among) if i != before.active]
                outcomes = [(before._replace(active=index), index) for index in benched]
                self._apply_best_outcome(scope, outcomes, is_forced=True)
                scope.locals.moved = 1 if benched else 0
            case fx.Switch(among, they_choose):
                return factor * self._score_gust(scope, among, they_choose)
            case fx.PickUp(who) | fx.KnockOut(who) if self._select_indexes(scope, who):
                extra = super().worth_of_plain_step(step, scope, rest)
                for index in self._select_indexes(scope, who):
                    if isinstance(step, fx.PickUp) and step.to is not Zone.DISCARD:
                        member = scope.position.team[index]
                        extra += weights.REPLAY_FACTOR * evaluator.material.score_member(member)
                    scope.position = scope.position.without_member(index)
            case fx.Lasting(modifier, Until.THIS_TURN):
                return factor * self._score_turn_modifier(scope, modifier)
            case fx.EndTurn():
                scope.position = before.with_turn_ended()
            case _:
                return factor * super().worth_of_plain_step(step, scope, rest)
        if scope.position is before:
            return factor * extra
        old_score, scope.position_score = scope.position_score, evaluator.score(scope.position)
        return factor * extra + scope.position_score - old_score

    def outcomes_of_moving(
        self, move: fx.Move, scope: Scope, card: CardDefinition, holder: int
    ) -> Iterator[Outcome]:
        """Yield each result of the move taking this card, from the team's `holder` if attached."""
        position = scope.position
        match move.from_zone:
            case Zone.HAND:
                position = position.without_in_hand(card)
            case Zone.ASIDE:
                position = position._replace(aside=without_one(position.aside, card))
            case Zone.ATTACHED:
                position = position.with_detached(holder, card)
        match move.to:
            case Zone.HAND:
                yield position.with_in_hand(card), NO_POKEMON
            case Zone.ASIDE:
                yield position._replace(aside=(*position.aside, card)), NO_POKEMON
            case Zone.TOP:  # It is drawn in the next turn at the latest.
                yield position.with_in_hand(card)._replace(kept_back=card), NO_POKEMON
            case Zone.BENCH:
                if position.bench_room > 0:
                    yield position.with_benched(card), len(position.team)
            case Zone.ATTACHED:
                for index in self._select_indexes(scope, move.onto):
                    if index != holder:
                        after = position.with_attached(index, card) if card.is_energy else position
                        yield after, index
            case Zone.EVOLVING:
                if move.from_zone is Zone.HAND:  # This sets off an Ability such as Infernal Reign.
                    position = position._replace(pending=self._plan.offer_on_play[card])
                for index in self._select_indexes(scope, move.onto):
                    if _can_evolve(position, index, card, move):
                        yield position.with_evolved(index, card), index
            case Zone.DISCARD:
                yield position.with_discarded((card,), self._plan), NO_POKEMON
            case _:
                yield position._replace(deck=position.deck | self._plan.bit[card]), NO_POKEMON

    def _moves_own_cards(self, move: fx.Move, scope: Scope) -> bool:
        if move.from_zone is Zone.ATTACHED:
            return all(pokemon.number in self.team_index for pokemon in scope.select(move.holders))
        return move.side is not Side.THEIRS and move.from_zone not in (Zone.STADIUM, Zone.PRIZES)

    def _select_indexes(self, scope: Scope, who: fx.InPlay) -> list[int]:
        """Return the team indexes of the pilot's Pokémon that `who` means."""
        team, cards = scope.position.team, who.cards
        if who.spot is fx.Spot.SELF and not scope.owner.pokemon:
            # A Pokémon that was Benched only in the forecast is not on the real board.
            return [len(team) - 1] if len(team) > len(self.team_index) else []
        if cards:  # These are tested on the team, which may have evolved in the forecast.
            who = fx.InPlay(who.side, who.spot, None, who.having, who.conditions)
        found = (self.team_index.get(pokemon.number) for pokemon in scope.select(who))
        present = (index for index in found if index is not None and team[index].card is not BLANK)
        return [index for index in present if team[index].card.fits(cards)]

    def _apply_move(self, move: fx.Move, scope: Scope, rest: fx.Steps) -> float:
        """Move cards in the scope's position, and return any score that it does not show."""
        position = scope.position
        if move.from_zone in (Zone.TOP, Zone.BOTTOM):
            if seen := count_cards_seen(move, rest):
                scope.position = position._replace(unknown_draws=position.unknown_draws + seen)
            return score_draw(scope, 1) * sqrt(seen)
        if gives_up_the_hand(move):
            hand, emptied = position.hand, position._replace(hand=(), unknown_draws=0)
            scope.locals.moved = len(hand)
            their_loss = len(self._view.theirs.hand) if move.side is Side.BOTH else 0
            extra = weights.THEIR_CARD * their_loss
            if move.to is Zone.DISCARD:
                scope.position = emptied.with_discarded(hand, self._plan)
                return extra
            scope.position = emptied._replace(deck=position.deck | self._plan.mask_of(hand))
            is_deck_thin = len(self._view.mine.deck) < 2 * weights.THIN_DECK_SIZE
            return extra + weights.THIN_DECK_CARD * len(hand) if is_deck_thin else extra
        if move.to in _GAINING_ZONES and not (move.to is Zone.TOP and move.from_zone is Zone.HAND):
            self._take_best_cards(scope, move)
        elif move.from_zone in (Zone.DECK, Zone.DISCARD):
            return score_move(scope, move)
        else:
            self._give_up_cards(scope, move, rest)
        return 0

    def _take_best_cards(self, scope: Scope, move: fx.Move) -> None:
        """Take the best card for a move, and any further cards from the few that came closest."""
        count = min(scope.amount(move.count), _MAX_PICKS)  # It may depend on the last move.
        scope.locals.moved, taken = 0, []
        shortlist = self._shortlist_picks(scope, self._movable_cards(scope, move))
        is_forced = not (move.optional or move.from_zone is Zone.DECK)
        for _ in range(count):
            picks = {
                outcome: pick
                for pick in self._movable_cards(scope, move)
                if pick in shortlist and not (move.different_types and pick in taken)
                for outcome in self.outcomes_of_moving(move, scope, *pick)
            }
            if not (best := self._apply_best_outcome(scope, picks, is_forced=is_forced)):
                break
            scope.locals.moved += 1
            taken.append(picks[best])
            ranked = sorted(picks, key=lambda outcome: -self._evaluator.score(outcome[0]))
            shortlist = list(dict.fromkeys(picks[outcome] for outcome in ranked))[:_SHORTLIST_SIZE]

    def _shortlist_picks(self, scope: Scope, picks: list[Pick]) -> list[Pick]:
        """Return the picks worth scoring: all that serve the goal, and the best few others."""
        idle = self._plan.idle_cards
        scores, _ = self._evaluator.material.hand_values(scope.position.team)
        others = [pick for pick in picks if pick[0] in idle]
        others.sort(key=lambda pick: -scores[pick[0]])
        count = 1 if self._evaluator.only_the_goal_matters else _SHORTLIST_SIZE
        return [pick for pick in picks if pick[0] not in idle] + others[:count]

    def _apply_best_outcome(
        self, scope: Scope, outcomes: Iterable[Outcome], *, is_forced: bool
    ) -> Outcome | None:
        """Put the best outcome into the scope and return it. Unless forced, it must gain score."""
        best, best_score = None, -inf if is_forced else self._evaluator.score(scope.position)
        for outcome in outcomes:
            if (score := self._evaluator.score(outcome[0])) > best_score:
                best, best_score = outcome, score
        if best:
            scope.position, index = best
            if 0 <= index < len(self.team_index):
                scope.locals.it = self._evaluator.board[index].number
        return best

    def _give_up_cards(self, scope: Scope, move: fx.Move, rest: fx.Steps) -> None:
        """Give up the cards that would be missed least, given what the later steps will bring."""
        count, scope.locals.moved = scope.amount(move.count), 0
        if move.optional and fx.Fact.MOVED not in fx.nested_parts(rest):
            return
        scope.position = scope.position._replace(pending=self._plan.offer_of_steps(rest))
        early_stops = []
        while scope.locals.moved < count and (picks := self._movable_cards(scope, move)):
            if move.optional and move.from_zone is Zone.ATTACHED:
                early_stops.append(scope.copy())
            if len(picks) > 1 and count - scope.locals.moved < fx.FULLEST_BOARD:
                picks = self._shortlist_discards(picks)
            outcomes: list[Outcome] = []
            for pick in picks:
                outcomes += self.outcomes_of_moving(move, scope, *pick)
            if len(outcomes) == 1 or count > fx.FULLEST_BOARD:
                scope.position = outcomes[0][0]
            else:
                self._apply_best_outcome(scope, outcomes, is_forced=True)
            scope.locals.moved += 1
        if early_stops:
            best = max([*early_stops, scope], key=lambda stop: self.score_steps(rest, stop.copy()))
            scope.position, scope.locals.moved = best.position, best.locals.moved
        scope.position = scope.position._replace(pending=NO_OFFER)

    def _shortlist_discards(self, picks: list[Pick]) -> list[Pick]:
        """Return the cheapest idle card and any recoverable Energy, since scoring all is slow."""
        plan, base_score = self._plan, self._evaluator.material.base_score
        if not (idle := [pick for pick in picks if pick[0] in plan.idle_cards]):
            return picks
        recoverable = [pick for pick in picks if plan.bit[pick[0]] & plan.recoverable_energy]
        return [min(idle, key=lambda pick: base_score[pick[0]]), *recoverable]

    def _movable_cards(self, scope: Scope, move: fx.Move) -> list[Pick]:
        """Return each different card that the move could take."""
        position, plan, fitting = scope.position, self._plan, self._plan.mask_matching(move.cards)
        match move.from_zone:
            case Zone.ATTACHED:
                holders = self._select_indexes(scope, move.holders)
                held = [(card, index) for index in holders for card in position.team[index].energy]
                return [pick for pick in dict.fromkeys(held) if plan.bit[pick[0]] & fitting]
            case Zone.HAND:
                fitting &= plan.mask_of(position.hand)
            case Zone.ASIDE:
                fitting &= plan.mask_of(position.aside)
            case Zone.DECK:
                fitting &= position.deck
            case _:
                fitting &= self._evaluator.position.discard
        return [(card, NO_POKEMON) for card, bit in plan.bit.items() if bit & fitting]

    def _score_gust(self, scope: Scope, among: fx.InPlay, they_choose: bool) -> float:
        """Score what this turn's attack gains by switching the opponent's Active Pokémon."""
        targets = [foe for foe in scope.select(among) if not damage.is_shielded(scope, foe)]
        scope.locals.moved = 1 if targets else 0
        defender, can_attack = self._view.theirs.active, scope.position.can_attack
        if self._evaluator.only_the_goal_matters or not (targets and defender and can_attack):
            return 0
        scores = [self.score_against(target, scope.position) for target in targets]
        chosen = min(scores) if they_choose else max(scores)
        return chosen - self.score_against(defender, scope.position)

    def _score_turn_modifier(self, scope: Scope, modifier: fx.Modifier) -> float:
        """Score what a modifier for this turn only, such as more damage, does to attacking."""
        evaluator, position = self._evaluator, scope.position
        forbids_attack = modifier.stat is fx.Stat.NO_ATTACK
        if evaluator.only_the_goal_matters and not forbids_attack:
            return 0
        game = evaluator.game.clone()
        game.lasting += (ModifierInForce(modifier, scope.owner, 0, game.turn),)
        board_changes.gather_modifiers(game)
        goal_change = 0.0
        if evaluator.has_open_goal and forbids_attack:
            score_if_barred = evaluator.score(position._replace(can_attack=False))
            goal_change = score_if_barred - scope.position_score
        after = evaluator.for_game(game).score_combat(position)
        return goal_change / evaluator.non_goal_factor + after - evaluator.score_combat(position)


def _can_evolve(position: Position, index: int, card: CardDefinition, move: fx.Move) -> bool:
    """Return whether the move may evolve the Pokémon at `index` into this card now."""
    member = position.team[index]
    names = card.basics if move.skips_a_stage else (card.card.evolves_from,)
    is_time = move.at_once or (position.turn >= FIRST_EVOLVING_TURN and not member.is_new)
    return is_time and member.card.name in names
