"""A list's evolution lines: what each Pokémon is for, and which is the main attacker."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from deckcheck import effects as fx
from deckcheck.game.costs import lacking
from deckcheck.game.library import CardDefinition, PlayableAttack
from deckcheck.simulation.pilot.usual import usual_damage

_ENOUGH_ENERGY = 6
_MOST_COPIES_COUNTED = 3
_NAMED_BY_THE_GOAL = 1.0
_BESIDE_A_GOAL = 0.7  # What is left of another attacker's rank.


class Aim(NamedTuple):
    """What a Pokémon is for: the card that it should become, and that card's attack."""

    card: CardDefinition
    attack: PlayableAttack | None
    rank: float  # 1 for the main attacker.


class Lines:
    def __init__(self, copies: Counter[CardDefinition], wished: Mapping[str, str]) -> None:
        """`wished` are the goal's attackers, each with its attack or "" for any."""
        self._copies, self._wished = copies, wished
        self.pokemon = [card for card in copies if card.card.is_pokemon]
        self._units = tuple(u for card in copies for u in card.card.provides * _ENOUGH_ENERGY)
        self._has_candy = any(card.skips_a_stage for card in copies)
        self.next = {
            card: [
                e for e in self.pokemon if e.is_an_evolution and e.card.evolves_from == card.name
            ]
            for card in self.pokemon
        }
        self.later = {card: self._later_stages(card) for card in self.pokemon}
        self.attack = {card: self._best_attack(card) for card in self.pokemon}
        strength = {card: self._strength(card) for card in self.pokemon}
        most = max(strength.values()) or 1
        self.rank = {card: self._rank(card, strength[card] / most) for card in self.pokemon}
        self.attacker = max(self.pokemon, key=lambda card: (self.rank[card], strength[card]))
        ends = {c: max((c, *self.later[c]), key=self.rank.__getitem__) for c in self.pokemon}
        self.aim = {card: Aim(e, self.attack[e], self.rank[e]) for card, e in ends.items()}
        self.lender = self._lender(self.attack[self.attacker])

    def beneath(self, card: CardDefinition) -> list[CardDefinition]:
        """The cards of the list that can become this one."""
        return [each for each in self.pokemon if card in self.later[each]]

    def damage(self, attack: PlayableAttack) -> float:
        lender = self._lender(attack)
        return self._most_damage(lender) if lender else usual_damage(attack.effect.steps)

    def _later_stages(self, card: CardDefinition) -> list[CardDefinition]:
        twice = (last for each in self.next[card] for last in self.next[each])
        skipped = (each for each in self.pokemon if self._has_candy and card.name in each.basics)
        return list(dict.fromkeys([*self.next[card], *twice, *skipped]))

    def _best_attack(self, card: CardDefinition) -> PlayableAttack | None:
        payable = [attack for attack in card.attacks if not lacking(attack.cost, self._units)]
        named = [each for each in card.attacks if each.name == self._wished.get(card.name)]
        return max(named or payable, key=self.damage, default=None)

    def _strength(self, card: CardDefinition) -> float:
        """A list shows what it means to attack with by how many copies it holds."""
        can_enter_play = card.is_basic or any(each.is_basic for each in self.beneath(card))
        if not ((attack := self.attack[card]) and can_enter_play):
            return 0
        copies = sum(count for each, count in self._copies.items() if each.name == card.name)
        repeats = 1 + any(each.stat is fx.Stat.ATTACKS_TWICE for each in card.modifiers)
        weight = 1 + min(copies, _MOST_COPIES_COUNTED)
        return self.damage(attack) * repeats * weight / (6 + len(attack.cost))

    def _rank(self, card: CardDefinition, strength: float) -> float:
        if not self._wished:
            return strength
        return _NAMED_BY_THE_GOAL if card.name in self._wished else strength * _BESIDE_A_GOAL

    def _lender(self, attack: PlayableAttack | None) -> CardDefinition | None:
        """The Pokémon of its own side whose attack this one should copy."""
        steps: Sequence[fx.Step] = attack.effect.steps if attack else ()
        for step in steps:
            if isinstance(step, fx.UseAttack) and step.of.side is fx.Side.MINE:
                fitting = (card for card in self.pokemon if card.fits(step.of.cards))
                return max(fitting, key=self._most_damage, default=None)
        return None

    def _most_damage(self, card: CardDefinition) -> float:
        own = (attack for attack in card.attacks if not attack.copies_another)
        return max((usual_damage(attack.effect.steps) for attack in own), default=0)
