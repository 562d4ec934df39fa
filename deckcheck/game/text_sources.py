"""Choose between a card's compiled effects and those written out in `game/cards`.

`library` and `roles` both ask here, and then load the effects from the source that was chosen.
"""

from collections.abc import Container

from deckcheck.cards.card import UNKNOWN_EFFECT, Card, Tag


def text_sources(card: Card, written: Container[str]) -> dict[str, str]:
    """Map the name of each Ability, or of the Trainer or the Energy, to the source of its effects.

    A source is a key of `written`, a compiled line from the card table, or "" if there is neither.
    """
    if card.is_basic_energy or (card.is_pokemon and not card.abilities):
        return {}
    lines = ["" if line == UNKNOWN_EFFECT else line for line in card.effects]
    if not card.is_pokemon:
        # A written Trainer is preferred, since its wording may be newer than any in the table.
        is_written = card.name in written and Tag.NOT_A_REPRINT not in card.tags
        return {card.name: card.name if is_written else "".join(lines)}
    if not lines:
        lines = [""] * len(card.abilities)
    sources = {}
    for ability, line in zip(card.abilities, lines, strict=True):
        key = f"{card.name} / {ability}"
        # Two Pokémon can share both names and still differ, so here a compiled line is preferred.
        sources[ability] = key if not line and key in written else line
    return sources
