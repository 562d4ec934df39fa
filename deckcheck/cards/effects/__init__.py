"""What cards do, as typed, immutable values. Import it whole: `from … import effects as fx`.

`values` pick and count, `steps` act, `modifiers` last, and `walk` and `estimates` read them.
"""

from deckcheck.cards.effects.estimates import *
from deckcheck.cards.effects.modifiers import *
from deckcheck.cards.effects.steps import *
from deckcheck.cards.effects.values import *
from deckcheck.cards.effects.walk import *
from deckcheck.cards.filters import Cards as Cards
