"""The steps of an effect that act on the Pokémon in play."""

from collections.abc import Sequence
from dataclasses import dataclass

from deckcheck.cards.card import Condition
from deckcheck.game.card_steps import Zone, put_away
from deckcheck.game.effects import trigger
from deckcheck.game.flow import promote
from deckcheck.game.numbers import remaining_hp
from deckcheck.game.pieces import Bonus, Piece, Timing
from deckcheck.game.selectors import Selector
from deckcheck.game.state import Game, Player, Pokemon, Purpose


def _fitting(cards: Selector, pokemon: list[Pokemon]) -> list[Pokemon]:
    return [each for each in pokemon if cards[each.piece]]


@dataclass(frozen=True)
class Switch:
    """Your Active Pokémon with a Benched one: the source, if the effect has one."""

    cards: Selector

    def possible(self, game: Game, source: Pokemon | None) -> bool:
        return bool(_fitting(self.cards, game.player.board[1:]))

    def run(self, game: Game, source: Pokemon | None) -> None:
        player = game.player
        if options := _fitting(self.cards, player.board[1:]):
            pokemon = source or player.choose_pokemon(Purpose.PROMOTE, options)
            game.tell("  {} switches {} for {}.", player, player.board[0], pokemon)
            player.make_active(pokemon)


@dataclass(frozen=True)
class Gust:
    cards: Selector

    def possible(self, game: Game, source: Pokemon | None) -> bool:
        return bool(_fitting(self.cards, game.opponent.board[1:]))

    def run(self, game: Game, source: Pokemon | None) -> None:
        if options := _fitting(self.cards, game.opponent.board[1:]):
            pokemon = game.player.choose_pokemon(Purpose.TARGET, options)
            game.opponent.make_active(pokemon)
            game.tell("  {} is pulled into the Active Spot.", pokemon)


@dataclass(frozen=True)
class Heal:
    amount: int
    only_active: bool = False
    with_energy: int = 0

    def patients(self, board: Sequence[Pokemon]) -> list[Pokemon]:
        candidates = board[:1] if self.only_active else board
        return [each for each in candidates if each.damage and len(each.units) >= self.with_energy]

    def possible(self, game: Game, source: Pokemon | None) -> bool:
        return bool(self.patients(game.player.board))

    def run(self, game: Game, source: Pokemon | None) -> None:
        if patients := self.patients(game.player.board):
            pokemon = game.player.choose_pokemon(Purpose.HEAL, patients)
            healed = min(self.amount, pokemon.damage)
            pokemon.damage -= healed
            game.tell("  {} is healed by {}.", pokemon, healed)


@dataclass(frozen=True)
class Cure:
    def possible(self, game: Game, source: Pokemon | None) -> bool:
        return game.player.board[0].has_condition

    def run(self, game: Game, source: Pokemon | None) -> None:
        game.player.board[0].cure()
        game.tell("  {} has no Special Conditions now.", game.player.board[0])


@dataclass(frozen=True)
class Inflict:
    condition: Condition

    def possible(self, game: Game, source: Pokemon | None) -> bool:
        return True

    def run(self, game: Game, source: Pokemon | None) -> None:
        game.opponent.board[0].inflict(self.condition)
        game.tell("  {} is now {}.", game.opponent.board[0], self.condition)


@dataclass(frozen=True)
class Counters:
    """Damage counters on one of the opponent's Pokémon. Weakness does not apply."""

    counters: int
    benched: bool = False

    def possible(self, game: Game, source: Pokemon | None) -> bool:
        return len(game.opponent.board) > self.benched

    def run(self, game: Game, source: Pokemon | None) -> None:
        if targets := game.opponent.board[self.benched :]:
            pokemon = game.player.choose_pokemon(Purpose.DAMAGE, targets)
            pokemon.damage += 10 * self.counters
            game.tell("  {} gets {} damage counters.", pokemon, self.counters)


@dataclass(frozen=True)
class RareCandy:
    def possible(self, game: Game, source: Pokemon | None) -> bool:
        return any(self._basics(game, piece) for piece in game.player.hand if piece.candy_basics)

    def run(self, game: Game, source: Pokemon | None) -> None:
        player = game.player
        stage_2s = (piece for piece in player.hand if self._basics(game, piece))
        if piece := player.choose_card(Purpose.TAKE, stage_2s):
            pokemon = player.choose_pokemon(Purpose.PROMOTE, self._basics(game, piece))
            evolve_from_hand(game, pokemon, piece)

    def _basics(self, game: Game, stage_2: Piece) -> list[Pokemon]:
        if game.turn.is_players_first:
            return []
        settled = (each for each in game.player.board if each.arrived < game.turn.number)
        return [each for each in settled if each.piece.name in stage_2.candy_basics]


@dataclass(frozen=True)
class DiscardEnergy:
    """From the attacker; or, if `theirs`, from one of the opponent's Pokémon."""

    cards: Selector
    copies: int = 1
    theirs: bool = False

    def possible(self, game: Game, source: Pokemon | None) -> bool:
        return bool(self._holders(game, source))

    def run(self, game: Game, source: Pokemon | None) -> None:
        if not (holders := self._holders(game, source)):
            return
        holder = game.player.choose_pokemon(Purpose.TARGET, holders)
        owner = game.opponent if self.theirs else game.player
        returning: list[Piece] = []
        for _ in range(self.copies):
            options = filter(self.cards.__getitem__, holder.energy)
            if energy := game.player.choose_card(Purpose.GIVE_UP, options):
                holder.detach(energy)
                game.tell("  {} is discarded from {}.", energy, holder)
                (returning if energy.comes_back and not self.theirs else owner.discard).append(
                    energy
                )
        for energy in returning:
            holder.attach(energy)
            game.tell("  {} comes back to {}.", energy, holder)

    def _holders(self, game: Game, source: Pokemon | None) -> list[Pokemon]:
        candidates = game.opponent.board if self.theirs else [source] if source else []
        return [each for each in candidates if any(map(self.cards.__getitem__, each.energy))]


@dataclass(frozen=True)
class MoveEnergy:
    cards: Selector

    def possible(self, game: Game, source: Pokemon | None) -> bool:
        return len(game.player.board) > 1 and bool(self._donors(game.player))

    def run(self, game: Game, source: Pokemon | None) -> None:
        player = game.player
        donor = player.choose_pokemon(Purpose.GIVE_UP, self._donors(player))
        if energy := player.choose_card(
            Purpose.ATTACH, filter(self.cards.__getitem__, donor.energy)
        ):
            others = [each for each in player.board if each is not donor]
            holder = player.choose_pokemon(Purpose.ATTACH, others, energy)
            donor.detach(energy)
            holder.attach(energy)
            game.tell("  {} moves {} from {} to {}.", player, energy, donor, holder)

    def _donors(self, player: Player) -> list[Pokemon]:
        return [each for each in player.board if any(map(self.cards.__getitem__, each.energy))]


@dataclass(frozen=True)
class PickUp:
    """One of your Pokémon leaves play: the source if there is one, else one that you choose."""

    cards: Selector
    to: Zone = Zone.HAND
    attachments: Zone = Zone.DISCARD

    def possible(self, game: Game, source: Pokemon | None) -> bool:
        return bool(_fitting(self.cards, game.player.board))

    def run(self, game: Game, source: Pokemon | None) -> None:
        player = game.player
        pokemon = source or player.choose_pokemon(Purpose.HEAL, _fitting(self.cards, player.board))
        was_active = pokemon is player.board[0]
        player.board.remove(pokemon)
        put_away(player, [pokemon.piece, *pokemon.beneath], self.to)
        put_away(player, list(pokemon.attachments), self.attachments)
        game.tell("  {} returns to the {}.", pokemon, self.to)
        if was_active and player.board:
            promote(game, player)


@dataclass(frozen=True)
class KnockOutSelf:
    def possible(self, game: Game, source: Pokemon | None) -> bool:
        return source is not None

    def run(self, game: Game, source: Pokemon | None) -> None:
        if source:
            source.damage += remaining_hp(game, source)


@dataclass(frozen=True)
class Boost:
    """For the rest of this turn."""

    bonus: Bonus

    def possible(self, game: Game, source: Pokemon | None) -> bool:
        return True

    def run(self, game: Game, source: Pokemon | None) -> None:
        game.turn.bonuses.append(self.bonus)


def evolve_from_hand(game: Game, pokemon: Pokemon, piece: Piece) -> None:
    game.player.hand.remove(piece)
    game.tell("  {} evolves {} into {}.", game.player, pokemon, piece)
    pokemon.evolve(piece, game.turn.number)
    trigger(game, pokemon, Timing.WHEN_EVOLVED)
