"""Ask TCGdex what each print costs, for `missing --prices`, and keep its replies for a day."""

import datetime
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from decimal import Decimal
from typing import NamedTuple
from urllib.parse import quote

from deckcheck.cards.addresses import tcgdex_id
from deckcheck.cards.card import Card
from deckcheck.formats.rules import FormatOnDay
from deckcheck.support import DeckcheckError
from deckcheck.support.files import write_atomically
from deckcheck.update.client import IMPATIENT, Client
from deckcheck.update.replies import Pricing
from deckcheck.validation import environment
from deckcheck.validation.listener import Progress

_SOURCES = {"EUR": "Cardmarket's trend prices", "USD": "TCGplayer's market prices"}
_PRINTS_TO_COMPARE = 3
_CACHE_LIFETIME = datetime.timedelta(days=1)
_CENT = Decimal("0.01")
_HIGHEST_PRICE = 1e9


class Price(NamedTuple):
    """What one copy of a print costs."""

    amount: Decimal
    card: Card
    as_of: str  # The day on which the source last updated it, or "" if it does not say.


class Bill(NamedTuple):
    """What a shopping list costs."""

    prices: Sequence[Price | None]  # One for each item. None means that no price is known.
    total: Decimal
    unpriced: int  # The copies that the total leaves out.
    currency: str
    source: str
    as_of: str  # The day of the oldest price.


class PriceList:
    """A source of prices in one currency. After the service fails once, it is not asked again."""

    def __init__(self, currency: str, rules: FormatOnDay) -> None:
        self.currency = currency
        self.failure = ""  # The error from the service, once it has failed.
        self._rules = rules
        self._client = Client(environment.tcgdex_url(), IMPATIENT)

    def bill_for(self, wanted: Sequence[tuple[Sequence[Card], int]], progress: Progress) -> Bill:
        """Price a shopping list. Each item is the cards that would do, and a number of copies."""
        prices, total, unpriced = [], Decimal(), 0
        for done, (cards, copies) in enumerate(wanted, 1):
            known = filter(None, map(self._look_up_price, self._prints_to_compare(cards)))
            cheapest = min(known, key=lambda price: price.amount, default=None)
            prices.append(cheapest)
            if cheapest:
                total += cheapest.amount * copies
            else:
                unpriced += copies
            progress(done, len(wanted))
        as_of = min((price.as_of for price in prices if price and price.as_of), default="")
        return Bill(prices, total, unpriced, self.currency, _SOURCES[self.currency], as_of)

    def _prints_to_compare(self, cards: Sequence[Card]) -> list[Card]:
        """Return the prints that are likely to be cheapest: the plain ones of the newest sets."""
        rules, sets = self._rules, self._rules.cards.sets
        if not cards:
            return []
        chosen = next(filter(rules.allows, cards), cards[0])
        reprints = rules.cards.reprints(chosen)
        prints = list(filter(rules.allows, reprints)) or reprints
        on_sale = (card for card in prints if tcgdex_id(card, sets))
        return sorted(on_sale, key=sets.is_special_print)[:_PRINTS_TO_COMPARE]

    def _look_up_price(self, card: Card) -> Price | None:
        """Return the price of a print in its cheapest finish, or None if the source has none."""
        pricing = self._fetch_pricing(tcgdex_id(card, self._rules.cards.sets) or "")
        amounts: Iterable[object] = []
        updated: object = None
        if self.currency == "EUR" and pricing.cardmarket:
            amounts, updated = [pricing.cardmarket.trend], pricing.cardmarket.updated
        elif self.currency == "USD" and pricing.tcgplayer:
            finishes = (part for part in pricing.tcgplayer.values() if isinstance(part, dict))
            amounts = [finish.get("marketPrice") for finish in finishes]
            updated = pricing.tcgplayer.get("updated")
        # The sources write 0 for a price that they lack.
        numbers = (amount for amount in amounts if isinstance(amount, int | float))
        lowest = min((number for number in numbers if 0 < number < _HIGHEST_PRICE), default=None)
        if lowest is None:
            return None
        day = re.match(r"\d{4}-\d\d-\d\d", str(updated))
        rounded = max(Decimal(str(lowest)).quantize(_CENT), _CENT)
        return Price(rounded, card, day[0] if day else "")

    def _fetch_pricing(self, card_id: str) -> Pricing:
        """Return TCGdex's prices for a print, from disk if they were saved within the last day.

        The result is empty if the service has failed.
        """
        cache_file = environment.data_folder() / "prices" / f"{quote(card_id, safe='')}.json"
        if environment.was_written_within(cache_file, _CACHE_LIFETIME):
            with suppress(OSError, ValueError):
                return Pricing.model_validate_json(cache_file.read_bytes())
        if self.failure:
            return Pricing()
        try:
            pricing = self._client.fetch_pricing(card_id)
        except DeckcheckError as error:
            self.failure = str(error)
            return Pricing()
        # If the folder is read-only, the only harm is that the next run must ask again.
        with suppress(OSError, DeckcheckError):
            cache_file.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(cache_file, pricing.model_dump_json().encode())
        return pricing
