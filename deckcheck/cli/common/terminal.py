"""Building blocks of the text reports. Colour is always added; the console strips it."""

import textwrap
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any

from click import style

WIDTH = 80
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


def bold(text: str) -> str:
    return style(text, bold=True)


def dim(text: str) -> str:
    return style(text, dim=True)


def coloured(word: str, text: str | None = None) -> str:
    """A severity or a verdict, or other text in its colour."""
    return style(word if text is None else text, fg=_COLOURS[word], bold=True)


def bar(share: Fraction | float, width: int = 24) -> str:
    return "█" * round(min(share, 1) * width)


@lru_cache(maxsize=256)  # A folder of lists repeats its help many times.
def wrapped(text: str, first: str = "", rest: str = "") -> str:
    return textwrap.fill(
        text, WIDTH, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False
    )


def table(rows: Sequence[Sequence[object]], align: str, headers: Sequence[str] = ()) -> str:
    """`align` has an l or an r for each column."""
    import tabulate

    tabulate.MIN_PADDING = 0
    text = tabulate.tabulate(
        rows,
        headers=[dim(header) if header else "" for header in headers],
        tablefmt="plain",
        disable_numparse=True,
        colalign=["left" if each == "l" else "right" for each in align] if rows else None,
    )
    return "\n".join(line.rstrip() for line in text.split("\n"))


def chart(chances: Mapping[Any, Fraction], title: str = "") -> str:
    rows = [[label, percent(chance), bar(chance)] for label, chance in chances.items()]
    return table(rows, "lrl", [title, "Chance", ""] if title else ())


def paragraphs(*blocks: str) -> str:
    return "\n\n".join(filter(None, blocks))


def lines(parts: Iterable[str]) -> str:
    return "\n".join(filter(None, parts))


def warnings(sentences: Iterable[str], whose: str = "") -> str:
    blocks = (wrapped(f"{whose}{each}", "warning: ", "  ") for each in sentences)
    return lines(block.replace("warning", coloured("warning"), 1) for block in blocks)


def notes(sentences: Iterable[str]) -> str:
    return lines(dim(line) for sentence in sentences for line in wrapped(sentence).split("\n"))


def percent(chance: Fraction | float, digits: int = 1) -> str:
    """Only the impossible is 0% and only the certain is 100%."""
    if chance in (0, 1):
        return f"{int(chance) * 100}%"
    step = 10.0 ** -(digits + 2)
    if chance <= step / 2:
        return f"<{step:.{digits}%}"
    if chance > 1 - step / 2:
        return f">{1 - step:.{digits}%}"
    return f"{float(chance):.{digits}%}"


def points(difference: Fraction | float, digits: int = 1) -> str:
    """A difference between two chances, in percentage points."""
    return f"{float(difference) * 100:+.{digits}f}"


def one_in(chance: Fraction) -> str:
    if chance in (0, 1):
        return "always" if chance else "never"
    odds = 1 / chance
    if odds < 100:
        return f"1 in {float(odds):.{2 if odds < 10 else 1}f}"
    digits = len(str(round(odds)))
    return f"1 in {round(odds):,}" if digits <= 15 else f"1 in over 10^{digits - 1}"
