"""What a Trainer or an Ability is for, and what it needs in the deck."""

from collections.abc import Collection, Mapping
from functools import cache, lru_cache
from pathlib import Path

from deckcheck.cards.card import Card, Tag
from deckcheck.formats.rules import Rules
from deckcheck.game.jobs.task import Job, Task
from deckcheck.support.data import kept_like_bytecode

__all__ = [
    "CARD_FLOW",
    "Job",
    "Task",
    "common_cards",
    "is_dead",
    "job_of",
    "jobs_of",
    "live_tasks",
    "tasks_of",
]

CARD_FLOW = frozenset({Job.DRAW, Job.FIND_POKEMON, Job.FIND_ENERGY, Job.FIND_TRAINERS})
# Each was printed as a common or an uncommon. The likeliest to be in a shop's bulk box come first.
_COMMON = (
    *("Professor's Research", "Lillie's Determination", "Nemona", "Cheren", "Judge"),
    *("Ultra Ball", "Nest Ball", "Poké Pad", "Great Ball", "Switch"),
)
_SOURCES = ("game/jobs/*.py", "game/cards/*.py", "cards/effects/*.py", "cards/*.py")


@lru_cache(maxsize=1 << 14)
def tasks_of(card: Card) -> tuple[Task, ...]:
    """The chief one first. None are known for a card that `game/cards` does not have."""
    if card.is_pokemon:
        known = (_written().get(f"{card.name} / {name}", ()) for name in card.abilities)
        return sum(known, ())
    return () if Tag.NOT_A_REPRINT in card.tags else _written().get(card.name, ())


@lru_cache(maxsize=1 << 14)
def jobs_of(card: Card) -> frozenset[Job]:
    return frozenset(task.job for task in tasks_of(card))


def job_of(card: Card) -> Job | None:
    return tasks[0].job if (tasks := tasks_of(card)) else None


def live_tasks(card: Card, deck: Collection[Card]) -> list[Task]:
    """Those that have something to act on."""
    return [task for task in tasks_of(card) if not (task.needs and task.lacks(card, deck))]


def is_dead(card: Card, deck: Collection[Card]) -> bool:
    """Whether it has tasks, and none has anything to act on."""
    tasks = tasks_of(card)
    for task in tasks:
        if not (task.needs and task.lacks(card, deck)):
            return False
    return bool(tasks)


def common_cards(rules: Rules) -> list[Card]:
    """Cheap cards that draw or search in any deck, in the newest prints that are legal."""
    return list(filter(None, map(rules.newest_legal_print, _COMMON)))


@cache
def _written() -> Mapping[str, tuple[Task, ...]]:
    """Importing the written cards would add a sixth to the time of `validate`."""

    def read() -> Mapping[str, tuple[Task, ...]]:
        from deckcheck.game.jobs.reading import tasks_by_name

        return tasks_by_name()

    here = Path(__file__)
    sources = [p for each in _SOURCES for p in sorted(here.parents[2].glob(each))]
    return kept_like_bytecode(here, sources, read)
