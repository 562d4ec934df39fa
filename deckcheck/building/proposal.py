"""Gather what there is to say about each built deck: its roles, its swaps and what to buy.

The `build` command calls this on the result of `builder.build`, and prints the proposals.
"""

from collections import Counter
from collections.abc import Mapping, Sequence, Set
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from deckcheck.building.attackers import Attackers
from deckcheck.building.builder import Built, draft_deck, playable_part
from deckcheck.building.ratings import Rating
from deckcheck.cards.card import EVOLUTION_KINDS, Card, Category
from deckcheck.checks.energy_needs import count_basic_energy
from deckcheck.checks.finding import Finding
from deckcheck.checks.standing import effect_on_standard
from deckcheck.decklist.changes import CardChange, card_changes
from deckcheck.decklist.citations import Citation
from deckcheck.decklist.deck import Deck, Match, MatchedBy, deck_of
from deckcheck.decklist.families import evolution_lines
from deckcheck.formats.rules import FormatOnDay
from deckcheck.game.roles import CardRole, common_cards, main_role_of
from deckcheck.simulation.estimates import Estimate
from deckcheck.support import grouped

_SHOP_BIAS = 0.45  # A card from the shop must be more than twice as good as one from the box.
_MAX_SUGGESTIONS = 4
_MIN_COPIES_TO_SUGGEST = 3  # Fewer cards than this are not worth a trip to the shop.


class Proposal(NamedTuple):
    """A built deck, with everything that the report says about it."""

    deck: Deck
    types: str  # The symbols of its basic Energy, with the most played first.
    attackers: dict[Card, Rating]  # The best few, with the main one first.
    attack_rate: Estimate  # How often the main attacker attacks in time.
    trainers: dict[CardRole | None, list[Card]]  # A card is listed once for each copy.
    advice: Sequence[Finding]
    swaps: Sequence[CardChange] | None  # The changes from the kept deck, or None without one.
    effect_on_standard: str  # Says if the swaps bring the kept deck into Standard, or take it out.
    barred: Sequence[str]  # The kept deck's cards that the format does not allow.
    filler: int  # The Energy cards that only take the place of cards that the box lacks.
    to_buy: dict[str, int]  # The basic Energy without which the deck is not whole.
    would_help: dict[Card, int]  # Cheap cards that would improve the deck.


def make_proposals(
    team: Sequence[tuple[Built, Attackers]],
    owned: Mapping[Card, int],
    cited: Set[Card],
    rules: FormatOnDay,
    kept: Deck | None,
) -> list[Proposal]:
    """Return a proposal for each built deck.

    `cited` holds the cards whose owned print is known. `kept` is the deck that the first one was
    built from, if any.
    """
    spare_energy = _count_basic_energy(owned)
    used = sum((built.copies for built, _ in team), Counter())
    unused = playable_part(owned, rules) - used
    results = []
    for (built, attackers), before in zip_longest(team, [kept]):
        deck = _make_deck_to_list(built.copies, cited, rules)
        needed_energy = _count_basic_energy(built.copies)
        trainers = (card for card in deck.cards() if card.category is Category.TRAINER)
        kept_cards = before.cards() if before else []
        barred = (card.name for card in kept_cards if not rules.allows(card))
        kept_energy = sum(card.category is Category.ENERGY for card in built.start.locked)
        filler = deck.make_up[Category.ENERGY] - max(built.start.quotas.energy, kept_energy)
        results.append(
            Proposal(
                deck,
                types="".join(symbol for symbol, _ in count_basic_energy(deck).most_common()),
                attackers=attackers.best,
                attack_rate=attackers.rate,
                trainers=grouped((main_role_of(card), card) for card in trainers),
                advice=[finding for finding in built.advice if finding.code != "balance"],
                swaps=card_changes(before, deck) if before else None,
                effect_on_standard=effect_on_standard(before, deck, rules) if before else "",
                barred=list(dict.fromkeys(barred)),
                filler=max(filler, 0),
                to_buy=dict(needed_energy - spare_energy),
                would_help=_suggest_purchases(built, unused, rules),
            )
        )
        spare_energy -= needed_energy
    return results


def _make_deck_to_list(copies: Counter[Card], cited: Set[Card], rules: FormatOnDay) -> Deck:
    """Return the cards as a sorted deck that is ready to be written out.

    A Trainer or a Special Energy that the collection gave by name alone is listed with no print.
    Basic Energy that was given so gets the usual print.
    """
    prints: Counter[Card] = Counter()
    for card in _sort_for_listing(copies, rules):
        if card.is_basic_energy and card not in cited:
            prints[rules.cards.basic_energy(card.provides[0])] += copies[card]
        else:
            prints[card] += copies[card]
    deck = deck_of(prints)
    for entry in deck.entries:
        card = entry.card
        if not (card in cited or card.is_pokemon or card.is_basic_energy):
            entry.match = Match(MatchedBy.NAME, Citation(card.name), (card,))
    return deck


def _count_basic_energy(copies: Mapping[Card, int]) -> Counter[str]:
    """Return the copies of each basic Energy by name, with all its prints added together."""
    counts: Counter[str] = Counter()
    for card, count in copies.items():
        if card.is_basic_energy:
            counts[card.name] += count
    return counts


def _sort_for_listing(copies: Counter[Card], rules: FormatOnDay) -> list[Card]:
    """Sort the cards with each evolution line together from its Basic up, and Trainers by role."""
    families = evolution_lines(deck_of(copies), rules.cards)
    names = [name for family in families for stage in family for name in stage]
    roles = [*CardRole, None]

    def sort_key(card: Card) -> tuple[int, int, str]:
        rank = names.index(card.name) if card.is_pokemon else roles.index(main_role_of(card))
        return rank, -copies[card], str(card)

    return sorted(copies, key=sort_key)


def _suggest_purchases(built: Built, unused: Counter[Card], rules: FormatOnDay) -> dict[Card, int]:
    """Draft the deck again with a shop's cards on offer too, and return those that it takes."""
    box = playable_part(unused + built.copies, rules)
    lacks_basics = any(finding.code == "few-basics" for finding in built.advice)
    shop = _stock_shop(built, box, rules, with_new_basics=lacks_basics)
    start = built.start._replace(bias={**built.start.bias, **dict.fromkeys(shop, _SHOP_BIAS)})
    copies = draft_deck(box + shop, rules, start)
    bought = [card for card in copies if card in shop]
    bought.sort(key=lambda card: (not (lacks_basics and card.is_pokemon), -copies[card]))
    limit = 2 * _MAX_SUGGESTIONS if lacks_basics else _MAX_SUGGESTIONS
    best = {card: copies[card] for card in bought[:limit]}
    return best if sum(best.values()) >= _MIN_COPIES_TO_SUGGEST else {}


def _stock_shop(
    built: Built, box: Counter[Card], rules: FormatOnDay, *, with_new_basics: bool
) -> Counter[Card]:
    """Return a full set of each cheap card that might be bought for a deck.

    These are the common cards, more of the deck's Basics, and the lower stages that the box lacks.
    Pokémon with a Rule Box are left out.
    """
    pokemon = [card for card in built.copies if card.is_starter]
    if with_new_basics:
        pokemon += _newest_basics(rules)
    lower_stages = {card.evolves_from for card in box if card.kind in EVOLUTION_KINDS}
    missing_stages = lower_stages - {card.name for card in box}
    pokemon += filter(None, map(rules.newest_legal_print, sorted(missing_stages)))
    on_sale = [*common_cards(rules), *(card for card in pokemon if not card.has_rule_box)]
    # Cards compare by identity, so `replace` makes a copy that can be told from the owned card.
    return playable_part({replace(card): rules.format.copies or 4 for card in on_sale}, rules)


def _newest_basics(rules: FormatOnDay) -> list[Card]:
    """Return the legal Basic Pokémon of the newest set that has any, without its secret rares."""
    numbered_sets = [card_set for card_set in rules.cards.sets if card_set.size]
    for card_set in reversed(numbered_sets):
        codes = (f"{card_set.code} {number}" for number in range(1, card_set.size + 1))
        cards = (card for code in codes for card in rules.cards.cards_with_print_code(code))
        if basics := [card for card in cards if card.is_starter and rules.allows(card)]:
            return basics
    return []
