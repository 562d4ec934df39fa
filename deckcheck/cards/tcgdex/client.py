"""Polite, checked requests to TCGdex."""

import json
import time
from collections.abc import Mapping
from importlib.metadata import version
from typing import Any, TypeVar
from urllib.parse import quote

import urllib3
from pydantic import ValidationError

from deckcheck.cards.tcgdex.replies import (
    CardRecord,
    Item,
    NameRecord,
    Record,
    Reply,
    SetDetails,
    SetRecord,
)
from deckcheck.support.errors import DeckcheckError
from deckcheck.support.schema import describe_mistake
from deckcheck.support.text import shortened

PAGE_SIZE = 3000
_PAUSE_SECONDS = 0.5
_LOOPBACK = ("127.0.0.1", "localhost", "[::1]")
_RETRIES = urllib3.Retry(
    total=2,
    backoff_factor=1,
    status_forcelist=(429, 500, 502, 503, 504),
    allowed_methods=None,
    raise_on_status=False,
    retry_after_max=60,
)

_SETS = (
    "query Sets { sets { id name releaseDate serie { id } cardCount { official } cards { id } } }"
)
# Paging fails without `filters: {}`, and hosts differ in their order without the sort.
_CARDS = """query Cards($page: Int!, $size: Int!) {
  cards(filters: {}, sort: {field: "id", order: "ASC"},
        pagination: {page: $page, itemsPerPage: $size}) {
    id localId name category stage suffix trainerType energyType rarity regulationMark hp types
    evolveFrom attacks { name cost damage effect } abilities { type name } effect
    weaknesses { type value } resistances { type value } retreat set { id }
  }
}"""
_NAMES = "query Names($lang: String!) { cards @locale(lang: $lang) { id name } }"

Model = TypeVar("Model", bound=Record)


class Client:
    def __init__(self, url: str, timeout: float, proxies: Mapping[str, str]) -> None:
        try:
            address = urllib3.util.parse_url(url)
        except urllib3.exceptions.LocationParseError:
            address = urllib3.util.Url()
        if address.scheme not in ("http", "https") or not address.host:
            raise DeckcheckError(f"'{url}' is not an http or https address")
        self._url = url.rstrip("/")
        self._is_local = address.host in _LOOPBACK
        settings: dict[str, Any] = {
            "retries": _RETRIES,
            "timeout": urllib3.Timeout(connect=min(timeout, 15), read=timeout),
            "headers": {
                "Content-Type": "application/json",
                "Accept": "application/json",
                "Accept-Encoding": "gzip",
                "User-Agent": f"deckcheck/{version('deckcheck')}",
            },
        }
        proxy = None if self._is_local else proxies.get(address.scheme)
        self._http = (
            urllib3.ProxyManager(proxy, **settings) if proxy else urllib3.PoolManager(**settings)
        )

    def sets(self) -> list[SetRecord]:
        return self._query("Sets", _SETS, {}, "sets", Reply[SetRecord])

    def cards(self, page: int) -> list[CardRecord]:
        variables = {"page": page, "size": PAGE_SIZE}
        return self._query("Cards", _CARDS, variables, "cards", Reply[CardRecord])

    def names(self, language: str) -> list[NameRecord]:
        return self._query("Names", _NAMES, {"lang": language}, "cards", Reply[NameRecord])

    def abbreviation(self, set_id: str) -> str:
        response = self._request("GET", f"/v2/en/sets/{quote(set_id, safe='')}")
        if response.status == 404:
            return ""
        abbreviation = _parsed(response, SetDetails).abbreviation
        return (abbreviation and abbreviation.official) or ""

    def _query(
        self, name: str, query: str, variables: object, key: str, model: type[Reply[Item]]
    ) -> list[Item]:
        body = json.dumps({"operationName": name, "query": query, "variables": variables})
        reply = _parsed(self._request("POST", "/v2/graphql", body), model)
        listed = (reply.data or {}).get(key)
        items = [item for item in listed or () if item is not None]
        # A good reply has errors too: a nameless attack is null, and its card survives.
        fatal = [error for error in reply.errors if len(error.path) < 3 or key == "sets"]
        if fatal or listed is None or len(items) != len(listed):
            cause = next((each.message for each in fatal or reply.errors), f"no list of {key}")
            raise DeckcheckError(f"TCGdex answered with an error: {shortened(cause, 200)}")
        return items

    def _request(self, method: str, path: str, body: str | None = None) -> urllib3.BaseHTTPResponse:
        if not self._is_local:
            time.sleep(_PAUSE_SECONDS)
        try:
            return self._http.request(method, self._url + path, body=body)
        except urllib3.exceptions.HTTPError as error:
            raise DeckcheckError(f"{self._url} {_failure(error)}") from error


def _parsed(response: urllib3.BaseHTTPResponse, model: type[Model]) -> Model:
    if response.status != 200:
        raise DeckcheckError(f"TCGdex answered HTTP {response.status} {response.reason}")
    try:
        return model.model_validate_json(response.data)
    except ValidationError as error:
        mistake = describe_mistake(error.errors()[0])
        raise DeckcheckError(f"TCGdex sent a reply that cannot be used: {mistake}") from error


def _failure(error: Exception) -> str:
    cause = error.reason if isinstance(error, urllib3.exceptions.MaxRetryError) else error
    match cause:
        case urllib3.exceptions.NameResolutionError():
            return "cannot be found; check the network"
        case urllib3.exceptions.NewConnectionError():
            return "refused the connection or cannot be reached"
        case urllib3.exceptions.TimeoutError():
            return "timed out"
        case urllib3.exceptions.ProtocolError():
            return "cut its reply off"
    return f"failed: {cause}"
