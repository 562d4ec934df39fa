"""What cards do, as typed, immutable values. Import it whole: `from … import effects as fx`.

`values` pick and count, `steps` act, `modifiers` last, and `walk` and `estimates` read them.
"""

from deckcheck.cards.filters import Cards as Cards
from deckcheck.effects.estimates import *
from deckcheck.effects.modifiers import *
from deckcheck.effects.steps import *
from deckcheck.effects.values import *
from deckcheck.effects.walk import *
