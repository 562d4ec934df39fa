"""Give the card counts that the advice for beginners and the deck builder aim for.

The figures are those of the official ready-made decks, and are for 60 cards.
"""

from functools import lru_cache

from deckcheck.cards.card import Category
from deckcheck.decklist.deck import Deck
from deckcheck.formats.rules import FormatOnDay

POKEMON = 19
BASICS = 12
ENERGY = 18
DRAW_CARDS = 8
SEARCH_CARDS = 6
FEWEST_BASICS = 8
_LEAST_ENERGY = 12
_MOST_ENERGY = 20
# The limits for a tournament deck. Plain cards are Pokémon with no Ability, and basic Energy.
_MOST_PLAIN_POKEMON = 16
_MOST_PLAIN_CARDS = 25


def scale_to_deck_size(count: float, rules: FormatOnDay) -> int:
    """Scale a count for 60 cards to this format's deck size."""
    return round(count * rules.format.size / 60)


def is_nearly_whole(deck: Deck, rules: FormatOnDay) -> bool:
    """Return whether a deck is within a fifth of its format's size.

    Advice on a deck's shape is useless for a few lines, or for a whole collection.
    """
    return 5 * abs(deck.size - rules.format.size) <= rules.format.size


@lru_cache(maxsize=1)  # Several rules ask it of one deck in turn.
def is_built_to_search(deck: Deck, rules: FormatOnDay) -> bool:
    """Return whether a deck is mostly Trainers and Abilities, as tournament decks are.

    Such a deck fetches what it needs, so the rules of thumb for a first deck do not apply.
    """
    pokemon = energy = 0
    for entry in deck.entries:
        card = entry.match.card
        if card.is_basic_energy:
            energy += entry.copies
        elif card.is_pokemon and not card.abilities:
            pokemon += entry.copies
    has_few_plain_pokemon = pokemon <= scale_to_deck_size(_MOST_PLAIN_POKEMON, rules)
    return has_few_plain_pokemon and pokemon + energy <= scale_to_deck_size(
        _MOST_PLAIN_CARDS, rules
    )


def energy_to_play(deck: Deck, rules: FormatOnDay) -> int:
    """Return the deck's number of Energy cards, brought within a sensible range."""
    least, most = scale_to_deck_size(_LEAST_ENERGY, rules), scale_to_deck_size(_MOST_ENERGY, rules)
    return min(max(deck.make_up[Category.ENERGY], least), most)


def unknown_copies(deck: Deck) -> int:
    """Count the cards that were not identified, which may be just what the deck seems to lack."""
    return sum(entry.copies for entry in deck.inexact if not entry.match.is_known)
