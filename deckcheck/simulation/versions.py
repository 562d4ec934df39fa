"""A list with a change made to it: `-1 Buddy-Buddy Poffin +1 Budew PRE 4`."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from deckcheck.cards.card import Card
from deckcheck.cards.names import is_short_for, lookup_key
from deckcheck.checks.card_pool import narrowed
from deckcheck.checks.referee import check_deck
from deckcheck.checks.standing import effect_on_standard
from deckcheck.decklist.deck import MatchedBy
from deckcheck.decklist.resolver import Resolver
from deckcheck.formats.format import HAND_SIZE
from deckcheck.support import (
    DeckcheckError,
    counted,
    did_you_mean,
    listed,
    nearest,
    printable,
    shortened,
)
from deckcheck.validation.for_odds import warnings_on
from deckcheck.validation.reading import LoadedDeck

_SIGNED_COUNT = re.compile(r"(?:^|[\s,;]+|(?=\+))([-+−–])\s?([0-9]{1,2})\s?[x×]?\s+")


class Version(NamedTuple):
    change: str
    loaded: LoadedDeck
    faults: Sequence[str]  # The rules that it breaks and the original does not.
    broken_lines: Sequence[str] = ()  # The evolutions that it leaves with no earlier stage.
    effect_on_standard: str = ""


def changed(loaded: LoadedDeck, change: str, option: str = "--swap") -> Version:
    start, *parts = _SIGNED_COUNT.split(change.strip())
    try:
        if start or not parts:
            raise DeckcheckError('write signed counts and cards, as in "-1 Switch +1 Budew"')
        lines = Counter(map(str, loaded.deck.cards()))
        for sign, count, typed in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
            own = _own_prints(loaded, " ".join(typed.split()))
            if sign == "+":
                # A whole name is that card, even if it is also short for one of the deck's.
                is_another = own and lookup_key(own[0].name) != lookup_key(typed)
                own = [] if is_another and loaded.rules.cards.named(typed) else own
                lines[str(own[0]) if own else " ".join(typed.split())] += int(count)
            else:
                lines[str(_to_cut(loaded, typed, own, int(count), lines))] -= int(count)
        text = "\n".join(f"{count} {card}" for card, count in lines.items() if count)
        version = loaded.with_text(text)
        # A bare name that is added to a Standard deck means the card that Standard allows.
        version = version._replace(deck=narrowed(version.deck, loaded.rules_for_offers))
        if version.deck.size != lines.total():
            raise DeckcheckError("a card in it cannot be read")
        for entry in version.deck.entries:
            if entry.match.matched_by is MatchedBy.NONE:
                hint = did_you_mean(entry.card.name, loaded.rules.cards.names)
                raise DeckcheckError(f"no card is named '{entry.card.name}'. {hint}".rstrip())
    except DeckcheckError as error:
        raise DeckcheckError(f"{option} '{printable(shortened(change, 80))}': {error}") from error
    known = {*warnings_on(loaded), *_broken_lines(loaded)}
    faults, broken = (
        [e for e in find(version) if e not in known] for find in (warnings_on, _broken_lines)
    )
    return Version(
        change, version, faults, broken, effect_on_standard(loaded.deck, version.deck, loaded.rules)
    )


def names_a_new_card(changes: Iterable[str], resolver: Resolver) -> bool:
    """Return whether any of these changes adds a card that the card data may lack."""
    for change in changes:
        _, *parts = _SIGNED_COUNT.split(change.strip())
        for sign, typed in zip(parts[::3], parts[2::3], strict=True):
            if sign == "+" and not resolver.match(typed).is_known:
                return True
    return False


def own_card(loaded: LoadedDeck, typed: str, option: str) -> Card:
    """The deck's card that the words of an option mean."""
    return _own_cards(loaded, typed, option)[0]


def opening_hand(loaded: LoadedDeck, typed: str) -> list[Card]:
    """The cards of `--hand`: "Dreepy, Rare Candy, 5 Psychic Energy"."""
    left, hand = Counter(loaded.deck.cards()), list[Card]()
    for part in filter(None, map(str.strip, typed.split(","))):
        found = re.fullmatch(
            r"(?:([0-9]{1,2}) ?[x×]? +)?(.*?)(?: +[x×] ?([0-9]{1,2}))?", part, re.S
        )
        assert found, "any text fits"
        count, prints = int(found[1] or found[3] or 1), _own_cards(loaded, found[2], "--hand")
        copies = [card for card in prints for _ in range(left[card])]
        if len(copies) < count:
            total = sum(card in prints for card in loaded.deck.cards())
            raise DeckcheckError(f"--hand: the deck has only {total} {prints[0].name}")
        hand += copies[:count]
        left.subtract(copies[:count])
    if len(hand) > HAND_SIZE:
        raise DeckcheckError(f"--hand has {len(hand)} cards, and an opening hand has {HAND_SIZE}")
    if len(hand) == HAND_SIZE and not any(card.is_starter for card in hand):
        raise DeckcheckError("--hand has no Basic Pokémon, so it would be a mulligan")
    return hand


def _own_cards(loaded: LoadedDeck, typed: str, option: str) -> list[Card]:
    if own := _own_prints(loaded, " ".join(typed.split())):
        return own
    raise DeckcheckError(f"{option}: {_no_such_card(loaded, typed)}")


def _no_such_card(loaded: LoadedDeck, typed: str) -> str:
    closest = nearest(typed, [card.name for card in loaded.deck.cards()], 0, limit=1)[0]
    return f"the deck has no '{printable(shortened(typed, 60))}'; the nearest name is {closest}"


def _broken_lines(loaded: LoadedDeck) -> list[str]:
    findings = check_deck(loaded.deck, loaded.rules).findings
    return [each.summary for each in findings if each.code == "evolution-line"]


def _own_prints(loaded: LoadedDeck, typed: str) -> list[Card]:
    """The deck's cards that the words can mean, the most played first."""
    key = lookup_key(typed)
    copies = Counter(c for c in loaded.deck.cards() if key in map(lookup_key, (c.name, str(c))))
    names = {card.name for card in loaded.deck.cards() if is_short_for(typed, card.name)}
    if not copies and len(names) == 1:
        copies = Counter(card for card in loaded.deck.cards() if card.name in names)
    return sorted(copies, key=lambda card: (-copies[card], str(card)))


def _to_cut(
    loaded: LoadedDeck, typed: str, own: Sequence[Card], count: int, lines: Counter[str]
) -> Card:
    if not own:
        raise DeckcheckError(_no_such_card(loaded, typed))
    if own[0].is_pokemon and len({card.attacks for card in own}) > 1:
        raise DeckcheckError(f"say which to cut, of {listed(map(str, own))}")
    for card in own:
        if lines[str(card)] >= count:
            return card
    raise DeckcheckError(f"the deck has only {counted(lines[str(own[0])], 'card')} of {own[0]}")
