"""Guess the stage of a Pokémon from older cards of its species.

The decklist reader uses this for cards that the data lacks, and the download for faulty records.
"""

import re

from deckcheck.cards.card import Card, Kind
from deckcheck.cards.database import CardDatabase
from deckcheck.cards.names import OWNER, species_names

ORDINARY_STAGES = (Kind.BASIC, Kind.STAGE_1, Kind.STAGE_2)
_RECENT_CARDS = 5


def guess_pokemon(
    name: str, cards: CardDatabase, *, any_word: bool = False, stage: Kind | None = None
) -> Card | None:
    """Return a card with the stage and `evolves_from` that its species usually has, or None.

    `any_word` also looks for the species among words that are not a known owner or form. `stage`
    asks for a card of that stage in place of the usual one.
    """
    for species in species_names(name, any_word=any_word):
        relatives = [card for card in cards.named(species) if _has_ordinary_stage(card)]
        if not relatives:
            continue
        # One odd card, such as the Basic Shedinja, must not decide the stage of its species.
        wanted_stage = stage or _most_common_stage(relatives)
        for relative in relatives:
            if relative.kind is wanted_stage:
                evolves_from = re.sub(OWNER, "", relative.evolves_from)
                if evolves_from and (owner := re.match(OWNER, name)):
                    evolves_from = owner[0] + evolves_from
                return Card(name, relative.kind, evolves_from=evolves_from)
    return None


def _most_common_stage(relatives: list[Card]) -> Kind:
    """Return the most common stage among the first few prints, which are the newest."""
    stages = [card.kind for card in relatives[:_RECENT_CARDS]]
    return max(stages, key=stages.count)


def _has_ordinary_stage(card: Card) -> bool:
    """Return whether the card is a Basic, Stage 1 or Stage 2 that shows its species' stage."""
    # A Pokémon-EX is Basic whatever its species' stage.
    return card.kind in ORDINARY_STAGES and not card.name.endswith("-EX")
