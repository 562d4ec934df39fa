"""An event has one format, one day, one roster and one deadline, whichever command looks at it."""

import re
from pathlib import Path

import pytest

from tests.decks import padded
from tests.events.files import as_csv, as_zip

LEGAL, OTHER, ROTATED = padded(), padded("1 Budew PRE 4"), padded("4 Iono PAL 185")
TITLES = ["Timestamp", "Email", "Name", "Last modified time", "Player ID", "Decklist"]
EARLY, LATE = "2026-12-01 10:00", "2026-12-19 21:00"
ANSWERS = {
    "Ready": [[EARLY, "a@example.org", "", LEGAL]],
    "Rotated": [[EARLY, "b@example.org", "", f"# format: expanded\n# date: 2025-06-14\n{ROTATED}"]],
    "Late": [[LATE, "c@example.org", "", OTHER]],
    "Accepted": [[LATE, "d@example.org", "", LEGAL]],
    "Unlucky": [[LATE, "e@example.org", "", ROTATED]],
    "Edited": [[EARLY, "f@example.org", LATE, LEGAL]],
    "Twice": [
        [EARLY, "g@example.org", "", LEGAL],
        ["2026-12-02 10:00", "x@example.org", "", OTHER],
    ],
    "Untimed": [["last night", "h@example.org", "", LEGAL]],
    "Dropped": [[EARLY, "i@example.org", "", ROTATED]],
    "Silent": [],
}
IDS = {name: str(4_000_000 + 111 * number) for number, name in enumerate(ANSWERS)}
STATUSES = "ready illegal late ready illegal late unverified unverified dropped no_list"


@pytest.fixture
def event(write):
    rows = [
        [sent, email, f"Player {name}", edited, IDS[name], cards]
        for name, answers in ANSWERS.items()
        for sent, email, edited, cards in answers
    ]
    write("form.csv", as_csv([TITLES, *rows]))
    players = "".join(
        f'<player userid="{IDS[name]}"><firstname>Player</firstname><lastname>{name}</lastname>'
        f"{'<dropped><status>1</status></dropped>' if name == 'Dropped' else ''}</player>"
        for name in ANSWERS
    )
    start = "<data><startdate>12/20/2026</startdate></data>"
    write("cup.tdf", f"<tournament>{start}<players>{players}</players></tournament>")
    accepted = f"[{IDS['Accepted']}, Player Unlucky]"
    settings = f"roster: cup.tdf\ndeadline: 2026-12-19 20:00\naccepted: {accepted}\n"
    write("deckcheck.yaml", f"paths: [form.csv]\n{settings}")


def test_all_four_commands_agree_on_every_player(run, event):
    report = run.json("players --pick 9")
    statuses = {player["name"]: player["status"] for player in report["players"]}
    assert statuses == {
        f"Player {name}": status for name, status in zip(ANSWERS, STATUSES.split(), strict=True)
    }
    assert report["checked_against"] == ["Standard on 2026-12-20"]
    ready = {name for name, status in statuses.items() if status == "ready"}
    assert set(report["picked"]) == ready

    run("report -o event.html")
    page = Path("event.html").read_text("utf-8")
    on_the_page = re.findall(r'<details class="(\w+)">\s*<summary><span><b>([^<]+)', page)
    assert {name: status for status, name in on_the_page} == statuses
    assert "Their other list" in page

    run("sheet -o sheets.pdf")
    assert {deck["player"]["name"] for deck in run.json("validate sheets.pdf")["decks"]} == ready

    with_a_list = [name for name, status in statuses.items() if status not in ("late", "no_list")]
    assert run.json("usage")["lists"] == len(with_a_list)


def test_the_day_is_the_deadlines_without_a_start_date_and_a_date_outranks_both(run, event):
    day = "players form.csv --no-config --deadline 2026-12-19"
    assert run.json(day)["checked_against"] == ["Standard on 2026-12-19"]
    assert run.json("players --date 2026-12-22")["checked_against"] == ["Standard on 2026-12-22"]


def test_a_player_who_has_dropped_is_no_reason_to_fail(run, write, event):
    write("form.csv", as_csv([TITLES, [EARLY, "", "Player Ready", "", IDS["Ready"], LEGAL]]))
    roster = Path("cup.tdf").read_text()
    others = [name for name in ANSWERS if name not in ("Ready", "Dropped")]
    for name in others:
        roster = roster.replace(f"{name}</lastname>", f"{name}</lastname><dropped/>")
    write("cup.tdf", roster)
    assert run("players").exit_code == 0


def test_only_a_list_that_is_given_alone_keeps_its_comments(run, write, event):
    text = f"# format: expanded\n{ROTATED}"
    write("lists/deck.txt", text)
    write("lists.zip", as_zip({"deck.txt": text.encode()}))

    def formats(path):
        return {deck["format"] for deck in run.json(f"validate {path} --no-config")["decks"]}

    assert (formats("lists"), formats("form.csv"), formats("lists.zip")) == (
        {"expanded"},
        {"unlimited"},
        {"unlimited"},
    )
    assert run("sheet lists/deck.txt -o sheet.pdf --no-config").exit_code == 0
    assert run.json("players lists --no-config")["players"][0]["status"] == "illegal"


def test_a_page_for_the_public_has_no_word_of_any_player(run, write, event):
    write("Player Filed.txt", f"Filed's deck\n{padded('1 Filed Family', '1 Iono (from Filed)')}")
    write("Player Broken.txt", b"\0\0")
    run("report form.csv 'Player Filed.txt' 'Player Broken.txt' --anonymous -o public.html")
    page = Path("public.html").read_text("utf-8")
    assert "Dreepy" in page
    secrets = [*ANSWERS, *IDS.values(), "Player", "Filed", "Broken", "example.org", "form.csv"]
    assert [secret for secret in secrets if secret in page] == []


def test_a_name_under_accepted_that_fits_nobody_is_reported(run, write, event):
    write("deckcheck.yaml", "paths: form.csv\naccepted: Player Nobody\n")
    assert "fits no player" in run("players").stderr


def test_validate_holds_the_lists_of_a_configs_event_to_its_rules(run, write):
    write("deckcheck.yaml", "paths: [lists]\ndeadline: 2026-12-19\n")
    write("lists/Player A.txt", f"# format: unlimited\n{ROTATED}")
    assert [deck["verdict"] for deck in run.json("validate")["decks"]] == ["illegal"]
    assert run.json("validate 'lists/Player A.txt'")["decks"][0]["verdict"] == "legal"
