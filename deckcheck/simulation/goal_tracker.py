"""Follow a game as `games` plays it, to say whether the first player met its goal, or why not."""

from collections.abc import Iterable
from enum import StrEnum

from deckcheck.cards.card import Kind
from deckcheck.effects import Stat
from deckcheck.game import board
from deckcheck.game.costs import count_missing_energy
from deckcheck.game.library import CardDefinition
from deckcheck.game.state import Game, Pokemon
from deckcheck.simulation.goals import EARLIEST_TURN_BY_STAGE, Goal, Term, TermKind


class Miss(StrEnum):
    """A reason why a game missed its goal, in the words of the report."""

    PRIZED = "A card was prized"
    NOT_FOUND = "A card was not found in time"
    GIVEN_UP = "The pilot had a card, and gave it up for others"
    TOO_LATE = "The cards came too late"
    NO_ENERGY = "The attacker lacked Energy"
    NOT_ACTIVE = "The attacker was not in the Active Spot"
    NOT_ALLOWED = "A rule or a card forbade the attack"
    UNWANTED = "Something that the goal rules out happened"


class GoalTracker:
    """A record of which terms of the goal the first player has reached or missed."""

    def __init__(self, goal: Goal | None) -> None:
        self._goal, self._undecided = goal, set(goal.terms.values() if goal else ())
        self._reached: set[Term] = set()
        self._missed: dict[Term, Miss] = {}
        self._ever_held: set[CardDefinition] = set()
        self._attack_counts = dict.fromkeys(self._undecided, 0)

    @property
    def is_finished(self) -> bool:
        """Return whether every term has been reached or missed."""
        return not self._undecided

    def observe(self, game: Game, attack: str = "") -> None:
        """Note the terms that hold now. `attack` is the attack about to be used, if any."""
        if self._undecided:
            self._ever_held.update(game.players[0].hand)
        for term in tuple(self._undecided):
            if attack and term.kind is TermKind.ATTACK and _attack_fits_term(game, term, attack):
                self._attack_counts[term] += 1
            if self._count_so_far(game, term) >= term.least:
                self._undecided.remove(term)
                self._reached.add(term)

    def end_turn(self, game: Game, turn: int) -> None:
        """Mark the terms that were due by this turn and not reached as missed. Set-up is turn 0."""
        self.observe(game)
        for term in [term for term in self._undecided if term.turn <= turn]:
            self._undecided.remove(term)
            self._missed[term] = _explain_miss(game, term, self._ever_held)

    def miss_reason(self) -> Miss | None:
        """Return why the earliest missed term was missed, or None if no goal was missed."""
        if not self._goal or self._goal.is_met(self._reached):
            return None
        wanted = sorted(self._goal.wanted_terms, key=lambda term: term.turn)
        return next((self._missed[term] for term in wanted if term in self._missed), Miss.UNWANTED)

    def _count_so_far(self, game: Game, term: Term) -> int:
        """Return the present number of the cards, Pokémon or attacks that a term counts."""
        player = game.players[0]
        if term.kind is TermKind.ATTACK:
            return self._attack_counts[term]
        if term.kind is TermKind.IN_PLAY:
            return _count_in_play(game, term.names)
        if term.kind is TermKind.PRIZED:
            return _count_copies(player.prizes, term.names)
        return _count_copies(_cards_out_of_deck(game), term.names)


def is_barred_going_first(term: Term, cards: Iterable[CardDefinition]) -> bool:
    """Return whether the term needs an attack on turn 1, and no card allows that going first."""
    if (term.kind, term.turn) != (TermKind.ATTACK, 1):
        return False
    return not any(
        any(attack.effect.on_first_turn for attack in card.attacks)
        or any(modifier.stat is Stat.ATTACKS_FIRST_TURN for modifier in card.modifiers)
        for card in cards
        if card.name in term.names
    )


def _attack_fits_term(game: Game, term: Term, attack: str) -> bool:
    """Return whether the term counts this attack by the first player's Active Pokémon."""
    return game.players[0].board[0].name in term.names and term.attack in ("", attack)


def _count_copies(cards: Iterable[CardDefinition], names: Iterable[str]) -> int:
    return len([card for card in cards if card.name in names])


def _count_in_play(game: Game, names: frozenset[str]) -> int:
    """Count the first player's Pokémon that have one of these names, or evolved from one."""
    stacks = [(pokemon.card, *pokemon.beneath) for pokemon in game.players[0].board]
    return len([stack for stack in stacks if _count_copies(stack, names)])


def _cards_out_of_deck(game: Game) -> list[CardDefinition]:
    """Return the first player's cards that are in the hand, in play or in the discard pile."""
    player = game.players[0]
    in_play = [
        card
        for pokemon in player.board
        for card in (pokemon.card, *pokemon.beneath, *pokemon.attached)
    ]
    stadium = [game.stadium[0], game.other_half] if game.stadium and game.stadium[1] == 0 else []
    return [*player.hand, *player.discard, *in_play, *filter(None, stadium)]


def _explain_miss(game: Game, term: Term, ever_held: set[CardDefinition]) -> Miss:
    """Return why a term was not reached by its deadline, which has just passed."""
    player = game.players[0]
    if game.first == 0 and is_barred_going_first(term, [*player.deck, *player.prizes, *ever_held]):
        return Miss.NOT_ALLOWED
    attackers = [pokemon for pokemon in player.board if pokemon.name in term.names]
    if term.kind is TermKind.ATTACK and attackers:
        return _explain_missed_attack(game, attackers, term.attack)
    if term.kind is TermKind.PRIZED:
        return Miss.UNWANTED
    seen = _cards_out_of_deck(game)
    needed = 1 if term.kind is TermKind.ATTACK else term.least
    stages = [term.names] if term.kind is TermKind.DRAWN else _names_by_stage(game, term)
    for names in stages:
        is_at_hand = _count_copies(seen, names) - _count_copies(player.discard, names) >= needed
        if not is_at_hand and needed == 1 and _count_copies(ever_held, names):
            return Miss.GIVEN_UP
        if _count_copies(seen, names) < needed:
            has_too_few = _count_copies([*seen, *player.deck], names) < needed
            is_prized = has_too_few and _count_copies(player.prizes, names)
            return Miss.PRIZED if is_prized else Miss.NOT_FOUND
    return Miss.TOO_LATE


def _explain_missed_attack(game: Game, attackers: list[Pokemon], attack: str) -> Miss:
    """Return why none of these Pokémon used the attack, although they are in play."""
    player = game.players[0]
    ready = [pokemon for pokemon in attackers if _can_pay_for_attack(game, pokemon, attack)]
    if ready:
        return Miss.NOT_ALLOWED if player.active in ready else Miss.NOT_ACTIVE
    discarded = tuple(unit for card in player.discard if card.is_energy for unit in card.units)
    if discarded and any(
        _can_pay_for_attack(game, pokemon, attack, discarded) for pokemon in attackers
    ):
        return Miss.GIVEN_UP
    return Miss.NO_ENERGY


def _names_by_stage(game: Game, term: Term) -> list[frozenset[str]]:
    """Return, for each stage of the term's Pokémon from the Basic up, the cards that would do."""
    player, names = game.players[0], term.names
    cards = {*player.deck, *player.prizes, *_cards_out_of_deck(game)}
    wanted = [card for card in cards if card.name in names]
    if len({card.kind for card in wanted}) > 1:
        return [names]  # No one stage is needed.
    basics = frozenset(name for card in wanted for name in card.basics)
    earlier = frozenset(card.card.evolves_from for card in wanted) - {""}
    if earlier and basics - earlier:
        candy = frozenset(card.name for card in cards if card.skips_a_stage)
        needs_candy = candy and term.turn < EARLIEST_TURN_BY_STAGE[Kind.STAGE_2]
        earlier = candy if needs_candy else earlier | candy
    return [stage for stage in (basics, earlier, names) if stage]


def _can_pay_for_attack(
    game: Game, pokemon: Pokemon, name: str, extra_units: tuple[str, ...] = ()
) -> bool:
    """Return whether the Pokémon has the Energy for this attack, or for any if `name` is empty."""
    units = board.energy_units_of(game, pokemon) + extra_units
    attacks = (attack for attack in pokemon.card.attacks if name in ("", attack.name))
    return any(
        not count_missing_energy(board.attack_cost(game, pokemon, attack), units)
        for attack in attacks
    )
