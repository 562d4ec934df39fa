"""Set records for the sets that TCGdex has and sets.yaml does not know yet."""

import datetime
import re
from collections.abc import Callable, Sequence
from typing import Any

from deckcheck.cards.facts import cell
from deckcheck.cards.sets import CLASSIC_COLLECTION, SetTable, known_sets
from deckcheck.support import grouped
from deckcheck.update.normaliser import regulation_mark
from deckcheck.update.replies import CardRecord, SetRecord


def describe_new_sets(
    listed: Sequence[SetRecord],
    cards: Sequence[CardRecord],
    abbreviation: Callable[[str], str],
    today: datetime.date,
) -> list[dict[str, Any]]:
    """A record whose code is taken adds ids to that set: a gallery, or a set that was renamed."""
    known = SetTable(known_sets())
    released = {each.code: each.released for each in known}
    marks_seen = set(known.mark_dates)
    cards_by_set = grouped((card.set.id, card) for card in cards)
    records = []
    new = [each for each in listed if not known.by_id(each.id)]
    for each in sorted(new, key=lambda each: (each.release_date or today, -len(each.cards))):
        day = each.release_date or today
        official, _, subset = _as_code(abbreviation(each.id)).partition(":")
        alias = known.by_code(official)
        code = alias[0].set.code if alias else official
        if not code or released.get(code, day) != day:
            code = _as_code(each.id)
        record: dict[str, Any] = {"code": code, "name": cell(each.name)}
        record["released"] = released.setdefault(code, day).isoformat()
        if not each.release_date:
            record["legal"] = record["released"]
        if "Classic Collection" in each.name:
            subset = CLASSIC_COLLECTION
        record |= {"subset": subset, "subset_ids": [each.id]} if subset else {"ids": [each.id]}
        if "promo" in each.name.lower():
            record["promo"] = True
        else:
            record["size"] = (each.card_count and each.card_count.official) or 0
            newest = max(map(regulation_mark, cards_by_set.get(each.id, ())), default="")
            if newest > max(marks_seen):
                record["new_mark"] = newest
                marks_seen.add(newest)
        records.append(record)
    return records


def _as_code(text: str) -> str:
    return re.sub(r"[^A-Z0-9.:-]", "", text.upper())
