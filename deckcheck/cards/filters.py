"""Describe a group of cards, such as "a Basic Pokémon with 70 HP or less", for effects to use."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property

from deckcheck.cards.card import EVOLUTION_KINDS, Card, Category, Kind, Tag


@dataclass(frozen=True)
class Cards:
    """A filter that matches the cards which meet every field that is set.

    Compiled effects store the names of this class and its fields in the card table.
    """

    category: Category | None = None
    kind: Kind | None = None
    types: str = ""  # Any of these symbols: a Pokémon's type, or what an Energy provides.
    name: str = ""  # The whole name.
    named: str = ""  # A part of the name: "Team Rocket".
    ending: str = ""  # The name's last word: "ex", "V". A VMAX, a VSTAR or a V-UNION is a V too.
    tag: Tag | None = None
    hp_at_most: int = 0
    rule_box: bool | None = None
    evolution: bool = False
    ability: str | bool = False  # The name of an Ability, or True for any Ability.
    attack: str = ""  # The name of an attack.
    either: tuple["Cards", ...] = ()  # The card must also match one of these.
    but_not: "Cards | None" = None

    @cached_property
    def matches(self) -> Callable[[Card], bool]:
        """Return the function that says whether a card matches this filter.

        It caches its answers, since checks and games ask about the same cards over and over.
        """
        return cache(self._check_fields)

    def __getstate__(self) -> dict[str, object]:
        """Return the fields to pickle, leaving out the cached function, which cannot be pickled."""
        return {name: value for name, value in vars(self).items() if not callable(value)}

    def _check_fields(self, card: Card) -> bool:
        """Return whether the card meets every field that is set."""
        return (
            self.category in (None, card.category)
            and self.kind in (None, card.kind)
            and (not self.types or _has_any_type(card, self.types))
            and self.name in ("", card.name)
            and self.named in card.name
            and (not self.ending or _has_name_ending(card, self.ending))
            and (self.tag is None or self.tag in card.tags)
            and (not self.hp_at_most or 0 < card.hp <= self.hp_at_most)
            and self.rule_box in (None, card.has_rule_box)
            and (not self.evolution or card.kind in EVOLUTION_KINDS)
            and (not self.ability or _has_ability(card, self.ability))
            and (not self.attack or any(attack.name == self.attack for attack in card.attacks))
            and (not self.either or any(option.matches(card) for option in self.either))
            and not (self.but_not and self.but_not.matches(card))
        )


def _has_any_type(card: Card, types: str) -> bool:
    """Return whether a Pokémon has, or an Energy provides, one of these types."""
    return not set(types).isdisjoint(card.types or "".join(card.provides))


def _has_name_ending(card: Card, ending: str) -> bool:
    """Return whether the card's name ends in this word. "V" also fits VMAX, VSTAR and V-UNION."""
    last_word = card.name.rpartition(" ")[2]
    return last_word == ending or (ending == "V" and last_word in ("VMAX", "VSTAR", "V-UNION"))


def _has_ability(card: Card, ability: str | bool) -> bool:
    """Return whether the card has the named Ability, or any Ability if `ability` is True."""
    return bool(card.abilities) if ability is True else ability in card.abilities
