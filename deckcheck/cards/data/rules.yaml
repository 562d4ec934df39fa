# The game in order, for `deckcheck explain rules`. A plain item is a word of the glossary, whose
# meaning stands there; `text` is a paragraph of its own.
What you need:
  - text: >-
      Two players, each with a deck, a coin, dice or counters for damage, and a marker each for
      Poison and Burn. You win by Knocking Out the other player's Pokémon.
  - deck
Set-up: [setup, mulligan, prizes]
A turn: [turn, first-turn, evolution, retreat, attack, damage, knock-out]
Special Conditions: [special-condition, poisoned, burned, asleep, paralyzed, confused, checkup]
Winning: [winning]
