"""Answer questions about the board: which Pokémon match, how many, and which modifiers apply.

Nothing here changes the game. The rules, the effects and the pilot all ask these questions.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self, assert_never

from deckcheck import effects as fx
from deckcheck.cards.card import Category, Kind
from deckcheck.cards.energy import COLORLESS, EVERY_TYPE
from deckcheck.effects import Fact, Side, Spot, Stat, Zone
from deckcheck.game.costs import count_missing_energy
from deckcheck.game.library import CardDefinition, PlayableAttack
from deckcheck.game.state import (
    NO_LOCALS,
    EffectKind,
    EffectLocals,
    EffectOwner,
    Game,
    ModifierInForce,
    Pokemon,
)

BENCH_SIZE = 5
# The stats that switch off an Ability or a Tool.
DISABLING_STATS = frozenset({Stat.NO_ABILITIES, Stat.NO_TOOLS, Stat.NO_SELF_KNOCK_OUT})
# The players that a side stands for, in an effect of player 0 and in one of player 1.
_PLAYERS_BY_SIDE = {Side.MINE: ((0,), (1,)), Side.THEIRS: ((1,), (0,)), Side.BOTH: ((0, 1), (1, 0))}
_PILE_FIELDS = {
    Zone.HAND: "hand",
    Zone.DISCARD: "discard",
    Zone.PRIZES: "prizes",
    Zone.ASIDE: "aside",
}
_SINGLE_POKEMON_SPOTS = frozenset({Spot.SELF, Spot.IT, Spot.SWITCHED_OUT})


@dataclass(slots=True)
class Context:
    """A game as one effect sees it. It says what "this", "your" and "it" mean in that effect."""

    game: Game
    owner: EffectOwner
    locals: EffectLocals

    @classmethod
    def outside_an_effect(cls, game: Game, owner: EffectOwner) -> Self:
        """Return a context for asking about the board while no effect is running."""
        return cls(game, owner, NO_LOCALS)

    def with_subject(self, number: int) -> Self:
        """Return a context with fresh locals, in which IT is the Pokémon with this number."""
        return type(self)(self.game, self.owner, EffectLocals(number))

    def players(self, side: Side) -> tuple[int, ...]:
        """Return the indexes of the players on a side, with the effect's owner first."""
        return _PLAYERS_BY_SIDE[side][self.owner.player]

    def pile(self, player: int, zone: Zone) -> Sequence[CardDefinition]:
        """Return the cards in one of a player's zones."""
        return pile(self.game, player, zone)

    def select(self, who: fx.InPlay) -> list[Pokemon]:
        """Return the Pokémon in play that match the description."""
        game = self.game
        found = self._select_by_position(who)
        if cards := who.cards:
            found = [pokemon for pokemon in found if pokemon_matches(game, pokemon, cards)]
        if conditions := who.conditions:
            found = [pokemon for pokemon in found if not pokemon.conditions.isdisjoint(conditions)]
        if who.having != 1:
            found = [
                pokemon for pokemon in found if self.with_subject(pokemon.number).amount(who.having)
            ]
        return found

    def amount(self, amount: fx.Amount) -> int:
        """Evaluate an amount on the current board. A test gives 0 if it does not hold."""
        match amount:
            case int():
                return amount
            case fx.InZone():
                return self._count_in_zone(amount)
            case fx.Sum():
                return sum([self.amount(term) for term in amount.terms])
            case fx.Product():
                product = 1
                for factor in amount.factors:
                    product *= self.amount(factor)
                    if product == 0:
                        break
                return product
            case fx.Compare(left, relation, right):
                return int(fx.RELATIONS[relation](self.amount(left), self.amount(right)))
            case fx.InPlay():
                return len(self.select(amount))
            case Fact():
                return self._evaluate_fact(amount)
            case fx.Attached(to, cards):
                count = 0
                for holder in self.select(to):
                    for card in holder.attached:
                        count += attached_card_value(self.game, holder, card, cards)
                return count
            case fx.Measure():
                return sum([self._measure(amount, pokemon) for pokemon in self.select(amount.of)])
            case fx.Happened():
                return self._count_past_events(amount)
        assert_never(amount)

    def _select_by_position(self, who: fx.InPlay) -> list[Pokemon]:
        """Return the Pokémon on the description's side and spot, ignoring its other filters."""
        game, spot, me = self.game, who.spot, self.owner.player
        if spot in _SINGLE_POKEMON_SPOTS:
            number = self.owner.pokemon if spot is Spot.SELF else getattr(self.locals, spot)
            return [game.in_play[number]] if number in game.in_play else []
        found = []
        for index in _PLAYERS_BY_SIDE[who.side][me]:
            player = game.players[index]
            if spot is not Spot.ACTIVE:
                found += player.bench if spot is Spot.BENCH else player.board
            elif self.locals.attacker and index != me:
                attacker = self.locals.attacker
                found += [pokemon for pokemon in player.board if pokemon.number == attacker]
            elif player.active:
                found.append(player.active)
        if spot is Spot.OTHER:
            return [pokemon for pokemon in found if pokemon.number != self.owner.pokemon]
        return found

    def _evaluate_fact(self, fact: Fact) -> int:
        """Return the current value of a fact, such as the number of Prizes taken."""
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
                energy = sum(
                    len(energy_units_of(game, pokemon)) for pokemon in self.select(fx.SELF)
                )
                return max(energy - len(self.locals.cost), 0)
            case Fact.MY_PRIZES_TAKEN | Fact.THEIR_PRIZES_TAKEN:
                taker = me if fact is Fact.MY_PRIZES_TAKEN else 1 - me
                return game.format.prizes - len(game.players[taker].prizes)
        assert_never(fact)

    def _count_in_zone(self, query: fx.InZone) -> int:
        """Count the cards in a zone that match the query."""
        # The players share the Stadium, so it is counted only once.
        players = (0,) if query.zone is Zone.STADIUM else self.players(query.side)
        piles = [self.pile(player, query.zone) for player in players]
        if query.cards is None:
            return sum(map(len, piles))
        return sum([card.fits(query.cards) for cards in piles for card in cards])

    def _measure(self, measure: fx.Measure, pokemon: Pokemon) -> int:
        """Return one of a Pokémon's numbers, such as its damage counters or its retreat cost."""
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
                opposing = self.game.players[1 - pokemon.owner].active
                types = opposing.card.card.types if opposing else ""
                return int(not set(types).isdisjoint(weakness_of(self.game, pokemon)))
            case "last damage":
                return pokemon.last_damage
        assert_never(measure.what)

    def _count_past_events(self, query: fx.Happened) -> int:
        """Count the owner's events that match the query, in this turn or in the previous one."""
        history = self.game.last_history if query.last_turn else self.game.history
        return sum(
            past.event is query.event
            and past.player == self.owner.player
            and past.card.fits(query.cards)
            and (not query.to_self or past.pokemon == self.owner.pokemon)
            for past in history
        )


def turns_begun(game: Game, player: int) -> int:
    """Return how many turns the player has begun, including the current one."""
    return (game.turn + 1) // 2 if player == game.first else game.turn // 2


def pile(game: Game, player: int, zone: Zone) -> list[CardDefinition]:
    """Return the list of cards in a player's zone. TOP and BOTTOM give the whole deck.

    It is the player's own list and no copy, except for the Stadium.
    """
    if zone is Zone.STADIUM:
        return [game.stadium[0]] if game.stadium else []
    cards: list[CardDefinition] = getattr(game.players[player], _PILE_FIELDS.get(zone, "deck"))
    return cards


def attached_card_value(game: Game, holder: Pokemon, card: CardDefinition, wanted: fx.Cards) -> int:
    """Return how much an attached card adds to a count of the wanted cards.

    If Energy is wanted, rather than particular Energy cards, this is the number of matching units
    that the card provides. Otherwise it is 1 if the card matches, and 0 if it does not.
    """
    if wanted.category is not Category.ENERGY or wanted.kind or wanted.name or wanted.named:
        return int(card.fits(wanted))
    if not card.is_energy:
        return 0
    units = units_provided_by(game, holder, card)
    if not wanted.types:
        return len(units)
    return sum([not set(unit).isdisjoint(wanted.types) for unit in units])


def has_disabling_modifiers(game: Game) -> bool:
    """Return whether any modifier is in force that can switch off an Ability or a Tool."""
    return not DISABLING_STATS.isdisjoint(game.modifiers)


def effect_owner(pokemon: Pokemon, card: CardDefinition, name: str) -> EffectOwner:
    """Return the owner of an effect of the Pokémon's own card, or of a card attached to it."""
    kind = EffectKind.ABILITY if card is pokemon.card else EffectKind.CARD
    return EffectOwner(pokemon.owner, pokemon.number, kind, name)


def is_enabled(game: Game, pokemon: Pokemon, card: CardDefinition) -> bool:
    """Return whether a card's text works, or False if an effect has switched it off.

    The card is either the Pokémon's own, for its Abilities, or one that is attached to it.
    """
    if not has_disabling_modifiers(game):
        return True
    if card is not pokemon.card:
        return not (card.is_a_tool and modifiers_in_force(game, pokemon, Stat.NO_TOOLS))
    if card.knocks_itself_out and modifiers_in_force(game, pokemon, Stat.NO_SELF_KNOCK_OUT):
        return False
    return not modifiers_in_force(game, pokemon, Stat.NO_ABILITIES)


def pokemon_matches(game: Game, pokemon: Pokemon, cards: fx.Cards) -> bool:
    """Return whether a Pokémon matches a card filter. A switched-off Ability does not count."""
    if not pokemon.card.fits(cards):
        return False
    return not cards.ability or is_enabled(game, pokemon, pokemon.card)


def modifiers_in_force(
    game: Game,
    pokemon: Pokemon,
    stat: Stat,
    other: Pokemon | CardDefinition | None = None,
    attack: str = "",
) -> list[ModifierInForce]:
    """Return the modifiers of a stat that apply to the Pokémon now.

    A modifier with an `against` filter applies only if `other` matches it. One that names an attack
    applies only if that is `attack`.
    """
    if stat not in game.modifiers:
        return []
    found: list[ModifierInForce] = []
    for entry in game.modifiers[stat]:
        modifier, owner, bound_to, _ = entry
        # The cheap tests come first, since they rule out most modifiers.
        if bound_to:
            if bound_to != pokemon.number:
                continue
        elif modifier.to.spot is Spot.SELF and owner.pokemon != pokemon.number:
            continue
        if modifier.attack not in ("", attack):
            continue
        context = Context(game, owner, EffectLocals(pokemon.number))
        if not bound_to and pokemon not in context.select(modifier.to):
            continue
        if modifier.against is not None and not _other_matches(game, other, modifier.against):
            continue
        if not context.amount(modifier.when):
            continue
        if modifier.once_a_game and owner.name in game.players[owner.player].used_once:
            continue
        if modifier.stacks or all(modifier != earlier.modifier for earlier in found):
            found.append(entry)
    return found


def _other_matches(game: Game, other: Pokemon | CardDefinition | None, against: fx.Cards) -> bool:
    """Return whether a Pokémon or a card matches a modifier's `against` filter."""
    if isinstance(other, Pokemon):
        return pokemon_matches(game, other, against)
    return other is not None and other.fits(against)


def player_modifiers(
    game: Game, player: int, stat: Stat, card: CardDefinition | None = None
) -> list[ModifierInForce]:
    """Return the modifiers of a stat, such as the Bench's size, that apply to a player.

    If a card is given, it must match a modifier's `against` filter.
    """
    return [
        entry
        for entry in game.modifiers.get(stat, ())
        if player in _PLAYERS_BY_SIDE[entry.modifier.to.side][entry.owner.player]
        and (card is None or card.fits(entry.modifier.against))
        and Context.outside_an_effect(game, entry.owner).amount(entry.modifier.when)
    ]


def modifier_amount(game: Game, entry: ModifierInForce, pokemon: int = 0) -> int:
    """Evaluate a modifier's amount for the Pokémon with this number."""
    return Context(game, entry.owner, EffectLocals(pokemon)).amount(entry.modifier.amount)


def sum_modifiers(
    game: Game, pokemon: Pokemon, stat: Stat, other: Pokemon | None = None, attack: str = ""
) -> int:
    """Add up the amounts of the modifiers of a stat that apply to the Pokémon."""
    total = 0
    for entry in modifiers_in_force(game, pokemon, stat, other, attack):
        total += modifier_amount(game, entry, pokemon.number)
    return total


def remaining_hp(game: Game, pokemon: Pokemon) -> int:
    """Return the Pokémon's HP after modifiers, less its damage. It can be negative."""
    return pokemon.card.card.hp + sum_modifiers(game, pokemon, Stat.HP) - pokemon.damage


def weakness_of(game: Game, pokemon: Pokemon) -> str:
    """Return the Pokémon's Weakness after modifiers, as the card table writes it: "D×2"."""
    changes = modifiers_in_force(game, pokemon, Stat.WEAKNESS)
    return f"{changes[-1].modifier.weakness}×2" if changes else pokemon.card.card.weakness


def retreat_cost(game: Game, pokemon: Pokemon) -> int:
    """Return how much Energy the Pokémon must discard to retreat, after modifiers."""
    return max(pokemon.card.card.retreat + sum_modifiers(game, pokemon, Stat.RETREAT_COST), 0)


def bench_room(game: Game, player: int) -> int:
    """Return how many more Pokémon the player's Bench can take. It is negative if too full."""
    state = game.players[player]
    benched = len(state.board) - 1 if state.active else len(state.board)
    room = BENCH_SIZE - benched
    if changes := player_modifiers(game, player, Stat.BENCH_SIZE):
        room += min([modifier_amount(game, entry) for entry in changes])
    return room


def units_provided_by(game: Game, holder: Pokemon, card: CardDefinition) -> tuple[str, ...]:
    """Return the units of Energy that an attached card provides, each as the types it can be."""
    if not card.units:
        return ()
    for entry in modifiers_in_force(game, holder, Stat.PROVIDES, card):
        if entry.owner.kind is EffectKind.ABILITY or entry.owner.name == card.name:
            return entry.modifier.provides
    return card.units


def energy_units_of(game: Game, pokemon: Pokemon) -> tuple[str, ...]:
    """Return all the units of Energy on the Pokémon, each as the types that it can be."""
    units: tuple[str, ...] = ()
    for card in pokemon.attached:
        units += units_provided_by(game, pokemon, card)
    return units


def attacks_of(game: Game, pokemon: Pokemon) -> tuple[PlayableAttack, ...]:
    """Return the Pokémon's attacks, with those of its earlier stages if it may use them."""
    if pokemon.beneath and (
        pokemon.card.kind is Kind.BREAK or modifiers_in_force(game, pokemon, Stat.EARLIER_ATTACKS)
    ):
        return tuple(attack for card in (pokemon.card, *pokemon.beneath) for attack in card.attacks)
    return pokemon.card.attacks


def attack_cost(game: Game, pokemon: Pokemon, attack: PlayableAttack) -> str:
    """Return the attack's cost after modifiers, as type symbols."""
    cost = attack.cost
    for entry in modifiers_in_force(game, pokemon, Stat.ATTACK_COST, None, attack.name):
        if entry.modifier.cost is not None:
            cost = entry.modifier.cost
        change = modifier_amount(game, entry, pokemon.number)
        if change > 0:
            cost += COLORLESS * change
        else:
            cost = cost.replace(COLORLESS, "", -change)
    return cost


def energy_lacking(game: Game, pokemon: Pokemon, attack: PlayableAttack) -> int:
    """Return how many more Energy, of the right types, the Pokémon needs for the attack."""
    waived_units = (EVERY_TYPE,) * sum_modifiers(game, pokemon, Stat.ANY_ENERGY_LESS)
    return count_missing_energy(
        attack_cost(game, pokemon, attack), energy_units_of(game, pokemon) + waived_units
    )


def other_half_in_hand(game: Game, half: CardDefinition) -> CardDefinition | None:
    """Return the card in the current player's hand that completes a Legendary Stadium, or None."""
    for card in game.players[game.current_player].hand:
        if card.name == half.name and card.card.half not in (None, half.card.half):
            return card
    return None
