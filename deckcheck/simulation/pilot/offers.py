"""What an effect can bring toward a goal: cards, an extra attachment, a way to the Active Spot.

A set of cards is a mask, with a bit for each different card of the list. Other bits stand for
things that are no card: a way up, haste, and an extra attachment of each card.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from deckcheck import effects as fx
from deckcheck.effects import Side, Spot, Stat, Zone
from deckcheck.simulation.pilot import weights
from deckcheck.simulation.pilot.usual import USUAL

WAY_UP, HASTE = 1, 2  # The last lets a Pokémon evolve with no wait.
FIRST_CARD = 4
_MOST_GIFTS = 3
_OUT_OF_THE_HAND = (Zone.DECK, Zone.DISCARD, Zone.BOTTOM)
_WITHIN_REACH = (Zone.HAND, Zone.BENCH, Zone.ASIDE, Zone.EVOLVING)


class Gift(NamedTuple):
    """Any one of these cards, if the zone has it."""

    cards: int
    zone: Zone | None = None
    is_attached: bool = False  # With no zone, the card must be at hand already.
    size: float = weights.CARDS_FOR_A_SEARCH


class Offer(NamedTuple):
    gifts: tuple[Gift, ...] = ()
    draws: float = 0  # The cards that it lets the player see.
    renews: bool = False  # The hand is given up first.
    price: int = 0  # In cards.
    price_cards: int = 0
    partner: int = 0  # One of these Pokémon must be in play.
    partner_is_active: bool = False
    needs_to_be_active: bool = False
    frees: int = 0  # Its way up is only for these Active Pokémon.
    is_selfish: bool = False  # What it attaches goes to its own Pokémon.
    leaves: bool = False  # Its Pokémon is then gone.
    is_once: bool = False  # In a turn, however many copies there are.
    is_sure: bool = True  # Else it has some other condition.
    needs_the_opponent: bool = False

    @property
    def cards(self) -> float:
        """Its size, less what it attaches."""
        return self.draws + sum(
            gift.size for gift in self.gifts if gift.zone and not gift.is_attached
        )

    @property
    def size(self) -> float:
        """In cards seen."""
        return self.draws + sum(gift.size for gift in self.gifts)


NOTHING = Offer()


class OfferReader:
    def __init__(
        self, mask: Callable[[fx.Cards], int], serves: Callable[[fx.InPlay], bool]
    ) -> None:
        """`serves` says whether Energy that is put on these Pokémon can reach the attacker."""
        self._mask, self._serves = mask, serves

    def of_effects(self, effects: Iterable[fx.Effect]) -> Offer:
        return max(map(self._of_an_effect, effects), key=lambda offer: offer.size, default=NOTHING)

    def _of_an_effect(self, effect: fx.Effect) -> Offer:
        offer = self.of_steps(effect.steps)
        if not offer.size:
            return NOTHING
        offer = offer._replace(is_once=effect.once_by_name, leaves=_leaves(effect))
        if (price := effect.price) and isinstance(price.count, int):
            offer = offer._replace(price=price.count, price_cards=self._mask(price.cards))
        match effect.needs:
            case fx.Fact.IS_ACTIVE:
                return offer._replace(needs_to_be_active=True)
            case fx.InPlay(Side.MINE, Spot.ANY | Spot.ACTIVE as spot, fx.Cards() as cards, 1):
                partner, is_active = self._mask(cards), spot is Spot.ACTIVE
                return offer._replace(
                    partner=partner, partner_is_active=is_active, is_sure=bool(partner)
                )
            case fx.Happened(last_turn=True):  # The opponent must bring it about.
                return offer._replace(is_sure=False, needs_the_opponent=True)
        return offer._replace(is_sure=effect.needs == 1)

    def of_steps(self, steps: fx.Steps) -> Offer:
        gifts: list[Gift] = []
        draws, renews, has_looked = 0.0, False, False
        for placed in fx.outline(steps):
            step, is_sure = placed.step, _is_sure(placed)
            if isinstance(step, fx.EndTurn):
                return NOTHING
            if isinstance(step, fx.Draw) and step.side is not Side.THEIRS:
                share = 1 if is_sure else USUAL.share(placed)
                draws += USUAL.amount(step.count, fx.Guess()) * share
            elif isinstance(step, fx.Switch) and step.among.side is Side.MINE and is_sure:
                gifts += [Gift(WAY_UP)] * self._serves(step.among)
            elif isinstance(step, fx.Move) and step.side is not Side.THEIRS:
                renews |= gives_up_the_hand(step)
                has_looked |= is_a_look(step)
                draws += cards_seen(step, steps) * USUAL.share(placed)
                found = [] if has_looked else list(self._gifts(step, placed))
                gifts += found * is_sure
                draws += (
                    len(found) * weights.CARDS_FOR_A_SEARCH * USUAL.share(placed) * (not is_sure)
                )
        moves = (step for step, _ in fx.outline(steps) if isinstance(step, fx.Move))
        is_selfish = any(move.to is Zone.ATTACHED and move.onto == fx.SELF for move in moves)
        return Offer(tuple(gifts), draws, renews, is_selfish=is_selfish)

    def of_modifiers(self, modifiers: Iterable[fx.Modifier], to_hasten: int) -> Offer:
        """Of putting a card with these into play."""
        gifts, frees = [], 0
        for each in modifiers:
            is_cheaper = isinstance(each.amount, int) and each.amount < 0 and each.when == 1
            if each.stat is Stat.RETREAT_COST and is_cheaper and each.to.having == 1:
                gifts.append(Gift(WAY_UP))
                frees = self._mask(each.to.cards or fx.POKEMON)
            if (
                each.stat is Stat.EVOLVES_AT_ONCE
                and self._mask(each.against or fx.POKEMON) & to_hasten
            ):
                gifts.append(Gift(HASTE))
        return Offer(tuple(gifts), frees=frees) if gifts else NOTHING

    def _gifts(self, move: fx.Move, placed: fx.Placed) -> Iterator[Gift]:
        count = min(round(USUAL.amount(move.count, fx.Guess())), _MOST_GIFTS)
        cards, zone = self._mask(move.cards), move.from_zone
        if move.to is Zone.ATTACHED:
            if self._serves(placed.meaning(move.onto)) and move.holders.side is Side.MINE:
                is_at_hand = zone in (Zone.HAND, Zone.ASIDE)
                yield from [Gift(cards, None if is_at_hand else zone, True)] * count
        elif zone in (Zone.DECK, Zone.DISCARD) and move.to in _WITHIN_REACH and cards:
            size = (
                weights.CARDS_FOR_ANY_CARD
                if move.cards == fx.ANY_CARD
                else weights.CARDS_FOR_A_SEARCH
            )
            yield from [Gift(cards, zone, size=size)] * count


def gives_up_the_hand(move: fx.Move) -> bool:
    is_all = (move.from_zone, move.count, move.cards) == (Zone.HAND, fx.ALL, fx.ANY_CARD)
    return is_all and not move.optional and move.to in _OUT_OF_THE_HAND


def is_a_look(move: fx.Move) -> bool:
    return move.from_zone in (Zone.TOP, Zone.BOTTOM) and move.to is Zone.ASIDE


def cards_seen(move: fx.Move, rest: fx.Steps) -> float:
    """How many cards from an end of the deck a move is worth, given what may then be kept."""
    if move.from_zone not in (Zone.TOP, Zone.BOTTOM) or not isinstance(move.count, int):
        return 0
    if move.to is not Zone.ASIDE:
        return move.count * (move.to is Zone.HAND)
    kept = [
        step.cards
        for step, _ in fx.outline(rest)
        if isinstance(step, fx.Move)
        and step.from_zone is Zone.ASIDE
        and step.to in (Zone.HAND, Zone.BENCH, Zone.ATTACHED)
    ]
    return move.count * (1 if fx.ANY_CARD in kept else weights.SHARE_OF_A_LOOK * bool(kept))


def _leaves(effect: fx.Effect) -> bool:
    steps = (step for step, _ in fx.outline(effect.steps))
    return any(
        step in (fx.KnockOut(fx.SELF), fx.PickUp(fx.SELF, Zone.DECK, Zone.DECK)) for step in steps
    )


def _is_sure(placed: fx.Placed) -> bool:
    """Whether nothing but the player's own choices lie on the way to it."""
    tests = (step.test for step, _ in placed.path if isinstance(step, fx.If))
    return all(test is fx.Fact.MOVED for test in tests)
