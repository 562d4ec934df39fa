"""A list made ready to play, with an account of what the game will not model."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple
from uuid import UUID, uuid4

from deckcheck.cards.card import Card, Kind
from deckcheck.decklist.deck import Deck, Entry, MatchedBy
from deckcheck.formats.format import Format
from deckcheck.formats.rules import FormatOnDay
from deckcheck.game.library import CardDefinition, unplayed_attacks, unplayed_texts
from deckcheck.simulation.games import Seat
from deckcheck.simulation.goals import Goal, usual_goal
from deckcheck.simulation.pilot import Pilot
from deckcheck.simulation.pilot.plan import Plan
from deckcheck.support import DeckcheckError, listed, shortened


class Purpose(Enum):
    """What games are played to find out, which decides what the pilot plays for."""

    WHOLE_GAME = auto()  # It plays to win, and for a goal only if the user gave one.
    FIRST_TURNS = auto()  # It plays for the goal, and each turn's board is reported too.
    GOAL_ALONE = auto()  # Nothing is reported but whether the goal was met.


@dataclass(frozen=True)
class PlayableDeck:
    """Plain cards that pickle. Each process builds its own definitions and plan from them."""

    name: str
    cards: Sequence[Card]
    basics_beneath: Mapping[Card, Sequence[str]]
    format: Format
    goal: Goal | None = None
    goal_is_given: bool = False  # Otherwise it is the deck's usual goal, its main attack.
    with_effects: bool = True
    replaced: Mapping[Card, Sequence[Card]] = field(default_factory=dict)  # By each added card.
    hand: Sequence[Card] = ()  # Sure to be in the opening hand.
    goes_first: bool | None = None
    identity: UUID = field(init=False, default_factory=uuid4)  # Its pickled copies share it.

    def side(self, purpose: Purpose = Purpose.WHOLE_GAME) -> Seat:
        """Return a seat at the table with this deck and a new pilot."""
        deck = self.definitions()
        match purpose:
            case Purpose.WHOLE_GAME:
                pilot = Pilot(deck, self.given_goal)
            case Purpose.FIRST_TURNS:
                # A user who wrote no formula wants to see the rest of the board develop too.
                is_a_formula = self.given_goal and not self.given_goal.pokemon
                pilot = Pilot(deck, self.goal, to_win=not is_a_formula)
            case Purpose.GOAL_ALONE:
                pilot = Pilot(deck, self.goal, to_win=False, in_a_hurry=True)
        hand = [deck[self.cards.index(card)] for card in self.hand]
        return Seat(deck, pilot, self.goal, hand, self.goes_first)

    @property
    def given_goal(self) -> Goal | None:
        return self.goal if self.goal_is_given else None

    def plan(self) -> Plan:
        return Plan(self.definitions(), self.goal)

    def definitions(self) -> list[CardDefinition]:
        definitions = {
            card: CardDefinition(
                card, basics, effects=self.with_effects, replaces=self.replaced.get(card, ())
            )
            for card, basics in self.basics_beneath.items()
        }
        return [definitions[card] for card in self.cards]


class Coverage(NamedTuple):
    """What the game will not play of a deck as it is printed."""

    main_attacker: str
    main_attack: str | None
    unplayed_main_attacks: Sequence[str]
    unmodelled: Sequence[str]  # Trainers, Special Energy, and Pokémon for their Abilities.
    simplified_attacks: Sequence[str]
    assumptions: Sequence[str]


def playable(name: str, deck: Deck, rules: FormatOnDay, *, effects: bool = True) -> PlayableDeck:
    _refuse_cards_without_numbers(name, deck, rules)
    cards = deck.cards()
    beneath = {card: rules.cards.basics_beneath(card) for card in cards}
    return PlayableDeck(name, cards, beneath, rules.format, with_effects=effects)


def coverage_of(playable: PlayableDeck, deck: Deck) -> Coverage:
    lines, cards = playable.plan().lines, list(dict.fromkeys(playable.cards))
    if playable.with_effects:
        unmodelled = [card.name for card in cards if unplayed_texts(card)]
        attacks = [f"{card.name}'s {name}" for card in cards for name in unplayed_attacks(card)]
    else:
        with_text = (c for c in cards if c.abilities or not (c.is_pokemon or c.is_basic_energy))
        unmodelled = [card.name for card in with_text]
        attacks = [f"{c.name}'s {each.name}" for c in cards for each in c.attacks if each.effect]
    guessed = dict.fromkeys(str(entry.card) for entry in deck.entries if _is_a_guess(entry))
    notes = [f"With no print to go by, it plays {listed(guessed)}."] if guessed else []
    notes += [f"{entry.match.doubt}." for entry in deck.entries if entry.match.is_a_guess]
    if borrowers := [str(card) for card in cards if card.assumed]:
        notes.append(
            f"The card data lacks the Weakness or Resistance of {listed(borrowers)}, "
            "so it is assumed from other cards."
        )
    if not (main := lines.aim[lines.attacker].attack):
        notes.append(f"The deck's Energy pays for no attack of {lines.attacker}.")
    unmodelled, attacks = list(dict.fromkeys(unmodelled)), list(dict.fromkeys(attacks))
    # An attack that is not played may look weak for that very reason, so its rivals count too.
    copies = Counter(card.name for card in playable.cards)
    name, attack = lines.attacker.name, main.name if main else None
    rivals = (
        each.name
        for each, later in lines.later.items()
        if not later and copies[each.name] >= copies[name]
    )
    starts = tuple(f"{rival}'s " for rival in rivals)
    vital = [each for each in attacks if each.startswith(starts) or each == f"{name}'s {attack}"]
    return Coverage(name, attack, vital, unmodelled, attacks, notes)


def _refuse_cards_without_numbers(label: str, deck: Deck, rules: FormatOnDay) -> None:
    entries = deck.entries
    if unknown := [
        entry.card.name for entry in entries if entry.match.matched_by is MatchedBy.NONE
    ]:
        raise DeckcheckError(
            f"{label}: cannot play unknown cards ({shortened(listed(unknown), 300)}); "
            "`deckcheck validate` suggests how to mend them"
        )
    if blank := [
        e.card.name
        for e in entries
        if e.card.is_pokemon and (not e.card.hp or e.card.kind is Kind.SOME_POKEMON)
    ]:
        raise DeckcheckError(
            f"{label}: the card data lacks the stage or the HP of "
            f"{shortened(listed(dict.fromkeys(blank)), 300)}; "
            f"{rules.cards.how_to_get_more}"
        )


def with_its_usual_goal(deck: PlayableDeck) -> PlayableDeck:
    plan = deck.plan()
    lines = plan.lines
    if not (attack := lines.attack[lines.attacker]):
        return deck
    return replace(
        deck, goal=usual_goal(lines.attacker.card, attack.name, has_candy=bool(plan.candy))
    )


def _is_a_guess(entry: Entry) -> bool:
    return entry.card.is_pokemon and entry.match.matched_by is MatchedBy.NAME


_SEATED: dict[tuple[object, ...], list[Seat]] = {}


def seats_for(purpose: Purpose, *decks: PlayableDeck) -> list[Seat]:
    """Return the same seats as for a run's last batch, since a pilot gets quicker as it plays."""
    key = (purpose, *(deck.identity for deck in decks))
    if key not in _SEATED:
        _SEATED.clear()
        _SEATED[key] = [deck.side(purpose) for deck in decks]
    return _SEATED[key]
