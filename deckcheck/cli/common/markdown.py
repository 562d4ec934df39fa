"""Markdown in which users' text stays text."""

import re
from collections.abc import Iterable, Sequence

from deckcheck.checks.finding import Finding
from deckcheck.support import printable

_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", "@": "@<!-- -->"}
_ACTIVE = re.compile(r"[\\`*_\[\]|#~$&<>]|(?<=:):|:(?=//)|(?<=www)\.|@(?=\w)")


def escaped(text: str) -> str:
    """Text that makes no markup, link, mention or table cell."""
    return _ACTIVE.sub(lambda found: _ENTITIES.get(found[0], f"\\{found[0]}"), printable(text))


def table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    cells = [[escaped(str(cell)) for cell in row] for row in (headers, *rows)]
    cells.insert(1, ["---"] * len(headers))
    return "\n".join(f"| {' | '.join(row)} |" for row in cells)


def finding_item(finding: Finding) -> str:
    place = f" (line {finding.line})" if finding.line else ""
    help = f"\n  - help: {escaped(finding.help)}" if finding.help else ""
    return f"- **{finding.severity}** `{finding.code}`{place}: {escaped(finding.message)}{help}"
