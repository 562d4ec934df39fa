"""Small pieces of wording that messages share."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache


def printable(text: str) -> str:
    """Spell out control characters, so that users' text cannot steer a terminal."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def shortened(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 1] + "…"


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    *others, last = items
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def nearest(word: str, choices: Collection[str], cutoff: int = 70, limit: int = 3) -> list[str]:
    """The choices most like the word, best first, leaving out those far behind the best."""
    from rapidfuzz import fuzz, process

    originals, lowered = _prepared(tuple(choices))
    scored = process.extract(
        word.casefold(), lowered, scorer=fuzz.ratio, score_cutoff=cutoff, limit=limit
    )
    return [originals[index] for _, score, index in scored if score >= scored[0][1] - 5]


@lru_cache(maxsize=4)
def _prepared(choices: tuple[str, ...]) -> tuple[Sequence[str], Sequence[str]]:
    return choices, [choice.casefold() for choice in choices]


def did_you_mean(word: str, choices: Collection[str], cutoff: int = 70) -> str:
    return suggested(nearest(word, choices, cutoff))


def suggested(names: Sequence[str]) -> str:
    return f"did you mean {listed(names, 'or')}?" if names else ""
