"""Read the options that name cards of a list: `--swap`, `--lock`, `--hand` and the like.

A change such as `-1 Buddy-Buddy Poffin +1 Budew PRE 4` gives a new version of the list, which
`swaps` then compares with the original.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from deckcheck.cards.card import Card
from deckcheck.cards.names import is_short_for, lookup_key
from deckcheck.checks.card_pool import narrow_to_legal_cards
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
from deckcheck.validation.for_odds import describe_broken_rules
from deckcheck.validation.reading import LoadedDeck

_SIGNED_COUNT = re.compile(r"(?:^|[\s,;]+|(?=\+))([-+−–])\s?([0-9]{1,2})\s?[x×]?\s+")


class Version(NamedTuple):
    """A list with a change made to it, and the problems that the change brings."""

    change: str
    loaded: LoadedDeck
    faults: Sequence[str]  # The rules that it breaks and the original does not.
    broken_lines: Sequence[str] = ()  # The evolutions that it leaves with no earlier stage.
    effect_on_standard: str = ""


def make_version(loaded: LoadedDeck, change: str, option: str = "--swap") -> Version:
    """Apply a change to a list, and find what it breaks. An error names `option` as its source."""
    try:
        version = _apply_change(loaded, change)
    except DeckcheckError as error:
        raise DeckcheckError(f"{option} '{printable(shortened(change, 80))}': {error}") from error
    known = {*describe_broken_rules(loaded), *_find_broken_lines(loaded)}
    faults = [fault for fault in describe_broken_rules(version) if fault not in known]
    broken_lines = [line for line in _find_broken_lines(version) if line not in known]
    effect = effect_on_standard(loaded.deck, version.deck, loaded.rules)
    return Version(change, version, faults, broken_lines, effect)


def _apply_change(loaded: LoadedDeck, change: str) -> LoadedDeck:
    """Write the list out with the change made, and read it again."""
    start, *parts = _SIGNED_COUNT.split(change.strip())
    if start or not parts:
        raise DeckcheckError('write signed counts and cards, as in "-1 Switch +1 Budew"')
    lines = Counter(map(str, loaded.deck.cards()))
    for sign, count, typed in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        name = " ".join(typed.split())
        prints = _matching_prints(loaded, name)
        if sign == "+":
            # A whole name is that card, even if it is also short for one of the deck's.
            is_short_name = prints and lookup_key(prints[0].name) != lookup_key(typed)
            if is_short_name and loaded.rules.cards.named(typed):
                prints = []
            lines[str(prints[0]) if prints else name] += int(count)
        else:
            cut = _choose_print_to_cut(loaded, typed, prints, int(count), lines)
            lines[str(cut)] -= int(count)
    text = "\n".join(f"{count} {card}" for card, count in lines.items() if count)
    version = loaded.with_text(text)
    # A bare name that is added to a Standard deck means the card that Standard allows.
    version = version._replace(deck=narrow_to_legal_cards(version.deck, loaded.rules_for_offers))
    if version.deck.size != lines.total():
        raise DeckcheckError("a card in it cannot be read")
    for entry in version.deck.entries:
        if entry.match.matched_by is MatchedBy.NONE:
            hint = did_you_mean(entry.card.name, loaded.rules.cards.names)
            raise DeckcheckError(f"no card is named '{entry.card.name}'. {hint}".rstrip())
    return version


def names_a_new_card(changes: Iterable[str], resolver: Resolver) -> bool:
    """Return whether any of these changes adds a card that the card data may lack."""
    for change in changes:
        _, *parts = _SIGNED_COUNT.split(change.strip())
        for sign, typed in zip(parts[::3], parts[2::3], strict=True):
            if sign == "+" and not resolver.match(typed).is_known:
                return True
    return False


def find_card_in_deck(loaded: LoadedDeck, typed: str, option: str) -> Card:
    """Return the deck's card that the typed words mean, or raise an error that names `option`."""
    return _require_prints(loaded, typed, option)[0]


def parse_opening_hand(loaded: LoadedDeck, typed: str) -> list[Card]:
    """Return the deck's cards that a `--hand` such as "Dreepy, 5 Psychic Energy" names."""
    left, hand = Counter(loaded.deck.cards()), list[Card]()
    for part in filter(None, map(str.strip, typed.split(","))):
        found = re.fullmatch(
            r"(?:([0-9]{1,2}) ?[x×]? +)?(.*?)(?: +[x×] ?([0-9]{1,2}))?", part, re.S
        )
        assert found, "any text fits"
        count, prints = int(found[1] or found[3] or 1), _require_prints(loaded, found[2], "--hand")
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


def _require_prints(loaded: LoadedDeck, typed: str, option: str) -> list[Card]:
    """Return the deck's prints that the typed words can mean, and raise an error if none fits."""
    if prints := _matching_prints(loaded, " ".join(typed.split())):
        return prints
    raise DeckcheckError(f"{option}: {_describe_missing_card(loaded, typed)}")


def _describe_missing_card(loaded: LoadedDeck, typed: str) -> str:
    closest = nearest(typed, [card.name for card in loaded.deck.cards()], 0, limit=1)[0]
    return f"the deck has no '{printable(shortened(typed, 60))}'; the nearest name is {closest}"


def _find_broken_lines(loaded: LoadedDeck) -> list[str]:
    """Return a message for each evolution in the list that lacks an earlier stage."""
    findings = check_deck(loaded.deck, loaded.rules).findings
    return [finding.summary for finding in findings if finding.code == "evolution-line"]


def _matching_prints(loaded: LoadedDeck, typed: str) -> list[Card]:
    """Return the deck's prints that the typed words can mean, the one with most copies first."""
    key, cards = lookup_key(typed), loaded.deck.cards()
    copies = Counter(
        card for card in cards if key in (lookup_key(card.name), lookup_key(str(card)))
    )
    full_names = {card.name for card in cards if is_short_for(typed, card.name)}
    if not copies and len(full_names) == 1:
        copies = Counter(card for card in cards if card.name in full_names)
    return sorted(copies, key=lambda card: (-copies[card], str(card)))


def _choose_print_to_cut(
    loaded: LoadedDeck, typed: str, prints: Sequence[Card], count: int, lines: Counter[str]
) -> Card:
    """Return the first of `prints` that has `count` copies left in `lines`, or raise an error."""
    if not prints:
        raise DeckcheckError(_describe_missing_card(loaded, typed))
    if prints[0].is_pokemon and len({card.attacks for card in prints}) > 1:
        raise DeckcheckError(f"say which to cut, of {listed(map(str, prints))}")
    for card in prints:
        if lines[str(card)] >= count:
            return card
    raise DeckcheckError(
        f"the deck has only {counted(lines[str(prints[0])], 'card')} of {prints[0]}"
    )
