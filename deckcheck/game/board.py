"""Questions to the board: which Pokémon, how many, and what the modifiers make of a number."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self, assert_never

from deckcheck import effects as fx
from deckcheck.cards.card import Category, Kind
from deckcheck.cards.energy import COLORLESS, EVERY_TYPE
from deckcheck.effects import Fact, Side, Spot, Stat, Zone
from deckcheck.game.costs import lacking
from deckcheck.game.library import CardDefinition, PlayableAttack
from deckcheck.game.state import (
    NO_LOCALS,
    EffectKind,
    EffectLocals,
    EffectOwner,
    Game,
    InForce,
    Pokemon,
)

BENCH_SIZE = 5
SWITCHES = frozenset({Stat.NO_ABILITIES, Stat.NO_TOOLS, Stat.NO_SELF_KNOCK_OUT})
_PLAYERS = {Side.MINE: ((0,), (1,)), Side.THEIRS: ((1,), (0,)), Side.BOTH: ((0, 1), (1, 0))}
_PILES = {Zone.HAND: "hand", Zone.DISCARD: "discard", Zone.PRIZES: "prizes", Zone.ASIDE: "aside"}


@dataclass(slots=True)
class Context:
    """A game as one effect sees it, which gives its words "this", "your" and "it" their meaning."""

    game: Game
    owner: EffectOwner
    locals: EffectLocals

    @classmethod
    def outside_an_effect(cls, game: Game, owner: EffectOwner) -> Self:
        return cls(game, owner, NO_LOCALS)

    def about(self, number: int) -> Self:
        """A fresh context with that Pokémon as IT."""
        return type(self)(self.game, self.owner, EffectLocals(number))

    def players(self, side: Side) -> tuple[int, ...]:
        return _PLAYERS[side][self.owner.player]

    def pile(self, player: int, zone: Zone) -> Sequence[CardDefinition]:
        return pile(self.game, player, zone)

    def select(self, who: fx.InPlay) -> list[Pokemon]:
        game, found = self.game, self._standing(who)
        if cards := who.cards:
            found = [each for each in found if fits(game, each, cards)]
        if who.conditions:
            found = [each for each in found if not each.conditions.isdisjoint(who.conditions)]
        if who.having != 1:
            found = [each for each in found if self.about(each.number).amount(who.having)]
        return found

    def amount(self, amount: fx.Amount) -> int:
        match amount:
            case int():
                return amount
            case fx.InZone():
                return self._in_zone(amount)
            case fx.Sum():
                return sum([self.amount(term) for term in amount.terms])
            case fx.Product():
                result = 1
                for factor in amount.factors:
                    result = result and result * self.amount(factor)
                return result
            case fx.Compare(left, relation, right):
                return int(fx.RELATIONS[relation](self.amount(left), self.amount(right)))
            case fx.InPlay():
                return len(self.select(amount))
            case Fact():
                return self._fact(amount)
            case fx.Attached(to, cards):
                held = [(each, card) for each in self.select(to) for card in each.attached]
                return sum([weight(self.game, each, card, cards) for each, card in held])
            case fx.Measure():
                return sum([self._measure(amount, each) for each in self.select(amount.of)])
            case fx.Happened():
                return self._happened(amount)
        assert_never(amount)

    def _standing(self, who: fx.InPlay) -> list[Pokemon]:
        game, spot, me = self.game, who.spot, self.owner.player
        if spot in _ONE_POKEMON:
            number = self.owner.pokemon if spot is Spot.SELF else getattr(self.locals, spot)
            return [game.in_play[number]] if number in game.in_play else []
        found = []
        for index in _PLAYERS[who.side][me]:
            player = game.players[index]
            if spot is not Spot.ACTIVE:
                found += player.bench if spot is Spot.BENCH else player.board
            elif self.locals.attacker and index != me:
                found += [each for each in player.board if each.number == self.locals.attacker]
            elif player.active:
                found.append(player.active)
        if spot is Spot.OTHER:
            return [each for each in found if each.number != self.owner.pokemon]
        return found

    def _fact(self, fact: Fact) -> int:
        game, me = self.game, self.owner.player
        match fact:
            case Fact.HEADS | Fact.MOVED | Fact.DEALT:
                return int(getattr(self.locals, fact))
            case Fact.IS_ACTIVE:
                active = game.players[me].active
                return int(active is not None and active.number == self.owner.pokemon)
            case Fact.MY_TURN:
                return turns_begun(game, me)
            case Fact.GOING_FIRST:
                return int(me == game.first)
            case Fact.SPARE_ENERGY:
                units = [unit for each in self.select(fx.SELF) for unit in units_of(game, each)]
                return max(len(units) - len(self.locals.cost), 0)
            case Fact.MY_PRIZES_TAKEN | Fact.THEIR_PRIZES_TAKEN:
                taker = me if fact is Fact.MY_PRIZES_TAKEN else 1 - me
                return game.format.prizes - len(game.players[taker].prizes)
        assert_never(fact)

    def _in_zone(self, count: fx.InZone) -> int:
        players = (0,) if count.zone is Zone.STADIUM else self.players(count.side)
        piles = [self.pile(player, count.zone) for player in players]
        if count.cards is None:
            return sum(map(len, piles))
        return sum([card.fits(count.cards) for cards in piles for card in cards])

    def _measure(self, measure: fx.Measure, pokemon: Pokemon) -> int:
        match measure.what:
            case "counters":
                return pokemon.damage // 10
            case "conditions":
                return len(pokemon.conditions)
            case "retreat cost":
                return retreat_cost(self.game, pokemon)
            case "remaining HP":
                return remaining_hp(self.game, pokemon)
            case "active":
                return int(pokemon is self.game.players[pokemon.owner].active)
            case "weakness":
                foe = self.game.players[1 - pokemon.owner].active
                types = foe.card.card.types if foe else ""
                return int(not set(types).isdisjoint(weakness_of(self.game, pokemon)))
            case "last damage":
                return pokemon.last_damage
        assert_never(measure.what)

    def _happened(self, asked: fx.Happened) -> int:
        return sum(
            each.event is asked.event
            and each.player == self.owner.player
            and each.card.fits(asked.cards)
            and (not asked.to_self or each.pokemon == self.owner.pokemon)
            for each in (self.game.last_history if asked.last_turn else self.game.history)
        )


_ONE_POKEMON = frozenset({Spot.SELF, Spot.IT, Spot.SWITCHED_OUT})


def turns_begun(game: Game, player: int) -> int:
    """1 in the player's first turn, and until their second."""
    return (game.turn + (player == game.first)) // 2


def pile(game: Game, player: int, zone: Zone) -> list[CardDefinition]:
    if zone is Zone.STADIUM:
        return [game.stadium[0]] if game.stadium else []
    cards: list[CardDefinition] = getattr(game.players[player], _PILES.get(zone, "deck"))
    return cards


def weight(game: Game, holder: Pokemon, card: CardDefinition, cards: fx.Cards) -> int:
    """What an attached card counts for: its Energy if that is what is asked for, else 1 or 0."""
    if cards.category is not Category.ENERGY or cards.kind or cards.name or cards.named:
        return int(card.fits(cards))
    units = provided(game, holder, card) if card.is_energy else ()
    return sum([not cards.types or not set(unit).isdisjoint(cards.types) for unit in units])


def has_switches(game: Game) -> bool:
    """Whether any card may be switched off."""
    return not SWITCHES.isdisjoint(game.modifiers)


def owner_of(pokemon: Pokemon, card: CardDefinition, name: str) -> EffectOwner:
    """The owner of an effect of the Pokémon's own card, or of one that is attached to it."""
    kind = EffectKind.ABILITY if card is pokemon.card else EffectKind.CARD
    return EffectOwner(pokemon.owner, pokemon.number, kind, name)


def works(game: Game, pokemon: Pokemon, card: CardDefinition) -> bool:
    """Whether the Pokémon's own Ability, or a card attached to it, has not been switched off."""
    if not has_switches(game):
        return True
    if card is not pokemon.card:
        return not (card.is_a_tool and in_force(game, pokemon, Stat.NO_TOOLS))
    if card.knocks_itself_out and in_force(game, pokemon, Stat.NO_SELF_KNOCK_OUT):
        return False
    return not in_force(game, pokemon, Stat.NO_ABILITIES)


def fits(game: Game, pokemon: Pokemon, cards: fx.Cards) -> bool:
    """Whether the Pokémon is such a card. One whose Abilities are switched off has none."""
    return pokemon.card.fits(cards) and (not cards.ability or works(game, pokemon, pokemon.card))


def in_force(
    game: Game,
    pokemon: Pokemon,
    stat: Stat,
    other: Pokemon | CardDefinition | None = None,
    attack: str = "",
) -> list[InForce]:
    """The modifiers of this stat on the Pokémon. `other` is what they may be `against`."""
    if stat not in game.modifiers:
        return []
    found: list[InForce] = []
    for each in game.modifiers[stat]:
        modifier, owner, bound_to, _ = each
        is_anothers = modifier.to.spot is Spot.SELF and owner.pokemon != pokemon.number
        if (bound_to != pokemon.number if bound_to else is_anothers) or (
            modifier.attack not in ("", attack)
        ):
            continue
        context = Context(game, owner, EffectLocals(pokemon.number))
        if (
            (bound_to or pokemon in context.select(modifier.to))
            and (modifier.against is None or _is_against(game, modifier.against, other))
            and context.amount(modifier.when)
            and not (modifier.once_a_game and owner.name in game.players[owner.player].used_once)
            and (modifier.stacks or all(modifier != earlier.modifier for earlier in found))
        ):
            found.append(each)
    return found


def _is_against(game: Game, cards: fx.Cards, other: Pokemon | CardDefinition | None) -> bool:
    if isinstance(other, Pokemon):
        return fits(game, other, cards)
    return other is not None and other.fits(cards)


def on_a_player(
    game: Game, player: int, stat: Stat, card: CardDefinition | None = None
) -> list[InForce]:
    """The modifiers of a stat that is a player's. `card` is what they may be `against`."""
    return [
        each
        for each in game.modifiers.get(stat, ())
        if player in _PLAYERS[each.modifier.to.side][each.owner.player]
        and (card is None or card.fits(each.modifier.against))
        and Context.outside_an_effect(game, each.owner).amount(each.modifier.when)
    ]


def size_of(game: Game, each: InForce, pokemon: int = 0) -> int:
    """A modifier's amount for the Pokémon of this number."""
    return Context(game, each.owner, EffectLocals(pokemon)).amount(each.modifier.amount)


def total(
    game: Game, pokemon: Pokemon, stat: Stat, other: Pokemon | None = None, attack: str = ""
) -> int:
    """What the modifiers of this stat add up to, for the Pokémon."""
    found = in_force(game, pokemon, stat, other, attack)
    return sum([size_of(game, each, pokemon.number) for each in found]) if found else 0


def remaining_hp(game: Game, pokemon: Pokemon) -> int:
    return pokemon.card.card.hp + total(game, pokemon, Stat.HP) - pokemon.damage


def weakness_of(game: Game, pokemon: Pokemon) -> str:
    """As the card table writes it: "D×2"."""
    changed = in_force(game, pokemon, Stat.WEAKNESS)
    return f"{changed[-1].modifier.weakness}×2" if changed else pokemon.card.card.weakness


def retreat_cost(game: Game, pokemon: Pokemon) -> int:
    return max(pokemon.card.card.retreat + total(game, pokemon, Stat.RETREAT_COST), 0)


def bench_room(game: Game, player: int) -> int:
    """How many more Pokémon the Bench can take. Below 0 it is too full."""
    held = game.players[player]
    room = BENCH_SIZE - len(held.board) + (held.active is not None)
    changes = on_a_player(game, player, Stat.BENCH_SIZE)
    return room + min([size_of(game, each) for each in changes]) if changes else room


def provided(game: Game, holder: Pokemon, energy: CardDefinition) -> tuple[str, ...]:
    """For each unit of Energy that an attached card provides, the types that it can be."""
    for each in in_force(game, holder, Stat.PROVIDES, energy) if energy.units else ():
        if each.owner.kind is EffectKind.ABILITY or each.owner.name == energy.name:
            return each.modifier.provides
    return energy.units


def units_of(game: Game, pokemon: Pokemon) -> tuple[str, ...]:
    """For each unit of Energy on the Pokémon, the types that it can be."""
    units: tuple[str, ...] = ()
    for card in pokemon.attached:
        units += provided(game, pokemon, card)
    return units


def attacks_of(game: Game, pokemon: Pokemon) -> tuple[PlayableAttack, ...]:
    if pokemon.beneath and (
        pokemon.card.kind is Kind.BREAK or in_force(game, pokemon, Stat.EARLIER_ATTACKS)
    ):
        return tuple(attack for card in (pokemon.card, *pokemon.beneath) for attack in card.attacks)
    return pokemon.card.attacks


def attack_cost(game: Game, pokemon: Pokemon, attack: PlayableAttack) -> str:
    cost = attack.cost
    for each in in_force(game, pokemon, Stat.ATTACK_COST, None, attack.name):
        cost = cost if each.modifier.cost is None else each.modifier.cost
        change = size_of(game, each, pokemon.number)
        cost = cost + COLORLESS * change if change > 0 else cost.replace(COLORLESS, "", -change)
    return cost


def energy_lacking(game: Game, pokemon: Pokemon, attack: PlayableAttack) -> int:
    """How many more Energy, of the right types, the Pokémon needs for the attack."""
    waived = (EVERY_TYPE,) * total(game, pokemon, Stat.ANY_ENERGY_LESS)
    return lacking(attack_cost(game, pokemon, attack), units_of(game, pokemon) + waived)


def other_half_in_hand(game: Game, half: CardDefinition) -> CardDefinition | None:
    """Return the mover's card that completes this half of a Legendary Stadium."""
    namesakes = (card for card in game.players[game.mover].hand if card.name == half.name)
    return next((card for card in namesakes if card.card.half not in (None, half.card.half)), None)
