"""The ways in which the text of a card line can divide into a name, a set and a number.

`Energy Removal 2` and `Darkness Energy 7` look alike, so only the card data can choose.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from deckcheck.cards.names import fold
from deckcheck.cards.sets import SetTable

_LONGEST_SET_NAME = 5
_NAME_ENDINGS = frozenset(
    {"EX", "GX", "V", "VMAX", "VSTAR", "V-UNION", "BREAK", "LEGEND", "X", "Y"}
)
_LANGUAGES = frozenset({"EN", "DE", "FR", "IT", "ES", "PT"})
_LABELS = re.compile(r"(?i) - (?:Basic|Special|ACE ?SPEC)\b| [PR]H$")
# Only these two have a Special card with a basic card's name.
_SPECIAL_LABEL = re.compile(
    r"(?i)^(darkness|metal|\{[dm]\})(?: energy)? (?:- |\()special(?: energy)?\)?"
)
_SUBTITLE = re.compile(
    r"(?i)(?<=orders|search) (?:- |\[)(ghetsis|giovanni|lysandre|cyrus|corbeau"
    r"|professor \w+|oak|elm|rowan|juniper|sycamore|magnolia|sada|turo)\b\]?"
)
_SYMBOLS_IN_BRACKETS = {"prismstar": " ◇ ", "star": " ★ ", "goldstar": " ★ "}
_TRAILING_MARKS = re.compile(r" [^\w\s◇♢♦◆★☆♀♂{}*+()\[\]]+$")
_BRACKETS = re.compile(r"\(([^()]*)\)")
_SQUARE_BRACKETS = re.compile(r"(?<= )\[([^][]{2,})\]")
_SEPARATORS = re.compile(r"[\s,;`]+")
_NUMBER = re.compile(r"(?i)#?([a-z]{0,4})(\d{1,4}[a-z]?)(?:_a\d?)?(?:/[a-z]{0,2}(\d{1,3}))?")
_LETTER_NUMBER = re.compile(r"[A-Z!?]|ONE|TWO|THREE|FOUR")
_UNKNOWN_CODE = re.compile(
    r"(?=.*[A-Z])[A-Z\d-]{1,8}[a-z]?|(?i:[a-z]{1,3} ?\d{1,2}[a-z]?|\w*alt|tk-\w+|misc)"
    r"|(?i:energy(?: \w+)?|\w+ energy)"
)
_GLUED_CODE = re.compile(r"(.*[a-z])([A-Z]{3})")


class Citation(NamedTuple):
    name: str
    code: str = ""
    number: str = ""
    set_size: int = 0  # The 102 of 58/102.
    by_id: bool = False  # The code is an id such as sv6. SV6 in a list is a Japanese set.
    far_fetched: bool = False  # Believed only if that print exists and has that name.

    @property
    def prefix(self) -> str:
        """The TG of TG12."""
        return "" if self.number[:1].isdigit() else self.number.rstrip("0123456789ab").upper()


def citations(text: str, sets: SetTable) -> Iterator[Citation]:
    """Every reading, the longest name first."""
    text = _SUBTITLE.sub(r" (\1)", _SPECIAL_LABEL.sub(r"Special \1 Energy", text))
    opened = _BRACKETS.sub(lambda group: _bracket_content(group[1], sets), _LABELS.sub("", text))
    opened = _SQUARE_BRACKETS.sub(r" \1 ", opened)
    words = [word for word in _SEPARATORS.split(opened) if word and word not in ("-", "–")]
    words[-2:] = [word.removesuffix(".") or word for word in words[-2:]]
    yield Citation(" ".join(words))
    if not words:
        return
    yield from _ending_in_a_number(words, sets)
    yield from _ending_in_an_id(words, sets)
    yield from _ending_in_a_set(words, sets)
    yield from _in_another_order(words, sets)


def remarks(text: str, sets: SetTable) -> list[str]:
    """The brackets and marks that `citations` passes over."""
    text = _SUBTITLE.sub(r" (\1)", text)
    brackets = (g[0] for g in _BRACKETS.finditer(text) if not _bracket_content(g[1], sets).strip())
    return [*brackets, *(marks.strip() for marks in _TRAILING_MARKS.findall(text))]


def _bracket_content(content: str, sets: SetTable) -> str:
    """Brackets hold a print, as in `(SVI 196)`, a name's symbol, or else a remark or a subtitle."""
    if symbol := _SYMBOLS_IN_BRACKETS.get(fold(content)):
        return symbol
    code, _, number = content.strip().rpartition(" ")
    is_print = _NUMBER.fullmatch(number.rpartition("-")[2]) and (
        not code or sets.by_code(code.removesuffix(" EN")) or _UNKNOWN_CODE.fullmatch(code)
    )
    return f" {content} " if is_print or sets.by_code(content) else " "


def _ending_in_a_number(words: list[str], sets: SetTable) -> Iterator[Citation]:
    *head, last = words
    found = _NUMBER.fullmatch(last)
    if not found:
        return
    prefix, digits, set_size = found[1], found[2], int(found[3] or 0)
    number = prefix + digits
    if len(head) > 2 and head[-1].upper() in _LANGUAGES and sets.by_code(head[-2]):
        head.pop()
    if prefix and sets.by_code(prefix):
        yield Citation(" ".join(head), "", number, set_size, far_fetched=True)
        yield Citation(" ".join(head), prefix, digits, set_size)
    else:
        yield Citation(" ".join(head), "", number, set_size)
    for name, code in _endings(head):
        # EX is also the old code of Expedition.
        is_name_ending = code.upper() in _NAME_ENDINGS
        if sets.by_code(code):
            yield Citation(name, code, number, far_fetched=is_name_ending)
        elif not is_name_ending:
            if sets.by_id(code):
                yield Citation(name, code, number, by_id=True, far_fetched=True)
            if _UNKNOWN_CODE.fullmatch(code) and not _splits_a_name(name, code):
                yield Citation(name, code, number)
    if len(head) > 2 and head[-1].isdigit() and sets.by_code(head[-2]):
        yield Citation(" ".join(head[:-2]), head[-2], head[-1] + number)  # SSP 7 6
    if head and (glued := _GLUED_CODE.fullmatch(head[-1])):
        yield Citation(" ".join([*head[:-1], glued[1]]), glued[2], number, far_fetched=True)


def _splits_a_name(name: str, code: str) -> bool:
    """`Energy` is a pseudo-set only after a name that has its own."""
    return "energy" in code.lower() and not name.lower().endswith("energy")


def _ending_in_an_id(words: list[str], sets: SetTable) -> Iterator[Citation]:
    name = " ".join(words[:-1])
    code, _, number = words[-1].rpartition("-")
    if found := _NUMBER.fullmatch(number):
        number = found[1] + found[2]
    elif not _LETTER_NUMBER.fullmatch(number):
        return
    if sets.by_id(code):
        yield Citation(name, code, number, by_id=True, far_fetched=not code.islower())
    if found and (sets.by_code(code) or _UNKNOWN_CODE.fullmatch(code)):
        yield Citation(name, code, number)


def _ending_in_a_set(words: list[str], sets: SetTable) -> Iterator[Citation]:
    for name, code in _endings(words):
        if code.upper() not in _NAME_ENDINGS and sets.by_code(code):
            yield Citation(name, code)
    if len(words) > 2:
        *head, code, number = words
        lettered = sets.by_code(code) and _LETTER_NUMBER.fullmatch(number)
        if lettered or code == "misc" or (code, number) == ("S", "P"):
            yield Citation(" ".join(head), code, number)


def _in_another_order(words: list[str], sets: SetTable) -> Iterator[Citation]:
    if len(words) > 2 and _NUMBER.fullmatch(words[-2]) and sets.by_code(words[-1]):
        yield Citation(" ".join(words[:-2]), words[-1], words[-2])
    if len(words) > 2 and _NUMBER.fullmatch(words[1]) and sets.by_code(words[0]):
        yield Citation(" ".join(words[2:]), words[0], words[1])


def _endings(words: list[str]) -> Iterator[tuple[str, str]]:
    for length in range(1, min(len(words), _LONGEST_SET_NAME) + 1):
        yield " ".join(words[:-length]), " ".join(words[-length:])
