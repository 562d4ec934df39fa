"""Set the pilot's weights. Those that are not factors, chances or counts are points of score."""

# The goal.
GOAL_MET = 20_000
MIN_GAIN_TO_BENCH = 10  # While only the goal matters, a Basic is Benched only if it gains this.
NON_GOAL_FACTOR = 0.05  # While only the goal matters, every other score is multiplied by this.
SETTLED_CHANCE = 0.985  # From this chance on, the goal needs no more searches or draws.
ATTACKER_READY = 200  # With no goal, this is the score for the main attacker being ready now.
LAST_SET_UP_TURN = 6  # After this turn, being ready is no longer scored.
DELAY_FACTOR = 0.6  # This much of that score is left after each turn of waiting.
MIN_ATTACKER_RANK = 0.45  # A Pokémon of a lower rank is not worth hurrying for.

# The chance of getting a card in time. These are chances, or numbers of cards.
MIN_CARDS_SEEN = 0.25  # With no hope at all, one way to miss would be as good as another.
CARDS_PER_SEARCH, CARDS_PER_FREE_SEARCH = 3, 8  # A search for some kind, or any card, in draws.
FILTERED_LOOK_FACTOR = 0.3  # A card that is looked at counts this much if only some may be taken.
CHANCE_IN_HAND = 0.995  # A card that is held will be there when it is needed.
CHANCE_BY_SEARCH = 0.98  # So will a card that a search can fetch.
CHANCE_WITH_PRICE = 0.94  # This applies in addition if the search has a price.
CHANCE_LATER = 0.93  # A play that is planned for a later turn will happen.
CHANCE_BY_CHAINED_SEARCH = 0.98  # The search may have to find another card that searches.
# Drawing a card that leads to the wanted one counts as this much of drawing the card itself.
OUT_BY_ITEM, OUT_WITH_PRICE, OUT_BY_SUPPORTER, OUT_BY_DISCARDING = 0.9, 0.75, 0.55, 0.4
CHANCE_TO_FIND_EVOLUTION, CHANCE_TO_FIND_EVOLUTION_NOW = 0.5, 0.1  # It is one that draws cards.
CHANCE_TO_FIND_ANOTHER = 0.6  # This applies again for each further copy of that evolution.
UNDRAWN_SUPPORTER_FACTOR = 0.6  # Cards that may come are worth less than the same average for sure.
CHANCE_IF_NOT_READY = 0.15  # A missing partner, Active Spot or price will be there after all.
COSTLY_PRICE_FACTOR = 0.6  # A search is worth less when its price is a card that is needed.
CHANCE_CONDITION_HOLDS = 0.4  # This is for any other condition of a card.
CHANCE_FROM_DISCARD = 0.03  # A card of which the deck has no copy left will come back.

# Pokémon in play. The first three are multiplied by the line's rank: 1 for the main attacker's.
LINE_IN_PLAY = 30
RANKED_STAGE = 28  # For each stage above Basic.
FULLY_EVOLVED = 14  # For being the best attacker of its line.
ANY_STAGE = 8  # For each stage above Basic, whatever the rank.
DUPLICATE_LINE_FACTOR = 0.78  # For each better Pokémon of the same line in play.
WASTED_ABILITY = 30  # It works on Benching, but the Pokémon is put into play at set-up.
ANY_ENERGY = 4  # For each attached Energy.
ENERGY_TOWARD_COST = 27  # For each that pays part of the cost of the line's best attack.
ATTACK_COST_PAID = 14  # This is multiplied by the square of the share of that cost that is paid.
PER_POKEMON_PENALTY, CROWDED_BENCH_PENALTY = 2, 6  # The second is for the last places.
LONE_POKEMON_PENALTY, TWO_POKEMON_PENALTY = 90, 12
TOOL_ATTACHED, OWN_STADIUM, THEIR_STADIUM = 12, 9, 8

# Cards in the hand.
DRAWN_CARD, SEARCHED_CARD = 13, 14  # For a card that an effect brings, before it is known.
SPARE_CARD = 1  # The least that a Pokémon scores.
USEFUL_CARD = 3  # Any other card that does something.
SEARCH_CARD = 5  # A card that draws, searches or skips a stage.
FIRST_ENERGY, FIRST_SUPPORTER = 10, 24  # Further ones score a third, a fifth, and so on.
GUST_CARD = 12  # It switches in one of the opponent's Benched Pokémon.
GOOD_SUPPORTER_CARDS = 7  # A Supporter that brings fewer cards than this scores less.
BASE_ENERGY_DEMAND, ENERGY_DEMAND_PER_RANK = 0.4, 0.5  # The rank is of an attacker that lacks some.
NO_SUPPORTER_PENALTY = 16  # For a turn in which none is played.
PLAYABLE_SOON_FACTOR, PLAYABLE_LATER_FACTOR = 0.3, 0.1  # Of what a Pokémon would add in play.
EVOLVES_NOW_FACTOR = 3.5  # An evolution that can be played at once adds its gain this many times.
REPLAY_FACTOR = 0.6  # A Pokémon that goes back to the hand or the deck keeps this much.
THIN_DECK_SIZE, THIN_DECK_CARD = 8, 22  # Below this many cards, each card of the deck scores this.

# Damage and other effects on Pokémon.
WIN, PRIZE = 10_000, 170
THEIR_ENERGY, THEIR_STAGE, THEIR_CARD = 16, 14, 5  # For making the opponent lose one.
DAMAGE_FACTOR = 0.7  # Damage just short of a Knock Out scores this much of the Knock Out.
DAMAGE_EXPONENT = 1.15  # Above 1, damage scores more where there is some already.
DAMAGE_PER_HP = 0.05
OWN_HARM_FACTOR = 0.9  # Harm to the pilot's own Pokémon counts this much against it.
THREAT_FACTOR = 0.2  # Of the harm that the opponent's next attack would do to the Active Pokémon.
DOOMED_FACTOR = 0.2  # Of what has been put into that Pokémon, if the attack would Knock it Out.
AFTER_ATTACHING_FACTOR, AFTER_RETREATING_FACTOR = 0.9, 0.95  # An attack needs that play first.
CONDITIONS = {"Asleep": 14, "Burned": 12, "Confused": 16, "Paralyzed": 35, "Poisoned": 12}
LASTING_EFFECT = 12  # For an effect that outlasts the turn.
OWN_RESTRICTION_PENALTY = 22  # For an effect such as "this Pokémon can't attack next turn".
STRANDED_PER_ENERGY = 6  # For each Energy that a gusted Pokémon lacks to retreat.
