"""Using an effect: its conditions, its price and its steps."""

from dataclasses import dataclass

from deckcheck.game.card_steps import discard_from_hand
from deckcheck.game.pieces import Effect, Situation, Step, Timing
from deckcheck.game.rules import Rule
from deckcheck.game.state import Game, Pokemon


@dataclass(frozen=True)
class Conditional:
    situation: Situation
    step: Step

    def possible(self, game: Game, source: Pokemon | None) -> bool:
        return self.situation(game, source) and self.step.possible(game, source)

    def run(self, game: Game, source: Pokemon | None) -> None:
        if self.situation(game, source):
            self.step.run(game, source)


@dataclass(frozen=True)
class OnHeads:
    step: Step

    def possible(self, game: Game, source: Pokemon | None) -> bool:
        return self.step.possible(game, source)

    def run(self, game: Game, source: Pokemon | None) -> None:
        if game.flip():
            self.step.run(game, source)


def effect_refusal(
    game: Game, effect: Effect, source: Pokemon | None, *, from_hand: bool = False
) -> Rule | None:
    if effect.only_if and not effect.only_if(game, source):
        return Rule.CARD_CONDITION
    price = effect.payment
    if price and sum(map(price.cards.__getitem__, game.player.hand)) - from_hand < price.copies:
        return Rule.CARD_PRICE
    # The first step that applies is the point of an effect; the later ones follow from it.
    for step in effect.steps:
        if not isinstance(step, Conditional) or step.situation(game, source):
            return None if step.possible(game, source) else Rule.NO_EFFECT
    return Rule.NO_EFFECT


def use(game: Game, effect: Effect, source: Pokemon | None) -> None:
    game.turn.last_fetched = None
    if effect.payment:
        discard_from_hand(game, game.player, *effect.payment)
    for step in effect.steps:
        step.run(game, source)


def trigger(game: Game, pokemon: Pokemon, timing: Timing) -> None:
    """Offer the Abilities of a Pokémon that has just been played from the hand."""
    for ability in pokemon.piece.abilities:
        is_usable = ability.timing is timing and not effect_refusal(game, ability, pokemon)
        if is_usable and game.player.chooser.accepts(ability, pokemon):
            use_ability(game, ability, pokemon)


def use_ability(game: Game, ability: Effect, pokemon: Pokemon) -> None:
    game.turn.used += [ability.name, (ability, pokemon)]
    game.tell("  {} uses the Ability {}.", pokemon, ability.name)
    use(game, ability, pokemon)
