"""A list made ready to play, with an account of what the game will not model."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from deckcheck.cards.card import Card, Kind
from deckcheck.cards.names import lookup_key, spelt_like
from deckcheck.decklist.deck import Deck, Entry, MatchedBy
from deckcheck.formats.format import Format
from deckcheck.formats.rules import Rules
from deckcheck.game.library import make_piece
from deckcheck.game.pieces import Move
from deckcheck.game.pilot.plan import Plan
from deckcheck.game.trials import Side
from deckcheck.support import DeckcheckError, listed, nearest, shortened


@dataclass(frozen=True)
class PlayableDeck:
    """Plain cards that pickle. Each process builds its own pieces and plan from them."""

    name: str
    cards: Sequence[Card]
    basics_beneath: Mapping[Card, Sequence[str]]
    format: Format
    goal: str | None = None
    with_effects: bool = True

    def side(self) -> Side:
        pieces = {
            card: make_piece(card, basics, with_effects=self.with_effects)
            for card, basics in self.basics_beneath.items()
        }
        deck = [pieces[card] for card in self.cards]
        return Side(self.name, deck, Plan(deck, self.goal))


class Coverage(NamedTuple):
    """What the game will not play of a deck as it is printed."""

    main_attacker: str
    unmodelled: Sequence[str]  # Trainers, Special Energy, and Pokémon for their Abilities.
    simplified_attacks: Sequence[str]
    assumptions: Sequence[str]


def playable(name: str, deck: Deck, rules: Rules, *, effects: bool = True) -> PlayableDeck:
    _refuse_cards_without_numbers(name, deck, rules)
    cards = deck.cards()
    beneath = {card: rules.cards.basics_beneath(card) for card in cards}
    return PlayableDeck(name, cards, beneath, rules.format, with_effects=effects)


def coverage_of(playable: PlayableDeck, deck: Deck) -> Coverage:
    _, copies, plan = playable.side()
    pieces = list(dict.fromkeys(copies))
    attacks = (f"{p.name}'s {m.attack.name}" for p in pieces for m in p.moves if _is_simplified(m))
    guessed = dict.fromkeys(str(entry.card) for entry in deck.entries if _is_a_guess(entry))
    notes = [f"With no print to go by, it plays {listed(guessed)}."] if guessed else []
    notes += [f"{entry.match.doubt}." for entry in deck.entries if entry.match.is_a_guess]
    if plan.aim[plan.attacker] is None:
        notes.append(f"The deck's Energy pays for no attack of {plan.attacker}.")
    unmodelled = dict.fromkeys(piece.name for piece in pieces if piece.unmodelled)
    return Coverage(plan.attacker.name, list(unmodelled), list(dict.fromkeys(attacks)), notes)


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


def _is_simplified(move: Move) -> bool:
    """The card data has no rules text, but these attacks cannot be all that they seem."""
    attack = move.attack
    does_nothing = not (attack.damage or attack.inflicts or attack.inflicts_on_heads or move.effect)
    return does_nothing or not (attack.damage or "0").isdigit()
