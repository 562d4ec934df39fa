"""What Pokémon in play and cards in hand are worth over a whole game, whatever comes next."""

from collections.abc import Container
from functools import lru_cache

from deckcheck import effects as fx
from deckcheck.cards.card import Kind
from deckcheck.game.board import BENCH_SIZE
from deckcheck.game.costs import lacking
from deckcheck.game.library import CardDefinition
from deckcheck.game.roles import CardRole, roles_of
from deckcheck.simulation.pilot import weights
from deckcheck.simulation.pilot.plan import Plan
from deckcheck.simulation.pilot.position import GONE, Member, Position, units_on
from deckcheck.simulation.pilot.routes import FIRST_EVOLVING_TURN

_MOST_TEAMS = 1000
_FOR_ATTACKING = {fx.Stat.DAMAGE_DEALT, fx.Stat.PROVIDES, fx.Stat.RETREAT_COST}
_STAGES = {Kind.BASIC: 0, Kind.STAGE_2: 2}


class Stock:
    def __init__(self, plan: Plan) -> None:
        self._plan, lines = plan, plan.lines
        self._growth = {card: self._growth_of(card) for card in lines.pokemon}
        self._help = {card: self._help_of(card) for card in lines.pokemon}
        self._fuel = {card: self._fuel_of(card) for card in lines.pokemon}
        self._beneath = {card: set(lines.beneath(card)) for card in lines.pokemon}
        # Cards of one group stand in for each other, so each further one is worth less.
        self.group = {card: self._group_of(card) for card in plan.copies}
        self.alone = {card: self._alone(card) for card in plan.copies}
        self.of_team = lru_cache(_MOST_TEAMS)(self._of_team)
        self._of_energy = lru_cache(_MOST_TEAMS)(self._energy_worth)
        self._renewers = {c for c in plan.copies if c.is_a_supporter and plan.on_playing[c].renews}
        self._basics, self._energy = plan.mask(fx.BASIC_POKEMON), plan.mask_of(plan.energy)
        self._wants = lru_cache(_MOST_TEAMS)(self._wants_of)
        self._in_hand = lru_cache(_MOST_TEAMS)(self._in_hand_beside)

    def of_hand(self, position: Position) -> float:
        """With what the cards that are drawn but not yet known may do for a pressing want."""
        group = self.group
        worths, hunger = self._wants(position.team)
        cards = position.hand + position.aside
        total = 0.0
        held: dict[object, int] = {}
        is_doomed = position.can_support and not self._renewers.isdisjoint(cards)
        for card in cards:
            earlier = (card.card.evolves_from, *card.basics) if card.is_an_evolution else ()
            if is_doomed and earlier and not _can_evolve(earlier, position):
                continue  # The Supporter will take it away first.
            held[group[card]] = count = held.get(group[card], 0) + 1
            total += worths[card] * (hunger if card.is_energy else 1) / (2 * count - 1)
            is_next = earlier and count == 1 and card is not position.kept_back
            if is_next and _can_evolve(earlier[:1], position):
                total += weights.PLAYABLE_NOW * (worths[card] - self.alone[card])
        if position.unseen:
            if len(position.team) == 1 and not any(card.is_basic for card in cards):
                total += weights.ALONE * self._found(self._basics, position.unseen)
            if position.can_attach and not any(card.is_energy for card in cards):
                total += weights.ENERGY_NEEDED * hunger * self._found(self._energy, position.unseen)
        return total

    def of_member(self, member: Member) -> float:
        return self._growth[member.card] + self._of_energy(member)

    def in_hand(self, team: tuple[Member, ...]) -> dict[CardDefinition, float]:
        return self._wants(team)[0]

    def _found(self, cards: int, seen: float) -> float:
        missed: float = (1 - self._plan.density(cards, False)) ** seen
        return 1 - missed

    def _wants_of(self, team: tuple[Member, ...]) -> tuple[dict[CardDefinition, float], float]:
        """What each card is worth in the hand, and how much more or less an Energy is."""
        aims = [(self._plan.lines.aim.get(member.card), member) for member in team]
        ranks = [
            aim.rank
            for aim, member in aims
            if aim
            and aim.attack
            and lacking(aim.attack.cost, units_on(self._plan, member, aim.card))
        ]
        hunger = weights.LEAST_HUNGER + weights.HUNGER * max(ranks, default=0)
        return self._in_hand(tuple([member.card for member in team])), hunger

    def _of_team(self, team: tuple[Member, ...]) -> float:
        members = [member for member in team if member.card is not GONE]
        total = -float({1: weights.ALONE, 2: weights.ONLY_TWO}.get(len(members), 0))
        total -= weights.BENCH_PLACE * len(members)
        total -= weights.LAST_BENCH_PLACES * max(len(members) - BENCH_SIZE + 1, 0)
        lines: list[CardDefinition] = []
        helpers: list[CardDefinition] = []
        worths = [(self.of_member(each), each.card) for each in members]
        for worth, card in sorted(worths, key=lambda each: -each[0]):
            line = self._plan.lines.aim[card].card
            total += worth * weights.ANOTHER_OF_A_LINE ** lines.count(line)
            total += self._help[card] * weights.ANOTHER_HELPER ** helpers.count(card)
            lines.append(line)
            helpers.append(card)
        return total

    def _energy_worth(self, member: Member) -> float:
        plan = self._plan
        kept = tuple([each for each in member.energy if each not in plan.fleeting])
        aim = plan.lines.aim[member.card]
        worth = float(weights.ENERGY_SPARE * len(kept))
        if kept and aim.attack:
            cost = aim.attack.cost
            short = lacking(cost, units_on(plan, member._replace(energy=kept), aim.card))
            paid = len(cost) - short
            nearness = 1 if aim.card is member.card else 0.75 if member.card.is_basic else 0.9
            share = paid / max(len(cost), 1)
            worth += (
                aim.rank
                * nearness
                * (weights.ENERGY_NEEDED * paid + weights.ENERGY_COMPLETE * share**2)
            )
        fuel = sum(bool(plan.bit[each] & self._fuel[member.card]) for each in kept)
        return worth + weights.ENERGY_AS_FUEL * float(fuel**0.7)

    def _growth_of(self, card: CardDefinition) -> float:
        aim, stage = self._plan.lines.aim[card], _STAGES.get(card.kind, 1)
        is_grown = aim.card is card
        rank = max(aim.rank, 0.8 * (card is self._plan.lines.lender))
        return (
            rank * (weights.LINE + weights.STAGE * stage + weights.FULLY_GROWN * is_grown)
            + weights.ANY_STAGE * stage
        )

    def _help_of(self, card: CardDefinition) -> float:
        lines = self._plan.lines
        others = (*lines.later[card], *lines.beneath(card))
        return _own_help(card) or max(map(_own_help, others), default=0) * weights.HELPER_TO_BE

    def _fuel_of(self, card: CardDefinition) -> int:
        """The Energy that its attack or its Ability counts, or that the main attack does."""
        lines, mask = self._plan.lines, 0
        own, main = lines.aim[card].attack, lines.attack[lines.attacker]
        for part in fx.parts((*card.uses.values(), own.effect if own else None)):
            if isinstance(part, fx.Attached) and part.to.side is fx.Side.MINE:
                mask |= self._plan.mask(part.cards)
        for part in fx.parts(main.effect if main else None):
            if isinstance(part, fx.Attached) and part.to == fx.MINE:
                mask |= self._plan.mask(part.cards)
            if isinstance(part, fx.Move) and part.from_zone is fx.Zone.ATTACHED:
                mask |= self._plan.mask(part.cards) * (part.holders == fx.MINE)
        return mask

    def _group_of(self, card: CardDefinition) -> object:
        if self._plan.leads_to[card]:
            return Kind.SUPPORTER
        return card

    def _alone(self, card: CardDefinition) -> float:
        """What a card in the hand is worth with no regard to the board."""
        plan = self._plan
        if plan.leads_to[card]:
            offer = plan.on_playing[plan.leads_to[card][0]]
            share = min(offer.size / weights.A_GOOD_SUPPORTER, 1) * (
                1 if offer.is_sure else weights.AT_TIMES
            )
            return weights.FIRST_SUPPORTER * share
        if CardRole.GUST in roles_of(card.card) and not card.card.is_pokemon:
            return weights.GUST_CARD
        if card.card.is_pokemon:
            return weights.SPARE_CARD + weights.PLAYABLE_SOME_DAY * self._growth[card]
        if card.is_energy:
            costs = (
                aim.attack.cost for aim in plan.lines.aim.values() if aim.attack and aim.rank > 0.5
            )
            is_used = any(lacking(cost, card.units) < len(cost) for cost in costs)
            return weights.FIRST_ENERGY if is_used else weights.USEFUL_CARD
        if plan.on_playing[card].size or card.skips_a_stage:
            return weights.SEARCH_CARD
        has_text = card.uses or card.modifiers or card.reactions
        return weights.USEFUL_CARD if has_text else 0

    def _in_hand_beside(self, in_play: tuple[CardDefinition, ...]) -> dict[CardDefinition, float]:
        worths = dict(self.alone)
        team = tuple(Member(card, False, 0) for card in in_play)
        for card in self._plan.lines.pokemon:
            if card.is_basic and not self._plan.leads_to[card]:
                gain = self.of_team((*team, Member(card, False, 0))) - self.of_team(team)
                has_room = len(team) <= BENCH_SIZE
                worths[card] = weights.SPARE_CARD + weights.PLAYABLE_SOON * max(gain, 0) * has_room
            elif bases := [each for each in in_play if each in self._beneath[card]]:
                is_next = any(each.name == card.card.evolves_from for each in bases)
                gain = (
                    self._growth[card]
                    + self._help[card]
                    - min(map(self._growth.__getitem__, bases))
                )
                worths[card] += weights.PLAYABLE_SOON * max(gain, 0) * (0.5 if is_next else 0.25)
        return worths


def _can_evolve(names: Container[str], position: Position) -> bool:
    """Whether a Pokémon with one of these names could evolve now."""
    is_time = position.can_play and position.turn >= FIRST_EVOLVING_TURN
    return is_time and any(each.card.name in names and not each.is_new for each in position.team)


def _own_help(card: CardDefinition) -> float:
    """What its Ability does for the team."""
    stats = {each.stat for each in card.modifiers if each.to.spot is not fx.Spot.SELF}
    if card.uses or stats & _FOR_ATTACKING or fx.Event.CHECKUP in card.waits_for:
        return weights.HELPER
    return weights.QUIET_HELPER * bool(stats or fx.Event.EVOLVED in card.waits_for)
