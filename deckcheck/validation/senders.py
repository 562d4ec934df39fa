"""Notices a player who has sent a second list."""

import os

from deckcheck.decklist.details import NOBODY
from deckcheck.sources.submission import label_of
from deckcheck.validation.reading import LoadedDeck


class Senders:
    def __init__(self) -> None:
        self._by_id: dict[str, str] = {}
        self._by_name: dict[str, str] = {}
        self._with_no_id: dict[str, str] = {}

    def earlier_list(self, deck: LoadedDeck) -> str:
        """Where this player's first list was, unless this is it. Only IDs tell namesakes apart."""
        # Outside an event's file, a `Name:` may well be the deck's, or one owner's.
        id, name = (
            deck.player.id,
            "" if deck.submission.is_plain_file else deck.player.name.casefold(),
        )
        if not (id or name):
            return ""
        namesakes = self._with_no_id if id else self._by_name
        earlier = self._by_id.get(id) or namesakes.get(name, "")
        first = earlier or label_of(os.path.basename(deck.path), NOBODY, deck.place)
        if id:
            self._by_id.setdefault(id, first)
        if name:
            self._by_name.setdefault(name, first)
        if not id:
            self._with_no_id.setdefault(name, first)
        return earlier
