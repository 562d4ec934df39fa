"""Zip files and workbooks, read in memory and within a limit."""

import datetime
import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress

from deckcheck.events.submission import MAX_EVENT_BYTES
from deckcheck.support import DeckcheckError
from deckcheck.support.files import size_text

_MOST_MEMBERS = 20_000
_MOST_CELLS = 2_000_000
_UTF_8_NAMES = 0x800


def open_archive(data: bytes) -> zipfile.ZipFile:
    """A member never unpacks to more than it declares, so the declared sizes are the limit."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except (zipfile.BadZipFile, ValueError, NotImplementedError) as error:
        raise DeckcheckError("not a text file, and damaged as a zip file or workbook") from error
    if sum(member.file_size for member in archive.infolist()) > MAX_EVENT_BYTES:
        raise _too_large()
    if len(archive.infolist()) > _MOST_MEMBERS:
        raise DeckcheckError(f"holds more than the limit of {_MOST_MEMBERS:,} files")
    return archive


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
        except (
            zipfile.BadZipFile,
            zlib.error,
            RuntimeError,
            NotImplementedError,
            OSError,
            EOFError,
        ):
            yield "/".join(parts), None


def worksheets(data: bytes) -> dict[str, list[list[str]]]:
    """The rows of each sheet, with every cell as text."""
    import warnings

    import openpyxl

    sheets: dict[str, list[list[str]]] = {}
    cells = size = 0
    try:
        with warnings.catch_warnings(action="ignore"):  # Of styles, which are not read.
            for sheet in openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True):
                sheet.reset_dimensions()  # Some programs write wrong ones.
                rows = sheets[sheet.title] = []
                for row in sheet.iter_rows(values_only=True):
                    rows.append(list(map(_as_text, row)))
                    cells, size = cells + len(row) + 1, size + sum(map(len, rows[-1]))
                    if cells > _MOST_CELLS or size > MAX_EVENT_BYTES:
                        raise _too_large()
    except DeckcheckError:
        raise
    except Exception as error:  # openpyxl raises whatever its parsers do.
        raise DeckcheckError("the workbook is damaged; save it again, or as CSV") from error
    return sheets


def _as_text(value: object) -> str:
    if isinstance(value, datetime.datetime):
        return value.date().isoformat()
    return "" if value is None else str(value).replace("_x000D_", "")


def _too_large() -> DeckcheckError:
    return DeckcheckError(f"larger than the limit of {size_text(MAX_EVENT_BYTES)} once unpacked")
