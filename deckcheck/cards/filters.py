"""A description that some cards fit, as in "a Basic Pokémon with 70 HP or less"."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property

from deckcheck.cards.card import EVOLUTION_KINDS, Card, Category, Kind, Tag


@dataclass(frozen=True)
class Cards:
    """The cards that meet every field that is set."""

    category: Category | None = None
    kind: Kind | None = None
    types: str = ""  # Any of these symbols: a Pokémon's type, or what an Energy provides.
    name: str = ""  # The whole name.
    named: str = ""  # A part of it: "Team Rocket".
    ending: str = ""  # Its last word: "ex", "V". A VMAX or a VSTAR is a V too.
    tag: Tag | None = None
    hp_at_most: int = 0
    rule_box: bool | None = None
    evolution: bool = False
    ability: str | bool = False  # Its name, or True for any.
    attack: str = ""
    either: tuple["Cards", ...] = ()
    but_not: "Cards | None" = None

    @cached_property
    def admit(self) -> Callable[[Card], bool]:
        """Says whether a card fits. Checks and games ask this of the same cards over and over."""
        return cache(self._fits)

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "admit"}

    def _fits(self, card: Card) -> bool:
        ending = card.name.rpartition(" ")[2]
        abilities = card.abilities
        return (
            self.category in (None, card.category)
            and self.kind in (None, card.kind)
            and (
                not self.types
                or not set(self.types).isdisjoint(card.types or "".join(card.provides))
            )
            and self.name in ("", card.name)
            and self.named in card.name
            and self.ending in ("", ending, "V" if ending in ("VMAX", "VSTAR", "V-UNION") else "")
            and (self.tag is None or self.tag in card.tags)
            and (not self.hp_at_most or 0 < card.hp <= self.hp_at_most)
            and self.rule_box in (None, card.has_rule_box)
            and (not self.evolution or card.kind in EVOLUTION_KINDS)
            and (
                not self.ability
                or (bool(abilities) if self.ability is True else self.ability in abilities)
            )
            and (not self.attack or any(attack.name == self.attack for attack in card.attacks))
            and (not self.either or any(each.admit(card) for each in self.either))
            and not (self.but_not and self.but_not.admit(card))
        )
