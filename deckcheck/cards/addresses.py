"""Works out what TCGdex calls a print, so that its price and its picture need no look-up."""

import datetime
import re
from urllib.parse import quote

from deckcheck.cards.card import Card
from deckcheck.cards.sets import CardSet, SetTable

PICTURE_HOST = "https://assets.tcgdex.net"

# Most sets' ids start with their series. Any other set belongs to the series of its day.
_SERIES = r"base|gym|neo|lc|ecard|ex|pop|tk|dp|pl|hgss|col|bw|xy|sm|swsh|sv|me|misc"
_OTHER_SERIES = {r"\d{4}.*": "mc", "np": "pop"}  # McDonald's sets, and the Nintendo promos.
_SMALLEST_MAIN_SET = 60
_THREE_DIGITS_SINCE = datetime.date(2022, 2, 25)  # Brilliant Stars.
# The sets whose numbers have more or fewer digits than their age suggests, by their ids.
_DIGITS = {
    r"swshp|swsh4\.5sv|cel25cc|miscp": 3,
    r"dpp|hgssp|bwp|xyp|smp": 2,
    r"\d{4}.*|mfb|sma|bw11|g1": 1,
}


def tcgdex_id(card: Card, sets: SetTable) -> str | None:
    """Return a print's id, such as `sv01-036`, or None if its set is not known to TCGdex."""
    parts = _set_and_number(card, sets)
    return "-".join(parts) if parts else None


def picture_url(card: Card, sets: SetTable) -> str | None:
    """Return the address of a print's picture. TCGdex may have none there."""
    parts = _set_and_number(card, sets)
    if not parts:
        return None
    path = "/".join(quote(part, safe="") for part in (_series(sets[card.set], sets), *parts))
    return f"{PICTURE_HOST}/en/{path}/low.webp"


def _set_and_number(card: Card, sets: SetTable) -> tuple[str, str] | None:
    if card.set not in sets or not sets[card.set].ids or not card.number:
        return None
    card_set = sets[card.set]
    is_in_a_gallery = bool(card_set.subset) and card.number.startswith(card_set.subset)
    set_id = (card_set.subset_ids if is_in_a_gallery and card_set.subset_ids else card_set.ids)[0]
    number = re.fullmatch(r"([A-Z]*)(\d+)([a-z]?)", card.number)
    if not number:
        return set_id, card.number
    usual = 2 if is_in_a_gallery else 3 if card_set.released >= _THREE_DIGITS_SINCE else 1
    widths = (width for ids, width in _DIGITS.items() if re.fullmatch(ids, set_id))
    digits = number[2].zfill(next(widths, usual))
    return set_id, f"{number[1] or card_set.prefix}{digits}{number[3]}"


def _series(card_set: CardSet, sets: SetTable) -> str:
    set_id = card_set.ids[0]
    for ids, series in _OTHER_SERIES.items():
        if re.fullmatch(ids, set_id):
            return series
    if found := re.match(_SERIES, set_id):
        return found[0]
    main_sets = (other for other in sets if other.ids and other.size >= _SMALLEST_MAIN_SET)
    earlier = [other for other in main_sets if other.released <= card_set.released]
    matches = (re.match(_SERIES, other.ids[0]) for other in reversed(earlier))
    return next((found[0] for found in matches if found), "misc")
