"""Summarise for `plan` what an effect offers: cards, an extra attachment, or a switch.

Throughout the pilot, a set of cards is an integer mask with a bit for each different card of the
list. Other bits stand for a switch, for evolving at once, and for an extra attachment of each card.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from deckcheck import effects as fx
from deckcheck.effects import Side, Spot, Stat, Zone
from deckcheck.simulation.pilot import weights
from deckcheck.simulation.pilot.usual import USUAL

SWITCH_BIT = 1  # Any way to bring a Benched Pokémon to the Active Spot without paying Energy.
EVOLVE_AT_ONCE_BIT = 2
FIRST_CARD_BIT = 4
_MAX_BENEFITS_PER_MOVE = 3
_WITHIN_REACH = (Zone.HAND, Zone.BENCH, Zone.ASIDE, Zone.EVOLVING)


class Benefit(NamedTuple):
    """One card that an effect fetches or attaches: any of `cards`, if the zone has it."""

    cards: int
    zone: Zone | None = None
    is_attached: bool = False  # If there is no zone, the card must be at hand already.
    size: float = weights.CARDS_PER_SEARCH  # It is about as good as drawing this many cards.


class Offer(NamedTuple):
    """What an effect brings toward a goal, and on which conditions."""

    benefits: tuple[Benefit, ...] = ()
    draws: float = 0  # How many cards it lets the player see.
    replaces_hand: bool = False
    price: int = 0  # How many of `price_cards` must be paid for it.
    price_cards: int = 0
    partner: int = 0  # One of these Pokémon must be in play.
    partner_must_be_active: bool = False
    must_be_active: bool = False
    switches_only: int = 0  # Its switch works only if one of these Pokémon is Active.
    attaches_to_self: bool = False
    leaves_play: bool = False  # Its Pokémon leaves play when it is used.
    is_once_a_turn: bool = False  # That holds however many copies there are.
    is_certain: bool = True  # It has no condition other than those above.
    needs_the_opponent: bool = False

    @property
    def cards_gained(self) -> float:
        """Return its size without its switches and the cards that it attaches."""
        fetches = (benefit for benefit in self.benefits if benefit.zone and not benefit.is_attached)
        return self.draws + sum(benefit.size for benefit in fetches)

    @property
    def size(self) -> float:
        """Return the number of drawn cards that would be about as good as this offer."""
        return self.draws + sum(benefit.size for benefit in self.benefits)


NO_OFFER = Offer()


class OfferReader(NamedTuple):
    """A reader that turns the effects of one card into offers."""

    mask_matching: Callable[[fx.Cards], int]
    helps_attacker: Callable[[fx.InPlay], bool]  # Whether these can be the main attacker's line.

    def read_best_effect(self, effects: Iterable[fx.Effect]) -> Offer:
        """Return the largest offer of any of these effects."""
        return max(map(self._read_effect, effects), key=lambda offer: offer.size, default=NO_OFFER)

    def _read_effect(self, effect: fx.Effect) -> Offer:
        """Return the offer of an effect's steps, with the effect's price and conditions."""
        offer = self.read_steps(effect.steps)
        if not offer.size:
            return NO_OFFER
        exits = (fx.KnockOut(fx.SELF), fx.PickUp(fx.SELF, Zone.DECK, Zone.DECK))
        leaves_play = any(step in exits for step, _ in fx.outline(effect.steps))
        offer = offer._replace(is_once_a_turn=effect.once_by_name, leaves_play=leaves_play)
        if (price := effect.price) and isinstance(price.count, int):
            offer = offer._replace(price=price.count, price_cards=self.mask_matching(price.cards))
        match effect.needs:
            case fx.Fact.IS_ACTIVE:
                return offer._replace(must_be_active=True)
            case fx.InPlay(Side.MINE, Spot.ANY | Spot.ACTIVE as spot, fx.Cards() as cards, 1):
                partner = self.mask_matching(cards)
                offer = offer._replace(partner=partner, partner_must_be_active=spot is Spot.ACTIVE)
                return offer._replace(is_certain=bool(partner))
            case fx.Happened(last_turn=True):  # The opponent must bring it about.
                return offer._replace(is_certain=False, needs_the_opponent=True)
        return offer._replace(is_certain=effect.needs == 1)

    def read_steps(self, steps: fx.Steps) -> Offer:
        """Return what these steps offer. A search that may not happen counts as some draws."""
        benefits: list[Benefit] = []
        draws, replaces_hand, has_looked, attaches_to_self = 0.0, False, False, False
        for placed in fx.outline(steps):
            step, is_certain = placed.step, _depends_only_on_choices(placed)
            match step:
                case fx.EndTurn():
                    return NO_OFFER
                case fx.Draw() if step.side is not Side.THEIRS:
                    share = 1 if is_certain else USUAL.expected_runs(placed)
                    draws += USUAL.amount(step.count, fx.EstimateScope()) * share
                case fx.Switch(among) if among.side is Side.MINE:
                    if is_certain and self.helps_attacker(among):
                        benefits.append(Benefit(SWITCH_BIT))
                case fx.Move() if step.side is not Side.THEIRS:
                    replaces_hand |= gives_up_the_hand(step)
                    is_from_an_end = step.from_zone in (Zone.TOP, Zone.BOTTOM)
                    has_looked |= is_from_an_end and step.to is Zone.ASIDE
                    draws += count_cards_seen(step, steps) * USUAL.expected_runs(placed)
                    found = [] if has_looked else self._read_move(step, placed)
                    if is_certain:
                        benefits += found
                    else:
                        draws += len(found) * weights.CARDS_PER_SEARCH * USUAL.expected_runs(placed)
            if isinstance(step, fx.Move) and step.to is Zone.ATTACHED and step.onto == fx.SELF:
                attaches_to_self = True
        return Offer(tuple(benefits), draws, replaces_hand, attaches_to_self=attaches_to_self)

    def read_modifiers(self, modifiers: Iterable[fx.Modifier], evolutions: int) -> Offer:
        """Return what modifiers offer: a cheaper retreat, or playing these evolutions at once."""
        benefits, switches_only = [], 0
        for modifier in modifiers:
            is_negative = isinstance(modifier.amount, int) and modifier.amount < 0
            is_unconditional = modifier.when == 1 and modifier.to.having == 1
            if modifier.stat is Stat.RETREAT_COST and is_negative and is_unconditional:
                benefits.append(Benefit(SWITCH_BIT))
                switches_only = self.mask_matching(modifier.to.cards or fx.POKEMON)
            hastens = modifier.stat is Stat.EVOLVES_AT_ONCE
            if hastens and self.mask_matching(modifier.against or fx.POKEMON) & evolutions:
                benefits.append(Benefit(EVOLVE_AT_ONCE_BIT))
        return Offer(tuple(benefits), switches_only=switches_only) if benefits else NO_OFFER

    def _read_move(self, move: fx.Move, placed: fx.OutlinedStep) -> list[Benefit]:
        """Return a benefit for each card that the move fetches, or attaches to the attacker."""
        count = min(round(USUAL.amount(move.count, fx.EstimateScope())), _MAX_BENEFITS_PER_MOVE)
        cards, zone = self.mask_matching(move.cards), move.from_zone
        if move.to is Zone.ATTACHED:
            if self.helps_attacker(placed.resolve_it(move.onto)) and move.holders.side is Side.MINE:
                is_at_hand = zone in (Zone.HAND, Zone.ASIDE)
                return [Benefit(cards, None if is_at_hand else zone, is_attached=True)] * count
        elif zone in (Zone.DECK, Zone.DISCARD) and move.to in _WITHIN_REACH and cards:
            takes_any = move.cards == fx.ANY_CARD
            size = weights.CARDS_PER_FREE_SEARCH if takes_any else weights.CARDS_PER_SEARCH
            return [Benefit(cards, zone, size=size)] * count
        return []


def gives_up_the_hand(move: fx.Move) -> bool:
    """Return whether the move always discards the whole hand, or puts it into the deck."""
    is_whole_hand = (move.from_zone, move.count, move.cards) == (Zone.HAND, fx.ALL, fx.ANY_CARD)
    return is_whole_hand and not move.optional and move.to in (Zone.DECK, Zone.DISCARD, Zone.BOTTOM)


def count_cards_seen(move: fx.Move, rest: fx.Steps) -> float:
    """Return how many draws a move from an end of the deck equals, given what `rest` may keep."""
    if move.from_zone not in (Zone.TOP, Zone.BOTTOM) or not isinstance(move.count, int):
        return 0
    if move.to is not Zone.ASIDE:
        return move.count if move.to is Zone.HAND else 0
    later_moves = (step for step, _ in fx.outline(rest) if isinstance(step, fx.Move))
    keeping = (later for later in later_moves if later.to in (Zone.HAND, Zone.BENCH, Zone.ATTACHED))
    kept = [later.cards for later in keeping if later.from_zone is Zone.ASIDE]
    if fx.ANY_CARD in kept:
        return move.count
    return move.count * weights.FILTERED_LOOK_FACTOR if kept else 0


def _depends_only_on_choices(placed: fx.OutlinedStep) -> bool:
    """Return whether nothing but the player's own choices decides if this step is done."""
    tests = (step.test for step, _ in placed.path if isinstance(step, fx.If))
    return all(test is fx.Fact.MOVED for test in tests)
