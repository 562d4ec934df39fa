"""Find replacements for a Pokémon that is not allowed, taking its evolution line into account.

A card that keeps the line whole comes first. Where there is none, the whole line is replaced, so
that no evolution is left with nothing to evolve from.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from deckcheck.cards.card import EVOLUTION_KINDS, Card
from deckcheck.checks.cures.editor import DeckEditor
from deckcheck.checks.cures.filling import best_additions, legal_cards
from deckcheck.checks.cures.room import room_for
from deckcheck.checks.energy_needs import main_cost
from deckcheck.checks.finding import Cure, Edit, copies_in
from deckcheck.decklist.deck import Entry
from deckcheck.formats.rules import FormatOnDay
from deckcheck.game.roles import is_dead, live_uses
from deckcheck.game.roles.likeness import Likeness
from deckcheck.support import grouped, listed

_MOST_OF_EACH_KIND = 3
_MOST_SIMILAR_BASICS = 150  # Only this many are weighed against a particular deck.


def replacements_for(entry: Entry, editor: DeckEditor) -> list[Cure]:
    """Return ways to replace a list's line of Pokémon with as many cards, the best first."""
    evolution_line = _EvolutionLine(entry, editor)
    stand_in_cures = []
    if evolution_line.can_be_reached(entry):
        stand_in_cures = [
            editor.replacement(entry, {editor.usual_print(card): entry.copies})
            for card in evolution_line.stand_ins(entry)[:_MOST_OF_EACH_KIND]
        ]
    basic_cures = list(_replace_with_basics(entry, evolution_line.useless_without(entry), editor))
    if evolution_line.is_worth_keeping(entry):
        cures = stand_in_cures + basic_cures
    else:
        cures = basic_cures + stand_in_cures
    return list({cure.summary: cure for cure in cures}.values())


class _EvolutionLine:
    """The evolution line of a faulty Pokémon in a deck, and which of its cards can stay."""

    def __init__(self, entry: Entry, editor: DeckEditor) -> None:
        self._editor = editor
        self._rules = editor.rules
        self._pokemon = [other for other in editor.deck.entries if other.card.is_pokemon]
        self._faulty = entry

    def stand_ins(self, entry: Entry) -> list[Card]:
        """Return the legal cards that can take a Pokémon's place in its line, the nearest first."""
        card, rules = entry.card, self._rules
        by_name, by_earlier_stage = _legal_pokemon(rules)
        cards = by_name.get(card.name, [])
        if card.kind in EVOLUTION_KINDS and not self._later_stages(entry):
            cards = by_earlier_stage.get(card.evolves_from, [])
        rest = self._editor.copies(without=[entry])
        likeness = Likeness(card, rules.cards.sample, rules.cards)
        fitting = [
            other
            for other in cards
            if (other.kind in EVOLUTION_KINDS) == (card.kind in EVOLUTION_KINDS)
            and room_for(other, entry.copies, rest, rules) == entry.copies
        ]
        return sorted(
            fitting, key=lambda other: (not _suits_deck(other, rest), -likeness.score(other))
        )

    def can_be_reached(self, entry: Entry) -> bool:
        """Return whether the earlier stages that the deck has for a Pokémon can stay."""
        earlier = self._earlier_stages(entry)
        basics = [other for other in earlier if other.card.kind not in EVOLUTION_KINDS]
        return not earlier or any(map(self._can_stay, basics or earlier))

    def is_worth_keeping(self, entry: Entry) -> bool:
        """Return whether a stand-in is better than replacing the Pokémon's whole line.

        It is if the line's last stage can stay. With no later stage, it is if the Pokémon is an
        evolution, or a card of the same name and type suits the deck.
        """
        if later := self._later_stages(entry):
            return any(self._can_stay(other) for other in later if not self._later_stages(other))
        if entry.card.kind in EVOLUTION_KINDS:
            return True
        rest = self._editor.copies(without=[entry])
        return any(
            other.types == entry.card.types and _suits_deck(other, rest)
            for other in self.stand_ins(entry)
        )

    def useless_without(self, entry: Entry) -> list[Entry]:
        """Return the other entries that are of no use once this one has gone."""
        namesakes = [other for other in self._pokemon if other.card.name == entry.card.name]
        if any(other is not entry and self._can_stay(other) for other in namesakes):
            return []
        gone = [entry, *self._later_stages(entry)]
        for earlier in self._earlier_stages(entry):
            has_another_use = earlier.card.abilities and self._rules.allows(earlier.card)
            if not has_another_use and all(later in gone for later in self._later_stages(earlier)):
                gone.append(earlier)
        return gone[1:]

    def _can_stay(self, entry: Entry) -> bool:
        """Return whether a Pokémon is legal, or has a legal stand-in."""
        is_allowed = entry is not self._faulty and self._rules.allows(entry.card)
        return is_allowed or bool(self.stand_ins(entry))

    def _earlier_stages(self, entry: Entry) -> list[Entry]:
        """Return the entries that a Pokémon evolves from, the nearest stage first."""
        names = [entry.card.evolves_from, *self._rules.cards.basics_beneath(entry.card)]
        return [other for name in names for other in self._pokemon if other.card.name == name]

    def _later_stages(self, entry: Entry) -> list[Entry]:
        """Return the entries that evolve from a Pokémon."""
        return [
            other
            for other in self._pokemon
            if other is not entry and entry in self._earlier_stages(other)
        ]


def _replace_with_basics(
    entry: Entry, others: Sequence[Entry], editor: DeckEditor
) -> Iterator[Cure]:
    """Yield cures that replace these entries with Trainers, with or without a Basic Pokémon."""
    gone = [entry, *others]
    rest = editor.copies(without=gone)
    places = copies_in(gone)
    # The evolution line was in the deck for its strongest card, so look for Basics like that one.
    strongest = max(gone, key=lambda other: (other.card.prize_value, other.card.hp))
    names_in_deck = {card.name for card in rest}
    basics = sorted(
        _basics_like(strongest.card, editor.rules), key=lambda card: card.name in names_in_deck
    )
    choices: list[Counter[Card]] = []
    for card in basics:
        if _suits_deck(card, rest) and (
            room := room_for(card, strongest.copies, rest, editor.rules)
        ):
            choices.append(Counter({editor.usual_print(card): room}))
            if len(choices) == _MOST_OF_EACH_KIND:
                break
    choices.append(Counter())  # The last choice has only Trainers.
    for cards in choices:
        cards += best_additions(places - cards.total(), rest + cards, editor)
        if not cards:
            continue
        cure = editor.replacement(entry, cards)
        if others:
            names = listed(f"{other.copies} {other.card.name}" for other in others)
            edits = [*cure.edits, *(Edit(other.line) for other in others)]
            cure = cure._replace(summary=f"{cure.summary}, also in place of {names}", edits=edits)
        yield cure


def _suits_deck(card: Card, deck: Counter[Card]) -> bool:
    """Return whether a deck can use a Pokémon's Ability, or else pay for its attack."""
    if card.abilities and not is_dead(card, deck) and live_uses(card, deck):
        return True
    types = frozenset("".join(unit for other in deck for unit in other.provides))
    return not is_dead(card, deck) and types.issuperset(main_cost(card, types))


@lru_cache(maxsize=1 << 10)
def _basics_like(card: Card, rules: FormatOnDay) -> list[Card]:
    """Return the legal Basic Pokémon that are most like a card, the nearest first."""
    likeness = Likeness(card, rules.cards.sample, rules.cards)
    basics = [other for other in legal_cards(rules, pokemon=True) if other.is_starter]
    return sorted(basics, key=likeness.score, reverse=True)[:_MOST_SIMILAR_BASICS]


@lru_cache(maxsize=4)
def _legal_pokemon(rules: FormatOnDay) -> tuple[dict[str, list[Card]], dict[str, list[Card]]]:
    """Return the legal Pokémon by their names, and by the names that they evolve from."""
    cards = legal_cards(rules, pokemon=True)
    by_name = grouped((card.name, card) for card in cards)
    return by_name, grouped((card.evolves_from, card) for card in cards)
