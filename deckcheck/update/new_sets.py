"""Describe the sets that TCGdex has but sets.yaml does not, for the downloaded table to store."""

import datetime
import re
from collections.abc import Callable, Sequence
from typing import Any

from deckcheck.cards.facts import clean_text
from deckcheck.cards.sets import CLASSIC_COLLECTION, SetTable, known_sets
from deckcheck.support import grouped
from deckcheck.update.normaliser import read_regulation_mark
from deckcheck.update.replies import CardRecord, SetRecord


def build_new_set_records(
    listed_sets: Sequence[SetRecord],
    cards: Sequence[CardRecord],
    fetch_set_code: Callable[[str], str],
    today: datetime.date,
) -> list[dict[str, Any]]:
    """Return a record like those in sets.yaml for each listed set that the file does not know.

    A record whose code is already taken only adds its id to that set. That happens with a gallery,
    or with a set that was renamed.
    """
    known = SetTable(known_sets())
    release_dates = {card_set.code: card_set.released for card_set in known}
    marks_seen = set(known.mark_dates)
    cards_by_set = grouped((card.set.id, card) for card in cards)
    new_sets = [listed for listed in listed_sets if not known.by_id(listed.id)]
    new_sets.sort(key=lambda new_set: (new_set.release_date or today, -len(new_set.cards)))
    records = []
    for new_set in new_sets:
        released = new_set.release_date or today
        official_code, _, subset = _clean_set_code(fetch_set_code(new_set.id)).partition(":")
        numberings = known.by_code(official_code)
        code = numberings[0].set.code if numberings else official_code
        if not code or release_dates.get(code, released) != released:
            code = _clean_set_code(new_set.id)
        record: dict[str, Any] = {"code": code, "name": clean_text(new_set.name)}
        record["released"] = release_dates.setdefault(code, released).isoformat()
        if not new_set.release_date:
            record["legal"] = record["released"]
        if "Classic Collection" in new_set.name:
            subset = CLASSIC_COLLECTION
        if subset:
            record["subset"] = subset
            record["subset_ids"] = [new_set.id]
        else:
            record["ids"] = [new_set.id]
        if "promo" in new_set.name.lower():
            record["promo"] = True
        else:
            official_count = new_set.card_count.official if new_set.card_count else None
            record["size"] = official_count or 0
            marks = map(read_regulation_mark, cards_by_set.get(new_set.id, ()))
            newest_mark = max(marks, default="")
            if newest_mark > max(marks_seen):
                record["new_mark"] = newest_mark
                marks_seen.add(newest_mark)
        records.append(record)
    return records


def _clean_set_code(text: str) -> str:
    """Return the text in capitals, without the characters that a set code cannot have."""
    return re.sub(r"[^A-Z0-9.:-]", "", text.upper())
