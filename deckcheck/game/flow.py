"""What happens between a player's actions: Knock Outs, the Checkup, the next turn, the end."""

from deckcheck.cards.card import Condition
from deckcheck.game.numbers import remaining_hp
from deckcheck.game.state import Ending, Game, Outcome, Player, Pokemon, Purpose, Turn

POISON_DAMAGE = 10
BURN_DAMAGE = 20


def start_turn(game: Game) -> None:
    game.turn = Turn(game.turn.number + 1)
    game.tell("Turn {} of {}", (game.turn.number + 1) // 2, game.player)
    if game.log is not None:
        _describe_board(game)
    if game.player.deck:
        game.draw(game.player, 1)
    else:
        game.tell("  {} has no card to draw.", game.player)
        _finish(game, Outcome(game.opponent, Ending.DECK_OUT))


def end_turn(game: Game) -> None:
    _discard_fleeting_energy(game)
    if game.player.board[0].has_condition or game.opponent.board[0].has_condition:
        _checkup(game)
        settle(game, at_checkup=True)
    if not game.outcome:
        game.player, game.opponent = game.opponent, game.player
        start_turn(game)


def settle(game: Game, *, at_checkup: bool = False) -> None:
    """Knock Outs, their Prizes, then the end of the game or else new Active Pokémon."""
    fallen = []
    for player in (game.opponent, game.player):
        for pokemon in player.board:
            if pokemon.damage and _is_knocked_out(game, pokemon):
                fallen.append((player, pokemon))
    if not fallen and game.player.board:
        return
    lost_their_active = [player for player, pokemon in fallen if pokemon is player.board[0]]
    for player, pokemon in fallen:
        _knock_out(game, player, pokemon)
        if player is game.opponent and not at_checkup:
            player.knocked_out_on = game.turn.number
    if outcome := _outcome(game):
        _finish(game, outcome)
        return
    for player in lost_their_active:
        promote(game, player)


def promote(game: Game, player: Player) -> None:
    pokemon = player.choose_pokemon(Purpose.PROMOTE, player.board)
    player.make_active(pokemon)
    game.tell("  {} promotes {} from the Bench.", player, pokemon)


def _describe_board(game: Game) -> None:
    player = game.player
    active, *bench = (
        f"{each} ({remaining_hp(game, each)} HP, {len(each.units)} Energy)" for each in player.board
    )
    game.tell("  Active: {}. Bench: {}. Prizes left: {}.", active, bench, len(player.prizes))


def _is_knocked_out(game: Game, pokemon: Pokemon) -> bool:
    # Only a Stadium can lower HP, and this spares most actions the full sum.
    at_risk = pokemon.damage >= pokemon.piece.card.hp or game.stadium is not None
    return at_risk and remaining_hp(game, pokemon) <= 0


def _knock_out(game: Game, owner: Player, pokemon: Pokemon) -> None:
    owner.board.remove(pokemon)
    owner.discard += pokemon.cards
    taker = game.opponent if owner is game.player else game.player
    value = pokemon.piece.card.prize_value
    taken, taker.prizes = taker.prizes[:value], taker.prizes[value:]
    taker.hand += taken
    game.tell("  {}'s {} is Knocked Out.", owner, pokemon)
    game.tell("  {} takes {} from the Prizes, and has {} left.", taker, taken, len(taker.prizes))


def _outcome(game: Game) -> Outcome | None:
    """When both players win at once, two ways to win beat one."""

    def ways_to_win(player: Player, other: Player) -> list[Ending]:
        met = {Ending.PRIZES: not player.prizes, Ending.NO_POKEMON: not other.board}
        return [ending for ending, holds in met.items() if holds]

    mine, theirs = ways_to_win(game.player, game.opponent), ways_to_win(game.opponent, game.player)
    if len(mine) == len(theirs):
        return Outcome(None, Ending.TIE) if mine else None
    if len(mine) > len(theirs):
        return Outcome(game.player, mine[0])
    return Outcome(game.opponent, theirs[0])


def _finish(game: Game, outcome: Outcome) -> None:
    game.outcome = outcome
    story = {
        Ending.PRIZES: "{} wins by taking the last Prize.",
        Ending.NO_POKEMON: "{} wins: the opponent has no Pokémon in play.",
        Ending.DECK_OUT: "{} wins: the opponent cannot draw.",
        Ending.TIE: "Both players win at once; an event would play a tiebreaker.",
    }
    game.tell(story[outcome.reason], outcome.winner)


def _discard_fleeting_energy(game: Game) -> None:
    for pokemon in game.player.board:
        for energy in pokemon.energy:
            if energy.lasts_one_turn:
                pokemon.detach(energy)
                game.player.discard.append(energy)
                game.tell("  {} is discarded from {} as the turn ends.", energy, pokemon)


def _checkup(game: Game) -> None:
    for player in (game.player, game.opponent):
        active = player.board[0]
        if active.poisoned:
            active.damage += POISON_DAMAGE
            game.tell("  Checkup: {} is Poisoned and takes {}.", active, POISON_DAMAGE)
        if active.burned:
            active.damage += BURN_DAMAGE
            game.tell("  Checkup: {} is Burned and takes {}; heads cures it.", active, BURN_DAMAGE)
            active.burned = not game.flip()
        if active.turned is Condition.ASLEEP:
            game.tell("  Checkup: {} is Asleep; heads wakes it.", active)
            active.turned = None if game.flip() else Condition.ASLEEP
        elif active.turned is Condition.PARALYZED and player is game.player:
            active.turned = None
            game.tell("  Checkup: {} is no longer Paralyzed.", active)
