"""Advise on a deck that has too few Basic Pokémon to start reliably."""

from deckcheck.checks.finding import Findings, advice, rule
from deckcheck.checks.first_decks import (
    BASICS,
    FEWEST_BASICS,
    is_nearly_whole,
    scale_to_deck_size,
    unknown_copies,
)
from deckcheck.decklist.deck import Deck
from deckcheck.formats.rules import FormatOnDay
from deckcheck.odds.mulligan import mulligan_chance


@rule("few-basics", "advice")
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """Give advice if a deck has few Basic Pokémon, with its chance of a mulligan.

    You need a Basic Pokémon in your first hand. A hand with none is a mulligan: you draw a new
    hand, and your opponent may take an extra card. You also lose the game if your only Pokémon in
    play is Knocked Out. You get this advice when the deck has fewer than 8 Basic Pokémon, since
    more than a third of all hands are then mulligans.

    Example: 4 Dreepy TWM 128; 56 Psychic Energy
    To mend it: Play about 12 Basic Pokémon. `deckcheck mulligan` gives the odds for each count.
    """
    is_short = 0 < deck.starters < scale_to_deck_size(FEWEST_BASICS, rules) - unknown_copies(deck)
    if is_short and is_nearly_whole(deck, rules):
        wanted = scale_to_deck_size(BASICS, rules)
        now = float(mulligan_chance(deck.size, deck.starters))
        then = float(mulligan_chance(deck.size, wanted))
        yield advice(
            f"with {deck.starters} Basic Pokémon, {now:.0%} of hands have none to start with, "
            "and each such mulligan gives your opponent a card",
            f"add {wanted - deck.starters} Basic Pokémon: with {wanted}, "
            f"only {then:.0%} of hands have none",
        ).with_weight(wanted - deck.starters)
