"""What a player can do. Each action knows the rule that forbids it, and what it changes."""

from dataclasses import dataclass
from typing import Protocol

from deckcheck.cards.card import EVOLUTION_KINDS, Category, Condition, Kind
from deckcheck.game import numbers
from deckcheck.game.board_steps import Inflict, evolve_from_hand
from deckcheck.game.effects import effect_refusal, trigger, use, use_ability
from deckcheck.game.pieces import Effect, Move, Piece, Timing
from deckcheck.game.rules import Rule
from deckcheck.game.state import Game, Pokemon, Stadium

CONFUSION_DAMAGE = 30
_IMMOBILE = (Condition.ASLEEP, Condition.PARALYZED)


class Action(Protocol):
    def refusal(self, game: Game) -> Rule | None: ...

    def perform(self, game: Game) -> None: ...


def _misplayed(
    game: Game, piece: Piece, is_right_kind: bool, on: Pokemon | None = None
) -> Rule | None:
    if piece not in game.player.hand:
        return Rule.NOT_IN_HAND
    if on and on not in game.player.board:
        return Rule.NOT_YOURS
    return None if is_right_kind else Rule.WRONG_KIND


@dataclass(slots=True)
class Bench:
    piece: Piece

    def refusal(self, game: Game) -> Rule | None:
        if rule := _misplayed(game, self.piece, self.piece.card.is_starter):
            return rule
        return Rule.BENCH_FULL if game.player.bench_is_full else None

    def perform(self, game: Game) -> None:
        pokemon = Pokemon(self.piece, game.turn.number)
        game.player.hand.remove(self.piece)
        game.player.board.append(pokemon)
        game.tell("  {} benches {}.", game.player, pokemon)
        trigger(game, pokemon, Timing.WHEN_BENCHED)


@dataclass(slots=True)
class Evolve:
    piece: Piece
    pokemon: Pokemon

    def refusal(self, game: Game) -> Rule | None:
        card = self.piece.card
        if rule := _misplayed(game, self.piece, card.kind in EVOLUTION_KINDS, self.pokemon):
            return rule
        if card.evolves_from != self.pokemon.piece.name:
            return Rule.EVOLVES_FROM
        if game.turn.is_players_first:
            return Rule.EVOLVE_FIRST_TURN
        return Rule.EVOLVE_SAME_TURN if self.pokemon.arrived == game.turn.number else None

    def perform(self, game: Game) -> None:
        evolve_from_hand(game, self.pokemon, self.piece)
        game.turn.is_ending = self.piece.card.kind is Kind.MEGA  # The Mega Evolution rule of 2014.


@dataclass(slots=True)
class AttachEnergy:
    piece: Piece
    pokemon: Pokemon

    def refusal(self, game: Game) -> Rule | None:
        piece = self.piece
        if rule := _misplayed(game, piece, piece.card.category is Category.ENERGY, self.pokemon):
            return rule
        if piece.attaches_to is not None and not piece.attaches_to[self.pokemon.piece]:
            return Rule.CARD_CONDITION
        return Rule.ONE_ENERGY if game.turn.attached else None

    def perform(self, game: Game) -> None:
        game.turn.attached = True
        game.player.hand.remove(self.piece)
        self.pokemon.attach(self.piece)
        game.tell("  {} attaches {} to {}.", game.player, self.piece, self.pokemon)
        effect = self.piece.effect
        if effect and not effect_refusal(game, effect, self.pokemon):
            use(game, effect, self.pokemon)


@dataclass(slots=True)
class AttachTool:
    piece: Piece
    pokemon: Pokemon

    def refusal(self, game: Game) -> Rule | None:
        if rule := _misplayed(game, self.piece, self.piece.card.kind is Kind.TOOL, self.pokemon):
            return rule
        if self.pokemon.tool and "replace-tools" not in game.house_rules:
            return Rule.ONE_TOOL
        return None

    def perform(self, game: Game) -> None:
        game.player.hand.remove(self.piece)
        game.tell("  {} gives {} the Tool {}.", game.player, self.pokemon, self.piece)
        if self.pokemon.tool:
            game.player.discard.append(self.pokemon.tool)
            game.tell("  By the house rule, {} is discarded.", self.pokemon.tool)
        self.pokemon.tool = self.piece


@dataclass(slots=True)
class PlayTrainer:
    """An Item or a Supporter."""

    piece: Piece

    def refusal(self, game: Game) -> Rule | None:
        piece = self.piece
        is_supporter = piece.card.kind is Kind.SUPPORTER
        if rule := _misplayed(game, piece, is_supporter or piece.card.kind is Kind.ITEM):
            return rule
        if is_supporter and game.turn.supporter:
            return Rule.ONE_SUPPORTER
        if is_supporter and game.turn.number == 1 and not piece.on_first_turn:
            return Rule.SUPPORTER_FIRST_TURN
        return effect_refusal(game, piece.effect, None, from_hand=True) if piece.effect else None

    def perform(self, game: Game) -> None:
        piece, player = self.piece, game.player
        player.hand.remove(piece)
        if piece.card.kind is Kind.SUPPORTER:
            game.turn.supporter = piece
        game.tell("  {} plays the {} {}.", player, piece.card.kind, piece)
        if piece.effect:
            use(game, piece.effect, None)
        player.discard.append(piece)


@dataclass(slots=True)
class PlayStadium:
    piece: Piece

    def refusal(self, game: Game) -> Rule | None:
        if rule := _misplayed(game, self.piece, self.piece.card.kind is Kind.STADIUM):
            return rule
        if game.turn.played_stadium:
            return Rule.ONE_STADIUM
        is_same = game.stadium and game.stadium.piece.name == self.piece.name
        return Rule.SAME_STADIUM if is_same else None

    def perform(self, game: Game) -> None:
        game.player.hand.remove(self.piece)
        game.tell("  {} plays the Stadium {}.", game.player, self.piece)
        if game.stadium:
            game.stadium.owner.discard.append(game.stadium.piece)
            game.tell("  {} is discarded.", game.stadium.piece)
        game.stadium = Stadium(self.piece, game.player)
        game.turn.played_stadium = True


@dataclass(slots=True)
class UseStadium:
    """Whoever played it."""

    def refusal(self, game: Game) -> Rule | None:
        effect = game.stadium.piece.effect if game.stadium else None
        if effect is None:
            return Rule.NO_SUCH_EFFECT
        return Rule.ALREADY_USED if effect in game.turn.used else effect_refusal(game, effect, None)

    def perform(self, game: Game) -> None:
        if game.stadium and (effect := game.stadium.piece.effect):
            game.turn.used.append(effect)
            game.tell("  {} uses the Stadium {}.", game.player, effect.name)
            use(game, effect, None)


@dataclass(slots=True)
class UseAbility:
    pokemon: Pokemon
    ability: Effect

    def refusal(self, game: Game) -> Rule | None:
        pokemon, ability = self.pokemon, self.ability
        if pokemon not in game.player.board:
            return Rule.NOT_YOURS
        if ability not in pokemon.piece.abilities or ability.timing.startswith("when"):
            return Rule.NO_SUCH_EFFECT
        mark = ability.name if ability.timing is Timing.ONCE_BY_NAME else (ability, pokemon)
        if mark in game.turn.used and ability.timing is not Timing.AT_WILL:
            return Rule.ALREADY_USED
        return effect_refusal(game, ability, pokemon)

    def perform(self, game: Game) -> None:
        use_ability(game, self.ability, self.pokemon)


@dataclass(slots=True)
class Retreat:
    to: Pokemon
    payment: tuple[Piece, ...] = ()

    def refusal(self, game: Game) -> Rule | None:
        active, *bench = game.player.board
        if game.turn.retreated:
            return Rule.ONE_RETREAT
        if self.to not in bench:
            return Rule.RETREAT_TO_BENCH
        if active.turned in _IMMOBILE:
            return Rule.CANNOT_MOVE
        is_paid = numbers.pays_retreat(active, self.payment, numbers.retreat_cost(game, active))
        return None if is_paid else Rule.RETREAT_COST

    def perform(self, game: Game) -> None:
        player, active = game.player, game.player.board[0]
        for energy in self.payment:
            active.detach(energy)
        player.discard += self.payment
        player.make_active(self.to)
        game.turn.retreated = True
        game.tell("  {} retreats for {}, discarding {}.", active, self.to, list(self.payment))


@dataclass(slots=True)
class Attack:
    move: Move

    def refusal(self, game: Game) -> Rule | None:
        active = game.player.board[0]
        if game.turn.number == 1:
            return Rule.ATTACK_FIRST_TURN
        if self.move not in active.piece.moves:
            return Rule.NO_SUCH_ATTACK
        if active.turned in _IMMOBILE:
            return Rule.CANNOT_MOVE
        if self.move.once_a_game in game.player.spent:
            return Rule.ONCE_A_GAME
        return Rule.ATTACK_COST if numbers.shortfall(self.move.attack.cost, active.units) else None

    def perform(self, game: Game) -> None:
        attacker, defender, move = game.player.board[0], game.opponent.board[0], self.move
        game.turn.is_ending = True
        game.tell("  {} attacks with {}.", attacker, move.attack.name)
        if attacker.turned is Condition.CONFUSED and not game.flip():
            attacker.damage += CONFUSION_DAMAGE
            game.tell("  It is Confused: the attack fails, and it takes {}.", CONFUSION_DAMAGE)
            return
        if move.once_a_game:
            game.player.spent.add(move.once_a_game)
        if move.damage:
            dealt = numbers.damage(game, attacker, move, defender)
            defender.damage += dealt
            if game.log is not None:
                factors = numbers.damage_factors(game, attacker, move, defender)
                why = f" ({move.damage}, then {', then '.join(factors)})" if factors else ""
                left = max(0, numbers.remaining_hp(game, defender))
                game.tell(
                    "  {}'s {} takes {}{}: {} HP left.", game.opponent, defender, dealt, why, left
                )
        on_heads = move.attack.inflicts_on_heads
        for condition in (*move.attack.inflicts, *(on_heads if on_heads and game.flip() else ())):
            Inflict(condition).run(game, attacker)
        if move.effect:
            use(game, move.effect, attacker)


@dataclass(slots=True)
class EndTurn:
    def refusal(self, game: Game) -> Rule | None:
        return None

    def perform(self, game: Game) -> None:
        game.turn.is_ending = True
        if game.turn.number == 1:
            game.tell("  {} ends the turn: whoever goes first may not attack yet.", game.player)
        else:
            game.tell("  {} ends the turn without an attack.", game.player)
