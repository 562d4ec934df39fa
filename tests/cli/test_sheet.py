from datetime import date
from pathlib import Path

import pytest
from pypdf import PdfReader

from deckcheck.events.divisions import division_in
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
    assert division_in(year, date.fromisoformat(day)) == division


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
    names = [name for name in bundled.reader.resolver.cards.names if name.isalpha()][:60]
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
