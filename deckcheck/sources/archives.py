"""Zip files, read in memory and within a limit."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import suppress

from deckcheck.support import DeckcheckError
from deckcheck.support.files import MAX_FILE_BYTES, size_text

_MOST_MEMBERS = 20_000
_UTF_8_NAMES = 0x800


def open_archive(data: bytes) -> zipfile.ZipFile:
    """A member never unpacks to more than it declares, so the declared sizes are the limit."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except (zipfile.BadZipFile, ValueError, NotImplementedError) as error:
        raise DeckcheckError("not a text file, and damaged as a zip file or workbook") from error
    if unpacked_size(archive) > MAX_FILE_BYTES:
        raise DeckcheckError(f"larger than the limit of {size_text(MAX_FILE_BYTES)} once unpacked")
    if len(archive.infolist()) > _MOST_MEMBERS:
        raise DeckcheckError(f"holds more than the limit of {_MOST_MEMBERS:,} files")
    return archive


def unpacked_size(archive: zipfile.ZipFile) -> int:
    return sum(member.file_size for member in archive.infolist())


def is_a_workbook(archive: zipfile.ZipFile) -> bool:
    return "xl/workbook.xml" in archive.namelist()


def members(archive: zipfile.ZipFile) -> Iterator[tuple[str, bytes | None]]:
    """Each file that a person put there, with its bytes unless it is damaged or locked."""
    for member in archive.infolist():
        name = member.filename
        if not member.flag_bits & _UTF_8_NAMES:
            with suppress(UnicodeError):  # macOS writes UTF-8 without saying so.
                name = name.encode("cp437").decode()
        parts = name.replace("\\", "/").split("/")
        if member.is_dir() or any(re.match(r"\.\w|\._|__MACOSX|~\$|Thumbs\.db", p) for p in parts):
            continue
        try:
            with archive.open(member) as stream:
                yield "/".join(parts), stream.read(member.file_size + 1)
        except Exception:  # Each method of compression raises errors of its own.
            yield "/".join(parts), None
