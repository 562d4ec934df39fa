"""Score for `evaluator` the Pokémon in play and the cards in hand, whatever the opponent has."""

from collections.abc import Container
from functools import lru_cache

from deckcheck import effects as fx
from deckcheck.cards.card import Kind
from deckcheck.game.board import BENCH_SIZE
from deckcheck.game.costs import count_missing_energy
from deckcheck.game.library import CardDefinition
from deckcheck.game.roles import CardRole, roles_of
from deckcheck.simulation.pilot import weights
from deckcheck.simulation.pilot.plan import Plan
from deckcheck.simulation.pilot.position import BLANK, Cards, Member, Position, energy_units
from deckcheck.simulation.pilot.routes import FIRST_EVOLVING_TURN

CardScores = dict[CardDefinition, float]

_CACHE_SIZE = 1000
_ROLES_OF_TOOLS = {CardRole.STRENGTHEN, CardRole.PROTECT}
_STAGE_NUMBERS = {Kind.BASIC: 0, Kind.STAGE_2: 2}  # Any other evolution counts as 1.
_SMALL_TEAM_PENALTIES = {1: weights.LONE_POKEMON_PENALTY, 2: weights.TWO_POKEMON_PENALTY}


class MaterialScorer:
    """A scorer of the pilot's own cards over a whole game, like counting material in chess."""

    def __init__(self, plan: Plan) -> None:
        self._plan, self._lines, pokemon = plan, plan.lines, plan.lines.pokemon
        self._stage_score = {card: self._score_stage(card) for card in pokemon}
        # Cards of one group stand in for each other, so each further one in a hand scores less.
        self._group = {
            card: Kind.SUPPORTER if plan.supporters_from[card] else card for card in plan.copies
        }
        replacers = (card for card in plan.copies if plan.offer_on_play[card].replaces_hand)
        self._hand_replacers = {card for card in replacers if card.is_a_supporter}
        self._basics = plan.mask_matching(fx.BASIC_POKEMON)
        self._energy = plan.mask_of(plan.energy_cards)
        self._energy_like_a_tool = {
            card for card in plan.energy_cards if roles_of(card.card) & _ROLES_OF_TOOLS
        }
        self.base_score = {card: self._score_card_alone(card) for card in plan.copies}
        self.score_team = lru_cache(_CACHE_SIZE)(self._score_team)
        self.hand_values = lru_cache(_CACHE_SIZE)(self._compute_hand_values)
        self._energy_score = lru_cache(_CACHE_SIZE)(self._score_attached_energy)
        self._card_scores = lru_cache(_CACHE_SIZE)(self._score_cards_in_hand)

    def score_hand(self, position: Position) -> float:
        """Score the hand, with the chance that unknown draws bring a missing Basic or Energy."""
        scores, energy_demand = self.hand_values(position.team)
        cards, draws = position.hand + position.aside, position.unknown_draws
        total = 0.0
        held: dict[object, int] = {}
        holds_replacer = not self._hand_replacers.isdisjoint(cards)
        will_be_replaced = holds_replacer and position.can_play_supporter
        for card in cards:
            earlier = (card.card.evolves_from, *card.basics) if card.is_an_evolution else ()
            if will_be_replaced and earlier and not _can_evolve_any(earlier, position):
                continue  # The Supporter will take it away before it can be played.
            group = self._group[card]
            held[group] = count = held.get(group, 0) + 1
            total += scores[card] * (energy_demand if card.is_energy else 1) / (2 * count - 1)
            is_next = earlier and count == 1 and card is not position.kept_back
            if is_next and _can_evolve_any(earlier[:1], position):
                total += weights.EVOLVES_NOW_FACTOR * (scores[card] - self.base_score[card])
        if draws and len(position.team) == 1 and not any(card.is_basic for card in cards):
            total += weights.LONE_POKEMON_PENALTY * self._chance_to_draw(self._basics, draws)
        if draws and position.can_attach and not any(card.is_energy for card in cards):
            chance = self._chance_to_draw(self._energy, draws)
            total += weights.ENERGY_TOWARD_COST * energy_demand * chance
        return total

    def score_member(self, member: Member) -> float:
        """Score what has been put into a Pokémon in play: its stage and its Energy."""
        return self._stage_score[member.card] + self._energy_score(member)

    def _chance_to_draw(self, cards: int, draws: float) -> float:
        miss_chance: float = (1 - self._plan.chance_per_draw(cards, False)) ** draws
        return 1 - miss_chance

    def _compute_hand_values(self, team: tuple[Member, ...]) -> tuple[CardScores, float]:
        """Return each card's score in the hand beside this team, and a multiplier for Energy."""
        rank = 0.0  # Of the best attacker that still lacks Energy.
        for member in team:
            target = self._lines.target.get(member.card)
            if target and target.attack:
                units = energy_units(self._plan, member, target.card)
                if count_missing_energy(target.attack.cost, units):
                    rank = max(rank, target.rank)
        energy_demand = weights.BASE_ENERGY_DEMAND + weights.ENERGY_DEMAND_PER_RANK * rank
        return self._card_scores(tuple([member.card for member in team])), energy_demand

    def _score_team(self, team: tuple[Member, ...]) -> float:
        """Score the Pokémon in play. Each further copy of a line counts for less."""
        members = [member for member in team if member.card is not BLANK]
        total = -float(_SMALL_TEAM_PENALTIES.get(len(members), 0))
        total -= weights.PER_POKEMON_PENALTY * len(members)
        total -= weights.CROWDED_BENCH_PENALTY * max(len(members) - BENCH_SIZE + 1, 0)
        lines: list[CardDefinition] = []
        scored = [(self.score_member(member), member.card) for member in members]
        for score, card in sorted(scored, key=lambda pair: -pair[0]):
            line = self._lines.target[card].card
            total += score * weights.DUPLICATE_LINE_FACTOR ** lines.count(line)
            lines.append(line)
        return total

    def _score_attached_energy(self, member: Member) -> float:
        """Score a Pokémon's Energy, mostly by how much it pays of the attack of its last stage."""
        plan, target = self._plan, self._lines.target[member.card]
        kept = tuple([card for card in member.energy if card not in plan.one_turn_energy])
        score = float(weights.ANY_ENERGY * len(kept))
        if kept and target.attack:
            cost = target.attack.cost
            units = energy_units(plan, member._replace(energy=kept), target.card)
            paid = len(cost) - count_missing_energy(cost, units)
            completion = weights.ATTACK_COST_PAID * (paid / max(len(cost), 1)) ** 2
            rank = target.rank
            if target.card is not member.card:  # It must evolve first.
                rank *= 0.75 if member.card.is_basic else 0.9
            score += rank * (weights.ENERGY_TOWARD_COST * paid + completion)
            for card in kept:
                if card in self._energy_like_a_tool and works_on(card, target.card):
                    score += rank * weights.TOOL_ATTACHED
        return score

    def _score_stage(self, card: CardDefinition) -> float:
        """Score having this Pokémon in play, by its stage and its line's rank as an attacker."""
        target, stage = self._lines.target[card], _STAGE_NUMBERS.get(card.kind, 1)
        rank = max(target.rank, 0.8) if card is self._lines.copied_pokemon else target.rank
        finished = weights.FULLY_EVOLVED if target.card is card else 0
        progress = weights.RANKED_STAGE * stage + finished
        return rank * (weights.LINE_IN_PLAY + progress) + weights.ANY_STAGE * stage

    def _score_card_alone(self, card: CardDefinition) -> float:
        """Score a card in the hand, with no regard to the board."""
        plan = self._plan
        if plan.supporters_from[card]:
            offer = plan.offer_on_play[plan.supporters_from[card][0]]
            quality = min(offer.size / weights.GOOD_SUPPORTER_CARDS, 1)
            if not offer.is_certain:
                quality *= weights.CHANCE_CONDITION_HOLDS
            return weights.FIRST_SUPPORTER * quality
        if card.card.is_pokemon:
            return weights.SPARE_CARD + weights.PLAYABLE_LATER_FACTOR * self._stage_score[card]
        if CardRole.GUST in roles_of(card.card):
            return weights.GUST_CARD
        if card.is_energy:
            targets = [target for target in self._lines.target.values() if target.rank > 0.5]
            costs = (target.attack.cost for target in targets if target.attack)
            is_used = any(count_missing_energy(cost, card.units) < len(cost) for cost in costs)
            return weights.FIRST_ENERGY if is_used else weights.USEFUL_CARD
        if plan.offer_on_play[card].size or card.skips_a_stage:
            return weights.SEARCH_CARD
        return weights.USEFUL_CARD if card.uses or card.modifiers or card.reactions else 0

    def _score_cards_in_hand(self, in_play: Cards) -> CardScores:
        """Score every card of the list for the hand, given which Pokémon are in play."""
        scores, soon = dict(self.base_score), weights.PLAYABLE_SOON_FACTOR
        team = tuple(Member(card, False, 0) for card in in_play)
        for card in self._lines.pokemon:
            if card.is_basic and not self._plan.supporters_from[card]:
                scores[card] = weights.SPARE_CARD
                if len(team) <= BENCH_SIZE:
                    gain = self.score_team((*team, Member(card, False, 0))) - self.score_team(team)
                    scores[card] += soon * max(gain, 0)
            elif bases := [base for base in in_play if base in self._lines.earlier_stages[card]]:
                is_next_stage = any(base.name == card.card.evolves_from for base in bases)
                weakest = min(self._stage_score[base] for base in bases)
                gain = self._stage_score[card] - weakest
                scores[card] += soon * max(gain, 0) * (0.5 if is_next_stage else 0.25)
        return scores


def works_on(attached: CardDefinition, holder: CardDefinition) -> bool:
    """Return whether a Tool's or an Energy's effect applies to this Pokémon."""
    texts = (*attached.modifiers, *(effect for _, effect in attached.reactions))
    subjects = (part for part in fx.nested_parts(texts) if isinstance(part, fx.InPlay))
    return all(holder.fits(who.cards) for who in subjects if who.spot is fx.Spot.SELF)


def _can_evolve_any(names: Container[str], position: Position) -> bool:
    """Return whether a Pokémon in play with one of these names could evolve now."""
    if not position.can_play or position.turn < FIRST_EVOLVING_TURN:
        return False
    return any(member.card.name in names and not member.is_new for member in position.team)
