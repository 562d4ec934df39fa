"""Limitless's and RK9's JSON: one list, an array of players, or whole standings."""

import json
from collections.abc import Iterator
from typing import Any

from deckcheck.cards.names import fold
from deckcheck.decklist.details import Player
from deckcheck.decklist.lines import tidy
from deckcheck.decklist.tables import Columns, card_row
from deckcheck.events.columns import full_name, is_an_id, unless_a_placeholder
from deckcheck.events.submission import Submission, holds_a_list, pasted, points_elsewhere

_LIST_KEYS = ("decklist", "decklists", "list", "deck", "cards")
_SECTIONS = {"pokemon": "Pokémon", "trainer": "Trainer", "energy": "Energy"}


def submissions_in_json(text: str) -> list[Submission] | None:
    """None if the text is not JSON with a list or a player in it."""
    try:
        found = list(_players(json.loads(text)))
    except (ValueError, RecursionError):
        return None
    if not found:
        return None
    places = (f"entry {n}" if len(found) > 1 else "" for n in range(1, len(found) + 1))
    return [
        pasted(text, player, place) for (player, text), place in zip(found, places, strict=True)
    ]


def _players(value: Any) -> Iterator[tuple[Player, str]]:
    """Wherever they stand. One with no list counts if it stands beside one who has a list."""
    if text := _list_in(value):
        yield _player(value), text
    elif isinstance(value, list) and (any(map(_list_in, value)) or all(map(_lacks_a_list, value))):
        for item in value:
            yield _player(item), _list_in(item) or _link_in(item)
    elif isinstance(value, dict) and _is_keyed_by_player(value):
        for key, item in value.items():
            keyed = Player.of("", key, "") if key.isdigit() else Player.of(key, "", "")
            if (text := _list_in(item) or _link_in(item)) or not item or _lacks_a_list(item):
                yield _player(item).completed_by(keyed), text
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


def _list_in(value: Any) -> str:
    if isinstance(value, str):
        return value if holds_a_list(value) else ""
    if isinstance(value, list) and value and all(map(_is_a_card, value)):
        return "\n".join(map(_card_line, value))
    if not isinstance(value, dict):
        return ""
    fields = _fields(value)
    blocks = [
        "\n".join([f"{_SECTIONS[key.removesuffix('s')]}:", *map(_card_line, cards)])
        for key, cards in fields.items()
        if key.removesuffix("s") in _SECTIONS
        and isinstance(cards, list)
        and any(map(_is_a_card, cards))
    ]
    texts = (_list_in(fields[key]) for key in _LIST_KEYS if key in fields)
    return "\n".join(blocks) or next(filter(None, texts), "")


def _lacks_a_list(value: Any) -> bool:
    return isinstance(value, dict) and "decklist" in value and not _list_in(value)


def _link_in(value: Any) -> str:
    if isinstance(value, str):
        return value if points_elsewhere(value) else ""
    link = value.get("decklist") if isinstance(value, dict) else None
    return link if isinstance(link, str) else ""


def _is_a_card(value: Any) -> bool:
    return (
        isinstance(value, dict)
        and "name" in value
        and not value.keys().isdisjoint(("count", "quantity", "amount"))
    )


def _card_line(card: Any) -> str:
    if not isinstance(card, dict):
        return f"? {tidy(str(card))}"
    count = card.get("count", card.get("quantity", card.get("amount")))
    cells = [
        tidy(str(cell)) if cell is not None else ""
        for cell in (count, *map(card.get, ("name", "set", "number")))
    ]
    row = card_row(cells, Columns(0, 1, 2, 3))
    return f"? {row.content}" if row.lacks_count else row.content


def _player(value: Any) -> Player:
    fields = _fields(value) if isinstance(value, dict) else {}
    if isinstance(fields.get("player"), dict):
        fields = fields | _fields(fields["player"])

    def first(*keys: str) -> str:
        return next(
            (str(fields[key]) for key in keys if isinstance(fields.get(key), str | int)), ""
        )

    # At Limitless `player` is a user name, and at an event it may be the Player ID.
    id = first("playerid", "popid") or (first("player") if first("player").isdigit() else "")
    id = unless_a_placeholder(id) or (first("id") if is_an_id(first("id")) else "")
    given, family = first("firstname", "givenname"), first("lastname", "familyname", "surname")
    whole = "" if given and family else first("playername", "fullname", "name")
    name = full_name([given, whole, family])
    return Player.of(name.strip() or first("player"), id, first("birthdate", "dateofbirth", "dob"))


def _fields(value: dict[str, Any]) -> dict[str, Any]:
    return {fold(key): inner for key, inner in value.items()}
