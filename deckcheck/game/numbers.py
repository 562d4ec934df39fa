"""Costs, HP and damage, with every bonus in play."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from deckcheck.cards.energy import COLORLESS, TYPE_NAMES
from deckcheck.game.pieces import Bonus, Move, Piece
from deckcheck.game.state import Game, Pokemon

_SYMBOLS = "".join(TYPE_NAMES)


@lru_cache(maxsize=1 << 14)
def shortfall(cost: str, units: tuple[str, ...]) -> int:
    """How many more Energy the cost needs. A Colorless symbol takes any type."""
    typed = cost.replace(COLORLESS, "")
    paid = _most_matched(typed, units)
    return len(cost) - paid - min(len(cost) - len(typed), len(units) - paid)


def _most_matched(symbols: str, units: tuple[str, ...]) -> int:
    if not symbols:
        return 0
    fitting = {unit: index for index, unit in enumerate(units) if symbols[0] in unit}.values()
    using = (1 + _most_matched(symbols[1:], units[:i] + units[i + 1 :]) for i in fitting)
    return max(using, default=0) or _most_matched(symbols[1:], units)


def remaining_hp(game: Game, pokemon: Pokemon) -> int:
    return pokemon.piece.card.hp + sum(b.hp for b in _bonuses(game, pokemon)) - pokemon.damage


def retreat_cost(game: Game, pokemon: Pokemon) -> int:
    return max(0, pokemon.piece.card.retreat + sum(b.retreat for b in _bonuses(game, pokemon)))


def pays_retreat(pokemon: Pokemon, payment: tuple[Piece, ...], cost: int) -> bool:
    """The cost counts Energy, not cards, and discarding stops once it is met."""
    worth = [len(energy.units_on(pokemon.piece)) for energy in payment]
    attached = all(payment.count(each) <= pokemon.energy.count(each) for each in payment)
    return attached and sum(worth) >= cost and (not payment or sum(worth) - max(worth) < cost)


def retreat_payments(game: Game, pokemon: Pokemon) -> Iterator[tuple[Piece, ...]]:
    """Fewest cards first."""
    cost = retreat_cost(game, pokemon)
    energy = sorted(pokemon.energy, key=pokemon.energy.index)
    for size in range(min(cost, len(energy)) + 1):
        for payment in dict.fromkeys(combinations(energy, size)):
            if pays_retreat(pokemon, payment, cost):
                yield payment


def damage(game: Game, attacker: Pokemon, move: Move, defender: Pokemon) -> int:
    """The attacker's bonuses, then Weakness, then Resistance."""
    amount = move.damage and _with_bonuses(game, attacker, move, defender)
    types, card = attacker.piece.card.types, defender.piece.card
    return _modified(_modified(amount, types, card.weakness), types, card.resistance)


def damage_factors(game: Game, attacker: Pokemon, move: Move, defender: Pokemon) -> list[str]:
    """For a log: why the damage is not the printed number."""
    types, card = attacker.piece.card.types, defender.piece.card
    printed = {"Weakness": card.weakness, "Resistance": card.resistance}
    bonus = _with_bonuses(game, attacker, move, defender) - move.damage
    return [f"bonus {bonus:+}"] * bool(bonus) + [
        f"{name} {text.lstrip(_SYMBOLS)}" for name, text in printed.items() if _applies(types, text)
    ]


def _with_bonuses(game: Game, attacker: Pokemon, move: Move, defender: Pokemon) -> int:
    amount = move.damage
    for bonus in (*_bonuses(game, attacker), *game.turn.bonuses):
        if bonus.damage and bonus.to[attacker.piece] and bonus.against[defender.piece]:
            amount += bonus.damage
    return amount


def _applies(attacking_types: str, printed: str) -> bool:
    return any(symbol in printed for symbol in attacking_types)


@lru_cache(maxsize=1 << 12)
def _modified(amount: int, attacking_types: str, printed: str) -> int:
    """`printed` is a Weakness or a Resistance: "D×2", "W+20", "F-30"."""
    if amount <= 0 or not _applies(attacking_types, printed):
        return max(amount, 0)
    change = printed.lstrip(_SYMBOLS)
    return amount * int(change[1:]) if change[0] == "×" else max(0, amount + int(change))


def _bonuses(game: Game, pokemon: Pokemon) -> list[Bonus]:
    """From its attachments, its side's Abilities and the Stadium."""
    board = game.player.board if pokemon in game.player.board else game.opponent.board
    sources = [*pokemon.attachments, *(game.stadium[:1] if game.stadium else ())]
    for each in board:
        sources.append(each.piece)
    return [each.bonus for each in sources if each.bonus and each.bonus.to[pokemon.piece]]
