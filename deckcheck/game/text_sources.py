"""Which of a card's effects are played: those compiled from its text, or written ones."""

from collections.abc import Container

from deckcheck.cards.card import UNKNOWN_EFFECT, Card, Tag


def text_sources(card: Card, written: Container[str]) -> dict[str, str]:
    """For each Ability, or the Trainer or the Energy: a written name, a compiled line, or ""."""
    if card.is_basic_energy or (card.is_pokemon and not card.abilities):
        return {}
    lines = ["" if line == UNKNOWN_EFFECT else line for line in card.effects]
    if not card.is_pokemon:
        # A written Trainer comes first, as its wording may be later than any in the table.
        is_written = card.name in written and Tag.NOT_A_REPRINT not in card.tags
        return {card.name: card.name if is_written else "".join(lines)}
    # Two Pokémon can share both names and still differ, so here the compiled one comes first.
    keys = [f"{card.name} / {name}" for name in card.abilities]
    return {
        name: line or (key if key in written else "")
        for name, key, line in zip(card.abilities, keys, lines or [""] * len(keys), strict=True)
    }
