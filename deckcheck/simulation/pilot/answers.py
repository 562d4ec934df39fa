"""The pilot's answers to the questions that effects and the rules put."""

from typing import Any, assert_never

from deckcheck import effects as fx
from deckcheck.effects import Zone
from deckcheck.game import running
from deckcheck.game.library import CardDefinition, PlayableAttack
from deckcheck.game.state import EffectLocals, EffectOwner, Question, shallow_copy
from deckcheck.simulation.pilot import weights
from deckcheck.simulation.pilot.blows import Scope, harm
from deckcheck.simulation.pilot.forecast import Forecast
from deckcheck.simulation.pilot.judge import Judge
from deckcheck.simulation.pilot.offers import Offer
from deckcheck.simulation.pilot.position import NO_ONE, Position
from deckcheck.simulation.pilot.usual import usual_damage

_TIE = 1e-9


def best_answer(judge: Judge) -> int:
    """The place of the best option. Of equals it is the first, unless one is "no more"."""
    options, answers = judge.view.decision.options, _Answers(judge)
    worths = [answers.worth(option) + _TIE * (option is None) for option in options]
    return worths.index(max(worths))


class _Answers:
    def __init__(self, judge: Judge) -> None:
        self._judge, self._forecast, self._position = judge, Forecast(judge), judge.position
        self._decision, self._game, self._seat = judge.view.decision, judge.game, judge.view.seat
        self._index = {pokemon.number: index for index, pokemon in enumerate(judge.board)}
        owner = self._decision.owner
        self._is_my_effect = bool(owner and owner.player == self._seat)
        self._rest = running.steps_to_come(self._game) if self._is_my_effect else ()
        self._is_counted = None in self._decision.options and fx.Fact.MOVED in fx.parts(self._rest)
        self._offers: dict[int, Offer] = {}

    def worth(self, option: Any) -> float:
        judge, position = self._judge, self._position
        match question := self._decision.question:
            case Question.GO_FIRST | Question.EXTRA_DRAWS:
                return float(option)
            case Question.STARTER | Question.BENCH_AT_SET_UP:
                return self._of_setting_up(option)
            case Question.CARD:
                return self._of_a_card(option)
            case Question.RECEIVER:
                return self._of_a_receiver(option)
            case Question.TARGET:
                return self._of_a_target(option)
            case Question.NEW_ACTIVE if option in self._index:
                return self._then(position._replace(active=self._index[option]))
            case Question.NEW_ACTIVE:
                return self._forecast.against(self._game.in_play[option], position)
            case Question.LEAVE_THE_BENCH:
                pokemon = self._game.in_play[option]
                relief = -harm(self._game, pokemon, -pokemon.damage)
                return judge.worth(position.losing(self._index[option])) + judge.game_share * relief
            case Question.OPTION:
                return self._forecast.of_steps(option + self._rest, self._scope(position))
            case Question.ATTACK:
                return self._of_an_attack(option)
            case Question.TURN:
                raise AssertionError("it has no options")
        assert_never(question)

    def _scope(self, position: Position) -> Scope:
        owner = self._decision.owner or EffectOwner(self._seat)
        locals = shallow_copy(self._game.locals) if self._decision.owner else EffectLocals()
        return self._judge.scope(owner, position, locals)

    def _then(self, position: Position, more: fx.Steps = ()) -> float:
        """The worth of a position, with what the rest of the effect will bring."""
        steps = more + self._rest
        if position.aside and self._decision.step and _is_from_aside(self._decision.step):
            return self._forecast.of_steps(steps, self._scope(position))
        if len(more) not in self._offers:  # It is the same for every option, and slow to look up.
            self._offers[len(more)] = self._judge.plan.offer_of_steps(steps)
        return self._judge.worth(position._replace(under_way=self._offers[len(more)]))

    def _of_setting_up(self, card: CardDefinition | None) -> float:
        position = self._position
        if card is None:
            return self._judge.worth(position) + self._judge.cost_of_a_place
        position = position.without(card).benching(card)
        if self._decision.question is Question.STARTER:  # The others will be Benched.
            for other in position.hand:
                if other.is_basic and position.room > 0 and not other.reactions:
                    position = position.without(other).benching(other)
        # An Ability that works on Benching is lost at set-up, and such a Pokémon can join later.
        wasted = fx.Event.BENCHED_FROM_HAND in card.waits_for
        has_company = len(position.team) == 1 and any(each.is_basic for each in position.hand)
        besides = weights.ALONE * has_company - weights.HELPER * wasted
        return self._judge.worth(position) + self._judge.game_share * besides

    def _of_a_card(self, option: tuple[CardDefinition, int] | None) -> float:
        move, decision = self._decision.step, self._decision
        assert isinstance(move, fx.Move), "only a Move asks for a card"
        if option is None:
            return self._of_so_many(self._position, 0)
        card, holder = option
        is_theirs = (
            holder not in self._index
            if holder
            else (move.side is fx.Side.THEIRS) is self._is_my_effect
            and move.side is not fx.Side.BOTH
        )
        if is_theirs:
            return self._judge.worth(self._position) + self._of_their_card(card, holder)
        is_taking = move.from_zone is Zone.DECK and decision.left > 1
        more = (
            fx.Move(move.from_zone, move.to, move.cards, decision.left - 1, onto=move.onto),
        ) * is_taking
        scope = self._scope(self._position)
        outcomes = self._forecast.outcomes(move, scope, card, self._index.get(holder, NO_ONE))
        worth = max([self._of_so_many(each, 1, more) for each, _ in outcomes], default=-weights.WIN)
        if move.to is Zone.BENCH:
            return worth - self._judge.cost_of_a_place
        if move.from_zone is Zone.DISCARD and move.to is Zone.DECK:
            return worth + self._judge.game_share * self._judge.stock.alone[card]
        return worth

    def _of_so_many(self, position: Position, taken: int, more: fx.Steps = ()) -> float:
        """Where the rest of the effect counts the cards, one more may be worth its loss."""
        if not self._is_counted:
            return self._then(position, more)

        def with_a_count(count: int) -> float:
            scope = self._scope(position)
            scope.locals.moved = len(self._decision.taken) + count
            return self._forecast.of_steps(self._rest, scope)

        move = self._decision.step
        if not (taken and isinstance(move, fx.Move) and move.from_zone is Zone.ATTACHED):
            return with_a_count(taken)
        # It may take several to reach a Knock Out, each at about the same loss.
        loss = self._judge.worth(self._position) - self._judge.worth(position)
        held = self._scope(position).amount(fx.Attached(move.holders, move.cards))
        counts = range(1, max(min(held, self._decision.left), 1) + 1)
        return max(with_a_count(count) - (count - 1) * loss for count in counts)

    def _of_their_card(self, card: CardDefinition, holder: int) -> float:
        if not holder:
            return weights.THEIR_CARD * (1 + card.is_a_supporter + bool(card.uses))
        pokemon = self._game.in_play[holder]
        is_active = pokemon is self._judge.view.theirs.active
        return weights.THEIR_ENERGY * (len(card.units) + is_active + len(pokemon.beneath) / 2)

    def _of_a_receiver(self, number: int) -> float:
        move, card, position = self._decision.step, self._decision.card, self._position
        assert isinstance(move, fx.Move), "only a Move asks for a receiver"
        assert card, "it has been chosen"
        if number not in self._index:
            return -len(self._game.in_play[number].attached)
        index = self._index[number]
        if move.from_zone is Zone.HAND:
            position = position.without(card)
        elif move.from_zone is Zone.ASIDE:
            position = position._replace(aside=tuple(c for c in position.aside if c is not card))
        if move.to is Zone.EVOLVING:
            return self._then(position.evolving(index, card))
        return self._then(position.attaching(index, card) if card.is_energy else position)

    def _of_a_target(self, number: int | None) -> float:
        step, scope = self._decision.step, self._scope(self._position)
        assert isinstance(step, fx.Choose), "only a Choose asks for a target"
        if number is None:
            return self._judge.worth(self._position)
        again = 1
        while self._rest[again - 1 : again] == (step,):  # Counters that are put one at a time.
            again += 1
        start = self._judge.worth(self._position)
        return start + max(
            (self._forecast.of_steps(step.steps * times, scope.about(number)) - start) / times
            for times in range(1, again + 1)
        )

    def _of_an_attack(self, attack: PlayableAttack) -> float:
        if isinstance(self._decision.step, fx.Lasting):  # The one to bar.
            return usual_damage(attack.effect.steps)
        return self._forecast.of_steps(attack.effect.steps, self._scope(self._position))


def _is_from_aside(step: fx.Step) -> bool:
    return isinstance(step, fx.Move) and step.from_zone is Zone.ASIDE
