"""A list made ready to play, with an account of what the game will not model."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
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


@dataclass(frozen=True)
class PlayableDeck:
    """Plain cards that pickle. Each process builds its own definitions and plan from them."""

    name: str
    cards: Sequence[Card]
    basics_beneath: Mapping[Card, Sequence[str]]
    format: Format
    goal: Goal | None = None
    pursues: bool = False  # Else the pilot plays its usual game, and the goal is only measured.
    with_effects: bool = True
    replaced: Mapping[Card, Sequence[Card]] = field(default_factory=dict)  # By each added card.
    hand: Sequence[Card] = ()  # Sure to be in the opening hand.
    goes_first: bool | None = None
    identity: UUID = field(init=False, default_factory=uuid4)  # Its pickled copies share it.

    def side(self, *, to_win: bool = False) -> Seat:
        """A goal that is only a Pokémon's name leaves the pilot playing to win."""
        deck, goal = self.definitions(), self.goal if self.pursues else None
        pilot = Pilot(deck, goal, to_win=to_win or bool(goal and goal.pokemon))
        hand = [deck[self.cards.index(card)] for card in self.hand]
        return Seat(deck, pilot, self.goal, hand, self.goes_first)

    def plan(self) -> Plan:
        return Plan(self.definitions(), self.goal if self.pursues else None, to_win=True)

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


def seats_for(*decks: PlayableDeck, to_win: bool = False) -> list[Seat]:
    """The same seats as for the last batch of a run, since a pilot gets quicker as it plays."""
    key = (*(deck.identity for deck in decks), to_win)
    if key not in _SEATED:
        _SEATED.clear()
        _SEATED[key] = [deck.side(to_win=to_win) for deck in decks]
    return _SEATED[key]
