"""Bounded reading and atomic writing."""

import os
import stat
from pathlib import Path
from typing import BinaryIO, NamedTuple

from charset_normalizer import from_bytes

from deckcheck.support import DeckcheckError

KIB = 1024
MAX_FILE_BYTES = 32 * KIB * KIB
_USUAL_SIZE = 8 * KIB


class Decoded(NamedTuple):
    """A file's text, and the encoding that writes it back as it was."""

    text: str
    encoding: str = "utf_8"


def read_bytes(path: str | Path, limit: int) -> bytes:
    try:
        with open(path, "rb") as stream:  # noqa: PTH123
            return read_stream(stream, limit)
    except OSError as error:
        raise DeckcheckError(f"cannot read it: {error.strerror}") from error


def read_stream(stream: BinaryIO, limit: int) -> bytes:
    data = stream.read(_USUAL_SIZE)  # Asking for the whole limit would allocate it.
    if len(data) == _USUAL_SIZE:
        data += stream.read(limit + 1 - _USUAL_SIZE)
    if len(data) > limit:
        raise DeckcheckError(f"larger than the limit of {size_text(limit)}")
    return data


def size_text(size: int) -> str:
    return f"{size // KIB**2} MiB" if size > KIB**2 else f"{size // KIB} KiB"


def decoded(data: bytes) -> Decoded:
    encodings = ["utf_8", "utf_16", "cp1252", "cp1250"]
    readings = from_bytes(data, cp_isolation=encodings, threshold=1.0)
    # `best()` can prefer Windows-1252 to UTF-8 that has a lone symbol.
    reading = max(readings, key=lambda each: each.multi_byte_usage, default=None)
    if reading is None or "\0" in str(reading):
        raise DeckcheckError("not a text file; save it as plain text or CSV, in UTF-8")
    has_mark = reading.bom and reading.encoding == "utf_8"
    return Decoded(str(reading), "utf_8_sig" if has_mark else reading.encoding)


def write_atomically(path: Path, data: bytes) -> None:
    """Readers see the old file or the new one, whole, whatever happens to this process."""
    target = path.resolve()
    draft = target.with_name(f".deckcheck-{os.urandom(6).hex()}.tmp")
    try:
        if target.exists() and not target.is_file():
            raise DeckcheckError(f"cannot write {path}: it is not an ordinary file")
        if target.exists() and not target.stat().st_mode & stat.S_IWUSR:
            raise DeckcheckError(f"cannot write {path}: it is read-only")
        try:
            with draft.open("xb") as stream:
                stream.write(data)
                stream.flush()
                os.fsync(stream.fileno())
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise DeckcheckError(f"cannot write {path}: {error.strerror}") from error


def relative_path(path: str | Path, start: Path | None = None) -> str:
    """The path from a folder, or as it is if it is on another Windows drive."""
    try:
        return os.path.relpath(path, start)
    except ValueError:
        return os.fspath(path)


def is_same_file(one: str | Path, other: str | Path) -> bool:
    return os.path.exists(one) and os.path.exists(other) and Path(one).samefile(other)
