"""Writes the file of an `-o` option without losing what was there.

A command may replace only a file that it wrote itself and that nobody has edited since. The proof
is a stamp in the file, which holds the command's name and a checksum of the file's bytes.
"""

import hashlib
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from deckcheck.support import DeckcheckError, errors_about
from deckcheck.support.files import KIB, is_same_file, read_bytes, write_atomically

_DIGITS = 16
_LARGEST_OUTPUT = 512 * KIB * KIB


class Output(NamedTuple):
    """Where a command is to write, and what it may replace there."""

    path: Path
    command: str
    overwrite: bool = False
    inputs: Iterable[str] = ()  # These are never replaced, even with `overwrite`.

    @property
    def stamp(self) -> str:
        """Return the text to put anywhere in the file. `write` fills in its checksum."""
        return f"deckcheck-{self.command}-{'0' * _DIGITS}"

    def check(self) -> None:
        """Raise `DeckcheckError` if writing would destroy something. Call it before long work."""
        if any(is_same_file(self.path, path) for path in self.inputs):
            raise DeckcheckError(f"{self.path} is also the input; choose another name for -o")
        if self.overwrite or not os.path.isfile(self.path):
            return
        with errors_about(self.path):
            existing = read_bytes(self.path, _LARGEST_OUTPUT)
        if existing and not (self._has_a_stamp(existing) and existing == self._stamped(existing)):
            raise DeckcheckError(
                f"{self.path} exists, and is not an unedited file of `deckcheck {self.command}`; "
                "choose another name for -o, or give --overwrite to replace it"
            )

    def write(self, data: bytes) -> None:
        """Write data that holds the stamp."""
        write_atomically(self.path, self._stamped(data), last_check=self.check)

    def _has_a_stamp(self, data: bytes) -> bool:
        return bool(re.search(self._pattern, data))

    def _stamped(self, data: bytes) -> bytes:
        blank = re.sub(self._pattern, self.stamp.encode(), data)
        checksum = hashlib.sha256(blank).hexdigest()[:_DIGITS]
        return re.sub(self._pattern, f"deckcheck-{self.command}-{checksum}".encode(), blank)

    @property
    def _pattern(self) -> bytes:
        return f"deckcheck-{self.command}-[0-9a-f]{{{_DIGITS}}}".encode()
