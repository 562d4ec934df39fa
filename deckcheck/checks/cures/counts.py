"""Find cures for wrong numbers: too many copies, no Basic Pokémon, and the wrong deck size."""

import math
from collections import Counter
from collections.abc import Iterator

from deckcheck.cards.card import Card, Category
from deckcheck.checks.cures.editor import DeckEditor
from deckcheck.checks.cures.filling import best_additions
from deckcheck.checks.cures.room import room_for
from deckcheck.checks.finding import Cure, Finding, Severity
from deckcheck.decklist.deck import Entry
from deckcheck.game.roles import uses_of
from deckcheck.game.roles.worth import trainer_worth

_USUAL_COPIES = 4
_ENOUGH_ENERGY = 15
_MOST_SINGLE_LINE_CUTS = 2
# These are on the scale of `trainer_worth`, for the cards that it cannot judge.
_WORTH_OF_SPARE_ENERGY = 0.5
_WORTH_OF_AN_UNKNOWN_EFFECT = 3
_WORTH_OF_A_KEY_CARD = 100


def cure_too_many_copies(finding: Finding, editor: DeckEditor) -> Iterator[Cure]:
    """Offer to cut each line down to what the others leave room for, the last line first."""
    for quote in reversed(finding.quotes):
        entry = editor.entry_on(quote.line)
        if entry and finding.severity is Severity.ERROR:
            kept = room_for(entry.card, entry.copies, editor.copies(without=[entry]), editor.rules)
            if kept < entry.copies:
                yield editor.cut({entry: entry.copies - kept})


def cure_no_basic_pokemon(finding: Finding, editor: DeckEditor) -> Iterator[Cure]:
    """Offer the Basic Pokémon that the deck's evolutions need."""
    cards, deck = editor.rules.cards, editor.copies()
    names = (name for card in deck for name in (card.evolves_from, *cards.basics_beneath(card)))
    for basic in map(editor.rules.newest_legal_print, dict.fromkeys(filter(None, names))):
        if not (basic and basic.is_starter):
            continue
        if copies := room_for(basic, _USUAL_COPIES, deck, editor.rules):
            yield editor.addition({editor.usual_print(basic): copies})


def cure_wrong_size(finding: Finding, editor: DeckEditor) -> list[Cure]:
    """Offer cards to add or to cut. A list that is far from a deck's size gets none."""
    size = editor.rules.format.size
    lacking = size - editor.deck.size
    if 2 * abs(lacking) > size:
        return []
    cures = (
        _cures_by_adding(lacking, editor) if lacking > 0 else _cures_by_cutting(-lacking, editor)
    )
    return list({cure.summary: cure for cure in cures}.values())


def _cures_by_adding(count: int, editor: DeckEditor) -> Iterator[Cure]:
    """Yield a cure that adds the best Trainers, and one that adds only more of the deck's own."""
    deck = editor.copies()
    for only_own_cards in (False, True):
        if cards := best_additions(count, deck, editor, only_own_cards=only_own_cards):
            yield editor.addition(cards)


def _cures_by_cutting(count: int, editor: DeckEditor) -> Iterator[Cure]:
    """Yield a cure that cuts the least useful cards, and then cures that cut from a single line."""
    deck = editor.copies()
    cuts: Counter[Entry] = Counter()
    entries = sorted(editor.deck.entries, key=lambda entry: _worth_of_a_copy(entry.card, deck))
    for _ in range(count):
        left = (entry for entry in entries if cuts[entry] < entry.copies)
        entry = min(left, key=lambda entry: _worth_of_a_copy(entry.card, deck))
        cuts[entry] += 1
        deck -= Counter([entry.card])
    yield editor.cut(cuts)
    others = [entry for entry in entries if entry.copies >= count and entry not in cuts]
    for entry in others[:_MOST_SINGLE_LINE_CUTS]:
        yield editor.cut({entry: count})


def _worth_of_a_copy(card: Card, deck: Counter[Card]) -> float:
    """Return how much a deck would lose by cutting one copy of a card."""
    if card.category is Category.TRAINER:
        if card.tags:  # A card such as an ACE SPEC was chosen with care.
            return _WORTH_OF_A_KEY_CARD
        if not uses_of(card):
            return _WORTH_OF_AN_UNKNOWN_EFFECT
        return trainer_worth(card, deck - Counter([card]))
    energy = sum(copies for other, copies in deck.items() if other.category is Category.ENERGY)
    if card.is_basic_energy and energy > _ENOUGH_ENERGY:
        return _WORTH_OF_SPARE_ENERGY / math.sqrt(max(deck[card], 1))
    return _WORTH_OF_A_KEY_CARD / max(deck[card], 1)
