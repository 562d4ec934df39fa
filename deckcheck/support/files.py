"""Bounded reading and atomic writing."""

import os
from pathlib import Path
from typing import BinaryIO

from charset_normalizer import from_bytes

from deckcheck.support.errors import DeckcheckError

KIB = 1024


def read_text(path: Path, limit: int) -> str:
    try:
        with path.open("rb") as stream:
            return read_stream(stream, limit)
    except OSError as error:
        raise DeckcheckError(f"cannot read it: {error.strerror}") from error


def read_stream(stream: BinaryIO, limit: int) -> str:
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise DeckcheckError(f"larger than the limit of {limit // KIB} KiB")
    encodings = ["utf_8", "utf_16", "cp1252", "cp1250"]
    decoded = from_bytes(data, cp_isolation=encodings, threshold=1.0).best()
    if decoded is None or "\0" in str(decoded):
        raise DeckcheckError("not a text file; save it as plain text or CSV, in UTF-8")
    return str(decoded)


def write_atomically(path: Path, data: bytes) -> None:
    """Readers see the old file or the new one, whole, whatever happens to this process."""
    target = path.resolve()
    draft = target.with_name(f".deckcheck-{os.urandom(6).hex()}.tmp")
    try:
        if target.exists() and not target.is_file():
            raise DeckcheckError(f"cannot write {path}: it is not an ordinary file")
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
