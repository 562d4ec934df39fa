"""How an effect would change the position, with each of its choices made as well as it can be."""

from collections.abc import Iterable, Iterator
from math import sqrt

from deckcheck import effects as fx
from deckcheck.effects import Event, Side, Until, Zone
from deckcheck.game import board, board_changes, damage
from deckcheck.game.library import CardDefinition
from deckcheck.game.perform_action import trainer_owner
from deckcheck.game.state import EffectLocals, EffectOwner, InForce, Pokemon
from deckcheck.simulation.pilot import weights
from deckcheck.simulation.pilot.blows import Blows, Scope, of_drawing
from deckcheck.simulation.pilot.judge import Judge
from deckcheck.simulation.pilot.offers import NOTHING, cards_seen, gives_up_the_hand
from deckcheck.simulation.pilot.position import GONE, NO_ONE, Position, less
from deckcheck.simulation.pilot.routes import FIRST_EVOLVING_TURN

_MOST_PICKS, _RUNNERS_UP = 4, 3
_ENDS = (Zone.TOP, Zone.BOTTOM)
_ONTO_A_POKEMON = (Zone.ATTACHED, Zone.EVOLVING)
_FOR_KEEPS = (Zone.HAND, Zone.ASIDE, Zone.BENCH, Zone.TOP, *_ONTO_A_POKEMON)

Pick = tuple[CardDefinition, int]  # With the index of the Pokémon that holds it, if one does.
Outcome = tuple[Position, int]  # With the index of the Pokémon that got the card, if one did.


class Forecast(Blows):
    """The worth of steps is what they add to the judge's worth of the position."""

    def __init__(self, judge: Judge) -> None:
        self.judge, self._plan = judge, judge.plan
        self._index = {pokemon.number: index for index, pokemon in enumerate(judge.board)}

    def of_effect(
        self, effect: fx.Effect, owner: EffectOwner, position: Position, it: int = 0
    ) -> float:
        """The worth of the position once the effect has run, and of all else that it does."""
        scope = self.judge.scope(owner, position, EffectLocals(it))
        if effect.price:
            self._give_up(scope, effect.price, effect.steps)
        return self.of_steps(effect.steps, scope)

    def of_trainer(self, card: CardDefinition, position: Position) -> float:
        """Return the worth of the position once this Item or Supporter has been played."""
        owner = trainer_owner(self.judge.view.seat, card)
        return self.of_effect(card.uses[card.name], owner, position.without(card))

    def of_steps(self, steps: fx.Steps, scope: Scope) -> float:
        start = scope.worth = self.judge.worth(scope.position)
        return start + self.worth(steps, scope)

    def of_playing(self, card: CardDefinition, position: Position, index: int) -> float:
        """Of a position in which this card has just come into play, with what that sets off."""
        judge = self.judge
        number = judge.board[index].number if index < len(judge.board) else 0
        for name, effect in card.reactions:
            if effect.when in (Event.BENCHED_FROM_HAND, Event.EVOLVED, Event.ATTACHED):
                owner = EffectOwner(judge.view.seat, number, name=name)
                scope = judge.scope(owner, position, EffectLocals(number))
                is_used = effect.once_by_name and name in judge.game.used
                fits = position.team[index].card.fits(effect.subject.cards)
                if fits and not is_used and scope.amount(effect.needs):
                    return self.of_steps(effect.steps, scope)
        return judge.worth(position)

    def plain(self, step: fx.PlainStep, scope: Scope, rest: fx.Steps) -> float:
        before, share = scope.position, self.judge.game_share
        match step:
            case fx.Move() if self._is_mine(step, scope):
                besides = self._move(step, scope, rest)
            case fx.Draw(count, side) if side is not Side.THEIRS:
                scope.locals.moved = drawn = max(scope.amount(count), 0)
                scope.position = before._replace(unseen=before.unseen + drawn)
                besides = of_drawing(scope, drawn)
            case fx.Switch(among) if among.side is Side.MINE:
                places = [i for i in self._indexes(scope, among) if i != before.active]
                self._take_the_best(
                    scope, [(before._replace(active=i), i) for i in places], must=True
                )
                scope.locals.moved, besides = int(bool(places)), 0
            case fx.Switch(among, they_choose):
                return share * self._of_a_gust(scope, among, they_choose)
            case fx.PickUp(who) | fx.KnockOut(who) if self._indexes(scope, who):
                besides = super().plain(step, scope, rest)
                for index in self._indexes(scope, who):
                    if isinstance(step, fx.PickUp) and step.to is not Zone.DISCARD:
                        member = scope.position.team[index]
                        besides += weights.TO_PLAY_AGAIN * self.judge.stock.of_member(member)
                    scope.position = scope.position.losing(index)
            case fx.Lasting(modifier, Until.THIS_TURN):
                return share * self._of_a_boost(scope, modifier)
            case fx.EndTurn():
                scope.position, besides = before.ended(), 0
            case _:
                return share * super().plain(step, scope, rest)
        if scope.position is before:
            return share * besides
        earlier, scope.worth = scope.worth, self.judge.worth(scope.position)
        return share * besides + scope.worth - earlier

    def outcomes(
        self, move: fx.Move, scope: Scope, card: CardDefinition, holder: int = NO_ONE
    ) -> Iterator[Outcome]:
        """The positions in which the move has taken this card, from the Pokémon `holder` if any."""
        position = scope.position
        match move.from_zone:
            case Zone.HAND:
                position = position.without(card)
            case Zone.ASIDE:
                position = position._replace(aside=less(position.aside, card))
            case Zone.ATTACHED:
                position = position.detaching(holder, card)
        match move.to:
            case Zone.HAND:
                yield position.taking(card), NO_ONE
            case Zone.ASIDE:
                yield position._replace(aside=(*position.aside, card)), NO_ONE
            case Zone.TOP:  # It is drawn in the next turn at the latest.
                yield position.taking(card)._replace(kept_back=card), NO_ONE
            case Zone.BENCH:
                yield from [(position.benching(card), len(position.team))] * (position.room > 0)
            case Zone.ATTACHED:
                for index in self._indexes(scope, move.onto):
                    if index != holder:
                        yield position.attaching(index, card) if card.is_energy else position, index
            case Zone.EVOLVING:
                if move.from_zone is Zone.HAND:  # This sets off an Ability such as Infernal Reign.
                    position = position._replace(under_way=self._plan.on_playing[card])
                for index in self._indexes(scope, move.onto):
                    if _can_evolve(position, index, card, move):
                        yield position.evolving(index, card), index
            case Zone.DISCARD:
                yield position.discarding((card,), self._plan), NO_ONE
            case _:
                yield position._replace(deck=position.deck | self._plan.bit[card]), NO_ONE

    def against(self, defender: Pokemon, position: Position) -> float:
        """The worth of the turn's attack, if this Pokémon were in their Active Spot."""
        game = self.judge.game.clone()
        board_changes.make_active(game, game.in_play[defender.number])
        lack = board.retreat_cost(game, defender) - len(board.units_of(game, defender))
        return self.judge.after(game).stance(position) + weights.STRANDED * max(lack, 0)

    def _is_mine(self, move: fx.Move, scope: Scope) -> bool:
        if move.from_zone is Zone.ATTACHED:
            return all(each.number in self._index for each in scope.select(move.holders))
        return move.side is not Side.THEIRS and move.from_zone not in (Zone.STADIUM, Zone.PRIZES)

    def _indexes(self, scope: Scope, who: fx.InPlay) -> list[int]:
        """Those of the team. A Pokémon that has just been imagined is not yet on the real board."""
        if who.spot is fx.Spot.SELF and not scope.owner.pokemon:
            return [len(scope.position.team) - 1] * (len(scope.position.team) > len(self._index))
        plain = (
            fx.InPlay(who.side, who.spot, None, who.having, who.conditions) if who.cards else who
        )
        found = (self._index.get(pokemon.number) for pokemon in scope.select(plain))
        team = scope.position.team
        return [
            i
            for i in found
            if i is not None and team[i].card is not GONE and team[i].card.fits(who.cards)
        ]

    def _move(self, move: fx.Move, scope: Scope, rest: fx.Steps) -> float:
        """Changes the scope's position, and returns any worth that a position does not show."""
        position = scope.position
        if move.from_zone in _ENDS:
            seen = cards_seen(move, rest)
            scope.position = position._replace(unseen=position.unseen + seen) if seen else position
            return of_drawing(scope, 1) * sqrt(seen)
        if gives_up_the_hand(move):
            scope.locals.moved = len(position.hand)
            emptied = position._replace(hand=(), unseen=0)
            if move.to is Zone.DISCARD:
                scope.position = emptied.discarding(position.hand, self._plan)
            else:
                deck = position.deck | self._plan.mask_of(position.hand)
                scope.position = emptied._replace(deck=deck)
            returned = len(position.hand) * (move.to is not Zone.DISCARD)
            is_thin = len(self.judge.view.mine.deck) < 2 * weights.THIN_DECK
            theirs = len(self.judge.view.theirs.hand) * (move.side is Side.BOTH)
            return weights.CARD_OF_A_THIN_DECK * returned * is_thin + weights.THEIR_CARD * theirs
        if move.to in _FOR_KEEPS and not (move.to is Zone.TOP and move.from_zone is Zone.HAND):
            self._take(scope, move)
            return 0
        if move.from_zone in (Zone.DECK, Zone.DISCARD):
            return Blows.plain(self, move, scope, rest)
        self._give_up(scope, move, rest)
        return 0

    def _take(self, scope: Scope, move: fx.Move) -> None:
        """Picks the best card, and any more from the few that came closest to it."""
        judge, scope.locals.moved, taken = self.judge, 0, []
        shortlist = self._worth_a_look(scope, self._candidates(scope, move))
        must = not (move.optional or move.from_zone is Zone.DECK)
        for _ in range(min(scope.amount(move.count), _MOST_PICKS)):
            options = {
                outcome: pair
                for pair in self._candidates(scope, move)
                if pair in shortlist and not (move.different_types and pair in taken)
                for outcome in self.outcomes(move, scope, *pair)
            }
            if not (best := self._take_the_best(scope, options, must=must)):
                break
            scope.locals.moved += 1
            taken.append(options[best])
            closest = sorted(options, key=lambda outcome: -judge.worth(outcome[0]))
            shortlist = list(dict.fromkeys(map(options.__getitem__, closest)))[:_RUNNERS_UP]

    def _worth_a_look(self, scope: Scope, candidates: list[Pick]) -> list[Pick]:
        """Those that serve the main attack, and in a whole game the best few of the others."""
        idle, worths = self._plan.idle, self.judge.stock.in_hand(scope.position.team)
        others = sorted(
            (each for each in candidates if each[0] in idle), key=lambda each: -worths[each[0]]
        )
        return [e for e in candidates if e[0] not in idle] + others[
            : 1 if self.judge.is_a_drill else _RUNNERS_UP
        ]

    def _take_the_best(
        self, scope: Scope, outcomes: Iterable[Outcome], *, must: bool
    ) -> Outcome | None:
        best, most = None, -float("inf") if must else self.judge.worth(scope.position)
        for outcome in outcomes:
            if (worth := self.judge.worth(outcome[0])) > most:
                best, most = outcome, worth
        if best:
            scope.position, index = best
            if 0 <= index < len(self._index):
                scope.locals.it = self.judge.board[index].number
        return best

    def _give_up(self, scope: Scope, move: fx.Move, rest: fx.Steps) -> None:
        """Lets go of the cards that would be missed least, given what the rest will bring."""
        count, scope.locals.moved = scope.amount(move.count), 0
        if move.optional and fx.Fact.MOVED not in fx.parts(rest):
            return
        scope.position = scope.position._replace(under_way=self._plan.offer_of_steps(rest))
        stops = []  # Where it could stop short, if it may.
        while scope.locals.moved < count and (candidates := self._candidates(scope, move)):
            stops += [scope.copy()] * move.optional
            if len(candidates) > 1 and count - scope.locals.moved < fx.FULLEST_BOARD:
                candidates = self._least_missed(candidates)
            outcomes = [each for pair in candidates for each in self.outcomes(move, scope, *pair)]
            if len(outcomes) == 1 or count > fx.FULLEST_BOARD:
                scope.position = outcomes[0][0]
            else:
                self._take_the_best(scope, outcomes, must=True)
            scope.locals.moved += 1
        if stops and move.from_zone is Zone.ATTACHED:
            best = max([*stops, scope], key=lambda each: self.of_steps(rest, each.copy()))
            scope.position, scope.locals.moved = best.position, best.locals.moved
        scope.position = scope.position._replace(under_way=NOTHING)

    def _least_missed(self, candidates: list[Pick]) -> list[Pick]:
        """Weighing every card would take long, and one that does nothing for the goal will do."""
        idle = [pair for pair in candidates if pair[0] in self._plan.idle]
        if not idle:
            return candidates
        fuel = [pair for pair in candidates if self._plan.bit[pair[0]] & self._plan.fuel]
        return [min(idle, key=lambda pair: self.judge.stock.alone[pair[0]]), *fuel]

    def _candidates(self, scope: Scope, move: fx.Move) -> list[Pick]:
        position, plan, fitting = scope.position, self._plan, self._plan.mask(move.cards)
        match move.from_zone:
            case Zone.ATTACHED:
                held = [
                    (c, i)
                    for i in self._indexes(scope, move.holders)
                    for c in position.team[i].energy
                ]
                return [pair for pair in dict.fromkeys(held) if plan.bit[pair[0]] & fitting]
            case Zone.HAND | Zone.ASIDE:
                fitting &= plan.mask_of(
                    position.hand if move.from_zone is Zone.HAND else position.aside
                )
            case _:
                fitting &= (
                    position.deck if move.from_zone is Zone.DECK else self.judge.position.discard
                )
        return [(card, NO_ONE) for card, bit in plan.bit.items() if bit & fitting]

    def _of_a_gust(self, scope: Scope, among: fx.InPlay, they_choose: bool) -> float:
        targets = [each for each in scope.select(among) if not damage.is_shielded(scope, each)]
        scope.locals.moved = int(bool(targets))
        defender = self.judge.view.theirs.active
        if self.judge.is_a_drill or not (targets and defender and scope.position.can_attack):
            return 0
        worths = [self.against(each, scope.position) for each in targets]
        return (min if they_choose else max)(worths) - self.against(defender, scope.position)

    def _of_a_boost(self, scope: Scope, modifier: fx.Modifier) -> float:
        if self.judge.is_a_drill and modifier.stat is not fx.Stat.NO_ATTACK:
            return 0
        game = self.judge.game.clone()
        game.lasting += (InForce(modifier, scope.owner, 0, game.turn),)
        board_changes.gather_modifiers(game)
        is_last = self.judge.has_a_goal and modifier.stat is fx.Stat.NO_ATTACK
        lost = (
            self.judge.worth(scope.position._replace(can_attack=False)) - scope.worth
            if is_last
            else 0
        )
        return (
            lost / self.judge.game_share
            + self.judge.after(game).stance(scope.position)
            - self.judge.stance(scope.position)
        )


def _can_evolve(position: Position, index: int, card: CardDefinition, move: fx.Move) -> bool:
    member = position.team[index]
    names = card.basics if move.skips_a_stage else (card.card.evolves_from,)
    is_time = move.at_once or (position.turn >= FIRST_EVOLVING_TURN and not member.is_new)
    return is_time and member.card.name in names
