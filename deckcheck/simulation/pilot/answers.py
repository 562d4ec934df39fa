"""Answer a question that an effect or the rules ask, such as which card a search takes."""

from typing import Any, assert_never

from deckcheck import effects as fx
from deckcheck.effects import Zone
from deckcheck.game import running
from deckcheck.game.library import CardDefinition
from deckcheck.game.state import EffectLocals, EffectOwner, Question, shallow_copy
from deckcheck.simulation.pilot import weights
from deckcheck.simulation.pilot.effect_scores import Scope, score_damage
from deckcheck.simulation.pilot.evaluator import Evaluator
from deckcheck.simulation.pilot.forecast import Forecast
from deckcheck.simulation.pilot.offers import Offer
from deckcheck.simulation.pilot.position import NO_POKEMON, Position
from deckcheck.simulation.pilot.usual import usual_damage

_TIE_BREAK = 1e-9


class AnswerChooser:
    """The scorer of one decision's options. An option of None means "no more"."""

    def __init__(self, evaluator: Evaluator) -> None:
        self._evaluator, self._forecast = evaluator, Forecast(evaluator)
        self._game, self._position = evaluator.game, evaluator.position
        self._decision, self._team_index = evaluator.view.decision, self._forecast.team_index
        owner, may_stop = self._decision.owner, None in self._decision.options
        self._is_my_effect = bool(owner and owner.player == evaluator.view.seat)
        self._later_steps = running.steps_to_come(self._game) if self._is_my_effect else ()
        self._count_matters = may_stop and fx.Fact.MOVED in fx.nested_parts(self._later_steps)
        self._offers: dict[int, Offer] = {}  # They are alike for all options, and slow to look up.

    def best_option_index(self) -> int:
        """Return the index of the best option. A tie goes to "no more", or else to the first."""
        options = self._decision.options
        scores = [self._score(option) + (_TIE_BREAK if option is None else 0) for option in options]
        return scores.index(max(scores))

    def _score(self, option: Any) -> float:
        """Score one option, in the way that suits the decision's question."""
        evaluator, forecast, position = self._evaluator, self._forecast, self._position
        match question := self._decision.question:
            case Question.GO_FIRST | Question.EXTRA_DRAWS:
                return float(option)
            case Question.STARTER | Question.BENCH_AT_SET_UP:
                return self._score_set_up_basic(option)
            case Question.CARD:
                return self._score_moving_card(option)
            case Question.RECEIVER:
                return self._score_receiver(option)
            case Question.TARGET:
                return self._score_target(option)
            case Question.NEW_ACTIVE if option in self._team_index:
                after = position._replace(active=self._team_index[option])
                return self._score_with_later_steps(after)
            case Question.NEW_ACTIVE:
                return forecast.score_against(self._game.in_play[option], position)
            case Question.LEAVE_THE_BENCH:
                pokemon = self._game.in_play[option]
                damage_removed = -score_damage(self._game, pokemon, -pokemon.damage)
                after = position.without_member(self._team_index[option])
                return evaluator.score(after) + evaluator.non_goal_factor * damage_removed
            case Question.OPTION:
                return forecast.score_steps(option + self._later_steps, self._make_scope(position))
            case Question.ATTACK if isinstance(self._decision.step, fx.Lasting):
                return usual_damage(option.effect.steps)  # The chosen attack will be barred.
            case Question.ATTACK:
                return forecast.score_steps(option.effect.steps, self._make_scope(position))
            case Question.TURN:
                raise AssertionError("it has no options")
        assert_never(question)

    def _make_scope(self, position: Position) -> Scope:
        """Return a scope in which to imagine the rest of the running effect."""
        owner = self._decision.owner or EffectOwner(self._evaluator.view.seat)
        locals = shallow_copy(self._game.locals) if self._decision.owner else EffectLocals()
        return Scope(self._game, owner, locals, position, {})

    def _score_with_later_steps(self, position: Position, next_steps: fx.Steps = ()) -> float:
        """Score a position, with what `next_steps` and the rest of the effect will bring."""
        steps, step = next_steps + self._later_steps, self._decision.step
        if position.aside and isinstance(step, fx.Move) and step.from_zone is Zone.ASIDE:
            return self._forecast.score_steps(steps, self._make_scope(position))
        if len(next_steps) not in self._offers:
            self._offers[len(next_steps)] = self._evaluator.plan.offer_of_steps(steps)
        return self._evaluator.score(position._replace(pending=self._offers[len(next_steps)]))

    def _score_set_up_basic(self, card: CardDefinition | None) -> float:
        """Score putting this Basic into play during set-up, or with None no more Basics."""
        evaluator = self._evaluator
        if card is None:
            return evaluator.score(self._position) + evaluator.min_gain_to_bench
        position = self._position.without_in_hand(card).with_benched(card)
        if self._decision.question is Question.STARTER:  # The other Basics will be Benched.
            for other in position.hand:
                if other.is_basic and position.bench_room > 0 and not other.reactions:
                    position = position.without_in_hand(other).with_benched(other)
        adjustment = 0
        if len(position.team) == 1 and any(other.is_basic for other in position.hand):
            adjustment += weights.LONE_POKEMON_PENALTY  # It will not stay alone.
        if fx.Event.BENCHED_FROM_HAND in card.trigger_events:
            adjustment -= weights.WASTED_ABILITY  # Such an Ability does not work at set-up.
        return evaluator.score(position) + evaluator.non_goal_factor * adjustment

    def _score_moving_card(self, option: tuple[CardDefinition, int] | None) -> float:
        """Score the running Move taking this card, given with its holder's number or else 0."""
        evaluator, move, cards_left = self._evaluator, self._decision.step, self._decision.left
        assert isinstance(move, fx.Move), "only a Move asks for a card"
        if option is None:
            return self._score_after_taking(self._position, 0)
        card, holder = option
        their_side = fx.Side.THEIRS if self._is_my_effect else fx.Side.MINE
        is_theirs = holder not in self._team_index if holder else move.side is their_side
        if is_theirs:
            return evaluator.score(self._position) + self._score_their_card(card, holder)
        next_steps: fx.Steps = ()
        if move.from_zone is Zone.DECK and cards_left > 1:
            next_steps = (fx.Move(Zone.DECK, move.to, move.cards, cards_left - 1, onto=move.onto),)
        scope, index = self._make_scope(self._position), self._team_index.get(holder, NO_POKEMON)
        outcomes = self._forecast.outcomes_of_moving(move, scope, card, index)
        scores = [self._score_after_taking(position, 1, next_steps) for position, _ in outcomes]
        score = max(scores, default=-weights.WIN)
        if move.to is Zone.BENCH:
            return score - evaluator.min_gain_to_bench
        if move.from_zone is Zone.DISCARD and move.to is Zone.DECK:
            return score + evaluator.non_goal_factor * evaluator.material.base_score[card]
        return score

    def _score_after_taking(
        self, position: Position, taken: int, next_steps: fx.Steps = ()
    ) -> float:
        """Score the position after taking 0 or 1 more cards, which later steps may count."""
        if not self._count_matters:
            return self._score_with_later_steps(position, next_steps)

        def score_with_count(count: int) -> float:
            scope = self._make_scope(position)
            scope.locals.moved = len(self._decision.taken) + count
            return self._forecast.score_steps(self._later_steps, scope)

        move = self._decision.step
        if not (taken and isinstance(move, fx.Move) and move.from_zone is Zone.ATTACHED):
            return score_with_count(taken)
        # It may take several cards to reach a Knock Out, each at about the same loss.
        loss = self._evaluator.score(self._position) - self._evaluator.score(position)
        attached = self._make_scope(position).amount(fx.Attached(move.holders, move.cards))
        counts = range(1, max(min(attached, self._decision.left), 1) + 1)
        return max(score_with_count(count) - (count - 1) * loss for count in counts)

    def _score_their_card(self, card: CardDefinition, holder: int) -> float:
        """Score taking this card from the opponent's Pokémon `holder`, or if that is 0 a pile."""
        if not holder:
            importance = 1 + (1 if card.is_a_supporter else 0) + (1 if card.uses else 0)
            return weights.THEIR_CARD * importance
        pokemon = self._game.in_play[holder]
        active_bonus = 1 if pokemon is self._evaluator.view.theirs.active else 0
        return weights.THEIR_ENERGY * (len(card.units) + active_bonus + len(pokemon.beneath) / 2)

    def _score_receiver(self, number: int) -> float:
        """Score attaching the chosen card to the Pokémon with this number, or evolving it."""
        move, card, position = self._decision.step, self._decision.card, self._position
        assert isinstance(move, fx.Move) and card, "a Move asks for a receiver after its card"
        if number not in self._team_index:
            return -len(self._game.in_play[number].attached)
        if move.from_zone is Zone.HAND:
            position = position.without_in_hand(card)
        elif move.from_zone is Zone.ASIDE:
            aside = tuple(other for other in position.aside if other is not card)
            position = position._replace(aside=aside)
        if move.to is Zone.EVOLVING:
            position = position.with_evolved(self._team_index[number], card)
        elif card.is_energy:
            position = position.with_attached(self._team_index[number], card)
        return self._score_with_later_steps(position)

    def _score_target(self, number: int | None) -> float:
        """Score choosing the Pokémon with this number as the target of the running step."""
        step, scope = self._decision.step, self._make_scope(self._position)
        assert isinstance(step, fx.Choose), "only a Choose asks for a target"
        start = self._evaluator.score(self._position)
        if number is None:
            return start
        repeats = 1  # Damage counters that are put one at a time repeat the same step.
        while self._later_steps[repeats - 1 : repeats] == (step,):
            repeats += 1
        return start + max(
            (self._forecast.score_steps(step.steps * times, scope.with_subject(number)) - start)
            / times
            for times in range(1, repeats + 1)
        )
