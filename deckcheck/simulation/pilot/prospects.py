"""Work out for `goal_estimator` which cards a position can reach, and how many more it will draw.

Turns are counted from now, so 0 is this one.
"""

from collections.abc import Iterator
from operator import itemgetter
from typing import NamedTuple

from deckcheck.effects import Zone
from deckcheck.game.library import CardDefinition
from deckcheck.simulation.pilot import weights
from deckcheck.simulation.pilot.offers import EVOLVE_AT_ONCE_BIT, NO_OFFER, SWITCH_BIT, Offer
from deckcheck.simulation.pilot.plan import Plan
from deckcheck.simulation.pilot.position import Member, Position
from deckcheck.simulation.pilot.routes import FIRST_EVOLVING_TURN, Supply

_FOR_EVER = 99  # This is the last turn of a supply that does not expire.
_SUPPLY_CHANCE = itemgetter(3)


class Prospect(NamedTuple):
    """The cards that a position can count on, for one choice of Supporters."""

    supplies: list[Supply]  # The surest comes first.
    cards_seen: tuple[float, ...]  # How many cards will have been drawn by the end of each turn.
    can_play_supporter: bool  # A Supporter that is drawn in this turn could still be played.


def find_prospects(plan: Plan, position: Position, last_turn: int) -> Iterator[Prospect]:
    """Yield a prospect for each choice of a Supporter, or of none, in this turn."""
    builder = _ProspectBuilder(plan, position, last_turn)
    yield builder.build(None, None)
    if not position.can_play_supporter:
        return
    tried = set()
    for source in builder.supporter_sources:
        if source is position.kept_back:
            continue
        for supporter in plan.supporters_from[source]:
            is_available = supporter is source or plan.bit[supporter] & position.deck
            is_allowed = position.can_attack or plan.bit[supporter] & plan.turn_one_supporters
            if is_available and is_allowed and supporter not in tried:
                tried.add(supporter)
                yield builder.build(supporter, source)


class _ProspectBuilder:
    """What a position's hand and Abilities will bring, to which `build` adds the Supporters."""

    def __init__(self, plan: Plan, position: Position, last_turn: int) -> None:
        self._plan, self._position, self._last_turn = plan, position, last_turn
        self._first_turn = 0 if position.can_play else 1  # Cards can be played from this turn on.
        self._draws = [1.0] * (last_turn + 3)  # How many cards are drawn in each turn.
        self._draws[0] = weights.MIN_CARDS_SEEN + position.unknown_draws + position.pending.draws
        main_line = [member for member in position.team if member.card in plan.main_line]
        self._attacker = max(main_line, key=lambda member: len(member.energy), default=None)
        self._active = position.team[position.active].card if position.active >= 0 else None
        self._hand_supplies: list[Supply] = []
        self._board_supplies = self._supplies_of(position.pending, 0)  # These outlast a new hand.
        self.supporter_sources: list[CardDefinition] = []  # Supporters, and cards that find one.
        basics = [card for card in position.hand if card.is_basic]
        basics = [card for card in basics if card is not position.kept_back]
        self._benchable = basics[: max(position.bench_room, 0)]
        self._abilities_added: set[CardDefinition] = set()
        self._unassigned = list(position.hand)  # An evolution is removed once it has a Pokémon.
        self._evolutions_to_find: list[CardDefinition] = []
        self._add_hand()
        self._add_team()

    def build(self, supporter: CardDefinition | None, source: CardDefinition | None) -> Prospect:
        """Return the prospect if this Supporter is played now, through the held card `source`."""
        position, supplies, sources = self._position, self._hand_supplies, self.supporter_sources
        seen_now = self._draws[0]
        can_play_supporter = position.can_play_supporter and position.can_attack and not supporter
        if supporter and source:
            offer = self._plan.offer_on_play[supporter]
            seen_now += offer.draws
            sources = sources[: sources.index(source)] + sources[sources.index(source) + 1 :]
            if offer.replaces_hand:  # Only what can be played before it is of any use.
                supplies = [
                    (cards, 0, 0, chance) for cards, turn, _, chance in supplies if not turn
                ]
                sources = []
            supplies = supplies + self._supplies_of(offer, 0)
        elif can_play_supporter:
            seen_now += self._draws_from_lucky_supporter(seen_now)
        cards_seen, later_supplies = self._project_later_turns(seen_now, sources)
        everything = supplies + later_supplies + self._board_supplies
        everything.sort(key=_SUPPLY_CHANCE, reverse=True)
        return Prospect(everything, cards_seen, can_play_supporter)

    def _project_later_turns(
        self, seen: float, sources: list[CardDefinition]
    ) -> tuple[tuple[float, ...], list[Supply]]:
        """Return the cards seen by each turn, and those fetched, with one of `sources` a turn."""
        plan, totals, supplies = self._plan, [seen], []
        for turn in range(1, self._last_turn + 1):
            seen += self._draws[turn]
            if turn > len(sources):
                seen += self._draws_from_lucky_supporter(seen)
            else:
                offer = plan.offer_on_play[plan.supporters_from[sources[turn - 1]][0]]
                supplies += self._supplies_of(offer, turn, weights.CHANCE_LATER)
                seen += max(offer.draws, self._draws_from_lucky_supporter(seen))
            totals.append(seen)
        # Rounding to a quarter of a card lets similar positions share their cached chances.
        return tuple([round(total * 4) / 4 for total in totals]), supplies

    def _draws_from_lucky_supporter(self, seen: float) -> float:
        """Return the draws to expect from a Supporter that may be among this many drawn cards."""
        plan = self._plan
        miss_chance: float = (1 - plan.chance_per_draw(plan.supporters, False)) ** seen
        return weights.UNDRAWN_SUPPORTER_FACTOR * (1 - miss_chance) * plan.mean_supporter_size

    def _add_hand(self) -> None:
        """Add each held card as a supply, and what it draws or fetches unless it is a Supporter."""
        plan, position = self._plan, self._position
        fetched: list[Supply] = []
        for card in position.hand + position.aside:
            is_kept_back = card is position.kept_back
            turn = 1 if is_kept_back else self._first_turn
            is_put_off = is_kept_back and card.is_basic
            chance = weights.CHANCE_LATER if is_put_off else weights.CHANCE_IN_HAND
            self._hand_supplies.append((plan.bit[card], turn, _FOR_EVER, chance))
            offer = plan.offer_on_play[card]
            if (
                offer is NO_OFFER
                or card.is_an_evolution
                or (card.is_basic and position.bench_room < 1)
            ):
                continue
            if plan.supporters_from[card]:
                self.supporter_sources.append(card)
            elif not (card.is_a_supporter or card.is_energy):
                chance = self._chance_usable(offer, turn, card)
                if not offer.replaces_hand:
                    self._draws[turn] += offer.draws * chance
                fetched += self._supplies_of(offer, turn, weights.CHANCE_BY_SEARCH * chance)
        self._hand_supplies += fetched
        self.supporter_sources.sort(key=lambda card: not card.is_a_supporter)

    def _add_team(self) -> None:
        """Add the Abilities of the Pokémon in play, of Basics in hand, and of their evolutions."""
        plan, position, now = self._plan, self._position, self._first_turn
        for index, member in enumerate(position.team):
            if plan.offer_each_turn.get(member.card, NO_OFFER) is not NO_OFFER:
                first_turn = 1 if member.is_spent else now
                self._add_ability(member.card, first_turn, member, index == position.active)
            if plan.draw_engines.get(member.card):
                self._add_draw_engine(member.card, 1 if member.is_new else now, 1)
        main = plan.lines.attacker
        if main.is_an_evolution and not (self._attacker and self._attacker.card is main):
            benefits = plan.offer_on_play[main].benefits
            recovered = [benefit for benefit in benefits if benefit.zone is Zone.DISCARD]
            if recovered:
                self._board_supplies += self._supplies_of(Offer(tuple(recovered)), 0)
        for card in self._benchable:
            if plan.offer_each_turn[card] is not NO_OFFER:
                self._add_ability(card, now, None, False)
            if plan.draw_engines[card]:
                self._add_draw_engine(card, now + 1 if position.turn else 1, weights.CHANCE_LATER)

    def _add_ability(
        self, card: CardDefinition, first_turn: int, member: Member | None, is_active: bool
    ) -> None:
        """Add what the card's Ability brings in each turn. `member` is None for a held card."""
        offer = self._plan.offer_each_turn[card]
        if offer.is_once_a_turn and card in self._abilities_added:
            return
        self._abilities_added.add(card)
        if offer.attaches_to_self and member is not self._attacker:
            offer = offer._replace(benefits=())
        for turn in range(first_turn, self._last_turn + 1):
            is_usable_now = member and not turn  # Otherwise the member would be spent.
            known_offer = offer._replace(is_certain=True) if is_usable_now else offer
            chance = self._chance_usable(known_offer, turn)
            in_play = 1 if member else weights.CHANCE_LATER
            chance *= in_play * weights.CHANCE_LATER if turn else in_play
            if offer.must_be_active and not is_active:
                chance *= weights.CHANCE_IF_NOT_READY
            self._draws[turn] += offer.draws * chance
            supplies = self._supplies_of(offer, turn, weights.CHANCE_BY_SEARCH * chance)
            self._board_supplies += supplies
            if offer.leaves_play:
                break

    def _chance_usable(
        self, offer: Offer, turn: int, played: CardDefinition | None = None
    ) -> float:
        """Return the chance of meeting the offer's conditions, and its price without `played`."""
        plan, active = self._plan, self._active
        if offer.needs_the_opponent and not (offer.is_certain or plan.plays_to_win):
            return 0
        if offer.switches_only and active and not plan.bit.get(active, 0) & offer.switches_only:
            return 0
        chance = 1 if offer.is_certain else weights.CHANCE_CONDITION_HOLDS
        if offer.partner and not self._has_partner(offer, turn):
            chance *= weights.CHANCE_IF_NOT_READY * (1 + turn)
        if offer.price:
            hand = [card for card in self._position.hand if card is not played]
            payable = [card for card in hand if plan.bit[card] & offer.price_cards]
            idle = [card for card in payable if card in plan.idle_cards]
            duplicates = len(payable) - len(set(payable))
            if len(idle) + duplicates < offer.price:
                can_pay = len(payable) + turn >= offer.price
                chance *= weights.COSTLY_PRICE_FACTOR if can_pay else weights.CHANCE_IF_NOT_READY
            chance *= weights.CHANCE_WITH_PRICE
        return chance

    def _has_partner(self, offer: Offer, turn: int) -> bool:
        """Return whether the Pokémon that the offer needs is there by then, from cards at hand.

        One that is still in the deck does not count, or the offer would be trusted to find it.
        """
        plan, position = self._plan, self._position
        team = [*position.team, *(Member(card, True, 0) for card in self._benchable)]
        if offer.partner_must_be_active and self._active:
            active = position.team[position.active]
            if len(active.energy) < active.retreat_cost:
                team = [active]
        present = [member.card for member in team]
        for member in team:
            if position.turn + turn >= FIRST_EVOLVING_TURN and (turn or not member.is_new):
                evolutions = plan.lines.next_stages.get(member.card, ())
                present += [card for card in evolutions if card in position.hand]
        return any(plan.bit.get(card, 0) & offer.partner for card in present)

    def _add_draw_engine(self, card: CardDefinition, wait: int, chance: float) -> None:
        """Add the cards that a Pokémon will draw once it evolves, `wait` or more turns from now."""
        plan, position, engines = self._plan, self._position, self._plan.draw_engines[card]
        turn = max(wait, FIRST_EVOLVING_TURN - position.turn)
        held_engines = (engine for engine in engines if engine[0] in self._unassigned)
        evolution, once, each_turn = next(held_engines, engines[0])
        if (ability := plan.offer_each_turn[evolution]).partner:
            chance *= self._chance_usable(ability._replace(price=0), turn)
        if evolution in self._unassigned:
            self._unassigned.remove(evolution)
            if evolution is position.kept_back:
                turn = max(turn, 1)
            first_chance = later_chance = chance * weights.CHANCE_LATER
        elif plan.bit[evolution] & position.deck:
            chance *= weights.CHANCE_TO_FIND_ANOTHER ** self._evolutions_to_find.count(evolution)
            self._evolutions_to_find.append(evolution)
            later_chance = chance * weights.CHANCE_TO_FIND_EVOLUTION
            first_chance = later_chance if turn else chance * weights.CHANCE_TO_FIND_EVOLUTION_NOW
        else:
            return
        if turn <= self._last_turn:
            self._draws[turn] += (once + each_turn) * first_chance
        for later_turn in range(turn + 1, self._last_turn + 1):
            self._draws[later_turn] += each_turn * later_chance

    def _supplies_of(
        self, offer: Offer, turn: int, chance: float = weights.CHANCE_BY_SEARCH
    ) -> list[Supply]:
        """Return what the offer's benefits can really fetch or attach, if it is used in `turn`."""
        plan, position = self._plan, self._position
        supplies: list[Supply] = []
        for number, (cards, zone, is_attached, _) in enumerate(offer.benefits):
            if zone is Zone.DISCARD and is_attached and number >= position.discarded_energy:
                continue
            if zone is Zone.ATTACHED:
                others = (member for member in position.team if member is not self._attacker)
                cards &= plan.mask_of(energy for member in others for energy in member.energy)
            elif zone:
                cards &= position.deck if zone is Zone.DECK else position.discard
            if cards and zone is Zone.DECK and not is_attached:
                chained = plan.chained_finds(cards, self._active)
                chained &= position.deck | SWITCH_BIT | EVOLVE_AT_ONCE_BIT
                factor = weights.CHANCE_BY_CHAINED_SEARCH if chained else 1
                supplies.append((cards | chained, turn, _FOR_EVER, chance * factor))
            elif cards and (zone or not is_attached):
                supplies.append((cards, turn, _FOR_EVER, chance))
            if cards and is_attached:
                supplies.append((plan.attachment_mask(cards), turn, _FOR_EVER, chance))
        return supplies
