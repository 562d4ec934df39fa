from pathlib import Path

import pytest

from tests.decks import ARCHALUDON, BEGINNER, DRAGAPULT

MESSY = """\
My deck
2x fire energy SVE 2
1 Stone Fighting Energy VIV 164
# the engine
2 bibarel CRZ GG25 (the pretty one)
1 Bibarel CRZ-GG 25 PH # foil
1 Inteleon SHF SV27
1 Grolldra TWM 128
1 Oricorio PR SWSH168
see you on Friday
1 Ultra Bal
1 Heat Factory ◇ LOT 178
Total: 9
Good luck!
"""


def test_live_style(run):
    assert run("fmt -", MESSY).stdout == (
        "My deck\n\nPokémon: 6\n# the engine\n3 Bibarel CRZ-GG 25 # (the pretty one) # foil # PH\n"
        "1 Inteleon SHF 100\n1 Grolldra TWM 128\n1 Oricorio PR-SW 168\n\n"
        "Trainer: 2\nsee you on Friday\n1 Ultra Bal\n1 Heat Factory {*} LOT 178\n\n"
        "Energy: 3\n2 Basic {R} Energy SVE 2\n1 Stone {F} Energy VIV 164\n\n"
        "Total Cards: 11\n\nGood luck!\n"
    )


@pytest.mark.parametrize(
    "note",
    ["# 4 Energy", "# Pokémon Tools", "**** buy sleeves ****", "1 Iono # ½ price…", "1 Iono ???"],
)
def test_notes_are_kept_as_typed(run, note):
    tidy = run("fmt -", f"4 Dreepy TWM 128\n{note}\n4 Ultra Ball").stdout
    assert note.removeprefix("1 Iono") in tidy
    assert run("fmt -", tidy).stdout == tidy


def test_limitless_style(run):
    lines = set(run("fmt - --style limitless", MESSY).stdout.splitlines())
    assert {"1 Inteleon SHF SV27", "1 Oricorio SP 168", "2 Fire Energy SVE 2"} <= lines
    assert "Total Cards: 11" not in lines


@pytest.mark.parametrize("text", [DRAGAPULT, ARCHALUDON, BEGINNER, DRAGAPULT + "\n" + BEGINNER])
def test_a_tidy_list_stays_as_it_is(run, text):
    assert run("fmt -", text).stdout == text


def test_check_only_reports_and_a_second_run_changes_nothing(run, write):
    path = write("deck.txt", MESSY.replace("\n", "\r\n"))
    path.chmod(0o600)
    assert run("fmt deck.txt --check").exit_code == 1
    assert path.read_text("utf-8") == MESSY
    assert run.json("fmt .")["changed"] == ["deck.txt"]
    assert run("fmt deck.txt --check").exit_code == 0
    assert path.read_bytes().startswith(b"My deck\r\n\r\n")
    assert path.stat().st_mode & 0o777 == 0o600


def test_a_failed_write_leaves_the_list(run, write, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    write("deck.txt", MESSY)
    monkeypatch.setattr("os.fsync", fail)
    assert "No space left" in run("fmt deck.txt").stderr
    assert [path.read_text("utf-8") for path in Path().iterdir()] == [MESSY]


def test_a_rewrite_that_would_change_the_deck_is_refused(run, write):
    text = "999 Fire Energy\n999 Fire Energy\n"
    path = write("deck.txt", text)
    assert run("fmt deck.txt").exit_code == 2
    assert path.read_text("utf-8") == text


def test_a_spreadsheet_is_converted_only_on_request_and_keeps_its_notes(run, write):
    text = "count,name,set,number,notes\n4,Dreepy,TWM,128,from Dad\n"
    write("deck.csv", text)
    assert run.json("fmt deck.csv")["skipped"] == ["deck.csv"]
    assert "4 Dreepy TWM 128 # from Dad\n" in run("fmt -", text).stdout


def test_markdown_headers_are_replaced_and_other_notes_kept(run):
    text = "# count, name\n## Trainer (2)\n2 Boss's Orders - Ghetsis PAL 172\n"
    assert run("fmt -", text).stdout == (
        "# count, name\n\nTrainer: 2\n2 Boss's Orders PAL 172 # Ghetsis\n\nTotal Cards: 2\n"
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252", "cp1250"])
def test_a_file_keeps_its_encoding(run, write, encoding):
    note = "# příliš žluťoučký" if encoding != "cp1252" else "# mañana, très bien"
    path = write("deck.txt", f"{note}\n4x dreepy twm 128\n".encode(encoding))
    assert run("fmt deck.txt").exit_code == 0
    tidy = f"{note}\n\nPokémon: 4\n4 Dreepy TWM 128\n\nTotal Cards: 4\n"
    assert path.read_bytes() == tidy.encode(encoding)


def test_a_read_only_file_is_left_alone(run, write):
    path = write("deck.txt", MESSY)
    path.chmod(0o444)
    result = run("fmt deck.txt")
    assert (result.exit_code, "read-only" in result.stderr) == (2, True)
    assert path.read_text("utf-8") == MESSY


def test_what_will_not_import_is_named(run):
    text = "4 Dreepy\n1 Rosa SMALT 171\n"
    assert run("fmt -", text).stderr == (
        "-: warning: TCG Live will not import line 2: Dreepy needs its set and number\n"
    )
    assert "line 5: only TCG Live knows" in run("fmt - --style limitless", text).stderr


def test_a_tidy_file_stays_so_however_its_lines_are_understood(run):
    text = (
        "Pokémon: 3\n3 Charizard-EX OBF\n\nTrainer: 5\n3 Yanmega Prime\nIono (2)\n"
        "2 Switch — for a bad start\n\nTotal Cards: 8\n"
    )
    assert run("fmt -", text).stdout == text
    assert "3 Charizard ex OBF\n3 Yanmega # Prime\n" in run("fmt -", text + "1x judge").stdout


def test_a_rewrite_that_would_lose_a_word_is_refused(run, monkeypatch):
    monkeypatch.setattr("deckcheck.decklist.writer.Writer._note_on", lambda self, line: "")
    assert "would lose the word 'sleeves'" in run("fmt -", "4x Iono\nsleeves").stderr


def test_a_print_from_before_black_and_white_will_not_import(run):
    said = run("fmt -", "4 Pikachu BS 58\n1 Bill\n1 Switch\n1 Snivy BLW 1").stderr
    old = ["Pikachu BS 58 is from before Black & White", "Bill is from before Black & White"]
    assert [line.split(": ")[-1] for line in said.splitlines()] == old
