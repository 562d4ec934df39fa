"""What a position can count on: the cards that are within reach, and how many more it will see."""

from collections.abc import Iterator
from operator import itemgetter
from typing import NamedTuple

from deckcheck.effects import Zone
from deckcheck.game.library import CardDefinition
from deckcheck.simulation.pilot import weights
from deckcheck.simulation.pilot.offers import HASTE, NOTHING, WAY_UP, Offer
from deckcheck.simulation.pilot.plan import Plan
from deckcheck.simulation.pilot.position import Member, Position
from deckcheck.simulation.pilot.routes import FIRST_EVOLVING_TURN, Supply

_KEPT = 99
_STEPS_IN_A_CARD = 4  # Counts of cards are rounded, so that like positions share their notes.

_SURENESS = itemgetter(3)  # Of a Supply.


class Prospect(NamedTuple):
    supplies: list[Supply]  # The surest first.
    seen: tuple[float, ...]  # By the end of each turn, from this one on.
    can_find_a_supporter: bool  # And play it in this turn.


def prospects(plan: Plan, position: Position, last_turn: int) -> Iterator[Prospect]:
    """One for each choice of a Supporter, or of none, for this turn and for the next."""
    outlook = _Outlook(plan, position, last_turn)
    yield from outlook.prospects(None, None)
    if position.can_support:
        tried = set()
        for source in outlook.sources:
            for supporter in plan.leads_to[source] if source is not position.kept_back else ():
                is_there = supporter is source or plan.bit[supporter] & position.deck
                is_allowed = position.can_attack or plan.bit[supporter] & plan.early_supporters
                if is_there and is_allowed and supporter not in tried:
                    tried.add(supporter)
                    yield from outlook.prospects(supporter, source)


def _each_one_first(cards: list[CardDefinition]) -> list[list[CardDefinition]]:
    """These cards in several orders: each of them first once, and the rest as they were."""
    return [sorted(cards, key=lambda card: card is not first) for first in dict.fromkeys(cards)]


class _Outlook:
    """All but the Supporters."""

    def __init__(self, plan: Plan, position: Position, last_turn: int) -> None:
        self._plan, self._position = plan, position
        self._now = int(not position.can_play)
        self._flow = [1.0] * (last_turn + 3)  # The cards seen in each turn.
        self._flow[0] = weights.LEAST_SEEN + position.unseen + position.under_way.draws
        line = [member for member in position.team if member.card in plan.main_line]
        self._leader = max(line, key=lambda member: len(member.energy), default=None)
        self._active = position.team[position.active].card if position.active >= 0 else None
        self._held: list[Supply] = []
        self._lasting = self._supplies(position.under_way, 0)
        self.sources: list[CardDefinition] = []
        self._last_turn = last_turn
        basics = [c for c in position.hand if c.is_basic and c is not position.kept_back]
        self._benchable = basics[: max(position.room, 0)]
        self._used_once: set[CardDefinition] = set()
        self._spare = list(position.hand)  # Less the evolutions that have found a Pokémon.
        self._awaited: list[CardDefinition] = []
        self._read_the_hand()
        self._read_the_team()

    def prospects(
        self, supporter: CardDefinition | None, source: CardDefinition | None
    ) -> Iterator[Prospect]:
        plan, held, later = self._plan, self._held, self.sources
        now = self._flow[0]
        given: list[Supply] = []
        is_open = self._position.can_support and self._position.can_attack and not supporter
        if supporter and source:
            offer = plan.on_playing[supporter]
            now, given = now + offer.draws, self._supplies(offer, 0)
            later = later[: later.index(source)] + later[later.index(source) + 1 :]
            if offer.renews:
                held, later = [(cards, 0, 0, sure) for cards, when, _, sure in held if not when], []
        elif is_open:
            now += self._by_a_supporter(now)
        for order in _each_one_first(later) if later and self._last_turn else [later]:
            seen, to_come = self._later_turns(now, order)
            supplies = sorted(held + given + to_come + self._lasting, key=_SURENESS, reverse=True)
            yield Prospect(supplies, seen, is_open)

    def _later_turns(
        self, now: float, sources: list[CardDefinition]
    ) -> tuple[tuple[float, ...], list[Supply]]:
        """The cards seen by each turn, and those found, if these Supporters come one a turn."""
        plan, seen, found = self._plan, [now], []
        for turn in range(1, self._last_turn + 1):
            now += self._flow[turn]
            if turn > len(sources):
                now += self._by_a_supporter(now)
            else:
                offer = plan.on_playing[plan.leads_to[sources[turn - 1]][0]]
                found += self._supplies(offer, turn, weights.SURE_LATER)
                now += max(offer.draws, self._by_a_supporter(now))
            seen.append(now)
        return tuple([round(each * _STEPS_IN_A_CARD) / _STEPS_IN_A_CARD for each in seen]), found

    def _by_a_supporter(self, seen: float) -> float:
        plan = self._plan
        missed: float = (1 - plan.density(plan.supporters, False)) ** seen
        return weights.BY_LUCK * (1 - missed) * plan.usual_supporter

    def _read_the_hand(self) -> None:
        plan, position = self._plan, self._position
        searches: list[Supply] = []
        for card in position.hand + position.aside:
            when = self._now or int(card is position.kept_back)
            is_put_off = card is position.kept_back and card.is_basic
            held = weights.SURE_LATER if is_put_off else weights.SURE_IN_HAND
            self._held.append((plan.bit[card], when, _KEPT, held))
            offer = plan.on_playing[card]
            if offer is NOTHING or card.is_an_evolution or (card.is_basic and position.room < 1):
                continue
            if plan.leads_to[card]:
                self.sources.append(card)
            elif not (card.is_a_supporter or card.is_energy):
                share, sure = self._share(offer, when, card), weights.SURE_BY_SEARCH
                self._flow[when] += offer.draws * share * (not offer.renews)
                searches += self._supplies(offer, when, sure * share)
        self._held += searches
        self.sources.sort(key=lambda card: not card.is_a_supporter)

    def _read_the_team(self) -> None:
        plan, position = self._plan, self._position
        for index, member in enumerate(position.team):
            if plan.in_play.get(member.card, NOTHING) is not NOTHING:
                first = int(member.is_spent or self._now)
                self._add_an_ability(member.card, first, index == position.active, member)
            if plan.engines.get(member.card):
                self._add_an_engine(member.card, int(member.is_new or self._now), 1)
        attacker = plan.lines.attacker
        if attacker.is_an_evolution and not (self._leader and self._leader.card is attacker):
            gifts = tuple(g for g in plan.on_playing[attacker].gifts if g.zone is Zone.DISCARD)
            self._lasting += self._supplies(Offer(gifts), 0) if gifts else ()
        for card in self._benchable:
            wait = int(bool(self._now and position.turn))
            if plan.in_play[card] is not NOTHING:
                self._add_an_ability(card, wait or self._now, False, None)
            if plan.engines[card]:
                self._add_an_engine(card, wait + 1, weights.SURE_LATER)

    def _add_an_ability(
        self, card: CardDefinition, first: int, is_active: bool, member: Member | None
    ) -> None:
        offer, is_in_play = self._plan.in_play[card], bool(member)
        if offer.is_once and card in self._used_once:
            return
        self._used_once.add(card)
        if offer.is_selfish and member is not self._leader:
            offer = offer._replace(gifts=())
        for turn in range(first, self._last_turn + 1)[: 1 if offer.leaves else None]:
            is_known_to_hold = is_in_play and not turn
            share = self._share(offer._replace(is_sure=True) if is_known_to_hold else offer, turn)
            share *= (1 if is_in_play else weights.SURE_LATER) * (weights.SURE_LATER if turn else 1)
            if offer.needs_to_be_active and not is_active:
                share *= weights.NOT_YET
            self._flow[turn] += offer.draws * share
            self._lasting += self._supplies(offer, turn, weights.SURE_BY_SEARCH * share)

    def _share(self, offer: Offer, turn: int, played: CardDefinition | None = None) -> float:
        """The chance that an offer can be taken up in that turn."""
        plan, position = self._plan, self._position
        share = 1 if offer.is_sure else weights.AT_TIMES
        if offer.needs_the_opponent and not (offer.is_sure or plan.to_win):
            return 0
        if offer.frees and position.active >= 0:
            share *= bool(plan.bit.get(position.team[position.active].card, 0) & offer.frees)
        if offer.partner and not self._has_a_partner(offer, turn):
            share *= weights.NOT_YET * (1 + turn)
        if offer.price:
            fitting = [
                c for c in position.hand if plan.bit[c] & offer.price_cards and c is not played
            ]
            spare = (
                len([card for card in fitting if card in plan.idle])
                + len(fitting)
                - len(set(fitting))
            )
            if spare < offer.price:
                share *= (
                    weights.AT_A_LOSS if len(fitting) + turn >= offer.price else weights.NOT_YET
                )
            share *= weights.SURE_AT_A_PRICE
        return share

    def _has_a_partner(self, offer: Offer, turn: int) -> bool:
        """Whether the Pokémon that the offer needs is there by that turn, from cards at hand.

        One that is still in the deck does not count, or the offer would be trusted to find it.
        """
        plan, position = self._plan, self._position
        team = [*position.team, *(Member(card, True, 0) for card in self._benchable)]
        if offer.partner_is_active and self._active and not self._can_make_way():
            team = [position.team[position.active]]
        is_time = position.turn + turn >= FIRST_EVOLVING_TURN
        present = [member.card for member in team]
        for member in team:
            if is_time and (turn or not member.is_new):
                present += [c for c in plan.lines.next.get(member.card, ()) if c in position.hand]
        return any(plan.bit.get(card, 0) & offer.partner for card in present)

    def _can_make_way(self) -> bool:
        """Whether the Active Pokémon has the Energy to retreat."""
        active = self._position.team[self._position.active]
        return len(active.energy) >= active.retreat_cost

    def _add_an_engine(self, card: CardDefinition, wait: int, share: float) -> None:
        """The cards that a Pokémon will bring once it has evolved."""
        position, engines, spare = self._position, self._plan.engines[card], self._spare
        turn = max(wait, FIRST_EVOLVING_TURN - position.turn)
        evolution, once, each_turn = next((e for e in engines if e[0] in spare), engines[0])
        if (ability := self._plan.in_play[evolution]).partner:
            share *= self._share(ability._replace(price=0), turn)
        if evolution in spare:
            spare.remove(evolution)
            turn = max(turn, evolution is position.kept_back)
            shares = (share * weights.SURE_LATER,) * 2
        elif self._plan.bit[evolution] & position.deck:
            share *= weights.ANOTHER_NOT_HELD ** self._awaited.count(evolution)
            self._awaited.append(evolution)
            first = weights.EVOLUTION_NOT_HELD if turn else weights.EVOLUTION_NOT_HELD_NOW
            shares = (share * first, share * weights.EVOLUTION_NOT_HELD)
        else:
            return
        for later in range(turn, self._last_turn + 1):
            self._flow[later] += (
                (once + each_turn) * shares[0] if later == turn else each_turn * shares[1]
            )

    def _supplies(
        self, offer: Offer, when: int, sure: float = weights.SURE_BY_SEARCH
    ) -> list[Supply]:
        position = self._position
        supplies: list[Supply] = []
        for number, (cards, zone, is_attached, _) in enumerate(offer.gifts):
            if zone is Zone.DISCARD and is_attached and number >= position.spent:
                continue
            if zone is Zone.ATTACHED:
                cards &= self._plan.mask_of(
                    e for m in position.team if m is not self._leader for e in m.energy
                )
            elif zone:
                cards &= position.deck if zone is Zone.DECK else position.discard
            if cards and zone is Zone.DECK and not is_attached:
                beyond = self._plan.through(cards, self._active) & (position.deck | WAY_UP | HASTE)
                supplies.append(
                    (cards | beyond, when, _KEPT, sure * weights.SURE_IN_A_CHAIN ** bool(beyond))
                )
            elif cards and (zone or not is_attached):
                supplies.append((cards, when, _KEPT, sure))
            if cards and is_attached:
                supplies.append((self._plan.attaching(cards), when, _KEPT, sure))
        return supplies
