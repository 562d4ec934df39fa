"""Read zip files for `Opener`, in memory and within limits. Workbooks and .docx are zips too."""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress

from deckcheck.support import DeckcheckError
from deckcheck.support.files import MAX_FILE_BYTES, format_size

_MOST_MEMBERS = 20_000
_UTF_8_FLAG = 0x800
# XML packs very small, and parsing it costs time and memory for each element.
_MOST_ELEMENTS_OF_A_DOCUMENT = 150_000
_MOST_ELEMENTS_OF_CELLS = 500_000
_MOST_OTHER_ELEMENTS_OF_A_WORKBOOK = 40_000  # Styles are much slower to parse than cells.
_CELL_PARTS = r"xl/(?:worksheets/|sharedStrings)"
_UNREAD_PARTS = r"xl/(?:calcChain|media/|pivotCache/|drawings/)"
_CHUNK_BYTES = 1 << 20
_TOO_LARGE = f"larger than the limit of {format_size(MAX_FILE_BYTES)} once unpacked"


def open_archive(data: bytes) -> zipfile.ZipFile:
    """Open a zip file. Raise `DeckcheckError` if it is damaged or holds too many files."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except (zipfile.BadZipFile, ValueError, NotImplementedError) as error:
        raise DeckcheckError(
            "it is not text, and is damaged as a zip file or workbook; download or save it again"
        ) from error
    if len(archive.infolist()) > _MOST_MEMBERS:
        raise DeckcheckError(
            f"it holds more than the limit of {_MOST_MEMBERS:,} files; unpack it into a folder"
        )
    return archive


def is_a_workbook(archive: zipfile.ZipFile) -> bool:
    return "xl/workbook.xml" in archive.namelist()


def is_a_word_document(archive: zipfile.ZipFile) -> bool:
    """Return whether it has Word's main part, which Word Online names `document2.xml`."""
    return any(re.fullmatch(r"word/document\d*\.xml", name) for name in archive.namelist())


def refuse_if_slow_to_parse(archive: zipfile.ZipFile) -> None:
    """Raise `DeckcheckError` if a workbook or a document has too many bytes or XML elements."""
    parts = archive.infolist()
    # A member never unpacks to more than it declares.
    if sum(part.file_size for part in parts) > MAX_FILE_BYTES:
        raise DeckcheckError(_TOO_LARGE)
    if not is_a_workbook(archive):
        _enforce_element_limit(archive, parts, _MOST_ELEMENTS_OF_A_DOCUMENT, "plain text")
        return
    cell_parts = [part for part in parts if re.match(_CELL_PARTS, part.filename)]
    other_parts = [
        part for part in parts if not re.match(f"{_CELL_PARTS}|{_UNREAD_PARTS}", part.filename)
    ]
    _enforce_element_limit(archive, cell_parts, _MOST_ELEMENTS_OF_CELLS, "CSV")
    _enforce_element_limit(archive, other_parts, _MOST_OTHER_ELEMENTS_OF_A_WORKBOOK, "CSV")


def read_members(archive: zipfile.ZipFile) -> Iterator[tuple[str, bytes | DeckcheckError]]:
    """Yield the name of each file that a person put in a zip, with its bytes or else an error.

    If the files are too large together, the largest are left out, and the others are still read.
    """
    names = {member: name for member in archive.infolist() if (name := _decode_name(member))}
    total_size = 0
    small_enough = set()
    for member in sorted(names, key=lambda member: member.file_size):
        total_size += member.file_size
        if total_size <= MAX_FILE_BYTES:
            small_enough.add(member)
    for member, name in names.items():
        if member not in small_enough:
            yield name, DeckcheckError(f"it makes the zip {_TOO_LARGE}; check it on its own")
            continue
        try:
            with archive.open(member) as stream:
                yield name, stream.read(member.file_size + 1)
        except Exception:  # Each method of compression raises errors of its own.
            yield name, DeckcheckError("it is damaged, or locked with a password; ask for it again")


def _decode_name(member: zipfile.ZipInfo) -> str:
    """Return a member's path, or "" for a folder, a hidden file or an operating system's file."""
    name = member.filename
    if not member.flag_bits & _UTF_8_FLAG:
        with suppress(UnicodeError):  # macOS writes UTF-8 without saying so.
            name = name.encode("cp437").decode()
    parts = name.replace("\\", "/").split("/")
    is_hidden = any(re.match(r"\.\w|\._|__MACOSX|~\$|Thumbs\.db", part) for part in parts)
    return "" if member.is_dir() or is_hidden else "/".join(parts)


def _enforce_element_limit(
    archive: zipfile.ZipFile, parts: Iterable[zipfile.ZipInfo], limit: int, plainer_format: str
) -> None:
    """Raise `DeckcheckError`, advising a plainer format, if the parts have too many XML tags."""
    count = 0
    for part in parts:
        with suppress(Exception), archive.open(part) as stream:  # The parser reports damage.
            while count <= limit and (chunk := stream.read(_CHUNK_BYTES)):
                count += chunk.count(b"<") - chunk.count(b"</")
    if count > limit:
        raise DeckcheckError(
            f"it has more than the limit of {limit:,} XML elements; save it as {plainer_format}"
        )
