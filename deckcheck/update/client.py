"""Polite, checked requests to TCGdex."""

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
    NameRecord,
    OddRecord,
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


class Patience(NamedTuple):
    """How long to go on with a service that is in trouble. All times are in seconds."""

    reply: float  # For each whole reply.
    connection: float = 15
    first_reply: float | None = None  # If set, a service that has not answered yet gets one try.
    waits: tuple[float, ...] = (1, 4)  # Before each further try, unless the service names its own.
    longest_wait: float = 60


# For a download that nobody asked for, which must not keep a verdict waiting.
IMPATIENT = Patience(reply=30, connection=3, first_reply=8, waits=(1,), longest_wait=3)


class PassingError(DeckcheckError):
    """A fault that another try may not meet."""

    def __init__(self, message: str, retry_after: str = "") -> None:
        super().__init__(message)
        self.wait: float | None = None
        with suppress(urllib3.exceptions.InvalidHeader, ValueError, OverflowError):
            self.wait = urllib3.Retry().parse_retry_after(retry_after)


class Client:
    """requests takes the proxy from the environment, and the certificates from certifi."""

    def __init__(self, url: str, patience: Patience) -> None:
        try:
            address = urllib3.util.parse_url(url)
        except urllib3.exceptions.LocationParseError:
            address = urllib3.util.Url()
        if address.scheme not in ("http", "https") or not address.host:
            raise DeckcheckError(f"'{url}' is not an http or https address")
        self._url, self._patience = url.rstrip("/"), patience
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

    def sets(self) -> list[SetRecord | OddRecord]:
        return self._query("Sets", _SETS, {}, "sets", SetRecord)

    def cards(self, page: int) -> list[CardRecord | OddRecord]:
        return self._query("Cards", _CARDS, {"page": page, "size": PAGE_SIZE}, "cards", CardRecord)

    def names(self, language: str) -> list[NameRecord | OddRecord]:
        return self._query("Names", _NAMES, {"lang": language}, "cards", NameRecord)

    def abbreviation(self, set_id: str) -> str:
        def ask() -> str:
            response = self._request("GET", f"/v2/en/sets/{quote(set_id, safe='')}")
            if response.status_code == HTTPStatus.NOT_FOUND:
                return ""
            abbreviation = _parsed(response, SetDetails).abbreviation
            return (abbreviation and abbreviation.official) or ""

        return self._with_retries(ask)

    def pricing(self, card_id: str) -> Pricing:
        """Return what TCGdex knows of a print's prices, which may be nothing."""

        def ask() -> Pricing:
            response = self._request("GET", f"/v2/en/cards/{quote(card_id, safe='')}")
            if response.status_code == HTTPStatus.NOT_FOUND:
                return Pricing()
            return _parsed(response, PricedCard).pricing or Pricing()

        return self._with_retries(ask)

    def _query(
        self, name: str, query: str, variables: object, key: str, model: type[Model]
    ) -> list[Model | OddRecord]:
        def ask() -> list[Any]:
            body = {"operationName": name, "query": query, "variables": variables}
            reply = _parsed(self._request("POST", "/v2/graphql", body), Reply)
            # A good reply has errors too: a nameless attack is null, and its card survives.
            if (items := (reply.data or {}).get(key)) is None:
                cause = next((each.message for each in reply.errors), f"no list of {key}")
                raise PassingError(f"TCGdex answered with an error: {shortened(cause, 200)}")
            return items

        return [_record(item, model) for item in self._with_retries(ask)]

    def _request(self, method: str, path: str, body: object = None) -> requests.Response:
        if self._pause:
            sleep(self._pause)
        reply: Future[requests.Response] = Future()
        first_reply = None if self._has_answered else self._patience.first_reply
        timeout = first_reply or self._patience.reply

        def ask() -> None:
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
        threading.Thread(target=ask, daemon=True).start()
        try:
            response = reply.result(timeout)
        except (OSError, ValueError, urllib3.exceptions.HTTPError) as error:
            is_lasting = first_reply or isinstance(error, requests.exceptions.SSLError | ValueError)
            kind = DeckcheckError if is_lasting else PassingError
            raise kind(f"{self._url} {_failure(error)}") from error
        self._has_answered = True
        return response

    def _with_retries(self, ask: Callable[[], Answer]) -> Answer:
        for usual_wait in self._patience.waits:
            try:
                return ask()
            except PassingError as error:
                wait = usual_wait if error.wait is None else error.wait
                sleep(min(wait, self._patience.longest_wait))
        return ask()


def _parsed(response: requests.Response, model: type[Model]) -> Model:
    status, retry_after = response.status_code, response.headers.get("Retry-After", "")
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        raise PassingError("TCGdex's rate limit was reached (HTTP 429); try later", retry_after)
    if status != HTTPStatus.OK:
        message = f"TCGdex answered HTTP {status} {response.reason}".rstrip()
        may_pass = (
            status >= HTTPStatus.INTERNAL_SERVER_ERROR or status == HTTPStatus.REQUEST_TIMEOUT
        )
        raise PassingError(message, retry_after) if may_pass else DeckcheckError(message)
    try:
        return model.model_validate_json(response.content)
    except ValidationError as error:
        # A reply with no stated length can be cut short unnoticed.
        mistake = describe_mistake(error.errors()[0])
        raise PassingError(f"TCGdex sent a reply that cannot be used: {mistake}") from error


def _record(item: Any, model: type[Model]) -> Model | OddRecord:
    try:
        return model.model_validate(item)
    except ValidationError as error:
        id = str(item.get("id", "")) if isinstance(item, dict) else ""
        return OddRecord(id, describe_mistake(error.errors()[0]))


def _failure(error: Exception) -> str:
    """In our own words, since the library's may hold a proxy's password."""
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
