import re
from pathlib import Path

import pytest

from tests.decks import DRAGAPULT, padded


def page_text():
    body = Path("page.html").read_text("utf-8").partition("<body>")[2]
    return " ".join(re.sub("<[^>]+>", " ", body).split())


@pytest.mark.slow
def test_the_page_of_one_deck(run):
    run("report - -o page.html", DRAGAPULT.replace("2 Dusclops SFA 19", "2 Budew PRE 4"))
    text = page_text()
    assert "Legal (deck-building rules)" in text
    assert "2 Duskull → 0 Dusclops → 1 Dusknoir" in text
    assert "Pokémon 19 Trainer 33 Energy 8" in text
    assert "4 Dreepy 22.7% 51.4%" in text  # Must and can start, as published for 11 Basics.


def test_the_page_shows_how_the_deck_sets_up(run):
    run("report - -o page.html", padded("4 Drakloak TWM 129", "4 Ortega", "20 Psychic Energy"))
    section = page_text().partition("Setting up")[2]
    turns = re.split(r"Turn \d", section)
    assert "Goal: an attack with" in turns[0]
    assert ["Drakloak in play" in turn for turn in turns[1:]] == [False, True, True]
    assert "Not played as printed: Ortega" in section


def test_a_page_with_no_games_says_why(run):
    run("report - -o page.html", padded("4 Ultra Bal"))
    assert "(line 1), so any odds would be wrong" in page_text()


def test_a_page_with_no_odds_says_why(run):
    run("report - -o page.html", padded(basic=None))
    assert "no hand can ever be kept" in page_text()


def test_the_overview_has_the_faulty_lists_first(run, write):
    write("lists/a.txt", DRAGAPULT)
    write("lists/b.txt", padded("1 Riolu MEG 76"))
    write("lists/c.txt", padded("5 Iono"))
    write("lists/d.txt", "")
    assert run("report lists -o page.html").exit_code == 2
    assert re.findall(r"\b[a-d]\.txt", page_text())[:4] == ["d.txt", "c.txt", "d.txt", "b.txt"]


@pytest.mark.parametrize("source", ["./private/d.txt", "./private/", "private/../private"])
def test_a_page_holds_no_folder_above_the_lists(run, write, source):
    write("private/d.txt", padded(basic=None))
    write("private/empty.txt", "")
    run(f"report {source} -o page.html")
    assert ("d.txt" in page_text(), "private" in page_text()) == (True, False)


def test_the_page_takes_a_goal(run):
    run("report - -o page.html --goal 'in_play(Dreepy) by 1'", padded())
    assert "Goal: Dreepy in play by turn 1" in page_text()
