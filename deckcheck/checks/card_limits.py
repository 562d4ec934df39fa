"""Limits printed on cards: one Radiant Pokémon, one ACE SPEC, and their like."""

from collections.abc import Iterable, Sequence

from deckcheck.cards.card import Card, Kind
from deckcheck.checks.finding import Findings, ambiguous, copies_in, error
from deckcheck.checks.limits import LIMITS, Limit
from deckcheck.decklist.deck import Deck, Entry
from deckcheck.formats.rules import Rules
from deckcheck.support.grouping import grouped
from deckcheck.support.text import listed


def check(deck: Deck, rules: Rules) -> Findings:
    tagged = [entry for entry in deck.entries if entry.match.possible_tags]
    present = {tag for entry in tagged for tag in entry.match.possible_tags}
    for limit in LIMITS:
        if limit.tag in present:
            bearers = [entry for entry in tagged if limit.tag in entry.match.possible_tags]
            for group in _sharing_the_limit(bearers, limit):
                yield from _check_group(group, limit, deck)


def _sharing_the_limit(bearers: Sequence[Entry], limit: Limit) -> Iterable[Sequence[Entry]]:
    if limit.per == "name":
        return grouped((entry.card.limit_key, entry) for entry in bearers).values()
    return [bearers]


def _check_group(bearers: Sequence[Entry], limit: Limit, deck: Deck) -> Findings:
    def is_kin(card: Card) -> bool:
        return card.kind is Kind.BASIC and limit.counts in card.name

    kin = [entry for entry in deck.entries if is_kin(entry.card)] if limit.counts else []
    if copies_in(kin or bearers) <= limit.most:
        return
    certain = [e for e in bearers if e.match.surely(lambda card: limit.tag in card.tags)]
    counted = kin if kin and certain else certain
    copies = copies_in(counted)
    if copies <= limit.most:
        unsure = (entry for entry in bearers if entry not in certain)
        yield from (ambiguous(entry, f"whether they are {limit.what}") for entry in unsure)
        return
    names = listed(dict.fromkeys(entry.card.name for entry in counted))
    if limit.per == "name":
        summary = f"{copies} copies of {names}; the card's own limit is {limit.most}"
    else:
        summary = f"{copies} {limit.what} ({names}); a deck may hold {limit.most} in all"
    yield error(limit.code, summary, f"cut {copies - limit.most}", counted)
