"""The pilot's next play. A card is played if that leaves a better position than keeping it back.

What tells the player more and costs nothing comes first, and what cannot be undone comes last.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from operator import itemgetter

from deckcheck import effects as fx
from deckcheck.cards.card import Kind
from deckcheck.game import board_changes, legality
from deckcheck.game.actions import Action, AttackWith, Pass, Play, Retreat, UseEffect
from deckcheck.game.legality import why_not_play
from deckcheck.game.library import CardDefinition, PlayableAttack
from deckcheck.game.state import EffectKind, EffectLocals, EffectOwner, Once, Pokemon
from deckcheck.simulation.goals import TermKind
from deckcheck.simulation.pilot import weights
from deckcheck.simulation.pilot.forecast import Forecast
from deckcheck.simulation.pilot.judge import Judge
from deckcheck.simulation.pilot.offers import NOTHING
from deckcheck.simulation.pilot.position import Position

Gain = tuple[float, Action]

_LEAST_GAIN = 1e-6
_CHANGES_A_COST = {fx.Stat.ATTACK_COST, fx.Stat.ANY_ENERGY_LESS}


def best_play(judge: Judge) -> Action:
    return _Turn(judge).best_play()


def _best(gains: Iterable[Gain]) -> Action | None:
    gain, action = max(gains, key=itemgetter(0), default=(0, None))
    return action if gain > _LEAST_GAIN else None


def _first(gains: Iterable[Gain]) -> Action | None:
    return next((action for gain, action in gains if gain > _LEAST_GAIN), None)


class _Turn:
    def __init__(self, judge: Judge) -> None:
        self._judge, self._forecast, self._plan = judge, Forecast(judge), judge.plan
        self._game, self._position = judge.game, judge.position
        self._hand = list(dict.fromkeys(judge.position.hand))

    def best_play(self) -> Action:
        if Once.ATTACK in self._game.used:
            return self._attack()
        if action := self._straight_to_the_goal():
            return action
        usable = [
            e
            for e in legality.effects_in_play(self._game)
            if not legality.why_not_use(self._game, *e)
        ]
        last = [use for use in usable if _ends_the_turn(use[0])]
        free = [use for use in usable if self._is_free(use[0])]
        others = [use for use in usable if use not in last and use not in free]
        return (
            _first(self._uses(free))
            or _best(self._pokemon())
            or _best(self._basics_alone())
            or _first(self._items(with_a_price=False))
            or _first(self._uses(others))
            or _first(self._items(with_a_price=True))
            or _best(self._tools_and_stadiums())
            or self._energy_or_supporter()
            or _best(self._retreats())
            or self._attack(last)
        )

    def _straight_to_the_goal(self) -> Action | None:
        """Return the next play toward a goal that is settled, with no search or draw on the way.

        The game is still played out, and is not just counted as a success, because the pilot's
        estimate can be wrong about a card that it does not fully understand.
        """
        judge, position, goal = self._judge, self._position, self._plan.goal
        # With several terms, the estimate may count on one card for two of them.
        if not (judge.is_a_drill and goal and len(goal.terms) == 1):
            return None
        if position.turn < goal.last_turn and not self._plan.in_a_hurry:
            return None
        for attack in legality.usable_attacks(self._game, judge.board[0]):
            if self._is_wished_for(attack):
                return AttackWith(attack.name)
        if judge.goal_chance(position) < weights.SETTLED:
            return None
        if judge.goal_chance(position.ended()) >= weights.SETTLED:
            return Pass()
        return _best(self._pokemon()) or self._energy(position) or _best(self._retreats())

    def _energy(self, position: Position) -> Action | None:
        """Return the best attachment of an Energy, if it is better than none."""
        unused = self._judge.worth(position._replace(can_attach=False))
        return _best((worth - unused, play) for worth, play, _ in self._attachments(position))

    def _is_free(self, effect: fx.Effect) -> bool:
        """Whether it only brings cards, and as many now as later."""
        steps = [step for step, _ in fx.outline(effect.steps)]
        return not (effect.price or self._plan.offer_of_steps(effect.steps).gifts) and all(
            (isinstance(step, fx.Draw) and not fx.fills_the_hand(step))
            or (isinstance(step, fx.Move) and step.from_zone in (fx.Zone.TOP, fx.Zone.ASIDE))
            for step in steps
        )

    def _if_kept_back(self, card: CardDefinition) -> float:
        return self._judge.worth(self._position._replace(kept_back=card))

    def _uses(self, usable: Iterable[legality.Usable]) -> Iterator[Gain]:
        judge, numbers = self._judge, [each.number for each in self._judge.board]
        for effect, owner in usable:
            position = self._position
            if judge.is_a_drill and not self._plan.offer_of_steps(effect.steps).size:
                continue
            if owner.pokemon:
                index = numbers.index(owner.pokemon)
                position = position.with_member(index, position.team[index]._replace(is_spent=True))
            gain = self._forecast.of_effect(effect, owner, position) - judge.worth(position)
            yield gain, UseEffect(owner.name, owner.pokemon)

    def _pokemon(self) -> Iterator[Gain]:
        game, position, forecast = self._game, self._position, self._forecast
        for card in self._hand:
            if self._judge.is_a_drill and card in self._plan.idle:
                continue
            if card.is_basic and not why_not_play(game, card):
                yield self._of_benching(card, position), Play(card.label)
            elif card.is_an_evolution:
                for index, pokemon in self._distinct_pokemon():
                    if pokemon.name == card.card.evolves_from and not why_not_play(
                        game, card, pokemon.number
                    ):
                        worth = forecast.of_playing(
                            card, position.without(card).evolving(index, card), index
                        )
                        yield worth - self._if_kept_back(card), Play(card.label, pokemon.number)

    def _of_benching(self, card: CardDefinition, position: Position) -> float:
        if card.modifiers and position is self._position:
            worth = self._on_a_copy(card, 0)
        else:
            after = position.without(card).benching(card)
            worth = self._forecast.of_playing(card, after, len(position.team))
        kept = self._judge.worth(position._replace(kept_back=card))
        return worth - kept - self._judge.cost_of_a_place

    def _basics_alone(self) -> Iterator[Gain]:
        """The gain of benching each Basic, were it the only one in hand.

        Of Basics that can stand in for each other, none seems needed beside the rest.
        """
        basics = [card for card in self._hand if card.is_basic and card not in self._plan.idle]
        for card in basics if self._judge.has_a_goal and len(basics) > 1 else ():
            if not why_not_play(self._game, card):
                hand = tuple(
                    each for each in self._position.hand if each is card or each not in basics
                )
                yield self._of_benching(card, self._position._replace(hand=hand)), Play(card.label)

    def _distinct_pokemon(self) -> Iterator[tuple[int, Pokemon]]:
        """Of Benched Pokémon that are alike, only the least damaged."""
        seen, team = set(), self._position.team
        for index, pokemon in sorted(enumerate(self._judge.board), key=lambda each: each[1].damage):
            if (key := (team[index], index == 0)) not in seen:
                seen.add(key)
                yield index, pokemon

    def _items(self, *, with_a_price: bool) -> Iterator[Gain]:
        """Yield the gain of each Item. A look at the top cards comes before any search."""
        items = [
            card
            for card in self._hand
            if card.kind is Kind.ITEM
            and card.name in card.uses
            and bool(card.uses[card.name].price) == with_a_price
        ]
        for card in sorted(items, key=lambda item: not self._is_free(item.uses[item.name])):
            if self._may_help(card):
                gain = self._forecast.of_trainer(card, self._position) - self._if_kept_back(card)
                yield gain, Play(card.label)

    def _may_help(self, card: CardDefinition) -> bool:
        is_idle = not (self._plan.on_playing[card].size or card.skips_a_stage)
        return (
            card.name in card.uses
            and not _is_played_last(card)
            and not (is_idle and self._judge.is_a_drill)
            and not why_not_play(self._game, card)
        )

    def _helps_set_up(self, card: CardDefinition) -> bool:
        """Return whether a Tool or a Stadium brings cards or changes what an attack costs."""
        stats = {modifier.stat for modifier in card.modifiers}
        if fx.Stat.NO_ABILITIES in stats:
            return False
        return self._plan.on_playing[card] is not NOTHING or bool(stats & _CHANGES_A_COST)

    def _tools_and_stadiums(self) -> Iterator[Gain]:
        game, judge = self._game, self._judge
        for card in self._hand:
            if not judge.stock.alone[card] or (judge.is_a_drill and not self._helps_set_up(card)):
                continue
            if card.is_a_tool:
                for pokemon in judge.board:
                    if not (pokemon.tool or why_not_play(game, card, pokemon.number)):
                        gain = self._on_a_copy(card, pokemon.number) - self._if_kept_back(card)
                        rank = self._plan.lines.aim[pokemon.card].rank
                        gain += judge.game_share * weights.TOOL * rank * _suits(card, pokemon.card)
                        yield gain, Play(card.label, pokemon.number)
            elif card.kind is Kind.STADIUM and not why_not_play(game, card):
                gain = self._on_a_copy(card, 0) - self._if_kept_back(card)
                old = (
                    0
                    if not game.stadium
                    else -weights.STADIUM
                    if game.stadium[1] == game.mover
                    else weights.THEIR_STADIUM
                )
                yield gain + judge.game_share * (weights.STADIUM + old), Play(card.label)

    def _on_a_copy(self, card: CardDefinition, onto: int) -> float:
        """Of a card whose modifiers only the rules can apply."""
        game = self._game.clone()
        game.players[game.mover].take_from_hand(card)
        if card.is_a_tool:
            board_changes.attach(game, game.in_play[onto], card, from_hand=False)
        elif card.is_basic:
            board_changes.put_into_play(game, game.mover, card)
        else:
            board_changes.set_stadium(game, (card, game.mover))
        judge = self._judge.after(game)
        under_way = self._plan.in_play[card] if card.kind is Kind.STADIUM else NOTHING
        return judge.worth(judge.position._replace(under_way=under_way))

    def _energy_or_supporter(self) -> Action | None:
        """The Supporter comes first, unless it would take the Energy away."""
        position = self._position
        closed = position._replace(can_support=False)
        cards = [card for card in self._hand if card.is_a_supporter and self._may_help(card)]
        worths = {card: self._forecast.of_trainer(card, closed) for card in cards}
        supporter = max(cards, key=worths.__getitem__, default=None)
        if not supporter or worths[supporter] <= self._without_a_supporter(closed, supporter):
            return self._energy(closed)
        renews = self._plan.on_playing[supporter].renews
        attachments = list(self._attachments(position)) if renews else []
        if not attachments:
            return Play(supporter.label)
        _, attachment, after = max(attachments, key=itemgetter(0))
        is_better = (
            self._forecast.of_trainer(supporter, after._replace(can_support=False))
            > worths[supporter]
        )
        return attachment if is_better else Play(supporter.label)

    def _without_a_supporter(self, closed: Position, supporter: CardDefinition) -> float:
        waste = weights.UNUSED_SUPPORTER * bool(self._plan.leads_to[supporter])
        return self._judge.worth(closed) - self._judge.game_share * waste + _LEAST_GAIN

    def _attachments(self, position: Position) -> Iterator[tuple[float, Play, Position]]:
        for card in self._hand if position.can_attach else ():
            for index, pokemon in self._distinct_pokemon() if card.is_energy else ():
                if not why_not_play(self._game, card, pokemon.number):
                    after = position.without(card).attaching(index, card)._replace(can_attach=False)
                    worth = self._forecast.of_playing(card, after, index)
                    yield worth, Play(card.label, pokemon.number), after

    def _retreats(self) -> Iterator[Gain]:
        judge, bench = self._judge, self._judge.board[1:]
        if not bench or legality.why_not_retreat(self._game, bench[0].number):
            return
        position = paid = self._position._replace(can_retreat=False)
        active = position.team[0]
        for card in active.energy[: active.retreat_cost]:
            paid = paid.detaching(0, card).discarding((card,), self._plan)
        stay = judge.worth(position)
        for index, pokemon in self._distinct_pokemon():
            if index:
                gain = judge.worth(paid._replace(active=index)) - stay
                yield gain - judge.game_share * weights.SPARE_CARD, Retreat(pokemon.number)

    def _attack(self, others: Iterable[legality.Usable] = ()) -> Action:
        """The best attack, or else whatever else would end the turn."""
        judge, active = self._judge, self._judge.board[0]
        ended, gains = self._position.ended(), list[Gain]()
        for attack in legality.usable_attacks(self._game, active):
            owner = EffectOwner(active.owner, active.number, EffectKind.ATTACK, attack.name)
            scope = judge.scope(owner, ended, EffectLocals(cost=attack.cost))
            worth = self._forecast.of_steps(attack.effect.steps, scope) - judge.worth(ended)
            worth += weights.GOAL * self._is_wished_for(attack) + 2 * _LEAST_GAIN
            gains.append((worth, AttackWith(attack.name)))
        for effect, owner in others:
            worth = self._forecast.of_effect(effect, owner, ended) - judge.worth(ended)
            gains.append((worth, UseEffect(owner.name, owner.pokemon)))
        for card in self._hand if Once.ATTACK not in self._game.used else ():
            if _is_played_last(card) and not why_not_play(self._game, card):
                gains.append(
                    (self._forecast.of_trainer(card, ended) - judge.worth(ended), Play(card.label))
                )
        return _best(gains) or Pass()

    def _is_wished_for(self, attack: PlayableAttack) -> bool:
        goal, name = self._plan.goal, self._judge.board[0].name
        return any(
            term.asked is TermKind.ATTACK
            and term.turn >= self._position.turn
            and name in term.names
            and term.attack in ("", attack.name)
            for term in (goal.wished_for if goal else ())
        )


def _suits(tool: CardDefinition, holder: CardDefinition) -> bool:
    """Whether the Tool does anything on this Pokémon."""
    texts = (*tool.modifiers, *(effect for _, effect in tool.reactions))
    asked = (part for part in fx.parts(texts) if isinstance(part, fx.InPlay))
    return all(holder.fits(each.cards) for each in asked if each.spot is fx.Spot.SELF)


@cache
def _ends_the_turn(effect: fx.Effect) -> bool:
    return fx.EndTurn() in fx.parts(effect.steps)


def _is_played_last(card: CardDefinition) -> bool:
    is_a_trainer = card.kind in (Kind.ITEM, Kind.SUPPORTER)
    return is_a_trainer and any(map(_ends_the_turn, card.uses.values()))
