"""Turn a checked list into a deck that `games` can play, and find what the game will not model."""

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
from deckcheck.simulation.goals import Goal, default_goal
from deckcheck.simulation.pilot import Pilot
from deckcheck.simulation.pilot.plan import Plan
from deckcheck.support import DeckcheckError, listed, shortened

_LAST_SEATS: dict[tuple[object, ...], list[Seat]] = {}  # It has at most one entry.


class Purpose(Enum):
    """What games are played to find out, which decides what the pilot plays for."""

    WHOLE_GAME = auto()  # It plays to win, and for a goal only if the user gave one.
    FIRST_TURNS = auto()  # It plays for the goal, and each turn's board is reported too.
    GOAL_ALONE = auto()  # Nothing is reported but whether the goal was met.


@dataclass(frozen=True)
class PlayableDeck:
    """A deck with its goal and its opening, as plain data that can be pickled for a worker.

    Each process builds its own card definitions and its own pilot from it.
    """

    name: str
    cards: Sequence[Card]
    basics_beneath: Mapping[Card, Sequence[str]]  # The Basics that Rare Candy evolves into a card.
    format: Format
    goal: Goal | None = None
    goal_is_given: bool = False  # Otherwise the goal is the default one, the main attack.
    with_effects: bool = True
    # For each card that a swap added, the cut cards whose places in a shuffle it takes.
    replaced: Mapping[Card, Sequence[Card]] = field(default_factory=dict)
    hand: Sequence[Card] = ()  # These cards are sure to be in the opening hand.
    goes_first: bool | None = None
    identity: UUID = field(init=False, default_factory=uuid4)  # Its pickled copies share it.

    def make_seat(self, purpose: Purpose = Purpose.WHOLE_GAME) -> Seat:
        """Return a seat at the table with this deck and a new pilot."""
        deck = self.definitions()
        match purpose:
            case Purpose.WHOLE_GAME:
                pilot = Pilot(deck, self.given_goal)
            case Purpose.FIRST_TURNS:
                # A user who wrote no formula wants to see the rest of the board develop too.
                has_a_formula = self.given_goal and not self.given_goal.pokemon
                pilot = Pilot(deck, self.goal, plays_to_win=not has_a_formula)
            case Purpose.GOAL_ALONE:
                pilot = Pilot(deck, self.goal, plays_to_win=False, stops_early=True)
        hand = [deck[self.cards.index(card)] for card in self.hand]
        return Seat(deck, pilot, self.goal, hand, self.goes_first)

    @property
    def given_goal(self) -> Goal | None:
        """Return the goal if the user gave it, and otherwise None."""
        return self.goal if self.goal_is_given else None

    def plan(self) -> Plan:
        """Return the pilot's analysis of this deck."""
        return Plan(self.definitions(), self.goal)

    def definitions(self) -> list[CardDefinition]:
        """Return the deck's cards joined to their effects. Copies share one definition."""
        definitions = {
            card: CardDefinition(
                card, basics, effects=self.with_effects, replaces=self.replaced.get(card, ())
            )
            for card, basics in self.basics_beneath.items()
        }
        return [definitions[card] for card in self.cards]


class Coverage(NamedTuple):
    """A deck's main attack, and the cards and attacks that the game will not play as printed."""

    main_attacker: str
    main_attack: str | None
    unplayed_main_attacks: Sequence[str]
    unmodelled: Sequence[str]  # Trainers, Special Energy, and Pokémon for their Abilities.
    simplified_attacks: Sequence[str]
    assumptions: Sequence[str]


def make_playable(
    name: str, deck: Deck, rules: FormatOnDay, *, effects: bool = True
) -> PlayableDeck:
    """Make a deck ready to play, with no goal. Without `effects`, card texts are ignored."""
    _refuse_unplayable_cards(name, deck, rules)
    cards = deck.cards()
    beneath = {card: rules.cards.basics_beneath(card) for card in cards}
    return PlayableDeck(name, cards, beneath, rules.format, with_effects=effects)


def find_coverage(playable: PlayableDeck, deck: Deck) -> Coverage:
    """Find the deck's main attack, and everything that the game leaves out or has to assume."""
    lines, cards = playable.plan().lines, list(dict.fromkeys(playable.cards))
    unmodelled, simplified = _find_unplayed_texts(cards, with_effects=playable.with_effects)
    assumptions = _describe_assumptions(deck, cards)
    main_attack = lines.target[lines.attacker].attack
    if not main_attack:
        assumptions.append(f"The deck's Energy pays for no attack of {lines.attacker}.")
    attacker, attack_name = lines.attacker.name, main_attack.name if main_attack else None
    # An attack that is not played may look weak for that very reason. So every fully evolved
    # Pokémon with as many copies as the main attacker might be the real main attacker.
    copies = Counter(card.name for card in playable.cards)
    rival_prefixes = tuple(
        f"{card.name}'s "
        for card, later_stages in lines.later_stages.items()
        if not later_stages and copies[card.name] >= copies[attacker]
    )
    unplayed_main_attacks = [
        attack
        for attack in simplified
        if attack.startswith(rival_prefixes) or attack == f"{attacker}'s {attack_name}"
    ]
    return Coverage(
        attacker, attack_name, unplayed_main_attacks, unmodelled, simplified, assumptions
    )


def _find_unplayed_texts(
    cards: Sequence[Card], *, with_effects: bool
) -> tuple[list[str], list[str]]:
    """Return the names of the cards, and those of the attacks, whose text is not played."""
    if with_effects:
        names = [card.name for card in cards if unplayed_texts(card)]
        attacks = [f"{card.name}'s {name}" for card in cards for name in unplayed_attacks(card)]
    else:
        names = [
            card.name
            for card in cards
            if card.abilities or not (card.is_pokemon or card.is_basic_energy)
        ]
        attacks = [
            f"{card.name}'s {attack.name}"
            for card in cards
            for attack in card.attacks
            if attack.effect
        ]
    return list(dict.fromkeys(names)), list(dict.fromkeys(attacks))


def _describe_assumptions(deck: Deck, cards: Sequence[Card]) -> list[str]:
    """Return sentences on the prints that were guessed and the card data that was assumed."""
    notes = []
    guessed = [str(entry.card) for entry in deck.entries if _is_pokemon_without_a_print(entry)]
    if guessed:
        notes.append(f"With no print to go by, it plays {listed(dict.fromkeys(guessed))}.")
    notes += [f"{entry.match.doubt}." for entry in deck.entries if entry.match.is_a_guess]
    if assumed := [str(card) for card in cards if card.assumed]:
        notes.append(
            f"The card data lacks the Weakness or Resistance of {listed(assumed)}, "
            "so it is assumed from other cards."
        )
    return notes


def _refuse_unplayable_cards(label: str, deck: Deck, rules: FormatOnDay) -> None:
    """Raise an error if the deck has an unknown card, or a Pokémon with no known stage or HP."""
    unknown = [
        entry.card.name for entry in deck.entries if entry.match.matched_by is MatchedBy.NONE
    ]
    if unknown:
        raise DeckcheckError(
            f"{label}: cannot play unknown cards ({shortened(listed(unknown), 300)}); "
            "`deckcheck validate` suggests how to mend them"
        )
    pokemon = [entry.card for entry in deck.entries if entry.card.is_pokemon]
    incomplete = [card.name for card in pokemon if not card.hp or card.kind is Kind.SOME_POKEMON]
    if incomplete:
        raise DeckcheckError(
            f"{label}: the card data lacks the stage or the HP of "
            f"{shortened(listed(dict.fromkeys(incomplete)), 300)}; "
            f"{rules.cards.how_to_get_more}"
        )


def with_default_goal(deck: PlayableDeck) -> PlayableDeck:
    """Return the deck with the goal of using its main attack as early as possible."""
    plan = deck.plan()
    lines = plan.lines
    if not (attack := lines.best_attack[lines.attacker]):
        return deck
    return replace(
        deck, goal=default_goal(lines.attacker.card, attack.name, has_candy=bool(plan.rare_candy))
    )


def _is_pokemon_without_a_print(entry: Entry) -> bool:
    return entry.card.is_pokemon and entry.match.matched_by is MatchedBy.NAME


def seats_for(purpose: Purpose, *decks: PlayableDeck) -> list[Seat]:
    """Return a seat for each deck, reusing those of the last call if it was for the same decks.

    The batches of a run share their seats, because a pilot gets quicker as its caches fill.
    """
    key = (purpose, *(deck.identity for deck in decks))
    if key not in _LAST_SEATS:
        _LAST_SEATS.clear()
        _LAST_SEATS[key] = [deck.make_seat(purpose) for deck in decks]
    return _LAST_SEATS[key]
