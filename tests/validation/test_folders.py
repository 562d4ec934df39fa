"""Which files of a folder are checked, and what fails the run."""

import json
from pathlib import Path

import pytest

from tests.decks import DRAGAPULT, padded
from tests.events.files import as_csv, as_workbook, as_zip

ILLEGAL = padded("5 Ultra Ball")
ROWS = [["Qty", "Card", "Set", "No."], [5, "Ultra Ball", "SVI", 196], [55, "Fire Energy", "SVE", 2]]


@pytest.fixture
def beside_a_legal_list(run, write):
    """Return a function that checks a folder with one more file.

    It gives the exit code, and what became of that file.
    """

    def check(name, content, options=""):
        write("decks/good.txt", DRAGAPULT)
        if content is not None:
            write(f"decks/{name}", content)
        result = run(f"validate decks {options} --output-format json")
        report = json.loads(result.stdout)
        fates = [
            key
            for key in ("decks", "skipped", "passed_over", "errors")
            if any(name in entry["path"] for entry in report[key])
        ]
        return result.exit_code, *fates

    return check


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("bad.md", ILLEGAL),
        ("bad", ILLEGAL),
        ("half.dek", "4 Dreepy TWM 128\n26 Fire Energy\n"),
        ("table.tsv", as_csv(ROWS, "\t")),
        ("table.md", "\n".join(f"| {' | '.join(map(str, row))} |" for row in ROWS)),
        ("page.html", "".join(f"<li>{line}</li>" for line in ILLEGAL.splitlines())),
        ("list.json", json.dumps({"decklist": ILLEGAL})),
        ("list.xlsx", as_workbook(ROWS)),
        ("lists.zip", as_zip({"a.txt": ILLEGAL})),
        ("typos.md", "Pokémon: 30\n30 Dreeepy\n\nEnergy: 30\n30 Fyre\n"),
    ],
    ids=lambda value: value if len(value) < 12 else "",
)
def test_any_file_with_half_a_deck_is_checked(beside_a_legal_list, name, content):
    assert beside_a_legal_list(name, content) == (1, "decks")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("README.md", "# 2 decks\n\n30 minutes a round\n40 players\n"),
        ("notes.md", "Try:\n4 Iono\n25 Fire Energy\n"),
        ("old.txt.bak", ILLEGAL),
        ("old.txt.orig", ILLEGAL),
        ("old.txt~", ILLEGAL),
        ("logo.png", "?"),
        ("package.json", '{"name": "decks", "version": 1}'),
        ("program.exe", b"\0\1\2"),
        ("requirements.txt", "deckcheck\n"),
    ],
    ids=lambda value: value if len(value) < 17 else "",
)
def test_what_is_no_list_is_named_and_fails_nothing(beside_a_legal_list, name, content):
    assert beside_a_legal_list(name, content) == (0, "passed_over")


@pytest.mark.parametrize("command", ["sheet --force -o decks/own.pdf", "report -o decks/own.html"])
def test_our_own_sheets_and_pages_are_passed_over(beside_a_legal_list, run, write, command):
    write("elsewhere/bad.txt", ILLEGAL)
    Path("decks").mkdir()
    run(f"{command} elsewhere")
    assert beside_a_legal_list("own.", None) == (0, "passed_over")


@pytest.mark.parametrize("name", ["list.doc", "list.url", "damaged.pdf", "damaged.xlsx"])
def test_a_document_that_cannot_be_read_fails_the_run(beside_a_legal_list, name):
    content = b"%PDF-" if name.endswith("pdf") else b"PK\3\4"
    assert beside_a_legal_list(name, content) == (1, "skipped")
    assert beside_a_legal_list(name, content, "--allow-unverified") == (0, "skipped")


@pytest.mark.parametrize("output", ["text", "json", "csv", "github", "junit", "markdown"])
@pytest.mark.parametrize(("name", "content"), [("a.doc", "?"), ("a.txt", padded("1 Riolu MEG 76"))])
def test_every_output_format_fails_on_what_was_not_checked(run, write, output, name, content):
    write("decks/good.txt", DRAGAPULT)
    write(f"decks/{name}", content)
    assert run(f"validate decks --output-format {output}").exit_code == 1
    write("deckcheck.yaml", "require_verified: false")
    assert run(f"validate decks --output-format {output}").exit_code == 0
    assert run(f"validate decks --output-format {output} --require-verified").exit_code == 1


def test_a_picture_in_an_events_folder_is_a_player_to_chase(run, write):
    write("lists/Al Ames.jpg", "?")
    write("lists/Bo Beck.txt", DRAGAPULT)
    statuses = [player["status"] for player in run.json("players lists")["players"]]
    assert statuses == ["no_list", "ready"]


def test_fmt_leaves_a_folders_other_files_alone(run, write):
    write("decks/good.txt", DRAGAPULT)
    notes = write("decks/notes.md", ILLEGAL)
    run("fmt decks")
    assert notes.read_text("utf-8") == ILLEGAL
