"""Parse a goal for the first turns, in the language of `odds` with `in_play(…)` and `attack(…)`.

The pilot plays toward the goal, and `goal_tracker` says whether a game met it.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property
from typing import ClassVar, NamedTuple

from deckcheck.cards.card import Card, Kind
from deckcheck.cards.names import lookup_key, narrow_by_spelling
from deckcheck.odds import question
from deckcheck.odds.formula import Count, Formula, Window, counts_in, replace_counts
from deckcheck.odds.opening import Opening, Pile
from deckcheck.odds.query import NotInDeckError, Parser
from deckcheck.odds.question import Place, Subject
from deckcheck.support import DeckcheckError, nearest, printable

EARLIEST_TURN_BY_STAGE = {Kind.STAGE_1: 2, Kind.STAGE_2: 3}


class TermKind(IntEnum):
    """What a term counts."""

    DRAWN = 0  # Copies that have left the deck, by any means.
    IN_PLAY = -1
    ATTACK = -2
    PRIZED = -3


_FIRST_ATTACK_CODE = min(TermKind) - 1  # Each attack of the deck has a number from here down.


class Term(NamedTuple):
    """One condition of a goal: at least `least` of the cards in `names`, by the given turn."""

    kind: TermKind
    names: frozenset[str]
    least: int
    turn: int
    attack: str = ""  # If this is empty, any attack of these Pokémon will do.


@dataclass(frozen=True)
class Goal:
    """What a deck should achieve in its first turns, as a formula over terms.

    It refers to cards by name, so that it can be asked of any version of a list.
    """

    text: str
    reading: str  # The goal in plain words.
    formula: Formula
    terms: Mapping[Count, Term]
    pokemon: str | None = None  # This is set if the goal is only a Pokémon's name.

    @cached_property
    def last_turn(self) -> int:
        """Return the latest deadline of the goal's terms."""
        return max((term.turn for term in self.terms.values()), default=0)

    @cached_property
    def wanted_terms(self) -> list[Term]:
        """Return the terms that the goal asks for, without those that it rules out."""
        return [term for count, term in self.terms.items() if count.wanted]

    def is_met(self, reached: set[Term]) -> bool:
        """Return whether the goal holds if exactly these terms were reached."""

        def holds(count: Count) -> bool:
            return (self.terms[count] in reached or count.least == 0) == count.wanted

        return bool(replace_counts(self.formula, holds))


def parse_goal(typed: str, opening: Opening, cards: Iterable[Card], turn: int) -> Goal:
    """Parse a goal, which is a formula, or just the name of a Pokémon or an attack.

    `cards` are all the cards that it may name, and `turn` is the deadline of a term with no `by`.
    """
    cards = list(dict.fromkeys(cards))
    pokemon = [card.name for card in cards if card.is_pokemon]
    if alike := [name for name in pokemon if lookup_key(name) == lookup_key(typed)]:
        name = min(narrow_by_spelling(typed, alike))
        return replace(attack_goal(name, name, "", turn), pokemon=name)
    attacks = (attack.name for card in cards for attack in card.attacks)
    is_a_card = any(lookup_key(card.name) == lookup_key(typed) for card in cards)
    if not is_a_card and lookup_key(typed) in map(lookup_key, attacks):
        typed = f"attack({typed}) by {turn}"
    held = {pile.card.name for pile in opening.piles}
    others = [Pile(card, 0, card.is_starter) for card in cards if card.name not in held]
    parser = _GoalParser(typed, replace(opening, piles=[*opening.piles, *others]), cards, turn)
    query = parser.query()
    if query.given is not True:
        raise DeckcheckError("a goal takes no `given`; `--hand` starts from a given opening")
    terms = {count: parser.make_term(count) for count in counts_in(query.asked)}
    return Goal(typed, query.reading, query.asked, terms)


def default_goal(attacker: Card, attack: str, *, has_candy: bool) -> Goal:
    """Return the goal of attacking on the first turn that the stage and one Energy a turn allow."""
    cost = next(len(printed.cost) for printed in attacker.attacks if printed.name == attack)
    turn_in_play = EARLIEST_TURN_BY_STAGE.get(attacker.kind, 2 if attacker.evolves_from else 1)
    if has_candy:
        turn_in_play = min(turn_in_play, 2)
    turn = max(turn_in_play, cost)
    return attack_goal(f"attack({attack}) by {turn}", attacker.name, attack, turn)


def attack_goal(text: str, pokemon: str, attack: str, turn: int) -> Goal:
    """Return the goal of using an attack by `turn`. If `attack` is empty, any attack will do."""
    count = Count(1, Window(TermKind.ATTACK, turn))
    words = _attack_subject(attack) if attack else Subject(1, f"an attack by {pokemon}", "")
    reading = question.describe_question(question.Term([words], Place.ATTACK, turn=turn))
    terms = {count: Term(TermKind.ATTACK, frozenset([pokemon]), 1, turn, attack)}
    return Goal(text, reading, count, terms)


def _attack_subject(attack: str) -> Subject:
    """Return the words for an attack in a goal's reading."""
    return Subject(1, f"an attack with {attack}", f"attacks with {attack}")


class _GoalParser(Parser):
    """The parser of `odds` queries, extended with `in_play(…)` and `attack(…)`.

    In `odds`, a count's window is a stretch of the deck. For the new terms it holds a negative code
    for the kind of term, and the turn, so it cannot be mistaken for a stretch of the deck.
    """

    _FUNCTIONS: ClassVar = {**Parser._FUNCTIONS, "in_play": Place.IN_PLAY}

    def __init__(self, text: str, opening: Opening, cards: Sequence[Card], turn: int) -> None:
        super().__init__(text, opening, turn)
        self._all_cards = cards
        self._attacks = sorted({attack.name for card in cards for attack in card.attacks})

    def make_term(self, count: Count) -> Term:
        """Decode a count of the parsed formula into a term that names its cards."""
        kind, turn = count.window
        if kind <= _FIRST_ATTACK_CODE:
            attack = self._attacks[_FIRST_ATTACK_CODE - kind]
            owners = (
                card.name
                for card in self._all_cards
                if any(printed.name == attack for printed in card.attacks)
            )
            return Term(TermKind.ATTACK, frozenset(owners), count.least, turn, attack)
        piles = enumerate(self._opening.piles)
        names = frozenset(pile.card.name for index, pile in piles if count.piles >> index & 1)
        if count.window == self._opening.prize_cards:
            return Term(TermKind.PRIZED, names, count.least, 0)
        if kind != TermKind.IN_PLAY:
            turn -= self._opening.hand_size  # This window ends at the number of cards drawn.
        return Term(TermKind(kind), names, count.least, turn)

    def _window_of(self, term: question.Term) -> Window:
        """Return the window that encodes what a term counts, and by which turn."""
        if term.place is Place.IN_PLAY:
            return Window(TermKind.IN_PLAY, term.turn or 0)
        if term.place is Place.ATTACK:
            number = list(map(_attack_subject, self._attacks)).index(term.subjects[0])
            return Window(_FIRST_ATTACK_CODE - number, term.turn or 0)
        return super()._window_of(term)

    def _parse_term(self) -> question.Term:
        """Parse one term, which may be `attack(…)` or `in_play(…)`."""
        self._skip_spaces()
        start = self._position
        if self._take(r"(?i:attack)\s*\("):
            return self._parse_comparison_and_turn(
                question.Term([self._parse_attack()], Place.ATTACK), None
            )
        term = super()._parse_term()
        pokemon = self._opening.piles_where(lambda card: card.is_pokemon)
        if term.place is Place.IN_PLAY and not term.piles & pokemon:
            raise NotInDeckError(
                "`in_play` takes Pokémon", self._text, self._text.index("(", start) + 1
            )
        return term

    def _parse_attack(self) -> Subject:
        """Parse an attack's name and the closing bracket. The deck must have that attack."""
        self._skip_spaces()
        start, typed = self._position, self._take(r"[^()]*").strip(' "“”')
        self._take_closing_bracket()
        for name in self._attacks:
            if lookup_key(name) == lookup_key(typed):
                return _attack_subject(name)
        hint = "".join(
            f"; the nearest is {name}" for name in nearest(typed, self._attacks, 0, limit=1)
        )
        problem = f"the deck has no attack '{printable(typed)}'{hint}"
        raise NotInDeckError(problem, self._text, start)
