"""What an effect would be worth, found by going through its steps on the board as it stands."""

from dataclasses import replace
from statistics import fmean

from deckcheck.cards.card import Condition
from deckcheck.cards.effects import steps as do
from deckcheck.cards.effects.steps import ALL, Effect, Steps
from deckcheck.game import board, placing
from deckcheck.game.actions import why_not_attack
from deckcheck.game.damage import damage_to, is_shielded
from deckcheck.game.effects import copyable_attacks
from deckcheck.game.enums import Side, Source, Stat, Zone
from deckcheck.game.library import CardDefinition, PlayableAttack, sieve
from deckcheck.game.moving import Candidate, candidates, receivers
from deckcheck.game.state import Game, InForce, Memo, Origin, Pokemon
from deckcheck.simulation.pilot.plan import Plan
from deckcheck.simulation.pilot.wants import DRAW, Wants

_GAME = 10_000.0
_PRIZE = 130.0
_GOAL = 1000.0
_ATTACHED = 14.0
_LOW_DECK = 6
_MOST_WEIGHED = 8  # Cards of one move, or coins of one flip.
_UNSEEN = (Zone.DECK, Zone.TOP, Zone.BOTTOM, Zone.ASIDE, Zone.PRIZES)
_CONDITIONS = {Condition.PARALYZED: 50, Condition.ASLEEP: 25, Condition.CONFUSED: 25}
_HANDICAPS = (Stat.NO_ATTACK, Stat.NO_RETREAT, Stat.FLIP_TO_ATTACK, Stat.NO_PLAYING)


class Judge:
    """Good for one decision, as it remembers what it has worked out."""

    def __init__(self, game: Game, me: int, plan: Plan) -> None:
        self.game, self.me, self.plan = game, me, plan
        self.player, self.wants = game.players[me], Wants(game, me, plan)
        self._attacks: dict[int, tuple[float, PlayableAttack | None]] = {}
        self._in_hand: CardDefinition | None = None  # The Trainer that is being weighed.
        self._returned = 0  # Cards that the effect has put into the deck.

    def best_attack(self, pokemon: Pokemon) -> tuple[float, PlayableAttack | None]:
        """Among those that it could use if it were Active."""
        if pokemon.number not in self._attacks:
            best: tuple[float, PlayableAttack | None] = (0, None)
            self._attacks[pokemon.number] = best  # An attack that switches asks about this one.
            for attack in board.attacks_of(self.game, pokemon):
                if not why_not_attack(self.game, pokemon, attack):
                    origin = Origin(self.me, pokemon.number, Source.ATTACK, attack.name)
                    worth = self.of_steps(attack.effect.steps, origin, Memo(cost=attack.cost))
                    worth += _GOAL * (self.plan.goal_attacks.get(pokemon.name) in ("", attack.name))
                    best = (worth, attack) if worth > best[0] or not best[1] else best
            self._attacks[pokemon.number] = best
        return self._attacks[pokemon.number]

    def as_active(self, pokemon: Pokemon) -> float:
        """How much better the turn goes with this Pokémon, of either side, in the Active Spot."""
        if pokemon.owner == self.me:
            return max(self.best_attack(pokemon)[0], 0)
        if not (mine := self.player.active) or not self.best_attack(mine)[1]:
            return 0
        game = self.game.clone()
        placing.make_active(game, game.in_play[pokemon.number])
        return self._attack_in(game)

    def _attack_in(self, game: Game) -> float:
        return Judge(game, self.me, self.plan).best_attack(game.players[self.me].board[0])[0]

    def of_effect(self, effect: Effect, origin: Origin, card: CardDefinition | None) -> float:
        """`card` is the one in the hand whose effect it is."""
        self._in_hand, self._returned = card, 0
        steps = (effect.price, *effect.steps) if effect.price else effect.steps
        worth = self.of_steps(steps, origin, Memo())
        self._in_hand, self._returned = None, 0
        return worth - self.wants.any_card * bool(card)

    def of_steps(self, steps: Steps, origin: Origin, memo: Memo) -> float:
        game, worth = self.game, 0.0
        for index, step in enumerate(steps, 1):
            match step:
                case do.Move():
                    return worth + self._of_move(step, steps[index:], origin, memo)
                case do.If(test, then, otherwise):
                    branch = then if board.amount(game, test, origin, memo) else otherwise
                    worth += self.of_steps(branch, origin, memo)
                case do.Flip(coins):
                    most = 2 if coins == ALL else board.amount(game, coins, origin, memo)
                    memos = (memo.but(heads=n) for n in range(min(most, _MOST_WEIGHED) + 1))
                    return worth + fmean([self.of_steps(steps[index:], origin, m) for m in memos])
                case do.OneOf(options):
                    whole = (option + steps[index:] for option in options)
                    return worth + max(self.of_steps(s, origin, memo.but()) for s in whole)
                case _:
                    worth += self._of_step(step, origin, memo)
        return worth

    def _of_step(self, step: do.Step, origin: Origin, memo: Memo) -> float:
        game = self.game
        match step:
            case do.Draw(count, side):
                memo.moved = max(board.amount(game, count, origin, memo), 0)
                return self._of_drawing(memo.moved) if side is not Side.THEIRS else -memo.moved
            case do.Damage() | do.PutCounters() | do.Heal() | do.Inflict() | do.KnockOut():
                targets = board.select(game, step.to, origin, memo)
                return sum([self._on_a_pokemon(step, each, origin, memo) for each in targets])
            case do.Repeat(times, steps):
                return board.amount(game, times, origin, memo) * self.of_steps(steps, origin, memo)
            case do.Choose(among, steps, count, optional):
                memos = (memo.but(it=p.number) for p in board.select(game, among, origin, memo))
                best = sorted([self.of_steps(steps, origin, each) for each in memos])[-count:]
                memo.moved = len(best)
                return sum([each for each in best if each > 0 or not optional])
            case do.Switch():
                return self._of_switching(step, origin, memo)
            case do.PickUp(pokemon):
                return sum(map(self._of_picking_up, board.select(game, pokemon, origin, memo)))
            case do.Lasting():
                return self._of_lasting(step, origin)
            case do.UseAttack():
                copies = (each.effect.steps for each in copyable_attacks(game, step, origin))
                return max([self.of_steps(each, origin, memo) for each in copies], default=0)
            case do.EndTurn() if self.player.active:
                return -self.as_active(self.player.active) - 4 * DRAW
        return 0

    def _of_drawing(self, count: int) -> float:
        left = len(self.player.deck) + self._returned - count
        if count > self._returned and left < _LOW_DECK:
            return -DRAW * count if left else -_GAME
        return count * (DRAW + self.wants.any_card)

    def _on_a_pokemon(self, step: do.Step, target: Pokemon, origin: Origin, memo: Memo) -> float:
        game, sign = self.game, -1 if target.owner == self.me else 1
        if isinstance(step, do.Damage):
            base = board.amount(game, step.amount, origin, memo)
            damage = damage_to(game, origin, target, base, step.ignores)
            memo.dealt += damage * (target is game.players[1 - self.me].active)
            return self._of_hurting(target, damage)
        if is_shielded(game, origin, target, counters=isinstance(step, do.PutCounters)):
            return 0
        match step:
            case do.PutCounters() if origin.source is not Source.ATTACK and self._is_doomed(target):
                return 0
            case do.PutCounters(counters):
                return self._of_hurting(target, 10 * board.amount(game, counters, origin, memo))
            case do.Heal(hp):
                memo.moved = min(board.amount(game, hp, origin, memo), target.damage) // 10
                return -sign * 4 * memo.moved
            case do.Inflict(None):
                return -sign * 20 * len(target.conditions)
            case do.Inflict(condition) if condition:
                return sign * _CONDITIONS.get(condition, 15) * (condition not in target.conditions)
        return self._of_hurting(target, board.remaining_hp(game, target))

    def _is_doomed(self, target: Pokemon) -> bool:
        """Whether the attack that is ready will Knock it Out anyway."""
        mine = self.player.active
        if not mine or target is not self.game.players[1 - self.me].active:
            return False
        if not (attack := self.best_attack(mine)[1]):
            return False
        origin = Origin(self.me, mine.number, Source.ATTACK, attack.name)
        memo = Memo(cost=attack.cost)
        self.of_steps(attack.effect.steps, origin, memo)
        return memo.dealt >= board.remaining_hp(self.game, target)

    def _of_hurting(self, target: Pokemon, damage: int) -> float:
        if damage <= 0:
            return 0
        left, prizes = board.remaining_hp(self.game, target), target.card.prizes
        is_mine = target.owner == self.me
        if damage < left:
            return -damage / 3 if is_mine else damage / 2 + 0.7 * _PRIZE * prizes * damage / left
        is_the_last = len(self.game.players[target.owner].board) == 1
        if is_the_last or prizes >= len(self.game.players[1 - target.owner].prizes):
            return -2 * _GAME if is_mine else _GAME
        worth = _PRIZE * (prizes + 0.5) + _ATTACHED * len(target.attached)
        return -worth if is_mine else worth + left / 2

    def _of_switching(self, step: do.Switch, origin: Origin, memo: Memo) -> float:
        bench = board.select(self.game, step.among, origin, memo)
        memo.moved = int(bool(bench))
        if not bench or origin.source is Source.ATTACK or step.they_choose:
            return memo.moved
        best = max(bench, key=self.as_active)
        memo.it, active = best.number, self.player.active
        now = self.as_active(active) if active else 0
        # A card that switches is scarce, so a small gain is no reason to spend it.
        return self.as_active(best) - now - (DRAW if best.owner == self.me else 3 * DRAW)

    def _of_picking_up(self, pokemon: Pokemon) -> float:
        if pokemon.owner != self.me:
            return _PRIZE
        if len(self.player.board) == 1:
            return -_GAME
        loss = 8 + 40 * self.plan.aim[pokemon.card].rank + _ATTACHED * len(pokemon.attached)
        return pokemon.damage / 3 - loss

    def _of_lasting(self, step: do.Lasting, origin: Origin) -> float:
        modifier, active = step.modifier, self.player.active
        if step.until is not do.Until.THIS_TURN or origin.source is Source.ATTACK:
            is_a_handicap = modifier.stat in _HANDICAPS and modifier.to.side is Side.MINE
            return -DRAW if is_a_handicap else DRAW * (1 + 2 * (modifier.stat is Stat.NO_PLAYING))
        if not active or not self.best_attack(active)[1]:
            return 0
        game = self.game.clone()
        game.lasting += (InForce(modifier, origin, 0, (game.turn, game.turn)),)
        game.modifiers = None
        return self._attack_in(game) - self.best_attack(active)[0] - DRAW

    def _of_move(self, step: do.Move, rest: Steps, origin: Origin, memo: Memo) -> float:
        """With the steps after it, since they may pay for each card that is moved."""
        count = board.amount(self.game, step.count, origin, memo)
        worths = self._worths(step, origin, memo)[: max(count, 0)]
        if step.origin is Zone.HAND and step.to in _UNSEEN and step.side is not Side.THEIRS:
            self._returned += len(worths)
        if step.origin in _UNSEEN and step.to is not Zone.DECK and self._of_drawing(1) < 0:
            worths = [each - 2 * DRAW for each in worths]
        counts = range(min(len(worths), _MOST_WEIGHED) + 1) if step.optional else [len(worths)]
        if not rest:
            return sum([each for each in worths if each > 0 or not step.optional])
        return max(
            [sum(worths[:n]) + self.of_steps(rest, origin, memo.but(moved=n)) for n in counts]
        )

    def _worths(self, step: do.Move, origin: Origin, memo: Memo) -> list[float]:
        """Of each card that the step could take, the best first."""
        player, wants = self.player, self.wants
        if step.side is Side.THEIRS and step.origin is not Zone.ATTACHED:
            size = len(board.pile(self.game, 1 - self.me, step.origin))
            return [DRAW / 3] * size
        if step.origin is Zone.HAND and step.to not in (Zone.ATTACHED, Zone.EVOLVING, Zone.BENCH):
            hand = list(sieve(step.cards).sift(player.hand))
            if self._in_hand in hand:
                hand.remove(self._in_hand)
            # What goes into the deck may come back.
            share = 1 if step.to is Zone.DISCARD else 0.7
            worths = [-share * wants.of_copy(c, hand[:i].count(c)) for i, c in enumerate(hand)]
        elif step.origin in _UNSEEN:
            if step.to not in (Zone.HAND, Zone.BENCH, Zone.ATTACHED, Zone.EVOLVING):
                return []
            worths = self._of_finding(step, origin, memo)
        else:
            found = candidates(self.game, step, origin, self.me, memo)
            known = {each: self.of_moving(step, origin, each, memo) for each in set(found)}
            worths = [known[each] for each in found]
        return sorted(worths, reverse=True)

    def _of_finding(self, step: do.Move, origin: Origin, memo: Memo) -> list[float]:
        # A player knows what the deck and the Prizes hold between them, but no more.
        unseen = list(sieve(step.cards).sift({*self.player.deck, *self.player.prizes}))
        if step.origin is not Zone.DECK:
            return [1.2 * DRAW, DRAW / 2] if unseen else []
        worths = [self.of_moving(step, origin, (card, 0), memo) for card in unseen]
        return worths + [each / 2 for each in worths]

    def of_moving(self, step: do.Move, origin: Origin, candidate: Candidate, memo: Memo) -> float:
        card, holder = candidate
        wants, worth = self.wants, 0.0
        if step.origin is Zone.DECK and step.to in (Zone.HAND, Zone.TOP, Zone.ASIDE):
            return wants.to_get(card)
        if holder:
            worth = self._of_detaching(card, self.game.in_play[holder])
        elif step.origin is Zone.STADIUM:
            return 1 if self.game.stadium and self.game.stadium[1] != self.me else -DRAW
        elif (step.side is Side.THEIRS) is (origin.player == self.me) and step.side != Side.BOTH:
            return DRAW * (1 + (card.card.hp == 0))
        if step.to in (Zone.ATTACHED, Zone.EVOLVING):
            onto = receivers(self.game, step, origin, candidate, memo)
            return worth + max([self.of_putting_on(card, each) for each in onto], default=0)
        if step.to is Zone.BENCH:
            return wants.to_bench(card)
        if step.origin is Zone.HAND:
            return -wants.to_keep(card)
        if step.to in (Zone.HAND, Zone.TOP, Zone.ASIDE) and worth <= 0:
            return worth + wants.to_get(card)
        if step.origin is Zone.DISCARD:
            return wants.to_get(card) / 3
        return worth if holder else -wants.to_get(card) / 3

    def of_putting_on(self, card: CardDefinition, pokemon: Pokemon) -> float:
        if pokemon.owner != self.me:
            return 0
        if not card.card.is_pokemon:
            return self.wants.to_attach(card, pokemon)
        if pokemon.name in self.plan.goal_attacks and card.name not in self.plan.goal_attacks:
            return 0
        head_start = 10 * len(pokemon.attached) + 5 * (pokemon is self.player.active)
        return 40 + 40 * self.plan.aim[card].rank + head_start

    def _of_detaching(self, card: CardDefinition, holder: Pokemon) -> float:
        if holder.owner != self.me:
            return 2 * _ATTACHED + DRAW * (holder is self.game.players[holder.owner].active)
        place = holder.attached.index(card)
        without = replace(holder, attached=holder.attached[:place] + holder.attached[place + 1 :])
        return -max(self.wants.to_attach(card, without), _ATTACHED / 2)
