"""Check the limits that are printed on cards, which limits.yaml lists.

The limits on Radiant Pokémon and on ACE SPEC cards have codes of their own.
"""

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
    """One record of limits.yaml, which explains the fields."""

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
    """Report a deck that has more than one Radiant Pokémon.

    A deck may hold only one Pokémon with Radiant in its name. Two different Radiant Pokémon are not
    allowed either.

    Example: 1 Radiant Greninja ASR 46; 1 Radiant Charizard CRZ 20
    To mend it: Keep one Radiant Pokémon, and replace the others.
    """
    return _check_limits(deck, "radiant-limit")


@rule("ace-spec-limit", "error")
def ace_spec(deck: Deck, rules: FormatOnDay) -> Findings:
    """Report a deck that has more than one ACE SPEC card.

    A deck may hold only one card that is marked ACE SPEC, whether it is a Trainer or a Special
    Energy. Two different ACE SPEC cards are not allowed either.

    Example: 1 Prime Catcher TEF 157; 1 Legacy Energy TWM 167
    To mend it: Keep one ACE SPEC card, and replace the others.
    """
    return _check_limits(deck, "ace-spec-limit")


@rule("card-limit", "error")
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """Report a deck that breaks any other limit that is printed on a card.

    Some cards have their own limit printed on them. A deck may hold one of each Prism Star (◇)
    card, one Pokémon Star (★) in all, one of each Shining Pokémon from the Neo sets, and one
    Miracle Energy. If it has an Unown from the Neo sets, it may hold four Unown in all.

    Example: 2 Ditto ◇ LOT 154
    To mend it: Take out copies until the deck is within the limit on the card.
    """
    return _check_limits(deck, "card-limit")


def _check_limits(deck: Deck, code: str) -> Findings:
    """Check each limit that has this finding code."""
    for limit in LIMITS:
        if limit.code != code or limit.tag not in deck.possible_tags:
            continue
        tagged = [entry for entry in deck.entries if limit.tag in entry.match.possible_tags]
        if limit.per == "name":
            for namesakes in grouped((entry.card.limit_key, entry) for entry in tagged).values():
                yield from _check_group(namesakes, limit, deck)
        else:
            yield from _check_group(tagged, limit, deck)


def _check_group(tagged: Sequence[Entry], limit: Limit, deck: Deck) -> Findings:
    """Check entries that may have a limit's tag and so share that limit.

    If only a line that may mean an untagged card breaks the limit, yield a doubt.
    """

    def counts_by_name(card: Card) -> bool:
        return card.kind is Kind.BASIC and limit.counts in card.name

    by_name = (
        [entry for entry in deck.entries if counts_by_name(entry.card)] if limit.counts else []
    )
    if copies_in(by_name or tagged) <= limit.most:
        return
    certain = [entry for entry in tagged if entry.match.surely(lambda card: limit.tag in card.tags)]
    counted = by_name if by_name and certain else certain
    copies = copies_in(counted)
    if copies <= limit.most:
        for entry in tagged:
            if entry not in certain:
                yield ambiguous(entry, f"whether they are {limit.what}")
        return
    names = listed(dict.fromkeys(entry.card.name for entry in counted))
    if limit.per == "name":
        summary = f"{copies} copies of {names}; the card's own limit is {limit.most}"
    else:
        summary = f"{copies} {limit.what} ({names}); a deck may hold {limit.most} in all"
    yield error(summary, f"cut {copies - limit.most}", counted)
