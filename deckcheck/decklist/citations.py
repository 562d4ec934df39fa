"""The ways in which a card line can divide into a name, a set, a number and remarks.

`Energy Removal 2` and `Darkness Energy 7` look alike, so only the card data can choose.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckcheck.cards.sets import SetTable
from deckcheck.decklist.lines import PRICE
from deckcheck.text.words import Meaning, wording

NAME_ENDINGS = frozenset({"EX", "GX", "V", "VMAX", "VSTAR", "V-UNION", "BREAK", "LEGEND", "X", "Y"})
_SECOND_COUNT = r"(?<!\S)(?:[x×+]\d\d?|\d\d?[x×]|x \d\d?$)(?!\S)"
SUBTITLES = {
    "Boss's Orders": ("Corbeau", "Cyrus", "Ghetsis", "Giovanni", "Lysandre"),
    "Professor's Research": tuple(
        f"{title}{name}"
        for name in ("Elm", "Juniper", "Magnolia", "Oak", "Rowan", "Sada", "Sycamore", "Turo")
        for title in ("Professor ", "")
    ),
}
_COPY = (
    r"prox(?:y|ies|ied)|fake|counterfeit|print-?outs?|wc[ds]"
    r"|world championships?(?: decks?)?|worlds(?: \d{4})?(?: decks?)?"
)
NOT_GENUINE = rf"(?i)\b(?:{_COPY})\b"
POCKET_CODE = r"[AB]\d[ab]?|P(?:ROMO)?-[AB]"
_HP = r"(?<!\S)\(?\d+0 ?HP\)?(?!\S)"
_LONGEST_PRINT = 12  # Words, with a shop's name for the set and a finish.
# What is printed beside a name or a number, or said of a finish, and never changes the card.
_LABEL = (
    r"(?i)(?<!\S)(?:[pr]h|(?:reverse |non-?|cosmos )?(?:holo(?:foil)?|foil)|reverse|shiny|normal"
    r"|(?:full|alt|alternate)[ -]art|(?:(?:double|ultra|hyper|secret|special|illustration) )*rare"
    r"|(?:un)?common|stamped|basic|special|ace ?spec|prime|tag team|tera|sp|(?:single|rapid) strike"
    rf"|stage [12]|{_COPY}|professor \w+|"
    + "|".join(name for names in SUBTITLES.values() for name in names)
    + r"|(?-i:[D-L](?= .*\d))|(?-i:(?<=\d )[D-L]))(?!\S)"
)
_BRACKETS = r"\(([^()]*)\)|(?<!\S)\[([^][]{2,})\]"
_CODE_AND_NUMBER = r"^([\w-]+) ?[:#|_/] ?(?=[A-Z]{0,4}\d+[a-z]?$)"  # As in `[TWM:95]`.
_TRAILING_MARKS = r"(?:[^\w\s◇♢♦◆◊★☆♀♂{}()\[\].]|(?<!\w)\.| )+$"
_DELIMITER = r" [-–|/]+>? |\s*[—→←]\s*|[,;:] "
_SPACED_SLASH = r"(?<=\d) ?/ ?(?=[A-Z]{0,2}\d{2,3}\b)"
_SEPARATORS = r"[\s,;`]+"
_NUMBER = r"(?i)#?([a-z]{0,4})(\d{1,4}[a-z]?)(?:_a\d?)?(?:/[a-z]{0,2}(\d{1,3}))?"
_LETTER_NUMBER = r"[A-Z!?]|ONE|TWO|THREE|FOUR"
_UNKNOWN_CODE = (
    r"(?=.*[A-Z])[A-Z\d-]{1,8}[a-z]?|C[\w.]{2,7}C|(?i:[a-z]{1,3} ?\d{1,2}[a-z]?|\w*alt|tk-\w+|misc)"
    r"|(?i:energy(?: \w+)?|\w+ ?energy)"
)
_GLUED_CODE = r"(.*[a-z])([A-Z]{3})"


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
    remarks = [*re.findall(PRICE, text), *re.findall(_HP, text)]
    text = re.sub(_SPACED_SLASH, "/", re.sub(_HP, "", re.sub(PRICE, "", text)))

    def open_or_remove(found: re.Match[str]) -> str:
        content = found[1] or found[2] or ""
        if (code := re.match(_CODE_AND_NUMBER, content)) and sets.as_written(code[1]):
            content = f"{code[1]} {content[code.end() :]}"
        follows_a_number = content.isdigit() and text[: found.start()].rstrip()[-1:].isdigit()
        if _cites_a_print(content, sets) and not follows_a_number:
            return f" {content} "
        remarks.append(found[0])
        return " "

    text = " ".join(re.sub(_BRACKETS, open_or_remove, text).split())
    remarks += re.findall(_SECOND_COUNT, text)
    text = re.sub(_SECOND_COUNT, "", text).strip()
    yield text, remarks
    for delimiter in reversed(list(re.finditer(_DELIMITER, text))):
        if not _cites_a_print(rest := text[delimiter.end() :], sets):
            yield text[: delimiter.start()], [*remarks, rest]


def is_a_label(text: str) -> bool:
    return bool(re.fullmatch(_LABEL, text))


def without_labels(text: str) -> str:
    """Return a text less the words that never change a card, such as `full art` or `ex`."""
    return re.sub(rf"{_LABEL}|\bex\b", "", text)


def without_a_label(name: str) -> Iterator[tuple[str, str]]:
    """The name less each label in it, and that label: `Pikachu & Zekrom Tag Team GX`."""
    for label in re.finditer(_LABEL, name):
        if label[0].lower() != "special":  # Special Darkness Energy is no basic one.
            yield " ".join((name[: label.start()] + name[label.end() :]).split()), label[0]


def trailing_marks(text: str) -> str:
    """The `?` of `Iono?`."""
    return found[0].strip() if (found := re.search(_TRAILING_MARKS, text)) else ""


def number_and_size(text: str) -> tuple[str, int]:
    """Those of `036/198`."""
    found = re.fullmatch(_NUMBER, text)
    return (found[1] + found[2], int(found[3] or 0)) if found else (text, 0)


def words_of(text: str) -> list[str]:
    words = [word for word in re.split(_SEPARATORS, text) if word and word not in ("-", "–", "—")]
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
    if len(words) > 2 and re.fullmatch(_NUMBER, words[1]) and sets.by_code(words[0]):
        yield Citation(" ".join(words[2:]), words[0], words[1])


def with_print(name: str, words: Sequence[str], sets: SetTable) -> Iterator[Citation]:
    """The readings in which these words are the print of that name, with or without labels."""
    yield from _prints(name, words, sets)
    text = " ".join(words)
    if not text.isdigit() and (labels := tuple(re.findall(_LABEL, text))):
        rest = re.sub(_LABEL, "", text).split()
        for citation in _prints(name, rest, sets) if rest else [Citation(name)]:
            yield citation._replace(labels=labels)


def _cites_a_print(text: str, sets: SetTable) -> bool:
    words = words_of(text)
    readings = with_print("", words, sets) if 0 < len(words) <= _LONGEST_PRINT else ()
    return not re.fullmatch(_SECOND_COUNT, text) and any(
        each.code
        or each.set_size
        or (each.number and not each.labels and not re.fullmatch(r"\d{4}", each.number))
        for each in readings
    )


def _prints(name: str, words: Sequence[str], sets: SetTable) -> Iterator[Citation]:
    *head, last = words
    code = " ".join(words)
    # The digit that ends `N4` or `Base Set 2` is the set's, and no card's number.
    is_a_set = code in sets or (not code.isupper() and bool(head and sets.by_code(code)))
    if is_a_set and last[-1].isdigit() and not code.isdigit():
        yield Citation(name, code)
    if number := re.fullmatch(_NUMBER, last):
        yield from _numbered(name, head, number, sets)
    if head and (number := re.fullmatch(_NUMBER, head[0])) and sets.by_code(" ".join(words[1:])):
        yield from _numbered(name, words[1:], number, sets)
    if code.upper() not in NAME_ENDINGS and sets.by_code(code):
        yield Citation(name, code)
    if not head:
        yield from _with_an_id(name, last, sets)
    elif len(head) == 1 and name:
        lettered = sets.by_code(head[0]) and re.fullmatch(_LETTER_NUMBER, last)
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
        if re.fullmatch(_UNKNOWN_CODE, code) and not (is_a_word or _splits_a_name(name, code)):
            yield Citation(name, code, number, size)
    if len(head) == 2 and head[1].isdigit() and sets.by_code(head[0]):
        yield Citation(name, head[0], head[1] + number, needs_exact_print=True)  # SSP 7 6
    if len(head) == 1 and (glued := re.fullmatch(_GLUED_CODE, code)):
        yield Citation(f"{name} {glued[1]}".strip(), glued[2], number, needs_exact_print=True)


def _splits_a_name(name: str, code: str) -> bool:
    """`Energy` is a pseudo-set only after a name that has its own."""
    return "energy" in code.lower() and not name.lower().endswith("energy")


def _with_an_id(name: str, word: str, sets: SetTable) -> Iterator[Citation]:
    code, _, number = word.rpartition("-")
    if found := re.fullmatch(_NUMBER, number):
        number = found[1] + found[2]
    elif not re.fullmatch(_LETTER_NUMBER, number):
        return
    if sets.by_id(code):
        yield Citation(name, code, number, by_id=True, needs_exact_print=not code.islower())
    if found and (sets.by_code(code) or re.fullmatch(_UNKNOWN_CODE, code)):
        yield Citation(name, code, number)
