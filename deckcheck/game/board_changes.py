"""Put cards into play and take them out, keeping the modifiers and events up to date.

Actions and effects make every such change through these functions.
"""

from deckcheck.cards.card import Kind
from deckcheck.effects import Event, Stat
from deckcheck.game.board import (
    DISABLING_STATS,
    effect_owner,
    has_disabling_modifiers,
    is_enabled,
    modifiers_in_force,
)
from deckcheck.game.events import announce
from deckcheck.game.library import CardDefinition
from deckcheck.game.refusals import Refusal
from deckcheck.game.state import EffectKind, EffectOwner, Game, ModifierInForce, Pokemon, TurnFlag


def gather_modifiers(game: Game) -> None:
    """Rebuild `game.modifiers` from the lasting effects, the Stadium and the cards in play."""
    entries = [entry for entry in game.lasting if entry.turn == game.turn]
    if game.stadium:
        stadium = game.stadium[0]
        owners = [EffectOwner(player, name=stadium.name) for player in (0, 1)]
        entries += [
            ModifierInForce(modifier, owner) for modifier in stadium.modifiers for owner in owners
        ]
    cards_with_modifiers = [
        (pokemon, card)
        for pokemon in game.in_play.values()
        if pokemon.card.modifiers or pokemon.attached
        for card in (pokemon.card, *pokemon.attached)
        if card.modifiers
    ]
    by_stat = game.modifiers = {}  # A new dict is needed, since clones share the old one.
    for entry in entries:
        by_stat.setdefault(entry.modifier.stat, []).append(entry)
    # Modifiers that switch cards off are gathered first, so that they can stop the others.
    for wants_disabling in (True, False):
        for pokemon, card in cards_with_modifiers:
            for modifier in card.modifiers:
                is_disabling = modifier.stat in DISABLING_STATS
                if is_disabling == wants_disabling and is_enabled(game, pokemon, card):
                    owner = effect_owner(pokemon, card, card.name)
                    by_stat.setdefault(modifier.stat, []).append(ModifierInForce(modifier, owner))


def put_into_play(game: Game, player: int, card: CardDefinition) -> Pokemon:
    """Put a new Pokémon on a player's Bench and return it. The first at set-up becomes Active."""
    game.last_number += 1
    pokemon = Pokemon(game.last_number, player, card, game.turn)
    game.in_play[pokemon.number] = pokemon
    owner = game.players[player]
    is_set_up = game.turn == 0
    if is_set_up and not owner.board:
        owner.active = pokemon
    owner.board.append(pokemon)
    _activate_card_text(game, card)
    if not is_set_up and player == game.current_player:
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
    """Return the rule that forbids evolving the Pokémon into this card, or None if it may evolve.

    `skips_a_stage` is for Rare Candy. `at_once` is for an effect that waives the usual wait.
    """
    if skips_a_stage:
        if pokemon.card.kind is not Kind.BASIC or pokemon.name not in card.basics:
            return Refusal.EVOLVES_FROM
    elif card.card.evolves_from != pokemon.name or card.is_basic:
        return Refusal.EVOLVES_FROM
    if at_once or (
        not skips_a_stage and modifiers_in_force(game, pokemon, Stat.EVOLVES_FIRST_TURN, card)
    ):
        return None
    if game.turn <= 2:
        return Refusal.EVOLVE_FIRST_TURN
    if pokemon.turn_played != game.turn:
        return None
    if not skips_a_stage and modifiers_in_force(game, pokemon, Stat.EVOLVES_AT_ONCE, card):
        return None
    return Refusal.EVOLVE_SAME_TURN


def evolve(game: Game, pokemon: Pokemon, card: CardDefinition, *, from_hand: bool) -> None:
    """Evolve the Pokémon into this card, which ends its Special Conditions and attack effects."""
    entries = modifiers_in_force(game, pokemon, Stat.NO_CURE_BY_EVOLVING)
    incurable = {condition for entry in entries for condition in entry.modifier.conditions}
    kept_conditions = pokemon.conditions & incurable
    earlier_stage = pokemon.card
    pokemon.beneath += (earlier_stage,)
    pokemon.card = card
    pokemon.turn_played = game.turn
    _clear_conditions_and_attack_effects(game, pokemon)
    pokemon.conditions = kept_conditions
    if earlier_stage.modifiers or has_disabling_modifiers(game):
        gather_modifiers(game)
    _activate_card_text(game, card)
    _discard_illegal_attachments(game, pokemon)
    if from_hand:
        announce(game, Event.EVOLVED, pokemon)


def attach(game: Game, pokemon: Pokemon, card: CardDefinition, *, from_hand: bool) -> None:
    """Attach an Energy or a Tool to the Pokémon, and discard it if it may not stay there."""
    pokemon.attached += (card,)
    _activate_card_text(game, card)
    if from_hand and card.reactions:
        announce(game, Event.ATTACHED, pokemon, only=card)
    if from_hand and card.is_energy:
        announce(game, Event.GIVEN_ENERGY, pokemon)
    if card.attaches_to:
        _discard_illegal_attachments(game, pokemon)


def detach(game: Game, pokemon: Pokemon, card: CardDefinition) -> None:
    """Take one copy of an attached card off the Pokémon. The caller must put it somewhere."""
    index = pokemon.attached.index(card)
    pokemon.attached = pokemon.attached[:index] + pokemon.attached[index + 1 :]
    if card.modifiers:
        gather_modifiers(game)


def discard_attached(game: Game, pokemon: Pokemon, card: CardDefinition) -> None:
    """Move an attached card to its owner's discard pile, and log that."""
    detach(game, pokemon, card)
    game.players[pokemon.owner].discard.append(card)
    game.log_event(pokemon.owner, "move", f"discards {card} from {pokemon.name}", cards=[card.name])


def make_active(game: Game, pokemon: Pokemon) -> None:
    """Move a Benched Pokémon to the Active Spot, and any Pokémon that was there to the Bench."""
    player = game.players[pokemon.owner]
    leaving = player.active
    if leaving:
        _clear_conditions_and_attack_effects(game, leaving)
    player.board.remove(pokemon)
    player.board.insert(0, pokemon)
    player.active = pokemon
    if has_disabling_modifiers(game):  # Which cards are switched off may depend on who is Active.
        gather_modifiers(game)
    if pokemon.owner == game.current_player and TurnFlag.TURN_IS_OVER not in game.used:
        announce(game, Event.BECAME_ACTIVE, pokemon)
        if leaving:
            announce(game, Event.WENT_TO_BENCH, leaving)


def take_out_of_play(
    game: Game, pokemon: Pokemon, to: list[CardDefinition], attachments_to: list[CardDefinition]
) -> None:
    """Remove a Pokémon from play, and add its own cards and its attached cards to these piles."""
    player = game.players[pokemon.owner]
    if pokemon is player.active:
        player.active = None
    player.board.remove(pokemon)
    del game.in_play[pokemon.number]
    to.extend((*pokemon.beneath, pokemon.card))
    attachments_to.extend(pokemon.attached)
    gather_modifiers(game)


def set_stadium(game: Game, stadium: tuple[CardDefinition, int] | None) -> None:
    """Replace the Stadium in play with a card and its owner, or remove it if given None.

    The caller must put the old Stadium's card somewhere. Its other half, if any, is discarded here.
    """
    if game.stadium:
        old_owner = game.stadium[1]
        game.trims_bench_first = old_owner
        if game.other_half:
            game.players[old_owner].discard.append(game.other_half)
    game.stadium = stadium
    game.other_half = None
    if stadium:
        game.awaited_events |= stadium[0].trigger_events
    gather_modifiers(game)


def _activate_card_text(game: Game, card: CardDefinition) -> None:
    """Register the reactions and the modifiers of a card that has just come into play."""
    if card.trigger_events:
        game.awaited_events |= card.trigger_events
    if card.modifiers:
        gather_modifiers(game)


def _discard_illegal_attachments(game: Game, pokemon: Pokemon) -> None:
    """Discard any attached card whose text does not allow it on this Pokémon."""
    for card in pokemon.attached:
        if not pokemon.card.fits(card.attaches_to):
            discard_attached(game, pokemon, card)


def _clear_conditions_and_attack_effects(game: Game, pokemon: Pokemon) -> None:
    """End a Pokémon's Special Conditions and attack effects, as evolving or retreating does."""
    pokemon.conditions = frozenset()
    if game.lasting:
        game.lasting = tuple(
            entry
            for entry in game.lasting
            if entry.bound_to != pokemon.number or entry.owner.kind is not EffectKind.ATTACK
        )
        gather_modifiers(game)
