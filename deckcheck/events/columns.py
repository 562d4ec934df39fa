"""Which of a table's columns tell of the player, by their titles' words and what they hold."""

import re
import unicodedata
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from deckcheck.decklist.details import Player
from deckcheck.decklist.lines import tidy
from deckcheck.decklist.tables import as_integer
from deckcheck.events.privacy import without_years
from deckcheck.support import pattern

Rows = Sequence[Sequence[str]]

ROWS_SAMPLED = 200


def _any_of(words: str) -> frozenset[str]:
    return frozenset(words.split())


LIST_WORDS = _any_of("deck decklist deckliste list liste lista seznam balicek balicku mazo mazzo")
_NAME = _any_of("name jmeno nom nombre nome imie naam fullname playername spielername 氏名 名前")
_PLAYER = _any_of(
    "player players participant competitor attendee child hrac hrace ucastnik spieler teilnehmer "
    "joueur jugador participante giocatore jogador gracz gracza"
)
_FIRST = _any_of("first given firstname forename krestni vorname prenom")
_LAST = _any_of(
    "last family lastname surname prijmeni nachname famille apellido apellidos cognome nazwisko "
    "sobrenome pøijmeni"  # Příjmení, if a short Czech file is taken for Western.
)
_AND = _any_of("and a und et y e i")
_FILLER = _AND | _any_of(
    "what is please enter your the s of full real legal vase cele dein ihr des votre de du complet "
    "tu del completo primer segundo"
)
_NAMING = _NAME | _PLAYER | _FIRST | _LAST
_ID = _any_of("id playerid pokemonid popid identifiant")
_NUMBER = _any_of("number no nr cislo nummer numero numer")
_OTHERS = LIST_WORDS | _any_of(
    "archetype set parent parents guardian rodic rodice user username nick nickname discord screen "
    "mail email team club store shop league event tournament turnaj turnaje division country order "
    "payment phone telephone telefon telefono tel mobile mobil zip postcode postal"
)
_BIRTH = pattern(r"birth|\bborn|\bd ?o ?b\b|naroz|gebur|naissance|nacim|nasci|urodz|生年")
_ASIDE = pattern(r"(?<=.)\((?:[^ )]+ ){2}[^)]*\)")  # Unlike the short one of "Name (last)".
_WORD = pattern(r"[A-Z]+(?![a-zß-ɏ])|[A-Z]?[a-zß-ɏ]+|[^\W\d_A-Za-z]+")
# Shorter numbers are years, and a spreadsheet's dates.
_ID_DIGITS = pattern(r"\d{6,7}|(?!19|20)\d{4}(?!19|20)\d{4}")
_TEXT = pattern(r"[^@:/]*[^\W\d][^@:/]*")


class PlayerColumns(NamedTuple):
    name: Sequence[int]
    id: int | None
    born: int | None

    def player(self, row: Sequence[str], month_first: bool | None) -> Player:
        name = full_name([cell_at(row, column) for column in self.name])
        id = unless_a_placeholder(as_integer(cell_at(row, self.id)))
        return Player.of(name, id, cell_at(row, self.born), month_first)


def words_of(title: str) -> list[str]:
    """In lower case, with no accents and no aside."""
    letters = unicodedata.normalize("NFKD", _ASIDE.sub(" ", title[:200]))
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return [word.lower() for word in _WORD.findall(plain)]


def full_name(parts: Sequence[str]) -> str:
    """A part that another repeats is left out, as a surname beside a whole name is."""
    words = [set(part.split()) for part in parts]
    return " ".join(p for p in parts if not any(set(p.split()) < other for other in words))


def unless_a_placeholder(id: str) -> str:
    """Players with no ID write `n/a`, `0` or `-`."""
    return id if re.search("[1-9]", id) else ""


def is_an_id(cell: str) -> bool:
    return bool(_ID_DIGITS.fullmatch(as_integer(cell)))


def named_columns(titles: Sequence[str], rows: Rows) -> PlayerColumns:
    filled = {p: words_of(title) for p, title in enumerate(titles) if share(rows, p, bool)}
    own = {place: set(words) for place, words in filled.items() if _OTHERS.isdisjoint(words)}
    births = [place for place, words in filled.items() if _BIRTH.search(" ".join(words))]
    born = min(births, key=lambda place: place not in own, default=None)
    own = {place: words for place, words in own.items() if place not in births}
    ids = [
        place
        for place, words in own.items()
        if words & _ID or (words & _NUMBER and words & {*_PLAYER, "pokemon"})
        # A bare `ID` may only number the rows.
        if share(rows, place, is_an_id if words == {"id"} else _has_a_number)
    ]
    names = {place: words for place, words in own.items() if share(rows, place, _is_text)}
    id = max(ids, key=lambda place: share(rows, place, is_an_id), default=None)
    return PlayerColumns(_name_columns({p: names[p] for p in names if p != id}), id, born)


def guessed_columns(titles: Sequence[str], rows: Rows, lists: Collection[int]) -> PlayerColumns:
    """By their titles, or else by what they hold."""
    who = named_columns(["" if p in lists else title for p, title in enumerate(titles)], rows)
    words = [set(words_of(title)) for title in titles]
    free = [place for place in range(len(titles)) if place not in (*lists, who.born, who.id)]
    if who.id is None:
        ids = (place for place in free if words[place] & _ID or not words[place] & _OTHERS)
        who = who._replace(id=next((p for p in ids if share(rows, p, is_an_id) > 0.5), None))
    if not who.name:
        texts = [place for place in free if share(rows, place, _is_text) > 0.5]
        texts.sort(key=lambda p: (-_variety(rows, p), bool(words[p] & _OTHERS)))
        who = who._replace(name=texts[:1])
    return who


def share(rows: Rows, place: int, holds: Callable[[str], object]) -> float:
    sample = rows[:ROWS_SAMPLED]
    return sum(bool(holds(cell_at(row, place))) for row in sample) / max(len(sample), 1)


def cell_at(row: Sequence[str], place: int | None) -> str:
    return tidy(row[place]) if place is not None and place < len(row) else ""


def _name_columns(titles: dict[int, set[str]]) -> list[int]:
    """A title that says nothing but "name" outranks one that has the word among others."""
    exact = {p: words for p, words in titles.items() if words and words - _FILLER <= _NAMING}
    loose = {p: words for p, words in titles.items() if words & _NAME}
    titles = {p: words for p, words in exact.items() if words & _NAMING} or loose
    first = [p for p, words in titles.items() if words & _FIRST and not words & _LAST]
    last = [p for p, words in titles.items() if words & _LAST and not words & (_FIRST | _AND)]
    whole = sorted(
        (place for place in titles if place not in (*first, *last)),
        key=lambda p: (not titles[p] & _NAME, not titles[p] & _PLAYER, -len(titles[p])),
    )
    # Beside one part of a name, a plain "name" is the other: Nombre and Apellidos, Prénom and Nom.
    return [*first[:1], *([] if first and last else whole[:1]), *last]


def _variety(rows: Rows, place: int) -> int:
    return len({cell_at(row, place) for row in rows[:ROWS_SAMPLED]})


def _has_a_number(cell: str) -> bool:
    return bool(unless_a_placeholder(cell))


def _is_text(cell: str) -> bool:
    return bool(_TEXT.fullmatch(cell[:200])) and without_years(cell) == cell
