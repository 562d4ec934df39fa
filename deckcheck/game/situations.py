"""The conditions that an effect can name after `if`."""

import re

from deckcheck.game.pieces import Situation
from deckcheck.game.selectors import selector

_FIXED: dict[str, Situation] = {
    "Active": lambda game, source: source is game.player.board[0],
    "Benched": lambda game, source: source is not game.player.board[0],
    "first turn": lambda game, _: game.turn.is_players_first,
    "behind on Prizes": lambda game, _: len(game.player.prizes) > len(game.opponent.prizes),
    "Knocked Out last turn": lambda game, _: game.player.knocked_out_on == game.turn.number - 1,
    "a card was taken": lambda game, _: game.turn.last_fetched is not None,
}


def situation(text: str) -> Situation:
    if found := re.fullmatch(r"(\d) Prizes left", text):
        prizes = int(found[1])
        return lambda game, _: len(game.player.prizes) == prizes
    if found := re.fullmatch(r"opponent has at most (\d) Prizes", text):
        most = int(found[1])
        return lambda game, _: len(game.opponent.prizes) <= most
    if found := re.fullmatch(r"unused (.+)", text):
        name = found[1]
        return lambda game, _: name not in game.turn.used
    return _FIXED.get(text) or _about_cards(text)


def _about_cards(text: str) -> Situation:
    found = re.fullmatch(r"(have|all are|it is|played) \((.+)\)", text)
    if not found:
        raise ValueError(f"no such condition: {text}")
    cards = selector(found[2])
    tests: dict[str, Situation] = {
        "have": lambda game, _: any(cards[each.piece] for each in game.player.board),
        "all are": lambda game, _: all(cards[each.piece] for each in game.player.board),
        "it is": lambda _, source: source is not None and cards[source.piece],
        "played": lambda game, _: game.turn.supporter is not None and cards[game.turn.supporter],
    }
    return tests[found[1]]
