"""Read and write files for every other package. Reading is bounded, and writing is atomic."""

import os
import stat
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO, NamedTuple

from charset_normalizer import from_bytes

from deckcheck.support import DeckcheckError, errors_about
from deckcheck.support.boundaries import refuse_escaping_links

KIB = 1024
MAX_FILE_BYTES = 32 * KIB * KIB
_FIRST_READ_BYTES = 8 * KIB


class Decoded(NamedTuple):
    """A file's text, and the encoding that writes it back as it was."""

    text: str
    encoding: str = "utf_8"


def read_bytes(path: str | Path, limit: int) -> bytes:
    """Read a file. Raise `DeckcheckError` if it cannot be read, or has more than `limit` bytes."""
    refuse_escaping_links(path)
    try:
        with open(path, "rb") as stream:  # noqa: PTH123
            return read_stream(stream, limit)
    except OSError as error:
        raise DeckcheckError(f"cannot read it: {error.strerror}") from error


def read_stream(stream: BinaryIO, limit: int) -> bytes:
    """Read a stream to its end. Raise `DeckcheckError` if it has more than `limit` bytes."""
    data = stream.read(_FIRST_READ_BYTES)  # Asking for the whole limit would allocate it.
    if len(data) == _FIRST_READ_BYTES:
        data += stream.read(limit + 1 - _FIRST_READ_BYTES)
    if len(data) > limit:
        raise DeckcheckError(f"larger than the limit of {format_size(limit)}")
    return data


def format_size(size: int) -> str:
    """Format a number of bytes as whole MiB or KiB, as in `256 KiB`."""
    return f"{size // KIB**2} MiB" if size >= KIB**2 else f"{size // KIB} KiB"


def decode_text(data: bytes) -> Decoded:
    """Decode a file's bytes as UTF-8, UTF-16, Windows-1252 or Windows-1250.

    Raise `DeckcheckError` if the bytes are not text.
    """
    encodings = ["utf_8", "utf_16", "cp1252", "cp1250"]
    # A list has few words, so a weak likeness to a language must not choose the Windows encoding.
    candidates = from_bytes(
        data,
        cp_isolation=encodings,
        threshold=1.0,
        language_threshold=0.5,
        preemptive_behaviour=False,
    )
    # `best()` would read UTF-8 with a lone symbol, as in `Nidoran♂`, in a Windows encoding.
    best = max(candidates, key=lambda candidate: candidate.multi_byte_usage, default=None)
    if best is None or "\0" in str(best):
        raise DeckcheckError("not a text file; save it as plain text or CSV, in UTF-8")
    has_utf_8_bom = best.bom and best.encoding == "utf_8"
    return Decoded(str(best), "utf_8_sig" if has_utf_8_bom else best.encoding)


class FileChangedError(DeckcheckError):
    """An error for a file that another program changed after we had read it."""


def rewrite_text(path: Path, old: Decoded, new_text: str) -> None:
    """Replace a file's text in its own encoding, unless the file no longer holds the old text."""

    def require_the_old_text() -> None:
        if decode_text(read_bytes(path, MAX_FILE_BYTES)).text != old.text:
            raise FileChangedError("left as it is, since another program has changed it meanwhile")

    write_atomically(path, encode_text(new_text, old.encoding), require_the_old_text)


class UnencodableError(DeckcheckError):
    """An error for a character that cannot be written in a file's encoding."""


def encode_text(text: str, encoding: str) -> bytes:
    """Encode a text. Raise `UnencodableError` if the encoding lacks one of its characters."""
    try:
        return text.encode(encoding)
    except UnicodeEncodeError as error:
        symbol = error.object[error.start]
        raise UnencodableError(
            f"the file's encoding has no '{symbol}'; save it as UTF-8"
        ) from error


def append_bytes(path: Path, data: bytes) -> None:
    """Add to the end of a file. Whatever another program adds at the same time is kept."""
    require_writable(path)
    try:
        with path.open("ab") as stream:
            stream.write(data)
    except OSError as error:
        raise DeckcheckError(f"cannot write {path}: {error.strerror}") from error


def write_atomically(path: Path, data: bytes, last_check: Callable[[], None] | None = None) -> None:
    """Write a file so that readers see the old one or the new one, even if this is interrupted.

    `last_check` is called just before the old file is replaced, and may raise to keep it.
    """
    require_writable(path)
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".deckcheck-{os.urandom(6).hex()}.tmp")
    try:
        try:
            with draft.open("xb") as stream:
                stream.write(data)
                stream.flush()
                os.fsync(stream.fileno())
            if target.exists():
                draft.chmod(target.stat().st_mode)
            if last_check:
                last_check()
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise DeckcheckError(f"cannot write {path}: {error.strerror}") from error


def require_writable(path: Path) -> None:
    """Raise `DeckcheckError` if a path is read-only, no ordinary file, or leaves its repository."""
    with errors_about(f"cannot write {path}"):
        refuse_escaping_links(path)
        if os.path.exists(path) and not os.path.isfile(path):
            raise DeckcheckError("it is not an ordinary file")
        if os.path.exists(path) and not path.stat().st_mode & stat.S_IWUSR:
            raise DeckcheckError("it is read-only")


def relative_path(path: str | Path, start: Path | None = None) -> str:
    """Return a path relative to `start`, which defaults to the working folder.

    A path on another Windows drive is returned as it is.
    """
    try:
        return os.path.relpath(path, start)
    except ValueError:
        return os.fspath(path)


def is_same_file(first: str | Path, second: str | Path) -> bool:
    """Return whether two paths lead to the same existing file."""
    return os.path.exists(first) and os.path.exists(second) and Path(first).samefile(second)
