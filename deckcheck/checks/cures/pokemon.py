"""Cures for a Pokémon that the format does not allow, which take its evolution line into account.

A card that keeps the line whole comes first. Where there is none, the line goes together, so that
no evolution is left with nothing to evolve from.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

from deckcheck.cards.card import EVOLUTION_KINDS, Card
from deckcheck.checks.cures.editor import DeckEditor
from deckcheck.checks.cures.filling import best_additions, legal_cards
from deckcheck.checks.cures.room import room_for
from deckcheck.checks.energy_needs import main_cost
from deckcheck.checks.finding import Cure, Edit
from deckcheck.decklist.deck import Entry
from deckcheck.formats.rules import FormatOnDay
from deckcheck.game.roles import is_dead, live_uses
from deckcheck.game.roles.likeness import Likeness
from deckcheck.support import grouped, listed

_MOST_OF_EACH_KIND = 3
_SHORT_LIST = 150  # The Basic Pokémon that are most alike in any deck.


def replacements_for(entry: Entry, editor: DeckEditor) -> list[Cure]:
    """Return ways to replace a line of Pokémon with as many cards."""
    line = _EvolutionLine(entry, editor)
    in_its_place = [
        editor.replacement(entry, {editor.usual_print(card): entry.copies})
        for card in line.stand_ins(entry)[:_MOST_OF_EACH_KIND]
        if line.can_be_reached(entry)
    ]
    by_basics = list(_by_basic_pokemon(entry, line.goes_with(entry), editor))
    cures = (
        [*in_its_place, *by_basics] if line.is_worth_keeping(entry) else [*by_basics, *in_its_place]
    )
    return list({cure.summary: cure for cure in cures}.values())


class _EvolutionLine:
    """The deck's Pokémon that are related to one of them, and which of those can stay."""

    def __init__(self, entry: Entry, editor: DeckEditor) -> None:
        self._editor, self._rules = editor, editor.rules
        self._pokemon = [other for other in editor.deck.entries if other.card.is_pokemon]
        self._faulty = entry

    def stand_ins(self, entry: Entry) -> list[Card]:
        """Return the legal cards that can take a Pokémon's place in its line, the nearest first."""
        card, rules = entry.card, self._rules
        by_name, by_earlier_stage = _legal_pokemon(rules)
        cards = by_name.get(card.name, [])
        if card.kind in EVOLUTION_KINDS and not self._later(entry):
            cards = by_earlier_stage.get(card.evolves_from, [])
        rest = self._editor.copies(without=[entry])
        likeness = Likeness(card, rules.cards.sample, rules.cards)
        fitting = [
            other
            for other in cards
            if (other.kind in EVOLUTION_KINDS) == (card.kind in EVOLUTION_KINDS)
            and room_for(other, entry.copies, rest, rules) == entry.copies
        ]
        return sorted(fitting, key=lambda other: (not _suits(other, rest), -likeness.of(other)))

    def can_be_reached(self, entry: Entry) -> bool:
        """Return whether the earlier stages that the deck has for a Pokémon can stay."""
        earlier = self._earlier(entry)
        basics = [other for other in earlier if other.card.kind not in EVOLUTION_KINDS]
        return not earlier or any(map(self._can_stay, basics or earlier))

    def is_worth_keeping(self, entry: Entry) -> bool:
        """Return whether to keep a Pokémon's place, for its line or for a good namesake."""
        if later := self._later(entry):
            return any(self._can_stay(other) for other in later if not self._later(other))
        rest = self._editor.copies(without=[entry])
        is_alike = (
            other.types == entry.card.types and _suits(other, rest)
            for other in self.stand_ins(entry)
        )
        return entry.card.kind in EVOLUTION_KINDS or any(is_alike)

    def goes_with(self, entry: Entry) -> list[Entry]:
        """Return the other lines that are of no use once this one has gone."""
        namesakes = [other for other in self._pokemon if other.card.name == entry.card.name]
        if any(other is not entry and self._can_stay(other) for other in namesakes):
            return []
        gone = [entry, *self._later(entry)]
        for earlier in self._earlier(entry):
            has_another_use = earlier.card.abilities and self._rules.allows(earlier.card)
            if not has_another_use and all(later in gone for later in self._later(earlier)):
                gone.append(earlier)
        return gone[1:]

    def _can_stay(self, entry: Entry) -> bool:
        is_allowed = entry is not self._faulty and self._rules.allows(entry.card)
        return is_allowed or bool(self.stand_ins(entry))

    def _earlier(self, entry: Entry) -> list[Entry]:
        """Return the lines that a Pokémon evolves from, the nearest stage first."""
        names = [entry.card.evolves_from, *self._rules.cards.basics_beneath(entry.card)]
        return [other for name in names for other in self._pokemon if other.card.name == name]

    def _later(self, entry: Entry) -> list[Entry]:
        return [
            other for other in self._pokemon if other is not entry and entry in self._earlier(other)
        ]


def _by_basic_pokemon(entry: Entry, others: Sequence[Entry], editor: DeckEditor) -> Iterator[Cure]:
    """Yield cures that put a Basic Pokémon and Trainers, or else only those, in these places."""
    gone = [entry, *others]
    rest, places = editor.copies(without=gone), sum(line.copies for line in gone)
    # The line was there for its last stage.
    star = max(gone, key=lambda line: (line.card.prize_value, line.card.hp))
    in_the_deck = {card.name for card in rest}
    basics = sorted(
        _basics_like(star.card, editor.rules), key=lambda card: card.name in in_the_deck
    )
    rooms = (
        (card, room_for(card, star.copies, rest, editor.rules))
        for card in basics
        if _suits(card, rest)
    )
    choices = (Counter({editor.usual_print(card): room}) for card, room in rooms if room)
    for cards in [*islice(choices, _MOST_OF_EACH_KIND), Counter[Card]()]:
        cards += best_additions(places - cards.total(), rest + cards, editor)
        if not cards:
            continue
        cure = editor.replacement(entry, cards)
        if others:
            names = listed(f"{other.copies} {other.card.name}" for other in others)
            edits = [*cure.edits, *(Edit(other.line) for other in others)]
            cure = cure._replace(summary=f"{cure.summary}, also in place of {names}", edits=edits)
        yield cure


def _suits(card: Card, deck: Counter[Card]) -> bool:
    """Return whether a deck can use a Pokémon's Ability, or else pay for its attack."""
    if card.abilities and not is_dead(card, deck) and live_uses(card, deck):
        return True
    types = frozenset("".join(unit for other in deck for unit in other.provides))
    return not is_dead(card, deck) and types.issuperset(main_cost(card, types))


@lru_cache(maxsize=1 << 10)
def _basics_like(card: Card, rules: FormatOnDay) -> list[Card]:
    likeness = Likeness(card, rules.cards.sample, rules.cards)
    basics = [other for other in legal_cards(rules, pokemon=True) if other.is_starter]
    return sorted(basics, key=likeness.of, reverse=True)[:_SHORT_LIST]


@lru_cache(maxsize=4)
def _legal_pokemon(rules: FormatOnDay) -> tuple[dict[str, list[Card]], dict[str, list[Card]]]:
    """Return the legal Pokémon by their names, and by the names that they evolve from."""
    cards = legal_cards(rules, pokemon=True)
    by_name = grouped((card.name, card) for card in cards)
    return by_name, grouped((card.evolves_from, card) for card in cards)
