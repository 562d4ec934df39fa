"""Read the lines that describe the player or the event, such as `Name: Alex`.

`roles.py` uses this to recognise those lines, and the pipeline to learn who sent a list.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from deckcheck.decklist.lines import Line, Role
from deckcheck.support import printable, shortened
from deckcheck.tables.cells import find_email
from deckcheck.tables.titles import ColumnRole, find_detail_role
from deckcheck.text.dates import parse_written_date
from deckcheck.text.markup import tidy
from deckcheck.text.personal import HIDDEN, has_contact_details, mask_dates_and_emails
from deckcheck.text.words import Meaning, wording

_LABELLED = r'[-*_\s"|]*([^\d:=,;|\t]+?)"?(?:[:=,;|\t]| - | #?(?=\d))(.*)'
_NEXT_LABEL = r"[,;|/]? +(?=([^\W\d][^\d:=,;|/]{0,20})(?:[:=]| #?\d))"
_MAY_HOLD_DETAILS = frozenset({Role.DETAIL, Role.COMMENT})
_PLAYER_ID_DIGITS = 7
_MAX_FIELD_LENGTH = 80


class Player(NamedTuple):
    """The details that a player gave. A detail that was not given is empty."""

    name: str = ""
    id: str = ""
    born: str = ""  # As YYYY-MM-DD, or as it was written if that is unclear.
    email: str = ""
    division: str = ""  # As the player wrote it.

    @classmethod
    def of(
        cls, name: str = "", id: str = "", born: str = "", email: str = "", division: str = ""
    ) -> "Player":
        """Build a player from typed text, dropping whatever does not belong in each field."""
        if born:
            with suppress(ValueError):
                born = str(parse_written_date(born))
        if has_contact_details(name):
            name = re.split(r"[+(]?\d", name)[0]
        # The name ends where an address, a date or an ID starts.
        name = re.split(
            rf"{HIDDEN}|(?<!\w)#?\d{{4}}|\b\d\d?[./]\d", mask_dates_and_emails(tidy(name))
        )[0]
        name = name.rstrip(" ,;(<-")
        fields = (
            name,
            _parse_player_id(mask_dates_and_emails(tidy(id))),
            tidy(born),
            find_email(email),
            tidy(division),
        )
        return cls(*(printable(shortened(field, _MAX_FIELD_LENGTH)) for field in fields))

    @classmethod
    def from_details(cls, details: Mapping[ColumnRole | None, str]) -> "Player":
        """Build a player from the text that was given for each kind of detail."""
        first, last = details.get(ColumnRole.FIRST_NAME, ""), details.get(ColumnRole.LAST_NAME, "")
        whole = "" if first and last else details.get(ColumnRole.PLAYER, "")
        return cls.of(
            name=full_name([first, whole, last]),
            id=details.get(ColumnRole.PLAYER_ID, ""),
            born=details.get(ColumnRole.BORN, ""),
            email=details.get(ColumnRole.EMAIL, ""),
            division=details.get(ColumnRole.DIVISION, ""),
        )

    def completed_by(self, other: "Player") -> "Player":
        """Return this player with each empty field filled in from `other`."""
        return Player(*(mine or theirs for mine, theirs in zip(self, other, strict=True)))


NOBODY = Player()


def find_player(lines: Iterable[Line]) -> Player:
    """Return the player that a list's detail lines and comments describe, or `NOBODY`."""
    details: dict[ColumnRole | None, str] = {}
    for _, _, parsed in lines:
        if parsed.role in _MAY_HOLD_DETAILS:
            details.update(parse_details(parsed.text or parsed.comment.lstrip("#/ ")))
    return Player.from_details(details) if details else NOBODY


def parse_details(text: str) -> list[tuple[ColumnRole | None, str]]:
    """Return the kind and value of each detail on a line, or [] if it does not start with one.

    The kind is None for a detail that we do not use, such as the player's team.
    """
    found = re.fullmatch(_LABELLED, text)
    if not (found and _is_a_detail_label(found[1])):
        return []
    value = found[2]
    later_details = []
    for gap in re.finditer(_NEXT_LABEL, value):
        # A label with a colon is surely one, even if that leaves the value before it empty.
        has_a_colon = value.startswith(":", gap.end(1))
        if _is_a_detail_label(gap[1]) and (value[: gap.start()].strip() or has_a_colon):
            later_details = parse_details(value[gap.end() :])
            value = value[: gap.start()]
            break
    return [(find_detail_role(found[1]), value.strip(' *_",;:|\t')), *later_details]


def full_name(parts: Sequence[str]) -> str:
    """Join the parts of a name, leaving out any that is inside another, such as a lone surname."""
    word_sets = [set(part.split()) for part in parts]
    kept = [
        part
        for part, words in zip(parts, word_sets, strict=True)
        if part and not any(words < other for other in word_sets)
    ]
    return " ".join(kept)


def _is_a_detail_label(label: str) -> bool:
    """Return whether a text labels a detail of the player or the event, used by us or not."""
    is_unused_detail = wording(label).is_only(Meaning.DETAIL, Meaning.TIME)
    return is_unused_detail or bool(find_detail_role(label))


def _parse_player_id(typed: str) -> str:
    """Return the digits of a Player ID such as `#4 000 001`, or "" if the text holds no ID.

    Players with no ID write `n/a` or `0`, and RK9 hides IDs as `4....1`.
    """
    typed = re.sub(r"(?<=\d)[Oo]+(?=\d)", lambda letters: "0" * len(letters[0]), typed)
    found = re.search(r"\d+(?:[ .,'-]\d+)*", typed)
    if not found or re.search(r"\d[.*•x]{2}|[.*•x]{2}\d", typed):
        return ""
    digits, *later_groups = re.findall(r"\d+", found[0])
    for group in later_groups:
        if len(digits + group) <= _PLAYER_ID_DIGITS:
            digits += group
    return digits if digits.strip("0") else ""
