"""What a Trainer or an Ability is for, and what it needs in the deck."""

from collections.abc import Collection, Mapping
from functools import cache, lru_cache
from pathlib import Path

from deckcheck.cards.card import Card, Kind
from deckcheck.cards.store import BUNDLED, bundled_table
from deckcheck.formats.rules import FormatOnDay
from deckcheck.game.roles.uses import CardRole, CardUse
from deckcheck.game.text_sources import text_sources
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
_SOURCES = ("game/roles/*.py", "game/cards/*.py", "effects/*.py", "cards/*.py")


@lru_cache(maxsize=1 << 14)
def uses_of(card: Card) -> tuple[CardUse, ...]:
    """The chief one first. None are known for a card whose effect is not."""
    sources = list(filter(None, text_sources(card, _shipped()).values()))
    uses = tuple(use for source in sources for use in _uses_from(source))
    # Whatever else an Energy does, it pays for attacks wherever it can be attached.
    if card.kind is Kind.SPECIAL_ENERGY and sources and not (uses and uses[0].size == 0):
        return (CardUse(CardRole.ATTACH, 0), *uses)
    return uses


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


def _uses_from(source: str) -> tuple[CardUse, ...]:
    return _shipped()[source] if source in _shipped() else _read(source)


def _read(source: str) -> tuple[CardUse, ...]:
    from deckcheck.game.library import text_from
    from deckcheck.game.roles.reading import uses_in

    return uses_in(text_from(source))


@cache
def _shipped() -> Mapping[str, tuple[CardUse, ...]]:
    """Those of the written and the bundled cards. Reading them would add a sixth to `validate`."""

    def read_all() -> Mapping[str, tuple[CardUse, ...]]:
        from deckcheck.effects.storage import dump_effect, is_a_card_text
        from deckcheck.game.cards import WRITTEN

        lines = filter(is_a_card_text, bundled_table().effect_lines())
        return {
            each: _read(each) for each in (*WRITTEN, *map(dump_effect, WRITTEN.values()), *lines)
        }

    here = Path(__file__)
    sources = [p for each in _SOURCES for p in sorted(here.parents[2].glob(each))]
    return kept_like_bytecode(here, [*sources, BUNDLED], read_all)
