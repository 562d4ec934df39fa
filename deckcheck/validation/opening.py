"""Open the files and folders that the user or the config names. This is step 1 of the pipeline."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePath
from typing import NamedTuple

from deckcheck.decklist.lines import parse_line
from deckcheck.sources.files import STDIN
from deckcheck.sources.folders import PICTURE, is_named_as_a_list, open_other_file, walk
from deckcheck.sources.opener import Opener
from deckcheck.sources.submission import Cause, NoList, Opened
from deckcheck.support import DeckcheckError
from deckcheck.support.files import is_same_file, relative_path
from deckcheck.validation.choosing import Request
from deckcheck.validation.config import FILE_NAMES, Config


class Selection(NamedTuple):
    """The files that a command is to work on."""

    paths: Sequence[str]  # With none, the config's paths are used.
    include: Sequence[str] = ()  # Patterns for further files of a folder that are lists.
    force_exclude: bool = False  # A hook named the paths, so the config may overrule them.
    leave_out: Sequence[str | Path] = ()  # Files with another job, such as the output.
    only_named_as_lists: bool = False  # A folder's files of other suffixes are not opened.

    @property
    def is_one_file(self) -> bool:
        return len(self.paths) == 1 and not os.path.isdir(self.paths[0])


def open_paths(
    selection: Selection, request: Request, opener: Opener, deck_size: int
) -> Iterator[Opened]:
    """Yield what each selected file holds. A file is opened when its turn comes, and only once."""
    paths, config = selection.paths, request.config
    if selection.force_exclude and paths:
        paths = _paths_for_a_hook(paths, request, opener, deck_size)
    elif not paths:
        paths = config.targets()
        if not paths:
            raise DeckcheckError(
                "no list to check: name a file or a folder, or - for standard input"
            )
    leave_out = [*selection.leave_out, *filter(None, [request.roster])]
    named = {os.path.normpath(path) for path in paths}
    seen: set[str] = set()

    def take(path: str) -> bool:
        """Mark a file as seen. Return False if it was seen before, or is to be left out."""
        key = os.path.normpath(path)
        if key in seen or any(is_same_file(path, other) for other in leave_out):
            return False
        seen.add(key)
        return True

    def open_found(path: str) -> list[Opened]:
        """Open a file that was found in a folder. Return an empty list if it is not wanted."""
        if is_named_as_a_list(path) or path in named or _is_included(path, selection):
            return opener.open(path) if take(path) else []
        if selection.only_named_as_lists or Path(path).name in FILE_NAMES or not take(path):
            return []
        parts = open_other_file(path, opener, deck_size)
        if request.is_for_an_event:
            return [_mark_picture_as_skipped(part) for part in parts]
        return parts

    for path in paths:
        if path == STDIN or not os.path.isdir(path):
            if take(path):
                yield from opener.open(path)
            continue
        has_a_list = False
        for file in _files_in(path, config):
            if isinstance(file, NoList):
                parts: list[Opened] = [file]
            else:
                # The config's folder may lie above the working one.
                parts = open_found(file if selection.paths else relative_path(file))
                has_a_list = has_a_list or is_named_as_a_list(file)
            has_a_list = has_a_list or not all(map(_is_passed_over, parts))
            yield from parts
        if not has_a_list:
            yield NoList(path, "there is no list in this folder", Cause.CANNOT_OPEN)


def _mark_picture_as_skipped(opened: Opened) -> Opened:
    """Count a picture as a skipped list, since in an event's folder it is usually a player's."""
    if isinstance(opened, NoList) and opened.reason == PICTURE:
        return opened._replace(cause=Cause.SKIPPED)
    return opened


def _is_passed_over(opened: Opened) -> bool:
    return isinstance(opened, NoList) and opened.cause is Cause.PASSED_OVER


def _files_in(folder: str, config: Config) -> Iterator[str | NoList]:
    """Yield the files in a folder, less those that the config excludes.

    If the config excludes the folder itself, the user has asked for it anyway, so every file is
    yielded.
    """
    has_exclusions = config.exclude and not config.excludes(Path(folder))
    for file in walk(folder, other_folders=tuple(filter(None, [config.folder]))):
        path = file.path if isinstance(file, NoList) else file
        if not (has_exclusions and config.excludes(Path(path))):
            yield file


def _is_included(file: str, selection: Selection) -> bool:
    """Return whether a file matches one of the selection's `include` patterns."""
    patterns = (pattern.lower() for pattern in selection.include if pattern.strip("."))
    return any(map(PurePath(file.lower()).match, patterns))


def _paths_for_a_hook(
    changed: Sequence[str], request: Request, opener: Opener, deck_size: int
) -> list[str]:
    """Return the changed files that the config wants checked.

    If the config itself has changed, every list that it covers is added.
    """
    config = request.config
    lists = [path for path in changed if Path(path).name not in FILE_NAMES]
    paths = config.covered_files(lists)
    if len(lists) < len(changed) and config.targets():
        # A config with no `paths` takes in every text file, and most of those are not lists.
        everything = open_paths(Selection((), only_named_as_lists=True), request, opener, deck_size)
        paths += [relative_path(opened.path) for opened in everything if _may_hold_a_list(opened)]
    return paths


def _may_hold_a_list(opened: Opened) -> bool:
    """Return whether an opened file may hold a list: it is no error and no plain prose."""
    if isinstance(opened, NoList):
        return not opened.is_error
    lines = opened.text.replace(",", " ").splitlines()
    return not opened.is_plain_file or any(parse_line(line).copies for line in lines)
