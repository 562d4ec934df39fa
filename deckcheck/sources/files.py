"""Read the bytes of a file that the user named, or of standard input."""

import sys
from functools import lru_cache
from typing import BinaryIO

from deckcheck.support import DeckcheckError
from deckcheck.support.files import MAX_FILE_BYTES, read_bytes, read_stream

STDIN = "-"
ZIP = b"PK\x03\x04"  # The first bytes of a zip file.


def read_file_or_stdin(name: str) -> bytes:
    """Read a file, or standard input for `-`. Raise `DeckcheckError` if unreadable or too large."""
    if name != STDIN:
        return read_bytes(name, MAX_FILE_BYTES)
    if sys.stdin is None:
        raise DeckcheckError("standard input is closed")
    return _read_stream_once(sys.stdin.buffer)


@lru_cache(maxsize=1)
def _read_stream_once(stream: BinaryIO) -> bytes:
    """Read a stream to its end and keep the bytes, so that `-` can be named twice as a file can."""
    return read_stream(stream, MAX_FILE_BYTES)
