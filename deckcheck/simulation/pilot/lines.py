"""Work out for `plan` a list's evolution lines, and which Pokémon is its main attacker."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from deckcheck import effects as fx
from deckcheck.game.costs import count_missing_energy
from deckcheck.game.library import CardDefinition, PlayableAttack
from deckcheck.simulation.pilot.usual import usual_damage

_ENOUGH_ENERGY = 6
_MAX_COPIES_COUNTED = 3
_OTHER_ATTACKER_FACTOR = 0.7  # If the goal names attackers, others keep this much of their rank.


class Target(NamedTuple):
    """The card that a Pokémon should evolve into or stay as, and that card's best attack."""

    card: CardDefinition
    attack: PlayableAttack | None
    rank: float  # How good an attacker it is, from 0 to 1 for the main attacker.


class EvolutionLines:
    """A list's Pokémon. `goal_attacks` has the goal's attackers, with an attack or "" for any."""

    def __init__(self, copies: Counter[CardDefinition], goal_attacks: Mapping[str, str]) -> None:
        self._copies, self._goal_attacks = copies, goal_attacks
        self.pokemon = pokemon = [card for card in copies if card.card.is_pokemon]
        self._units = tuple(unit for card in copies for unit in card.card.provides * _ENOUGH_ENERGY)
        self.next_stages = {card: self._find_next_stages(card) for card in pokemon}
        self.later_stages = {card: self._find_later_stages(card) for card in pokemon}
        self.earlier_stages = {card: self._find_earlier_stages(card) for card in pokemon}
        self.best_attack = {card: self._find_best_attack(card) for card in pokemon}
        strength = {card: self._rate_attacker(card) for card in pokemon}
        strongest = max(strength.values()) or 1
        self.rank = {card: strength[card] / strongest for card in pokemon}
        if goal_attacks:
            for card, rank in self.rank.items():
                is_named = card.name in goal_attacks
                self.rank[card] = 1.0 if is_named else rank * _OTHER_ATTACKER_FACTOR
        self.attacker = max(pokemon, key=lambda card: (self.rank[card], strength[card]))
        self.target = {card: self._choose_target(card) for card in pokemon}
        self.copied_pokemon = self._find_pokemon_to_copy(self.best_attack[self.attacker])

    def _find_next_stages(self, card: CardDefinition) -> list[CardDefinition]:
        evolutions = (other for other in self.pokemon if other.is_an_evolution)
        return [evolution for evolution in evolutions if evolution.card.evolves_from == card.name]

    def _find_later_stages(self, card: CardDefinition) -> list[CardDefinition]:
        stages = list(self.next_stages[card])
        stages += [last for middle in self.next_stages[card] for last in self.next_stages[middle]]
        if any(other.skips_a_stage for other in self._copies):
            stages += [other for other in self.pokemon if card.name in other.basics]
        return list(dict.fromkeys(stages))

    def _find_earlier_stages(self, card: CardDefinition) -> list[CardDefinition]:
        return [other for other in self.pokemon if card in self.later_stages[other]]

    def _choose_target(self, card: CardDefinition) -> Target:
        """Return the best attacker that this Pokémon is or can evolve into."""
        best = max((card, *self.later_stages[card]), key=self.rank.__getitem__)
        return Target(best, self.best_attack[best], self.rank[best])

    def _find_best_attack(self, card: CardDefinition) -> PlayableAttack | None:
        """Return the attack that the goal names, or else the best that the deck can pay for."""
        payable = [
            attack for attack in card.attacks if not count_missing_energy(attack.cost, self._units)
        ]
        goal_attack = self._goal_attacks.get(card.name)
        named = [attack for attack in card.attacks if attack.name == goal_attack]
        return max(named or payable, key=self._estimate_damage, default=None)

    def _rate_attacker(self, card: CardDefinition) -> float:
        """Rate a Pokémon by damage, cost and copies, since copies show what the list intends."""
        attack = self.best_attack[card]
        if not attack or not any(stage.is_basic for stage in (card, *self.earlier_stages[card])):
            return 0
        copies = sum(count for other, count in self._copies.items() if other.name == card.name)
        damage = self._estimate_damage(attack)
        if any(modifier.stat is fx.Stat.ATTACKS_TWICE for modifier in card.modifiers):
            damage *= 2
        return damage * (1 + min(copies, _MAX_COPIES_COUNTED)) / (6 + len(attack.cost))

    def _estimate_damage(self, attack: PlayableAttack) -> float:
        copied = self._find_pokemon_to_copy(attack)
        return _best_own_damage(copied) if copied else usual_damage(attack.effect.steps)

    def _find_pokemon_to_copy(self, attack: PlayableAttack | None) -> CardDefinition | None:
        """Return the best Pokémon for this attack to copy, if it copies from its own side."""
        if not attack:
            return None
        for step in attack.effect.steps:
            if isinstance(step, fx.UseAttack) and step.of.side is fx.Side.MINE:
                fitting = (card for card in self.pokemon if card.fits(step.of.cards))
                return max(fitting, key=_best_own_damage, default=None)
        return None


def _best_own_damage(card: CardDefinition) -> float:
    """Return the usual damage of the Pokémon's strongest attack that does not copy another."""
    attacks = (attack for attack in card.attacks if not attack.copies_another)
    return max((usual_damage(attack.effect.steps) for attack in attacks), default=0)
