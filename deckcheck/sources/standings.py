"""Limitless's and RK9's JSON: one list, an array of players, or whole standings."""

import json
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple

from deckcheck.decklist.details import Player
from deckcheck.decklist.lines import section_of
from deckcheck.decklist.reader import Beside
from deckcheck.sources.submission import Opened, Submission, checked_for_a_list
from deckcheck.support import DeckcheckError
from deckcheck.tables.cells import holds_a_list, is_a_player_id, points_elsewhere, value_of
from deckcheck.tables.table import CardCells, RowCard
from deckcheck.tables.titles import Column, Fit, detail_labelled, fit, words_of
from deckcheck.text.words import Meaning

_FENCED = re.compile(r"\s*```\w*\s*\n(.*)\n\s*```\s*", re.DOTALL)
_OF_A_CARD = (Column.COUNT, Column.CARD, Column.SET, Column.NUMBER)


class _List(NamedTuple):
    """A list in JSON, as a text or as cards, and the values that it was read from."""

    text: str = ""
    rows: Sequence[CardCells | str] = ()
    values: Sequence[Any] = ()


def submissions_in_json(text: str) -> list[Opened]:
    """Return what each player sent, or an empty list if the text is not JSON.

    JSON that is damaged, or has no list or player, is refused.
    """
    text = fenced[1] if (fenced := _FENCED.fullmatch(text)) else text
    try:
        document = json.loads(text, object_pairs_hook=_with_every_key)
        found = list(_players(document))
        # All of a document with one list in it is that list's.
        found = [(*found[0][:2], document)] if len(found) == 1 else found
        places = [f"entry {n}" for n in range(1, len(found) + 1)] if found[1:] else [""]
        submissions = [
            _submission(*each, place) for each, place in zip(found, places, strict=False)
        ]
    except (ValueError, RecursionError):
        submissions = []
    if not submissions and re.match(r'\s*(?:\[\s*)?\{\s*"', text):
        raise DeckcheckError("no decklist: the JSON is damaged, or has no list in a known form")
    return submissions


def _with_every_key(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A key that comes twice would else lose its first value."""
    fields = dict(pairs)
    return (
        fields if len(fields) == len(pairs) else {k + " " * n: v for n, (k, v) in enumerate(pairs)}
    )


def _submission(player: Player, found: _List, owner: Any, place: str) -> Opened:
    beside = list(_beside("", owner, {id(value) for value in found.values}))
    rows = list(enumerate(found.rows, 1))
    submission = Submission(found.text, player, place, rows, beside, is_from_an_event=bool(place))
    return checked_for_a_list(submission)


def _players(value: Any) -> Iterator[tuple[Player, _List, Any]]:
    """Wherever they stand. One with no list counts if it stands beside one who has a list."""
    if found := _list_in(value):
        yield _player(value), found, value
    elif isinstance(value, list) and (any(map(_list_in, value)) or all(map(_lacks_a_list, value))):
        yield from ((_player(item), _list_in(item) or _List(), item) for item in value)
    elif isinstance(value, dict) and _is_keyed_by_player(value):
        for key, item in value.items():
            keyed = Player.of(id=key) if key.isdigit() else Player.of(key)
            is_a_link = isinstance(item, str) and points_elsewhere(item)
            if (found := _list_in(item)) or is_a_link or not item or _lacks_a_list(item):
                yield _player(item).completed_by(keyed), found or _List(), item
            else:
                yield from _players(item)
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            if not isinstance(inner, str):
                yield from _players(inner)


def _is_keyed_by_player(value: dict[str, Any]) -> bool:
    """One list under a key in lower case, such as `data`, is only wrapped."""
    keys = [key for key, inner in value.items() if _list_in(inner)]
    return len(keys) > 1 or any(not key[:1].islower() for key in keys)


def _list_in(value: Any) -> _List | None:
    if isinstance(value, str):
        return _List(value, values=[value]) if holds_a_list(value) else None
    if isinstance(value, list) and value and all(map(_card, value)):
        return _List(rows=list(map(_row, value)), values=[value])
    if not isinstance(value, dict):
        return None
    sections = [
        (section, cards)
        for key, cards in value.items()
        if isinstance(cards, list) and (section := section_of(key)) and any(map(_card, cards))
    ]
    if sections:
        rows = [row for section, cards in sections for row in (f"{section}:", *map(_row, cards))]
        return _List(rows=rows, values=[cards for _, cards in sections])
    return next(filter(None, (_list_in(value[key]) for key in value if _is_a_lists_key(key))), None)


def _is_a_lists_key(key: str) -> bool:
    words = words_of(key)
    return words.says(Meaning.DECK, Meaning.CARD) or words.says(Meaning.CARD)


def _lacks_a_list(value: Any) -> bool:
    keys = filter(_is_a_lists_key, value) if isinstance(value, dict) else ()
    return any("list" in key.lower() for key in keys) and not _list_in(value)


def _card(value: Any) -> CardCells | None:
    """The card, if the value has a count and a name, and no list of its own."""
    keys = _keys_of_a_card(tuple(value)) if isinstance(value, dict) else None
    if not keys or isinstance(value.get(keys[1]), dict | list):
        return None
    copies, name, code, number = (value_of(_text(value.get(key))) for key in keys)
    others = (_beside(key, value[key], set()) for key in value if key not in keys)
    card = RowCard(name, (code,) if code else (), number)
    return CardCells(copies, card, tuple(each.text for each in chain(*others)))


@lru_cache(maxsize=256)
def _keys_of_a_card(keys: tuple[str, ...]) -> Sequence[str | None] | None:
    """The keys of the count, the name, the set and the number."""
    own = [next((key for key in keys if fit(key, each) is Fit.PLAIN), None) for each in _OF_A_CARD]
    has_a_list = any(words_of(key).says(Meaning.DECK) for key in keys)
    return own if own[0] and (own[1] or all(own[2:])) and not has_a_list else None


def _row(value: Any) -> CardCells | str:
    return _card(value) or _text(value)


def _text(value: Any) -> str:
    """All the words and figures in a value."""
    if isinstance(value, dict | list):
        return " ".join(map(_text, value.values() if isinstance(value, dict) else value))
    return "" if value is None else " ".join(str(value).split())


def _beside(key: str, value: Any, read: set[int]) -> Iterator[Beside]:
    """Every key and string that is no part of the list, with any figure that may be its count."""
    if id(value) in read:
        return
    if card := _card(value):
        yield Beside(key, " ".join([card.copies, str(card.card), *card.others]))
    elif isinstance(value, dict):
        for inner_key, inner in value.items():
            yield Beside(
                key or inner_key, f"{inner_key}: {inner}" if isinstance(inner, int) else inner_key
            )
            yield from _beside(inner_key, inner, read)
    elif isinstance(value, list) and {type(item) for item in value} == {int, str}:
        yield Beside(key, _text(value))
    elif isinstance(value, list):
        yield from (each for item in value for each in _beside(key, item, read))
    elif value is True:
        yield Beside(key, key)
    elif isinstance(value, str):
        yield Beside(key, value, bool(detail_labelled(key)) or words_of(key).has(Meaning.DETAIL))


def _player(value: Any) -> Player:
    fields = dict(value) if isinstance(value, dict) else {}
    for key, inner in list(fields.items()):
        if isinstance(inner, dict) and words_of(key).says(Meaning.PLAYER):
            fields |= inner
    details: dict[Column | None, str] = {}
    texts = {key: str(inner) for key, inner in fields.items() if isinstance(inner, str | int)}
    # At Limitless `player` is a user name, and at an event it may be the Player ID.
    for key in sorted(texts, key=lambda key: words_of(key).says(Meaning.PLAYER)):
        column, text = detail_labelled(key), texts[key]
        if column is Column.PLAYER and text.isdigit():
            column = Column.PLAYER_ID
        if not words_of(key).says(Meaning.ID) or is_a_player_id(text):
            details.setdefault(column, text)
    return Player.from_details(details)
