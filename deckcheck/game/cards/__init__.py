"""Collect the cards whose effects are written out here, rather than compiled from their text.

A card is here if the grammar cannot read it, or if it is newer than the bundled table. A newer card
may have no text to compile: the staples have none, and nor does a card store from an earlier
release. `library` joins these effects to the cards.
"""

from deckcheck.effects import CardText
from deckcheck.game.cards.abilities import ABILITIES
from deckcheck.game.cards.energy import SPECIAL_ENERGY
from deckcheck.game.cards.items import ITEMS
from deckcheck.game.cards.supporters import SUPPORTERS
from deckcheck.game.cards.tools_and_stadiums import STADIUMS, TOOLS

# Keyed by the card's name, or by "Card name / Ability name".
WRITTEN: dict[str, CardText] = ITEMS | SUPPORTERS | TOOLS | STADIUMS | SPECIAL_ENERGY | ABILITIES
