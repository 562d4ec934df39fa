"""Walks a folder, and decides which of its files are lists."""

import os
import re
from collections.abc import Iterator

from deckcheck.sources.opener import Opener
from deckcheck.sources.submission import Cause, NoList, Opened
from deckcheck.tables.cells import holds_a_list

LIST_SUFFIXES = (".txt", ".csv")
_NOT_TEXT = (
    r"(?i)\.(doc|od[stp]|rtf|pages|xlsb?|numbers|pptx?|eml|msg|mht(ml)?|rar|7z|tar|t?gz"
    r"|png|jpe?g|jfif|hei[cf]|avif|webp|gif|bmp|tiff?|url|webloc|lnk|gdoc|gsheet)$"
)
_OF_A_REPOSITORY = r"(?i)(?:(?:requirements|constraints)[\w.-]*|licen[cs]e|cmakelists|robots)\.txt"


def walk(folder: str) -> Iterator[str | NoList]:
    """Yield the path of each file at any depth, in order of name, and each unreadable folder."""
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError as error:
        yield NoList(folder, f"cannot read it: {error.strerror}", Cause.CANNOT_OPEN)
        return
    for entry in entries:
        if entry.name.startswith((".", "~$")):  # Hidden files, and Office's lock files.
            continue
        path = os.path.normpath(entry.path)
        if entry.is_dir(follow_symlinks=False):
            yield from walk(entry.path)
        elif os.path.isfile(entry):
            yield path
        elif is_named_as_a_list(path):
            yield NoList(path, "not an ordinary file", Cause.CANNOT_OPEN)


def is_named_as_a_list(path: str) -> bool:
    """Return whether a file in a folder is taken for a list, whatever it holds."""
    name = os.path.basename(path)
    return name.lower().endswith(LIST_SUFFIXES) and not re.fullmatch(_OF_A_REPOSITORY, name)


def open_other_file(path: str, opener: Opener) -> list[Opened]:
    """Name a file that a folder does not check, if it holds a list or may."""
    suffix = os.path.splitext(path)[1]  # noqa: PTH122
    if re.search(_NOT_TEXT, suffix):
        reason = "may hold a list, but is not text; ask for the list as text"
        return [NoList(path, reason, Cause.SKIPPED)]
    if suffix.lower() in (".html", ".htm"):
        reason = "may hold a list, but is a web page; ask for the list as text"
        return [NoList(path, reason, Cause.SKIPPED)]
    is_an_archive = suffix.lower() in (".zip", ".xlsx", ".xlsm", ".docx", ".pdf")
    if is_an_archive or any(
        not isinstance(part, NoList) and (not part.is_plain_file or holds_a_list(part.text))
        for part in opener.open(path)
    ):
        glob = f"*{suffix}" if suffix not in ("", *LIST_SUFFIXES) else os.path.basename(path)
        reason = (
            f"{'may hold' if is_an_archive else 'holds'} a list; `--include '{glob}'` checks it"
        )
        return [NoList(path, reason, Cause.SKIPPED)]
    return []
