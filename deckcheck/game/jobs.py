"""What a Trainer or an Ability is for, and what it needs in the deck."""

from collections.abc import Collection, Mapping
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from deckcheck.cards.card import Card, Tag
from deckcheck.cards.effects.values import Cards
from deckcheck.formats.rules import Rules


class Job(StrEnum):
    """Each completes "a card that …"."""

    DRAW = "draws cards"
    FIND_POKEMON = "finds Pokémon"
    FIND_ENERGY = "finds Energy"
    FIND_TRAINERS = "finds Trainers"
    RECOVER = "gets cards back"
    ATTACH = "attaches Energy"
    EVOLVE = "evolves sooner"
    SWITCH = "frees your Active Pokémon"
    GUST = "changes their Active Pokémon"
    HEAL = "heals"
    PROTECT = "protects"
    STRENGTHEN = "adds damage"
    HINDER = "hinders the opponent"


CARD_FLOW = frozenset({Job.DRAW, Job.FIND_POKEMON, Job.FIND_ENERGY, Job.FIND_TRAINERS})
# Each was printed as a common or an uncommon. The likeliest to be in a shop's bulk box come first.
_COMMON = (
    *("Professor's Research", "Lillie's Determination", "Nemona", "Cheren", "Judge"),
    *("Ultra Ball", "Nest Ball", "Poké Pad", "Great Ball", "Switch"),
)


class Task(NamedTuple):
    """One thing that a card does."""

    job: Job
    size: float  # On average: in cards where it moves any, and else in tens of HP or damage.
    needs: tuple[Cards, ...] = ()  # The deck must hold one of each. What it fetches is the last.

    def lacks(self, deck: Collection[Card]) -> Cards | None:
        return next((need for need in self.needs if not any(map(need.admit, deck))), None)


def tasks_of(card: Card) -> tuple[Task, ...]:
    """The chief one first. None are known for a card that `game/cards` does not have."""
    if card.is_pokemon:
        known = (_written().get(f"{card.name} / {name}", ()) for name in card.abilities)
        return sum(known, ())
    return () if Tag.NOT_A_REPRINT in card.tags else _written().get(card.name, ())


def job_of(card: Card) -> Job | None:
    return tasks[0].job if (tasks := tasks_of(card)) else None


def live_tasks(card: Card, deck: Collection[Card]) -> list[Task]:
    """Those that have something to act on, other than the card itself."""
    tasks = tasks_of(card)
    others = [each for each in deck if each.name != card.name] if tasks else []
    return [
        task for task in tasks if not task.lacks([card, *others] if card.is_pokemon else others)
    ]


def common_cards(rules: Rules) -> list[Card]:
    """Cheap cards that draw or search in any deck, in the newest prints that are legal."""
    return list(filter(None, map(rules.newest_legal_print, _COMMON)))


@cache
def _written() -> Mapping[str, tuple[Task, ...]]:
    from deckcheck.game.cards.tasks import tasks_by_name

    return tasks_by_name()
