"""A list made ready to play, with an account of what the game will not model."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from deckcheck.cards.card import Card, Kind
from deckcheck.cards.names import lookup_key, spelt_like
from deckcheck.decklist.deck import Deck, Entry, MatchedBy
from deckcheck.formats.format import Format
from deckcheck.formats.rules import Rules
from deckcheck.game.library import CardDefinition, unplayed_attacks, unplayed_texts
from deckcheck.simulation.games import Side
from deckcheck.simulation.pilot.plan import Plan
from deckcheck.support import DeckcheckError, listed, nearest, shortened


@dataclass(frozen=True)
class PlayableDeck:
    """Plain cards that pickle. Each process builds its own definitions and plan from them."""

    name: str
    cards: Sequence[Card]
    basics_beneath: Mapping[Card, Sequence[str]]
    format: Format
    goal: str | None = None
    with_effects: bool = True

    def side(self) -> Side:
        definitions = {
            card: CardDefinition(card, basics, effects=self.with_effects)
            for card, basics in self.basics_beneath.items()
        }
        deck = [definitions[card] for card in self.cards]
        return Side(deck, Plan(deck, self.goal))


class Coverage(NamedTuple):
    """What the game will not play of a deck as it is printed."""

    main_attacker: str
    main_attack: str | None
    unmodelled: Sequence[str]  # Trainers, Special Energy, and Pokémon for their Abilities.
    simplified_attacks: Sequence[str]
    assumptions: Sequence[str]


def playable(name: str, deck: Deck, rules: Rules, *, effects: bool = True) -> PlayableDeck:
    _refuse_cards_without_numbers(name, deck, rules)
    cards = deck.cards()
    beneath = {card: rules.cards.basics_beneath(card) for card in cards}
    return PlayableDeck(name, cards, beneath, rules.format, with_effects=effects)


def coverage_of(playable: PlayableDeck, deck: Deck) -> Coverage:
    plan, cards = playable.side().plan, list(playable.basics_beneath)
    if playable.with_effects:
        unmodelled = [card.name for card in cards if unplayed_texts(card)]
        attacks = [f"{card.name}'s {name}" for card in cards for name in unplayed_attacks(card)]
    else:
        with_text = (c for c in cards if c.abilities or not (c.is_pokemon or c.is_basic_energy))
        unmodelled = [card.name for card in with_text]
        attacks = [f"{c.name}'s {each.name}" for c in cards for each in c.attacks if each.effect]
    guessed = dict.fromkeys(str(entry.card) for entry in deck.entries if _is_a_guess(entry))
    notes = [f"With no print to go by, it plays {listed(guessed)}."] if guessed else []
    notes += [f"{entry.match.doubt}." for entry in deck.entries if entry.match.is_a_guess]
    if not (main := plan.aim[plan.attacker].attack):
        notes.append(f"The deck's Energy pays for no attack of {plan.attacker}.")
    unmodelled, attacks = list(dict.fromkeys(unmodelled)), list(dict.fromkeys(attacks))
    return Coverage(plan.attacker.name, main.name if main else None, unmodelled, attacks, notes)


def _refuse_cards_without_numbers(label: str, deck: Deck, rules: Rules) -> None:
    entries = deck.entries
    if unknown := [
        entry.card.name for entry in entries if entry.match.matched_by is MatchedBy.NONE
    ]:
        raise DeckcheckError(
            f"{label}: cannot play unknown cards ({shortened(listed(unknown), 300)}); "
            "`deckcheck validate` suggests how to mend them"
        )
    if blank := [
        e.card.name
        for e in entries
        if e.card.is_pokemon and (not e.card.hp or e.card.kind is Kind.SOME_POKEMON)
    ]:
        raise DeckcheckError(
            f"{label}: the card data lacks the stage or the HP of "
            f"{shortened(listed(dict.fromkeys(blank)), 300)}; "
            f"{rules.cards.how_to_get_more}"
        )


def pokemon_named(typed: str, cards: Sequence[Card]) -> str:
    names = [card.name for card in cards if card.is_pokemon]
    if alike := [name for name in names if lookup_key(name) == lookup_key(typed)]:
        return min(spelt_like(typed, alike))
    closest = nearest(typed, names, cutoff=0, limit=1)[0]
    raise DeckcheckError(f"the deck has no Pokémon named '{typed}'; the nearest is {closest}")


def _is_a_guess(entry: Entry) -> bool:
    return entry.card.is_pokemon and entry.match.matched_by is MatchedBy.NAME
