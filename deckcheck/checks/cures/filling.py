"""Choose Trainers to fill the empty places that a cure leaves. Energy is never used as filler."""

from collections import Counter
from functools import lru_cache

from deckcheck.cards.card import CATEGORIES, Card, Category, Kind
from deckcheck.cards.rows import RowFacts
from deckcheck.checks.cures.editor import DeckEditor
from deckcheck.checks.cures.room import room_for
from deckcheck.formats.rules import FormatOnDay
from deckcheck.game.roles import common_cards
from deckcheck.game.roles.worth import trainer_worth

_MOST_SUPPORTERS = 13
_SPARE_SUPPORTER_FACTOR = 0.1  # A Supporter beyond that limit keeps this share of its worth.


def best_additions(
    count: int, deck: Counter[Card], editor: DeckEditor, *, only_own_cards: bool = False
) -> Counter[Card]:
    """Return up to `count` Trainers that add the most to a deck.

    They are more of the deck's own, and cheap cards that draw or search. Other legal Trainers are
    taken only when those run out.
    """
    rules = editor.rules
    candidates = [card for card in deck if card.category is Category.TRAINER and rules.allows(card)]
    if only_own_cards:
        return _pick_best_copies(count, candidates, deck, editor)
    added = _pick_best_copies(count, [*candidates, *common_cards(rules)], deck, editor)
    if added.total() < count:
        others = legal_cards(rules, pokemon=False)
        trainers = [card for card in others if card.category is Category.TRAINER]
        added += _pick_best_copies(count - added.total(), trainers, deck + added, editor)
    return added


def has_enough_supporters(deck: Counter[Card], more: int) -> bool:
    """Return whether adding `more` Supporters would be too many, since a turn allows only one."""
    supporters = sum(copies for card, copies in deck.items() if card.kind is Kind.SUPPORTER)
    return supporters + more > _MOST_SUPPORTERS


def _pick_best_copies(
    count: int, cards: list[Card], deck: Counter[Card], editor: DeckEditor
) -> Counter[Card]:
    """Pick up to `count` copies from these cards, each time the one that adds the most worth."""
    added: Counter[Card] = Counter()
    while cards and added.total() < count:
        larger = deck + added
        worth = {card: trainer_worth(card, larger) for card in cards}
        if has_enough_supporters(larger, 1):
            for card in worth:
                if card.kind is Kind.SUPPORTER:
                    worth[card] *= _SPARE_SUPPORTER_FACTOR
        best = max(cards, key=worth.__getitem__)
        if not worth[best]:
            break
        if room_for(best, 1, larger, editor.rules):
            added[editor.usual_print(best)] += 1
        else:
            cards = [card for card in cards if card.name != best.name]
    return added


@lru_cache(maxsize=8)
def legal_cards(rules: FormatOnDay, *, pokemon: bool) -> list[Card]:
    """Return the newest print of each legal Pokémon, or of each Trainer and Special Energy."""

    def is_wanted(card: Card | RowFacts) -> bool:
        return (CATEGORIES[card.kind] is Category.POKEMON) == pokemon

    return [
        card
        for card in rules.cards.distinct_cards([is_wanted, rules.may_admit_row])
        if is_wanted(card) and not (card.is_basic_energy or card.half) and rules.allows(card)
    ]
