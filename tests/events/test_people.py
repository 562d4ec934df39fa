"""Who is ready to play, and that every command sees the same people."""

import csv
import io
from pathlib import Path

import pytest
from pypdf import PdfReader

from tests.decks import padded
from tests.events.files import as_csv, as_workbook, as_zip

GOOD, OTHER, BAD = padded("4 Ultra Ball"), padded("4 Rare Candy"), padded("5 Ultra Ball")
EARLY, IN_TIME, LATE = "1/14/2027 9:00:00", "1/15/2027 7:59:00 PM", "1/15/2027 8:01:00 PM"
EVENT = (
    "form.csv --date 2027-01-16 --format standard --roster cup.tdf --deadline '2027-01-15 20:00'"
)
ROWS = [
    (IN_TIME, "Bo Beck", "#4000 002", BAD),
    (EARLY, "Beck, Bo", "4000002", GOOD),
    (EARLY, "Al Ames", "4000001", BAD),
    (IN_TIME, "al ames", "", OTHER),
    (LATE, "Al Ames", "4000001", BAD),
    (LATE, "Cy Cole", "4000003", GOOD),
    (EARLY, "Ed East", "4000005", GOOD),
    (EARLY, "Di Dunn", "4000004", "https://example.org/1"),
]
REGISTERED = [
    ("Al", "Ames", 1990),
    ("Bo", "Beck", 2012),
    ("Cy", "Cole", 2016),
    ("Di", "Dunn", 1990),
]


@pytest.fixture
def event(write):
    rows = [
        [when, name, f"{name[0].lower()}@example.org", id, text] for when, name, id, text in ROWS
    ]
    write("form.csv", as_csv([["Timestamp", "Your name", "Email", "Player ID", "List"], *rows]))
    players = "".join(
        f'<player userid="{4_000_000 + n}"><firstname>{first}</firstname>'
        f"<lastname>{last}</lastname>"
        f"<birthdate>02/27/{year}</birthdate></player>"
        for n, (first, last, year) in enumerate(REGISTERED, 1)
    )
    write("cup.tdf", f"<tournament><players>{players}</players></tournament>")


def people(run, write, titles, *rows, options=""):
    write("form.csv", as_csv([titles.split("|"), *rows]))
    return run.json(f"players form.csv --date 2027-01-16 {options}")["players"]


@pytest.mark.usefixtures("event")
def test_each_person_once_with_those_to_chase_first(run):
    keys = ("name", "status", "division", "registered", "place", "replaced")
    assert [tuple(map(each.get, keys)) for each in run.json(f"players {EVENT}")["players"]] == [
        ("Bo Beck", "illegal", "Senior", True, "row 2", ["row 3"]),
        ("Di Dunn", "no_list", "Masters", True, "row 9", []),
        ("Cy Cole", "late", "Junior", True, "row 7", []),
        ("Ed East", "ready", None, False, "row 8", []),
        ("Al Ames", "ready", "Masters", True, "row 5", ["row 4"]),
    ]
    result = run(f"players {EVENT}")
    assert result.stdout.endswith(
        "5 players: 2 ready, 1 illegal, 1 no list, 1 late. Of those, 1 not registered\n"
    )
    assert result.exit_code == 1


@pytest.mark.usefixtures("event")
def test_sheets_page_and_usage_see_the_same_people(run):
    run(f"sheet {EVENT} -o sheets.pdf")
    first, second = (page.extract_text() for page in PdfReader("sheets.pdf").pages)
    assert ("Al Ames" in first, "Rare Candy" in first, "Ed East" in second) == (True,) * 3
    assert "02/27" not in first  # The roster's day is made up.
    run(f"report {EVENT} -o page.html")
    page = Path("page.html").read_text("utf-8")
    assert page.index("Junior (1)") < page.index("Senior (1)") < page.index("Masters (2)")
    assert ("Hi Bo Beck" in page, "Hi Al Ames" in page, "@example" in page) == (True, False, False)
    assert run.json(f"usage {EVENT}")["lists"] == 3
    assert run.json(f"usage {EVENT} --with 'Ultra Ball' --with Dreepy")["lists"] == 2


@pytest.mark.usefixtures("event")
def test_a_seed_repeats_the_draw_of_ready_players(run):
    drawn = run.json(f"players {EVENT} --pick 1")
    assert drawn["picked"] in (["Al Ames"], ["Ed East"])
    assert (
        f"(--seed {drawn['seed']}): {drawn['picked'][0]}"
        in run(f"players {EVENT} --pick 1 --seed {drawn['seed']}").stdout
    )


def test_a_message_that_a_parent_can_act_on(run, write):
    write(
        "form.csv",
        as_csv(
            [["Name", "Email", "ID", "List"], ["Al", "a@b.cz", "4000001", padded("4 Ultra Bal")]]
        ),
    )
    data = run("players form.csv --date 2027-01-16 --output-format csv").stdout_bytes
    (row,) = csv.DictReader(io.StringIO(data.decode("utf-8-sig")))
    assert (row["email"], row["message"]) == (
        "a@b.cz",
        "Hi Al, your decklist is not legal for Standard on 2027-01-16 yet. We know no card named "
        "'Ultra Bal'; did you mean Ultra Ball? Please send the whole list again.",
    )


@pytest.mark.parametrize(
    ("senders", "count", "warning"),
    [
        ([("Jan Novak", "4000001"), ("Jana Novak", "4000001")], 2, "is also given for"),
        ([("Jan Novak", "4000001"), ("Jan Novak", "4000007")], 2, "differs by a digit"),
        ([("Jan Novak", "4000001"), ("Jan Novák", "")], 1, "with no Player ID"),
        ([("Jan Novak", "n/a")], 1, "no Player ID"),
    ],
)
def test_nobody_is_merged_on_a_guess(run, write, senders, count, warning):
    found = people(run, write, "Name|Player ID|List", *([*each, GOOD] for each in senders))
    assert [warning in " ".join(each["warnings"]) for each in found] == [True] * count


def test_a_brothers_id_replaces_no_list(run, write):
    write("roster.csv", "Name,ID\nAl Ames,4000001\nBo Ames,4000002\n")
    rows = ["Al Ames", "4000001", GOOD], ["Bo Ames", "4000001", BAD]
    found = people(run, write, "Name|Player ID|List", *rows, options="--roster roster.csv")
    assert [(p["id"], p["status"], len(p["warnings"])) for p in found] == [
        ("4000002", "illegal", 1),
        ("4000001", "ready", 1),
    ]


@pytest.mark.parametrize(
    "roster",
    [
        "Will Rose\nDawn Hop\n",
        "4000001\n4000002\n",
        "Rose, Will\nHop, Dawn\n",
        "1. Will Rose (4000001)\n2. Dawn Hop (4000002)\n",
        "Cup;;\nJméno;Příjmení;ID\nWill;Rose;4000001\nDawn;Hop;4000002\n",
        "Player ID,First name,Last name,Country\n4....1,Will,Rose,US\n4....2,Dawn,Hop,US\n",
        as_workbook([["Player", "POP ID"], ["Will Rose", 4000001], ["Dawn Hop", 4000002.0]]),
    ],
    ids=range(7),
)
def test_a_roster_is_any_table_of_names_or_ids(run, write, roster):
    write("roster", roster)
    found = people(
        run, write, "Name|ID|List", ["Will Rose", "4000001", GOOD], options="--roster roster"
    )
    assert [(each["status"], each["registered"]) for each in found] == [
        ("no_list", True),
        ("ready", True),
    ]


def test_files_have_no_order_and_go_by_their_names(run, write):
    write("roster.txt", "Al Ames\nBo Beck\n")
    write(
        "lists.zip", as_zip({"deck - Al Ames.txt": GOOD, "al_ames_2.txt": BAD, "Bo Beck.txt": GOOD})
    )
    found = run.json("players lists.zip --roster roster.txt")["players"]
    assert [(p["name"], p["status"]) for p in found] == [
        ("Al Ames", "unverified"),
        ("Bo Beck", "ready"),
    ]
    assert "second-list" in found[0]["warnings"][-1]


@pytest.mark.parametrize(
    ("born", "given", "division", "tick", "warnings"),
    [
        ("2014-03-09", "Senior", "Senior", "X Senior", 0),
        ("2014-03-09", "Junior", "Senior", "", 1),
        ("31/02/2014", "", None, "", 1),
        ("2026-12-20", "Junior", None, "", 1),
        ("", "Masters", "Masters", "X Masters", 0),
    ],
)
def test_no_division_is_ticked_on_a_guess(run, write, born, given, division, tick, warnings):
    (found,) = people(
        run, write, "Name|ID|Born|Division|List", ["Al", "4000001", born, given, GOOD]
    )
    assert (found["division"], len(found["warnings"])) == (division, warnings)
    run("sheet form.csv --date 2027-01-16 -o sheet.pdf")
    text = PdfReader("sheet.pdf").pages[0].extract_text()
    assert "".join(each for each in ("X Junior", "X Senior", "X Masters") if each in text) == tick


@pytest.mark.parametrize(("born", "is_sure"), [("03/09/2014", False), ("24/09/2014", True)])
def test_a_date_that_may_be_swapped_is_not_printed_as_sure(run, write, born, is_sure):
    people(run, write, "Name|Born|List", ["Al", born, GOOD])
    run("sheet form.csv -o sheet.pdf")
    assert ("MM/DD/YYYY" in PdfReader("sheet.pdf").pages[0].extract_text()) == is_sure


def test_a_time_that_could_be_two_days_is_read_by_the_deadline_or_refused(run, write):
    row = ["2/1/2027 10:00", "Al", GOOD]
    (found,) = people(run, write, "Timestamp|Name|List", row, options="--deadline 2027-01-03")
    assert found["status"] == "ready"
    assert "could be day or month first" in run("players form.csv --deadline 2027-01-16").stderr


def test_the_question_outranks_the_account(run, write):
    titles = "ID|Start time|Completion time|Email|Name|Who is playing?|List"
    (found,) = people(run, write, titles, ["1", EARLY, EARLY, "m@b.cz", "Mum", "Al Ames", GOOD])
    assert found["name"] == "Al Ames"


@pytest.mark.parametrize("how", ["--rules-known-until 2027-03-01", "--config vouched.yaml"])
def test_vouching_for_the_rules(run, write, how):
    write("vouched.yaml", "rules_known_until: 2027-03-01")
    command = "validate - --format expanded --date"
    assert "`--rules-known-until 2027-03-01`" in " ".join(
        run(f"{command} 2027-03-01", GOOD).stdout.split()
    )
    assert (
        "legal (Expanded on 2027-03-01, by --rules-known-until"
        in run(f"{command} 2027-03-01 {how}", GOOD).stdout
    )
    assert run.json(f"{command} 2027-03-02 {how}", GOOD)["decks"][0]["verdict"] == "unverified"


def standing(found):
    return sorted((each["name"], each["status"]) for each in found)


@pytest.mark.parametrize(
    ("titles", "rows", "expected"),
    [
        ("Name|Email|List", [("Al", "a@x.org", BAD), ("Al", "b@x.org", GOOD)],
         "Al illegal,Al ready"),
        ("Name|Division|List", [("Al", "Junior", BAD), ("Al", "Masters", GOOD)],
         "Al illegal,Al ready"),
        ("Email|Name|Trainer name|List",
         [("m@x.org", "Ma", "Al", BAD), ("m@x.org", "Ma", "Bo", GOOD)],
         "Al illegal,Bo ready"),
        ("Name|Player ID|List", [("Al Ames", "4000001", BAD), ("Al Ames Jr", "4000001", GOOD)],
         "Al Ames illegal,Al Ames Jr ready"),
        ("Player 1 name|Player 1 list|Player 2 name|Player 2 list", [("Al", GOOD, "Bo", BAD)],
         "Al ready,Bo illegal"),
        ("Name|List|Name|List", [("Al", GOOD, "", ""), ("", "", "Bo", BAD)], "Al ready,Bo illegal"),
        ("Email|List", [("a@x.org", BAD), ("a@x.org", GOOD)], "row 3 ready"),
        ("Name|Email|ID|List", [("Al", "a@x.org", "4000001", BAD), ("Al", "b@x.org", "", GOOD)],
         "Al illegal,Al ready"),
        ("Name|List", [("Văn Hùng", BAD), ("Văn Hưng", GOOD)], "Văn Hùng illegal,Văn Hưng ready"),
        ("Name|List", [("José Gil", BAD), ("Gil Jose", GOOD)], "Gil Jose ready"),
        ("Name|Player ID|List", [("Al", "4000001", BAD), ("Al", "4OOOOO1", GOOD)], "Al ready"),
        ("Date|Name|List",
         [("Jan 12, 2027", "Al", GOOD), ("Jan 12, 2027", "Al", BAD), ("Jan 9, 2027", "Bo", BAD)],
         "Al ready,Bo illegal"),
        ("Name|List", [("Cy Fox 27/04/2013", GOOD)], "Cy Fox ready"),
    ],
)  # fmt: skip
def test_nobody_is_lost_or_doubled(run, write, titles, rows, expected):
    pairs = [tuple(each.rsplit(" ", 1)) for each in expected.split(",")]
    assert standing(people(run, write, titles, *rows)) == pairs


@pytest.mark.parametrize(
    ("title", "later", "earlier"),
    [
        ("Zeitstempel", "2027/01/14 3:00:00 nachm. MEZ", "2027/01/14 9:00:00 vorm. MEZ"),
        ("Horodateur", "14 janv. 2027 20h01", "14 janv. 2027 9h30"),
        ("Tijd", "14/01/2027 20.01.00", "14/01/2027 9.30.00"),
        ("Zeitstempel", "14.01.2027 20:01:00", "14.01.2027 09:30:00"),
        ("Zeitstempel", "24.11.2026 20:01", "24.11.2026 9:30"),
        ("タイムスタンプ", "2027/01/14 1:00:00 午後 GMT+9", "2027/01/14 9:00:00 午前 GMT+9"),
        ("타임스탬프", "2027. 1. 14 오후 1:00:00", "2027. 1. 14 오전 9:00:00"),
        ("Timestamp", "January 14th, 2027 at 1pm", "January 14th, 2027 at 9am"),
        ("Timestamp", "2027-01-14T13:00:00.250+01:00", "2027-01-14T09:00:00Z"),
        ("Submission Date", "Jan 12, 2027", "Jan 10, 2027"),
    ],
)
def test_the_later_list_stands_in_any_clock(run, write, title, later, earlier):
    found = people(run, write, f"{title}|Name|List", (later, "Al", BAD), (earlier, "Al", GOOD))
    assert standing(found) == [("Al", "illegal")]


@pytest.mark.parametrize(
    "roster",
    [
        "Name,Phone\nAl Ames,5551234\nBo Beck,602123456",
        "1. Al Ames\n2. Bo Beck",
        "Juniors\nAl Ames\n\nMasters\nBo Beck",
        "Juniors,Masters\nAl Ames,Bo Beck",
        "No.,Name,Paid\n1,Al Ames,yes\n2,Bo Beck,no\nTotal,2,",
        "Name,Status\nAl Ames,Paid\nBo Beck,Paid\nCy Cole,Cancelled",
        "Name,Cancelled?,Waitlist\nAl Ames,No,No\nBo Beck,,\nCy Cole,Yes,No\nDi Dunn,No,Yes",
        "Al Ames\nBo Beck\n\nWaiting list\nCy Cole",
        "Order #,Name,Attendee #\n9912345,Al Ames,15512345678\n9912346,Bo Beck,15512345679",
        "Buyer first name,Buyer last name,Attendee first name,Attendee last name\n"
        "Ma,Ames,Al,Ames\nMa,Ames,Bo,Beck",
    ],
)
def test_a_roster_made_by_hand(run, write, roster):
    write("roster.csv", roster)
    row = ("Al Ames", "4000001", GOOD)
    found = people(run, write, "Name|Player ID|List", row, options="--roster roster.csv")
    assert standing(found) == [("Al Ames", "ready"), ("Bo Beck", "no_list")]


@pytest.mark.parametrize(("name", "count"), [("Bob Ray", 1), ("Ann Lee", 2)])
def test_an_id_alone_does_not_give_a_list_to_a_stranger(run, write, name, count):
    write("roster.csv", "Name,ID\nRobert Ray,4000001")
    row = (name, "4000001", GOOD)
    found = people(run, write, "Name|Player ID|List", row, options="--roster roster.csv")
    assert [bool(each["warnings"]) for each in found] == [True] * count


def test_an_attachment_joins_the_row_of_its_sender(run, write):
    write("files.zip", as_zip({"deck - Al Ames.txt": GOOD, "Bo Beck/deck.txt": BAD}))
    rows = [(name, "https://example.org/1") for name in ("Al Ames", "Bo Beck")]
    found = people(run, write, "Name|Decklist", *rows, options="files.zip")
    assert standing(found) == [("Al Ames", "ready"), ("Bo Beck", "illegal")]


def test_an_attachment_is_late_if_its_row_is(run, write):
    write("files.zip", as_zip({"Al Ames 27_04_2013.txt": GOOD, "Bo Beck.txt": GOOD}))
    rows = [
        (when, name, "https://example.org/1")
        for when, name in ((EARLY, "Al Ames"), (LATE, "Bo Beck"))
    ]
    options = "files.zip --deadline '2027-01-15 20:00'"
    found = people(run, write, "Timestamp|Name|Decklist", *rows, options=options)
    assert standing(found) == [("Al Ames", "ready"), ("Bo Beck", "late")]
    assert "2013" not in str(found) + run("validate files.zip").stdout


def test_whoever_the_roster_leaves_out_is_named(run, write):
    write("roster.csv", "Name,Status\nAl Ames,Paid\nCy Cole,Not attending")
    write("al.txt", GOOD)
    assert (
        "not registered: Cy Cole" in run.json("players al.txt --roster roster.csv")["warnings"][0]
    )


@pytest.mark.parametrize("stamp", ["14/01/2027 9:00:00 μ.μ.", "14.01.2027 2130"])
def test_a_time_that_is_not_understood_whole_is_said_to_be_unread(run, write, stamp):
    rows = [(stamp, "Al", GOOD), (EARLY.replace("1/14", "14/1"), "Bo", GOOD)]
    al, _ = people(run, write, "Timestamp|Name|List", *rows, options="--deadline 2027-01-15")
    assert (al["status"], "by the deadline" in al["message"]) == ("unverified", True)


def test_a_later_note_is_answered(run, write):
    (found,) = people(run, write, "Name|List", ("Al", GOOD), ("Al", "please add a card"))
    assert "send all of it again" in found["message"]


@pytest.mark.parametrize(
    "command", ["players lists --output-format json", "report lists -o a.html"]
)
def test_a_folder_of_lists_keeps_its_players_secrets(run, write, command):
    write("lists/Al Ames 27.04.2013.txt", f"Al Ames 270413\n{GOOD}")
    write("lists/al27@example.org.txt", f"27 huhtikuuta 2013\n{GOOD}")
    shown = run(command).stdout + "".join(p.read_text("utf-8") for p in Path().glob("*.html"))
    assert [each for each in ("2013", "270413", "al27@") if each in shown] == []


@pytest.mark.parametrize("parent_first", [True, False])
def test_a_child_does_not_get_the_parents_division(run, write, parent_first):
    answers = [("Parent's date of birth", "1985-03-20"), ("Date of birth", "2016-03-20")]
    titles, days = zip(*(answers if parent_first else answers[::-1]), strict=True)
    (child,) = people(run, write, "|".join(["Name", *titles, "List"]), ["Al Ames", *days, GOOD])
    assert child["division"] == "Junior"


@pytest.mark.parametrize(("sent", "status"), [("20:00:00", "ready"), ("20:00:01", "late")])
def test_a_list_sent_at_the_deadline_is_on_time(run, write, sent, status):
    row = [f"2027-01-15 {sent}", "Al Ames", GOOD]
    options = "--deadline '2027-01-15 20:00'"
    (person,) = people(run, write, "Timestamp|Name|List", row, options=options)
    assert person["status"] == status


@pytest.mark.parametrize(
    ("first", "second", "is_one_player"),
    [
        (("Al Ames", "4000001"), ("Bo Beck", "4000001"), False),
        (("Player C", ""), ("C, Player", ""), True),
        (("Al Ames", ""), ("Ames, Al", "4000001"), True),
        (("Al Ames", "4000001"), ("al ames", ""), True),
        (("Al Ames", "4000001"), ("Al Ames", "4000777"), False),
    ],
)
def test_validate_and_players_agree_on_who_is_one_player(run, write, first, second, is_one_player):
    found = people(run, write, "Your name|Player ID|List", [*first, GOOD], [*second, OTHER])
    assert (len(found) == 1) == is_one_player
    assert ("second-list" in run("validate form.csv").stdout) == is_one_player
