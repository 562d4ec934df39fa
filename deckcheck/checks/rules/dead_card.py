"""Advise on Trainers and Special Energy that can do nothing in their deck."""

from collections.abc import Collection

from deckcheck.cards.card import Card
from deckcheck.checks.finding import Finding, Findings, Quote, Severity, copies_in, rule
from deckcheck.checks.first_decks import is_nearly_whole, unknown_copies
from deckcheck.decklist.deck import Deck
from deckcheck.formats.rules import FormatOnDay
from deckcheck.game.roles import is_dead, uses_of
from deckcheck.game.roles.uses import Inflicter
from deckcheck.support import counted, listed


@rule("dead-card", "advice")
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """Give advice if a card needs something that the deck lacks.

    This Trainer or Special Energy can do nothing in this deck. Either it works only with cards that
    the deck lacks, as Rare Candy needs a Stage 2 Pokémon, or nothing in the deck can meet its
    condition. deckcheck can tell this only for the cards that `deckcheck simulate` can play.

    Example: 4 Dreepy TWM 128; 4 Rare Candy SVI 191; 52 Psychic Energy
    To mend it: Replace the card, or add the cards that it needs.
    """
    if not is_nearly_whole(deck, rules) or unknown_copies(deck):
        return
    cards = [card for entry in deck.entries for card in entry.match.cards]
    dead = [
        entry
        for entry in deck.entries
        if not entry.match.card.is_pokemon and is_dead(entry.match.card, cards)
    ]
    if copies := copies_in(dead):
        yield Finding(
            Severity.ADVICE,
            f"{counted(copies, 'card')} of {deck.size} can do nothing in this deck",
            f"replace {'it' if copies == 1 else 'them'} with cards that draw or search, "
            "or add what is needed",
            [Quote(entry.line, _describe_need(entry.card, cards)) for entry in dead],
        ).with_weight(copies)


def _describe_need(card: Card, deck_cards: Collection[Card]) -> str:
    """Say what a card's main use needs that the deck lacks."""
    from deckcheck.effects.naming import (
        describe_card_count,
    )  # It is seldom needed, and slow to import.

    need = uses_of(card)[0].find_unmet_need(card, deck_cards)
    if isinstance(need, Inflicter):
        whose = "your own" if need.on_own_side else "the opponent's"
        conditions = listed(need.conditions, "or")
        return f"{card.name} needs a card that makes {whose} Pokémon {conditions}"
    return f"{card.name} needs {describe_card_count(1, need)}" if need else ""
