"""Walk a folder for the validation pipeline, and decide which of its files are lists."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from deckcheck.decklist.deck import MatchedBy
from deckcheck.decklist.lines import Line, Role, parse_line
from deckcheck.decklist.reader import MAX_LIST_BYTES, Reader, collect_within_limits
from deckcheck.sources.files import read_file_or_stdin
from deckcheck.sources.opener import Opener
from deckcheck.sources.submission import Cause, NoList, Opened, Submission
from deckcheck.support import DeckcheckError
from deckcheck.support.boundaries import OutsideError, refuse_escaping_links, require_inside

PICTURE = "it is a picture; ask for the list as text"
_NOT_ORDINARY = "it is not an ordinary file; it may be a broken link, a pipe or a device"
_MOST_LINES_TRIED = 1000
_PAGE_FOOTER = b"<footer>Made by deckcheck"
_LIST_SUFFIXES = (".txt", ".csv")
_BACKUP = r"(?i)(\.bak|\.orig|~)$"
_PICTURE = r"(?i)\.(png|jpe?g|jfif|hei[cf]|avif|webp|gif|bmp|tiff?|svg|ico)$"
_DOCUMENT = r"(?i)\.(zip|xls[xm]|docx|pdf)$"
_UNREADABLE_DOCUMENT = (
    r"(?i)\.(doc|od[stp]|rtf|pages|xlsb?|numbers|pptx?|eml|msg|mht(ml)?|rar|7z|tar|t?gz"
    r"|url|webloc|lnk|gdoc|gsheet)$"
)
_REPOSITORY_FILE = r"(?i)(?:(?:requirements|constraints)[\w.-]*|licen[cs]e|cmakelists|robots)\.txt"


def walk(top: str, other_folders: tuple[Path, ...] = ()) -> Iterator[str | NoList]:
    """Yield the path of each file at any depth, in order of name, or why it cannot be opened.

    A link must stay in its repository. With no repository it may lead within the folder itself,
    the working folder or `other_folders`.
    """
    visited = [Path(os.path.realpath(top))]

    def walk_folder(folder: str) -> Iterator[str | NoList]:
        """Yield the files in a folder and its subfolders, passing over the hidden ones."""
        try:
            refuse_escaping_links(folder)
            entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
        except (OSError, OutsideError) as error:
            reason = f"cannot read it: {error.strerror}" if isinstance(error, OSError) else error
            yield NoList(folder, str(reason), Cause.CANNOT_OPEN)
            return
        for entry in entries:
            if entry.name.startswith((".", "~$")):  # Hidden files, and Office's lock files.
                continue
            path = os.path.normpath(entry.path)
            if entry.is_symlink():
                yield from follow_link(path)
            elif entry.is_dir():
                yield from walk_folder(path)
            elif entry.is_file():
                yield path
            elif is_named_as_a_list(path):
                yield NoList(path, _NOT_ORDINARY, Cause.CANNOT_OPEN)

    def follow_link(path: str) -> Iterator[str | NoList]:
        """Yield the files behind a symbolic link, unless it escapes or leads to a walked folder."""
        try:
            require_inside(Path(path), Path(path).parent, other_folders=(Path(top), *other_folders))
        except OutsideError as error:
            yield NoList(path, f"this link is refused, since {error}", Cause.CANNOT_OPEN)
            return
        target = Path(os.path.realpath(path))
        if os.path.isfile(target):
            yield path
        elif os.path.isdir(target):
            if not any(
                target.is_relative_to(folder) or folder.is_relative_to(target) for folder in visited
            ):
                visited.append(target)
                yield from walk_folder(path)
        elif is_named_as_a_list(path):
            yield NoList(path, _NOT_ORDINARY, Cause.CANNOT_OPEN)

    return walk_folder(top)


def is_named_as_a_list(path: str) -> bool:
    """Return whether a file in a folder is taken for a list by its name, whatever it holds."""
    name = os.path.basename(path)
    return name.lower().endswith(_LIST_SUFFIXES) and not re.fullmatch(_REPOSITORY_FILE, name)


def open_other_file(
    path: str, opener: Opener, deck_size: int, data: bytes | None = None
) -> list[Opened]:
    """Open a file in a folder that is not named as a list, and keep it if it holds half a deck.

    A document that we cannot read may hold a list, so it is reported as skipped. Any other file is
    passed over.
    """
    if re.search(_BACKUP, path):
        return [NoList(path, "it is a backup", Cause.PASSED_OVER)]
    if re.search(_PICTURE, path):
        return [NoList(path, PICTURE, Cause.PASSED_OVER)]
    if re.search(_UNREADABLE_DOCUMENT, path):
        reason = "may hold a list, but is not text; ask for the list as text"
        return [NoList(path, reason, Cause.SKIPPED)]
    with suppress(DeckcheckError):  # `opener.open` reports the error below.
        data = read_file_or_stdin(path) if data is None else data
        if _is_our_own_output(data):
            return [NoList(path, "deckcheck wrote it", Cause.PASSED_OVER)]
    opened = opener.open(path, data)
    submissions = [part for part in opened if isinstance(part, Submission)]
    if any(2 * _count_cards(submission, opener.reader) >= deck_size for submission in submissions):
        return opened
    unread = [part for part in opened if isinstance(part, NoList) and not part.row]
    if unread and re.search(_DOCUMENT, path):
        return [part._replace(cause=Cause.SKIPPED) for part in unread]
    reason = unread[0].reason if unread else "it holds less than half a deck"
    return [NoList(path, reason, Cause.PASSED_OVER)]


def _is_our_own_output(data: bytes) -> bool:
    """Return whether this is a page that `report` wrote, or a PDF that `sheet` wrote."""
    if data.startswith(b"%PDF-"):
        from deckcheck.sources.pdf import is_our_sheet

        return is_our_sheet(data)
    return data.startswith(b"<!doctype html>") and _PAGE_FOOTER in data


def _count_cards(submission: Submission, reader: Reader) -> int:
    """Count the copies of known cards. Under headers like `Pokémon:`, unknown names count too."""
    try:
        lines = collect_within_limits(reader.parse_rows(submission.rows))
        lines = lines or reader.lines(submission.text[:MAX_LIST_BYTES])
    except DeckcheckError:  # It cannot be read whole, but must not pass if it has a list in it.
        counted_lines = re.findall(r"(?m)^\W{0,4}\d\d?x? .{3,60}$", submission.text)
        lines = [Line(0, raw, parse_line(raw)) for raw in counted_lines[:_MOST_LINES_TRIED]]
    with suppress(DeckcheckError):  # A count that is too large must not hide a list.
        lines = reader.settle_counts(lines)
    counted = [line.parsed for line in lines if line.parsed.copies]
    sections = {line.parsed.section for line in lines if line.parsed.role is Role.HEADER}
    if len(sections) > 1:
        return sum(line.copies for line in counted)
    return sum(
        line.copies
        for line in counted
        if reader.resolver.match(line.text).matched_by is not MatchedBy.NONE
    )
