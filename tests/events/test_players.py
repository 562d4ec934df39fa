"""Each player of an event is found by the right name and ID, and no birth date is shown."""

import json
from pathlib import Path

import pytest
from pypdf import PdfReader

from tests.decks import DRAGAPULT
from tests.events.files import as_csv, cards_of
from tests.events.test_events import players, skipped

LINK = "https://example.org/deck/1"
CARDS = {"pokemon": cards_of(DRAGAPULT)}


def pages():
    return [page.extract_text() for page in PdfReader("sheets.pdf").pages]


@pytest.mark.parametrize(
    ("titles", "cells", "id"),
    [
        ("#|Name", "1|Ana Gil", None),
        ("No.|Name|Amount", "1|Ana Gil|10", None),
        ("Which tournament?|Name", "Cup|Ana Gil", None),
        ("Tournament name|Discord name|Name|Player name", "Cup|ag|Mum|Ana Gil", None),
        ("Nombre del mazo|Nombre y apellidos", "Pult|Ana Gil", None),
        ("Player division|Name (as on your Player ID card)", "Masters|Ana Gil", None),
        ("Name as registered for the event", "Ana Gil", None),
        ("Nombre|Apellidos", "Ana|Gil", None),
        ("Jméno|Příjmení", "Ana|Gil", None),
        ("Nome|Cognome", "Ana|Gil", None),
        ("Nom|Prénom", "Gil|Ana", None),
        ("Name (First)|Name (Last)", "Ana|Gil", None),
        ("Name|First name|Last name", "Mum|Ana|Gil", None),
        ("Name|Surname", "Ana Gil|Gil", None),
        ("Name|Paid|Play! Pokémon number", "Ana Gil|Yes|4000001", "4000001"),
        ("Name|Phone|League ID", "Ana Gil|5550123|4000001", "4000001"),
        ("Name|Player ID", "Ana Gil|n/a", None),
        ("Name|Q1|Q2|Q3|Q4", "Ana Gil|2012|20010314|14032001|4000001", "4000001"),
        ("Q1|Q2", "14 March 2001|Ana Gil", None),
    ],
)
def test_the_players_columns(run, write, titles, cells, id):
    write("form.csv", as_csv([[*titles.split("|"), "List"], [*cells.split("|"), DRAGAPULT]]))
    assert players(run, "form.csv") == [("Ana Gil", id, "legal")]


def test_a_czech_form_from_windows(run, write):
    rows = [["Jméno", "Příjmení", "Balíček"], ["Jiří", "Dvořák", DRAGAPULT]]
    write("form.csv", as_csv(rows).encode("cp1250"))
    assert players(run, "form.csv") == [("Jiří Dvořák", None, "legal")]


@pytest.mark.parametrize(
    "titles", ["Participant|Qty|Card|Set|No", "Joueur|Quantité|Carte|Extension|Numéro"]
)
def test_a_row_for_each_card(run, write, titles):
    rows = [[name, *card.values()] for name in "AB" for card in cards_of(DRAGAPULT)]
    write("rows.csv", as_csv([titles.split("|"), *rows]))
    assert players(run, "rows.csv") == [("A", None, "legal"), ("B", None, "legal")]


def test_sections_under_longer_titles(run, write):
    titles = ["Name", "Pokémon ID", "Your Pokémon", "Your Trainers", "Your Energy"]
    row = ["A", "4000001", "4 Dreepy", "4 Iono", "26 Fire\n26 Water"]
    write("form.csv", as_csv([titles, row]))
    assert players(run, "form.csv") == [("A", "4000001", "legal")]


@pytest.mark.parametrize(
    ("content", "id"),
    [
        ([{"first_name": "Ana", "last_name": "Gil", "id": 4000001, "decklist": CARDS}], "4000001"),
        ([{"name": "Ana Gil", "id": 1, "decklist": CARDS}], None),
        ({"Ana Gil": CARDS, "Late": None}, None),
        ({"Ana Gil": DRAGAPULT}, None),
    ],
)
def test_players_in_json(run, write, content, id):
    write("event.json", json.dumps(content))
    assert players(run, "event.json") == [("Ana Gil", id, "legal")]


@pytest.mark.parametrize(
    ("senders", "warnings"),
    [
        ([("A", "n/a"), ("B", "n/a"), ("C", "0"), ("D", "0"), ("E", "-"), ("F", "-")], 0),
        ([("A", "4000001"), ("A", "4000002")], 0),
        ([("A", "4000001"), ("A", "")], 1),
        ([("A", ""), ("A", "4000001")], 1),
    ],
)
def test_second_lists(run, write, senders, warnings):
    write("form.csv", as_csv([["Name", "Player ID", "List"], *([*s, DRAGAPULT] for s in senders)]))
    assert run("validate form.csv").stdout.count("sent two lists") == warnings


@pytest.mark.parametrize("later", [f'B,"{DRAGAPULT}"', f'"B","{DRAGAPULT}"', "B,"])
def test_a_quote_that_is_not_closed(run, write, later):
    write("form.csv", f'Name,List\nA,"{DRAGAPULT}\n{later}\n')
    result = run("validate form.csv")
    assert (result.exit_code, "line 2: a cell opens with a quote" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    "rows",
    [
        [["Name", "Decklist"], ["A", LINK], ["B", ""]],
        [["#", "Name", "Decklist"], ["1", "A", LINK], ["2", "B", ""]],
        [["Name", "List", "Upload"], ["A", "", LINK], ["B", "", ""], ["C", DRAGAPULT, LINK]],
    ],
)
def test_whoever_sent_a_link_is_named(run, write, rows):
    write("form.csv", as_csv(rows))
    expected = [("A", "sent a link in place of a list"), ("B", "sent no list")]
    assert skipped(run, "form.csv") == expected


@pytest.mark.parametrize(
    "line",
    [
        "Ana 4000004 19/01/2015",
        "Geburtsdatum: 19.01.2015",
        "Nar. 19/01/15",
        "Nacida 20150119",
        "19 January 2015",
        "19/Jan/2015",
        "19 mars 2015",
        "19-Jan-15",
        "19 tammikuuta 2015",
        "# 19/01/2015",
        "Player ID: 4000055   DOB: 19/01/2015",
        "Name: Player K, born 2015-01-19",
        "1 Switch (born 19/01/2015)",
        "1 Swich born 19/01/2015",
    ],
)
def test_no_output_shows_a_stray_birth_date(run, write, line):
    rows = [["Name", "List"], ["A", f"{line}\n{DRAGAPULT}"], ["B", f"{DRAGAPULT}\n{line}"]]
    write("form.csv", as_csv(rows))
    run("report form.csv -o page.html")
    texts = [
        run(f"{command} form.csv --output-format {kind}").output
        for command in ("validate --verbose", "players")
        for kind in ("text", "csv", "json")
    ]
    for text in (Path("page.html").read_text("utf-8"), *texts):
        assert [
            part for part in ("2015", "19/01", "19.01", "19 mars", "19-Jan") if part in text
        ] == []


def test_a_sheet_with_no_printable_name_says_its_row(run, write):
    write("form.csv", as_csv([["Name", "List"], ["小智", DRAGAPULT]]))
    result = run("sheet form.csv -o sheets.pdf --date 2026-05-01")
    assert "form.csv, row 2" in pages()[0]
    assert "give --date" not in result.stderr
