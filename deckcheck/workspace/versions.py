"""A list with a change made to it: `-1 Buddy-Buddy Poffin +1 Budew PRE 4`."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from deckcheck.cards.card import Card
from deckcheck.cards.names import lookup_key
from deckcheck.decklist.deck import MatchedBy
from deckcheck.support import (
    DeckcheckError,
    counted,
    did_you_mean,
    listed,
    nearest,
    printable,
    shortened,
)
from deckcheck.workspace.loading import LoadedDeck, Workspace
from deckcheck.workspace.openings import warnings_on
from deckcheck.workspace.sources import Input

_SIGNED_COUNT = re.compile(r"(?:^|[\s,;]+|(?=\+))([-+−–])\s?([0-9]{1,2})\s?[x×]?\s+")


class Version(NamedTuple):
    change: str
    loaded: LoadedDeck
    faults: Sequence[str]  # The rules that it breaks and the original does not.


def changed(workspace: Workspace, loaded: LoadedDeck, change: str) -> Version:
    start, *parts = _SIGNED_COUNT.split(change.strip())
    try:
        if start or not parts:
            raise DeckcheckError('write signed counts and cards, as in "-1 Switch +1 Budew"')
        lines = Counter(map(str, loaded.deck.cards()))
        for sign, count, typed in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
            own = _own_prints(loaded, " ".join(typed.split()))
            if sign == "+":
                lines[str(own[0]) if own else " ".join(typed.split())] += int(count)
            else:
                lines[str(_to_cut(loaded, typed, own, int(count), lines))] -= int(count)
        text = "\n".join(f"{count} {card}" for card, count in lines.items() if count)
        flags = loaded.settings._replace(ignore=())
        version = workspace.load_one(Input(loaded.path, text), flags)
        if version.deck.size != lines.total():
            raise DeckcheckError("a card in it cannot be read")
        for entry in version.deck.entries:
            if entry.match.matched_by is MatchedBy.NONE:
                hint = did_you_mean(entry.card.name, loaded.rules.cards.names)
                raise DeckcheckError(f"no card is named '{entry.card.name}'. {hint}".rstrip())
    except DeckcheckError as error:
        raise DeckcheckError(f"--swap '{printable(shortened(change, 80))}': {error}") from error
    known = warnings_on(loaded)
    return Version(change, version, [each for each in warnings_on(version) if each not in known])


def _own_prints(loaded: LoadedDeck, typed: str) -> list[Card]:
    """The deck's cards that the words can mean, the most played first."""
    key = lookup_key(typed)
    copies = Counter(c for c in loaded.deck.cards() if key in map(lookup_key, (c.name, str(c))))
    return sorted(copies, key=lambda card: (-copies[card], str(card)))


def _to_cut(
    loaded: LoadedDeck, typed: str, own: Sequence[Card], count: int, lines: Counter[str]
) -> Card:
    if not own:
        closest = nearest(typed, [card.name for card in loaded.deck.cards()], 0, limit=1)[0]
        raise DeckcheckError(f"the deck has no '{printable(typed)}'; the nearest name is {closest}")
    if own[0].is_pokemon and len({card.attacks for card in own}) > 1:
        raise DeckcheckError(f"say which to cut, of {listed(map(str, own))}")
    for card in own:
        if lines[str(card)] >= count:
            return card
    raise DeckcheckError(f"the deck has only {counted(lines[str(own[0])], 'card')} of {own[0]}")
