"""`db update` against a small TCGdex of our own making."""

import json
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from deckcheck.cards.tcgdex import client
from tests.decks import padded

STORE = Path("home/cards.tsv")


def card(number, name, category, **fields):
    identity = {"id": f"zz1-{number}", "localId": f"{number:03}", "set": {"id": "zz1"}}
    return {**identity, "name": name, "category": category, "regulationMark": "k", **fields}


CARDS = [
    card(1, "Testmon EX", "Pokemon", hp=100, types=["Fire"], attacks=[None]),
    card(2, "Test Fire Energy", "Energy", energyType="Normal"),
    card(3, "Fire Energy", "Energy", stage="Basic"),
    card(4, "Iono (Gym Leader)", "Trainer", trainerType="Supporter"),
    card(5, "Prime Catcher", "Trainer", rarity="Rare"),
    card(6, "Talonflame ex", "Pokemon", stage="Basic", evolveFrom="Fletchinder"),
]


class Service(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.listed = self.served = CARDS
        self.faults = []  # Each answers one request for cards.
        self.asked = threading.Event()
        self.closing = threading.Event()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.answer({"abbreviation": {"official": "ZZZ"}})

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        service = self.server
        if request["operationName"] == "Sets":
            new_set = {"id": "zz1", "name": "Test Set", "releaseDate": "2026-12-04"}
            new_set |= {"serie": {"id": "zz"}, "cardCount": {"official": len(service.listed)}}
            self.answer({"data": {"sets": [new_set | {"cards": service.listed}]}})
        elif request["operationName"] == "Names":
            self.answer({"data": {"cards": [{"id": "zz1-4", "name": "Enigmara"}]}})
        elif service.faults:
            service.faults.pop(0)(self)
        else:
            nameless_attack = {"message": "null", "path": ["cards", 0, "attacks", 0, "name"]}
            self.answer({"data": {"cards": service.served}, "errors": [nameless_attack]})

    def answer(self, body, status=200, missing=0, **headers):
        payload = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(payload) + missing, **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(payload)

    def hang(self):
        self.server.asked.set()
        self.server.closing.wait()

    def log_message(self, *_):
        pass


@pytest.fixture
def service(monkeypatch):
    with Service() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setenv("DECKCHECK_TCGDEX_URL", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("DECKCHECK_HOME", str(STORE.parent.resolve()))
        monkeypatch.setattr(client, "_RETRIES", client._RETRIES.new(backoff_factor=0))
        yield server
        server.closing.set()
        server.shutdown()


@pytest.fixture
def old_store(service):
    STORE.parent.mkdir()
    STORE.write_bytes((Path(__file__).with_name("stored") / "v1" / "cards.tsv").read_bytes())
    return STORE.read_bytes()


def test_a_set_that_no_release_knows_works_and_is_mended(run, service):
    assert run.json("db update")["newest_set"] == "ZZZ"

    def codes(*lines, date="2026-12-18"):
        text = padded(*lines, basic=None)
        (deck,) = run.json(f"validate - --format standard --date {date}", text)["decks"]
        return [each["code"] for each in deck["findings"] if each["severity"] != "advice"]

    basic = "1 Testmon-EX ZZZ 1"
    assert codes(basic, "9 Fire Energy ZZZ 3", "4 Iono PAL 185") == []
    assert codes(basic, date="2026-12-17") == ["not-in-format"]
    assert codes(basic, "5 Test Fire Energy ZZZ 2") == ["too-many-copies"]
    assert codes(basic, "3 Enigmara", "2 Iono") == ["too-many-copies"]
    assert codes(basic, "2 Prime Catcher ZZZ 5") == ["ace-spec-limit"]
    assert codes("1 Talonflame ex ZZZ 6") == ["no-basic-pokemon"]
    assert codes("1 Dreepy TWM 128") == []  # The bundled cards fill the gaps.


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        (Handler.hang, "timed out"),
        (lambda h: h.answer(b'{"data": {', missing=99), "cut its reply off"),
        (lambda h: h.answer(b"", 429), "HTTP 429"),
        (lambda h: h.answer(b"<html>Down</html>", 503), "HTTP 503"),
        (lambda h: h.answer(b"<html>Log in</html>"), "a reply that cannot be used"),
        (lambda h: h.answer({"errors": [{"message": "No such field"}]}), "No such field"),
        (lambda h: h.answer({"data": {"cards": None}}), "no list of cards"),
        (lambda h: h.answer({"data": {"cards": [None]}}), "no list of cards"),
        (lambda h: h.answer({"data": {"cards": [{"id": 1}]}}), "localId: Field required"),
        (lambda h: h.answer({"data": {"cards": CARDS[1:]}}), "the download is incomplete"),
        (lambda h: h.answer({"data": {"cards": CARDS * 2}}), "the download is incomplete"),
    ],
)
def test_a_failed_update_leaves_the_old_cards(run, service, old_store, fault, complaint):
    service.faults = [fault] * 3
    result = run(f"db update --timeout {0.05 if fault is Handler.hang else 30}")
    assert result.exit_code == 2
    assert complaint in result.stderr
    assert [path.read_bytes() for path in STORE.parent.iterdir()] == [old_store]


def test_a_refused_connection(run, service, monkeypatch):
    monkeypatch.setenv("DECKCHECK_TCGDEX_URL", "http://127.0.0.1:9")
    result = run("db update")
    assert (result.exit_code, "refused the connection" in result.stderr) == (2, True)
    assert run.json("db info")["source"] == "bundled"


def test_a_sharply_smaller_pool_is_refused(run, service, old_store):
    service.listed = service.served = CARDS[:1]
    assert "only 1 cards where it had 3" in run("db update").stderr
    assert STORE.read_bytes() == old_store


def test_passing_faults_are_retried_after_the_wait_that_was_asked(run, service, monkeypatch):
    waits = []
    monkeypatch.setattr("time.sleep", waits.append)
    service.faults = [
        lambda h: h.answer(b"", 429, **{"Retry-After": "7"}),
        lambda h: h.answer(b"", 502),
        lambda h: h.answer({"data": {"cards": []}}),
    ]
    assert run("db update").exit_code == 0
    assert waits == [7]


def test_a_killed_update_leaves_the_old_cards(service, old_store):
    service.faults = [Handler.hang]
    with subprocess.Popen([sys.executable, "-m", "deckcheck", "db", "update"]) as process:
        assert service.asked.wait(60)
        process.kill()
    assert STORE.read_bytes() == old_store


def test_concurrent_updates_leave_one_whole_store(run, service):
    command = [sys.executable, "-m", "deckcheck", "db", "update"]
    with ThreadPoolExecutor() as pool:
        assert list(pool.map(subprocess.call, [command] * 2)) == [0, 0]
    assert list(STORE.parent.iterdir()) == [STORE]
    assert run.json("db info")["source"] == "tcgdex"


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda data: b"", "is damaged"),
        (lambda data: data[:-20], "is damaged"),
        (lambda data: data.replace(b"\tItem", b"\tTool"), "is damaged"),
        (lambda data: data.replace(b"2026-12-04", b"2026-12-34"), "is damaged"),
        (lambda data: data.replace(b'"version": 1', b'"version": 9'), "was written by a newer"),
    ],
)
def test_a_damaged_store_says_how_to_mend_it(run, old_store, damage, complaint):
    STORE.write_bytes(damage(old_store))
    result = run("validate -", padded())
    assert result.exit_code == 2
    assert complaint in result.stderr
    assert "`deckcheck db update` replaces it" in result.stderr


def test_an_update_mends_a_damaged_store(run, old_store):
    STORE.write_bytes(b"\xff")
    assert run("db update").exit_code == 0
    assert run("validate -", padded()).exit_code == 0
