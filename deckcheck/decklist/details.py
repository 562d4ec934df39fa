"""Lines that tell of the player or the event, such as `Name: Alex` or `Player ID,1234567`."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from deckcheck.decklist.lines import Line, Role
from deckcheck.support import printable, shortened
from deckcheck.tables.cells import email_in
from deckcheck.tables.titles import Column, detail_labelled
from deckcheck.text.dates import written_date
from deckcheck.text.markup import tidy
from deckcheck.text.personal import HIDDEN, has_contact_details, masked
from deckcheck.text.words import Meaning, wording

_LABELLED = r'[-*_\s"|]*([^\d:=,;|\t]+?)"?(?:[:=,;|\t]| - | #?(?=\d))(.*)'
_NEXT_LABEL = r"[,;|/]? +(?=([^\W\d][^\d:=,;|/]{0,20})(?:[:=]| #?\d))"
_MAY_HOLD_DETAILS = frozenset({Role.DETAIL, Role.COMMENT})
_DIGITS_OF_AN_ID = 7
_WIDTH = 80


class Player(NamedTuple):
    name: str = ""
    id: str = ""
    born: str = ""  # As YYYY-MM-DD, or as it was written if that is unclear.
    email: str = ""
    division: str = ""  # As they gave it.

    @classmethod
    def of(
        cls, name: str = "", id: str = "", born: str = "", email: str = "", division: str = ""
    ) -> "Player":
        """A player from what they typed, with nothing in a field that does not belong there."""
        with suppress(ValueError):
            born = str(written_date(born)) if born else ""
        if has_contact_details(name):
            name = re.split(r"[+(]?\d", name)[0]
        name = re.split(rf"{HIDDEN}|(?<!\w)#?\d{{4}}|\b\d\d?[./]\d", masked(tidy(name)))[0].rstrip(
            " ,;(<-"
        )
        fields = (name, _plain_id(masked(tidy(id))), tidy(born), email_in(email), tidy(division))
        return cls(*(printable(shortened(each, _WIDTH)) for each in fields))

    @classmethod
    def from_details(cls, details: Mapping[Column | None, str]) -> "Player":
        first, last = details.get(Column.FIRST_NAME, ""), details.get(Column.LAST_NAME, "")
        whole = "" if first and last else details.get(Column.PLAYER, "")
        others = (Column.PLAYER_ID, Column.BORN, Column.EMAIL, Column.DIVISION)
        return cls.of(full_name([first, whole, last]), *(details.get(each, "") for each in others))

    def completed_by(self, other: "Player") -> "Player":
        return Player(*(mine or theirs for mine, theirs in zip(self, other, strict=True)))


NOBODY = Player()


def player_in(lines: Iterable[Line]) -> Player:
    """The player that a list's details name, in comments or not."""
    texts = [
        parsed.text or parsed.comment.lstrip("#/ ")
        for _, _, parsed in lines
        if parsed.role in _MAY_HOLD_DETAILS
    ]
    details = dict(detail for text in texts for detail in details_in(text)) if texts else {}
    return Player.from_details(details) if details else NOBODY


def details_in(text: str) -> list[tuple[Column | None, str]]:
    """Each detail's kind and value, if the text starts with one. None is a kind of no use to us."""
    found = re.fullmatch(_LABELLED, text)
    if not (found and _is_a_label(found[1])):
        return []
    value = found[2]
    gaps = (gap for gap in re.finditer(_NEXT_LABEL, value) if _is_a_label(gap[1]))
    gap = next((gap for gap in gaps if value[: gap.start()].strip() or _ends_in_a_colon(gap)), None)
    own = value[: gap.start()] if gap else value
    later = details_in(value[gap.end() :]) if gap else []
    return [(detail_labelled(found[1]), own.strip(' *_",;:|\t')), *later]


def full_name(parts: Sequence[str]) -> str:
    """The parts joined. One that another repeats is left out, as a surname beside a whole name."""
    words = [set(part.split()) for part in parts]
    return " ".join(p for p in parts if p and not any(set(p.split()) < other for other in words))


def _ends_in_a_colon(gap: re.Match[str]) -> bool:
    """Whether the next label is surely one, so that the field before it was left empty."""
    return gap.string.startswith(":", gap.end(1))


def _is_a_label(label: str) -> bool:
    of_no_use = wording(label).is_only(Meaning.DETAIL, Meaning.TIME)
    return of_no_use or bool(detail_labelled(label))


def _plain_id(typed: str) -> str:
    """The digits of `#4 000 001`. Players with no ID write `n/a` or `0`, and RK9 `4....1`."""
    typed = re.sub(r"(?<=\d)[Oo]+(?=\d)", lambda letters: "0" * len(letters[0]), typed)
    digits, found = "", re.search(r"\d+(?:[ .,'-]\d+)*", typed)
    for group in re.findall(r"\d+", found[0]) if found else ():
        digits += group if len(digits + group) <= _DIGITS_OF_AN_ID or not digits else ""
    return digits if digits.strip("0") and not re.search(r"\d[.*•x]{2}|[.*•x]{2}\d", typed) else ""
