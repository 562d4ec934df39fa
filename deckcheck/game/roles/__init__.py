"""What a Trainer or an Ability is for, and what it needs in the deck."""

from collections.abc import Collection, Mapping
from functools import cache, lru_cache
from pathlib import Path

from deckcheck.cards.card import Card, Tag
from deckcheck.formats.rules import FormatOnDay
from deckcheck.game.roles.uses import CardRole, CardUse
from deckcheck.support.data import kept_like_bytecode

__all__ = [
    "CARD_FLOW",
    "CardRole",
    "CardUse",
    "common_cards",
    "is_dead",
    "live_uses",
    "role_of",
    "roles_of",
    "uses_of",
]

CARD_FLOW = frozenset(
    {CardRole.DRAW, CardRole.FIND_POKEMON, CardRole.FIND_ENERGY, CardRole.FIND_TRAINERS}
)
# Each was printed as a common or an uncommon. The likeliest to be in a shop's bulk box come first.
_COMMON = (
    *("Professor's Research", "Lillie's Determination", "Nemona", "Cheren", "Judge"),
    *("Ultra Ball", "Nest Ball", "Poké Pad", "Great Ball", "Switch"),
)
_SOURCES = ("game/roles/*.py", "game/cards/*.py", "cards/effects/*.py", "cards/*.py")


@lru_cache(maxsize=1 << 14)
def uses_of(card: Card) -> tuple[CardUse, ...]:
    """The chief one first. None are known for a card that `game/cards` does not have."""
    if card.is_pokemon:
        known = (_written().get(f"{card.name} / {name}", ()) for name in card.abilities)
        return sum(known, ())
    return () if Tag.NOT_A_REPRINT in card.tags else _written().get(card.name, ())


@lru_cache(maxsize=1 << 14)
def roles_of(card: Card) -> frozenset[CardRole]:
    return frozenset(use.role for use in uses_of(card))


def role_of(card: Card) -> CardRole | None:
    return uses[0].role if (uses := uses_of(card)) else None


def live_uses(card: Card, deck: Collection[Card]) -> list[CardUse]:
    """Those that have something to act on."""
    return [use for use in uses_of(card) if not (use.needs and use.lacks(card, deck))]


def is_dead(card: Card, deck: Collection[Card]) -> bool:
    """Whether it has uses, and none has anything to act on."""
    uses = uses_of(card)
    for use in uses:
        if not (use.needs and use.lacks(card, deck)):
            return False
    return bool(uses)


def common_cards(rules: FormatOnDay) -> list[Card]:
    """Cheap cards that draw or search in any deck, in the newest prints that are legal."""
    return list(filter(None, map(rules.newest_legal_print, _COMMON)))


@cache
def _written() -> Mapping[str, tuple[CardUse, ...]]:
    """Importing the written cards would add a sixth to the time of `validate`."""

    def read() -> Mapping[str, tuple[CardUse, ...]]:
        from deckcheck.cards.card import Kind
        from deckcheck.game.cards import ABILITIES, CARDS
        from deckcheck.game.cards.energy import SPECIAL_ENERGY
        from deckcheck.game.cards.tools_and_stadiums import STADIUMS
        from deckcheck.game.roles.reading import uses_in

        kinds = dict.fromkeys(SPECIAL_ENERGY, Kind.SPECIAL_ENERGY) | dict.fromkeys(
            STADIUMS, Kind.STADIUM
        )
        return {
            n: uses_in(text, kinds.get(n, Kind.ITEM)) for n, text in (CARDS | ABILITIES).items()
        }

    here = Path(__file__)
    sources = [p for each in _SOURCES for p in sorted(here.parents[2].glob(each))]
    return kept_like_bytecode(here, sources, read)
