"""The ways in which a card line can divide into a name, a set, a number and remarks.

`Energy Removal 2` and `Darkness Energy 7` look alike, so only the card data can choose.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckcheck.cards.sets import SetTable
from deckcheck.decklist.lines import PRICE
from deckcheck.support import pattern
from deckcheck.text.words import Meaning, wording

NAME_ENDINGS = frozenset({"EX", "GX", "V", "VMAX", "VSTAR", "V-UNION", "BREAK", "LEGEND", "X", "Y"})
_SECOND_COUNT = pattern(r"(?<!\S)(?:[x×+]\d\d?|\d\d?[x×]|x \d\d?$)(?!\S)")
SUBTITLES = {
    "Boss's Orders": ("Corbeau", "Cyrus", "Ghetsis", "Giovanni", "Lysandre"),
    "Professor's Research": tuple(
        f"{title}{name}"
        for name in ("Elm", "Juniper", "Magnolia", "Oak", "Rowan", "Sada", "Sycamore", "Turo")
        for title in ("Professor ", "")
    ),
}
NOT_GENUINE = pattern(r"(?i)\b(?:prox(?:y|ies|ied)|world championships?(?: decks?)?|wcd)\b")
POCKET_CODE = pattern(r"[AB]\d[ab]?|P(?:ROMO)?-[AB]")
_HP = pattern(r"(?<!\S)\(?\d+0 ?HP\)?(?!\S)")
_LONGEST_PRINT = 12  # Words, with a shop's name for the set and a finish.
# What is printed beside a name or a number, or said of a finish, and never changes the card.
_LABEL = pattern(
    r"(?i)(?<!\S)(?:[pr]h|(?:reverse |non-?|cosmos )?(?:holo(?:foil)?|foil)|reverse|shiny|normal"
    r"|(?:full|alt|alternate)[ -]art|(?:(?:double|ultra|hyper|secret|special|illustration) )*rare"
    r"|(?:un)?common|stamped|basic|special|ace ?spec|prime|tag team|tera|sp|(?:single|rapid) strike"
    r"|stage [12]|prox(?:y|ies|ied)|world championships?(?: decks?)?|wcd|professor \w+|"
    + "|".join(name for names in SUBTITLES.values() for name in names)
    + r"|(?-i:[D-L](?= .*\d))|(?-i:(?<=\d )[D-L]))(?!\S)"
)
_BRACKETS = pattern(r"\(([^()]*)\)|(?<= )\[([^][]{2,})\]")
_TRAILING_MARKS = pattern(r"(?:[^\w\s◇♢♦◆◊★☆♀♂{}()\[\].]|(?<!\w)\.| )+$")
_DELIMITER = pattern(r" [-–|/]+>? |\s*[—→←]\s*|[,;:] ")
_SPACED_SLASH = pattern(r"(?<=\d) ?/ ?(?=[A-Z]{0,2}\d{2,3}\b)")
_SEPARATORS = pattern(r"[\s,;`]+")
_NUMBER = pattern(r"(?i)#?([a-z]{0,4})(\d{1,4}[a-z]?)(?:_a\d?)?(?:/[a-z]{0,2}(\d{1,3}))?")
_LETTER_NUMBER = pattern(r"[A-Z!?]|ONE|TWO|THREE|FOUR")
_UNKNOWN_CODE = pattern(
    r"(?=.*[A-Z])[A-Z\d-]{1,8}[a-z]?|C[\w.]{2,7}C|(?i:[a-z]{1,3} ?\d{1,2}[a-z]?|\w*alt|tk-\w+|misc)"
    r"|(?i:energy(?: \w+)?|\w+ energy)"
)
_GLUED_CODE = pattern(r"(.*[a-z])([A-Z]{3})")


class Citation(NamedTuple):
    """One reading of a card line."""

    name: str
    code: str = ""
    number: str = ""
    set_size: int = 0  # The 102 of 58/102.
    by_id: bool = False  # The code is an id such as sv6. SV6 in a list is a Japanese set.
    needs_exact_print: bool = False  # Believed only if that print exists and has that name.
    labels: tuple[str, ...] = ()

    @property
    def prefix(self) -> str:
        """The TG of TG12."""
        return "" if self.number[:1].isdigit() else self.number.rstrip("0123456789ab").upper()


def without_remarks(text: str, sets: SetTable) -> Iterator[tuple[str, list[str]]]:
    """The text with more and more of its end taken for a remark, and the remarks so far."""
    remarks = [*PRICE.findall(text), *_HP.findall(text)]
    text = _SPACED_SLASH.sub("/", _HP.sub("", PRICE.sub("", text)))

    def open_or_remove(found: re.Match[str]) -> str:
        content = found[1] or found[2] or ""
        follows_a_number = content.isdigit() and text[: found.start()].rstrip()[-1:].isdigit()
        if _cites_a_print(content, sets) and not follows_a_number:
            return f" {content} "
        remarks.append(found[0])
        return " "

    text = " ".join(_BRACKETS.sub(open_or_remove, text).split())
    remarks += _SECOND_COUNT.findall(text)
    text = _SECOND_COUNT.sub("", text).strip()
    yield text, remarks
    for delimiter in reversed(list(_DELIMITER.finditer(text))):
        if not _cites_a_print(rest := text[delimiter.end() :], sets):
            yield text[: delimiter.start()], [*remarks, rest]


def is_a_label(text: str) -> bool:
    return bool(_LABEL.fullmatch(text))


def without_a_label(name: str) -> Iterator[tuple[str, str]]:
    """The name less each label in it, and that label: `Pikachu & Zekrom Tag Team GX`."""
    for label in _LABEL.finditer(name):
        if label[0].lower() != "special":  # Special Darkness Energy is no basic one.
            yield " ".join((name[: label.start()] + name[label.end() :]).split()), label[0]


def trailing_marks(text: str) -> str:
    """The `?` of `Iono?`."""
    return found[0].strip() if (found := _TRAILING_MARKS.search(text)) else ""


def number_and_size(text: str) -> tuple[str, int]:
    """Those of `036/198`."""
    found = _NUMBER.fullmatch(text)
    return (found[1] + found[2], int(found[3] or 0)) if found else (text, 0)


def words_of(text: str) -> list[str]:
    words = [word for word in _SEPARATORS.split(text) if word and word not in ("-", "–", "—")]
    words[-2:] = [word.removesuffix(".") or word for word in words[-2:]]
    return words


def citations(text: str, sets: SetTable) -> Iterator[Citation]:
    """Every reading that uses every word, the longest name first."""
    words = words_of(text)
    if len(words) == 2 and words[0] in sets and words[1].isdigit():
        yield Citation("", words[0], words[1])  # MEW 4 is not a Mew.
        return
    yield Citation(" ".join(words))
    for length in range(1, min(len(words), _LONGEST_PRINT) + 1):
        yield from with_print(" ".join(words[:-length]), words[-length:], sets)
    if len(words) > 2 and _NUMBER.fullmatch(words[1]) and sets.by_code(words[0]):
        yield Citation(" ".join(words[2:]), words[0], words[1])


def with_print(name: str, words: Sequence[str], sets: SetTable) -> Iterator[Citation]:
    """The readings in which these words are the print of that name, with or without labels."""
    yield from _prints(name, words, sets)
    text = " ".join(words)
    if not text.isdigit() and (labels := tuple(_LABEL.findall(text))):
        rest = _LABEL.sub("", text).split()
        for citation in _prints(name, rest, sets) if rest else [Citation(name)]:
            yield citation._replace(labels=labels)


def _cites_a_print(text: str, sets: SetTable) -> bool:
    words = words_of(text)
    readings = with_print("", words, sets) if 0 < len(words) <= _LONGEST_PRINT else ()
    return not _SECOND_COUNT.fullmatch(text) and any(
        each.code
        or each.set_size
        or (each.number and not each.labels and not re.fullmatch(r"\d{4}", each.number))
        for each in readings
    )


def _prints(name: str, words: Sequence[str], sets: SetTable) -> Iterator[Citation]:
    *head, last = words
    if number := _NUMBER.fullmatch(last):
        yield from _numbered(name, head, number, sets)
    if head and (number := _NUMBER.fullmatch(head[0])) and sets.by_code(" ".join(words[1:])):
        yield from _numbered(name, words[1:], number, sets)
    if (code := " ".join(words)).upper() not in NAME_ENDINGS and sets.by_code(code):
        yield Citation(name, code)
    if not head:
        yield from _with_an_id(name, last, sets)
    elif len(head) == 1 and name:
        lettered = sets.by_code(head[0]) and _LETTER_NUMBER.fullmatch(last)
        if lettered or head[0] == "misc" or (head[0], last) == ("S", "P"):
            yield Citation(name, head[0], last)


def _numbered(
    name: str, head: Sequence[str], found: re.Match[str], sets: SetTable
) -> Iterator[Citation]:
    prefix, digits, size = found[1], found[2], int(found[3] or 0)
    number, code = prefix + digits, " ".join(head)
    if not code:
        glued_code = bool(prefix and sets.by_code(prefix))
        yield Citation(name, "", number, size, needs_exact_print=glued_code)
        if glued_code:
            yield Citation(name, prefix, digits, size)
        return
    code = sets.without_language(code)
    is_name_ending = code.upper() in NAME_ENDINGS  # EX is also the old code of Expedition.
    if sets.by_code(code):
        yield Citation(name, code, number, size, needs_exact_print=is_name_ending)
    elif not is_name_ending:
        if sets.by_id(code):
            yield Citation(name, code, number, by_id=True, needs_exact_print=True)
        is_a_word = code.isalpha() and wording(code).is_only(Meaning.AND, Meaning.MORE)
        if _UNKNOWN_CODE.fullmatch(code) and not (is_a_word or _splits_a_name(name, code)):
            yield Citation(name, code, number, size)
    if len(head) == 2 and head[1].isdigit() and sets.by_code(head[0]):
        yield Citation(name, head[0], head[1] + number, needs_exact_print=True)  # SSP 7 6
    if len(head) == 1 and (glued := _GLUED_CODE.fullmatch(code)):
        yield Citation(f"{name} {glued[1]}".strip(), glued[2], number, needs_exact_print=True)


def _splits_a_name(name: str, code: str) -> bool:
    """`Energy` is a pseudo-set only after a name that has its own."""
    return "energy" in code.lower() and not name.lower().endswith("energy")


def _with_an_id(name: str, word: str, sets: SetTable) -> Iterator[Citation]:
    code, _, number = word.rpartition("-")
    if found := _NUMBER.fullmatch(number):
        number = found[1] + found[2]
    elif not _LETTER_NUMBER.fullmatch(number):
        return
    if sets.by_id(code):
        yield Citation(name, code, number, by_id=True, needs_exact_print=not code.islower())
    if found and (sets.by_code(code) or _UNKNOWN_CODE.fullmatch(code)):
        yield Citation(name, code, number)
