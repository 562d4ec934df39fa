"""The outputs for CI, and that users' text stays text in all of them."""

import csv
import io
import json
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

from tests.decks import DRAGAPULT, padded

NASTY = "<script>x</script> 100% ::error ##[group] a|b \x1b[31m"
FILE = "::a,b%.txt"


@pytest.fixture
def nasty(write):
    write(
        FILE,
        f"{NASTY}\n" + padded(f"4 {NASTY}", f"4 {NASTY} DLR 1", "4 Budew PRE 4", basic=None),
    )
    write("assumed.txt", f"{NASTY}\n" + padded(f"4 {NASTY} DLR 1"))
    write("good.txt", DRAGAPULT)


@pytest.mark.usefixtures("nasty")
@pytest.mark.parametrize(
    "command",
    [
        f"validate {FILE}",
        f"validate {FILE} good.txt",
        f"validate {FILE} good.txt --output-format json",
        f"validate {FILE} --output-format junit",
        f"validate {FILE} --output-format markdown",
        f"odds {FILE}",
        f"mulligan {FILE}",
        f"deal {FILE} --seed 1",
        f"simulate {FILE}",
        "simulate assumed.txt --log --seed 1",
        f"diff good.txt {FILE}",
        f"diff good.txt {FILE} --output-format markdown",
        f"fmt {FILE} --check",
        f"sheet {FILE} -o sheet.pdf",
    ],
)
def test_nothing_steers_a_terminal_or_a_runner(run, command):
    result = run(command)
    output = result.stdout + result.stderr
    assert "a,b%" in output or "script" in output
    assert not re.search(r"(?m)\x1b|##\[|^\s*::", output)


@pytest.mark.usefixtures("nasty")
def test_github(run):
    *commands, total = run(f"validate {FILE} gone.txt --output-format github").stdout.splitlines()
    assert [command.split("::")[1] for command in commands] == [
        "error file=gone.txt,title=deckcheck could not check this",
        "error file=%3A%3Aa%2Cb%25.txt,line=2,title=unknown-card",
        "warning file=%3A%3Aa%2Cb%25.txt,line=3,title=unverified-card",
        "notice file=%3A%3Aa%2Cb%25.txt,line=2,title=balance",
    ]
    assert "100%25 ::error" in commands[1]
    assert "%0Ahelp: " in commands[1]
    assert not re.search(r"\x1b|##\[", "".join(commands))
    assert total == "deckcheck: 1 deck: 1 illegal; 1 file could not be checked"


def test_github_paths_start_at_the_repository(run, write, monkeypatch, tmp_path):
    write("decks/a.txt", "5 Iono")
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path))
    monkeypatch.chdir("decks")
    assert run("validate a.txt --output-format github").stdout.startswith(
        "::error file=decks/a.txt,"
    )


@pytest.mark.usefixtures("nasty")
def test_junit(run, write):
    write("twice.txt", padded("5 Iono", "5 Arven"))
    command = f"validate {FILE} good.txt assumed.txt twice.txt gone.txt --output-format junit"
    root = ElementTree.fromstring(run(command).stdout)
    assert root.attrib == {
        "name": "deckcheck",
        "tests": "6",
        "failures": "4",
        "errors": "1",
        "skipped": "0",
    }
    assert len({case.get("name") for case in root.iter("testcase")}) == 6
    assert root[0].get("name") == FILE
    assert "<script>x</script> 100% ::error" in root.find(".//failure").get("message")


@pytest.mark.usefixtures("nasty")
def test_markdown(run):
    text = run(f"validate good.txt {FILE} --output-format markdown").stdout
    rows = [line for line in text.splitlines() if line.startswith("|")]
    assert "illegal" in rows[2]
    assert "&lt;script&gt;" in text
    assert "a\\|b" in text
    assert "<script>" not in text


@pytest.mark.usefixtures("nasty")
def test_json_keeps_the_text_as_written(run):
    (deck,) = json.loads(run(f"validate {FILE} --output-format json").stdout)["decks"]
    assert deck["path"] == FILE
    assert deck["name"] == NASTY.replace("\x1b", "\\x1b")
    assert deck["cards"][0]["name"] == deck["name"]


@pytest.mark.usefixtures("nasty")
@pytest.mark.parametrize("source", [FILE, "."])
def test_html(run, source):
    assert run(f"report {source} -o page.html").exit_code == 0
    page = Path("page.html").read_text("utf-8")
    assert "&lt;script&gt;" in page
    assert not re.search(r"<script|\x1b|https?:|src=", page)


@pytest.mark.usefixtures("nasty")
def test_pdf(run):
    run(f"sheet {FILE} -o sheet.pdf --force")
    assert "<script>x</script> 100% ::error" in PdfReader("sheet.pdf").pages[0].extract_text()


@pytest.mark.parametrize(
    ("kind", "expected"),
    [("github", "1 deck: 1 legal"), ("markdown", "✅ legal"), ("junit", 'tests="1" failures="0"')],
)
def test_a_clean_run_is_written_too(run, kind, expected):
    result = run(f"validate - --format standard --output-format {kind}", DRAGAPULT)
    assert (result.exit_code, expected in result.stdout) == (0, True)


@pytest.mark.parametrize("kind", ["text", "github", "markdown", "junit"])
def test_a_deck_that_only_strictness_fails_is_shown_to_fail(run, kind):
    result = run(f"validate - --strict --output-format {kind}", padded("1 Iono SVI 1"))
    assert (result.exit_code, "not accept" in result.stdout) == (1, True)


def test_a_missed_target_gives_one_verdict_in_every_output(run, write):
    write("deckcheck.yaml", "require: [{odds: mulligan, at_most: 1%}]")
    write("a.txt", DRAGAPULT)
    assert run.json("validate a.txt")["decks"][0]["verdict"] == "illegal"
    for kind in ("text", "csv", "markdown", "github"):
        shown = run(f"validate a.txt --output-format {kind}").stdout
        assert "illegal" in shown
        assert kind != "csv" or next(csv.DictReader(io.StringIO(shown)))["verdict"] == "illegal"
