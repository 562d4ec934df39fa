"""List the rules that can forbid an action. `legality` returns them, and players see their text."""

from enum import StrEnum


class Refusal(StrEnum):
    """The reason why an action is not allowed. Its value states the rule."""

    GAME_OVER = "the game is over"
    NOT_IN_HAND = "a card is played from the hand"
    NOT_YOURS = "the Pokémon must be yours and in play"
    NOT_ASKED = "that does not answer the question being asked"
    LOCKED = "an effect keeps this card from being played"
    WRONG_KIND = "that kind of card is not played this way"

    BENCH_FULL = "the Bench holds 5 Pokémon"
    EVOLVES_FROM = "an evolution goes on the Pokémon that it names"
    EVOLVE_FIRST_TURN = "no Pokémon evolves on its player's first turn"
    EVOLVE_SAME_TURN = "a Pokémon cannot evolve in the turn in which it came into play or evolved"
    ONE_ENERGY = "one Energy may be attached from the hand each turn"

    ONE_RETREAT = "a player may retreat once each turn"
    RETREAT_TO_BENCH = "a retreat needs a Benched Pokémon to take the Active Spot"
    RETREAT_COST = "a retreat discards Energy to the value of its cost"
    CANNOT_RETREAT = "an effect keeps this Pokémon from retreating"
    CANNOT_MOVE = "an Asleep or Paralyzed Pokémon cannot attack or retreat"

    ONE_TOOL = "a Pokémon may hold one Tool"
    ONE_SUPPORTER = "one Supporter may be played each turn"
    SUPPORTER_FIRST_TURN = "the player who goes first plays no Supporter on the first turn"
    ONE_STADIUM = "one Stadium may be played each turn"
    BOTH_HALVES = "a Legendary Stadium is played only with both of its halves"
    SAME_STADIUM = "a Stadium cannot replace one of the same name"

    NO_SUCH_EFFECT = "only an Ability or a Stadium in play can be used, and only when it says"
    ALREADY_USED = "this may be used once each turn"
    CARD_CONDITION = "the card's own condition is not met"
    CARD_PRICE = "the hand lacks the cards that this asks you to discard"
    NO_EFFECT = "a card cannot be used when it would plainly do nothing"

    ATTACK_FIRST_TURN = "the player who goes first cannot attack on the first turn"
    NO_SUCH_ATTACK = "only the Active Pokémon attacks, with one of its own attacks"
    ATTACK_COST = "an attack needs the Energy in its cost"
    CANNOT_ATTACK = "an effect keeps this Pokémon from using that attack"
    ATTACK_ENDS_TURN = "nothing is played after an attack"
    ONCE_A_GAME = "one GX attack and one VSTAR Power may be used each game"
