"""Cards that are written out in the vocabulary of effects, rather than compiled from their text.

A card is here if the grammar cannot read it, or if it came after the bundled table: the staples
have no text, and neither has a card store from an earlier release.
"""

from deckcheck.effects import CardText
from deckcheck.game.cards.abilities import ABILITIES
from deckcheck.game.cards.energy import SPECIAL_ENERGY
from deckcheck.game.cards.items import ITEMS
from deckcheck.game.cards.supporters import SUPPORTERS
from deckcheck.game.cards.tools_and_stadiums import STADIUMS, TOOLS

# By the card's name, or by "Card name / Ability name".
WRITTEN: dict[str, CardText] = ITEMS | SUPPORTERS | TOOLS | STADIUMS | SPECIAL_ENERGY | ABILITIES
