"""Write CSV that Excel opens correctly, for each command's `--output-format csv`."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from deckcheck.support import printable


def csv_document(rows: Iterable[Sequence[object]]) -> bytes:
    """Encode rows as CSV, with the mark that tells Excel it is UTF-8, and with no formulas."""
    out = io.StringIO()
    csv.writer(out).writerows(map(_escape_cell, row) for row in rows)
    # GitHub's runner would take `##[` for a command.
    return out.getvalue().replace("##[", "## [").encode("utf_8_sig")


def _escape_cell(cell: object) -> str:
    """Put a `'` before text that Excel would calculate or that GitHub's runner would obey."""
    if isinstance(cell, int | float):
        return str(cell)
    # In countries where Excel splits at semicolons, what follows one starts a cell too.
    return re.sub(r"(^|;)(?=[\s\"]*(?:[=+@-]|::))", r"\1'", printable(str(cell)))
