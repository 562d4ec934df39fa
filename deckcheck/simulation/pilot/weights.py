"""The pilot's taste. All worths are in one unit."""

# The goal.
GOAL = 20_000  # For being sure of it.
LEAST_FOR_A_PLACE = 10  # In a drill, what a Basic must gain to take a place on the Bench.
GAME_IN_A_DRILL = 0.05  # What is left of every other worth while only the goal matters.
SETTLED = 0.985  # From this chance on, the goal needs no more searches or draws.
NEXT_ATTACK = 200  # With no goal: for the main attacker being ready now.
TURNS_OF_SET_UP = 6
A_TURN_LATER = 0.6  # What is left of that for each turn of waiting.
LEAST_ATTACKER = 0.45  # The rank below which a Pokémon is not worth hurrying for.

# The chance of getting a card in time.
LEAST_SEEN = 0.25  # Cards. With no hope at all, one miss would be as good as another.
CARDS_FOR_A_SEARCH, CARDS_FOR_ANY_CARD = 3, 8  # Seeing so many is about as good as one search.
SHARE_OF_A_LOOK = 0.3  # Of the cards looked at, when only some kind may be taken.
SURE_IN_HAND, SURE_BY_SEARCH, SURE_AT_A_PRICE, SURE_LATER = 0.995, 0.98, 0.94, 0.93
SURE_IN_A_CHAIN = 0.98  # Of a search that may have to find another card that searches.
OUT_BY_ITEM, OUT_AT_A_PRICE, OUT_BY_SUPPORTER, OUT_BY_DISCARDING = 0.9, 0.75, 0.55, 0.4
EVOLUTION_NOT_HELD, EVOLUTION_NOT_HELD_NOW = 0.5, 0.1  # That a spare Basic will come to draw.
BY_LUCK = 0.6  # Cards that may come are worth less than as many, on average, that will.
ANOTHER_NOT_HELD = 0.6
NOT_YET = 0.15  # That a partner, the Active Spot or a price will be there after all.
AT_A_LOSS = 0.6  # What a search is worth when its price is a card that is needed.
AT_TIMES = 0.4  # That a card's condition will hold.
FROM_THE_DISCARD = 0.03

# Pokémon in play. A line's are multiplied by its rank, which is 1 for the main attacker's.
LINE, STAGE, FULLY_GROWN = 30, 28, 14
ANY_STAGE = 8
ANOTHER_OF_A_LINE = 0.78
HELPER, QUIET_HELPER = 30, 9
HELPER_TO_BE = 0.45  # For another stage of its line.
ANOTHER_HELPER = 0.65
ENERGY_NEEDED, ENERGY_COMPLETE, ENERGY_SPARE, ENERGY_AS_FUEL = 27, 14, 4, 11
BENCH_PLACE, LAST_BENCH_PLACES = 2, 6
ALONE, ONLY_TWO = 90, 12
TOOL, STADIUM, THEIR_STADIUM = 12, 9, 8

# Cards in the hand.
UNSEEN_CARD, FOUND_CARD = 13, 14
SPARE_CARD, USEFUL_CARD, SEARCH_CARD, FIRST_ENERGY, FIRST_SUPPORTER = 1, 3, 5, 10, 24
GUST_CARD = 12
A_GOOD_SUPPORTER = 7  # Cards. One that brings fewer is worth less.
LEAST_HUNGER, HUNGER = 0.4, 0.5  # An Energy is worth more beside an attacker that lacks some.
UNUSED_SUPPORTER = 16  # The loss of a turn in which none is played.
PLAYABLE_SOON, PLAYABLE_SOME_DAY = 0.3, 0.1  # Of what a Pokémon would add in play.
PLAYABLE_NOW = 3.5  # So many times more again, for an evolution that can go down at once.
TO_PLAY_AGAIN = 0.6  # Of the worth of a Pokémon that goes back to the hand or the deck.
THIN_DECK, CARD_OF_A_THIN_DECK = 8, 22

# Blows.
WIN, PRIZE = 10_000, 170
THEIR_ENERGY, THEIR_STAGE, THEIR_CARD = 16, 14, 5
DAMAGE_SHARE = 0.7  # Of a Pokémon's worth, for all its HP short of the Knock Out.
FOCUS = 1.15  # Above 1, damage is worth more where there is some already.
ANY_DAMAGE = 0.05  # For each HP.
OWN_HARM = 0.9
EXPOSURE = 0.2  # Of the harm that their next attack would do to the Active Pokémon.
DOOMED = 0.2  # Of what has been put into it, if that attack would Knock it Out.
BY_ATTACHING, BY_RETREATING = 0.9, 0.95  # Of an attack that needs one more play.
CONDITIONS = {"Asleep": 14, "Burned": 12, "Confused": 16, "Paralyzed": 35, "Poisoned": 12}
LASTING_EFFECT, RESTING = 12, 22
STRANDED = 6  # For each Energy that a Pokémon that is dragged up lacks to retreat.
