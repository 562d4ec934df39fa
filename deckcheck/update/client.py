"""Send requests to TCGdex, with pauses, deadlines and retries, and validate its replies."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from http import HTTPStatus
from importlib.metadata import version
from time import sleep
from typing import Any, NamedTuple, TypeVar
from urllib.parse import quote

import requests
import urllib3
from pydantic import ValidationError

from deckcheck.support import DeckcheckError, shortened
from deckcheck.text.schema import describe_mistake
from deckcheck.update.replies import (
    CardRecord,
    InvalidRecord,
    NameRecord,
    PricedCard,
    Pricing,
    Record,
    Reply,
    SetDetails,
    SetRecord,
)

PAGE_SIZE = 3000
_PAUSE_SECONDS = 0.5
_LOOPBACK = ("127.0.0.1", "localhost", "[::1]")

_SETS = (
    "query Sets { sets { id name releaseDate serie { id } cardCount { official } cards { id } } }"
)
# Paging fails without `filters: {}`, and hosts differ in their order without the sort.
_CARDS = """query Cards($page: Int!, $size: Int!) {
  cards(filters: {}, sort: {field: "id", order: "ASC"},
        pagination: {page: $page, itemsPerPage: $size}) {
    id localId name category stage suffix trainerType energyType rarity regulationMark hp types
    evolveFrom attacks { name cost damage effect } abilities { type name effect } effect
    weaknesses { type value } resistances { type value } retreat set { id }
  }
}"""
_NAMES = "query Names($lang: String!) { cards @locale(lang: $lang) { id name } }"

Model = TypeVar("Model", bound=Record)
Answer = TypeVar("Answer")


class RetryPolicy(NamedTuple):
    """The timeouts and retries to allow a service that is in trouble. All times are in seconds."""

    reply: float  # The deadline for each whole reply.
    connection: float = 15
    # If set, this is the deadline until the service first answers, and it gets only one try.
    first_reply: float | None = None
    waits: tuple[float, ...] = (1, 4)  # The wait before each retry, unless the service names one.
    longest_wait: float = 60


# This is for an automatic download, which must not keep a verdict waiting.
IMPATIENT = RetryPolicy(reply=30, connection=3, first_reply=8, waits=(1,), longest_wait=3)


class TemporaryError(DeckcheckError):
    """A temporary failure, after which the request is worth retrying."""

    def __init__(self, message: str, retry_after: str = "") -> None:
        super().__init__(message)
        self.wait: float | None = None
        with suppress(urllib3.exceptions.InvalidHeader, ValueError, OverflowError):
            self.wait = urllib3.Retry().parse_retry_after(retry_after)


class Client:
    """A client for TCGdex's API.

    The requests library takes the proxy from the environment, and the certificates from certifi.
    """

    def __init__(self, url: str, patience: RetryPolicy) -> None:
        try:
            address = urllib3.util.parse_url(url)
        except urllib3.exceptions.LocationParseError:
            address = urllib3.util.Url()
        if address.scheme not in ("http", "https") or not address.host:
            raise DeckcheckError(f"'{url}' is not an http or https address")
        self._url = url.rstrip("/")
        self._patience = patience
        self._has_answered = False
        self._pause = 0 if address.host in _LOOPBACK else _PAUSE_SECONDS
        self._session = requests.Session()
        self._session.headers["Accept"] = "application/json"
        self._session.headers["User-Agent"] = f"deckcheck/{version('deckcheck')}"
        # requests takes the `localhost` of a bare `localhost:3128` for a scheme.
        proxies = requests.utils.get_environ_proxies(url)
        self._proxies = {
            key: proxy if "://" in proxy else f"http://{proxy}"
            for key, proxy in proxies.items()
            if key != "no"
        }

    def fetch_sets(self) -> list[SetRecord | InvalidRecord]:
        """Fetch every set, with the ids of its cards."""
        return self._fetch_records("Sets", _SETS, {}, "sets", SetRecord)

    def fetch_cards(self, page: int) -> list[CardRecord | InvalidRecord]:
        """Fetch one page of cards. The first page is number 1."""
        variables = {"page": page, "size": PAGE_SIZE}
        return self._fetch_records("Cards", _CARDS, variables, "cards", CardRecord)

    def fetch_names(self, language: str) -> list[NameRecord | InvalidRecord]:
        """Fetch the name of every card in a language, such as `de`."""
        return self._fetch_records("Names", _NAMES, {"lang": language}, "cards", NameRecord)

    def fetch_set_code(self, set_id: str) -> str:
        """Fetch a set's official abbreviation, such as `TWM`, or return "" if it has none."""

        def fetch_once() -> str:
            response = self._request("GET", f"/v2/en/sets/{quote(set_id, safe='')}")
            if response.status_code == HTTPStatus.NOT_FOUND:
                return ""
            abbreviation = _parse_response(response, SetDetails).abbreviation
            if abbreviation and abbreviation.official:
                return abbreviation.official
            return ""

        return self._call_with_retries(fetch_once)

    def fetch_pricing(self, card_id: str) -> Pricing:
        """Fetch what TCGdex knows of a print's prices, which may be nothing."""

        def fetch_once() -> Pricing:
            response = self._request("GET", f"/v2/en/cards/{quote(card_id, safe='')}")
            if response.status_code == HTTPStatus.NOT_FOUND:
                return Pricing()
            return _parse_response(response, PricedCard).pricing or Pricing()

        return self._call_with_retries(fetch_once)

    def _fetch_records(
        self, operation: str, query: str, variables: object, key: str, model: type[Model]
    ) -> list[Model | InvalidRecord]:
        """Run a GraphQL query, and parse each item of the list under `key` as a `model`."""

        def fetch_once() -> list[Any]:
            body = {"operationName": operation, "query": query, "variables": variables}
            reply = _parse_response(self._request("POST", "/v2/graphql", body), Reply)
            # A usable reply can have errors too: a nameless attack is null, but its card is there.
            items = (reply.data or {}).get(key)
            if items is None:
                cause = reply.errors[0].message if reply.errors else f"no list of {key}"
                raise TemporaryError(f"TCGdex answered with an error: {shortened(cause, 200)}")
            return items

        return [_parse_record(item, model) for item in self._call_with_retries(fetch_once)]

    def _request(self, method: str, path: str, body: object = None) -> requests.Response:
        """Send one request, and return the response whatever its HTTP status.

        Raise `DeckcheckError` if none comes in time, or `TemporaryError` if a retry may help.
        """
        if self._pause:
            sleep(self._pause)
        reply: Future[requests.Response] = Future()
        first_reply = None if self._has_answered else self._patience.first_reply
        timeout = first_reply or self._patience.reply

        def send_request() -> None:
            """Send the request, and put its response or its error into `reply`."""
            try:
                limits = (min(timeout, self._patience.connection), timeout)
                reply.set_result(
                    self._session.request(
                        method,
                        self._url + path,
                        json=body,
                        timeout=limits,
                        proxies=dict(self._proxies),
                    )
                )
            except Exception as error:
                reply.set_exception(error)

        # A socket's timeout starts anew with each byte, so a reply that drips needs a deadline.
        threading.Thread(target=send_request, daemon=True).start()
        try:
            response = reply.result(timeout)
        except (OSError, ValueError, urllib3.exceptions.HTTPError) as error:
            message = f"{self._url} {_describe_failure(error)}"
            if first_reply or isinstance(error, requests.exceptions.SSLError | ValueError):
                raise DeckcheckError(message) from error
            raise TemporaryError(message) from error
        self._has_answered = True
        return response

    def _call_with_retries(self, fetch: Callable[[], Answer]) -> Answer:
        """Call `fetch`, and after a temporary failure wait and retry as the patience allows."""
        for usual_wait in self._patience.waits:
            try:
                return fetch()
            except TemporaryError as error:
                wait = usual_wait if error.wait is None else error.wait
                sleep(min(wait, self._patience.longest_wait))
        return fetch()


def _parse_response(response: requests.Response, model: type[Model]) -> Model:
    """Parse a response's JSON as a `model`. Raise an error if its status or its body is bad."""
    status = response.status_code
    retry_after = response.headers.get("Retry-After", "")
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        raise TemporaryError("TCGdex's rate limit was reached (HTTP 429); try later", retry_after)
    if status != HTTPStatus.OK:
        message = f"TCGdex answered HTTP {status} {response.reason}".rstrip()
        if status >= HTTPStatus.INTERNAL_SERVER_ERROR or status == HTTPStatus.REQUEST_TIMEOUT:
            raise TemporaryError(message, retry_after)
        raise DeckcheckError(message)
    try:
        return model.model_validate_json(response.content)
    except ValidationError as error:
        # A reply with no stated length can be cut short unnoticed.
        mistake = describe_mistake(error.errors()[0])
        raise TemporaryError(f"TCGdex sent a reply that cannot be used: {mistake}") from error


def _parse_record(item: Any, model: type[Model]) -> Model | InvalidRecord:
    """Parse one item of a reply as a `model`, or return a record of what is wrong with it."""
    try:
        return model.model_validate(item)
    except ValidationError as error:
        item_id = str(item.get("id", "")) if isinstance(item, dict) else ""
        return InvalidRecord(item_id, describe_mistake(error.errors()[0]))


def _describe_failure(error: Exception) -> str:
    """Describe a network error in our own words, since the library's may hold a proxy password."""
    match error:
        case (
            requests.exceptions.ProxyError()
            | requests.exceptions.InvalidURL()
            | requests.exceptions.InvalidSchema()
        ):
            return "cannot be reached through the proxy; check HTTPS_PROXY and NO_PROXY"
        case requests.exceptions.SSLError():
            return "has a certificate that is not trusted; REQUESTS_CA_BUNDLE can name others"
        case TimeoutError() | requests.Timeout():
            return "timed out"
        case requests.exceptions.ChunkedEncodingError():
            return "cut its reply off"
        case requests.ConnectionError():
            return "refused the connection or cannot be reached; check the network"
    return f"failed with {type(error).__name__}"
