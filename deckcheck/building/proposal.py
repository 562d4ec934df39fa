"""A built deck with all that there is to say of it: its reasons, its swaps and what to buy."""

from collections import Counter
from collections.abc import Mapping, Sequence, Set
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from deckcheck.building.attackers import Attackers
from deckcheck.building.builder import Built, drafted, playable_part
from deckcheck.building.ratings import Rating
from deckcheck.cards.card import EVOLUTION_KINDS, Card, Category
from deckcheck.checks.energy_needs import basic_types
from deckcheck.checks.finding import Finding
from deckcheck.checks.standing import effect_on_standard
from deckcheck.decklist.changes import CardChange, card_changes
from deckcheck.decklist.citations import Citation
from deckcheck.decklist.deck import Deck, Match, MatchedBy, deck_of
from deckcheck.decklist.families import evolution_lines
from deckcheck.formats.rules import FormatOnDay
from deckcheck.game.roles import CardRole, common_cards, role_of
from deckcheck.simulation.estimates import Estimate
from deckcheck.support import grouped

_TO_BE_BOUGHT = 0.45  # A card from the shop must be more than twice as good as one from the box.
_MOST_SUGGESTIONS = 4
_WORTH_A_TRIP = 3  # Cards.


class Proposal(NamedTuple):
    deck: Deck
    types: str
    attackers: dict[Card, Rating]  # The best few, the main one first.
    attack_rate: Estimate  # How often the main one attacks in time.
    trainers: dict[CardRole | None, list[Card]]  # One for each copy.
    advice: Sequence[Finding]
    swaps: Sequence[CardChange] | None  # From the kept deck.
    effect_on_standard: str  # If the swaps bring the kept deck into Standard, or take it out.
    barred: Sequence[str]  # The kept deck's cards that the format does not allow.
    filler: int  # Energy that only takes the place of cards that the box lacks.
    to_buy: dict[str, int]  # Basic Energy, without which the deck is not whole.
    would_help: dict[Card, int]


def proposals(
    team: Sequence[tuple[Built, Attackers]],
    owned: Mapping[Card, int],
    cited: Set[Card],
    rules: FormatOnDay,
    kept: Deck | None,
) -> list[Proposal]:
    """`cited` are the cards whose owned print is known. `kept` is behind the first deck."""
    energy = _basic_energy_in(owned)
    left = playable_part(owned, rules) - sum((each.copies for each, _ in team), Counter())
    results = []
    for (built, attackers), before in zip_longest(team, [kept]):
        deck, needed = _as_listed(built.copies, cited, rules), _basic_energy_in(built.copies)
        trainers = (card for card in deck.cards() if card.category is Category.TRAINER)
        barred = (
            card.name for card in (before.cards() if before else ()) if not rules.allows(card)
        )
        kept_energy = sum(card.category is Category.ENERGY for card in built.start.locked)
        filler = deck.make_up[Category.ENERGY] - max(built.start.quotas.energy, kept_energy)
        results.append(
            Proposal(
                deck,
                types="".join(symbol for symbol, _ in basic_types(deck).most_common()),
                attackers=attackers.best,
                attack_rate=attackers.rate,
                trainers=grouped((role_of(card), card) for card in trainers),
                advice=[finding for finding in built.advice if finding.code != "balance"],
                swaps=card_changes(before, deck) if before else None,
                effect_on_standard=effect_on_standard(before, deck, rules) if before else "",
                barred=list(dict.fromkeys(barred)),
                filler=max(filler, 0),
                to_buy=dict(needed - energy),
                would_help=_would_help(built, left, rules),
            )
        )
        energy -= needed
    return results


def _as_listed(copies: Counter[Card], cited: Set[Card], rules: FormatOnDay) -> Deck:
    """A card that was given by its name alone gets no print, or for basic Energy the usual one."""
    prints: Counter[Card] = Counter()
    for card in _in_order(copies, rules):
        is_any = card.is_basic_energy and card not in cited
        prints[rules.cards.basic_energy(card.provides[0]) if is_any else card] += copies[card]
    deck = deck_of(prints)
    for entry in deck.entries:
        if not ((card := entry.card) in cited or card.is_pokemon or card.is_basic_energy):
            entry.match = Match(MatchedBy.NAME, Citation(card.name), (card,))
    return deck


def _basic_energy_in(copies: Mapping[Card, int]) -> Counter[str]:
    return sum((Counter({c.name: n}) for c, n in copies.items() if c.is_basic_energy), Counter())


def _in_order(copies: Counter[Card], rules: FormatOnDay) -> list[Card]:
    """Each evolution line together, from its Basic up; Trainers by their roles."""
    families = evolution_lines(deck_of(copies), rules.cards)
    names = [name for family in families for stage in family for name in stage]
    roles = [*CardRole, None]

    def place(card: Card) -> tuple[int, int, str]:
        rank = names.index(card.name) if card.is_pokemon else roles.index(role_of(card))
        return rank, -copies[card], str(card)

    return sorted(copies, key=place)


def _would_help(built: Built, left: Counter[Card], rules: FormatOnDay) -> dict[Card, int]:
    """The cards that the same draft would take from a shop."""
    box = playable_part(left + built.copies, rules)
    names = {card.name for card in box}
    gaps = {card.evolves_from for card in box if card.kind in EVOLUTION_KINDS} - names
    more = [card for card in built.copies if card.is_starter]
    if is_short := any(finding.code == "few-basics" for finding in built.advice):
        more += _newest_basics(rules)
    pokemon = (*more, *filter(None, map(rules.newest_legal_print, sorted(gaps))))
    on_sale = (*common_cards(rules), *(card for card in pokemon if not card.has_rule_box))
    # Copies, so that they are told from the owned ones.
    shop = playable_part({replace(card): rules.format.copies or 4 for card in on_sale}, rules)
    start = built.start._replace(bias={**built.start.bias, **dict.fromkeys(shop, _TO_BE_BOUGHT)})
    bought = [pair for pair in drafted(box + shop, rules, start).items() if pair[0] in shop]
    bought.sort(key=lambda pair: (not (is_short and pair[0].is_pokemon), -pair[1]))
    best = dict(bought[: _MOST_SUGGESTIONS * (2 if is_short else 1)])
    return best if sum(best.values()) >= _WORTH_A_TRIP else {}


def _newest_basics(rules: FormatOnDay) -> list[Card]:
    """Those of the newest set that has any for this format, short of its rare extra prints."""
    for each in reversed([s for s in rules.cards.sets if s.size]):
        places = (f"{each.code} {number}" for number in range(1, each.size + 1))
        cards = (card for place in places for card in rules.cards.printed_as(place))
        if basics := [card for card in cards if card.is_starter and rules.allows(card)]:
            return basics
    return []
