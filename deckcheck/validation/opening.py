"""Step 1 of the pipeline: open the files and folders that the user or the config names."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePath
from typing import NamedTuple

from deckcheck.decklist.lines import parse_line
from deckcheck.sources.files import STDIN
from deckcheck.sources.folders import is_named_as_a_list, open_other_file, walk
from deckcheck.sources.opener import Opener
from deckcheck.sources.submission import Cause, NoList, Opened
from deckcheck.support import DeckcheckError
from deckcheck.support.files import is_same_file, relative_path
from deckcheck.validation.config import FILE_NAMES, Config


class Selection(NamedTuple):
    """The files that a command is to work on."""

    paths: Sequence[str]  # With none, the config's paths are used.
    include: Sequence[str] = ()  # Patterns for further files of a folder that are lists.
    force_exclude: bool = False  # A hook named the paths, so the config may overrule them.
    leave_out: Sequence[str | Path] = ()  # Files with another job, such as the roster.
    only_named_as_lists: bool = False  # A folder's files of other suffixes are not opened.


def open_paths(selection: Selection, config: Config, opener: Opener) -> Iterator[Opened]:
    """Yield what each selected file holds. A file is opened when its turn comes, and only once."""
    paths = selection.paths
    if selection.force_exclude and paths:
        paths = _paths_for_a_hook(paths, config, opener)
    elif not (paths := paths or config.targets()):
        raise DeckcheckError("no list to check: name a file or a folder, or - for standard input")
    named = {os.path.normpath(path) for path in paths}
    seen: set[str] = set()

    def is_new(path: str) -> bool:
        key = os.path.normpath(path)
        if key in seen or any(is_same_file(path, other) for other in selection.leave_out):
            return False
        seen.add(key)
        return True

    for path in paths:
        if path == STDIN or not os.path.isdir(path):
            if is_new(path):
                yield from opener.open(path)
            continue
        has_a_list = False
        for file in _files_in(path, config):
            if isinstance(file, str) and not selection.paths:
                file = relative_path(file)  # The config's folder may lie above the working one.
            if isinstance(file, NoList):
                has_a_list = True
                yield file
            elif is_named_as_a_list(file) or file in named or _is_included(file, selection):
                has_a_list = True
                if is_new(file):
                    yield from opener.open(file)
            elif not selection.only_named_as_lists and is_new(file):
                yield from open_other_file(file, opener)
        if not has_a_list:
            yield NoList(path, "no .txt or .csv file in this folder", Cause.CANNOT_OPEN)


def _files_in(folder: str, config: Config) -> Iterator[str | NoList]:
    """Yield the folder's files that the config does not exclude, unless it excludes the folder."""
    has_exclusions = config.exclude and not config.excludes(Path(folder))
    for file in walk(folder):
        path = file.path if isinstance(file, NoList) else file
        if not (has_exclusions and config.excludes(Path(path))):
            yield file


def _is_included(file: str, selection: Selection) -> bool:
    patterns = (pattern.lower() for pattern in selection.include if pattern.strip("."))
    return any(map(PurePath(file.lower()).match, patterns))


def _paths_for_a_hook(changed: Sequence[str], config: Config, opener: Opener) -> list[str]:
    """Return the changed files that the config wants checked, or all its lists if it changed."""
    lists = [path for path in changed if Path(path).name not in FILE_NAMES]
    paths = [path for path in lists if not config.excludes(Path(path))]
    if len(lists) < len(changed) and config.targets():
        # A config with no `paths` takes in every text file, and most of those are no lists.
        everything = open_paths(Selection((), only_named_as_lists=True), config, opener)
        paths += [relative_path(opened.path) for opened in everything if _has_cards(opened)]
    return paths


def _has_cards(opened: Opened) -> bool:
    if isinstance(opened, NoList):
        return not opened.is_error
    lines = opened.text.replace(",", " ").splitlines()
    return not opened.is_plain_file or any(parse_line(line).copies for line in lines)
