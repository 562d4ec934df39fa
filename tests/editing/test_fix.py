from pathlib import Path

import pytest

from deckcheck.editing.fix import Repair
from tests import shared_data
from tests.decks import DRAGAPULT, padded, read
from tests.events.test_attachments import as_docx

STANDARD = "--format standard --date 2026-12-25"
TYPO = "4 Dreepy TWM 128\n4 Ultra Bal\n52 Psychic Energy\n"


@pytest.fixture
def fix(run, write):
    """Return a function that mends a list, and gives the result and the file's new text."""

    def fix(text, answers, options=""):
        path = write("deck.txt", text)
        result = run(f"fix deck.txt {options}", answers)
        return result, path.read_bytes().decode()

    return fix


def cards_in(run, options=""):
    counts = {}
    for card in run.json(f"validate deck.txt {options}")["decks"][0]["cards"]:
        counts[card["name"]] = counts.get(card["name"], 0) + card["count"]
    return counts


def test_only_the_answered_line_changes_and_the_old_one_is_kept(fix):
    result, text = fix(
        "# notes\r\n4x dreepy twm 128\r\n  4 Ultra Bal # cheap\r\n52 Psychic Energy", "\n"
    )
    assert result.exit_code == 0
    assert text.split("\r\n") == [
        "# notes",
        "4x dreepy twm 128",
        "  4 Ultra Ball  # was: 4 Ultra Bal # cheap",
        "52 Psychic Energy",
    ]


@pytest.mark.parametrize("answers", ["", "quit\n", "skip\n", "9\n", "4 Nonesuch\n", "undo\n"])
def test_with_no_cure_taken_nothing_changes(fix, answers):
    result, text = fix(TYPO, answers)
    assert (result.exit_code, text) == (1, TYPO)


@pytest.mark.parametrize("answer", ["4 Rare Candy", "rare candy", "2 Rare Candy, 2 Switch"])
def test_a_card_line_goes_in_place_of_the_faulty_one(fix, run, answer):
    assert fix(TYPO, f"{answer}\n")[0].exit_code == 0
    assert "Rare Candy" in cards_in(run)


def test_undo_takes_back_one_answer_and_the_end_of_input_saves_the_rest(fix):
    text = "4 Dreepy TWM 128\n4 Ultra Bal\n4 Rare Cand\n48 Psychic Energy\n"
    result, mended = fix(text, "4 Switch\nundo\n\n")
    assert result.exit_code == 1
    assert mended == text.replace("4 Ultra Bal", "4 Ultra Ball  # was: 4 Ultra Bal")


def test_a_format_comment_on_a_mended_line_still_holds(fix, run):
    fix(TYPO.replace("Bal", "Bal # format: expanded"), "\n")
    assert run.json("validate deck.txt")["decks"][0]["format"] == "expanded"


@pytest.mark.parametrize(
    ("text", "options", "present", "absent"),
    [
        (padded("4 Poffin"), "", "Buddy-Buddy Poffin", ""),
        (padded() + "\nmaybe 2 Iono next week\n", "", "Dreepy", "Iono"),
        (padded(size=58) + "\nalso playing 2 Iono\n", "", "Iono", ""),
        (padded(size=59) + "Budew PRE 4\n", "", "Budew", ""),
        (padded() + "\nMaybe:\n2 Switch\n1 Iono\n", "", "Dreepy", "Switch"),
        (padded("2 Switch (or Iono)"), "", "Switch", "Iono"),
        (padded("2 Drakloak TWM 130"), "", "Drakloak", ""),
        (padded("4 Eevee"), STANDARD, "Eevee", ""),
        ("4 Dreepy TWM 128, 4 Iono, 52 Psychic Energy", STANDARD, "Dreepy", "Iono"),
        (padded("5 Ultra Ball"), "", "Ultra Ball", ""),
        (padded("1 Prime Catcher", "1 Master Ball"), "", "Prime Catcher", "Master Ball"),
        (padded("2 Professor Sycamore", "2 Professor's Research"), "", "Professor Sycamore", ""),
        (padded("4 Drakloak TWM 129", basic=None), "", "Dreepy", ""),
        (padded("4 Iono", "4 Judge", "4 Nest Ball", "1 Unfair Stamp"), STANDARD, "Judge", "Iono"),
        (padded("2 Pidgey OBF 162", "2 Pidgeot ex OBF 164"), STANDARD, "Dreepy", "Pidgeot ex"),
        (padded("1 Drakloak TWM 129", "1 Budew PRE 4"), "--format glc", "Dreepy", "Budew"),
        (DRAGAPULT + "3 Potion\n", "", "Dragapult ex", ""),
    ],
)
def test_the_first_cures_make_a_list_legal(fix, run, text, options, present, absent):
    result, _ = fix(text, "\n" * 20, options)
    assert result.exit_code == 0, result.output
    cards = cards_in(run, options)
    assert (present in cards, absent in cards) == (True, False)


def test_a_short_deck_is_not_filled_with_energy(fix, run):
    fix(padded(size=50), "\n\n")
    cards = cards_in(run)
    assert (cards["Fire Energy"], sum(cards.values())) == (49, 60)


def test_no_evolution_is_left_without_its_basic(fix, run):
    deck = padded("2 Frigibax PAL 57", "2 Arctibax PAL 59", "2 Baxcalibur PAL 60")
    assert fix(deck, "\n" * 5, STANDARD)[0].exit_code == 0
    assert {"Frigibax", "Arctibax", "Baxcalibur"}.isdisjoint(cards_in(run, STANDARD))


def test_a_deck_that_is_too_long_takes_a_lower_count(fix, run):
    assert fix(padded("4 Switch", size=62), "2 Switch\n")[0].exit_code == 0
    assert cards_in(run)["Switch"] == 2


def test_the_end_shows_the_cards_the_mulligan_rate_and_standard(fix):
    output = fix(padded("4 Iono", "4 Dreeepy TWM 128", size=59, basic=None), "\n\n1 Budew PRE 4\n")[
        0
    ].output
    assert "Mulligan rate:" in output
    assert "Standard  no: Iono" in output
    assert output.endswith("deckcheck fix deck.txt --format standard\n")


def test_a_file_that_cannot_be_written_back_needs_an_output(run, write):
    write("deck.docx", as_docx(TYPO))
    assert "-o" in run("fix deck.docx", "\n").stderr
    assert run("fix deck.docx -o new.txt", "\n").exit_code == 0
    assert run("validate new.txt").exit_code == 0


def test_the_output_follows_the_rule_for_replacing_files(fix, run):
    assert fix(TYPO, "\n", "-o new.txt")[1] == TYPO
    assert run("fix deck.txt -o new.txt", "\n").exit_code == 0
    Path("new.txt").write_text("4 Budew")
    assert run("fix deck.txt -o new.txt", "\n").exit_code == 2
    assert Path("new.txt").read_text() == "4 Budew"


def test_the_report_and_its_json_carry_the_cures_that_fix_offers(run, write):
    write("my deck.txt", TYPO)
    assert run("validate 'my deck.txt'").stdout.endswith('deckcheck fix "my deck.txt"\n')
    (cure, *_) = run.json("validate 'my deck.txt'")["decks"][0]["findings"][0]["cures"]
    assert cure == {"summary": "4 Ultra Ball", "edits": [{"line": 2, "new": ["4 Ultra Ball"]}]}


@pytest.mark.slow
def test_nearly_every_list_from_before_the_rotation_becomes_legal(updated):
    records = [
        record
        for record in shared_data.tournament_lists()
        if "2026-01" <= record["date"] < "2026-04" and record["format"] == "standard"
    ]
    mended = 0
    for record in records:
        loaded = read(updated, shared_data.as_text(record), "standard")
        repair = Repair(loaded, "utf_8")
        while questions := repair.questions():
            first = questions[0]
            repair.apply(first, first.cures[0]) if first.cures else repair.skip(first)
        more_energy = repair.report.loaded.deck.make_up["Energy"] - loaded.deck.make_up["Energy"]
        mended += repair.report.verdict == "legal" and more_energy <= 2
    assert mended >= 0.9 * len(records) > 0
