"""Find settings in a config that can have no effect, so that they do not pass unnoticed.

The pipeline calls these checks once, at the start of a run.
"""

import os
from pathlib import Path

from deckcheck.support import DeckcheckError, format_suggestions
from deckcheck.support.boundaries import OutsideError
from deckcheck.validation.choosing import Choice
from deckcheck.validation.config import Config, part_before_wildcard
from deckcheck.validation.listener import Listener


def check_overrides(config: Config, listener: Listener) -> None:
    """Refuse an override that matches no file, and warn if only some of its patterns do.

    The patterns are matched against the files on disk, whichever files this run checks.
    """
    for index, (patterns, _) in enumerate(config.overrides):
        unmatched = [pattern for pattern in patterns if not _matches_a_file(config, pattern)]
        if not unmatched:
            continue
        problem = (
            f"{config.place_of('overrides', index, 'paths', patterns.index(unmatched[0]))}: "
            f"the override's path '{unmatched[0]}' matches no file; correct it, or delete it"
        )
        if len(unmatched) == len(patterns):
            raise DeckcheckError(problem)
        listener.warn(problem)


def describe_unknown_group_cards(config: Config, usual: Choice) -> list[str]:
    """Describe each name in the config's groups that no card data or card file has."""
    if not config.defaults.groups:
        return []
    cards = usual.reader.resolver.cards
    card_files = (changes["cards"] for _, changes in config.overrides if "cards" in changes)
    databases = [cards, *(usual.library.reader(files).resolver.cards for files in card_files)]
    problems = []
    for group_index, (group, names) in enumerate(config.defaults.groups):
        for name_index, name in enumerate(names):
            if any(database.named(name) for database in databases):
                continue
            problem = (
                f"{config.place_of('groups', group_index, name_index)}: the group {group} has "
                f"'{name}', which is no known card; correct it or delete it"
            )
            if hint := format_suggestions(cards.suggestions(name)):
                problem += f" ({hint})"
            problems.append(problem)
    return problems


def _matches_a_file(config: Config, pattern: str) -> bool:
    """Return whether a pattern matches any file.

    Only the folder in which the pattern's first wildcard stands is searched.
    """
    assert config.folder, "only a config that was loaded has overrides"
    start = config.folder / part_before_wildcard(pattern)
    try:
        config.require_inside(start)
    except OutsideError:
        return False
    if os.path.isfile(start):
        return config.matches(start, [pattern])
    files = (Path(folder, name) for folder, _, names in os.walk(start) for name in names)
    return any(config.matches(file, [pattern]) for file in files)
