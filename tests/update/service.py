"""A small TCGdex of our own making, whose replies a test can spoil."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

STORE = Path("home/cards.tsv")


def card(number, name, category, **fields):
    identity = {"id": f"zz1-{number}", "localId": f"{number:03}", "set": {"id": "zz1"}}
    return {**identity, "name": name, "category": category, "regulationMark": "k", **fields}


CARDS = [
    card(1, "Testmon EX", "Pokemon", hp=100, types=["Fire"], attacks=[None], weaknesses=[None]),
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
        self.set = {"id": "zz1", "name": "Test Set", "releaseDate": "2026-12-04"}
        self.names = [{"id": "zz1-4", "name": "Enigmara"}]
        self.requests, self.more_sets = [], []
        self.pricing, self.priced, self.status_without_a_price = {}, [], 404
        self.faults = []  # Each answers one request for cards.
        self.asked = threading.Event()
        self.closing = threading.Event()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        card_id = self.path.removeprefix("/v2/en/cards/")
        if card_id == self.path:
            self.answer({"abbreviation": {"official": "ZZZ"}})
            return
        self.server.priced.append(card_id)
        pricing = self.server.pricing.get(card_id)
        self.answer({"pricing": pricing}, 200 if pricing else self.server.status_without_a_price)

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        service = self.server
        service.requests.append(self.headers)
        if request["operationName"] == "Sets":
            counts = {"serie": {"id": "zz"}, "cardCount": {"official": len(service.listed)}}
            sets = [counts | service.set | {"cards": service.listed}]
            self.answer({"data": {"sets": sets + service.more_sets}})
        elif request["operationName"] == "Names":
            self.answer({"data": {"cards": service.names}})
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

    def drip(self):
        self.answer(b"", missing=10**6)
        while not self.server.closing.wait(0.01):
            self.wfile.write(b" ")

    def log_message(self, *_):
        pass
