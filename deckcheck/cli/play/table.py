"""The table as one seat sees it, in 80 columns."""

from collections.abc import Iterator, Sequence

from deckcheck.cards.energy import EVERY_TYPE, type_names
from deckcheck.cards.names import is_short_for, lookup_key
from deckcheck.cli.common.terminal import WIDTH, bold, dim, lines, wrapped
from deckcheck.effects import Effect
from deckcheck.effects.naming import condition
from deckcheck.game import actions, board
from deckcheck.game.actions import AttackWith, Play, Retreat, UseEffect
from deckcheck.game.legality import attack_named, effect_named
from deckcheck.game.library import CardDefinition
from deckcheck.game.move_step import listing
from deckcheck.game.refusals import Refusal
from deckcheck.game.state import Game, PlayerState, Pokemon, Question
from deckcheck.game.view import View
from deckcheck.support import counted, grouped, listed

_INDENT = " " * 11
# Of the rules that stop a card on each Pokémon, these say least.
_LAST_RESORTS = (Refusal.EVOLVES_FROM, Refusal.CARD_CONDITION)


def drawn(view: View, *, is_alone: bool) -> str:
    game, rule = view.game, dim("─" * WIDTH)
    theirs = [] if is_alone else _side("Opponent", game, view.theirs, view.their_board())
    stadium = [f"Stadium: {game.stadium[0].name}"] if game.stadium else []
    hand = wrapped(
        listing(sorted(view.mine.hand, key=_in_the_hand)) or "empty", "  Hand     ", _INDENT
    )
    mine = _side("You", game, view.mine, view.mine.board)
    return lines([rule, *theirs, *stadium, *mine, hand, *_barred(view), rule])


def discard_piles(view: View) -> str:
    piles = (("Opponent", view.theirs.discard), ("You", view.mine.discard))
    return lines(
        wrapped(listing(sorted(pile, key=_in_the_hand)) or "empty", f"  {whose:<9}", _INDENT)
        for whose, pile in piles
    )


def name_of(game: Game, pokemon: Pokemon) -> str:
    """With its place, which tells it from its namesakes."""
    player = game.players[pokemon.owner]
    place = "Active" if pokemon is player.active else f"Bench {player.bench.index(pokemon) + 1}"
    return f"{pokemon.name} ({place})"


def energy_on(game: Game, pokemon: Pokemon) -> str:
    units = [
        "any" if u == EVERY_TYPE else "/".join(type_names(u)) for u in board.units_of(game, pokemon)
    ]
    counts = grouped((unit, unit) for unit in units)
    return " + ".join(f"{len(each)} {unit}" for unit, each in counts.items())


def card_meant(words: str, view: View, deck: Sequence[CardDefinition]) -> str | None:
    """The print in this game that the words name, of those that the seat knows of."""
    theirs = [card for p in view.their_board() for card in (p.card, *p.beneath, *p.attached)]
    stadium = view.game.stadium[:1] if view.game.stadium else ()
    known = dict.fromkeys([*view.mine.hand, *theirs, *deck, *stadium, *view.theirs.discard])
    exact = [card for card in known if lookup_key(words) == lookup_key(card.name)]
    found = exact or [card for card in known if is_short_for(words, card.name)]
    found = found or [c for c in known if lookup_key(c.name).startswith(lookup_key(words) or "?")]
    return found[0].label if found else None


def _in_the_hand(card: CardDefinition) -> tuple[int, str]:
    return list(type(card.kind)).index(card.kind), card.name


def _side(title: str, game: Game, player: PlayerState, pokemon: Sequence[Pokemon]) -> Iterator[str]:
    prizes = f"{counted(len(player.prizes), 'Prize')} · " * bool(player.prizes)  # None at set-up.
    piles = (
        f"{prizes}hand {len(player.hand)} · deck {len(player.deck)} · discard {len(player.discard)}"
    )
    yield f"{bold(f'{title:<10}')} {piles}"
    for each in pokemon:
        place = "Active" if each is player.active else f"Bench {player.bench.index(each) + 1}"
        facts = _pokemon(game, each) + (_type_and_weakness(game, each) * (each is player.active))
        yield wrapped(facts, f"  {place:<9}", _INDENT)


def _type_and_weakness(game: Game, pokemon: Pokemon) -> str:
    weak_to = type_names(board.weakness_of(game, pokemon).rstrip("×+-0123456789"))
    weakness = f", weak to {listed(weak_to)}" if weak_to else ""
    return f" · {'/'.join(type_names(pokemon.card.card.types))} type{weakness}"


def _pokemon(game: Game, pokemon: Pokemon) -> str:
    left = max(board.remaining_hp(game, pokemon), 0)
    energy = energy_on(game, pokemon)
    special = [card.name for card in pokemon.attached if not card.card.is_basic_energy]
    facts = [f"{left}/{left + pokemon.damage if left else pokemon.card.card.hp} HP"]
    facts += [f"{energy} Energy"] if energy else []
    return " · ".join([pokemon.name, *facts, *special, *sorted(pokemon.conditions)])


def _barred(view: View) -> Iterator[str]:
    """What the player might try in their turn, with the rule that stops it."""
    if view.decision.question is not Question.TURN:
        return
    game = view.game
    tried = grouped(
        (_wish(game, a), (a, actions.refusal(game, a))) for a in actions.conceivable_actions(game)
    )
    stopped = {
        wish + _what_it_lacks(game, action, rule): rule
        for wish, refused in tried.items()
        if wish and all(rule for _, rule in refused)
        for action, rule in [min(refused, key=lambda each: each[1] in _LAST_RESORTS)]
    }
    for index, (rule, wishes) in enumerate(
        grouped((r, wish) for wish, r in stopped.items()).items()
    ):
        text = wrapped(
            f"{listed(wishes)}: {rule}.", _INDENT if index else "  Not now  ", f"{_INDENT}  "
        )
        yield lines(map(dim, text.split("\n")))


def _what_it_lacks(game: Game, action: actions.Action, rule: Refusal | None) -> str:
    """What the rule asks of this very card: its earlier stage, its cost or its terms."""
    active = game.players[game.mover].board[0]
    card = actions.card_of(game, action) if isinstance(action, Play) else None
    match rule, action:
        case Refusal.EVOLVES_FROM, _ if card:
            return f" (from {card.card.evolves_from})"
        case Refusal.RETREAT_COST, _:
            return f" (for {board.retreat_cost(game, active)} Energy)"
        case Refusal.ATTACK_COST, AttackWith(name) if attack := attack_named(game, active, name):
            return f" (for {' + '.join(type_names(board.attack_cost(game, active, attack)))})"
        case Refusal.CARD_CONDITION, UseEffect(name, number) if found := effect_named(
            game, name, number
        ):
            return _terms(found[0])
        case Refusal.CARD_CONDITION, _ if card and card.name in card.uses:
            return _terms(card.uses[card.name])
    return ""


def _terms(effect: Effect) -> str:
    return f" (only if {condition(effect.needs)})" if effect.needs != 1 else ""


def _wish(game: Game, action: actions.Action) -> str:
    match action:
        case Play():
            card = actions.card_of(game, action)
            return card.name if card else ""
        case UseEffect(name) | AttackWith(name):
            return name
        case Retreat():
            return "Retreating"
    return ""
