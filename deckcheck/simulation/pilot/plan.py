"""What the pilot works out from its own list before any game."""

from collections import Counter
from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from deckcheck.cards import effects as fx
from deckcheck.cards.card import EVOLUTION_KINDS, Category, Kind
from deckcheck.cards.effects import (
    MINE,
    Amount,
    Attached,
    Cards,
    Fact,
    InPlay,
    InZone,
    Measure,
    Product,
    Side,
    Spot,
    Sum,
    Zone,
)
from deckcheck.game.costs import lacking
from deckcheck.game.library import CardDefinition, PlayableAttack
from deckcheck.simulation.goals import Goal, Term, TermKind

_ENOUGH_ENERGY = 6
_MOST_OF_A_LINE = 3
_GOAL_RANK = 1.5
_ASIDE = 0.2  # What is left of a rank when a goal asks for something else.
_ATTACKER_RANK = 0.7  # Above this, a line is worth building more than once.
# What an amount comes to in the middle of a game. Any other holds half of the time.
_USUAL: dict[type, float] = {InZone: 6, Attached: 3, Measure: 3}
_USUAL_FACTS = {Fact.HEADS: 1, Fact.MOVED: 4, Fact.MY_PRIZES_TAKEN: 2, Fact.THEIR_PRIZES_TAKEN: 2}
_USUAL_HAND = 10  # Of a player who saves cards up for an attack.
_USUAL_ATTACK = 100


class Aim(NamedTuple):
    """What a Pokémon is for: the card that it should become, and that card's attack."""

    card: CardDefinition
    attack: PlayableAttack | None
    rank: float  # 1 for the main attacker.


class Plan:
    def __init__(self, deck: Sequence[CardDefinition], goal: Goal | None = None) -> None:
        wishes = goal.wished_for if goal else []
        # For each Pokémon that the goal wants to attack with, the attack, or "" for any.
        self.goal_attacks = {
            n: t.attack for t in wishes if t.asked is TermKind.ATTACK for n in t.names
        }
        self._goal_in_play = _counts_of(wishes, TermKind.IN_PLAY)
        self.goal_cards = _counts_of(wishes, TermKind.DRAWN)
        self.is_a_drill = bool(goal and not goal.pokemon)  # Nothing but the goal matters.
        # Sorted, so that the order of a list's lines changes nothing.
        self.copies = Counter(sorted(deck, key=lambda card: card.place_in_a_shuffle))
        self._pokemon = [card for card in self.copies if card.card.is_pokemon]
        self.energy = {card for card in self.copies if card.card.category is Category.ENERGY}
        self._units = tuple(u for card in self.copies for u in card.card.provides * _ENOUGH_ENERGY)
        self.later = {card: self._later_stages(card) for card in self._pokemon}
        attacks = {card: self._best_attack(card) for card in self._pokemon}
        strength = {card: self._strength(card, attacks[card]) for card in self._pokemon}
        most = max(strength.values()) or 1
        ranks = {card: self._rank(card, strength[card] / most) for card in self._pokemon}
        self.attacker = max(self._pokemon, key=lambda card: (ranks[card], strength[card]))
        ends = {c: max((c, *self.later[c]), key=ranks.__getitem__) for c in self._pokemon}
        self.aim = {card: Aim(end, attacks[end], ranks[end]) for card, end in ends.items()}
        self.lines_wanted = {card: self._lines_wanted(card) for card in self._pokemon}
        self.helpers = {
            card
            for card, later in self.later.items()
            if any(each.uses or each.modifiers or each.reactions for each in (card, *later))
        }
        # The Abilities that Knock Out their own Pokémon.
        self.sacrifices = {name for c in self._pokemon if c.knocks_itself_out for name in c.uses}
        self.renewers = {card for card in self.copies if _throws_the_hand_away(card)}
        self.candy = {card for card in self.copies if card.skips_a_stage}
        self.flow = {card for card in self.copies if _brings_cards(card)}
        self.draw_supporters = {card for card in self.flow if card.kind is Kind.SUPPORTER}
        main = self.aim[self.attacker].attack
        self.saves_cards = bool(main and _counts(main, InZone(Zone.HAND)))
        self.fuel = {card: _fuel(card, aim.attack) for card, aim in self.aim.items()}
        # Where the main attack counts or discards cards from the whole board, any holder will fx.
        self.shared_fuel = [
            part.cards
            for part in _parts(main.effect if main else None)
            if (
                isinstance(part, fx.Move)
                and part.from_zone is Zone.ATTACHED
                and part.holders == MINE
            )
            or (isinstance(part, Attached) and part.to == MINE)
        ]
        # Of attaching a card to a Benched Pokémon, by the cards of both. Filled as games go on.
        self.bench_gains: dict[tuple[object, ...], float] = {}
        self.lenders = {
            card
            for step in (main.effect.steps if main else ())
            if isinstance(step, fx.UseAttack) and step.of.side is Side.MINE
            for card in [max(self._fitting(step.of), key=self._most_damage, default=None)]
        }

    def _rank(self, card: CardDefinition, strength: float) -> float:
        if card.name in self.goal_attacks:
            return _GOAL_RANK
        if card.name in self._goal_in_play:
            return _GOAL_RANK - _ASIDE / 2
        return strength * _ASIDE if self.is_a_drill else strength

    def _later_stages(self, card: CardDefinition) -> list[CardDefinition]:
        evolutions = (each for each in self._pokemon if each.kind in EVOLUTION_KINDS)
        return [e for e in evolutions if card.name == e.card.evolves_from or card.name in e.basics]

    def _best_attack(self, card: CardDefinition) -> PlayableAttack | None:
        payable = [attack for attack in card.attacks if not lacking(attack.cost, self._units)]
        named = [each for each in card.attacks if each.name == self.goal_attacks.get(card.name)]
        return max(
            named or payable, key=lambda each: self.usual_damage(each.effect.steps), default=None
        )

    def _strength(self, card: CardDefinition, attack: PlayableAttack | None) -> float:
        """A list shows what it means to attack with by how many copies it holds."""
        if not attack:
            return 0
        copies = sum(count for each, count in self.copies.items() if each.name == card.name)
        repeats = 1 + any(each.stat is fx.Stat.ATTACKS_TWICE for each in card.modifiers)
        damage = self.usual_damage(attack.effect.steps) * repeats
        return damage * (1 + min(copies, _MOST_OF_A_LINE)) / (6 + len(attack.cost))

    def _lines_wanted(self, card: CardDefinition) -> int:
        line = [each.name for each in (card, *self.later[card])]
        wanted = max(self._goal_in_play.get(name, name in self.goal_attacks) for name in line)
        if self.is_a_drill and wanted:
            draws = any(map(_brings_cards, (card, *self.later[card])))
            return max(wanted, _MOST_OF_A_LINE * (draws and len(line) > 2))
        if self.aim[card].rank >= _ATTACKER_RANK:
            return _MOST_OF_A_LINE
        helpers = [each for each in (card, *self.later[card]) if each.uses or each.modifiers]
        return 2 if any(self.copies[each] > 2 for each in helpers) else 1

    def _fitting(self, who: InPlay) -> list[CardDefinition]:
        return [card for card in self._pokemon if card.fits(who.cards)]

    def _most_damage(self, card: CardDefinition) -> float:
        steps = (attack.effect.steps for attack in card.attacks)
        own = (each for each in steps if not any(isinstance(s, fx.UseAttack) for s in each))
        return max(map(self.usual_damage, own), default=0)

    def usual_damage(self, steps: fx.Steps) -> float:
        return sum(map(self._usual_damage, steps))

    def _usual_damage(self, step: fx.Step) -> float:
        match step:
            case fx.Damage(size, to) if _is_theirs(to):
                return _usual(size)
            case fx.PutCounters(size, to) if _is_theirs(to):
                return 10 * _usual(size)
            case fx.If(_, then, otherwise):
                return (self.usual_damage(then) + self.usual_damage(otherwise)) / 2
            case fx.Repeat(times, steps):
                return _usual(times) * self.usual_damage(steps)
            case fx.Choose(among, steps, count) if among.side is Side.THEIRS:
                return min(count, 2) * self.usual_damage(steps)
            case fx.OneOf(options):
                return max(map(self.usual_damage, options))
            case fx.UseAttack(of) if of.side is Side.MINE:
                return max(map(self._most_damage, self._fitting(of)), default=0)
            case fx.UseAttack() | fx.KnockOut():
                return _USUAL_ATTACK
        return 0


def _counts_of(wishes: Sequence[Term], asked: TermKind) -> dict[str, int]:
    terms = sorted((term for term in wishes if term.asked is asked), key=lambda term: term.least)
    return {name: term.least for term in terms for name in term.names}


def _is_theirs(who: InPlay) -> bool:
    return who.side is Side.THEIRS or who.spot is Spot.IT


def _usual(size: Amount) -> float:
    match size:
        case int():
            return size
        case Sum(terms):
            return sum(map(_usual, terms))
        case Product(factors):
            return prod(map(_usual, factors))
        case Fact():
            return _USUAL_FACTS.get(size, 0.5)
        case InZone(Zone.HAND, None, Side.MINE):
            return _USUAL_HAND
        case InPlay(spot=Spot.ANY | Spot.BENCH | Spot.OTHER):
            return 4
    return _USUAL.get(type(size), 0.5)


def _parts(value: object) -> list[object]:
    """An effect, and all the steps and amounts within it."""
    inside = value if isinstance(value, tuple) else ()
    fields = [getattr(value, name) for name in getattr(value, "__match_args__", ())]
    return [value, *(part for each in inside or fields for part in _parts(each))]


def _counts(attack: PlayableAttack, size: Amount) -> bool:
    return size in _parts(attack.effect)


def _brings_cards(card: CardDefinition) -> bool:
    return any(
        isinstance(part, fx.Draw) or (isinstance(part, fx.Move) and part.from_zone is Zone.DECK)
        for part in _parts(tuple(card.uses.values()))
    )


def _throws_the_hand_away(card: CardDefinition) -> bool:
    return card.kind is Kind.SUPPORTER and any(
        isinstance(part, fx.Move)
        and (part.from_zone, part.count) == (Zone.HAND, fx.ALL)
        and part.side is not Side.THEIRS
        for part in _parts(tuple(card.uses.values()))
    )


def _fuel(card: CardDefinition, attack: PlayableAttack | None) -> list[Cards]:
    """The attached cards that its attack counts, or that its Ability needs."""
    texts = (*card.uses.values(), attack.effect if attack else None)
    return [
        part.cards
        for part in _parts(texts)
        if isinstance(part, Attached) and not _is_theirs(part.to)
    ]
