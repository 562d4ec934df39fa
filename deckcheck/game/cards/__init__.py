"""The Trainers, Special Energy and Abilities, written out in the vocabulary of effects."""

from deckcheck.cards.effects import CardText
from deckcheck.game.cards.abilities import REACTING_ABILITIES, USED_ABILITIES
from deckcheck.game.cards.energy import SPECIAL_ENERGY
from deckcheck.game.cards.items import ITEMS
from deckcheck.game.cards.standing_abilities import STANDING_ABILITIES
from deckcheck.game.cards.supporters import SUPPORTERS
from deckcheck.game.cards.tools_and_stadiums import STADIUMS, TOOLS

# By the card's name, or by "Card name / Ability name".
WRITTEN: dict[str, CardText] = {
    **ITEMS,
    **SUPPORTERS,
    **TOOLS,
    **STADIUMS,
    **SPECIAL_ENERGY,
    **USED_ABILITIES,
    **REACTING_ABILITIES,
    **STANDING_ABILITIES,
}
