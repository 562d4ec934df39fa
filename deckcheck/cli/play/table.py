"""Draw the game's table as the user sees it, in 80 columns, for `HumanPlayer` to show."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from deckcheck.cards.card import Kind
from deckcheck.cards.energy import EVERY_TYPE, type_names
from deckcheck.cards.names import is_short_for, lookup_key
from deckcheck.cli.common.terminal import WIDTH, bold, dim, join_lines, wrapped
from deckcheck.effects import Effect
from deckcheck.effects.naming import describe_test
from deckcheck.game import actions, board
from deckcheck.game.actions import AttackWith, Play, Retreat, UseEffect
from deckcheck.game.legality import attack_named, effect_named
from deckcheck.game.library import CardDefinition
from deckcheck.game.move_step import describe_cards
from deckcheck.game.refusals import Refusal
from deckcheck.game.state import Game, PlayerState, Pokemon, Question
from deckcheck.game.view import View
from deckcheck.support import counted, grouped, listed

_INDENT = " " * 11
# A card may be refused on each Pokémon for a different reason. These reasons say least, so they
# are shown only if there is no other.
_LEAST_HELPFUL_REFUSALS = (Refusal.EVOLVES_FROM, Refusal.CARD_CONDITION)


def format_table(view: View, *, is_alone: bool) -> str:
    """Return both sides of the table, the user's hand, and what the user cannot do now."""
    game, divider = view.game, dim("─" * WIDTH)
    rows = [divider]
    if not is_alone:
        rows += _format_side("Opponent", game, view.theirs, view.their_board())
    if game.stadium:
        rows.append(f"Stadium: {game.stadium[0].name}")
    rows += _format_side("You", game, view.mine, view.mine.board)
    rows.append(_format_pile("Hand", view.mine.hand))
    rows += _format_refused_moves(view)
    return join_lines([*rows, divider])


def format_discard_piles(view: View) -> str:
    return join_lines(
        [_format_pile("Opponent", view.theirs.discard), _format_pile("You", view.mine.discard)]
    )


def name_with_place(game: Game, pokemon: Pokemon) -> str:
    """Return "Dreepy (Bench 2)", which tells a Pokémon from others of its name."""
    return f"{pokemon.name} ({_describe_place(game.players[pokemon.owner], pokemon)})"


def find_card_in_game(words: str, view: View, deck: Sequence[CardDefinition]) -> str | None:
    """Return the label of the card that the words name, among those that the user knows of."""
    known = list(view.mine.hand)
    for pokemon in view.their_board():
        known += [pokemon.card, *pokemon.beneath, *pokemon.attached]
    known += deck
    if view.game.stadium:
        known.append(view.game.stadium[0])
    known += view.theirs.discard
    key = lookup_key(words)
    found = [card for card in known if lookup_key(card.name) == key]
    if not found:
        found = [card for card in known if is_short_for(words, card.name)]
    if not found:
        found = [card for card in known if lookup_key(card.name).startswith(key or "?")]
    return found[0].label if found else None


def _format_pile(label: str, cards: Iterable[CardDefinition]) -> str:
    """Return a labelled row of cards, sorted by kind and then by name."""
    in_order = sorted(cards, key=lambda card: (list(Kind).index(card.kind), card.name))
    return wrapped(describe_cards(in_order) or "empty", f"  {label:<9}", _INDENT)


def _describe_place(player: PlayerState, pokemon: Pokemon) -> str:
    """Return "Active", or a place on the Bench such as "Bench 2"."""
    return "Active" if pokemon is player.active else f"Bench {player.bench.index(pokemon) + 1}"


def _format_side(
    title: str, game: Game, player: PlayerState, in_play: Sequence[Pokemon]
) -> Iterator[str]:
    """Yield a line with the sizes of a player's piles, and then one for each of their Pokémon."""
    piles = f"hand {len(player.hand)} · deck {len(player.deck)} · discard {len(player.discard)}"
    if player.prizes:  # During set-up the Prizes have not been dealt yet.
        piles = f"{counted(len(player.prizes), 'Prize')} · {piles}"
    yield f"{bold(title.ljust(10))} {piles}"
    for pokemon in in_play:
        facts = _describe_pokemon(game, pokemon)
        if pokemon is player.active:
            facts += f" · {_describe_type_and_weakness(game, pokemon)}"
        yield wrapped(facts, f"  {_describe_place(player, pokemon):<9}", _INDENT)


def _describe_type_and_weakness(game: Game, pokemon: Pokemon) -> str:
    """Return words such as "Fire type, weak to Water"."""
    text = f"{'/'.join(type_names(pokemon.card.card.types))} type"
    weak_to = type_names(board.weakness_of(game, pokemon).rstrip("×+-0123456789"))
    return f"{text}, weak to {listed(weak_to)}" if weak_to else text


def _describe_pokemon(game: Game, pokemon: Pokemon) -> str:
    """Return a Pokémon's name, HP, Energy, other attached cards and Special Conditions."""
    hp_left = max(board.remaining_hp(game, pokemon), 0)
    full_hp = hp_left + pokemon.damage if hp_left else pokemon.card.card.hp
    facts = [pokemon.name, f"{hp_left}/{full_hp} HP"]
    if energy := _describe_energy(game, pokemon):
        facts.append(f"{energy} Energy")
    facts += [card.name for card in pokemon.attached if not card.card.is_basic_energy]
    return " · ".join([*facts, *sorted(pokemon.conditions)])


def _describe_energy(game: Game, pokemon: Pokemon) -> str:
    """Return the Energy on a Pokémon, as in "2 Fire + 1 any", or "" if it has none."""
    counts = Counter(
        "any" if unit == EVERY_TYPE else "/".join(type_names(unit))
        for unit in board.energy_units_of(game, pokemon)
    )
    return " + ".join(f"{count} {name}" for name, count in counts.items())


def _format_refused_moves(view: View) -> Iterator[str]:
    """Yield the moves that the user might try this turn but cannot make, with each one's rule."""
    if view.decision.question is not Question.TURN:
        return
    game = view.game
    # One move, such as playing a card, may be several actions: one for each Pokémon.
    actions_by_move = grouped(
        (_name_move(game, action), action) for action in actions.conceivable_actions(game)
    )
    refusal_by_move = {}
    for move, attempts in actions_by_move.items():
        refusals = [(action, actions.refusal(game, action)) for action in attempts]
        if move and all(refusal for _, refusal in refusals):
            action, refusal = min(refusals, key=lambda pair: pair[1] in _LEAST_HELPFUL_REFUSALS)
            refusal_by_move[move + _describe_requirement(game, action, refusal)] = refusal
    moves_by_refusal = grouped((refusal, move) for move, refusal in refusal_by_move.items())
    prefix = "  Not now  "
    for refusal, moves in moves_by_refusal.items():
        text = wrapped(f"{listed(moves)}: {refusal}.", prefix, f"{_INDENT}  ")
        yield join_lines(map(dim, text.split("\n")))
        prefix = _INDENT


def _describe_requirement(game: Game, action: actions.Action, refusal: Refusal | None) -> str:
    """Say in brackets what a refused action needs: an earlier stage, Energy or a condition."""
    active = game.players[game.current_player].board[0]
    card = actions.find_card_in_hand(game, action) if isinstance(action, Play) else None
    match refusal, action:
        case Refusal.EVOLVES_FROM, _ if card:
            return f" (from {card.card.evolves_from})"
        case Refusal.RETREAT_COST, _:
            return f" (for {board.retreat_cost(game, active)} Energy)"
        case Refusal.ATTACK_COST, AttackWith(name):
            if attack := attack_named(game, active, name):
                return f" (for {' + '.join(type_names(board.attack_cost(game, active, attack)))})"
        case Refusal.CARD_CONDITION, UseEffect(name, number):
            if usable := effect_named(game, name, number):
                effect, _ = usable
                return _describe_condition(effect)
        case Refusal.CARD_CONDITION, _ if card and card.name in card.uses:
            return _describe_condition(card.uses[card.name])
    return ""


def _describe_condition(effect: Effect) -> str:
    """Return " (only if …)" for an effect that has a condition, and "" for one that has none."""
    return f" (only if {describe_test(effect.needs)})" if effect.needs != 1 else ""


def _name_move(game: Game, action: actions.Action) -> str:
    """Return the name of an action's card, Ability or attack, or "Retreating", or else ""."""
    match action:
        case Play():
            card = actions.find_card_in_hand(game, action)
            return card.name if card else ""
        case UseEffect(name) | AttackWith(name):
            return name
        case Retreat():
            return "Retreating"
    return ""
