"""`deckcheck collection`: the box as it was read, and typing one in."""

from pathlib import Path

import pytest

BOX = (
    "2 Dreepy TWM 128\n1 Dreepy 128/167\n4 Iono\n1 Iono PAL 185\n"
    "8 Fire Energy\n1 Pikatchu 025/165\n"
)


def test_the_box_by_kind_and_type(run):
    assert run("collection -", BOX).stdout == (
        "Pokémon: 3\n  Dragon: 3\n     3 Dreepy TWM 128\n\n"
        "Trainer: 5\n  Supporter: 5\n     4 Iono\n     1 Iono PAL 185\n\n"
        "Energy: 8\n  Basic Energy: 8\n     8 Fire Energy\n\n"
        "16 cards, with 3 names\n\n1 row left out:\n"
        "  line 6: Pikatchu 025/165: no card has this name; did you mean Pikachu?\n"
        "For cards that are new, or in another language, add `--update` or run `deckcheck\n"
        "db update`, or describe the cards for `--cards`.\n"
    )


def test_a_format_keeps_what_it_allows(run):
    cards = run.json("collection - --format standard", BOX)["cards"]
    assert [card["name"] for card in cards] == ["Dreepy", "Fire Energy"]


def test_the_csv_reads_back_as_the_same_box(run):
    copy = run(
        "collection - --output-format csv", BOX + "1 Judge DRI 167\n1 Mew CRZ GG10\n"
    ).stdout_bytes
    assert run("collection - --output-format csv", copy).stdout_bytes == copy
    assert copy.count(b"\n") == 7


@pytest.mark.parametrize(
    ("titles", "cells", "reason"),
    [
        ("Status", "Missing", "it is marked 'Missing'"),
        ("Stav", "prodáno", "it is marked 'prodáno'"),
        ("Estado", "Deseada", "it is on a wish list"),
        ("Variant", "Jumbo", "it is an oversized"),
        ("Sold", "yes", "it is marked 'Sold'"),
        ("Collected,NumberOwned", "TRUE,0", "its count is 0"),
    ],
)
def test_a_row_that_is_not_owned(run, titles, cells, reason):
    found = run.json("collection -", f"Name,Set,Number,{titles}\nFuecoco,SVI,36,{cells}\n")
    assert (found["cards"], found["unread"][0]["reason"][: len(reason)]) == ([], reason)


@pytest.mark.parametrize(
    "heading",
    [
        "Wunschliste",
        "À acheter :",
        "Lista de deseos",
        "Da comprare",
        "Quero",
        "Verlanglijst",
        "Do kupienia",
        "Chci koupit:",
    ],
)
def test_a_wish_list_in_any_language(run, heading):
    found = run.json("collection -", f"4 Iono\n{heading}\n1 Judge\n")
    assert ([card["name"] for card in found["cards"]], len(found["unread"])) == (["Iono"], 1)


@pytest.mark.parametrize(
    ("row", "cure"),
    [
        ("1,Fantyrm,TWM,128", "TWM 128 is Dreepy; write that name, or update the cards"),
        ("1,Pikachu,,25", "add the set"),
        ("1,Clefable,JU,Jan-64", "changed its number into a date"),
    ],
)
def test_a_row_that_is_left_out_says_how_to_mend_it(run, row, cure):
    (left_out,) = run.json("collection -", f"Qty,Name,Set,Number\n4,Iono,PAL,185\n{row}")["unread"]
    assert cure in left_out["reason"]


def test_adding_creates_the_list_asks_and_undoes(run):
    result = run("collection box.txt --add", "128/167 x3\n036/198\n1\n2 Switch\nundo\n4 Iono\n")
    assert result.stdout.startswith("3 Dreepy TWM 128\nWhich one?\n  1  Fuecoco SVI 36: Fire")
    assert Path("box.txt").read_text("utf-8") == "3 Dreepy TWM 128\n1 Fuecoco SVI 36\n4 Iono\n"
    assert result.exit_code == 0


def test_an_entry_that_is_not_added_fails_the_run_and_loses_no_other(run):
    result = run("collection box.txt --add", "036/198\n2 Switch\nUltra Bal\n")
    assert (result.exit_code, Path("box.txt").read_text("utf-8")) == (1, "2 Switch\n")
    assert "did you mean Ultra Ball?" in " ".join(result.stdout.split())


def test_entries_go_above_a_wish_list_in_the_files_own_form(run, write):
    path = write("box.txt", "4 Iono\r\nWish list\r\n1 Judge".encode("utf-16"))
    run("collection box.txt --add", "2 Switch")
    assert path.read_bytes().decode("utf-16") == "4 Iono\r\n2 Switch\r\nWish list\r\n1 Judge"


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).with_name("exports").glob("*.csv")), ids=lambda p: p.name
)
def test_a_trackers_export_is_never_changed(run, write, path):
    copy = write("box.csv", path.read_bytes())
    assert run("collection box.csv --add", "2 Switch").exit_code == 2
    assert copy.read_bytes() == path.read_bytes()


@pytest.mark.parametrize(
    ("text", "copies"),
    [
        ("Name,Set,No,Qty,Status\nDreepy,TWM,128,2,\nBudew,PRE,4,2,Sold on eBay", 2),
        ("Name,Set,No,Qty,Date sold\nDreepy,TWM,128,2,\nBudew,PRE,4,2,2026-01-03", 2),
        ("Name,Set,No,Qty\nDreepy,TWM,128,2\nGastly,Lost Origin,64,1", 3),
        (",Card,Set,No\nTRUE,Fuecoco,SVI,36\nFALSE,Dreepy,TWM,128", 1),
        ("- [x] Dreepy 128/167\n- [ ] Budew PRE 4", 1),
        ("Card,Set,No,PSA\nFuecoco,SVI,36,10\nDreepy,TWM,128,9", 2),
        ("Card,Set,No,Quantity,Reverse Holo\nFuecoco,SVI,36,0,3\nDreepy,TWM,128,1,0", 4),
        ("Twilight Masquerade\nNo,Name,Qty\n128,Dreepy,4\n129,Drakloak,1", 5),
        ("Card,Qty,Sold\nIono,2,yes\nArven,4,no\nJacq,4,1", 8),
        ("1,000 Fire Energy\n2 Iono", 2),
    ],
)
def test_only_what_is_owned_is_counted(run, text, copies):
    assert sum(card["count"] for card in run.json("collection -", text)["cards"]) == copies


def test_add_takes_what_a_person_types(run):
    run("collection box.txt --add", "help\n128/167x2\n128/167 x0\nGG10/GG70\n")
    assert Path("box.txt").read_text("utf-8") == "2 Dreepy TWM 128\n1 Mew CRZ GG10\n"


def test_an_entry_that_the_file_cannot_hold_loses_no_other(run, write):
    write("box.txt", "4 Poké Ball\n2 Pokémon Catcher\n".encode("cp1252"))
    result = run("collection box.txt --add", "Nidoran♀ 29/165\n128/167, 129/167\n")
    assert (result.exit_code, "save it as UTF-8" in " ".join(result.stdout.split())) == (1, True)
    assert Path("box.txt").read_bytes().endswith(b"1 Dreepy TWM 128\n1 Drakloak TWM 129\n")
