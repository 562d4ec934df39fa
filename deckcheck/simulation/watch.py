"""Following one game, to say whether the first player's goal was met, and if not, why not."""

from collections.abc import Iterable
from enum import StrEnum

from deckcheck.cards.card import Kind
from deckcheck.effects import Stat
from deckcheck.game import board
from deckcheck.game.costs import lacking
from deckcheck.game.library import CardDefinition
from deckcheck.game.state import Game, Pokemon
from deckcheck.simulation.goals import TURN_OF_A_STAGE, Goal, Term, TermKind


class Miss(StrEnum):
    PRIZED = "A card was prized"
    NOT_FOUND = "A card was not found in time"
    GIVEN_UP = "The pilot had a card, and gave it up for others"
    TOO_LATE = "The cards came too late"
    NO_ENERGY = "The attacker lacked Energy"
    NOT_ACTIVE = "The attacker was not in the Active Spot"
    NOT_ALLOWED = "A rule or a card forbade the attack"
    UNWANTED = "Something that the goal rules out happened"


class Watch:
    def __init__(self, goal: Goal | None) -> None:
        self._goal, self._open = goal, set(goal.terms.values() if goal else ())
        self._reached: set[Term] = set()
        self._missed: dict[Term, Miss] = {}
        self._held: set[CardDefinition] = set()  # At any time.
        self._attacks = dict.fromkeys(self._open, 0)

    @property
    def is_over(self) -> bool:
        """Every term is met or missed."""
        return not self._open

    def look(self, game: Game, attack: str = "") -> None:
        """At any moment of the player's turn, or with the attack that is about to be used."""
        if self._open:
            self._held.update(game.players[0].hand)
        for term in tuple(self._open):
            if attack and term.asked is TermKind.ATTACK and _is_the_attack(game, term, attack):
                self._attacks[term] += 1
            if self._count(game, term) >= term.least:
                self._open.remove(term)
                self._reached.add(term)

    def close(self, game: Game, turn: int) -> None:
        """The player's turn of this number is over; 0 is the set-up."""
        self.look(game)
        for term in [each for each in self._open if each.turn <= turn]:
            self._open.remove(term)
            self._missed[term] = _why_not(game, term, self._held)

    def miss(self) -> Miss | None:
        if not self._goal or self._goal.is_met(self._reached):
            return None
        wishes = sorted(self._goal.wished_for, key=lambda term: term.turn)
        return next((self._missed[each] for each in wishes if each in self._missed), Miss.UNWANTED)

    def _count(self, game: Game, term: Term) -> int:
        player = game.players[0]
        if term.asked is TermKind.ATTACK:
            return self._attacks[term]
        if term.asked is TermKind.IN_PLAY:
            return len(_in_play(game, term.names))
        if term.asked is TermKind.PRIZED:
            return _copies(player.prizes, term.names)
        return _copies(_out_of_the_deck(game), term.names)


def is_barred_going_first(term: Term, cards: Iterable[CardDefinition]) -> bool:
    """Whether it is an attack on the game's first turn, which none of these cards allows."""
    if (term.asked, term.turn) != (TermKind.ATTACK, 1):
        return False
    return not any(
        any(attack.effect.on_first_turn for attack in card.attacks)
        or any(each.stat is Stat.ATTACKS_FIRST_TURN for each in card.modifiers)
        for card in cards
        if card.name in term.names
    )


def _is_the_attack(game: Game, term: Term, attack: str) -> bool:
    return game.players[0].board[0].name in term.names and term.attack in ("", attack)


def _copies(cards: Iterable[CardDefinition], names: Iterable[str]) -> int:
    return len([card for card in cards if card.name in names])


def _in_play(game: Game, names: frozenset[str]) -> list[Pokemon]:
    return [each for each in game.players[0].board if _copies((each.card, *each.beneath), names)]


def _out_of_the_deck(game: Game) -> list[CardDefinition]:
    player = game.players[0]
    held = [card for each in player.board for card in (each.card, *each.beneath, *each.attached)]
    stadium = [game.stadium[0], game.other_half] if game.stadium and game.stadium[1] == 0 else []
    return [*player.hand, *player.discard, *held, *filter(None, stadium)]


def _why_not(game: Game, term: Term, held: set[CardDefinition]) -> Miss:
    player = game.players[0]
    if game.first == 0 and is_barred_going_first(term, [*player.deck, *player.prizes, *held]):
        return Miss.NOT_ALLOWED
    attackers = [each for each in player.board if each.name in term.names]
    if term.asked is TermKind.ATTACK and attackers:
        ready = [each for each in attackers if _has_the_energy(game, each, term.attack)]
        if not ready:
            spent = tuple(unit for card in player.discard if card.is_energy for unit in card.units)
            was_there = spent and any(
                _has_the_energy(game, p, term.attack, spent) for p in attackers
            )
            return Miss.GIVEN_UP if was_there else Miss.NO_ENERGY
        return Miss.NOT_ALLOWED if player.active in ready else Miss.NOT_ACTIVE
    if term.asked is TermKind.PRIZED:
        return Miss.UNWANTED
    seen, needed = _out_of_the_deck(game), 1 if term.asked is TermKind.ATTACK else term.least
    for names in [term.names] if term.asked is TermKind.DRAWN else _stages(game, term):
        is_at_hand = _copies(seen, names) - _copies(player.discard, names) >= needed
        if not is_at_hand and needed == 1 and _copies(held, names):
            return Miss.GIVEN_UP
        if _copies(seen, names) < needed:
            is_prized = _copies([*seen, *player.deck], names) < needed
            return Miss.PRIZED if is_prized and _copies(player.prizes, names) else Miss.NOT_FOUND
    return Miss.TOO_LATE


def _stages(game: Game, term: Term) -> list[frozenset[str]]:
    """For each stage, from the Basic up, the cards that would do for it."""
    player, names = game.players[0], term.names
    cards = {*player.deck, *player.prizes, *_out_of_the_deck(game)}
    wanted = [card for card in cards if card.name in names]
    if len({card.kind for card in wanted}) > 1:
        return [names]  # No one stage is needed.
    basics = frozenset(name for card in wanted for name in card.basics)
    earlier = frozenset(card.card.evolves_from for card in wanted) - {""}
    if earlier and basics - earlier:
        candy = frozenset(card.name for card in cards if card.skips_a_stage)
        earlier = candy if candy and term.turn < TURN_OF_A_STAGE[Kind.STAGE_2] else earlier | candy
    return [stage for stage in (basics, earlier, names) if stage]


def _has_the_energy(game: Game, pokemon: Pokemon, name: str, more: tuple[str, ...] = ()) -> bool:
    units = board.units_of(game, pokemon) + more
    attacks = (each for each in pokemon.card.attacks if name in ("", each.name))
    return any(not lacking(board.attack_cost(game, pokemon, a), units) for a in attacks)
