"""Provide plumbing that knows nothing of Pokémon, for every other package to use.

This module holds the base exception, and small helpers for messages and spelling suggestions.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar


class DeckcheckError(Exception):
    """An error that stops deckcheck. Its message gives the cause and, if possible, the cure."""


@contextmanager
def errors_about(subject: object) -> Iterator[None]:
    """Put a file's name, or another subject, in front of any error that the block raises."""
    try:
        yield
    except DeckcheckError as error:
        raise DeckcheckError(f"{printable(str(subject))}: {error}") from error


Key = TypeVar("Key")
Value = TypeVar("Value")


def grouped(pairs: Iterable[tuple[Key, Value]]) -> dict[Key, list[Value]]:
    """Group (key, value) pairs into a list of values for each key, keeping their order."""
    groups: dict[Key, list[Value]] = {}
    for key, value in pairs:
        groups.setdefault(key, []).append(value)
    return groups


def printable(text: str) -> str:
    """Escape control characters, so that users' text cannot steer a terminal."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def shortened(text: str, width: int) -> str:
    """Cut a text to at most `width` characters, ending it with `…` if it was longer."""
    return text if len(text) <= width else text[: width - 1] + "…"


def counted(count: int, noun: str, plural: str = "") -> str:
    """Return a count with its noun, as in `1 card` or `2 cards`. The default plural adds an s."""
    if count == 1:
        return f"1 {noun}"
    return f"{count:,} {plural or noun + 's'}"


def as_a_sentence(clause: str) -> str:
    """Capitalise a clause, and add a full stop unless it is a question or is empty."""
    if not clause:
        return ""
    full_stop = "" if clause.endswith("?") else "."
    return clause[0].upper() + clause[1:] + full_stop


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    """Join one or more items as in a sentence: `Iono, Arven and Judge`."""
    *others, last = items
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def first_few(names: Sequence[str], most: int) -> str:
    """Join names into a phrase of at most `most` items, as in `Iono, Arven and 3 more`."""
    if len(names) <= most:
        return listed(names)
    return listed([*names[: most - 1], f"{len(names) - most + 1:,} more"])


def nearest(word: str, choices: Collection[str], cutoff: int = 70, limit: int = 3) -> list[str]:
    """Return the choices that are spelt most like the word, best first, ignoring letter case.

    `cutoff` is the lowest similarity to accept, out of 100. Any far behind the best are dropped.
    """
    choices = list(choices)
    folded = [choice.casefold() for choice in choices]
    return [choices[index] for index in nearest_indexes(word.casefold(), folded, cutoff, limit)]


def nearest_indexes(word: str, choices: list[str], cutoff: int, limit: int = 3) -> list[int]:
    """Return the indexes of the choices that are spelt most like the word, best first.

    Unlike `nearest`, this is case-sensitive, which makes it faster.
    """
    from rapidfuzz import fuzz, process

    scored = process.extract(word, choices, scorer=fuzz.ratio, score_cutoff=cutoff, limit=limit)
    return [index for _, score, index in scored if score >= scored[0][1] - 5]


def did_you_mean(word: str, choices: Collection[str], cutoff: int = 70) -> str:
    """Return `did you mean …?` with the choices most like the word, or "" if none is close."""
    return format_suggestions(nearest(word, choices, cutoff))


def format_suggestions(names: Sequence[str]) -> str:
    """Return `did you mean A or B?` for these names, or "" if there are none."""
    return f"did you mean {listed(names, 'or')}?" if names else ""
