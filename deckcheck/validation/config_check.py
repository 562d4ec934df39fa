"""Finds the settings of a config that cannot do what they say, and so would pass in silence."""

import os
from pathlib import Path

from deckcheck.support import DeckcheckError, suggested
from deckcheck.support.boundaries import OutsideError
from deckcheck.validation.choosing import Choice
from deckcheck.validation.config import Config, fixed_part
from deckcheck.validation.listener import Listener


def check_overrides(config: Config, listener: Listener) -> None:
    """Refuse an override that matches no file on disk, whichever files this run checks."""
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


def unknown_names_in_groups(config: Config, usual: Choice) -> list[str]:
    """Describe each name in a group that is no card, in the card data or in any card file."""
    if not config.defaults.groups:
        return []
    cards = usual.reader.resolver.cards
    card_files = (changes["cards"] for _, changes in config.overrides if "cards" in changes)
    databases = [cards, *(usual.library.reader(files).resolver.cards for files in card_files)]
    problems = []
    for group_index, (group, names) in enumerate(config.defaults.groups):
        for name_index, name in enumerate(names):
            if not any(database.named(name) for database in databases):
                hint = suggested(cards.suggestions(name))
                problems.append(
                    f"{config.place_of('groups', group_index, name_index)}: the group {group} has "
                    f"'{name}', which is no known card; correct it or delete it"
                    + (f" ({hint})" if hint else "")
                )
    return problems


def _matches_a_file(config: Config, pattern: str) -> bool:
    """Walk only the folder in which the pattern's first wildcard stands."""
    assert config.folder, "only a config that was loaded has overrides"
    start = config.folder / fixed_part(pattern)
    try:
        config.require_inside(start)
    except OutsideError:
        return False
    if os.path.isfile(start):
        return config.matches(start, [pattern])
    files = (Path(folder, name) for folder, _, names in os.walk(start) for name in names)
    return any(config.matches(file, [pattern]) for file in files)
