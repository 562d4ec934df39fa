"""Choose the pilot's next play. A card is played if that scores better than keeping it back.

Plays that cost nothing and show more cards come first, and those that cannot be undone come last.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from operator import itemgetter

from deckcheck import effects as fx
from deckcheck.cards.card import Kind
from deckcheck.game import board_changes, legality
from deckcheck.game.actions import Action, AttackWith, Pass, Play, Retreat, UseEffect
from deckcheck.game.legality import why_not_play, why_not_use
from deckcheck.game.library import CardDefinition, PlayableAttack
from deckcheck.game.state import EffectKind, EffectLocals, EffectOwner, Pokemon, TurnFlag
from deckcheck.simulation.goals import TermKind
from deckcheck.simulation.pilot import weights
from deckcheck.simulation.pilot.effect_scores import Scope
from deckcheck.simulation.pilot.evaluator import Evaluator
from deckcheck.simulation.pilot.forecast import Forecast
from deckcheck.simulation.pilot.material import works_on
from deckcheck.simulation.pilot.offers import NO_OFFER
from deckcheck.simulation.pilot.position import Position

Gain = tuple[float, Action]  # An action, after the score that it would gain.

_MIN_GAIN = 1e-6
_ATTACK_COST_STATS = {fx.Stat.ATTACK_COST, fx.Stat.ANY_ENERGY_LESS}


class PlayChooser:
    """The chooser of one play. Each `_gains` method yields the plays of one kind."""

    def __init__(self, evaluator: Evaluator) -> None:
        self._evaluator, self._forecast, self._plan = evaluator, Forecast(evaluator), evaluator.plan
        self._game, self._position = evaluator.game, evaluator.position
        self._score = evaluator.score
        self._goal_only = evaluator.only_the_goal_matters
        self._hand = list(dict.fromkeys(evaluator.position.hand))  # Each different card once.

    def best_play(self) -> Action:
        """Return the next play, trying the kinds of play in a fixed order."""
        game = self._game
        if TurnFlag.ATTACK in game.used:
            return self._choose_final_action()
        if action := self._finish_settled_goal():
            return action
        usable = [use for use in legality.effects_in_play(game) if not why_not_use(game, *use)]
        turn_ending = [use for use in usable if _ends_the_turn(use[0])]
        free_draws = [use for use in usable if self._is_free_draw(use[0])]
        others = [use for use in usable if use not in turn_ending and use not in free_draws]
        return (
            _first_gainful(self._ability_gains(free_draws))
            or _most_gainful(self._pokemon_gains())
            or _most_gainful(self._lone_basic_gains())
            or _first_gainful(self._item_gains(with_a_price=False))
            or _first_gainful(self._ability_gains(others))
            or _first_gainful(self._item_gains(with_a_price=True))
            or _most_gainful(self._tool_and_stadium_gains())
            or self._choose_energy_or_supporter()
            or _most_gainful(self._retreat_gains())
            or self._choose_final_action(turn_ending)
        )

    def _finish_settled_goal(self) -> Action | None:
        """Return the next play toward a goal that is settled, with no search or draw on the way.

        The game is still played out, and is not just counted as a success, because the pilot's
        estimate can be wrong about a card that it does not fully understand.
        """
        evaluator, position, goal = self._evaluator, self._position, self._plan.goal
        # With several terms, the estimate may count on one card for two of them.
        if not (self._goal_only and goal and len(goal.terms) == 1):
            return None
        if position.turn < goal.last_turn and not self._plan.stops_early:
            return None
        for attack in legality.usable_attacks(self._game, evaluator.board[0]):
            if self._is_goal_attack(attack):
                return AttackWith(attack.name)
        if evaluator.goal_chance(position) < weights.SETTLED_CHANCE:
            return None
        if evaluator.goal_chance(position.with_turn_ended()) >= weights.SETTLED_CHANCE:
            return Pass()
        action = _most_gainful(self._pokemon_gains()) or self._choose_attachment(position)
        return action or _most_gainful(self._retreat_gains())

    def _is_free_draw(self, effect: fx.Effect) -> bool:
        """Return whether the effect only draws cards, at no price, and as many now as later."""
        if effect.price or self._plan.offer_of_steps(effect.steps).benefits:
            return False
        return all(
            (isinstance(step, fx.Draw) and not fx.fills_the_hand(step))
            or (isinstance(step, fx.Move) and step.from_zone in (fx.Zone.TOP, fx.Zone.ASIDE))
            for step, _ in fx.outline(effect.steps)
        )

    def _score_keeping(self, card: CardDefinition) -> float:
        """Score the position if this card stays in the hand for the rest of the turn."""
        return self._score(self._position._replace(kept_back=card))

    def _ability_gains(self, usable: Iterable[legality.UsableEffect]) -> Iterator[Gain]:
        """Yield the gain of using each of these Abilities, or other effects of cards in play."""
        for effect, owner in usable:
            position = self._position
            if self._goal_only and not self._plan.offer_of_steps(effect.steps).size:
                continue
            if owner.pokemon:
                index = self._forecast.team_index[owner.pokemon]
                position = position.with_member(index, position.team[index]._replace(is_spent=True))
            gain = self._forecast.score_effect(effect, owner, position) - self._score(position)
            yield gain, UseEffect(owner.name, owner.pokemon)

    def _pokemon_gains(self) -> Iterator[Gain]:
        """Yield the gain of Benching each Basic in the hand, and of each evolution."""
        game, position = self._game, self._position
        for card in self._hand:
            if self._goal_only and card in self._plan.idle_cards:
                continue
            if card.is_basic and not why_not_play(game, card):
                yield self._gain_from_benching(card, position), Play(card.label)
            elif card.is_an_evolution:
                for index, pokemon in self._distinct_pokemon():
                    fits = pokemon.name == card.card.evolves_from
                    if fits and not why_not_play(game, card, pokemon.number):
                        after = position.without_in_hand(card).with_evolved(index, card)
                        score = self._forecast.score_played_card(card, after, index)
                        yield score - self._score_keeping(card), Play(card.label, pokemon.number)

    def _gain_from_benching(self, card: CardDefinition, position: Position) -> float:
        if card.modifiers and position is self._position:
            score = self._score_in_game_copy(card)
        else:
            after = position.without_in_hand(card).with_benched(card)
            score = self._forecast.score_played_card(card, after, len(position.team))
        kept_back = self._score(position._replace(kept_back=card))
        return score - kept_back - self._evaluator.min_gain_to_bench

    def _lone_basic_gains(self) -> Iterator[Gain]:
        """Yield the gain of Benching each useful Basic as if it were the only one in the hand.

        When Basics can stand in for each other, none of them seems needed beside the rest.
        """
        idle = self._plan.idle_cards
        basics = [card for card in self._hand if card.is_basic and card not in idle]
        if not self._evaluator.has_open_goal or len(basics) < 2:
            return
        for card in basics:
            if not why_not_play(self._game, card):
                others = set(basics) - {card}
                hand = tuple(held for held in self._position.hand if held not in others)
                position = self._position._replace(hand=hand)
                yield self._gain_from_benching(card, position), Play(card.label)

    def _distinct_pokemon(self) -> Iterator[tuple[int, Pokemon]]:
        """Yield each Pokémon with its index, but of like Benched ones only the least damaged."""
        seen, team, in_play = set(), self._position.team, self._evaluator.board
        for index, pokemon in sorted(enumerate(in_play), key=lambda pair: pair[1].damage):
            if (key := (team[index], index == 0)) not in seen:
                seen.add(key)
                yield index, pokemon

    def _item_gains(self, *, with_a_price: bool) -> Iterator[Gain]:
        """Yield the gain of each Item. A look at the top cards comes before any search."""
        items = [card for card in self._hand if card.kind is Kind.ITEM and card.name in card.uses]
        items = [item for item in items if bool(item.uses[item.name].price) == with_a_price]
        for item in sorted(items, key=lambda item: not self._is_free_draw(item.uses[item.name])):
            if self._is_worth_trying(item):
                score = self._forecast.score_trainer(item, self._position)
                yield score - self._score_keeping(item), Play(item.label)

    def _is_worth_trying(self, card: CardDefinition) -> bool:
        """Return whether an Item or Supporter is playable, may help, and does not end the turn."""
        if self._goal_only and not (self._plan.offer_on_play[card].size or card.skips_a_stage):
            return False
        is_mid_turn = card.name in card.uses and not _is_turn_ending_trainer(card)
        return is_mid_turn and not why_not_play(self._game, card)

    def _helps_set_up(self, card: CardDefinition) -> bool:
        """Return whether a Tool or a Stadium brings cards or changes what an attack costs."""
        stats = {modifier.stat for modifier in card.modifiers}
        if fx.Stat.NO_ABILITIES in stats:
            return False
        return self._plan.offer_on_play[card] is not NO_OFFER or bool(stats & _ATTACK_COST_STATS)

    def _tool_and_stadium_gains(self) -> Iterator[Gain]:
        game, evaluator, factor = self._game, self._evaluator, self._evaluator.non_goal_factor
        for card in self._hand:
            is_blank = not evaluator.material.base_score[card]
            if is_blank or (self._goal_only and not self._helps_set_up(card)):
                continue
            if card.is_a_tool:
                for pokemon in evaluator.board:
                    if pokemon.tool or why_not_play(game, card, pokemon.number):
                        continue
                    score = self._score_in_game_copy(card, pokemon.number)
                    gain = score - self._score_keeping(card)
                    if works_on(card, pokemon.card):
                        rank = self._plan.lines.target[pokemon.card].rank
                        gain += factor * weights.TOOL_ATTACHED * rank
                    yield gain, Play(card.label, pokemon.number)
            elif card.kind is Kind.STADIUM and not why_not_play(game, card):
                gain = self._score_in_game_copy(card) - self._score_keeping(card)
                bonus = weights.OWN_STADIUM
                if game.stadium:  # The new one replaces it.
                    bonus = (
                        0
                        if game.stadium[1] == game.current_player
                        else bonus + weights.THEIR_STADIUM
                    )
                yield gain + factor * bonus, Play(card.label)

    def _score_in_game_copy(self, card: CardDefinition, onto: int = 0) -> float:
        """Score playing a card in a copy of the game, since only the rules can apply modifiers."""
        game = self._game.clone()
        game.players[game.current_player].take_from_hand(card)
        if card.is_a_tool:
            board_changes.attach(game, game.in_play[onto], card, from_hand=False)
        elif card.is_basic:
            board_changes.put_into_play(game, game.current_player, card)
        else:
            board_changes.set_stadium(game, (card, game.current_player))
        evaluator = self._evaluator.for_game(game)
        pending = self._plan.offer_each_turn[card] if card.kind is Kind.STADIUM else NO_OFFER
        return evaluator.score(evaluator.position._replace(pending=pending))

    def _choose_energy_or_supporter(self) -> Action | None:
        """Return the best Supporter, or an attachment if none helps or it would take the Energy."""
        plan, forecast = self._plan, self._forecast
        position = self._position._replace(can_play_supporter=False)
        cards = [card for card in self._hand if card.is_a_supporter and self._is_worth_trying(card)]
        if not cards:
            return self._choose_attachment(position)
        scores = {card: forecast.score_trainer(card, position) for card in cards}
        supporter = max(cards, key=scores.__getitem__)
        score_without = self._score(position)
        if plan.supporters_from[supporter]:
            score_without -= self._evaluator.non_goal_factor * weights.NO_SUPPORTER_PENALTY
        if scores[supporter] <= score_without + _MIN_GAIN:
            return self._choose_attachment(position)
        replaces_hand = plan.offer_on_play[supporter].replaces_hand
        if replaces_hand and (attachments := list(self._scored_attachments(self._position))):
            _, attachment, after = max(attachments, key=itemgetter(0))
            after = after._replace(can_play_supporter=False)
            if forecast.score_trainer(supporter, after) > scores[supporter]:
                return attachment
        return Play(supporter.label)

    def _choose_attachment(self, position: Position) -> Action | None:
        """Return the best attachment of an Energy, if it is better than none."""
        score_without = self._score(position._replace(can_attach=False))
        attachments = self._scored_attachments(position)
        return _most_gainful((score - score_without, play) for score, play, _ in attachments)

    def _scored_attachments(self, position: Position) -> Iterator[tuple[float, Play, Position]]:
        """Yield each way to attach an Energy from the hand, with its score and its position."""
        for card in self._hand:
            if not (card.is_energy and position.can_attach):
                continue
            for index, pokemon in self._distinct_pokemon():
                if not why_not_play(self._game, card, pokemon.number):
                    after = position.without_in_hand(card).with_attached(index, card)
                    after = after._replace(can_attach=False)
                    score = self._forecast.score_played_card(card, after, index)
                    yield score, Play(card.label, pokemon.number), after

    def _retreat_gains(self) -> Iterator[Gain]:
        bench = self._evaluator.board[1:]
        if not bench or legality.why_not_retreat(self._game, bench[0].number):
            return
        staying = paid = self._position._replace(can_retreat=False)
        active = staying.team[0]
        for card in active.energy[: active.retreat_cost]:
            paid = paid.with_detached(0, card).with_discarded((card,), self._plan)
        score_staying = self._score(staying)
        margin = self._evaluator.non_goal_factor * weights.SPARE_CARD
        for index, pokemon in self._distinct_pokemon():
            if index:
                gain = self._score(paid._replace(active=index)) - score_staying
                yield gain - margin, Retreat(pokemon.number)

    def _choose_final_action(self, turn_ending: Iterable[legality.UsableEffect] = ()) -> Action:
        """Return the best way to end the turn: an attack, an effect that ends it, or passing."""
        game, forecast, active = self._game, self._forecast, self._evaluator.board[0]
        ended, gains = self._position.with_turn_ended(), list[Gain]()
        for attack in legality.usable_attacks(game, active):
            owner = EffectOwner(active.owner, active.number, EffectKind.ATTACK, attack.name)
            scope = Scope(game, owner, EffectLocals(cost=attack.cost), ended, {})
            gain = forecast.score_steps(attack.effect.steps, scope) - self._score(ended)
            bonus = weights.GOAL_MET if self._is_goal_attack(attack) else 0
            gain += bonus + 2 * _MIN_GAIN  # An attack that gains nothing still beats passing.
            gains.append((gain, AttackWith(attack.name)))
        for effect, owner in turn_ending:
            gain = forecast.score_effect(effect, owner, ended) - self._score(ended)
            gains.append((gain, UseEffect(owner.name, owner.pokemon)))
        for card in filter(_is_turn_ending_trainer, self._hand):
            if TurnFlag.ATTACK not in game.used and not why_not_play(game, card):
                gain = forecast.score_trainer(card, ended) - self._score(ended)
                gains.append((gain, Play(card.label)))
        return _most_gainful(gains) or Pass()

    def _is_goal_attack(self, attack: PlayableAttack) -> bool:
        """Return whether the Active Pokémon's use of this attack now counts toward the goal."""
        name, turn = self._evaluator.board[0].name, self._position.turn
        open_terms = (term for term in self._plan.wanted_terms if term.turn >= turn)
        terms = (term for term in open_terms if term.kind is TermKind.ATTACK)
        return any(name in term.names and term.attack in ("", attack.name) for term in terms)


def _most_gainful(gains: Iterable[Gain]) -> Action | None:
    """Return the action that gains most, or None if none gains anything."""
    gain, action = max(gains, key=itemgetter(0), default=(0, None))
    return action if gain > _MIN_GAIN else None


def _first_gainful(gains: Iterable[Gain]) -> Action | None:
    """Return the first action that gains anything, or None. The rest are not scored."""
    return next((action for gain, action in gains if gain > _MIN_GAIN), None)


@cache
def _ends_the_turn(effect: fx.Effect) -> bool:
    return fx.EndTurn() in fx.nested_parts(effect.steps)


def _is_turn_ending_trainer(card: CardDefinition) -> bool:
    return card.kind in (Kind.ITEM, Kind.SUPPORTER) and any(map(_ends_the_turn, card.uses.values()))
