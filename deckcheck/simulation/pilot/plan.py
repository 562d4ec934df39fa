"""What the pilot works out from its own list before any game."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, partial, reduce
from operator import or_

from deckcheck import effects as fx
from deckcheck.cards.card import Kind
from deckcheck.effects import Event, Spot, Zone
from deckcheck.game.costs import lacking
from deckcheck.game.library import CardDefinition, PlayableAttack
from deckcheck.simulation.goals import Goal, TermKind
from deckcheck.simulation.pilot import weights
from deckcheck.simulation.pilot.lines import Lines
from deckcheck.simulation.pilot.offers import FIRST_CARD, HASTE, NOTHING, Gift, Offer, OfferReader

_MOST_SUPPORTERS_WEIGHED = 3
_DEALT = 4  # Cards that are out of the deck and were no help.
_NEARLY_SURE = 0.9
_PLAYED_AT_ONCE = (Kind.BASIC, Kind.ITEM, Kind.TOOL, Kind.STADIUM)


class Plan:
    def __init__(
        self,
        deck: Sequence[CardDefinition],
        goal: Goal | None,
        *,
        to_win: bool = True,
        in_a_hurry: bool = False,
    ) -> None:
        self.goal, self.to_win, self.in_a_hurry = goal, to_win, in_a_hurry
        # Sorted, so that the order of a list's lines changes nothing.
        self.copies = Counter(sorted(deck, key=lambda card: card.place_in_a_shuffle))
        self.bit = {card: FIRST_CARD << index for index, card in enumerate(self.copies)}
        self.place = {card: index for index, card in enumerate(self.copies)}
        self.mask = cache(self._mask)
        self.density = cache(self._density)
        self.through = cache(self._through)
        self.company = cache(self._company)
        self.units = cache(_own_units)
        wishes = [t for t in (goal.wished_for if goal else ()) if t.asked is TermKind.ATTACK]
        self.lines = Lines(self.copies, {name: t.attack for t in wishes for name in t.names})
        self.energy = [card for card in self.copies if card.is_energy]
        self.candy = self.mask_of(card for card in self.copies if card.skips_a_stage)
        # Energy that is discarded at the end of the turn.
        self.fleeting = {card for card in self.energy if Event.TURN_ENDS in card.waits_for}

        attacker = self.lines.attacker
        self.main_line = [attacker, *self.lines.beneath(attacker)]
        readers = {c: OfferReader(self.mask, partial(self._serves, c)) for c in self.copies}
        self.offer_of_steps = cache(readers[attacker].of_steps)
        # What each card offers as it is played from the hand, and then in every turn.
        self.on_playing = {card: self._on_playing(card, readers[card]) for card in self.copies}
        self.in_play = {
            card: readers[card].of_effects(card.uses.values()) if _stays(card) else NOTHING
            for card in self.copies
        }
        # Energy that an effect attaches from the discard pile, and so is worth discarding.
        gifts = (g for o in (*self.on_playing.values(), *self.in_play.values()) for g in o.gifts)
        self.fuel = reduce(
            or_, (g.cards for g in gifts if g.is_attached and g.zone is Zone.DISCARD), 0
        )
        self.can_hasten = any(Gift(HASTE) in offer.gifts for offer in self.on_playing.values())
        supporters = [c for c in self.copies if c.is_a_supporter and self.on_playing[c].size]
        supporters.sort(key=lambda card: -self.on_playing[card].size)
        self.supporters = self.mask_of(supporters)
        # Those that the player who goes first may play in the first turn.
        self.early_supporters = self.mask_of(c for c in supporters if c.uses[c.name].on_first_turn)
        sizes = [
            self.on_playing[card].size for card in supporters for _ in range(self.copies[card])
        ]
        self.usual_supporter = sum(sizes) / len(sizes) if sizes else 0
        # The Supporters that a card is, or finds.
        self.leads_to = {card: self._leads_to(card, supporters) for card in self.copies}
        # The next stages of a Pokémon that bring cards, and how many: once, and in every turn.
        self.engines = {
            card: [
                (each, *cards)
                for each in stages
                if any(cards := _cards_from(self.on_playing[each], self.in_play[each]))
            ]
            for card, stages in self.lines.next.items()
        }
        # Cards that do nothing for the goal, and so can pay a price.
        self.idle = set(self.copies) - self._useful()

    def mask_of(self, cards: Iterable[CardDefinition]) -> int:
        return sum(map(self.bit.__getitem__, set(cards)))

    def named(self, names: frozenset[str]) -> list[CardDefinition]:
        return [card for card in self.copies if card.name in names]

    def _useful(self) -> set[CardDefinition]:
        lines, wishes = self.lines, self.goal.wished_for if self.goal else ()
        ends = {card for term in wishes for card in self.named(term.names)} or {lines.attacker}
        attacks = [(card, attack) for card in ends for attack in card.attacks]
        offers = {c: (self.on_playing[c], self.in_play[c]) for c in self.copies}
        wanted = self.candy | self.mask_of(ends)
        for card, (once, always) in offers.items():
            if any(each.size and not each.needs_the_opponent for each in (once, always)):
                wanted |= self.bit[card] | always.partner
        for card, attack in attacks:
            for cards, _ in self.company(card, attack):
                wanted |= cards
            paying = (
                e
                for e in self.energy
                if lacking(attack.cost, self.units(e, card)) < len(attack.cost)
            )
            wanted |= self.mask_of(paying) * (
                attack is lines.attack[card] or not lines.attack[card]
            )
        useful = {card for card, bit in self.bit.items() if bit & wanted}
        return (
            useful
            | {c for c in lines.pokemon if not useful.isdisjoint(lines.later[c])}
            | {each for card in ends for each in lines.later.get(card, ())}
        )

    def _company(self, card: CardDefinition, attack: PlayableAttack) -> Sequence[tuple[int, int]]:
        """The Pokémon that must be in play beside it for it to attack: which, and how many."""
        wanted = []
        for modifier in card.modifiers:
            match modifier.stat, modifier.when:
                case fx.Stat.NO_ATTACK, (
                    fx.Compare(fx.InPlay(fx.Side.MINE) as who, "<", int(count))
                    | fx.Compare(fx.Compare(fx.InPlay(fx.Side.MINE) as who, ">=", int(count)), "=")
                ):
                    wanted.append((self.mask(who.cards or fx.POKEMON), count))
        lender = self.lines.lender
        if lender and attack.copies_another:
            wanted.append((self.bit[lender], 1))
        return wanted

    def attaching(self, cards: int) -> int:
        """The mask that stands for an extra attachment of one of these cards."""
        return cards << len(self.bit)

    def _mask(self, cards: fx.Cards) -> int:
        return self.mask_of(card for card in self.copies if card.fits(cards))

    def _serves(self, holder: CardDefinition, who: fx.InPlay) -> bool:
        if who.spot is Spot.SELF and not holder.is_energy:
            return holder in self.main_line
        return any(card.fits(who.cards) for card in self.main_line)

    def _on_playing(self, card: CardDefinition, reader: OfferReader) -> Offer:
        if not _stays(card):
            return reader.of_effects(card.uses.values())
        events = (Event.BENCHED_FROM_HAND, Event.EVOLVED, Event.ATTACHED)
        offer = reader.of_effects(each for _, each in card.reactions if each.when in events)
        if card.kind is Kind.STADIUM and not offer.size:
            offer = reader.of_effects(card.uses.values())
        is_for_others = not card.card.is_pokemon or all(
            each.to.spot is not Spot.SELF for each in card.modifiers
        )
        if offer.size or not is_for_others:
            return offer
        attacker = self.lines.attacker
        evolutions = self.bit[attacker] if attacker.is_an_evolution else 0
        return reader.of_modifiers(card.modifiers, evolutions)

    def _leads_to(
        self, card: CardDefinition, supporters: Sequence[CardDefinition]
    ) -> Sequence[CardDefinition]:
        if card.is_a_supporter or card.is_an_evolution:
            return [card] if card in supporters else []
        found = [gift.cards for gift in self.on_playing[card].gifts if gift.zone is Zone.DECK]
        reached = [each for each in supporters if any(self.bit[each] & cards for cards in found)]
        early = [each for each in reached if self.bit[each] & self.early_supporters]
        return list(dict.fromkeys(reached[:_MOST_SUPPORTERS_WEIGHED] + early))

    def _through(self, found: int, active: CardDefinition | None) -> int:
        """What else a search for one of these cards can bring, by playing what it finds."""
        reach = 0
        for card, bit in self.bit.items():
            if not (bit & found and card.kind in _PLAYED_AT_ONCE):
                continue
            for offer in (self.on_playing[card], self.in_play[card]):
                is_for_another = offer.frees and not (
                    active and self.bit.get(active, 0) & offer.frees
                )
                if offer.is_sure and not (offer.needs_to_be_active or is_for_another):
                    for cards, zone, is_attached, _ in offer.gifts:
                        reach |= cards * (zone in (None, Zone.DECK) and not is_attached)
        return reach & ~found

    def _density(self, wanted: int, with_supporters: bool) -> float:
        """The chance that one card of the deck is among those wanted, or leads to one."""
        shares = {card: self._share(card, wanted, with_supporters) for card in self.copies}
        outs = sum(share * self.copies[card] for card, share in shares.items())
        return min(outs / max(self.copies.total() - _DEALT, 1), _NEARLY_SURE)

    def _share(self, card: CardDefinition, wanted: int, with_supporters: bool) -> float:
        if self.bit[card] & wanted:
            return 1
        offer = self.on_playing[card]
        if offer.price_cards & self.fuel and self.attaching(self.fuel) & wanted:
            return weights.OUT_BY_DISCARDING
        reach = (
            cards * (zone is Zone.DECK or not (zone or is_attached))
            | self.attaching(cards) * (is_attached and zone in (None, Zone.DECK))
            for cards, zone, is_attached, _ in offer.gifts + self.in_play[card].gifts
        )
        if card.is_an_evolution or not any(each & wanted for each in reach):
            return 0
        if card.is_a_supporter:
            return weights.OUT_BY_SUPPORTER * with_supporters
        share = weights.OUT_AT_A_PRICE if offer.price else weights.OUT_BY_ITEM
        return share if offer.is_sure else share * weights.AT_TIMES


def _stays(card: CardDefinition) -> bool:
    return card.kind not in (Kind.ITEM, Kind.SUPPORTER)


def _cards_from(on_evolving: Offer, ability: Offer) -> tuple[float, float]:
    """The cards that an evolution brings once, and in every turn."""
    cards = ability.cards * (1 if ability.is_sure else weights.AT_TIMES)
    return (on_evolving.cards + cards, 0) if ability.leaves else (on_evolving.cards, cards)


def _own_units(energy: CardDefinition, holder: CardDefinition) -> tuple[str, ...]:
    """What an Energy provides on this Pokémon, as far as the two cards alone can say."""
    if not holder.fits(energy.attaches_to):
        return ()
    for modifier in energy.modifiers:
        asked = [p for p in fx.parts((modifier.to, modifier.when)) if isinstance(p, fx.Reading)]
        fitting = (isinstance(each, fx.InPlay) and holder.fits(each.cards) for each in asked)
        if modifier.stat is fx.Stat.PROVIDES and all(fitting):
            return modifier.provides
    return energy.units
