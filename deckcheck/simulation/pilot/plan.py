"""Analyse the pilot's own list once, before any game. Every other part of the pilot reads this."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from functools import cache, partial

from deckcheck import effects as fx
from deckcheck.cards.card import Kind
from deckcheck.effects import Event, Spot, Zone
from deckcheck.game.costs import count_missing_energy
from deckcheck.game.library import CardDefinition, PlayableAttack
from deckcheck.simulation.goals import Goal, TermKind
from deckcheck.simulation.pilot import offers, weights
from deckcheck.simulation.pilot.lines import EvolutionLines
from deckcheck.simulation.pilot.offers import NO_OFFER, Benefit, Offer, OfferReader

ON_PLAY_EVENTS = (Event.BENCHED_FROM_HAND, Event.EVOLVED, Event.ATTACHED)
_MAX_SUPPORTERS_PER_SEARCH = 3
_CARDS_ALREADY_SEEN = 4  # About this many cards are out of the deck and were no help.
_MAX_CHANCE_PER_DRAW = 0.9
_PLAYED_AT_ONCE = (Kind.BASIC, Kind.ITEM, Kind.TOOL, Kind.STADIUM)

# An evolution that brings cards, with how many it brings once and how many in every turn.
DrawEngine = tuple[CardDefinition, float, float]


class Plan:
    """What each card of a list does toward a goal. Sets of cards are masks: see `offers`."""

    def __init__(
        self,
        deck: Sequence[CardDefinition],
        goal: Goal | None,
        plays_to_win: bool = True,
        stops_early: bool = False,
    ) -> None:
        self.goal, self.plays_to_win, self.stops_early = goal, plays_to_win, stops_early
        self.wanted_terms = goal.wanted_terms if goal else []
        # The cards are sorted, so that the order of a list's lines changes nothing.
        self.copies = cards = Counter(sorted(deck, key=lambda card: card.place_in_a_shuffle))
        self.order = {card: index for index, card in enumerate(cards)}
        self.bit = {card: offers.FIRST_CARD_BIT << index for index, card in enumerate(cards)}
        self.mask_matching = cache(self._compute_mask_matching)
        self.chance_per_draw = cache(self._compute_chance_per_draw)
        self.chained_finds = cache(self._compute_chained_finds)
        self.units = cache(_units_provided)
        attacks = [term for term in self.wanted_terms if term.kind is TermKind.ATTACK]
        goal_attacks = {name: term.attack for term in attacks for name in term.names}
        self.lines = EvolutionLines(cards, goal_attacks)
        self.main_line = [self.lines.attacker, *self.lines.earlier_stages[self.lines.attacker]]
        self.rare_candy = self.mask_of(card for card in cards if card.skips_a_stage)
        self.energy_cards = [card for card in cards if card.is_energy]
        discarded_at_turn_end = {card for card in cards if Event.TURN_ENDS in card.trigger_events}
        self.one_turn_energy = discarded_at_turn_end.intersection(self.energy_cards)

        self.offer_of_steps = cache(self._make_reader(self.lines.attacker).read_steps)
        self.offer_on_play = {card: self._read_offer_on_play(card) for card in cards}
        self.offer_each_turn = {card: self._read_offer_each_turn(card) for card in cards}
        on_play = [benefit for card in cards for benefit in self.offer_on_play[card].benefits]
        each_turn = [benefit for card in cards for benefit in self.offer_each_turn[card].benefits]
        benefits = on_play + each_turn
        self.can_evolve_at_once = Benefit(offers.EVOLVE_AT_ONCE_BIT) in on_play
        self.can_attach_extra = any(benefit.is_attached for benefit in benefits)
        self.can_use_discard_pile = any(benefit.zone is Zone.DISCARD for benefit in benefits)
        self.recoverable_energy = 0  # An effect attaches it from the discard pile.
        for benefit in benefits:
            if benefit.is_attached and benefit.zone is Zone.DISCARD:
                self.recoverable_energy |= benefit.cards

        size = {card: self.offer_on_play[card].size for card in cards if card.is_a_supporter}
        supporters = sorted((card for card in size if size[card]), key=lambda card: -size[card])
        self.supporters = self.mask_of(supporters)  # Only those with an offer.
        allowed_at_once = (card for card in supporters if card.uses[card.name].on_first_turn)
        self.turn_one_supporters = self.mask_of(allowed_at_once)
        sizes = [size[card] for card in supporters for _ in range(cards[card])]
        self.mean_supporter_size = sum(sizes) / len(sizes) if sizes else 0
        self.supporters_from = {card: self._find_supporters(card, supporters) for card in cards}
        self.draw_engines = {card: self._find_draw_engines(card) for card in self.lines.pokemon}
        # Idle cards do nothing for the goal, and so can pay a price.
        self.idle_cards = set(cards) - self._find_useful_cards()

    def mask_of(self, cards: Iterable[CardDefinition]) -> int:
        return sum(map(self.bit.__getitem__, set(cards)))

    def attachment_mask(self, cards: int) -> int:
        """Return the mask that stands for an extra attachment of one of these cards."""
        return cards << len(self.bit)

    def cards_named(self, names: Container[str]) -> list[CardDefinition]:
        return [card for card in self.copies if card.name in names]

    def required_companions(
        self, card: CardDefinition, attack: PlayableAttack
    ) -> list[tuple[int, int]]:
        """Return the Pokémon that must be in play for this attack, as masks with counts."""
        required = []
        for modifier in card.modifiers:
            match modifier.stat, modifier.when:
                case fx.Stat.NO_ATTACK, (
                    fx.Compare(fx.InPlay(fx.Side.MINE) as who, "<", int(count))
                    | fx.Compare(fx.Compare(fx.InPlay(fx.Side.MINE) as who, ">=", int(count)), "=")
                ):
                    required.append((self.mask_matching(who.cards or fx.POKEMON), count))
        if self.lines.copied_pokemon and attack.copies_another:
            required.append((self.bit[self.lines.copied_pokemon], 1))
        return required

    def _compute_mask_matching(self, cards: fx.Cards) -> int:
        """Return the mask of the list's cards that fit an effect's description."""
        return self.mask_of(card for card in self.copies if card.fits(cards))

    def _find_useful_cards(self) -> set[CardDefinition]:
        """Return the cards that can help toward the goal, or with none toward the main attack."""
        lines = self.lines
        goal_cards = {card for term in self.wanted_terms for card in self.cards_named(term.names)}
        goal_cards = goal_cards or {lines.attacker}
        wanted = self.rare_candy | self.mask_of(goal_cards)
        for card in self.copies:
            both = (self.offer_on_play[card], self.offer_each_turn[card])
            if any(offer.size and not offer.needs_the_opponent for offer in both):
                wanted |= self.bit[card] | self.offer_each_turn[card].partner
        for card in goal_cards:
            for attack in card.attacks:
                for companions, _ in self.required_companions(card, attack):
                    wanted |= companions
                if lines.best_attack[card] in (attack, None):
                    for energy in self.energy_cards:
                        if count_missing_energy(attack.cost, self.units(energy, card)) < len(
                            attack.cost
                        ):
                            wanted |= self.bit[energy]
        useful = {card for card, bit in self.bit.items() if bit & wanted}
        earlier = {stage for card in useful for stage in lines.earlier_stages.get(card, ())}
        later = {stage for card in goal_cards for stage in lines.later_stages.get(card, ())}
        return useful | earlier | later

    def _make_reader(self, card: CardDefinition) -> OfferReader:
        """Return a reader for the offers of this card's effects."""
        return OfferReader(self.mask_matching, partial(self._includes_main_line, card))

    def _includes_main_line(self, source: CardDefinition, who: fx.InPlay) -> bool:
        """Return whether `who`, in an effect of `source`, can mean the main attacker's line."""
        if who.spot is Spot.SELF and not source.is_energy:
            return source in self.main_line
        return any(card.fits(who.cards) for card in self.main_line)

    def _read_offer_each_turn(self, card: CardDefinition) -> Offer:
        """Return what the card offers in every turn while it is in play."""
        if card.kind in (Kind.ITEM, Kind.SUPPORTER):
            return NO_OFFER
        return self._make_reader(card).read_best_effect(card.uses.values())

    def _read_offer_on_play(self, card: CardDefinition) -> Offer:
        """Return what the card offers as it is played from the hand."""
        reader, attacker = self._make_reader(card), self.lines.attacker
        if card.kind in (Kind.ITEM, Kind.SUPPORTER):
            return reader.read_best_effect(card.uses.values())
        triggered = (effect for _, effect in card.reactions if effect.when in ON_PLAY_EVENTS)
        offer = reader.read_best_effect(triggered)
        if card.kind is Kind.STADIUM and not offer.size:
            offer = reader.read_best_effect(card.uses.values())
        modifies_itself = any(modifier.to.spot is Spot.SELF for modifier in card.modifiers)
        if offer.size or (card.card.is_pokemon and modifies_itself):
            return offer
        evolutions = self.bit[attacker] if attacker.is_an_evolution else 0
        return reader.read_modifiers(card.modifiers, evolutions)

    def _find_supporters(
        self, card: CardDefinition, supporters: list[CardDefinition]
    ) -> list[CardDefinition]:
        """Return the card if it is one of `supporters`, or else the best that it searches for."""
        if card.is_a_supporter or card.is_an_evolution:
            return [card] if card in supporters else []
        benefits = self.offer_on_play[card].benefits
        searches = [benefit.cards for benefit in benefits if benefit.zone is Zone.DECK]
        found = [other for other in supporters if any(self.bit[other] & mask for mask in searches)]
        turn_one = [other for other in found if self.bit[other] & self.turn_one_supporters]
        return list(dict.fromkeys(found[:_MAX_SUPPORTERS_PER_SEARCH] + turn_one))

    def _find_draw_engines(self, card: CardDefinition) -> list[DrawEngine]:
        """Return the Pokémon's next stages that bring cards."""
        engines = []
        for evolution in self.lines.next_stages[card]:
            ability = self.offer_each_turn[evolution]
            once = self.offer_on_play[evolution].cards_gained
            chance = 1 if ability.is_certain else weights.CHANCE_CONDITION_HOLDS
            each_turn = ability.cards_gained * chance
            if ability.leaves_play:
                once, each_turn = once + each_turn, 0
            if once or each_turn:
                engines.append((evolution, once, each_turn))
        return engines

    def _compute_chained_finds(self, found: int, active: CardDefinition | None) -> int:
        """Return what else a search for one of `found` can bring, by playing the card it finds."""
        reach, active_bit = 0, self.bit.get(active, 0) if active else 0
        for card, bit in self.bit.items():
            if not (bit & found and card.kind in _PLAYED_AT_ONCE):
                continue
            for offer in (self.offer_on_play[card], self.offer_each_turn[card]):
                cannot_switch = offer.switches_only and not active_bit & offer.switches_only
                if offer.is_certain and not (offer.must_be_active or cannot_switch):
                    for cards, zone, is_attached, _ in offer.benefits:
                        if zone in (None, Zone.DECK) and not is_attached:
                            reach |= cards
        return reach & ~found

    def _compute_chance_per_draw(self, wanted: int, with_supporters: bool) -> float:
        """Return the chance that one drawn card is among those wanted, or leads to one."""
        cards = self.copies.items()
        outs = sum(self._rate_out(card, wanted, with_supporters) * count for card, count in cards)
        return min(outs / max(self.copies.total() - _CARDS_ALREADY_SEEN, 1), _MAX_CHANCE_PER_DRAW)

    def _rate_out(self, card: CardDefinition, wanted: int, with_supporters: bool) -> float:
        """Rate from 0 to 1 how surely drawing this card gives one of the wanted cards."""
        if self.bit[card] & wanted:
            return 1
        offer, recoverable = self.offer_on_play[card], self.recoverable_energy
        if offer.price_cards & recoverable and self.attachment_mask(recoverable) & wanted:
            return weights.OUT_BY_DISCARDING
        reach = 0
        for cards, zone, is_attached, _ in offer.benefits + self.offer_each_turn[card].benefits:
            if zone is Zone.DECK or not (zone or is_attached):
                reach |= cards
            if is_attached and zone in (None, Zone.DECK):
                reach |= self.attachment_mask(cards)
        if card.is_an_evolution or not reach & wanted:
            return 0
        if card.is_a_supporter:
            return weights.OUT_BY_SUPPORTER if with_supporters else 0
        rating = weights.OUT_WITH_PRICE if offer.price else weights.OUT_BY_ITEM
        return rating if offer.is_certain else rating * weights.CHANCE_CONDITION_HOLDS


def _units_provided(energy: CardDefinition, holder: CardDefinition) -> tuple[str, ...]:
    """Return what an Energy provides on this Pokémon, as far as the two cards alone can say."""
    if not holder.fits(energy.attaches_to):
        return ()
    for modifier in energy.modifiers:
        parts = fx.nested_parts((modifier.to, modifier.when))
        tests = [part for part in parts if isinstance(part, fx.Reading)]
        holds = all(isinstance(test, fx.InPlay) and holder.fits(test.cards) for test in tests)
        if modifier.stat is fx.Stat.PROVIDES and holds:
            return modifier.provides
    return energy.units
