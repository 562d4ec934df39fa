"""Work out a print's id and picture URL at TCGdex, so that prices and reports need no search."""

import datetime
import re
from urllib.parse import quote

from deckcheck.cards.card import Card
from deckcheck.cards.sets import CardSet, SetTable

PICTURE_HOST = "https://assets.tcgdex.net"

# Most set ids start with their series. Any other set belongs to the series that was current then.
_SERIES = r"base|gym|neo|lc|ecard|ex|pop|tk|dp|pl|hgss|col|bw|xy|sm|swsh|sv|me|misc"
_OTHER_SERIES = {r"\d{4}.*": "mc", "np": "pop"}  # McDonald's sets, and the Nintendo promos.
_SMALLEST_MAIN_SET = 60
_THREE_DIGITS_SINCE = datetime.date(2022, 2, 25)  # Brilliant Stars.
# The sets whose numbers have more or fewer digits than their age suggests, by their ids.
_UNUSUAL_DIGIT_COUNTS = {
    r"swshp|swsh4\.5sv|cel25cc|miscp": 3,
    r"dpp|hgssp|bwp|xyp|smp": 2,
    r"\d{4}.*|mfb|sma|bw11|g1": 1,
}


def tcgdex_id(card: Card, sets: SetTable) -> str | None:
    """Return a print's id, such as `sv01-036`, or None if its set is not known to TCGdex."""
    parts = _find_set_id_and_number(card, sets)
    return "-".join(parts) if parts else None


def picture_url(card: Card, sets: SetTable) -> str | None:
    """Return the URL of a print's picture, or None if its set is not known to TCGdex.

    The URL is only worked out, so TCGdex may have no picture there.
    """
    parts = _find_set_id_and_number(card, sets)
    if not parts:
        return None
    series = _find_series_id(sets[card.set], sets)
    path = "/".join(quote(part, safe="") for part in (series, *parts))
    return f"{PICTURE_HOST}/en/{path}/low.webp"


def _find_set_id_and_number(card: Card, sets: SetTable) -> tuple[str, str] | None:
    """Return a print's set id and zero-padded number as TCGdex writes them, or None if unknown."""
    if card.set not in sets or not sets[card.set].ids or not card.number:
        return None
    card_set = sets[card.set]
    is_in_gallery = bool(card_set.subset) and card.number.startswith(card_set.subset)
    set_id = card_set.subset_ids[0] if is_in_gallery and card_set.subset_ids else card_set.ids[0]
    number = re.fullmatch(r"([A-Z]*)(\d+)([a-z]?)", card.number)
    if not number:
        return set_id, card.number
    prefix, digits, suffix = number.groups()
    width = _count_digits(set_id, card_set.released, is_in_gallery)
    return set_id, f"{prefix or card_set.prefix}{digits.zfill(width)}{suffix}"


def _count_digits(set_id: str, released: datetime.date, is_in_gallery: bool) -> int:
    """Return the number of digits to which TCGdex pads the card numbers of a set."""
    for id_pattern, digit_count in _UNUSUAL_DIGIT_COUNTS.items():
        if re.fullmatch(id_pattern, set_id):
            return digit_count
    if is_in_gallery:
        return 2
    return 3 if released >= _THREE_DIGITS_SINCE else 1


def _find_series_id(card_set: CardSet, sets: SetTable) -> str:
    """Return TCGdex's id of the series that a set belongs to, such as `sv`."""
    set_id = card_set.ids[0]
    for id_pattern, series in _OTHER_SERIES.items():
        if re.fullmatch(id_pattern, set_id):
            return series
    if match := re.match(_SERIES, set_id):
        return match[0]
    main_sets = (other for other in sets if other.ids and other.size >= _SMALLEST_MAIN_SET)
    earlier_sets = [other for other in main_sets if other.released <= card_set.released]
    for earlier_set in reversed(earlier_sets):
        if match := re.match(_SERIES, earlier_set.ids[0]):
            return match[0]
    return "misc"
