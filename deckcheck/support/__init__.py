"""Plumbing that knows nothing of Pokémon. Here are the small pieces that every package uses."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar


class DeckcheckError(Exception):
    """deckcheck could not run. The message names the cause and, where there is one, the cure."""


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
    groups: dict[Key, list[Value]] = {}
    for key, value in pairs:
        groups.setdefault(key, []).append(value)
    return groups


def printable(text: str) -> str:
    """Spell out control characters, so that users' text cannot steer a terminal."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def shortened(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 1] + "…"


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def as_a_sentence(clause: str) -> str:
    """Return the clause with a capital letter and a full stop. An empty one stays empty."""
    return clause and f"{clause[0].upper()}{clause[1:]}{'' if clause.endswith('?') else '.'}"


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    *others, last = items
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def first_few(names: Sequence[str], most: int) -> str:
    """List at most this many names, as in `Iono, Arven and 3 more`."""
    if len(names) <= most:
        return listed(names)
    return listed([*names[: most - 1], f"{len(names) - most + 1:,} more"])


def nearest(word: str, choices: Collection[str], cutoff: int = 70, limit: int = 3) -> list[str]:
    """Return the choices most like the word, best first, less those far behind the best."""
    choices = list(choices)
    folded = [choice.casefold() for choice in choices]
    return [choices[place] for place in nearest_places(word.casefold(), folded, cutoff, limit)]


def nearest_places(word: str, choices: list[str], cutoff: int, limit: int = 3) -> list[int]:
    """Return the indexes of the nearest choices. Letter case counts, which makes this faster."""
    from rapidfuzz import fuzz, process

    scored = process.extract(word, choices, scorer=fuzz.ratio, score_cutoff=cutoff, limit=limit)
    return [place for _, score, place in scored if score >= scored[0][1] - 5]


def did_you_mean(word: str, choices: Collection[str], cutoff: int = 70) -> str:
    return suggested(nearest(word, choices, cutoff))


def suggested(names: Sequence[str]) -> str:
    return f"did you mean {listed(names, 'or')}?" if names else ""
