import os

import pytest

from tests.decks import BEGINNER, DECKLISTS, DRAGAPULT, padded


@pytest.mark.parametrize(
    ("name", "verdict", "findings"),
    [
        ("beginner-fire", "legal", []),
        ("dragapult", "legal", [("balance", None)]),
        ("archaludon", "legal", [("balance", None)]),
        ("broken/rotated", "illegal", [("not-in-format", 7)]),
        (
            "broken/five-ultra-balls",
            "illegal",
            [("radiant-limit", 6), ("too-many-copies", 10), ("balance", None)],
        ),
        (
            "broken/typed-in-a-hurry",
            "illegal",
            [
                *[("unreadable-line", 8), ("deck-size", None), ("print-mismatch", 4)],
                *[("unknown-card", 7), ("few-draw-cards", None), ("evolution-line", 4)],
                ("balance", None),
            ],
        ),
    ],
)
def test_the_sample_lists(run, name, verdict, findings):
    (deck,) = run.json("validate -", (DECKLISTS / f"{name}.txt").read_bytes())["decks"]
    assert deck["verdict"] == verdict
    assert [(each["code"], each["line"]) for each in deck["findings"]] == findings


def test_the_json_contract(run, write):
    write("list.txt", "Mine\n5 Iono\n4 Riolu MEG 76\n1 Oops\n50 Fire Energy SVE 2\n")
    report = run.json("validate list.txt --ignore balance --ignore unverified-card")
    assert report["decks"][0]["findings"].pop()["code"] == "few-draw-cards"
    assert report["decks"][0]["findings"].pop()["code"] == "unknown-card"
    assert report == {
        "schema": 1,
        "card_data": {"source": "bundled", "newest_set": "JTG"},
        "errors": [],
        "skipped": [],
        "passed_over": [],
        "warnings": [],
        "decks": [
            {
                "path": "list.txt",
                "name": "Mine",
                "player": None,
                "place": None,
                "format": "unlimited",
                "date": "2026-12-25",
                "rules_known_until": None,
                "verdict": "illegal",
                "counts": {
                    "total": 60,
                    "pokemon": 4,
                    "trainer": 6,
                    "energy": 50,
                    "basic_pokemon": 4,
                },
                "playable_in": {"standard": "illegal", "expanded": "illegal", "glc": "illegal"},
                "cards": [
                    {
                        "line": 2,
                        "count": 5,
                        "name": "Iono",
                        "set": None,
                        "number": None,
                        "match": "name",
                    },
                    {
                        "line": 3,
                        "count": 4,
                        "name": "Riolu",
                        "set": "MEG",
                        "number": "76",
                        "match": "assumed",
                    },
                    {
                        "line": 4,
                        "count": 1,
                        "name": "Oops",
                        "set": None,
                        "number": None,
                        "match": "none",
                    },
                    {
                        "line": 5,
                        "count": 50,
                        "name": "Fire Energy",
                        "set": "SVE",
                        "number": "2",
                        "match": "print",
                    },
                ],
                "findings": [
                    {
                        "code": "too-many-copies",
                        "severity": "error",
                        "line": 2,
                        "lines": [2],
                        "message": "5 copies of Iono; the limit is 4",
                        "help": "cut 1",
                        "cures": [
                            {"summary": "cut 1 Iono", "edits": [{"line": 2, "new": ["4 Iono"]}]}
                        ],
                    }
                ],
            }
        ],
    }


@pytest.mark.parametrize(
    ("line", "options", "exit_code"),
    [
        ("1 Iono", "--strict", 0),
        ("5 Iono", "", 1),
        ("1 Riolu MEG 76", "", 1),
        ("1 Riolu MEG 76", "--allow-unverified", 0),
        ("1 Riolu MEG 76", "--allow-unverified --strict", 1),
        ("1 Riolu MEG 76", "--allow-unverified --strict --ignore unverified-card", 0),
        ("1 Riolu MEG 76", "--ignore unverified-card", 1),
        ("1 Iono SVI 1", "--require-verified", 0),
        ("1 Dreepy TWM 130", "--ignore print-mismatch", 1),
        ("5 Iono", "--ignore too-many-copies", 2),
        ("1 Iono", "--ignore balanse", 2),
        ("1 Iono", "--format standrad", 2),
        ("1 Iono", "--date 25.12.2026", 2),
    ],
)
def test_exit_codes(run, line, options, exit_code):
    assert run(f"validate - {options}", padded(line)).exit_code == exit_code


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (None, "cannot read it"),
        (b"", "it is empty"),
        (b"PK\x03\x04\x00\x00\xff", "it is not text"),
        (b"Dear organiser,\nmy list follows.\n", "no decklist"),
        (b"4 Iono\n" * 40_000, "larger than the limit of 256 KiB"),
        (b"1000 Fire Energy", "line 1: a count may be 999 at most"),
        (b"# format: modern\n4 Iono", "line 1: `# format:` sets how the deck is judged: unknown"),
        (b"# date: 2025-01-01\n# date: 2026-01-01\n4 Iono", "line 2: this deck has another"),
        (b"4,Dreepy,TWM,128,5,Ultra Ball,SVI,196", "line 1: a row seems to hold two cards"),
        (b"Count,Name,Count,Name\n4,Dreepy,5,Iono", "line 2: a row seems to hold two cards"),
        (b"count,name,set,number\n4,Dreepy,TWM,128,,5,Iono", "line 2: a row seems to hold two"),
        (b"2;Dawn;PFL 87;;4x;Iono;PAL 185", "line 1: a row seems to hold two cards"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_bad_file_is_named_and_does_not_stop_the_others(run, write, content, complaint):
    write("good.txt", DRAGAPULT)
    if content is not None:
        write("bad.txt", content)
    result = run("validate bad.txt good.txt")
    assert result.exit_code == 2
    assert result.stderr.startswith("deckcheck: bad.txt: ")
    assert complaint in result.stderr
    assert result.stdout.endswith("1 deck: 1 legal; 1 file could not be checked\n")


def test_folders(run, write):
    write("lists/b.TXT", DRAGAPULT + BEGINNER)
    write("lists/a/deep.csv", "4,Dreepy,TWM,128\n55,Fire Energy,,\n")
    for ignored in ("lists/.hidden/x.txt", "lists/notes.md", "empty/notes.md"):
        write(ignored, "5 Iono")
    decks = run.json("validate lists lists/b.TXT")["decks"]
    assert [(each["path"], each["verdict"]) for each in decks] == [
        (os.path.normpath("lists/a/deep.csv"), "illegal"),
        *[(os.path.normpath("lists/b.TXT"), "legal")] * 2,
    ]
    assert [run(f"validate {path}").exit_code for path in ("lists", "empty", "")] == [1, 2, 2]


def test_standard_input_among_many_files(run, write):
    for number in range(4):
        write(f"lists/{number}.txt", BEGINNER)
    decks = run.json("validate lists -", padded("5 Iono"))["decks"]
    assert [deck["verdict"] for deck in decks] == ["legal"] * 4 + ["illegal"]


def test_thousands_of_unknown_names_are_summed_up(run):
    result = run("validate -", "".join(f"1 Nothing {chr(0x4E00 + n)}x\n" for n in range(1000)))
    assert result.exit_code == 1
    assert "1,000 cards with an unknown name" in result.stdout
    assert result.stdout.count("\n") < 100
