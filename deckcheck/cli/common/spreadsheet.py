"""CSV that Excel opens rightly."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from deckcheck.support import printable


def csv_document(rows: Iterable[Sequence[object]]) -> bytes:
    """With the mark that tells Excel it is UTF-8, and with no cell that it would calculate."""
    out = io.StringIO()
    csv.writer(out).writerows(map(_as_text, row) for row in rows)
    return out.getvalue().replace("##[", "## [").encode("utf_8_sig")


def _as_text(cell: object) -> str:
    # Where Excel splits at semicolons, what follows one starts a cell too.
    text = re.sub(r"(^|;)(?=[\s\"]*(?:[=+@-]|::))", r"\1'", printable(str(cell)))
    return str(cell) if isinstance(cell, int | float) else text
