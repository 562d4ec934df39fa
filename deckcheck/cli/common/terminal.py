"""Format the parts of a text report: colours, tables, bars and percentages.

Colour is always added here. The console strips it when the output is not a terminal.
"""

import textwrap
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any

from click import style

WIDTH = 80
NO_BREAK_SPACE = "\N{NO-BREAK SPACE}"  # It stands in for spaces at which a line must not wrap.
_COLOURS = {
    "error": "red",
    "illegal": "red",
    "warning": "yellow",
    "unverified": "yellow",
    "advice": "cyan",
    "legal": "green",
    "ready": "green",
    "no_list": "red",
    "late": "yellow",
    "dropped": "blue",
}
_ALIGNMENTS = {"l": "left", "r": "right"}


def bold(text: str) -> str:
    return style(text, bold=True)


def dim(text: str) -> str:
    return style(text, dim=True)


def coloured(status: str, text: str | None = None) -> str:
    """Return the text in the colour of a severity, a verdict or a player's status.

    With no text, the status itself is coloured.
    """
    return style(status if text is None else text, fg=_COLOURS[status], bold=True)


def coloured_change(change: int) -> str:
    """Return a change in a card's count with its sign, green for more and red for fewer."""
    return coloured("legal" if change > 0 else "illegal", f"{change:+}")


def bar(share: Fraction | float, width: int = 24) -> str:
    """Return a bar for a chart, which is `width` characters long for a share of 1."""
    return "█" * round(min(share, 1) * width)


@lru_cache(maxsize=256)  # The report on a folder of lists repeats the same help many times.
def wrapped(text: str, first_prefix: str = "", later_prefix: str = "") -> str:
    """Wrap text to the report's width, with one prefix on its first line and one on the rest."""
    return textwrap.fill(
        text,
        WIDTH,
        initial_indent=first_prefix,
        subsequent_indent=later_prefix,
        break_on_hyphens=False,
    )


def table(rows: Sequence[Sequence[object]], align: str, headers: Sequence[str] = ()) -> str:
    """Lay out rows in columns. `align` has an "l" (left) or an "r" (right) for each column."""
    import tabulate

    tabulate.MIN_PADDING = 0
    text = tabulate.tabulate(
        rows,
        headers=[dim(header) if header else "" for header in headers],
        tablefmt="plain",
        disable_numparse=True,
        colalign=[_ALIGNMENTS[letter] for letter in align] if rows else None,
    )
    return "\n".join(line.rstrip() for line in text.split("\n"))


def bar_chart(chances: Mapping[Any, Fraction], title: str) -> str:
    """Return a table with a label, a percentage and a bar for each chance."""
    rows = [[label, percent(chance), bar(chance)] for label, chance in chances.items()]
    return table(rows, "lrl", [title, "Chance", ""])


def join_paragraphs(*blocks: str) -> str:
    """Join blocks of text with blank lines, leaving out the empty ones."""
    return "\n\n".join(filter(None, blocks))


def join_lines(parts: Iterable[str]) -> str:
    """Join pieces of text with line breaks, leaving out the empty ones."""
    return "\n".join(filter(None, parts))


def format_warnings(sentences: Iterable[str], prefix: str = "") -> str:
    """Wrap each sentence behind a coloured "warning:" and the prefix."""
    blocks = (wrapped(prefix + sentence, "warning: ", "  ") for sentence in sentences)
    return join_lines(block.replace("warning", coloured("warning"), 1) for block in blocks)


def format_notes(sentences: Iterable[str]) -> str:
    """Wrap and dim each sentence, as a footnote to a report."""
    return join_lines(dim(line) for sentence in sentences for line in wrapped(sentence).split("\n"))


def percent(chance: Fraction | float, digits: int = 1) -> str:
    """Format a chance as a percentage, which is never rounded to 0% or 100%."""
    if chance in (0, 1):
        return f"{int(chance) * 100}%"
    step = 10.0 ** -(digits + 2)
    if chance <= step / 2:
        return f"<{step:.{digits}%}"
    if chance > 1 - step / 2:
        return f">{1 - step:.{digits}%}"
    return f"{float(chance):.{digits}%}"


def percentage_points(difference: Fraction | float, digits: int = 1) -> str:
    """Format a difference between two chances in percentage points, as in "+3.2"."""
    return f"{float(difference) * 100:+.{digits}f}"


def one_in(chance: Fraction) -> str:
    """Format a chance as "1 in 3.64", or as "always" or "never"."""
    if chance in (0, 1):
        return "always" if chance else "never"
    odds = 1 / chance
    if odds < 10:
        return f"1 in {float(odds):.2f}"
    if odds < 100:
        return f"1 in {float(odds):.1f}"
    digits = len(str(round(odds)))
    return f"1 in {round(odds):,}" if digits <= 15 else f"1 in over 10^{digits - 1}"
