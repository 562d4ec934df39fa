"""Putting cards into play and taking them out, with the modifiers and events that follow."""

from deckcheck.cards.card import Kind
from deckcheck.effects import Event, Stat
from deckcheck.game.board import SWITCHES, has_switches, in_force, owner_of, works
from deckcheck.game.events import announce
from deckcheck.game.library import CardDefinition
from deckcheck.game.refusals import Refusal
from deckcheck.game.state import EffectKind, EffectOwner, Game, InForce, Once, Pokemon


def gather_modifiers(game: Game) -> None:
    """Works out which modifiers are in force.

    Those that switch cards off are gathered first, so that they can stop the others.
    """
    found = [each for each in game.lasting if each.turn == game.turn]
    if game.stadium:
        stadium = game.stadium[0]
        owners = [EffectOwner(player, name=stadium.name) for player in (0, 1)]
        found += [InForce(modifier, owner) for modifier in stadium.modifiers for owner in owners]
    from_cards = [
        (pokemon, card)
        for pokemon in game.in_play.values()
        if pokemon.card.modifiers or pokemon.attached
        for card in (pokemon.card, *pokemon.attached)
        if card.modifiers
    ]
    index = game.modifiers = {}  # A new one, since clones share the old.
    for each in found:
        index.setdefault(each.modifier.stat, []).append(each)
    for switches in (True, False):
        for pokemon, card in from_cards:
            for modifier in card.modifiers:
                if (modifier.stat in SWITCHES) is switches and works(game, pokemon, card):
                    owner = owner_of(pokemon, card, card.name)
                    index.setdefault(modifier.stat, []).append(InForce(modifier, owner))


def put_into_play(game: Game, player: int, card: CardDefinition) -> Pokemon:
    game.last_number += 1
    pokemon = game.in_play[game.last_number] = Pokemon(game.last_number, player, card, game.turn)
    owner = game.players[player]
    if not (game.turn or owner.board):
        owner.active = pokemon
    owner.board.append(pokemon)
    _take_effect(game, card)
    if game.turn and player == game.mover:
        announce(game, Event.BENCHED, pokemon)
    return pokemon


def why_not_evolve(
    game: Game,
    pokemon: Pokemon,
    card: CardDefinition,
    *,
    skips_a_stage: bool = False,
    at_once: bool = False,
) -> Refusal | None:
    if skips_a_stage:
        if pokemon.card.kind is not Kind.BASIC or pokemon.name not in card.basics:
            return Refusal.EVOLVES_FROM
    elif card.card.evolves_from != pokemon.name or card.is_basic:
        return Refusal.EVOLVES_FROM
    if at_once or (not skips_a_stage and in_force(game, pokemon, Stat.EVOLVES_FIRST_TURN, card)):
        return None
    if game.turn <= 2:
        return Refusal.EVOLVE_FIRST_TURN
    is_hasty = not skips_a_stage and in_force(game, pokemon, Stat.EVOLVES_AT_ONCE, card)
    return Refusal.EVOLVE_SAME_TURN if pokemon.since == game.turn and not is_hasty else None


def evolve(game: Game, pokemon: Pokemon, card: CardDefinition, *, from_hand: bool) -> None:
    lasting = in_force(game, pokemon, Stat.NO_CURE_BY_EVOLVING)
    kept = pokemon.conditions & {c for each in lasting for c in each.modifier.conditions}
    pokemon.beneath += (pokemon.card,)
    pokemon.card, pokemon.since = card, game.turn
    _refresh(game, pokemon)
    pokemon.conditions = kept
    if pokemon.beneath[-1].modifiers or has_switches(game):
        gather_modifiers(game)
    _take_effect(game, card)
    _discard_misfits(game, pokemon)
    if from_hand:
        announce(game, Event.EVOLVED, pokemon)


def attach(game: Game, pokemon: Pokemon, card: CardDefinition, *, from_hand: bool) -> None:
    pokemon.attached += (card,)
    _take_effect(game, card)
    if from_hand and card.reactions:
        announce(game, Event.ATTACHED, pokemon, only=card)
    if from_hand and card.is_energy:
        announce(game, Event.GIVEN_ENERGY, pokemon)
    if card.attaches_to:
        _discard_misfits(game, pokemon)


def detach(game: Game, pokemon: Pokemon, card: CardDefinition) -> None:
    index = pokemon.attached.index(card)
    pokemon.attached = pokemon.attached[:index] + pokemon.attached[index + 1 :]
    if card.modifiers:
        gather_modifiers(game)


def discard_attached(game: Game, pokemon: Pokemon, card: CardDefinition) -> None:
    detach(game, pokemon, card)
    game.players[pokemon.owner].discard.append(card)
    game.note(pokemon.owner, "move", f"discards {card} from {pokemon.name}", cards=[card.name])


def make_active(game: Game, pokemon: Pokemon) -> None:
    player = game.players[pokemon.owner]
    if leaving := player.active:
        _refresh(game, leaving)
    player.board.remove(pokemon)
    player.board.insert(0, pokemon)
    player.active = pokemon
    if has_switches(game):  # They may depend on who is Active.
        gather_modifiers(game)
    if pokemon.owner == game.mover and Once.TURN_IS_OVER not in game.used:
        announce(game, Event.BECAME_ACTIVE, pokemon)
        if leaving:
            announce(game, Event.WENT_TO_BENCH, leaving)


def take_out_of_play(
    game: Game, pokemon: Pokemon, to: list[CardDefinition], attachments_to: list[CardDefinition]
) -> None:
    player = game.players[pokemon.owner]
    if pokemon is player.active:
        player.active = None
    player.board.remove(pokemon)
    del game.in_play[pokemon.number]
    to += (*pokemon.beneath, pokemon.card)
    attachments_to += pokemon.attached
    gather_modifiers(game)


def set_stadium(game: Game, stadium: tuple[CardDefinition, int] | None) -> None:
    if game.stadium:
        game.cuts_bench_first = game.stadium[1]
        if game.other_half:
            game.players[game.stadium[1]].discard.append(game.other_half)
    game.stadium, game.other_half = stadium, None
    if stadium:
        game.awaited |= stadium[0].waits_for
    gather_modifiers(game)


def _take_effect(game: Game, card: CardDefinition) -> None:
    """Puts in force the text of a card that has just come into play."""
    if card.waits_for:
        game.awaited |= card.waits_for
    if card.modifiers:
        gather_modifiers(game)


def _discard_misfits(game: Game, pokemon: Pokemon) -> None:
    for card in pokemon.attached:
        if not pokemon.card.fits(card.attaches_to):
            discard_attached(game, pokemon, card)


def _refresh(game: Game, pokemon: Pokemon) -> None:
    """Ends Special Conditions and the effects of attacks, as evolving and the Bench do."""
    pokemon.conditions = frozenset()
    if game.lasting:
        game.lasting = tuple(
            each
            for each in game.lasting
            if each.bound_to != pokemon.number or each.owner.kind is not EffectKind.ATTACK
        )
        gather_modifiers(game)
