"""Find replacements for a card that is not allowed: cards that can do its job in this deck.

Trainers and Energy are handled here, and Pokémon in `pokemon.py`.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from deckcheck.cards.card import Card, Category, Kind
from deckcheck.checks.cures import pokemon
from deckcheck.checks.cures.editor import DeckEditor
from deckcheck.checks.cures.filling import best_additions, has_enough_supporters, legal_cards
from deckcheck.checks.cures.room import room_for
from deckcheck.checks.finding import Cure, Finding
from deckcheck.decklist.deck import Entry
from deckcheck.formats.rules import FormatOnDay
from deckcheck.game.roles import is_dead
from deckcheck.game.roles.likeness import Likeness, may_be_like

_MOST_REPLACEMENTS = 3


def cure_barred_card(finding: Finding, editor: DeckEditor) -> Iterator[Cure]:
    """Offer replacements for each line that the finding quotes."""
    for quote in finding.quotes:
        if entry := editor.entry_on(quote.line):
            yield from replacements_for(entry, editor)


def replacements_for(entry: Entry, editor: DeckEditor) -> list[Cure]:
    """Return ways to replace a line with as many cards, which keep within every limit."""
    if entry.card.is_pokemon:
        return pokemon.replacements_for(entry, editor) if editor.replaces_pokemon else []
    rest = editor.copies(without=[entry])
    nearest = _nearest_legal_cards(entry, rest, editor)
    cures: list[Cure] = []
    for start in range(len(nearest)):
        if cards := _fill_places(nearest[start:], entry.copies, rest, editor):
            first_card = next(iter(cards))
            cures.append(editor.replacement(entry, cards)._replace(card_name=first_card.name))
            if len(cures) == _MOST_REPLACEMENTS:
                break
    if not cures and (others := best_additions(entry.copies, rest, editor)):
        cure = editor.replacement(entry, others)
        return [cure._replace(summary=f"{cure.summary} (no legal card is known to do its job)")]
    return cures


def _nearest_legal_cards(entry: Entry, rest: Counter[Card], editor: DeckEditor) -> list[Card]:
    """Return the legal cards that the line may mean, and then those that do its job here."""
    card, rules = entry.card, editor.rules
    names = [card.name]
    if not (entry.match.set or entry.match.number):  # `Lillie` is more often short for a new card.
        names += rules.cards.names_containing(card.name)
    meant = [
        other
        for other in map(rules.newest_legal_print, names)
        if other and rules.allows(other) and other.category is card.category
    ]
    alike = Likeness(card, rest, rules.cards).nearest(_possible_substitutes(card, rules))
    useful = [other for other in alike if not is_dead(other, rest)]
    if card.category is Category.TRAINER:
        useful = [other for other in useful if other.category is Category.TRAINER]
        if card.kind is not Kind.SUPPORTER and has_enough_supporters(rest, entry.copies):
            useful.sort(key=lambda other: other.kind is Kind.SUPPORTER)
    else:
        # A deck needs its number of Energy more than it needs any one effect.
        basics = [
            other
            for other, _ in rest.most_common()
            if other.is_basic_energy and rules.allows(other)
        ]
        best_energy = [other for other in useful[:1] if other.category is Category.ENERGY]
        useful = [*best_energy, *basics[:1], *useful]
    return list({other.name: other for other in [*meant, *useful]}.values())


def _fill_places(
    cards: Sequence[Card], copies: int, rest: Counter[Card], editor: DeckEditor
) -> Counter[Card]:
    """Fill `copies` places with as many of each card in turn as fit, and then with Trainers.

    The result is empty if there is no room for the first card.
    """
    taken: Counter[Card] = Counter()
    for card in cards:
        if room := room_for(card, copies - taken.total(), rest + taken, editor.rules):
            taken[editor.usual_print(card)] = room
        if taken.total() in (0, copies):
            return taken
    return taken + best_additions(copies - taken.total(), rest + taken, editor)


@lru_cache(maxsize=1 << 10)
def _possible_substitutes(card: Card, rules: FormatOnDay) -> list[Card]:
    """Return the legal cards that could do this card's job in some deck."""
    return [other for other in legal_cards(rules, pokemon=False) if may_be_like(card, other)]
