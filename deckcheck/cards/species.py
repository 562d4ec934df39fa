"""A best guess at a Pokémon that the data lacks, from older cards of its species."""

import re

from deckcheck.cards.card import Card, Kind
from deckcheck.cards.database import CardDatabase
from deckcheck.cards.names import OWNER, species_names

ORDINARY_STAGES = (Kind.BASIC, Kind.STAGE_1, Kind.STAGE_2)
_RECENT_CARDS = 5


def guess_pokemon(
    name: str, cards: CardDatabase, *, any_word: bool = False, stage: Kind | None = None
) -> Card | None:
    """`any_word` also looks for the species among words that are no known owner or form."""
    for species in species_names(name, any_word=any_word):
        relatives = [card for card in cards.named(species) if _is_ordinary(card)]
        # One odd card, such as the Basic Shedinja, does not speak for its species.
        usual = stage or (relatives and _commonest_stage(relatives))
        if model := next((card for card in relatives if card.kind is usual), None):
            owner = re.match(OWNER, name)
            earlier = re.sub(OWNER, "", model.evolves_from)
            evolves_from = f"{owner[0] if owner else ''}{earlier}" if earlier else ""
            return Card(name, model.kind, evolves_from=evolves_from)
    return None


def _commonest_stage(relatives: list[Card]) -> Kind:
    stages = [card.kind for card in relatives[:_RECENT_CARDS]]
    return max(stages, key=stages.count)


def _is_ordinary(card: Card) -> bool:
    # A Pokémon-EX is Basic whatever its species' stage.
    return card.kind in ORDINARY_STAGES and not card.name.endswith("-EX")
