"""What a user gets with no options: the closing answer, the cards on offer, odds and the config."""

import re

import pytest

import deckcheck
from tests.decks import judge, padded, read

STANDARD = padded("4 Ultra Ball SVI 196", "4 Judge")
ROTATED = padded("4 Iono PAL 185", "4 Arven OBF 186")


def answers(output):
    return dict(re.findall(r"(?m)^  (Standard|Expanded) +(.*(?:\n {12}.*)*)", output))


@pytest.mark.parametrize(
    ("text", "standard", "expanded"),
    [
        (STANDARD, "yes", "yes"),
        (ROTATED, "no: Iono and Arven have left the format (8 cards)", "yes"),
        (
            padded("4 Iono", "4 Arven", "2 Nest Ball", "1 Super Rod", "1 Battle VIP Pass"),
            "no: Iono, Arven and 3 more have left the format (12 cards)",
            "yes",
        ),
        (
            padded("1 Lysandre's Trump Card PHF 99"),
            "no: Lysandre's Trump Card has left the format (1 card)",
            "no: Lysandre's Trump Card is banned (1 card)",
        ),
        (padded("5 Ultra Ball"), *["no: 5 copies of Ultra Ball"] * 2),
        (padded("1 Riolu MEG 76"), *["not sure: Riolu could not be checked"] * 2),
    ],
)
def test_one_list_ends_with_an_answer_for_each_format(run, text, standard, expanded):
    assert answers(run("validate -", text).stdout) == {"Standard": standard, "Expanded": expanded}


def test_an_answer_that_rests_on_old_data_says_where_the_data_ends(run):
    assert "The card data ends at Journey Together" in run("validate -", ROTATED).stdout
    assert "card data ends" not in run("validate -", STANDARD).stdout


@pytest.mark.parametrize(("options", "stand_in"), [("", None), ("--format unlimited", "Iono")])
def test_a_standard_deck_is_offered_standard_cards(run, write, options, stand_in):
    write("box.txt", "4 Iono PAL 185")
    missing = run.json(f"missing - --collection box.txt {options}", STANDARD)["missing"]
    offered = next(card["stand_in"] for card in missing if card["name"] == "Judge")
    assert (offered and offered["name"]) == stand_in


def test_advice_for_a_standard_deck_names_standard_cards(bundled):
    def help_for(text):
        return next(f.help for f in judge(read(bundled, text)).advice if f.code == "few-draw-cards")

    assert "Nest Ball" in help_for(padded("1 Iono PAL 185"))
    assert "Nest Ball" not in help_for(padded("1 Switch"))


def test_a_change_says_what_it_does_to_standard(run, write):
    write("standard.txt", STANDARD)
    write("rotated.txt", ROTATED)
    assert "This makes the deck legal in Standard." in run("diff rotated.txt standard.txt").stdout
    assert "out of Standard: Iono and Arven" in run("diff standard.txt rotated.txt").stdout
    swap = "simulate standard.txt --games 2 --goal Dreepy --swap '-1 Judge +1 Iono'"
    assert "out of Standard: Iono" in run.json(swap)["swaps"][0]["warnings"][0]


@pytest.mark.parametrize("command", ["mulligan", "odds", "deal", "simulate"])
def test_an_unknown_name_gets_no_odds(run, command):
    result = run(f"{command} -", padded("4 Dreeepy"))
    assert (result.exit_code, result.stdout) == (2, "")
    assert "did you mean Dreepy?" in result.stderr


def test_an_unknown_name_gets_no_odds_anywhere_else(run):
    assert "mulligan" not in run("validate - --ignore few-basics", padded("4 Dreeepy")).stdout
    with pytest.raises(deckcheck.DeckcheckError, match="did you mean Dreepy"):
        deckcheck.chance(padded("4 Dreeepy"), "Dreepy")


@pytest.mark.parametrize(
    ("paths", "exit_code", "complains"),
    [
        ("[deck/*.txt]", 2, True),
        ("decks/a.tx", 2, True),
        ("[decks/*.csv]", 2, True),
        ("[deck/*.txt, decks]", 0, True),
        ("[old]", 0, False),
        ("['**/b.txt']", 0, False),
        ("[./old/2025/b.txt]", 0, False),
    ],
)
def test_an_override_must_match_a_file_on_disk(run, write, paths, exit_code, complains):
    write("decks/a.txt", STANDARD)
    write("old/2025/b.txt", STANDARD)
    write("deckcheck.yaml", f"overrides:\n  - format: standard\n    paths: {paths}\n")
    result = run("validate decks/a.txt")
    assert (result.exit_code, "deckcheck.yaml: line 3" in result.stderr) == (exit_code, complains)


@pytest.mark.parametrize(("options", "exit_code"), [("", 2), ("--no-update", 0)])
def test_a_name_in_a_group_must_be_a_card(run, service, write, options, exit_code):
    write("deckcheck.yaml", "groups:\n  Balls:\n    - Nest Ball\n    - Ultra Bal\n")
    result = run(f"validate - {options}", STANDARD)
    assert result.exit_code == exit_code
    assert re.search(r"line 4: .*'Ultra Bal'.*did you mean Ultra Ball", result.stderr)


def test_a_name_in_a_group_may_be_a_new_card(run, service, write):
    write("deckcheck.yaml", "groups: {new: Test Fire Energy}")
    assert run("validate -", STANDARD).exit_code == 0


@pytest.mark.parametrize(
    ("copier", "copied", "is_advised"),
    [
        ("N's Zoroark ex JTG 98", "N's Reshiram JTG 116", False),
        ("N's Zoroark ex JTG 98", "Lapras FO 10", True),
        ("Slowking SCR 58", "Kyurem SFA 47", False),
        ("Slowking SCR 58", "Lapras FO 10", False),
    ],
)
def test_an_attack_that_is_copied_needs_no_energy_of_its_own(bundled, copier, copied, is_advised):
    text = f"4 {copier}\n4 {copied}\n26 Darkness Energy\n26 Psychic Energy"
    advice = [f.message for f in judge(read(bundled, text)).advice if f.code == "energy-mismatch"]
    assert (copied.rsplit(" ", 2)[0] in "".join(advice)) == is_advised
