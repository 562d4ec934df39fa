"""Read from a card's effects which Special Conditions it can give.

`uses.Inflicter` asks here, for cards that work only on a Pokémon with a Special Condition.
"""

from functools import lru_cache

from deckcheck import effects as fx
from deckcheck.cards.card import Card, Condition, Kind
from deckcheck.effects import Side, Spot
from deckcheck.game.library import effect_of, texts_of


@lru_cache(maxsize=1 << 12)
def conditions_given_by(card: Card, on_own_side: bool) -> frozenset[Condition]:
    """Return the Special Conditions that a card can give to its own side or the opponent's.

    An Ability or a Trainer whose effect is not known is assumed to give all of them.
    """
    texts = list(texts_of(card).values())
    if None in texts:
        return frozenset(Condition)
    effects = [effect for text in texts if text for effect in text.effects]
    effects += filter(None, (effect_of(card, attack) for attack in card.attacks))
    given = set()
    for effect in effects:
        for placed in fx.outline(effect.steps):
            if not isinstance(placed.step, fx.Inflict):
                continue
            who = placed.resolve_it(placed.step.to)
            may_be_either = (
                who.side is Side.BOTH or who.spot is Spot.IT or card.kind is Kind.STADIUM
            )
            if may_be_either or (who.side is Side.MINE) == on_own_side:
                given.add(placed.step.condition)
    if not on_own_side:  # The card table lists these even for an attack that is not compiled.
        for attack in card.attacks:
            given.update(attack.inflicts, attack.inflicts_on_heads)
    return frozenset(given)
