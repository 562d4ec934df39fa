"""Write Markdown for `validate` and `diff`, in which a user's text can never become markup."""

import re
from collections.abc import Iterable, Sequence

from deckcheck.checks.finding import Finding
from deckcheck.support import printable

_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", "@": "@<!-- -->"}
_SPECIAL_CHARACTER = re.compile(r"[\\`*_\[\]|#~$&<>]|(?<=:):|:(?=//)|(?<=www)\.|@(?=\w)")


def escape(text: str) -> str:
    """Escape text so that it makes no markup, link, mention or table cell."""
    return _SPECIAL_CHARACTER.sub(
        lambda match: _ENTITIES.get(match[0], f"\\{match[0]}"), printable(text)
    )


def table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Return a Markdown table with every cell escaped."""
    cells = [[escape(str(cell)) for cell in row] for row in (headers, *rows)]
    cells.insert(1, ["---"] * len(headers))
    return "\n".join(f"| {' | '.join(row)} |" for row in cells)


def format_finding(finding: Finding) -> str:
    """Return a finding as an item of a Markdown list, with its help nested below it."""
    place = f" (line {finding.line})" if finding.line else ""
    help = f"\n  - help: {escape(finding.help)}" if finding.help else ""
    return f"- **{finding.severity}** `{finding.code}`{place}: {escape(finding.message)}{help}"
