"""Cures for wrong numbers: too many copies, no Basic Pokémon, and a deck that is short or long."""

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
_OTHER_CUTS = 2
# What a copy is worth where `trainer_worth` cannot say, on its scale.
_WORTH_OF_SPARE_ENERGY, _WORTH_OF_AN_UNKNOWN_EFFECT, _WORTH_OF_A_KEY_CARD = 0.5, 3, 100


def for_too_many_copies(finding: Finding, editor: DeckEditor) -> Iterator[Cure]:
    """Offer to cut each line down to what the others leave room for, the last line first."""
    for quote in reversed(finding.quotes):
        entry = editor.entry_on(quote.line)
        if entry and finding.severity is Severity.ERROR:
            kept = room_for(entry.card, entry.copies, editor.copies(without=[entry]), editor.rules)
            if kept < entry.copies:
                yield editor.cut({entry: entry.copies - kept})


def for_no_basic_pokemon(finding: Finding, editor: DeckEditor) -> Iterator[Cure]:
    """Offer the Basic Pokémon that the deck's evolutions need."""
    cards, deck = editor.rules.cards, editor.copies()
    names = (name for card in deck for name in (card.evolves_from, *cards.basics_beneath(card)))
    for basic in map(editor.rules.newest_legal_print, dict.fromkeys(filter(None, names))):
        if (
            basic
            and basic.is_starter
            and (copies := room_for(basic, _USUAL_COPIES, deck, editor.rules))
        ):
            yield editor.addition({editor.usual_print(basic): copies})


def for_the_wrong_size(finding: Finding, editor: DeckEditor) -> list[Cure]:
    """Offer cards to add or to cut. A list that is far from a deck's size gets none."""
    size = editor.rules.format.size
    lacking = size - editor.deck.size
    if 2 * abs(lacking) > size:
        return []
    cures = _additions(lacking, editor) if lacking > 0 else _cuts(-lacking, editor)
    return list({cure.summary: cure for cure in cures}.values())


def _additions(count: int, editor: DeckEditor) -> Iterator[Cure]:
    deck = editor.copies()
    for only_its_own in (False, True):
        if cards := best_additions(count, deck, editor, only_its_own=only_its_own):
            yield editor.addition(cards)


def _cuts(count: int, editor: DeckEditor) -> Iterator[Cure]:
    """Yield the cut of the cards that are worth the least, and then cuts from a single line."""
    deck, cuts = editor.copies(), Counter[Entry]()
    entries = sorted(editor.deck.entries, key=lambda entry: _worth_of_a_copy(entry.card, deck))
    for _ in range(count):
        left = (entry for entry in entries if cuts[entry] < entry.copies)
        entry = min(left, key=lambda entry: _worth_of_a_copy(entry.card, deck))
        cuts[entry] += 1
        deck -= Counter([entry.card])
    yield editor.cut(cuts)
    others = [entry for entry in entries if entry.copies >= count and entry not in cuts]
    yield from (editor.cut({entry: count}) for entry in others[:_OTHER_CUTS])


def _worth_of_a_copy(card: Card, deck: Counter[Card]) -> float:
    """Return what a deck would lose with one copy of a card."""
    if card.category is Category.TRAINER:
        if card.tags or not uses_of(card):  # An ACE SPEC was chosen with care.
            return _WORTH_OF_A_KEY_CARD if card.tags else _WORTH_OF_AN_UNKNOWN_EFFECT
        return trainer_worth(card, deck - Counter([card]))
    energy = sum(copies for other, copies in deck.items() if other.category is Category.ENERGY)
    if card.is_basic_energy and energy > _ENOUGH_ENERGY:
        return _WORTH_OF_SPARE_ENERGY / math.sqrt(max(deck[card], 1))
    return _WORTH_OF_A_KEY_CARD / max(deck[card], 1)
