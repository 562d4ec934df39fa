"""Reads zip files, which workbooks and Word documents are too, in memory and within limits."""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress

from deckcheck.support import DeckcheckError
from deckcheck.support.files import MAX_FILE_BYTES, size_text

_MOST_MEMBERS = 20_000
_UTF_8_NAMES = 0x800
# XML packs very small, and parsing it costs time and memory for each element.
_MOST_ELEMENTS_OF_A_DOCUMENT = 150_000
_MOST_ELEMENTS_OF_CELLS = 500_000
_MOST_OTHER_ELEMENTS_OF_A_WORKBOOK = 40_000  # Styles are much slower to parse than cells.
_HOLDS_CELLS = r"xl/(?:worksheets/|sharedStrings)"
_IS_NOT_READ = r"xl/(?:calcChain|media/|pivotCache/|drawings/)"
_PIECE = 1 << 20


def open_archive(data: bytes) -> zipfile.ZipFile:
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except (zipfile.BadZipFile, ValueError, NotImplementedError) as error:
        raise DeckcheckError("not a text file, and damaged as a zip file or workbook") from error
    if len(archive.infolist()) > _MOST_MEMBERS:
        raise DeckcheckError(f"holds more than the limit of {_MOST_MEMBERS:,} files")
    return archive


def is_a_workbook(archive: zipfile.ZipFile) -> bool:
    return "xl/workbook.xml" in archive.namelist()


def is_a_word_document(archive: zipfile.ZipFile) -> bool:
    """Return whether it has Word's main part, which Word Online names `document2.xml`."""
    return any(re.fullmatch(r"word/document\d*\.xml", name) for name in archive.namelist())


def require_little_work(archive: zipfile.ZipFile) -> None:
    """Refuse a workbook or a document that would be slow to parse."""
    parts = archive.infolist()
    # A member never unpacks to more than it declares.
    if sum(part.file_size for part in parts) > MAX_FILE_BYTES:
        raise DeckcheckError(_too_large())
    if not is_a_workbook(archive):
        _limit_elements(archive, parts, _MOST_ELEMENTS_OF_A_DOCUMENT, "plain text")
        return
    cells = [part for part in parts if re.match(_HOLDS_CELLS, part.filename)]
    others = [p for p in parts if not re.match(f"{_HOLDS_CELLS}|{_IS_NOT_READ}", p.filename)]
    _limit_elements(archive, cells, _MOST_ELEMENTS_OF_CELLS, "CSV")
    _limit_elements(archive, others, _MOST_OTHER_ELEMENTS_OF_A_WORKBOOK, "CSV")


def members(archive: zipfile.ZipFile) -> Iterator[tuple[str, bytes | DeckcheckError]]:
    """Yield each file that a person put there, with its bytes or the reason that there are none.

    If the files are too large together, the largest are left out, and the others are still read.
    """
    files = {member: name for member in archive.infolist() if (name := _name_of(member))}
    room, admitted = MAX_FILE_BYTES, set()
    for member in sorted(files, key=lambda member: member.file_size):
        if (room := room - member.file_size) >= 0:
            admitted.add(member)
    for member, name in files.items():
        if member not in admitted:
            yield name, DeckcheckError(f"with it the zip is {_too_large()}")
            continue
        try:
            with archive.open(member) as stream:
                yield name, stream.read(member.file_size + 1)
        except Exception:  # Each method of compression raises errors of its own.
            yield name, DeckcheckError("it is damaged, or locked with a password")


def _name_of(member: zipfile.ZipInfo) -> str:
    """Return a member's path, or an empty string for a folder or a file of the system's."""
    name = member.filename
    if not member.flag_bits & _UTF_8_NAMES:
        with suppress(UnicodeError):  # macOS writes UTF-8 without saying so.
            name = name.encode("cp437").decode()
    parts = name.replace("\\", "/").split("/")
    is_hidden = any(re.match(r"\.\w|\._|__MACOSX|~\$|Thumbs\.db", part) for part in parts)
    return "" if member.is_dir() or is_hidden else "/".join(parts)


def _limit_elements(
    archive: zipfile.ZipFile, parts: Iterable[zipfile.ZipInfo], limit: int, plainer_format: str
) -> None:
    count = 0
    for part in parts:
        with suppress(Exception), archive.open(part) as stream:  # The parser reports damage.
            while count <= limit and (piece := stream.read(_PIECE)):
                count += piece.count(b"<") - piece.count(b"</")
    if count > limit:
        raise DeckcheckError(
            f"it has more than the limit of {limit:,} XML elements; save it as {plainer_format}"
        )


def _too_large() -> str:
    return f"larger than the limit of {size_text(MAX_FILE_BYTES)} once unpacked"
