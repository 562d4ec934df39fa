"""Describe what cards do, as typed, immutable values.

Import the package whole: `from deckcheck import effects as fx`. `values` picks out cards and
Pokémon and counts them, `steps` holds the actions, and `modifiers` holds the lasting changes.
`walk` and `estimates` help other code to read an effect. `grammar` makes effects from printed text,
and `deckcheck.game` runs them.
"""

from deckcheck.cards.filters import Cards as Cards
from deckcheck.effects.estimates import *
from deckcheck.effects.modifiers import *
from deckcheck.effects.steps import *
from deckcheck.effects.values import *
from deckcheck.effects.walk import *
