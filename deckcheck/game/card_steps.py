"""The steps of an effect that move cards: drawing, discarding, searching and recovering."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from deckcheck.game.pieces import Piece
from deckcheck.game.selectors import Selector
from deckcheck.game.state import Game, Player, Pokemon, Purpose


class Who(StrEnum):
    ME = "me"
    OPPONENT = "opponent"
    BOTH = "both"

    def players(self, game: Game) -> tuple[Player, ...]:
        if self is Who.ME:
            return (game.player,)
        return (game.player, game.opponent) if self is Who.BOTH else (game.opponent,)


class Zone(StrEnum):
    DECK = "deck"
    BOTTOM = "bottom"
    HAND = "hand"
    DISCARD = "discard"
    BENCH = "bench"
    POKEMON = "Pokémon"  # Attached to one.
    SELF = "self"  # Attached to the Pokémon whose effect it is.


# An enum's attribute is slow to read in Python 3.11, and games read these all the time.
DECK, BOTTOM, HAND, DISCARD, BENCH, POKEMON, SELF = Zone


def discard_from_hand(game: Game, player: Player, cards: Selector, copies: int) -> None:
    for _ in range(copies):
        if piece := player.choose_card(Purpose.GIVE_UP, filter(cards.__getitem__, player.hand)):
            player.hand.remove(piece)
            player.discard.append(piece)
            game.tell("  {} discards {}.", player, piece)


@dataclass(frozen=True)
class Draw:
    copies: int = 0
    until: int = 0  # The hand has this many.
    per_prize: bool = False
    who: Who = Who.ME

    def amount(self, hand: int, prizes: int) -> int:
        return prizes if self.per_prize else self.copies or self.until - hand

    def possible(self, game: Game, source: Pokemon | None) -> bool:
        player = game.player
        others_in_hand = len(player.hand) - (source is None)  # A Trainer leaves the hand first.
        return bool(player.deck) and self.amount(others_in_hand, len(player.prizes)) > 0

    def run(self, game: Game, source: Pokemon | None) -> None:
        for player in self.who.players(game):
            game.draw(player, max(0, self.amount(len(player.hand), len(player.prizes))))


@dataclass(frozen=True)
class PutHandAway:
    to: Zone
    who: Who = Who.ME

    def possible(self, game: Game, source: Pokemon | None) -> bool:
        return self.to is not DISCARD or bool(game.player.deck)

    def run(self, game: Game, source: Pokemon | None) -> None:
        for player in self.who.players(game):
            put_away(player, player.hand, self.to)
            game.tell("  {} puts a hand of {} {}.", player, len(player.hand), _PLACES[self.to])
            player.hand.clear()


@dataclass(frozen=True)
class OpponentDiscards:
    cards: Selector
    down_to: int

    def possible(self, game: Game, source: Pokemon | None) -> bool:
        return len(game.opponent.hand) > self.down_to

    def run(self, game: Game, source: Pokemon | None) -> None:
        discard_from_hand(game, game.opponent, self.cards, len(game.opponent.hand) - self.down_to)


@dataclass(frozen=True, eq=False)
class Fetch:
    """Search, look at the top cards, recover or attach: cards go from one zone to another."""

    cards: Selector
    origin: Zone
    onto: Selector
    to: Zone = HAND
    copies: int = 1
    top: int = 0  # Look at only so many cards.
    rest: Zone = DECK  # Where the other cards that were looked at go.
    benched: bool = False  # Attach only to Benched Pokémon.
    one_each: bool = False
    different: bool = False  # From the card that the step before took.
    except_newest: int = 0  # The cards that were just discarded as its price.
    counters: int = 0  # Put on the Pokémon that an Energy is attached to.

    def holders(self, board: Sequence[Pokemon], source: Pokemon | None) -> list[Pokemon]:
        if self.to is SELF and source:
            return [source]
        return [
            pokemon
            for pokemon in board[self.benched :]
            if self.onto[pokemon.piece]
            and (not self.counters or pokemon.damage + 10 * self.counters < pokemon.piece.card.hp)
        ]

    @cached_property
    def attaches(self) -> bool:
        return self.to in (POKEMON, SELF)

    def possible(self, game: Game, source: Pokemon | None) -> bool:
        player = game.player
        if self.to is BENCH and player.bench_is_full:
            return False
        if self.attaches and not self.holders(player.board, source):
            return False
        if self.origin is DECK:
            return bool(player.deck)  # Its contents are hidden, so a search may always be tried.
        return any(map(self.cards.__getitem__, self._zone(player)))

    def run(self, game: Game, source: Pokemon | None) -> None:
        player, turn = game.player, game.turn
        zone = player.deck.draw(self.top) if self.top else self._zone(player)
        unlike = turn.last_fetched.name if self.different and turn.last_fetched else None
        options = list(filter(self.cards.__getitem__, zone[: len(zone) - self.except_newest]))
        if unlike:
            options = [each for each in options if each.name != unlike]
        holders = self.holders(player.board, source) if self.attaches else []
        purpose = _PURPOSES.get(self.to, Purpose.TAKE)
        turn.last_fetched = None
        for _ in range(self.copies):
            if (self.attaches and not holders) or (self.to is BENCH and player.bench_is_full):
                break
            piece = player.choose_card(purpose, options, optional=self.rest is DECK)
            if piece is None:
                break
            options.remove(piece)
            zone.remove(piece)
            turn.last_fetched = piece
            self._deliver(game, piece, holders)
        if self.top:
            put_away(player, zone, self.rest)

    def _zone(self, player: Player) -> list[Piece]:
        if self.origin is DECK:
            return player.deck.search()
        return player.hand if self.origin is HAND else player.discard

    def _deliver(self, game: Game, piece: Piece, holders: list[Pokemon]) -> None:
        player, origin = game.player, "discard pile" if self.origin is DISCARD else self.origin
        if holders:
            holder = player.choose_pokemon(Purpose.ATTACH, holders, piece)
            holder.attach(piece)
            holder.damage += 10 * self.counters
            if self.one_each:
                holders.remove(holder)
            game.tell("  {} attaches {} from the {} to {}.", player, piece, origin, holder)
            if self.counters:
                game.tell("  {} gets {} damage counters.", holder, self.counters)
            return
        if self.to is BENCH:
            player.board.append(Pokemon(piece, game.turn.number))
        else:
            put_away(player, [piece], self.to)
        game.tell("  {} puts {} from the {} {}.", player, piece, origin, _PLACES[self.to])


_PURPOSES = {BENCH: Purpose.BENCH, POKEMON: Purpose.ATTACH, SELF: Purpose.ATTACH}
_PLACES = {
    DECK: "into the deck",
    BOTTOM: "under the deck",
    HAND: "into the hand",
    DISCARD: "on the discard pile",
    BENCH: "onto the Bench",
}


def put_away(player: Player, cards: list[Piece], zone: Zone) -> None:
    if zone is HAND:
        player.hand += cards
    elif zone is DECK:
        player.deck.shuffle_in(cards)
    elif zone is BOTTOM:
        player.deck.put_under(cards)
    else:
        player.discard += cards
