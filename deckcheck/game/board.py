"""Questions to the board: which Pokémon, how many, and what the modifiers make of a number."""

from collections.abc import Callable
from typing import Any

from deckcheck.cards.effects.steps import Modifier
from deckcheck.cards.effects.values import (
    ENERGY,
    RELATIONS,
    Amount,
    Attached,
    Cards,
    Compare,
    Fact,
    Happened,
    InPlay,
    InZone,
    Measure,
    Product,
    Sum,
)
from deckcheck.cards.energy import COLORLESS
from deckcheck.game.enums import Category, Kind, Side, Source, Spot, Stat, Zone
from deckcheck.game.library import CardDefinition, PlayableAttack, sieve
from deckcheck.game.state import NO_MEMO, Game, InForce, Memo, Origin, Pokemon

BENCH_SIZE = 5
_SWITCHES = frozenset({Stat.NO_ABILITIES, Stat.NO_TOOLS, Stat.NO_SELF_KNOCK_OUT})
_PLAYERS = {Side.MINE: ((0,), (1,)), Side.THEIRS: ((1,), (0,)), Side.BOTH: ((0, 1), (1, 0))}
_PILES = {Zone.HAND: "hand", Zone.DISCARD: "discard", Zone.PRIZES: "prizes", Zone.ASIDE: "aside"}


def players_on(side: Side, owner: int) -> tuple[int, ...]:
    return _PLAYERS[side][owner]


def pile(game: Game, player: int, zone: Zone) -> list[CardDefinition]:
    if zone is Zone.STADIUM:
        return [game.stadium[0]] if game.stadium else []
    cards: list[CardDefinition] = getattr(game.players[player], _PILES.get(zone, "deck"))
    return cards


def select(game: Game, who: InPlay, origin: Origin, memo: Memo) -> list[Pokemon]:
    spot = who.spot
    if spot is Spot.SELF or spot is Spot.IT:
        one = game.in_play.get(origin.pokemon if spot is Spot.SELF else memo.it)
        found = [one] if one else []
    else:
        found = _standing(game, who, origin, memo)
    if who.cards or who.conditions or who.having != 1:
        return _meeting(game, found, who, origin)
    return found


def _standing(game: Game, who: InPlay, origin: Origin, memo: Memo) -> list[Pokemon]:
    spot, found = who.spot, []
    for index in players_on(who.side, origin.player):
        player = game.players[index]
        if spot is Spot.ACTIVE and memo.attacker and index != origin.player:
            found += [each for each in player.board if each.number == memo.attacker]
        elif spot is Spot.ACTIVE:
            found += [player.active] if player.active else []
        else:
            found += player.bench if spot is Spot.BENCH else player.board
    if spot is Spot.OTHER:
        return [each for each in found if each.number != origin.pokemon]
    return found


def _meeting(game: Game, found: list[Pokemon], who: InPlay, origin: Origin) -> list[Pokemon]:
    if who.cards:
        fits = sieve(who.cards)
        found = [each for each in found if fits[each.card]]
    if who.conditions:
        found = [each for each in found if not each.conditions.isdisjoint(who.conditions)]
    if who.having != 1:
        found = [each for each in found if amount(game, who.having, origin, Memo(each.number))]
    return found


def amount(game: Game, value: Amount, origin: Origin, memo: Memo) -> int:
    return value if isinstance(value, int) else _AMOUNTS[type(value)](game, value, origin, memo)


def _fact(game: Game, fact: Fact, origin: Origin, memo: Memo) -> int:
    match fact:
        case Fact.HEADS | Fact.MOVED | Fact.DEALT:
            return int(getattr(memo, fact))
        case Fact.IS_ACTIVE:
            active = game.players[origin.player].active
            return int(active is not None and active.number == origin.pokemon)
        case Fact.MY_TURN:
            return (game.turn + int(origin.player == game.first)) // 2
        case Fact.GOING_FIRST:
            return int(origin.player == game.first)
        case Fact.SPARE_ENERGY:
            attacker = game.in_play.get(origin.pokemon)
            return max(len(units_of(game, attacker)) - len(memo.cost), 0) if attacker else 0
    taker = origin.player if fact is Fact.MY_PRIZES_TAKEN else 1 - origin.player
    return game.format.prizes - len(game.players[taker].prizes)


def _in_zone(game: Game, count: InZone, origin: Origin, memo: Memo) -> int:
    players = (0,) if count.zone is Zone.STADIUM else players_on(count.side, origin.player)
    piles = [pile(game, player, count.zone) for player in players]
    if count.cards is None:
        return sum(map(len, piles))
    return sum([card.fits(count.cards) for cards in piles for card in cards])


def _attached(game: Game, count: Attached, origin: Origin, memo: Memo) -> int:
    holders = select(game, count.to, origin, memo)
    return sum(
        [weight(game, each, card, count.cards) for each in holders for card in each.attached]
    )


def weight(game: Game, holder: Pokemon, card: CardDefinition, cards: Cards) -> int:
    """What an attached card counts for: its Energy if that is what is asked for, else 1 or 0."""
    if cards.category is not Category.ENERGY or cards.kind or cards.name or cards.named:
        return int(card.fits(cards))
    units = provided(game, holder, card) if card.fits(ENERGY) else ()
    return sum([not cards.types or not set(unit).isdisjoint(cards.types) for unit in units])


def _measure(game: Game, measure: Measure, origin: Origin, memo: Memo) -> int:
    pokemon = select(game, measure.of, origin, memo)
    match measure.what:
        case "counters":
            return sum([each.damage for each in pokemon]) // 10
        case "conditions":
            return sum([len(each.conditions) for each in pokemon])
        case "retreat cost":
            return sum([retreat_cost(game, each) for each in pokemon])
    return sum([remaining_hp(game, each) for each in pokemon])


def _happened(game: Game, asked: Happened, origin: Origin, memo: Memo) -> int:
    return len(
        [
            each
            for each in (game.last_history if asked.last_turn else game.history)
            if each.event is asked.event
            and each.player == origin.player
            and each.card.fits(asked.cards)
            and (not asked.to_self or each.pokemon == origin.pokemon)
        ]
    )


def _product(game: Game, product: Product, origin: Origin, memo: Memo) -> int:
    result = 1
    for factor in product.factors:
        result = result and result * amount(game, factor, origin, memo)
    return result


def _compare(game: Game, test: Compare, origin: Origin, memo: Memo) -> int:
    left, right = amount(game, test.left, origin, memo), amount(game, test.right, origin, memo)
    return int(RELATIONS[test.relation](left, right))


_AMOUNTS: dict[type, Callable[[Game, Any, Origin, Memo], int]] = {
    Fact: _fact,
    InPlay: lambda game, who, origin, memo: len(select(game, who, origin, memo)),
    InZone: _in_zone,
    Attached: _attached,
    Measure: _measure,
    Happened: _happened,
    Sum: lambda game, total, *whose: sum([amount(game, term, *whose) for term in total.terms]),
    Product: _product,
    Compare: _compare,
}


def gather_modifiers(game: Game) -> None:
    """Those that switch cards off are gathered first, and are not switched off themselves."""
    found = [each for each in game.lasting if each.turns[0] <= game.turn]
    if game.stadium:
        stadium = game.stadium[0]
        found += [
            InForce(m, Origin(p, name=stadium.name)) for m in stadium.modifiers for p in (0, 1)
        ]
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
                if (modifier.stat in _SWITCHES) is switches and works(game, pokemon, card):
                    origin = origin_of(pokemon, card, card.name)
                    index.setdefault(modifier.stat, []).append(InForce(modifier, origin))


def has_switches(game: Game) -> bool:
    """Whether any card may be switched off."""
    return not _SWITCHES.isdisjoint(game.modifiers)


def origin_of(pokemon: Pokemon, card: CardDefinition, name: str) -> Origin:
    source = Source.ABILITY if card is pokemon.card else Source.CARD
    return Origin(pokemon.owner, pokemon.number, source, name)


def works(game: Game, pokemon: Pokemon, card: CardDefinition) -> bool:
    """Whether the Pokémon's own Ability, or a card attached to it, has not been switched off."""
    if not has_switches(game):
        return True
    if card is not pokemon.card:
        return card.kind is not Kind.TOOL or not modifiers_on(game, pokemon, Stat.NO_TOOLS)
    if card.knocks_itself_out and modifiers_on(game, pokemon, Stat.NO_SELF_KNOCK_OUT):
        return False
    return not modifiers_on(game, pokemon, Stat.NO_ABILITIES)


def modifiers_on(
    game: Game, pokemon: Pokemon, stat: Stat, other: CardDefinition | None = None, attack: str = ""
) -> list[Modifier]:
    """`other` is the card that a modifier may be `against`."""
    if stat not in game.modifiers:
        return []
    return [each.modifier for each in sources_of(game, pokemon, stat, other, attack)]


def sources_of(
    game: Game, pokemon: Pokemon, stat: Stat, other: CardDefinition | None, attack: str = ""
) -> list[InForce]:
    found, counted_stadium = [], False
    for each in game.modifiers.get(stat, ()):
        modifier, origin, bound_to, turns = each
        if bound_to:
            if bound_to != pokemon.number:
                continue
        elif (modifier.to.spot is Spot.SELF and origin.pokemon != pokemon.number) or (
            pokemon not in select(game, modifier.to, origin, NO_MEMO)
        ):
            continue
        is_against = modifier.against is None or (other and other.fits(modifier.against))
        is_spent = modifier.once_a_game and origin.name in game.players[origin.player].used_once
        if is_against and not is_spent and modifier.attack in ("", attack):
            is_stadium = not origin.pokemon and not turns[1] and modifier.to.side is Side.BOTH
            holds = modifier.when == 1 or amount(game, modifier.when, origin, Memo(pokemon.number))
            if holds and not (is_stadium and counted_stadium):
                counted_stadium |= is_stadium
                found.append(each)
    return found


def modifiers_for(
    game: Game, player: int, stat: Stat, card: CardDefinition | None = None
) -> list[InForce]:
    """Those on a player."""
    return [
        each
        for each in game.modifiers.get(stat, ())
        if player in players_on(each.modifier.to.side, each.origin.player)
        and (card is None or card.fits(each.modifier.against))
        and amount(game, each.modifier.when, each.origin, NO_MEMO)
    ]


def total(
    game: Game, pokemon: Pokemon, stat: Stat, other: CardDefinition | None = None, attack: str = ""
) -> int:
    change = 0
    if stat in game.modifiers:
        for each in sources_of(game, pokemon, stat, other, attack):
            change += each.modifier.amount
    return change


def remaining_hp(game: Game, pokemon: Pokemon) -> int:
    more = total(game, pokemon, Stat.HP) if Stat.HP in game.modifiers else 0
    return pokemon.card.card.hp + more - pokemon.damage


def retreat_cost(game: Game, pokemon: Pokemon) -> int:
    return max(pokemon.card.card.retreat + total(game, pokemon, Stat.RETREAT_COST), 0)


def bench_room(game: Game, player: int) -> int:
    held = game.players[player]
    room = BENCH_SIZE - len(held.board) + (held.active is not None)
    if Stat.BENCH_SIZE not in game.modifiers:
        return room
    changes = [each.modifier.amount for each in modifiers_for(game, player, Stat.BENCH_SIZE)]
    return room + min(changes, default=0)


def provided(game: Game, holder: Pokemon, energy: CardDefinition) -> tuple[str, ...]:
    """For each unit of Energy that an attached card provides, the types that it can be."""
    if Stat.PROVIDES in game.modifiers:
        for each in sources_of(game, holder, Stat.PROVIDES, energy):
            if each.origin.source is Source.ABILITY or each.origin.name == energy.name:
                return tuple(each.modifier.value.split(","))
    return energy.units


def units_of(game: Game, pokemon: Pokemon) -> tuple[str, ...]:
    units: tuple[str, ...] = ()
    may_differ = Stat.PROVIDES in game.modifiers
    for card in pokemon.attached:
        units += provided(game, pokemon, card) if may_differ and card.units else card.units
    return units


def attacks_of(game: Game, pokemon: Pokemon) -> tuple[PlayableAttack, ...]:
    if pokemon.beneath and (
        pokemon.card.kind is Kind.BREAK or modifiers_on(game, pokemon, Stat.EARLIER_ATTACKS)
    ):
        return tuple(attack for card in (pokemon.card, *pokemon.beneath) for attack in card.attacks)
    return pokemon.card.attacks


def attack_cost(game: Game, pokemon: Pokemon, attack: PlayableAttack) -> str:
    cost = attack.cost
    for modifier in modifiers_on(game, pokemon, Stat.ATTACK_COST, None, attack.name):
        cost = modifier.value or cost
        change = modifier.amount
        cost = cost + COLORLESS * change if change > 0 else cost.replace(COLORLESS, "", -change)
    return cost
