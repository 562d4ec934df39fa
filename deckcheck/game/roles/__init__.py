"""Say what a Trainer, an Energy or an Ability is for, and what it needs in the deck.

The checks, the odds, the card search and the deck builder ask here. `reading` works out the answers
from a card's effects, and those for the bundled cards are kept on disk.
"""

from collections.abc import Collection, Mapping
from functools import cache, lru_cache
from pathlib import Path

from deckcheck.cards.card import Card, Kind
from deckcheck.cards.store import BUNDLED, bundled_table
from deckcheck.formats.rules import FormatOnDay
from deckcheck.game.roles.uses import CardRole, CardUse
from deckcheck.game.text_sources import text_sources
from deckcheck.support.data import cache_on_disk

__all__ = [
    "DRAW_AND_SEARCH_ROLES",
    "CardRole",
    "CardUse",
    "common_cards",
    "is_dead",
    "live_uses",
    "main_role_of",
    "roles_of",
    "uses_of",
]

# The roles of cards that draw or search.
DRAW_AND_SEARCH_ROLES = frozenset(
    {CardRole.DRAW, CardRole.FIND_POKEMON, CardRole.FIND_ENERGY, CardRole.FIND_TRAINERS}
)
# Each was printed as a common or an uncommon. The likeliest to be in a shop's bulk box come first.
_COMMON_CARD_NAMES = (
    "Professor's Research",
    "Lillie's Determination",
    "Nemona",
    "Cheren",
    "Judge",
    "Ultra Ball",
    "Nest Ball",
    "Poké Pad",
    "Great Ball",
    "Switch",
)
# A change to any of these files makes the uses that are kept on disk out of date.
_SOURCE_PATTERNS = ("game/roles/*.py", "game/cards/*.py", "effects/*.py", "cards/*.py")


@lru_cache(maxsize=1 << 14)
def uses_of(card: Card) -> tuple[CardUse, ...]:
    """Return the things that a card does, the main one first. An unknown effect gives no uses."""
    sources = [source for source in text_sources(card, _bundled_uses()).values() if source]
    uses = tuple(use for source in sources for use in _look_up_uses(source))
    # Whatever else an Energy does, it pays for attacks, which a first use of size 0 stands for.
    # An Energy that only some Pokémon may hold has such a use already.
    if card.kind is Kind.SPECIAL_ENERGY and sources and not (uses and uses[0].size == 0):
        return (CardUse(CardRole.ATTACH, 0), *uses)
    return uses


def roles_of(card: Card) -> frozenset[CardRole]:
    """Return the roles of all the card's uses."""
    return frozenset(use.role for use in uses_of(card))


def main_role_of(card: Card) -> CardRole | None:
    """Return the card's main role, or None if it has no known use."""
    uses = uses_of(card)
    return uses[0].role if uses else None


def live_uses(card: Card, deck: Collection[Card]) -> list[CardUse]:
    """Return the card's uses for which the deck holds everything that they need."""
    return [use for use in uses_of(card) if not (use.needs and use.find_unmet_need(card, deck))]


def is_dead(card: Card, deck: Collection[Card]) -> bool:
    """Return whether the card has uses, but the deck lacks something for every one of them."""
    uses = uses_of(card)
    for use in uses:
        if not (use.needs and use.find_unmet_need(card, deck)):
            return False
    return bool(uses)


def common_cards(rules: FormatOnDay) -> list[Card]:
    """Return the cheap Trainers that help any deck and are legal, in their newest legal prints."""
    prints = (rules.newest_legal_print(name) for name in _COMMON_CARD_NAMES)
    return [card for card in prints if card]


def _look_up_uses(source: str) -> tuple[CardUse, ...]:
    """Return the uses for a written card's key or a compiled line, reading them if it is new."""
    bundled = _bundled_uses()
    return bundled[source] if source in bundled else _read_uses(source)


def _read_uses(source: str) -> tuple[CardUse, ...]:
    """Load the effects for a written card's key or a compiled line, and work out their uses."""
    from deckcheck.game.library import load_card_text
    from deckcheck.game.roles.reading import read_uses

    return read_uses(load_card_text(source))


@cache
def _bundled_uses() -> Mapping[str, tuple[CardUse, ...]]:
    """Return the uses of all written and bundled cards, by source.

    They are kept on disk, because working them out would make `validate` a sixth slower.
    """

    def read_all() -> Mapping[str, tuple[CardUse, ...]]:
        """Work out the uses of every written card and every card text in the bundled table."""
        from deckcheck.effects.storage import dump_effect, is_a_card_text
        from deckcheck.game.cards import WRITTEN

        written_lines = map(dump_effect, WRITTEN.values())
        bundled_lines = filter(is_a_card_text, bundled_table().effect_lines())
        return {source: _read_uses(source) for source in (*WRITTEN, *written_lines, *bundled_lines)}

    this_file = Path(__file__)
    package = this_file.parents[2]
    files = [path for pattern in _SOURCE_PATTERNS for path in sorted(package.glob(pattern))]
    return cache_on_disk(this_file, [*files, BUNDLED], read_all)
