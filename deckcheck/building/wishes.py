"""What a draft starts from: nothing, a favourite card, or a deck to complete or improve."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from deckcheck.building.draft import Draft, Quotas
from deckcheck.building.ratings import pokemon_rating
from deckcheck.cards.card import Card, Category, Kind
from deckcheck.cards.energy import EVERY_TYPE, TYPE_NAMES, basic_energy_symbol
from deckcheck.cards.names import fold, is_short_for, lookup_key, spelt_like
from deckcheck.checks.energy_needs import attack_costs, basic_types, demand
from deckcheck.checks.first_decks import (
    BASICS,
    ENERGY,
    FEWEST_BASICS,
    POKEMON,
    energy_to_play,
    scaled,
)
from deckcheck.decklist.deck import Deck, deck_of
from deckcheck.formats.rules import FormatOnDay
from deckcheck.game.roles import uses_of
from deckcheck.simulation.decks import playable
from deckcheck.support import DeckcheckError, did_you_mean, listed, printable, shortened

_OWN_CARD = 1.25  # A swap has to be clearly better.
_OF_ITS_TYPE, _OF_ITS_LINE = 1.3, 1.7  # For the kin of a favourite.
_OF_THE_TYPE_ASKED = 2.5
_SHARES_KEPT = (1, 0.85, 0.7)
_SENSIBLE_POKEMON, _SENSIBLE_BASICS = (14, 22), (FEWEST_BASICS, BASICS)


class Wishes(NamedTuple):
    favourites: Sequence[Card] = ()  # The owned prints of one name.
    kept: Deck | None = None
    type: str = ""  # The symbol of one that the deck must have.


class Start(NamedTuple):
    types: str
    quotas: Quotas
    locked: Sequence[Card] = ()  # One for each copy.
    favourites: Sequence[Card] = ()
    bias: Mapping[Card, float] = {}
    lead_type: str = ""  # The symbol of the type that its main attacker should have, if any.

    def begun(self, box: Counter[Card], rules: FormatOnDay) -> Draft:
        draft = Draft(box, rules, self.types, self.quotas, self.bias)
        draft.lock(self.locked)
        for card in self.favourites:
            draft.favour(card)
        return draft


def usual_start(types: str, rules: FormatOnDay) -> Start:
    basics, pokemon, energy = (scaled(each, rules) for each in (BASICS, POKEMON, ENERGY))
    return Start(types, Quotas(basics, pokemon, energy, rules.format.size))


def starts_for(
    wishes: Wishes, box: Counter[Card], rules: FormatOnDay, choices: Sequence[str]
) -> list[Start]:
    """None if nothing is wished for."""
    favourites = [card for card in wishes.favourites if card in box]
    if wishes.favourites:
        _require_lower_stages(favourites or wishes.favourites, box, rules)
        choices = _paying_for(favourites, choices)
    if wishes.type:
        choices = [types for types in choices if wishes.type in types]
        if not choices:
            raise DeckcheckError(f"--around: {rules.description} has no such basic Energy")
    if wishes.kept:
        starts = _from_a_deck(
            wishes.kept, box, rules, choices, any_types=bool(favourites or wishes.type)
        )
    else:
        starts = [usual_start(types, rules) for types in choices if favourites or wishes.type]
    names = {card.name for card in favourites}
    types = {symbol for card in favourites for symbol in card.types}
    kin = {card: _OF_ITS_TYPE for card in box if types.intersection(card.types)}
    kin |= {card: _OF_THE_TYPE_ASKED for card in box if wishes.type and wishes.type in card.types}
    if wishes.type and not (kin or wishes.kept):
        raise DeckcheckError(f"--around: the box has no {TYPE_NAMES[wishes.type]} Pokémon")
    kin |= {
        c: _OF_ITS_LINE for c in box if names & {c.evolves_from, *rules.cards.basics_beneath(c)}
    }
    return [
        start._replace(
            favourites=_best_first(favourites, start.types),
            bias={**kin, **start.bias},
            lead_type=wishes.type,
        )
        for start in starts
    ]


def wishes_for(
    around: str | None, owned: Mapping[Card, int], rules: FormatOnDay, kept: Deck | None
) -> Wishes:
    """`around` is a card's name, or a type in any language that Energy is read in."""
    if around is None:
        return Wishes(kept=kept)
    word = re.sub(r"(?i)[ -]?(?:type|pok[eé]mon|deck)$", "", around.strip())
    is_a_name = any(lookup_key(card.name) == lookup_key(around) for card in owned)
    if (symbol := basic_energy_symbol(fold(f"{word} Energy"))) and not is_a_name:
        return Wishes(kept=kept, type=symbol)
    return Wishes(_favourite_prints(around, owned, rules), kept)


def main_line(deck: Deck, rules: FormatOnDay) -> list[Card]:
    """Every copy of the deck's main attacker and of the stages beneath it, the attacker first."""
    cards = [card for card in deck.cards() if card.is_pokemon and card.hp]
    if not cards:
        return []
    star = (
        playable("", deck_of(Counter(c for c in deck.cards() if c.hp or not c.is_pokemon)), rules)
        .plan()
        .lines.attacker.card
    )
    names = [star.name, star.evolves_from, *rules.cards.basics_beneath(star)]
    return sorted((card for card in cards if card.name in names), key=lambda card: card is not star)


def _favourite_prints(typed: str, owned: Mapping[Card, int], rules: FormatOnDay) -> list[Card]:
    """By its name, by a print such as `Eevee PRE 74`, or by a part of its name."""
    key, cards = lookup_key(typed), sorted(owned, key=str)
    prints = [card for card in cards if key in map(lookup_key, (card.name, str(card)))]
    prints = prints or [card for card in cards if is_short_for(typed, card.name)]
    names = sorted(spelt_like(typed, sorted({card.name for card in prints})))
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


def with_the_kept_cards(owned: Counter[Card], kept: Deck) -> Counter[Card]:
    """They are owned, and the collection may or may not count them. So none is counted twice."""
    both = owned.copy()
    for card, copies in Counter(kept.cards()).items():
        lacking = max(copies - both[card], 0)
        both[card] += lacking
        for other in [each for each in both if each is not card and each.same_card(card)]:
            moved = min(lacking, both[other] - kept.cards().count(other))
            both[other] -= max(moved, 0)
            lacking -= max(moved, 0)
    return +both


def _paying_for(favourites: Sequence[Card], choices: Sequence[str]) -> list[str]:
    """The choices of types that pay for its best attack, of those that any choice pays for."""
    worths = {
        types: max(pokemon_rating(card, frozenset(types)).worth for card in favourites)
        for types in choices
    }
    best = max(worths.values())
    if not best and all(pokemon_rating(card, frozenset(EVERY_TYPE)).worth for card in favourites):
        raise DeckcheckError(
            f"--around {favourites[0].name}: no one or two types of the format's Energy pay for "
            "any of its attacks"
        )
    return [types for types in choices if worths[types] == best]


def _best_first(favourites: Sequence[Card], types: str) -> list[Card]:
    ratings = {card: pokemon_rating(card, frozenset(types)).worth for card in favourites}
    usable = [card for card in favourites if ratings[card]] or favourites
    return sorted(usable, key=lambda card: -ratings[card])


def _types_of(deck: Deck) -> str:
    """The most needed first."""
    energy = basic_types(deck)
    needed = demand(attack_costs(deck, energy)) or energy
    return "".join(sorted(needed, key=lambda each: (-needed[each], each)))


def _from_a_deck(
    kept: Deck, box: Counter[Card], rules: FormatOnDay, choices: Sequence[str], *, any_types: bool
) -> list[Start]:
    """A deck that is short keeps all its cards. A whole one keeps its best, in its own types."""
    cards = [card for card in kept.cards() if card in box or card.is_basic_energy]
    cards = sorted(filter(rules.allows, cards), key=str)
    own = set(_types_of(deck_of(Counter(cards)))).intersection(choices)
    bias = dict.fromkeys(cards, _OWN_CARD)
    if kept.size < rules.format.size:
        wide_enough = [types for types in choices if own <= set(types)] or ["".join(sorted(own))]
        return [usual_start(t, rules)._replace(locked=cards, bias=bias) for t in wide_enough]
    within = [types for types in choices if len(own) < 3 and set(types) == own]
    main = set(_types_of(kept)[:1])
    within = within or [each for each in choices if any_types or main <= set(each) <= own]
    quotas = _quotas_like(kept, rules)
    starts, line = [], [card for card in main_line(kept, rules) if card in cards]
    for start in (Start(types, quotas, bias=bias) for types in within or choices):
        cores = (_core(cards, line, start, share, rules) for share in _SHARES_KEPT)
        starts += [start._replace(locked=core) for core in cores]
    return starts


def _quotas_like(deck: Deck, rules: FormatOnDay) -> Quotas:
    def within(count: int, bounds: tuple[int, int]) -> int:
        return min(max(count, scaled(bounds[0], rules)), scaled(bounds[1], rules))

    is_short = deck.starters < scaled(FEWEST_BASICS, rules)
    basics = scaled(BASICS, rules) if is_short else within(deck.starters, _SENSIBLE_BASICS)
    pokemon = within(deck.make_up[Category.POKEMON], _SENSIBLE_POKEMON)
    return Quotas(basics, pokemon, energy_to_play(deck, rules), rules.format.size)


def _core(
    cards: Sequence[Card], line: Sequence[Card], start: Start, share: float, rules: FormatOnDay
) -> list[Card]:
    """The best of a deck are those that a smaller draft would pick from it."""
    quotas = start.quotas
    smaller = quotas._replace(basics=round(share * quotas.basics))
    draft = Draft(Counter(cards), rules, start.types, smaller, {})
    # Neither what the deck is named for nor what cannot be rated is cut.
    draft.lock([*line, *filter(_is_unrated, cards)])
    for _ in draft.pick_pokemon(round(share * quotas.pokemon)):
        pass
    draft.add_energy(quotas.energy)
    for _ in draft.pick_trainers(round(share * (quotas.size - quotas.pokemon - quotas.energy))):
        pass
    return [card for card in draft.copies.elements() if not card.is_basic_energy]


def _is_unrated(card: Card) -> bool:
    is_a_trainer = card.category is Category.TRAINER
    return card.kind is Kind.SPECIAL_ENERGY or (is_a_trainer and not uses_of(card))


def _require_lower_stages(
    favourites: Sequence[Card], box: Counter[Card], rules: FormatOnDay
) -> None:
    if any(map(usual_start("R", rules).begun(box, rules).chain_to, favourites)):
        return
    card, names = favourites[0], {each.name for each in box}
    stages = [*rules.cards.basics_beneath(card)[:1], card.evolves_from]
    lacking = [name for name in stages if name not in names]
    raise DeckcheckError(
        f"--around {card.name}: to evolve into it, the box lacks {listed(lacking)}"
        if lacking and card in box
        else f"--around {card.name}: it does not enter play as a Basic or by evolving from one"
    )
