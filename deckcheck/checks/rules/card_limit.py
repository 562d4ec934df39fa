"""Limits printed on cards, from limits.yaml. Two of them have a code of their own."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from deckcheck.cards.card import Card, Kind, Tag
from deckcheck.cards.names import limit_key
from deckcheck.checks.finding import Findings, ambiguous, copies_in, error, rule
from deckcheck.decklist.deck import Deck, Entry
from deckcheck.formats.rules import FormatOnDay
from deckcheck.support import grouped, listed
from deckcheck.support.data import load_builtin


class Limit(NamedTuple):
    tag: Tag
    most: int
    per: str
    code: str
    what: str
    counts: str = ""


_DATA = load_builtin(Path(__file__).with_name("limits.yaml"))
LIMITS = [Limit(**{**record, "tag": Tag(record["tag"])}) for record in _DATA["limits"]]
EXCLUSIVE_NAMES = [frozenset(map(limit_key, names)) for names in _DATA["exclusive"]]


@rule("radiant-limit", "error")
def radiant(deck: Deck, rules: FormatOnDay) -> Findings:
    """A deck may hold one Radiant Pokémon in all, not one of each.

    Example: 1 Radiant Greninja ASR 46; 1 Radiant Charizard CRZ 20
    To mend it: Keep one.
    """
    return _check_limits(deck, "radiant-limit")


@rule("ace-spec-limit", "error")
def ace_spec(deck: Deck, rules: FormatOnDay) -> Findings:
    """A deck may hold one ACE SPEC card in all, Trainers and Special Energy together.

    Example: 1 Prime Catcher TEF 157; 1 Legacy Energy TWM 167
    To mend it: Keep one.
    """
    return _check_limits(deck, "ace-spec-limit")


@rule("card-limit", "error")
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """Some cards print a limit of their own: one of each Prism Star, one Pokémon Star in all, one
    of each Neo-era Shining Pokémon, one Miracle Energy, and four Unown in all once a Neo-era Unown
    is in the deck.

    Example: 2 Ditto ◇ LOT 154
    To mend it: Cut copies down to the card's limit.
    """
    return _check_limits(deck, "card-limit")


def _check_limits(deck: Deck, code: str) -> Findings:
    for limit in LIMITS:
        if limit.code == code and limit.tag in deck.possible_tags:
            bearers = [entry for entry in deck.entries if limit.tag in entry.match.possible_tags]
            by_name = grouped((entry.card.limit_key, entry) for entry in bearers)
            for group in by_name.values() if limit.per == "name" else [bearers]:
                yield from _check_group(group, limit, deck)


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
    yield error(summary, f"cut {copies - limit.most}", counted)
