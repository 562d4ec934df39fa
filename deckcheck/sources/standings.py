"""Read Limitless's and RK9's JSON for `Opener`: one list, an array of players, or standings."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from deckcheck.decklist.details import Player
from deckcheck.decklist.lines import section_of
from deckcheck.decklist.reader import ExtraCell
from deckcheck.sources.submission import Opened, Submission, skip_if_no_list
from deckcheck.support import DeckcheckError
from deckcheck.tables.cells import clean_cell, has_link_or_attachment, holds_a_list, is_a_player_id
from deckcheck.tables.table import CardCells, RowCard
from deckcheck.tables.titles import ColumnRole, Fit, find_detail_role, parse_title, rate_title
from deckcheck.text.words import Meaning

_CODE_FENCE = re.compile(r"\s*```\w*\s*\n(.*)\n\s*```\s*", re.DOTALL)
_CARD_ROLES = (ColumnRole.COUNT, ColumnRole.CARD, ColumnRole.SET, ColumnRole.NUMBER)


class _JsonList(NamedTuple):
    """A decklist found in JSON, either as a text or as rows of cards."""

    text: str = ""
    rows: Sequence[CardCells | str] = ()
    source_values: Sequence[Any] = ()  # The JSON values that it was read from.


class _Entry(NamedTuple):
    """One player's part of a JSON document."""

    player: Player
    decklist: _JsonList
    value: Any  # The JSON value that holds everything that the player sent.


def read_json_submissions(text: str) -> list[Opened]:
    """Return what each player sent, or an empty list if the text is not JSON.

    Raise `DeckcheckError` for JSON that is damaged, or has no list or player.
    """
    if fenced := _CODE_FENCE.fullmatch(text):
        text = fenced[1]
    try:
        document = json.loads(text, object_pairs_hook=_keep_duplicate_keys)
        entries = list(_find_entries(document))
        if len(entries) == 1:  # Then everything in the document belongs to that list.
            submissions = [_make_submission(entries[0]._replace(value=document), place="")]
        else:
            submissions = [
                _make_submission(entry, f"entry {number}")
                for number, entry in enumerate(entries, 1)
            ]
    except (ValueError, RecursionError):
        submissions = []
    if not submissions and re.match(r'\s*(?:\[\s*)?\{\s*"', text):
        raise DeckcheckError("no decklist: the JSON is damaged, or has no list in a known form")
    return submissions


def _keep_duplicate_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Build a JSON object. If a key comes twice, pad the keys with spaces so no value is lost."""
    fields = dict(pairs)
    if len(fields) == len(pairs):
        return fields
    return {key + " " * index: value for index, (key, value) in enumerate(pairs)}


def _make_submission(entry: _Entry, place: str) -> Opened:
    """Turn a player's entry into a submission, or into a `NoList` if it has no list."""
    used_ids = {id(value) for value in entry.decklist.source_values}
    submission = Submission(
        text=entry.decklist.text,
        player=entry.player,
        place=place,
        rows=list(enumerate(entry.decklist.rows, 1)),
        beside=list(_collect_other_text("", entry.value, used_ids)),
        is_from_an_event=bool(place),
    )
    return skip_if_no_list(submission)


def _find_entries(value: Any) -> Iterator[_Entry]:
    """Yield each player's entry, at any depth of a JSON value.

    A player with no list counts too, if they stand beside one who has a list, or have a key for it.
    """
    if decklist := _parse_list(value):
        yield _Entry(_parse_player(value), decklist, value)
    elif isinstance(value, list) and _is_array_of_players(value):
        for item in value:
            yield _Entry(_parse_player(item), _parse_list(item) or _JsonList(), item)
    elif isinstance(value, dict) and _is_keyed_by_player(value):
        for key, item in value.items():
            player_of_key = Player.of(id=key) if key.isdigit() else Player.of(key)
            is_link = isinstance(item, str) and has_link_or_attachment(item)
            decklist = _parse_list(item)
            if decklist or is_link or not item or _has_unusable_list(item):
                player = _parse_player(item).completed_by(player_of_key)
                yield _Entry(player, decklist or _JsonList(), item)
            else:
                yield from _find_entries(item)
    elif isinstance(value, dict | list):
        for child in _list_children(value):
            if not isinstance(child, str):
                yield from _find_entries(child)


def _list_children(value: dict[str, Any] | list[Any]) -> Iterable[Any]:
    """Return the values of a JSON object, or the items of an array."""
    return value.values() if isinstance(value, dict) else value


def _is_array_of_players(items: list[Any]) -> bool:
    """Return whether some item has a decklist, or every item has a key for a missing one."""
    return any(map(_parse_list, items)) or all(map(_has_unusable_list, items))


def _is_keyed_by_player(value: dict[str, Any]) -> bool:
    """Return whether an object maps players' names or IDs to their lists.

    One list under a key in lower case, such as `data`, is only wrapped.
    """
    keys = [key for key, child in value.items() if _parse_list(child)]
    return len(keys) > 1 or any(not key[:1].islower() for key in keys)


def _parse_list(value: Any) -> _JsonList | None:
    """Return the decklist that a JSON value is, or has under a key such as `deck`, or else None."""
    if isinstance(value, str):
        return _JsonList(value, source_values=[value]) if holds_a_list(value) else None
    if isinstance(value, list) and value and all(map(_parse_card, value)):
        return _JsonList(rows=list(map(_parse_row, value)), source_values=[value])
    if not isinstance(value, dict):
        return None
    rows: list[CardCells | str] = []
    arrays = []
    for key, cards in value.items():
        section = section_of(key) if isinstance(cards, list) else None
        if section and any(map(_parse_card, cards)):
            rows += [f"{section}:", *map(_parse_row, cards)]
            arrays.append(cards)
    if rows:
        return _JsonList(rows=rows, source_values=arrays)
    for key, child in value.items():
        if _is_list_key(key) and (decklist := _parse_list(child)):
            return decklist
    return None


def _is_list_key(key: str) -> bool:
    """Return whether a JSON key names a decklist, as `deck`, `decklist` and `cards` do."""
    words = parse_title(key)
    return words.says(Meaning.DECK, Meaning.CARD) or words.says(Meaning.CARD)


def _has_unusable_list(value: Any) -> bool:
    """Return whether a JSON object has a key such as `decklist`, but no list that can be read."""
    if not isinstance(value, dict):
        return False
    has_list_key = any(_is_list_key(key) and "list" in key.lower() for key in value)
    return has_list_key and not _parse_list(value)


def _parse_card(value: Any) -> CardCells | None:
    """Return the card in a JSON object with a count and a name or a print, or else None."""
    keys = _find_card_keys(tuple(value)) if isinstance(value, dict) else None
    if not keys or isinstance(value.get(keys[1]), dict | list):
        return None
    copies, name, code, number = (clean_cell(_flatten_to_text(value.get(key))) for key in keys)
    others = [
        other.text
        for key in value
        if key not in keys
        for other in _collect_other_text(key, value[key], set())
    ]
    return CardCells(copies, RowCard(name, (code,) if code else (), number), tuple(others))


@lru_cache(maxsize=256)
def _find_card_keys(keys: tuple[str, ...]) -> Sequence[str | None] | None:
    """Return which keys hold a card's count, name, set and number, with None for a missing one.

    Return None if these are not the keys of a card, or one of them names a deck.
    """
    count, name, set_code, number = (
        next((key for key in keys if rate_title(key, role) is Fit.PLAIN), None)
        for role in _CARD_ROLES
    )
    is_card = count and (name or (set_code and number))
    if not is_card or any(parse_title(key).says(Meaning.DECK) for key in keys):
        return None
    return count, name, set_code, number


def _parse_row(value: Any) -> CardCells | str:
    """Return an item of a list as a card, or as a line of text if it is not one."""
    return _parse_card(value) or _flatten_to_text(value)


def _flatten_to_text(value: Any) -> str:
    """Return all the words and figures in a JSON value as one line, without its keys."""
    if isinstance(value, dict | list):
        return " ".join(map(_flatten_to_text, _list_children(value)))
    return "" if value is None else " ".join(str(value).split())


def _collect_other_text(key: str, value: Any, used_ids: set[int]) -> Iterator[ExtraCell]:
    """Yield every key and string that is not part of the list, to be searched for stray cards.

    Each comes with any figure that may be its count. `used_ids` has the `id` of the list's values.
    """
    if id(value) in used_ids:
        return
    if card := _parse_card(value):
        yield ExtraCell(key, " ".join([card.copies, str(card.card), *card.others]))
    elif isinstance(value, dict):
        for child_key, child in value.items():
            text = f"{child_key}: {child}" if isinstance(child, int) else child_key
            yield ExtraCell(key or child_key, text)
            yield from _collect_other_text(child_key, child, used_ids)
    elif isinstance(value, list) and {type(item) for item in value} == {int, str}:
        yield ExtraCell(key, _flatten_to_text(value))
    elif isinstance(value, list):
        for item in value:
            yield from _collect_other_text(key, item, used_ids)
    elif value is True:
        yield ExtraCell(key, key)
    elif isinstance(value, str):
        is_detail = bool(find_detail_role(key)) or parse_title(key).has(Meaning.DETAIL)
        yield ExtraCell(key, value, is_detail)


def _parse_player(value: Any) -> Player:
    """Return the player whose details a JSON object holds, directly or under a `player` key."""
    fields = dict(value) if isinstance(value, dict) else {}
    for key, child in list(fields.items()):
        if isinstance(child, dict) and parse_title(key).says(Meaning.PLAYER):
            fields |= child
    details: dict[ColumnRole | None, str] = {}
    texts = {key: str(child) for key, child in fields.items() if isinstance(child, str | int)}
    # `player` is read last. At Limitless it is a user name, and at an event it may be the ID.
    for key in sorted(texts, key=lambda key: parse_title(key).says(Meaning.PLAYER)):
        role, text = find_detail_role(key), texts[key]
        if role is ColumnRole.PLAYER and text.isdigit():
            role = ColumnRole.PLAYER_ID
        if not parse_title(key).says(Meaning.ID) or is_a_player_id(text):
            details.setdefault(role, text)
    return Player.from_details(details)
