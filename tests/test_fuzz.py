"""Damaged files of every kind that we parse end in a result or a message, never a traceback.

FUZZ_FILES sets how many files each test makes.
"""

import json
import os
import random
from pathlib import Path

import pytest

from tests.decks import DRAGAPULT
from tests.events.files import as_csv, as_workbook, as_zip, cards_of

FILES = int(os.environ.get("FUZZ_FILES", "8"))
TESTS = Path(__file__).parent
CARDS = cards_of(DRAGAPULT)
TABLE = [list(CARDS[0]), *(list(card.values()) for card in CARDS)]
FORM = [
    ["Timestamp", "Name", "Player ID", "Date of birth", "E-mail", "Decklist"],
    ["1/14/2027 9:00:00", "Al Ames", "4000001", "2/3/2012", "al@example.org", DRAGAPULT],
    ["2027-01-15 20:01", "Beck, Bo", "#4000 002", "1990", "", DRAGAPULT],
]
PLAYER = (
    "<player userid='4000001'><firstname>Al</firstname><birthdate>02/27/2012</birthdate></player>"
)
ODD_TEXT = (
    *'\0\t\r\n",;|<>[]{}()*#&\\/:-×★é', "\ufeff", "\u202e", "²", "٣", "1e999", "-1", "9" * 5000,
    "Jan-64", "x0", "null", "[" * 2000, "<b>", "&#x110000;", "99/99/9999", "Iono", "Name:", "$1.5",
)  # fmt: skip


def stored(name):
    return (TESTS / "stored" / "v1" / name).read_text("utf-8")


def exports():
    return [path.read_bytes() for path in sorted((TESTS / "building" / "exports").iterdir())]


# The file's name, its clean contents, and the commands that read it.
KINDS = [
    ("a.txt", [DRAGAPULT, f"Name: Al\nID: 4\n{DRAGAPULT}"], ["validate {}", "fmt {}", "odds {}"]),
    ("a.txt", [f"<ul><li>{DRAGAPULT}</li></ul>", DRAGAPULT.replace("\n", ", ")], ["validate {}"]),
    ("a.csv", [as_csv(TABLE), as_csv(TABLE, ";")], ["validate {}", "collection {}", "fmt {}"]),
    ("a.json", [json.dumps([{"name": "Al", "decklist": {"pokemon": CARDS}}])], ["players {}"]),
    ("a.csv", [as_csv(FORM)], ["players {} --deadline 2027-01-15", "usage {}", "validate {}"]),
    ("a.xlsx", [as_workbook(FORM)], ["players {}"]),
    ("a.zip", [as_zip({"a.txt": DRAGAPULT, "b.csv": as_csv(FORM)})], ["validate {}"]),
    ("a.tdf", [f"<tournament><players>{PLAYER}</players></tournament>"], ["players - --roster {}"]),
    ("a.csv", exports(), ["collection {}", "missing - --collection {}"]),
    ("a.yaml", [stored("own.yaml")], ["validate - --cards {}"]),
    ("a.yaml", [stored("league.yaml")], ["validate - --format {}"]),
    ("a.yaml", ["format: standard\nrequire: [{odds: 2 Iono or mulligan, at_least: 1%}]"],
     ["validate - --config {}"]),
]  # fmt: skip


def damaged(data, chance):
    for _ in range(chance.choice([1, 1, 2, 5, 20])):
        start = chance.randrange(len(data) + 1)
        end = start + chance.choice([0, 0, 1, 3, 30, len(data)])
        elsewhere = chance.randrange(len(data) + 1)
        odd = chance.choice(ODD_TEXT).encode()
        copied = data[elsewhere : elsewhere + 40]
        data = (
            data[:start] + chance.choice([b"", odd, odd, copied, chance.randbytes(1)]) + data[end:]
        )
    return data


@pytest.mark.parametrize("kind", range(len(KINDS)))
def test_a_damaged_file_gives_no_traceback(run, write, kind):
    name, samples, commands = KINDS[kind]
    for seed in range(FILES):
        chance = random.Random(f"{kind} {seed}")
        clean = chance.choice(samples)
        write(name, damaged(clean if isinstance(clean, bytes) else clean.encode(), chance))
        result = run(chance.choice(commands).format(name), DRAGAPULT)
        assert result.exit_code in (0, 1) or (result.exit_code == 2 and result.output), seed
