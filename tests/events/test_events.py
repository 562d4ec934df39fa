"""An event in each form that it arrives in, and what the commands make of it."""

import csv
import datetime
import io
import json
import re
import subprocess
from pathlib import Path

import pytest
from pypdf import PdfReader

from tests.decks import ARCHALUDON, DRAGAPULT, padded
from tests.events.files import as_csv, as_workbook, as_zip, cards_of

SHORT = DRAGAPULT.replace("4 Dreepy", "3 Dreepy")
HEADER = ["Timestamp", "Your name", "Player ID", "Date of birth", "Paste your decklist"]
ANSWERS = [
    ["12/24/2026 20:15:07", "Hráč Š", "4000001", "3/9/2014", DRAGAPULT],
    ["12/24/2026 20:16:00", "Player B", "4000002", "1/2/2001", SHORT],
    ["12/24/2026 20:17:00", "Player C", "4000003", "", ARCHALUDON],
]
EXPECTED = [
    ("Hráč Š", "4000001", "legal"),
    ("Player B", "4000002", "illegal"),
    ("Player C", "4000003", "legal"),
]


def players(run, file):
    decks = run.json(f"validate {file}")["decks"]
    return [(*deck["player"].values(), deck["verdict"]) for deck in decks]


def skipped(run, arguments):
    found = run.json(f"validate {arguments}")["skipped"]
    return [((each["player"] or {}).get("name") or each["path"], each["reason"]) for each in found]


NUMERIC = [[t, name, float(id), born, deck] for t, name, id, born, deck in ANSWERS]
STANDINGS = [
    {"name": name, "player": id, "decklist": {"pokemon": cards_of(deck), "trainer": []}}
    for _, name, id, _, deck in ANSWERS
]
FORMS = {
    "plain.csv": as_csv([HEADER, *ANSWERS]),
    "czech.csv": as_csv(
        [["Čas", "Jméno a příjmení", "ID hráče", "Narozen", "Seznam"], *ANSWERS], ";"
    ).encode("cp1250"),
    "unicode.txt": as_csv([HEADER, *ANSWERS], "\t").encode("utf-16"),
    "titled.csv": as_csv([["League Cup", "", "", "", ""], [], HEADER, [""] * 5, *NUMERIC, []]),
    "unnamed.csv": as_csv([["When", "Who are you?", "Q2", "Q3", "Q4"], *ANSWERS]),
    "headless.csv": as_csv(ANSWERS),
    "one-line.csv": as_csv([HEADER, *([*row[:4], " ".join(row[4].split())] for row in ANSWERS)]),
    "microsoft.csv": as_csv(
        [
            ["ID", "Email", "Name", "Deck name", "First name", "Last name", "POP ID", "List"],
            *([n, "a@b.c", "", "Mine", *r[1].split(), r[2], r[4]] for n, r in enumerate(ANSWERS)),
        ]
    ),
    "form.xlsx": as_workbook([["League Cup"], [], HEADER, *NUMERIC]),
    "rows.csv": as_csv(
        [
            ["Name", "Player ID", "Qty", "Card", "Set", "No"],
            *(
                [*(row[1:3] if not index else ["", ""]), *card.values()]
                for row in ANSWERS
                for index, card in enumerate(cards_of(row[4]))
            ),
        ]
    ),
    "players.json": json.dumps(STANDINGS),
    "standings.json": json.dumps({"tournament_data": [{"division": "m", "data": STANDINGS}]}),
    "lists.zip": as_zip(
        {f"event/{r[2]}.md": f"Name: {r[1]}\nPlayer ID: {r[2]}\n{r[4]}" for r in ANSWERS}
        | {"__MACOSX/event/._a.txt": "\0"}
    ),
}


@pytest.mark.parametrize("name", FORMS)
def test_every_form_reads_alike(run, write, name):
    write(name, FORMS[name])
    assert players(run, name) == EXPECTED
    assert skipped(run, name) == []


def test_a_form_that_asks_for_each_section(run, write):
    rows = [
        ["Name", "Pokémon", "Trainers", "Energy"],
        ["A", "4 Dreepy", "4 Iono", "26 Fire\n26 Water"],
    ]
    write("form.csv", as_csv(rows))
    assert players(run, "form.csv") == [("A", None, "legal")]


def test_whoever_has_no_list_is_named_and_stops_nobody(run, write):
    cells = ["", "https://example.org/deck/1", "IMG_1.JPG", "I will bring it", "1000 Iono\n4 Judge"]
    rows = [["", f"Late {n}", "", "", cell] for n, cell in enumerate(cells)]
    write("form.csv", as_csv([HEADER, *rows, *ANSWERS]))
    assert players(run, "form.csv") == EXPECTED
    assert skipped(run, "form.csv") == [
        ("Late 0", "sent no list"),
        ("Late 1", "sent a link in place of a list"),
        ("Late 2", "sent a picture or a file in place of a list"),
        ("Late 3", "no decklist: no line reads like `4 Ultra Ball SVI 196`"),
    ]
    assert "Late 4, row 6: line 1: a count may be 999" in run("validate form.csv").stderr


def test_a_player_with_no_list_fails_the_run(run, write):
    write("players.json", json.dumps([STANDINGS[0], {"name": "Late", "decklist": None}]))
    assert skipped(run, "players.json") == [("Late", "sent no list")]
    options = ("", "--allow-unverified", "--allow-unverified --strict")
    assert [run(f"validate players.json {more}").exit_code for more in options] == [1, 0, 1]


def test_whoever_sent_two_is_named(run, write):
    write("form.csv", as_csv([HEADER, *ANSWERS, ANSWERS[0]]))
    output = run("validate form.csv").stdout
    assert "Hráč Š sent two lists; the other is form.csv (row 2)" in output


def test_a_cell_is_one_deck_however_it_looks(run, write):
    write("form.csv", as_csv([HEADER, [*ANSWERS[0][:4], DRAGAPULT * 2]]))
    assert [deck["counts"]["total"] for deck in run.json("validate form.csv")["decks"]] == [120]


@pytest.mark.parametrize(
    "content",
    [
        json.dumps(STANDINGS[0]["decklist"]),
        as_workbook([["Qty", "Card"], [4.0, "Dreepy"], [56, "Fire Energy"]]),
    ],
    ids=["json", "xlsx"],
)
def test_one_list_in_a_structured_file_serves_every_command(run, write, content):
    write("deck", content)
    assert run.json("mulligan deck")["cards"] == 60


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (as_zip({"a.txt": " " * (32 * 2**20 + 1)}), "32 MiB once unpacked"),
        (as_zip({"xl/workbook.xml": "<"}), "the workbook is damaged"),
        (as_zip({"[Content_Types].xml": "", "word/document.xml": ""}), "document is damaged"),
        (FORMS["lists.zip"][:200], "damaged as a zip file"),
        (FORMS["players.json"][:-9], "the JSON is damaged"),
    ],
    ids=["bomb", "workbook", "word", "cut zip", "cut json"],
)
def test_what_is_refused(run, write, content, complaint):
    write("event", content)
    result = run("validate event")
    assert (result.exit_code, complaint in result.stderr) == (2, True)


def test_the_text_leads_with_the_worst_and_says_the_format_once(run, write):
    doubtful = ["", "Player A", "", "", padded("1 Riolu MEG 76")]
    write("form.csv", as_csv([HEADER, doubtful, *ANSWERS]))
    output = run("validate form.csv --format standard").stdout
    assert output.startswith("Player B (form.csv, row 4): error[deck-size]")
    assert output.count("Standard on 2026-12-25") == 1


@pytest.mark.parametrize("name", ["=1+1", "@SUM(A1)", "-2", "a;=1"])
def test_csv_opens_in_excel_with_no_formula(run, write, name):
    write("form.csv", as_csv([HEADER, ANSWERS[0], ["", name, "", "", SHORT]]))
    data = run("validate form.csv --output-format csv").stdout_bytes
    first, second = csv.DictReader(io.StringIO(data.decode("utf-8-sig")))
    assert data.startswith(b"\xef\xbb\xbf")
    assert (first["player"], first["player_id"], first["verdict"]) == EXPECTED[0]
    assert second["player"].replace("'", "") == name
    assert not re.search(r"(^|;)[=@-]", second["player"])
    assert "59 cards" in second["problems"]


def test_sheets_for_an_event(run, write):
    born = [*ANSWERS[2][:3], datetime.datetime(2016, 5, 1), ARCHALUDON]
    write("form.xlsx", as_workbook([HEADER, *ANSWERS[:2], born, ["", "小智", "", "", DRAGAPULT]]))
    result = run("sheet form.xlsx -o sheets.pdf")
    pages = [" ".join(page.extract_text().split()) for page in PdfReader("sheets.pdf").pages]
    assert (result.exit_code, len(pages)) == (1, 3)
    assert "Left out: Player B (form.xlsx, row 3): illegal: the deck has 59" in result.stderr
    for expected in ("Hráč Š", "4000001", "03/09/2014", "X Senior", "Total cards: 60"):
        assert expected in pages[1]
    assert "X Junior" in pages[0]
    run("sheet form.xlsx -o sheets.pdf --force")
    assert "ILLEGAL LIST, PRINTED BY FORCE" in PdfReader("sheets.pdf").pages[2].extract_text()


def test_the_events_page(run, write):
    careless = ["", "Player D", "", "", f"Mine 9.3.2014\nborn on 9 March 2014\n{DRAGAPULT}"]
    write("form.csv", as_csv([HEADER, *ANSWERS, careless]))
    run("report form.csv -o page.html")
    page = Path("page.html").read_text("utf-8")
    assert "Hi Player B, your decklist is not legal" in page
    assert page.index("Hi Player B") < page.index("<details") < page.index("Archetypes")
    assert (page.count("<details"), "2014" in page, "2001" in page) == (4, False, False)


def test_usage(run, write):
    write("form.csv", as_csv([HEADER, *ANSWERS]))
    usage = run.json("usage form.csv")
    assert usage["archetypes"] == [
        {"name": "Dragapult ex", "lists": 2},
        {"name": "Archaludon ex", "lists": 1},
    ]
    dreepy = next(card for card in usage["cards"] if card["name"] == "Dreepy")
    assert (dreepy["lists"], dreepy["copies"], dreepy["usual_count"]) == (2, 7, 4)
    write("mine.txt", DRAGAPULT.replace("4 Drakloak TWM 129", "3 Drakloak\n1 Iono"))
    narrow = run.json("usage form.csv --with dragapult --mine mine.txt")
    assert narrow["lists"] == 2
    assert [tuple(each.values()) for each in narrow["mine"]] == [
        ("Drakloak", 3, 4, 2),
        ("Iono", 1, 0, 0),
    ]
    assert "Dreepy,Pokémon,2,7,4,0.6667" in run("usage form.csv --output-format csv").stdout
    assert run("usage form.csv --with Pikachu").exit_code == 2


def test_diff_since_a_commit(run, write):
    def git(*arguments):
        subprocess.run(
            ["git", "-c", "user.name=a", "-c", "user.email=a@b.c", *arguments], check=True
        )

    for name, text in {"same": DRAGAPULT, "edited": DRAGAPULT, "gone": ARCHALUDON}.items():
        write(f"decks/{name}.txt", text)
    git("init", "-q")
    git("add", ".")
    git("commit", "-qm", "Decks")
    write("decks/same.txt", f"# a note\n{DRAGAPULT}")
    write("decks/edited.txt", SHORT)
    write("decks/new.txt", padded())
    write("requirements.txt", "deckcheck")
    Path("decks/gone.txt").unlink()
    history = run.json("diff --git HEAD")
    (changed,) = history["changed"]
    assert [(card["name"], card["change"]) for card in changed["cards"]] == [("Dreepy", -1)]
    assert [Path(each["path"]).name for each in history["added"]] == ["new.txt"]
    assert [Path(each).name for each in history["removed"]] == ["gone.txt"]
    assert "No deck has changed" in run("diff --git HEAD decks/same.txt").stdout
    assert "git knows no commit" in run("diff --git=--help").stderr
