"""List the ways in which a card line can divide into a name, a set, a number and remarks.

`Energy Removal 2` and `Darkness Energy 7` look alike, so only the card data can choose.
`matching.py` makes that choice among the readings that this module gives it.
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
_NOT_GENUINE_WORDS = (
    r"prox(?:y|ies|ied)|fake|counterfeit|print-?outs?|wc[ds]"
    r"|world championships?(?: decks?)?|worlds(?: \d{4})?(?: decks?)?"
)
NOT_GENUINE = rf"(?i)\b(?:{_NOT_GENUINE_WORDS})\b"
POCKET_CODE = r"[AB]\d[ab]?|P(?:ROMO)?-[AB]"
_HP = r"(?<!\S)\(?\d+0 ?HP\)?(?!\S)"
_MAX_PRINT_WORDS = 12  # This leaves room for a shop's name for the set, and for a finish.
# A label is a word that never changes which card is meant: a finish, a rarity, a subtitle, or
# something else that is printed beside the name or the number.
_LABEL = (
    r"(?i)(?<!\S)(?:[pr]h|(?:reverse |non-?|cosmos )?(?:holo(?:foil)?|foil)|reverse|shiny|normal"
    r"|(?:full|alt|alternate)[ -]art|(?:(?:double|ultra|hyper|secret|special|illustration) )*rare"
    r"|(?:un)?common|stamped|basic|special|ace ?spec|prime|tag team|tera|sp|(?:single|rapid) strike"
    rf"|stage [12]|{_NOT_GENUINE_WORDS}|professor \w+|"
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
    """One way to read a card line, as a name, a set code and a number."""

    name: str
    code: str = ""
    number: str = ""
    set_size: int = 0  # The 102 of 58/102.
    by_id: bool = False  # The code is an id such as sv6. SV6 in a list is a Japanese set.
    needs_exact_print: bool = False  # Accept it only if that print exists and has that name.
    labels: tuple[str, ...] = ()  # Words such as `holo` that do not change the card.

    @property
    def prefix(self) -> str:
        """Return the letters that start the card's number, such as the TG of TG12, or ""."""
        return "" if self.number[:1].isdigit() else self.number.rstrip("0123456789ab").upper()


def split_off_remarks(text: str, sets: SetTable) -> Iterator[tuple[str, list[str]]]:
    """Yield each way to split a line into the card's text and remarks, the longest text first.

    Prices, HP, a second count, and brackets that cite no print are always remarks. After the first
    split, more and more of the line's end is taken for a remark too.
    """
    remarks = [*re.findall(PRICE, text), *re.findall(_HP, text)]
    text = re.sub(_SPACED_SLASH, "/", re.sub(_HP, "", re.sub(PRICE, "", text)))

    def replace_brackets(found: re.Match[str]) -> str:
        """Return the brackets' content if it cites a print. Otherwise move it to the remarks."""
        content = found[1] or found[2] or ""
        code = re.match(_CODE_AND_NUMBER, content)
        if code and sets.by_code_name_or_id(code[1]):
            content = f"{code[1]} {content[code.end() :]}"
        follows_a_number = content.isdigit() and text[: found.start()].rstrip()[-1:].isdigit()
        if _cites_a_print(content, sets) and not follows_a_number:
            return f" {content} "
        remarks.append(found[0])
        return " "

    text = " ".join(re.sub(_BRACKETS, replace_brackets, text).split())
    remarks += re.findall(_SECOND_COUNT, text)
    text = re.sub(_SECOND_COUNT, "", text).strip()
    yield text, remarks
    for delimiter in reversed(list(re.finditer(_DELIMITER, text))):
        rest = text[delimiter.end() :]
        if not _cites_a_print(rest, sets):
            yield text[: delimiter.start()], [*remarks, rest]


def is_a_label(text: str) -> bool:
    """Return whether a text is a label that never changes the card, such as `full art`."""
    return bool(re.fullmatch(_LABEL, text))


def without_labels(text: str) -> str:
    """Remove the labels from a text, such as `full art`, and the word `ex` too."""
    return re.sub(rf"{_LABEL}|\bex\b", "", text)


def drop_each_label(name: str) -> Iterator[tuple[str, str]]:
    """Yield, for each label in a name, the name without that label, and the label.

    `Pikachu & Zekrom Tag Team GX` gives `Pikachu & Zekrom GX` and `Tag Team`.
    """
    for label in re.finditer(_LABEL, name):
        if label[0].lower() != "special":  # Special Darkness Energy is not the basic Energy.
            yield " ".join((name[: label.start()] + name[label.end() :]).split()), label[0]


def trailing_marks(text: str) -> str:
    """Return the punctuation and symbols that end a text, such as the `?` of `Iono?`."""
    found = re.search(_TRAILING_MARKS, text)
    return found[0].strip() if found else ""


def split_number_and_size(text: str) -> tuple[str, int]:
    """Split `036/198` into the card's number and the set's size, which is 0 if not given."""
    found = re.fullmatch(_NUMBER, text)
    return (found[1] + found[2], int(found[3] or 0)) if found else (text, 0)


def split_words(text: str) -> list[str]:
    """Split a card line into words, without lone dashes, or a full stop on the last two words."""
    words = [word for word in re.split(_SEPARATORS, text) if word and word not in ("-", "–", "—")]
    words[-2:] = [word.removesuffix(".") or word for word in words[-2:]]
    return words


def possible_citations(text: str, sets: SetTable) -> Iterator[Citation]:
    """Yield every reading of a card line that uses all of its words, the longest name first."""
    words = split_words(text)
    if len(words) == 2 and words[0] in sets and words[1].isdigit():
        yield Citation("", words[0], words[1])  # MEW 4 is not a Mew.
        return
    yield Citation(" ".join(words))
    for length in range(1, min(len(words), _MAX_PRINT_WORDS) + 1):
        yield from citations_with_print(" ".join(words[:-length]), words[-length:], sets)
    if len(words) > 2 and re.fullmatch(_NUMBER, words[1]) and sets.by_code(words[0]):
        yield Citation(" ".join(words[2:]), words[0], words[1])


def citations_with_print(name: str, words: Sequence[str], sets: SetTable) -> Iterator[Citation]:
    """Yield the readings in which `words` cite a print of `name`, with or without labels."""
    yield from _read_print(name, words, sets)
    text = " ".join(words)
    if text.isdigit():
        return
    labels = tuple(re.findall(_LABEL, text))
    if not labels:
        return
    other_words = re.sub(_LABEL, "", text).split()
    if other_words:
        for citation in _read_print(name, other_words, sets):
            yield citation._replace(labels=labels)
    else:
        yield Citation(name, labels=labels)


def _cites_a_print(text: str, sets: SetTable) -> bool:
    """Return whether a text can be read as just a set, a card's number, or both."""
    words = split_words(text)
    if not 0 < len(words) <= _MAX_PRINT_WORDS or re.fullmatch(_SECOND_COUNT, text):
        return False
    for reading in citations_with_print("", words, sets):
        if reading.code or reading.set_size:
            return True
        if reading.number and not reading.labels and not re.fullmatch(r"\d{4}", reading.number):
            return True
    return False


def _read_print(name: str, words: Sequence[str], sets: SetTable) -> Iterator[Citation]:
    """Yield the readings in which all of `words` are the set and the number of a card `name`."""
    *head, last = words
    code = " ".join(words)
    # The digit that ends `N4` or `Base Set 2` belongs to the set, and is not a card's number.
    is_a_set = code in sets or (not code.isupper() and bool(head and sets.by_code(code)))
    if is_a_set and last[-1].isdigit() and not code.isdigit():
        yield Citation(name, code)
    if number := re.fullmatch(_NUMBER, last):
        yield from _read_numbered_print(name, head, number, sets)
    if head and (number := re.fullmatch(_NUMBER, head[0])) and sets.by_code(" ".join(words[1:])):
        yield from _read_numbered_print(name, words[1:], number, sets)
    if code.upper() not in NAME_ENDINGS and sets.by_code(code):
        yield Citation(name, code)
    if not head:
        yield from _read_hyphenated_print(name, last, sets)
    elif len(head) == 1 and name:
        lettered = sets.by_code(head[0]) and re.fullmatch(_LETTER_NUMBER, last)
        if lettered or head[0] == "misc" or (head[0], last) == ("S", "P"):
            yield Citation(name, head[0], last)


def _read_numbered_print(
    name: str, set_words: Sequence[str], number_match: re.Match[str], sets: SetTable
) -> Iterator[Citation]:
    """Yield the readings of a print whose number is found. `set_words` may be empty."""
    prefix, digits, size = number_match[1], number_match[2], int(number_match[3] or 0)
    number, code = prefix + digits, " ".join(set_words)
    if not code:
        prefix_is_a_code = bool(prefix and sets.by_code(prefix))  # As in `SVI196`.
        yield Citation(name, "", number, size, needs_exact_print=prefix_is_a_code)
        if prefix_is_a_code:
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
        if re.fullmatch(_UNKNOWN_CODE, code) and not (
            is_a_word or _takes_energy_from_name(name, code)
        ):
            yield Citation(name, code, number, size)
    if len(set_words) == 2 and set_words[1].isdigit() and sets.by_code(set_words[0]):
        # The number has a space in it, as in `SSP 7 6`.
        yield Citation(name, set_words[0], set_words[1] + number, needs_exact_print=True)
    if len(set_words) == 1 and (glued := re.fullmatch(_GLUED_CODE, code)):
        # The name runs into the code, as in `Ultra BallSVI 196`.
        yield Citation(f"{name} {glued[1]}".strip(), glued[2], number, needs_exact_print=True)


def _takes_energy_from_name(name: str, code: str) -> bool:
    """Return whether a supposed set code takes the word `Energy` away from the card's name.

    Some lists write `Energy` as a set, but only after a name that ends in `Energy` itself.
    """
    return "energy" in code.lower() and not name.lower().endswith("energy")


def _read_hyphenated_print(name: str, word: str, sets: SetTable) -> Iterator[Citation]:
    """Yield the readings of a set and a number joined by a hyphen: `sv6-128` or `TWM-128`."""
    code, _, number = word.rpartition("-")
    if found := re.fullmatch(_NUMBER, number):
        number = found[1] + found[2]
    elif not re.fullmatch(_LETTER_NUMBER, number):
        return
    if sets.by_id(code):
        yield Citation(name, code, number, by_id=True, needs_exact_print=not code.islower())
    if found and (sets.by_code(code) or re.fullmatch(_UNKNOWN_CODE, code)):
        yield Citation(name, code, number)
