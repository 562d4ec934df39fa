"""What the advice for beginners shares. The figures are those of the official ready-made decks."""

from functools import lru_cache

from deckcheck.cards.card import Category
from deckcheck.decklist.deck import Deck
from deckcheck.formats.rules import FormatOnDay

POKEMON, BASICS, ENERGY, DRAW_CARDS, SEARCH_CARDS = 19, 12, 18, 8, 6
FEWEST_BASICS = 8
_SENSIBLE_ENERGY = 12, 20
_PLAIN_CARDS_AT_A_TOURNAMENT = 16, 25  # Pokémon with no Ability; those and basic Energy.


def scaled(count: float, rules: FormatOnDay) -> int:
    """A count for 60 cards, in a deck of this format's size."""
    return round(count * rules.format.size / 60)


def is_nearly_whole(deck: Deck, rules: FormatOnDay) -> bool:
    """Nothing useful can be said of the shape of a few lines, or of a whole collection."""
    return 5 * abs(deck.size - rules.format.size) <= rules.format.size


@lru_cache(maxsize=1)  # Several rules ask it of one deck in turn.
def is_built_to_search(deck: Deck, rules: FormatOnDay) -> bool:
    """A deck that is mostly Trainers and Abilities fetches what it needs, and bends the rules."""
    pokemon = energy = 0
    for entry in deck.entries:
        if (card := entry.match.card).is_basic_energy:
            energy += entry.copies
        elif card.is_pokemon and not card.abilities:
            pokemon += entry.copies
    most_pokemon, most = (scaled(each, rules) for each in _PLAIN_CARDS_AT_A_TOURNAMENT)
    return pokemon <= most_pokemon and pokemon + energy <= most


def energy_to_play(deck: Deck, rules: FormatOnDay) -> int:
    """As much as the deck has, within reason."""
    least, most = (scaled(each, rules) for each in _SENSIBLE_ENERGY)
    return min(max(deck.make_up[Category.ENERGY], least), most)


def unknown_copies(deck: Deck) -> int:
    """They may be just what the deck seems to lack."""
    return sum(entry.copies for entry in deck.inexact if not entry.match.is_known)
