"""Turn `--around` and `--keep` into the starts that `builder` drafts its decks from.

A draft starts from nothing, from a favourite card or type, or from a deck to complete or improve.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from deckcheck.building.draft import Draft, Quotas
from deckcheck.building.ratings import rate_pokemon
from deckcheck.cards.card import Card, Category, Kind
from deckcheck.cards.energy import EVERY_TYPE, TYPE_NAMES, basic_energy_symbol
from deckcheck.cards.names import fold, is_short_for, lookup_key, narrow_by_spelling
from deckcheck.checks.energy_needs import attack_costs, count_basic_energy, count_cost_symbols
from deckcheck.checks.first_decks import (
    BASICS,
    ENERGY,
    FEWEST_BASICS,
    POKEMON,
    energy_to_play,
    scale_to_deck_size,
)
from deckcheck.decklist.deck import Deck, deck_of
from deckcheck.formats.rules import FormatOnDay
from deckcheck.game.roles import uses_of
from deckcheck.simulation.decks import make_playable
from deckcheck.support import DeckcheckError, did_you_mean, listed, printable, shortened

# These multiply a card's worth in a draft.
_KEPT_CARD_BIAS = 1.25  # A swap has to be clearly better than the kept deck's own card.
_FAVOURITES_TYPE_BIAS = 1.3
_FAVOURITES_EVOLUTION_BIAS = 1.7
_WISHED_TYPE_BIAS = 2.5

_SHARES_KEPT = (1, 0.85, 0.7)  # A whole deck is drafted again with each share of it locked in.
# These are the least and the most for a deck of 60 cards.
_SENSIBLE_POKEMON = (14, 22)
_SENSIBLE_BASICS = (FEWEST_BASICS, BASICS)


class Wishes(NamedTuple):
    """What the user has asked of the deck."""

    favourites: Sequence[Card] = ()  # The owned prints of the one name to build around.
    kept: Deck | None = None  # The deck to complete or improve.
    type: str = ""  # The symbol of a type that the deck must have.


class Start(NamedTuple):
    """The settings of one draft: its Energy types, its quotas, and the cards to begin with."""

    types: str  # The symbols of the deck's Energy types.
    quotas: Quotas
    locked: Sequence[Card] = ()  # The cards that the deck must have, listed once for each copy.
    favourites: Sequence[Card] = ()
    bias: Mapping[Card, float] = {}  # Multiplies the worth of particular cards.
    lead_type: str = ""  # The symbol of the type that its main attacker should have, if any.

    def begin_draft(self, box: Counter[Card], rules: FormatOnDay) -> Draft:
        """Return a new draft that has taken the locked cards and the favourites out of the box."""
        draft = Draft(box, rules, self.types, self.quotas, self.bias)
        draft.lock(self.locked)
        for card in self.favourites:
            draft.favour(card)
        return draft


def usual_start(types: str, rules: FormatOnDay) -> Start:
    """Return a start with these Energy types, the usual quotas of a first deck, and no cards."""
    basics, pokemon, energy = (
        scale_to_deck_size(count, rules) for count in (BASICS, POKEMON, ENERGY)
    )
    return Start(types, Quotas(basics, pokemon, energy, rules.format.size))


def starts_for_wishes(
    wishes: Wishes, box: Counter[Card], rules: FormatOnDay, choices: Sequence[str]
) -> list[Start]:
    """Return the starts that meet the wishes, or an empty list if nothing is wished for.

    `choices` holds the combinations of Energy types that may be used.
    """
    favourites = [card for card in wishes.favourites if card in box]
    if wishes.favourites:
        _require_lower_stages(favourites or wishes.favourites, box, rules)
        choices = _types_for_best_attack(favourites, choices)
    if wishes.type:
        choices = [types for types in choices if wishes.type in types]
        if not choices:
            raise DeckcheckError(f"--around: {rules.description} has no such basic Energy")
    has_theme = bool(favourites or wishes.type)
    if wishes.kept:
        starts = _starts_from_kept_deck(wishes.kept, box, rules, choices, any_types=has_theme)
    elif has_theme:
        starts = [usual_start(types, rules) for types in choices]
    else:
        return []
    bias = _bias_for_wishes(wishes, favourites, box, rules)
    return [
        start._replace(
            favourites=_rank_favourites(favourites, start.types),
            bias={**bias, **start.bias},
            lead_type=wishes.type,
        )
        for start in starts
    ]


def _bias_for_wishes(
    wishes: Wishes, favourites: Sequence[Card], box: Counter[Card], rules: FormatOnDay
) -> dict[Card, float]:
    """Return a bias toward the wished type, and toward the favourite's type and its evolutions.

    Raise an error if a type is wished for and there is nothing to build it from.
    """
    favourite_types = {symbol for card in favourites for symbol in card.types}
    bias = {}
    for card in box:
        if wishes.type and wishes.type in card.types:
            bias[card] = _WISHED_TYPE_BIAS
        elif favourite_types.intersection(card.types):
            bias[card] = _FAVOURITES_TYPE_BIAS
    if wishes.type and not bias and not wishes.kept:
        raise DeckcheckError(f"--around: the box has no {TYPE_NAMES[wishes.type]} Pokémon")
    favourite_names = {card.name for card in favourites}
    for card in box:
        if favourite_names & {card.evolves_from, *rules.cards.basics_beneath(card)}:
            bias[card] = _FAVOURITES_EVOLUTION_BIAS
    return bias


def wishes_for(
    around: str | None, owned: Mapping[Card, int], rules: FormatOnDay, kept: Deck | None
) -> Wishes:
    """Return the wishes that `--around` and `--keep` express.

    `around` is a card's name, or a type in any language in which Energy names can be read.
    """
    if around is None:
        return Wishes(kept=kept)
    word = re.sub(r"(?i)[ -]?(?:type|pok[eé]mon|deck)$", "", around.strip())
    symbol = basic_energy_symbol(fold(f"{word} Energy"))
    is_card_name = any(lookup_key(card.name) == lookup_key(around) for card in owned)
    if symbol and not is_card_name:
        return Wishes(kept=kept, type=symbol)
    return Wishes(_find_favourite_prints(around, owned, rules), kept)


def main_line(deck: Deck, rules: FormatOnDay) -> list[Card]:
    """Return every copy of a deck's main attacker and of its lower stages, the attacker first."""
    pokemon = [card for card in deck.cards() if card.is_pokemon and card.hp]
    if not pokemon:
        return []
    known_cards = Counter(card for card in deck.cards() if card.hp or not card.is_pokemon)
    attacker = make_playable("", deck_of(known_cards), rules).plan().lines.attacker.card
    names = [attacker.name, attacker.evolves_from, *rules.cards.basics_beneath(attacker)]
    line = [card for card in pokemon if card.name in names]
    return sorted(line, key=lambda card: card is not attacker)


def _find_favourite_prints(typed: str, owned: Mapping[Card, int], rules: FormatOnDay) -> list[Card]:
    """Return the owned prints that `--around` means, or raise an error if none can be used.

    The user may type a name, a print such as `Eevee PRE 74`, or part of a name.
    """
    key, cards = lookup_key(typed), sorted(owned, key=str)
    prints = [card for card in cards if key in map(lookup_key, (card.name, str(card)))]
    prints = prints or [card for card in cards if is_short_for(typed, card.name)]
    names = sorted(narrow_by_spelling(typed, sorted({card.name for card in prints})))
    shown = printable(shortened(typed, 60))
    if len(names) > 1:
        raise DeckcheckError(f"--around '{shown}': say which of {listed(names[:8], 'or')}")
    if not names:
        hint = did_you_mean(typed, {card.name for card in cards})
        raise DeckcheckError(f"--around: the collection has no '{shown}'. {hint}".rstrip(". "))
    prints = [card for card in prints if card.name in names]
    if prints[0].is_basic_energy:
        raise DeckcheckError(f"--around {names[0]}: any deck has basic Energy")
    if not any(map(rules.allows, prints)):
        raise DeckcheckError(f"--around {names[0]}: {rules.description} does not allow it")
    return prints


def add_kept_cards(owned: Counter[Card], kept: Deck) -> Counter[Card]:
    """Return the collection with the kept deck's cards added, where it does not have them.

    Those cards are owned, but the collection may or may not list them, perhaps as other prints.
    So that no copy is counted twice, an added copy replaces a spare reprint if there is one.
    """
    combined = owned.copy()
    kept_copies = Counter(kept.cards())
    for card, copies in kept_copies.items():
        lacking = max(copies - combined[card], 0)
        combined[card] += lacking
        reprints = [other for other in combined if other is not card and other.same_card(card)]
        for reprint in reprints:
            spare = max(combined[reprint] - kept_copies[reprint], 0)
            replaced = min(lacking, spare)
            combined[reprint] -= replaced
            lacking -= replaced
    return +combined  # The plus sign drops the counts of zero.


def _types_for_best_attack(favourites: Sequence[Card], choices: Sequence[str]) -> list[str]:
    """Return the choices of Energy types with which the favourite is rated highest.

    Raise an error if it has a useful attack, but none of the choices pays for one.
    """
    worths = {
        types: max(rate_pokemon(card, frozenset(types)).worth for card in favourites)
        for types in choices
    }
    best = max(worths.values())
    if not best and all(rate_pokemon(card, frozenset(EVERY_TYPE)).worth for card in favourites):
        raise DeckcheckError(
            f"--around {favourites[0].name}: no one or two types of the format's Energy pay for "
            "any of its attacks"
        )
    return [types for types in choices if worths[types] == best]


def _rank_favourites(favourites: Sequence[Card], types: str) -> list[Card]:
    """Sort the favourite's prints with the best first. Drop worthless ones, unless all are."""
    ratings = {card: rate_pokemon(card, frozenset(types)).worth for card in favourites}
    usable = [card for card in favourites if ratings[card]] or favourites
    return sorted(usable, key=lambda card: -ratings[card])


def _needed_types(deck: Deck) -> str:
    """Return the symbols of the types that a deck's attacks need, with the most needed first.

    If its attacks need no particular type, return those of its basic Energy.
    """
    energy = count_basic_energy(deck)
    needed = count_cost_symbols(attack_costs(deck, energy)) or energy
    return "".join(sorted(needed, key=lambda symbol: (-needed[symbol], symbol)))


def _starts_from_kept_deck(
    kept: Deck, box: Counter[Card], rules: FormatOnDay, choices: Sequence[str], *, any_types: bool
) -> list[Start]:
    """Return the starts that complete a short deck or improve a whole one.

    A short deck keeps all its legal cards. A whole one keeps its best cards, and its own types if
    they are among the choices. If they are not, `any_types` allows every choice to be tried.
    """
    cards = [card for card in kept.cards() if card in box or card.is_basic_energy]
    cards = sorted(filter(rules.allows, cards), key=str)
    own_types = set(_needed_types(deck_of(Counter(cards)))).intersection(choices)
    bias = dict.fromkeys(cards, _KEPT_CARD_BIAS)
    if kept.size < rules.format.size:
        suitable = [types for types in choices if own_types <= set(types)]
        suitable = suitable or ["".join(sorted(own_types))]
        return [usual_start(types, rules)._replace(locked=cards, bias=bias) for types in suitable]

    suitable = [types for types in choices if set(types) == own_types]
    if not suitable and not any_types:
        main_type = set(_needed_types(kept)[:1])
        suitable = [types for types in choices if main_type <= set(types) <= own_types]
    quotas = _quotas_like(kept, rules)
    line = [card for card in main_line(kept, rules) if card in cards]
    starts = []
    for types in suitable or choices:
        start = Start(types, quotas, bias=bias)
        for share in _SHARES_KEPT:
            locked = _pick_cards_to_keep(cards, line, start, share, rules)
            starts.append(start._replace(locked=locked))
    return starts


def _quotas_like(deck: Deck, rules: FormatOnDay) -> Quotas:
    """Return quotas that match a deck's own counts, moved into sensible bounds if need be."""

    def clamp(count: int, bounds: tuple[int, int]) -> int:
        least, most = bounds
        return min(max(count, scale_to_deck_size(least, rules)), scale_to_deck_size(most, rules))

    lacks_basics = deck.starters < scale_to_deck_size(FEWEST_BASICS, rules)
    basics = (
        scale_to_deck_size(BASICS, rules)
        if lacks_basics
        else clamp(deck.starters, _SENSIBLE_BASICS)
    )
    pokemon = clamp(deck.make_up[Category.POKEMON], _SENSIBLE_POKEMON)
    return Quotas(basics, pokemon, energy_to_play(deck, rules), rules.format.size)


def _pick_cards_to_keep(
    cards: Sequence[Card], line: Sequence[Card], start: Start, share: float, rules: FormatOnDay
) -> list[Card]:
    """Return about this share of a deck's cards: those that a smaller draft would pick from it.

    The main attacker's `line` and the cards that cannot be rated are always kept. Basic Energy is
    left out.
    """
    quotas = start.quotas
    smaller = quotas._replace(basics=round(share * quotas.basics))
    draft = Draft(Counter(cards), rules, start.types, smaller, {})
    draft.lock([*line, *filter(_is_unrated, cards)])
    for _ in draft.pick_pokemon(round(share * quotas.pokemon)):
        pass
    draft.add_energy(quotas.energy)
    for _ in draft.pick_trainers(round(share * (quotas.size - quotas.pokemon - quotas.energy))):
        pass
    return [card for card in draft.copies.elements() if not card.is_basic_energy]


def _is_unrated(card: Card) -> bool:
    """Return whether a card is a Special Energy, or a Trainer with no known use."""
    is_a_trainer = card.category is Category.TRAINER
    return card.kind is Kind.SPECIAL_ENERGY or (is_a_trainer and not uses_of(card))


def _require_lower_stages(
    favourites: Sequence[Card], box: Counter[Card], rules: FormatOnDay
) -> None:
    """Raise an error unless the box has the cards to get some print of the favourite into play."""
    draft = usual_start("R", rules).begin_draft(box, rules)  # The type makes no difference here.
    if any(draft.chain_to(card) for card in favourites):
        return
    favourite = favourites[0]
    names_in_box = {card.name for card in box}
    stages = [*rules.cards.basics_beneath(favourite)[:1], favourite.evolves_from]
    lacking = [name for name in stages if name not in names_in_box]
    if lacking and favourite in box:
        problem = f"to evolve into it, the box lacks {listed(lacking)}"
    else:
        problem = "it does not enter play as a Basic or by evolving from one"
    raise DeckcheckError(f"--around {favourite.name}: {problem}")
