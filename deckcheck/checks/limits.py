"""The contents of limits.yaml."""

from pathlib import Path
from typing import NamedTuple

from deckcheck.cards.card import Tag
from deckcheck.cards.names import limit_key
from deckcheck.support.data import load_builtin


class Limit(NamedTuple):
    tag: Tag
    most: int
    per: str
    code: str
    what: str
    counts: str = ""


_DATA = load_builtin(Path(__file__).with_name("limits.yaml"))
LIMITS = [Limit(**{**record, "tag": Tag(record["tag"])}) for record in _DATA["limits"]]
EXCLUSIVE_NAMES = [frozenset(map(limit_key, names)) for names in _DATA["exclusive"]]
