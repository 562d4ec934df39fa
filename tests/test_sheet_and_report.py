import re
from datetime import date
from pathlib import Path

import pytest
from pypdf import PdfReader

from deckcheck.analysis.registration import age_division
from tests.decks import BEGINNER, DRAGAPULT, padded


def only_page():
    (page,) = PdfReader("sheet.pdf").pages
    return page


@pytest.mark.parametrize(
    ("year", "day", "division"),
    [
        (2015, "2026-09-01", "Junior"),
        (2014, "2026-09-01", "Senior"),
        (2014, "2026-08-31", "Junior"),
        (2011, "2027-01-16", "Senior"),
        (2010, "2027-01-16", "Masters"),
        (2009, "2025-03-01", "Senior"),
    ],
)
def test_age_divisions(year, day, division):
    assert age_division(date(year, 12, 31), date.fromisoformat(day)) == division


@pytest.mark.parametrize(("paper", "width"), [("a4", 595), ("letter", 612)])
def test_the_sheet_holds_the_player_and_the_deck(run, paper, width):
    player = "--name 'Žluťoučký Kůň' --player-id 1234567 --born 2013-05-02"
    assert run(f"sheet - -o sheet.pdf --paper {paper} {player}", DRAGAPULT).exit_code == 0
    text = " ".join(only_page().extract_text().split())
    assert round(only_page().mediabox.width) == width
    for expected in ("Žluťoučký Kůň", "1234567", "05/02/2013", "X Senior", "X Standard", "H, I, J"):
        assert expected in text
    for expected in ("4 Dreepy TWM 128 H", "4 Poké Pad", "Trainer (33)", "TWM Twilight Masquerade"):
        assert expected in text


def test_sixty_different_lines_fit_one_page(run, bundled):
    names = [name for name in bundled.resolver.cards.names if name.isalpha()][:60]
    run("sheet - -o sheet.pdf --paper letter --force", "\n".join(f"1 {name}" for name in names))
    text = only_page().extract_text()
    assert [name for name in names if name not in text] == []


@pytest.mark.parametrize(
    ("text", "verdict"), [(BEGINNER, "illegal"), (padded("1 Riolu MEG 76"), "unverified")]
)
def test_a_doubtful_list_needs_force(run, text, verdict):
    assert run("sheet - -o sheet.pdf", text).exit_code == 1
    assert not Path("sheet.pdf").exists()
    assert run("sheet - -o sheet.pdf --force", text).exit_code == 0
    assert verdict.upper() in only_page().extract_text()


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ("-o deck.txt", "must end in .pdf"),
        ("-o nowhere/sheet.pdf", "cannot write"),
        ("-o sheet.pdf --born 2030-01-01", "is not before the event"),
        ("-o sheet.pdf --name 小智", "write it by hand"),
    ],
)
def test_what_a_sheet_refuses(run, options, complaint):
    result = run(f"sheet - {options}", DRAGAPULT)
    assert (result.exit_code, complaint in result.stderr) == (2, True)
    assert list(Path().iterdir()) == []


def test_a_sheet_ignores_required_odds_and_points_out_an_old_date(run, write):
    write("deckcheck.yaml", "date: 2026-05-01\nrequire: [{odds: mulligan, at_most: 1%}]")
    result = run("sheet - -o sheet.pdf", DRAGAPULT)
    assert (result.exit_code, "That date is past" in result.stderr) == (0, True)


def page_text():
    body = Path("page.html").read_text("utf-8").partition("<body>")[2]
    return " ".join(re.sub("<[^>]+>", " ", body).split())


def test_the_page_of_one_deck(run):
    run("report - -o page.html", DRAGAPULT.replace("2 Dusclops SFA 19", "2 Budew PRE 4"))
    text = page_text()
    assert "Legal (deck-building rules)" in text
    assert "2 Duskull → 0 Dusclops → 1 Dusknoir" in text
    assert "Pokémon 19 Trainer 33 Energy 8" in text
    assert "4 Dreepy 22.7% 51.4%" in text  # Must and can start, as published for 11 Basics.


def test_a_page_with_no_odds_says_why(run):
    run("report - -o page.html", padded(basic=None))
    assert "no hand can ever be kept" in page_text()


def test_the_overview_has_the_faulty_lists_first(run, write):
    write("lists/a.txt", DRAGAPULT)
    write("lists/b.txt", padded("1 Riolu MEG 76"))
    write("lists/c.txt", padded("5 Iono"))
    write("lists/d.txt", "")
    assert run("report lists -o page.html").exit_code == 2
    assert re.findall(r"\b[a-d]\.txt", page_text())[:4] == ["d.txt", "c.txt", "b.txt", "a.txt"]
