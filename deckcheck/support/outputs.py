"""Write the file that a command's `-o` option names, without losing what was there.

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

_CHECKSUM_DIGITS = 16
_MAX_OUTPUT_BYTES = 512 * KIB * KIB


class Output(NamedTuple):
    """The file that a command is to write, and the rules for replacing what is there."""

    path: Path
    command: str
    overwrite: bool = False
    inputs: Iterable[str] = ()  # These are never replaced, even with `overwrite`.

    @property
    def stamp(self) -> str:
        """Return the blank stamp to put anywhere in the file. `write` fills in its checksum."""
        return f"deckcheck-{self.command}-{'0' * _CHECKSUM_DIGITS}"

    def check(self) -> None:
        """Raise `DeckcheckError` if writing would destroy something. Call it before long work."""
        if any(is_same_file(self.path, path) for path in self.inputs):
            raise DeckcheckError(f"{self.path} is also the input; choose another name for -o")
        if self.overwrite or not os.path.isfile(self.path):
            return
        with errors_about(self.path):
            existing = read_bytes(self.path, _MAX_OUTPUT_BYTES)
        if existing and not self._is_unedited(existing):
            raise DeckcheckError(
                f"{self.path} exists, and is not an unedited file of `deckcheck {self.command}`; "
                "choose another name for -o, or give --overwrite to replace it"
            )

    def write(self, data: bytes) -> None:
        """Write the file, with the checksum filled in. The data must contain `stamp`."""
        write_atomically(self.path, self._with_checksum(data), last_check=self.check)

    def _is_unedited(self, data: bytes) -> bool:
        """Return whether the data has this command's stamp, with the right checksum."""
        return bool(re.search(self._stamp_pattern, data)) and data == self._with_checksum(data)

    def _with_checksum(self, data: bytes) -> bytes:
        """Return the data with its checksum written into each stamp."""
        blank = re.sub(self._stamp_pattern, self.stamp.encode(), data)
        checksum = hashlib.sha256(blank).hexdigest()[:_CHECKSUM_DIGITS]
        return re.sub(self._stamp_pattern, f"deckcheck-{self.command}-{checksum}".encode(), blank)

    @property
    def _stamp_pattern(self) -> bytes:
        """Return the regular expression for this command's stamp, with any checksum."""
        return f"deckcheck-{self.command}-[0-9a-f]{{{_CHECKSUM_DIGITS}}}".encode()
